import Chainfall.Puyo.Port.Letters
import Chainfall.Puyo.Text.Generated
import Chainfall.Solver

/-! The vector reader's step accepts only the text of a field, and gives that field. -/

namespace Chainfall.Puyo.Text

def read : RuleSet → (Nat → Byte) → Byte → Lane × Planes Lane | .boj => Boj.read | .tsu => Tsu.read

/-- One block's share of a turn of `read_fields`. It declines if a lane of `wrong` is not zero. -/
def step (rules : RuleSet) (text : Nat → Byte) : Option (Planes (Register 8)) :=
  let lane (x : Nat) := read rules text (.ofNat 8 x)
  if (List.range 8).all fun x => (lane x).1 == 0 then
    some ⟨.from_fn (lane · |>.2.a), .from_fn (lane · |>.2.b), .from_fn (lane · |>.2.c)⟩
  else none

/-- The text starts with the rows of `f`, from the top, each with a line end. -/
def Spells (rules : RuleSet) (text : Nat → Byte) (f : Field) : Prop :=
  ∀ row < rules.height, (text (7 * row + 6)).toNat = '\n'.toNat ∧
    ∀ x < 6, (text (7 * row + x)).toNat = (f.at (x, rules.height - 1 - row)).letter.toNat

def cellOf (byte : Byte) : Cell :=
  ([Cell.red, .green, .blue, .purple, .yellow, .garbage].find? (·.letter.toNat = byte.toNat)).getD .empty

def isCell (rules : RuleSet) (b : Byte) : Bool :=
  b == 46 || b == 82 || b == 71 || b == 66 || b == 80 || b == 89 || rules == .tsu && b == 79

def hasBit : Nat → Byte → Bool
  | 0, b => b == 82 || b == 66 || b == 89
  | 1, b => b == 71 || b == 66 || b == 79
  | _, b => b == 80 || b == 89 || b == 79

theorem of_isCell (rules : RuleSet) : ∀ byte, isCell rules byte →
    byte.toNat = (cellOf byte).letter.toNat ∧ (cellOf byte = .garbage → rules = .tsu) := by
  cases rules <;> decide +kernel

theorem hasBit_eq : ∀ bit < 3, ∀ byte, (cellOf byte).number.testBit bit = hasBit bit byte := by
  decide +kernel

variable {rules : RuleSet} {text : Nat → Byte}

/-- The bytes of column `x`, from the bottom. -/
def column (rules : RuleSet) (text : Nat → Byte) (x : Nat) : List Byte :=
  (List.range rules.height).map fun y => text (7 * (rules.height - 1 - y) + x)

theorem splat_eq (value : Lane) : Lanes.splat value = value := rfl

theorem lanes_eq : ∀ x < 8,
    lane_of (table [7, 0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 13, 6]) (.ofNat 8 x) =
      BitVec.ofNat 8 (min x 6) ++ BitVec.ofNat 8 (min x 6 + 7) ∧
    lane_of (table [15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 0, 0, 0, 0]) (.ofNat 8 x) =
      if x < 6 then 0x0f0f#16 else 0#16 := by decide +kernel

theorem pick_window {offset x} (inside : x ≤ 6) :
    pick (window text offset) (BitVec.ofNat 8 x ++ BitVec.ofNat 8 (x + 7)) =
      text (offset + x) ++ text (offset + 7 + x) := by
  rw [pick, BitVec.extractLsb'_append_eq_left, BitVec.extractLsb'_append_eq_right]
  simp only [window, BitVec.toNat_ofNat]
  congr 2 <;> omega

