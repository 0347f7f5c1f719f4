import Chainfall.Puyo.Fast.Crowded
import Chainfall.Puyo.Fast.Engine

/-! The fast engine scores a link as the rules do, for one field and in a batch. -/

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

theorem score_eq (earlier : Nat) :
    score earlier (popped f).length (bonuses f) = linkScore earlier f := by
  have : POWER earlier = power earlier := by
    match earlier with
    | 0 | 1 | 2 | 3 => rfl
    | _ + 4 => simp +arith [POWER, power]
  simp only [score, linkScore, bonuses, this, List.length_map]
  ac_rfl

theorem colour_bonus_eq : COLOUR_BONUS ((counts f).countP (· ≠ 0)) =
    colourBonus (colours.countP (· ∈ (popped f).map f.at)) := by
  have table : ∀ met ≤ 5, COLOUR_BONUS met = colourBonus met := by decide
  simp only [counts, List.countP_map, Function.comp_def, colour_pops_iff]
  exact table _ List.countP_le_length

theorem counts_le : ∀ count ∈ counts f, count ≤ 72 :=
  List.forall_mem_map.2 fun _ _ => count_le _

/-- The sum of `BY_COUNT` over the colours holds both the size bonuses and the number of colours. -/
theorem split_by_count : let sum := ((counts f).map by_count).sum
    sum % POPS = ((counts f).map uncrowded).sum ∧ sum / POPS = (counts f).countP (· ≠ 0) ∧
      (counts f).countP (· ≠ 0) ≤ 5 := by
  have ⟨sum, small⟩ := sum_by_count (counts f) counts_le
  have five : (counts f).length = 5 := by simp [counts, colours]
  have := five ▸ List.countP_le_length (p := (· ≠ 0)) (l := counts f)
  simp only [sum, POPS]
  omega

namespace HoldsPopped

variable (planes : HoldsPopped f scored)
include planes

theorem by_colour : (by_colour scored).map holds = colours.map (poppedIn f) := by
  simp only [Fast.by_colour, colours, List.map, List.cons.injEq, and_true]
  refine ⟨?_, ?_, ?_, ?_, ?_⟩ <;> funext p <;>
    simp only [holds_and_not, ↓holds_and_not, holds_and, holds_or, holds_joined planes.narrow, planes.a, planes.b,
      planes.c, poppedIn, Bool.decide_and] <;>
    have : decide (Pops f p) → f.at p ∈ colours := fun pops => (of_decide_eq_true pops).coloured <;>
    revert this <;> cases decide (Pops f p) <;> cases f.at p <;> decide

theorem whole (cells) (member : cells ∈ Fast.by_colour scored) : WholeGroups f (holds cells) := by
  have ⟨colour, _, same⟩ := List.mem_map.1 (planes.by_colour ▸ List.mem_map_of_mem member)
  exact same ▸ whole_poppedIn f colour

theorem counted : (Fast.by_colour scored).map count_ones = counts f := by
  rw [List.map_congr_left fun cells member => count_whole (planes.whole cells member)]
  simpa only [List.map_map, Function.comp_def, counts]
    using congrArg (List.map (visible.countP ·)) planes.by_colour

/-- The flood fills end, and complete the bonuses that the counts give. -/
theorem crowded {take} (takes : TakesGroup take) : ∃ added,
    crowded_bonuses take (Fast.by_colour scored) (counts f) = some added ∧
    ((counts f).map uncrowded).sum + COLOUR_BONUS ((counts f).countP (· ≠ 0)) + added = bonuses f := by
  have ⟨added, ends, sum⟩ := crowded_bonuses_eq takes _ planes.whole
  rw [planes.counted] at ends sum
  rw [planes.by_colour, List.map_map (l := colours) (g := bonusIn f), Function.comp_def,
    bonus_by_colour] at sum
  refine ⟨added, ends, ?_⟩
  rw [bonuses, colour_bonus_eq, ← sum, Nat.add_right_comm]

theorem cleared_and_bonus : cleared_and_bonus scored = some ((popped f).length, bonuses f) := by
  have ⟨added, ends, sum⟩ := planes.crowded take_group_takes
  have ⟨sizes, met, five⟩ := split_by_count (f := f)
  have cleared : (counts f).sum = (popped f).length := cleared_by_colour f
  simp only [Fast.cleared_and_bonus, planes.counted, ends, Option.map_some, sizes, met, cleared]
  rw [Nat.mod_eq_of_lt (by omega), sum]

/-- A mask that holds the popped puyos of some colours has the sum of their counts. -/
theorem count (mask : Register n) (wanted : Cell → Bool)
    (marks : ∀ p, mask.has p = (Pops f p && wanted (f.at p))) : count_ones (joined mask) =
      ((colours.filter wanted).map fun colour => visible.countP (poppedIn f colour)).sum := by
  have same : holds (joined mask) = fun p => Pops f p && wanted (f.at p) :=
    funext fun p => (holds_joined planes.narrow _).trans (marks p)
  rw [count_ones_eq fun p set => ?_, same, count_by_colour]
  exact (of_decide_eq_true (Bool.and_eq_true_iff.1 (congrFun same p ▸ set)).1).visible

theorem by_lane : cleared_and_bonus_by_lane scored =
    let sum := ((counts f).map (look_up BY_COUNT)).sum
    ((counts f).sum, sum % POPS + look_up COLOUR_BONUS (sum / POPS), counts f) := by
  have both {x y : Register n} {i j} (hx : ∀ p, x.has p = (Pops f p && (f.at p).number.testBit i))
      (hy : ∀ p, y.has p = (Pops f p && (f.at p).number.testBit j)) :=
    planes.count (x &&& y) (fun cell => cell.number.testBit i && cell.number.testBit j) fun p => by
      rw [Bool.eq_iff_iff, Register.has_and, hx, hy]
      grind
  simp only [cleared_and_bonus_by_lane, both planes.a planes.b, both planes.a planes.c,
    planes.count _ (·.number.testBit 0) planes.a, planes.count _ (·.number.testBit 1) planes.b,
    planes.count _ (·.number.testBit 2) planes.c]
  simp +decide [counts, colours, Nat.add_sub_assoc]

end HoldsPopped

theorem HoldsPopped.queued_score {scored : Planes (Register 6)} (planes : HoldsPopped f scored)
    (earlier : Nat) : queued_score earlier scored = some (linkScore earlier f) := by
  have ⟨added, ends, sum⟩ := planes.crowded take_group_by_lane_takes
  have ⟨sizes, met, five⟩ := split_by_count (f := f)
  have cleared : (counts f).sum = (popped f).length := cleared_by_colour f
  have same : (counts f).map (look_up BY_COUNT) = (counts f).map by_count :=
    List.map_congr_left fun count member => (tables_agree count (counts_le count member)).2.2.1
  simp only [Fast.queued_score, planes.by_lane, same, ends, Option.map_some, sizes, met, cleared]
  rw [look_up, Nat.min_eq_left (by omega), sum, score_eq]

end Chainfall.Puyo.Fast
