import Chainfall.Mayan.Port.Correct
import Chainfall.Mayan.RuleSets
import Chainfall.Mayan.Search.KeyWidths
import Chainfall.Mayan.Search.OneMove
import Chainfall.Puyo.Fast.BatchCorrect
import Chainfall.Puyo.Fast.LinkCorrect
import Chainfall.Puyo.Port.Correct
import Chainfall.Puyo.Port.Translated
import Chainfall.Puyo.Text.Correct
import Chainfall.Steering

/-!
# The theorems

The rules are in `Puyo/Rules.lean` and `Mayan/Rules.lean`. `Reference` is translated from
`src/reference/`. `Fast` and `Search` are printed or translated from `src/fast/`, with a model of the
loops around those parts. `docs/assurance.md` says how each is tied to the Rust.
-/

namespace Chainfall

/-! ## Puyo

Code gives `none` where it would panic or never end, so `= some _` rules out both. `lettersOf`,
`planesOf` and `maskOf` store a field or a set of places as the Rust does. A fast engine's result is
its links and score, and then a record of each link.
-/

section
open Puyo

/-- The port gives the rules' count, and the rules' field after each pop and each fall. -/
theorem puyo_port_correct (f : Field) (valid : Valid .boj f) :
    Reference.solve (Port.lettersOf f) = some (.ofNat 32 (links f),
      (chain f).map fun f => (Port.lettersOf (emptied f), Port.lettersOf (afterLink f))) := by
  have := (Fast.answers_fit valid).1
  simpa [Port.lettersOf, Function.comp_def]
    using Port.shipped_solve (Port.solve_eq valid 0 []) (by dsimp only; omega)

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

/-- A batch of any length gives each field the rules' answer, in the Rust's `u8` and `u32`, whatever
junk its stores leave. The back ends have 8, 16 or 32 lanes. -/
theorem puyo_batch_correct (machine : Fast.Batch.Machine) (lanes : machine.lanes ∣ 32)
    (fields : List Field) :
    ((∀ f ∈ fields, Valid .boj f) →
      (Fast.Batch.boj machine (fields.map planesOf)).map (·.map (·.toNat)) = some (fields.map links)) ∧
    ((∀ f ∈ fields, Valid .tsu f) →
      (Fast.Batch.tsu machine (fields.map planesOf)).map (·.map fun it => (it.links.toNat, it.score.toNat)) =
        some (fields.map fun f => (links f, score f))) := by
  refine ⟨fun valid => ?_, fun valid => ?_⟩
  case' refine_1 => refine (congrArg _ (Fast.Batch.answers_eq Fast.Batch.boj_counts lanes valid)).trans ?_
  case' refine_2 => refine (congrArg _ (Fast.Batch.answers_eq
    (Fast.Batch.tsu_counts lanes) lanes valid)).trans ?_
  all_goals
    rw [Option.map_some, List.map_map]
    refine congrArg some (List.map_congr_left fun f member => ?_)
    have := Fast.answers_fit (valid f member)
    simp [Fast.stepsOf_boj, Fast.stepsOf_tsu, Fast.Batch.stored]
    omega

/-- On any bytes, the vector reader's step gives the field that they spell, or declines. -/
theorem puyo_text_correct (rules : RuleSet) (text : Nat → Text.Byte) :
    Text.step rules text = none ∨
      ∃ f, Valid rules f ∧ Text.Spells rules text f ∧ Text.step rules text = some (planesOf f) := by
  cases accepted : Text.step rules text with
  | none => exact .inl rfl
  | some planes => exact .inr ((Text.step_spells accepted).imp fun _ ⟨valid, spells, same⟩ =>
      ⟨valid, spells, congrArg some same⟩)

/-- The port and the fast engine both end, with the same count. -/
theorem puyo_engines_agree (f : Field) (valid : Valid .boj f) : ∃ count,
    (Reference.solve (Port.lettersOf f)).map (·.1.toNat) = some count ∧
    (Fast.play .boj (planesOf f)).map (·.1.links) = some count ∧
    (Fast.play_in_batch .boj (planesOf f)).map (·.links) = some count :=
  ⟨links f, by
    have := (Fast.answers_fit valid).1
    simp [puyo_port_correct f valid, puyo_fast_correct f valid]
    omega⟩

