import Chainfall.Mayan.Moves.Play

/-! What `Swaps::classify` says of each swap: whether it is real, the pass, or quiet. -/

namespace Chainfall.Mayan

variable {K : Nat} {colours : Nat → Nat} {B : Bitboard K} {b : Board} {x y : Nat}

theorem Words.zero_or (w : Words) : splat 0#64 ||| w = w := by simp [or_eq, splat]

/-- The swaps that are idle in some lane. -/
def anyIdle (B : Bitboard K) : Word := occupied (B.map Bits.idle_swaps) &&& 0xffffffff#64

/-- The swaps that are matching in some lane. -/
def anyMatching (B : Bitboard K) : Word := occupied (B.map Bits.matching_swaps) &&& everySwap

theorem Swaps.classify_eq (B : Bitboard K) (occupied may_pass : Word) :
    classify B occupied may_pass =
      { real := (occupied ||| occupied >>> 8) &&& everySwap &&& ~~~anyIdle B
        pass := anyIdle B &&& (0x8000000000000000#64 - anyIdle B) &&& may_pass
        quiet := Bits.level_swaps occupied &&& ~~~anyMatching B } := by
  cases B <;> simp only [classify, classify1, classify2, classify3, Word.splat, Words.zero_or,
    (swaps_in_any_lane _ _).1, (swaps_in_any_lane _ _).2] <;> rfl

theorem Marks.idle {cells : Word} {c : Nat} (h : Marks cells (b.Has c)) :
    Marks (Bits.idle_swaps cells) fun x y => b.Has c x y ∧ b.get x y = b.get (x + 1) y :=
  (h.and (h.left 1)).congr (by omega)

theorem getLsbD_low_half (i : Nat) : (0xffffffff#64).getLsbD i = decide (i < 32) :=
  Nat.testBit_two_pow_sub_one 32 i

namespace Encodes

theorem marks_idle (h : Encodes colours B b) :
    Marks (anyIdle B) fun x y => b.get x y ≠ 0 ∧ b.get x y = b.get (x + 1) y := fun x y hy => by
  have := @Board.inside_of_get_ne_zero b (x + 1) y
  rw [anyIdle, BitVec.getLsbD_and, Bool.and_eq_true, h.marks_any (fun _ _ => Marks.idle) x y hy,
    getLsbD_low_half]
  grind

theorem real_iff (h : Encodes colours B b) (every : Bool) (x : Nat) (hy : y < 8) :
    (Swaps.of B (occupied B) every).real.getLsbD (8 * x + y) ↔
      x < 4 ∧ y < 7 ∧ b.get x y ≠ b.get (x + 1) y := by
  have blocks := h.marks_occupied
  rw [Swaps.of, Swaps.classify_eq]
  exact ((((blocks.or (blocks.left 1)).and marks_everySwap).and_not h.marks_idle) x y hy).trans
    (by omega)

/-- The pass is the first swap of equal colours, if the rules allow such swaps. -/
theorem pass_iff (h : Encodes colours B b) (every : Bool) (x : Nat) (hy : y < 8) :
    (Swaps.of B (occupied B) every).pass.getLsbD (8 * x + y) ↔
      every ∧ b.get x y ≠ 0 ∧ b.get x y = b.get (x + 1) y ∧
      ∀ i, ∀ j < 8, 8 * i + j < 8 * x + y → b.get i j ≠ 0 → b.get i j ≠ b.get (i + 1) j := by
  rw [Swaps.of, Swaps.classify_eq, and_negated (by simp [anyIdle, BitVec.and_assoc])]
  cases every
  · simp
  have first : (∀ i, ∀ j < 8, 8 * i + j < 8 * x + y → b.get i j ≠ 0 → b.get i j ≠ b.get (i + 1) j) ↔
      ¬∃ k < 8 * x + y, (anyIdle B).getLsbD k :=
    ⟨fun none ⟨k, less, bit⟩ =>
      have idle := (h.marks_idle.bit k).1 bit
      none _ _ (by omega) (by omega) idle.1 idle.2,
    fun none i j hj less block same => none ⟨_, less, (h.marks_idle i j hj).2 ⟨block, same⟩⟩⟩
  rw [first, ← and_assoc (a := b.get x y ≠ 0), ← show _ ↔ _ ∧ _ from h.marks_idle x y hy]
  simp only [if_true, BitVec.ofNat_eq_ofNat, BitVec.not_zero, BitVec.and_allOnes,
    BitVec.getLsbD_and, BitVec.getLsbD_neg]
  cases bit : (anyIdle B).getLsbD (8 * x + y)
  · simp
  · simp [BitVec.lt_of_getLsbD bit]

/-- On a board with no run, only a matching swap makes one. -/
theorem not_hasRun_swap (h : Encodes colours B b) (still : ¬b.HasRun) (hx : x < 4) (hy : y < 7)
    (quiet : ¬(anyMatching B).getLsbD (8 * x + y)) : ¬(b.swap x y).HasRun := by
  rw [Board.hasRun_iff_inRun] at *
  rintro ⟨i, j, run⟩
  obtain ⟨k, hk, colour⟩ := (h.swapped hx hy).covers i j run.get_ne_zero
  have lane := h.marks hk
  have inside := Board.inside_of_get_ne_zero run.get_ne_zero
  have bit := ((lane.swapped hx hy).matched i j (by omega)).2 ⟨⟨run.get_ne_zero, colour⟩, run⟩
  have single : ∀ x < 4, ∀ y < 7, let swap := 1#64 <<< (8 * x + y)
    swap &&& everySwap = swap ∧ swap &&& (swap - 1) = 0 := by decide
  rw [anyMatching, BitVec.getLsbD_and, (marks_everySwap x y (by omega)).2 ⟨hx, hy⟩, Bool.and_true,
    getLsbD_occupied_map] at quiet
  rw [Lane.matched_swapped lane.inside (single x hx y hy).1 (single x hx y hy).2
    (lane.matched.eq_zero fun _ _ run => still ⟨_, _, run.2⟩)
    (single_and_eq_zero fun bit => quiet ⟨k, hk, bit⟩)] at bit
  simp at bit

/-- A quiet swap exchanges two blocks, and makes no run on a board that has none. -/
theorem of_quiet (h : Encodes colours B b) {every : Bool} (hy : y < 8)
    (quiet : (Swaps.of B (occupied B) every).quiet.getLsbD (8 * x + y)) :
    b.get x y ≠ 0 ∧ b.get (x + 1) y ≠ 0 ∧ (¬b.HasRun → ¬(b.swap x y).HasRun) := by
  rw [Swaps.of, Swaps.classify_eq] at quiet
  obtain ⟨level, unmatched⟩ := (h.marks_level.and_not (fun _ _ _ => Iff.rfl) x y hy).1 quiet
  have inside := Board.inside_of_get_ne_zero level.2
  exact ⟨level.1, level.2, fun still => h.not_hasRun_swap still (by omega) inside.2 unmatched⟩

end Encodes

end Chainfall.Mayan
