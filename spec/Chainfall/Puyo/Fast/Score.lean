import Chainfall.Puyo.Fast.GeneratedScore

/-!
The flood fills of `src/fast/puyo/score.rs`, modelled by hand under the same names. They count nothing:
the score's arithmetic is printed or translated. A loop gives `none` if it never ends.
-/

namespace Chainfall.Puyo.Fast

variable {n : Nat}

/-- A `u128`. Cell (x, y) is bit `16x + y`. -/
abbrev Cells := BitVec 128

def count_ones (cells : Cells) : Nat := (List.range 128).countP cells.getLsbD

def joined (columns : Register n) : Cells :=
  (List.range 8).foldr (fun x all => all <<< 16 ||| (columns.lane x).setWidth 128) 0

def by_colour (popped : Planes (Register n)) : List Cells := (Kernels.split popped).map joined

/-- The closure in `first_group`. -/
def grow (cells group : Cells) : Cells :=
  cells &&& (group ||| group <<< 1 ||| group >>> 1 ||| group <<< 16 ||| group >>> 16)

/-- The loop of both flood fills. -/
def grow_fully {α : Type} [DecidableEq α] (grow : α → α) (group : α) : Option α :=
  let group := grow (grow group)
  let grown := grow group
  if grown = group then some group else grow_fully grow grown
partial_fixpoint

def first_group (cells : Cells) : Option Cells :=
  grow_fully (grow cells) (grow cells (grow cells (grow cells (cells &&& -cells))))

/-- One lane's share. The Rust goes on until every lane is whole, which changes no lane that is. -/
def take_group_by_lane (cells : Register 6) : Option (Register 6 × Lane × Lane) :=
  (grow_fully (Kernels.grow cells) (Kernels.lowest_cell cells)).map (Kernels.without_group cells)

end Chainfall.Puyo.Fast