/-- `Field::settle` is the rules' fall. -/
theorem puyo_settle_correct (rules : RuleSet) (f : Field) (valid : Valid rules f) :
    Fast.settle rules (planesOf f) = planesOf (fallen f) :=
  Fast.fall_alone_eq valid

/-- `Field::play_link` does nothing if nothing pops. Otherwise it gives the puyos that pop, the
garbage that leaves with them, the field after the fall and, under Tsu, the link's score. -/
theorem puyo_link_correct (rules : RuleSet) (f : Field) (valid : Valid rules f) (earlier : Nat) :
    Fast.play_link rules (planesOf f) earlier = if popped f = [] then none else some
      { popped := maskOf (Pops f)
        garbage := maskOf fun p => Leaves f p ∧ ¬Pops f p
        after := planesOf (afterLink f)
        score := if rules = .tsu then some (linkScore earlier f) else none } :=
  Fast.play_link_eq valid earlier

/-- `Field::play_out` gives the rules' count and score, and leaves the field after the last link. -/
theorem puyo_play_out_correct (rules : RuleSet) (f : Field) (valid : Valid rules f) :
    Fast.play_out rules (planesOf f) =
      some (⟨links f, if rules = .tsu then score f else 0⟩, planesOf (afterChain f)) :=
  Fast.play_out_eq valid

end

/-! ## Mayan

Every case has exactly one answer: see `isAnswer_iff`. `Reference.solve` gives `none` if it panics or
does not end, and otherwise the lines that it prints.
-/

section
open Mayan

/-- The port, with its own pruning, ends and prints the rules' answer. -/
theorem mayan_port_correct (rules : Rules) (b : Board) (n : Nat) (valid : Valid b n) :
    ∃ moves, IsAnswer rules b n moves ∧
      Reference.solve n (Port.columnsOf b) (tries_all := rules = .statement) =
        some (moves.map (List.map Move.printed)) :=
  Port.solve_prints_answer rules valid

/-- The fast search gives the rules' answer, and its endgame does not panic. `settings` ranges over
every size of the table, every choice of what it forgets, every split of the work into rounds, and
every length at which the endgame may drain its queue. -/
theorem mayan_fast_correct (rules : Rules) (b : Board) (n : Nat) (valid : Valid b n)
    (settings : Search.Settings) : IsAnswer rules b n (Search.solve settings rules b n).answer ∧
      (Search.solve settings rules b n).panicked = false :=
  Search.isAnswer_solve valid settings

/-- The port ends, and prints the fast search's answer. -/
theorem mayan_engines_agree (rules : Rules) (b : Board) (n : Nat) (valid : Valid b n)
    (settings : Search.Settings) :
    Reference.solve n (Port.columnsOf b) (tries_all := rules = .statement) =
      some ((Search.solve settings rules b n).answer.map (List.map Move.printed)) := by
  obtain ⟨moves, isAnswer, printed⟩ := mayan_port_correct rules b n valid
  rw [printed, isAnswer.unique (mayan_fast_correct rules b n valid settings).1]

/-- With no run at the start and no solution shorter than `n`, the two rule sets give the same
answer. It is enough that `original` has no shorter solution. -/
theorem mayan_rule_sets_agree (b : Board) (n : Nat) (valid : Valid b n) (still : ¬b.HasRun)
    (shortest : ∀ moves, Solves .original b moves → n ≤ moves.length) (a : Option (List Move)) :
    IsAnswer .original b n a ↔ IsAnswer .statement b n a :=
  isAnswer_original_iff valid.settled still shortest a

/-- On a board of up to 12 colours, `Rules::play` leaves each colour's blocks where the rules do. -/
theorem mayan_move_correct (rules : Rules) (b : Board) (m : Move) (legal : Legal rules b m)
    (few : (Search.palette b).length ≤ 12) :
    Search.play b m = (Search.palette b).map (Search.cells (b.play m)) :=
  Search.play_eq legal few

end

/-- On columns of any heights, a player can steer a pair to just the placements of the closed form. -/
theorem steering_correct (height : Int → Nat) (x : Int) (side : Steering.Side) :
    (∃ y, Steering.Reach height x y side) ↔ Steering.ClosedForm height x side :=
  ⟨fun ⟨_, reach⟩ => Steering.sound reach, Steering.complete⟩

end Chainfall
