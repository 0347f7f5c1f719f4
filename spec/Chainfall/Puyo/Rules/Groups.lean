import Chainfall.Puyo.Rules

/-! Joins and groups: being connected is an equivalence, and a group pops as one. -/

namespace Chainfall.Puyo

variable {f : Field} {p q : Place}

theorem mem_visible : p ∈ visible ↔ p.1 < 6 ∧ p.2 < 12 := by
  cases p
  simp [visible]

theorem visible_nodup : visible.Nodup := by decide +kernel

theorem mem_colours {cell : Cell} : cell ∈ colours ↔ cell ≠ .empty ∧ cell ≠ .garbage := by
  cases cell <;> decide

theorem Joined.symm (joined : Joined f p q) : Joined f q p := by
  grind [Joined]

theorem connected_symm (path : Connected (Joined f) p q) : Connected (Joined f) q p :=
  path.symm Joined.symm

theorem connected_same_cell (path : Connected (Joined f) p q) : f.at q = f.at p :=
  path.preserves (f.at · = f.at p) rfl (by grind [Joined])

theorem connected_visible (path : Connected (Joined f) p q) (start : p ∈ visible) : q ∈ visible :=
  path.preserves (· ∈ visible) start (by grind [Joined])

theorem group_nodup : (group f p).Nodup := by
  rw [group, component]
  exact visible_nodup.filter _

theorem group_eq_of_connected (path : Connected (Joined f) p q) : group f p = group f q := by
  rw [group, group, component, component]
  refine List.filter_congr fun r isVisible => ?_
  have same : r ∈ group f p ↔ r ∈ group f q := by
    simp only [mem_group]
    exact and_congr_right fun _ => ⟨(connected_symm path).trans, path.trans⟩
  rw [Bool.eq_iff_iff]
  simpa [group, component, isVisible] using same

theorem Pops.spreads (pops : Pops f p) (path : Connected (Joined f) p q) : Pops f q := by
  rwa [Pops, ← group_eq_of_connected path]

/-- A group lies within any set that holds one of its places and that no join leaves. -/
theorem group_length_le (places : List Place) (start : p ∈ places)
    (closed : ∀ a ∈ places, ∀ b, Joined f a b → b ∈ places) :
    (group f p).length ≤ places.length :=
  group_nodup.length_le_of_subset fun _ member =>
    (mem_group.1 member).2.preserves (· ∈ places) start fun a b ha => closed a ha b

theorem Pops.joined (pops : Pops f p) : ∃ q, Joined f p q :=
  Classical.byContradiction fun alone => by
    have := group_length_le (f := f) (p := p) [p] (by simp) (by grind)
    grind [Pops]

theorem Pops.visible (pops : Pops f p) : p ∈ visible :=
  pops.joined.elim fun _ joined => joined.2.2.2.1

theorem Pops.coloured (pops : Pops f p) : f.at p ∈ colours :=
  pops.joined.elim fun _ joined => joined.2.2.1

theorem mem_popped : p ∈ popped f ↔ Pops f p := by
  simpa [popped] using Pops.visible

theorem Pops.mem_group (pops : Pops f p) : q ∈ group f p ↔ Connected (Joined f) p q := by
  simpa [Puyo.mem_group] using (connected_visible · pops.visible)

end Chainfall.Puyo
