import Chainfall.Puyo.Fast.Bits
import Chainfall.Puyo.Fast.Score
import Chainfall.Puyo.Rules.Bonus
import Chainfall.Puyo.Rules.Seeds

/-! Sets of cells in 128 bits: `first_group` ends, and gives one whole group. -/

namespace Chainfall.Puyo.Fast

variable {f : Field} {p start : Place} {a b cells part : Cells}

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

theorem count_ones_lt (subset : ∀ p, holds a p → holds b p) (differs : b ≠ a) :
    count_ones a < count_ones b := by
  have subset (i) : a.getLsbD i → b.getLsbD i := by simpa only [getLsbD_eq_holds] using subset _
  have ⟨i, low, new⟩ : ∃ i < 128, b.getLsbD i ≠ a.getLsbD i := by
    simpa [BitVec.eq_of_getLsbD_eq_iff] using differs
  rw [count_ones, count_ones, List.countP_eq_countP_filter_add _ b.getLsbD a.getLsbD,
    List.countP_filter, List.countP_filter]
  refine Nat.lt_of_le_of_lt (List.countP_mono_left fun j _ set => by simp [set, subset j set])
    (Nat.lt_add_of_pos_right (List.countP_pos_iff.2 ⟨i, List.mem_range.2 low, ?_⟩))
  have := subset i
  revert this new
  cases a.getLsbD i <;> cases b.getLsbD i <;> simp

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

/-- The four spare rows of each column keep a step up or down from reaching the next column. -/
theorem holds_grow (isVisible : p ∈ visible) (within : ∀ q, holds part q → q ∈ visible) :
    holds (grow cells part) p ↔ holds cells p ∧ (holds part p ∨ ∃ q, Adjacent p q ∧ holds part q) := by
  obtain ⟨x, y⟩ := p
  have ⟨(_ : x < 6), (_ : y < 12)⟩ := mem_visible.1 isVisible
  have neighbours : (∃ q, Adjacent (x, y) q ∧ holds part q) ↔ ((0 < y ∧ holds part (x, y - 1) ∨
      holds part (x, y + 1)) ∨ 0 < x ∧ holds part (x - 1, y)) ∨ holds part (x + 1, y) := by
    constructor
    · rintro ⟨q, adjacent, set⟩
      rcases adjacent.cases with rfl | rfl | rfl | rfl <;> grind
    · rintro (((⟨_, set⟩ | set) | ⟨_, set⟩) | set) <;> exact ⟨_, by grind, set⟩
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
  simp only [grow, holds_and, holds_or, Bool.and_eq_true, Bool.or_eq_true, neighbours, below, left,
    above, right, or_assoc]

/-- The invariant of the flood: `part` is a part of the group of `start`, and holds `start`. -/
structure Flooding (f : Field) (cells : Cells) (start : Place) (part : Cells) : Prop where
  whole : WholeGroups f (holds cells)
  inside : holds cells start
  started : holds part start
  connected : ∀ p, holds part p → Connected (Joined f) start p

theorem Flooding.holds_grow (inv : Flooding f cells start part) :
    holds (grow cells part) p ↔ holds part p ∨ ∃ q, holds part q ∧ Joined f q p := by
  have subset (q) (set : holds part q) := inv.whole.spreads inv.inside (inv.connected q set)
  have within (q) (set : holds cells q) := (inv.whole.pops q set).visible
  have step (set : holds cells p) :=
    Fast.holds_grow (cells := cells) (within p set) fun q => within q ∘ subset q
  constructor
  · intro grown
    have set := (Bool.and_eq_true_iff.1 (holds_and ▸ grown)).1
    refine ((step set).1 grown).2.imp_right fun ⟨q, adjacent, old⟩ => ⟨q, old, Joined.symm ?_⟩
    exact ⟨adjacent, inv.whole.oneColour p q set (subset q old), (inv.whole.pops p set).coloured,
      within p set, within q (subset q old)⟩
  · rintro (old | ⟨q, old, joined⟩)
    · exact (step (subset p old)).2 ⟨subset p old, .inl old⟩
    · have set := inv.whole.closed q p (subset q old) joined
      exact (step set).2 ⟨set, .inr ⟨q, joined.symm.1, old⟩⟩

theorem Flooding.grow (inv : Flooding f cells start part) :
    Flooding f cells start (grow cells part) :=
  { inv with
    started := inv.holds_grow.2 (.inl inv.started)
    connected := fun p grown => (inv.holds_grow.1 grown).elim (inv.connected p)
      fun ⟨q, old, joined⟩ => (inv.connected q old).step joined }

theorem Flooding.ends {part} (inv : Flooding f cells start part) :
    ∃ last, grow_fully cells part = some last ∧ ∀ p, holds last p ↔ p ∈ group f start := by
  have twice := inv.grow.grow
  have subset (p) (old : holds part p) := inv.grow.holds_grow.2 (.inl (inv.holds_grow.2 (.inl old)))
  rw [grow_fully]
  generalize Fast.grow cells (Fast.grow cells part) = next at twice subset
  by_cases still : Fast.grow cells next = next
  · refine ⟨next, if_pos still, fun p => ?_⟩
    rw [(inv.whole.pops _ inv.inside).mem_group]
    exact ⟨twice.connected p, (·.preserves (holds next ·) twice.started
      fun q r old joined => still ▸ twice.holds_grow.2 (.inr ⟨q, old, joined⟩))⟩
  · have : count_ones part ≤ count_ones next := by
      by_cases same : next = part
      · simp [same]
      · exact Nat.le_of_lt (count_ones_lt subset same)
    have := count_ones_lt (fun p old => twice.holds_grow.2 (.inl old)) still
    have : count_ones (Fast.grow cells next) ≤ 128 := List.countP_le_length
    simpa only [if_neg still] using twice.grow.ends
termination_by 128 - count_ones part

/-- From a set of whole groups that is not empty, `flood` gives one of them. -/
def FindsGroup (flood : Cells → Option Cells) : Prop :=
  ∀ {f cells p}, WholeGroups f (holds cells) → holds cells p → ∃ start, holds cells start ∧
    ∃ found, flood cells = some found ∧ ∀ p, holds found p ↔ p ∈ group f start

theorem Flooding.of_lowest (whole : WholeGroups f (holds cells)) (some : holds cells p) :
    ∃ start, Flooding f cells start (cells &&& -cells) :=
  have ⟨start, inside, only⟩ := lowest_cell some
  ⟨start, whole, inside, (only _).2 rfl, fun p set => (only p).1 set ▸ .refl⟩

theorem first_group_is_a_group : FindsGroup first_group := fun whole some =>
  have ⟨start, inv⟩ := Flooding.of_lowest whole some
  ⟨start, inv.inside, inv.grow.grow.grow.ends⟩

theorem lane_group_is_a_group : FindsGroup fun cells => grow_fully cells (cells &&& -cells) :=
  fun whole some =>
  have ⟨start, inv⟩ := Flooding.of_lowest whole some
  ⟨start, inv.inside, inv.ends⟩

end Chainfall.Puyo.Fast
