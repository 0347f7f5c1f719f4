import Chainfall.Mayan.Bound.Vectors

/-!
# A solvable board fits a plan

By induction from the empty board: undoing a clear raises no cost, and undoing a swap raises the
costs of its two colours by at most one each.
-/

namespace Chainfall.Mayan.Bound

variable {rules : Rules} {b : Board} {c x y level plan : Nat}

/-! ## Undoing a clear -/

theorem Within.sub {part whole : Nat} (h : Within part whole) (hp : part < 32768)
    (hw : whole < 32768) :
    part ≤ whole ∧ ∀ x < 5, digit (whole - part) x = digit whole x - digit part x := by
  have sum : whole = part + pack fun x => digit whole x - digit part x := by
    have := forall_column.1 h
    have := pack_digit hp
    have := pack_digit hw
    simp only [pack] at *
    omega
  refine ⟨by omega, ?_⟩
  rw [show whole - part = pack fun x => digit whole x - digit part x by omega]
  exact digit_pack fun x => Nat.le_trans (Nat.sub_le ..) (digit_le ..)

theorem cost_le_cost_sub {clear vector : Nat} (hl : level < 10) (hp : plan < 32)
    (hc : clear < 32768) (hv : vector < 32768) (clearable : Clearable clear)
    (within : Within clear vector) : cost level vector plan ≤ cost level (vector - clear) plan := by
  induction clear using Nat.strongRecOn generalizing vector with | _ clear ih
  rcases Nat.eq_zero_or_pos clear with rfl | positive
  · exact Nat.le_refl _
  obtain ⟨part, simple, _, inClear, rest⟩ := clears_split clear hc positive clearable
  obtain ⟨small, free⟩ := simple_clears_are_free part simple
  have inVector : Within part vector := fun x hx => Nat.le_trans (inClear x hx) (within x hx)
  obtain ⟨_, clearDigits⟩ := inClear.sub small hc
  obtain ⟨_, vectorDigits⟩ := inVector.sub small hv
  have first : cost level vector plan ≤ cost level (vector - part) plan := by
    rcases free vector hv inVector level hl with same | cheaper
    · rw [cost, cost, same]
      exact Nat.le_refl _
    · exact cheaper plan hp
  have others := ih (clear - part) (by omega) (vector := vector - part) (by omega) (by omega) rest
    fun x hx => by
      rw [clearDigits x hx, vectorDigits x hx]
      exact Nat.sub_le_sub_right (within x hx) _
  rw [show vector - part - (clear - part) = vector - clear by omega] at others
  exact Nat.le_trans first others

theorem cost_le_cost_clear (b : Board) (hc : c ≠ 0) (hl : level < 10) (hp : plan < 32) :
    cost level (vectorOf b c) plan ≤ cost level (vectorOf b.clear c) plan := by
  have : vectorOf b.clear c = vectorOf b c - pack (cleared b c) := by
    simp only [vectorOf, pack, blocks_clear b hc]
    omega
  rw [this]
  refine cost_le_cost_sub hl hp (pack_lt fun _ => rowsWhere_le) (vectorOf_lt b c)
    (clearable_cleared b c) fun x hx => ?_
  rw [digit_vectorOf hx, digit_pack (count := cleared b c) (fun _ => rowsWhere_le) x hx,
    blocks_clear b hc]
  omega

/-- The counts before a cascade cost no more than those after it. -/
theorem cost_le_cost_cascade (b : Board) (hc : c ≠ 0) (hl : level < 10) (hp : plan < 32) :
    cost level (vectorOf b c) plan ≤ cost level (vectorOf b.cascade c) plan := by
  have fall (b : Board) : vectorOf b.fall c = vectorOf b c := congrArg pack (blocks_fall hc)
  refine b.cascade_induction (motive := fun b result =>
    cost level (vectorOf b c) plan ≤ cost level (vectorOf result c) plan) ?_ ?_
  · intro b _
    simp [fall]
  · exact fun b _ _ later => Nat.le_trans (fall b ▸ cost_le_cost_clear b.fall hc hl hp) later

/-! ## Undoing a move -/

/-- The total cost of some colours of a board. -/
def totalCost (b : Board) (level plan : Nat) (colours : List Nat) : Nat :=
  (colours.map fun c => cost level (vectorOf b c) plan).sum

theorem sum_map_le {f g : Nat → Nat} {list : List Nat} (h : ∀ c ∈ list, f c ≤ g c) :
    (list.map f).sum ≤ (list.map g).sum := by
  induction list <;> grind

/-- Under the plan, no colour costs more than a step a move, and all together at most two. -/
structure Fits (b : Board) (level plan : Nat) : Prop where
  byte : plan < 32
  isPlan : IsPlan level plan
  each : ∀ c ≠ 0, cost level (vectorOf b c) plan ≤ level
  total : ∀ colours : List Nat, colours.Nodup → 0 ∉ colours →
    totalCost b level plan colours ≤ 2 * level

