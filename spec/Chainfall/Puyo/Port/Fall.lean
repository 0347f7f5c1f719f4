import Chainfall.Puyo.Port.Tables

/-! The three nested loops of `fall` give the rules' fall. -/

namespace Chainfall.Puyo.Port

variable {f : Field} {x y : Nat}

/-- The puyos in the lowest `y` rows of column `x`. -/
def below (f : Field) (x y : Nat) : List Cell := ((f.getD x []).take y).filter (· ≠ .empty)

/-- The invariant of `fall`: the columns before `x` have fallen, and so have `y` rows of column `x`. -/
def fallenTo (f : Field) (x y : Nat) (p : Place) : Cell :=
  if p.1 < x then (fallen f).at p
  else if p.1 = x ∧ p.2 < y then (below f x y).getD p.2 .empty else f.at p

theorem below_length : (below f x y).length ≤ y :=
  Nat.le_trans (List.length_filter_le ..) (List.length_take_le ..)

theorem below_succ : below f x (y + 1) = below f x y ++ [f.at (x, y)].filter (· ≠ .empty) := by
  simp only [below, List.take_add_one, List.filter_append, Field.at]
  generalize f.getD x [] = column
  cases found : column[y]? <;> simp [found]

theorem fallenTo_self : fallenTo f x y (x, y) = f.at (x, y) := by simp [fallenTo]

theorem fallenTo_hole (row) (lower : row < y) :
    fallenTo f x y (x, row) = .empty ↔ (below f x y).length ≤ row := by
  have : .empty ∉ below f x y := by simp [below]
  grind [fallenTo]

/-- The next cell, empty or not, moves to the lowest hole. -/
theorem fallenTo_succ : fallenTo f x (y + 1) =
    update (update (fallenTo f x y) (x, y) .empty) (x, (below f x y).length) (f.at (x, y)) := by
  funext ⟨column, row⟩
  have := @below_length f x y
  simp only [fallenTo, update, below_succ, Prod.mk.injEq]
  generalize below f x y = puyos at *
  by_cases empty : f.at (x, y) = .empty <;> simp [empty] <;> grind

theorem fallenTo_top (valid : Valid .boj f) (inside : x < 6) :
    fallenTo f x 12 = fallenTo f (x + 1) 0 := by
  have full : (f.getD x []).length ≤ 12 := by rw [valid.column_length, if_pos inside]; decide
  funext p
  have := List.length_filter_le (· ≠ Cell.empty) (f.getD x [])
  simp only [fallenTo, below, List.take_of_length_le full, at_fallen]
  grind [Field.at]

theorem gives_fall (valid : Valid .boj f) (check) :
    Gives (Reference.Program.fall ⟨lettersOf f, check⟩) (· = ⟨lettersOf (fallen f), check⟩) := by
  let Has (a : Place → Cell) (self : Reference.Program) := self = ⟨letters a, check⟩
  have has {a b} (same : ∀ x < 6, ∀ y < 12, a (x, y) = b (x, y)) : Has b ⟨letters a, check⟩ :=
    congrArg (Reference.Program.mk · check) (letters_congr same)
  rw [Reference.Program.fall, lettersOf_eq, lettersOf_eq]
  refine (Gives.upTo (n := 6) (fun x => Has (fallenTo f x 0)) (has (by simp [fallenTo])) ?_).bind
    fun _ same => .pure (same.trans (has (by simp +contextual [fallenTo])))
  rintro x inside _ rfl
  refine (Gives.downTo (fun i => Has (fallenTo f x (12 - i))) (Nat.zero_le 12) (by exact rfl) ?_).bind
    fun _ same => .pure (fallenTo_top valid inside ▸ same)
  rintro i - _ _ rfl
  rw [show 12 - i = 11 - i + 1 by omega, show 12 - (i + 1) = 11 - i by omega, fallenTo_succ,
    ← fallenTo_self (f := f)]
  have holes := @fallenTo_hole f x (11 - i)
  have low := @below_length f x (11 - i)
  generalize fallenTo f x (11 - i) = a, (below f x (11 - i)).length = floor at holes low
  run_port
  split
  · exact .pure (has (by grind [update]))
  -- The puyo moves when `k` reaches `floor`. The holes above it only get another `'.'`.
  let moved := update (update a (x, 11 - i) .empty) (x, floor) (a (x, 11 - i))
  refine (Gives.downTo (high := 12) (fun k => Has (if 12 - k ≤ floor then a else moved)) (by omega)
    (by simp [Has]) ?_).bind fun _ same => .pure (by rwa [if_neg (by omega)] at same)
  rintro k _ _ _ rfl
  have hole := holes (11 - k)
  clear holes
  run_port
  split <;> split <;> exact .pure (has (by grind [update]))

end Chainfall.Puyo.Port
