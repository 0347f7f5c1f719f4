import Chainfall.Mayan.Play.Stored
import Chainfall.Mayan.Search.Correct

/-! From bits back to cells: `positions` and `Palette::board`. -/

namespace Chainfall.Mayan.Play

open Shipped (positionsOf modelled.palette)

variable {K : Nat} {B : Bitboard K} {b : Board} {board : Shipped.Board} {x y : Nat}

theorem mem_positionsOf {P : Nat → Nat → Bool} : ⟨x, y⟩ ∈ positionsOf P ↔ x < 5 ∧ y < 7 ∧ P x y := by
  simp only [positionsOf, List.mem_flatMap, List.mem_map, List.mem_filter, List.mem_range,
    Shipped.Position.mk.injEq]
  grind

theorem positions_eq {w : Word} {P : Nat → Nat → Prop} [∀ x y, Decidable (P x y)] (marks : Marks w P)
    (inside : ∀ x y, P x y → x < 5 ∧ y < 7) : Shipped.positions w = some (positionsOf (P · ·)) := by
  have zeros : ∀ i < 64, Rust.cast Nat (Rust.trailing_zeros (Search.mask i)) = some i := by decide +kernel
  have bits : (Search.Shipped.Singles w).mapM (fun cell => Rust.cast Nat (Rust.trailing_zeros cell)) =
      some (Search.singles w) := by
    rw [Search.Shipped.Singles, List.mapM_map, Function.comp_def,
      Rust.mapM_list (list := Search.singles w) id fun i member =>
        zeros i (List.mem_range.1 (List.mem_filter.1 member).1), List.map_id]
  have all : ((List.range 64).map fun i => (i / 8, i % 8)).filter (fun p => p.1 < 5 ∧ p.2 < 7) =
    (List.range 5).flatMap fun x => (List.range 7).map (x, ·) := by decide +kernel
  have all := congrArg (fun cells => (cells.filter fun p => P p.1 p.2).map fun p =>
    Shipped.Position.mk p.1 p.2) all
  simp only [List.filter_filter] at all
  simp only [List.filter_flatMap, List.map_flatMap, List.filter_map, List.map_map, Function.comp_def] at all
  run_rust [Shipped.positions, bits, Rust.div_nat, Rust.rem_nat]
  rw [Rust.mapM_list _ fun _ _ => rfl, positionsOf, ← all]
  refine congrArg (fun bits => some (List.map _ bits)) (List.filter_congr fun i _ => Bool.eq_iff_iff.2 ?_)
  simpa [marks.bit] using inside _ _

theorem get_meaning (column : x < 5) (row : y < 7) : board.meaning.get x y = board.cells[x][y].toNat := by
  simp [Shipped.Board.meaning, Board.get, column, row]

/-- The colour of a lane. -/
abbrev colourOf (board : Shipped.Board) (lane : Nat) : Nat := (Search.palette board.meaning).getD lane 0

theorem colourOf_lt (lane : Nat) : colourOf board lane < 2 ^ 8 := by
  rw [colourOf, List.getD_eq_getElem?_getD]
  cases found : (Search.palette board.meaning)[lane]? with
  | none => decide
  | some colour =>
    obtain ⟨block, x, y, rfl⟩ := Search.mem_palette.1 (List.mem_of_getElem? found)
    have inside := Board.inside_of_get_ne_zero block
    exact get_meaning inside.1 inside.2 ▸ BitVec.isLt _

theorem gives_board (h : Encodes (colourOf board) B b) :
    Gives ((modelled.palette board).board B.lanes) (·.meaning = b) := by
  have few : K ≤ 3 := by cases B <;> decide
  have pairs : Rust.zip (Rust.items B.lanes) (modelled.palette board).colours =
      (Rust.range 0 (4 * K)).map fun i => (B.lane i, BitVec.ofNat 8 (colourOf board i)) := by
    have : Shipped.MOST_LANES = 36 := rfl
    refine List.ext_getElem (by simp [Rust.zip, Rust.items, Rust.range]; omega) fun i _ inside => ?_
    simp only [Rust.range, List.length_map, List.length_range', Nat.sub_zero] at inside
    simp [Rust.zip, Rust.items, Rust.range, modelled.palette, Bitboard.lane, inside, colourOf]
  let Painted (S : Nat → Nat → Prop) (now : Shipped.Board) :=
    ∀ x y (_ : x < 5) (_ : y < 7), now.cells[x][y].toNat = b.get x y ∨ now.cells[x][y].toNat = 0 ∧ ¬S x y
  simp only [Shipped.Palette.board, pairs, List.forIn_map]
  refine (Gives.upTo (fun n => Painted fun x y => ∃ i < n, b.Has (colourOf board i) x y)
    (fun _ _ _ _ => .inr (by simp)) fun i used now painted => ?_).bind fun now painted => .pure ?_
  · rw [positions_eq (h.marks used) fun _ _ has => Board.inside_of_get_ne_zero has.1]
    refine (Gives.each (fun done => Painted fun x y => (∃ j < i, b.Has (colourOf board j) x y) ∨ ⟨x, y⟩ ∈ done)
      (by simpa only [List.not_mem_nil, or_false] using painted) ?_).bind fun now painted =>
        .pure fun x y column row => ?_
    · rintro done ⟨x, y⟩ later now split painted
      have ⟨_, _, has⟩ := mem_positionsOf.1 (split ▸ List.mem_append_cons_self)
      have : Shipped.WIDTH = 5 ∧ Shipped.HEIGHT = 7 := by decide
      run_rust []
      refine .pure fun x' y' column row => ?_
      rw [Rust.get_put column row]
      split
      next same => exact .inl (by rw [same.1, same.2, (of_decide_eq_true has).2,
        Rust.toNat_ofNat (colourOf_lt i)])
      next other => simpa [other] using painted x' y' column row
    · simpa only [Nat.exists_lt_succ_right, mem_positionsOf, column, row, true_and,
        decide_eq_true_eq] using painted x y column row
  · ext x y column row
    rw [get_meaning column row]
    refine (painted x y column row).elim id fun ⟨zero, unused⟩ => zero ▸ Decidable.by_contra fun block => ?_
    obtain ⟨i, used, same⟩ := h.covers x y (Ne.symm block)
    exact unused ⟨i, used, Ne.symm block, same⟩

end Chainfall.Mayan.Play
