import Chainfall.Puyo.Fast.Flood
import Chainfall.Puyo.Fast.Steer

/-! `steering::search` ends, and finds just the placements that steps can bring a pair to. -/

namespace Chainfall.Puyo.Fast.Steer

open Steering (Side Fits Reach)

variable {a b : Cells} {x y : Int} {side : Side} {Free : Int → Int → Prop}

/-- Bit `16x + y` is set. -/
def On (cells : Cells) (x y : Int) : Prop := 0 ≤ 16 * x + y ∧ cells.getLsbD (16 * x + y).toNat

abbrev Inside (x y : Int) : Prop := 0 ≤ 16 * x + y ∧ 16 * x + y < 128

theorem On.inside (on : On a x y) : Inside x y := ⟨on.1, by have := BitVec.lt_of_getLsbD on.2; omega⟩

theorem on_zero : ¬On 0 x y := by simp [On]

theorem on_and : On (a &&& b) x y ↔ On a x y ∧ On b x y := by
  simp only [On, BitVec.getLsbD_and, Bool.and_eq_true, ← and_and_left]

theorem on_or : On (a ||| b) x y ↔ On a x y ∨ On b x y := by
  simp only [On, BitVec.getLsbD_or, Bool.or_eq_true, and_or_left]

theorem on_not : On (~~~a) x y ↔ Inside x y ∧ ¬On a x y := by
  simp only [On, BitVec.getLsbD_not]
  grind

def toward (cells : Cells) : Side → Cells
  | .up => cells <<< 1 | .right => cells <<< 16 | .down => cells >>> 1 | .left => cells >>> 16

