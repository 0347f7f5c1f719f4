import Chainfall.Puyo.Fast.Bonus
import Chainfall.Puyo.Fast.WithinBoj

/-! The fast engine plays the rules' chain, for one field and in a batch. -/

namespace Chainfall.Puyo.Fast

open Register Kernels

variable {n : Nat} {rules : RuleSet} {f : Field}

/-- What the engine should record for the link that starts from `f`. -/
def stepOf (rules : RuleSet) (earlier : Nat) (f : Field) : Step where
  removed := maskOf (Leaves f)
  after := planesOf (afterLink f)
  score := if rules = .tsu then linkScore earlier f else 0

/-- What it should record for the chain of `f`, and what that adds to `before`. -/
def stepsOf (rules : RuleSet) (before : Chain) (f : Field) : Chain × List Step :=
  let steps := (chain f).mapIdx fun link => stepOf rules (before.links + link)
  (⟨before.links + links f, before.score + (steps.map (·.score)).sum⟩, steps)

theorem stepsOf_boj : stepsOf .boj ⟨0, 0⟩ f =
    (⟨links f, 0⟩, (chain f).map fun f => ⟨maskOf (Leaves f), planesOf (afterLink f), 0⟩) := by
  have steps : (chain f).mapIdx (fun link => stepOf .boj (0 + link)) =
      (chain f).map fun f => ⟨maskOf (Leaves f), planesOf (afterLink f), 0⟩ :=
    List.ext_getElem (by simp) (by simp [stepOf])
  simp only [stepsOf, steps]
  simp [Function.comp_def, List.map_const']

theorem stepsOf_tsu : stepsOf .tsu ⟨0, 0⟩ f = (⟨links f, Puyo.score f⟩,
    (chain f).mapIdx fun i f => ⟨maskOf (Leaves f), planesOf (afterLink f), linkScore i f⟩) := by
  have scores : ((chain f).mapIdx (stepOf .tsu)).map (·.score) = (chain f).mapIdx linkScore :=
    List.ext_getElem (by simp) (by simp [stepOf])
  simp only [stepsOf, Nat.zero_add, scores, Puyo.score]
  exact congrArg _ (List.ext_getElem (by simp) (by simp [stepOf]))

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

/-- The loop is right with the rules' own kernels, and with Boj's on a field within Boj. -/
theorem play_links_eq (valid : Valid rules f) {kernels : RuleSet}
    (suit : kernels = rules ∨ kernels = .boj ∧ rules = .tsu ∧ WithinBoj (planesOf f)) :
    ∀ before steps,
      play_links rules kernels (planesOf f) (groups_of rules (planesOf f)) before steps =
        some ((stepsOf rules before f).1, steps ++ (stepsOf rules before f).2) := by
  have wide : 6 ≤ 8 := by decide
  revert suit
  induction f, valid using Valid.along_chain with
  | still f valid still =>
    intro _ before steps
    rw [play_links, if_pos ((seeds_is_zero valid wide).2 still)]
    simp [stepsOf, links, valid.chain_of_still still]
  | link f p valid pops rest =>
    intro suit before steps
    have falls : fall_alone rules (without (planesOf (n := 8) f) (maskOf (Leaves f))) =
        planesOf (afterLink f) := by
      rw [without_leaving valid wide, fall_alone_eq valid.emptied, afterLink]
    have ⟨removed, fallen, groups, next⟩ :
        with_garbage kernels (planesOf f) (groups_of rules (planesOf (n := 8) f)).cells =
          maskOf (Leaves f) ∧
        fall_alone kernels (without (planesOf (n := 8) f) (maskOf (Leaves f))) =
          planesOf (afterLink f) ∧
        groups_of kernels (planesOf (n := 8) (afterLink f)) = groups_of rules (planesOf (afterLink f)) ∧
        (kernels = rules ∨ kernels = .boj ∧ rules = .tsu ∧ WithinBoj (planesOf (afterLink f))) := by
      rcases suit with rfl | ⟨rfl, rfl, plain⟩
      · exact ⟨removed_eq valid wide, falls, rfl, .inl rfl⟩
      · have ⟨same, stays⟩ := plain.falls (maskOf (Leaves f))
        rw [falls] at same stays
        exact ⟨(plain.with_garbage _).trans (removed_eq valid wide), same, stays.groups,
          .inr ⟨rfl, rfl, stays⟩⟩
    rw [play_links, if_neg fun zero => (seeds_is_zero valid wide).1 zero p pops]
    simp only [(holds_popped valid wide (by decide)).link_score, removed, fallen, groups, rest next,
      ← apply_ite]
    simp [stepsOf, stepOf, links, valid.chain_of_pops pops, Nat.add_assoc, Nat.add_comm 1]

theorem play_eq (valid : Valid rules f) :
    play rules (planesOf f) = some (stepsOf rules ⟨0, 0⟩ f) := by
  simp only [play]
  split
  next zero =>
    simp [stepsOf, links, valid.chain_of_still ((seeds_is_zero valid (by decide)).1 zero)]
  next =>
    split
    next plain => exact play_links_eq valid (.inr ⟨rfl, plain.1, withinBoj_of_zero plain.2⟩) ..
    next => exact play_links_eq valid (.inl rfl) ..

theorem play_in_batch_eq (valid : Valid rules f) :
    ∀ before, play_in_batch rules (planesOf f) before = some (stepsOf rules before f).1 := by
  have wide : 6 ≤ 6 := by decide
  induction f, valid using Valid.along_chain with
  | still f valid still =>
    intro before
    rw [play_in_batch, if_pos ((seeds_is_zero valid wide).2 still)]
    simp [stepsOf, links, valid.chain_of_still still]
  | link f p valid pops rest =>
    intro before
    rw [play_in_batch, if_neg fun zero => (seeds_is_zero valid wide).1 zero p pops]
    simp only [(holds_popped valid wide (by decide)).queued_score, removed_eq valid wide,
      without_leaving valid wide, fall_eq valid.emptied, ← afterLink.eq_1, rest, ← apply_ite]
    simp [stepsOf, stepOf, links, valid.chain_of_pops pops, Nat.add_assoc, Nat.add_comm 1]

/-- The Rust's `u8` and `u32` cannot overflow. -/
theorem answers_fit (valid : Valid rules f) : links f ≤ 19 ∧ Puyo.score f < 2 ^ 32 := by
  have := valid.links_le
  have := rules.height_bounds
  have each (score) (member : score ∈ (chain f).mapIdx linkScore) : score ≤ 10 * 72 * 999 := by
    obtain ⟨link, _, rfl⟩ := List.mem_mapIdx.1 member
    rw [linkScore, List.length_map, popped]
    exact Nat.mul_le_mul (Nat.mul_le_mul_left _ (List.length_filter_le ..)) (Nat.min_le_right ..)
  have sum (list : List Nat) (each : ∀ score ∈ list, score ≤ 10 * 72 * 999) :
      list.sum ≤ 10 * 72 * 999 * list.length := by
    induction list with
    | nil => simp
    | cons _ _ rest =>
      have ⟨_, others⟩ := List.forall_mem_cons.1 each
      have := rest others
      simp only [List.sum_cons, List.length_cons]
      omega
  have := sum _ each
  rw [List.length_mapIdx, ← links, ← Puyo.score] at this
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
