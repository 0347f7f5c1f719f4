import Chainfall.Mayan.Rules

/-!
The port's loops as functions, which are easier to reason about. They are a step of the proof and
are not trusted: `Translated.lean` shows that the translated Rust computes them.

`a.get i j` is column `i` and row `j`, both from 1, inside a border of zeros. The two recursions have
a limit on their depth, and give `none` if they reach it.
-/

namespace Chainfall.Mayan.Port

/-- The Rust's `Array`. -/
structure Grid where
  cells : Vector (Vector Nat 10) 10

namespace Grid

def get (a : Grid) (i j : Nat) : Nat := if h : i < 10 ∧ j < 10 then a.cells[i][j] else 0

/-- `a[i][j] = value` -/
def set (a : Grid) (i j value : Nat) : Grid :=
  if h : i < 10 ∧ j < 10 then ⟨a.cells.set i (a.cells[i].set j value)⟩ else a

/-- `swap(a[i][j], a[k][l])` -/
def swap (a : Grid) (i j k l : Nat) : Grid := (a.set i j (a.get k l)).set k l (a.get i j)

end Grid

/-- A line of the output: `x y g`. -/
abbrev Line := Nat × Nat × Int

/-- The globals that change. The others, `n` and `tries_all`, are arguments. -/
structure Program where
  a : Grid
  ans : Vector Line 10

/-- A board's cells, inside the border. -/
def bordered (columns : Board) : Nat → Nat → Nat
  | x + 1, y + 1 => columns.get x y
  | _, _ => 0

def Program.new (columns : Board) : Program :=
  ⟨⟨.ofFn fun i => .ofFn fun j => bordered columns i j⟩, .replicate 10 (0, 0, 0)⟩

def judge (a : Grid) : Bool := (List.range' 1 5).all fun i => a.get i 1 = 0

/-- The `while` loop of `down`. -/
def sink (a : Grid) (x y : Nat) : Grid :=
  if a.get x y ≠ 0 ∧ a.get x (y - 1) = 0 ∧ y > 1 then sink (a.swap x y x (y - 1)) x (y - 1) else a
termination_by y

def down (a : Grid) : Grid :=
  (List.range' 1 5).foldl (fun a i => (List.range' 1 7).foldl (fun a j => sink a i j) a) a

/-- What the loops of `remove` change. -/
structure Scan where
  a : Grid
  f : Bool

/-- The two tests of `remove` at one cell. -/
def scanCell (b : Grid) (i j : Nat) (s : Scan) : Scan :=
  let s := if b.get i j = b.get (i + 1) j ∧ b.get (i + 1) j = b.get (i - 1) j
    then ⟨((s.a.set i j 0).set (i + 1) j 0).set (i - 1) j 0, true⟩ else s
  if b.get i j = b.get i (j + 1) ∧ b.get i (j + 1) = b.get i (j - 1)
    then ⟨((s.a.set i j 0).set i (j + 1) 0).set i (j - 1) 0, true⟩ else s

/-- The inner loop of `remove`, which breaks at an empty cell. -/
def scanColumn (b : Grid) (i : Nat) (s : Scan) : List Nat → Scan
  | [] => s
  | j :: above => if b.get i j = 0 then s else scanColumn b i (scanCell b i j s) above

/-- The outer loop of `remove`. -/
def scan (b : Grid) : Scan :=
  (List.range' 1 5).foldl (fun s i => scanColumn b i s (List.range' 1 7)) ⟨b, false⟩

/-- The array after `remove`, and the arguments of each call of `on_scan`. -/
def remove (a : Grid) (limit := 36) : Option (Grid × List (Grid × Grid)) :=
  match limit with
  | 0 => none
  | limit + 1 =>
    let b := down a
    let s := scan b
    if s.f then (remove (down s.a) limit).map fun (a, scans) => (a, (b, s.a) :: scans)
    else some (s.a, [(b, s.a)])

/-- What `dfs` returns, and the globals that it leaves. -/
abbrev Outcome := Option (Bool × Program)

/-- Runs `next`, unless `first` has returned true. -/
def Outcome.orElse (first : Outcome) (next : Program → Outcome) : Outcome :=
  first.bind fun (found, self) => if found then some (true, self) else next self

/-- One of the two branches of `dfs`: the block at `i j` goes to column `k`. -/
def attempt (deeper : Program → Outcome) (step : Nat) (c : Grid) (i k j : Nat) (g : Int)
    (self : Program) : Outcome :=
  (remove (self.a.swap i j k j)).bind fun (a, _) =>
    (deeper ⟨a, self.ans.setIfInBounds step (i, j, g)⟩).orElse fun self =>
      some (false, { self with a := c })

/-- The inner loop of `dfs`, which breaks at an empty cell. -/
def tryColumn (tries_all : Bool) (deeper : Program → Outcome) (step i : Nat) :
    List Nat → Program → Outcome
  | [], self => some (false, self)
  | j :: above, self =>
    if self.a.get i j = 0 then some (false, self) else
    let c := self.a
    let right (self : Program) : Outcome :=
      if i < 5 ∧ (tries_all ∨ self.a.get i j ≠ self.a.get (i + 1) j)
      then attempt deeper step c i (i + 1) j 1 self else some (false, self)
    let left (self : Program) : Outcome :=
      if i > 1 ∧ (tries_all ∨ self.a.get (i - 1) j = 0)
      then attempt deeper step c i (i - 1) j (-1) self else some (false, self)
    (right self).orElse fun self => (left self).orElse (tryColumn tries_all deeper step i above)

/-- The outer loop of `dfs`. -/
def tryColumns (tries_all : Bool) (deeper : Program → Outcome) (step : Nat) :
    List Nat → Program → Outcome
  | [], self => some (false, self)
  | i :: later, self => (tryColumn tries_all deeper step i (List.range' 1 7) self).orElse
      (tryColumns tries_all deeper step later)

def dfs (n : Nat) (tries_all : Bool) (limit step : Nat) (self : Program) : Outcome :=
  if step = n + 1 then some (judge self.a, self) else
  match limit with
  | 0 => none
  | limit + 1 => tryColumns tries_all (dfs n tries_all limit (step + 1)) step (List.range' 1 5) self

end Chainfall.Mayan.Port