theorem on_toward : On (toward a side) x y ↔ Inside x y ∧ On a (x - side.dx) (y - side.dy) := by
  have up (k : Nat) {x' y'} (_ : 16 * x' + y' = 16 * x + y - k) : On (a <<< k) x y ↔ Inside x y ∧
      On a x' y' := by
    simp only [On, BitVec.getLsbD_shiftLeft, show (16 * x' + y').toNat = (16 * x + y).toNat - k by omega]
    cases a.getLsbD ((16 * x + y).toNat - k) <;> simp [-Int.toNat_lt']; omega
  have down (k : Nat) {x' y'} (_ : 16 * x' + y' = 16 * x + y + k) : On (a >>> k) x y ↔ Inside x y ∧
      On a x' y' := by
    refine ⟨fun on => ⟨on.inside, by have := on.1; omega, ?_⟩, fun ⟨⟨low, _⟩, _, set⟩ => ⟨low, ?_⟩⟩
    · rw [show (16 * x' + y').toNat =
        k + (16 * x + y).toNat by have := on.1; omega, ← BitVec.getLsbD_ushiftRight, on.2]
    · rwa [BitVec.getLsbD_ushiftRight, show k + (16 * x + y).toNat = (16 * x' + y').toNat by omega]
  cases side <;> simp only [toward, Side.dx, Side.dy]
  · exact up 1 (by omega)
  · exact up 16 (by omega)
  · exact down 1 (by omega)
  · exact down 16 (by omega)

/-- The side after this many quarter turns. -/
def sideOf (turns : Nat) : Side := match turns % 4 with | 0 => .up | 1 => .right | 2 => .down | _ => .left

def number : Side → Nat | .up => 0 | .right => 1 | .down => 2 | .left => 3

def turned (side : Side) (turns : Nat) : Side := sideOf (number side + turns)

def has_room (free : Cells) (side : Side) : Cells := toward free (turned side 2)

def fits (free : Cells) (side : Side) : Cells := has_room free side &&& free &&& 0x1FFF1FFF1FFF1FFF1FFF1FFF

/-- What the inner loop writes to `pivots[side]`. -/
def next (free : Cells) (pivots : Side → Cells) (side : Side) : Cells :=
  let own := pivots side
  let turning := pivots (turned side 1) ||| pivots (turned side 3)
  let squeezed := ~~~has_room free .right &&& ~~~has_room free .left
  (own ||| toward own .right ||| toward own .left ||| toward own .down ||| turning |||
    (if side = .up then 0 else toward (turning &&& ~~~has_room free side) (turned side 2)) |||
    if side.dx = 0 then toward (pivots (turned side 2) &&& squeezed) (turned side 2) else 0) &&& fits free side

/-- `free` has the free cells. The spare rows keep a step up or down from reaching another column. -/
structure Marks (free : Cells) (Free : Int → Int → Prop) : Prop where
  on : ∀ x y, -2 ≤ y → y ≤ 15 → (On free x y ↔ Free x y)
  within : ∀ x y, Free x y → 0 ≤ x ∧ x ≤ 5 ∧ 0 ≤ y ∧ y ≤ 13

theorem opposite (side : Side) : (turned side 2).dx = -side.dx ∧ (turned side 2).dy = -side.dy ∧
    -1 ≤ side.dx ∧ side.dx ≤ 1 ∧ -1 ≤ side.dy ∧ side.dy ≤ 1 := by cases side <;> decide

theorem quarter {old new : Side} :
    (new.isUpright ↔ ¬old.isUpright) ↔ old = turned new 1 ∨ old = turned new 3 := by
  unfold Side.isUpright
  cases old <;> cases new <;> decide

variable {free : Cells} {pivots : Side → Cells}

theorem Marks.room (marks : Marks free Free) (own : Free x y) :
    On (has_room free side) x y ↔ Free (x + side.dx) (y + side.dy) := by
  have ⟨dx, dy, _⟩ := opposite side
  have := marks.within x y own
  rw [has_room, on_toward, dx, dy, Int.sub_neg, Int.sub_neg, marks.on _ _ (by omega) (by omega)]
  exact and_iff_right (by omega)

theorem Marks.fits (marks : Marks free Free) (rows : -2 ≤ y ∧ y ≤ 15) :
    On (fits free side) x y ↔ Fits Free x y side := by
  have low : ∀ i < 96, (0x1FFF1FFF1FFF1FFF1FFF1FFF : Cells).getLsbD i ↔ i % 16 ≤ 12 := by decide +kernel
  rw [Steer.fits, on_and, on_and, marks.on x y rows.1 rows.2, Fits]
  by_cases own : Free x y
  · have := marks.within x y own
    rw [marks.room own, On, low _ (by omega)]
    exact ⟨fun ⟨both, _⟩ => ⟨by omega, both.symm⟩, fun ⟨_, both⟩ => ⟨both.symm, by omega⟩⟩
  · simp only [own, and_false, false_and]

/-- The states from which one step leads to `(x, y, side)`, and that state itself. -/
def Leads (Free : Int → Int → Prop) (S : Int → Int → Side → Prop) (x y : Int) (side : Side) : Prop :=
  let Turning (x y) := S x y (turned side 1) ∨ S x y (turned side 3)
  (((((S x y side ∨ S (x - 1) y side) ∨ S (x + 1) y side) ∨ S x (y + 1) side) ∨ Turning x y) ∨
    side ≠ .up ∧ Turning (x + side.dx) (y + side.dy) ∧ ¬Free (x + side.dx + side.dx) (y + side.dy + side.dy)) ∨
    side.dx = 0 ∧ S (x + side.dx) (y + side.dy) (turned side 2) ∧
      ¬Free (x + side.dx + 1) (y + side.dy) ∧ ¬Free (x + side.dx - 1) (y + side.dy)

theorem Marks.next (marks : Marks free Free) (rows : -2 ≤ y ∧ y ≤ 15) : On (next free pivots side) x y ↔
    Leads Free (fun x y side => On (pivots side) x y) x y side ∧ Fits Free x y side := by
  rw [Steer.next, on_and, marks.fits rows]
  refine and_congr_left fun ⟨_, own, partner⟩ => ?_
  have ⟨dx, dy, _⟩ := opposite side
  have here : Inside x y := by have := marks.within _ _ own; omega
  have there : Inside (x + side.dx) (y + side.dy) := by have := marks.within _ _ partner; omega
  simp only [on_or, apply_ite (On · x y), on_zero, on_toward, on_and, on_not, dx, dy, Int.sub_neg,
    marks.room partner,
    eq_true here, eq_true there, true_and, if_false_left, if_false_right]
  have steps : Side.right.dx = 1 ∧ Side.left.dx = -1 ∧ Side.down.dx = 0 ∧ Side.right.dy = 0 ∧ Side.left.dy = 0 ∧
    Side.down.dy = -1 := by decide
  simp only [Leads, steps, Int.sub_zero, Int.add_zero, Int.sub_neg, Int.add_neg_one, ne_eq]

theorem reach_of_leads (leads : Leads Free (Reach Free) x y side) (fits : Fits Free x y side) :
    Reach Free x y side := by
  rcases leads with (((((own | left) | right) | above) | turning) | ⟨notUp, turning, blocked⟩) | ⟨upright,
    over, right, left⟩
  · exact own
  · exact left.move x y (by omega) fits
  · exact right.move x y (by omega) fits
  · exact above.move x y (by omega) fits
  · rcases turning with old | old <;> exact old.rotate side (quarter.2 (by simp)) fits
  · rcases turning with old | old <;>
      simpa using old.kick side (quarter.2 (by simp)) notUp blocked (by simpa using fits)
  · have ⟨dx, dy, _⟩ := opposite side
    have back : y + side.dy + (turned side 2).dy = y := by omega
    simpa [back, upright] using over.quickTurn side (by rw [Side.isUpright]; omega) (by omega) left right
      (by simpa [back, upright] using fits)

theorem closed_has_reach {S : Int → Int → Side → Prop} (spawn : Fits Free 2 11 .up → S 2 11 .up)
    (closed : ∀ x y side, Leads Free S x y side → Fits Free x y side → S x y side)
    (reach : Reach Free x y side) : S x y side := by
  induction reach with
  | spawn fits => exact spawn fits
  | move x y _ step fits old =>
    refine closed _ _ _ ?_ fits
    rcases step with ⟨rfl, rfl | rfl⟩ | ⟨rfl, rfl⟩ <;> simp [Leads, old]
  | rotate new _ turn fits old =>
    refine closed _ _ _ ?_ fits
    rcases quarter.1 turn with rfl | rfl <;> simp [Leads, old]
  | kick new _ turn notUp blocked fits old =>
    refine closed _ _ _ ?_ fits
    rcases quarter.1 turn with rfl | rfl <;> simp [Leads, old, notUp, blocked]
  | @quickTurn x y side new _ upright over left right fits old =>
    refine closed _ _ _ (.inr ?_) fits
    have ⟨dx, same⟩ : new.dx = 0 ∧ turned new 2 = side := by
      unfold Side.isUpright at upright
      revert upright over
      cases side <;> cases new <;> decide
    simp [dx, same, over, Int.add_neg_cancel_right, old, left, right]

/-- The invariant of the search: it has the first state, and only states that can be reached. -/
structure Sound (Free : Int → Int → Prop) (pivots : Side → Cells) : Prop where
  spawn : Fits Free 2 11 .up → On (pivots .up) 2 11
  reach : ∀ x y side, -2 ≤ y ∧ y ≤ 15 → On (pivots side) x y → Reach Free x y side

theorem fits_of_reach (reach : Reach Free x y side) : Fits Free x y side := by cases reach <;> assumption

theorem Sound.keeps (sound : Sound Free pivots) (marks : Marks free Free) (rows : -2 ≤ y ∧ y ≤ 15)
    (old : On (pivots side) x y) : On (next free pivots side) x y :=
  (marks.next rows).2 ⟨by simp [Leads, old], fits_of_reach (sound.reach _ _ _ rows old)⟩

theorem Sound.step (sound : Sound Free pivots) (marks : Marks free Free) (side : Side) :
    Sound Free fun other => if other = side then next free pivots side else pivots other := by
  refine ⟨fun fits => ?_, fun x y other rows on => ?_⟩
  · split
    next same => exact same ▸ sound.keeps marks (by decide) (sound.spawn fits)
    next => exact sound.spawn fits
  split at on
  case isFalse => exact sound.reach _ _ _ rows on
  subst other
  have ⟨leads, fits⟩ := (marks.next rows).1 on
  have := marks.within _ _ fits.2.1
  have := marks.within _ _ fits.2.2
  have old {x row side} (near : -2 ≤ row ∧ row ≤ 15 := by omega) := sound.reach x row side near
  exact reach_of_leads (leads.imp (.imp (.imp (.imp (.imp (.imp old old) old) old) (.imp old old))
    (.imp_right (.imp_left (.imp old old)))) (.imp_right (.imp_left old))) fits

theorem Sound.grows (sound : Sound Free pivots) (marks : Marks free Free)
    (changes : next free pivots side ≠ pivots side) :
    count_ones (pivots side) < count_ones (next free pivots side) := by
  have same (cells) (p : Place) : holds cells p ↔ p.2 < 16 ∧ On cells p.1 p.2 := by
    simp only [holds, On, show (16 * p.1 + p.2 : Int).toNat = 16 * p.1 + p.2 by omega]
    simp
    omega
  refine count_ones_lt (fun p => ?_) changes
  rw [same, same]
  exact fun ⟨low, old⟩ => ⟨low, sound.keeps marks (by omega) old⟩

theorem Sound.complete (sound : Sound Free pivots) (marks : Marks free Free)
    (still : ∀ side, next free pivots side = pivots side) (reach : Reach Free x y side) :
    On (pivots side) x y :=
  closed_has_reach (S := fun x y side => On (pivots side) x y) sound.spawn (fun x y side leads fits =>
    still side ▸ (marks.next (by have := marks.within _ _ fits.2.1; omega)).2 ⟨leads, fits⟩) reach

/-! ## The translated code -/

def arrayOf (pivots : Side → Cells) : Vector Cells 4 := #v[pivots .up, pivots .right, pivots .down,
  pivots .left]

