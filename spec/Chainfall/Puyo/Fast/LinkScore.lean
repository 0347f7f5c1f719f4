import Chainfall.Puyo.Fast.Bonus
import Chainfall.Puyo.Fast.GeneratedBonus
import Chainfall.Rust.Bits

/-! The translated score of one field's link is the rules', and no number in it overflows. -/

namespace Chainfall.Puyo.Fast

variable {f : Field} {scored : Planes (Register 8)}

def lanesOfPlanes (planes : Planes (Register 8)) : Shipped.Planes :=
  #v[planes.a.lanes, planes.b.lanes, planes.c.lanes]

theorem tables_eq : ∀ count ≤ 72, groupBonus count ≤ 10 ∧ byCount count ≤ 36 ∧
    Shipped.size_bonus (.ofNat 32 count) = some (.ofNat 32 (groupBonus count)) ∧
    Shipped.by_count (.ofNat 32 count) = some (.ofNat 32 (byCount count)) ∧
    Rust.rem (.ofNat 32 (byCount count)) Shipped.POPS = some (.ofNat 32 (uncrowded count)) ∧
    (BitVec.ofNat 32 count < Shipped.CROWDED ↔ count < 8) := by
  decide +kernel

theorem sum_set {α : Type} [Inhabited α] {n i : Nat} (items : Vector α n) (weight : α → Nat) (inside : i < n)
    (item : α) : ((items.setIfInBounds i item).toList.map weight).sum + weight items[i]! =
      (items.toList.map weight).sum + weight item := by
  rw [Vector.toList_setIfInBounds, show items[i]! = items.toList[i]! by simp [inside]]
  have inside : i < items.toList.length := by simpa
  generalize items.toList = list at inside
  clear ‹i < n›
  induction list generalizing i with
  | nil => cases inside
  | cons first rest ih => cases i <;> grind

theorem flooded_of_few {S : Place → Bool} (few : visible.countP S < 8) : flooded f S = 0 := if_pos few

-- Unfolding these would run their loops on unknown cells.
attribute [local irreducible] visible count_ones first_group flooded Shipped.size_bonus Shipped.by_count

