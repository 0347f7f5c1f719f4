/-!
# The rules of Mayan Puzzle (NOIP 2011)

A board has 5 columns and 7 rows, both counted from 0 at the bottom left. A move swaps a block with
the cell beside it. Then blocks fall and runs clear until nothing changes. The answer is the first
sequence of exactly `n` moves that empties the board.

In Lean, `list.getD i x` is item `i`, or `x` if there is none; `(· ≠ x)` is a function of the dot;
`0 - 1` is 0; and `deriving Decidable` only makes a definition runnable.
-/

namespace Chainfall.Mayan

/-- Five columns of seven cells. A cell holds a block's colour, or 0 if it is empty. -/
structure Board where
  cells : Vector (Vector Nat 7) 5
  deriving DecidableEq, Repr

namespace Board

/-- The cell in column `x` and row `y`. Everything outside the board is empty. -/
def get (b : Board) (x y : Nat) : Nat := if h : x < 5 ∧ y < 7 then b.cells[x][y] else 0

/-- The board whose cell in column `x` and row `y` is `f x y`. -/
def ofFn (f : Nat → Nat → Nat) : Board := ⟨.ofFn fun x => .ofFn fun y => f x y⟩

def empty : Board := ofFn fun _ _ => 0

/-- The blocks of column `x`, from the bottom. -/
def column (b : Board) (x : Nat) : List Nat := ((List.range 7).map (b.get x)).filter (· ≠ 0)

/-- No block floats. -/
def Settled (b : Board) : Prop := ∀ x y, b.get x y = 0 → b.get x (y + 1) = 0

/-- Exchanges the cell in column `x` and row `y` with the one to its right. -/
def swap (b : Board) (x y : Nat) : Board := ofFn fun i j =>
  if i = x ∧ j = y then b.get (x + 1) y else if i = x + 1 ∧ j = y then b.get x y else b.get i j

/-- Each column's blocks drop to its bottom, in the same order. -/
def fall (b : Board) : Board := ofFn fun x y => (b.column x).getD y 0

/-- The block at `x y` and the two to its right have one colour. -/
abbrev ThreeAcross (b : Board) (x y : Nat) : Prop :=
  b.get x y ≠ 0 ∧ b.get (x + 1) y = b.get x y ∧ b.get (x + 2) y = b.get x y

/-- The block at `x y` and the two above it have one colour. -/
abbrev ThreeUp (b : Board) (x y : Nat) : Prop :=
  b.get x y ≠ 0 ∧ b.get x (y + 1) = b.get x y ∧ b.get x (y + 2) = b.get x y

/-- The block at `x y` is in a run: it is one of three of a colour, next to each other in a line.
The three start `i` cells to its left or below it. Longer runs and crosses are made of threes. -/
def InRun (b : Board) (x y : Nat) : Prop :=
  ∃ i ∈ [0, 1, 2], (i ≤ x ∧ b.ThreeAcross (x - i) y) ∨ (i ≤ y ∧ b.ThreeUp x (y - i))
  deriving Decidable

def HasRun (b : Board) : Prop := ∃ x ∈ List.range 5, ∃ y ∈ List.range 7, b.InRun x y
  deriving Decidable

/-- Removes all runs at once. -/
def clear (b : Board) : Board := ofFn fun x y => if b.InRun x y then 0 else b.get x y

/-- Blocks fall and runs clear, until there is no run. A board has at most 35 blocks, so the limit
on the number of clears is never reached: see `Board.cascade_eq`. -/
def cascade (b : Board) (limit := 35) : Board :=
  match limit with
  | 0 => b.fall
  | limit + 1 => if b.fall.HasRun then cascade b.fall.clear limit else b.fall

end Board

/-- The contest's `g`: `right` is 1 and `left` is -1. -/
inductive Direction | right | left
  deriving DecidableEq, Repr

/-- The block in column `x` and row `y` changes places with the cell beside it. -/
structure Move where
  x : Nat
  y : Nat
  direction : Direction
  deriving DecidableEq, Repr

/-- Moves are ordered by `x`, then by `y`, then right before left. -/
instance : LT Move where
  lt a b := a.x < b.x ∨ a.x = b.x ∧
    (a.y < b.y ∨ a.y = b.y ∧ a.direction = .right ∧ b.direction = .left)

/-- The board after a move and its cascade. -/
def Board.play (b : Board) (m : Move) : Board :=
  match m.direction with
  | .right => (b.swap m.x m.y).cascade
  | .left => (b.swap (m.x - 1) m.y).cascade

/-- The two rule sets. `statement` follows the contest's text, and `original` the ported C++ program. -/
inductive Rules | original | statement
  deriving DecidableEq, Repr

/-- A move takes a block and stays on the board. Under `original`, it never swaps equal colours,
and goes left only into an empty cell. -/
def Legal (rules : Rules) (b : Board) (m : Move) : Prop :=
  b.get m.x m.y ≠ 0 ∧
    if m.direction = .right then
      m.x < 4 ∧ (rules = .original → b.get (m.x + 1) m.y ≠ b.get m.x m.y)
    else
      0 < m.x ∧ (rules = .original → b.get (m.x - 1) m.y = 0)
  deriving Decidable

/-- Each move is legal in its turn, and the last one leaves the board empty. -/
def Solves (rules : Rules) (b : Board) : List Move → Prop
  | [] => b = .empty
  | m :: rest => Legal rules b m ∧ Solves rules (b.play m) rest

/-- The answer is the least solution of exactly `n` moves, in dictionary order, or `none` (printed
as -1) if there is no such solution. -/
def IsAnswer (rules : Rules) (b : Board) (n : Nat) : Option (List Move) → Prop
  | some moves => moves.length = n ∧ Solves rules b moves ∧
      ∀ other, other.length = n → Solves rules b other → ¬ other < moves
  | none => ∀ moves, moves.length = n → ¬ Solves rules b moves

/-- The inputs that chainfall accepts, which include the contest's. The board may start with a run,
which stays until the first move. -/
structure Valid (b : Board) (n : Nat) : Prop where
  settled : b.Settled
  colours : ∀ x y, b.get x y ≤ 99
  moves : n ≤ 9

end Chainfall.Mayan
