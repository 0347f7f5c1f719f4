import Chainfall.Puyo.Fast.Engine

/-! The functions that play in place, `link.rs` and `InPlace` in `mod.rs`, modelled by hand. -/

namespace Chainfall.Puyo.Fast

open Kernels (without)

def settle (rules : RuleSet) (planes : Planes (Register 8)) : Planes (Register 8) :=
  fall_alone rules planes

/-- What `play_link` returns, and the field that it leaves. The Rust lists `popped` group by group,
which is not modelled. -/
structure Pop where
  (popped garbage : Register 8)
  after : Planes (Register 8)
  score : Option Nat

def play_link (rules : RuleSet) (planes : Planes (Register 8)) (earlier_links : Nat) : Option Pop :=
  let popped := (groups_of rules planes).cells
  if popped.is_zero then none else
  let removed := with_garbage rules planes popped
  some {
    popped
    garbage := removed ^^^ popped
    after := fall_alone rules (without planes removed)
    score := if rules = .tsu then link_score earlier_links (without planes (~~~popped)) else none }

/-- `InPlace::run`: its result, and the field that it leaves. -/
def play_out (rules : RuleSet) (planes : Planes (Register 8)) :
    Option (Chain × Planes (Register 8)) :=
  (play rules planes).map fun (chain, steps) => (chain, (steps.getLast?.map (·.after)).getD planes)

end Chainfall.Puyo.Fast
