-- Printed from the Rust by `CHAINFALL_RECORD=1 cargo test --test spec`. Do not edit.
import Chainfall.Puyo.Fast.GeneratedBonus

set_option linter.unusedVariables false
attribute [-instance] BitVec.instNatCast BitVec.instIntCast instNatCastInt optionCoe

namespace Chainfall.Puyo.Fast.Shipped

variable {R K : RuleSet} {blocks : Nat}

structure Position where
  x : Nat
  y : Nat
  deriving Ord

structure Link (R : RuleSet) where
  popped : (List Position)
  after : (Field R)
  score : (Option (BitVec 32))

structure Trace (R : RuleSet) where
  start : (Field R)
  links : (List (Link R))

structure Group where
  colour : Puyo
  cells : (List Position)

structure Pop where
  groups : (List Group)
  garbage : (List Position)
  score : (Option (BitVec 32))

structure Step where
  removed : (Vector (BitVec 16) 8)
  after : Planes
  score : (BitVec 32)

def loaded (t1 : Planes) : Option ((Vector (Register 8) 3)) := do
  let (⟨⟨[a, b, c]⟩, _⟩) := t1
  return #v[(Register.mk a), (Register.mk b), (Register.mk c)]

def stored (t1 : (Vector (Register 8) 3)) : Option (Planes) := do
  let (⟨⟨[a, b, c]⟩, _⟩) := t1
  return #v[(Register.lanes a), (Register.lanes b), (Register.lanes c)]

def positions (cells : (BitVec 128)) : Option ((List Position)) := do
  let mut cells := cells
  let t1 := (← Rust.cast Nat (modelled.count_ones cells))
  let mut positions := []
  repeat
    if !(cells != 0) then break
    let bit := (← Rust.cast Nat (Rust.trailing_zeros cells))
    positions := (positions ++ [({ x := (← Rust.div bit 16), y := (← Rust.rem bit 16) } : Position)])
    cells := (cells &&& (← Rust.sub cells 1))
  return positions

def Play.links (field : (Field R)) (planes : (Vector (Register 8) 3)) (groups : (Groups (Register 8))) : Option (Chain × (List (Step))) := do
  let mut record : (List (Step)) := []
  let mut planes := planes
  let mut groups := groups
  let mut chain := (Chain.mk 0 0)
  repeat
    if !(Rust.invert (Register.is_zero groups.seeds)) then break
    let popped := (Groups.cells groups)
    let scored := (kernels.without planes (Rust.invert popped))
    let removed := (kernels.with_garbage K planes popped)
    planes := (kernels.fall_alone K (kernels.without planes removed))
    groups := (kernels.groups_of K planes)
    let mut score := 0
    if (if R = .tsu then Tsu.HAS_SCORE else Boj.HAS_SCORE) then
      let t1 := groups.seeds
      score := (← link_score chain.links (← stored scored))
    record := record ++ [({ removed := (Register.lanes removed), after := (← stored planes), score := score } : Step)]
    chain := { chain with links := (← Rust.add chain.links 1) }
    chain := { chain with score := (← Rust.add chain.score score) }
  return (chain, record)

def Play.run (field : (Field R)) : Option (Chain × (List (Step))) := do
  let mut record : (List (Step)) := []
  let planes := (← loaded field.planes)
  let groups := (kernels.groups_of R planes)
  if (Register.is_zero groups.seeds) then
    return ((Chain.mk 0 0), record)
  if (← Rust.andThen (if R = .tsu then Tsu.HAS_GARBAGE else Boj.HAS_GARBAGE) (do pure (Register.is_zero (kernels.beyond_boj planes)))) then
    let (t1, t2) ← Play.links (K := .boj) field planes groups
    record := record ++ t2
    return (t1, record)
  let (t3, t4) ← Play.links (K := R) field planes groups
  record := record ++ t4
  return (t3, record)

