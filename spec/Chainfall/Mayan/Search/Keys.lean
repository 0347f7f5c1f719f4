import Chainfall.Mayan.Search.Table
import Chainfall.Solver

/-! A key loses nothing, so the table has no false hits. -/

namespace Chainfall.Mayan

/-- Planes of 39 bits, and up to 15 moves left, can be read back from their key. -/
theorem Key.new_injective {a b c d a' b' c' d' : BitVec 64} {left left' : Nat}
    (small : a.toNat < 2 ^ 39 ∧ b.toNat < 2 ^ 39 ∧ c.toNat < 2 ^ 39 ∧ d.toNat < 2 ^ 39)
    (small' : a'.toNat < 2 ^ 39 ∧ b'.toNat < 2 ^ 39 ∧ c'.toNat < 2 ^ 39 ∧ d'.toNat < 2 ^ 39)
    (few : left < 16) (few' : left' < 16) (same : Key.new a b c d left = Key.new a' b' c' d' left') :
    (a = a' ∧ b = b' ∧ c = c' ∧ d = d') ∧ left = left' := by
  have plane (w : BitVec 64) : w.toNat < 2 ^ 39 ↔ w < 0x8000000000#64 := .rfl
  have tag {n : Nat} (h : n < 16) : BitVec.ofNat 32 n < 16#32 := by bv_omega
  suffices (a = a' ∧ b = b' ∧ c = c' ∧ d = d') ∧ BitVec.ofNat 32 left = .ofNat 32 left' from
    this.imp_right fun h => by clear small small' same this; bv_omega
  have few := tag few
  have few' := tag few'
  simp only [plane] at small small'
  simp only [Key.new, Key.mk.injEq] at same
  generalize BitVec.ofNat 32 left = n at *
  generalize BitVec.ofNat 32 left' = n' at *
  bv_decide

end Chainfall.Mayan
