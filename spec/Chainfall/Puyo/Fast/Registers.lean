import Chainfall.Puyo.Fast.GeneratedBatch
import Chainfall.Puyo.Fast.Kernels
import Chainfall.Puyo.Fast.Score

/-! What the translated loops call: the printed kernels on arrays of planes, the modelled flood
fill, and the meaning of a `WideRegister`. -/

namespace Chainfall.Puyo.Fast.Shipped

/-- The Rust's `Field<R>`. -/
structure Field (R : RuleSet) where
  planes : Vector (Vector Lane 8) 3
  deriving DecidableEq

def Field.EMPTY {R} : Field R := ⟨.replicate 3 (.replicate 8 0)⟩

instance : Rust.Invert (Register 8) := ⟨(~~~·)⟩

def toArray {L} (planes : Planes L) : Vector L 3 := #v[planes.a, planes.b, planes.c]

def ofArray {L} (planes : Vector L 3) : Planes L := ⟨planes[0], planes[1], planes[2]⟩

namespace kernels

variable (R : RuleSet) (planes : Vector (Register 8) 3) (cells : Register 8)

def groups_of := Fast.groups_of R (ofArray planes)
def beyond_boj := Kernels.beyond_boj (ofArray planes)
def with_garbage := Fast.with_garbage R (ofArray planes) cells
def without := toArray (Kernels.without (ofArray planes) cells)
def fall_alone := toArray (Fast.fall_alone R (ofArray planes))

end kernels

def modelled.joined (columns : Vector Lane 8) : Cells := Fast.joined ⟨columns⟩

def modelled.count_ones (cells : Cells) : BitVec 32 := .ofNat 32 (Fast.count_ones cells)

def modelled.by_colour (popped : Vector (Vector Lane 8) 3) : Vector Cells 5 :=
  ⟨⟨Fast.by_colour (n := 8) ⟨⟨popped[0]⟩, ⟨popped[1]⟩, ⟨popped[2]⟩⟩⟩, rfl⟩

/-- A `WideRegister`, as its blocks of eight lanes. -/
abbrev Wide (blocks : Nat) := Vector (Vector Lane 8) blocks

def Wide.splat (blocks : Nat) (value : Lane) : Wide blocks := .replicate _ (.replicate _ value)

/-- In each block, the lanes of `a` and `b` take turns, from lane `start` on. -/
def Wide.half {blocks} (a b : Wide blocks) (start : Nat) : Wide blocks :=
  .ofFn fun block => .ofFn fun lane => (if lane.val % 2 = 0 then a else b)[block][start + lane.val / 2]!

def Wide.zip {blocks} (a b : Wide blocks) : Vector (Wide blocks) 2 := #v[half a b 0, half a b 4]

structure Columns (blocks : Nat) where
  inner : Vector (Wide blocks) 6
  deriving Inhabited

def Columns.splat (blocks : Nat) (value : Lane) : Columns blocks := ⟨.replicate _ (.splat _ value)⟩

end Chainfall.Puyo.Fast.Shipped
