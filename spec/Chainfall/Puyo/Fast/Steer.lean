import Chainfall.Puyo.Fast.Drop
import Chainfall.Rust.Bits

/-! The translated closed form gives the placements of the closed form in `Steering.lean`. -/

namespace Chainfall.Puyo.Fast

open Steering (Side Run)

/-- Bit `x` is set for just the columns at which `P` holds. -/
def Columns (mask : BitVec 32) (P : Nat → Prop) : Prop := ∀ x, mask.getLsbD x ↔ x < 6 ∧ P x

theorem getLsbD_high {w n i : Nat} {v : BitVec w} (small : v.toNat < 2 ^ n) (set : v.getLsbD i) : i < n :=
  (Nat.pow_lt_pow_iff_right (by decide)).1 (Nat.lt_of_le_of_lt (Nat.ge_two_pow_of_testBit set) small)

theorem gives_columns {item : Nat → Option (BitVec 32)} (P : Nat → Bool)
    (each : ∀ x < 6, item x = some ((if P x then 1 else 0 : BitVec 32) <<< x)) :
    Gives ((Rust.range 0 Shipped.WIDTH).mapM item >>= Rust.sum) (Columns · (P ·)) := by
  rw [Rust.mapM_list (fun x => (if P x then 1 else 0 : BitVec 32) <<< (1 * x)) fun x member =>
    (Nat.one_mul x).symm ▸ each x (Rust.mem_range.1 member).2]
  refine (Rust.gives_sum (n := 6) 1 (fun x => (if P x then 1 else 0 : BitVec 32))
    (by decide) fun x => by split <;> decide).mono fun mask ⟨small, bits⟩ x => ?_
  by_cases inside : x < 6
  · have := bits x inside 0 (by decide)
    rw [Nat.one_mul, Nat.add_zero] at this
    rw [this]
    cases found : P x <;> simp [inside, found]
  · exact iff_of_false (inside <| getLsbD_high small ·) (inside ·.1)

/-- The bit of a placement in `Placements`. -/
def bitOf (x : Nat) : Side → Nat | .up => x | .right => 6 + x | .down => 11 + x | .left => 16 + x

