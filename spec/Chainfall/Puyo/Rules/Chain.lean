import Chainfall.Puyo.Rules.Groups

/-! A link keeps a field valid, and the chain goes on exactly as long as something pops. -/

namespace Chainfall.Puyo

variable {rules : RuleSet} {f : Field} {p : Place}

theorem RuleSet.height_bounds (rules : RuleSet) : 12 ≤ rules.height ∧ rules.height ≤ 13 := by
  cases rules <;> decide

theorem Valid.column_length (valid : Valid rules f) (x : Nat) :
    (f.getD x []).length = if x < 6 then rules.height else 0 := by
  grind

theorem Valid.within (valid : Valid rules f) (occupied : f.at p ≠ .empty) :
    p.1 < 6 ∧ p.2 < rules.height := by
  have := valid.column_length p.1
  grind [Field.at]

theorem Valid.no_garbage (valid : Valid .boj f) (p : Place) : f.at p ≠ .garbage := by
  have : .garbage ∉ f.getD p.1 [] := by grind
  grind [Field.at]

theorem Valid.leaves_iff_pops (valid : Valid .boj f) : Leaves f p ↔ Pops f p := by
  simp [Leaves, valid.no_garbage]

theorem at_emptied : (emptied f).at p = if Leaves f p then .empty else f.at p := by
  simp only [Field.at, emptied, List.getD_eq_getElem?_getD, List.getElem?_mapIdx]
  cases f[p.1]? with
  | none => simp
  | some column => cases h : column[p.2]? <;> simp [h]

theorem fallen_column (f : Field) (x : Nat) : (fallen f).getD x [] =
    (f.getD x []).filter (· ≠ .empty) ++ (f.getD x []).filter (· = .empty) := by
  cases h : f[x]? <;> simp [fallen, h]

theorem at_fallen : (fallen f).at p = ((f.getD p.1 []).filter (· ≠ .empty)).getD p.2 .empty := by
  rw [Field.at, fallen_column]
  generalize (f.getD p.1 []).filter (· ≠ .empty) = kept
  have blank : ∀ cell ∈ (f.getD p.1 []).filter (· = .empty), cell = .empty := by simp
  generalize (f.getD p.1 []).filter (· = .empty) = holes at blank
  have := blank (holes.getD (p.2 - kept.length) .empty)
  grind

theorem Valid.emptied (valid : Valid rules f) : Valid rules (emptied f) := by
  refine ⟨by simp [Puyo.emptied, valid.1], ?_⟩
  simp only [Puyo.emptied, List.mem_mapIdx]
  rintro _ ⟨x, inRange, rfl⟩
  have := valid.2 f[x] (by simp)
  simp only [List.length_mapIdx, List.mem_mapIdx]
  grind

theorem Valid.afterLink (valid : Valid rules f) : Valid rules (afterLink f) := by
  have valid := valid.emptied
  refine ⟨by simp [Puyo.afterLink, fallen, valid.1], ?_⟩
  simp only [Puyo.afterLink, fallen, List.mem_map]
  rintro _ ⟨column, member, rfl⟩
  have := valid.2 column member
  have := List.length_eq_countP_add_countP (· = Cell.empty) (l := column)
  simp_all [List.countP_eq_length_filter]
  grind

theorem puyos_fallen (f : Field) : puyos (fallen f) = puyos f := by
  simp [puyos, fallen, List.countP_flatten, Function.comp_def, List.countP_filter]

/-- The places of a valid field. -/
def places (rules : RuleSet) : List Place :=
  (List.range 6).flatMap fun x => (List.range rules.height).map fun y => (x, y)

theorem Valid.puyos_eq (valid : Valid rules f) :
    puyos f = (places rules).countP (f.at · ≠ .empty) := by
  have table : (List.range 6).map (fun x => (List.range rules.height).map (f.at ⟨x, ·⟩)) = f := by
    refine List.ext_getElem (by simp [valid.1]) fun x _ inRange => ?_
    have := (valid.2 f[x] (by simp)).1
    exact List.ext_getElem (by simp [this]) fun y _ low => by simp [Field.at, inRange, low]
  conv => lhs; rw [← table]
  simp [puyos, places, List.flatMap_def, List.countP_flatten, Function.comp_def]

theorem Valid.puyos_le (valid : Valid rules f) : puyos f ≤ 6 * rules.height := by
  rw [valid.puyos_eq]
  exact Nat.le_trans List.countP_le_length (by cases rules <;> decide)

/-- A link removes at least four puyos. -/
theorem Valid.puyos_afterLink (valid : Valid rules f) (pops : Pops f p) :
    puyos (Puyo.afterLink f) + 4 ≤ puyos f := by
  rw [Puyo.afterLink, puyos_fallen, valid.emptied.puyos_eq, valid.puyos_eq,
    List.countP_eq_countP_filter_add _ (f.at · ≠ .empty) (¬Leaves f ·)]
  refine Nat.add_le_add (Nat.le_of_eq ?_) (Nat.le_trans pops ?_)
  · rw [List.countP_filter]
    exact List.countP_congr (by grind [at_emptied])
  · rw [List.countP_eq_length_filter]
    refine group_nodup.length_le_of_subset fun ⟨x, y⟩ member => ?_
    have pops := pops.spreads (mem_group.1 member).2
    have occupied := (mem_colours.1 pops.coloured).1
    simpa [places, Leaves, pops, occupied] using valid.within occupied

theorem Valid.chain_of_pops (valid : Valid rules f) (pops : Pops f p) :
    chain f = f :: chain (Puyo.afterLink f) := by
  have := valid.puyos_afterLink pops
  rw [chain, if_pos (by omega)]

theorem Valid.chain_of_still (valid : Valid rules f) (still : ∀ p, ¬Pops f p) : chain f = [] := by
  rw [chain, Puyo.afterLink, puyos_fallen, valid.emptied.puyos_eq, valid.puyos_eq]
  simp [at_emptied, Leaves, still]

/-- Induction along the chain of a valid field. -/
theorem Valid.along_chain {P : ∀ f, Valid rules f → Prop}
    (still : ∀ f valid, (∀ p, ¬Pops f p) → P f valid)
    (link : ∀ f p (valid : Valid rules f), Pops f p → P _ valid.afterLink → P f valid)
    (f : Field) (valid : Valid rules f) : P f valid := by
  by_cases pops : ∃ p, Pops f p
  · have ⟨p, pops⟩ := pops
    have := valid.puyos_afterLink pops
    exact link f p valid pops (along_chain still link _ _)
  · exact still f valid (by grind)
termination_by puyos f

theorem Valid.links_le (valid : Valid rules f) : 4 * links f ≤ 6 * rules.height := by
  refine Nat.le_trans ?_ valid.puyos_le
  induction f, valid using Valid.along_chain with
  | still f valid still => simp [links, valid.chain_of_still still]
  | link f p valid pops rest =>
    have := valid.puyos_afterLink pops
    grind [links, valid.chain_of_pops pops]

end Chainfall.Puyo
