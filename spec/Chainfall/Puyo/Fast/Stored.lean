import Chainfall.Puyo.Fast.GeneratedGame
import Chainfall.Puyo.Game
import Chainfall.Puyo.Rules.Chain

/-! How the Rust's types store what the rules speak of. The theorems are stated with these. -/

namespace Chainfall.Puyo.Fast

open Steering (Side)

def fieldOf (rules : RuleSet) (f : Field) : Shipped.Field rules :=
  ⟨#v[(planeOf f 0).lanes, (planeOf f 1).lanes, (planeOf f 2).lanes]⟩

def Shipped.Puyo.cell : Shipped.Puyo → Cell
  | .Red => .red | .Green => .green | .Blue => .blue | .Purple => .purple | .Yellow => .yellow
  | .Garbage => .garbage

/-- Only Tsu keeps a score. -/
def scoreIn (rules : RuleSet) (earlierLinks : Nat) (f : Field) : Nat :=
  if rules = .tsu then linkScore earlierLinks f else 0

/-- The links and the score of a chain, from the field at the start of each link. -/
def totalsOf (rules : RuleSet) (chain : List Field) : Shipped.Chain :=
  ⟨.ofNat 8 chain.length, .ofNat 32 (chain.mapIdx (scoreIn rules)).sum⟩

def positionOf (p : Place) : Shipped.Position := ⟨p.1, p.2⟩

/-- A link of a trace: the places at which `leaves` holds, the field `after` it, and its score. -/
def linkOf (rules : RuleSet) (leaves : Place → Bool) (after : Field) (score : Nat) : Shipped.Link rules :=
  ⟨((places .tsu).filter leaves).map positionOf, fieldOf rules after,
    if rules = .tsu then some (.ofNat 32 score) else none⟩

/-- The list has the group of each place of `S`, once, and no other. -/
def Lists (f : Field) (S : Place → Prop) (found : List Shipped.Group) : Prop :=
  found.Nodup ∧ ∀ it, it ∈ found ↔ ∃ p, S p ∧ it.colour.cell = f.at p ∧ it.cells = (group f p).map positionOf

def Shipped.Rotation.side : Shipped.Rotation → Side
  | .Up => .up | .Right => .right | .Down => .down | .Left => .left

/-- What `Placement::new` makes sure of: both puyos are over the field. -/
def Shipped.Placement.Valid (it : Shipped.Placement) : Prop :=
  it.x.toNat < 6 ∧ it.partner_x.toNat < 6 ∧ it.partner_x.toNat = it.x.toNat + it.rotation.side.dx
  deriving Decidable

/-- The set has just the placements at which `P` holds. -/
def Shipped.Placements.Are (set : Shipped.Placements) (P : Nat → Side → Prop) : Prop :=
  ∀ it : Shipped.Placement, it.Valid → ∃ has, set.contains it = some has ∧ (has ↔ P it.x.toNat it.rotation.side)

def Shipped.Rules.reading (rules : Shipped.Rules) : Game.Reading :=
  ⟨rules.row_14 = .Keep, rules.row_14 = .Refuse, rules.hidden_garbage = .Pops⟩

def Shipped.Turn.meaning (turn : Shipped.Turn) : Game.Turn :=
  ⟨turn.pair.pivot.cell, turn.pair.partner.cell, turn.placement.x.toNat, turn.placement.rotation.side,
    turn.garbage.toList.map (·.toNat)⟩

def Shipped.Outcome.meaning (it : Shipped.Outcome) : Game.Outcome :=
  ⟨it.chain.links.toNat, it.chain.score.toNat, it.sent.toNat, it.is_all_clear, it.is_dead⟩

/-- The Rust's player stands for `player`, who is in a state that a game can have. -/
structure Shipped.Player.Holds (stored : Shipped.Player) (player : Game.Player) : Prop where
  valid : Valid .tsu player.field
  settled : Settled player.field
  field : stored.field = fieldOf .tsu player.field
  kept : ∀ x, stored.row_14.getLsbD x ↔ x ∈ player.kept
  keeps : stored.rules.row_14 ≠ .Keep → player.kept = []
  remainder : stored.remainder.toNat = player.remainder
  small : player.remainder < 2 ^ 31
  bonus : stored.has_all_clear_bonus = player.hasAllClearBonus

/-- The lists have one length, and `P` holds of the two items at each index. -/
def Each {α β : Type} (as : List α) (bs : List β) (P : α → β → Prop) : Prop :=
  as.length = bs.length ∧ ∀ it ∈ as.zip bs, P it.1 it.2

/-- The links of a game's chain, as a trace has them. -/
def linksOf (reading : Game.Reading) (f : Field) : List (Shipped.Link .tsu) :=
  (Game.chain reading f).mapIdx fun i f =>
    linkOf .tsu (Game.Leaves reading f ·) (Game.afterLink reading f) (linkScore i f)

end Chainfall.Puyo.Fast
