import Chainfall.Mayan.Search.ExpandCorrect
import Chainfall.Mayan.Search.GeneratedKey

/-! The key in the model of the search is the one that the translated call makes. -/

namespace Chainfall.Mayan

def Key.shipped (key : Key) : Search.Shipped.Key := ⟨#v[key.first, key.second], key.tag⟩

namespace Search

variable {K left left' : Nat} {colours : Nat → Nat} {B B' : Bitboard K} {b b' : Board}

/-- The statement in `Search::expand` that makes the key, on the planes of a board. -/
def shippedKey (B : Bitboard K) (left : Nat) : Option Shipped.Key :=
  let planes := ColourPlanes.of B
  Shipped.key ⟨#v[planes.a, planes.b, planes.c, planes.d]⟩ left

theorem shippedKey_eq (B : Bitboard K) (left : Nat) : shippedKey B left = some (keyOf B left).shipped := by
  have narrowed : Rust.cast (BitVec 32) left = some (.ofNat 32 left) := rfl
  simp [shippedKey, keyOf, Key.shipped, Shipped.key, Shipped.Key.new, Key.new, Rust.shl, Rust.shr, Rust.cast_bits,
    narrowed, -BitVec.toNat_or]

theorem shippedKey_injective (h : Encodes colours B b) (h' : Encodes colours B' b') (few : left ≤ 9)
    (few' : left' ≤ 9) (same : shippedKey B left = shippedKey B' left') : b = b' ∧ left = left' := by
  have same : keyOf B left = keyOf B' left' := by
    rw [shippedKey_eq, shippedKey_eq] at same
    generalize keyOf B left = key, keyOf B' left' = key' at same
    cases key; cases key'
    simpa [Key.shipped, and_assoc] using same
  exact (Key.new_injective h.planes_lt h'.planes_lt (by omega) (by omega) same).imp_left fun planes =>
    h.eq_of_planes_eq h' ((ColourPlanes.mk.injEq ..).mpr planes)

end Chainfall.Mayan.Search