theorem gives_crowded_bonuses {colours : Vector Cells 5} {crowded : BitVec 32}
    (whole : ∀ i < 5, WholeGroups f (holds colours[i]!))
    (marks : ∀ i, crowded.getLsbD i ↔ i < 5 ∧ 8 ≤ visible.countP (holds colours[i]!))
    (fits : (colours.toList.map (flooded f ∘ holds)).sum < 2 ^ 32) :
    Shipped.crowded_bonuses colours crowded = some (.ofNat 32 (colours.toList.map (flooded f ∘ holds)).sum) := by
  generalize all : (colours.toList.map (flooded f ∘ holds)).sum = total at fits
  delta Shipped.crowded_bonuses
  refine Gives.eq (Gives.bind (Gives.loop (σ := Vector Cells 5 × BitVec 32 × BitVec 32)
    (post := (·.2.2 = .ofNat 32 total))
    (fun n (colours, crowded, bonus) => n = (colours.toList.map (visible.countP <| holds ·)).sum ∧
      (∀ i < 5, WholeGroups f (holds colours[i]!)) ∧
      (∀ i, crowded.getLsbD i ↔ i < 5 ∧ 8 ≤ visible.countP (holds colours[i]!)) ∧
      ∃ sofar, bonus = .ofNat 32 sofar ∧ sofar + (colours.toList.map (flooded f ∘ holds)).sum = total)
    (colours.toList.map (visible.countP <| holds ·)).sum ?_ ?_) fun _ same => by exact .pure same)
  · exact ⟨rfl, whole, marks, 0, rfl, by omega⟩
  clear whole marks all
  rintro _ ⟨colours, crowded, _⟩ ⟨rfl, whole, marks, sofar, rfl, sum⟩
  dsimp only
  by_cases zero : crowded = 0
  · rw [if_pos (by simpa using zero)]
    refine .pure (congrArg (BitVec.ofNat 32) ?_)
    rw [← sum, List.sum_eq_zero_iff_forall_eq_nat.2 (List.forall_mem_map.2 fun cells member => ?_), Nat.add_zero]
    obtain ⟨i, inside, rfl⟩ := Vector.getElem_of_mem (Vector.mem_toList_iff.1 member)
    exact flooded_of_few (by simpa [zero, inside] using marks i)
  have ⟨i, _, first, less, ones⟩ := Rust.ones_step zero (by decide)
  have ⟨inside, many⟩ := (marks i).1 (Rust.mem_ones.1 (ones ▸ .head _))
  have ⟨_, set⟩ := exists_of_crowded many
  obtain ⟨found, ends, group⟩ := gives_first_group (whole i inside) set
  have ⟨still, fewer, split⟩ := group.taken (rest := holds (colours[i]! ^^^ found)) (whole i inside) many
    fun _ => holds_xor
  generalize taken : colours[i]! ^^^ found = rest at still fewer split
  have read (j) : (colours.setIfInBounds i rest)[j]! = if j = i then rest else colours[j]! := by grind
  have ⟨_, _, size, _⟩ := tables_eq _ (count_le (holds found))
  have ⟨_, _, _, count, last, few⟩ := tables_eq _ (count_le (holds rest))
  have bonuses := sum_set colours (flooded f ∘ holds) inside rest
  have cells := sum_set colours (visible.countP <| holds ·) inside rest
  have enough := sum_set colours (flooded f ∘ holds) inside 0
  simp only [Function.comp_apply, flooded_of_few (S := holds 0) (by decide +kernel)] at bonuses enough
  rw [if_neg (by simpa using zero)]
  run_rust [first, ends, taken, read, if_true, Shipped.modelled.count_ones, count_whole still,
    count_ones_eq group.within, size, count, last, Rust.add_ofNat, Rust.cast_flag, few, decide_eq_true_eq]
  obtain ⟨lower, subtracts, kept⟩ : ∃ lower,
      Rust.sub crowded (if visible.countP (holds rest) < 8 then 1 else 0) = some lower ∧
      ∀ j, (crowded &&& lower).getLsbD j ↔ crowded.getLsbD j ∧ (j = i → 8 ≤ visible.countP (holds rest)) := by
    split
    · have distinct : (Rust.ones crowded).Nodup := List.nodup_range.filter _
      refine ⟨_, less, fun j => ?_⟩
      rw [ones] at distinct
      simp only [← Rust.mem_ones, ones]
      grind only [List.mem_cons, List.nodup_cons]
    · exact ⟨crowded, by simp [Rust.sub], by simp +contextual; omega⟩
  run_rust [subtracts]
  refine .pure ⟨_, by dsimp only; omega, rfl, fun j inside => ?_, fun j => ?_, _, rfl, by dsimp only; omega⟩
  · rw [read]
    exact iteInduction (motive := (WholeGroups f <| holds ·)) (fun _ => still) fun _ => whole j inside
  · rw [kept, marks, read]
    by_cases same : j = i
    · simp only [same, inside, many, if_true, true_and, true_imp_iff]
    · simp only [same, if_false, false_imp_iff, and_true]

