import Chainfall.Mayan.Search.Endgame

/-! The helpers that the translated loops call, which take a swap as a one-bit mask. -/

namespace Chainfall.Mayan.Search.Shipped

/-- `palette::Singles` -/
def Singles (swaps : Word) : List Word := (singles swaps).map mask

/-- `u64::trailing_zeros` -/
def trailing_zeros (swaps : Word) : BitVec 32 := .ofNat 32 (Search.trailing_zeros swaps)

/-- `moves::first_in_order` -/
def first_swap (swaps occupied : Word) : Word := mask (first_in_order swaps occupied)

/-- `moves::first_move` -/
def first_move (swaps occupied : Word) : Move := move_of (first_in_order swaps occupied) occupied

end Chainfall.Mayan.Search.Shipped
