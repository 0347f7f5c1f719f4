import Chainfall.Mayan.Port.Stored
import Chainfall.Mayan.Rules.Basic
import Chainfall.Rust.Lemmas

/-! The port's array holds a board, and its `new`, `judge` and `swap` follow the rules. -/

namespace Chainfall.Mayan.Port

open Reference (Program)

variable {a : Reference.Array} {self : Program} {b : Board} {i j k x y : Nat}

/-- `a[i][j]`. The board's columns and rows count from 1 here, inside a border of zeros. -/
def cell (a : Reference.Array) (i j : Nat) : Nat := if i < 10 ∧ j < 10 then a[i]![j]!.toNat else 0

theorem toNat_get (inside : i < 10 ∧ j < 10) : a[i]![j]!.toNat = cell a i j := (if_pos inside).symm

theorem cell_put {value} (inside : i < 10 ∧ j < 10) :
    cell (Rust.put a i j value) x y = if x = i ∧ y = j then value.toNat else cell a x y := by
  grind [cell, Rust.get_put]

/-- Runs translated code, and turns its tests on the array into facts about `cell`. -/
scoped macro "run_port" "[" more:Lean.Parser.Tactic.simpLemma,* "]" : tactic => `(tactic|
  run_rust [beq_iff_eq, bne_iff_ne, ne_eq, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq,
    BitVec.toNat_eq, toNat_get, show (0 : BitVec 8).toNat = 0 from rfl, Nat.add_sub_cancel, $more,*])

/-- A board's cells, inside the border. -/
def bordered (b : Board) : Nat → Nat → Nat
  | x + 1, y + 1 => b.get x y
  | _, _ => 0

theorem bordered_eq (b : Board) (i j : Nat) :
    bordered b i j = if 0 < i ∧ i ≤ 5 ∧ 0 < j ∧ j ≤ 7 then b.get (i - 1) (j - 1) else 0 := by
  cases i <;> cases j <;> simp only [bordered] <;> grind [Board.get_outside]

/-- The array is the board inside a border of zeros. -/
def Holds (a : Reference.Array) (b : Board) : Prop := cell a = bordered b

theorem Holds.get (h : Holds a b) (x y : Nat) : cell a (x + 1) (y + 1) = b.get x y := h ▸ rfl

/-- `next` differs from `self` only in its array, which now has these `cells`. -/
def Sets (self : Program) (cells : Nat → Nat → Nat) (next : Program) : Prop :=
  ∃ a, next = { self with a } ∧ cell a = cells

theorem gives_new (small : ∀ x y, b.get x y ≤ 99) (n tries_all) :
    Gives (Program.new n (columnsOf b) tries_all) fun self =>
      ∃ a ans, self = ⟨a, n, ans, tries_all⟩ ∧ Holds a b := by
  refine (Gives.oneTo (fun x a => ∀ i j, cell a i j = if i ≤ x then bordered b i j else 0)
    (Holds · b) ?_ ?_ ?_).bind fun a holds => .pure ⟨a, _, rfl, holds⟩
  · grind [cell, bordered_eq]
  · exact fun a cells => funext fun i => funext fun j => by grind [bordered_eq]
  intro x _ a cells
  run_rust [Rust.copy_to, Rust.items, Vector.length_toList, if_pos]
  refine .pure fun i j => ?_
  have := cells i j
  have := small x (j - 1)
  grind [cell, bordered_eq, columnsOf]

theorem gives_judge (h : Holds self.a b) (settled : b.Settled) :
    Gives self.judge (· = true ↔ b = .empty) := by
  refine (Gives.oneTo (fun x state => state.1 = none ∧ ∀ i < x, b.get i 0 = 0)
    (fun state => state.1.getD true ↔ b = .empty) (by simp) ?_ ?_).bind ?_
  · refine fun _ ⟨goesOn, bottom⟩ => iff_of_true (goesOn ▸ rfl) (Board.ext fun x y inside _ => ?_)
    simpa using settled.get_above (bottom x inside) (Nat.zero_le y)
  · intro x _ _ ⟨_, bottom⟩
    run_port [h.get x 0]
    split <;> exact .pure (by grind [Turn, Board.get_empty])
  · rintro ⟨_ | _, _⟩ same <;> exact .pure same

/-- The array's swap, from either side, is the board's. -/
theorem gives_swap (h : Holds self.a b) (hx : x < 4) (hy : y < 7)
    (sides : i = x + 1 ∧ k = x + 2 ∨ i = x + 2 ∧ k = x + 1) :
    Gives (self.swap i k (y + 1)) (Sets self (bordered (b.swap x y))) := by
  run_rust [Program.swap]
  refine .pure ⟨_, rfl, funext fun u => funext fun v => ?_⟩
  run_port [cell_put, show cell self.a = _ from h]
  rcases sides with ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ <;> cases u <;> cases v <;>
    simp only [bordered, b.get_swap hx hy] <;> grind

end Chainfall.Mayan.Port
