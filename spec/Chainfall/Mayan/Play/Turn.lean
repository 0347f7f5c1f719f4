import Chainfall.Mayan.Play.Generated
import Chainfall.Mayan.Play.Palette

/-! The translated `play` ends, and traces the rules' cascade link by link. -/

namespace Chainfall.Mayan.Play

open Shipped (Follows landed modelled.palette)

variable {K : Nat} {colours : Nat → Nat} {B : Bitboard K} {b : Board} {board : Shipped.Board} {x y : Nat}

attribute [local irreducible] Search.cells Search.palette Bits.fall Bits.matched Bits.merged Bits.swapped
  Bits.without Board.fall Board.clear Board.swap Shipped.Palette.board

/-- What `cascade` passes to `record`, from the fallen board `b` on. -/
def Recorded (colours : Nat → Nat) (b : Board) : List (Bitboard K × Words) → Prop
  | [] => False
  | (B, clearing) :: later => Encodes colours B b ∧ clearing = Bits.merged (Bits.matched B) ∧
      if b.HasRun then Recorded colours b.clear.fall later else later = []

theorem gives_cascade (h : Encodes colours B b) (column : x < 4) (row : y < 7) :
    Gives (Search.Shipped.cascade B (1#64 <<< (8 * x + y))) (Recorded colours (b.swap x y).fall ·.2) := by
  unfold Search.Shipped.cascade
  refine (Gives.loop (post := fun state => ∃ result, state.1 = some result ∧
    Recorded colours (b.swap x y).fall result.2)
    (fun n state => ∃ now, Encodes colours state.2.2 now ∧ n = now.size ∧
      ∀ later, Recorded colours now.fall later → Recorded colours (b.swap x y).fall (state.2.1 ++ later))
    _ ⟨_, h.swapped column row, rfl, fun _ => id⟩ ?_).bind fun _ ⟨_, same, holds⟩ =>
      by rw [same]; exact .pure holds
  rintro _ ⟨_, records, B⟩ ⟨now, h, rfl, leads⟩
  dsimp only at h leads ⊢
  by_cases run : now.fall.HasRun
  · rw [if_neg (h.fall.matched_is_zero_iff.1 · run)]
    refine .pure ⟨_, now.size_fall ▸ Board.size_clear_lt run, _, h.fall.clear, rfl, fun later rest => ?_⟩
    rw [List.append_assoc]
    exact leads _ ⟨h.fall, rfl, by rwa [if_pos run]⟩
  · rw [if_pos (h.fall.matched_is_zero_iff.2 run)]
    exact .pure ⟨_, rfl, leads _ ⟨h.fall, rfl, by rw [if_neg run]⟩⟩

theorem marks_runs (h : Encodes colours B b) :
    ∃ cleared, Rust.index (Words.union (Bits.merged (Bits.matched B))).to_array 0 = some cleared ∧
        Marks cleared b.InRun := by
  refine ⟨occupied (Bits.matched B), ?_, ?_⟩
  · generalize Bits.matched B = runs
    rw [occupied_eq]
    generalize (Bits.merged runs).union = all
    rfl
  · rw [Bits.matched_eq]
    exact (h.marks_any fun _ _ => Marks.matched).congr fun _ _ => and_iff_right_of_imp (·.get_ne_zero)

theorem gives_turn {rules} {m : Shipped.Move} (legal : Legal rules board.meaning m.meaning) (size :
    1 ≤ K ∧ K ≤ 3)
    (fits : (Search.palette board.meaning).length ≤ 4 * K) :
    Gives (Shipped.Play.turn (K := K) (modelled.palette board) m) fun turn => turn.played = m ∧
      turn.landed.meaning = landed board.meaning m.meaning ∧
          Follows (landed board.meaning m.meaning) turn.links := by
  have ⟨(_ : m.x < 5), (row : m.y < 7)⟩ := Board.inside_of_get_ne_zero legal.1
  obtain ⟨x, target, column, ends, left, start⟩ : ∃ x target, x < 4 ∧ m.target_x = some target ∧
    min m.x target = x ∧
      landed board.meaning m.meaning = (board.meaning.swap x m.y).fall := by
    have edge := legal.2
    obtain ⟨x, y, _ | _⟩ := m
    · exact ⟨x, x + 1, edge.1, by simp [Shipped.Move.target_x,
        Rust.add_nat (show x + 1 < 2 ^ 32 by dsimp only at *; omega)], by simp, rfl⟩
    · exact ⟨x - 1, x - 1, by dsimp only at *; omega, by simp [Shipped.Move.target_x,
        Rust.sub_nat (show 1 ≤ x from edge.1)], by simp, rfl⟩
  have h : Encodes (colourOf board) (.load K ((modelled.palette board).lanes[·]!) size) board.meaning := by
    refine cast (congrArg (Encodes _ · _) (Bitboard.ext fun i used => ?_)) (Search.encodes_load size fits)
    rw [Bitboard.lane_load used, Bitboard.lane_load used, getElem!_pos _ i (show i < 36 by omega)]
    simp [modelled.palette]
  run_rust [Shipped.Play.turn, ends, left, Rust.mul_nat, Rust.shl_bits, Shipped.modelled.load,
    dif_pos size, start]
  refine (gives_cascade h column row).bind fun ⟨_, records⟩ recorded => ?_
  generalize (board.meaning.swap x m.y).fall = first at recorded
  let Done (turn : Shipped.Turn) := turn.played = m ∧ turn.landed.meaning = first ∧ Follows first turn.links
  refine (Gives.forIn (post := (Done ·.1)) (fun todo state => state.1.played = m ∧
    (state.2 = 0 ∧ state.1.links = [] ∧ Recorded (colourOf board) first todo ∨
      ∃ now : Board, state.1.landed.meaning = first ∧ Marks state.2 now.InRun ∧
        (if now.HasRun then Recorded (colourOf board) now.clear.fall todo else todo = []) ∧
        ∀ later, Follows now later → Follows first (state.1.links ++ later)))
    ⟨rfl, .inl ⟨rfl, rfl, recorded⟩⟩ ?_ ?_).bind fun _ done => by exact .pure done
  · rintro _ ⟨played, ⟨_, _, ⟨⟩⟩ | ⟨now, landed, _, rest, leads⟩⟩
    exact ⟨played, landed, by simpa using leads [] fun run => by rw [if_pos run] at rest; exact rest⟩
  rintro ⟨B, _⟩ - todo ⟨turn, cleared⟩ ⟨played, ⟨⟨⟩, none, h, rfl, rest⟩ | ⟨now, landed, marks, rest, leads⟩⟩
  · refine (gives_board h).bind fun fallen same => ?_
    obtain ⟨runs, found, marks⟩ := marks_runs h
    run_rust [found, beq_self_eq_true, ↓reduceIte]
    exact .pure ⟨played, .inr ⟨_, same, marks, rest, fun _ => by rw [show turn.links = [] from none]; exact id⟩⟩
  · have run : now.HasRun := Decidable.by_contra fun still => by rw [if_neg still] at rest; cases rest
    rw [if_pos run] at rest
    obtain ⟨h, rfl, rest⟩ := rest
    have inside (x y) (cell : now.InRun x y) := Board.inside_of_get_ne_zero cell.get_ne_zero
    have some_cell : cleared ≠ 0 := fun zero =>
      have ⟨x, y, cell⟩ := Board.hasRun_iff_inRun.1 run
      (marks.eq_zero_iff fun x y cell => Nat.lt_succ_of_lt (inside x y cell).2).1 zero x y cell
    refine (gives_board h).bind fun fallen same => ?_
    obtain ⟨runs, found, next⟩ := marks_runs h
    run_rust [found, beq_iff_eq, some_cell, ↓reduceIte, positions_eq marks inside]
    refine .pure ⟨played, .inr ⟨_, landed, next, rest, fun later follows => ?_⟩⟩
    rw [List.append_assoc]
    exact leads _ ⟨run, rfl, same, follows⟩

theorem Follows.last {first : Shipped.Board} {links} (fallen : first.meaning = b.fall) (follows :
    Follows b.fall links) :
    ((links.getLast?.map (·.after)).getD first).meaning = b.cascade := by
  induction links generalizing first b with
  | nil => rwa [Board.cascade_eq, if_neg follows]
  | cons link later ih =>
    rw [Board.cascade_eq, if_pos follows.1, ← ih follows.2.2.1 follows.2.2.2, List.getLast?_cons]
    cases later.getLast? <;> rfl

theorem gives_play {rules} {m : Shipped.Move} (legal : Legal rules board.meaning m.meaning)
    (few : (Search.palette board.meaning).length ≤ 12) :
    Gives (Shipped.play board m ()) fun turn => turn.played = m ∧
      turn.landed.meaning = landed board.meaning m.meaning ∧ Follows turn.landed.meaning turn.links ∧
      turn.last.meaning = board.meaning.play m.meaning := by
  have turns {K} (size : 1 ≤ K ∧ K ≤ 3) (fits) := gives_turn legal size fits
  refine Gives.mono (P := fun turn => turn.played = m ∧ turn.landed.meaning = landed board.meaning m.meaning ∧
    Follows (landed board.meaning m.meaning) turn.links) ?_ fun turn ⟨played, same, follows⟩ =>
      ⟨played, same, same ▸ follows, (Follows.last same follows).trans ?_⟩
  · simp only [Shipped.play, Shipped.Play.run, Rust.mem_range,
      show (modelled.palette board).len = (Search.palette board.meaning).length from rfl]
    iterate 3 refine iteInduction (motive := (Gives · _)) (fun _ => turns (by decide) (by omega)) fun _ => ?_
    omega
  · rw [Board.play]
    cases m.meaning.direction <;> rfl

end Chainfall.Mayan.Play
