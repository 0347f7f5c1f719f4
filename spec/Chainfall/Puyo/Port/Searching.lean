import Chainfall.Puyo.Port.Generated
import Chainfall.Puyo.Rules.Groups

/-! The invariant of the search in `bfs`, and the steps that keep it. -/

namespace Chainfall.Puyo.Port

open Reference (DX DY)

variable {f : Field} {start p u : Place} {taken q : List Place} {pending : Place → Prop} {k : Nat}

/-- The row and the column that the port has for a place. -/
abbrev indexOf (p : Place) : Nat × Nat := (11 - p.2, p.1)

/-- `u` is the neighbour of `p` in the direction `k`. -/
def Towards (p : Place) (k : Nat) (u : Place) : Prop :=
  (indexOf p).1 + DX[k]! = (indexOf u).1 ∧ (indexOf p).2 + DY[k]! = (indexOf u).2

theorem Towards.unique {v : Place} (towards : Towards p k u) (first : u.2 < 12) (second : v.2 < 12)
    (other : Towards p k v) : u = v := by
  simp only [Towards, Prod.ext_iff] at *
  omega

theorem adjacent_iff_towards (first : p.2 < 12) (second : u.2 < 12) :
    Adjacent p u ↔ ∃ k < 4, Towards p k u := by
  simp [Nat.exists_lt_succ_right, Towards, Adjacent]
  grind

/-- `u` is joined to `p`, but not in one of the first `k` directions. -/
def Untried (f : Field) (p : Place) (k : Nat) (u : Place) : Prop :=
  Joined f p u ∧ ∀ d < k, ¬Towards p d u

/-- The invariant of the search. `block` is the cells that were `taken` from the queue, and then the
queue `q`. `pending` is the neighbours of the last taken cell that are still to be tried. -/
structure Searching (f : Field) (start : Place) (taken q : List Place) (pending : Place → Prop) :
    Prop where
  distinct : (taken ++ q).Nodup
  started : start ∈ taken ++ q
  within : ∀ p ∈ taken ++ q, p ∈ group f start
  closed : ∀ p ∈ taken, ∀ u, Joined f p u → u ∈ taken ++ q ∨ pending u

theorem Searching.pop (inv : Searching f start taken (p :: q) fun _ => False) :
    Searching f start (taken ++ [p]) q (Untried f p 0) := by
  have ⟨distinct, started, within, closed⟩ := inv
  rw [List.append_cons] at distinct started within closed
  exact ⟨distinct, started, within, by grind [Untried]⟩

theorem Searching.push (inv : Searching f start taken q pending) (new : u ∉ taken ++ q)
    (member : u ∈ group f start) : Searching f start taken (q ++ [u]) pending where
  distinct := List.append_assoc .. ▸ (List.perm_append_singleton ..).nodup_iff.2
    (List.nodup_cons.2 ⟨new, inv.distinct⟩)
  started := by have := inv.started; grind
  within := by have := inv.within; grind
  closed := by have := inv.closed; grind

/-- Direction `k` is done once the joined neighbour there, if any, is in `block`. -/
theorem Searching.next (inv : Searching f start taken q (Untried f p k))
    (found : ∀ u, u.1 < 6 ∧ u.2 < 12 → Towards p k u → Joined f p u → u ∈ taken ++ q) :
    Searching f start taken q (Untried f p (k + 1)) :=
  { inv with
    closed := fun v member u joined => (inv.closed v member u joined).elim .inl fun ⟨joined, untried⟩ =>
      Classical.or_iff_not_imp_left.2 fun new => ⟨joined, Nat.forall_lt_succ_right.2
        ⟨untried, fun towards => new (found u (mem_visible.1 joined.2.2.2.2) towards joined)⟩⟩ }

theorem untried_four : Untried f p 4 = fun _ => False :=
  funext fun _ => eq_false fun ⟨⟨adjacent, _, _, first, second⟩, untried⟩ =>
    have ⟨k, few, towards⟩ :=
      (adjacent_iff_towards (mem_visible.1 first).2 (mem_visible.1 second).2).1 adjacent
    untried k few towards

/-- When the queue is empty, `block` is the group. -/
theorem Searching.complete (inv : Searching f start taken [] fun _ => False) :
    taken.Perm (group f start) := by
  have ⟨distinct, started, within, closed⟩ := inv
  simp only [List.append_nil, or_false] at distinct started within closed
  exact (List.perm_ext_iff_of_nodup distinct group_nodup).2 fun p => ⟨within p, fun member =>
    (mem_group.1 member).2.preserves (· ∈ taken) started fun p u member => closed p member u⟩

end Chainfall.Puyo.Port
