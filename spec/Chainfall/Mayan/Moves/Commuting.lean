import Chainfall.Mayan.Moves.Marks

/-! The swaps that `Swaps::inherited` and `Swaps::covered` rule out. `i` and `j` are bits. -/

namespace Chainfall.Mayan.Swaps

variable {swaps : Swaps} {i j : Nat}

/-- An inherited swap has failed, and both it and the played swap are quiet and share no cell. -/
theorem of_inherited {failed : Word} (hj : j < 31)
    (h : (swaps.inherited failed (1#64 <<< i)).getLsbD j) :
    failed.getLsbD j ∧ swaps.quiet.getLsbD i ∧ swaps.quiet.getLsbD j ∧
      j ≠ i ∧ j ≠ i + 8 ∧ j + 8 ≠ i := by
  simp only [inherited, Word.splat, BitVec.getLsbD_and, Bool.and_eq_true] at h
  obtain ⟨failed, ⟨quiet, apart⟩, ifQuiet⟩ := h
  refine ⟨failed, Decidable.by_contra fun loud => ?_, quiet, ?_⟩
  · rw [single_and_eq_zero loud] at ifQuiet
    exact (by decide : ∀ j < 31, ¬((0x8000000000000000#64 - 0) >>> 31).getLsbD j) j hj ifQuiet
  · simp only [BitVec.getLsbD_not, BitVec.getLsbD_or, BitVec.getLsbD_shiftLeft,
      BitVec.getLsbD_ushiftRight, BitVec.getLsbD_one] at apart
    grind

/-- A covered swap commutes with the played one, and is not promising or comes before it. -/
theorem of_covered {promising : Word} (hi : i < 31) (hj : j < 31)
    (within : ∀ k, promising.getLsbD k → (swaps.real ||| swaps.pass).getLsbD k)
    (h : (swaps.covered promising (1#64 <<< i)).getLsbD j) :
    (swaps.real ||| swaps.pass).getLsbD j ∧ (promising.getLsbD j → j < i) ∧
      swaps.quiet.getLsbD i ∧ swaps.quiet.getLsbD j ∧ j ≠ i ∧ j ≠ i + 8 ∧ j + 8 ≠ i := by
  obtain ⟨failed, commute⟩ := of_inherited (i := i) hj
    (failed := (swaps.real ||| swaps.pass) - promising ||| promising &&& (1#64 <<< i - 1)) h
  have below : ∀ i < 31, ∀ j < 31, (1#64 <<< i - 1).getLsbD j → j < i := by decide +kernel
  generalize swaps.real ||| swaps.pass = all at *
  rw [sub_of_within (BitVec.eq_of_getLsbD_eq fun k _ => by
    rw [BitVec.getLsbD_and, Bool.and_eq_left_iff_imp]; exact within k)] at failed
  simp only [BitVec.getLsbD_or, BitVec.getLsbD_and, BitVec.getLsbD_not, Bool.or_eq_true,
    Bool.and_eq_true, Bool.not_eq_true'] at failed
  rcases failed with ⟨tried, _, hopeless⟩ | ⟨hopeful, earlier⟩
  · exact ⟨tried, by simp [hopeless], commute⟩
  · exact ⟨within j hopeful, fun _ => below i hi j hj earlier, commute⟩

end Chainfall.Mayan.Swaps
