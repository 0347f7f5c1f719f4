import Chainfall.Gives
import Chainfall.Puyo.Fast.Bits
import Chainfall.Puyo.Fast.Score
import Chainfall.Puyo.Rules.Bonus
import Chainfall.Puyo.Rules.Seeds
import Chainfall.Solver

/-! Both flood fills end, and give one whole group: that in 128 bits, and that in a lane of a batch. -/

namespace Chainfall.Puyo.Fast

variable {f : Field} {p start : Place} {a b cells : Cells}

def holds (cells : Cells) (p : Place) : Bool := p.2 < 16 && cells.getLsbD (16 * p.1 + p.2)

theorem getLsbD_eq_holds (cells : Cells) (i : Nat) :
    cells.getLsbD i = holds cells (i / 16, i % 16) := by
  simp [holds, Nat.div_add_mod, Nat.mod_lt]

theorem holds_and : holds (a &&& b) p = (holds a p && holds b p) := by grind [holds]

theorem holds_or : holds (a ||| b) p = (holds a p || holds b p) := by grind [holds]

theorem holds_and_not : holds (a &&& ~~~b) p = (holds a p && !holds b p) := by grind [holds]

theorem holds_xor : holds (a ^^^ b) p = (holds a p ^^ holds b p) := by grind [holds]

theorem holds_joined {n} (narrow : n ≤ 8) (columns : Register n) :
    holds (joined columns) p = columns.has p := by
  have bits (xs : List Nat) (i) :
      (xs.foldr (fun x (all : Cells) => all <<< 16 ||| (columns.lane x).setWidth 128) 0).getLsbD i =
        (i < 128 && (xs[i / 16]?.any fun x => (columns.lane x).getLsbD (i % 16))) := by
    induction xs generalizing i with
    | nil => simp
    | cons x xs rest =>
      simp only [List.foldr_cons, BitVec.getLsbD_or, BitVec.getLsbD_shiftLeft, rest,
        BitVec.getLsbD_setWidth]
      by_cases low : i < 16
      · simp [low, Nat.div_eq_of_lt, Nat.mod_eq_of_lt]
      · obtain ⟨j, rfl⟩ := Nat.exists_eq_add_of_le' (Nat.le_of_not_lt low)
        by_cases j + 16 < 128
        · simp [*, show j < 128 by omega]
        · simp [*]
  have := @Register.has_within n columns p
  rw [holds, joined, bits]
  by_cases within : p.1 < 8 ∧ p.2 < 16
  · rw [show (16 * p.1 + p.2) / 16 = p.1 by omega, show (16 * p.1 + p.2) % 16 = p.2 by omega]
    simp [within, Register.has]
    omega
  · grind

theorem count_ones_eq (within : ∀ p, holds cells p → p ∈ visible) :
    count_ones cells = visible.countP (holds cells) := by
  have order : ((List.range 128).map fun i => (i / 16, i % 16)).filter
    (fun p => p.1 < 6 ∧ p.2 < 12) = visible := by decide +kernel
  rw [← order, List.countP_filter, List.countP_map, count_ones]
  refine List.countP_congr fun i _ => ?_
  simpa [getLsbD_eq_holds] using fun set => mem_visible.1 (within (i / 16, i % 16) set)

theorem countP_lt {α : Type} {few more : α → Bool} {list : List α} {item : α}
    (subset : ∀ item, few item → more item) (member : item ∈ list) (new : more item ≠ few item) :
    list.countP few < list.countP more := by
  rw [List.countP_eq_countP_filter_add _ more few, List.countP_filter, List.countP_filter]
  refine Nat.lt_of_le_of_lt (List.countP_mono_left fun j _ set => by simp [set, subset j set])
    (Nat.lt_add_of_pos_right (List.countP_pos_iff.2 ⟨item, member, ?_⟩))
  have := subset item
  revert this new
  cases few item <;> cases more item <;> simp

theorem count_ones_lt (subset : ∀ p, holds a p → holds b p) (differs : b ≠ a) :
    count_ones a < count_ones b := by
  have ⟨i, low, new⟩ : ∃ i < 128, b.getLsbD i ≠ a.getLsbD i := by
    simpa [BitVec.eq_of_getLsbD_eq_iff] using differs
  exact countP_lt (fun _ => by simpa only [getLsbD_eq_holds] using subset _) (List.mem_range.2 low) new

/-- `cells & cells.wrapping_neg()` is one of the cells. -/
theorem lowest_cell (some : holds cells p) :
    ∃ start, holds cells start ∧ ∀ q, holds (cells &&& -cells) q ↔ q = start := by
  have ⟨i, set, least⟩ : ∃ i, cells.getLsbD i ∧ ∀ j < i, ¬cells.getLsbD j := by
    have set := (Bool.and_eq_true_iff.1 some).2
    generalize 16 * p.1 + p.2 = i at set
    induction i using Nat.strongRecOn with
    | ind i lower => exact Classical.byContradiction fun none => none ⟨i, set, (none <| lower · · ·)⟩
  have bit (j) : (cells &&& -cells).getLsbD j ↔ j = i := by
    have := @BitVec.lt_of_getLsbD _ cells j
    rw [BitVec.getLsbD_and, BitVec.getLsbD_neg]
    rcases Nat.lt_trichotomy j i with below | rfl | above
    · simp [least j below, Nat.ne_of_lt below]
    · simpa [set] using .inr fun j below => by simpa using least j below
    · simp +contextual [Nat.ne_of_gt above, this, show ∃ k < j, cells.getLsbD k from ⟨i, above, set⟩]
  refine ⟨(i / 16, i % 16), getLsbD_eq_holds .. ▸ set, fun q => ?_⟩
  simp only [holds, Bool.and_eq_true, decide_eq_true_eq, bit, Prod.ext_iff]
  omega

