import Chainfall.Puyo.Fast.GameLinks
import Chainfall.Puyo.Fast.SteerSearch

/-! The translated engine plays a turn, and a whole game, as the rules in `Puyo/Game.lean` do. -/

namespace Chainfall.Puyo.Fast

open Steering (Side Reach)
open Game (Reachable InRow14)

variable {f : Field} {self : Shipped.Player} {player : Game.Player} {turn : Shipped.Turn}

attribute [local irreducible] planeOf Game.afterChain withGarbage withPair linkScore height puyos

theorem kept_none (h : self.Holds player) : self.row_14 = 0 ↔ player.kept = [] := by
  simp only [List.eq_nil_iff_forall_not_mem, ← h.kept]
  exact ⟨by simp +contextual, fun none => BitVec.eq_of_getLsbD_eq fun x _ => by simpa [-BitVec.getLsbD_eq_getElem] using none x⟩

theorem reach_iff (none : player.kept = []) {x side} :
    (∃ y, Reach player.Free x y side) ↔ Steering.ClosedForm (heights player.field) x side := by
  rw [show player.Free = Steering.Free (heights player.field) by funext _ _; simp [Game.Player.Free, none]]
  exact ⟨fun ⟨_, reach⟩ => Steering.sound reach, Steering.complete⟩

theorem room_of_reach {x : Nat} {y side} (reach : Reach player.Free x y side) :
    height player.field x + (if side = .down then 1 else 0) < 13 := by
  obtain ⟨_, ⟨own, _⟩, partner, _⟩ := Steer.fits_of_reach reach
  cases side <;> simp [Steering.Free, Side.dx, Side.dy] at own partner ⊢ <;> omega

