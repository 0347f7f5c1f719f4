import Chainfall.Mayan.Port.Down

/-! The port's `remove` ends, and plays the rules' cascade. -/

namespace Chainfall.Mayan.Port

variable {a : Reference.Array} {self : Reference.Program} {b : Board} {f : Bool}
  {p q : Nat → Nat → Prop} {x y : Nat}

/-- The array is the board without the `cells`, and `f` tells whether there are any. -/
structure Wiped (b : Board) (cells : Nat → Nat → Prop) (a : Reference.Array) (f : Bool) : Prop where
  wiped : ∀ u v, cells u v → cell a u v = 0
  kept : ∀ u v, ¬cells u v → cell a u v = bordered b u v
  flag : f ↔ ∃ u v, cells u v

theorem Wiped.congr (h : Wiped b p a f) (same : ∀ u v, p u v ↔ q u v) : Wiped b q a f :=
  (funext fun u => funext fun v => propext (same u v) : p = q) ▸ h

/-- If a test passes, three more cells are emptied. -/
theorem Wiped.three (h : Wiped b p a f) (test : Prop) [Decidable test] (i j k l m n : Nat)
    (inside : i < 10 ∧ j < 10 ∧ k < 10 ∧ l < 10 ∧ m < 10 ∧ n < 10) :
    Wiped b (fun u v => p u v ∨ test ∧ (u = i ∧ v = j ∨ u = k ∧ v = l ∨ u = m ∧ v = n))
      (if test then Rust.put (Rust.put (Rust.put a i j 0) k l 0) m n 0 else a)
      (if test then true else f) := by
  split
  · next passes =>
    obtain ⟨_, _, _⟩ := h
    refine ⟨?_, ?_, iff_of_true rfl ⟨i, j, .inr ⟨passes, .inl ⟨rfl, rfl⟩⟩⟩⟩ <;>
      run_port [cell_put] <;> grind
  · next fails => exact h.congr (by simp [fails])

/-- The block at `x y` of the board is the middle of three of a colour, and `u v` of the array is one
of them. -/
def Marks (b : Board) (x y u v : Nat) : Prop := b.get x y ≠ 0 ∧
  ((b.get x y = b.get (x + 1) y ∧ b.get (x + 1) y = bordered b x (y + 1)) ∧
      (u = x + 1 ∧ v = y + 1 ∨ u = x + 1 + 1 ∧ v = y + 1 ∨ u = x ∧ v = y + 1) ∨
    (b.get x y = b.get x (y + 1) ∧ b.get x (y + 1) = bordered b (x + 1) y) ∧
      (u = x + 1 ∧ v = y + 1 ∨ u = x + 1 ∧ v = y + 1 + 1 ∨ u = x + 1 ∧ v = y))

/-- A block that comes before `x y` marks `u v`. -/
def Marked (b : Board) (x y u v : Nat) : Prop := ∃ i j, (i < x ∨ i = x ∧ j < y) ∧ Marks b i j u v

theorem marked_succ {u v : Nat} : Marked b x (y + 1) u v ↔ Marked b x y u v ∨ Marks b x y u v := by
  grind [Marked]

/-- On a settled board, the `break` skips only empty cells. -/
theorem marked_hole (settled : b.Settled) (hole : b.get x y = 0) (u v : Nat) :
    Marked b x y u v ↔ Marked b (x + 1) 0 u v :=
  exists_congr fun i => exists_congr fun j => and_congr_left fun ⟨block, _⟩ => by
    have := settled.get_above (j := j) hole
    grind

