import Chainfall.Puyo.Port.Loops
import Chainfall.Puyo.Rules.Chain

/-! The port's arrays, indices and counting loops. -/

namespace Chainfall.Puyo.Port

variable {α σ : Type} {t u : Index}

theorem Table.get_from_fn (entry : Index → α) : (Table.from_fn entry).get t = entry t := by
  simp [from_fn, get]

theorem Table.get_set (table : Table α) (value : α) :
    (table.set t value).get u = if u = t then value else table.get u := by
  obtain ⟨⟨i, _⟩, ⟨j, _⟩⟩ := t
  obtain ⟨⟨k, _⟩, ⟨l, _⟩⟩ := u
  simp only [get, set, Fin.getElem_fin, Prod.mk.injEq, Fin.mk.injEq]
  grind

theorem Table.get_set_all (table : Table α) (value : α) (indices : List Index) :
    (indices.foldl (·.set · value) table).get u = if u ∈ indices then value else table.get u := by
  induction indices generalizing table <;> grind [get_set]

theorem Table.ext {a b : Table α} (same : ∀ t, a.get t = b.get t) : a = b := by
  cases a; cases b
  exact congrArg mk (Vector.ext fun i hi => Vector.ext fun j hj => same (⟨i, hi⟩, ⟨j, hj⟩))

theorem get_arrayOf (f : Field) : (arrayOf f).get t = f.at (place t) := Table.get_from_fn _

theorem place_inj : place t = place u ↔ t = u := by
  have : t.1.val < 12 := t.1.isLt
  have : u.1.val < 12 := u.1.isLt
  simp only [place, Prod.ext_iff, Fin.ext_iff]
  omega

theorem place_visible (t : Index) : place t ∈ visible :=
  mem_visible.2 ⟨t.2.isLt, by simp only [place]; omega⟩

theorem exists_index {p : Place} (isVisible : p ∈ visible) : ∃ t, place t = p := by
  have ⟨column, row⟩ := mem_visible.1 isVisible
  exact ⟨(⟨11 - p.2, show _ < 12 by omega⟩, ⟨p.1, column⟩), by grind [place]⟩

theorem neighbour_eq_some {k : Fin 4} :
    neighbour t k = some u ↔ t.1.val + DX[k] = u.1.val ∧ t.2.val + DY[k] = u.2.val := by
  obtain ⟨⟨x, hx : x < 12⟩, ⟨y, hy : y < 6⟩⟩ := u
  simp [neighbour]
  omega

theorem adjacent_iff_neighbour : Adjacent (place t) (place u) ↔ ∃ k, neighbour t k = some u := by
  obtain ⟨⟨i, hi : i < 12⟩, ⟨j, hj : j < 6⟩⟩ := t
  obtain ⟨⟨x, hx : x < 12⟩, ⟨y, hy : y < 6⟩⟩ := u
  simp only [neighbour_eq_some]
  simp [Fin.exists_fin_succ, DX, DY, place, Adjacent]
  grind

/-- The invariant rule for `forDown`: `P i` holds once every index from `i` up is done. -/
theorem forDown_keeps (P : Nat → σ → Prop) {low high : Nat} {state : σ} {body : σ → Fin high → σ}
    (start : P (max low high) state)
    (step : ∀ (i : Fin high) state, low ≤ i → P (i + 1) state → P i (body state i)) :
    P low (forDown low high state body) := by
  induction high generalizing state with
  | zero => simpa [forDown] using start
  | succ high rest =>
    rw [forDown, Fin.foldr_succ_last]
    refine rest (body := fun state i => body state i.castSucc) ?_ fun i => step i.castSucc
    have := step (Fin.last high) state
    grind

end Chainfall.Puyo.Port
