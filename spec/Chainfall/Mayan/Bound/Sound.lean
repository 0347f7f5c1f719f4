import Chainfall.Mayan.Bound.Colours
import Chainfall.Mayan.Bound.Slack
import Chainfall.Mayan.Moves.Interface

/-!
# The lower bound is sound

Its three filters keep every swap that starts a solution.
-/

namespace Chainfall.Mayan

variable {K : Nat} {colours : Nat → Nat} {B : Bitboard K} {b : Board} {x y : Nat} {rules : Rules}
  {rest : List Move}

namespace Bound

/-- The colours of the lanes that are in use. -/
def inUse (colours : Nat → Nat) (K : Nat) : List Nat :=
  ((List.range (4 * K)).map colours).filter (· ≠ 0)

theorem zero_not_mem_inUse : 0 ∉ inUse colours K := by simp [inUse]

theorem nodup_inUse (h : Encodes colours B b) : (inUse colours K).Nodup := by
  rw [inUse, List.Nodup, List.pairwise_filter, List.pairwise_map]
  refine List.nodup_range.imp_of_mem fun hi hj differ used _ same => differ ?_
  exact h.distinct _ (List.mem_range.1 hi) _ (List.mem_range.1 hj) (by simpa using used) same

theorem octal_counts_lane (h : Encodes colours B b) {i : Nat} (hi : i < 4 * K) :
    octal_counts (B.lane i) = if colours i = 0 then 0 else vectorOf b (colours i) := by
  have column (x : Nat) : (List.range 8).countP (fun y => (B.lane i).getLsbD (8 * x + y)) =
      rowsWhere fun y => b.get x y ≠ 0 ∧ b.get x y = colours i := by
    rw [List.countP_congr (q := fun y => b.get x y ≠ 0 ∧ b.get x y = colours i)
      fun y hy => by rw [h.bit i hi x y (List.mem_range.1 hy), decide_eq_true_eq]]
    rw [List.range_succ, List.countP_append, rowsWhere]
    simp [b.get_outside (x := x) (y := 7) (by omega)]
  simp only [octal_counts, column]
  split
  · next unused => simp [unused, rowsWhere, pack]
  · exact congrArg pack (funext fun x =>
      Nat.le_antisymm (rowsWhere_mono fun _ h => h.2) (rowsWhere_mono (by omega)))

/-- The table reads only the low 15 bits of a vector, so a `u16` loses nothing. -/
theorem cost_ofNat (level vector : Nat) : cost level (BitVec.ofNat 16 vector).toNat = cost level vector := by
  unfold cost rowNumber
  rw [BitVec.toNat_ofNat, Nat.mod_mod_of_dvd _ (by decide)]

theorem ofNat_sub {vector step : Nat} (enough : step ≤ vector) :
    BitVec.ofNat 16 vector - .ofNat 16 step = .ofNat 16 (vector - step) :=
  BitVec.sub_eq_iff_eq_add.2 (by rw [← BitVec.ofNat_add, Nat.sub_add_cancel enough])

theorem free_vector_can_step : ∀ x < 4, step x ≤ freeVector := by decide +kernel

theorem in_use_eq (B : Bitboard K) :
    (Counts.of B).in_use = (List.range (4 * K)).map fun i => .ofNat 16 (octal_counts (B.lane i)) :=
  List.ext_getElem (by simp [Counts.of]) fun i hi _ => by
    have : i < B.lanes.length := by simpa [Counts.of] using hi
    simp [Counts.of, Bitboard.lane, List.getElem?_eq_getElem this]

theorem sum_in_use (h : Encodes colours B b) {level plan : Nat} (hl : level < 10) (hp : plan < 32) :
    ((Counts.of B).in_use.map (cost level ·.toNat plan)).sum =
      totalCost b level plan (inUse colours K) := by
  have absent := (costs_are_small level hl plan hp).2.1
  simp only [in_use_eq, List.map_map, Function.comp_def, cost_ofNat]
  rw [List.map_congr_left fun i hi => by rw [octal_counts_lane h (List.mem_range.1 hi)], inUse, totalCost]
  induction List.range (4 * K) with
  | nil => rfl
  | cons i lanes ih => by_cases unused : colours i = 0 <;> simpa [unused, absent] using ih

theorem isSlack_in_use (h : Encodes colours B b) {level : Nat} (hl : level < 10) :
    IsSlack (slack level (Counts.of B).in_use) level (totalCost b level · (inUse colours K)) := by
  rw [IsSlack, ← load_congr fun _ hp => sum_in_use h hl hp]
  exact isSlack_slack ..