theorem HoldsPopped.cleared_and_bonus (planes : HoldsPopped f scored) :
    Shipped.cleared_and_bonus (lanesOfPlanes scored) =
      some (.ofNat 32 (popped f).length, .ofNat 32 (bonuses f)) := by
  have sets : (Shipped.modelled.by_colour (lanesOfPlanes scored)).toList.map holds = colours.map (poppedIn f) :=
    planes.by_colour
  rw [Shipped.cleared_and_bonus]
  generalize Shipped.modelled.by_colour _ = all at sets
  have whole (cells) (member : cells ∈ all.toList) : WholeGroups f (holds cells) :=
    have ⟨colour, _, same⟩ := List.mem_map.1 (sets ▸ List.mem_map_of_mem member)
    same ▸ whole_poppedIn f colour
  have counted : counts f = all.toList.map (visible.countP <| holds ·) := by
    simpa only [List.map_map, Function.comp_def, counts] using congrArg (List.map (visible.countP ·)) sets.symm
  have total := count_bonus_add_flooded f
  have := bonuses_lt f
  rw [← sets, List.map_map] at total
  let count (i : Nat) := visible.countP (holds all[i]!)
  have listed : Rust.enumerate (Rust.items all) = (Rust.range 0 5).map (fun i => (i, all[i]!)) ∧
      counts f = (List.range 5).map count := by
    rw [counted]
    exact ⟨List.ext_getElem (by simp [Rust.enumerate, Rust.items, Rust.range]) (by
        simp +contextual [Rust.enumerate, Rust.items, Rust.range]),
      List.ext_getElem (by simp) (by simp +contextual [count])⟩
  have each (i) (inside : i < 5) := whole all[i]! (by simp [inside])
  simp only [listed.1, List.forIn_map]
  refine Gives.eq ((Gives.upTo (σ := BitVec 32 × BitVec 32 × BitVec 32) (fun n (cleared, sum, crowded) =>
    let counts := (List.range n).map count
    cleared = .ofNat 32 counts.sum ∧ sum = .ofNat 32 (counts.map byCount).sum ∧
    counts.sum ≤ 72 * n ∧ (counts.map byCount).sum ≤ 36 * n ∧ ∀ i, crowded.getLsbD i ↔ i < n ∧ 8 ≤ count i)
    (by simp) ?_).bind ?_)
  · rintro i inside ⟨_, _, crowded⟩ ⟨rfl, rfl, _, _, marks⟩
    have small : count i ≤ 72 := count_le _
    have ⟨_, _, _, entry, _, few⟩ := tables_eq _ small
    have same : count_ones all[i]! = count i := count_whole (each i inside)
    run_rust [Shipped.modelled.count_ones, same, entry, Rust.add_ofNat, Rust.cast_flag, Rust.shl_bits,
      ge_iff_le, ← BitVec.not_lt, few, decide_eq_true_eq]
    refine .pure ?_
    simp only [Turn, List.range_succ, List.map_append, List.sum_append, List.map_singleton, List.sum_singleton]
    refine ⟨trivial, trivial, by omega, by omega, fun j => ?_⟩
    rw [BitVec.getLsbD_or, Bool.or_eq_true, marks]
    by_cases here : j = i <;> split <;> simp [here] <;> omega
  rintro ⟨_, _, crowded⟩ ⟨rfl, rfl, _, _, marks⟩
  have ⟨small, parts⟩ := split_by_count f
  have cleared : (counts f).sum = (popped f).length := cleared_by_colour f
  have table : ∀ sum < 192, Rust.rem (.ofNat 32 sum) Shipped.POPS = some (.ofNat 32 (sum % 32)) ∧
      Rust.div (.ofNat 32 sum) Shipped.POPS = some (.ofNat 32 (sum / 32)) ∧ colourBonus (sum / 32) < 2 ^ 8 ∧
      Rust.index Kernels.COLOUR_BONUS (sum / 32 % 16) = some (.ofNat 8 (colourBonus (sum / 32))) := by
    decide +kernel
  have ⟨low, high, _, entry⟩ := table _ small
  run_rust [← listed.2, low, high, Rust.cast_ofNat, show (Rust.items Kernels.COLOUR_BONUS).length = 16 from rfl,
    Rust.rem_nat, entry, Rust.toNat_ofNat, Rust.add_ofNat, gives_crowded_bonuses each marks (by omega), parts,
    total, cleared]
  exact .pure rfl

theorem HoldsPopped.link_score (planes : HoldsPopped f scored) {earlier : Nat} (few : earlier < 2 ^ 8) :
    Shipped.link_score (.ofNat 8 earlier) (lanesOfPlanes scored) = some (.ofNat 32 (linkScore earlier f)) := by
  run_rust [Shipped.link_score, planes.cleared_and_bonus, shipped_score few]

end Chainfall.Puyo.Fast
