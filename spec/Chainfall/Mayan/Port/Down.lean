import Chainfall.Mayan.Port.Basic

/-! The port's `down` is the rules' fall. -/

namespace Chainfall.Mayan.Port

variable {self : Reference.Program} {b : Board} {x y k : Nat}

/-- The blocks of column `x` below row `y`. -/
def pile (b : Board) (x y : Nat) : List Nat := ((List.range y).map (b.get x)).filter (· ≠ 0)

theorem length_pile : (pile b x y).length ≤ y := Nat.le_trans (List.length_filter_le ..) (by simp)

theorem pile_eq_zero : (pile b x y).getD k 0 = 0 ↔ (pile b x y).length ≤ k := by
  have : ∀ c ∈ pile b x y, c ≠ 0 := fun c h => by simpa using (List.mem_filter.1 h).2
  generalize pile b x y = list at this
  grind

theorem pile_succ : (pile b x (y + 1)).getD k 0 =
    if k = (pile b x y).length then b.get x y else (pile b x y).getD k 0 := by
  have : pile b x (y + 1) = pile b x y ++ if b.get x y = 0 then [] else [b.get x y] := by
    by_cases b.get x y = 0 <;> simp [pile, List.range_succ, *]
  rw [this]
  generalize pile b x y = list
  grind

/-- The array when the columns before `x` have fallen, and so has column `x` below row `y`. -/
def fallen (b : Board) (x y i j : Nat) : Nat :=
  if i ≤ x then bordered b.fall i j
  else if i = x + 1 ∧ 0 < j ∧ j ≤ y then (pile b x y).getD (j - 1) 0 else bordered b i j

theorem fallen_top (inside : x < 5) : fallen b x 7 = fallen b (x + 1) 0 := by
  funext i j
  simp only [fallen, show pile b x 7 = b.column x from rfl, ← b.get_fall]
  grind [bordered_eq]

/-- The same, while the cell `x y` is falling and has reached row `k`. -/
def falling (b : Board) (x y k i j : Nat) : Nat :=
  if i = x + 1 ∧ j = k + 1 then b.get x y else if i = x + 1 ∧ j = y + 1 then 0 else fallen b x y i j

theorem falling_start : fallen b x y = falling b x y y := by
  funext i j
  grind [falling, fallen, bordered]

/-- The `while` loop goes on until the block is on the pile. -/
theorem falling_test (low : k ≤ y) :
    (falling b x y k (x + 1) (k + 1) ≠ 0 ∧ falling b x y k (x + 1) k = 0) ∧ k + 1 > 1 ↔
      b.get x y ≠ 0 ∧ (pile b x y).length < k := by
  have := @pile_eq_zero b x y (k - 1)
  simp only [falling, fallen]
  generalize (pile b x y).getD (k - 1) 0 = below at this
  grind

theorem falling_end (low : (pile b x y).length ≤ k ∧ k ≤ y)
    (stays : ¬(b.get x y ≠ 0 ∧ (pile b x y).length < k)) : falling b x y k = fallen b x (y + 1) := by
  funext i j
  have := @pile_eq_zero b x y (j - 1)
  simp only [falling, fallen, pile_succ]
  generalize (pile b x y).getD (j - 1) 0 = old at this
  grind

theorem gives_down (h : Holds self.a b) : Gives self.down (Sets self (bordered b.fall)) := by
  have first : bordered b = fallen b 0 0 := by funext i j; grind [fallen, bordered_eq]
  have last : fallen b 5 0 = bordered b.fall := by funext i j; grind [fallen, bordered_eq]
  refine (Gives.oneTo (fun x => Sets self (fallen b x 0)) _ ⟨_, rfl, h.trans first⟩
    (fun _ sets => last ▸ sets) fun x column _ sets => ?_).bind fun _ => .pure
  refine (Gives.oneTo (fun y => Sets self (fallen b x y)) _ sets
    (fun _ sets => fallen_top column ▸ sets) ?_).bind fun _ sets => by exact .pure sets
  rintro y row _ ⟨a, rfl, cells⟩
  refine (Gives.loop (post := fun state => Sets self (fallen b x (y + 1)) state.1)
    (fun k state => ∃ a, state = ({ self with a }, k + 1) ∧ ((pile b x y).length ≤ k ∧ k ≤ y) ∧
      cell a = falling b x y k)
    y ⟨a, rfl, ⟨length_pile, y.le_refl⟩, cells.trans falling_start⟩ ?_).bind
      fun _ sets => by exact .pure sets
  rintro k _ ⟨a, rfl, low, cells⟩
  have swapped (first second) :
      a.setIfInBounds (x + 1) ((a[x + 1]!.setIfInBounds (k + 1) first).setIfInBounds k second) =
        Rust.put (Rust.put a (x + 1) (k + 1) first) (x + 1) k second := by
    simp [Rust.put, show x + 1 < 10 by omega]
  run_port [Bool.not_eq_true', ← Bool.not_eq_true, cells, ite_not, Rust.swap, swapped]
  split
  · next test =>
    have := (falling_test low.2).1 test
    obtain ⟨k, rfl⟩ : ∃ below, k = below + 1 := ⟨k - 1, by omega⟩
    refine .pure ⟨k, by omega, _, rfl, by omega, funext fun i => funext fun j => ?_⟩
    run_port [cell_put, cells, test.1.2]
    have := @pile_eq_zero b x y (k + 1)
    grind [falling, fallen]
  · next test => exact .pure ⟨a, rfl, cells.trans (falling_end low (mt (falling_test low.2).2 test))⟩

end Chainfall.Mayan.Port
