import Chainfall.Puyo.Fast.Play
import Chainfall.Puyo.Rules.GameChain

/-! The loop that plays a game's chain follows the rules, under both readings of hidden garbage. -/

namespace Chainfall.Puyo.Fast

open Register

variable {f : Field}

/-- What `Links::run` removes. -/
def removedIn (pops : Bool) (f : Field) : Register 8 :=
  let popped := (groups_of .tsu (planesOf f)).cells
  with_garbage .tsu (planesOf f) popped |||
    popped <<< 1 &&& Lanes.splat ((if pops then 1 else 0 :
      Lane) <<< 12) &&& ~~~planeOf f 0 &&& planeOf f 1 &&& planeOf f 2

theorem has_removedIn (valid : Valid .tsu f) (reading : Game.Reading) (p : Place) :
    (removedIn reading.popsHiddenGarbage f).has p ↔ Game.Leaves reading f p := by
  have wide : 6 ≤ 8 := by decide
  have row (pops : Bool) : (Lanes.splat ((if pops then 1 else 0 : Lane) <<< 12) : Register 8).has p ↔
      p.1 < 8 ∧ pops ∧ p.2 = 12 :=
    (has_from_fn ..).trans (by cases pops <;> simp [-BitVec.reduceHShiftLeft, -BitVec.reduceShiftLeft]; omega)
  have bits (cell : Cell) : cell = .garbage ↔
      ¬cell.number.testBit 0 ∧ cell.number.testBit 1 ∧ cell.number.testBit 2 := by cases cell <;> decide
  have inside (pops : Pops f (p.1, 11)) := (mem_visible.1 pops.visible).1
  simp only [removedIn, removed_eq valid wide, has_or, has_leaving wide, has_and, has_shl,
    has_cells valid wide, row,
    has_not, valid.has_planeOf wide, Game.Leaves, bits]
  clear row bits valid
  exact or_congr_right (by grind)

theorem without_removedIn (valid : Valid .tsu f) (reading : Game.Reading) :
    fall_alone .tsu (Kernels.without (planesOf f) (removedIn reading.popsHiddenGarbage f)) =
      planesOf (Game.afterLink reading f) := by
  have wide : 6 ≤ 8 := by decide
  have plane (bit : Nat) : planeOf f bit &&& ~~~removedIn reading.popsHiddenGarbage f =
      planeOf (Game.emptied reading f) bit := Register.ext fun p => by
    have := @has_within 8 (planeOf f bit) p
    rw [has_and, has_not, has_removedIn valid, (Game.valid_emptied valid).has_planeOf wide, Game.at_emptied]
    grind [valid.has_planeOf wide, Cell.number]
  rw [Game.afterLink, ← fall_alone_eq (Game.valid_emptied valid)]
  simp only [Kernels.without, planesOf, plane]

/-- What the loop records for the link that starts from `f`. -/
def recordOf (reading : Game.Reading) (earlier : Nat) (f : Field) :=
  ((removedIn reading.popsHiddenGarbage f).lanes, fieldOf .tsu (Game.afterLink reading f),
    BitVec.ofNat 32 (linkScore earlier f))

attribute [local irreducible] groups_of with_garbage fall_alone planeOf Game.afterLink linkScore

theorem links_run_eq {self : Shipped.Player} (valid : Valid .tsu f) (field : self.field = fieldOf .tsu f) :
    Shipped.Links.run self = some (totalsOf .tsu (Game.chain self.rules.reading f),
      { self with field := fieldOf .tsu (Game.afterChain self.rules.reading f) },
      (Game.chain self.rules.reading f).mapIdx (recordOf self.rules.reading)) := by
  have wide : 6 ≤ 8 := by decide
  have flag : (self.rules.hidden_garbage == .Pops) = self.rules.reading.popsHiddenGarbage := rfl
  simp only [Shipped.Links.run, Rust.cast_flag, Rust.some_bind, flag, show Shipped.VISIBLE_ROWS = 12 from rfl,
    Rust.shl_bits (show 12 < 16 by decide)]
  generalize self.rules.reading = reading
  refine Gives.eq <| (Gives.loop
    (post := fun state => state.1 = some (totalsOf .tsu (Game.chain reading f),
      { self with field := fieldOf .tsu (Game.afterChain reading f) },
        (Game.chain reading f).mapIdx (recordOf reading)))
    (fun n state => ∃ now done, Valid .tsu now ∧ Game.chain reading f = done ++ Game.chain reading now ∧
      Game.afterChain reading f = Game.afterChain reading now ∧ n = puyos now ∧ done.length + n ≤ 78 ∧
      state = (none, { self with field := fieldOf .tsu now }, done.mapIdx (recordOf reading),
        totalsOf .tsu done))
    _ ⟨f, [], valid, rfl, rfl, rfl,
      by simpa [RuleSet.height] using valid.puyos_le, by rw [← field]; rfl⟩ ?_).bind
      fun _ same => by rw [same]; exact .pure rfl
  rintro _ _ ⟨now, done, valid, split, last, rfl, few, rfl⟩
  have ⟨links, score⟩ := totalsOf_link .tsu (done := done) (by omega) now
  have scored : Shipped.link_score (totalsOf .tsu done).links _ = _ :=
    (holds_popped valid wide (by decide)).link_score (earlier := done.length) (by omega)
  have zero : (groups_of .tsu (planesOf (n := 8) now)).cells.is_zero ↔ ∀ p, ¬Pops now p := by
    simp only [is_zero_iff, has_cells valid wide]
  rw [scoreIn, if_pos rfl] at score
  simp only [loaded_eq, Rust.some_bind]
  split
  next a b c _ parts =>
  obtain ⟨rfl, rfl, rfl⟩ : planeOf now 0 = a ∧ planeOf now 1 = b ∧ planeOf now 2 = c := by
    simpa [Shipped.toArray, planesOf] using parts
  run_kernels [links, scored, score, ← removedIn.eq_1, without_removedIn valid]
  by_cases still : ∀ p, ¬Pops now p
  · simp only [if_pos (zero.2 still), split, last, Game.chain_of_still valid still, List.append_nil]
    exact .pure rfl
  obtain ⟨p, pops⟩ := Classical.not_forall_not.1 still
  have fewer := Game.puyos_afterLink (reading := reading) valid pops
  have next := Game.chain_of_pops (reading := reading) valid pops
  rw [if_neg (mt zero.1 still)]
  refine .pure ⟨_, fewer, _, done ++ [now], Game.valid_afterLink valid,
    by simp [split, next.1], last.trans next.2, rfl,
    by rw [List.length_append, List.length_singleton]; omega, ?_⟩
  rw [List.mapIdx_concat]
  rfl

end Chainfall.Puyo.Fast