local macro "check_lane" known:term "," bound:term : tactic => `(tactic| (
  simp only [read, Boj.read, Tsu.read, $known:term, pick_window $bound, splat_eq, column, RuleSet.height,
    List.range_succ, List.range_zero, List.nil_append, List.cons_append, List.map, List.all, packed,
    Nat.reduceSub, Nat.reduceMul, Nat.reduceAdd]
  simp +decide only [pick, table, isCell, hasBit, show (RuleSet.boj == .tsu) = false from rfl, beq_self_eq_true]
  try delta Lane Byte
  bv_decide))

theorem reads_column {x} (inside : x < 6) : (read rules text (.ofNat 8 x)).1 = 0 →
    (column rules text x).all (isCell rules) ∧
    (read rules text (.ofNat 8 x)).2.a = packed ((column rules text x).map (hasBit 0)) ∧
    (read rules text (.ofNat 8 x)).2.b = packed ((column rules text x).map (hasBit 1)) ∧
    (read rules text (.ofNat 8 x)).2.c = packed ((column rules text x).map (hasBit 2)) := by
  have known := lanes_eq x (by omega)
  rw [if_pos inside, Nat.min_eq_left (by omega)] at known
  cases rules <;> check_lane known, (Nat.le_of_lt inside)

theorem reads_line_ends {x} (inside : x < 8) (past : ¬x < 6) : (read rules text (.ofNat 8 x)).1 = 0 →
    (column rules text 6).all (· == 10) ∧ (read rules text (.ofNat 8 x)).2.a = 0 ∧
    (read rules text (.ofNat 8 x)).2.b = 0 ∧ (read rules text (.ofNat 8 x)).2.c = 0 := by
  have known := lanes_eq x inside
  rw [if_neg past, Nat.min_eq_right (by omega)] at known
  cases rules <;> check_lane known, (Nat.le_refl 6)

theorem step_spells {planes} (accepted : step rules text = some planes) :
    ∃ f, Valid rules f ∧ Spells rules text f ∧ planes = planesOf f := by
  simp only [step, Option.ite_none_right_eq_some, Option.some.injEq, List.all_eq_true, List.mem_range,
    beq_iff_eq] at accepted
  obtain ⟨clean, rfl⟩ := accepted
  have cells (x) (inside : x < 6) := reads_column inside (clean x (by omega))
  have ends (x inside past) := reads_line_ends (x := x) inside past (clean x inside)
  have member {row x} (inside : row < rules.height) : text (7 * row + x) ∈ column rules text x :=
    List.mem_map.2 ⟨rules.height - 1 - row, List.mem_range.2 (by omega), by congr 3; omega⟩
  let f := (List.range 6).map fun x => (column rules text x).map cellOf
  have plane (bit) (few : bit < 3) (lane : Nat → Lane) (padding : ∀ x < 8, ¬x < 6 → lane x = 0)
      (same : ∀ x < 6, lane x = packed ((column rules text x).map (hasBit bit))) :
      Register.from_fn (n := 8) lane = planeOf f bit := by
    refine congrArg Register.mk (congrArg _ (funext fun ⟨x, _⟩ => ?_))
    by_cases inside : x < 6
    · simp [f, inside, same x inside, Function.comp_def, hasBit_eq bit few]
    · simp [f, inside, padding x ‹_› inside, packed]
  refine ⟨f, ⟨by simp [f], List.forall_mem_map.2 fun x inside => ⟨by simp [column], fun garbage => ?_⟩⟩,
    fun row inside => ⟨?_, fun x within => ?_⟩, ?_⟩
  · obtain ⟨byte, member, garbage⟩ := List.mem_map.1 garbage
    exact (of_isCell rules byte (List.all_eq_true.1 (cells x (List.mem_range.1 inside)).1 _ member)).2 garbage
  · rw [eq_of_beq (List.all_eq_true.1 (ends 6 (by decide) (by decide)).1 _ (member inside))]
    rfl
  · rw [(of_isCell rules _ (List.all_eq_true.1 (cells x within).1 _ (member inside))).1]
    simp [f, Field.at, column, within, show rules.height - 1 - row < rules.height by omega,
      show rules.height - 1 - (rules.height - 1 - row) = row by omega]
  · rw [planesOf, plane 0 (by decide) _ (ends · · · |>.2.1) (cells · · |>.2.1),
      plane 1 (by decide) _ (ends · · · |>.2.2.1) (cells · · |>.2.2.1),
      plane 2 (by decide) _ (ends · · · |>.2.2.2) (cells · · |>.2.2.2)]

/-- The step does not always decline. -/
theorem step_accepts (rules : RuleSet) :
    (step rules fun i => [46, 82, 71, 66, 80, 89, 10].getD (i % 7) 0).isSome := by
  cases rules <;> decide +kernel

end Chainfall.Puyo.Text
