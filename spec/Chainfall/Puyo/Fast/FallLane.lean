import Chainfall.Puyo.Fast.Kernels
import Chainfall.Solver

/-! The one fact about the printed falls that a SAT solver proves: a recurrence on one column. -/

namespace Chainfall.Puyo.Fast

open Kernels

/-- `fall` leaves an empty column alone. It keeps a puyo in the bottom row, under the fall of the
rest of the column, and it drops a hole there. -/
structure FallsRowByRow (height : Nat) (fall : Planes Lane → Planes Lane) : Prop where
  empty : fall ⟨0, 0, 0⟩ = ⟨0, 0, 0⟩
  row : ∀ a b c : Lane, (a ||| b ||| c) >>> height = 0 →
    let whole := fall ⟨a, b, c⟩
    let rest := fall ⟨a >>> 1, b >>> 1, c >>> 1⟩
    let stacked (rest plane : Lane) :=
      if (a ||| b ||| c).getLsbD 0 then rest <<< 1 ||| plane &&& 1 else rest
    whole.a = stacked rest.a a ∧ whole.b = stacked rest.b b ∧ whole.c = stacked rest.c c

theorem fall_row_by_row (rules : RuleSet) : FallsRowByRow rules.height (fall rules) := by
  cases rules <;> refine ⟨rfl, fun a b c => ?_⟩ <;>
    dsimp +instances only [RuleSet.height, fall, Boj.fall, Tsu.fall, Lane.operations, Lane] <;>
    bv_decide

theorem fall_alone_row_by_row (rules : RuleSet) :
    FallsRowByRow rules.height (fall_alone rules) := by
  cases rules <;> refine ⟨rfl, fun a b c => ?_⟩ <;>
    dsimp +instances only [RuleSet.height, fall_alone, Boj.fall_alone, Tsu.fall_alone,
      Lane.operations, Lane] <;>
    bv_decide

end Chainfall.Puyo.Fast
