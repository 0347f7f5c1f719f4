import Chainfall.Mayan.Bound.Counts
import Chainfall.Mayan.Rules

/-!
The order of swaps, as in `moves.rs`, and what the last two moves should give.

The Rust holds a swap as a one-bit mask, and this file as that bit's index. Here each cascade is
played alone. `Interleaved.lean` shows that the translated `endgame.rs` gives the same.
-/

namespace Chainfall.Mayan.Search

variable {K : Nat}

abbrev mask (swap : Nat) : Word := 1#64 <<< swap

/-- Those of `swaps` that pass `test`. -/
def filter (swaps : Word) (test : Nat → Bool) : Word :=
  Bound.unionWhere 64 (fun swap => swaps.getLsbD swap && test swap) mask

def singles (swaps : Word) : List Nat := (List.range 64).filter swaps.getLsbD

def trailing_zeros (swaps : Word) : Nat := (List.range 64).findIdx swaps.getLsbD

def first_in_order (swaps occupied : Word) : Nat :=
  let right := trailing_zeros (swaps &&& occupied)
  let left := trailing_zeros (swaps &&& ~~~occupied)
  if right ≤ left + 8 then right else left

def move_of (swap : Nat) (occupied : Word) : Move :=
  if occupied.getLsbD swap then ⟨swap / 8, swap % 8, .right⟩ else ⟨swap / 8 + 1, swap % 8, .left⟩

/-- `Cascades::push` and then `Cascades::play`, for one swap. -/
def played (board : Bitboard K) (occupied : Word) (swap : Nat) : Bitboard K :=
  let is_level : Word := if mask swap &&& Bits.level_swaps occupied ≠ 0 then ~~~0 else 0
  settle (Bits.swapped_and_cleared board (.splat (mask swap)) (.splat is_level))

/-- The first of `swaps` that empties `board`. -/
def last_move (board : Bitboard K) (swaps : Word) : Option Move :=
  let occupied := occupied board
  let emptying := filter swaps fun swap => (Bits.merged (played board occupied swap)).is_zero
  if emptying = 0 then none else some (move_of (first_in_order emptying occupied) occupied)

/-- `Endgame::child` -/
def child (board : Bitboard K) (occupied : Word) (swaps : Swaps) (swap : Nat) : Bitboard K :=
  if swaps.quiet.getLsbD swap then Bits.swapped board (.splat (mask swap))
  else played board occupied swap

/-- The first pair of moves that empties `board`. Only `promising` swaps can start it. -/
def last_two_moves (board : Bitboard K) (occupied : Word) (swaps : Swaps) (promising : Word) :
    Option (List Move) :=
  let second (swap : Nat) : Option Move :=
    let child := child board occupied swaps swap
    let covered := swaps.covered promising (mask swap)
    last_move child (last_swaps child (Mayan.occupied child) &&& ~~~covered)
  let solving := filter promising fun swap => (second swap).isSome
  if solving = 0 then none else
  let first := first_in_order solving occupied
  (second first).map fun second => [move_of first occupied, second]

end Chainfall.Mayan.Search
