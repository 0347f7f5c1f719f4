import Chainfall.Mayan.Moves.Lanes
import Chainfall.Solver

/-! Facts about single words, proved by SAT. -/

namespace Chainfall.Mayan

/-- `bv_decide` does not see through the name `Word`. -/
local macro "word_decide" : tactic => `(tactic| ((try delta Word at *); bv_decide))

/-- `bits::CELLS`. -/
abbrev everyCell : Word := 0x7f7f7f7f7f#64

/-- `bits::SWAPS`. -/
abbrev everySwap : Word := 0x7f7f7f7f#64

/-- The first of each three set bits that are `step` apart. -/
def Lane.threes (cells : Word) (step : Nat) : Word :=
  cells &&& cells >>> step &&& cells >>> (2 * step)

theorem Lane.matched_eq {cells : Word} (inside : cells &&& everyCell = cells) :
    matched cells = threes cells 8 ||| (threes cells 8 <<< 8 ||| (threes cells 8 <<< 16 |||
      (threes cells 1 ||| (threes cells 1 <<< 1 ||| threes cells 1 <<< 2)))) := by
  simp only [matched, threes, everyCell, Nat.reduceMul] at *
  word_decide

/-- The bits of `cells` in those `rows` of column `x` that are occupied, packed from bit 0 up. -/
def Lane.packed (occupied cells : Word) (x : Nat) (rows : List Nat) : Word :=
  rows.foldr (init := 0) fun y above =>
    bif occupied.getLsbD (8 * x + y) then above <<< 1 ||| cells >>> (8 * x + y) &&& 1 else above

/-- A fall packs each column. -/
theorem Lane.fall_packs {occupied cells : Word} (inside : occupied &&& everyCell = occupied)
    (within : cells &&& occupied = cells) : fall occupied cells >>> 40 = 0 ∧ ∀ x ∈ [0, 1, 2, 3, 4],
      fall occupied cells >>> (8 * x) &&& 0xff = packed occupied cells x [0, 1, 2, 3, 4, 5, 6] := by
  simp only [fall, packed, everyCell, List.forall_mem_cons, List.not_mem_nil, false_imp_iff,
    implies_true, and_true, List.foldr, Nat.reduceMul, Nat.reduceAdd] at *
  word_decide

/-- On a lane with no run, a single swap makes one only if it is among the `matching_swaps`. -/
theorem Lane.matched_swapped {cells swap : Word} (inside : cells &&& everyCell = cells)
    (isSwap : swap &&& everySwap = swap) (single : swap &&& (swap - 1) = 0)
    (still : matched cells = 0) (quiet : swap &&& Bits.matching_swaps cells = 0) :
    matched (swapped swap cells) = 0 := by
  simp only [matched, swapped, Bits.matching_swaps, everyCell, everySwap] at *
  word_decide

/-- `swaps_in_any_lane` gives the OR of each argument's lanes. -/
theorem swaps_in_any_lane (first second : Words) :
    let both := (first <<< 32 ||| second &&& .splat 0x7f7f7f7f#64).union.a
    both >>> 32 = first.union.a &&& 0xffffffff#64 ∧
      both &&& 0x7f7f7f7f#64 = second.union.a &&& everySwap := by
  simp only [Words.or_eq, Words.and_eq, Words.shiftLeft_eq, Words.union, Words.splat, everySwap]
  word_decide

theorem and_negated {swaps : Word} (low : swaps &&& 0xffffffff#64 = swaps) :
    swaps &&& (0x8000000000000000#64 - swaps) = swaps &&& -swaps := by word_decide

theorem sub_of_within {all some : Word} (within : some &&& all = some) :
    all - some = all &&& ~~~some := by word_decide

theorem zero_sub_top_bit (w : Word) : 0#64 - w >>> 63 = bif w.getLsbD 63 then ~~~0 else 0 := by
  word_decide

theorem and_two_cells (w : Word) :
    w &&& 0x101#64 = (bif w.getLsbD 0 then 1 else 0) ||| bif w.getLsbD 8 then 0x100 else 0 := by
  word_decide

end Chainfall.Mayan
