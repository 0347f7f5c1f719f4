import Chainfall.Puyo.Fast.Lanes

/-! The meaning of `WideRegister::pick_bytes` in one lane, when its source is a table. -/

namespace Chainfall.Puyo

def pick_bytes (table : List Nat) (indices : Lane) : Lane :=
  .ofNat 16 (table.getD (indices.toNat % 256) 0 + 256 * table.getD (indices.toNat / 256) 0)

end Chainfall.Puyo
