import Chainfall.Puyo.Rules

/-!
The port's loops as functions, which are easier to reason about. They are a step of the proof and
are not trusted: `Translated.lean` shows that the translated Rust computes them.

Row `i` counts from the top. A `while` loop gives `none` if it never ends.
-/

namespace Chainfall.Puyo.Port

abbrev N := 12
abbrev M := 6
def DX : Vector Int 4 := #v[-1, 0, 1, 0]
def DY : Vector Int 4 := #v[0, 1, 0, -1]

abbrev Index := Fin N × Fin M

structure Table (α : Type) where
  rows : Vector (Vector α M) N

def Table.from_fn {α} (entry : Index → α) : Table α := ⟨.ofFn fun i => .ofFn fun j => entry (i, j)⟩

def Table.get {α} (table : Table α) (t : Index) : α := table.rows[t.1][t.2]

def Table.set {α} (table : Table α) (t : Index) (value : α) : Table α :=
  ⟨table.rows.set t.1 (table.rows[t.1].set t.2 value)⟩

/-- `for i in (low..high).rev()` -/
def forDown {σ} (low high : Nat) (state : σ) (body : σ → Fin high → σ) : σ :=
  Fin.foldr high (fun i state => if low ≤ i then body state i else state) state

/-- The loop over `k` in `fall`. -/
def fall_puyo (a : Table Cell) (i : Fin N) (j : Fin M) : Table Cell :=
  forDown i N a fun a k =>
    if a.get (k, j) = .empty then (a.set (k, j) (a.get (i, j))).set (i, j) .empty else a

/-- The loop over `i` in `fall`. -/
def fall_column (a : Table Cell) (j : Fin M) : Table Cell :=
  forDown 0 N a fun a i => if a.get (i, j) = .empty then a else fall_puyo a i j

def fall (a : Table Cell) : Table Cell := (List.finRange M).foldl fall_column a

/-- What the loop in `bfs` changes. -/
structure Search where
  check : Table Bool
  (block q : List Index)

/-- `(nx, ny)`, unless it is off the field. -/
def neighbour (t : Index) (k : Fin 4) : Option Index :=
  let nx := t.1.val + DX[k]
  let ny := t.2.val + DY[k]
  if _ : nx < 0 ∨ nx ≥ N ∨ ny < 0 ∨ ny ≥ M then none
  else some (⟨nx.toNat, by omega⟩, ⟨ny.toNat, by omega⟩)

/-- The body of `for k in 0..4`. -/
def visit (a : Table Cell) (c : Cell) (t : Index) (s : Search) (k : Fin 4) : Search :=
  match neighbour t k with
  | none => s
  | some next =>
    if s.check.get next ∨ a.get next ≠ c then s
    else { check := s.check.set next true, block := s.block ++ [next], q := s.q ++ [next] }

/-- `while let Some((x, y)) = q.pop_front()` -/
def drain (a : Table Cell) (c : Cell) (s : Search) : Option Search :=
  match s.q with
  | [] => some s
  | t :: q => drain a c ((List.finRange 4).foldl (visit a c t) { s with q })
partial_fixpoint

structure Program where
  a : Table Cell
  check : Table Bool

def bfs (self : Program) (t : Index) (c : Cell) : Option (Program × Bool) := do
  let s ← drain self.a c { check := self.check.set t true, block := [t], q := [t] }
  if s.block.length ≥ 4 then some (⟨s.block.foldl (·.set · .empty) self.a, s.check⟩, true)
  else some (⟨self.a, s.check⟩, false)

/-- The body of the loops in `crash`. -/
def crash_at (state : Program × Bool) (t : Index) : Option (Program × Bool) :=
  let (self, crashed) := state
  if self.check.get t ∨ self.a.get t = .empty then some (self, crashed)
  else (bfs self t (self.a.get t)).map fun (self, popped) => (self, crashed || popped)

def crash (a : Table Cell) : Option (Program × Bool) :=
  forDown 0 N (some (⟨a, .from_fn fun _ => false⟩, false)) fun state i =>
    forDown 0 M state fun state j => state.bind (crash_at · (i, j))

/-- `ans`, and the arguments of each call of `on_link`. -/
def solve (a : Table Cell) (ans := 0) (calls : List (Table Cell × Table Cell) := []) :
    Option (Nat × List (Table Cell × Table Cell)) := do
  let (program, crashed) ← crash a
  if crashed then
    let fallen := fall program.a
    solve fallen (ans + 1) (calls ++ [(program.a, fallen)])
  else some (ans, calls)
partial_fixpoint

def place (t : Index) : Place := (t.2, 11 - t.1)

/-- The array that the contest's text of `f` is read into. -/
def arrayOf (f : Field) : Table Cell := .from_fn fun t => f.at (place t)

end Chainfall.Puyo.Port
