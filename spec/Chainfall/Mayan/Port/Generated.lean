-- Printed from the Rust by `CHAINFALL_RECORD=1 cargo test --test spec`. Do not edit.
import Chainfall.Rust

set_option linter.unusedVariables false
attribute [-instance] BitVec.instNatCast BitVec.instIntCast instNatCastInt optionCoe

namespace Chainfall.Mayan.Reference

abbrev Columns := (Vector (Vector (BitVec 8) 7) 5)

abbrev Line := (Nat × Nat × Int8)

abbrev Array := (Vector (Vector (BitVec 8) 10) 10)

structure Program where
  a : Array
  n : Nat
  ans : (Vector Line 10)
  tries_all : Bool

def Program.new (n : Nat) (columns : Columns) (tries_all : Bool) : Option (Program) := do
  let mut a := (Vector.replicate 10 (Vector.replicate 10 0))
  for i in (Rust.range 1 6) do
    a := (← Rust.set a i (← Rust.copy_to (← Rust.index a i) 1 8 (← Rust.index columns (← Rust.sub i 1))))
  return ({ a := a, n := n, ans := (Vector.replicate 10 (0, 0, 0)), tries_all := tries_all } : Program)

def Program.judge (self : Program) : Option (Bool) := do
  for i in (Rust.range 1 6) do
    if ((← Rust.index (← Rust.index self.a i) 1) != 0) then
      return false
  return true

def Program.down (self : Program) : Option (Program) := do
  let mut self := self
  for i in (Rust.range 1 6) do
    for j in (Rust.range 1 8) do
      let mut (x, y) := (i, j)
      repeat
        if !(← Rust.andThen (← Rust.andThen ((← Rust.index (← Rust.index self.a x) y) != 0) (do pure ((← Rust.index (← Rust.index self.a x) (← Rust.sub y 1)) == 0))) (do pure (decide (y > 1)))) then break
        self := { self with a := (← Rust.set self.a x (← Rust.swap (← Rust.index self.a x) y (← Rust.sub y 1))) }
        y := (← Rust.sub y 1)
  return self

def Program.remove (self : Program) : Option (Program × (List (Array × Array))) := do
  let mut self := self
  let mut on_scan : (List (Array × Array)) := []
  let t1 ← Program.down self
  self := t1
  let mut f := false
  let b := self.a
  for i in (Rust.range 1 6) do
    for j in (Rust.range 1 8) do
      if ((← Rust.index (← Rust.index b i) j) == 0) then
        break
      if (← Rust.andThen ((← Rust.index (← Rust.index b i) j) == (← Rust.index (← Rust.index b (← Rust.add i 1)) j)) (do pure ((← Rust.index (← Rust.index b (← Rust.add i 1)) j) == (← Rust.index (← Rust.index b (← Rust.sub i 1)) j)))) then
        f := true
        let (t2, t3, t4) := (0, 0, 0)
        self := { self with a := (← Rust.set self.a i (← Rust.set (← Rust.index self.a i) j t2)) }
        self := { self with a := (← Rust.set self.a (← Rust.add i 1) (← Rust.set (← Rust.index self.a (← Rust.add i 1)) j t3)) }
        self := { self with a := (← Rust.set self.a (← Rust.sub i 1) (← Rust.set (← Rust.index self.a (← Rust.sub i 1)) j t4)) }
      if (← Rust.andThen ((← Rust.index (← Rust.index b i) j) == (← Rust.index (← Rust.index b i) (← Rust.add j 1))) (do pure ((← Rust.index (← Rust.index b i) (← Rust.add j 1)) == (← Rust.index (← Rust.index b i) (← Rust.sub j 1))))) then
        f := true
        let (t5, t6, t7) := (0, 0, 0)
        self := { self with a := (← Rust.set self.a i (← Rust.set (← Rust.index self.a i) j t5)) }
        self := { self with a := (← Rust.set self.a i (← Rust.set (← Rust.index self.a i) (← Rust.add j 1) t6)) }
        self := { self with a := (← Rust.set self.a i (← Rust.set (← Rust.index self.a i) (← Rust.sub j 1) t7)) }
  on_scan := on_scan ++ [(b, self.a)]
  if f then
    let t8 ← Program.down self
    self := t8
    let (t9, t10) ← Program.remove self
    self := t9
    on_scan := on_scan ++ t10
  return (self, on_scan)
