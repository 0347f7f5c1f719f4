-- Printed from the Rust by `CHAINFALL_RECORD=1 cargo test --test spec`. Do not edit.
import Chainfall.Puyo.Fast.Registers

set_option linter.unusedVariables false
attribute [-instance] BitVec.instNatCast BitVec.instIntCast instNatCastInt optionCoe

namespace Chainfall.Puyo.Fast.Shipped

variable {R K : RuleSet} {blocks : Nat}

abbrev WIDTH : Nat := 6

abbrev VISIBLE_ROWS : Nat := 12

abbrev Boj.HEIGHT : Nat := VISIBLE_ROWS

abbrev Boj.HAS_GARBAGE : Bool := false

abbrev Boj.HAS_SCORE : Bool := false

abbrev Tsu.HEIGHT : Nat := (VISIBLE_ROWS + 1)

abbrev Tsu.HAS_GARBAGE : Bool := true

abbrev Tsu.HAS_SCORE : Bool := true

inductive Puyo | Red | Green | Blue | Purple | Yellow | Garbage
  deriving DecidableEq, Ord

instance : Rust.Enum Puyo := ⟨fun | .Red => 1 | .Green => 2 | .Blue => 3 | .Purple => 4 | .Yellow => 5 | .Garbage => 6⟩

abbrev Puyo.COLOURS : (Vector Puyo 5) := #v[Puyo.Red, Puyo.Green, Puyo.Blue, Puyo.Purple, Puyo.Yellow]

abbrev Planes := (Vector (Vector (BitVec 16) 8) 3)

def Field.height (self : (Field R)) (x : Nat) : Option (Nat) := do
  let column := (← Rust.fold (Rust.items self.planes) 0 (fun column plane => show Option _ from do pure (column ||| (← Rust.index plane x))))
  return (← Rust.cast Nat (← Rust.sub (16 : BitVec 32) (Rust.leading_zeros column)))

def Field.heights (self : (Field R)) : Option ((Vector Nat WIDTH)) := do
  return (← Rust.from_fn (fun x => show Option _ from do pure (← Field.height self x)))

def Field.put (self : (Field R)) (x : Nat) (y : Nat) (puyo : (Option Puyo)) : Option ((Field R)) := do
  let mut self := self
  Rust.assert (← Rust.andThen (← Rust.andThen (decide (x < WIDTH)) (do pure (decide (y < (if R = .tsu then Tsu.HEIGHT else Boj.HEIGHT))))) (do pure (← Rust.orElse (if R = .tsu then Tsu.HAS_GARBAGE else Boj.HAS_GARBAGE) (do pure (puyo != (some Puyo.Garbage))))))
  let number := (← Rust.map_or puyo 0 (fun puyo' => show Option _ from do pure (← Rust.cast (BitVec 16) puyo')))
  for bit in (Rust.range 0 (Rust.items self.planes).length) do
    self := { self with planes := (← Rust.set self.planes bit (← Rust.set (← Rust.index self.planes bit) x (((← Rust.index (← Rust.index self.planes bit) x) &&& (Rust.invert (← Rust.shl 1 y))) ||| (← Rust.shl ((← Rust.shr number bit) &&& 1) y)))) }
  return self

structure Pair where
  pivot : Puyo
  partner : Puyo

def Pair.pivot' (self : Pair) : Option (Puyo) := do
  return self.pivot

def Pair.partner' (self : Pair) : Option (Puyo) := do
  return self.partner

inductive Rotation | Up | Right | Down | Left
  deriving DecidableEq, Ord

instance : Rust.Enum Rotation := ⟨fun | .Up => 0 | .Right => 1 | .Down => 2 | .Left => 3⟩

abbrev Rotation.ALL : (Vector Rotation 4) := #v[Rotation.Up, Rotation.Right, Rotation.Down, Rotation.Left]

structure Placement where
  x : (BitVec 8)
  rotation : Rotation
  partner_x : (BitVec 8)
  deriving Ord

