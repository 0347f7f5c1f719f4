import Chainfall.Mayan.Kernels.Loops
import Chainfall.Mayan.Rules.Basic

/-! When a bitboard stands for a board. Cell (x, y) is bit `8 * x + y`. -/

namespace Chainfall.Mayan

variable {K : Nat}

/-- `B` holds `b`: lane `i` has the blocks of colour `colours i`, which is 0 for an unused lane. -/
structure Encodes (colours : Nat → Nat) (B : Bitboard K) (b : Board) : Prop where
  bit : ∀ i < 4 * K, ∀ x, ∀ y < 8,
    (B.lane i).getLsbD (8 * x + y) ↔ b.get x y ≠ 0 ∧ b.get x y = colours i
  covers : ∀ x y, b.get x y ≠ 0 → ∃ i < 4 * K, b.get x y = colours i
  distinct : ∀ i < 4 * K, ∀ j < 4 * K, colours i ≠ 0 → colours i = colours j → i = j

/-- `number` is what `ColourPlanes` holds for a cell of colour `c`. -/
def IsColourNumber (colours : Nat → Nat) (K number c : Nat) : Prop :=
  (c = 0 ∧ number = 0) ∨ (c ≠ 0 ∧ ∃ i < 4 * K, c = colours i ∧ number = 4 + i)

namespace Bitboard

@[simp] theorem length_lanes (B : Bitboard K) : B.lanes.length = 4 * K := by cases B <;> rfl

theorem lanes_map (f : Word → Word) (B : Bitboard K) : (B.map f).lanes = B.lanes.map f := by
  cases B <;> rfl

theorem lane_map (f : Word → Word) (B : Bitboard K) {i : Nat} (h : i < 4 * K) :
    (B.map f).lane i = f (B.lane i) := by
  simp [lane, lanes_map, h]

theorem lane_load {lanes : Nat → Word} {size : 1 ≤ K ∧ K ≤ 3} {i : Nat} (h : i < 4 * K) :
    (load K lanes size).lane i = lanes i := by
  have : (load K lanes size).lanes = (List.range (4 * K)).map lanes :=
    match K, size with | 1, _ | 2, _ | 3, _ => rfl
  simp [lane, this, h]

theorem ext {A B : Bitboard K} (h : ∀ i < 4 * K, A.lane i = B.lane i) : A = B := by
  have same : A.lanes = B.lanes := List.ext_getElem (by simp) fun i hA hB => by
    simpa only [lane, List.getD_eq_getElem?_getD, List.getElem?_eq_getElem, hA, hB,
      Option.getD_some] using h i (by simpa using hA)
  have words : ∀ u v : Words, u = v ↔ u.a = v.a ∧ u.b = v.b ∧ u.c = v.c ∧ u.d = v.d := by
    rintro ⟨⟩ ⟨⟩; simp
  cases A <;> cases B <;> simpa [lanes, Words.to_array, words, and_assoc] using same

end Bitboard

end Chainfall.Mayan
