import Chainfall.Puyo.Fast.Batch
import Chainfall.Puyo.Fast.Stored
import Chainfall.Puyo.Port.Letters

/-! The executable's Puyo modes. A case is a field's rows, from the top, on one line. -/

namespace Chainfall.Puyo

def Cell.all : List Cell := [.empty, .red, .green, .blue, .purple, .yellow, .garbage]

def letterOf (number : Nat) : Char := ".RGBPYO".toList.getD number '?'

def parse (rules : RuleSet) (line : String) : Except String Field := do
  let rows := ((line.split Char.isWhitespace).map (·.toString.toList)).toList.filter (· ≠ [])
  let rows ← rows.reverse.mapM fun row => do
    if row.length ≠ 6 then throw "a row must have 6 cells"
    row.mapM fun letter =>
      (Cell.all.find? (letterOf ·.number = letter)).elim (throw s!"'{letter}' is no cell") pure
  let f := (List.range 6).map fun x => rows.map (·.getD x .empty)
  if Valid rules f then pure f else throw s!"expected {rules.height} rows, and garbage only in tsu"

def rowsText (rules : RuleSet) (number : Place → Nat) : String :=
  " ".intercalate <| (List.range rules.height).reverse.map fun y =>
    String.ofList ((List.range 6).map fun x => letterOf (number (x, y)))

def answerText : RuleSet → (links score : Nat) → String
  | .boj, links, _ => s!"{links}"
  | .tsu, links, score => s!"{links} {score}"

def cellsText (has : Place → Bool) : String :=
  String.join ((visible.filter has).map fun (x, y) => s!"{x},{y} ")

/-- The cells that leave, the rows after the fall, and the score. -/
def linkText (rules : RuleSet) (leaves : Place → Bool) (after : Place → Nat) (score : Nat) : String :=
  s!"{cellsText leaves}> {rowsText rules after} {score}"

def traceText (answer : String) (links : List String) : String := " | ".intercalate (answer :: links)

def rulesTrace (rules : RuleSet) (f : Field) : Option String :=
  traceText (answerText rules (links f) (score f)) <| (chain f).mapIdx fun link f =>
    let after := afterLink f
    linkText rules (Leaves f ·) (after.at · |>.number) (if rules = .tsu then linkScore link f else 0)

/-- The number of the puyo at a place of a stored field. -/
def numberAt {rules} (field : Fast.Shipped.Field rules) (p : Place) : Nat :=
  field.planes.foldr (fun plane higher => 2 * higher + (plane[p.1]!.getLsbD p.2).toNat) 0

def isAmong (cells : List Fast.Shipped.Position) (p : Place) : Bool := cells.any fun it => (it.x, it.y) = p

def fastTrace (rules : RuleSet) (f : Field) : Option String := do
  let links := (← Fast.Shipped.trace (Fast.fieldOf rules f) ()).links
  let score (link : Fast.Shipped.Link rules) := (link.score.getD 0).toNat
  traceText (answerText rules links.length (links.map score).sum) <| links.map fun link =>
    linkText rules (isAmong link.popped) (numberAt link.after) (score link)

/-- What `play_out`, `settle` and `play_link` each make of the field. The link is the third. -/
def stepsText (rules : RuleSet) (f : Field) : Option String := do
  let field := Fast.fieldOf rules f
  let (chain, last) ← Fast.Shipped.InPlace.run field
  let (pop, after) ← Fast.Shipped.play_link field 2 ()
  let link := pop.toList.map fun pop =>
    s!"{cellsText (isAmong (pop.groups.flatMap (·.cells)))}+ " ++
      linkText rules (isAmong pop.garbage) (numberAt after) (pop.score.getD 0).toNat
  traceText s!"{chain.links.toNat} {chain.score.toNat}" <|
    [last, ← Fast.Shipped.settle field ()].map (rowsText rules ∘ numberAt) ++ link

/-- The answer, and both arguments of each call of `on_link`. -/
def portTrace (f : Field) : Option String := do
  let (ans, calls) ← Reference.solve (Port.lettersOf f)
  let text (a : Reference.Array) := " ".intercalate (a.toList.map (String.ofList ·.toList))
  traceText s!"{ans.toNat}" (calls.map fun (popped, fallen) => s!"{text popped} > {text fallen}")

/-- The answers of one batch. Its junk is a copy of the first field, which would change an answer. -/
def batchText (rules : RuleSet) (lanes : Nat) (fields : List Field) : Option String := do
  let planes := fields.map planesOf
  let first ← planes.head?
  let machine := ⟨lanes, fun _ _ => ⟨first, first.a, 0⟩, fun _ _ => (Lanes.splat 0xff, 0)⟩
  ",".intercalate <$> match rules with
    | .boj => (Fast.Batch.boj machine planes).map (·.map (toString ·.toNat))
    | .tsu => (Fast.Batch.tsu machine planes).map (·.map fun it => s!"{it.links.toNat} {it.score.toNat}")

def engine (rules : RuleSet) : String → Option (Field → Option String)
  | "rules" => some fun f => answerText rules (links f) (if rules = .tsu then score f else 0)
  | "rules-trace" => some (rulesTrace rules)
  | "fast-trace" => some (fastTrace rules)
  | "steps" => some (stepsText rules)
  | "port-trace" => if rules = .boj then some portTrace else none
  | _ => none

/-- The function from a case to its answer that the arguments name. A batch is one case, with commas
between its fields. -/
def mode (arguments : List String) : Option (String → Except String String) := do
  let name :: rules :: more := arguments | none
  let rules ← [("boj", RuleSet.boj), ("tsu", .tsu)].lookup rules
  let ended (text : Option String) := text.elim (throw "it panicked, or did not end") pure
  match name, more with
  | "batch", [lanes] =>
    let lanes ← lanes.toNat?
    some fun line => do ended (batchText rules lanes (← (line.splitOn ",").mapM (parse rules)))
  | _, [] =>
    let run ← engine rules name
    some fun line => do ended (run (← parse rules line))
  | _, _ => none

end Chainfall.Puyo