theorem marked_iff (u v : Nat) : Marked b 5 0 u v ↔ ∃ x y, u = x + 1 ∧ v = y + 1 ∧ b.InRun x y := by
  constructor
  · rintro ⟨i, j, _, block, ⟨same, cell⟩ | ⟨same, cell⟩⟩
    · rcases i with _ | i <;> simp only [bordered] at same
      · omega
      have run : b.ThreeAcross i j := by grind
      exact ⟨u - 1, j, by omega, by omega, u - 1 - i, by grind,
        .inl ⟨by omega, by rwa [Nat.sub_sub_self (by omega)]⟩⟩
    · rcases j with _ | j <;> simp only [bordered] at same
      · omega
      have run : b.ThreeUp i j := by grind
      exact ⟨i, v - 1, by omega, by omega, v - 1 - j, by grind,
        .inr ⟨by omega, by rwa [Nat.sub_sub_self (by omega)]⟩⟩
  · rintro ⟨x, y, rfl, rfl, k, hk, ⟨_, run⟩ | ⟨_, run⟩⟩
    all_goals
      have inside := Board.inside_of_get_ne_zero (run.2.1 ▸ run.1)
      have : k < 3 := by grind
      obtain ⟨_, _, _⟩ := run
    · refine ⟨x - k + 1, y, .inl inside.1, ?_, .inl ⟨?_, by omega⟩⟩ <;> grind [bordered]
    · refine ⟨x, y - k + 1, .inl inside.1, ?_, .inr ⟨?_, by omega⟩⟩ <;> grind [bordered]

/-- A whole scan clears the runs, and tells whether there were any. -/
theorem Wiped.clear (h : Wiped b (Marked b 5 0) a f) : Holds a b.clear ∧ (f ↔ b.HasRun) := by
  obtain ⟨wiped, kept, flag⟩ := h.congr marked_iff
  constructor
  · funext u v
    rcases u with _ | x <;> rcases v with _ | y
    case succ.succ =>
      rw [bordered, b.get_clear]
      split
      · exact wiped _ _ ⟨x, y, rfl, rfl, ‹_›⟩
      · exact kept _ _ (by grind)
    all_goals exact kept _ _ (by simp)
  · rw [flag, Board.hasRun_iff_inRun]
    exact ⟨by grind, fun ⟨x, y, run⟩ => ⟨_, _, x, y, rfl, rfl, run⟩⟩

theorem gives_remove (h : Holds self.a b) :
    Gives self.remove fun next => Sets self (bordered b.cascade) next.1 := by
  induction size : b.size using Nat.strongRecOn generalizing self b with | _ _ ih =>
  rw [Reference.Program.remove, b.cascade_eq]
  refine (gives_down h).bind ?_
  rintro _ ⟨copy, rfl, fallen⟩
  let before (x y) (state : _ × Bool) :=
    ∃ a f, state = ({ self with a }, f) ∧ Wiped b.fall (Marked b.fall x y) a f
  have skip {x y state} (hole : b.fall.get x y = 0) : before x y state → before (x + 1) 0 state :=
    fun ⟨a, f, same, wiped⟩ => ⟨a, f, same, wiped.congr (marked_hole b.settled_fall hole)⟩
  refine (Gives.oneTo (before · 0) _ ⟨_, _, rfl, by constructor <;> simp [Marked, fallen]⟩
    (fun _ => id) fun x column _ start => ?_).bind ?_
  · refine (Gives.oneTo (before x) _ start (fun _ => skip (Board.get_outside _ (by omega))) ?_).bind
      fun _ holds => by exact .pure holds
    rintro y row _ ⟨a, f, rfl, wiped⟩
    run_port [fallen, bordered.eq_1]
    by_cases hole : b.fall.get x y = 0
    · rw [if_pos hole]
      exact .pure (skip hole ⟨a, f, rfl, wiped⟩)
    have both := Wiped.congr (q := Marked b.fall x (y + 1))
      ((wiped.three _ _ _ _ _ _ _ (by omega)).three _ _ _ _ _ _ _ (by omega))
      fun _ _ => or_assoc.trans (marked_succ.trans (or_congr_right (and_iff_right hole))).symm
    rw [if_neg hole]
    revert both
    split <;> split <;> exact fun both => .pure ⟨_, _, rfl, both⟩
  rintro _ ⟨a, f, rfl, wiped⟩
  obtain ⟨cleared, flag⟩ := wiped.clear
  simp only [flag]
  split
  · next run =>
    refine (gives_down (self := { self with a }) cleared).bind ?_
    rintro _ ⟨a, rfl, fallen⟩
    have fewer := Board.size_clear_lt run
    rw [Board.cascade_eq, ← Board.fall_fall b.fall.clear, ← Board.cascade_eq]
    exact (ih _ (by simpa [size] using fewer) (self := { self with a }) fallen rfl).bind
      fun _ sets => .pure sets
  · next still => exact .pure ⟨a, rfl, Board.clear_of_not_hasRun still ▸ cleared⟩

end Chainfall.Mayan.Port
