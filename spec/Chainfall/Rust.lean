/-!
# The meaning of translated Rust

`tests/spec/translate/` writes Rust functions as `do` blocks over these operations. Each gives
`none` where a debug build would panic: on an overflow, or an index out of range.

A `u8` is a `BitVec 8`, and so on. A `usize` is a `Nat` and an `isize` is an `Int`. Those two
overflow beyond 32 bits, so a result holds on every platform that we support.
-/

namespace Chainfall.Rust

variable {α C : Type} {n w : Nat}

class Integer (α : Type) where
  value : α → Int
  /-- What `as` gives. -/
  wrap : Int → α
  fits : Int → Bool

instance : Integer (BitVec w) := ⟨(·.toNat), .ofInt w, fun x => 0 ≤ x ∧ x.toNat < 2 ^ w⟩
instance : Integer Nat := ⟨(·), Int.toNat, fun x => 0 ≤ x ∧ x.toNat < 2 ^ 32⟩
instance : Integer Int := ⟨id, id, fun x => x.natAbs < 2 ^ 31⟩

@[irreducible] def checked [Integer α] (x : Int) : Option α :=
  if Integer.fits α x then some (Integer.wrap x) else none

def add [Integer α] (a b : α) : Option α := checked (Integer.value a + Integer.value b)
def mul [Integer α] (a b : α) : Option α := checked (Integer.value a * Integer.value b)
def sub (a b : Nat) : Option Nat := if b ≤ a then some (a - b) else none
def rem (a b : Nat) : Option Nat := if b = 0 then none else some (a % b)
def shl (a : BitVec w) (bits : Nat) : Option (BitVec w) := if bits < w then some (a <<< bits) else none
def shr (a : BitVec w) (bits : Nat) : Option (BitVec w) := if bits < w then some (a >>> bits) else none

/-- `as`, `from` and `into`. A value that needs more than 32 bits of a `usize` or an `isize` gives
`none`, since the result would depend on the platform. -/
class Cast (α β : Type) where cast : α → Option β

instance [Integer α] : Cast α (BitVec w) := ⟨fun a => some (Integer.wrap (Integer.value a))⟩
instance [Integer α] : Cast α Nat := ⟨fun a => checked (Integer.value a)⟩
instance [Integer α] : Cast α Int := ⟨fun a => checked (Integer.value a)⟩
instance : Cast Bool Nat := ⟨fun a => some a.toNat⟩

def cast (β : Type) [Cast α β] (a : α) : Option β := Cast.cast a

def clamp (a low high : BitVec w) : Option (BitVec w) :=
  if high < low then none else some (if a < low then low else if high < a then high else a)

/-- `!` -/
class Invert (α : Type) where invert : α → α

instance : Invert Bool := ⟨not⟩
instance : Invert (BitVec w) := ⟨(~~~·)⟩

export Invert (invert)

def andThen (a : Bool) (b : Option Bool) : Option Bool := if a then b else some false
def orElse (a : Bool) (b : Option Bool) : Option Bool := if a then some true else b
def choose (a : Bool) (yes no : Option α) : Option α := if a then yes else no

/-- `low..high` -/
def range (low high : Nat) : List Nat := List.range' low (high - low)

/-- An array is a `Vector`. A slice, a `Vec` and a `VecDeque` are a `List`. -/
class Sequence (C : Type) (α : outParam Type) where
  items : C → List α
  index : C → Nat → Option α
  replace : C → Nat → α → C

instance : Sequence (Vector α n) α := ⟨Vector.toList, (·[·]?), Vector.setIfInBounds⟩
instance : Sequence (List α) α := ⟨id, (·[·]?), List.set⟩

export Sequence (items index)

/-- `c[i] = value` -/
def set [Sequence C α] (c : C) (i : Nat) (value : α) : Option C :=
  (index c i).map fun _ => Sequence.replace c i value

def swap [Sequence C α] (c : C) (i j : Nat) : Option C := do
  set (← set c i (← index c j)) j (← index c i)

/-- `c[low..high]` -/
def slice [Sequence C α] (c : C) (low high : Nat) : Option (List α) :=
  if low ≤ high ∧ high ≤ (items c).length then some (((items c).take high).drop low) else none

/-- `c[low..high].copy_from_slice(source)` -/
def copy_to [Sequence C α] (c : Vector α n) (low high : Nat) (source : C) : Option (Vector α n) :=
  if low + (items source).length = high ∧ high ≤ n then
    some (c.mapIdx fun i old => if low ≤ i then (items source).getD (i - low) old else old)
  else none

/-- `c.copy_from_slice(source)` -/
def copy [Sequence C α] (c : Vector α n) (source : C) : Option (Vector α n) := copy_to c 0 n source

end Chainfall.Rust
