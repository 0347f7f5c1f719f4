import Chainfall.Mayan.Search.GeneratedKey
import Chainfall.Mayan.Search.Table
import Chainfall.Rust.Lemmas

/-! The key in the model of the search is the translated one. -/

namespace Chainfall.Mayan.Search

theorem shipped_key (a b c d : BitVec 64) (left : Nat) :
    let key := Key.new a b c d left
    Shipped.Key.new #v[a, b, c, d] left = some ⟨#v[key.first, key.second], key.tag⟩ := by
  have narrowed : Rust.cast (BitVec 32) left = some (.ofNat 32 left) := rfl
  simp [Shipped.Key.new, Key.new, Rust.shl, Rust.shr, Rust.cast_bits, narrowed, -BitVec.toNat_or]

end Chainfall.Mayan.Search
