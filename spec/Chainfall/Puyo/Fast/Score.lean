import Chainfall.Puyo.Fast.Lanes

/-!
`src/fast/puyo/score.rs`, modelled by hand under the same names.

A loop gives `none` if it never ends. Counts are natural numbers here. They only grow, and
`Registers.lean` checks that their totals fit the Rust's `u32`.
-/

namespace Chainfall.Puyo.Fast

variable {n : Nat}

/-- A `u128`. Cell (x, y) is bit `16x + y`. -/
abbrev Cells := BitVec 128

def count_ones (cells : Cells) : Nat := (List.range 128).countP cells.getLsbD

def CROWDED := 8
def COLOUR_BONUS (colours : Nat) : Nat := [0, 0, 3, 6, 12, 24].getD colours 0
def SIZE_BONUS (size : Nat) : Nat := if size ≤ 4 then 0 else if size ≤ 10 then size - 3 else 10
def POPS := 32
def BY_COUNT (count : Nat) : Nat :=
  if count = 0 then 0 else POPS + if count < CROWDED then SIZE_BONUS count else 0
def POWER (earlier : Nat) : Nat :=
  if earlier = 0 then 0 else if earlier ≤ 3 then 4 <<< earlier else 32 * (earlier - 2)

def size_bonus (size : Nat) : Nat := SIZE_BONUS (size % 128)

def by_count (count : Nat) : Nat := BY_COUNT (count % 128)

def look_up (table : Nat → Nat) (index : Nat) : Nat := table (min index 15)

def joined (columns : Register n) : Cells :=
  (List.range 8).foldr (fun x all => all <<< 16 ||| (columns.lane x).setWidth 128) 0

def by_colour (popped : Planes (Register n)) : List Cells :=
  let (a, b, c) := (joined popped.a, joined popped.b, joined popped.c)
  [a &&& ~~~(b ||| c), b &&& ~~~a, a &&& b, c &&& ~~~a, a &&& c]

def grow (cells group : Cells) : Cells :=
  cells &&& (group ||| group <<< 1 ||| group >>> 1 ||| group <<< 16 ||| group >>> 16)

/-- The loop in `first_group`. -/
def grow_fully (cells group : Cells) : Option Cells :=
  let group := grow cells (grow cells group)
  let grown := grow cells group
  if grown = group then some group else grow_fully cells grown
partial_fixpoint

def first_group (cells : Cells) : Option Cells :=
  grow_fully cells (grow cells (grow cells (grow cells (cells &&& -cells))))

/-- What is left of a colour without one group, its count, and the bonus that this adds. -/
abbrev Taken := Cells × Nat × Nat

/-- One turn of the loop in `crowded_bonuses`. -/
def take_group (cells : Cells) : Option Taken := do
  let group ← first_group cells
  let left := count_ones (cells ^^^ group)
  some (cells ^^^ group, left, size_bonus (count_ones group) + by_count left % POPS)

/-- One lane's share. The Rust holds its six columns apart, and counts by looking up nibbles. -/
def take_group_by_lane (cells : Cells) : Option Taken := do
  let group ← grow_fully cells (cells &&& -cells)
  let left := count_ones (cells ^^^ group)
  some (cells ^^^ group, left, look_up SIZE_BONUS (count_ones group) + look_up BY_COUNT left % POPS)

/-- Takes groups out of a colour for as long as it is crowded. -/
def add_groups (take : Cells → Option Taken) (bonus : Nat) (cells : Cells) (count : Nat) :
    Option Nat :=
  if count < CROWDED then some bonus else do
  let taken ← take cells
  add_groups take (bonus + taken.2.2) taken.1 taken.2.1
partial_fixpoint

/-- `crowded_bonuses`, and `Crowded::add_bonuses` in `batch.rs` for one field. -/
def crowded_bonuses (take : Cells → Option Taken) (colours : List Cells) (counts : List Nat) :
    Option Nat :=
  (colours.zip counts).foldlM (fun bonus colour => add_groups take bonus colour.1 colour.2) 0

def cleared_and_bonus (popped : Planes (Register n)) : Option (Nat × Nat) :=
  let counts := (by_colour popped).map count_ones
  let sum := (counts.map by_count).sum
  (crowded_bonuses take_group (by_colour popped) counts).map fun crowded =>
    (counts.sum, sum % POPS + COLOUR_BONUS (sum / POPS % 16) + crowded)

/-- One lane's share. -/
def cleared_and_bonus_by_lane (popped : Planes (Register n)) : Nat × Nat × List Nat :=
  let ⟨a, b, c⟩ := popped
  let count (cells : Register n) := count_ones (joined cells)
  let (blue, yellow) := (count (a &&& b), count (a &&& c))
  let counts := [count a - blue - yellow, count b - blue, blue, count c - yellow, yellow]
  let sum := (counts.map (look_up BY_COUNT)).sum
  (counts.sum, sum % POPS + look_up COLOUR_BONUS (sum / POPS), counts)

def score (earlier_links cleared bonus : Nat) : Nat :=
  10 * cleared * min (max (POWER earlier_links + bonus) 1) 999

end Chainfall.Puyo.Fast