theorem are_iff {mask : BitVec 32} {P : Nat → Side → Prop} : Shipped.Placements.Are ⟨mask⟩ P ↔
    ∀ it : Shipped.Placement, it.Valid →
      (mask.getLsbD (bitOf it.x.toNat it.rotation.side) ↔ P it.x.toNat it.rotation.side) := by
  refine forall_congr' fun it => imp_congr_right fun ⟨inside, _⟩ => ?_
  have ⟨index, _⟩ : it.index = some (bitOf it.x.toNat it.rotation.side) ∧
      bitOf it.x.toNat it.rotation.side < 32 := by
    simp only [Shipped.Placement.index, it.parts]
    generalize it.x.toNat = x at inside
    revert x
    cases it.rotation <;> decide +kernel
  have low (v : BitVec 32) : (v &&& 1 == 1) = v.getLsbD 0 := by
    rw [BitVec.ofNat_eq_ofNat, BitVec.and_one_eq_setWidth_ofBool_getLsbD]
    cases v.getLsbD 0 <;> rfl
  run_rust [Shipped.Placements.contains, index, Rust.shr_bits, low, BitVec.getLsbD_ushiftRight, Nat.add_zero,
    Option.some_inj, exists_eq_left']

theorem gives_placements {up right down left} {P : Nat → Side → Prop} (ups : Columns up (P · .up))
    (rights : Columns right (P · .right)) (downs : Columns down (P · .down))
    (lefts : ∀ x < 6, left.getLsbD x ↔ P x .left) (edge : ¬P 5 .right) :
    Gives (Shipped.steering.placements #v[up, right, down, left]) (·.Are P) := by
  run_rust [Shipped.steering.placements, Rust.shl_bits, Rust.shr_bits]
  refine .pure (are_iff.2 fun it ⟨inside, beside, step⟩ => ?_)
  generalize it.x.toNat = x at *
  simp only [BitVec.getLsbD_or, BitVec.getLsbD_shiftLeft, BitVec.getLsbD_ushiftRight, Bool.or_eq_true,
    Bool.and_eq_true, ups _, rights _, downs _]
  have := lefts x inside
  clear ups rights downs lefts
  revert step
  cases it.rotation <;> simp only [Shipped.Rotation.side, Side.dx, bitOf] <;> grind

variable {f : Field}

theorem gives_at_least (valid : Valid .tsu f) {least : Nat} (rows : 0 < least ∧ least ≤ 16) :
    Gives (Shipped.steering.at_least (fieldOf .tsu f) least) (Columns · (least ≤ height f ·)) := by
  refine (gives_columns (fun x => taken f x >>> (least - 1) != 0) fun x _ => ?_).mono fun _ bits x => ?_
  · simp (disch := omega) only [index_plane, Rust.some_bind, Rust.sub_nat, Rust.shr_bits, Rust.cast_flag,
      Rust.shl_bits, taken]
    rfl
  · simp only [bits x, bne_iff_ne, ne_eq, taken_shifted valid]
    omega

/-- No column from the third to column `x` is a wall. -/
def Clear (wall : Nat → Prop) (x : Nat) : Prop := ∀ c < 6, 2 ≤ c ∧ c ≤ x ∨ x ≤ c ∧ c ≤ 2 → ¬wall c

theorem gives_run {walls P} (marks : Columns walls P) (alive : ¬P 2) :
    Gives (Shipped.steering.run walls) fun run => Columns run (Clear P) ∧ (run = Shipped.SPAWN ↔ P 1 ∧
        P 3) := by
  have all : (List.range 64).all (fun n => n.testBit 2 || (Shipped.steering.run (.ofNat 32 n)).any fun run =>
      run.toNat < 2 ^ 6 && (run == Shipped.SPAWN) == (n.testBit 1 && n.testBit 3) &&
      (List.range 6).all fun x => run.getLsbD x ==
        (List.range 6).all fun c => !decide (2 ≤ c ∧ c ≤ x ∨ x ≤ c ∧ c ≤ 2) || !n.testBit c) := by
    decide +kernel
  have small : walls.toNat < 2 ^ 6 := Nat.lt_pow_two_of_testBit _ fun x _ =>
    Bool.eq_false_iff.2 fun set => by have := ((marks x).1 set).1; omega
  have found := List.all_eq_true.1 all _ (List.mem_range.2 small)
  clear all
  have wall (x) : walls.toNat.testBit x ↔ x < 6 ∧ P x := marks x
  simp only [BitVec.ofNat_toNat, BitVec.setWidth_eq, Bool.or_eq_true, Option.any_eq_true, Bool.and_eq_true,
    decide_eq_true_eq, List.all_eq_true, List.mem_range, beq_iff_eq] at found
  obtain ⟨run, ends, ⟨small, alone⟩, bits⟩ := found.resolve_left (alive <| (wall 2).1 · |>.2)
  refine ⟨run, ends, fun x => ?_, by rw [← beq_iff_eq, alone, Bool.and_eq_true, wall, wall]; simp⟩
  rw [← and_iff_right_of_imp (getLsbD_high (i := x) small)]
  refine and_congr_right fun inside => ?_
  simp only [bits x inside, List.all_eq_true, List.mem_range, Clear, Bool.or_eq_true, Bool.not_eq_true',
    ← Bool.not_eq_true, decide_eq_true_eq, wall]
  exact forall_congr' fun c => imp_congr_right fun low => by simp only [low, true_and, Decidable.imp_iff_not_or]

/-- The heights as `Steering.lean` takes them. -/
abbrev heights (f : Field) (x : Int) : Nat := height f x.toNat

theorem run_iff {most : Nat} {x : Int} :
    Run (heights f) most x ↔ 0 ≤ x ∧ x.toNat < 6 ∧ Clear (most + 1 ≤ height f ·) x.toNat := by
  refine ⟨fun ⟨_, _, low⟩ => ⟨by omega, by omega, fun c _ _ => ?_⟩,
    fun ⟨_, _, low⟩ => ⟨by omega, by omega, fun c _ => ?_⟩⟩
  · have := low c (by omega)
    simp only [heights, Int.toNat_natCast] at this
    omega
  · have := low c.toNat (by omega) (by omega)
    simp only [heights] at this ⊢
    omega

theorem and_eq_zero {w : Nat} {a b : BitVec w} : a &&& b = 0 ↔ ¬∃ x, a.getLsbD x ∧ b.getLsbD x := by
  refine ⟨fun zero ⟨x, both⟩ => ?_, fun none => BitVec.eq_of_getLsbD_eq fun x _ => ?_⟩
  · simpa [both] using congrArg (·.getLsbD x) zero
  · simpa [-BitVec.getLsbD_eq_getElem] using not_exists.1 none x

theorem gives_closed_form (valid : Valid .tsu f) :
    Gives (Shipped.steering.closed_form (fieldOf .tsu f)) (·.Are (Steering.ClosedForm (heights f) ·)) := by
  unfold Shipped.steering.closed_form
  refine (gives_at_least valid (by decide)).bind fun steps isStep =>
    (gives_at_least valid (by decide)).bind fun high isHigh =>
    (gives_at_least valid (by decide)).bind fun full isFull => ?_
  have dead : high &&& Shipped.SPAWN = 0 ↔ height f 2 ≤ 11 := by
    rw [and_eq_zero, show Shipped.SPAWN = .twoPow 32 2 by decide]
    simp only [isHigh _, BitVec.getLsbD_twoPow]
    simp
    omega
  simp only [bne_iff_ne, ne_eq, dead, ite_not]
  split
  case isFalse high => exact .pure (are_iff.2 fun _ _ => iff_of_false (by simp) (high ·.1))
  case isTrue alive =>
  refine (gives_run isHigh (by omega)).bind fun low ⟨isLow, alone⟩ => ?_
  obtain ⟨wide, ends, isWide, -⟩ := gives_run isFull (by omega)
  have climbs : (low &&& steps != 0 || low == Shipped.SPAWN) ↔ Steering.CanClimb (heights f) := by
    simp only [Bool.or_eq_true, bne_iff_ne, ne_eq, and_eq_zero, Classical.not_not, beq_iff_eq, alone,
      isLow _, isStep _]
    refine or_congr_left ⟨fun ⟨x, ⟨inside, clear⟩, _, _⟩ => ?_, fun ⟨x, run, step⟩ => ?_⟩
    · have run := (run_iff (most := 11) (x := x)).2 ⟨by omega, inside, clear⟩
      exact ⟨x, run, by have := run.own; simp only [heights, Int.toNat_natCast] at *; omega⟩
    · have ⟨_, inside, clear⟩ := (run_iff (most := 11)).1 run
      exact ⟨_, ⟨inside, clear⟩, inside, Nat.le_of_eq step.symm⟩
  run_rust [ends, Rust.shl_bits, Rust.shr_bits]
  have isOpen (x : Nat) : (if low &&& steps != 0 || low == Shipped.SPAWN then wide else low).getLsbD x ↔
      Run (heights f) (Steering.limit (heights f)) x := by
    rw [Steering.limit]
    split
    next can => rw [if_pos (climbs.1 can), isWide]; exact ((run_iff (most := 12)).trans (by simp)).symm
    next cannot => rw [if_neg (mt climbs.2 cannot), isLow]; exact ((run_iff (most := 11)).trans (by simp)).symm
  generalize (if low &&& steps != 0 || low == Shipped.SPAWN then wide else low) = reached at isOpen
  have bounds (x) (run : Run (heights f) (Steering.limit (heights f)) x) := And.intro run.1 run.2.1
  have alive : heights f 2 ≤ 11 := alive
  clear climbs isLow isWide alone dead isStep isFull ends
  refine gives_placements (fun x => ?_) (fun x => ?_) (fun x => ?_) (fun x _ =>
    ?_) (by simp [Steering.ClosedForm, Side.dx, Run]) <;>
    simp only [Steering.ClosedForm, Side.dx, Rust.invert, BitVec.getLsbD_and, BitVec.getLsbD_not,
      BitVec.getLsbD_shiftLeft,
      BitVec.getLsbD_ushiftRight, Bool.and_eq_true, Bool.not_eq_true', ← Bool.not_eq_true, isOpen,
        isHigh _, alive, Int.add_zero,
      show heights f x = height f x from rfl] <;>
    have := bounds x <;> have := bounds (x + -1) <;> clear isOpen isHigh bounds <;> grind

end Chainfall.Puyo.Fast
