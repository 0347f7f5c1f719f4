import Chainfall
import Lean

/-!
Prints each theorem of `Chainfall/Theorems.lean` with its axioms. Fails on a `sorry`, an axiom of
ours, `native_decide` outside the bound's table, a definition that runs other code than the proofs
see, or a file that is not imported.
-/

open Lean

def required : List Name := [`puyo_port_correct, `puyo_fast_correct, `tsu_fast_correct,
  `puyo_engines_agree, `puyo_settle_correct, `puyo_link_correct, `puyo_play_out_correct,
  `mayan_port_correct, `mayan_fast_correct, `mayan_engines_agree, `mayan_rule_sets_agree,
  `mayan_move_correct, `steering_correct]

def standard : List Name := [``propext, ``Classical.choice, ``Quot.sound]

/-- Each use of `bv_decide` or `native_decide` adds an axiom, that a compiled check gave `true`.
This gives the theorem and the tactic that such an axiom is named after. -/
def origin : Name → Option String
  | .str (.str (.str user "_native") tactic) _ => do
    guard (tactic ∈ ["bv_decide", "native_decide"])
    s!"{tactic} in {privateToUserName user}"
  | _ => none

def auditFiles : MetaM Unit := do
  for path in ← System.FilePath.walkDir "Chainfall" do
    if path.extension = some "lean" then
      let module := (path.withExtension "").components.foldl Name.str .anonymous
      unless module ∈ (← getEnv).header.moduleNames do logError m!"{path} is not imported"

def auditConstant (module : Name) (info : ConstantInfo) : MetaM Unit := do
  let env ← getEnv
  if info.getUsedConstantsAsSet.contains ``sorryAx then logError m!"{info.name} has a sorry"
  if info.isAxiom ∧ (origin info.name).isNone then logError m!"{info.name} is an axiom of ours"
  if info.isAxiom ∧ info.name.components.contains `native_decide ∧
      module ≠ `Chainfall.Mayan.Bound.Facts then
    logError m!"{info.name} uses native_decide outside the bound's table"
  if (Compiler.getImplementedBy? env info.name).isSome ∨ isExtern env info.name then
    logError m!"{info.name} runs other code than the proofs see"

def printTheorem (name : Name) : MetaM Unit := do
  let axioms := (← collectAxioms name).toList
  for used in axioms do
    unless used ∈ standard ∨ (origin used).isSome do logError m!"{name} rests on {used}"
  IO.println s!"theorem {(← PrettyPrinter.ppSignature name).fmt.pretty 100}"
  IO.println s!"  axioms: {standard.filter (· ∈ axioms)}"
  for check in (axioms.filterMap origin).eraseDups.mergeSort do IO.println s!"    and {check}"
  IO.println ""

open Chainfall in
run_meta do
  auditFiles
  let header := (← getEnv).header
  for module in header.moduleNames, data in header.moduleData do
    if module.getRoot = `Chainfall then data.constants.forM (auditConstant module)
  for name in required do
    discard (getConstInfo (`Chainfall ++ name))
    printTheorem (`Chainfall ++ name)
