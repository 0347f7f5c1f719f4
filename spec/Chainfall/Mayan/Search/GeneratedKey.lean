-- Printed from the Rust by `CHAINFALL_RECORD=1 cargo test --test spec`. Do not edit.
import Chainfall.Rust

set_option linter.unusedVariables false
attribute [-instance] BitVec.instNatCast BitVec.instIntCast instNatCastInt optionCoe

namespace Chainfall.Mayan.Search.Shipped

structure Key where
  words : (Vector (BitVec 64) 2)
  tag : (BitVec 32)

def Key.new (t1 : (Vector (BitVec 64) 4)) (left : Nat) : Option (Key) := do
  let (⟨⟨[a, b, c, d]⟩, _⟩) := t1
  let tag := ((← Rust.cast (BitVec 32) ((← Rust.shr c 25) ||| (← Rust.shl (← Rust.shr d 25) 14))) ||| (← Rust.shl (← Rust.cast (BitVec 32) left) 28))
  return ({ words := #v[(a ||| (← Rust.shl c 39)), (b ||| (← Rust.shl d 39))], tag := tag } : Key)

structure Planes where
  inner : (Vector (BitVec 64) 4)

def key (planes : Planes) (left : Nat) : Option (Key) := do
  let key := (← Key.new planes.1 left)
  return key

end Chainfall.Mayan.Search.Shipped
