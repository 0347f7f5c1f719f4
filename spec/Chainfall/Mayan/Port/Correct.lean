import Chainfall.Mayan.Port.Search

/-! The port's `solve` prints the rules' answer. -/

namespace Chainfall.Mayan.Port

/-- On every valid case, and under both rule sets, the port ends and prints the rules' answer. -/
theorem solve_prints_answer (rules : Rules) {b : Board} {n : Nat} (valid : Valid b n) :
    ∃ moves, IsAnswer rules b n moves ∧
      Reference.solve n (columnsOf b) (rules = .statement) = some (moves.map (List.map Move.printed)) := by
  obtain ⟨_, starts, a, ans, rfl, holds⟩ := gives_new valid.colours n (rules = .statement)
  obtain ⟨_, ends, moves, a, ans, rfl, isAnswer, records⟩ :=
    searches (rules := rules) (path := []) valid.moves (Nat.zero_add n) b a ans holds valid.settled rfl
  refine ⟨moves, isAnswer, ?_⟩
  simp only [Reference.solve, starts, Rust.some_bind, show Reference.Program.dfs _ 1 = _ from ends]
  obtain _ | moves := moves
  · rfl
  have sliced : Rust.slice ans 1 (n + 1) = some (moves.map recorded) := by
    simpa [Records, Rust.slice, Rust.items, valid.moves, List.drop_take, isAnswer.1, -List.drop_one]
      using records
  simp only [sliced, Rust.some_bind, Rust.items, id, List.mapM_map]
  rw [Rust.mapM_list Move.printed fun m _ => by simp [recorded, Rust.sub, Move.printed]]
  rfl

end Chainfall.Mayan.Port
