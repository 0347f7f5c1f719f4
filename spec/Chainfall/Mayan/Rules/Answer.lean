import Chainfall.Mayan.Rules.Basic
import Chainfall.Mayan.Rules.Search

/-! Every case has exactly one answer, and `answer` finds it. -/

namespace Chainfall.Mayan

variable {rules : Rules} {b : Board} {n : Nat}

theorem Move.lt_def (a b : Move) : a < b ↔ a.x < b.x ∨ a.x = b.x ∧
    (a.y < b.y ∨ a.y = b.y ∧ a.direction = .right ∧ b.direction = .left) := .rfl

instance : DecidableLT Move := fun a b => decidable_of_iff _ (Move.lt_def a b).symm

theorem Move.lt_asymm {a b : Move} (h : a < b) : ¬b < a := by grind [Move.lt_def]

theorem Move.lt_irrefl (a : Move) : ¬a < a := fun h => Move.lt_asymm h h

theorem Move.eq_of_not_lt {a b : Move} (h : ¬a < b) (h' : ¬b < a) : a = b := by
  rcases a with ⟨_, _, _ | _⟩ <;> rcases b with ⟨_, _, _ | _⟩ <;> grind [Move.lt_def]

theorem allMoves_sorted : allMoves.Pairwise (· < ·) := by decide +kernel

theorem Legal.mem_allMoves {m : Move} (h : Legal rules b m) : m ∈ allMoves := by
  have := Board.inside_of_get_ne_zero h.1
  rcases m with ⟨_, _, _ | _⟩ <;> simpa [allMoves]

/-- There is no answer if there is none after any first move. -/
theorem isAnswer_none_succ : IsAnswer rules b (n + 1) none ↔
    ∀ m, Legal rules b m → IsAnswer rules (b.play m) n none :=
  ⟨fun h m legal rest length solves => h (m :: rest) (by simpa) ⟨legal, solves⟩,
    fun | h, m :: rest, length, ⟨legal, solves⟩ => h m legal rest (by simpa using length) solves⟩

/-- The answer starts with the first move after which there is an answer. -/
theorem IsAnswer.cons {m : Move} {rest : List Move} (legal : Legal rules b m)
    (after : IsAnswer rules (b.play m) n (some rest))
    (earlier : ∀ e, e < m → Legal rules b e → IsAnswer rules (b.play e) n none) :
    IsAnswer rules b (n + 1) (some (m :: rest)) := by
  refine ⟨by simp [after.1], ⟨legal, after.2.1⟩, ?_⟩
  rintro (_ | ⟨e, other⟩) length solves before
  · simp at length
  · rcases List.cons_lt_cons_iff.1 before with less | ⟨rfl, less⟩
    · exact earlier e less solves.1 other (by simpa using length) solves.2
    · exact after.2.2 other (by simpa using length) solves.2 less

theorem isAnswer_answer (rules : Rules) (b : Board) (n : Nat) :
    IsAnswer rules b n (answer rules b n) := by
  induction n generalizing b with
  | zero => rw [answer]; split <;> simp_all [IsAnswer, Solves]
  | succ n ih =>
    cases found : answer rules b (n + 1) with
    | none =>
      refine isAnswer_none_succ.2 fun m legal => ?_
      have fails := List.findSome?_eq_none_iff.1 found m legal.mem_allMoves
      rw [if_pos legal, Option.map_eq_none_iff] at fails
      exact fails ▸ ih _
    | some moves =>
      obtain ⟨before, m, later, split, solves, fails⟩ := List.findSome?_eq_some_iff.1 found
      simp only [Option.ite_none_right_eq_some, Option.map_eq_some_iff] at solves
      obtain ⟨legal, rest, after, rfl⟩ := solves
      refine .cons legal (after ▸ ih _) fun e less legal => ?_
      have sorted := (List.pairwise_append.1 (split ▸ allMoves_sorted)).2.1
      have notLater : e ∉ m :: later := fun member => (List.mem_cons.1 member).elim
        (fun same => Move.lt_irrefl m (same ▸ less))
        fun late => Move.lt_asymm less (List.rel_of_pairwise_cons sorted late)
      have fails :=
        fails e ((List.mem_append.1 (split ▸ legal.mem_allMoves)).resolve_right notLater)
      rw [if_pos legal, Option.map_eq_none_iff] at fails
      exact fails ▸ ih _

private theorem moves_eq_of_not_lt : ∀ {a b : List Move}, ¬a < b → ¬b < a → a = b
  | [], [], _, _ => rfl
  | [], _ :: _, h, _ | _ :: _, [], _, h => absurd (List.nil_lt_cons ..) h
  | m :: a, e :: b, h, h' => by
    rw [List.cons_lt_cons_iff, not_or] at h h'
    obtain rfl := Move.eq_of_not_lt h.1 h'.1
    rw [moves_eq_of_not_lt (a := a) (b := b) (h.2 ⟨rfl, ·⟩) (h'.2 ⟨rfl, ·⟩)]

theorem IsAnswer.unique : ∀ {a a'}, IsAnswer rules b n a → IsAnswer rules b n a' → a = a'
  | none, none, _, _ => rfl
  | none, some _, h, h' | some _, none, h', h => absurd h'.2.1 (h _ h'.1)
  | some _, some _, h, h' =>
    congrArg some (moves_eq_of_not_lt (h'.2.2 _ h.1 h.2.1) (h.2.2 _ h'.1 h'.2.1))

/-- The rules give exactly one answer, and the exhaustive search finds it. -/
theorem isAnswer_iff {a : Option (List Move)} : IsAnswer rules b n a ↔ answer rules b n = a :=
  ⟨(isAnswer_answer ..).unique, fun h => h ▸ isAnswer_answer ..⟩

end Chainfall.Mayan
