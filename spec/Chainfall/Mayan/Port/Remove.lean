import Chainfall.Mayan.Port.Down

/-! The port's `remove` ends, and plays the rules' cascade. -/

namespace Chainfall.Mayan.Port

variable {a : Grid} {b : Board} {s t u : Scan} {p q : Nat → Nat → Prop}

/-- From `s` to `t`, the `cells` are emptied, and `f` is set if there are any. -/
structure Wipes (s t : Scan) (cells : Nat → Nat → Prop) : Prop where
  wiped : ∀ x y, cells x y → t.a.get x y = 0
  kept : ∀ x y, ¬cells x y → t.a.get x y = s.a.get x y
  flag : t.f ↔ s.f ∨ ∃ x y, cells x y

theorem Wipes.nothing (none : ∀ x y, ¬p x y) : Wipes s s p :=
  ⟨by simp [none], by simp, by simp [none]⟩

theorem Wipes.trans {r : Nat → Nat → Prop} (first : Wipes s t p) (second : Wipes t u q)
    (both : ∀ x y, r x y ↔ p x y ∨ q x y) : Wipes s u r := by
  obtain ⟨_, _, _⟩ := first
  obtain ⟨_, _, _⟩ := second
  exact ⟨by grind, by grind, by simp [*, exists_or, or_assoc]⟩

theorem wipes_three (test : Prop) [Decidable test] (s : Scan) (i j k l m n : Nat) :
    Wipes s (if test then ⟨((s.a.set i j 0).set k l 0).set m n 0, true⟩ else s)
      fun x y => test ∧ (x = i ∧ y = j ∨ x = k ∧ y = l ∨ x = m ∧ y = n) := by
  split
  · next passes =>
    exact ⟨by grind [Grid.get_set_zero], by grind [Grid.get_set_zero],
      iff_of_true rfl (.inr ⟨i, j, passes, .inl ⟨rfl, rfl⟩⟩)⟩
  · next fails => exact .nothing (by simp [fails])

/-- The block at `i j` is the middle of three of a colour, and `x y` is one of them. -/
def Marks (a : Grid) (i j x y : Nat) : Prop := a.get i j ≠ 0 ∧
  ((a.get i j = a.get (i + 1) j ∧ a.get (i + 1) j = a.get (i - 1) j) ∧
      (x = i ∧ y = j ∨ x = i + 1 ∧ y = j ∨ x = i - 1 ∧ y = j) ∨
    (a.get i j = a.get i (j + 1) ∧ a.get i (j + 1) = a.get i (j - 1)) ∧
      (x = i ∧ y = j ∨ x = i ∧ y = j + 1 ∨ x = i ∧ y = j - 1))

theorem wipes_scanCell {i j : Nat} (block : a.get i j ≠ 0) :
    Wipes s (scanCell a i j s) (Marks a i j) :=
  (wipes_three ..).trans (wipes_three ..) fun _ _ => and_iff_right block

