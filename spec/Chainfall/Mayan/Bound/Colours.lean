import Chainfall.Mayan.Bound.Invariant

/-!
# Dead colours

A clear takes at least three blocks of a colour. So a colour of one or two blocks never goes, and a
solvable board has at most eleven colours. The table's costs are small enough for that many.
-/

namespace Chainfall.Mayan.Bound

variable {rules : Rules} {b : Board} {x y level plan : Nat} {colours : List Nat}

/-- The number of blocks of colour `c`. -/
def population (b : Board) (c : Nat) : Nat :=
  blocks b c 0 + blocks b c 1 + blocks b c 2 + blocks b c 3 + blocks b c 4

/-- No colour has just one or two blocks. -/
def Viable (b : Board) : Prop := ∀ c ≠ 0, population b c = 0 ∨ 3 ≤ population b c

theorem Viable.of_clear (h : Viable b.clear) : Viable b := fun c hc => by
  have := h c hc
  have := isAcross_across b c
  have := forall_column.1 fun x _ => cleared_eq_across_or b c x
  simp only [population, blocks_clear b hc, IsAcross] at *
  omega

theorem Viable.of_cascade : Viable b.cascade → Viable b := by
  have fall {b : Board} (h : Viable b.fall) : Viable b := fun c hc => by
    simpa only [population, blocks_fall hc] using h c hc
  exact b.cascade_induction (motive := fun b result => Viable result → Viable b)
    (fun _ _ => fall) fun _ _ _ later h => fall (later h).of_clear

theorem Viable.of_swap (h : Viable (b.swap x y)) (hx : x < 4) (hy : y < 7) : Viable b := by
  suffices ∀ c, population (b.swap x y) c = population b c by simpa only [Viable, this] using h
  intro c
  have moved := forall_column.1 fun i _ => blocks_swap b c hx hy i
  obtain rfl | rfl | rfl | rfl : x = 0 ∨ x = 1 ∨ x = 2 ∨ x = 3 := by omega
  all_goals
    simp [b.get_swap hx hy, population] at moved ⊢
    omega

/-- A board with a colour of one or two blocks has no solution, of any length. -/
theorem viable_of_solves {moves : List Move} (solves : Solves rules b moves) : Viable b := by
  induction moves generalizing b with
  | nil => exact fun c hc => by simp [show b = .empty from solves, population, blocks_empty hc]
  | cons m rest ih =>
    obtain ⟨x, hx, y, hy, played⟩ := exists_swap_of_legal solves.1
    exact (ih (played ▸ solves.2)).of_cascade.of_swap hx hy

/-- At most eleven colours have three blocks each. -/
theorem length_le_eleven (distinct : colours.Nodup) (three : ∀ c ∈ colours, 3 ≤ population b c) :
    colours.length ≤ 11 := by
  let used (colours : List Nat) (x : Nat) := rowsWhere (b.get x · ∈ colours)
  have : 3 * colours.length ≤
      used colours 0 + used colours 1 + used colours 2 + used colours 3 + used colours 4 := by
    induction colours with
    | nil => simp
    | cons c rest ih =>
      rw [List.nodup_cons] at distinct
      rw [List.forall_mem_cons, population] at three
      have split (x) : used (c :: rest) x = blocks b c x + used rest x :=
        rowsWhere_split (by simp) fun _ h => h ▸ distinct.1
      have := ih distinct.2 three.2
      simp only [split, List.length_cons]
      omega
  have := (forall_column (p := (used colours · ≤ 7))).1 fun _ _ => rowsWhere_le
  omega

/-- The colours of a viable board overdraw no budget, even that of a plan that they do not fit. -/
theorem Viable.totalCost_le (h : Viable b) (distinct : colours.Nodup) (real : 0 ∉ colours)
    (hl : level < 10) (hp : plan < 32) : totalCost b level plan colours ≤ budget level plan := by
  obtain ⟨_, absent, small, _⟩ := costs_are_small level hl plan hp
  have few : (colours.filter (3 ≤ population b ·)).length ≤ 11 :=
    length_le_eleven (b := b) (distinct.filter _) (by simp)
  suffices 11 * totalCost b level plan colours ≤
      (colours.filter (3 ≤ population b ·)).length * budget level plan by
    have := Nat.mul_le_mul_right (budget level plan) few
    omega
  clear few distinct
  induction colours with
  | nil => simp [totalCost]
  | cons c rest ih =>
    have others := ih (by grind)
    have := small _ (vectorOf_lt b c)
    simp only [totalCost, List.map_cons, List.sum_cons] at others ⊢
    rcases h c (by grind) with none | three
    · have : vectorOf b c = 0 := by
        simp only [population, vectorOf, pack] at none ⊢
        omega
      simpa [none, this, absent] using others
    · rw [List.filter_cons_of_pos (by simpa), List.length_cons, Nat.succ_mul (List.length _)]
      omega

end Chainfall.Mayan.Bound
