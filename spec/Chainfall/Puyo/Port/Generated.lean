-- Printed from the Rust by `CHAINFALL_RECORD=1 cargo test --test spec`. Do not edit.
import Chainfall.Rust

set_option linter.unusedVariables false
attribute [-instance] BitVec.instNatCast BitVec.instIntCast instNatCastInt optionCoe

namespace Chainfall.Puyo.Reference

abbrev N : Nat := 12

abbrev M : Nat := 6

abbrev DX : (Vector Int 4) := #v[-1, 0, 1, 0]

abbrev DY : (Vector Int 4) := #v[0, 1, 0, -1]

abbrev Array := (Vector (Vector Char M) N)

structure Program where
  a : Array
  check : (Vector (Vector Bool M) N)

def Program.fall (self : Program) : Option (Program) := do
  let mut self := self
  for j in (Rust.range 0 M) do
    for i in (List.reverse (Rust.range 0 N)) do
      if ((← Rust.index (← Rust.index self.a i) j) == '.') then
        continue
      for k in (List.reverse (Rust.range i N)) do
        if ((← Rust.index (← Rust.index self.a k) j) == '.') then
          self := { self with a := (← Rust.set self.a k (← Rust.set (← Rust.index self.a k) j (← Rust.index (← Rust.index self.a i) j))) }
          self := { self with a := (← Rust.set self.a i (← Rust.set (← Rust.index self.a i) j '.')) }
  return self

def Program.bfs (self : Program) (i : Nat) (j : Nat) (c : Char) : Option (Bool × Program) := do
  let mut self := self
  let mut q := []
  let mut block := []
  q := (q ++ [(i, j)])
  self := { self with check := (← Rust.set self.check i (← Rust.set (← Rust.index self.check i) j true)) }
  block := (block ++ [(i, j)])
  repeat
    let t1 := List.head? q
    q := (List.tail q)
    let some (x, y) := t1 | break
    for k in (Rust.range 0 4) do
      let (nx, ny) := ((← Rust.add (← Rust.cast Int x) (← Rust.index DX k)), (← Rust.add (← Rust.cast Int y) (← Rust.index DY k)))
      if (← Rust.orElse (← Rust.orElse (← Rust.orElse (decide (nx < 0)) (do pure (decide (nx >= (← Rust.cast Int N))))) (do pure (decide (ny < 0)))) (do pure (decide (ny >= (← Rust.cast Int M))))) then
        continue
      let (nx', ny') := ((← Rust.cast Nat nx), (← Rust.cast Nat ny))
      if (← Rust.orElse (← Rust.index (← Rust.index self.check nx') ny') (do pure ((← Rust.index (← Rust.index self.a nx') ny') != c))) then
        continue
      self := { self with check := (← Rust.set self.check nx' (← Rust.set (← Rust.index self.check nx') ny' true)) }
      block := (block ++ [(nx', ny')])
      q := (q ++ [(nx', ny')])
  if (decide ((Rust.items block).length >= 4)) then
    for (x, y) in block do
      self := { self with a := (← Rust.set self.a x (← Rust.set (← Rust.index self.a x) y '.')) }
    return (true, self)
  else
    do
      return (false, self)

def Program.crash (self : Program) : Option (Bool × Program) := do
  let mut self := self
  let mut crashed := false
  self := { self with check := (Vector.replicate N (Vector.replicate M false)) }
  for i in (List.reverse (Rust.range 0 N)) do
    for j in (List.reverse (Rust.range 0 M)) do
      if (← Rust.orElse (← Rust.index (← Rust.index self.check i) j) (do pure ((← Rust.index (← Rust.index self.a i) j) == '.'))) then
        continue
      let (t1, t2) ← Program.bfs self i j (← Rust.index (← Rust.index self.a i) j)
      self := t2
      if t1 then
        crashed := true
  return (crashed, self)

def solve (a : Array) : Option ((BitVec 32) × (List (Array × Array))) := do
  let mut on_link : (List (Array × Array)) := []
  let mut program := ({ a := a, check := (Vector.replicate N (Vector.replicate M false)) } : Program)
  let mut ans : (BitVec 32) := 0
  repeat
    let (t1, t2) ← Program.crash program
    program := t2
    if !t1 then break
    let popped := program.a
    let t3 ← Program.fall program
    program := t3
    ans := (← Rust.add ans 1)
    on_link := on_link ++ [(popped, program.a)]
  return (ans, on_link)

end Chainfall.Puyo.Reference
