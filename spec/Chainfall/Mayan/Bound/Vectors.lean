import Chainfall.Mayan.Bound.Counts
import Chainfall.Mayan.Bound.Facts
import Chainfall.Mayan.Rules.Basic

/-!
# Count vectors

A fall keeps a colour's count vector, a swap moves it by at most a step, and a clear subtracts runs.
-/

namespace Chainfall.Mayan.Bound

variable {b : Board} {c x y : Nat}

theorem forall_column {p : Nat → Prop} : (∀ x < 5, p x) ↔ p 0 ∧ p 1 ∧ p 2 ∧ p 3 ∧ p 4 := by
  simp [Nat.forall_lt_succ_right, and_assoc]

theorem pack_lt {count : Nat → Nat} (small : ∀ x, count x ≤ 7) : pack count < 32768 := by
  grind [pack]

theorem digit_pack {count : Nat → Nat} (small : ∀ x, count x ≤ 7) :
    ∀ x < 5, digit (pack count) x = count x := by
  have := (forall_column (p := (count · ≤ 7))).1 fun x _ => small x
  simp only [forall_column, digit, pack, Nat.shiftRight_eq_div_pow, Nat.reduceMul, Nat.reducePow]
  omega

theorem pack_digit {vector : Nat} (small : vector < 32768) : pack (digit vector) = vector := by
  simp only [digit, pack, Nat.shiftRight_eq_div_pow, Nat.reduceMul, Nat.reducePow]
  omega

theorem digit_le (vector x : Nat) : digit vector x ≤ 7 := by
  unfold digit
  omega

/-- The number of rows in which `p` holds. -/
def rowsWhere (p : Nat → Prop) [DecidablePred p] : Nat := (List.range 7).countP (p ·)

section
variable {p q r : Nat → Prop} [DecidablePred p] [DecidablePred q] [DecidablePred r]

theorem rowsWhere_le : rowsWhere p ≤ 7 := Nat.le_trans List.countP_le_length (by simp)

theorem rowsWhere_le_add (h : ∀ y, p y → q y ∨ r y) : rowsWhere p ≤ rowsWhere q + rowsWhere r := by
  unfold rowsWhere
  induction List.range 7 <;> grind

theorem rowsWhere_mono (h : ∀ y, p y → q y) : rowsWhere p ≤ rowsWhere q :=
  List.countP_mono_left (by simpa using fun y _ => h y)

theorem rowsWhere_split (h : ∀ y, p y ↔ q y ∨ r y) (apart : ∀ y, q y → ¬r y) :
    rowsWhere p = rowsWhere q + rowsWhere r := by
  unfold rowsWhere
  induction List.range 7 <;> grind

theorem rowsWhere_change (hy : y < 7) (same : ∀ j ≠ y, p j ↔ q j) :
    rowsWhere p + (if q y then 1 else 0) = rowsWhere q + (if p y then 1 else 0) := by
  have split := List.perm_cons_erase (List.mem_range.2 hy)
  have : ((List.range 7).erase y).countP (p ·) = ((List.range 7).erase y).countP (q ·) :=
    List.countP_congr fun j h => by simpa using same j (List.nodup_range.mem_erase_iff.1 h).1
  simp only [rowsWhere, split.countP_eq, List.countP_cons, this, decide_eq_true_eq]
  omega

theorem three_le_rowsWhere (hy : y + 2 < 7) (h : p y ∧ p (y + 1) ∧ p (y + 2)) :
    3 ≤ rowsWhere p := by
  have three : ∀ y < 5, 3 ≤ rowsWhere fun j => y ≤ j ∧ j ≤ y + 2 := by decide
  exact Nat.le_trans (three y (by omega)) (rowsWhere_mono fun j _ => by
    obtain rfl | rfl | rfl : j = y ∨ j = y + 1 ∨ j = y + 2 := by omega
    all_goals simp [h])

end

/-- The number of blocks of colour `c` in column `x`. -/
def blocks (b : Board) (c x : Nat) : Nat := rowsWhere (b.get x · = c)

/-- The count vector of colour `c`. -/
def vectorOf (b : Board) (c : Nat) : Nat := pack (blocks b c)

theorem vectorOf_lt (b : Board) (c : Nat) : vectorOf b c < 32768 := pack_lt fun _ => rowsWhere_le

theorem digit_vectorOf (hx : x < 5) : digit (vectorOf b c) x = blocks b c x :=
  digit_pack (fun _ => rowsWhere_le) x hx

theorem blocks_empty (hc : c ≠ 0) (x : Nat) : blocks .empty c x = 0 := by
  simp [blocks, rowsWhere, hc.symm]

theorem blocks_eq_count (hc : c ≠ 0) (x : Nat) : blocks b c x = (b.column x).count c := by
  unfold blocks rowsWhere Board.column
  induction List.range 7 <;> grind

theorem blocks_fall (hc : c ≠ 0) : blocks b.fall c = blocks b c := by
  funext x
  simp [blocks_eq_count hc]

/-! ## Swaps -/

theorem blocks_swap (b : Board) (c : Nat) (hx : x < 4) (hy : y < 7) (i : Nat) :
    blocks (b.swap x y) c i + (if b.get i y = c then 1 else 0) =
      blocks b c i + (if (b.swap x y).get i y = c then 1 else 0) :=
  rowsWhere_change (p := ((b.swap x y).get i · = c)) (q := (b.get i · = c)) hy
    fun j other => by simp [b.get_swap hx hy, other]

theorem swap_swap (hx : x < 4) (hy : y < 7) : (b.swap x y).swap x y = b := by
  ext i j
  grind [Board.get_swap]

