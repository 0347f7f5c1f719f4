import Chainfall.Puyo.Fast.Flood

/-! A colour's count and its flood fills add up to its group bonuses. -/

namespace Chainfall.Puyo.Fast

variable {f : Field} {cells : Cells} {S found : Place → Bool}

/-- The group bonus that a colour's count gives without a flood fill. -/
def uncrowded (count : Nat) : Nat := if count < 8 then groupBonus count else 0

/-- The group bonuses that the flood fills of a colour have to add. -/
def flooded (f : Field) (S : Place → Bool) : Nat := if visible.countP S < 8 then 0 else bonusIn f S

theorem count_le (S : Place → Bool) : visible.countP S ≤ 72 := List.countP_le_length

theorem count_whole (whole : WholeGroups f (holds cells)) :
    count_ones cells = visible.countP (holds cells) :=
  count_ones_eq fun p set => (whole.pops p set).visible

theorem uncrowded_add_flooded (whole : WholeGroups f S) :
    uncrowded (visible.countP S) + flooded f S = bonusIn f S := by
  rw [uncrowded, flooded]
  split
  · exact (whole.bonus_of_few ‹_›).symm
  · exact Nat.zero_add _

theorem exists_of_crowded (many : 8 ≤ visible.countP S) : ∃ p, S p :=
  (List.countP_pos_iff.1 (Nat.lt_of_lt_of_le (by decide) many)).imp fun _ => And.right

theorem IsGroupIn.within (group : IsGroupIn f S found) (p) (set : found p) : p ∈ visible :=
  have ⟨_, _, members⟩ := group
  (mem_group.1 ((members p).1 set)).1

/-- Taking a group out of a crowded colour gives that group's bonus, and the last one's if only one is
left. -/
theorem IsGroupIn.taken {rest : Place → Bool} (group : IsGroupIn f S found) (whole : WholeGroups f S)
    (many : 8 ≤ visible.countP S) (left : ∀ p, rest p = (S p ^^ found p)) :
    WholeGroups f rest ∧ visible.countP rest < visible.countP S ∧
      flooded f S = groupBonus (visible.countP found) + uncrowded (visible.countP rest) + flooded f rest := by
  have ⟨start, inside, members⟩ := group
  obtain rfl : rest = lessGroup f start S := funext fun p => by
    have subset (set : found p) := whole.spreads inside (mem_group.1 ((members p).1 set)).2
    simp only [left, lessGroup, ← members]
    revert subset
    cases found p <;> cases S p <;> decide
  have counted : visible.countP found = (Puyo.group f start).length := by
    rw [List.countP_eq_length_filter]
    refine ((List.perm_ext_iff_of_nodup (visible_nodup.filter _) group_nodup).2 ?_).length_eq
    simp +contextual [members, mem_group]
  have : 4 ≤ _ := whole.pops start inside
  have := whole.count_less_group inside
  refine ⟨whole.less_group inside, by omega, ?_⟩
  rw [Nat.add_assoc, uncrowded_add_flooded (whole.less_group inside), counted, flooded, if_neg (by omega),
    whole.bonus_less_group inside]

end Chainfall.Puyo.Fast
