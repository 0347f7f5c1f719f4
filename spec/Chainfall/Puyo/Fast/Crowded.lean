import Chainfall.Puyo.Fast.Flood

/-! The counts of the colours and the flood fills of the crowded ones add up to the group bonuses. -/

namespace Chainfall.Puyo.Fast

variable {f : Field} {cells : Cells} {take : Cells → Option Taken}

/-- The group bonus that a colour's count gives without a flood fill. -/
def uncrowded (count : Nat) : Nat := if count < 8 then groupBonus count else 0

theorem tables_agree : ∀ count ≤ 72,
    size_bonus count = groupBonus count ∧ look_up SIZE_BONUS count = groupBonus count ∧
    look_up BY_COUNT count = by_count count ∧ by_count count % POPS = uncrowded count ∧
    by_count count = (if count = 0 then 0 else 32) + uncrowded count ∧ uncrowded count ≤ 4 := by
  decide

theorem count_le (S : Place → Bool) : visible.countP S ≤ 72 := List.countP_le_length

theorem count_whole (whole : WholeGroups f (holds cells)) :
    count_ones cells = visible.countP (holds cells) :=
  count_ones_eq fun p set => (whole.pops p set).visible

/-- `take` removes one group. Its bonus is that group's, and the last one's if no other is left. -/
def TakesGroup (take : Cells → Option Taken) : Prop :=
  ∀ {f cells p}, WholeGroups f (holds cells) → holds cells p → ∃ start rest,
    holds cells start ∧ holds rest = lessGroup f start (holds cells) ∧
    take cells = some (rest, visible.countP (holds rest),
      groupBonus (group f start).length + uncrowded (visible.countP (holds rest)))

theorem FindsGroup.takes {flood} (finds : FindsGroup flood) {size last : Nat → Nat}
    (tables : ∀ count ≤ 72, size count = groupBonus count ∧ last count = uncrowded count) :
    TakesGroup fun cells => (flood cells).bind fun group => some (cells ^^^ group,
      count_ones (cells ^^^ group), size (count_ones group) + last (count_ones (cells ^^^ group))) := by
  intro f cells p whole set
  have ⟨start, inside, found, ends, members⟩ := finds whole set
  have left : holds (cells ^^^ found) = lessGroup f start (holds cells) := funext fun p => by
    have subset (set : holds found p) := whole.spreads inside (mem_group.1 ((members p).1 set)).2
    simp only [holds_xor, lessGroup, ← members]
    revert subset
    cases holds found p <;> cases holds cells p <;> decide
  have counted : visible.countP (holds found) = (group f start).length := by
    rw [List.countP_eq_length_filter]
    refine ((List.perm_ext_iff_of_nodup (visible_nodup.filter _) group_nodup).2 ?_).length_eq
    simp +contextual [members, mem_group]
  refine ⟨start, cells ^^^ found, inside, left, ?_⟩
  simp only [ends, Option.bind_some]
  rw [count_whole (left ▸ whole.less_group inside),
    count_ones_eq fun p set => (mem_group.1 ((members p).1 set)).1, (tables _ (count_le _)).1,
    (tables _ (count_le _)).2, counted]

theorem take_group_takes : TakesGroup take_group :=
  FindsGroup.takes first_group_is_a_group (size := size_bonus) (last := (by_count · % POPS))
    (by decide)

theorem take_group_by_lane_takes : TakesGroup take_group_by_lane :=
  FindsGroup.takes lane_group_is_a_group (size := look_up SIZE_BONUS)
    (last := (look_up BY_COUNT · % POPS)) (by decide)

/-- The loop ends, and adds the part of a colour's group bonuses that its count does not give. -/
theorem add_groups_eq (takes : TakesGroup take) {cells} (whole : WholeGroups f (holds cells))
    (bonus : Nat) : ∃ added,
      add_groups take bonus cells (visible.countP (holds cells)) = some (bonus + added) ∧
      uncrowded (visible.countP (holds cells)) + added = bonusIn f (holds cells) := by
  rw [add_groups, uncrowded, CROWDED]
  by_cases few : visible.countP (holds cells) < 8
  · exact ⟨0, if_pos few, by rw [if_pos few, whole.bonus_of_few few, Nat.add_zero]⟩
  · have ⟨_, _, set⟩ := List.countP_pos_iff.1 (show 0 < visible.countP (holds cells) by omega)
    have ⟨start, rest, inside, left, taken⟩ := takes whole set
    have : 4 ≤ _ := whole.pops start inside
    have := left ▸ whole.count_less_group inside
    have ⟨added, ends, sum⟩ := add_groups_eq takes (left ▸ whole.less_group inside)
      (bonus + (groupBonus (group f start).length + uncrowded (visible.countP (holds rest))))
    refine ⟨groupBonus (group f start).length + bonusIn f (holds rest), ?_, ?_⟩
    · simp only [if_neg few, taken, Option.bind_eq_bind, Option.bind_some, ends, ← sum]
      simp only [Nat.add_assoc]
    · rw [if_neg few, whole.bonus_less_group inside, left, Nat.zero_add]
termination_by visible.countP (holds cells)

theorem crowded_bonuses_eq (takes : TakesGroup take) (list : List Cells)
    (whole : ∀ cells ∈ list, WholeGroups f (holds cells)) : ∃ added,
    crowded_bonuses take list (list.map count_ones) = some added ∧
    ((list.map count_ones).map uncrowded).sum + added = ((list.map holds).map (bonusIn f)).sum := by
  suffices ∀ bonus, ∃ added, (list.zip (list.map count_ones)).foldlM
      (fun bonus colour => add_groups take bonus colour.1 colour.2) bonus = some (bonus + added) ∧
      ((list.map count_ones).map uncrowded).sum + added = ((list.map holds).map (bonusIn f)).sum by
    simpa only [crowded_bonuses, Nat.zero_add] using this 0
  induction list with
  | nil => exact fun _ => ⟨0, rfl, rfl⟩
  | cons cells others rest =>
    intro bonus
    have ⟨first, others⟩ := List.forall_mem_cons.1 whole
    have ⟨here, ends, sum⟩ := add_groups_eq takes first bonus
    have ⟨later, endsLater, sumLater⟩ := rest others (bonus + here)
    refine ⟨here + later, ?_, ?_⟩
    · simp only [List.map_cons, List.zip_cons_cons, List.foldlM_cons, count_whole first, ends,
        Option.bind_eq_bind, Option.bind_some, endsLater, Nat.add_assoc]
    · simp only [List.map_cons, List.sum_cons, count_whole first]
      omega

/-- `BY_COUNT` sums the size bonuses in the low five bits, and the colours above them. -/
theorem sum_by_count (list : List Nat) (small : ∀ count ∈ list, count ≤ 72) :
    (list.map by_count).sum = 32 * list.countP (· ≠ 0) + (list.map uncrowded).sum ∧
    (list.map uncrowded).sum ≤ 4 * list.length := by
  induction list with
  | nil => simp
  | cons count others rest =>
    have ⟨first, others⟩ := List.forall_mem_cons.1 small
    have := (tables_agree count first).2.2.2.2
    have := rest others
    clear small rest others
    grind

end Chainfall.Puyo.Fast
