import Chainfall.Rust.Lemmas

/-! Two idioms of code that works on bits: going through the set bits, and summing shifted parts. -/

namespace Chainfall.Rust

variable {w : Nat} {v : BitVec w}

/-- The indices of the set bits, lowest first. -/
def ones (v : BitVec w) : List Nat := (List.range w).filter v.getLsbD

theorem mem_ones {i : Nat} : i ∈ ones v ↔ v.getLsbD i := by
  simpa [ones] using BitVec.lt_of_getLsbD

theorem ones_zero : ones (0 : BitVec w) = [] := by simp [ones]

/-- `trailing_zeros` finds the first set bit, and `v & (v - 1)` has the others. -/
theorem ones_step (some_bit : v ≠ 0) (narrow : w < 2 ^ 32) : ∃ first < w,
    cast Nat (trailing_zeros v) = some first ∧ sub v 1 = some (v - 1) ∧
      ones v = first :: ones (v &&& (v - 1)) := by
  have inside : (List.range w).findIdx v.getLsbD < (List.range w).length := by
    simpa [BitVec.eq_of_getLsbD_eq_iff, -List.length_range] using some_bit
  have ⟨set, least⟩ := (List.findIdx_eq inside).1 rfl
  rw [trailing_zeros]
  generalize (List.range w).findIdx v.getLsbD = first at *
  simp only [List.getElem_range, List.length_range] at inside set least
  have rest (i) : (v &&& (v - 1)).getLsbD i ↔ v.getLsbD i ∧ first < i := by
    rw [show v - 1 = ~~~(-v) from (BitVec.not_neg v).symm, BitVec.getLsbD_and,
      BitVec.getLsbD_not, BitVec.getLsbD_neg]
    have := @BitVec.lt_of_getLsbD _ v i
    have : (∃ j < i, v.getLsbD j) ↔ first < i :=
      ⟨fun ⟨j, _, _⟩ => by have := least j; grind, (⟨first, ·, set⟩)⟩
    simp only [this]
    clear least this
    grind
  refine ⟨first, inside, cast_ofNat (by omega), if_pos ?_, ?_⟩
  · have := mt BitVec.toNat_inj.1 some_bit
    have := Nat.mod_le 1 (2 ^ w)
    simp [BitVec.le_def] at *
    omega
  have sorted (v : BitVec w) : (ones v).Pairwise (· < ·) := List.pairwise_lt_range.filter _
  have both : (first :: ones (v &&& (v - 1))).Pairwise (· < ·) :=
    .cons (fun i member => ((rest i).1 (mem_ones.1 member)).2) (sorted _)
  refine List.Perm.eq_of_pairwise (by omega) (sorted v) both <|
    (List.perm_ext_iff_of_nodup ((sorted v).imp Nat.ne_of_lt) (both.imp Nat.ne_of_lt)).2 fun i => ?_
  rw [List.mem_cons, mem_ones, mem_ones, rest]
  have := least i
  clear least rest both sorted
  grind

/-- `(0..n).map(|x| part(x) << (stride * x)).sum()` puts the parts side by side. -/
theorem gives_sum {n : Nat} (stride : Nat) (part : Nat → BitVec w) (fits : stride * n ≤ w)
    (small : ∀ x, (part x).toNat < 2 ^ stride) :
    Gives (sum ((range 0 n).map fun x => part x <<< (stride * x))) fun all =>
      all.toNat < 2 ^ (stride * n) ∧
        ∀ x < n, ∀ y < stride, all.getLsbD (stride * x + y) = (part x).getLsbD y := by
  rw [show range 0 n = List.range n from List.range_eq_range'.symm]
  induction n with
  | zero => exact .pure (by simp)
  | succ n ih =>
    rw [Nat.mul_succ] at fits ⊢
    rw [sum, List.range_succ, List.map_append, List.foldlM_append]
    refine (ih (by omega)).bind fun low ⟨below, bits⟩ => ?_
    have room : 2 ^ (stride * n) * ((part n).toNat + 1) ≤ 2 ^ (stride * n + stride) :=
      Nat.pow_add .. ▸ Nat.mul_le_mul_left _ (small n)
    have := Nat.pow_le_pow_right (n := 2) (by decide) fits
    rw [Nat.mul_succ] at room
    have shifted : (part n <<< (stride * n)).toNat = 2 ^ (stride * n) * (part n).toNat := by
      rw [BitVec.toNat_shiftLeft, Nat.shiftLeft_eq, Nat.mul_comm, Nat.mod_eq_of_lt (by omega)]
    have total : (low + part n <<< (stride * n)).toNat = 2 ^ (stride * n) * (part n).toNat + low.toNat := by
      rw [BitVec.toNat_add, shifted, Nat.mod_eq_of_lt (by omega), Nat.add_comm]
    rw [List.map_singleton, List.foldlM_cons, add_bits (by omega)]
    refine .pure ⟨by omega, fun x inside y within => ?_⟩
    rw [BitVec.getLsbD, total, Nat.testBit_two_pow_mul_add _ below]
    obtain early | rfl := Nat.lt_succ_iff_lt_or_eq.1 inside
    · have := Nat.mul_succ .. ▸ Nat.mul_le_mul_left stride (Nat.succ_le_of_lt early)
      exact (if_pos (by omega)).trans (bits x early y within)
    · rw [if_neg (by omega), Nat.add_sub_cancel_left, BitVec.getLsbD]

end Chainfall.Rust
