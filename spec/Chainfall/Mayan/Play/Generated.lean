-- Printed from the Rust by `CHAINFALL_RECORD=1 cargo test --test spec`. Do not edit.
import Chainfall.Mayan.Play.Stored

set_option linter.unusedVariables false
attribute [-instance] BitVec.instNatCast BitVec.instIntCast instNatCastInt optionCoe

namespace Chainfall.Mayan.Shipped

export Search.Shipped (cascade)

variable {K : Nat}

abbrev BOTTOM : (BitVec 64) := 4311810305

abbrev CELLS : (BitVec 64) := (127 * BOTTOM)

abbrev SWAPS : (BitVec 64) := (CELLS / 2 ^ 8)

def bits.merged (board : (Vector Word K)) : Option (Word) := do
  let mut all := (← Rust.index board 0)
  for colours in (← Rust.slice board 1 (Rust.items board).length) do
    all := (all ||| colours)
  return all

def bits.idle_swaps (cells : Word) : Option (Word) := do
  return (cells &&& (← Rust.shr cells 8))

def legal_moves (board : Board) (rules : Rules) : Option ((List Move)) := do
  let lanes := (modelled.palette board).lanes
  let occupied := (← bits.merged lanes)
  let mut (right, left) := ((occupied &&& SWAPS), (occupied &&& (← Rust.shl SWAPS 8)))
  if (Rust.invert (Rules.statement == rules)) then
    right := (right &&& (Rust.invert (← bits.merged (← lanes.mapM fun it => do pure (← bits.idle_swaps it)))))
    left := (left &&& (Rust.invert (← Rust.shl occupied 8)))
  let mut moves := []
  for (cells, direction) in #v[(right, Direction.Right), (left, Direction.Left)] do
    moves := (moves ++ (← (← positions cells).mapM fun at' => do pure ({ x := at'.x, y := at'.y, direction := direction } : Move)))
  moves := (← Rust.sort_by_key moves some)
  return moves

def Play.turn (palette : Palette) (played : Move) : Option (Turn) := do
  let mut turn := ({ played := played, landed := (Board.mk (.replicate _ (.replicate _ 0))), links := [] } : Turn)
  let mut cleared := 0
  let swap := (← Rust.shl 1 (← Rust.add (← Rust.mul 8 (min played.x (← Move.target_x played))) played.y))
  let (t1, t2) ← cascade (← modelled.load K palette.lanes) swap
  for (board, clearing) in t2 do
    do
      let board' := (← Palette.board palette board.lanes)
      if (cleared == 0) then
        turn := { turn with landed := board' }
      else
        do
          turn := { turn with links := (turn.links ++ [({ popped := (Rust.items (← positions cleared)), after := board' } : Link)]) }
      cleared := (← Rust.index (Words.to_array (Words.union clearing)) 0)
  return turn

def Play.run (palette : Palette) (played : Move) : Option (Turn) := do
  let t1 := palette.len
  if t1 ∈ Rust.range 0 (4 + 1) then
    return (← Play.turn (K := 1) palette played)
  else
    if t1 ∈ Rust.range 5 (8 + 1) then
      return (← Play.turn (K := 2) palette played)
    else
      if t1 ∈ Rust.range 9 (12 + 1) then
        return (← Play.turn (K := 3) palette played)
      else
        return (← Play.turn (K := (MOST_LANES / 4)) palette played)

def play (board : Board) (played : Move) (backend : Unit) : Option (Turn) := do
  return (← Play.run (modelled.palette board) played)

end Chainfall.Mayan.Shipped
