import Chainfall.Puyo.Port.Tables

/-! The port's three nested loops are the rules' fall. -/

namespace Chainfall.Puyo.Port

/-- The innermost loop moves the puyo in row `i` to the lowest hole below it. The holes below it
are the rows down to `floor`, which is `i` if there are none. -/
theorem moves_to_floor (a : Table Cell) (i floor : Fin N) (j : Fin M) (below : i ≤ floor)
    (occupied : a.get (i, j) ≠ .empty)
    (holes : ∀ k, i < k → (a.get (k, j) = .empty ↔ k ≤ floor)) (t : Index) :
    (fall_puyo a i j).get t =
      if t = (floor, j) then a.get (i, j) else if t = (i, j) then .empty else a.get t := by
  rw [fall_puyo]
  refine (forDown_keeps (fun k (now : Table Cell) => ∀ t, now.get t = if floor < k then a.get t else
    if t = (floor, j) then a.get (i, j) else if t = (i, j) then .empty else a.get t) ?_ ?_ t).trans
      (if_neg (by omega))
  · exact fun t => (if_pos (by omega)).symm
  · intro k now _ known t
    simp only [apply_ite (Table.get · t), Table.get_set, known]
    rcases Nat.lt_trichotomy floor k with notYet | arrives | gone
    · have := mt (holes k (by omega)).1 (by omega)
      simp [Nat.lt_succ_of_lt notYet, this, show floor.val < k from notYet]
    · obtain rfl := Fin.ext arrives
      by_cases stays : i = floor
      · subst stays
        simp +contextual [occupied]
      · have := (holes floor (by omega)).2 (by omega)
        by_cases source : t = (i, j) <;> simp [this, source, stays]
    · have hole : k ≠ i → a.get (k, j) = .empty := fun _ => (holes k (by omega)).2 (by omega)
      have : ¬floor.val < k + 1 ∧ ¬floor.val < k ∧ k ≠ floor ∧ i ≠ floor := by omega
      by_cases source : t = (i, j) <;> by_cases here : t = (k, j) <;>
        simp +contextual [this, source, here, hole]

/-- The middle loop packs column `j`, whose cells from the bottom are `column`. -/
theorem packs_column (a : Table Cell) (j : Fin M) (column : List Cell) (full : column.length = 12)
    (holds : ∀ i, a.get (i, j) = column.getD (11 - i) .empty) (t : Index) :
    (fall_column a j).get t =
      if t.2 = j then (column.filter (· ≠ .empty)).getD (11 - t.1) .empty else a.get t := by
  let packed (i : Nat) := (column.take (12 - i)).filter (· ≠ .empty)
  rw [fall_column]
  refine (forDown_keeps (fun i (now : Table Cell) => ∀ t : Index, now.get t =
    if t.2 = j ∧ i ≤ t.1 then (packed i).getD (11 - t.1) .empty else a.get t) ?_ ?_ t).trans
      (by simp [packed, List.take_of_length_le (Nat.le_of_eq full)])
  · exact fun t => (if_neg (by omega)).symm
  intro i now _ known ⟨row, x⟩
  have : i.val < 12 := i.isLt
  have : row.val < 12 := row.isLt
  have here : now.get (i, j) = a.get (i, j) := by simp [known]; omega
  have grows : packed i = packed (i + 1) ++ [a.get (i, j)].filter (· ≠ .empty) := by
    simp only [packed, ← List.filter_append, holds]
    rw [show 12 - i.val = 11 - i + 1 by omega, List.take_add_one]
    simp [show 11 - i.val < column.length by omega]
  have short : (packed (i + 1)).length ≤ 11 - i :=
    Nat.le_trans (List.length_filter_le ..) (by simp; omega)
  have solid (y) : (packed (i + 1)).getD y .empty = .empty ↔ (packed (i + 1)).length ≤ y := by
    have : .empty ∉ packed (i + 1) := by simp [packed]
    generalize packed (i + 1) = below at this
    grind
  generalize packed (i + 1) = below at *
  rw [here, grows]
  clear grows holds
  split
  next empty => rw [known]; simp only [empty]; grind
  next occupied =>
    rw [moves_to_floor now i ⟨11 - below.length, show _ < 12 by omega⟩ j (by grind) (here ▸ occupied)
      fun k _ => by have : k.val < 12 := k.isLt; rw [known, if_pos ⟨rfl, by assumption⟩, solid]; grind]
    rw [here, known, List.filter_cons_of_pos (by simpa using occupied)]
    clear known solid
    simp only [Prod.mk.injEq, Fin.ext_iff, List.filter_nil]
    grind (splits := 20)

theorem fall_eq {f : Field} (valid : Valid .boj f) : fall (arrayOf f) = arrayOf (fallen f) := by
  have columns (rest : List (Fin M)) (distinct : rest.Nodup) (a : Table Cell)
      (known : ∀ t, a.get t = (if t.2 ∈ rest then f else fallen f).at (place t)) :
      rest.foldl fall_column a = arrayOf (fallen f) := by
    induction rest generalizing a with
    | nil => rw [List.foldl_nil]; exact Table.ext (by simpa [get_arrayOf] using known)
    | cons j rest others =>
      rw [List.foldl_cons]
      refine others (List.nodup_cons.1 distinct).2 _ fun t => ?_
      rw [packs_column a j (f.getD j []) (by rw [valid.column_length, if_pos j.isLt]; rfl)
        (by simp [known, Field.at, place])]
      split
      next same => simp [← same, same ▸ (List.nodup_cons.1 distinct).1, at_fallen, place]
      next other => simp [known, other]
  rw [fall]
  exact columns _ (by decide) _ (by simp [get_arrayOf])

end Chainfall.Puyo.Port
