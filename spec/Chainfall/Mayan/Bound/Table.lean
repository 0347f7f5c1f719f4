import Chainfall.Mayan.Bound.GeneratedTable

/-!
# The shipped table of the lower bound

`tests/spec/bound.rs` prints what `src/fast/mayan/bound/mod.rs` returns for every argument. These
functions look the results up. A level is a number of moves left, a plan is one of a row's 32 bytes,
and octal digit `x` of a colour's count vector is its number of blocks in column `x`.
-/

namespace Chainfall.Mayan.Bound

/-- Reads decimal numbers, each ended by a space. -/
def numbers (text : String) : Array Nat := Id.run do
  let mut (all, number) := (#[], 0)
  for byte in text.toUTF8 do
    if byte = 32 then (all, number) := (all.push number, 0)
    else number := 10 * number + (byte.toNat - 48)
  return all

/-- A table is printed as its distinct chunks, and the index of each of its chunks among them. -/
def expand (printed : String × String) : Array Nat :=
  let chunks := numbers printed.1
  (numbers printed.2).flatMap fun index =>
    chunks.extract (Printed.chunk * index) (Printed.chunk * (index + 1))

-- `opaque` keeps the kernel from unfolding the long strings. Compiled code still sees the values.
opaque budgets : Array Nat := expand Printed.budgets
opaque swaps : Array Nat := expand Printed.swaps
opaque rows : Array Nat := expand Printed.rows
opaque rowNumbers : Array Nat := expand Printed.rowNumbers
opaque masks : Array Nat := expand Printed.masks
opaque maskNumbers : Array Nat := expand Printed.maskNumbers

/-- `FREE_VECTOR` -/
@[irreducible] def freeVector : Nat := Printed.freeVector

/-- `step(boundary)` -/
def step (boundary : Nat) : Nat := Printed.steps.getD boundary 0

/-- Equal rows have equal numbers. -/
def rowNumber (level vector : Nat) : Nat := rowNumbers.getD (32768 * level + vector % 32768) 0

/-- `Level::of(level).row(vector)[plan]` -/
def cost (level vector plan : Nat) : Nat := rows.getD (32 * rowNumber level vector + plan) 0

/-- `Level::of(level).plans.budgets[plan]` -/
def budget (level plan : Nat) : Nat := budgets.getD (32 * level + plan) 0

/-- `Level::of(level).swaps_of(1 << plan)` -/
def swapsOfPlan (level plan : Nat) : BitVec 64 := .ofNat 64 (swaps.getD (32 * level + plan) 0)

/-- `last_steps(vector)` -/
def lastSteps (vector : Nat) : BitVec 64 :=
  .ofNat 64 (masks.getD (maskNumbers.getD (vector % 32768) 0) 0)

end Chainfall.Mayan.Bound
