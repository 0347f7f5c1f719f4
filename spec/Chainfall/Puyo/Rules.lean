import Chainfall.Puyo.Graph

/-!
# The rules of Puyo

BOJ 11559 and Puyo Puyo Tsu share one set of rules. A contest's field is one with no garbage and no
hidden row, and its answer is `links`. Under Tsu the answer is `links` and `score`.

In Lean, `list.getD i x` is item `i`, or `x` if there is none; `(· ≠ x)` is a function of the dot;
and `deriving Decidable` only makes a definition runnable.
-/

namespace Chainfall.Puyo

inductive Cell | empty | red | green | blue | purple | yellow | garbage
  deriving DecidableEq

def colours : List Cell := [.red, .green, .blue, .purple, .yellow]

/-- The columns from the left, each from the bottom. Puyos may float. -/
abbrev Field := List (List Cell)

/-- A column and a row, counted from 0 at the bottom left. -/
abbrev Place := Nat × Nat

/-- The cell at a place. Everything outside the field is empty. -/
def Field.at (f : Field) (p : Place) : Cell := (f.getD p.1 []).getD p.2 .empty

inductive RuleSet | boj | tsu
  deriving DecidableEq

def RuleSet.height : RuleSet → Nat | .boj => 12 | .tsu => 13

/-- Six columns of the right height, with garbage only under Tsu. -/
abbrev Valid (rules : RuleSet) (f : Field) : Prop :=
  f.length = 6 ∧ ∀ column ∈ f, column.length = rules.height ∧ (.garbage ∈ column → rules = .tsu)

/-! ## Groups -/

/-- Every place but the hidden 13th row. -/
def visible : List Place := (List.range 6).flatMap fun x => (List.range 12).map fun y => (x, y)

/-- This only makes the rules run faster. -/
local instance (p : Place) : Decidable (p ∈ visible) :=
  decidable_of_iff (p.1 < 6 ∧ p.2 < 12) (by simp [visible, Prod.ext_iff])

/-- One place is directly above, below or beside the other. -/
abbrev Adjacent (p q : Place) : Prop :=
  p.1 = q.1 ∧ (p.2 + 1 = q.2 ∨ q.2 + 1 = p.2) ∨ p.2 = q.2 ∧ (p.1 + 1 = q.1 ∨ q.1 + 1 = p.1)

/-- Two visible puyos of one colour touch. -/
def Joined (f : Field) (p q : Place) : Prop :=
  Adjacent p q ∧ f.at p = f.at q ∧ f.at p ∈ colours ∧ p ∈ visible ∧ q ∈ visible
  deriving Decidable

/-- The group of `p`: the places that a path of joins leads to from it. -/
def group (f : Field) (p : Place) : List Place := component visible (Joined f) p

/-- This says all that `component` does. `Connected` is a path of any length, even none. -/
theorem mem_group {f p q} : q ∈ group f p ↔ q ∈ visible ∧ Connected (Joined f) p q :=
  mem_component fun _ _ joined => joined.2.2.2.2

/-! ## A link: one round of popping and falling -/

/-- A group of four or more pops. -/
def Pops (f : Field) (p : Place) : Prop := 4 ≤ (group f p).length
  deriving Decidable

/-- What pops leaves the field, and so does the visible garbage next to it. -/
def Leaves (f : Field) (p : Place) : Prop :=
  Pops f p ∨ f.at p = .garbage ∧ p ∈ visible ∧ ∃ q ∈ visible, Adjacent p q ∧ Pops f q
  deriving Decidable

/-- The field without what leaves, before anything falls. -/
def emptied (f : Field) : Field :=
  f.mapIdx fun x column => column.mapIdx fun y cell => if Leaves f (x, y) then .empty else cell

/-- In each column the puyos go to the bottom, and keep their order. -/
def fallen (f : Field) : Field :=
  f.map fun column => column.filter (· ≠ .empty) ++ column.filter (· = .empty)

/-- All groups pop at once, and then everything falls. -/
def afterLink (f : Field) : Field := fallen (emptied f)

/-! ## The chain -/

/-- The number of cells that are not empty. -/
def puyos (f : Field) : Nat := f.flatten.countP (· ≠ .empty)

/-- The field at the start of each link. Links follow each other for as long as puyos vanish.
Nothing falls before the first pop. -/
def chain (f : Field) : List Field :=
  if puyos (afterLink f) < puyos f then f :: chain (afterLink f) else []
termination_by puyos f

/-- The contest's answer. -/
def links (f : Field) : Nat := (chain f).length

/-- The field after the last link, or `f` itself if nothing pops. -/
def afterChain (f : Field) : Field := ((chain f).getLast?.map afterLink).getD f

/-! ## The score, under Tsu -/

/-- The chain power: 0, 8, 16, 32, and then 32 more for each link. -/
def power : (earlierLinks : Nat) → Nat | 0 => 0 | 1 => 8 | 2 => 16 | n + 3 => 32 + 32 * n

def colourBonus : (colours : Nat) → Nat | 0 | 1 => 0 | 2 => 3 | 3 => 6 | 4 => 12 | _ => 24

def groupBonus (size : Nat) : Nat := if size ≤ 4 then 0 else if size ≤ 10 then size - 3 else 10

/-- The puyos that pop. Garbage scores nothing. -/
def popped (f : Field) : List Place := visible.filter (Pops f ·)

/-- The groups that pop, each once. -/
def groups (f : Field) : List (List Place) := ((popped f).map (group f)).eraseDups

/-- Ten points a puyo, times the sum of the power and the bonuses, kept from 1 to 999. -/
def linkScore (earlierLinks : Nat) (f : Field) : Nat :=
  let cells := (popped f).map f.at
  let multiplier := power earlierLinks + colourBonus (colours.countP (· ∈ cells))
    + ((groups f).map fun group => groupBonus group.length).sum
  10 * cells.length * min (max multiplier 1) 999

/-- The sum over the links. `mapIdx` gives each its number, from 0. -/
def score (f : Field) : Nat := ((chain f).mapIdx linkScore).sum

end Chainfall.Puyo