def total (pivots : Side → Cells) : Nat :=
  count_ones (pivots .up) + count_ones (pivots .right) + count_ones (pivots .down) + count_ones (pivots .left)

theorem index_arrayOf {i : Nat} (inside : i < 4) : Rust.index (arrayOf pivots) i = some (pivots (sideOf i)) :=
  match i, inside with | 0, _ | 1, _ | 2, _ | 3, _ => rfl

theorem set_arrayOf {i : Nat} (inside : i < 4) : Rust.set (arrayOf pivots) i a =
    some (arrayOf fun other => if other = sideOf i then a else pivots other) :=
  match i, inside with | 0, _ | 1, _ | 2, _ | 3, _ => rfl

theorem sideOf_mod (i : Nat) : sideOf (i % 4) = sideOf i := by simp [sideOf]

theorem mapM_arrayOf {β : Type} (item : Cells → Option β) : (arrayOf pivots).mapM item = (do
    pure #v[← item (pivots .up), ← item (pivots .right), ← item (pivots .down), ← item (pivots .left)]) := by
  apply Vector.map_toArray_inj.1
  rw [Vector.toArray_mapM]
  simp [arrayOf, Option.map_bind, Option.bind_assoc, Function.comp_def]

attribute [local irreducible] count_ones planeOf

theorem gives_search {player : Game.Player} (valid : Valid .tsu player.field) (settled : Settled player.field)
    {row_14 : BitVec 32} (kept : ∀ x, row_14.getLsbD x ↔ x ∈ player.kept) :
    Gives (Shipped.steering.search (fieldOf .tsu player.field) row_14)
      (·.Are fun x side => ∃ y, Reach player.Free x y side) := by
  have width : Shipped.WIDTH = 6 := rfl
  have within (x y) (free : player.Free x y) : 0 ≤ x ∧ x ≤ 5 ∧ 0 ≤ y ∧ y ≤ 13 := by
    have := free.1; simp only [Steering.Free] at this; omega
  let column (x : Nat) : Lane :=
    ~~~(taken player.field x ||| (BitVec.ofNat 16 row_14.toNat >>> x &&& 1) <<< 13) &&& 16383
  have bits (x y : Nat) (_ : x < 6) : (column x).getLsbD y ↔ player.Free x y := by
    have full := getLsbD_taken (x := x) (y := y) valid
    have := settled x y
    have := @at_above player.field x y
    have := kept x
    simp only [column, show (16383 : Lane) = .ofNat 16 (2 ^ 14 - 1) from rfl, Game.Player.Free,
      Steering.Free, Int.toNat_natCast,
      BitVec.getLsbD_and, BitVec.getLsbD_not, BitVec.getLsbD_or, BitVec.getLsbD_shiftLeft,
        BitVec.getLsbD_ushiftRight,
      BitVec.ofNat_toNat, BitVec.getLsbD_setWidth, BitVec.getLsbD_ofNat, Nat.testBit_two_pow_sub_one,
      show (1 : Lane).getLsbD (y - 13) = decide (y - 13 = 0) by simp]
    clear within kept valid
    grind
  unfold Shipped.steering.search
  dsimp only [fieldOf]
  rw [Rust.mapM_list (fun x => (column x).setWidth 128 <<< (16 * x)) fun x member => by
    have := (Rust.mem_range.1 member).2
    simp (disch := omega) only [index_plane, Rust.some_bind, Rust.cast_bits, Rust.shr_bits, Rust.shl_bits,
      Rust.mul_nat,
      Option.pure_def, column, taken, Rust.invert, BitVec.ofNat_toNat], Rust.some_bind]
  refine (Rust.gives_sum (n := 6) 16 (fun x => (column x).setWidth 128) (by decide) fun x => by
    rw [BitVec.toNat_setWidth_of_le (by decide)]; omega).bind fun free ⟨small, parts⟩ => ?_
  have marks : Marks free player.Free := by
    have own (x y : Nat) (_ : y < 16) : free.getLsbD (16 * x + y) ↔ player.Free x y := by
      by_cases inside : x < 6
      · rw [parts x inside y ‹_›, ← bits x y inside, BitVec.getLsbD_setWidth,
          decide_eq_true (by omega), Bool.true_and]
      · exact iff_of_false (fun set =>
          by have := getLsbD_high small set; omega) fun free => by have := within _ _ free; omega
    refine ⟨fun x y _ _ => ⟨fun ⟨_, set⟩ => ?_, fun isFree => ?_⟩, within⟩
    · rw [← Nat.div_add_mod (16 * x + y).toNat 16, own _ _ (by omega)] at set
      have := within _ _ set
      exact cast (by congr 1 <;> omega) set
    · have := within _ _ isFree
      refine ⟨by omega, ?_⟩
      rw [show (16 * x + y).toNat = 16 * x.toNat + y.toNat by omega, own _ _ (by omega)]
      exact cast (by congr 1 <;> omega) isFree
  clear parts small bits
  have shifts (cells : Cells) : #v[cells <<< 1, cells <<< 16, cells >>> 1, cells >>> 16] =
    arrayOf (toward cells) := rfl
  simp (disch := omega) only [Rust.some_bind, Option.pure_def, Rust.shl_bits, Rust.shr_bits, shifts,
    Rust.rem_nat,
    index_arrayOf, sideOf_mod]
  rw [Rust.from_fn_eq (fun i => toward free (sideOf (i + 2))) fun i _ => by rw [Rust.add_nat (by omega)]; rfl,
    show Vector.ofFn (n := 4) (fun i => toward free (sideOf (i + 2))) = arrayOf (has_room free) from rfl,
      Rust.some_bind,
    mapM_arrayOf]
  simp (disch := omega) only [Rust.some_bind, Option.pure_def, Rust.shl_bits, Rust.mul_nat, Rust.add_nat,
    index_arrayOf,
    show Shipped.SPAWN_COLUMN = 2 from rfl, ← fits.eq_1, ← arrayOf.eq_1 (fits free)]
  let first (side : Side) : Cells := if side = .up then (1 : Cells) <<< (16 * 2 + 11) &&& fits free .up else 0
  have spawn (x y) : On ((1 : Cells) <<< (16 * 2 + 11)) x y ↔ 16 * x + y = 43 := by
    rw [On, show (1 : Cells) <<< (16 * 2 + 11) = .twoPow 128 43 from rfl, BitVec.getLsbD_twoPow]
    simp
    omega
  have sound : Sound player.Free first := by
    refine ⟨fun fits => on_and.2 ⟨(spawn ..).2 rfl,
      (marks.fits (by decide)).2 fits⟩, fun x y side rows on => ?_⟩
    simp only [first, apply_ite (On · x y), on_zero, if_false_right, on_and, spawn, marks.fits rows] at on
    obtain ⟨rfl, _, fits⟩ := on
    obtain ⟨rfl, rfl⟩ : x = 2 ∧ y = 11 := by omega
    exact .spawn fits
  have most (pivots) : total pivots ≤ 512 := by
    have each (cells) : count_ones cells ≤ 128 := by unfold count_ones; exact List.countP_le_length
    simp only [total]
    grind
  let Done (pivots) := Sound player.Free pivots ∧ ∀ side, next free pivots side = pivots side
  refine (Gives.loop (post := fun state => ∃ pivots, state.1 = arrayOf pivots ∧ Done pivots)
    (fun n state => ∃ pivots, state.1 = arrayOf pivots ∧ Sound player.Free pivots ∧
      (state.1 = state.2 → Done pivots) ∧ (state.1 ≠ state.2 → 512 - total pivots < n))
    513 ⟨first, rfl, sound, fun same => ⟨sound, fun side => ?_⟩, fun _ => by omega⟩ ?_).bind ?_
  · have zero : first = fun _ => 0 := funext fun side => by
      cases side
      · exact congrArg (·[0]) same
      all_goals rfl
    rw [zero]
    cases side <;> simp [next, turned, sideOf, number, Side.dx, toward]
  · rintro n ⟨state, before⟩ ⟨pivots, (rfl : state = _), sound, done, bound⟩
    dsimp only at done bound ⊢
    by_cases same : arrayOf pivots = before
    · rw [if_pos (by simpa using same)]
      exact .pure ⟨pivots, rfl, done same⟩
    rw [if_neg (by simpa using same)]
    refine (Gives.upTo (n := 4) (fun i state => ∃ now, state = arrayOf now ∧ Sound player.Free now ∧
      (total pivots < total now ∨ now = pivots ∧ ∀ j < i, next free pivots (sideOf j) = pivots (sideOf j)))
      ⟨pivots, rfl, sound, .inr ⟨rfl, by simp⟩⟩ ?_).bind ?_
    · rintro i inside _ ⟨now, rfl, sound, progress⟩
      have ⟨quarters, isUp, upright⟩ : (∀ turns < 4, sideOf (i + turns) = turned (sideOf i) turns) ∧
          (i = 0 ↔ sideOf i = .up) ∧ (i % 2 = 0 ↔ (sideOf i).dx = 0) := by
        clear progress; revert i; decide
      simp (disch := omega) only [Rust.some_bind, Rust.add_nat, index_arrayOf, set_arrayOf, sideOf_mod,
        Rust.choose_some, quarters,
        beq_iff_eq, isUp, upright]
      refine .pure ⟨_, rfl, sound.step marks (sideOf i), ?_⟩
      show total pivots < total (fun other => if other =
        sideOf i then next free now (sideOf i) else now other) ∨
        (fun other => if other = sideOf i then next free now (sideOf i) else now other) = pivots ∧ _
      by_cases still : next free now (sideOf i) = now (sideOf i)
      · rw [show (fun other => if other = sideOf i then next free now (sideOf i) else now other) = now from
          funext fun other => by split <;> simp only [*]]
        exact progress.imp_right fun ⟨same, earlier⟩ =>
          ⟨same, Nat.forall_lt_succ_right.2 ⟨earlier, same ▸ still⟩⟩
      have more := sound.grows marks still
      have : total pivots ≤ total now := progress.elim Nat.le_of_lt (·.1 ▸ Nat.le_refl _)
      refine .inl (Nat.lt_of_le_of_lt this ?_)
      generalize sideOf i = side at more
      cases side <;> simp only [total, reduceCtorEq, ↓reduceIte] <;> omega
    · rintro _ ⟨now, rfl, sound, progress⟩
      have fewer := bound same
      have := most now
      refine .pure ⟨512 - total pivots, fewer, now, rfl, sound, ?_⟩
      rcases progress with more | ⟨rfl, still⟩
      · refine ⟨fun same => ?_, fun _ => by omega⟩
        simp only [arrayOf, Vector.eq_mk, Array.mk.injEq, List.cons.injEq] at same
        simp only [total, same, Nat.lt_irrefl] at more
      · refine ⟨fun _ => ⟨sound, fun side => ?_⟩, (absurd rfl ·)⟩
        cases side
        · exact still 0 (by decide)
        · exact still 1 (by decide)
        · exact still 2 (by decide)
        · exact still 3 (by decide)
  rintro ⟨state, _⟩ ⟨pivots, (rfl : state = _), sound, still⟩
  have columns (side) {item : Nat → Option (BitVec 32)} (each) := (gives_columns (item := item)
    (fun x => BitVec.ofNat 16 (pivots side >>> (16 * x)).toNat != 0) each).mono
    (Q := (Columns · fun x => ∃ y, Reach player.Free x y side)) fun mask bits x => by
      refine (bits x).trans (and_congr_right fun _ => ?_)
      simp only [bne_iff_ne, ne_eq, BitVec.eq_of_getLsbD_eq_iff, BitVec.ofNat_toNat, BitVec.getLsbD_setWidth,
        BitVec.getLsbD_ushiftRight, BitVec.ofNat_eq_ofNat, BitVec.getLsbD_zero, Classical.not_forall,
          Bool.not_eq_false, Bool.and_eq_true, decide_eq_true_eq]
      refine ⟨fun ⟨y, _, _, set⟩ =>
        ⟨y, sound.reach _ _ _ (by omega) ⟨by omega, cast (by congr 2) set⟩⟩, fun ⟨y, reach⟩ => ?_⟩
      have := within _ _ (fits_of_reach reach).2.1
      exact ⟨y.toNat, by omega, by omega, cast (by congr 2; omega) (sound.complete marks still reach).2⟩
  dsimp only
  rw [mapM_arrayOf]
  refine Gives.bind (P := fun masks => Gives (Shipped.steering.placements masks) _) ?_ fun _ => id
  refine (columns .up ?_).bind fun _ up => (columns .right ?_).bind fun _ right =>
      (columns .down ?_).bind fun _ down =>
    (columns .left ?_).bind fun _ left => .pure <| gives_placements up right down
      (fun x inside => (left x).trans (and_iff_right inside))
      fun ⟨_, reach⟩ => absurd (within _ _ (fits_of_reach reach).2.2).2.1 (by decide)
  all_goals intro x _; run_rust [Rust.mul_nat, Rust.shr_bits, Rust.cast_flag, Rust.shl_bits]

end Chainfall.Puyo.Fast.Steer
