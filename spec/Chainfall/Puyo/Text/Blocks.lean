import Chainfall.Puyo.Fast.Lanes

/-! The meaning of `load_blocks` and `pick_bytes`. A block is a function from an index to a byte. -/

namespace Chainfall.Puyo.Text

abbrev Byte := BitVec 8

def window (text : Nat → Byte) (offset : Nat) (index : Byte) : Byte := text (offset + index.toNat)

def table : List Byte → Byte → Byte
  | [], _ => 0
  | first :: rest, index => if index = 0 then first else table rest (index - 1)

def lane_of (block : Byte → Byte) (x : Byte) : Lane := block (2 * x + 1) ++ block (2 * x)

def pick (block : Byte → Byte) (indices : Lane) : Lane :=
  block (indices.extractLsb' 8 8) ++ block (indices.extractLsb' 0 8)

end Chainfall.Puyo.Text
