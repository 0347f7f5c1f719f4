import Chainfall.Mayan.Moves.Marks

/-! `ColourPlanes` holds each cell's colour number, so it tells any two boards apart. -/

namespace Chainfall.Mayan

variable {K : Nat} {colours : Nat → Nat} {B : Bitboard K} {b : Board} {y : Nat}

/-- Bit `j` of the four planes spells `number`. -/
def ColourPlanes.Spell (planes : ColourPlanes) (j number : Nat) : Prop :=
  planes.a.getLsbD j = number.testBit 0 ∧ planes.b.getLsbD j = number.testBit 1 ∧
    planes.c.getLsbD j = number.testBit 2 ∧ planes.d.getLsbD j = number.testBit 3

private theorem spell_of_lanes {j number : Nat} (range : number < 4 + 4 * K)
    (used : number = 0 ∨ 4 ≤ number)
    (bits : B.lanes.map (·.getLsbD j) = (List.range (4 * K)).map fun i => decide (number = 4 + i)) :
    (ColourPlanes.of B).Spell j number := by
  cases B <;> simp only [Bitboard.lanes, Words.to_array, List.cons_append, List.nil_append,
    List.range, List.range.loop, List.map, List.cons.injEq, and_true] at bits
  all_goals
    simp only [ColourPlanes.Spell, ColourPlanes.of, ColourPlanes.of1, ColourPlanes.of2,
      ColourPlanes.of3, Words.or_eq, Words.union, Words.splat, Word.splat, BitVec.getLsbD_or,
      BitVec.getLsbD_xor, BitVec.getLsbD_zero, bits]
    clear bits
    revert used; revert number
    decide

theorem IsColourNumber.lt {number c : Nat} (B : Bitboard K)
    (h : IsColourNumber colours K number c) : number < 16 := by
  have : K ≤ 3 := by cases B <;> omega
  rcases h with h | ⟨_, _, _, h⟩ <;> omega

namespace Encodes

theorem spell (h : Encodes colours B b) (x : Nat) (hy : y < 8) : ∃ number,
    IsColourNumber colours K number (b.get x y) ∧ (ColourPlanes.of B).Spell (8 * x + y) number := by
  have lanes (number : Nat) (same : ∀ i < 4 * K, b.Has (colours i) x y ↔ number = 4 + i) :
      B.lanes.map (·.getLsbD (8 * x + y)) = (List.range (4 * K)).map (decide <| number = 4 + ·) :=
    List.ext_getElem (by simp) fun i hi _ => by
      have hi : i < 4 * K := by simpa using hi
      rw [List.getElem_map, List.getElem_eq_getD 0, ← Bitboard.lane, Bool.eq_iff_iff]
      simpa using (h.marks hi x y hy).trans (same i hi)
  by_cases block : b.get x y = 0
  · exact ⟨0, .inl ⟨block, rfl⟩, spell_of_lanes (by omega) (.inl rfl) (lanes 0 (by omega))⟩
  · obtain ⟨i, hi, colour⟩ := h.covers x y block
    refine ⟨4 + i, .inr ⟨block, i, hi, colour, rfl⟩,
      spell_of_lanes (by omega) (by omega) (lanes _ fun k hk => ?_)⟩
    have := h.distinct i hi k hk
    grind

/-- Boards with the same planes are equal, so the planes can be a table's key. -/
theorem eq_of_planes_eq {B' : Bitboard K} {b' : Board} (h : Encodes colours B b)
    (h' : Encodes colours B' b') (same : ColourPlanes.of B = ColourPlanes.of B') : b = b' := by
  ext x y _ hy
  obtain ⟨m, hm, spell⟩ := h.spell x (y := y) (by omega)
  obtain ⟨n, hn, spell'⟩ := h'.spell x (y := y) (by omega)
  have digits : ∀ m < 16, ∀ n < 16, m.testBit 0 = n.testBit 0 ∧ m.testBit 1 = n.testBit 1 ∧
    m.testBit 2 = n.testBit 2 ∧ m.testBit 3 = n.testBit 3 → m = n := by decide
  rw [ColourPlanes.Spell] at spell spell'
  obtain rfl := digits m (hm.lt B) n (hn.lt B) (by simpa only [← same, spell] using spell')
  grind [IsColourNumber]

theorem planes_occupied (h : Encodes colours B b) : (ColourPlanes.of B).occupied = occupied B := by
  refine Marks.unique (fun x y hy => ?_) h.marks_occupied
  obtain ⟨number, is, _, _, c, d⟩ := h.spell x hy
  have high := (by decide : ∀ n < 16, (n.testBit 2 || n.testBit 3) ↔ 4 ≤ n) number (is.lt B)
  rw [ColourPlanes.occupied, BitVec.getLsbD_or, c, d, high]
  rcases is with is | ⟨_, _, _, is⟩ <;> omega

theorem planes_lt (h : Encodes colours B b) :
    (ColourPlanes.of B).a.toNat < 2 ^ 39 ∧ (ColourPlanes.of B).b.toNat < 2 ^ 39 ∧
    (ColourPlanes.of B).c.toNat < 2 ^ 39 ∧ (ColourPlanes.of B).d.toNat < 2 ^ 39 := by
  have beyond (j : Nat) (hj : j ≥ 39) : (ColourPlanes.of B).Spell j 0 := by
    obtain ⟨number, is, spell⟩ := h.spell (j / 8) (y := j % 8) (by omega)
    rw [b.get_outside (by omega)] at is
    rwa [Nat.div_add_mod, (is.resolve_right (by simp)).2] at spell
  simp only [ColourPlanes.Spell, Nat.zero_testBit] at beyond
  refine ⟨?_, ?_, ?_, ?_⟩ <;> refine Nat.lt_pow_two_of_testBit _ fun j hj => ?_ <;>
    simp only [BitVec.testBit_toNat, beyond j hj]

/-- `colours_at` gives the numbers of the two colours that a swap exchanges. -/
theorem colours_at (h : Encodes colours B b) (x : Nat) (hy : y < 8) :
    IsColourNumber colours K ((ColourPlanes.of B).colours_at (8 * x + y)).1 (b.get x y) ∧
    IsColourNumber colours K ((ColourPlanes.of B).colours_at (8 * x + y)).2 (b.get (x + 1) y) := by
  obtain ⟨m, hm, left⟩ := h.spell x hy
  obtain ⟨n, hn, right⟩ := h.spell (x + 1) hy
  suffices (ColourPlanes.of B).colours_at (8 * x + y) = (m, n) from this ▸ ⟨hm, hn⟩
  rw [ColourPlanes.Spell] at left right
  simp only [ColourPlanes.colours_at, and_two_cells, BitVec.getLsbD_ushiftRight, Nat.add_zero,
    show 8 * x + y + 8 = 8 * (x + 1) + y by omega, left, right]
  replace hm := hm.lt B
  replace hn := hn.lt B
  clear left right
  revert m; revert n
  decide +kernel

end Encodes

end Chainfall.Mayan
