import Chainfall.Mayan.Play.Generated
import Chainfall.Mayan.Port.Trace
import Chainfall.Mayan.Rules.Search

/-!
The Mayan modes of the `spec` executable. Each turns a line into a line. A case is the contest's
text with spaces for its line ends, and `RULES` is `original` or `statement`.

| Mode | Input | Output |
|---|---|---|
| `rules RULES` | a case | the rules' answer |
| `port RULES` | a case | the port's trace |
| `search RULES` | `report_every`, each round's buckets, `;`, a case | the search's log and answer |
| `fast RULES` | a case | the search's answer, which is proved to be the rules' |
| `moves` | a case of up to 12 colours | each colour's cells after each move of `statement` |
| `filters` | a case with `n` from 1, of up to 12 colours | the bound's masks and the key's hash |
-/

namespace Chainfall.Mayan

private def readNumbers (text : String) : Except String (List Nat) :=
  (text.split Char.isWhitespace).toStringList.filter (· ≠ "") |>.mapM fun word =>
    word.toNat?.elim (throw s!"`{word}` is not a number") pure

private def readColumns : Nat → List Nat → Except String (List (List Nat))
  | 0, [] => pure []
  | 0, _ => throw "there is more after the fifth column"
  | count + 1, numbers => do
    let (column, _ :: rest) := numbers.span (· ≠ 0) | throw "expected five columns, each ended by 0"
    if column.length > 7 then throw "a column has more than 7 blocks"
    if column.any (· > 99) then throw "a colour is above 99"
    return column :: (← readColumns count rest)

private def readCase (text : String) : Except String (Board × Nat) := do
  let n :: numbers ← readNumbers text | throw "the case is empty"
  if n > 9 then throw "n is above 9"
  let columns ← readColumns 5 numbers
  return (.ofFn fun x y => (columns.getD x []).getD y 0, n)

private def readRules : String → Option Rules
  | "original" => some .original
  | "statement" => some .statement
  | _ => none

private def spaced {α : Type} [ToString α] (words : List α) : String :=
  " ".intercalate (words.map toString)

private def showAnswer : Option (List Move) → String
  | none => "-1"
  | some moves =>
    spaced (moves.map fun m => s!"{m.x} {m.y} {if m.direction = .right then "1" else "-1"}")

private def runRules (rules : Rules) (line : String) : Except String String := do
  let (b, n) ← readCase line
  return showAnswer (answer rules b n)

private def runPort (rules : Rules) (line : String) : Except String String := do
  let (b, n) ← readCase line
  (Port.trace n b (rules = .statement)).elim (throw "the port did not end") pure

/-- Each node is its moves left and its lanes, and is ended by `;`. The answer follows. -/
private def runSearch (rules : Rules) (line : String) : Except String String := do
  let [settings, case] := line.splitOn ";" | throw "expected the settings, `;` and a case"
  let every :: first :: later ← readNumbers settings
    | throw "expected `report_every` and at least one table size"
  let (b, n) ← readCase case
  let settings := { storage := .shipped, first, later, report_every := .ofNat 64 every }
  let result := Search.solve settings rules b n
  if result.panicked then throw "the search panicked"
  let used := (Search.palette b).length
  let nodes := result.log.foldl (init := "") fun text (lanes, left) =>
    text ++ spaced (left :: (lanes.take used).map BitVec.toNat) ++ ";"
  return nodes ++ showAnswer result.answer

private def runFast (rules : Rules) (line : String) : Except String String := do
  let (b, n) ← readCase line
  let settings := { storage := .shipped, first := 4096, later := [], report_every := 1 }
  return showAnswer (Search.solve settings rules b n).answer

private def runMoves (line : String) : Except String String := do
  let (b, _) ← readCase line
  if (Search.palette b).length > 12 then throw "expected at most 12 colours"
  let board : Shipped.Board := ⟨Port.columnsOf b⟩
  let boards : Option (List Shipped.Board) := do
    (← Shipped.legal_moves board .statement).mapM fun m => Shipped.Turn.last <$> Shipped.play board m ()
  let some boards := boards | throw "a move panicked"
  return spaced (boards.flatMap fun after => (Search.palette b).map (Search.cells after.meaning · |>.toNat))

private def runFilters (line : String) : Except String String := do
  let (b, left) ← readCase line
  let colours := Search.palette b
  if left = 0 ∨ colours.length > 12 then throw "expected at least 1 move and at most 12 colours"
  let board := Bitboard.load 3 fun lane => Search.cells b (colours.getD lane 0)
  let (counts, planes) := (Counts.of board, ColourPlanes.of board)
  let real := (Swaps.of board planes.occupied false).real
  return spaced <| List.map BitVec.toNat [counts.planned_swaps left,
    counts.promising planes real (left - 1), last_swaps board planes.occupied,
    (Key.new planes.a planes.b planes.c planes.d left).hash]

/-- What `spec mayan ARGUMENTS` does to each line. -/
def mode : List String → Option (String → Except String String)
  | ["rules", rules] => (readRules rules).map runRules
  | ["port", rules] => (readRules rules).map runPort
  | ["search", rules] => (readRules rules).map runSearch
  | ["fast", rules] => (readRules rules).map runFast
  | ["moves"] => some runMoves
  | ["filters"] => some runFilters
  | _ => none

end Chainfall.Mayan
