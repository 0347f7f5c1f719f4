import Chainfall
import Lean

/-!
Prints the statement and the axioms of each theorem in `Chainfall/Theorems.lean`, and each fact that
compiled code has checked. `.ci/spec` compares that with `Statements.txt`.

Fails on a `sorry`, an axiom of ours, a definition that runs other code than the proofs see, a file
that is not imported, and on whatever could add a declaration that the kernel has not checked.
-/

open Lean

def standard : List Name := [``propext, ``Classical.choice, ``Quot.sound]

/-- Any other option might skip the kernel, as `debug.skipKernelTC` does. -/
def harmlessOptions := ["linter.unusedVariables", "wf.preprocess"]

/-- Each use of `bv_decide` or `native_decide` adds an axiom, that a compiled check gave `true`.
This gives the tactic, if the axiom states what that tactic's axioms do. -/
def checkedBy (info : ConstantInfo) : Option String := do
  let .str (.str (.str _ "_native") tactic) _ := info.name | none
  let (_, check, .const ``true _) ← info.type.eq? | none
  guard <| tactic = "bv_decide" ∧ check.isAppOfArity ``Std.Tactic.BVDecide.Reflect.verifyBVExpr 2 ∨
    tactic = "native_decide" ∧ check.isAppOfArity ``Decidable.decide 2
  tactic

def auditFiles : MetaM Unit := do
  for path in ← System.FilePath.walkDir "Chainfall" do
    unless path.extension = some "lean" do continue
    let module := (path.withExtension "").components.foldl Name.str .anonymous
    unless module ∈ (← getEnv).header.moduleNames do logError m!"{path} is not imported"
    let text ← IO.FS.readFile path
    if (text.splitOn "axiom").length > 1 then logError m!"{path} has an axiom of ours"
    for rest in (text.splitOn "set_option").tail do
      unless harmlessOptions.any fun option => rest.startsWith s!" {option} " do
        logError m!"{path} sets an option that is not known to be harmless"

def auditModule (module : Name) (data : ModuleData) : MetaM Unit := do
  let env ← getEnv
  -- With Lean's own modules, a file could add to the environment whatever it likes. `bv_decide` must
  -- come through `Solver.lean`, which raises its time limit.
  for imported in data.imports.map (·.module) do
    unless imported.getRoot = `Chainfall ∨ imported = `Init ∨
        (module, imported) = (`Chainfall.Solver, `Std.Tactic.BVDecide) do
      logError m!"{module} imports {imported}"
  for info in data.constants.qsort (·.name.lt ·.name) do
    if info.getUsedConstantsAsSet.contains ``sorryAx then logError m!"{info.name} has a sorry"
    if (Compiler.getImplementedBy? env info.name).isSome ∨ isExtern env info.name then
      logError m!"{info.name} runs other code than the proofs see"
    unless info.isAxiom do continue
    let check := info.type.appFn!.appArg!
    match checkedBy info with
    | some "bv_decide" =>
      unless ← unsafe Meta.evalExpr Bool (mkConst ``Bool) check do
        logError m!"the certificate of {info.name} is wrong"
    | some _ => IO.println s!"checked by compiled code: {(← Meta.ppExpr check.appFn!.appArg!).pretty 100}\n"
    | none => logError m!"{info.name} is an axiom of ours"

def printTheorem (name : Name) : MetaM Unit := do
  let axioms := (← collectAxioms name).toList
  let tactics ← (axioms.filter (· ∉ standard)).mapM fun used => do
    (checkedBy (← getConstInfo used)).getDM (throwError "{name} rests on {used}")
  IO.println s!"theorem {(← PrettyPrinter.ppSignature name).fmt.pretty 100}"
  IO.println s!"  rests on: {(standard.filter (· ∈ axioms)).map toString ++ tactics.eraseDups.mergeSort}\n"

open Chainfall in
run_meta do
  auditFiles
  let header := (← getEnv).header
  let mut theorems := #[]
  for module in header.moduleNames, data in header.moduleData do
    if module.getRoot = `Chainfall then auditModule module data
    if module = `Chainfall.Theorems then theorems := data.constNames.filter (·.getPrefix = `Chainfall)
  (theorems.qsort Name.lt).forM printTheorem
