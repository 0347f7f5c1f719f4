import Chainfall.Puyo.Fast.Correct
import Chainfall.Puyo.Fast.LinkScore
import Chainfall.Puyo.Fast.Stored
import Chainfall.Puyo.Fast.WithinBoj

/-! The translated loop for one field plays the rules' chain, and its counters do not overflow. -/

namespace Chainfall.Puyo.Fast

open Shipped (toArray ofArray)

variable {rules : RuleSet} {f : Field}

theorem ofArray_toArray {L} (planes : Planes L) : ofArray (toArray planes) = planes := rfl

theorem loaded_eq : Shipped.loaded (fieldOf rules f).planes = some (toArray (planesOf f)) := rfl

theorem stored_eq (planes) : Shipped.stored (toArray planes) = some (lanesOfPlanes planes) := rfl

theorem invert_register (cells : Register 8) : Rust.invert cells = ~~~cells := rfl

theorem invert_bool (flag : Bool) : Rust.invert flag = !flag := rfl

theorem has_score : (if rules = .tsu then Shipped.Tsu.HAS_SCORE else Shipped.Boj.HAS_SCORE) =
    decide (rules = .tsu) := by cases rules <;> rfl

/-- Runs translated code as `run_rust` does, and through the calls of the kernels. -/
macro "run_kernels" "[" more:Lean.Parser.Tactic.simpLemma,* "]" : tactic => `(tactic|
  run_rust [Shipped.kernels.groups_of, Shipped.kernels.beyond_boj, Shipped.kernels.with_garbage,
    Shipped.kernels.without, Shipped.kernels.fall_alone, ofArray_toArray, loaded_eq, stored_eq,
    invert_register, invert_bool, has_score, decide_eq_true_eq, $more,*])

theorem scoreIn_le (rules : RuleSet) (earlier : Nat) (f : Field) : scoreIn rules earlier f ≤ 10 * 72 * 999 :=
  iteInduction (motive := (· ≤ _)) (fun _ => linkScore_le ..) fun _ => Nat.zero_le _

/-- One more link overflows neither counter. -/
theorem totalsOf_link (rules : RuleSet) {done : List Field} (few : done.length < 255) (f : Field) :
    Rust.add (totalsOf rules done).links 1 = some (totalsOf rules (done ++ [f])).links ∧
    Rust.add (totalsOf rules done).score (.ofNat 32 (scoreIn rules done.length f)) =
      some (totalsOf rules (done ++ [f])).score := by
  have := sum_mapIdx_le (scoreIn_le rules) done
  have := scoreIn_le rules done.length f
  simp only [totalsOf, List.mapIdx_concat, List.length_append, List.sum_append, List.sum_singleton]
  exact ⟨Rust.add_ofNat (b := 1) (by omega), Rust.add_ofNat (by omega)⟩

/-- What the engine should record for the link that starts from `f`. -/
def stepOf (rules : RuleSet) (earlier : Nat) (f : Field) : Shipped.Step :=
  ⟨(maskOf (Leaves f)).lanes, (fieldOf rules (afterLink f)).planes, .ofNat 32 (scoreIn rules earlier f)⟩

/-- The loop may run the rules' own kernels, or Boj's on a field within Boj. -/
def Suit (kernels rules : RuleSet) (f : Field) : Prop :=
  kernels = rules ∨ kernels = .boj ∧ rules = .tsu ∧ WithinBoj (planesOf f)

theorem Suit.link {kernels} (suit : Suit kernels rules f) (valid : Valid rules f) :
    with_garbage kernels (planesOf f) (groups_of rules (planesOf (n := 8) f)).cells = maskOf (Leaves f) ∧
    fall_alone kernels (Kernels.without (planesOf (n := 8) f) (maskOf (Leaves f))) = planesOf (afterLink f) ∧
    groups_of kernels (planesOf (n := 8) (afterLink f)) = groups_of rules (planesOf (afterLink f)) ∧
    Suit kernels rules (afterLink f) := by
  have wide : 6 ≤ 8 := by decide
  have falls : fall_alone rules (Kernels.without (planesOf (n := 8) f) (maskOf (Leaves f))) =
      planesOf (afterLink f) := by
    rw [without_leaving valid wide, fall_alone_eq valid.emptied, afterLink]
  rcases suit with rfl | ⟨rfl, rfl, plain⟩
  · exact ⟨removed_eq valid wide, falls, rfl, .inl rfl⟩
  · have ⟨same, stays⟩ := plain.falls (maskOf (Leaves f))
    rw [falls] at same stays
    exact ⟨(plain.with_garbage _).trans (removed_eq valid wide), same, stays.groups, .inr ⟨rfl, rfl, stays⟩⟩

attribute [local irreducible] groups_of with_garbage fall_alone planeOf maskOf afterLink linkScore

theorem links_eq (valid : Valid rules f) {kernels} (suit : Suit kernels rules f) (field : Shipped.Field rules) :
    Shipped.Play.links (K := kernels) field (toArray (planesOf f)) (groups_of rules (planesOf f)) =
      some (totalsOf rules (chain f), (chain f).mapIdx (stepOf rules)) := by
  have wide : 6 ≤ 8 := by decide
  have short : (chain f).length ≤ 19 := (answers_fit valid).1
  unfold Shipped.Play.links
  refine Gives.eq <| (Gives.loop
    (post := fun state => state.2.2.2 = totalsOf rules (chain f) ∧ state.1 = (chain f).mapIdx (stepOf rules))
    (fun n state => ∃ now done, Valid rules now ∧ Suit kernels rules now ∧ chain f = done ++ chain now ∧
      n = (chain now).length ∧ state = (done.mapIdx (stepOf rules), toArray (planesOf now),
        groups_of rules (planesOf (n := 8) now), totalsOf rules done))
    _ ⟨f, [], valid, suit, rfl, rfl, rfl⟩ ?_).bind fun _ same => by exact .pure (Prod.ext same.1 same.2)
  rintro _ _ ⟨now, done, valid, suit, split, rfl, rfl⟩
  have few : done.length < 255 := by rw [split, List.length_append] at short; omega
  have ⟨removed, fallen, groups, next⟩ := suit.link valid
  have ⟨links, score⟩ := totalsOf_link rules few now
  have scored : Shipped.link_score (totalsOf rules done).links _ = _ :=
    (holds_popped valid wide (by decide)).link_score (earlier := done.length) (by omega)
  run_kernels [removed, fallen, groups, links, scored]
  have zero := seeds_is_zero (n := 8) valid wide
  by_cases still : ∀ p, ¬Pops now p
  · rw [Bool.not_not, if_pos (zero.2 still), split, valid.chain_of_still still, List.append_nil]
    exact .pure ⟨rfl, rfl⟩
  obtain ⟨p, pops⟩ := Classical.not_forall_not.1 still
  rw [valid.chain_of_pops pops] at split ⊢
  rw [Bool.not_not, if_neg (mt zero.1 still)]
  refine ⟨.yield _, ?_, _, Nat.lt_succ_self _, _, done ++ [now], valid.afterLink, next,
    by simp [split], rfl, rfl⟩
  cases rules <;> simp only [scoreIn, reduceCtorEq, ↓reduceIte] at score <;>
    simp only [reduceCtorEq, ↓reduceIte, BitVec.ofNat_eq_ofNat, score, Rust.some_bind,
      List.mapIdx_concat] <;> rfl

theorem run_eq (valid : Valid rules f) :
    Shipped.Play.run (fieldOf rules f) = some (totalsOf rules (chain f), (chain f).mapIdx (stepOf rules)) := by
  run_kernels [Shipped.Play.run, links_eq valid (.inl rfl), List.nil_append]
  split
  next zero => rw [valid.chain_of_still ((seeds_is_zero valid (by decide)).1 zero)]; rfl
  cases rules
  · rfl
  split
  next plain => rw [links_eq valid (.inr ⟨rfl, rfl, withinBoj_of_zero plain⟩)]; rfl
  next => rfl

theorem in_place_eq (valid : Valid rules f) :
    Shipped.InPlace.run (fieldOf rules f) = some (totalsOf rules (chain f), fieldOf rules (afterChain f)) := by
  have last (steps : List Shipped.Step) (field : Shipped.Field rules) :
      steps.foldl (fun _ step => ⟨step.after⟩) field = (steps.getLast?.map (⟨·.after⟩)).getD field := by
    rcases List.eq_nil_or_concat steps with rfl | ⟨_, _, rfl⟩ <;> simp
  simp only [Shipped.InPlace.run, run_eq valid, Rust.some_bind, List.forIn_pure_yield_eq_foldl, last,
    List.getLast?_mapIdx, afterChain]
  cases (chain f).getLast? <;> rfl

theorem positions_eq {cells : Cells} {P : Place → Bool} (marks : ∀ p, holds cells p = P p)
    (within : ∀ p, P p → p.1 < 6 ∧ p.2 < 13) :
    Shipped.positions cells = some (((places .tsu).filter P).map positionOf) := by
  let position (i : Nat) := positionOf (i / 16, i % 16)
  have all : ((places .tsu).filter P).map positionOf = (Rust.ones cells).map position := by
    rw [← show ((List.range 128).map fun i => (i / 16, i % 16)).filter (fun p => p.1 < 6 ∧ p.2 < 13) =
      places .tsu by decide +kernel, List.filter_filter, List.filter_map, List.map_map]
    refine congrArg _ (List.filter_congr fun i _ => ?_)
    simpa [getLsbD_eq_holds, marks] using within (i / 16, i % 16)
  run_rust [all, Shipped.positions, Rust.cast_index]
  refine Gives.eq <| (Gives.loop (post := fun state => state.2 = (Rust.ones cells).map position)
    (fun n state => n = (Rust.ones state.1).length ∧
      state.2 ++ (Rust.ones state.1).map position = (Rust.ones cells).map position)
    _ ⟨rfl, rfl⟩ ?_).bind fun _ same => by exact .pure same
  rintro _ ⟨rest, found⟩ ⟨rfl, same⟩
  by_cases zero : rest = 0
  · exact ⟨.done (rest, found), by simp [zero], by simpa only [Turn, zero, Rust.ones_zero, List.map_nil,
      List.append_nil] using same⟩
  obtain ⟨first, _, lowest, less, step⟩ := Rust.ones_step zero (by decide)
  rw [Rust.cast_index (by omega), Option.some_inj] at lowest
  dsimp only at same ⊢
  run_rust [lowest, less, Rust.div_nat, Rust.rem_nat]
  rw [if_neg (by simpa using zero), ← same, step]
  exact .pure ⟨_, Nat.lt_succ_self _, rfl, List.append_assoc ..⟩

theorem positions_of_mask {mask : Register 8} {P : Place → Prop} [DecidablePred P]
    (marks : ∀ p, mask.has p ↔ P p) (within : ∀ p, P p → p.1 < 6 ∧ p.2 < 13) :
    Shipped.positions (Shipped.modelled.joined mask.lanes) =
      some (((places .tsu).filter (P ·)).map positionOf) :=
  positions_eq (fun p => (holds_joined (by decide) mask).trans (by simp [← marks])) (by simpa using within)

theorem leaves_within {p} (leaves : Leaves f p) : p.1 < 6 ∧ p.2 < 13 := by
  have := mem_visible.1 (leaves.elim (·.visible) (·.2.1))
  omega

/-- A loop that only pushes an item for each record gives the list of those items. -/
theorem forIn_pushes {α β : Type} {chain : List Field} {record : Nat → Field → α} (item : Nat → Field → β)
    {body : α → List β → Option (ForInStep (List β))}
    (each : ∀ i, ∀ f ∈ chain, ∀ items, body (record i f) items = some (.yield (items ++ [item i f]))) (items) :
    forIn (chain.mapIdx record) items body = some (items ++ chain.mapIdx item) := by
  induction chain generalizing record item items with
  | nil => simp
  | cons f rest ih =>
    simp [each, ih (item <| · + 1) fun i f member => each (i + 1) f (.tail _ member)]

theorem trace_eq (valid : Valid rules f) : Shipped.trace (fieldOf rules f) () = some ⟨fieldOf rules f,
    (chain f).mapIdx fun i f => linkOf rules (Leaves f ·) (afterLink f) (linkScore i f)⟩ := by
  run_kernels [Shipped.trace, run_eq valid]
  rw [forIn_pushes fun i f => linkOf rules (Leaves f ·) (afterLink f) (linkScore i f)]
  · rfl
  intro i f _ links
  run_rust [stepOf, positions_of_mask (has_leaving (f := f) (by decide)) fun _ => leaves_within]
  cases rules <;> simp [linkOf, scoreIn, Rust.then_some]

end Chainfall.Puyo.Fast
