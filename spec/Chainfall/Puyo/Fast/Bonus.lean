import Chainfall.Puyo.Fast.Flood
import Chainfall.Puyo.Fast.Engine

/-! The fast engine scores a link as the rules do, for one field and in a batch. -/

namespace Chainfall.Puyo.Fast

variable {n : Nat} {f : Field} {cells : Cells} {scored : Planes (Register n)}

theorem size_bonus_count (S : Place → Bool) :
    size_bonus (visible.countP S) = groupBonus (visible.countP S) := by
  have : visible.countP S ≤ 72 := List.countP_le_length
  rw [size_bonus, Nat.mod_eq_of_lt (by omega), SIZE_BONUS, groupBonus]

theorem count_whole (whole : WholeGroups f (holds cells)) :
    count_ones cells = visible.countP (holds cells) :=
  count_ones_eq fun p set => (whole.pops p set).visible

theorem add_groups_eq {cells} (whole : WholeGroups f (holds cells)) (bonus : Nat) :
    add_groups bonus cells = some (bonus + bonusIn f (holds cells)) := by
  rw [add_groups, count_whole whole, CROWDED]
  split
  next crowded =>
    have ⟨_, _, set⟩ := List.countP_pos_iff.1 (Nat.lt_of_lt_of_le (by decide : 0 < 8) crowded)
    have ⟨start, inside, found, ends, members⟩ := first_group_is_a_group whole set
    have left : holds (cells - found) = lessGroup f start (holds cells) := funext fun p => by
      rw [holds_sub fun p set => whole.spreads inside (mem_group.1 ((members p).1 set)).2]
      simp [lessGroup, ← members]
    have size : visible.countP (holds found) = (group f start).length := by
      rw [List.countP_eq_length_filter]
      refine ((List.perm_ext_iff_of_nodup (visible_nodup.filter _) group_nodup).2 ?_).length_eq
      simp +contextual [members, mem_group]
    have : 4 ≤ _ := whole.pops start inside
    have := left ▸ whole.count_less_group inside
    simp only [ends, Option.bind_eq_bind, Option.bind_some]
    rw [add_groups_eq (left ▸ whole.less_group inside), left, whole.bonus_less_group inside,
      count_ones_eq fun p set => (mem_group.1 ((members p).1 set)).1, size_bonus_count, size,
      Nat.add_assoc]
  next few => rw [size_bonus_count, whole.bonus_of_few (by omega)]
termination_by visible.countP (holds cells)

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

theorem le_ored {list : List Nat} {count} (member : count ∈ list) :
    count ≤ list.foldr (· ||| ·) 0 := by
  induction member with
  | head => exact Nat.left_le_or
  | tail _ _ rest => exact Nat.le_trans rest Nat.right_le_or

/-- With no crowded colour, the counts alone give the group bonuses. -/
theorem bonus_of_counts (few : ¬(counts f).foldr (· ||| ·) 0 ≥ 8) :
    ((counts f).map size_bonus).sum = ((groups f).map fun group => groupBonus group.length).sum := by
  rw [← bonus_by_colour, counts, List.map_map]
  refine congrArg _ (List.map_congr_left fun colour member => ?_)
  have := le_ored (list := counts f) (List.mem_map_of_mem member)
  exact (size_bonus_count _).trans ((whole_poppedIn f colour).bonus_of_few (by omega)).symm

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

