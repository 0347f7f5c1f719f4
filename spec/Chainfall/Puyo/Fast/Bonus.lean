import Chainfall.Puyo.Fast.Crowded
import Chainfall.Puyo.Fast.GeneratedBatch
import Chainfall.Rust.Lemmas

/-! What scoring one field and scoring a batch share: the parts of a link's bonus, and the formula. -/

namespace Chainfall.Puyo.Fast

variable {n : Nat} {f : Field} {scored : Planes (Register n)}

/-- The planes hold the puyos of `f` that pop, and nothing else. -/
structure HoldsPopped (f : Field) (scored : Planes (Register n)) : Prop where
  narrow : n ≤ 8
  a : ∀ p, scored.a.has p = (Pops f p && (f.at p).number.testBit 0)
  b : ∀ p, scored.b.has p = (Pops f p && (f.at p).number.testBit 1)
  c : ∀ p, scored.c.has p = (Pops f p && (f.at p).number.testBit 2)

/-- How many puyos of each colour pop. -/
def counts (f : Field) : List Nat := colours.map fun colour => visible.countP (poppedIn f colour)

/-- The colour bonus and the group bonuses of the rules. -/
def bonuses (f : Field) : Nat :=
  ((groups f).map fun group => groupBonus group.length).sum +
    colourBonus (colours.countP (· ∈ (popped f).map f.at))

theorem popped_le (f : Field) : (popped f).length ≤ 72 := List.length_filter_le ..

theorem bonuses_lt (f : Field) : bonuses f < 2 ^ 16 := by
  have sum (list : List (List Place)) :
      (list.eraseDups.map fun group => groupBonus group.length).sum ≤ 10 * list.length := by
    induction size : list.length using Nat.strongRecOn generalizing list with | _ _ ih =>
    obtain _ | ⟨first, rest⟩ := list
    · simp
    have := List.length_filter_le (fun other => !other == first) rest
    have := ih _ (by simp only [← size, List.length_cons]; omega)
      (rest.filter fun other => !other == first) rfl
    have : groupBonus first.length ≤ 10 := by grind [groupBonus]
    simp only [List.eraseDups_cons, List.map_cons, List.sum_cons, ← size, List.length_cons]
    omega
  have groups := sum ((popped f).map (group f))
  have colours (n) : colourBonus n ≤ 24 := by unfold colourBonus; split <;> omega
  have := colours (Puyo.colours.countP (· ∈ (popped f).map f.at))
  have := popped_le f
  rw [List.length_map] at groups
  rw [bonuses, Puyo.groups]
  omega

/-- `score::score` gives the rules' score, and does not overflow. -/
theorem shipped_score {earlier : Nat} (few : earlier < 2 ^ 8) :
    Shipped.score.score (.ofNat _ earlier) (.ofNat _ (popped f).length) (.ofNat _ (bonuses f)) =
      some (.ofNat _ (linkScore earlier f)) := by
  have rule : linkScore earlier f = 10 * (popped f).length * min (max (power earlier + bonuses f) 1) 999 := by
    simp only [linkScore, bonuses, List.length_map]
    ac_rfl
  have small := popped_le f
  have fits := bonuses_lt f
  rw [rule]
  generalize (popped f).length = cleared, bonuses f = bonus at small fits
  have ⟨entry, low⟩ : Rust.index Kernels.POWER earlier = some (.ofNat 16 (power earlier)) ∧
      power earlier < 2 ^ 16 := by clear rule; revert earlier; decide +kernel
  have clamp {n} (_ : n < 2 ^ 32) :
      Rust.clamp (.ofNat 32 n) 1 999 = some (.ofNat 32 (min (max n 1) 999)) := by
    rw [Rust.clamp, if_neg (by decide)]
    repeat' split
    all_goals exact congrArg some (by bv_omega)
  have : 10 * cleared * min (max (power earlier + bonus) 1) 999 ≤ 10 * cleared * 999 :=
    Nat.mul_le_mul_left _ (Nat.min_le_right ..)
  run_rust [Shipped.score.score, Rust.cast_ofNat, Rust.toNat_ofNat, entry, Rust.add_ofNat, clamp,
    show (10 : BitVec 32) = .ofNat 32 10 from rfl, Rust.mul_ofNat]

