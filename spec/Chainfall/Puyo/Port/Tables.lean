import Chainfall.Puyo.Port.Letters
import Chainfall.Puyo.Rules.Chain
import Chainfall.Rust.Lemmas

/-! The port's arrays, seen as functions of a place, and what the port's reads and writes do to them. -/

namespace Chainfall.Puyo.Port

open Reference (N M)

variable {α : Type} {a b : Place → Cell} {marked : List Place} {c d : Cell} {i j : Nat}

/-- The port counts rows from the top, so its entry `[i][j]` is the place `(j, 11 - i)`. -/
def table (entry : Place → α) : Vector (Vector α M) N :=
  .ofFn fun i => .ofFn fun j => entry (j.val, 11 - i.val)

/-- The array `a` of the port. -/
def letters (a : Place → Cell) : Reference.Array := table fun p => (a p).letter

/-- The array `check` of the port. -/
def marks (marked : List Place) : Vector (Vector Bool M) N := table (· ∈ marked)

/-- `a`, with `value` at `p`. -/
def update (a : Place → α) (p : Place) (value : α) (q : Place) : α := if q = p then value else a q

theorem lettersOf_eq (f : Field) : lettersOf f = letters f.at := (rfl)

theorem table_congr {a b : Place → α} (same : ∀ x < 6, ∀ y < 12, a (x, y) = b (x, y)) :
    table a = table b := by
  ext i _ j column : 2
  simpa [table] using same j column (11 - i) (by omega)

theorem letters_congr (same : ∀ x < 6, ∀ y < 12, a (x, y) = b (x, y)) : letters a = letters b :=
  table_congr fun x column y row => congrArg _ (same x column y row)

theorem get_table [Inhabited α] {entry : Place → α} (inside : i < 12 ∧ j < 6) :
    (table entry)[i]![j]! = entry (j, 11 - i) := by
  simp [table, inside]

theorem put_table [Inhabited α] {entry : Place → α} {value} (inside : i < 12) :
    Rust.put (table entry) i j value = table (update entry (j, 11 - i) value) := by
  ext x row y _ : 2
  have : x < 12 := row
  simp only [Rust.get_put, table, update, Vector.getElem_ofFn]
  grind

theorem marks_nil : marks [] = .replicate N (.replicate M false) := by
  ext : 2
  simp [marks, table]

-- Otherwise Lean compares two tables by computing all their entries, which is slow.
attribute [irreducible] table

theorem get_letters (inside : i < 12 ∧ j < 6) : (letters a)[i]![j]! = (a (j, 11 - i)).letter :=
  get_table inside

theorem get_marks (inside : i < 12 ∧ j < 6) : (marks marked)[i]![j]! = decide ((j, 11 - i) ∈ marked) :=
  get_table inside

theorem put_letters (inside : i < 12) :
    Rust.put (letters a) i j c.letter = letters (update a (j, 11 - i) c) :=
  (put_table inside).trans (table_congr fun _ _ _ _ => (apply_ite ..).symm)

theorem put_dot (inside : i < 12) :
    Rust.put (letters a) i j '.' = letters (update a (j, 11 - i) .empty) :=
  put_letters (c := .empty) inside

theorem put_marks (inside : i < 12) :
    Rust.put (marks marked) i j true = marks (marked ++ [(j, 11 - i)]) :=
  (put_table inside).trans (table_congr (by simp [update, Bool.or_comm]))

theorem letter_inj : c.letter = d.letter ↔ c = d := by cases c <;> cases d <;> decide

theorem letter_dot : c.letter = '.' ↔ c = .empty := letter_inj (d := .empty)

/-- `run_rust`, which also reads and writes the port's arrays. -/
scoped macro "run_port" : tactic => `(tactic| (
  have : N = 12 ∧ M = 6 := ⟨rfl, rfl⟩
  run_rust [get_letters, get_marks, put_letters, put_dot, put_marks, Nat.sub_sub_self, Int.toNat_natCast,
    beq_iff_eq, bne_iff_ne, ne_eq, letter_inj, letter_dot, Bool.or_eq_true, decide_eq_true_eq]))

end Chainfall.Puyo.Port
