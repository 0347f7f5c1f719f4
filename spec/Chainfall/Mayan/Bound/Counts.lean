import Chainfall.Mayan.Bound.Table
import Chainfall.Mayan.Kernels.Loops

/-!
# The bound's filters

A model by hand of `Level` in `bound/mod.rs`, and of `Counts` and `last_swaps` in `moves.rs`. A
level is its number of moves. A count vector wraps at 16 bits, and sums of rows wrap in 64-bit lanes,
as in the Rust. So a byte could borrow from the next: `Slack.lean` shows when none does.
-/

namespace Chainfall.Mayan

open Bound

instance : Add Words := ⟨Words.zip (· + ·)⟩

namespace Bound

/-- The OR of `word i` for each `i < n` at which `p` holds. -/
def unionWhere (n : Nat) (p : Nat → Bool) (word : Nat → Word) : Word :=
  (List.range n).foldl (fun union i => if p i then union ||| word i else union) 0

/-- The number whose `n` bytes, lowest first, are those of `row` from `first` on. -/
def littleEndian (row : Nat → Nat) (first : Nat) : (n : Nat) → Nat
  | 0 => 0
  | n + 1 => row first + 256 * littleEndian row (first + 1) n

/-- `bound::load` -/
def load (row : Nat → Nat) : Words :=
  let word (first : Nat) : Word := .ofNat 64 (littleEndian row first 8)
  ⟨word 0, word 8, word 16, word 24⟩

/-- `WordsRegister::top_bits` -/
def top_bits (w : Words) : Word :=
  unionWhere 32 (fun i => (w.to_array.getD (i / 8) 0).getLsbD (8 * (i % 8) + 7)) (1#64 <<< ·)

/-- The count vector with `count x` blocks in column `x`. -/
def pack (count : Nat → Nat) : Nat :=
  count 0 + 8 * count 1 + 64 * count 2 + 512 * count 3 + 4096 * count 4

/-- `WordsRegister::octal_counts`, for one lane. -/
def octal_counts (lane : Word) : Nat :=
  pack fun x => (List.range 8).countP fun y => lane.getLsbD (8 * x + y)

/-- `Level::costs` -/
def costs (level : Nat) (vector : BitVec 16) : Words := load (cost level vector.toNat)

/-- `Level::slack` -/
def slack (level : Nat) (vectors : List (BitVec 16)) : Words :=
  vectors.foldl (fun slack vector => slack - costs level vector) (load (budget level))

/-- `Level::swaps_of` -/
def swaps_of (level : Nat) (plans : Word) : Word := unionWhere 32 plans.getLsbD (swapsOfPlan level)

end Bound

/-- `moves::Counts`: the count vector of each lane. -/
structure Counts where
  in_use : List (BitVec 16)

namespace Counts

def of {K : Nat} (board : Bitboard K) : Counts := ⟨board.lanes.map (.ofNat 16 <| octal_counts ·)⟩

/-- `self.0[number]`: the count vector of a colour, by its number. -/
def get (self : Counts) (number : Nat) : BitVec 16 :=
  if number < 4 then .ofNat 16 freeVector else self.in_use.getD (number - 4) (.ofNat 16 freeVector)

def planned_swaps (self : Counts) (left : Nat) : Word :=
  swaps_of left (top_bits (slack left self.in_use))

def promising (self : Counts) (planes : ColourPlanes) (swaps : Word) (left : Nat) : Word :=
  let slack := slack left self.in_use
  let fits (bit : Nat) : Bool :=
    let going_right := self.get (planes.colours_at bit).1
    let going_left := self.get (planes.colours_at bit).2
    let step := .ofNat 16 (step (bit / 8))
    let before := costs left going_right + costs left going_left
    let after := costs left (going_right + step) + costs left (going_left - step)
    top_bits (slack + before - after) ≠ 0
  unionWhere 64 (fun bit => swaps.getLsbD bit && fits bit) (1#64 <<< ·)

end Counts

/-- `moves::last_swaps` -/
def last_swaps {K : Nat} (board : Bitboard K) (occupied : Word) : Word :=
  last_swaps_within board (board.map fun lane => lastSteps (octal_counts lane)) occupied

end Chainfall.Mayan