/-- On a settled board, the `break` skips only empty cells. -/
theorem wipes_scanColumn (h : Holds a b) (settled : b.Settled) (i first n : Nat) :
    Wipes s (scanColumn a (i + 1) s (List.range' (first + 1) n))
      fun x y => ∃ j ∈ List.range' first n, Marks a (i + 1) (j + 1) x y := by
  induction n generalizing first s with
  | zero => exact .nothing (by simp)
  | succ n ih =>
    rw [List.range'_succ, scanColumn]
    split
    · next hole =>
      refine .nothing fun x y ⟨j, above, block, _⟩ => block ?_
      rw [h.get] at hole ⊢
      exact settled.get_above hole (List.mem_range'_1.1 above).1
    · next block => exact (wipes_scanCell block).trans (ih _) (by simp [List.range'_succ])

theorem marks_iff (h : Holds a b) (u v : Nat) :
    (∃ i < 5, ∃ j ∈ List.range' 0 7, Marks a (i + 1) (j + 1) u v) ↔
      ∃ x y, u = x + 1 ∧ v = y + 1 ∧ b.InRun x y := by
  simp only [Marks, Nat.add_sub_cancel, h _ _, List.mem_range'_1]
  constructor
  · rintro ⟨i, _, j, _, block, ⟨same, cell⟩ | ⟨same, cell⟩⟩
    · rcases i with _ | i <;> simp only [bordered] at block same
      · omega
      have run : b.ThreeAcross i j := by grind
      exact ⟨u - 1, j, by omega, by omega, u - 1 - i, by grind,
        .inl ⟨by omega, by rwa [Nat.sub_sub_self (by omega)]⟩⟩
    · rcases j with _ | j <;> simp only [bordered] at block same
      · omega
      have run : b.ThreeUp i j := by grind
      exact ⟨i, v - 1, by omega, by omega, v - 1 - j, by grind,
        .inr ⟨by omega, by rwa [Nat.sub_sub_self (by omega)]⟩⟩
  · rintro ⟨x, y, rfl, rfl, k, hk, ⟨_, run⟩ | ⟨_, run⟩⟩
    all_goals
      have inside := Board.inside_of_get_ne_zero (run.2.1 ▸ run.1)
      have : k < 3 := by grind
      obtain ⟨_, _, _⟩ := run
    · refine ⟨x - k + 1, inside.1, y, by omega, ?_, .inl ⟨?_, by omega⟩⟩ <;> grind [bordered]
    · refine ⟨x, inside.1, y - k + 1, by omega, ?_, .inr ⟨?_, by omega⟩⟩ <;> grind [bordered]

/-- A scan of a settled board clears its runs, and tells whether there were any. -/
theorem Holds.scan (h : Holds a b) (settled : b.Settled) :
    Holds (scan a).a b.clear ∧ ((scan a).f ↔ b.HasRun) := by
  have wipes : Wipes ⟨a, false⟩ (Port.scan a)
      fun x y => ∃ i < 5, ∃ j ∈ List.range' 0 7, Marks a (i + 1) (j + 1) x y :=
    loop_induction (fun m s => Wipes ⟨a, false⟩ s
        fun x y => ∃ i < m, ∃ j ∈ List.range' 0 7, Marks a (i + 1) (j + 1) x y) 5
      (.nothing (by simp)) fun m _ _ before =>
        before.trans (wipes_scanColumn h settled m 0 7) fun _ _ => Nat.exists_lt_succ_right
  simp only [marks_iff h] at wipes
  constructor
  · rintro (_ | x) (_ | y)
    case succ.succ =>
      rw [bordered, b.get_clear]
      split
      · exact wipes.wiped _ _ ⟨x, y, rfl, rfl, ‹_›⟩
      · exact (wipes.kept _ _ (by grind)).trans (h.get x y)
    all_goals exact (wipes.kept _ _ (by simp)).trans (h _ _)
  · rw [wipes.flag, Board.hasRun_iff_inRun]
    exact ⟨by grind, fun ⟨x, y, run⟩ => .inr ⟨_, _, x, y, rfl, rfl, run⟩⟩

theorem Holds.remove_within (h : Holds a b) {limit : Nat} (enough : b.size < limit) :
    ∃ after scans, remove a limit = some (after, scans) ∧ Holds after b.cascade := by
  induction limit generalizing a b with
  | zero => omega
  | succ limit ih =>
    obtain ⟨cleared, flag⟩ := h.down.scan b.settled_fall
    rw [remove, b.cascade_eq]
    by_cases run : b.fall.HasRun
    · have fewer := Board.size_clear_lt run
      obtain ⟨after, scans, ends, holds⟩ := ih cleared.down (by simp at fewer ⊢; omega)
      rw [Board.cascade_eq, Board.fall_fall, ← Board.cascade_eq] at holds
      exact ⟨after, _, by simp only [flag.2 run, ends]; rfl, by rwa [if_pos run]⟩
    · rw [Board.clear_of_not_hasRun run] at cleared
      exact ⟨_, _, if_neg (mt flag.1 run), by rwa [if_neg run]⟩

/-- `remove` ends within its limit, and leaves the board after the cascade. -/
theorem Holds.remove (h : Holds a b) :
    ∃ after scans, remove a = some (after, scans) ∧ Holds after b.cascade :=
  h.remove_within (Nat.lt_succ_of_le b.size_le)

end Chainfall.Mayan.Port
