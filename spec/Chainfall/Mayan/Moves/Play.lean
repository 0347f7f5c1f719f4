import Chainfall.Mayan.Moves.Marks

/-! The kernels that play a move do what the rules say. -/

namespace Chainfall.Mayan

variable {K : Nat} {colours : Nat → Nat} {B : Bitboard K} {b : Board} {c x y : Nat} {cells : Word}

theorem Marks.swapped (h : Marks cells (b.Has c)) (hx : x < 4) (hy : y < 7) :
    Marks (Lane.swapped (1#64 <<< (8 * x + y)) cells) ((b.swap x y).Has c) := by
  have differs := (h.xor (h.left 1)).and (marks_single (x := x) (y := y) (by omega) (by omega))
  refine ((h.xor differs).xor (differs.right 1 (by omega))).congr fun i j => ?_
  simp only [Board.Has, b.get_swap hx hy]
  grind

theorem Marks.threes_across (h : Marks cells (b.Has c)) :
    Marks (Lane.threes cells 8) fun x y => b.get x y = c ∧ b.ThreeAcross x y :=
  ((h.and (h.left 1)).and (h.left 2)).congr (by omega)

theorem Marks.threes_up (h : Marks cells (b.Has c)) :
    Marks (Lane.threes cells 1) fun x y => b.get x y = c ∧ b.ThreeUp x y := fun x y hy => by
  simp only [Lane.threes, BitVec.getLsbD_and, BitVec.getLsbD_ushiftRight, Bool.and_eq_true,
    Nat.add_comm _ (8 * x + y), Nat.add_assoc, h x y hy]
  have top : b.get x 7 = 0 := b.get_outside (by omega)
  obtain low | rfl | rfl : y < 6 ∨ y = 6 ∨ y = 7 := by omega
  · rw [h x _ (by omega), h x _ (by omega)]
    grind
  · rw [h x 7 (by omega)]
    grind
  · grind

theorem Marks.matched (h : Marks cells (b.Has c)) :
    Marks (Lane.matched cells) fun x y => b.Has c x y ∧ b.InRun x y := by
  have across := h.threes_across
  have right k (_ : k < 3) := across.right k fun _ _ three => by
    have := Board.inside_of_get_ne_zero three.2.1; omega
  have up k (_ : k < 3) := h.threes_up.up k fun x y three => by
    have := @Board.inside_of_get_ne_zero b x (y + 2) (by omega); omega
  rw [Lane.matched_eq h.inside]
  refine (across.or <| (right 1 (by omega)).or <| (right 2 (by omega)).or <|
    h.threes_up.or <| (up 1 (by omega)).or (up 2 (by omega))).congr fun x y => ?_
  simp only [Board.inRun_iff, and_or_left]
  repeat' apply or_congr
  all_goals grind

private theorem packed_iff {occupied : Word} (h : Marks cells (b.Has c))
    (blocks : Marks occupied fun x y => b.get x y ≠ 0) (rows : List Nat) (low : ∀ y ∈ rows, y < 8)
    {j : Nat} (hj : j < 8) : (Lane.packed occupied cells x rows).getLsbD j ↔
      c ≠ 0 ∧ ((rows.map (b.get x)).filter (· ≠ 0)).getD j 0 = c := by
  induction rows generalizing j with
  | nil => simp [Lane.packed]; omega
  | cons y rows ih =>
    rw [List.forall_mem_cons] at low
    rw [Lane.packed, List.foldr_cons, ← Lane.packed]
    simp only [Bool.cond_eq_ite, blocks x y low.1]
    split
    · next block =>
      rw [List.map_cons, List.filter_cons_of_pos (by simpa)]
      cases j with
      | zero => simpa using (h x y low.1).trans (by omega : _ ↔ c ≠ 0 ∧ b.get x y = c)
      | succ j =>
        rw [List.getD_cons_succ, ← ih low.2 (by omega : j < 8), BitVec.getLsbD_or,
          BitVec.getLsbD_shiftLeft]
        simp [show j + 1 < 64 by omega, -BitVec.getLsbD_eq_getElem]
    · next hole => rw [List.map_cons, List.filter_cons_of_neg (by simpa using hole), ih low.2 hj]

theorem Marks.fall {occupied : Word} (h : Marks cells (b.Has c))
    (blocks : Marks occupied fun x y => b.get x y ≠ 0) :
    Marks (Lane.fall occupied cells) (b.fall.Has c) := fun x y hy => by
  obtain ⟨beyond, packs⟩ := Lane.fall_packs
    (blocks.within marks_everyCell fun _ _ => Board.inside_of_get_ne_zero)
    (h.within blocks fun _ _ => And.left)
  by_cases hx : x < 5
  · have bit := packed_iff (x := x) h blocks [0, 1, 2, 3, 4, 5, 6] (by decide) hy
    have byte : ∀ y < 8, (0xff : Word).getLsbD y := by decide
    rw [← packs x (by simp; omega), BitVec.getLsbD_and, byte y hy, Bool.and_true,
      BitVec.getLsbD_ushiftRight] at bit
    have bit : _ ↔ c ≠ 0 ∧ (b.column x).getD y 0 = c := bit
    rw [bit, ← b.get_fall]
    omega
  · have : ¬(Lane.fall occupied cells >>> 40).getLsbD (8 * x + y - 40) := by simp [beyond]
    rw [BitVec.getLsbD_ushiftRight, Nat.add_sub_cancel' (by omega)] at this
    exact iff_of_false this fun has => hx (Board.inside_of_get_ne_zero has.1).1

/-- Nothing falls after a swap of two blocks. -/
theorem Board.Settled.swap_level (h : b.Settled) (left : b.get x y ≠ 0)
    (right : b.get (x + 1) y ≠ 0) : (b.swap x y).Settled := fun i j => by
  have inside := inside_of_get_ne_zero right
  have := h i j
  simp only [b.get_swap (by omega : x < 4) inside.2]
  grind

namespace Encodes

theorem swapped (h : Encodes colours B b) (hx : x < 4) (hy : y < 7) :
    Encodes colours (Bits.swapped B (.splat (1#64 <<< (8 * x + y)))) (b.swap x y) := by
  rw [Bits.swapped_eq]
  refine h.map (fun _ _ lane => lane.swapped hx hy) fun i j _ => ?_
  rw [b.get_swap hx hy]
  repeat' split
  all_goals exact ⟨_, _, rfl⟩

theorem fall (h : Encodes colours B b) : Encodes colours (Bits.fall B) b.fall := by
  rw [Bits.fall_eq]
  refine h.map (fun _ _ lane => lane.fall h.marks_occupied) fun x y block => ?_
  have filled := Nat.not_le.1 (mt Board.get_fall_eq_zero_iff.2 block)
  rw [b.get_fall, ← List.getElem_eq_getD (h := filled)]
  exact ⟨x, (Board.mem_column.1 (List.getElem_mem filled)).2⟩

theorem clear (h : Encodes colours B b) :
    Encodes colours (Bits.without B (Bits.matched B)) b.clear := by
  rw [Bits.matched_eq, Bits.without_map]
  refine h.map (fun _ _ lane => (lane.xor lane.matched).congr ?_) fun x y _ => ⟨x, y, ?_⟩
  all_goals grind [Board.get_clear]

theorem matched_is_zero_iff (h : Encodes colours B b) :
    (Bits.merged (Bits.matched B)).is_zero ↔ ¬b.HasRun := by
  rw [merged_is_zero, Bits.matched_eq, (h.marks_any fun _ _ => Marks.matched).eq_zero_iff
    fun _ _ run => Nat.lt_succ_of_lt (Board.inside_of_get_ne_zero run.1).2, Board.hasRun_iff_inRun]
  exact ⟨fun none ⟨x, y, run⟩ => none x y ⟨run.get_ne_zero, run⟩,
    fun none x y run => none ⟨x, y, run.2⟩⟩

theorem settle (h : Encodes colours B b) : Encodes colours (settle B) b.cascade := by
  generalize 35 = limit
  induction limit generalizing B b with
  | zero => exact h.fall
  | succ limit ih =>
    simp only [Mayan.settle, Board.cascade, h.fall.matched_is_zero_iff, ite_not]
    split
    · exact ih h.fall.clear
    · exact h.fall

/-- The limit in `settle` is never reached: it is the Rust's loop, which ends. -/
theorem settle_eq (h : Encodes colours B b) : Mayan.settle B =
    if (Bits.merged (Bits.matched (Bits.fall B))).is_zero then Bits.fall B
    else Mayan.settle (Bits.without (Bits.fall B) (Bits.matched (Bits.fall B))) := by
  apply h.settle.unique
  rw [Board.cascade_eq]
  simp only [h.fall.matched_is_zero_iff, ite_not]
  split
  · exact h.fall.clear.settle
  · exact h.fall

/-- `play::cascade` gives the board that the rules give. -/
theorem cascade (h : Encodes colours B b) (hx : x < 4) (hy : y < 7) :
    Encodes colours (cascade B (1#64 <<< (8 * x + y))) (b.swap x y).cascade :=
  (h.swapped hx hy).settle

theorem marks_level (h : Encodes colours B b) :
    Marks (Bits.level_swaps (occupied B)) fun x y => b.get x y ≠ 0 ∧ b.get (x + 1) y ≠ 0 :=
  h.marks_occupied.and (h.marks_occupied.left 1)

/-- What `Cascades::push` queues: a board whose cascade is the swap's. -/
theorem swapped_and_cleared (h : Encodes colours B b) (settled : b.Settled) (hx : x < 4)
    (hy : y < 7) : ∃ begun : Board, begun.cascade = (b.swap x y).cascade ∧
      Encodes colours (Bits.swapped_and_cleared B (.splat (1#64 <<< (8 * x + y))) (.splat
        (if 1#64 <<< (8 * x + y) &&& Bits.level_swaps (occupied B) ≠ 0 then ~~~0 else 0)))
        begun := by
  rw [Bits.swapped_and_cleared_eq]
  split
  · next level =>
    have both :=
      (h.marks_level x y (by omega)).1 (Decidable.by_contra (level <| single_and_eq_zero ·))
    refine ⟨_, (settled.swap_level both.1 both.2).cascade_clear, ?_⟩
    have cleared := (h.swapped hx hy).clear
    rw [Bits.matched_eq, Bits.without_map] at cleared
    simpa only [BitVec.ofNat_eq_ofNat, BitVec.not_zero, BitVec.and_allOnes] using cleared
  · exact ⟨_, rfl, (h.swapped hx hy).map (fun _ _ lane => by simpa) fun x y _ => ⟨x, y, rfl⟩⟩

end Encodes

end Chainfall.Mayan
