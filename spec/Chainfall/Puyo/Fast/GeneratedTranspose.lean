-- Printed from the Rust by `CHAINFALL_RECORD=1 cargo test --test spec`. Do not edit.
import Chainfall.Puyo.Fast.GeneratedField

set_option linter.unusedVariables false
attribute [-instance] BitVec.instNatCast BitVec.instIntCast instNatCastInt optionCoe

namespace Chainfall.Puyo.Fast.Shipped

variable {R K : RuleSet} {blocks : Nat}

def transposed (fields : (List (Field R))) : Option ((Vector (Columns blocks) 3)) := do
  let t1 ← do
    if let some fields' := (Rust.slice fields 0 (8 * blocks)) then
      pure fields'
    else
      do
        let mut padded := (Vector.replicate MOST_LANES Field.EMPTY)
        padded := (← Rust.copy_to padded 0 (Rust.items fields).length fields)
        pure (← Rust.slice padded 0 (8 * blocks))
  let fields' := t1
  let mut planes := (Vector.replicate 3 (Columns.splat blocks 0))
  for plane in (Rust.range 0 (Rust.items planes).length) do
    let mut rows := (Vector.replicate 8 (Wide.splat blocks 0))
    for i in (Rust.range 0 (Rust.items rows).length) do
      rows := (← Rust.set rows i (← Rust.from_fn (n := blocks) (fun block => show Option _ from do pure (← Rust.index (← Rust.index fields' (← Rust.add (← Rust.mul 8 block) i)).planes plane))))
    for _ in (Rust.range 0 3) do
      let (⟨⟨[(⟨⟨[a, b]⟩, _⟩), (⟨⟨[c, d]⟩, _⟩), (⟨⟨[e, f]⟩, _⟩), (⟨⟨[g, h]⟩, _⟩)]⟩, _⟩) := #v[(Wide.zip (← Rust.index rows 0) (← Rust.index rows 4)), (Wide.zip (← Rust.index rows 1) (← Rust.index rows 5)), (Wide.zip (← Rust.index rows 2) (← Rust.index rows 6)), (Wide.zip (← Rust.index rows 3) (← Rust.index rows 7))]
      rows := #v[a, b, c, d, e, f, g, h]
    planes := (← Rust.set planes plane { (← Rust.index planes plane) with 1 := (← Rust.copy (← Rust.index planes plane).1 (← Rust.slice rows 0 WIDTH)) })
  return planes

end Chainfall.Puyo.Fast.Shipped
