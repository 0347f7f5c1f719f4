import Chainfall.Puyo.Port.Generated
import Chainfall.Puyo.Rules

/-! A field as the port takes it. -/

namespace Chainfall.Puyo

/-- A cell's character in the contest's text. -/
def Cell.letter : Cell → Char
  | .empty => '.' | .red => 'R' | .green => 'G' | .blue => 'B' | .purple => 'P' | .yellow => 'Y'
  | .garbage => 'O'

/-- The array that the contest's text of `f` is read into. Row `i` counts from the top. -/
def Port.lettersOf (f : Field) : Reference.Array :=
  Vector.ofFn fun i : Fin 12 => Vector.ofFn fun j : Fin 6 => (f.at (j.val, 11 - i.val)).letter

end Chainfall.Puyo
