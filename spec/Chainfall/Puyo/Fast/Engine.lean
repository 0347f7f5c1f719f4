import Chainfall.Puyo.Fast.Kernels
import Chainfall.Puyo.Fast.Score

/-!
The way of one field through a batch, with no queue and in natural numbers. `Batch.lean` has the
whole batch. A loop gives `none` if it never ends.
-/

namespace Chainfall.Puyo.Fast

open Kernels (without)

structure Chain where
  (links score : Nat)

/-- What `Tsu::count_links` in `batch.rs` adds to the score of one queued field. -/
def queued_score (earlier_links : Nat) (popped : Planes (Register 6)) : Option Nat :=
  let (cleared, bonus, counts) := cleared_and_bonus_by_lane popped
  (crowded_bonuses take_group_by_lane (by_colour popped) counts).map fun crowded =>
    score earlier_links cleared (bonus + crowded)

/-- The way of one field through `play_all` in `batch.rs`: `pop_and_push`, `count_links`, `fallen`
and round again. The queue, which carries it from lane to lane, is not modelled. -/
def play_in_batch (rules : RuleSet) (planes : Planes (Register 6)) (chain : Chain := ⟨0, 0⟩) :
    Option Chain :=
  let groups := groups_of rules planes
  if groups.seeds.is_zero then some chain else do
  let scored := without planes (~~~groups.cells)
  let score ← (if rules = .tsu then queued_score chain.links scored else some 0)
  let planes := fall rules (without planes (with_garbage rules planes groups.cells))
  play_in_batch rules planes ⟨chain.links + 1, chain.score + score⟩
partial_fixpoint

end Chainfall.Puyo.Fast
