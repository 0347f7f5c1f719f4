import Chainfall.Puyo.Fast.Lanes
import Chainfall.Puyo.Rules.Chain

/-! What each vector operation does to a lane and to a bit, and the bits of a stored field. -/

namespace Chainfall.Puyo

variable {n : Nat} {rules : RuleSet} {f : Field}

namespace Register

variable (a b : Register n) (x rows : Nat) (p : Place)

theorem lane_from_fn (lane : Nat → Lane) :
    (from_fn lane : Register n).lane x = if x < n then lane x else 0 := by
  grind [from_fn, Register.lane]

theorem lane_beyond (beyond : n ≤ x) : a.lane x = 0 := by simp [lane, beyond]

theorem ext_lanes {a b : Register n} (same : ∀ x < n, a.lane x = b.lane x) : a = b := by
  cases a; cases b
  exact congrArg mk (Vector.ext fun x within => by simpa [lane, within] using same x within)

theorem ext {a b : Register n} (same : ∀ p, a.has p ↔ b.has p) : a = b :=
  ext_lanes fun x _ => BitVec.eq_of_getLsbD_eq fun y _ => Bool.eq_iff_iff.2 (same (x, y))

section
variable {x} (within : x < n)
include within

theorem lane_of_within (lane : Nat → Lane) : (from_fn lane : Register n).lane x = lane x := by
  rw [lane_from_fn, if_pos within]

theorem lane_and : (a &&& b).lane x = a.lane x &&& b.lane x := lane_of_within within _
theorem lane_or : (a ||| b).lane x = a.lane x ||| b.lane x := lane_of_within within _
theorem lane_xor : (a ^^^ b).lane x = a.lane x ^^^ b.lane x := lane_of_within within _
theorem lane_sub : (a - b).lane x = a.lane x - b.lane x := lane_of_within within _
theorem lane_not : (~~~a).lane x = ~~~a.lane x := lane_of_within within _
theorem lane_shl : (a <<< rows).lane x = a.lane x <<< rows := lane_of_within within _
theorem lane_shr : (a >>> rows).lane x = a.lane x >>> rows := lane_of_within within _
theorem lane_splat (value : Lane) : (Lanes.splat value : Register n).lane x = value :=
  lane_of_within within _

end

theorem has_within {a : Register n} {p : Place} (set : a.has p) : p.1 < n ∧ p.2 < 16 := by
  have := a.lane_beyond p.1
  grind [has]

theorem has_from_fn (lane : Nat → Lane) :
    (from_fn lane : Register n).has p ↔ p.1 < n ∧ (lane p.1).getLsbD p.2 := by
  grind [has, lane_from_fn]

theorem has_and : (a &&& b).has p ↔ a.has p ∧ b.has p :=
  (has_from_fn ..).trans (by have := @has_within n a p; grind [has])

theorem has_or : (a ||| b).has p ↔ a.has p ∨ b.has p :=
  (has_from_fn ..).trans (by have := a.lane_beyond p.1; have := b.lane_beyond p.1; grind [has])

theorem has_xor : (a ^^^ b).has p ↔ a.has p ≠ b.has p :=
  (has_from_fn ..).trans (by have := a.lane_beyond p.1; have := b.lane_beyond p.1; grind [has])

theorem has_not : (~~~a).has p ↔ p.1 < n ∧ p.2 < 16 ∧ ¬a.has p :=
  (has_from_fn ..).trans (by simp [has])

theorem has_shl : (a <<< 1).has p ↔ 0 < p.2 ∧ p.2 < 16 ∧ a.has (p.1, p.2 - 1) :=
  (has_from_fn ..).trans (by have := a.lane_beyond p.1; grind [has])

theorem has_shr : (a >>> 1).has p ↔ a.has (p.1, p.2 + 1) :=
  (has_from_fn ..).trans (by have := a.lane_beyond p.1; grind [has])

theorem has_move_left : (Grid.move_left a).has p ↔ a.has (p.1 + 1, p.2) :=
  (has_from_fn ..).trans (by have := a.lane_beyond (p.1 + 1); grind [has])

theorem has_move_right : (Grid.move_right a).has p ↔ 0 < p.1 ∧ p.1 < n ∧ a.has (p.1 - 1, p.2) :=
  (has_from_fn ..).trans (by grind [has])

theorem has_visible_rows : (Lanes.splat 0xfff#16 : Register n).has p ↔ p.1 < n ∧ p.2 < 12 :=
  (has_from_fn ..).trans (by
    have := Nat.testBit_two_pow_sub_one 12 p.2
    simp_all [BitVec.getLsbD])

theorem is_zero_iff : a.is_zero ↔ ∀ p, ¬a.has p := by
  rw [is_zero, decide_eq_true_eq]
  exact ⟨fun zero => by simp [zero, has_from_fn], fun none => ext (by simp [none, has_from_fn])⟩

end Register

theorem getLsbD_packed (bits : List Bool) (y : Nat) :
    (packed bits).getLsbD y = (y < 16 && bits.getD y false) := by
  induction bits generalizing y with
  | nil => simp [packed]
  | cons bit above rest => cases y <;> cases bit <;> grind [packed]

theorem has_maskOf (wide : 6 ≤ n) {P : Place → Prop} [DecidablePred P] (p : Place)
    (within : P p → p ∈ visible) : (maskOf P : Register n).has p ↔ P p := by
  rw [maskOf, Register.has_from_fn, getLsbD_packed]
  grind [mem_visible]

theorem Valid.has_planeOf (valid : Valid rules f) (wide : 6 ≤ n) (bit : Nat) (p : Place) :
    (planeOf f bit : Register n).has p = (f.at p).number.testBit bit := by
  have within := valid.within (p := p)
  have := rules.height_bounds
  have cell : ((f.getD p.1 []).map (·.number.testBit bit)).getD p.2 false =
      (f.at p).number.testBit bit := by
    rw [Field.at]
    generalize f.getD p.1 [] = column
    cases h : column[p.2]? <;> simp [h, Cell.number]
  rw [Bool.eq_iff_iff, planeOf, Register.has_from_fn, getLsbD_packed, cell]
  by_cases empty : f.at p = .empty
  · simp [empty, Cell.number]
  · grind

end Chainfall.Puyo
