import Chainfall.Puyo.Rules

/-! The meaning of the vector operations in `src/lanes/mod.rs`, over which the kernels print. -/

namespace Chainfall.Puyo

class Lanes (L : Type) extends
    AndOp L, OrOp L, XorOp L, Complement L, Sub L, HShiftLeft L Nat L, HShiftRight L Nat L where
  splat : BitVec 16 → L

class Grid (G : Type) extends Lanes G where
  move_right : G → G
  move_left : G → G

abbrev Lane := BitVec 16

instance Lane.operations : Lanes Lane where
  splat value := value

/-- `n` lanes side by side: 8 for a `GridRegister`, and 6 for one field's share of `Columns`. -/
structure Register (n : Nat) where
  lanes : Vector Lane n
  deriving DecidableEq

namespace Register

variable {n : Nat}

/-- Lane `x`, or zero beyond the last. -/
def lane (g : Register n) (x : Nat) : Lane := g.lanes[x]?.getD 0

def from_fn (lane : Nat → Lane) : Register n := ⟨.ofFn (lane ·)⟩

instance : Grid (Register n) where
  and a b := from_fn fun x => a.lane x &&& b.lane x
  or a b := from_fn fun x => a.lane x ||| b.lane x
  xor a b := from_fn fun x => a.lane x ^^^ b.lane x
  sub a b := from_fn fun x => a.lane x - b.lane x
  complement a := from_fn fun x => ~~~a.lane x
  hShiftLeft a rows := from_fn fun x => a.lane x <<< rows
  hShiftRight a rows := from_fn fun x => a.lane x >>> rows
  splat value := from_fn fun _ => value
  move_right a := from_fn fun x => if x = 0 then 0 else a.lane (x - 1)
  move_left a := from_fn fun x => a.lane (x + 1)

def is_zero (g : Register n) : Bool := g = from_fn fun _ => 0

/-- Whether the bit of a place is set. -/
def has (g : Register n) (p : Place) : Bool := (g.lane p.1).getLsbD p.2

end Register

/-- The three bits of each cell's number, lowest first. -/
structure Planes (L : Type) where
  (a b c : L)

structure Groups (G : Type) where
  (seeds cells : G)

/-! ## How the engine stores a field -/

def Cell.number : Cell → Nat
  | .empty => 0 | .red => 1 | .green => 2 | .blue => 3 | .purple => 4 | .yellow => 5 | .garbage => 6

/-- Bit `y` is `bits[y]`. -/
def packed : (bits : List Bool) → Lane
  | [] => 0
  | bit :: above => packed above <<< 1 ||| if bit then 1 else 0

def planeOf {n : Nat} (f : Field) (bit : Nat) : Register n :=
  .from_fn fun x => packed ((f.getD x []).map (·.number.testBit bit))

/-- The `planes` of the Rust's `Field`. -/
def planesOf {n : Nat} (f : Field) : Planes (Register n) := ⟨planeOf f 0, planeOf f 1, planeOf f 2⟩

/-- The visible places at which `P` holds. -/
def maskOf {n : Nat} (P : Place → Prop) [DecidablePred P] : Register n :=
  .from_fn fun x => packed ((List.range 12).map fun y => P (x, y))

end Chainfall.Puyo
