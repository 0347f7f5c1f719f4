import Chainfall.Puyo.Rules
import Chainfall.Steering

/-!
# The rules of a game

One player's turns under Tsu, as `docs/rules.md` describes them. Columns and rows count from 0 here,
so row 14 has the number 13. `Steering.lean` has the steps by which a pair moves.
-/

namespace Chainfall.Puyo

open Steering (Side)

/-! ## Dropping -/

/-- The field with `cell` at `p`. Outside the field, the cell is lost. -/
def Field.put (f : Field) (p : Place) (cell : Cell) : Field := f.modify p.1 (·.set p.2 cell)

/-- The row above the highest puyo of column `x`. -/
def height (f : Field) (x : Nat) : Nat := ((f.getD x []).reverse.dropWhile (· = .empty)).length

/-- No puyo floats. -/
def Settled (f : Field) : Prop := ∀ x y, y < height f x → f.at (x, y) ≠ .empty

def dropped (f : Field) (x : Nat) (cell : Cell) : Field := f.put (x, height f x) cell

/-- The lower puyo lands first. -/
def withPair (f : Field) (pivot partner : Cell) (x : Nat) (side : Side) : Field :=
  if side = .down then dropped (dropped f x partner) x pivot
  else dropped (dropped f x pivot) (x + side.dx).toNat partner

/-- The placements that a search has to try: the pivot fits, and no earlier one gives the same field.
With a pair of one colour, down mirrors up, and left mirrors right from the column before. -/
def Offered (f : Field) (oneColour : Prop) (x : Nat) (side : Side) : Prop :=
  height f x + (if side = .down then 1 else 0) < 13 ∧
    ¬(oneColour ∧ (side = .down ∨ side = .left ∧ height f (x - 1) < 13))

/-- `counts[x]` garbage puyos fall in column `x`, one at a time. -/
def withGarbage (f : Field) (counts : List Nat) : Field :=
  counts.zipIdx.foldl (fun f (count, x) => count.repeat (dropped · x .garbage) f) f

namespace Game

/-! ## The chain -/

/-- The two points on which other programs differ. -/
structure Reading where
  (keepsRow14 refusesRow14 popsHiddenGarbage : Bool)

variable (reading : Reading)

/-- Under one reading, garbage in the hidden row also leaves, if the puyo below it pops. -/
def Leaves (f : Field) (p : Place) : Prop :=
  Puyo.Leaves f p ∨ reading.popsHiddenGarbage ∧ p.2 = 12 ∧ f.at p = .garbage ∧ Pops f (p.1, 11)
  deriving Decidable

def emptied (f : Field) : Field :=
  f.mapIdx fun x column => column.mapIdx fun y cell => if Leaves reading f (x, y) then .empty else cell

def afterLink (f : Field) : Field := fallen (emptied reading f)

/-- The field at the start of each link. -/
def chain (f : Field) : List Field :=
  if puyos (afterLink reading f) < puyos f then f :: chain (afterLink reading f) else []
termination_by puyos f

def afterChain (f : Field) : Field := ((chain reading f).getLast?.map (afterLink reading)).getD f

/-! ## A turn -/

structure Player where
  field : Field
  /-- The columns in which a partner is kept in row 14. -/
  kept : List Nat := []
  /-- The points that have not become garbage yet. -/
  remainder : Nat := 0
  hasAllClearBonus : Bool := false

structure Turn where
  (pivot partner : Cell)
  x : Nat
  side : Side
  garbage : List Nat

structure Outcome where
  (links score sent : Nat)
  (isAllClear isDead : Bool)

def Player.Free (player : Player) (x y : Int) : Prop :=
  Steering.Free (fun x => height player.field x.toNat) x y ∧ (y = 13 → x.toNat ∉ player.kept)

/-- The partner would land in row 14. -/
abbrev InRow14 (f : Field) (x : Nat) (side : Side) : Prop := side = .up ∧ height f x = 12

def Reachable (player : Player) (x : Nat) (side : Side) : Prop :=
  (∃ y, Steering.Reach player.Free x y side) ∧ ¬(reading.refusesRow14 ∧ InRow14 player.field x side)

def Player.landed (player : Player) (turn : Turn) : Player :=
  { player with
    field := withPair player.field turn.pivot turn.partner turn.x turn.side
    kept := if reading.keepsRow14 ∧ InRow14 player.field turn.x turn.side then turn.x :: player.kept
      else player.kept }

/-- The rest of a turn: the chain runs and sends garbage, and then the turn's garbage falls. -/
def Player.finished (player : Player) (garbage : List Nat) : Outcome × Player :=
  let links := (chain reading player.field).length
  let score := ((chain reading player.field).mapIdx linkScore).sum
  let left := afterChain reading player.field
  let field := withGarbage left garbage
  let isDead : Bool := 12 ≤ height field 2
  if links = 0 then (⟨links, score, 0, false, isDead⟩, { player with field }) else
  let points := player.remainder + score
  let isAllClear : Bool := puyos left = 0
  (⟨links, score, points / 70 + if player.hasAllClearBonus then 30 else 0, isAllClear, isDead⟩,
    { player with field, remainder := points % 70, hasAllClearBonus := isAllClear })

def Player.played (player : Player) (turn : Turn) : Outcome × Player :=
  (player.landed reading turn).finished reading turn.garbage

open Classical in
/-- Each turn with the player before it. A game ends before the first turn that is out of reach. -/
noncomputable def history (player : Player) : List Turn → List (Player × Turn)
  | [] => []
  | turn :: later =>
    if Reachable reading player turn.x turn.side then
      (player, turn) :: history (player.played reading turn).2 later
    else []

end Chainfall.Puyo.Game
