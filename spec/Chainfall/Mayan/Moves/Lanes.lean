import Chainfall.Mayan.Moves.Encodes

/-! The printed kernels act lane by lane, in the same way for each `K`. -/

namespace Chainfall.Mayan

variable {K : Nat}

def Lane.swapped (swap cells : Word) : Word :=
  let differs := (cells ^^^ cells >>> 8) &&& swap
  cells ^^^ differs ^^^ differs <<< 8

def Lane.matched (cells : Word) : Word :=
  let vertical := cells &&& cells <<< 1 &&& cells >>> 1
  let horizontal := cells &&& cells <<< 8 &&& cells >>> 8
  vertical ||| vertical <<< 1 ||| vertical >>> 1 |||
    horizontal ||| horizontal <<< 8 ||| horizontal >>> 8

def Lane.fall (occupied cells : Word) : Word :=
  let lower (cells region : Word) (rows : Nat) :=
    cells &&& ~~~region ||| (cells &&& region) >>> rows
  let holes := occupied ^^^ 0x7f7f7f7f7f#64
  let by_one := holes ^^^ (holes <<< 1 &&& 0x7e7e7e7e7e#64)
  let by_one := by_one ^^^ (by_one <<< 2 &&& 0x7c7c7c7c7c#64)
  let by_one := by_one ^^^ (by_one <<< 4 &&& 0x7070707070#64)
  let top := 0x8080808080#64
  let even_holes := holes &&& ~~~by_one
  let above_2 := top - even_holes
  let later_holes := even_holes &&& ~~~above_2
  let above_4 := top - later_holes
  let above_6 := top - (later_holes &&& ~~~above_4)
  lower (lower (lower cells by_one 1) (above_2 ^^^ above_4 ^^^ above_6) 2) above_4 4

theorem Bits.swapped_eq (B : Bitboard K) (swap : Word) :
    swapped B (.splat swap) = B.map (Lane.swapped swap) := by cases B <;> rfl

theorem Bits.matched_eq (B : Bitboard K) : matched B = B.map Lane.matched := by cases B <;> rfl

theorem Bits.without_map (B : Bitboard K) (f : Word → Word) :
    without B (B.map f) = B.map fun cells => cells ^^^ f cells := by cases B <;> rfl

theorem Bits.fall_eq (B : Bitboard K) : fall B = B.map (Lane.fall (Mayan.occupied B)) := by
  cases B <;> rfl

theorem Bits.swapped_and_cleared_eq (B : Bitboard K) (swap : Words) (is_level : Word) :
    swapped_and_cleared B swap (.splat is_level) =
      (swapped B swap).map fun cells => cells ^^^ (Lane.matched cells &&& is_level) := by
  cases B <;> rfl

theorem occupied_eq (B : Bitboard K) : occupied B = (Bits.merged B).union.a := by cases B <;> rfl

theorem Words.or_eq (v w : Words) :
    v ||| w = ⟨v.a ||| w.a, v.b ||| w.b, v.c ||| w.c, v.d ||| w.d⟩ := rfl

theorem Words.and_eq (v w : Words) :
    v &&& w = ⟨v.a &&& w.a, v.b &&& w.b, v.c &&& w.c, v.d &&& w.d⟩ := rfl

theorem Words.shiftLeft_eq (w : Words) (n : Nat) :
    w <<< n = ⟨w.a <<< n, w.b <<< n, w.c <<< n, w.d <<< n⟩ := rfl

/-- `occupied` is the OR of all lanes. -/
theorem getLsbD_occupied (B : Bitboard K) (j : Nat) :
    (occupied B).getLsbD j ↔ ∃ i < 4 * K, (B.lane i).getLsbD j := by
  have any : (occupied B).getLsbD j = B.lanes.any (·.getLsbD j) := by
    rw [occupied_eq]
    cases B <;> simp only [Bits.merged, Bits.merged1, Bits.merged2, Bits.merged3, Words.or_eq,
      Words.union, Words.splat, Bitboard.lanes, Words.to_array, List.any_append, List.any_cons,
      List.any_nil, BitVec.getLsbD_or, Bool.or_false] <;> ac_rfl
  rw [any, List.any_eq_true, ← B.length_lanes]
  constructor
  · rintro ⟨_, member, bit⟩
    obtain ⟨i, hi, rfl⟩ := List.getElem_of_mem member
    exact ⟨i, hi, by rwa [Bitboard.lane, ← List.getElem_eq_getD (h := hi)]⟩
  · rintro ⟨i, hi, bit⟩
    exact ⟨_, List.getElem_mem hi, by rwa [List.getElem_eq_getD 0]⟩

theorem getLsbD_occupied_map (B : Bitboard K) (f : Word → Word) (j : Nat) :
    (occupied (B.map f)).getLsbD j ↔ ∃ i < 4 * K, (f (B.lane i)).getLsbD j := by
  rw [getLsbD_occupied]
  exact exists_congr fun i => and_congr_right fun hi => by rw [B.lane_map f hi]

theorem merged_is_zero (B : Bitboard K) : (Bits.merged B).is_zero ↔ occupied B = 0 := by
  rw [occupied_eq]
  cases Bits.merged B
  simp [Words.is_zero, Words.union, Words.splat, and_assoc]

end Chainfall.Mayan
