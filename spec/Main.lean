import Chainfall.Mayan.Run
import Chainfall.Puyo.Run

/-! `spec`: runs the rules and the models, a line in and a line out for each case. -/

def usage : String := "usage: spec puyo rules|rules-trace|port-trace|fast-trace|steps boj|tsu
       spec puyo batch boj|tsu LANES
       spec mayan MODE...    (see Chainfall/Mayan/Run.lean)"

def mode : List String → Option (String → Except String String)
  | "puyo" :: arguments => Chainfall.Puyo.mode arguments
  | "mayan" :: arguments => Chainfall.Mayan.mode arguments
  | _ => none

def main (arguments : List String) : IO UInt32 := do
  let some answer := mode arguments | IO.eprintln usage; return 2
  let (input, output) := (← IO.getStdin, ← IO.getStdout)
  let mut number := 1
  repeat
    let line ← input.getLine
    if line.isEmpty then break
    match answer line.trimAscii.toString with
    | .ok text => output.putStrLn text; output.flush
    | .error cause => IO.eprintln s!"spec: standard input, line {number}: {cause}"; return 2
    number := number + 1
  return 0
