import Chainfall.Puyo.Fast.Bits
import Chainfall.Puyo.Fast.FallLane

/-! Both printed falls are the rules' fall. -/

namespace Chainfall.Puyo.Fast

open Register

variable {n : Nat} {rules : RuleSet} {f : Field}

def laneOf (column : List Cell) (bit : Nat) : Lane := packed (column.map (·.number.testBit bit))

def lanesOf (column : List Cell) : Planes Lane :=
  ⟨laneOf column 0, laneOf column 1, laneOf column 2⟩

theorem getLsbD_laneOf (column : List Cell) (bit y : Nat) :
    (laneOf column bit).getLsbD y = (y < 16 && (column.getD y .empty).number.testBit bit) := by
  rw [laneOf, getLsbD_packed]
  cases h : column[y]? <;> simp [h, Cell.number]

theorem FallsRowByRow.drops_holes {height fall} (falls : FallsRowByRow height fall)
    (low : height ≤ 16) (column : List Cell) (fits : column.length ≤ height) :
    fall (lanesOf column) = lanesOf (column.filter (· ≠ .empty)) := by
  induction column with
  | nil => exact falls.empty
  | cons cell above rest =>
    let lane := laneOf (cell :: above)
    have shifted (bit) : lane bit >>> 1 = laneOf above bit :=
      BitVec.eq_of_getLsbD_eq fun y _ => by grind [getLsbD_laneOf, Cell.number]
    have stacked (bit kept) : laneOf kept bit <<< 1 ||| lane bit &&& 1 = laneOf (cell :: kept) bit :=
      BitVec.eq_of_getLsbD_eq fun y _ => by cases y <;> grind [getLsbD_laneOf]
    have bottom : (lane 0 ||| lane 1 ||| lane 2).getLsbD 0 = decide (cell ≠ .empty) := by
      simp only [BitVec.getLsbD_or, lane, getLsbD_laneOf, List.getD_cons_zero]
      cases cell <;> decide
    have row := falls.row (lane 0) (lane 1) (lane 2) (BitVec.eq_of_getLsbD_eq fun y _ => by
      have : (cell :: above).getD (height + y) .empty = .empty := by grind
      simp only [BitVec.getLsbD_ushiftRight, BitVec.getLsbD_or, lane, getLsbD_laneOf, this]
      simp [Cell.number])
    have rest := rest (by grind)
    simp only [lanesOf] at rest
    simp only [shifted, bottom, rest, stacked] at row
    show Planes.mk (fall ⟨lane 0, lane 1, lane 2⟩).a (fall ⟨lane 0, lane 1, lane 2⟩).b
      (fall ⟨lane 0, lane 1, lane 2⟩).c = _
    rw [row.1, row.2.1, row.2.2]
    by_cases empty : cell = .empty <;> simp [empty, lanesOf]

def column (x : Nat) (planes : Planes (Register n)) : Planes Lane :=
  ⟨planes.a.lane x, planes.b.lane x, planes.c.lane x⟩

theorem ext_columns {a b : Planes (Register n)} (same : ∀ x < n, column x a = column x b) : a = b := by
  cases a; cases b
  simp only [column, Planes.mk.injEq] at same ⊢
  exact ⟨ext_lanes fun x h => (same x h).1, ext_lanes fun x h => (same x h).2.1,
    ext_lanes fun x h => (same x h).2.2⟩

theorem column_planesOf {x} (within : x < n) (f : Field) :
    column x (planesOf (n := n) f) = lanesOf (f.getD x []) := by
  simp only [column, planesOf, planeOf, lane_of_within within, lanesOf, laneOf]

/-- A fall that works on each column by itself, row by row, is the rules' fall. -/
theorem FallsRowByRow.on_register {fall} (falls : FallsRowByRow rules.height fall)
    (valid : Valid rules f) {result : Planes (Register n)}
    (columns : ∀ x < n, column x result = fall (column x (planesOf (n := n) f))) :
    result = planesOf (fallen f) := by
  have same (x) (within : x < n) : column x result = column x (planesOf (n := n) (fallen f)) := by
    have := rules.height_bounds
    have lane (bit) : laneOf ((f.getD x []).filter (· ≠ .empty)) bit =
        laneOf ((fallen f).getD x []) bit :=
      BitVec.eq_of_getLsbD_eq fun y _ => by
        rw [getLsbD_laneOf, getLsbD_laneOf, ← at_fallen (p := (x, y)), Field.at]
    rw [columns x within, column_planesOf within, column_planesOf within,
      falls.drops_holes (by omega) _ (by rw [valid.column_length]; grind)]
    simp only [lanesOf, lane]
  exact ext_columns same

theorem fall_eq (valid : Valid rules f) : fall rules (planesOf (n := n) f) = planesOf (fallen f) :=
  (fall_row_by_row rules).on_register valid fun x within => by
    generalize planesOf f = planes
    cases rules <;> simp only [column, fall, Kernels.Boj.fall, Kernels.Tsu.fall, lane_and, lane_or,
      lane_xor, lane_sub, lane_not, lane_shl, lane_shr, lane_splat, within] <;> rfl

theorem column_fall_alone (rules : RuleSet) {x} (within : x < n) (planes : Planes (Register n)) :
    column x (fall_alone rules planes) = fall_alone rules (column x planes) := by
  cases rules <;> simp only [column, fall_alone, Kernels.Boj.fall_alone, Kernels.Tsu.fall_alone,
    lane_and, lane_or, lane_xor, lane_sub, lane_not, lane_shl, lane_shr, lane_splat, within] <;> rfl

theorem fall_alone_eq (valid : Valid rules f) :
    fall_alone rules (planesOf (n := n) f) = planesOf (fallen f) :=
  (fall_alone_row_by_row rules).on_register valid fun _ within => column_fall_alone rules within _

end Chainfall.Puyo.Fast
