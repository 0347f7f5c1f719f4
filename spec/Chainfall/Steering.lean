/-!
Steering a pair in a Tsu game, as `docs/rules.md` describes it: the steps, and a closed form that
gives just the placements that the steps reach. Columns and rows count from 0.
-/

namespace Steering

/-- Where the partner is, seen from the pivot. -/
inductive Side | up | right | down | left
  deriving DecidableEq

def Side.dx : Side → Int | .right => 1 | .left => -1 | _ => 0
def Side.dy : Side → Int | .up => 1 | .down => -1 | _ => 0
def Side.isUpright (side : Side) : Prop := side.dx = 0

variable (free : Int → Int → Prop)

def Fits (x y : Int) (side : Side) : Prop :=
  y ≤ 12 ∧ free x y ∧ free (x + side.dx) (y + side.dy)

/-- The states that a player can bring a pair to. A quarter turn changes whether it is upright. -/
inductive Reach : Int → Int → Side → Prop
  | spawn : Fits free 2 11 .up → Reach 2 11 .up
  | move {x y side} (x' y' : Int) : Reach x y side →
    (y' = y ∧ (x' = x - 1 ∨ x' = x + 1)) ∨ (x' = x ∧ y' = y - 1) →
    Fits free x' y' side → Reach x' y' side
  | rotate {x y side} (new : Side) : Reach x y side → (new.isUpright ↔ ¬side.isUpright) →
    Fits free x y new → Reach x y new
  | kick {x y side} (new : Side) : Reach x y side → (new.isUpright ↔ ¬side.isUpright) → new ≠ .up →
    ¬free (x + new.dx) (y + new.dy) →
    Fits free (x - new.dx) (y - new.dy) new → Reach (x - new.dx) (y - new.dy) new
  | quickTurn {x y side} (new : Side) : Reach x y side → side.isUpright → new.dy = -side.dy →
    ¬free (x - 1) y → ¬free (x + 1) y →
    Fits free x (y + side.dy) new → Reach x (y + side.dy) new

variable (height : Int → Nat)

/-- The free cells above columns of these heights, when row 14 is empty. -/
def Free (x y : Int) : Prop := 0 ≤ x ∧ x ≤ 5 ∧ height x ≤ y ∧ y ≤ 13

/-- No column from the third to column `x` is higher than `most`. -/
def Run (most x : Int) : Prop :=
  0 ≤ x ∧ x ≤ 5 ∧ ∀ c, (2 ≤ c ∧ c ≤ x) ∨ (x ≤ c ∧ c ≤ 2) → height c ≤ most

/-- The low columns around the third have one of 11, or are the third alone. -/
def CanClimb : Prop := (∃ x, Run height 11 x ∧ height x = 11) ∨ (12 ≤ height 1 ∧ 12 ≤ height 3)

open Classical in
/-- The highest column that a pair can pass over. -/
noncomputable def limit : Int := if CanClimb height then 12 else 11

def ClosedForm (x : Int) (side : Side) : Prop :=
  height 2 ≤ 11 ∧ Run height (limit height) x ∧ Run height (limit height) (x + side.dx) ∧
    (side = .down → height x ≤ 11)

variable {height}

theorem Run.own {most x} (run : Run height most x) : height x ≤ most := run.2.2 x (by omega)

theorem Run.next {most x x'} (run : Run height most x) (near : x - 1 ≤ x' ∧ x' ≤ x + 1)
    (own : 0 ≤ x' ∧ x' ≤ 5 ∧ height x' ≤ most) : Run height most x' := by
  refine ⟨own.1, own.2.1, fun c between => ?_⟩
  by_cases same : c = x'
  · exact same ▸ own.2.2
  · exact run.2.2 c (by omega)

theorem Run.within {most x c} (run : Run height most x) (between : (2 ≤ c ∧ c ≤ x) ∨ (x ≤ c ∧ c ≤ 2)) :
    Run height most c :=
  have := run.1; have := run.2.1
  ⟨by omega, by omega, fun d _ => run.2.2 d (by omega)⟩

theorem limit_cases : CanClimb height ∧ limit height = 12 ∨ ¬CanClimb height ∧ limit height = 11 := by
  by_cases can : CanClimb height <;> simp [limit, can]

theorem Reach.fits {x y side} (reach : Reach (Free height) x y side) : Fits (Free height) x y side := by
  cases reach <;> assumption

/-- A pair that is squeezed in row 12 is in the third column. -/
theorem squeezed_climbs {x} (run : Run height 11 x) (left : ¬Free height (x - 1) 11)
    (right : ¬Free height (x + 1) 11) : CanClimb height := by
  have := run.2.2 (x - 1); have := run.2.2 (x + 1); have := run.1; have := run.2.1
  have third : x = 2 := by simp only [Free] at left right; omega
  subst third
  exact .inr (by simp [Free] at left right; omega)

theorem Reach.stays {x y side} (reach : Reach (Free height) x y side) :
    height 2 ≤ 11 ∧ Run height (limit height) x ∧ y ≤ limit height := by
  have limits := limit_cases (height := height)
  have bounds : 11 ≤ limit height ∧ limit height ≤ 12 := by grind
  induction reach with
  | spawn fits =>
    have := fits.2.1.2.2.1
    exact ⟨by omega, ⟨by omega, by omega, fun c _ => by obtain rfl : c = 2 := (by omega); omega⟩, by omega⟩
  | move x' y' _ step fits before =>
    have := fits.2.1; have := before.2.2
    exact ⟨before.1, before.2.1.next (by omega) (by simp only [Free] at *; omega), by omega⟩
  | rotate _ _ _ _ before => exact before
  | @kick x y _ new reach _ _ blocked fits before =>
    obtain ⟨alive, run, low⟩ := before
    have old := reach.fits.2.1
    have row : y - new.dy ≤ limit height := by
      rcases limits with ⟨_, high⟩ | ⟨cannot, high⟩
      · exact high ▸ fits.1
      · have : height x ≠ 11 := fun step => cannot (.inl ⟨x, high ▸ run, step⟩)
        cases new <;> simp [Side.dx, Side.dy, Free] at blocked old ⊢ <;> omega
    have own := fits.2.1
    exact ⟨alive, run.next (by cases new <;> simp [Side.dx] <;> omega) (by simp only [Free] at own; omega), row⟩
  | @quickTurn x y side _ _ _ _ left right fits before =>
    obtain ⟨alive, run, low⟩ := before
    refine ⟨alive, run, ?_⟩
    rcases limits with ⟨_, high⟩ | ⟨cannot, high⟩
    · exact high ▸ fits.1
    · have : y ≠ 11 := fun row => cannot (squeezed_climbs (high ▸ run) (row ▸ left) (row ▸ right))
      cases side <;> simp [Side.dy] <;> omega

theorem sound {x y side} (reach : Reach (Free height) x y side) : ClosedForm height x side := by
  obtain ⟨alive, run, low⟩ := reach.stays
  obtain ⟨top, _, partner⟩ := reach.fits
  have := run.own
  refine ⟨alive, run, run.next ?_ ?_, ?_⟩ <;> cases side <;>
    simp [Side.dx, Side.dy, Free] at partner ⊢ <;> omega

theorem fits_up {most x} (run : Run height most x) (top : most ≤ 12) : Fits (Free height) x most .up := by
  have := run.own; have := run.1; have := run.2.1
  simp [Fits, Free, Side.dx, Side.dy]; omega

/-- An upright pair slides along a run. -/
theorem slide {most a b} (reach : Reach (Free height) a most .up) (start : Run height most a)
    (goal : Run height most b) : Reach (Free height) b most .up := by
  generalize distance : (b - a).natAbs = n
  induction n generalizing a with
  | zero => exact (by omega : a = b) ▸ reach
  | succ n closer =>
    obtain ⟨next, step⟩ : ∃ next, a < b ∧ next = a + 1 ∨ b < a ∧ next = a - 1 :=
      ⟨if a < b then a + 1 else a - 1, by omega⟩
    have run : Run height most next := by
      by_cases between : (2 ≤ next ∧ next ≤ a) ∨ (a ≤ next ∧ next ≤ 2)
      · exact start.within between
      · exact goal.within (by omega)
    exact closer (reach.move next most (by omega) (fits_up run reach.fits.1)) run (by omega)

/-- With room on one side, an upright pair turns to that side. -/
theorem sideways {x y side} (reach : Reach (Free height) x y side) (upright : side.isUpright)
    (room : Free height (x - 1) y ∨ Free height (x + 1) y) : ∃ new, ¬new.isUpright ∧ Reach (Free height) x y new := by
  obtain ⟨top, own, _⟩ := reach.fits
  rcases room with room | room
  · exact ⟨.left, by simp [Side.isUpright, Side.dx], reach.rotate .left
      (by simp [upright]; simp [Side.isUpright, Side.dx]) ⟨top, own, by simpa [Side.dx, Side.dy, Int.sub_eq_add_neg] using room⟩⟩
  · exact ⟨.right, by simp [Side.isUpright, Side.dx], reach.rotate .right
      (by simp [upright]; simp [Side.isUpright, Side.dx]) ⟨top, own, by simpa [Side.dx, Side.dy] using room⟩⟩

/-- An upright pair turns over: by a quick turn, by a floor kick, or freely. -/
theorem turn_over {x y} (reach : Reach (Free height) x y .up) (low : height x ≤ 11)
    (room : y = 11 ∨ Free height (x - 1) y ∨ Free height (x + 1) y) :
    Reach (Free height) x (y + 1) .down ∨
      Reach (Free height) x y .down ∧ height x < y ∧ (Free height (x - 1) y ∨ Free height (x + 1) y) := by
  obtain ⟨top, own, _⟩ := reach.fits
  have lifted : y ≤ 11 → Fits (Free height) x (y + 1) .down := by
    simp [Fits, Free, Side.dx, Side.dy] at own ⊢; omega
  by_cases beside : Free height (x - 1) y ∨ Free height (x + 1) y
  · obtain ⟨side, flat, turned⟩ := sideways reach rfl beside
    have quarter : Side.down.isUpright ↔ ¬side.isUpright := ⟨fun _ => flat, fun _ => rfl⟩
    by_cases below : height x < y
    · exact .inr ⟨turned.rotate .down quarter (by simp [Fits, Free, Side.dx, Side.dy] at own ⊢; omega), below, beside⟩
    · have kicked := turned.kick .down quarter (by simp) (by simp [Free, Side.dx, Side.dy]; omega)
        (by simpa [Side.dx, Side.dy] using lifted (by omega))
      exact .inl (by simpa [Side.dx, Side.dy] using kicked)
  · have row : y = 11 := room.resolve_right beside
    exact .inl (reach.quickTurn .down rfl rfl (beside ∘ .inl) (beside ∘ .inr) (lifted (by omega)))

theorem spawned (alive : height 2 ≤ 11) : Run height 11 2 ∧ Reach (Free height) 2 11 .up :=
  have run : Run height 11 2 := ⟨by omega, by omega, fun c _ => by obtain rfl : c = 2 := (by omega); omega⟩
  ⟨run, .spawn (fits_up run (by omega))⟩

/-- In a run of more than one column, each column has room beside it. -/
theorem room_beside {most x other} (run : Run height most x) (wide : Run height most other)
    (differs : other ≠ 2) (top : most ≤ 12) : Free height (x - 1) most ∨ Free height (x + 1) most := by
  have := run.2.2 (x - 1); have := run.2.2 (x + 1); have := wide.2.2 (x - 1); have := wide.2.2 (x + 1)
  have := run.1; have := run.2.1; have := wide.1; have := wide.2.1
  simp only [Free]; omega

/-- If the run has more than one column, an upright pair gets to each of them in the highest row. -/
theorem upright_everywhere {x other} (alive : height 2 ≤ 11) (run : Run height (limit height) x)
    (wide : Run height (limit height) other) (differs : other ≠ 2) :
    Reach (Free height) x (limit height) .up := by
  obtain ⟨third, start⟩ := spawned alive
  rcases limit_cases (height := height) with ⟨can, high⟩ | ⟨_, high⟩ <;> rw [high] at run wide ⊢
  case inr => exact slide start third run
  obtain ⟨a, low, lifted⟩ : ∃ a, Run height 11 a ∧ Reach (Free height) a 12 .down := by
    rcases can with ⟨a, low, step⟩ | walls
    · exact ⟨a, low, (turn_over (slide start third low) (by omega) (.inl rfl)).resolve_right (by omega)⟩
    · exact ⟨2, third, (turn_over start alive (.inl rfl)).resolve_right (by simp [Free]; omega)⟩
  have own : Run height 12 a := ⟨low.1, low.2.1, fun c between => by have := low.2.2 c between; omega⟩
  obtain ⟨side, flat, turned⟩ := sideways lifted rfl (room_beside own wide differs (by omega))
  exact slide (turned.rotate .up ⟨fun _ => flat, fun _ => rfl⟩ (fits_up own (by omega))) own run

theorem complete {x side} (closed : ClosedForm height x side) : ∃ y, Reach (Free height) x y side := by
  obtain ⟨alive, run, partner, low⟩ := closed
  have top : limit height ≤ 12 := by have := limit_cases (height := height); grind
  by_cases upright : side.isUpright
  · obtain ⟨y, reach, room⟩ : ∃ y, Reach (Free height) x y .up ∧
        (y = 11 ∨ Free height (x - 1) y ∨ Free height (x + 1) y) := by
      by_cases third : x = 2
      · exact ⟨11, third ▸ (spawned alive).2, .inl rfl⟩
      · exact ⟨_, upright_everywhere alive run run third, .inr (room_beside run run third top)⟩
    cases side <;> simp [Side.isUpright, Side.dx] at upright
    · exact ⟨y, reach⟩
    · exact (turn_over reach (low rfl) room).elim (⟨_, ·⟩) (⟨_, ·.1⟩)
  · have reach : Reach (Free height) x (limit height) .up := by
      by_cases third : x = 2
      · exact upright_everywhere alive run partner (by unfold Side.isUpright at upright; omega)
      · exact upright_everywhere alive run run third
    have flat : side.dy = 0 := by cases side <;> simp [Side.isUpright, Side.dx, Side.dy] at upright ⊢
    refine ⟨_, reach.rotate side ⟨(absurd · upright), (absurd rfl ·)⟩ ⟨top, reach.fits.2.1, ?_⟩⟩
    simpa [flat] using (fits_up partner top).2.1

end Steering
