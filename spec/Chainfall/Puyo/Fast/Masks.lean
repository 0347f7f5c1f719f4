import Chainfall.Gives
import Chainfall.Puyo.Fast.GeneratedMasks

/-! The two masks by which a batch keeps a lane: it is in use, and it has a seed. -/

namespace Chainfall.Puyo.Fast

theorem gives_lanes_in_use {fields : Nat} (some_field : 0 < fields) :
    Gives (Shipped.lanes_in_use fields) fun mask => ∀ lane < 32, mask.getLsbD lane ↔ lane < fields := by
  refine ⟨BitVec.allOnes 32 >>> (32 - fields), if_pos (show 32 - fields < 32 by omega), fun lane _ => ?_⟩
  rw [BitVec.getLsbD_ushiftRight, BitVec.getLsbD_allOnes, decide_eq_true_eq]
  omega

theorem gives_union (seeds : Register 6) :
    Gives (Shipped.Columns.union seeds) fun lane => lane = 0 ↔ seeds.is_zero := by
  match seeds with
  | ⟨⟨⟨[a, b, c, d, e, f]⟩, _⟩⟩ =>
    refine ⟨a ||| b ||| c ||| d ||| e ||| f, rfl, ?_⟩
    rw [Register.is_zero, show (.from_fn fun _ => 0 : Register 6) = ⟨#v[0, 0, 0, 0, 0, 0]⟩ from rfl]
    simp [and_assoc]

end Chainfall.Puyo.Fast
