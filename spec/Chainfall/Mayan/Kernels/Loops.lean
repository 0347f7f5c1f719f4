import Chainfall.Mayan.Kernels.Generated

/-! What is modelled by hand around the printed kernels: the cascade's loop and three helpers. -/

namespace Chainfall.Mayan

variable {K : Nat}

/-- The loop of `play::cascade`, which `Cascades::play` also runs on each of its boards. The Rust
has no limit, and `Encodes.settle_eq` shows that this one is never reached. -/
def settle (board : Bitboard K) (limit := 35) : Bitboard K :=
  let board := Bits.fall board
  let matched := Bits.matched board
  match limit with
  | 0 => board
  | limit + 1 =>
    if (Bits.merged matched).is_zero then board else settle (Bits.without board matched) limit

/-- `play::cascade`. -/
def cascade (board : Bitboard K) (swap : Word) : Bitboard K :=
  settle (Bits.swapped board (.splat swap))

/-- `moves::occupied`. -/
def occupied (board : Bitboard K) : Word := (Bits.occupied board).a

/-- `Swaps::of`. -/
def Swaps.of (board : Bitboard K) (occupied : Word) (allows_every_swap : Bool) : Swaps :=
  classify board occupied (if allows_every_swap then ~~~0 else 0)

/-- `ColourPlanes::colours_at`. -/
def ColourPlanes.colours_at (planes : ColourPlanes) (bit : Nat) : Nat × Nat :=
  let both := (planes.a >>> bit &&& 0x101#64) + (planes.b >>> bit &&& 0x101#64) <<< 1 +
    (planes.c >>> bit &&& 0x101#64) <<< 2 + (planes.d >>> bit &&& 0x101#64) <<< 3
  (both.toNat % 16, (both >>> 8).toNat)

end Chainfall.Mayan
