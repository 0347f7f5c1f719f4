import Chainfall.Puyo.Fast.Kernels
import Chainfall.Puyo.Fast.Score

/-!
The loops of `src/fast/puyo/` around the printed kernels, modelled by hand under the same names.
A loop gives `none` if it never ends.
-/

namespace Chainfall.Puyo.Fast

open Kernels (beyond_boj without)

structure Chain where
  (links score : Nat)

structure Step where
  removed : Register 8
  after : Planes (Register 8)
  score : Nat

/-- `Play::links` in `mod.rs`, with the kernels of `kernels` and the score of `rules`. -/
def play_links (rules kernels : RuleSet) (planes : Planes (Register 8))
    (groups : Groups (Register 8)) (chain : Chain) (steps : List Step) :
    Option (Chain × List Step) :=
  if groups.seeds.is_zero then some (chain, steps) else do
  let popped := groups.cells
  let scored := without planes (~~~popped)
  let removed := with_garbage kernels planes popped
  let planes := fall_alone kernels (without planes removed)
  let score ← (if rules = .tsu then link_score chain.links scored else some 0)
  play_links rules kernels planes (groups_of kernels planes) ⟨chain.links + 1, chain.score + score⟩
    (steps ++ [⟨removed, planes, score⟩])
partial_fixpoint

/-- `Play::run`: its result, and the argument of each call of `record`. -/
def play (rules : RuleSet) (planes : Planes (Register 8)) : Option (Chain × List Step) :=
  let groups := groups_of rules planes
  if groups.seeds.is_zero then some (⟨0, 0⟩, [])
  else if rules = .tsu ∧ (beyond_boj planes).is_zero then
    play_links rules .boj planes groups ⟨0, 0⟩ []
  else play_links rules rules planes groups ⟨0, 0⟩ []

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
