import Chainfall.Puyo.Port.Tables

/-! The queue in `bfs` runs dry, and leaves the group of its first cell in `block`. -/

namespace Chainfall.Puyo.Port

/-- What a search from `start` may assume: `checked` is whole groups, but not that of `start`, and
`a` differs from `f` only there. -/
structure Fresh (f : Field) (a : Table Cell) (checked : Table Bool) (start : Index) : Prop where
  coloured : f.at (place start) ∈ colours
  apart : ∀ t, Connected (Joined f) (place start) (place t) → ¬checked.get t
  intact : ∀ t, ¬checked.get t → a.get t = f.at (place t)

/-- The invariant of the search. `taken` cells have left the queue, and `pending` is the
neighbours of the last of them that are still to be tried. -/
structure Searching (f : Field) (checked : Table Bool) (start : Index) (taken : Nat)
    (pending : Index → Prop) (s : Search) : Prop where
  marks : ∀ t, s.check.get t ↔ checked.get t ∨ t ∈ s.block
  distinct : s.block.Nodup
  started : start ∈ s.block
  connected : ∀ t ∈ s.block, Connected (Joined f) (place start) (place t)
  queued : ∀ t ∈ s.q, t ∈ s.block
  closed : ∀ t ∈ s.block, ∀ u, Joined f (place t) (place u) → u ∈ s.block ∨ t ∈ s.q ∨ pending u
  length : s.block.length = s.q.length + taken

variable {f : Field} {a : Table Cell} {checked : Table Bool} {start t : Index} {taken : Nat}
  {pending : Index → Prop} {s : Search}

theorem Searching.places_nodup (inv : Searching f checked start taken pending s) :
    (s.block.map place).Nodup :=
  List.pairwise_map.2 (inv.distinct.imp (mt place_inj.1))

/-- The neighbours of `t`, in the directions `ks`, that it is joined to. -/
def Untried (f : Field) (t : Index) (ks : List (Fin 4)) (u : Index) : Prop :=
  Joined f (place t) (place u) ∧ ∃ k ∈ ks, neighbour t k = some u

theorem Searching.visit (fresh : Fresh f a checked start) {k ks}
    (path : Connected (Joined f) (place start) (place t))
    (inv : Searching f checked start taken (Untried f t (k :: ks)) s) :
    Searching f checked start taken (Untried f t ks) (visit a (f.at (place start)) t s k) := by
  have closed := inv.closed
  simp only [Untried, List.mem_cons, exists_eq_or_imp] at closed
  have colour := connected_same_cell path
  fun_cases Port.visit
  next => exact { inv with closed := by grind [Untried] }
  next u isNext skipped =>
    have known (joined : Joined f (place t) (place u)) : u ∈ s.block := by
      have unchecked := fresh.apart u (path.step joined)
      have := fresh.intact u unchecked; have := inv.marks u; have := joined.2.1
      grind
    exact { inv with closed := by simp only [Untried]; grind }
  next u isNext added =>
    have marked := inv.marks u
    have := fresh.intact u
    have joined : Joined f (place t) (place u) := ⟨adjacent_iff_neighbour.2 ⟨k, isNext⟩,
      by grind, colour ▸ fresh.coloured, place_visible t, place_visible u⟩
    exact {
      marks := fun v => by have := inv.marks v; grind [Table.get_set]
      distinct := by have := inv.distinct; grind
      started := by simp [inv.started]
      connected := by have := inv.connected; have := path.step joined; grind
      queued := by have := inv.queued; grind
      closed := fun v member w joined => by have := (closed v · w joined); simp only [Untried]; grind
      length := by have := inv.length; grind }

theorem Searching.visit_all (fresh : Fresh f a checked start) {ks}
    (path : Connected (Joined f) (place start) (place t))
    (inv : Searching f checked start taken (Untried f t ks) s) :
    Searching f checked start taken (fun _ => False)
      (ks.foldl (Port.visit a (f.at (place start)) t) s) := by
  induction ks generalizing s with
  | nil => exact { inv with closed := by simpa [Untried] using inv.closed }
  | cons k ks rest => exact rest (inv.visit fresh path)

/-- The loop ends, since no cell enters the queue twice. -/
theorem Searching.drains {taken s} (fresh : Fresh f a checked start)
    (inv : Searching f checked start taken (fun _ => False) s) :
    ∃ last taken, drain a (f.at (place start)) s = some last ∧ last.q = [] ∧
      Searching f checked start taken (fun _ => False) last := by
  rw [drain]
  split
  next empty => exact ⟨s, taken, rfl, empty, inv⟩
  next t q front =>
    have length := inv.length
    have : taken < visible.length := by
      have := inv.places_nodup.length_le_of_subset (l₂ := visible) (by grind [place_visible])
      grind
    have next : Searching f checked start (taken + 1) (Untried f t (List.finRange 4)) { s with q } :=
      { inv with
        queued := by have := inv.queued; grind
        closed := fun v member u joined => by
          have := inv.closed v member u joined
          have := adjacent_iff_neighbour.1 joined.1
          simp only [Untried, List.mem_finRange, true_and]
          grind
        length := by grind }
    exact (next.visit_all fresh (inv.connected t (inv.queued t (by simp [front])))).drains fresh
termination_by visible.length - taken

/-- `bfs` checks the group of `start`, and empties it if it pops. -/
theorem Fresh.bfs (fresh : Fresh f a checked start) :
    ∃ after, bfs ⟨a, checked⟩ start (f.at (place start)) = some (after, decide (Pops f (place start))) ∧
      ∀ t, (after.check.get t ↔ checked.get t ∨ place t ∈ group f (place start)) ∧
        after.a.get t =
          if Pops f (place start) ∧ place t ∈ group f (place start) then .empty else a.get t := by
  have first : Searching f checked start 0 (fun _ => False)
      { check := checked.set start true, block := [start], q := [start] } := by
    constructor <;> simp +contextual [Table.get_set, Connected.refl, or_comm]
  have ⟨last, _, ends, dry, inv⟩ := first.drains fresh
  have same (p) : p ∈ last.block.map place ↔ p ∈ group f (place start) := by
    rw [mem_group, List.mem_map]
    refine ⟨fun ⟨t, member, eq⟩ => eq ▸ ⟨place_visible t, inv.connected t member⟩, fun member => ?_⟩
    refine member.2.preserves (∃ t ∈ last.block, place t = ·) ⟨start, inv.started, rfl⟩ ?_
    rintro _ q ⟨t, member, rfl⟩ joined
    obtain ⟨u, rfl⟩ := exists_index joined.2.2.2.2
    exact ⟨u, by simpa [dry] using inv.closed t member u joined, rfl⟩
  have size : last.block.length ≥ 4 ↔ Pops f (place start) := by
    rw [Pops, ← ((List.perm_ext_iff_of_nodup inv.places_nodup group_nodup).2 same).length_eq]
    simp
  have member (t) : place t ∈ group f (place start) ↔ t ∈ last.block := by
    simp only [← same, List.mem_map, place_inj, exists_eq_right]
  by_cases pops : Pops f (place start) <;>
    simp [Port.bfs, ends, size, pops, member, inv.marks, Table.get_set_all, -Prod.forall]

end Chainfall.Puyo.Port
