import Chainfall.Puyo.Rules.Drop

/-! A game's chain ends with a valid field, and is the usual chain if hidden garbage stays. -/

namespace Chainfall.Puyo.Game

variable {reading : Reading} {f : Field} {p : Place}

theorem at_emptied : (emptied reading f).at p = if Leaves reading f p then .empty else f.at p := by
  simp only [Field.at, emptied, List.getD_eq_getElem?_getD, List.getElem?_mapIdx]
  cases f[p.1]? with
  | none => simp
  | some column => cases h : column[p.2]? <;> simp [h]

theorem Leaves.within (leaves : Leaves reading f p) : p.1 < 6 ∧ p.2 < 13 := by
  rcases leaves with leaves | ⟨_, _, _, pops⟩
  · have := mem_visible.1 (leaves.elim (·.visible) (·.2.1)); omega
  · have := mem_visible.1 pops.visible; omega

theorem valid_emptied (valid : Valid .tsu f) : Valid .tsu (emptied reading f) := by
  refine ⟨by simp [emptied, valid.1], ?_⟩
  simp only [emptied, List.mem_mapIdx]
  rintro _ ⟨x, inside, rfl⟩
  simpa using (valid.2 f[x] (by simp)).1

theorem valid_afterLink (valid : Valid .tsu f) : Valid .tsu (afterLink reading f) := by
  have valid := valid_emptied (reading := reading) valid
  refine ⟨by simp [afterLink, fallen, valid.1], ?_⟩
  simp only [afterLink, fallen, List.mem_map]
  rintro _ ⟨column, member, rfl⟩
  have := (valid.2 column member).1
  have := List.length_eq_countP_add_countP (· = Cell.empty) (l := column)
  simp [List.countP_eq_length_filter] at this ⊢
  omega

theorem puyos_afterLink (valid : Valid .tsu f) (pops : Pops f p) : puyos (afterLink reading f) < puyos f := by
  have := valid.puyos_afterLink pops
  suffices puyos (afterLink reading f) ≤ puyos (Puyo.afterLink f) by omega
  rw [afterLink, Puyo.afterLink, puyos_fallen, puyos_fallen, (valid_emptied valid).puyos_eq,
    valid.emptied.puyos_eq]
  exact List.countP_mono_left fun q _ => by
    by_cases leaves : Puyo.Leaves f q <;> simp [at_emptied, Puyo.at_emptied, Leaves, leaves]

theorem chain_of_pops (valid : Valid .tsu f) (pops : Pops f p) :
    chain reading f = f :: chain reading (afterLink reading f) ∧
      afterChain reading f = afterChain reading (afterLink reading f) := by
  have first : chain reading f = f :: chain reading (afterLink reading f) := by
    rw [chain, if_pos (puyos_afterLink valid pops)]
  refine ⟨first, ?_⟩
  rw [afterChain, afterChain, first, List.getLast?_cons]
  cases (chain reading (afterLink reading f)).getLast? <;> simp

theorem chain_of_still (valid : Valid .tsu f) (still : ∀ p, ¬Pops f p) :
    chain reading f = [] ∧ afterChain reading f = f := by
  have : chain reading f = [] := by
    rw [chain, afterLink, puyos_fallen, (valid_emptied valid).puyos_eq, valid.puyos_eq]
    simp [at_emptied, Leaves, Puyo.Leaves, still]
  simp [afterChain, this]

theorem chain_ends {f} (valid : Valid .tsu f) (settled : Settled f) : (chain reading f).length ≤ puyos f ∧
    Valid .tsu (afterChain reading f) ∧ Settled (afterChain reading f) := by
  by_cases still : ∀ p, ¬Pops f p
  · simp only [chain_of_still valid still]
    exact ⟨Nat.zero_le _, valid, settled⟩
  obtain ⟨p, pops⟩ := Classical.not_forall_not.1 still
  have := puyos_afterLink (reading := reading) valid pops
  have ⟨_, rest⟩ := chain_ends (valid_afterLink (reading := reading) valid) (settled_fallen _)
  rw [(chain_of_pops valid pops).1, (chain_of_pops valid pops).2, List.length_cons]
  exact ⟨by omega, rest⟩
termination_by puyos f

theorem valid_of_mem {g} (valid : Valid .tsu f) (member : g ∈ chain reading f) : Valid .tsu g := by
  fun_induction chain reading f with
  | case1 _ _ rest => exact (List.mem_cons.1 member).elim (· ▸ valid) (rest (valid_afterLink valid))
  | case2 => cases member

theorem chain_of_stays (stays : reading.popsHiddenGarbage = false) (f : Field) :
    chain reading f = Puyo.chain f ∧ afterChain reading f = Puyo.afterChain f := by
  have link : afterLink reading = Puyo.afterLink := funext fun f => by
    simp [afterLink, Puyo.afterLink, emptied, Puyo.emptied, Leaves, stays]
  have same : chain reading f = Puyo.chain f := by
    fun_induction Puyo.chain f <;> rw [chain, link] <;> simp only [*, ↓reduceIte]
  rw [afterChain, same, link]
  exact ⟨rfl, rfl⟩

end Chainfall.Puyo.Game
