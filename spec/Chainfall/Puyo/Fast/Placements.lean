import Chainfall.Puyo.Fast.Drop
import Chainfall.Rust.Bits

/-! `drop::placements` lists the placements in which the pivot fits, less the mirror images. -/

namespace Chainfall.Puyo.Fast

deriving instance DecidableEq for Shipped.Placement

variable {f : Field}

/-- Bit `4 * x + rotation` stands for a placement. -/
def placementAt (bit : Nat) : Shipped.Placement :=
  let rotation := Shipped.Rotation.ALL[bit % 4]
  ⟨.ofNat 8 (bit / 4), rotation, .ofInt 8 ((bit / 4 : Nat) + rotation.side.dx)⟩

/-- Bit `4 * x` is set for each column with `room`. -/
def spread (room : Nat → Bool) : BitVec 32 :=
  (List.range 6).foldl (fun all x => all ||| (if room x then 1 else 0 : BitVec 32) <<< (4 * x)) 0

theorem getLsbD_spread (room : Nat → Bool) (i : Nat) :
    (spread room).getLsbD i ↔ i < 24 ∧ i % 4 = 0 ∧ room (i / 4) := by
  have one (x : Nat) : ((if room x then 1 else 0 : BitVec 32) <<< (4 * x)).getLsbD i ↔ i < 32 ∧ i =
      4 * x ∧ room x := by
    cases room x <;> simp; omega
  have upTo (n : Nat) : ((List.range n).foldl (fun all x => all ||| (if room x then 1 else 0 :
    BitVec 32) <<< (4 * x))
      0).getLsbD i ↔ ∃ x < n, i < 32 ∧ i = 4 * x ∧ room x := by
    induction n with
    | zero => simp
    | succ n ih =>
      rw [List.range_succ, List.foldl_append, List.foldl_cons, List.foldl_nil, BitVec.getLsbD_or,
        Bool.or_eq_true, ih, one, Nat.exists_lt_succ_right]
  refine (upTo 6).trans ⟨fun ⟨x, _, _, _, has⟩ => ⟨by omega, by omega, ?_⟩,
    fun ⟨_, _, has⟩ => ⟨_, by omega, by omega, by omega, has⟩⟩
  rwa [show i / 4 = x by omega]

/-- The bit is that of a placement: none leaves the field on the right or on the left. -/
def IsPlacement (bit : Nat) : Prop := bit < 24 ∧ bit ≠ 21 ∧ bit ≠ 3
  deriving Decidable

theorem side_at (bit : Nat) : ((placementAt bit).rotation.side = .down ↔ bit % 4 = 2) ∧
    ((placementAt bit).rotation.side = .left ↔ bit % 4 = 3) :=
  (by decide : ∀ i : Fin 4, (Shipped.Rotation.ALL[i].side = .down ↔ i.val = 2) ∧
    (Shipped.Rotation.ALL[i].side = .left ↔ i.val = 3)) ⟨bit % 4, by omega⟩

/-- The iterator turns each set bit into its placement. -/
theorem gives_listed {mask : BitVec 32} {body} {P : Nat → Steering.Side → Prop}
    (stops : ∀ found, body () (0, found) = some (.done (0, found)))
    (steps : ∀ rest found bit it, Rust.cast Nat (Rust.trailing_zeros rest) = some bit → Rust.sub rest 1 =
      some (rest - 1) →
      Rust.index Shipped.Rotation.ALL (bit % 4) = some it.rotation →
        Shipped.Placement.new (bit / 4) it.rotation = some (some it) →
      body () (rest, found) = some (.yield (rest &&& (rest - 1), found ++ [it])))
    (bits : ∀ bit, mask.getLsbD bit ↔ IsPlacement bit ∧ P (bit / 4) (placementAt bit).rotation.side) :
    Gives (forIn Lean.Loop.mk (mask, []) body >>= fun state => some state.2) fun found :
        List Shipped.Placement =>
      found.Nodup ∧ ∀ it, it ∈ found ↔ it.Valid ∧ P it.x.toNat it.rotation.side := by
  have made : ∀ bit < 24, IsPlacement bit → Rust.index Shipped.Rotation.ALL (bit % 4) =
    some (placementAt bit).rotation ∧
      Shipped.Placement.new (bit / 4) (placementAt bit).rotation = some (some (placementAt bit)) ∧
      (placementAt bit).Valid ∧ (placementAt bit).x.toNat = bit / 4 := by decide +kernel
  have distinct : ∀ bit < 24, ∀ other < 24, placementAt bit = placementAt other → bit = other :=
    by decide +kernel
  have all : ∀ x < 6, ∀ other < 6, ∀ rotation ∈ Shipped.Rotation.ALL.toList,
    (Shipped.Placement.mk (.ofNat 8 x) rotation (.ofNat 8 other)).Valid →
      ∃ bit < 24, IsPlacement bit ∧ placementAt bit = ⟨.ofNat 8 x, rotation, .ofNat 8 other⟩ :=
        by decide +kernel
  have known {bit} (member : bit ∈ Rust.ones mask) := ((bits bit).1 (Rust.mem_ones.1 member)).1
  refine (Gives.loop (post := fun state => state.2 = (Rust.ones mask).map placementAt)
    (fun n state => n = (Rust.ones state.1).length ∧ ∃ done, Rust.ones mask = done ++ Rust.ones state.1 ∧
      state.2 = done.map placementAt)
    _ ⟨rfl, [], rfl, rfl⟩ ?_).bind fun _ same => .pure ?_
  · rintro _ ⟨rest, _⟩ ⟨rfl, done, split, ⟨⟩⟩
    by_cases zero : rest = 0
    · subst zero
      exact ⟨_, stops _, by rw [split, Rust.ones_zero, List.append_nil]; rfl⟩
    obtain ⟨bit, _, lowest, less, step⟩ := Rust.ones_step zero (by decide)
    rw [step] at split ⊢
    have is := known (bit := bit) (by simp [split])
    have ⟨index, new, _⟩ := made bit is.1 is
    exact ⟨_, steps _ _ _ _ lowest less index new, _, Nat.lt_succ_self _, rfl, done ++ [bit],
      by simp [split], by simp⟩
  rw [same]
  refine ⟨List.pairwise_map.2 ((List.nodup_range.filter _).imp_of_mem fun a b differ same =>
    differ (distinct _ (known a).1 _ (known b).1 same)), fun it => ?_⟩
  simp only [List.mem_map, Rust.mem_ones, bits]
  constructor
  · rintro ⟨bit, ⟨is, holds⟩, rfl⟩
    have ⟨_, _, over, column⟩ := made bit is.1 is
    exact ⟨over, column ▸ holds⟩
  · rintro ⟨over, holds⟩
    have := all _ over.1 _ over.2.1 it.rotation (by cases it.rotation <;> decide)
    simp only [BitVec.ofNat_toNat, BitVec.setWidth_eq] at this
    obtain ⟨bit, inside, is, (rfl : _ = it)⟩ := this over
    exact ⟨bit, ⟨is, (made bit inside is).2.2.2 ▸ holds⟩, rfl⟩

