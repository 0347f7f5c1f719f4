-- Printed from the Rust by `CHAINFALL_RECORD=1 cargo test --test spec`. Do not edit.
import Chainfall.Mayan.Search.Generated

set_option linter.unusedVariables false
attribute [-instance] BitVec.instNatCast BitVec.instIntCast instNatCastInt optionCoe

namespace Chainfall.Mayan.Shipped

structure Position where
  x : Nat
  y : Nat
  deriving Ord

abbrev WIDTH : Nat := 5

abbrev HEIGHT : Nat := 7

structure Board where
  cells : (Vector (Vector (BitVec 8) HEIGHT) WIDTH)

inductive Direction | Right | Left
  deriving DecidableEq, Ord

instance : Rust.Enum Direction := ⟨fun | .Right => 0 | .Left => 1⟩

structure Move where
  x : Nat
  y : Nat
  direction : Direction
  deriving Ord

def Move.target_x (self : Move) : Option (Nat) := do
  let t1 := self.direction
  if t1 == Direction.Right then
    return (← Rust.add self.x 1)
  else
    return (← Rust.sub self.x 1)

structure Link where
  popped : (List Position)
  after : Board

structure Turn where
  played : Move
  landed : Board
  links : (List Link)

abbrev MOST_LANES : Nat := (((WIDTH * HEIGHT) + 4 - 1) / 4 * 4)

structure Palette where
  colours : (Vector (BitVec 8) MOST_LANES)
  lanes : (Vector (BitVec 64) MOST_LANES)
  len : Nat

def positions (cells : (BitVec 64)) : Option ((List Position)) := do
  return (← (← (Search.Shipped.Singles cells).mapM fun cell => do pure (← Rust.cast Nat (Rust.trailing_zeros cell))).mapM fun bit => do pure ({ x := (← Rust.div bit 8), y := (← Rust.rem bit 8) } : Position))

def Palette.board (self : Palette) (lanes : (List (BitVec 64))) : Option (Board) := do
  let mut board := (Board.mk (.replicate _ (.replicate _ 0)))
  for (cells, colour) in (Rust.zip (Rust.items lanes) self.colours) do
    for ({ x := x, y := y, .. }) in (← positions cells) do
      board := { board with cells := (← Rust.set board.cells x (← Rust.set (← Rust.index board.cells x) y colour)) }
  return board

end Chainfall.Mayan.Shipped
