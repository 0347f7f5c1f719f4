import Chainfall.Puyo.Game
import Chainfall.Puyo.Rules.Chain

/-! The cells and the heights of a field on which something is put or dropped. -/

namespace Chainfall.Puyo

variable {rules : RuleSet} {f : Field} {p q : Place} {x y : Nat} {cell : Cell}

theorem height_le_iff : height f x ≤ y ↔ ∀ row, y ≤ row → f.at (x, row) = .empty := by
  simp only [height, Field.at]
  obtain ⟨top, same⟩ : ∃ top : List Cell, f.getD x [] = top.reverse := ⟨_, (List.reverse_reverse _).symm⟩
  rw [same, List.reverse_reverse]
  clear same
  induction top with
  | nil => simp
  | cons cell below ih =>
    have cells (row) : (cell :: below).reverse.getD row .empty =
        if row = below.length then cell else below.reverse.getD row .empty := by grind
    have above (row) (_ : below.length ≤ row) : below.reverse.getD row .empty = .empty := by grind
    simp only [cells, List.dropWhile_cons]
    clear cells
    by_cases empty : cell = .empty
    · rw [if_pos (by simpa), ih]
      exact forall_congr' fun row => by have := above row; split <;> simp_all
    · rw [if_neg (by simpa), List.length_cons]
      refine ⟨fun _ row _ => by rw [if_neg (by omega), above row (by omega)], fun all => ?_⟩
      exact Nat.lt_of_not_le fun low => empty (by simpa using all _ low)

theorem at_above (above : height f x ≤ y) : f.at (x, y) = .empty := height_le_iff.1 above y (Nat.le_refl _)

theorem Valid.height_le (valid : Valid rules f) (x : Nat) : height f x ≤ rules.height :=
  height_le_iff.2 fun _ _ => Decidable.by_contra fun full => by have := valid.within full; omega

theorem Valid.put (valid : Valid rules f) (allowed : cell = .garbage → rules = .tsu) :
    Valid rules (f.put p cell) := by
  refine ⟨by simp [Field.put, valid.1], fun column member => ?_⟩
  obtain ⟨i, inside, rfl⟩ := List.getElem_of_mem member
  have := valid.2 (f[i]'(by simpa [Field.put] using inside)) (by simp)
  simp only [Field.put, List.getElem_modify]
  split
  · exact ⟨by simp [this.1], fun has => (List.mem_or_eq_of_mem_set has).elim this.2 (allowed ·.symm)⟩
  · exact this

theorem Valid.at_put (valid : Valid rules f) (inside : x < 6) :
    (f.put (x, y) cell).at q = if q.1 = x ∧ q.2 = y ∧ y < rules.height then cell else f.at q := by
  have := valid.column_length x
  have := valid.1
  simp only [Field.at, Field.put, List.getD_eq_getElem?_getD, List.getElem?_modify] at *
  grind

theorem Valid.dropped (valid : Valid .tsu f) : Valid .tsu (dropped f x cell) := valid.put fun _ => rfl

theorem Valid.height_dropped (valid : Valid .tsu f) (inside : x < 6) (full : cell ≠ .empty) (other) :
    height (Puyo.dropped f x cell) other =
      if other = x then min (height f x + 1) 13 else height f other := by
  have top : height f x ≤ 13 := valid.height_le x
  have each (y) : height (Puyo.dropped f x cell) other ≤ y ↔
      (if other = x then min (height f x + 1) 13 else height f other) ≤ y := by
    have old := @height_le_iff f other y
    rw [height_le_iff]
    simp only [Puyo.dropped, valid.at_put inside, RuleSet.height]
    refine ⟨fun all => ?_, fun _ row _ => by have := @at_above f other row; grind⟩
    have := all (height f x)
    have := old.2 fun row above => by have := all row above; grind
    grind
  exact Nat.le_antisymm ((each _).2 (Nat.le_refl _)) ((each _).1 (Nat.le_refl _))

theorem Settled.dropped (settled : Settled f) (valid : Valid .tsu f) (inside : x < 6)
    (full : cell ≠ .empty) : Settled (Puyo.dropped f x cell) := fun other y => by
  have := settled other y
  rw [valid.height_dropped inside full, Puyo.dropped, valid.at_put inside, RuleSet.height]
  grind

theorem settled_fallen (f : Field) : Settled (fallen f) := fun x y low empty => by
  refine Nat.not_le_of_lt low (height_le_iff.2 fun row _ => ?_)
  rw [at_fallen] at empty ⊢
  have full : ∀ cell ∈ (f.getD x []).filter (· ≠ .empty), cell ≠ .empty := by simp
  generalize (f.getD x []).filter (· ≠ .empty) = kept at *
  have := full (kept.getD y .empty)
  grind

theorem Valid.garbage_column (valid : Valid .tsu f) (inside : x < 6) (count : Nat) :
    let after := count.repeat (Puyo.dropped · x .garbage) f
    Valid .tsu after ∧ (Settled f → Settled after) ∧ height after x = min (height f x + count) 13 ∧
      ∀ p, after.at p =
        if p.1 = x ∧ p.2 < 13 ∧ height f x ≤ p.2 ∧ p.2 < height f x + count then .garbage else f.at p := by
  have top : height f x ≤ 13 := valid.height_le x
  induction count with
  | zero => exact ⟨valid, id, by simpa [Nat.repeat] using (Nat.min_eq_left top).symm, fun p => (if_neg
      (by omega)).symm⟩
  | succ count ih =>
    obtain ⟨valid, settled, high, cells⟩ := ih
    refine ⟨valid.dropped, fun first => (settled first).dropped valid inside (by decide), ?_, fun p => ?_⟩
    · rw [Nat.repeat, valid.height_dropped inside (by decide), if_pos rfl, high]
      omega
    · rw [Nat.repeat, Puyo.dropped, valid.at_put inside, cells, high, RuleSet.height]
      clear cells settled high valid
      grind

theorem Valid.withPair (valid : Valid .tsu f) {pivot partner side} :
    Valid .tsu (withPair f pivot partner x side) :=
  iteInduction (fun _ => valid.dropped.dropped) fun _ => valid.dropped.dropped

end Chainfall.Puyo
