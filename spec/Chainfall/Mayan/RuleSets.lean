import Chainfall.Mayan.Search.Swaps

/-! When the two rule sets give the same answer. -/

namespace Chainfall.Mayan

variable {b : Board} {n : Nat}

/-- On a board at rest, a solution under `statement` gives one under `original` that is shorter, or
else as long and no later: drop its swaps of equal colours, and move right wherever possible. -/
theorem Solves.exists_original {moves : List Move} (solves : Solves .statement b moves)
    (settled : b.Settled) (still : ¬b.HasRun) :
    ∃ other, Solves .original b other ∧
      (other.length < moves.length ∨
        other.length = moves.length ∧ (other = moves ∨ other < moves)) := by
  induction moves generalizing b with
  | nil => exact ⟨[], solves, by simp⟩
  | cons m rest ih =>
    obtain ⟨other, solved, better⟩ := ih solves.2 (b.settled_play m) (b.not_hasRun_play m)
    obtain ⟨i, allowed, played, early⟩ := solves.1.exists_swap
    rw [← played] at solved
    by_cases idle : b.leftCell i = b.rightCell i
    · rw [Board.after, Board.exchange_idle allowed.inside idle,
        Board.cascade_of_still settled still] at solved
      exact ⟨other, solved, .inl (by grind)⟩
    · have legal := Allowed.legal (rules := .original) ⟨allowed.inside, .inl idle⟩
      refine ⟨b.moveAt i :: other, ⟨legal, b.play_moveAt i ▸ solved⟩, ?_⟩
      have := Move.eq_of_not_lt early
      grind [List.cons_lt_cons_iff]

/-- On a board with no run at the start and no solution shorter than `n`, the two rule sets give
the same answer. It is enough that `original` has no shorter solution. -/
theorem isAnswer_original_iff (settled : b.Settled) (still : ¬b.HasRun)
    (shortest : ∀ moves, Solves .original b moves → n ≤ moves.length) (a : Option (List Move)) :
    IsAnswer .original b n a ↔ IsAnswer .statement b n a := by
  suffices ∀ {a}, IsAnswer .statement b n a → IsAnswer .original b n a from
    ⟨fun h => h.unique (this (isAnswer_answer ..)) ▸ isAnswer_answer .., this⟩
  rintro (_ | moves) h
  · exact fun moves length solves => h moves length solves.statement
  · obtain ⟨length, solves, least⟩ := h
    obtain ⟨other, solved, better⟩ := solves.exists_original settled still
    have := shortest other solved
    obtain rfl : other = moves := by grind [least other, solved.statement]
    exact ⟨length, solved, fun later length solves => least later length solves.statement⟩

end Chainfall.Mayan
