import Chainfall.Mayan.Port.Stored

/-! All that the port shows of a case, as one line. `tests/spec/mayan_port.rs` prints the same. -/

namespace Chainfall.Mayan.Port

open Reference

/-- Each move, the board before and after each of its scans, and the board that it leaves. -/
def turns (columns : Columns) : List Reference.Line → Option (List String)
  | [] => some []
  | (x, y, g) :: later => do
    let text (b : Columns) := toString (b.toList.map (·.toList.map BitVec.toNat))
    let (after, scans) ← play columns (x, y, g)
    let scans := scans.flatMap fun (b, a) => [text b, text a]
    return s!"{x} {y} {g}" :: scans ++ text after :: (← turns after later)

/-- The turns of the answer, and then a turn for each swap of the first board. -/
def trace (n : Nat) (b : Board) (tries_all : Bool) : Option String := do
  let answer ← (← solve n (columnsOf b) tries_all).elim (some ["-1"]) (turns (columnsOf b))
  let swaps ← (List.range 28).mapM fun i => turns (columnsOf b) [(i / 7, i % 7, 1)]
  return " ".intercalate (answer ++ swaps.flatten)

end Chainfall.Mayan.Port
