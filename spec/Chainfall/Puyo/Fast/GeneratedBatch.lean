-- Printed from the Rust by `CHAINFALL_RECORD=1 cargo test --test spec`. Do not edit.
import Chainfall.Puyo.Fast.GeneratedScore
import Chainfall.Rust

set_option linter.unusedVariables false
attribute [-instance] BitVec.instNatCast BitVec.instIntCast instNatCastInt optionCoe

namespace Chainfall.Puyo.Fast.Shipped

structure Chain where
  links : (BitVec 8)
  score : (BitVec 32)

abbrev QUEUE_TARGET : Nat := 256

abbrev MOST_LANES : Nat := 32

abbrev QUEUE_CAPACITY : Nat := (QUEUE_TARGET + (2 * MOST_LANES))

abbrev MOST_CROWDED : Nat := (QUEUE_CAPACITY - (5 * MOST_LANES))

abbrev MOST_FIELDS : Nat := (1 * 2 ^ 16)

def score.score (earlier_links : (BitVec 8)) (cleared : (BitVec 32)) (bonus : (BitVec 32)) : Option ((BitVec 32)) := do
  return (← Rust.mul (← Rust.mul 10 cleared) (← Rust.clamp (← Rust.add (← Rust.cast (BitVec 32) (← Rust.index Kernels.POWER (← Rust.cast Nat earlier_links))) bonus) 1 999))

def Boj.count_link (links : (List (BitVec 8))) (number : (BitVec 16)) : Option ((List (BitVec 8))) := do
  let mut links := links
  links := (← Rust.set links (← Rust.cast Nat number) (← Rust.add (← Rust.index links (← Rust.cast Nat number)) 1))
  return links

def Tsu.count_link (chains : (List Chain)) (number : (BitVec 16)) (cleared : (BitVec 16)) (bonus : (BitVec 16)) : Option ((List Chain)) := do
  let mut chains := chains
  let t1 := (← Rust.cast Nat number)
  chains := (← Rust.set chains t1 { (← Rust.index chains t1) with score := (← Rust.add (← Rust.index chains t1).score (← score.score (← Rust.index chains t1).links (← Rust.cast _ cleared) (← Rust.cast _ bonus))) })
  chains := (← Rust.set chains t1 { (← Rust.index chains t1) with links := (← Rust.add (← Rust.index chains t1).links 1) })
  return chains

end Chainfall.Puyo.Fast.Shipped