theorem fits_empty : Fits .empty 0 0 := by
  have free (c) (hc : c ≠ 0) : cost 0 (vectorOf .empty c) 0 = 0 := by
    simpa [vectorOf, pack, blocks_empty hc] using (costs_are_small 0 (by omega) 0 (by omega)).2.1
  refine ⟨by omega, first_plan_is_plan, fun c hc => by simp [free c hc], fun colours _ blocks => ?_⟩
  simpa [totalCost, List.sum_eq_zero_iff_forall_eq_nat] using fun c h => free c (by grind)

theorem Fits.of_cascade (h : Fits b.cascade level plan) (hl : level < 10) : Fits b level plan where
  byte := h.byte
  isPlan := h.isPlan
  each c hc := Nat.le_trans (cost_le_cost_cascade b hc hl h.byte) (h.each c hc)
  total colours distinct blocks := Nat.le_trans
    (sum_map_le fun _ _ => cost_le_cost_cascade b (by grind) hl h.byte)
    (h.total colours distinct blocks)

/-- A board fits a plan that opens any swap after which it fits one. -/
theorem Fits.of_swap (h : Fits (b.swap x y) level plan) (hl : level < 9) (hx : x < 4) (hy : y < 7) :
    ∃ longer, Fits b (level + 1) longer ∧ (swapsOfPlan (level + 1) longer).getLsbD (8 * x + y) := by
  obtain ⟨longer, byte, isPlan, opens, follows⟩ := plans_extend level hl plan h.byte h.isPlan x hx
  have oneStep (c) (hc : c ≠ 0) : cost (level + 1) (vectorOf b c) longer ≤
      cost level (vectorOf (b.swap x y) c) plan +
        if b.get x y = c ∨ b.get (x + 1) y = c then 1 else 0 := by
    have cheap := h.each c hc
    by_cases same : b.get x y = c ↔ b.get (x + 1) y = c
    · rw [vectorOf_swap_same hx hy same] at cheap ⊢
      exact Nat.le_trans ((follows _ (vectorOf_lt b c)).1 cheap) (by omega)
    rw [if_pos (by omega)]
    by_cases right : b.get x y = c
    · obtain ⟨can, moved⟩ := vectorOf_swap_right hx hy right (by omega)
      rw [moved] at cheap ⊢
      exact ((follows _ (vectorOf_lt ..)).2 can).1 cheap
    · obtain ⟨can, moved⟩ := vectorOf_swap_left hx hy right (by omega)
      rw [moved]
      exact ((follows _ (vectorOf_lt ..)).2 can).2 cheap
  refine ⟨longer, ⟨byte, isPlan, fun c hc => ?_, fun colours distinct blocks => ?_⟩, opens y hy⟩
  · have := oneStep c hc
    have := h.each c hc
    split at * <;> omega
  · have twoSteps : totalCost b (level + 1) longer colours ≤
        totalCost (b.swap x y) level plan colours +
          colours.count (b.get x y) + colours.count (b.get (x + 1) y) := by
      clear distinct
      induction colours with
      | nil => simp [totalCost]
      | cons c rest ih =>
        have := oneStep c (by grind)
        have := ih (by grind)
        simp only [totalCost, List.map_cons, List.sum_cons, List.count_cons] at *
        grind
    have := List.nodup_iff_count.1 distinct (b.get x y)
    have := List.nodup_iff_count.1 distinct (b.get (x + 1) y)
    have := h.total colours distinct blocks
    omega

theorem exists_swap_of_legal {m : Move} (legal : Legal rules b m) :
    ∃ x < 4, ∃ y < 7, b.play m = (b.swap x y).cascade := by
  have inside := Board.inside_of_get_ne_zero legal.1
  rcases m with ⟨x, y, _ | _⟩
  · exact ⟨x, by grind [Legal], y, inside.2, rfl⟩
  · exact ⟨x - 1, by grind, y, inside.2, rfl⟩

/-- A board that `k` moves empty fits a plan of level `k`. -/
theorem fits_of_solves {moves : List Move} (solves : Solves rules b moves)
    (few : moves.length < 10) : ∃ plan, Fits b moves.length plan := by
  induction moves generalizing b with
  | nil => exact ⟨0, (show b = .empty from solves) ▸ fits_empty⟩
  | cons m rest ih =>
    rw [List.length_cons] at few
    obtain ⟨x, hx, y, hy, played⟩ := exists_swap_of_legal solves.1
    obtain ⟨plan, fits⟩ := ih (played ▸ solves.2) (by omega)
    obtain ⟨longer, fits, _⟩ := (fits.of_cascade (by omega)).of_swap (by omega) hx hy
    exact ⟨longer, fits⟩

end Chainfall.Mayan.Bound
