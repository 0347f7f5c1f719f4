import Chainfall.Mayan.Bound.Checks

/-!
# The finite facts about the shipped table

Each is checked over the whole table by running `Checks.lean`.
-/

namespace Chainfall.Mayan.Bound

theorem first_plan_is_plan : IsPlan 0 0 := by native_decide

theorem costs_are_small : ∀ level < 10, CostsAreSmall level := by native_decide

theorem plans_extend : ∀ level < 9, PlansExtend level := by native_decide

theorem runs_are_clearable : ∀ across < 32768, RunsAreClearable across := by native_decide

theorem clears_split :
    ∀ clear < 32768, 0 < clear → Clearable clear → Splits simpleClears clear := by
  native_decide

theorem simple_clears_are_free : ∀ part ∈ simpleClears, part < 32768 ∧ ClearIsFree part := by
  native_decide

theorem last_steps_are_marked : ∀ vector < 32768, LastStepsAreMarked vector := by native_decide

end Chainfall.Mayan.Bound
