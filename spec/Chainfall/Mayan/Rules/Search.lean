import Chainfall.Mayan.Rules

/-! The rules as a program: try every sequence of moves, in order. -/

namespace Chainfall.Mayan

/-- Every move from a cell of the board, in the answer's order. -/
def allMoves : List Move :=
  (List.range 5).flatMap fun x => (List.range 7).flatMap fun y => [⟨x, y, .right⟩, ⟨x, y, .left⟩]

/-- The first solution of exactly `n` moves. `isAnswer_iff` shows that it is the answer. -/
def answer (rules : Rules) (b : Board) : Nat → Option (List Move)
  | 0 => if b = .empty then some [] else none
  | n + 1 => allMoves.findSome? fun m =>
    if Legal rules b m then (answer rules (b.play m) n).map (m :: ·) else none

end Chainfall.Mayan