/-- The slack of a viable board shows each plan that the board fits. -/
theorem Fits.top_bit {level plan : Nat} {w : Words} {list : List Nat} (fits : Fits b level plan)
    (viable : Viable b) (hl : level < 10) (distinct : list.Nodup) (real : 0 ∉ list)
    (slack : IsSlack w level (totalCost b level · list)) : (top_bits w).getLsbD plan := by
  refine slack.top_bit (fun i hi => ?_) fits.byte ?_
  · exact ⟨viable.totalCost_le distinct real hl hi, (costs_are_small level hl i hi).1⟩
  · have := fits.total list distinct real
    rw [fits.isPlan]
    omega

/-- A cell of a swap is empty and has the free vector, or has its colour's count vector. -/
theorem get_colourNumber (h : Encodes colours B b) {number c : Nat}
    (named : IsColourNumber colours K number c) :
    (Counts.of B).get number = .ofNat 16 (if c = 0 then freeVector else vectorOf b c) ∧
      (inUse colours K).count c = if c = 0 then 0 else 1 := by
  rcases named with ⟨rfl, rfl⟩ | ⟨real, i, hi, rfl, rfl⟩
  · exact ⟨by simp [Counts.get], List.count_eq_zero.2 zero_not_mem_inUse⟩
  · have : colours i ∈ inUse colours K := by grind [inUse]
    simp [Counts.get, in_use_eq, hi, octal_counts_lane h hi, real, (nodup_inUse h).count, this,
      show ¬4 + i < 4 by omega]

/-- A swap of different cells changes the total cost by a step of each of its colours. -/
theorem totalCost_swap (hx : x < 4) (hy : y < 7) (differ : b.get x y ≠ b.get (x + 1) y)
    (level plan : Nat) (list : List Nat) :
    let price (vector : Nat) := cost level vector plan
    let right := vectorOf b (b.get x y)
    let left := vectorOf b (b.get (x + 1) y)
    totalCost (b.swap x y) level plan list +
        (list.count (b.get x y) * price right + list.count (b.get (x + 1) y) * price left) =
      totalCost b level plan list + (list.count (b.get x y) * price (right + step x) +
        list.count (b.get (x + 1) y) * price (left - step x)) := by
  have right := (vectorOf_swap_right hx hy rfl differ.symm).2
  have left := Nat.eq_sub_of_add_eq (vectorOf_swap_left hx hy differ rfl).2.symm
  induction list with
  | nil => simp [totalCost]
  | cons c list ih =>
    simp only [totalCost, List.map_cons, List.sum_cons, List.count_cons, Nat.add_mul] at ih ⊢
    by_cases isRight : c = b.get x y
    · simp [isRight, right, differ]
      omega
    by_cases isLeft : c = b.get (x + 1) y
    · simp [isLeft, left, differ.symm]
      omega
    simp [isRight, isLeft, vectorOf_swap_same (b := b) (c := c) hx hy (by omega)]
    omega

end Bound

open Bound

/-- `planned_swaps` keeps every swap, even of equal colours, that starts a solution. -/
theorem Encodes.planned_swaps_keeps (h : Encodes colours B b) (hx : x < 4) (hy : y < 7)
    (solves : Solves rules (b.swap x y).cascade rest) (few : rest.length < 9) :
    ((Counts.of B).planned_swaps (rest.length + 1)).getLsbD (8 * x + y) := by
  obtain ⟨_, later⟩ := fits_of_solves solves (by omega)
  obtain ⟨plan, fits, opens⟩ := (later.of_cascade (by omega)).of_swap few hx hy
  refine getLsbD_unionWhere.2 ⟨plan, fits.byte, ?_, opens⟩
  exact fits.top_bit ((viable_of_solves solves).of_cascade.of_swap hx hy) (by omega)
    (nodup_inUse h) zero_not_mem_inUse (isSlack_in_use h (by omega))

/-- `promising` only removes swaps. -/
theorem Counts.of_promising {counts : Counts} {planes : ColourPlanes} {swaps : Word} {left i : Nat}
    (kept : (counts.promising planes swaps left).getLsbD i) : swaps.getLsbD i :=
  (Bool.and_eq_true_iff.1 ((getLsbD_bitsWhere (Nat.le_refl _)).1 kept).2).1

