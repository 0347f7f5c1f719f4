import Chainfall.Puyo.Fast.Correct
import Chainfall.Puyo.Port.Correct

/-!
# The theorems

The rules are in `Puyo/Rules.lean` and `Mayan/Rules.lean`. `Port` models `src/reference/`, and
`Fast` is the kernels printed from `src/fast/` with a model of the loops around them.
-/

namespace Chainfall

/-! ## Puyo

A model of a loop gives `none` if it never ends, so `= some _` also says that it ends.
-/

section
open Puyo

/-- The port gives the rules' count, and the rules' field after each pop and each fall. -/
theorem puyo_port_correct (f : Field) (valid : Valid .boj f) :
    Port.solve (Port.arrayOf f) = some (links f,
      (chain f).map fun f => (Port.arrayOf (emptied f), Port.arrayOf (afterLink f))) := by
  simpa using Port.solve_eq valid 0 []

/-- The fast engine gives the rules' count, and at each link the cells that leave and the field
after the fall. A field's lane in a batch gives the same count. -/
theorem puyo_fast_correct (f : Field) (valid : Valid .boj f) :
    Fast.play .boj (planesOf f) = some (⟨links f, 0⟩,
      (chain f).map fun f => ⟨maskOf (Leaves f), planesOf (afterLink f), 0⟩) ∧
    Fast.play_in_batch .boj (planesOf f) = some ⟨links f, 0⟩ := by
  simp [Fast.play_eq valid, Fast.play_in_batch_eq valid, Fast.stepsOf_boj]

/-- The same under Tsu, with garbage, the hidden row and each link's score. The count and the
score fit the Rust's `u8` and `u32`. -/
theorem tsu_fast_correct (f : Field) (valid : Valid .tsu f) :
    Fast.play .tsu (planesOf f) = some (⟨links f, score f⟩,
      (chain f).mapIdx fun i f => ⟨maskOf (Leaves f), planesOf (afterLink f), linkScore i f⟩) ∧
    Fast.play_in_batch .tsu (planesOf f) = some ⟨links f, score f⟩ ∧
    links f ≤ 19 ∧ score f < 2 ^ 32 := by
  simp [Fast.play_eq valid, Fast.play_in_batch_eq valid, Fast.stepsOf_tsu, Fast.answers_fit valid]

/-- The port and the fast engine both end, with the same count. -/
theorem puyo_engines_agree (f : Field) (valid : Valid .boj f) : ∃ count,
    (Port.solve (Port.arrayOf f)).map (·.1) = some count ∧
    (Fast.play .boj (planesOf f)).map (·.1.links) = some count ∧
    (Fast.play_in_batch .boj (planesOf f)).map (·.links) = some count :=
  ⟨links f, by simp [puyo_port_correct f valid, puyo_fast_correct f valid]⟩

end

end Chainfall
