import Chainfall.Puyo.Fast.Bonus
import Chainfall.Puyo.Fast.Fall
import Chainfall.Puyo.Fast.Pop

/-! What the kernels give the score and the fall, and that an answer fits the Rust's types. -/

namespace Chainfall.Puyo.Fast

open Register Kernels

variable {n : Nat} {rules : RuleSet} {f : Field}

theorem holds_popped (valid : Valid rules f) (wide : 6 ≤ n) (narrow : n ≤ 8) :
    HoldsPopped f (without (planesOf f) (~~~(groups_of rules (planesOf (n := n) f)).cells)) := by
  have plane (bit p) : (planeOf f bit &&& ~~~~~~(groups_of rules (planesOf (n := n) f)).cells).has p =
      (Pops f p && (f.at p).number.testBit bit) := by
    have := @has_within n (planeOf f bit) p
    rw [Bool.eq_iff_iff, has_and, has_not, has_not, has_cells valid wide, ← valid.has_planeOf wide]
    grind
  exact ⟨narrow, plane 0, plane 1, plane 2⟩

theorem removed_eq (valid : Valid rules f) (wide : 6 ≤ n) :
    with_garbage rules (planesOf f) (groups_of rules (planesOf (n := n) f)).cells =
      maskOf (Leaves f) :=
  Register.ext fun p => by
    rw [has_with_garbage valid wide (has_cells valid wide), has_leaving wide]

theorem linkScore_le (earlier : Nat) (f : Field) : linkScore earlier f ≤ 10 * 72 * 999 := by
  rw [linkScore, List.length_map, popped]
  exact Nat.mul_le_mul (Nat.mul_le_mul_left _ (List.length_filter_le ..)) (Nat.min_le_right ..)

theorem sum_mapIdx_le {most : Nat} {score : Nat → Field → Nat} (each : ∀ i f, score i f ≤ most)
    (chain : List Field) : (chain.mapIdx score).sum ≤ most * chain.length := by
  induction chain generalizing score with
  | nil => simp
  | cons f _ rest =>
    rw [List.mapIdx_cons, List.sum_cons, List.length_cons, Nat.mul_succ, Nat.add_comm]
    exact Nat.add_le_add (rest fun _ => each _) (each 0 f)

/-- The Rust's `u8` and `u32` cannot overflow. -/
theorem answers_fit (valid : Valid rules f) : links f ≤ 19 ∧ Puyo.score f < 2 ^ 32 := by
  have := valid.links_le
  have := rules.height_bounds
  have := sum_mapIdx_le linkScore_le (chain f)
  rw [← links, ← Puyo.score] at this
  omega

/-- The printed operations of `Columns` are those of a register of six lanes. -/
theorem columns_are_a_register (a b : Register 6) :
    columns_operations a.lane b.lane =
      ([a &&& b, a ||| b, a ^^^ b, a - b, ~~~a, Lanes.splat 0xfff, Grid.move_right a,
        Grid.move_left a] ++ [1, 2, 4, 8].flatMap fun rows : Nat => [a <<< rows, a >>> rows]).map
        fun result => (List.range 6).map result.lane := by
  have splat (value : Lane) : Lanes.splat value = value := rfl
  have not (lane : Lane) : lane ^^^ 0xffff#16 = ~~~lane := BitVec.xor_allOnes
  simp +decide [columns_operations, List.range, List.range.loop, lane_and, lane_or, lane_xor,
    lane_sub, lane_not, lane_shl, lane_shr, ↓lane_splat, Grid.move_right, Grid.move_left,
    lane_from_fn, a.lane_beyond 6, splat, not]

end Chainfall.Puyo.Fast
