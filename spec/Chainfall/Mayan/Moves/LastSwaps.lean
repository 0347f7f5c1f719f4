import Chainfall.Mayan.Moves.Classify

/-! `last_swaps_within` keeps every swap that empties the board, if its `steps` allow that swap. -/

namespace Chainfall.Mayan

variable {K : Nat} {colours : Nat → Nat} {B steps : Bitboard K} {b : Board} {x y : Nat}

/-- The swaps that one lane rules out. -/
def Lane.hopeless (cells steps : Word) : Word :=
  cells &&& ~~~steps ||| cells >>> 8 &&& ~~~(steps >>> 32) |||
    (0#64 - steps >>> 63) &&& ~~~(cells ||| cells >>> 8) ||| Bits.idle_swaps cells

private def hopelessLanes : {K : Nat} → Bitboard K → Bitboard K → Bitboard K
  | _, .k1 u, .k1 s => .k1 (u.zip Lane.hopeless s)
  | _, .k2 u v, .k2 s t => .k2 (u.zip Lane.hopeless s) (v.zip Lane.hopeless t)
  | _, .k3 u v w, .k3 s t r =>
    .k3 (u.zip Lane.hopeless s) (v.zip Lane.hopeless t) (w.zip Lane.hopeless r)

private theorem lane_hopelessLanes {i : Nat} (hi : i < 4 * K) :
    (hopelessLanes B steps).lane i = Lane.hopeless (B.lane i) (steps.lane i) := by
  have : (hopelessLanes B steps).lanes = B.lanes.zipWith Lane.hopeless steps.lanes := by
    cases B <;> cases steps <;> rfl
  simp [Bitboard.lane, this, hi]

private theorem or_hopeless (all cells steps : Words) :
    all ||| (cells &&& ~~~steps ||| cells >>> 8 &&& ~~~(steps >>> 32)) |||
      (.splat 0#64 - steps >>> 63) &&& ~~~(cells ||| cells >>> 8) ||| cells &&& cells >>> 8 =
    all ||| cells.zip Lane.hopeless steps := by
  have assoc (u v w : Words) : u ||| v ||| w = u ||| (v ||| w) := by
    simp only [Words.or_eq, BitVec.or_assoc]
  rw [assoc all, assoc all, Words.zip]
  rfl

private theorem last_swaps_within_eq (B steps : Bitboard K) (blocks : Word) :
    last_swaps_within B steps blocks = (anyMatching B ||| blocks ^^^ blocks >>> 8) &&&
      ~~~(occupied (hopelessLanes B steps) &&& 0xffffffff#64) &&& everySwap := by
  cases B <;> cases steps <;>
    simp only [last_swaps_within, last_swaps_within1, last_swaps_within2, last_swaps_within3,
      Word.splat, or_hopeless, (swaps_in_any_lane _ _).1, (swaps_in_any_lane _ _).2] <;>
    simp only [Words.zero_or] <;> rfl

/-- Two blocks that are swapped and make no run stay on the board. -/
theorem Board.hasRun_of_level_swap_empties (settled : b.Settled) (left : b.get x y ≠ 0)
    (right : b.get (x + 1) y ≠ 0) (empties : (b.swap x y).cascade = empty) :
    (b.swap x y).HasRun := Decidable.by_contra fun still => by
  have inside := inside_of_get_ne_zero right
  rw [cascade_of_still (settled.swap_level left right) still, eq_empty_iff] at empties
  exact right (by simpa [b.get_swap (by omega : x < 4) inside.2] using empties x y)

namespace Encodes

private theorem last_swaps_iff (h : Encodes colours B b) (hy : y < 8) :
    (last_swaps_within B steps (occupied B)).getLsbD (8 * x + y) ↔ (x < 4 ∧ y < 7) ∧
      ((anyMatching B).getLsbD (8 * x + y) ∨ ¬(b.get x y ≠ 0 ↔ b.get (x + 1) y ≠ 0)) ∧
      ∀ i < 4 * K, ¬(Lane.hopeless (B.lane i) (steps.lane i)).getLsbD (8 * x + y) := by
  have own (w : Word) : Marks w fun x y => w.getLsbD (8 * x + y) := fun _ _ _ => .rfl
  have blocks := h.marks_occupied
  rw [last_swaps_within_eq]
  refine (((((own _).or (blocks.xor (blocks.left 1))).and_not (own _)).and marks_everySwap)
    x y hy).trans (and_comm.trans (and_congr_right fun inside => and_congr_right fun _ => ?_))
  rw [BitVec.getLsbD_and, getLsbD_low_half, decide_eq_true (by omega), Bool.and_true,
    getLsbD_occupied]
  simp +contextual [lane_hopelessLanes]

theorem real_of_last_swaps (h : Encodes colours B b) {steps : Bitboard K} (hy : y < 8)
    (kept : (last_swaps_within B steps (occupied B)).getLsbD (8 * x + y)) :
    x < 4 ∧ y < 7 ∧ b.get x y ≠ b.get (x + 1) y := by
  obtain ⟨inside, active, hopeful⟩ := (h.last_swaps_iff hy).1 kept
  refine ⟨inside.1, inside.2, fun same => ?_⟩
  have block : b.get x y ≠ 0 := by
    have matching := active.resolve_right (by omega)
    rw [anyMatching, BitVec.getLsbD_and, Bool.and_eq_true, getLsbD_occupied_map] at matching
    obtain ⟨i, hi, bit⟩ := matching.1
    rw [Bits.matching_swaps, BitVec.getLsbD_or, Bool.or_eq_true, BitVec.getLsbD_and,
      BitVec.getLsbD_and (x := B.lane i >>> 8), Bool.and_eq_true, Bool.and_eq_true] at bit
    rcases bit with ⟨bit, _⟩ | ⟨bit, _⟩
    · exact ((h.marks hi x y hy).1 bit).1
    · exact same ▸ (((h.marks hi).left 1 x y hy).1 bit).1
  obtain ⟨i, hi, colour⟩ := h.covers x y block
  apply hopeful i hi
  rw [Lane.hopeless, BitVec.getLsbD_or, ((h.marks hi).idle x y hy).2 ⟨⟨block, colour⟩, same⟩,
    Bool.or_true]

/-- A real swap that empties a board with no run is kept, if each lane's `steps` allow the step
that it gives that colour, or need none. -/
theorem last_swaps_keeps (h : Encodes colours B b) {steps : Bitboard K} (settled : b.Settled)
    (still : ¬b.HasRun) (hx : x < 4) (hy : y < 7) (differ : b.get x y ≠ b.get (x + 1) y)
    (empties : (b.swap x y).cascade = .empty)
    (right : ∀ i < 4 * K, (B.lane i).getLsbD (8 * x + y) → (steps.lane i).getLsbD (8 * x + y))
    (left : ∀ i < 4 * K, (B.lane i).getLsbD (8 * (x + 1) + y) →
      (steps.lane i).getLsbD (32 + (8 * x + y)))
    (others : ∀ i < 4 * K, ¬(B.lane i).getLsbD (8 * x + y) →
      ¬(B.lane i).getLsbD (8 * (x + 1) + y) → ¬(steps.lane i).getLsbD 63) :
    (last_swaps_within B steps (occupied B)).getLsbD (8 * x + y) := by
  refine (h.last_swaps_iff (by omega)).2 ⟨⟨hx, hy⟩, ?_, fun i hi => ?_⟩
  · refine Decidable.or_iff_not_imp_left.2 fun quiet level => h.not_hasRun_swap still hx hy quiet ?_
    exact Board.hasRun_of_level_swap_empties settled (by omega) (by omega) empties
  have notIdle : ¬(Bits.idle_swaps (B.lane i)).getLsbD (8 * x + y) :=
    fun bit => differ (((h.marks hi).idle x y (by omega)).1 bit).2
  have needs : (0#64 - steps.lane i >>> 63).getLsbD (8 * x + y) → (steps.lane i).getLsbD 63 := by
    rw [zero_sub_top_bit]
    cases (steps.lane i).getLsbD 63 <;> simp
  specialize right i hi; specialize left i hi; specialize others i hi
  simp only [Lane.hopeless, BitVec.getLsbD_or, BitVec.getLsbD_and, BitVec.getLsbD_not,
    BitVec.getLsbD_ushiftRight, show 8 + (8 * x + y) = 8 * (x + 1) + y by omega]
  grind only

end Encodes

end Chainfall.Mayan
