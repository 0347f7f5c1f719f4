-- Printed from the Rust by `CHAINFALL_RECORD=1 cargo test --test spec`. Do not edit.
import Chainfall.Puyo.Fast.GeneratedBatch

set_option linter.unusedVariables false
attribute [-instance] BitVec.instNatCast BitVec.instIntCast instNatCastInt optionCoe

namespace Chainfall.Puyo.Fast.Shipped

variable {R K : RuleSet} {blocks : Nat}

def lanes_in_use (fields : Nat) : Option ((BitVec 32)) := do
  return (← Rust.shr (BitVec.allOnes 32) (Nat.sub MOST_LANES fields))

def Columns.union (self : (Register 6)) : Option (Lane) := do
  let (⟨⟨[a, b, c, d, e, f]⟩, _⟩) := self.1
  return (((((a ||| b) ||| c) ||| d) ||| e) ||| f)

end Chainfall.Puyo.Fast.Shipped
