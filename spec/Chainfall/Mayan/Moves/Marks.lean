import Chainfall.Mayan.Moves.WordFacts

/-! Words as sets of cells, and what the bitwise operators do to those sets. -/

namespace Chainfall.Mayan

/-- The bits of `w` are the cells that satisfy `P`. -/
def Marks (w : Word) (P : Nat → Nat → Prop) : Prop := ∀ x, ∀ y < 8, w.getLsbD (8 * x + y) ↔ P x y

/-- The cell at `x y` holds a block of colour `c`. -/
abbrev Board.Has (b : Board) (c x y : Nat) : Prop := b.get x y ≠ 0 ∧ b.get x y = c

theorem marks_zero : Marks 0 fun _ _ => False := by simp [Marks]

theorem marks_single {x y : Nat} (hx : x < 8) (hy : y < 8) :
    Marks (1#64 <<< (8 * x + y)) fun i j => i = x ∧ j = y := by
  intro i j hj
  simp only [BitVec.getLsbD_shiftLeft, BitVec.getLsbD_one]
  grind

private theorem marks_columns {w : Word} {n : Nat} (hn : n ≤ 8)
    (h : ∀ x < 8, ∀ y < 8, w.getLsbD (8 * x + y) ↔ x < n ∧ y < 7) :
    Marks w fun x y => x < n ∧ y < 7 := fun x y hy => by
  by_cases hx : x < 8
  · exact h x hx y hy
  · rw [BitVec.getLsbD_of_ge _ _ (by omega)]; grind

theorem marks_everyCell : Marks everyCell fun x y => x < 5 ∧ y < 7 :=
  marks_columns (by omega) (by decide)

theorem marks_everySwap : Marks everySwap fun x y => x < 4 ∧ y < 7 :=
  marks_columns (by omega) (by decide)

theorem single_and_eq_zero {i : Nat} {w : Word} (h : ¬w.getLsbD i) : 1#64 <<< i &&& w = 0 := by
  rw [← BitVec.twoPow_eq, BitVec.twoPow_and, if_neg h]; rfl

namespace Marks

variable {v w : Word} {P Q : Nat → Nat → Prop}

theorem congr (h : Marks w P) (same : ∀ x y, P x y ↔ Q x y) : Marks w Q :=
  fun x y hy => (h x y hy).trans (same x y)

theorem bit (h : Marks w P) (i : Nat) : w.getLsbD i ↔ P (i / 8) (i % 8) := by
  rw [← h _ _ (Nat.mod_lt i (by omega)), Nat.div_add_mod]

theorem unique (hv : Marks v P) (hw : Marks w P) : v = w :=
  BitVec.eq_of_getLsbD_eq fun i _ => Bool.eq_iff_iff.2 ((hv.bit i).trans (hw.bit i).symm)

theorem eq_zero (h : Marks w P) (none : ∀ x y, ¬P x y) : w = 0 :=
  (h.congr fun x y => iff_false_intro (none x y)).unique marks_zero

theorem eq_zero_iff (h : Marks w P) (rows : ∀ x y, P x y → y < 8) : w = 0 ↔ ∀ x y, ¬P x y :=
  ⟨fun zero x y p => by simpa [zero] using (h x y (rows x y p)).2 p, h.eq_zero⟩

theorem and (hv : Marks v P) (hw : Marks w Q) : Marks (v &&& w) fun x y => P x y ∧ Q x y :=
  fun x y hy => by rw [BitVec.getLsbD_and, Bool.and_eq_true, hv x y hy, hw x y hy]

theorem or (hv : Marks v P) (hw : Marks w Q) : Marks (v ||| w) fun x y => P x y ∨ Q x y :=
  fun x y hy => by rw [BitVec.getLsbD_or, Bool.or_eq_true, hv x y hy, hw x y hy]

theorem xor (hv : Marks v P) (hw : Marks w Q) : Marks (v ^^^ w) fun x y => ¬(P x y ↔ Q x y) :=
  fun x y hy => by simp [← hv x y hy, ← hw x y hy]

theorem and_not (hv : Marks v P) (hw : Marks w Q) :
    Marks (v &&& ~~~w) fun x y => P x y ∧ ¬Q x y := fun x y hy => by
  have := BitVec.lt_of_getLsbD (x := v) (i := 8 * x + y)
  simp only [← hv x y hy, ← hw x y hy, BitVec.getLsbD_and, BitVec.getLsbD_not]
  grind

theorem within (hv : Marks v P) (hw : Marks w Q) (sub : ∀ x y, P x y → Q x y) : v &&& w = v :=
  ((hv.and hw).congr fun x y => and_iff_left_of_imp (sub x y)).unique hv

/-- Shifts the set `k` columns to the left. -/
theorem left (h : Marks w P) (k : Nat) : Marks (w >>> (8 * k)) fun x y => P (x + k) y :=
  fun x y hy => by
    rw [BitVec.getLsbD_ushiftRight, show 8 * k + (8 * x + y) = 8 * (x + k) + y by omega, h _ _ hy]

/-- Shifts the set `k` columns to the right. -/
theorem right (h : Marks w P) (k : Nat) (fits : ∀ x y, P x y → x + k < 8) :
    Marks (w <<< (8 * k)) fun x y => k ≤ x ∧ P (x - k) y := fun x y hy => by
  have := fits (x - k) y
  by_cases hk : k ≤ x
  · rw [BitVec.getLsbD_shiftLeft, show 8 * x + y - 8 * k = 8 * (x - k) + y by omega]
    have := h (x - k) y hy
    grind
  · simp [hk, show 8 * x + y < 8 * k by omega]

/-- Shifts the set `k` rows up. -/
theorem up (h : Marks w P) (k : Nat) (fits : ∀ x y, P x y → x < 8 ∧ y + k < 8) :
    Marks (w <<< k) fun x y => k ≤ y ∧ P x (y - k) := fun x y hy => by
  simp only [BitVec.getLsbD_shiftLeft, Bool.and_eq_true, h.bit, Bool.not_eq_eq_eq_not,
    Bool.not_true, decide_eq_true_eq, decide_eq_false_iff_not]
  by_cases hk : k ≤ y
  · rw [show (8 * x + y - k) / 8 = x by omega, show (8 * x + y - k) % 8 = y - k by omega]
    exact ⟨fun p => ⟨hk, p.2⟩, fun p => ⟨by have := fits _ _ p.2; omega, p.2⟩⟩
  · exact ⟨fun p => by have := fits _ _ p.2; omega, fun p => absurd p.1 hk⟩

theorem inside {b : Board} {c : Nat} (h : Marks w (b.Has c)) : w &&& everyCell = w :=
  h.within marks_everyCell fun _ _ has => Board.inside_of_get_ne_zero has.1

end Marks

namespace Encodes

variable {K : Nat} {colours : Nat → Nat} {B : Bitboard K} {b b' : Board}

theorem marks (h : Encodes colours B b) {i : Nat} (hi : i < 4 * K) :
    Marks (B.lane i) (b.Has (colours i)) := h.bit i hi

/-- A board has one encoding under a palette. -/
theorem unique {B' : Bitboard K} (h : Encodes colours B b) (h' : Encodes colours B' b) : B = B' :=
  Bitboard.ext fun _ hi => (h.marks hi).unique (h'.marks hi)

/-- A function on lanes that is right for every colour is right for the board. -/
theorem map (h : Encodes colours B b) {f : Word → Word}
    (lanes : ∀ c cells, Marks cells (b.Has c) → Marks (f cells) (b'.Has c))
    (old : ∀ x y, b'.get x y ≠ 0 → ∃ i j, b.get i j = b'.get x y) :
    Encodes colours (B.map f) b' where
  bit _ hi := B.lane_map f hi ▸ lanes _ _ (h.marks hi)
  covers x y block := let ⟨i, j, same⟩ := old x y block; same ▸ h.covers i j (same ▸ block)
  distinct := h.distinct

/-- The OR over all lanes of a function that picks some of a colour's cells. -/
theorem marks_any (h : Encodes colours B b) {f : Word → Word} {P : Nat → Nat → Prop}
    (lanes : ∀ c cells, Marks cells (b.Has c) → Marks (f cells) fun x y => b.Has c x y ∧ P x y) :
    Marks (occupied (B.map f)) fun x y => b.get x y ≠ 0 ∧ P x y := fun x y hy => by
  rw [getLsbD_occupied_map]
  constructor
  · rintro ⟨i, hi, bit⟩
    have := (lanes _ _ (h.marks hi) x y hy).1 bit
    exact ⟨this.1.1, this.2⟩
  · rintro ⟨block, p⟩
    obtain ⟨i, hi, colour⟩ := h.covers x y block
    exact ⟨i, hi, (lanes _ _ (h.marks hi) x y hy).2 ⟨⟨block, colour⟩, p⟩⟩

theorem marks_occupied (h : Encodes colours B b) : Marks (occupied B) fun x y => b.get x y ≠ 0 := by
  have any := h.marks_any (f := id) (P := fun _ _ => True) fun _ _ m => m.congr (by simp)
  rw [show B.map id = B by cases B <;> rfl] at any
  exact any.congr (by simp)

theorem occupied_iff (h : Encodes colours B b) (x : Nat) {y : Nat} (hy : y < 8) :
    (occupied B).getLsbD (8 * x + y) ↔ b.get x y ≠ 0 := h.marks_occupied x y hy

theorem merged_is_zero_iff (h : Encodes colours B b) : (Bits.merged B).is_zero ↔ b = .empty := by
  rw [merged_is_zero, Board.eq_empty_iff, h.marks_occupied.eq_zero_iff fun _ _ block =>
    Nat.lt_succ_of_lt (Board.inside_of_get_ne_zero block).2]
  simp

end Encodes

end Chainfall.Mayan
