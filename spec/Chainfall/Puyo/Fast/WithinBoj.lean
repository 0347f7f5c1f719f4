import Chainfall.Puyo.Fast.Fall
import Chainfall.Puyo.Fast.Pop

/-! With no garbage and nothing in the hidden row, Boj's shorter kernels give what Tsu's do. -/

namespace Chainfall.Puyo.Fast

open Register Kernels

/-- `beyond_boj` finds nothing. -/
def WithinBoj (planes : Planes (Register 8)) : Prop := ∀ x < 8, beyond_boj (column x planes) = 0

variable {planes : Planes (Register 8)}

theorem withinBoj_of_zero (zero : (beyond_boj planes).is_zero) : WithinBoj planes := by
  intro x within
  have := congrArg (·.lane x) (of_decide_eq_true zero)
  simp only [beyond_boj, lane_and, lane_or, lane_not, lane_splat, lane_of_within, within] at this
  exact this

theorem lane_within_boj (a b c removed : Lane) (plain : beyond_boj ⟨a, b, c⟩ = 0) :
    let boj := fall_alone .boj (without ⟨a, b, c⟩ removed)
    let tsu := fall_alone .tsu (without ⟨a, b, c⟩ removed)
    boj.a = tsu.a ∧ boj.b = tsu.b ∧ boj.c = tsu.c ∧ beyond_boj tsu = 0 := by
  dsimp +instances only [beyond_boj, without, fall_alone, Boj.fall_alone, Tsu.fall_alone,
    Lane.operations, Lane] at plain ⊢
  bv_decide

theorem lane_has_no_garbage (a b c : Lane) (plain : beyond_boj ⟨a, b, c⟩ = 0) :
    b &&& c &&& 0xfff#16 = 0 ∧ (a ||| b ||| c) &&& 0xfff#16 = a ||| b ||| c := by
  dsimp +instances only [beyond_boj, Lane.operations, Lane] at plain ⊢
  bv_decide

namespace WithinBoj

variable (plain : WithinBoj planes)
include plain

theorem groups : groups_of .boj planes = groups_of .tsu planes := by
  have same : coloured planes .boj = coloured planes .tsu := ext_lanes fun x within => by
    have ⟨clean, low⟩ := lane_has_no_garbage _ _ _ (plain x within)
    simp only [coloured, garbage, lane_and, lane_or, lane_not, lane_splat, within, clean, low]
    exact BitVec.and_allOnes.symm
  simp only [groups_eq, joinedTo, same]

theorem with_garbage (popped : Register 8) :
    with_garbage .boj planes popped = with_garbage .tsu planes popped :=
  ext_lanes fun x within => by
    have ⟨clean, _⟩ := lane_has_no_garbage _ _ _ (plain x within)
    simp only [Fast.with_garbage, Boj.with_garbage, Tsu.with_garbage, lane_and, lane_or, lane_splat,
      within, clean]
    simp

theorem falls (removed : Register 8) :
    fall_alone .boj (without planes removed) = fall_alone .tsu (without planes removed) ∧
      WithinBoj (fall_alone .tsu (without planes removed)) := by
  have columns (rules x) (within : x < 8) : column x (fall_alone rules (without planes removed)) =
      fall_alone rules (without (column x planes) (removed.lane x)) := by
    rw [column_fall_alone rules within]
    simp only [column, without, lane_and, lane_not, within]
  have lanes (x within) := lane_within_boj _ _ _ (removed.lane x) (plain x within)
  refine ⟨ext_columns fun x within => ?_, fun x within => ?_⟩ <;> simp only [columns _ x within]
  · have ⟨a, b, c, _⟩ := lanes x within
    exact (Planes.mk.injEq ..).mpr ⟨a, b, c⟩
  · exact (lanes x within).2.2.2

end WithinBoj

end Chainfall.Puyo.Fast