def InPlace.run (inner : (Field R)) : Option (Chain × (Field R)) := do
  let mut inner := inner
  let start := inner
  let (t1, t2) ← Play.run start
  for (step : Step) in t2 do
    inner := { inner with planes := step.after }
  return (t1, inner)

def trace (field : (Field R)) (backend : Unit) : Option ((Trace R)) := do
  let mut links := []
  let (t1, t2) ← Play.run field
  for (step : Step) in t2 do
    do
      let (popped, after) := ((← positions (modelled.joined step.removed)), (Field.mk step.after))
      links := (links ++ [({ popped := popped, after := after, score := (Rust.then_some (if R = .tsu then Tsu.HAS_SCORE else Boj.HAS_SCORE) step.score) } : (Link _))])
  return ({ start := field, links := links } : (Trace R))

def Boj.play_out (field : (Field R)) (backend : Unit) : Option (Chain × (Field R)) := do
  let mut field := field
  let (t1, t2) ← InPlace.run field
  field := t2
  return (t1, field)

def Tsu.play_out (field : (Field .tsu)) (backend : Unit) : Option (Chain × (Field .tsu)) := do
  let mut field := field
  let (t1, t2) ← InPlace.run field
  field := t2
  return (t1, field)

def Boj.fast_answer (self : Unit) (field : (Field R)) (backend : Unit) : Option ((BitVec 8)) := do
  let (t1, t2) ← Play.run field
  return t1.links

def Tsu.fast_answer (self : Unit) (field : (Field .tsu)) (backend : Unit) : Option (Chain) := do
  let (t1, t2) ← Play.run field
  return t1

def Boj.fast_trace (self : Unit) (field : (Field R)) (backend : Unit) : Option ((Trace R)) := do
  return (← trace field backend)

def Tsu.fast_trace (self : Unit) (field : (Field .tsu)) (backend : Unit) : Option ((Trace .tsu)) := do
  return (← trace field backend)

def Settle.run (inner : (Field R)) : Option ((Field R)) := do
  let mut inner := inner
  inner := { inner with planes := (← stored (kernels.fall_alone R (← loaded inner.planes))) }
  return inner

def settle (field : (Field R)) (backend : Unit) : Option ((Field R)) := do
  let mut field := field
  let t1 ← Settle.run field
  field := t1
  return field

def OneLink.run (inner : (Field R)) : Option ((Option (Planes × Vector Lane 8)) × (Field R)) := do
  let mut inner := inner
  let planes := (← loaded inner.planes)
  let popped := (Groups.cells (kernels.groups_of R planes))
  if (Register.is_zero popped) then
    return (none, inner)
  let removed := (kernels.with_garbage R planes popped)
  inner := { inner with planes := (← stored (kernels.fall_alone R (kernels.without planes removed))) }
  return ((some ((← stored (kernels.without planes (Rust.invert popped))), (Register.lanes (removed ^^^ popped)))), inner)

def play_link (field : (Field R)) (earlier_links : (BitVec 8)) (backend : Unit) : Option ((Option Pop) × (Field R)) := do
  let mut field := field
  let (t1, t2) ← OneLink.run field
  field := t2
  let some t3 := t1 | return (none, field)
  let (popped, garbage) := t3
  let mut groups := []
  for (colour, cells) in (Rust.zip (Rust.items Puyo.COLOURS) (modelled.by_colour popped)) do
    let mut (colour, cells) := (colour, cells)
    repeat
      if !(cells != 0) then break
      let group := (← first_group cells)
      groups := (groups ++ [({ colour := colour, cells := (← positions group) } : Group)])
      cells := (← Rust.sub cells group)
  groups := (← Rust.sort_by_key groups (fun group => show Option _ from do pure (← Rust.index group.cells 0)))
  let score := (← Rust.choose (if R = .tsu then Tsu.HAS_SCORE else Boj.HAS_SCORE) (do pure (some (← link_score earlier_links popped))) (do pure none))
  return ((some ({ groups := groups, garbage := (← positions (modelled.joined garbage)), score := score } : Pop)), field)

end Chainfall.Puyo.Fast.Shipped
