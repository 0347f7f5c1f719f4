import Chainfall.Puyo.Port.Fall
import Chainfall.Puyo.Port.Search

/-! `crash` pops what the rules pop, and `solve` plays the rules' chain. -/

namespace Chainfall.Puyo.Port

variable {f : Field}

/-- The invariant of `crash`: whole groups are checked, among them those of the cells that are
`done`, and the checked groups that pop are gone. -/
structure Crashing (f : Field) (done : Index → Prop) (program : Program) (crashed : Bool) : Prop where
  whole : ∀ t u, Connected (Joined f) (place t) (place u) → program.check.get u → program.check.get t
  cells : ∀ t, program.a.get t = if program.check.get t ∧ Pops f (place t) then .empty else f.at (place t)
  flag : crashed ↔ ∃ t, program.check.get t ∧ Pops f (place t)
  covers : ∀ t, done t → Pops f (place t) → program.check.get t

theorem Crashing.step (valid : Valid .boj f) {done program crashed}
    (inv : Crashing f done program crashed) (start : Index) :
    ∃ next flag, crash_at (program, crashed) start = some (next, flag) ∧
      Crashing f (fun t => done t ∨ t = start) next flag := by
  have cell := inv.cells start
  simp only [crash_at]
  split
  next skipped =>
    have := fun pops : Pops f (place start) => (mem_colours.1 pops.coloured).1
    exact ⟨_, _, rfl, { inv with covers := by have := inv.covers; grind }⟩
  next searched =>
    have fresh : Fresh f program.a program.check start := {
      coloured := mem_colours.2 ⟨by grind, valid.no_garbage _⟩
      apart := fun t path checked => searched (.inl (inv.whole _ _ path checked))
      intact := fun t unchecked => by simp [inv.cells, unchecked] }
    have ⟨next, ends, effect⟩ := fresh.bfs
    have member (t) :
        place t ∈ group f (place start) ↔ Connected (Joined f) (place start) (place t) :=
      mem_group.trans (and_iff_right (place_visible t))
    have checks (t) := (effect t).1.trans (or_congr_right (member t))
    have together (t) (path : Connected (Joined f) (place start) (place t)) :
        Pops f (place t) ↔ Pops f (place start) :=
      ⟨(·.spreads (connected_symm path)), (·.spreads path)⟩
    rw [if_neg (by grind)] at cell
    refine ⟨next, crashed || Pops f (place start), by simp [cell, ends], ?_⟩
    exact {
      whole := fun t u path => by
        rw [checks, checks]
        exact Or.imp (inv.whole t u path) (·.trans (connected_symm path))
      cells := fun t => by
        have := checks t; have := member t; have := together t
        rw [(effect t).2, inv.cells]
        clear effect checks member together
        grind
      flag := by
        simp only [Bool.or_eq_true, decide_eq_true_eq, inv.flag, checks]
        refine ⟨Or.rec (fun ⟨t, _⟩ => ⟨t, by grind⟩) (⟨start, .inr .refl, ·⟩), ?_⟩
        rintro ⟨t, checked | path, pops⟩
        · exact .inl ⟨t, checked, pops⟩
        · exact .inr ((together t path).1 pops)
      covers := fun t => by have := inv.covers t; rw [checks]; grind [Connected.refl] }

theorem crash_pops (valid : Valid .boj f) : ∃ program crashed,
    crash (arrayOf f) = some (program, crashed) ∧ program.a = arrayOf (emptied f) ∧
      (crashed ↔ ∃ p, Pops f p) := by
  let Reached (done : Index → Prop) (state : Option (Program × Bool)) :=
    ∃ program crashed, state = some (program, crashed) ∧ Crashing f done program crashed
  have weaken {done fewer : Index → Prop} {state} (reached : Reached done state)
      (implies : ∀ t, fewer t → done t) : Reached fewer state :=
    have ⟨program, crashed, eq, inv⟩ := reached
    ⟨program, crashed, eq, { inv with covers := fun t => inv.covers t ∘ implies t }⟩
  have ⟨program, crashed, ends, inv⟩ : Reached (0 ≤ ·.1.val) (crash (arrayOf f)) := by
    refine forDown_keeps (fun i => Reached (i ≤ ·.1.val)) ⟨_, _, rfl, ?_⟩ fun i state _ rows => ?_
    · constructor <;> simp [Table.get_from_fn, get_arrayOf]
      omega
    refine weaken (forDown_keeps (fun j => Reached fun t => i < t.1 ∨ t.1 = i ∧ j ≤ t.2.val)
      (weaken rows (by omega)) ?_) (by omega)
    rintro j _ _ ⟨program, crashed, rfl, inv⟩
    exact weaken (inv.step valid (i, j)) (by simp only [Prod.ext_iff]; omega)
  have covers (t) := inv.covers t (Nat.zero_le _)
  refine ⟨program, crashed, ends, Table.ext fun t => ?_, inv.flag.trans ⟨by grind, fun ⟨p, pops⟩ => ?_⟩⟩
  · simp only [inv.cells, get_arrayOf, at_emptied, valid.leaves_iff_pops, and_iff_right_of_imp (covers t)]
  · obtain ⟨t, rfl⟩ := exists_index pops.visible
    exact ⟨t, covers t pops, pops⟩

-- Unfolding these would run their loops on unknown cells.
attribute [local irreducible] crash fall

theorem solve_eq (valid : Valid .boj f) : ∀ ans calls, solve (arrayOf f) ans calls =
    some (ans + links f,
      calls ++ (chain f).map fun f => (arrayOf (emptied f), arrayOf (afterLink f))) := by
  induction f, valid using Valid.along_chain with
  | still f valid still =>
    intro ans calls
    obtain ⟨program, crashed, ends, _, flag⟩ := crash_pops valid
    unfold solve
    rw [ends, Option.bind_eq_bind, Option.bind_some]
    simp [flag, still, links, valid.chain_of_still still]
  | link f p valid pops rest =>
    intro ans calls
    obtain ⟨program, crashed, ends, popped, flag⟩ := crash_pops valid
    rw [afterLink] at rest
    unfold solve
    rw [ends, Option.bind_eq_bind, Option.bind_some]
    simp +arith [flag.2 ⟨p, pops⟩, popped, fall_eq valid.emptied, rest, links, afterLink,
      valid.chain_of_pops pops]

end Chainfall.Puyo.Port
