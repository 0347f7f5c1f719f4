import Chainfall.Puyo.Port.Generated
import Chainfall.Puyo.Port.Loops

/-! A field as the port takes it. -/

namespace Chainfall.Puyo

/-- A cell's character in the contest's text. -/
def Cell.letter : Cell → Char
  | .empty => '.' | .red => 'R' | .green => 'G' | .blue => 'B' | .purple => 'P' | .yellow => 'Y'
  | .garbage => 'O'

def Port.letters (a : Table Cell) : Reference.Array := a.rows.map (·.map Cell.letter)

/-- The array that the contest's text of `f` is read into. -/
def Port.lettersOf (f : Field) : Reference.Array := letters (arrayOf f)

end Chainfall.Puyo
