import Chainfall.Mayan.Port.Loops
import Chainfall.Mayan.Rules.Basic

/-! The port's array holds a board, and its `judge`, `swap` and `down` follow the rules. -/

namespace Chainfall.Mayan.Port

variable {a : Grid} {b : Board} {i j x y : Nat}

theorem Grid.get_set (a : Grid) (i j value x y : Nat) :
    (a.set i j value).get x y = if x = i ∧ y = j ∧ i < 10 ∧ j < 10 then value else a.get x y := by
  grind [get, set]

theorem Grid.get_set_zero (a : Grid) (i j x y : Nat) :
    (a.set i j 0).get x y = if x = i ∧ y = j then 0 else a.get x y := by
  grind [get_set, get]

/-- The array is the board inside a border of zeros. -/
def Holds (a : Grid) (b : Board) : Prop := ∀ i j, a.get i j = bordered b i j

theorem bordered_eq (b : Board) (i j : Nat) :
    bordered b i j = if i = 0 ∨ j = 0 then 0 else b.get (i - 1) (j - 1) := by
  cases i <;> cases j <;> simp [bordered]

theorem Holds.get (h : Holds a b) (x y : Nat) : a.get (x + 1) (y + 1) = b.get x y := h _ _

theorem holds_new (b : Board) : Holds (Program.new b).a b := fun i j => by
  have := b.get_outside (x := i - 1) (y := j - 1)
  grind [Grid.get, Program.new, bordered_eq]

theorem Holds.judge_iff (h : Holds a b) (settled : b.Settled) : judge a ↔ b = .empty := by
  simp only [judge, List.range'_eq_map_range, List.all_map, List.all_eq_true, List.mem_range,
    Function.comp, Nat.add_comm 1, h.get _ 0, decide_eq_true_eq]
  refine ⟨fun bottom => Board.ext fun x y hx _ => ?_, fun empty => by simp [empty]⟩
  simpa using settled.get_above (bottom x hx) (Nat.zero_le y)

/-- The array's swap, from either side, is the board's. -/
theorem Holds.swap (h : Holds a b) (hx : x < 4) (hy : y < 7) {k : Nat}
    (sides : i = x + 1 ∧ k = x + 2 ∨ i = x + 2 ∧ k = x + 1) :
    Holds (a.swap i (y + 1) k (y + 1)) (b.swap x y) := by
  rintro (_ | u) (_ | v) <;> rcases sides with ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ <;>
    simp only [Grid.swap, Grid.get_set, h _ _, bordered, b.get_swap hx hy] <;> grind

/-- Induction over the loop `for i in 1..=n`. -/
theorem loop_induction {α : Type} {body : α → Nat → α} {start : α} (motive : Nat → α → Prop)
    (n : Nat) (first : motive 0 start)
    (next : ∀ m < n, ∀ s, motive m s → motive (m + 1) (body s (m + 1))) :
    motive n ((List.range' 1 n).foldl body start) := by
  induction n with
  | zero => exact first
  | succ n ih =>
    simpa [List.range'_concat, Nat.add_comm] using
      next n (by omega) _ (ih fun m _ => next m (by omega))

/-- A cell sinks through the empty ones below it, onto a pile of `height` blocks. -/
theorem get_sink {height : Nat} (hx : x < 10) (hy : y < 10) (above : height < y)
    (pile : ∀ j, 0 < j → j < y → (a.get x j = 0 ↔ height < j)) (i j : Nat) :
    (sink a x y).get i j =
      if i = x ∧ j = height + 1 then a.get x y else if i = x ∧ j = y then 0 else a.get i j := by
  fun_induction sink a x y with
  | case1 a y falls ih =>
    have := pile (y - 1)
    have := pile (height + 1)
    rw [ih (by omega) (by omega) fun j _ _ => by
      have := pile j
      grind [Grid.swap, Grid.get_set]]
    grind [Grid.swap, Grid.get_set]
  | case2 a y stays =>
    have := pile (y - 1)
    have := pile (height + 1)
    grind

/-- The inner loop of `down` lets one column fall, and leaves the rest. -/
theorem get_sink_column (hx : x < 5) (column : ∀ y, a.get (x + 1) (y + 1) = b.get x y) (i j : Nat) :
    ((List.range' 1 7).foldl (fun a j => sink a (x + 1) j) a).get i j =
      if i = x + 1 ∧ 0 < j ∧ j ≤ 7 then (b.column x).getD (j - 1) 0 else a.get i j := by
  let pile (m : Nat) := ((List.range m).map (b.get x)).filter (· ≠ 0)
  refine loop_induction (fun m (s : Grid) => ∀ i j, s.get i j =
    if i = x + 1 ∧ 0 < j ∧ j ≤ m then (pile m).getD (j - 1) 0 else a.get i j) 7 (by grind) ?_ i j
  intro m _ s before i j
  have low : (pile m).length ≤ m := Nat.le_trans (List.length_filter_le ..) (by simp)
  have solid (k : Nat) : (pile m).getD k 0 = 0 ↔ (pile m).length ≤ k := by
    have : ∀ c ∈ pile m, c ≠ 0 := fun c h => by simpa using (List.mem_filter.1 h).2
    generalize pile m = list at this
    grind
  have grows (k : Nat) : (pile (m + 1)).getD k 0 =
      if k = (pile m).length then b.get x m else (pile m).getD k 0 := by
    have : pile (m + 1) = pile m ++ if b.get x m = 0 then [] else [b.get x m] := by
      by_cases b.get x m = 0 <;> simp [pile, List.range_succ, *]
    rw [this]
    generalize pile m = list
    grind
  rw [get_sink (height := (pile m).length) (by omega) (by omega) (by omega)
    fun j _ _ => by rw [before, if_pos (by omega), solid]; omega]
  simp only [before, grows, column]
  have := solid (j - 1)
  generalize (pile m).getD (j - 1) 0 = cell, (pile m).length = height at this low
  grind

theorem Holds.down (h : Holds a b) : Holds (down a) b.fall := by
  have fallen : ∀ i j, (Port.down a).get i j =
      if i ≤ 5 then bordered b.fall i j else bordered b i j := by
    refine loop_induction (fun m (s : Grid) => ∀ i j,
      s.get i j = if i ≤ m then bordered b.fall i j else bordered b i j) 5 ?_ ?_
    · rintro (_ | i) j <;> simp [h _ _, bordered]
    · intro x hx s before i j
      have := b.get_outside (x := x) (y := j - 1)
      have := b.fall.get_outside (x := x) (y := j - 1)
      rw [get_sink_column (b := b) hx fun y => (before _ _).trans (if_neg (by omega)),
        ← b.get_fall, before]
      grind [bordered_eq]
  intro i j
  have := b.get_outside (x := i - 1) (y := j - 1)
  have := b.fall.get_outside (x := i - 1) (y := j - 1)
  grind [bordered_eq]

end Chainfall.Mayan.Port
