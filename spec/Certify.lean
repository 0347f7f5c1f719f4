import Std.Tactic.BVDecide.LRAT

/-!
`certify FOLDER`: has CaDiCaL refute each DIMACS formula in the folder, and checks its certificate
with `LRAT.check`, which Lean's library proves sound.
-/

open Std.Sat Std.Tactic.BVDecide System

/-- The formula of a header line and then a clause on each line. -/
def parse (text : String) : Option (CNF Nat) := do
  let lines := (text.splitOn "\n").tail.filter (· ≠ "")
  let clauses ← lines.mapM fun line => do
    let numbers ← (line.splitOn " ").mapM String.toInt?
    guard (numbers.getLast? = some 0 ∧ 0 ∉ numbers.dropLast)
    some (numbers.dropLast.map fun number => (number.natAbs - 1, decide (number > 0)))
  some ⟨clauses.toArray⟩

def certify (path : FilePath) : IO Unit := do
  let fail {α} (cause : String) : IO α := throw (.userError s!"{path}: {cause}")
  let some formula := parse (← IO.FS.readFile path) | fail "not DIMACS"
  let certificate := path.withExtension "lrat"
  let args := #["--quiet", "--lrat", path.toString, certificate.toString]
  let unsatisfiable := 20
  if (← IO.Process.output { cmd := "cadical", args }).exitCode ≠ unsatisfiable then
    fail "CaDiCaL does not refute it"
  let steps ← LRAT.loadLRATProof certificate
  IO.FS.removeFile certificate
  unless LRAT.check steps formula do fail "its certificate is wrong"
  -- With every literal made true the formula is satisfiable, so the same steps must be refused.
  if LRAT.check steps ⟨formula.clauses.map (·.map (·.1, true))⟩ then fail "a planted fault passes"

def main (arguments : List String) : IO UInt32 := do
  let [folder] := arguments | IO.eprintln "usage: certify FOLDER"; return 2
  let formulas := (← FilePath.readDir folder).filter (·.path.extension = some "cnf")
  if formulas.isEmpty then IO.eprintln s!"{folder} holds no formula"; return 1
  formulas.forM (certify ·.path)
  IO.println s!"{formulas.size} formulas are unsatisfiable, by checked certificates"
  return 0