partial_fixpoint

def Program.swap (self : Program) (i : Nat) (k : Nat) (j : Nat) : Option (Program) := do
  let mut self := self
  let (t1, t2) := ((← Rust.index (← Rust.index self.a k) j), (← Rust.index (← Rust.index self.a i) j))
  self := { self with a := (← Rust.set self.a i (← Rust.set (← Rust.index self.a i) j t1)) }
  self := { self with a := (← Rust.set self.a k (← Rust.set (← Rust.index self.a k) j t2)) }
  return self

def Program.dfs (self : Program) (step : Nat) : Option (Bool × Program) := do
  let mut self := self
  if (step == (← Rust.add self.n 1)) then
    return ((← Program.judge self), self)
  for i in (Rust.range 1 6) do
    for j in (Rust.range 1 8) do
      if ((← Rust.index (← Rust.index self.a i) j) == 0) then
        break
      let c := self.a
      if (← Rust.andThen (decide (i < 5)) (do pure (← Rust.orElse self.tries_all (do pure ((← Rust.index (← Rust.index self.a i) j) != (← Rust.index (← Rust.index self.a (← Rust.add i 1)) j)))))) then
        let t1 ← Program.swap self i (← Rust.add i 1) j
        self := t1
        let (t2, t3) ← Program.remove self
        self := t2
        self := { self with ans := (← Rust.set self.ans step (i, j, 1)) }
        let (t4, t5) ← Program.dfs self (← Rust.add step 1)
        self := t5
        if t4 then
          return (true, self)
        self := { self with a := c }
      if (← Rust.andThen (decide (i > 1)) (do pure (← Rust.orElse self.tries_all (do pure ((← Rust.index (← Rust.index self.a (← Rust.sub i 1)) j) == 0))))) then
        let t6 ← Program.swap self i (← Rust.sub i 1) j
        self := t6
        let (t7, t8) ← Program.remove self
        self := t7
        self := { self with ans := (← Rust.set self.ans step (i, j, (-1))) }
        let (t9, t10) ← Program.dfs self (← Rust.add step 1)
        self := t10
        if t9 then
          return (true, self)
        self := { self with a := c }
  return (false, self)
partial_fixpoint

def solve (n : Nat) (columns : Columns) (tries_all : Bool) : Option ((Option (List Line))) := do
  let mut program := (← Program.new n columns tries_all)
  let (t1, t2) ← Program.dfs program 1
  program := t2
  return (← Rust.choose t1 (do pure (some (Rust.items (← (Rust.items (← Rust.slice program.ans 1 (n + 1))).mapM fun (i, j, g) => do pure ((← Rust.sub i 1), (← Rust.sub j 1), g))))) (do pure none))

def inside (a : Array) : Option (Columns) := do
  let mut columns := (Vector.replicate 5 (Vector.replicate 7 0))
  for i in (Rust.range 1 6) do
    columns := (← Rust.set columns (← Rust.sub i 1) (← Rust.copy (← Rust.index columns (← Rust.sub i 1)) (← Rust.slice (← Rust.index a i) 1 8)))
  return columns

def play (columns : Columns) (t1 : Line) : Option (Columns × (List (Columns × Columns))) := do
  let (x, y, g) := t1
  let mut on_scan : (List (Columns × Columns)) := []
  let mut program := (← Program.new 0 columns true)
  let t2 ← Program.swap program (← Rust.add x 1) (← Rust.choose (g == 1) (do pure (← Rust.add x 2)) (do pure x)) (← Rust.add y 1)
  program := t2
  let (t3, t4) ← Program.remove program
  program := t3
  for (b, a) in t4 do
    on_scan := on_scan ++ [((← inside b), (← inside a))]
  return ((← inside program.a), on_scan)

end Chainfall.Mayan.Reference
