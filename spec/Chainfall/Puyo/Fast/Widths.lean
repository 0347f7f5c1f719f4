import Chainfall.Puyo.Fast.Bonus

/-! The score's arithmetic in a batch's 16-bit lanes loses nothing: it gives the rules' numbers. -/

namespace Chainfall.Puyo.Fast

variable {f : Field} {scored : Planes (Register 6)}

/-- `score::count`, which the printed kernel has inline. -/
def count_by_nibbles (lane : Nat → Lane) : Lane :=
  let ones := pick_bytes [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]
  let add (sum : Lane) x := sum + ones (lane x &&& 0xf0f#16) + ones (lane x >>> 4 &&& 0xf0f#16)
  let by_byte := add (add (add (add (add (add 0#16 0) 1) 2) 3) 4) 5
  (by_byte + by_byte >>> 8) &&& 0xff#16

/-- `score::look_up`, likewise. -/
def look_up_lane (table : List Nat) (index : Lane) : Lane :=
  pick_bytes table ((index ||| 0#16 - (0xf#16 - index) >>> 15) &&& 0xf#16)

def nibble (lane : Lane) (low : Nat) : Nat := (List.range 4).countP fun bit => lane.getLsbD (low + bit)

theorem pick_nibbles (lane : Lane) (low : Nat) :
    pick_bytes [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4] (lane >>> low &&& 0xf0f#16) =
      .ofNat 16 (nibble lane low + 256 * nibble lane (low + 8)) := by
  have table : ∀ n < 16, [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4].getD n 0 =
    (List.range 4).countP n.testBit := by decide
  have ones (low) : (List.range 4).countP (lane.toNat >>> low % 2 ^ 4).testBit = nibble lane low :=
    List.countP_congr fun bit member => by
      rw [Nat.testBit_mod_two_pow, Nat.testBit_shiftRight, decide_eq_true (List.mem_range.1 member)]
      rfl
  have bytes (n : Nat) : (n &&& 0xf0f) % 2 ^ 8 = n % 2 ^ 4 ∧ (n &&& 0xf0f) / 2 ^ 8 = n >>> 8 % 2 ^ 4 := by
    rw [Nat.and_mod_two_pow, Nat.and_div_two_pow]
    exact ⟨(Nat.and_two_pow_sub_one_eq_mod _ 4).trans (by omega),
      (Nat.and_two_pow_sub_one_eq_mod _ 4).trans (by omega)⟩
  rw [← ones, ← ones, ← table _ (by omega), ← table _ (by omega), Nat.shiftRight_add, ← (bytes _).2,
    ← (bytes _).1]
  rfl

theorem count_by_nibbles_eq (cells : Register 6) :
    count_by_nibbles cells.lane = .ofNat 16 (count_ones (joined cells)) := by
  have bits : List.range 128 = (List.range 8).flatMap fun x =>
    [0, 4, 8, 12].flatMap fun low => (List.range 4).map fun bit => 16 * x + (low + bit) := by decide +kernel
  have part (x low) (_ : low ≤ 12) : ((List.range 4).map fun bit => 16 * x + (low + bit)).countP
      (joined cells).getLsbD = nibble (cells.lane x) low := by
    rw [List.countP_map]
    refine List.countP_congr fun bit member => ?_
    have : low + bit < 16 := by have := List.mem_range.1 member; omega
    have same := holds_joined (p := (x, low + bit)) (by decide) cells
    simp only [holds, this, decide_true, Bool.true_and] at same
    exact Bool.eq_iff_iff.1 same
  have total (low high : Nat) (_ : low ≤ 48) (_ : high ≤ 48) :
      (BitVec.ofNat 16 (low + 256 * high) + BitVec.ofNat 16 (low + 256 * high) >>> 8) &&& 0xff#16 =
        .ofNat 16 (low + high) := by
    apply BitVec.eq_of_toNat_eq
    rw [BitVec.toNat_and, show (0xff#16).toNat = 2 ^ 8 - 1 from rfl, Nat.and_two_pow_sub_one_eq_mod]
    rw [BitVec.toNat_add, BitVec.toNat_ushiftRight, Rust.toNat_ofNat (by omega), Rust.toNat_ofNat (by omega),
      show (low + 256 * high) >>> 8 = high by omega, Nat.mod_eq_of_lt (b := 2 ^ 16) (by omega)]
    omega
  have few (x low) : nibble (cells.lane x) low ≤ 4 := List.countP_le_length
  let byte (low) := ((List.range 6).map fun x => nibble (cells.lane x) low + nibble (cells.lane x)
    (low + 4)).sum
  have small (low) : byte low ≤ 48 := by
    simp only [byte, show List.range 6 = [0, 1, 2, 3, 4, 5] from rfl, List.map, List.sum_cons, List.sum_nil]
    grind
  have counted : count_ones (joined cells) = byte 0 + byte 8 := by
    have empty (low) : nibble 0 low = 0 := by simp [nibble]
    simp (disch := omega) only [count_ones, bits, show List.range 8 = [0, 1, 2, 3, 4, 5, 6, 7] from rfl,
      List.flatMap_cons, List.flatMap_nil, List.countP_append, part, cells.lane_beyond, empty, byte,
      show List.range 6 = [0, 1, 2, 3, 4, 5] from rfl, List.map, List.sum_cons, List.sum_nil,
      List.countP_nil, Nat.reduceAdd]
    omega
  have first (lane : Lane) := BitVec.ushiftRight_zero lane ▸ pick_nibbles lane 0
  rw [counted, ← total _ _ (small 0) (small 8), count_by_nibbles]
  refine congrArg (fun sum : Lane => (sum + sum >>> 8) &&& 0xff#16) ?_
  simp only [↓pick_nibbles, first, ← BitVec.ofNat_add, byte,
    show List.range 6 = [0, 1, 2, 3, 4, 5] from rfl, List.map, List.sum_cons, List.sum_nil, Nat.reduceAdd]
  exact congrArg _ (by omega)

/-- What the printed kernel does with the five counts. -/
def from_counts (a b c d e : Lane) : Lane × Lane × List Lane :=
  let by_count := look_up_lane [0, 32, 32, 32, 32, 34, 35, 36, 32, 32, 32, 32, 32, 32, 32, 32]
  let sum := 0#16 + by_count a + by_count b + by_count c + by_count d + by_count e
  let colours := look_up_lane [0, 0, 3, 6, 12, 24, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] (sum >>> 5)
  (0#16 + a + b + c + d + e, (sum &&& 0x1f#16) + colours, [a, b, c, d, e])

theorem by_lane_is_shaped : Kernels.cleared_and_bonus_by_lane scored =
    let blue := count_by_nibbles fun x => scored.a.lane x &&& scored.b.lane x
    let yellow := count_by_nibbles fun x => scored.a.lane x &&& scored.c.lane x
    from_counts (count_by_nibbles scored.a.lane - blue - yellow) (count_by_nibbles scored.b.lane - blue)
      blue (count_by_nibbles scored.c.lane - yellow) yellow := by
  have splat (value : Lane) : Lanes.splat value = value := rfl
  simp only [Kernels.cleared_and_bonus_by_lane, from_counts, look_up_lane, count_by_nibbles, splat]

theorem look_up_by_count : ∀ count ≤ 72,
    look_up_lane [0, 32, 32, 32, 32, 34, 35, 36, 32, 32, 32, 32, 32, 32, 32, 32] (.ofNat 16 count) =
      .ofNat 16 (byCount count) := by decide +kernel

theorem HoldsPopped.shipped_by_lane (planes : HoldsPopped f scored) :
    Kernels.cleared_and_bonus_by_lane scored =
      (.ofNat 16 (popped f).length, .ofNat 16 (count_bonus f), (counts f).map (.ofNat 16)) := by
  have both {x y : Register 6} {i j} (hx : ∀ p, x.has p = (Pops f p && (f.at p).number.testBit i))
      (hy : ∀ p, y.has p = (Pops f p && (f.at p).number.testBit j)) :=
    planes.count (x &&& y) (fun cell => cell.number.testBit i && cell.number.testBit j) fun p => by
      rw [Bool.eq_iff_iff, Register.has_and, hx, hy]
      grind
  let n (colour) := BitVec.ofNat 16 (visible.countP (poppedIn f colour))
  have counted : Kernels.cleared_and_bonus_by_lane scored =
      from_counts (n .red) (n .green) (n .blue) (n .purple) (n .yellow) := by
    have lanes (x y : Register 6) : (fun i => x.lane i &&& y.lane i) = (x &&& y).lane :=
      funext fun i => by
        by_cases within : i < 6
        · exact (Register.lane_and (within := within) ..).symm
        · simp [Register.lane_beyond _ _ (Nat.le_of_not_lt within)]
    simp only [by_lane_is_shaped, lanes, count_by_nibbles_eq, both planes.a planes.b,
      both planes.a planes.c, planes.count _ (·.number.testBit 0) planes.a,
      planes.count _ (·.number.testBit 1) planes.b, planes.count _ (·.number.testBit 2) planes.c]
    simp +decide only [colours, List.filter_cons, List.filter_nil, if_true, if_false, List.map,
      List.sum_cons, List.sum_nil, Nat.add_zero, BitVec.ofNat_add, n]
    congr 1 <;> grind
  have bonus : ∀ sum < 192, (BitVec.ofNat 16 sum &&& 0x1f#16) +
    look_up_lane [0, 0, 3, 6, 12, 24, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] (BitVec.ofNat 16 sum >>> 5) =
    BitVec.ofNat 16 (sum % 32 + colourBonus (sum / 32)) := by decide +kernel
  have ⟨small, parts⟩ := split_by_count f
  have cleared : (counts f).sum = (popped f).length := cleared_by_colour f
  rw [counted, ← parts, ← cleared, ← bonus _ small]
  simp only [from_counts, n, look_up_by_count _ (count_le _), ← BitVec.ofNat_add, counts, colours, List.map,
    List.sum_cons, List.sum_nil, Nat.zero_add, Nat.add_zero, Nat.add_assoc]

theorem crowded_bits_eq : ∀ count ≤ 72, Kernels.crowded_bits (.ofNat 16 count) = 0 ↔ count < 8 := by
  decide +kernel

theorem without_group_is_shaped (cells group : Register 6) : Kernels.without_group cells group =
    let rest x := cells.lane x ^^^ group.lane x
    (.from_fn rest, count_by_nibbles rest,
      look_up_lane [0, 0, 0, 0, 0, 2, 3, 4, 5, 6, 7, 10, 10, 10, 10, 10] (count_by_nibbles group.lane) +
      (look_up_lane [0, 32, 32, 32, 32, 34, 35, 36, 32, 32, 32, 32, 32, 32, 32, 32] (count_by_nibbles rest) &&&
        0x1f#16)) := by
  have splat (value : Lane) : Lanes.splat value = value := rfl
  simp only [Kernels.without_group, look_up_lane, count_by_nibbles, splat]
  exact Prod.ext rfl (Eq.refl _)

/-- One turn of the flood fill in a lane leaves fewer cells, counts them, and adds the right bonus. -/
theorem gives_take_group {cells : Register 6} (whole : WholeGroups f cells.has)
    (many : 8 ≤ visible.countP cells.has) :
    Gives (take_group_by_lane cells) fun (rest, left, added) =>
      WholeGroups f rest.has ∧ visible.countP rest.has < visible.countP cells.has ∧
      left = .ofNat 16 (visible.countP rest.has) ∧ flooded f cells.has = added.toNat + flooded f rest.has := by
  have ⟨_, set⟩ := exists_of_crowded many
  obtain ⟨found, ends, group⟩ := gives_group_in_a_lane whole set
  have ⟨whole, fewer, bonus⟩ := group.taken (rest := (cells ^^^ found).has) whole many fun p => by
    rw [Bool.eq_iff_iff, Register.has_xor]
    simp
  have count {cells : Register 6} (within : ∀ p, cells.has p → p ∈ visible) :
      count_by_nibbles cells.lane = .ofNat 16 (visible.countP cells.has) := by
    have same : holds (joined cells) = cells.has := funext fun _ => holds_joined (by decide) _
    rw [count_by_nibbles_eq, count_ones_eq (same ▸ within), same]
  have lanes : (fun x => cells.lane x ^^^ found.lane x) = (cells ^^^ found).lane := funext fun x => by
    by_cases within : x < 6
    · exact (Register.lane_xor (within := within) ..).symm
    · simp [Register.lane_beyond _ _ (Nat.le_of_not_lt within)]
  have tables : ∀ count ≤ 72, groupBonus count ≤ 10 ∧
      look_up_lane [0, 0, 0, 0, 0, 2, 3, 4, 5, 6, 7, 10, 10, 10, 10, 10] (.ofNat 16 count) =
        .ofNat 16 (groupBonus count) ∧
      BitVec.ofNat 16 (byCount count) &&& 0x1f#16 = .ofNat 16 (uncrowded count) := by decide +kernel
  have ⟨small, size, _⟩ := tables _ (count_le found.has)
  have := uncrowded_le (visible.countP (cells ^^^ found).has)
  rw [take_group_by_lane, ends, Option.map_some, without_group_is_shaped]
  refine .pure ⟨whole, fewer, ?_⟩
  show _ = BitVec.ofNat 16 (visible.countP (cells ^^^ found).has) ∧ _ = _ + flooded f (cells ^^^ found).has
  rw [lanes, count group.within, count fun p set => (whole.pops p set).visible, size,
    look_up_by_count _ (count_le _), (tables _ (count_le _)).2.2, ← BitVec.ofNat_add,
    Rust.toNat_ofNat (by omega)]
  exact ⟨rfl, bonus⟩

end Chainfall.Puyo.Fast