/-- The bonus that a link's counts give, before any flood fill. -/
def count_bonus (f : Field) : Nat := ((counts f).map uncrowded).sum + colourBonus ((counts f).countP (· ≠ 0))

theorem count_bonus_add_flooded (f : Field) :
    count_bonus f + ((colours.map (poppedIn f)).map (flooded f)).sum = bonuses f := by
  have met : (counts f).countP (· ≠ 0) = colours.countP (· ∈ (popped f).map f.at) := by
    simp only [counts, List.countP_map, Function.comp_def, colour_pops_iff]
  rw [count_bonus, bonuses, met, ← bonus_by_colour]
  simp only [← uncrowded_add_flooded (whole_poppedIn f _), counts, colours, List.map, List.sum_cons,
    List.sum_nil]
  omega

/-- What `BY_COUNT` holds. -/
def byCount (count : Nat) : Nat := (if count = 0 then 0 else 32) + uncrowded count

theorem uncrowded_le (count : Nat) : uncrowded count ≤ 4 := by grind [uncrowded, groupBonus]

/-- The sum of `BY_COUNT` has the size bonuses in its low five bits, and the colours above them. -/
theorem split_by_count (f : Field) : let sum := ((counts f).map byCount).sum
    sum < 192 ∧ sum % 32 + colourBonus (sum / 32) = count_bonus f := by
  have parts (list : List Nat) :
      (list.map byCount).sum = 32 * list.countP (· ≠ 0) + (list.map uncrowded).sum ∧
      (list.map uncrowded).sum ≤ 4 * list.length := by
    induction list with
    | nil => simp
    | cons count others rest => have := uncrowded_le count; grind [byCount]
  have ⟨sum, small⟩ := parts (counts f)
  have five : (counts f).length = 5 := by simp [counts, colours]
  have := five ▸ List.countP_le_length (p := (· ≠ 0)) (l := counts f)
  rw [count_bonus]
  exact ⟨by omega, by congr 1 <;> first | omega | exact congrArg _ (by omega)⟩

namespace HoldsPopped

variable (planes : HoldsPopped f scored)
include planes

theorem split : (Kernels.split scored).map Register.has = colours.map (poppedIn f) := by
  simp only [Kernels.split, colours, List.map, List.cons.injEq, and_true]
  refine ⟨?_, ?_, ?_, ?_, ?_⟩ <;> funext p <;> rw [Bool.eq_iff_iff] <;>
    have inside := @Register.has_within n scored.a p <;>
    have := @Register.has_within n scored.b p <;>
    have := @Register.has_within n scored.c p <;>
    have : Pops f p → f.at p ∈ colours := (·.coloured) <;>
    simp only [Register.has_and, Register.has_not, Register.has_or, planes.a, planes.b, planes.c,
      poppedIn] at * <;>
    by_cases pops : Pops f p <;> cases cell : f.at p <;> simp_all +decide

theorem by_colour : (by_colour scored).map holds = colours.map (poppedIn f) := by
  rw [← planes.split, Fast.by_colour, List.map_map]
  exact List.map_congr_left fun _ _ => funext fun _ => holds_joined planes.narrow _

/-- A mask that holds the popped puyos of some colours has the sum of their counts. -/
theorem count (mask : Register n) (wanted : Cell → Bool)
    (marks : ∀ p, mask.has p = (Pops f p && wanted (f.at p))) : count_ones (joined mask) =
      ((colours.filter wanted).map fun colour => visible.countP (poppedIn f colour)).sum := by
  have same : holds (joined mask) = fun p => Pops f p && wanted (f.at p) :=
    funext fun p => (holds_joined planes.narrow _).trans (marks p)
  rw [count_ones_eq fun p set => ?_, same, count_by_colour]
  exact (of_decide_eq_true (Bool.and_eq_true_iff.1 (congrFun same p ▸ set)).1).visible

end HoldsPopped

end Chainfall.Puyo.Fast
