/-!
# The meaning of translated Rust

`tests/spec/translate/` writes Rust functions as `do` blocks over these operations. Each gives
`none` where a debug build would panic: on an overflow, or an index out of range.

A `u8` is a `BitVec 8`, and so on. A `usize` is a `Nat` and an `isize` is an `Int`. Those two
overflow beyond 32 bits, so a result holds on every platform that we support.
-/

namespace Chainfall.Rust

variable {α β C : Type} {n w : Nat}

class Integer (α : Type) where
  value : α → Int
  /-- What `as` gives. -/
  wrap : Int → α
  fits : Int → Bool

instance : Integer (BitVec w) := ⟨(·.toNat), .ofInt w, fun x => 0 ≤ x ∧ x.toNat < 2 ^ w⟩
instance : Integer Nat := ⟨(·), Int.toNat, fun x => 0 ≤ x ∧ x.toNat < 2 ^ 32⟩
instance : Integer Int := ⟨id, id, fun x => x.natAbs < 2 ^ 31⟩

class Unsigned (α : Type) : Prop

instance : Unsigned (BitVec w) := {}
instance : Unsigned Nat := {}

/-- An enum with no fields. -/
class Enum (α : Type) where discriminant : α → Nat

@[irreducible] def checked [Integer α] (x : Int) : Option α :=
  if Integer.fits α x then some (Integer.wrap x) else none

def add [Integer α] (a b : α) : Option α := checked (Integer.value a + Integer.value b)
def mul [Integer α] (a b : α) : Option α := checked (Integer.value a * Integer.value b)
def sub [Unsigned α] [Sub α] [LE α] [DecidableLE α] (a b : α) : Option α :=
  if b ≤ a then some (a - b) else none
def div [Unsigned α] [Div α] [OfNat α 0] [DecidableEq α] (a b : α) : Option α :=
  if b = 0 then none else some (a / b)
def rem [Unsigned α] [Mod α] [OfNat α 0] [DecidableEq α] (a b : α) : Option α :=
  if b = 0 then none else some (a % b)
def shl (a : BitVec w) (bits : Nat) : Option (BitVec w) := if bits < w then some (a <<< bits) else none
def shr (a : BitVec w) (bits : Nat) : Option (BitVec w) := if bits < w then some (a >>> bits) else none

/-- `as`, `from` and `into`. A value that needs more than 32 bits of a `usize` or an `isize` gives
`none`, since the result would depend on the platform. -/
class Cast (α β : Type) where cast : α → Option β

instance [Integer α] : Cast α (BitVec w) := ⟨fun a => some (Integer.wrap (Integer.value a))⟩
instance [Integer α] : Cast α Nat := ⟨fun a => checked (Integer.value a)⟩
instance [Integer α] : Cast α Int := ⟨fun a => checked (Integer.value a)⟩
instance : Cast Bool Nat := ⟨fun a => some a.toNat⟩
instance : Cast Bool (BitVec w) := ⟨fun a => some (if a then 1 else 0)⟩
instance [Enum α] : Cast α Nat := ⟨fun a => some (Enum.discriminant a)⟩
instance [Enum α] : Cast α (BitVec w) := ⟨fun a => some (.ofNat w (Enum.discriminant a))⟩

def cast (β : Type) [Cast α β] (a : α) : Option β := Cast.cast a

def clamp (a low high : BitVec w) : Option (BitVec w) :=
  if high < low then none else some (if a < low then low else if high < a then high else a)

def saturating_add (a b : BitVec w) : BitVec w := .ofNat w (min (a.toNat + b.toNat) (2 ^ w - 1))

/-- `usize::wrapping_add_signed`. Where it wraps, the result would depend on the platform. -/
def add_signed (a : Nat) (b : Int) : Option Nat := checked (a + b)

def trailing_zeros (a : BitVec w) : BitVec 32 := .ofNat 32 ((List.range w).findIdx a.getLsbD)

def leading_zeros (a : BitVec w) : BitVec 32 := .ofNat 32 (if a = 0 then w else w - 1 - a.toNat.log2)

/-- `!` -/
class Invert (α : Type) where invert : α → α

instance : Invert Bool := ⟨not⟩
instance : Invert (BitVec w) := ⟨(~~~·)⟩

export Invert (invert)

def andThen (a : Bool) (b : Option Bool) : Option Bool := if a then b else some false
def orElse (a : Bool) (b : Option Bool) : Option Bool := if a then some true else b
def choose (a : Bool) (yes no : Option α) : Option α := if a then yes else no
def then_some (a : Bool) (value : α) : Option α := if a then some value else none
def map_or (a : Option α) (other : β) (f : α → Option β) : Option β := a.elim (some other) f

/-- `debug_assert!` -/
def assert (a : Bool) : Option Unit := if a then some () else none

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

/-- `std::array::from_fn` -/
def from_fn (item : Nat → Option α) : Option (Vector α n) := (Vector.range n).mapM item

def enumerate (items : List α) : List (Nat × α) := items.mapIdx Prod.mk
def zip [Sequence C β] (items : List α) (others : C) : List (α × β) := items.zip (Rust.items others)
def fold (items : List α) (start : β) (f : β → α → Option β) : Option β := items.foldlM f start
def sum (items : List (BitVec w)) : Option (BitVec w) := items.foldlM add 0

def sort_by_key [Ord β] (items : List α) (key : α → Option β) : Option (List α) := do
  let keyed ← items.mapM fun item => do pure (← key item, item)
  return (keyed.mergeSort fun a b => (compare a.1 b.1).isLE).map (·.2)

end Chainfall.Rust