def Placement.new (x : Nat) (rotation : Rotation) : Option ((Option Placement)) := do
  let partner_x := (← Rust.add_signed x (← Rust.index #v[0, 1, 0, (-1)] (← Rust.cast Nat rotation)))
  let placement := ({ x := (← Rust.cast (BitVec 8) x), rotation := rotation, partner_x := (← Rust.cast (BitVec 8) partner_x) } : Placement)
  return (Rust.then_some (← Rust.andThen (decide (x < WIDTH)) (do pure (decide (partner_x < WIDTH)))) placement)

def Placement.x' (self : Placement) : Option (Nat) := do
  return (← Rust.cast _ self.x)

def Placement.rotation' (self : Placement) : Option (Rotation) := do
  return self.rotation

def Placement.partner_x' (self : Placement) : Option (Nat) := do
  return (← Rust.cast _ self.partner_x)

def Placement.index (self : Placement) : Option (Nat) := do
  return (← Rust.add (← Rust.index #v[0, 6, 11, 16] (← Rust.cast Nat self.rotation)) (← Placement.x' self))

abbrev ROWS : (BitVec 32) := ((1 * 2 ^ Tsu.HEIGHT) - 1)

def drop.fill (field : (Field .tsu)) (x : Nat) (cells : (BitVec 32)) (puyo : Puyo) : Option ((Field .tsu)) := do
  let mut field := field
  for bit in (Rust.range 0 (Rust.items field.planes).length) do
    field := { field with planes := (← Rust.set field.planes bit (← Rust.set (← Rust.index field.planes bit) x ((← Rust.index (← Rust.index field.planes bit) x) ||| (← Rust.mul (← Rust.cast (BitVec 16) (cells &&& ROWS)) ((← Rust.shr (← Rust.cast (BitVec 16) puyo) bit) &&& 1))))) }
  return field

def drop.drop_pair (field : (Field .tsu)) (pair : Pair) (at' : Placement) : Option (Bool × (Field .tsu)) := do
  let mut field := field
  let pivot_y := (← Rust.add (← Field.height field (← Placement.x' at')) (← Rust.cast Nat ((← Placement.rotation' at') == Rotation.Down)))
  if (decide (pivot_y >= Tsu.HEIGHT)) then
    return (false, field)
  let partner_y := (← Rust.add (← Field.height field (← Placement.partner_x' at')) (← Rust.cast Nat ((← Placement.rotation' at') == Rotation.Up)))
  let t1 ← drop.fill field (← Placement.x' at') (← Rust.shl 1 pivot_y) (← Pair.pivot' pair)
  field := t1
  let t2 ← drop.fill field (← Placement.partner_x' at') (← Rust.shl 1 partner_y) (← Pair.partner' pair)
  field := t2
  return (true, field)

def drop.drop_garbage (field : (Field .tsu)) (counts : (Vector Nat WIDTH)) : Option ((Field .tsu)) := do
  let mut field := field
  for (x, count) in (Rust.enumerate (Rust.items counts)) do
    let cells := (← Rust.shl (← Rust.sub (← Rust.shl 1 (min count Tsu.HEIGHT)) 1) (← Field.height field x))
    let t1 ← drop.fill field x cells Puyo.Garbage
    field := t1
  return field

def drop.placements (field : (Field .tsu)) (pair : Pair) : Option ((List Placement)) := do
  let mut (room_for_one, room_for_two) := ((0 : (BitVec 32)), (0 : (BitVec 32)))
  for (x, height) in (Rust.enumerate (Rust.items (← Field.heights field))) do
    room_for_one := (room_for_one ||| (← Rust.shl (← Rust.cast (BitVec 32) (decide (height < Tsu.HEIGHT))) (← Rust.mul 4 x)))
    room_for_two := (room_for_two ||| (← Rust.shl (← Rust.cast (BitVec 32) (decide ((← Rust.add height 1) < Tsu.HEIGHT))) (← Rust.mul 4 x)))
  let (up, right) := (room_for_one, (room_for_one &&& 69905))
  let mut (down, left) := (room_for_two, (room_for_one &&& 1118480))
  if ((← Pair.pivot' pair) == (← Pair.partner' pair)) then
    let (t1, t2) := (0, (left &&& (Rust.invert (← Rust.shl right 4))))
    down := t1
    left := t2
  let mut rest := (((up ||| (← Rust.shl right 1)) ||| (← Rust.shl down 2)) ||| (← Rust.shl left 3))
  let mut t3 := []
  repeat
    let bit := (← Rust.cast Nat (Rust.trailing_zeros rest))
    let some t4 := (Rust.sub rest 1) | break
    rest := (rest &&& t4)
    let some t5 := (← Placement.new (← Rust.div bit 4) (← Rust.index Rotation.ALL (← Rust.rem bit 4))) | break
    t3 := t3 ++ [t5]
  return t3

end Chainfall.Puyo.Fast.Shipped
