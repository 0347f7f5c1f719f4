import Chainfall.Mayan.Search.Correct

/-! One move of the fast engine leaves the rules' board. -/

namespace Chainfall.Mayan.Search

variable {K : Nat} {colours : Nat → Nat} {B : Bitboard K} {b : Board} {rules : Rules} {m : Move}

theorem lane_eq_cells (h : Encodes colours B b) {i : Nat} (used : i < 4 * K) :
    B.lane i = cells b (colours i) :=
  BitVec.eq_of_getLsbD_eq fun bit low => by
    have marked := h.bit i used (bit / 8) (bit % 8) (by omega)
    rw [Nat.div_add_mod] at marked
    rw [Bool.eq_iff_iff, marked, cells, getLsbD_filter, BitVec.getLsbD_not]
    simp
    omega

theorem play_eq (legal : Legal rules b m) (few : (palette b).length ≤ 12) :
    play b m = (palette b).map (cells (b.play m)) := by
  have fits : (palette b).length ≤ 4 * (vectors (palette b).length).val := by unfold vectors; grind
  have inside := Board.inside_of_get_ne_zero legal.1
  generalize left : (if m.direction = Direction.right then m.x else m.x - 1) = x
  have swapped : b.play m = (b.swap x m.y).cascade := by
    subst left
    rcases m with ⟨_, _, _ | _⟩ <;> simp [Board.play]
  have within : x < 4 := by have := legal.2; grind
  have after := (encodes_load (vectors _).property fits).cascade within inside.2
  rw [← swapped] at after
  simp only [play, left, mask]
  generalize cascade _ _ = B at after ⊢
  generalize b.play m = next at after ⊢
  refine List.ext_getElem (by simp [fits]) fun i _ used => ?_
  rw [List.length_map] at used
  simpa [Bitboard.lane, used, Nat.lt_of_lt_of_le used fits]
    using lane_eq_cells after (Nat.lt_of_lt_of_le used fits)

end Chainfall.Mayan.Search