theorem exists_adjacent {S : Place → Bool} {x y : Nat} : (∃ q, Adjacent (x, y) q ∧ S q) ↔
    0 < y ∧ S (x, y - 1) ∨ S (x, y + 1) ∨ 0 < x ∧ S (x - 1, y) ∨ S (x + 1, y) := by
  constructor
  · rintro ⟨q, adjacent, set⟩
    rcases adjacent.cases with rfl | rfl | rfl | rfl <;> grind
  · rintro (⟨_, set⟩ | set | ⟨_, set⟩ | set) <;> exact ⟨_, by grind, set⟩

/-- `grow` adds the neighbours that are in `S`. `has` says which cells a value holds. -/
structure Grows {α : Type} (has : α → Place → Bool) (S : Place → Bool) (grow : α → α) : Prop where
  ext : ∀ {a b}, (∀ p, has a p = has b p) → a = b
  within : ∀ {part p}, has (grow part) p → S p
  step : ∀ {part p}, p ∈ visible → (∀ q, has part q → q ∈ visible) →
    (has (grow part) p ↔ S p ∧ (has part p ∨ ∃ q, Adjacent p q ∧ has part q))

theorem grows_in_a_lane (cells : Register 6) : Grows Register.has cells.has (Kernels.grow cells) where
  ext same := Register.ext fun p => by rw [same]
  within grown := ((Register.has_and ..).1 grown).1
  step := fun {part} ⟨x, y⟩ isVisible _ => by
    have ⟨(_ : x < 6), (_ : y < 12)⟩ := mem_visible.1 isVisible
    simp only [Kernels.grow, Register.has_and, Register.has_or, Register.has_shl, Register.has_shr,
      Register.has_move_left, Register.has_move_right, exists_adjacent]
    grind

/-- The four spare rows of each column keep a step up or down from reaching the next column. -/
theorem grows_in_128_bits (cells : Cells) : Grows holds (holds cells) (grow cells) := by
  refine ⟨fun same => BitVec.eq_of_getLsbD_eq fun _ _ => by simp only [getLsbD_eq_holds, same],
    fun grown => (Bool.and_eq_true_iff.1 (holds_and ▸ grown)).1, fun {part} ⟨x, y⟩ isVisible within => ?_⟩
  have ⟨(_ : x < 6), (_ : y < 12)⟩ := mem_visible.1 isVisible
  have spare : ¬holds part (x - 1, 15) := fun set => by have := mem_visible.1 (within _ set); omega
  have below : holds (part <<< 1) (x, y) ↔ 0 < y ∧ holds part (x, y - 1) := by
    simp only [holds, BitVec.getLsbD_shiftLeft] at spare ⊢
    grind
  have left : holds (part <<< 16) (x, y) ↔ 0 < x ∧ holds part (x - 1, y) := by
    simp only [holds, BitVec.getLsbD_shiftLeft]
    grind
  have above : holds (part >>> 1) (x, y) = holds part (x, y + 1) := by
    simp only [holds, BitVec.getLsbD_ushiftRight]
    grind
  have right : holds (part >>> 16) (x, y) = holds part (x + 1, y) := by
    simp only [holds, BitVec.getLsbD_ushiftRight]
    grind
  simp only [grow, holds_and, holds_or, Bool.and_eq_true, Bool.or_eq_true, exists_adjacent, below, left,
    above, right, or_assoc]

section
variable {α : Type} {has : α → Place → Bool} {S : Place → Bool} {grow : α → α} {part : α}

/-- The invariant of the flood: `part` is a part of the group of `start`, and holds `start`. -/
structure Flooding (f : Field) (has : α → Place → Bool) (S : Place → Bool) (grow : α → α)
    (start : Place) (part : α) : Prop where
  grows : Grows has S grow
  whole : WholeGroups f S
  inside : S start
  started : has part start
  connected : ∀ p, has part p → Connected (Joined f) start p

theorem Flooding.subset (inv : Flooding f has S grow start part) (set : has part p) : S p :=
  inv.whole.spreads inv.inside (inv.connected p set)