/-- `promising` keeps every swap of different cells that starts a solution. -/
theorem Encodes.promising_keeps (h : Encodes colours B b) (hx : x < 4) (hy : y < 7)
    (differ : b.get x y ≠ b.get (x + 1) y) (solves : Solves rules (b.swap x y).cascade rest)
    (few : rest.length < 10) {swaps : Word} (offered : swaps.getLsbD (8 * x + y)) :
    ((Counts.of B).promising (.of B) swaps rest.length).getLsbD (8 * x + y) := by
  obtain ⟨plan, fits⟩ := fits_of_solves solves few
  obtain ⟨right, left⟩ := h.colours_at x (y := y) (by omega)
  obtain ⟨right, rights⟩ := get_colourNumber h right
  obtain ⟨left, lefts⟩ := get_colourNumber h left
  have shows {w : Words} (slack) : top_bits w ≠ 0 := fun zero => by
    simpa [zero] using (fits.of_cascade few).top_bit (w := w) (viable_of_solves solves).of_cascade
      few (nodup_inUse h) zero_not_mem_inUse slack
  refine (getLsbD_bitsWhere (Nat.le_refl _)).2 ⟨by omega, Bool.and_eq_true_iff.2
    ⟨offered, decide_eq_true (shows ?_)⟩⟩
  rw [costs, costs, costs, costs, load_add, load_add]
  refine (isSlack_in_use h few).exchange fun i hi => ?_
  obtain ⟨_, _, _, free, stepped⟩ := costs_are_small _ few i hi
  have balance := totalCost_swap hx hy differ rest.length i (inUse colours K)
  have enough : step x ≤ if b.get (x + 1) y = 0 then freeVector else vectorOf b (b.get (x + 1) y) := by
    split
    · exact free_vector_can_step x hx
    · have := (vectorOf_swap_left hx hy differ rfl).2
      omega
  rw [right, left, show (8 * x + y) / 8 = x by omega, ofNat_sub enough, ← BitVec.ofNat_add]
  simp only [cost_ofNat]
  by_cases noRight : b.get x y = 0 <;> by_cases noLeft : b.get (x + 1) y = 0 <;>
    simp only [rights, lefts] at balance <;>
    simpa [noRight, noLeft, free, stepped x hx] using balance

/-- `last_swaps` has only swaps of different cells. -/
theorem Encodes.of_last_swaps (h : Encodes colours B b) (hy : y < 8)
    (kept : (last_swaps B (occupied B)).getLsbD (8 * x + y)) :
    x < 4 ∧ y < 7 ∧ b.get x y ≠ b.get (x + 1) y :=
  h.real_of_last_swaps hy kept

/-- On a board with no run, `last_swaps` has every swap of different cells that empties it. -/
theorem Encodes.last_swaps_complete (h : Encodes colours B b) (settled : b.Settled)
    (still : ¬b.HasRun) (hx : x < 4) (hy : y < 7) (differ : b.get x y ≠ b.get (x + 1) y)
    (empties : (b.swap x y).cascade = .empty) :
    (last_swaps B (occupied B)).getLsbD (8 * x + y) := by
  have clearable (c) (hc : c ≠ 0) : Clearable (vectorOf (b.swap x y) c) :=
    Nat.le_zero.1 ((Fits.of_cascade (empties ▸ fits_empty) (by omega)).each c hc)
  refine h.last_swaps_keeps settled still hx hy differ empties ?_ ?_ ?_ <;> intro i hi <;>
    simp only [B.lane_map _ hi, octal_counts_lane h hi, h.bit i hi _ y (by omega)]
  · rintro ⟨real, goes⟩
    obtain ⟨can, moved⟩ := vectorOf_swap_right hx hy goes (by omega)
    rw [if_neg (by omega)]
    exact ((last_steps_are_marked _ (vectorOf_lt ..)).2 x hx can).1
      (moved ▸ clearable _ (by omega)) y hy
  · rintro ⟨real, goes⟩
    obtain ⟨can, moved⟩ := vectorOf_swap_left hx hy (by omega) goes
    rw [if_neg (by omega), moved]
    exact ((last_steps_are_marked _ (vectorOf_lt ..)).2 x hx can).2 (clearable _ (by omega)) y hy
  · intro notRight notLeft
    rw [Bool.not_eq_true]
    split
    · exact (last_steps_are_marked 0 (by omega)).1 (costs_are_small 0 (by omega) 0 (by omega)).2.1
    · next used =>
      exact (last_steps_are_marked _ (vectorOf_lt ..)).1
        (vectorOf_swap_same (b := b) (c := colours i) hx hy (by omega) ▸ clearable _ used)

end Chainfall.Mayan
