import Chainfall.Puyo.Fast.Lanes

/-!
`src/fast/puyo/score.rs`, modelled by hand under the same names.

A loop gives `none` if it never ends. Counts and scores are natural numbers here;
`answers_fit` shows that they fit the Rust's types.
-/

namespace Chainfall.Puyo.Fast

variable {n : Nat}

/-- A `u128`. Cell (x, y) is bit `16x + y`. -/
abbrev Cells := BitVec 128

def count_ones (cells : Cells) : Nat := (List.range 128).countP cells.getLsbD

def CROWDED := 8
def COLOUR_BONUS (colours : Nat) : Nat := [0, 0, 3, 6, 12, 24].getD colours 0
def SIZE_BONUS (size : Nat) : Nat := if size ≤ 4 then 0 else if size ≤ 10 then size - 3 else 10
def POWER (earlier : Nat) : Nat :=
  if earlier = 0 then 0 else if earlier ≤ 3 then 4 <<< earlier else 32 * (earlier - 2)

def size_bonus (size : Nat) : Nat := SIZE_BONUS (size % 128)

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

/-- What `group_bonuses` adds for one colour. -/
def add_groups (bonus : Nat) (cells : Cells) : Option Nat :=
  if count_ones cells ≥ CROWDED then do
    let group ← first_group cells
    add_groups (bonus + size_bonus (count_ones group)) (cells - group)
  else some (bonus + size_bonus (count_ones cells))
partial_fixpoint

/-- The Rust adds the same terms, but takes the crowded colours last. -/
def group_bonuses (colours : List Cells) : Option Nat := colours.foldlM add_groups 0

def cleared_and_bonus (popped : Planes (Register n)) : Option (Nat × Nat) :=
  let colours := by_colour popped
  let counts := colours.map count_ones
  let bonus :=
    if counts.foldr (· ||| ·) 0 ≥ CROWDED then group_bonuses colours
    else some (counts.map size_bonus).sum
  bonus.map fun bonus => (counts.sum, bonus + COLOUR_BONUS (counts.countP (· ≠ 0)))

def BY_COUNT (count : Nat) : Nat := [0, 0, 0, 0, 32, 34, 35, 36].getD count 0

/-- One lane's share. The Rust's `count` looks up nibbles; here it is a plain count. -/
def cleared_and_bonus_by_lane (popped : Planes (Register n)) : Nat × Nat × Bool :=
  let ⟨a, b, c⟩ := popped
  let count (cells : Register n) := count_ones (joined cells)
  let (blue, yellow) := (count (a &&& b), count (a &&& c))
  let counts := [count a - blue - yellow, count b - blue, blue, count c - yellow, yellow]
  let sum := (counts.map fun count => BY_COUNT (count % 8)).sum
  (counts.sum, sum % 32 + COLOUR_BONUS (sum / 32), counts.foldr (· ||| ·) 0 ≥ 8)

def score (earlier_links cleared bonus : Nat) : Nat :=
  10 * cleared * min (max (POWER earlier_links + bonus) 1) 999

def link_score (earlier_links : Nat) (popped : Planes (Register n)) : Option Nat :=
  (cleared_and_bonus popped).map fun (cleared, bonus) => score earlier_links cleared bonus

end Chainfall.Puyo.Fast