theorem Flooding.has_grow (inv : Flooding f has S grow start part) :
    has (grow part) p ↔ has part p ∨ ∃ q, has part q ∧ Joined f q p := by
  have within (q) (set : S q) := (inv.whole.pops q set).visible
  have step (set : S p) := inv.grows.step (part := part) (within p set) fun q => within q ∘ inv.subset
  constructor
  · intro grown
    have set := inv.grows.within grown
    refine ((step set).1 grown).2.imp_right fun ⟨q, adjacent, old⟩ => ⟨q, old, Joined.symm ?_⟩
    exact ⟨adjacent, inv.whole.oneColour p q set (inv.subset old), (inv.whole.pops p set).coloured,
      within p set, within q (inv.subset old)⟩
  · rintro (old | ⟨q, old, joined⟩)
    · exact (step (inv.subset old)).2 ⟨inv.subset old, .inl old⟩
    · have set := inv.whole.closed q p (inv.subset old) joined
      exact (step set).2 ⟨set, .inr ⟨q, joined.symm.1, old⟩⟩

theorem Flooding.next (inv : Flooding f has S grow start part) : Flooding f has S grow start (grow part) :=
  { inv with
    started := inv.has_grow.2 (.inl inv.started)
    connected := fun p grown => (inv.has_grow.1 grown).elim (inv.connected p)
      fun ⟨q, old, joined⟩ => (inv.connected q old).step joined }

/-- The cells of `found` are one of the groups in `S`. -/
def IsGroupIn (f : Field) (S found : Place → Bool) : Prop :=
  ∃ start, S start ∧ ∀ p, found p ↔ p ∈ group f start

theorem Flooding.ends [DecidableEq α] {part} (inv : Flooding f has S grow start part) :
    Gives (grow_fully grow part) fun last => IsGroupIn f S (has last) := by
  have twice := inv.next.next
  have subset (p) (old : has part p) := inv.next.has_grow.2 (.inl (inv.has_grow.2 (.inl old)))
  rw [grow_fully]
  generalize grow (grow part) = next at twice subset
  by_cases still : grow next = next
  · refine ⟨next, if_pos still, start, inv.inside, fun p => ?_⟩
    rw [(inv.whole.pops _ inv.inside).mem_group]
    exact ⟨twice.connected p, (·.preserves (has next ·) twice.started
      fun q r old joined => still ▸ twice.has_grow.2 (.inr ⟨q, old, joined⟩))⟩
  · have more (p) (old : has next p) := twice.has_grow.2 (.inl old)
    have ⟨p, new⟩ := Classical.not_forall.1 (mt inv.grows.ext still)
    have set : has (grow next) p := by have := more p; grind
    have := countP_lt more (inv.whole.pops p (twice.next.subset set)).visible new
    have := List.countP_mono_left (l := visible) fun p _ => subset p
    have := List.countP_le_length (p := has (grow next)) (l := visible)
    simpa only [if_neg still] using twice.next.ends
termination_by visible.length - visible.countP (has part)

theorem Grows.flooding (grows : Grows has S grow) (whole : WholeGroups f S) (inside : S start)
    (only : ∀ p, has part p ↔ p = start) : Flooding f has S grow start part :=
  ⟨grows, whole, inside, (only _).2 rfl, fun p set => (only p).1 set ▸ .refl⟩

end

theorem gives_first_group (whole : WholeGroups f (holds cells)) (some : holds cells p) :
    Gives (first_group cells) fun found => IsGroupIn f (holds cells) (holds found) :=
  have ⟨_, inside, only⟩ := lowest_cell some
  ((grows_in_128_bits cells).flooding whole inside only).next.next.next.ends

theorem joined_lowest_cell {cells : Register 6} (low : ∀ x, ¬cells.has (x, 15)) :
    joined (Kernels.lowest_cell cells) = joined cells &&& -joined cells := by
  have splat (value : Lane) : Lanes.splat value = value := rfl
  simp only [joined, Kernels.lowest_cell, show List.range 8 = [0, 1, 2, 3, 4, 5, 6, 7] from rfl, List.foldr,
    splat, Register.lane.eq_1 ⟨#v[_, _, _, _, _, _]⟩, Vector.getElem?_mk, List.getElem?_toArray,
    List.getElem?_cons_succ, List.getElem?_cons_zero, List.getElem?_nil, Option.getD_some, Option.getD_none,
    cells.lane_beyond 6 (by decide), cells.lane_beyond 7 (by decide)]
  have low := And.intro (low 0) <| And.intro (low 1) <| And.intro (low 2) <| And.intro (low 3) (low 4)
  simp only [Register.has] at low
  unfold Cells Lane at *
  bv_decide

theorem gives_group_in_a_lane {cells : Register 6} (whole : WholeGroups f cells.has) (some : cells.has p) :
    Gives (grow_fully (Kernels.grow cells) (Kernels.lowest_cell cells)) fun found =>
      IsGroupIn f cells.has found.has := by
  have same (cells : Register 6) (p) := holds_joined (p := p) (by decide) cells
  have ⟨start, inside, only⟩ := lowest_cell ((same cells p).trans some)
  rw [← joined_lowest_cell fun x set => by have := mem_visible.1 (whole.pops _ set).visible; omega] at only
  simp only [same] at inside only
  exact ((grows_in_a_lane cells).flooding whole inside only).ends

end Chainfall.Puyo.Fast
