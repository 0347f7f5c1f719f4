import Chainfall.Puyo.Port.Fall
import Chainfall.Puyo.Port.Search

/-! `crash` pops what the rules pop, and `solve` plays the rules' chain. -/

namespace Chainfall.Puyo.Port

variable {f : Field} {checked : List Place} {done more : Place → Prop} {start : Place}

/-- The invariant of `crash`: whole groups are checked, among them those that pop and have a cell
that is `done`. -/
structure Crashing (f : Field) (done : Place → Prop) (checked : List Place) : Prop where
  whole : ∀ p, ∀ u ∈ group f p, u ∈ checked → p ∈ checked
  covers : ∀ p, Pops f p → done p → p ∈ checked

theorem Crashing.skip (inv : Crashing f done checked)
    (known : ∀ x < 6, ∀ y < 12, more (x, y) → done (x, y) ∨ (Pops f (x, y) → (x, y) ∈ checked)) :
    Crashing f more checked :=
  { inv with
    covers := fun p pops member =>
      have ⟨column, row⟩ := mem_visible.1 pops.visible
      (known _ column _ row member).elim (inv.covers p pops) (· pops) }

theorem Crashing.search (inv : Crashing f done checked) (isVisible : start ∈ visible) :
    Crashing f done (checked ++ group f start) where
  whole p u member := by
    have path := connected_symm (mem_group.1 member).2
    simp only [List.mem_append]
    refine Or.imp (inv.whole p u member) fun other => ?_
    have path := (mem_group.1 other).2.trans path
    exact mem_group.2 ⟨connected_visible path isVisible, path⟩
  covers p pops member := List.mem_append_left _ (inv.covers p pops member)

/-- `crash` empties the groups that pop, and tells whether there were any. -/
theorem gives_crash (valid : Valid .boj f) (check) :
    Gives (Reference.Program.crash ⟨lettersOf f, check⟩) fun (crashed, self) =>
      self.a = lettersOf (emptied f) ∧ (crashed ↔ ∃ p, Pops f p) := by
  let At (done : Place → Prop) (state : Reference.Program × Bool) :=
    ∃ checked, Crashing f done checked ∧ state = (programOf f checked, checked.any (Pops f ·))
  rw [Reference.Program.crash]
  refine (Gives.downTo (fun i => At (·.2 < 12 - i)) (Nat.zero_le 12)
    ⟨[], by constructor <;> simp, ?_⟩ ?_).bind ?_
  · simpa [lettersOf_eq, marks_nil] using letters_congr (by simp [remaining])
  · rintro i - row _ ⟨checked, inv, rfl⟩
    refine (Gives.downTo (fun j => At fun p => p.2 < 11 - i ∨ p.2 = 11 - i ∧ j ≤ p.1)
      (Nat.zero_le 6) ⟨checked, inv.skip (by omega), rfl⟩ ?_).bind
      fun _ ⟨checked, inv, same⟩ => .pure ⟨checked, inv.skip (by omega), same⟩
    clear inv checked
    rintro j - column _ ⟨checked, inv, rfl⟩
    run_port
    split
    next skipped =>
      have := fun pops : Pops f (j, 11 - i) => (mem_colours.1 pops.coloured).1
      exact .pure ⟨checked, inv.skip (by grind [remaining]), rfl⟩
    next searched =>
    have cell : remaining f checked (j, 11 - i) = f.at (j, 11 - i) := by grind [remaining]
    have isVisible : (j, 11 - i) ∈ visible := mem_visible.2 (by omega)
    have member : (j, 11 - i) ∈ group f (j, 11 - i) := mem_group.2 ⟨isVisible, .refl⟩
    rw [cell] at searched ⊢
    refine (gives_bfs row column rfl (mem_colours.2 ⟨mt .inr searched, valid.no_garbage _⟩)
      fun p member old => searched (.inl (inv.whole _ p member old))).bind ?_
    rintro _ rfl
    have flag : (group f (j, 11 - i)).any (Pops f ·) = Pops f (j, 11 - i) := by
      simpa using ⟨fun ⟨_, _, other, pops⟩ => pops.spreads (connected_symm (mem_group.1 other).2),
        fun pops => ⟨_, _, member, pops⟩⟩
    dsimp only
    split <;> exact .pure ⟨_, (inv.search isVisible).skip (by grind), by grind⟩
  · rintro _ ⟨checked, inv, rfl⟩
    have covers (p pops) := inv.covers p pops (mem_visible.1 pops.visible).2
    refine .pure ⟨?_, by grind⟩
    rw [lettersOf_eq]
    exact letters_congr (by grind [remaining, at_emptied, valid.leaves_iff_pops])

-- Unfolding these would run their loops on unknown cells.
attribute [local irreducible] Reference.Program.crash Reference.Program.fall

theorem solve_eq (valid : Valid .boj f) : Reference.solve (lettersOf f) = some (.ofNat 32 (links f),
    (chain f).map fun f => (lettersOf (emptied f), lettersOf (afterLink f))) := by
  let calls := List.map fun f => (lettersOf (emptied f), lettersOf (afterLink f))
  have few : 4 * (chain f).length ≤ 72 := valid.links_le
  delta Reference.solve
  generalize Vector.replicate Reference.N (Vector.replicate Reference.M false) = check
  -- The links that were `played` lead to the field `now`.
  refine Gives.eq ((Gives.loop (σ := List _ × Reference.Program × BitVec 32)
    (post := fun state => state.2.2 = .ofNat 32 (links f) ∧ state.1 = calls (chain f))
    (fun n state => ∃ played now check, Valid .boj now ∧ chain f = played ++ chain now ∧ n = links now ∧
      state = (calls played, ⟨lettersOf now, check⟩, .ofNat 32 played.length))
    (links f) ?_ ?_).bind fun _ same => by exact .pure (Prod.ext same.1 same.2))
  · exact ⟨[], f, check, valid, rfl, rfl, rfl⟩
  rintro _ _ ⟨played, now, check, valid, whole, rfl, rfl⟩
  dsimp only
  refine (gives_crash valid check).bind ?_
  rintro ⟨_ | _, a, check⟩ ⟨rfl : a = _, flag⟩
  · rw [valid.chain_of_still (by simpa using flag), List.append_nil] at whole
    exact .pure ⟨by rw [links, whole], by rw [whole]⟩
  have ⟨p, pops⟩ := flag.1 rfl
  have link := valid.chain_of_pops pops
  simp only [Bool.not_true, Bool.false_eq_true, if_false]
  refine (gives_fall valid.emptied check).bind ?_
  rintro _ rfl
  rw [whole, List.length_append] at few
  rw [show (1 : BitVec 32) = .ofNat 32 1 from rfl, Rust.add_ofNat (by omega)]
  exact .pure ⟨_, by simp [links, link], played ++ [now], afterLink now, check, valid.afterLink,
    by simp [whole, link], rfl, by simp [calls, afterLink]⟩

end Chainfall.Puyo.Port
