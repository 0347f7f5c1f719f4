import Chainfall.Puyo.Rules.Groups

/-! A group has four or more puyos exactly when it has a seed, so popping is a local matter. -/

namespace Chainfall.Puyo

variable {f : Field} {p q : Place}

/-- The places that `p` is joined to. At an edge, `p` itself stands for the missing neighbour. -/
def joins (f : Field) (p : Place) : List Place :=
  [(p.1, p.2 - 1), (p.1, p.2 + 1), (p.1 - 1, p.2), (p.1 + 1, p.2)].filter (Joined f p ·)

theorem Adjacent.cases (adjacent : Adjacent p q) :
    q = (p.1, p.2 - 1) ∨ q = (p.1, p.2 + 1) ∨ q = (p.1 - 1, p.2) ∨ q = (p.1 + 1, p.2) := by
  simp only [Prod.ext_iff]
  omega

theorem mem_joins : q ∈ joins f p ↔ Joined f p q := by
  simpa [joins] using fun joined : Joined f p q => joined.1.cases

theorem not_joined_self : ¬Joined f p p := fun joined => by have := joined.1; omega

theorem joins_nodup : (joins f p).Nodup := by
  rw [joins, List.Nodup, List.pairwise_filter]
  refine List.Pairwise.imp (R := fun a b => a = b → a = p) ?_ (by simp [Prod.ext_iff] <;> grind)
  rintro a _ same joined _ rfl
  exact not_joined_self (same rfl ▸ of_decide_eq_true joined)

/-- A puyo with three joins, or one of two joined puyos with two each. -/
def Seed (f : Field) (p : Place) : Prop :=
  3 ≤ (joins f p).length ∨ ∃ q, Joined f p q ∧ 2 ≤ (joins f p).length ∧ 2 ≤ (joins f q).length

theorem exists_other_join (two : 2 ≤ (joins f p).length) (q : Place) :
    ∃ r, Joined f p r ∧ r ≠ q :=
  Classical.byContradiction fun none => by
    have := (joins_nodup (f := f) (p := p)).length_le_of_subset (l₂ := [q])
      fun r => by grind [mem_joins]
    grind

theorem Seed.pops (seed : Seed f p) : Pops f p := by
  have member {q r} (path : Connected (Joined f) p q) (joined : Joined f q r) : r ∈ group f p :=
    mem_group.2 ⟨joined.2.2.2.2, path.step joined⟩
  have self {q} (joined : Joined f p q) : p ∈ group f p := mem_group.2 ⟨joined.2.2.2.1, .refl⟩
  rcases seed with three | ⟨q, pq, two, twoMore⟩
  · have ⟨q, pq, _⟩ := exists_other_join (f := f) (p := p) (by omega) p
    have distinct : (p :: joins f p).Nodup := by simp [joins_nodup, mem_joins, not_joined_self]
    have := distinct.length_le_of_subset (List.cons_subset.2
      ⟨self pq, fun _ joined => member .refl (mem_joins.1 joined)⟩)
    exact Nat.le_trans (Nat.succ_le_succ three) this
  · have ⟨r, pr, _⟩ := exists_other_join two q
    have ⟨s, qs, _⟩ := exists_other_join twoMore p
    -- A grid has no triangles, so `r` and `s` differ.
    have distinct : [r, p, q, s].Nodup := by
      have := pq.1; have := pr.1; have := qs.1
      simp_all only [List.nodup_cons, List.mem_cons, ne_eq, Prod.ext_iff, Adjacent]
      grind
    exact distinct.length_le_of_subset (l₂ := group f p) (by
      simp [self pq, member .refl pq, member .refl pr, member (.step .refl pq) qs])

theorem only_join (one : (joins f p).length < 2) (pq : Joined f p q) {r} (pr : Joined f p r) :
    r = q := by
  rw [← mem_joins] at pq pr
  match h : joins f p with
  | [] | [_] | _ :: _ :: _ => grind

/-- A puyo that pops and has two joins is a seed. -/
theorem Pops.seed (pops : Pops f p) (two : 2 ≤ (joins f p).length) : Seed f p :=
  Classical.byContradiction fun noSeed => by
    simp only [Seed, not_or, not_exists, not_and, Nat.not_le] at noSeed
    have := group_length_le (f := f) (p := p) (p :: joins f p) (by simp) (by
      simp only [List.mem_cons, mem_joins]
      rintro a (rfl | pa) b ab
      · exact .inr ab
      · exact .inl (only_join (noSeed.2 a pa two) pa.symm ab))
    grind [Pops]

/-- The puyos that pop are those at either end of a join that has a seed. -/
theorem pops_iff_seed : Pops f p ↔ ∃ q, Joined f p q ∧ (Seed f p ∨ Seed f q) := by
  constructor
  · intro pops
    have ⟨q, pq⟩ := pops.joined
    refine ⟨q, pq, Classical.byContradiction fun noSeed => ?_⟩
    have one := mt pops.seed (noSeed ∘ .inl)
    have oneMore := mt (pops.spreads (.step .refl pq)).seed (noSeed ∘ .inr)
    have := group_length_le (f := f) (p := p) [p, q] (by simp) (by
      have := @only_join f p q (by omega) pq
      have := @only_join f q p (by omega) pq.symm
      grind)
    grind [Pops]
  · rintro ⟨q, pq, seed | seed⟩
    · exact seed.pops
    · exact seed.pops.spreads (.step .refl pq.symm)

end Chainfall.Puyo
