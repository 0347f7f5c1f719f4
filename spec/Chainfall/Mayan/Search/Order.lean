import Chainfall.Mayan.Bound.Sound
import Chainfall.Mayan.Search.Endgame
import Chainfall.Mayan.Search.Swaps

/-! Sets of swaps as words, and the first swap of a set. -/

namespace Chainfall.Mayan.Search

variable {K i : Nat} {colours : Nat → Nat} {B : Bitboard K} {b : Board} {swaps fewer : Word}

theorem getLsbD_mask {swap : Nat} (h : swap < 64) : (mask swap).getLsbD i ↔ i = swap := by
  rw [mask, ← BitVec.twoPow_eq, BitVec.getLsbD_twoPow]
  grind

theorem getLsbD_filter {test : Nat → Bool} :
    (filter swaps test).getLsbD i ↔ swaps.getLsbD i ∧ test i := by
  rw [filter, Bound.getLsbD_bitsWhere (Nat.le_refl _)]
  grind [BitVec.lt_of_getLsbD]

theorem getLsbD_and_not : (swaps &&& ~~~fewer).getLsbD i ↔ swaps.getLsbD i ∧ ¬fewer.getLsbD i := by
  have := @BitVec.lt_of_getLsbD _ swaps i
  rw [BitVec.getLsbD_and, BitVec.getLsbD_not]
  grind

theorem sub_eq_and_not (subset : ∀ i, fewer.getLsbD i → swaps.getLsbD i) :
    swaps - fewer = swaps &&& ~~~fewer := by
  rw [BitVec.sub_eq_iff_eq_add, BitVec.add_eq_or_of_and_eq_zero] <;>
    refine BitVec.eq_of_getLsbD_eq fun i _ => ?_ <;> have := subset i <;>
    simp only [BitVec.getLsbD_and, BitVec.getLsbD_or, BitVec.getLsbD_not, BitVec.getLsbD_zero] <;>
    grind

theorem getLsbD_sub_mask {swap : Nat} (member : swaps.getLsbD swap) :
    (swaps - mask swap).getLsbD i ↔ swaps.getLsbD i ∧ i ≠ swap := by
  have only := fun i => getLsbD_mask (i := i) (BitVec.lt_of_getLsbD member)
  rw [sub_eq_and_not fun i h => (only i).1 h ▸ member, getLsbD_and_not, only]

theorem toNat_sub_mask_lt {swap : Nat} (member : swaps.getLsbD swap) :
    (swaps - mask swap).toNat < swaps.toNat := by
  refine Nat.lt_of_le_of_ne ?_ fun same => ?_
  · rw [sub_eq_and_not fun i h => (getLsbD_mask (BitVec.lt_of_getLsbD member)).1 h ▸ member]
    exact Nat.and_le_left
  · exact ((getLsbD_sub_mask (i := swap) member).1 (by rwa [BitVec.eq_of_toNat_eq same])).2 rfl

theorem trailing_zeros_le (member : swaps.getLsbD i) : trailing_zeros swaps ≤ i :=
  Nat.le_of_not_lt fun less => by simpa [member] using List.not_of_lt_findIdx less

theorem getLsbD_trailing_zeros (h : trailing_zeros swaps < 64) :
    swaps.getLsbD (trailing_zeros swaps) := by
  have := List.findIdx_getElem (xs := List.range 64) (p := swaps.getLsbD) (w := by simpa)
  rwa [List.getElem_range] at this

theorem getLsbD_occupied (h : Encodes colours B b) (i : Nat) :
    (occupied B).getLsbD i ↔ b.leftCell i ≠ 0 := by
  simpa only [Nat.div_add_mod] using h.occupied_iff (i / 8) (y := i % 8) (by omega)

theorem move_of_eq (h : Encodes colours B b) (i : Nat) : move_of i (occupied B) = b.moveAt i := by
  simp only [move_of, Board.moveAt, getLsbD_occupied h]

/-- `first_in_order` gives the swap whose move comes first in the answer's order. -/
theorem first_in_order_is_first (h : Encodes colours B b) (some : swaps ≠ 0)
    (inside : ∀ i, swaps.getLsbD i → i < 32) :
    swaps.getLsbD (first_in_order swaps (occupied B)) ∧
      ∀ i, swaps.getLsbD i → ¬b.moveAt i < b.moveAt (first_in_order swaps (occupied B)) := by
  have rights (i) : (swaps &&& occupied B).getLsbD i ↔ swaps.getLsbD i ∧ b.leftCell i ≠ 0 := by
    rw [BitVec.getLsbD_and, Bool.and_eq_true, getLsbD_occupied h]
  have lefts (i) : (swaps &&& ~~~occupied B).getLsbD i ↔ swaps.getLsbD i ∧ ¬b.leftCell i ≠ 0 := by
    rw [getLsbD_and_not, getLsbD_occupied h]
  have right := fun h => (rights _).1 (getLsbD_trailing_zeros h)
  have left := fun h => (lefts _).1 (getLsbD_trailing_zeros h)
  have right_le := fun i h => trailing_zeros_le ((rights i).2 h)
  have left_le := fun i h => trailing_zeros_le ((lefts i).2 h)
  obtain ⟨any, member⟩ : ∃ i, swaps.getLsbD i := Classical.byContradiction fun none =>
    some (BitVec.eq_of_getLsbD_eq fun i _ => by simpa using fun h => none ⟨i, h⟩)
  unfold first_in_order
  generalize trailing_zeros (swaps &&& occupied B) = r at *
  generalize trailing_zeros (swaps &&& ~~~occupied B) = l at *
  have small : r < 32 ∨ l < 32 := by
    have := inside any member
    by_cases block : b.leftCell any ≠ 0
    · exact .inl (Nat.lt_of_le_of_lt (right_le any ⟨member, block⟩) this)
    · exact .inr (Nat.lt_of_le_of_lt (left_le any ⟨member, block⟩) this)
  dsimp only
  split
  · obtain ⟨member, block⟩ := right (by omega)
    refine ⟨member, fun i other => ?_⟩
    rw [Board.moveAt, Board.moveAt, if_pos block]
    split
    · have := right_le i ⟨other, ‹_›⟩
      simp [Move.lt_def]; omega
    · have := left_le i ⟨other, ‹_›⟩
      simp [Move.lt_def]; omega
  · obtain ⟨member, hole⟩ := left (by omega)
    refine ⟨member, fun i other => ?_⟩
    rw [Board.moveAt, Board.moveAt, if_neg hole]
    split
    · have := right_le i ⟨other, ‹_›⟩
      simp [Move.lt_def]; omega
    · have := left_le i ⟨other, ‹_›⟩
      simp [Move.lt_def]; omega

end Chainfall.Mayan.Search