theorem gives_placements_of (h : self.Holds player) :
    Gives self.placements (·.Are (Reachable self.rules.reading player)) := by
  simp only [Shipped.Player.placements, h.field, beq_iff_eq]
  unfold Reachable
  split
  next refuses =>
    have none := h.keeps (by simp [refuses])
    refine (gives_closed_form h.valid).bind fun ⟨all⟩ closed => (gives_at_least h.valid (by decide)).bind
      fun high isHigh => .pure (are_iff.2 fun it over => ?_)
    have bit := are_iff.1 closed it over
    have low : (∃ y, Reach player.Free it.x.toNat y it.rotation.side) → _ := fun ⟨_, reach⟩ =>
      room_of_reach reach
    rw [← reach_iff none] at bit
    obtain ⟨_, _, _⟩ := over
    have others (i : Nat) : (Rust.invert high).getLsbD i ↔ i < 32 ∧ ¬(i < 6 ∧ 12 ≤ height player.field i) := by
      rw [← isHigh i, show Rust.invert high = ~~~high from rfl, BitVec.getLsbD_not]
      simp only [Bool.and_eq_true, decide_eq_true_eq, Bool.not_eq_true', Bool.not_eq_true]
    rw [BitVec.getLsbD_and, Bool.and_eq_true, bit, others]
    refine and_congr_right fun reach => ?_
    have := low reach
    generalize it.x.toNat = x at *
    revert this
    cases it.rotation.side <;> simp [bitOf, Shipped.Rules.reading, refuses, InRow14] <;> omega
  next other =>
    simp only [Shipped.Rules.reading, other, decide_false, Bool.false_eq_true, false_and,
      not_false_eq_true, and_true]
    split
    next zero => simpa only [reach_iff ((kept_none h).1 zero)] using gives_closed_form h.valid
    next =>
      refine Steer.gives_search (row_14 := .ofNat 32 self.row_14.toNat) h.valid h.settled fun x => ?_
      rw [← h.kept, BitVec.ofNat_toNat, BitVec.getLsbD_setWidth, Bool.and_eq_true, and_iff_right_of_imp]
      exact fun set => decide_eq_true (by have := BitVec.lt_of_getLsbD set; omega)

/-- The test by which `land` skips the steering. -/
theorem low_of_zero (valid : Valid .tsu f) (zero : (Shipped.modelled.joined (planeOf f 0).lanes |||
    Shipped.modelled.joined (planeOf f 1).lanes ||| Shipped.modelled.joined (planeOf f 2).lanes) &&&
      Shipped.modelled.joined (.replicate 8 (Rust.invert (0 : Lane) <<< 11)) = 0) (x : Nat) :
          height f x ≤ 11 := by
  refine height_le_iff.2 fun y high => Decidable.by_contra fun full => ?_
  have ⟨inside, (low : y < 13)⟩ := valid.within full
  have rows : ∀ x < 6, ∀ y < 13, 11 ≤ y → (Register.mk (.replicate 8 (Rust.invert (0 : Lane) <<< 11))).has
      (x, y) := by
    decide +kernel
  have := congrArg (holds · (x, y)) zero
  simp only [holds_and, holds_or, Shipped.modelled.joined, holds_joined (Nat.le_refl 8),
    rows x inside y low high,
    valid.has_planeOf (show 6 ≤ 8 by decide), show holds 0 (x, y) = false by simp [holds]] at this
  revert this full
  cases f.at (x, y) <;> decide

theorem reachable_of_low (none : player.kept = []) (low : ∀ x, height player.field x ≤ 11)
    {it : Shipped.Placement} (over : it.Valid) (reading) :
        Reachable reading player it.x.toNat it.rotation.side := by
  have := Steering.limit_cases (height := heights player.field)
  have run (x : Int) (_ : 0 ≤ x ∧ x ≤ 5) :
    Steering.Run (heights player.field) (Steering.limit (heights player.field)) x :=
    ⟨by omega, by omega, fun c _ => by have : heights player.field c ≤ 11 := low _; grind only⟩
  obtain ⟨_, _, _⟩ := over
  exact ⟨(reach_iff none).2 ⟨low _, run _ (by omega), run _ (by omega), fun _ => low _⟩,
    fun ⟨_, _, high⟩ => by have := low it.x.toNat; omega⟩

theorem settled_withPair (valid : Valid .tsu f) (settled : Settled f) (over : turn.placement.Valid) :
    Settled (withPair f turn.meaning.pivot turn.meaning.partner turn.meaning.x turn.meaning.side) := by
  obtain ⟨inside, _, _⟩ := over
  unfold withPair
  refine iteInduction (fun _ => ?_) fun _ => ?_ <;>
    exact (settled.dropped valid inside (Shipped.Puyo.full _)).dropped valid.dropped
      (by dsimp only [Shipped.Turn.meaning]; omega) (Shipped.Puyo.full _)

theorem gives_land (h : self.Holds player) (over : turn.placement.Valid) :
    Gives (self.land turn) fun (result, after) =>
      Reachable self.rules.reading player turn.meaning.x turn.meaning.side ∧ result = some () ∧
        after.rules = self.rules ∧ after.Holds (player.landed self.rules.reading turn.meaning) ∨
      ¬Reachable self.rules.reading player turn.meaning.x turn.meaning.side ∧ result = none ∧ after = self := by
  have sides : (turn.placement.rotation = .Down ↔ turn.placement.rotation.side = .down) ∧
      (turn.placement.rotation = .Up ↔ turn.placement.rotation.side = .up) := by
    cases turn.placement.rotation <;> decide
  have drops (can : Reachable self.rules.reading player turn.meaning.x turn.meaning.side) :=
    (drop_pair_eq h.valid turn.pair over).trans <| congrArg some <|
      if_pos (by simp only [sides]; exact can.1.elim fun _ => room_of_reach)
  have landed (row_14 : BitVec 8) (kept : ∀ x, row_14.getLsbD x ↔ self.row_14.getLsbD x ∨
      x = turn.meaning.x ∧ self.rules.row_14 = .Keep ∧ InRow14 player.field turn.meaning.x turn.meaning.side) :
      Shipped.Player.Holds { self with row_14, field := fieldOf .tsu (player.landed self.rules.reading turn.meaning).field }
        (player.landed self.rules.reading turn.meaning) :=
    { h with
      valid := h.valid.withPair
      settled := settled_withPair h.valid h.settled over
      field := rfl
      kept := fun x => by
        simp only [kept, h.kept, Game.Player.landed, Shipped.Rules.reading, decide_eq_true_eq]
        split
        next keeps => rw [List.mem_cons, and_iff_left keeps, or_comm]
        next other => exact or_iff_left (other ·.2)
      keeps := fun other => (if_neg (other <| of_decide_eq_true ·.1)).trans (h.keeps other) }
  obtain ⟨set, ends, are⟩ := gives_placements_of h
  obtain ⟨has, contains, reachable⟩ := are _ over
  have inside := over.1
  have three : (fieldOf .tsu player.field).planes.mapM (fun it => some (Shipped.modelled.joined it)) =
      some #v[Shipped.modelled.joined (planeOf player.field 0).lanes,
        Shipped.modelled.joined (planeOf player.field 1).lanes,
        Shipped.modelled.joined (planeOf player.field 2).lanes] := by
    rw [Rust.mapM_vector _ fun _ _ => rfl]
    simp [fieldOf]
  run_rust [Shipped.Player.land, h.field, three, show Shipped.VISIBLE_ROWS = 12 from rfl, Rust.shl_bits,
    ends, contains,
    turn.placement.parts, height_eq h.valid, Rust.cast_flag, invert_bool]
  split
  · cases has
    · exact .pure (.inr ⟨by simpa [Shipped.Turn.meaning] using reachable, rfl, rfl⟩)
    have can := reachable.1 rfl
    simp only [Rust.then_some, ↓reduceIte, drops can, Rust.some_bind]
    refine .pure (.inl ⟨can, rfl, rfl, landed _ fun x => ?_⟩)
    simp only [BitVec.getLsbD_or, Bool.or_eq_true, Bool.and_eq_true, beq_iff_eq, sides, InRow14,
      Shipped.Turn.meaning]
    refine or_congr_right ?_
    split
    next kept => simp [kept]; omega
    next other => simpa using fun _ a b c => other ⟨⟨b, c⟩, a⟩
  next low =>
    simp only [Bool.not_eq_true', Bool.not_eq_false, Bool.and_eq_true, beq_iff_eq] at low
    have heights := low_of_zero h.valid low.1
    have can := reachable_of_low ((kept_none h).1 low.2) heights over self.rules.reading
    rw [drops can]
    exact .pure (.inl ⟨can, rfl, rfl, landed _ fun x => (or_iff_left fun ⟨_, _, _, high⟩ => by
      have := heights turn.meaning.x; omega).symm⟩)

theorem empty_iff (valid : Valid .tsu f) : fieldOf .tsu f = .EMPTY ↔ puyos f = 0 := by
  have cells : puyos f = 0 ↔ ∀ p, f.at p = .empty := by
    rw [valid.puyos_eq, List.countP_eq_zero]
    exact ⟨fun none p => Decidable.by_contra fun full =>
      none p (by simpa [places, Prod.ext_iff] using valid.within full) (decide_eq_true full), by simp +contextual [-Prod.forall]⟩
  have blank (p) : (Register.mk (.replicate 8 0)).has p = false := by
    simp only [Register.has, Register.lane, Vector.getElem?_replicate]
    split <;> simp
  have plane (bit) : (planeOf (n := 8) f bit).lanes = .replicate 8 0 ↔ ∀ p, (f.at p).number.testBit bit =
      false := by
    simp only [← valid.has_planeOf (show 6 ≤ 8 by decide)]
    exact ⟨fun same p => (same ▸ blank p :), fun none =>
      congrArg Register.lanes (Register.ext (b := ⟨.replicate 8 0⟩) fun p => by rw [none, blank])⟩
  rw [cells, show (.EMPTY : Shipped.Field .tsu) = ⟨#v[.replicate 8 0, .replicate 8 0, .replicate 8 0]⟩ from rfl]
  simp only [fieldOf, Shipped.Field.mk.injEq, Vector.eq_mk, Array.mk.injEq, List.cons.injEq, and_true,
    plane, ← forall_and]
  exact forall_congr' fun p => by cases f.at p <;> decide

theorem gives_finish (h : self.Holds player) (turn : Shipped.Turn) (reading : Game.Reading) :
    Gives (Shipped.Player.finish { self with field := fieldOf .tsu (Game.afterChain reading player.field) } turn
      (totalsOf .tsu (Game.chain reading player.field))) fun (outcome, after) =>
      outcome.meaning = (player.finished reading turn.meaning.garbage).1 ∧ after.rules = self.rules ∧
        after.Holds (player.finished reading turn.meaning.garbage).2 := by
  obtain ⟨short, valid, settled⟩ := Game.chain_ends (reading := reading) h.valid h.settled
  have : puyos player.field ≤ 78 := h.valid.puyos_le
  have most := sum_mapIdx_le linkScore_le (Game.chain reading player.field)
  have small := h.small
  simp only [Game.Player.finished, totalsOf, show scoreIn .tsu = linkScore from rfl]
  generalize (Game.chain reading player.field).length = links, Game.afterChain reading player.field = left,
    ((Game.chain reading player.field).mapIdx linkScore).sum = score at *
  obtain ⟨_, drops, rfl, new, stays⟩ := gives_drop_garbage valid (turn.garbage.map (·.toNat))
  rw [Vector.toList_map, show turn.garbage.toList.map (·.toNat) =
    turn.meaning.garbage from rfl] at drops new stays
  have counts : turn.garbage.mapM (Rust.cast Nat) = some (turn.garbage.map (·.toNat)) :=
    Rust.mapM_vector _ fun _ _ => Rust.cast_index (by omega)
  have none (zero : turn.garbage = .replicate 6 0) : withGarbage left turn.meaning.garbage = left := by
    simp only [Shipped.Turn.meaning, zero, withGarbage]
    rfl
  have points : Rust.saturating_add self.remainder (.ofNat 32 score) =
      .ofNat 32 (player.remainder + score) := by
    rw [Rust.saturating_add, h.remainder, Rust.toNat_ofNat (by omega), Nat.min_eq_left (by omega)]
  have divides {n} (_ : n < 2 ^ 32) : Rust.div (.ofNat 32 n) Shipped.POINTS_PER_GARBAGE =
    some (.ofNat 32 (n / 70)) ∧
      Rust.rem (.ofNat 32 n) Shipped.POINTS_PER_GARBAGE = some (.ofNat 32 (n % 70)) := by
    constructor <;> refine congrArg some
      (BitVec.eq_of_toNat_eq ?_) <;> simp [Nat.mod_eq_of_lt ‹n < _›] <;> omega
  have bonus (has : Bool) : Rust.mul Shipped.ALL_CLEAR_GARBAGE (if has then 1 else 0) =
      some (.ofNat 32 (if has then 30 else 0)) := by cases has <;> decide +kernel
  have : (if player.hasAllClearBonus then 30 else 0) ≤ 30 := by split <;> omega
  have some_link : BitVec.ofNat 8 links > 0 ↔ ¬links = 0 := by bv_omega
  have isEmpty : (fieldOf .tsu left == .EMPTY) = decide (puyos left = 0) := decide_eq_decide.2 (empty_iff valid)
  run_rust [Shipped.Player.finish, Shipped.Player.is_dead, counts, drops, points, divides, Rust.cast_flag,
    h.bonus, bonus,
    Rust.add_ofNat, show Shipped.SPAWN_COLUMN = 2 from rfl, height_eq new, height_eq valid,
      decide_eq_true_eq, some_link,
    isEmpty, bne_iff_ne, ne_eq, ite_not]
  generalize withGarbage left turn.meaning.garbage = last at *
  split <;> split <;> rename_i zero
  all_goals try cases none zero
  all_goals refine .pure ⟨by run_rust [Shipped.Outcome.meaning, Rust.toNat_ofNat] <;> rfl, rfl, ?_⟩
  iterate 2 exact { h with valid := new, settled := stays settled, field := rfl, bonus := rfl }
  all_goals exact { h with
    valid := new, settled := stays settled, field := rfl, bonus := rfl
    remainder := Rust.toNat_ofNat (by omega), small := by dsimp only; omega }

theorem play_out_eq (valid : Valid .tsu f) : Shipped.Tsu.play_out (fieldOf .tsu f) () =
    some (totalsOf .tsu (chain f), fieldOf .tsu (afterChain f)) := by
  run_rust [Shipped.Tsu.play_out, in_place_eq valid]

theorem gives_play_on (h : self.Holds player) (over : turn.placement.Valid) :
    Gives (self.play_on turn ()) fun (result, after) =>
      Reachable self.rules.reading player turn.meaning.x turn.meaning.side ∧
        result.map (·.meaning) = some (player.played self.rules.reading turn.meaning).1 ∧
        after.rules = self.rules ∧ after.Holds (player.played self.rules.reading turn.meaning).2 ∨
      ¬Reachable self.rules.reading player turn.meaning.x turn.meaning.side ∧ result = none ∧ after = self := by
  unfold Shipped.Player.play_on
  refine (gives_land h over).bind ?_
  rintro ⟨_, landed⟩ (⟨can, rfl, rules, h⟩ | ⟨cannot, rfl, rfl⟩)
  case inr => exact .pure (.inr ⟨cannot, rfl, rfl⟩)
  obtain ⟨⟨outcome, after⟩, ends, result, same, holds⟩ := gives_finish h turn landed.rules.reading
  rw [rules] at result holds
  refine ⟨(some outcome, after), ?_, .inl ⟨can, congrArg some result, same.trans rules, holds⟩⟩
  dsimp only
  split
  next stays =>
    simp only [Game.chain_of_stays (reading := landed.rules.reading) (by simp [Shipped.Rules.reading,
      eq_of_beq stays])] at ends
    run_rust [h.field, play_out_eq h.valid, ends]
  next => run_rust [links_run_eq h.valid h.field, ends]

theorem holds_new (valid : Valid .tsu f) (settled : Settled f) (rules) :
    Shipped.Player.Holds ⟨fieldOf .tsu f, 0, false, rules, 0⟩ { field := f } :=
  ⟨valid, settled, rfl, by simp, fun _ => rfl, rfl, Nat.two_pow_pos _, rfl⟩

/-- A loop that plays turns and pushes an item for each, until one is out of reach. -/
theorem gives_history {α : Type} {turns : List Shipped.Turn} {body} (h : self.Holds player)
    (P : α → Game.Player × Game.Turn → Prop)
    (steps : ∀ turn ∈ turns, ∀ (now : Shipped.Player) player items, now.rules = self.rules → now.Holds player →
      Gives (body turn (now, items)) (Turn
        (fun state => Reachable self.rules.reading player turn.meaning.x turn.meaning.side ∧
          state.1.rules = self.rules ∧
          state.1.Holds (player.played self.rules.reading turn.meaning).2 ∧
          ∃ item, P item (player, turn.meaning) ∧ state.2 = items ++ [item])
        fun state => ¬Reachable self.rules.reading player turn.meaning.x turn.meaning.side ∧ state.2 = items)) :
    Gives (forIn turns (self, ([] : List α)) body) fun state =>
      Each state.2 (Game.history self.rules.reading player (turns.map (·.meaning))) P := by
  refine .forIn (fun todo state => ∃ now past, state.1.rules = self.rules ∧ state.1.Holds now ∧
    Each state.2 past P ∧
    Game.history self.rules.reading player (turns.map (·.meaning)) =
      past ++ Game.history self.rules.reading now (todo.map (·.meaning)))
    ⟨player, [], rfl, h, by simp [Each], rfl⟩ (fun _ ⟨_, _, _, _, each, same⟩ =>
      by simpa [same, Game.history] using each) ?_
  rintro turn member later ⟨shipped, items⟩ ⟨now, past, rules, h, each, same⟩
  refine (steps turn member shipped now items rules h).mono fun
    | .done _, ⟨cannot, kept⟩ => by simpa [Turn, same, Game.history, cannot, kept] using each
    | .yield _, ⟨can, rules, h, item, right, pushed⟩ =>
      ⟨_, past ++ [(now, turn.meaning)], rules, h, ?_, by simp [same, Game.history, can]⟩
  rw [pushed, Each, List.zip_append each.1, List.forall_mem_append]
  exact ⟨by simpa using each.1, each.2, List.forall_mem_singleton.2 right⟩

variable {game : Shipped.Game} {turns : List Shipped.Turn} (rules : Shipped.Rules) (valid : Valid .tsu f)
  (settled : Settled f) (start : game.start = fieldOf .tsu f) (listed : game.turns' = some turns)
  (over : ∀ turn ∈ turns, turn.placement.Valid)
include valid settled start listed over

theorem gives_fast_answer : Gives (rules.fast_answer game ()) fun answer =>
    Each answer.turns (Game.history rules.reading { field := f } (turns.map (·.meaning)))
      fun (placements, outcome, after) (player, turn) => placements.Are (Reachable rules.reading player) ∧
        outcome.meaning = (player.played rules.reading turn).1 ∧
        after = fieldOf .tsu (player.played rules.reading turn).2.field := by
  run_rust [Shipped.Rules.fast_answer, Shipped.Game.start', Shipped.Player.new, start, listed]
  refine (gives_history (holds_new valid settled rules) _ ?_).bind fun _ each => .pure each
  rintro turn member now player items rfl h
  refine (gives_placements_of h).bind fun _ are => (gives_play_on h (over turn member)).bind ?_
  rintro ⟨_, after⟩ (⟨can, result, same, holds⟩ | ⟨cannot, rfl, -⟩)
  · obtain ⟨outcome, rfl, right⟩ := Option.map_eq_some_iff.1 result
    exact .pure ⟨can, same, holds, (_, outcome, _), ⟨are, right, holds.field⟩, rfl⟩
  · exact .pure ⟨cannot, rfl⟩

theorem gives_fast_trace : Gives (rules.fast_trace game ()) fun trace =>
    Each trace.turns (Game.history rules.reading { field := f } (turns.map (·.meaning)))
      fun played (player, turn) => played.placements.Are (Reachable rules.reading player) ∧
        played.landed = fieldOf .tsu (player.landed rules.reading turn).field ∧
        played.links = linksOf rules.reading (player.landed rules.reading turn).field ∧
        played.outcome.meaning = (player.played rules.reading turn).1 ∧
        played.after = fieldOf .tsu (player.played rules.reading turn).2.field := by
  run_rust [Shipped.Rules.fast_trace, Shipped.Game.start', Shipped.Player.new, start, listed]
  refine (gives_history (holds_new valid settled rules) _ ?_).bind fun _ each => .pure each
  rintro turn member now player items rfl h
  refine (gives_placements_of h).bind fun _ are => (gives_land h (over turn member)).bind ?_
  rintro ⟨_, landed⟩ (⟨can, rfl, rules, h⟩ | ⟨cannot, rfl, -⟩)
  case inr => exact .pure ⟨cannot, rfl⟩
  obtain ⟨⟨outcome, after⟩, ends, result, same, holds⟩ := gives_finish h turn landed.rules.reading
  run_rust [links_run_eq h.valid h.field]
  rw [forIn_pushes fun i f => linkOf .tsu (Game.Leaves landed.rules.reading f ·)
    (Game.afterLink landed.rules.reading f) (linkScore i f)]
  · run_rust [ends]
    rw [rules] at result holds ⊢
    exact .pure ⟨can, same.trans rules, holds, ⟨_, _, _, _, outcome⟩, ⟨are, h.field, rfl, result,
      holds.field⟩, rfl⟩
  intro i f member links
  run_rust [recordOf, positions_of_mask (has_removedIn (Game.valid_of_mem h.valid member) _) fun _ =>
    Game.Leaves.within]
  rfl

end Chainfall.Puyo.Fast
