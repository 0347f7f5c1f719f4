import Chainfall.Mayan.Port.Generated
import Chainfall.Mayan.Rules

/-! How the port takes a board and gives a move. The theorems about the port are stated with these. -/

namespace Chainfall.Mayan

/-- The board as the input lists it. -/
def Port.columnsOf (b : Board) : Reference.Columns :=
  .ofFn fun x => .ofFn fun y => .ofNat 8 (b.get x y)

/-- A move as the contest prints it. -/
def Move.printed (m : Move) : Reference.Line := (m.x, m.y, if m.direction = .right then 1 else -1)

end Chainfall.Mayan
