import Chainfall.Mayan.Rules

/-! What a swap, a fall, a clear and a cascade do to a board's cells. -/

namespace Chainfall.Mayan.Board

variable {b : Board} {x y : Nat}

theorem get_ofFn (f : Nat → Nat → Nat) (x y : Nat) :
    (ofFn f).get x y = if x < 5 ∧ y < 7 then f x y else 0 := by
  unfold get ofFn
  split <;> simp

theorem get_outside (b : Board) (h : ¬(x < 5 ∧ y < 7)) : b.get x y = 0 := dif_neg h

theorem inside_of_get_ne_zero (h : b.get x y ≠ 0) : x < 5 ∧ y < 7 :=
  Decidable.by_contra fun outside => h (b.get_outside outside)

@[ext] theorem ext {a b : Board} (h : ∀ x y, x < 5 → y < 7 → a.get x y = b.get x y) : a = b := by
  cases a; cases b
  congr 1
  ext x hx y hy
  simpa [get, hx, hy] using h x y hx hy

@[simp] theorem get_empty (x y : Nat) : empty.get x y = 0 := by simp [empty, get_ofFn]

theorem eq_empty_iff : b = empty ↔ ∀ x y, b.get x y = 0 :=
  ⟨fun h => by simp [h], fun h => ext fun x y _ _ => by simp [h]⟩

theorem get_swap (b : Board) (hx : x < 4) (hy : y < 7) (i j : Nat) :
    (b.swap x y).get i j = if i = x ∧ j = y then b.get (x + 1) y
      else if i = x + 1 ∧ j = y then b.get x y else b.get i j := by
  have := @get_outside i j b
  grind [swap, get_ofFn]

theorem get_clear (b : Board) (x y : Nat) :
    b.clear.get x y = if b.InRun x y then 0 else b.get x y := by
  have := @get_outside x y b
  grind [clear, get_ofFn]

/-! ## Falling -/

theorem length_column_le (b : Board) (x : Nat) : (b.column x).length ≤ 7 :=
  Nat.le_trans (List.length_filter_le ..) (by simp)

theorem ne_zero_of_mem_column {c : Nat} (h : c ∈ b.column x) : c ≠ 0 := by
  simpa using (List.mem_filter.1 h).2

theorem mem_column {c : Nat} : c ∈ b.column x ↔ c ≠ 0 ∧ ∃ y, b.get x y = c := by
  have := @inside_of_get_ne_zero b x
  simp only [column, List.mem_filter, List.mem_map, List.mem_range]
  grind

theorem get_fall (b : Board) (x y : Nat) : b.fall.get x y = (b.column x).getD y 0 := by
  have := b.length_column_le x
  have : 5 ≤ x → b.column x = [] := fun h => by simp [column, b.get_outside, Nat.not_lt.2 h]
  grind [fall, get_ofFn]

theorem get_fall_eq_zero_iff : b.fall.get x y = 0 ↔ (b.column x).length ≤ y := by
  have := @ne_zero_of_mem_column b x
  grind [get_fall]

/-- Falling keeps each column's blocks and their order. -/
@[simp] theorem column_fall (b : Board) (x : Nat) : b.fall.column x = b.column x := by
  have padded : (List.range 7).map (b.fall.get x) =
      b.column x ++ List.replicate (7 - (b.column x).length) 0 := by
    have := b.length_column_le x
    apply List.ext_getElem <;> grind [get_fall]
  rw [column, padded]
  simpa using fun c => ne_zero_of_mem_column

theorem settled_fall (b : Board) : b.fall.Settled := fun x y => by
  simp only [get_fall_eq_zero_iff]
  omega

theorem Settled.get_above (h : b.Settled) (hole : b.get x y = 0) {j : Nat} (above : y ≤ j) :
    b.get x j = 0 := by
  induction above with
  | refl => exact hole
  | step _ ih => exact h _ _ ih

theorem Settled.fall_eq (h : b.Settled) : b.fall = b := by
  ext x y _ hy
  obtain ⟨rest, split⟩ : ∃ rest, 7 = y + (rest + 1) := ⟨6 - y, by omega⟩
  rw [get_fall, column, split, List.range_add, List.map_append, List.filter_append]
  by_cases hole : b.get x y = 0
  · have above : ∀ j, b.get x (y + j) = 0 := fun j => h.get_above hole (by omega)
    have := List.length_filter_le (· ≠ 0) ((List.range y).map (b.get x))
    rw [(List.filter_eq_nil_iff (l := List.map _ (List.map _ _))).2 (by simp [above])]
    grind
  · have below : ∀ j < y, b.get x j ≠ 0 := fun j _ zero => hole (h.get_above zero (by omega))
    rw [(List.filter_eq_self (l := List.map _ (List.range y))).2 (by simpa using below)]
    simp [List.range_succ_eq_map, hole]

theorem Settled.get_eq (h : b.Settled) (x y : Nat) : b.get x y = (b.column x).getD y 0 := by
  rw [← get_fall, h.fall_eq]

@[simp] theorem fall_fall (b : Board) : b.fall.fall = b.fall := b.settled_fall.fall_eq

/-! ## Runs -/

theorem inRun_iff : b.InRun x y ↔
    b.ThreeAcross x y ∨ (1 ≤ x ∧ b.ThreeAcross (x - 1) y) ∨ (2 ≤ x ∧ b.ThreeAcross (x - 2) y) ∨
    b.ThreeUp x y ∨ (1 ≤ y ∧ b.ThreeUp x (y - 1)) ∨ (2 ≤ y ∧ b.ThreeUp x (y - 2)) := by
  simp only [InRun, List.mem_cons, List.not_mem_nil, or_false, exists_eq_or_imp, exists_eq_left,
    Nat.zero_le, true_and, Nat.sub_zero]
  ac_nf