theorem vectorOf_swap_same (hx : x < 4) (hy : y < 7) (h : b.get x y = c ↔ b.get (x + 1) y = c) :
    vectorOf (b.swap x y) c = vectorOf b c := by
  refine congrArg pack (funext fun i => ?_)
  have := blocks_swap b c hx hy i
  grind [Board.get_swap]

theorem vectorOf_swap_right (hx : x < 4) (hy : y < 7) (goes : b.get x y = c)
    (other : b.get (x + 1) y ≠ c) :
    CanStep (vectorOf b c) x ∧ vectorOf (b.swap x y) c = vectorOf b c + step x := by
  have moved := forall_column.1 fun i _ => blocks_swap b c hx hy i
  have : blocks (b.swap x y) c (x + 1) ≤ 7 := rowsWhere_le
  rw [CanStep, digit_vectorOf (by omega), digit_vectorOf (by omega)]
  obtain rfl | rfl | rfl | rfl : x = 0 ∨ x = 1 ∨ x = 2 ∨ x = 3 := by omega
  all_goals
    simp [b.get_swap hx hy, goes, other, vectorOf, pack, step, Printed.steps] at moved this ⊢
    omega

theorem vectorOf_swap_left (hx : x < 4) (hy : y < 7) (other : b.get x y ≠ c)
    (goes : b.get (x + 1) y = c) :
    CanStep (vectorOf (b.swap x y) c) x ∧ vectorOf b c = vectorOf (b.swap x y) c + step x := by
  simpa only [swap_swap hx hy] using vectorOf_swap_right (b := b.swap x y) (c := c) hx hy
    (by simpa [b.get_swap hx hy]) (by simpa [b.get_swap hx hy])

/-! ## Clears -/

/-- The number of blocks of colour `c` that clear from column `x`. -/
def cleared (b : Board) (c x : Nat) : Nat := rowsWhere fun y => b.get x y = c ∧ b.InRun x y

theorem blocks_clear (b : Board) (hc : c ≠ 0) (x : Nat) :
    blocks b c x = blocks b.clear c x + cleared b c x :=
  rowsWhere_split (by grind [Board.get_clear]) (by grind [Board.get_clear])

/-- The block at `x y` is in a run across of colour `c`. -/
def InRunAcross (b : Board) (c x y : Nat) : Prop :=
  ∃ first ∈ [0, 1, 2], first ≤ x ∧ x ≤ first + 2 ∧ b.ThreeAcross first y ∧ b.get first y = c
  deriving Decidable

/-- The number of blocks of colour `c` in column `x` that are in a run across. -/
def across (b : Board) (c x : Nat) : Nat := rowsWhere (InRunAcross b c x)

theorem isAcross_across (b : Board) (c : Nat) : IsAcross (across b c) := by
  refine ⟨rowsWhere_mono ?_, rowsWhere_mono ?_, rowsWhere_mono ?_, rowsWhere_mono ?_,
    rowsWhere_le_add ?_, rowsWhere_le_add ?_⟩
  all_goals
    intro y
    simp only [InRunAcross, List.mem_cons, List.not_mem_nil, or_false, exists_eq_or_imp,
      exists_eq_left, Nat.reduceLeDiff, Nat.le_refl, Nat.zero_le, true_and, false_and]
    grind

/-- A column's cleared blocks are all in runs across, unless it has a run up. -/
theorem cleared_eq_across_or (b : Board) (c x : Nat) :
    cleared b c x = across b c x ∨ across b c x ≤ cleared b c x ∧ 3 ≤ cleared b c x := by
  have fewer : across b c x ≤ cleared b c x := rowsWhere_mono fun y ⟨first, _, _, _, run, _⟩ =>
    have : x = first ∨ x = first + 1 ∨ x = first + 2 := by omega
    ⟨by grind, x - first, by grind, .inl ⟨by omega, by rwa [Nat.sub_sub_self ‹_›]⟩⟩
  by_cases up : ∃ y, b.ThreeUp x y ∧ b.get x y = c
  · obtain ⟨y, run, rfl⟩ := up
    have inside := Board.inside_of_get_ne_zero (run.2.2 ▸ run.1)
    have inRun (i) (hi : i < 3) : b.InRun x (y + i) := ⟨i, by grind, .inr ⟨by omega, by simpa⟩⟩
    exact .inr ⟨fewer, three_le_rowsWhere inside.2
      ⟨⟨rfl, inRun 0 (by omega)⟩, ⟨run.2.1, inRun 1 (by omega)⟩, run.2.2, inRun 2 (by omega)⟩⟩
  · refine .inl (Nat.le_antisymm (rowsWhere_mono ?_) fewer)
    rintro y ⟨colour, i, hi, ⟨_, run⟩ | ⟨_, run⟩⟩
    · have inside := Board.inside_of_get_ne_zero (run.2.2 ▸ run.1)
      have : x = x - i ∨ x = x - i + 1 ∨ x = x - i + 2 := by grind
      exact ⟨x - i, by grind, by omega, by omega, run, by grind⟩
    · have : y = y - i ∨ y = y - i + 1 ∨ y = y - i + 2 := by grind
      exact absurd ⟨_, run, by grind⟩ up

/-- What clears from a board, in one colour, is clearable by the table. -/
theorem clearable_cleared (b : Board) (c : Nat) : Clearable (pack (cleared b c)) := by
  have digits := digit_pack (count := across b c) fun _ => rowsWhere_le
  refine runs_are_clearable (pack (across b c)) (pack_lt fun _ => rowsWhere_le) ?_ _
    (pack_lt fun _ => rowsWhere_le) fun x hx => ?_
  · simpa [IsAcross, digits] using isAcross_across b c
  · rw [digits x hx, digit_pack (count := cleared b c) (fun _ => rowsWhere_le) x hx]
    exact cleared_eq_across_or b c x

end Chainfall.Mayan.Bound