theorem gives_drop_placements (valid : Valid .tsu f) (pair : Shipped.Pair) :
    Gives (Shipped.drop.placements (fieldOf .tsu f) pair) fun found => found.Nodup ∧ ∀ it, it ∈ found ↔
      it.Valid ∧ Offered f (pair.pivot = pair.partner) it.x.toNat it.rotation.side := by
  have high (x) : height f x ≤ 13 := valid.height_le x
  have heights : (fieldOf .tsu f).heights = some (.ofFn (height f ·)) :=
    Rust.from_fn_eq _ fun _ => height_eq valid
  have listed : Rust.enumerate (Rust.items (Vector.ofFn (n := 6) (height f ·))) =
    (List.range 6).map fun x => (x, height f x) := rfl
  simp only [Shipped.drop.placements, heights, Rust.some_bind, listed, List.forIn_map]
  refine Gives.bind (P := (· = (spread (height f · < 13), spread (height f · + 1 < 13)))) ?_ ?_
  · refine (Gives.fold Eq (fun (all : BitVec 32 × BitVec 32) x =>
      (all.1 ||| (if decide (height f x < 13) then 1 else 0 : BitVec 32) <<< (4 * x),
      all.2 ||| (if decide (height f x + 1 < 13) then 1 else 0 : BitVec 32) <<< (4 * x))) rfl ?_).mono
        fun _ same => same.trans ?_
    · rintro x member state _ rfl
      have := List.mem_range.1 member
      have := high x
      run_rust [Rust.cast_flag, Rust.mul_nat, Rust.shl_bits]
      exact .pure rfl
    · simp only [spread, show List.range 6 = [0, 1, 2, 3, 4, 5] from rfl, List.foldl]
  rintro _ rfl
  have one := getLsbD_spread (height f · < 13)
  have two := getLsbD_spread (height f · + 1 < 13)
  generalize spread (height f · < 13) = room_for_one, spread (height f · + 1 < 13) = room_for_two at *
  have edges (i : Nat) : ((69905 : BitVec 32).getLsbD i ↔ i < 20 ∧ i % 4 = 0) ∧
      ((1118480 : BitVec 32).getLsbD i ↔ 4 ≤ i ∧ i < 24 ∧ i % 4 = 0) := by
    by_cases inside : i < 32
    · revert i; decide
    · simp only [BitVec.getLsbD_of_ge _ i (Nat.le_of_not_lt inside), Bool.false_eq_true, false_iff]; omega
  run_rust [Shipped.Pair.pivot', Shipped.Pair.partner', Rust.shl_bits, beq_iff_eq, Rust.invert]
  generalize (69905 : BitVec 32) = notLast, (1118480 : BitVec 32) = notFirst at *
  split <;> refine gives_listed (P := Offered f _) (fun _ => by rw [Rust.cast_index (by omega)]; rfl)
    (fun _ _ _ _ lowest less index new => by simp (disch := omega) only [Rust.some_bind, lowest, less,
      Rust.div_nat, Rust.rem_nat, index, new]) fun i => ?_
  all_goals
    simp only [BitVec.getLsbD_or, BitVec.getLsbD_and, BitVec.getLsbD_not, BitVec.getLsbD_shiftLeft,
      Bool.or_eq_true, Bool.and_eq_true,
      Bool.not_eq_true', ← Bool.not_eq_true, one, two, edges, Offered, IsPlacement, side_at]
    clear one two edges heights listed high valid
    obtain side | side | side | side : i % 4 = 0 ∨ i % 4 = 1 ∨ i % 4 = 2 ∨ i % 4 = 3 := by omega
    all_goals grind

end Chainfall.Puyo.Fast
