import Chainfall.Puyo.Fast.Bits
import Chainfall.Puyo.Fast.Stored
import Chainfall.Puyo.Rules.Drop
import Chainfall.Rust.Lemmas

/-! Packing a cell into the planes, reading a column's height, and dropping pairs and garbage. -/

namespace Chainfall.Puyo.Fast

theorem Shipped.Puyo.full (puyo : Shipped.Puyo) : puyo.cell ≠ .empty := by cases puyo <;> decide

theorem Shipped.Placement.parts (it : Shipped.Placement) : it.x' = some it.x.toNat ∧
    it.partner_x' = some it.partner_x.toNat ∧ it.rotation' = some it.rotation :=
  ⟨Rust.cast_index (by omega), Rust.cast_index (by omega), rfl⟩

theorem three_planes {α : Type} (a b c : α) : Rust.range 0 (Rust.items #v[a, b, c]).length = [0, 1, 2] ∧
    Rust.index #v[a, b, c] 0 = some a ∧ Rust.index #v[a, b, c] 1 = some b ∧
    Rust.index #v[a, b, c] 2 = some c := ⟨rfl, rfl, rfl, rfl⟩

theorem set_three {α : Type} (a b c new : α) : Rust.set #v[a, b, c] 0 new = some #v[new, b, c] ∧
    Rust.set #v[a, b, c] 1 new = some #v[a, new, c] ∧ Rust.set #v[a, b, c] 2 new = some #v[a, b, new] :=
  ⟨rfl, rfl, rfl⟩

variable {rules : RuleSet} {f g : Field} {x y : Nat}

/-- One plane's share of column `x`. -/
def laneAt (f : Field) (bit x : Nat) : Lane := (planeOf (n := 8) f bit).lane x

theorem getLsbD_laneAt (valid : Valid rules f) (bit : Nat) :
    (laneAt f bit x).getLsbD y = (f.at (x, y)).number.testBit bit :=
  valid.has_planeOf (by decide) bit (x, y)

theorem index_plane {bit} (inside : x < 8) :
    Rust.index (planeOf (n := 8) f bit).lanes x = some (laneAt f bit x) := by
  simp [Rust.index, laneAt, Register.lane, inside]

theorem fieldOf_congr (old : Valid rules f) (new : Valid rules g) (same : ∀ p, f.at p = g.at p) :
    fieldOf rules f = fieldOf rules g := by
  have planes (bit) : planeOf (n := 8) f bit = planeOf g bit := Register.ext fun p => by
    rw [old.has_planeOf (by decide), new.has_planeOf (by decide), same]
  simp only [fieldOf, planes]

/-- The cells of column `x` that hold a puyo. -/
def taken (f : Field) (x : Nat) : Lane := laneAt f 0 x ||| laneAt f 1 x ||| laneAt f 2 x

theorem getLsbD_taken (valid : Valid rules f) : (taken f x).getLsbD y ↔ f.at (x, y) ≠ .empty := by
  simp only [taken, BitVec.getLsbD_or, getLsbD_laneAt valid]
  cases f.at (x, y) <;> decide

theorem taken_shifted (valid : Valid rules f) : taken f x >>> y = 0 ↔ height f x ≤ y := by
  have bits (row) := getLsbD_taken (x := x) (y := row) valid
  rw [height_le_iff]
  refine ⟨fun zero row above => ?_, fun empty => BitVec.eq_of_getLsbD_eq fun i _ => ?_⟩
  · have := congrArg (·.getLsbD (row - y)) zero
    simp only [BitVec.getLsbD_ushiftRight, Nat.add_sub_cancel' above] at this
    simpa [this] using bits row
  · simpa [empty (y + i) (by omega)] using bits (y + i)

theorem height_eq (valid : Valid rules f) (inside : x < 6) :
    (fieldOf rules f).height x = some (height f x) := by
  have below (y) : (taken f x).toNat < 2 ^ y ↔ height f x ≤ y := by
    rw [← taken_shifted valid, ← BitVec.toNat_inj]
    simp [Nat.shiftRight_eq_div_pow]
  have low := Nat.le_trans (valid.height_le x) rules.height_bounds.2
  have zeros : Rust.leading_zeros (taken f x) = .ofNat 32 (16 - height f x) := by
    refine congrArg (BitVec.ofNat 32) ?_
    split
    next zero => have := (below 0).1 (by simp [zero]); omega
    next some =>
      have log (y) := (Nat.log2_lt (mt (BitVec.toNat_inj (y := 0)).1 some) (k := y)).trans (below y)
      have := log (height f x)
      have := log (taken f x).toNat.log2
      have := log ((taken f x).toNat.log2 + 1)
      omega
  have ends : ∀ high ≤ 13, (do Rust.cast Nat (← Rust.sub 16#32 (.ofNat 32 (16 - high)))) = some high := by
    decide +kernel
  rw [← ends _ low, ← zeros]
  simp [Shipped.Field.height, Rust.fold, Rust.items, fieldOf, index_plane (show x < 8 by omega), taken]

theorem set_plane {bit} {lane : Lane} (old : Valid rules f) (new : Valid rules g) (inside : x < 6)
    (others : ∀ p : Place, p.1 ≠ x → g.at p = f.at p)
    (own : ∀ y < 16, lane.getLsbD y = (g.at (x, y)).number.testBit bit) :
    Rust.set (planeOf (n := 8) f bit).lanes x lane = some (planeOf g bit).lanes := by
  rw [Rust.set_vector (by omega)]
  refine congrArg some (Vector.ext fun i within => BitVec.eq_of_getLsbD_eq fun y low => ?_)
  have lanes (f) : (planeOf (n := 8) f bit).lanes[i] = laneAt f bit i := by simp [laneAt, Register.lane, within]
  rw [Vector.getElem_setIfInBounds, lanes, lanes, getLsbD_laneAt new]
  split
  next same => exact same ▸ own y low
  next other => rw [getLsbD_laneAt old, others _ (Ne.symm other)]

theorem cast_puyo (puyo : Shipped.Puyo) : Rust.cast Lane puyo = some (.ofNat 16 puyo.cell.number) := by
  cases puyo <;> rfl

theorem number_bit (cell : Cell) : ∀ bit < 3,
    BitVec.ofNat 16 cell.number >>> bit &&& 1 = if cell.number.testBit bit then 1 else 0 := by
  cases cell <;> decide

theorem put_eq (valid : Valid rules f) (inside : x < 6) (low : y < rules.height)
    (puyo : Option Shipped.Puyo) (allowed : puyo = some .Garbage → rules = .tsu) :
    (fieldOf rules f).put x y puyo = some (fieldOf rules (f.put (x, y) (puyo.elim .empty (·.cell)))) := by
  have number : Rust.map_or puyo 0 (Rust.cast Lane) =
      some (.ofNat 16 (puyo.elim Cell.empty (·.cell)).number) := by
    cases puyo
    · rfl
    · exact cast_puyo _
  have new := valid.put (p := (x, y)) (cell := puyo.elim .empty (·.cell))
    (by rcases puyo with _ | ⟨⟨⟩⟩ <;> simp_all [Shipped.Puyo.cell])
  have checks : Rust.assert (decide (x < Shipped.WIDTH) &&
      decide (y < if rules = .tsu then Shipped.Tsu.HEIGHT else Shipped.Boj.HEIGHT) &&
      ((if rules = .tsu then Shipped.Tsu.HAS_GARBAGE else Shipped.Boj.HAS_GARBAGE) ||
        puyo != some .Garbage)) = some () :=
    if_pos (by cases rules <;> simp_all +decide [RuleSet.height, Shipped.WIDTH, Shipped.Tsu.HEIGHT,
      Shipped.VISIBLE_ROWS])
  generalize puyo.elim Cell.empty (·.cell) = cell at *
  have top := rules.height_bounds
  have planes (bit) (_ : bit < 3) := set_plane (bit := bit)
    (lane := laneAt f bit x &&& Rust.invert ((1 : Lane) <<< y) |||
      (BitVec.ofNat 16 cell.number >>> bit &&& 1) <<< y)
    valid new inside (fun p other => by simp [valid.at_put inside, other]) fun row _ => by
      rw [number_bit _ _ ‹_›, valid.at_put inside]
      have := getLsbD_laneAt (x := x) (y := row) valid bit
      simp only [Rust.invert]
      clear checks number new valid
      grind
  simp (disch := omega) only [Shipped.Field.put, fieldOf, Rust.some_bind, Option.pure_def, Rust.andThen_some,
    Rust.orElse_some, checks, number, three_planes, set_three, List.forIn_cons, List.forIn_nil, index_plane,
    Rust.shl_bits, Rust.shr_bits, planes]

theorem fill_eq (old : Valid .tsu f) (new : Valid .tsu g) (inside : x < 6) {cells : BitVec 32}
    {puyo : Shipped.Puyo} (empty : ∀ y, cells.getLsbD y → f.at (x, y) = .empty)
    (filled : ∀ p, g.at p = if p.1 = x ∧ p.2 < 13 ∧ cells.getLsbD p.2 then puyo.cell else f.at p) :
    Shipped.drop.fill (fieldOf .tsu f) x cells puyo = some (fieldOf .tsu g) := by
  have rows (y) : (BitVec.ofNat 16 (cells &&& Shipped.ROWS).toNat).getLsbD y ↔ y < 13 ∧ cells.getLsbD y := by
    rw [show Shipped.ROWS = .ofNat 32 (2 ^ 13 - 1) by decide, BitVec.ofNat_toNat, BitVec.getLsbD_setWidth,
      BitVec.getLsbD_and, BitVec.getLsbD_ofNat, Nat.testBit_two_pow_sub_one]
    grind
  have times (lane : Lane) (bit) (_ : bit < 3) :
      Rust.mul lane (BitVec.ofNat 16 puyo.cell.number >>> bit &&& 1) =
        some (if puyo.cell.number.testBit bit then lane else 0) := by
    rw [number_bit _ _ ‹_›]
    split <;> rw [Rust.mul_bits (by simp [lane.isLt])] <;> simp
  simp only [Shipped.drop.fill, Rust.cast_bits]
  generalize BitVec.ofNat 16 (cells &&& Shipped.ROWS).toNat = lane at rows
  have planes (bit) := set_plane (bit := bit)
    (lane := laneAt f bit x ||| if puyo.cell.number.testBit bit then lane else 0)
    old new inside (fun p other => by simp [filled, other]) fun y _ => by
      have := rows y
      have := empty y
      have : Cell.empty.number.testBit bit = false := Nat.zero_testBit _
      rw [BitVec.getLsbD_or, getLsbD_laneAt old, filled]
      clear times filled rows empty old new
      grind
  simp (disch := omega) only [fieldOf, Rust.some_bind, Option.pure_def, three_planes, set_three,
    List.forIn_cons, List.forIn_nil, index_plane, cast_puyo, Rust.shr_bits, times, planes]

theorem fill_one (valid : Valid .tsu f) (inside : x < 6) (low : y < 32) {puyo : Shipped.Puyo}
    (empty : f.at (x, y) = .empty) :
    Shipped.drop.fill (fieldOf .tsu f) x ((1 : BitVec 32) <<< y) puyo =
        some (fieldOf .tsu (f.put (x, y) puyo.cell)) := by
  have bit (row) : ((1 : BitVec 32) <<< y).getLsbD row ↔ row = y := by simp; omega
  refine fill_eq valid (valid.put fun _ => rfl) inside (fun row set => (bit row).1 set ▸ empty) fun p => ?_
  simp only [valid.at_put inside, bit, RuleSet.height]
  exact ite_congr (propext (by omega)) (fun _ => rfl) fun _ => rfl

theorem drop_pair_eq (valid : Valid .tsu f) (pair : Shipped.Pair) {it : Shipped.Placement} (over : it.Valid) :
    Shipped.drop.drop_pair (fieldOf .tsu f) pair it = some
      (if height f it.x.toNat + (if it.rotation = .Down then 1 else 0) < 13 then
        (true, fieldOf .tsu (withPair f pair.pivot.cell pair.partner.cell it.x.toNat it.rotation.side))
      else (false, fieldOf .tsu f)) := by
  obtain ⟨inside, beside, step⟩ := over
  have flag (a b : Shipped.Rotation) : (a == b).toNat = if a = b then 1 else 0 := by
    by_cases a = b <;> simp [*]
  have few (a b : Shipped.Rotation) : (if a = b then 1 else 0) ≤ 1 := by split <;> omega
  have := few it.rotation .Down
  have := few it.rotation .Up
  have : height f it.x.toNat ≤ 13 := valid.height_le _
  have : height f it.partner_x.toNat ≤ 13 := valid.height_le _
  run_rust [Shipped.drop.drop_pair, it.parts, height_eq valid, flag, Rust.shl_bits, Shipped.Pair.pivot',
    Shipped.Pair.partner', show Shipped.Tsu.HEIGHT = 13 from rfl, decide_eq_true_eq, ← Nat.not_lt, ite_not]
  rw [apply_ite some]
  refine ite_congr rfl (fun fits => ?_) fun _ => rfl
  generalize it.x.toNat = x, it.partner_x.toNat = other, it.rotation = rotation at *
  have first {y cell} : Valid .tsu (f.put (x, y) cell) := valid.put fun _ => rfl
  rw [fill_one valid inside (by omega) (at_above (by omega)), Rust.some_bind, fill_one first beside (by omega)]
  · refine congrArg (fun field => some (true, field)) (fieldOf_congr (first.put fun _ =>
      rfl) valid.withPair fun p => ?_)
    have target : (x + rotation.side.dx).toNat = other := by omega
    rw [withPair, target]
    have second {y cell} := (first (y := y) (cell := cell)).at_put (q := p) (x := x) (y :=
      min (height f x + 1) 13)
      (cell := pair.pivot.cell) inside
    refine iteInduction (motive := fun after : Field => _ = after.at p) (fun _ => ?_) (fun _ => ?_) <;>
      rw [dropped, valid.height_dropped inside (Shipped.Puyo.full _), dropped] <;>
      simp only [second, ↓reduceIte, first.at_put beside, valid.at_put inside, RuleSet.height] <;>
      clear first valid flag few target second <;>
      cases rotation <;> simp [Shipped.Rotation.side, Steering.Side.dx] at * <;> grind
  · rw [valid.at_put inside, at_above (x := other) (by omega), if_neg]
    cases rotation <;> simp [Shipped.Rotation.side, Steering.Side.dx] at step ⊢ <;> grind

theorem gives_drop_garbage (valid : Valid .tsu f) (counts : Vector Nat 6) :
    Gives (Shipped.drop.drop_garbage (fieldOf .tsu f) counts) fun field =>
      field = fieldOf .tsu (withGarbage f counts.toList) ∧ Valid .tsu (withGarbage f counts.toList) ∧
        (Settled f → Settled (withGarbage f counts.toList)) := by
  have numbered : Rust.enumerate (Rust.items counts) = counts.toList.zipIdx.map Prod.swap := by
    simp [Rust.enumerate, Rust.items, List.mapIdx_eq_zipIdx_map, Prod.swap]
  simp only [Shipped.drop.drop_garbage, numbered, List.forIn_map]
  refine (Gives.fold (fun field g => field = fieldOf .tsu g ∧ Valid .tsu g ∧ (Settled f → Settled g)) _
    ⟨rfl, valid, id⟩ ?_).bind fun _ holds => .pure holds
  rintro ⟨count, x⟩ member _ g ⟨rfl, valid, settled⟩
  have inside : x < 6 := by simpa using (List.mem_zipIdx member).2.1
  have ⟨new, stays, _, cells⟩ := valid.garbage_column inside count
  have : height g x ≤ 13 := valid.height_le _
  have ones : ∀ count ≤ 13, Rust.sub ((1 : BitVec 32) <<< count) 1 = some (.ofNat 32 (2 ^ count - 1)) := by
    decide +kernel
  have bit (y) : (BitVec.ofNat 32 (2 ^ min count 13 - 1) <<< height g x).getLsbD y ↔
      height g x ≤ y ∧ y < height g x + min count 13 := by
    simp only [BitVec.getLsbD_shiftLeft, BitVec.getLsbD_ofNat, Nat.testBit_two_pow_sub_one]
    simp
    omega
  run_rust [Prod.swap, show Shipped.Tsu.HEIGHT = 13 from rfl, Rust.shl_bits, ones, height_eq valid]
  rw [fill_eq valid new inside (fun y set => at_above ((bit y).1 set).1) fun p => by
    simp only [cells, bit]
    exact ite_congr (propext (by omega)) (fun _ => rfl) fun _ => rfl]
  exact .pure ⟨rfl, new, stays ∘ settled⟩

end Chainfall.Puyo.Fast
