-- Printed from the Rust by `CHAINFALL_RECORD=1 cargo test --test spec`. Do not edit.
import Chainfall.Puyo.Fast.GeneratedField

set_option linter.unusedVariables false
attribute [-instance] BitVec.instNatCast BitVec.instIntCast instNatCastInt optionCoe

namespace Chainfall.Puyo.Fast.Shipped

variable {R K : RuleSet} {blocks : Nat}

abbrev CROWDED : (BitVec 32) := 8

abbrev POPS : (BitVec 32) := 32

def size_bonus (size : (BitVec 32)) : Option ((BitVec 32)) := do
  return (← Rust.cast _ (← Rust.index Kernels.SIZE_BONUS (← Rust.rem (← Rust.cast Nat size) (Rust.items Kernels.SIZE_BONUS).length)))

def by_count (count : (BitVec 32)) : Option ((BitVec 32)) := do
  return (← Rust.cast _ (← Rust.index Kernels.BY_COUNT (← Rust.rem (← Rust.cast Nat count) (Rust.items Kernels.BY_COUNT).length)))

def crowded_bonuses (colours : (Vector (BitVec 128) 5)) (crowded : (BitVec 32)) : Option ((BitVec 32)) := do
  let mut colours := colours
  let mut crowded := crowded
  let mut bonus := 0
  repeat
    if !(crowded != 0) then break
    let t1 := (← Rust.cast Nat (Rust.trailing_zeros crowded))
    let group := (← first_group (← Rust.index colours t1))
    colours := (← Rust.set colours t1 ((← Rust.index colours t1) ^^^ group))
    let left := (modelled.count_ones (← Rust.index colours t1))
    bonus := (← Rust.add bonus (← Rust.add (← size_bonus (modelled.count_ones group)) (← Rust.rem (← by_count left) POPS)))
    crowded := (crowded &&& (← Rust.sub crowded (← Rust.cast (BitVec 32) (decide (left < CROWDED)))))
  return bonus

def cleared_and_bonus (popped : Planes) : Option (((BitVec 32) × (BitVec 32))) := do
  let colours := (modelled.by_colour popped)
  let mut (cleared, sum, crowded) := ((0 : (BitVec 32)), (0 : (BitVec 32)), (0 : (BitVec 32)))
  for (colour, cells) in (Rust.enumerate (Rust.items colours)) do
    let count := (modelled.count_ones cells)
    cleared := (← Rust.add cleared count)
    sum := (← Rust.add sum (← by_count count))
    crowded := (crowded ||| (← Rust.shl (← Rust.cast (BitVec 32) (decide (count >= CROWDED))) colour))
  let bonus := (← Rust.add (← Rust.rem sum POPS) (← Rust.cast (BitVec 32) (← Rust.index Kernels.COLOUR_BONUS (← Rust.rem (← Rust.cast Nat (← Rust.div sum POPS)) (Rust.items Kernels.COLOUR_BONUS).length))))
  return (cleared, (← Rust.add bonus (← crowded_bonuses colours crowded)))

def link_score (earlier_links : (BitVec 8)) (popped : Planes) : Option ((BitVec 32)) := do
  let (cleared, bonus) := (← cleared_and_bonus popped)
  return (← score.score earlier_links cleared bonus)

end Chainfall.Puyo.Fast.Shipped