theorem cleared_and_bonus : cleared_and_bonus scored = some ((popped f).length, bonuses f) := by
  have whole (cells) (member : cells ∈ Fast.by_colour scored) : WholeGroups f (holds cells) := by
    have ⟨colour, _, same⟩ := List.mem_map.1 (planes.by_colour ▸ List.mem_map_of_mem member)
    exact same ▸ whole_poppedIn f colour
  have counted : (Fast.by_colour scored).map count_ones = counts f := by
    rw [List.map_congr_left fun cells member => count_whole (whole cells member)]
    simpa only [List.map_map, Function.comp_def, counts]
      using congrArg (List.map (visible.countP ·)) planes.by_colour
  have flooded (list : List Cells) (whole : ∀ cells ∈ list, WholeGroups f (holds cells)) (bonus) :
      list.foldlM add_groups bonus = some (bonus + ((list.map holds).map (bonusIn f)).sum) := by
    induction list generalizing bonus with
    | nil => rfl
    | cons cells others rest =>
      have ⟨first, others⟩ := List.forall_mem_cons.1 whole
      simp [add_groups_eq first, rest others, Nat.add_assoc]
  simp only [Fast.cleared_and_bonus, counted, colour_bonus_eq, group_bonuses, flooded _ whole]
  rw [planes.by_colour, List.map_map, Function.comp_def, bonus_by_colour, ← cleared_by_colour]
  split
  next => simp only [Nat.zero_add, Option.map_some, bonuses, counts]
  next few => rw [bonus_of_counts few]; simp only [Option.map_some, bonuses, counts]

theorem link_score (earlier : Nat) : link_score earlier scored = some (linkScore earlier f) := by
  simp only [Fast.link_score, planes.cleared_and_bonus, Option.map_some, score_eq]

/-- A mask that holds the popped puyos of some colours has the sum of their counts. -/
theorem count (mask : Register n) (wanted : Cell → Bool)
    (marks : ∀ p, mask.has p = (Pops f p && wanted (f.at p))) : count_ones (joined mask) =
      ((colours.filter wanted).map fun colour => visible.countP (poppedIn f colour)).sum := by
  have same : holds (joined mask) = fun p => Pops f p && wanted (f.at p) :=
    funext fun p => (holds_joined planes.narrow _).trans (marks p)
  rw [count_ones_eq fun p set => ?_, same, count_by_colour]
  exact (of_decide_eq_true (Bool.and_eq_true_iff.1 (congrFun same p ▸ set)).1).visible

theorem by_lane : cleared_and_bonus_by_lane scored =
    let sum := ((counts f).map fun count => BY_COUNT (count % 8)).sum
    ((counts f).sum, sum % 32 + COLOUR_BONUS (sum / 32), decide ((counts f).foldr (· ||| ·) 0 ≥ 8)) := by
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

/-- `BY_COUNT` sums the size bonuses in the low five bits, and the colours above them. -/
theorem sum_by_count (list : List Nat) (few : ∀ count ∈ list, count < 8 ∧ (count = 0 ∨ 4 ≤ count)) :
    (list.map fun count => BY_COUNT (count % 8)).sum =
      32 * list.countP (· ≠ 0) + (list.map size_bonus).sum ∧
    (list.map size_bonus).sum ≤ 4 * list.length := by
  have table : ∀ count < 8, count = 0 ∨ 4 ≤ count → size_bonus count ≤ 4 ∧
    BY_COUNT (count % 8) = (if count = 0 then 0 else 32) + size_bonus count := by decide
  induction list with
  | nil => simp
  | cons count others rest =>
    have ⟨first, others⟩ := List.forall_mem_cons.1 few
    have := table count first.1 first.2
    have := rest others
    clear table few rest others
    grind

theorem HoldsPopped.queued_score {scored : Planes (Register 6)} (planes : HoldsPopped f scored)
    (earlier : Nat) : queued_score earlier scored = some (linkScore earlier f) := by
  have cleared : (counts f).sum = (popped f).length := cleared_by_colour f
  simp only [Fast.queued_score, planes.by_lane, planes.cleared_and_bonus, ← score_eq, cleared,
    decide_eq_true_eq]
  split
  next => simp only [Option.map_some]
  next few =>
    have ⟨sum, small⟩ := sum_by_count (counts f) fun count member => by
      have := le_ored member
      obtain ⟨colour, _, rfl⟩ := List.mem_map.1 member
      exact ⟨by omega, (whole_poppedIn f colour).none_or_four.imp_left fun none => by simp [none]⟩
    have : (counts f).length = 5 := by simp [counts, colours]
    rw [sum, Nat.mul_add_mod, Nat.mul_add_div (by decide), Nat.mod_eq_of_lt (by omega),
      Nat.div_eq_of_lt (by omega), Nat.add_zero, colour_bonus_eq, bonus_of_counts few, bonuses,
      Option.map_some]

end Chainfall.Puyo.Fast
