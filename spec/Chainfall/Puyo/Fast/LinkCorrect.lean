import Chainfall.Puyo.Fast.Correct
import Chainfall.Puyo.Fast.Link

/-! One link, and a chain played in place, follow the rules. -/

namespace Chainfall.Puyo.Fast

open Register

variable {rules : RuleSet} {f : Field}

theorem play_link_eq (valid : Valid rules f) (earlier : Nat) :
    play_link rules (planesOf f) earlier = if popped f = [] then none else some
      ⟨maskOf (Pops f), maskOf fun p => Leaves f p ∧ ¬Pops f p, planesOf (afterLink f),
        if rules = .tsu then some (linkScore earlier f) else none⟩ := by
  have wide : 6 ≤ 8 := by decide
  have has_pops (p) : (maskOf (Pops f) : Register 8).has p ↔ Pops f p := has_maskOf wide p (·.visible)
  have cells : (groups_of rules (planesOf (n := 8) f)).cells = maskOf (Pops f) :=
    Register.ext fun p => by rw [has_cells valid wide, has_pops]
  have garbage : (maskOf (Leaves f) ^^^ maskOf (Pops f) : Register 8) =
      maskOf fun p => Leaves f p ∧ ¬Pops f p :=
    Register.ext fun p => by
      rw [has_xor, has_maskOf wide p (·.1.elim (·.visible) (·.2.1)), Ne, Bool.eq_iff_iff, has_pops,
        has_leaving wide]
      have : Pops f p → Leaves f p := .inl
      grind
  have still : (maskOf (Pops f) : Register 8).is_zero ↔ popped f = [] := by
    simp only [is_zero_iff, has_pops, popped, List.filter_eq_nil_iff, decide_eq_true_eq]
    exact ⟨fun none p _ => none p, fun none p pops => none p pops.visible pops⟩
  simp only [play_link, (holds_popped valid wide (by decide)).link_score, removed_eq valid wide,
    without_leaving valid wide, fall_alone_eq valid.emptied, ← afterLink.eq_1]
  simp only [cells, garbage, still]

theorem play_out_eq (valid : Valid rules f) : play_out rules (planesOf f) =
    some (⟨links f, if rules = .tsu then Puyo.score f else 0⟩, planesOf (afterChain f)) := by
  cases rules <;> cases last : (chain f).getLast? <;>
    simp [play_out, play_eq valid, stepsOf_boj, stepsOf_tsu, afterChain, List.getLast?_mapIdx, last]

end Chainfall.Puyo.Fast