theorem InRun.get_ne_zero (h : b.InRun x y) : b.get x y ≠ 0 := by
  obtain ⟨i, hi, h⟩ := h
  grind

theorem hasRun_iff_inRun : b.HasRun ↔ ∃ x y, b.InRun x y := by
  simp only [HasRun, List.mem_range]
  refine ⟨fun ⟨x, _, y, _, h⟩ => ⟨x, y, h⟩, fun ⟨x, y, h⟩ => ?_⟩
  have inside := inside_of_get_ne_zero h.get_ne_zero
  exact ⟨x, inside.1, y, inside.2, h⟩

theorem hasRun_iff : b.HasRun ↔ ∃ x y, b.ThreeAcross x y ∨ b.ThreeUp x y := by
  rw [hasRun_iff_inRun]
  constructor
  · rintro ⟨x, y, i, _, ⟨_, h⟩ | ⟨_, h⟩⟩
    · exact ⟨_, _, .inl h⟩
    · exact ⟨_, _, .inr h⟩
  · rintro ⟨x, y, h⟩
    exact ⟨x, y, 0, by simp, by simpa using h⟩

theorem clear_of_not_hasRun (h : ¬b.HasRun) : b.clear = b := by
  ext x y
  rw [get_clear, if_neg fun run => h (hasRun_iff_inRun.2 ⟨x, y, run⟩)]

/-! ## Cascades -/

/-- The number of blocks. -/
def size (b : Board) : Nat := ((List.range 5).map fun x => (b.column x).length).sum

theorem size_eq (b : Board) : b.size = (b.column 0).length + (b.column 1).length +
    (b.column 2).length + (b.column 3).length + (b.column 4).length := by
  simp [size, List.range_succ, Nat.add_assoc]

theorem size_le (b : Board) : b.size ≤ 35 := by
  have := b.length_column_le
  grind [size_eq]

@[simp] theorem size_fall (b : Board) : b.fall.size = b.size := by simp [size]

theorem length_column_clear (b : Board) (x : Nat) :
    (b.clear.column x).length + (List.range 7).countP (b.InRun x ·) = (b.column x).length := by
  unfold column
  induction List.range 7 with
  | nil => rfl
  | cons y ys ih =>
    have := @InRun.get_ne_zero b x y
    have := b.get_clear x y
    grind

theorem size_clear_lt (h : b.HasRun) : b.clear.size < b.size := by
  obtain ⟨x, hx, y, hy, run⟩ := h
  have : 0 < (List.range 7).countP (b.InRun x ·) := List.countP_pos_iff.2 ⟨y, hy, by simpa⟩
  have fewer := b.length_column_clear
  have := fewer 0; have := fewer 1; have := fewer 2; have := fewer 3; have := fewer 4
  have columns : x = 0 ∨ x = 1 ∨ x = 2 ∨ x = 3 ∨ x = 4 := by have := List.mem_range.1 hx; omega
  rw [size_eq, size_eq]
  rcases columns with rfl | rfl | rfl | rfl | rfl <;> omega

private theorem cascade_succ {limit : Nat} (h : b.size ≤ limit) :
    b.cascade (limit + 1) = b.cascade limit := by
  induction limit generalizing b with
  | zero =>
    have := @size_clear_lt b.fall
    grind [cascade, size_fall]
  | succ limit ih =>
    rw [cascade, cascade.eq_2 b]
    split
    · next run => exact ih (by have := size_clear_lt run; rw [size_fall] at this; omega)
    · rfl

/-- The limit in `cascade` is never reached: it goes on for as long as there is a run. -/
theorem cascade_eq (b : Board) :
    b.cascade = if b.fall.HasRun then b.fall.clear.cascade else b.fall := by
  rw [← cascade_succ b.size_le, cascade]

/-- Induction along a cascade, from its end. `motive` relates a board to the cascade's result. -/
theorem cascade_induction {motive : Board → Board → Prop}
    (rests : ∀ b : Board, ¬b.fall.HasRun → motive b b.fall)
    (clears : ∀ b result : Board, b.fall.HasRun → motive b.fall.clear result → motive b result)
    (b : Board) : motive b b.cascade := by
  rw [cascade_eq]
  split
  · next run =>
    have : b.fall.clear.size < b.size := b.size_fall ▸ size_clear_lt run
    exact clears _ _ run (cascade_induction rests clears _)
  · next still => exact rests _ still
termination_by b.size

theorem settled_cascade (b : Board) : b.cascade.Settled :=
  cascade_induction (motive := fun _ result => result.Settled)
    (fun b _ => b.settled_fall) (fun _ _ _ h => h) b

theorem not_hasRun_cascade (b : Board) : ¬b.cascade.HasRun :=
  cascade_induction (motive := fun _ result => ¬result.HasRun) (fun _ h => h) (fun _ _ _ h => h) b

theorem cascade_of_still (settled : b.Settled) (still : ¬b.HasRun) : b.cascade = b := by
  rw [cascade_eq, settled.fall_eq, if_neg still]

/-- On a settled board, a cascade starts with a clear. -/
theorem Settled.cascade_clear (settled : b.Settled) : b.clear.cascade = b.cascade := by
  by_cases run : b.HasRun
  · rw [cascade_eq b, settled.fall_eq, if_pos run]
  · rw [clear_of_not_hasRun run]

theorem settled_play (b : Board) (m : Move) : (b.play m).Settled := by
  unfold play
  split <;> exact settled_cascade _

theorem not_hasRun_play (b : Board) (m : Move) : ¬(b.play m).HasRun := by
  unfold play
  split <;> exact not_hasRun_cascade _

end Chainfall.Mayan.Board
