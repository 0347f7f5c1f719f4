import Chainfall.Mayan.Bound.Table

/-!
# What the table must satisfy

Each claim here is finite. This file is compiled to machine code, and `Facts.lean` runs it.
-/

namespace Chainfall.Mayan.Bound

/-- A count vector's number of blocks in column `x`. -/
def digit (vector x : Nat) : Nat := vector >>> (3 * x) % 8

/-- No column of `part` has more blocks than that of `whole`. -/
def Within (part whole : Nat) : Prop := ∀ x < 5, digit part x ≤ digit whole x

instance (part whole) : Decidable (Within part whole) := by
  unfold Within; infer_instance

/-- The byte is in use: its top bit outlasts costs of up to two steps a move. -/
def IsPlan (level plan : Nat) : Prop := budget level plan = 128 + 2 * level
  deriving Decidable

/-- The table takes these blocks for ones that clears alone can remove. -/
def Clearable (vector : Nat) : Prop := cost 0 vector 0 = 0
  deriving Decidable

/-- A block can cross `boundary` to the right. -/
def CanStep (vector boundary : Nat) : Prop :=
  0 < digit vector boundary ∧ digit vector (boundary + 1) < 7
  deriving Decidable

/-- A budget is a byte that eleven colours cannot overdraw. An absent colour costs nothing, and nor
does the empty cell of a swap. -/
def CostsAreSmall (level : Nat) : Prop := ∀ plan < 32,
  budget level plan < 256 ∧ cost level 0 plan = 0 ∧
  (∀ vector < 32768, 11 * cost level vector plan ≤ budget level plan) ∧
  cost level freeVector plan = 0 ∧
  ∀ x < 4, cost level (freeVector + step x) plan = 0 ∧ cost level (freeVector - step x) plan = 0

instance (level) : Decidable (CostsAreSmall level) := by
  unfold CostsAreSmall; infer_instance

/-- With one more move and the `longer` plan, `before` costs at most `steps` more than `after` does
under `plan`. A cost above the level is of no concern, since no solution has one. -/
def Follows (level plan longer before after steps : Nat) : Prop :=
  cost level after plan ≤ level → cost (level + 1) before longer ≤ cost level after plan + steps
  deriving Decidable

/-- The `longer` plan allows a move across boundary `x`, and then the moves of `plan`. -/
def Extends (level plan x longer : Nat) : Prop :=
  IsPlan (level + 1) longer ∧ (∀ y < 7, (swapsOfPlan (level + 1) longer).getLsbD (8 * x + y)) ∧
  ∀ vector < 32768, Follows level plan longer vector vector 0 ∧
    (CanStep vector x → Follows level plan longer vector (vector + step x) 1 ∧
      Follows level plan longer (vector + step x) vector 1)

instance (level plan x longer) : Decidable (Extends level plan x longer) := by
  unfold Extends; infer_instance

/-- Any move can be put in front of any plan. -/
def PlansExtend (level : Nat) : Prop :=
  ∀ plan < 32, IsPlan level plan → ∀ x < 4, ∃ longer < 32, Extends level plan x longer

instance (level) : Decidable (PlansExtend level) := by
  unfold PlansExtend; infer_instance

/-- The column counts of runs across, in any number of rows, satisfy these inequalities. -/
def IsAcross (count : Nat → Nat) : Prop :=
  count 0 ≤ count 1 ∧ count 1 ≤ count 2 ∧ count 3 ≤ count 2 ∧ count 4 ≤ count 3 ∧
    count 2 ≤ count 1 + count 4 ∧ count 2 ≤ count 0 + count 3
  deriving Decidable

/-- Runs across stay clearable when runs up join them, which leave three or more in a column. -/
def RunsAreClearable (across : Nat) : Prop := IsAcross (digit across) → ∀ vector < 32768,
  (∀ x < 5, digit vector x = digit across x ∨ digit across x ≤ digit vector x ∧ 3 ≤ digit vector x)
    → Clearable vector

instance (across) : Decidable (RunsAreClearable across) := by
  unfold RunsAreClearable; infer_instance

/-- The clearable vector `clear` is one of `parts` and a clearable rest. -/
def Splits (parts : List Nat) (clear : Nat) : Prop :=
  ∃ part ∈ parts, 0 < part ∧ Within part clear ∧ Clearable (clear - part)
  deriving Decidable

/-- The clearable vectors that are no sum of smaller ones. -/
opaque simpleClears : List Nat :=
  (List.range 32768).foldl (init := []) fun parts clear =>
    if 0 < clear ∧ Clearable clear ∧ ¬ Splits parts clear then parts ++ [clear] else parts

/-- Undoing the clear of `part` raises no cost. -/
def ClearIsFree (part : Nat) : Prop := ∀ vector < 32768, Within part vector → ∀ level < 10,
  rowNumber level vector = rowNumber level (vector - part) ∨
    ∀ plan < 32, cost level vector plan ≤ cost level (vector - part) plan

instance (part) : Decidable (ClearIsFree part) := by
  unfold ClearIsFree; infer_instance

/-- `lastSteps` marks each step that leaves a vector clearable. A clearable one needs none. -/
def LastStepsAreMarked (vector : Nat) : Prop :=
  (Clearable vector → (lastSteps vector).getLsbD 63 = false) ∧
  ∀ x < 4, CanStep vector x →
    (Clearable (vector + step x) → ∀ y < 7, (lastSteps vector).getLsbD (8 * x + y)) ∧
    (Clearable vector → ∀ y < 7, (lastSteps (vector + step x)).getLsbD (32 + (8 * x + y)))

instance (vector) : Decidable (LastStepsAreMarked vector) := by
  unfold LastStepsAreMarked; infer_instance

end Chainfall.Mayan.Bound
