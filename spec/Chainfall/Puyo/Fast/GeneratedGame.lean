-- Printed from the Rust by `CHAINFALL_RECORD=1 cargo test --test spec`. Do not edit.
import Chainfall.Puyo.Fast.GeneratedPlay

set_option linter.unusedVariables false
attribute [-instance] BitVec.instNatCast BitVec.instIntCast instNatCastInt optionCoe

namespace Chainfall.Puyo.Fast.Shipped

variable {R K : RuleSet} {blocks : Nat}

abbrev SPAWN_COLUMN : Nat := 2

inductive Row14 | Delete | Keep | Refuse
  deriving DecidableEq, Ord

instance : Rust.Enum Row14 := ⟨fun | .Delete => 0 | .Keep => 1 | .Refuse => 2⟩

inductive HiddenGarbage | Stays | Pops
  deriving DecidableEq, Ord

instance : Rust.Enum HiddenGarbage := ⟨fun | .Stays => 0 | .Pops => 1⟩

structure Rules where
  row_14 : Row14
  hidden_garbage : HiddenGarbage

structure Turn where
  pair : Pair
  placement : Placement
  garbage : (Vector (BitVec 8) WIDTH)

structure Placements where
  inner : (BitVec 32)

def Placements.contains (self : Placements) (at' : Placement) : Option (Bool) := do
  return (((← Rust.shr self.1 (← Placement.index at')) &&& 1) == 1)

structure Outcome where
  chain : Chain
  sent : (BitVec 32)
  is_all_clear : Bool
  is_dead : Bool

abbrev Game.MOST_TURNS : Nat := 500

structure Game where
  start : (Field .tsu)
  turns : (Vector Turn Game.MOST_TURNS)
  length : Nat

def Game.start' (self : Game) : Option ((Field .tsu)) := do
  return self.start

def Game.turns' (self : Game) : Option ((List Turn)) := do
  return (← Rust.slice self.turns 0 self.length)

structure Answer where
  turns : (List (Placements × Outcome × (Field .tsu)))

structure Played where
  placements : Placements
  landed : (Field .tsu)
  links : (List (Link .tsu))
  after : (Field .tsu)
  outcome : Outcome

structure GameTrace where
  rules : Rules
  game : Game
  turns : (List Played)

abbrev SPAWN : (BitVec 32) := (1 * 2 ^ SPAWN_COLUMN)

def steering.at_least (field : (Field .tsu)) (height : Nat) : Option ((BitVec 32)) := do
  let (⟨⟨[a, b, c]⟩, _⟩) := field.planes
  return (← Rust.sum (← (Rust.range 0 WIDTH).mapM fun x => do pure (← Rust.shl (← Rust.cast (BitVec 32) ((← Rust.shr (((← Rust.index a x) ||| (← Rust.index b x)) ||| (← Rust.index c x)) (← Rust.sub height 1)) != 0)) x)))

def steering.run (walls : (BitVec 32)) : Option ((BitVec 32)) := do
  let (left, right) := ((walls &&& (← Rust.sub SPAWN 1)), ((walls &&& (Rust.invert (← Rust.sub SPAWN 1))) ||| (← Rust.shl 1 WIDTH)))
  let before_right_wall := ((← Rust.sub right 1) &&& (Rust.invert right))
  return (before_right_wall &&& (Rust.invert (left ||| (← Rust.shr left 1))))

def steering.placements (t1 : (Vector (BitVec 32) 4)) : Option (Placements) := do
  let (⟨⟨[up, right, down, left]⟩, _⟩) := t1
  return (Placements.mk (((up ||| (← Rust.shl right 6)) ||| (← Rust.shl down 11)) ||| (← Rust.shl (← Rust.shr left 1) 17)))

def steering.closed_form (field : (Field .tsu)) : Option (Placements) := do
  let (steps, high, full) := ((← steering.at_least field 11), (← steering.at_least field 12), (← steering.at_least field 13))
  if ((high &&& SPAWN) != 0) then
    return (Placements.mk 0)
  let low := (← steering.run high)
  let open' := (← Rust.choose (← Rust.orElse ((low &&& steps) != 0) (do pure (low == SPAWN))) (do pure (← steering.run full)) (do pure low))
  return (← steering.placements #v[open', (open' &&& (← Rust.shr open' 1)), (open' &&& (Rust.invert high)), (open' &&& (← Rust.shl open' 1))])

def steering.search (field : (Field .tsu)) (row_14 : (BitVec 32)) : Option (Placements) := do
  let ROWS_1_TO_13 : (BitVec 128) := 9902462488049732039806492671
  let (⟨⟨[a, b, c]⟩, _⟩) := field.planes
  let taken := (fun (x : Nat) => show Option _ from do pure ((((← Rust.index a x) ||| (← Rust.index b x)) ||| (← Rust.index c x)) ||| (← Rust.shl ((← Rust.shr (← Rust.cast (BitVec 16) row_14) x) &&& 1) 13)))
  let free : (BitVec 128) := (← Rust.sum (← (Rust.range 0 WIDTH).mapM fun x => do pure (← Rust.shl (← Rust.cast (BitVec 128) ((Rust.invert (← taken x)) &&& 16383)) (← Rust.mul 16 x))))
  let toward := (fun (cells : (BitVec 128)) (side : Nat) => show Option _ from do pure (← Rust.index #v[(← Rust.shl cells 1), (← Rust.shl cells 16), (← Rust.shr cells 1), (← Rust.shr cells 16)] (← Rust.rem side 4)))
  let has_room : (Vector (BitVec 128) 4) := (← Rust.from_fn (fun side => show Option _ from do pure (← toward free (← Rust.add side 2))))
  let fits := (← has_room.mapM fun room => do pure ((room &&& free) &&& ROWS_1_TO_13))
  let squeezed := ((Rust.invert (← Rust.index has_room 1)) &&& (Rust.invert (← Rust.index has_room 3)))
  let mut (pivots, before) := (#v[((← Rust.shl 1 (← Rust.add (← Rust.mul 16 SPAWN_COLUMN) 11)) &&& (← Rust.index fits 0)), 0, 0, 0], (Vector.replicate 4 0))
  repeat
    if !(pivots != before) then break
    before := pivots
    for side in (Rust.range 0 4) do
      let (own, turning) := ((← Rust.index pivots side), ((← Rust.index pivots (← Rust.rem (← Rust.add side 1) 4)) ||| (← Rust.index pivots (← Rust.rem (← Rust.add side 3) 4))))
      let moved := (((own ||| (← Rust.shl own 16)) ||| (← Rust.shr own 16)) ||| (← Rust.shr own 1))
      let kicked := (← Rust.choose (side == 0) (do pure 0) (do pure (← toward (turning &&& (Rust.invert (← Rust.index has_room side))) (← Rust.add side 2))))
      let swapped := (← Rust.choose ((← Rust.rem side 2) == 0) (do pure (← toward ((← Rust.index pivots (← Rust.rem (← Rust.add side 2) 4)) &&& squeezed) (← Rust.add side 2))) (do pure 0))
      pivots := (← Rust.set pivots side ((((moved ||| turning) ||| kicked) ||| swapped) &&& (← Rust.index fits side)))
  return (← steering.placements (← pivots.mapM fun cells => do pure (← Rust.sum (← (Rust.range 0 WIDTH).mapM fun x => do pure (← Rust.shl (← Rust.cast (BitVec 32) ((← Rust.cast (BitVec 16) (← Rust.shr cells (← Rust.mul 16 x))) != 0)) x)))))

abbrev POINTS_PER_GARBAGE : (BitVec 32) := 70

abbrev ALL_CLEAR_GARBAGE : (BitVec 32) := 30

structure Player where
  field : (Field .tsu)
  remainder : (BitVec 32)
  has_all_clear_bonus : Bool
  rules : Rules
  row_14 : (BitVec 8)

def Player.new (field : (Field .tsu)) : Option (Player) := do
  return ({ field := field, remainder := 0, has_all_clear_bonus := false, rules := (Rules.mk Row14.Delete HiddenGarbage.Stays), row_14 := 0 } : Player)

def Player.is_dead (self : Player) : Option (Bool) := do
  return (decide ((← Field.height self.field SPAWN_COLUMN) >= VISIBLE_ROWS))

def Player.placements (self : Player) : Option (Placements) := do
  let t1 := self.rules.row_14
  if t1 == Row14.Refuse then
    return (Placements.mk ((← steering.closed_form self.field).1 &&& (Rust.invert (← steering.at_least self.field 12))))
  else
    if (self.row_14 == 0) then
      return (← steering.closed_form self.field)
    else
      return (← steering.search self.field (← Rust.cast _ self.row_14))

def Player.land (self : Player) (t1 : Turn) : Option ((Option Unit) × Player) := do
  let mut self := self
  let ({ pair := pair, placement := placement, .. }) := t1
  let (⟨⟨[a, b, c]⟩, _⟩) := (← self.field.planes.mapM fun it => do pure (modelled.joined it))
  let is_low := (← Rust.andThen ((((a ||| b) ||| c) &&& (modelled.joined (Vector.replicate 8 (← Rust.shl (Rust.invert 0) (← Rust.sub VISIBLE_ROWS 1))))) == 0) (do pure (self.row_14 == 0)))
  if (Rust.invert is_low) then
    let some t2 := (Rust.then_some (← Placements.contains (← Player.placements self) placement) ()) | return (none, self)
    let is_in_row_14 := (← Rust.andThen ((← Placement.rotation' placement) == Rotation.Up) (do pure ((← Field.height self.field (← Placement.x' placement)) == VISIBLE_ROWS)))
    self := { self with row_14 := (self.row_14 ||| (← Rust.shl (← Rust.cast (BitVec 8) (← Rust.andThen is_in_row_14 (do pure (self.rules.row_14 == Row14.Keep)))) (← Placement.x' placement))) }
  let (t3, t4) ← drop.drop_pair self.field pair placement
  self := { self with field := t4 }
  return ((Rust.then_some t3 ()), self)

def Player.finish (self : Player) (turn : Turn) (chain : Chain) : Option (Outcome × Player) := do
  let mut self := self
  let mut outcome := ({ (Outcome.mk (Chain.mk 0 0) 0 false false) with chain := chain } : Outcome)
  if (decide (chain.links > 0)) then
    let points := (Rust.saturating_add self.remainder chain.score)
    outcome := { outcome with sent := (← Rust.add (← Rust.div points POINTS_PER_GARBAGE) (← Rust.mul ALL_CLEAR_GARBAGE (← Rust.cast (BitVec 32) self.has_all_clear_bonus))) }
    outcome := { outcome with is_all_clear := (self.field == Field.EMPTY) }
    let (t1, t2) := ((← Rust.rem points POINTS_PER_GARBAGE), outcome.is_all_clear)
    self := { self with remainder := t1 }
    self := { self with has_all_clear_bonus := t2 }
  if (turn.garbage != (Vector.replicate 6 0)) then
    let t3 ← drop.drop_garbage self.field (← turn.garbage.mapM fun it => do pure (← Rust.cast Nat it))
    self := { self with field := t3 }
  return (({ outcome with is_dead := (← Player.is_dead self) } : Outcome), self)

def Links.run (player : Player) : Option (Chain × Player × (List ((Vector (BitVec 16) 8) × (Field .tsu) × (BitVec 32)))) := do
  let mut player := player
  let mut record : (List ((Vector (BitVec 16) 8) × (Field .tsu) × (BitVec 32))) := []
  let mut chain := (Chain.mk 0 0)
  let hidden_row := (Lanes.splat (L := Register 8) (← Rust.shl (← Rust.cast (BitVec 16) (player.rules.hidden_garbage == HiddenGarbage.Pops)) VISIBLE_ROWS))
  repeat
    let planes := (← loaded player.field.planes)
    let (⟨⟨[a, b, c]⟩, _⟩) := planes
    let popped := (Groups.cells (kernels.groups_of .tsu planes))
    if (Register.is_zero popped) then
      return (chain, player, record)
    let removed := ((kernels.with_garbage .tsu planes popped) ||| (((((popped <<< 1) &&& hidden_row) &&& (Rust.invert a)) &&& b) &&& c))
    let score := (← link_score chain.links (← stored (kernels.without planes (Rust.invert popped))))
    player := { player with field := { player.field with planes := (← stored (kernels.fall_alone .tsu (kernels.without planes removed))) } }
    record := record ++ [((Register.lanes removed), player.field, score)]
    chain := ({ links := (← Rust.add chain.links 1), score := (← Rust.add chain.score score) } : Chain)

def Player.play_on (self : Player) (turn : Turn) (backend : Unit) : Option ((Option Outcome) × Player) := do
  let mut self := self
  let (t1, t2) ← Player.land self turn
  self := t2
  let some t3 := t1 | return (none, self)
  let t4 ← do
    let t5 := self.rules.hidden_garbage
    if t5 == HiddenGarbage.Stays then
      let (t6, t7) ← Tsu.play_out self.field backend
      self := { self with field := t7 }
      pure t6
    else
      let (t8, t9, t10) ← Links.run self
      self := t9
      pure t8
  let chain := t4
  let (t11, t12) ← Player.finish self turn chain
  self := t12
  return ((some t11), self)

def Player.play (self : Player) (turn : Turn) : Option ((Option Outcome) × Player) := do
  let mut self := self
  let (t1, t2) ← Player.play_on self turn ()
  self := t2
  return (t1, self)

def Rules.fast_answer (self : Rules) (game : Game) (backend : Unit) : Option (Answer) := do
  let mut player := ({ (← Player.new (← Game.start' game)) with rules := self } : Player)
  let mut t1 := []
  for turn in (Rust.items (← Game.turns' game)) do
    let t5 := (← Player.placements player)
    let (t2, t3) ← Player.play_on player turn backend
    player := t3
    let some t4 := t2 | break
    let some t6 := (some (t5, t4, player.field)) | break
    t1 := t1 ++ [t6]
  let turns := t1
  return ({ turns := (Rust.items turns) } : Answer)

def Rules.fast_trace (self : Rules) (game : Game) (backend : Unit) : Option (GameTrace) := do
  let mut player := ({ (← Player.new (← Game.start' game)) with rules := self } : Player)
  let mut t1 := []
  for turn in (Rust.items (← Game.turns' game)) do
    let mut (placements, links) := ((← Player.placements player), [])
    let (t2, t3) ← Player.land player turn
    player := t3
    let some t4 := t2 | break
    let landed := player.field
    let (t5, t6, t7) ← Links.run player
    player := t6
    for (cells, after, score) in t7 do
      do
        links := (links ++ [({ popped := (← positions (modelled.joined cells)), after := after, score := (some score) } : (Link _))])
    let chain := t5
    let (t8, t9) ← Player.finish player turn chain
    player := t9
    let outcome := t8
    let some t10 := (some ({ placements := placements, landed := landed, links := links, after := player.field, outcome := outcome } : Played)) | break
    t1 := t1 ++ [t10]
  let turns := t1
  return ({ rules := self, game := game, turns := (Rust.items turns) } : GameTrace)

end Chainfall.Puyo.Fast.Shipped
