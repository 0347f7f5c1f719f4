import Chainfall.Mayan.Search.Expand
import Chainfall.Mayan.Search.Order

/-! The filters at one board keep enough swaps, and the short cuts reach the right boards. -/

namespace Chainfall.Mayan.Search

variable {K i j k : Nat} {colours : Nat → Nat} {B : Bitboard K} {b : Board} {rules : Rules}
  {swaps : Swaps} {failed : Word}

/-- `B` holds `b`, and `swaps` sorts its swaps correctly. -/
structure Node (rules : Rules) (colours : Nat → Nat) (B : Bitboard K) (b : Board) (swaps : Swaps) :
    Prop where
  encodes : Encodes colours B b
  settled : b.Settled
  enough : ∀ k, Enough rules b k ((swaps.real ||| swaps.pass).getLsbD ·)
  real : ∀ i, swaps.real.getLsbD i → b.leftCell i ≠ b.rightCell i
  quiet : ∀ i, swaps.quiet.getLsbD i → Quiet b i

theorem inside_of_blocks (left : b.leftCell i ≠ 0) (right : b.rightCell i ≠ 0) :
    i < 32 ∧ i % 8 < 7 := by
  have := Board.inside_of_get_ne_zero left
  have := Board.inside_of_get_ne_zero right
  omega

theorem getLsbD_real (h : Encodes colours B b) (every : Bool) :
    (Swaps.of B (occupied B) every).real.getLsbD i ↔
      (i < 32 ∧ i % 8 < 7) ∧ b.leftCell i ≠ b.rightCell i := by
  have := h.real_iff every (i / 8) (y := i % 8) (by omega)
  rw [Nat.div_add_mod] at this
  rw [this, ← and_assoc]
  exact and_congr_left' (by omega)

theorem getLsbD_pass (h : Encodes colours B b) (every : Bool) :
    (Swaps.of B (occupied B) every).pass.getLsbD i ↔
      every ∧ b.leftCell i ≠ 0 ∧ b.leftCell i = b.rightCell i ∧
        ∀ j < i, b.leftCell j ≠ 0 → b.leftCell j ≠ b.rightCell j := by
  have := h.pass_iff every (i / 8) (y := i % 8) (by omega)
  rw [Nat.div_add_mod] at this
  rw [this]
  refine and_congr_right' (and_congr_right' (and_congr_right' ⟨?_, ?_⟩))
  · exact fun h j less => h (j / 8) (j % 8) (by omega) (by omega)
  · intro h x y hy less
    have := h _ less
    rwa [Board.leftCell, Board.rightCell, show (8 * x + y) / 8 = x by omega,
      show (8 * x + y) % 8 = y by omega] at this

theorem moveAt_lt (block : b.leftCell i ≠ 0) (block' : b.leftCell j ≠ 0) :
    b.moveAt i < b.moveAt j ↔ i < j := by
  rw [Board.moveAt, Board.moveAt, if_pos block, if_pos block']
  simp [Move.lt_def]
  omega

/-- All swaps of equal colours reach the same board, so the first stands for them all. -/
theorem enough_real_or_pass (h : Encodes colours B b) (k : Nat) :
    Enough rules b k fun i => ((Swaps.of B (occupied B) (rules = .statement)).real |||
      (Swaps.of B (occupied B) (rules = .statement)).pass).getLsbD i := by
  simp only [BitVec.getLsbD_or, Bool.or_eq_true, getLsbD_real h, getLsbD_pass h, decide_eq_true_eq]
  constructor
  · rintro i (⟨inside, differ⟩ | ⟨statement, block, idle, _⟩)
    · exact ⟨inside, .inl differ⟩
    · exact ⟨inside_of_blocks block (idle ▸ block), .inr ⟨statement, block⟩⟩
  · rintro i ⟨inside, cells⟩ -
    by_cases idle : b.leftCell i = b.rightCell i
    case neg => exact ⟨i, .inl ⟨inside, idle⟩, rfl, Move.lt_irrefl _⟩
    obtain ⟨statement, block⟩ := cells.resolve_left (· idle)
    obtain ⟨j, le, block', idle', first⟩ : ∃ j ≤ i, b.leftCell j ≠ 0 ∧ b.leftCell j = b.rightCell j ∧
        ∀ e < j, b.leftCell e ≠ 0 → b.leftCell e ≠ b.rightCell e := by
      clear inside cells
      induction i using Nat.strongRecOn with | _ i ih =>
      refine Classical.byContradiction fun none => none ⟨i, Nat.le_refl _, block, idle, ?_⟩
      intro e less block idle
      obtain ⟨j, le, found⟩ := ih e less idle block
      exact none ⟨j, by omega, found⟩
    refine ⟨j, .inr ⟨statement, block', idle', first⟩, ?_, by rw [moveAt_lt block block']; omega⟩
    rw [Board.after, Board.after, Board.exchange_idle inside idle,
      Board.exchange_idle (inside_of_blocks block' (idle' ▸ block')) idle']

/-- Only the first board can have a run, and then no swap counts as quiet. -/
theorem node_swaps_of {round : Round} {left : Nat} (h : Encodes colours B b) (settled : b.Settled)
    (run : b.HasRun → round.starts_with_run ∧ left = round.moves) :
    Node round.rules colours B b (swaps_of round B (occupied B) left) := by
  have real (i) (member) := ((getLsbD_real (i := i) h (round.rules = .statement)).1 member).2
  unfold swaps_of
  split
  · exact ⟨h, settled, enough_real_or_pass h, real, by simp⟩
  · next later =>
    refine ⟨h, settled, enough_real_or_pass h, real, fun i quiet => ?_⟩
    rw [← Nat.div_add_mod i 8] at quiet
    obtain ⟨left, right, still⟩ := h.of_quiet (by omega) quiet
    exact ⟨inside_of_blocks left right, ⟨left, right⟩, still (mt run later)⟩

theorem encodes_played (h : Encodes colours B b) (settled : b.Settled)
    (inside : i < 32 ∧ i % 8 < 7) : Encodes colours (played B (occupied B) i) (b.after i) := by
  obtain ⟨begun, same, queued⟩ := h.swapped_and_cleared settled (x := i / 8) (by omega) inside.2
  rw [Nat.div_add_mod] at queued
  rw [Board.after, ← same]
  exact queued.settle

theorem encodes_cascade (h : Encodes colours B b) (inside : i < 32 ∧ i % 8 < 7) :
    Encodes colours (cascade B (mask i)) (b.after i) := by
  have := h.cascade (x := i / 8) (by omega) inside.2
  rwa [Nat.div_add_mod] at this

/-- A quiet swap needs no cascade. -/
theorem Node.encodes_child (node : Node rules colours B b swaps) {other : Bitboard K}
    (h : Encodes colours other (b.after i)) :
    Encodes colours (if swaps.quiet.getLsbD i then Bits.swapped B (.splat (mask i)) else other)
      (b.after i) := by
  split
  · next quiet =>
    have quiet := node.quiet i quiet
    have := node.encodes.swapped (x := i / 8) (by have := quiet.inside; omega) quiet.inside.2
    rw [quiet.after_eq node.settled]
    rwa [Nat.div_add_mod] at this
  · exact h

theorem exists_solves (solvable : ¬Fails rules b k) :
    ∃ moves, moves.length = k ∧ Solves rules b moves := by
  simpa [IsAnswer] using solvable

/-- A swap that is not `open` fails. -/
theorem getLsbD_open (h : Encodes colours B b) (few : k < 9)
    (known : ∀ i < 31, failed.getLsbD i → Fails rules (b.after i) k) (allowed : Allowed rules b i)
    (solvable : ¬Fails rules (b.after i) k) :
    ((Counts.of B).planned_swaps (k + 1) &&& ~~~failed).getLsbD i := by
  have inside := allowed.inside
  refine getLsbD_and_not.2 ⟨?_, mt (known i (by omega)) solvable⟩
  obtain ⟨rest, rfl, solves⟩ := exists_solves solvable
  have := h.planned_swaps_keeps (x := i / 8) (by omega) inside.2 solves few
  rwa [Nat.div_add_mod] at this

/-- `promising` is some of the real swaps and the pass, and the others fail in `k` more moves. -/
structure Promising (rules : Rules) (b : Board) (k : Nat) (swaps : Swaps) (promising : Word) :
    Prop where
  within : ∀ i, promising.getLsbD i → (swaps.real ||| swaps.pass).getLsbD i
  others : ∀ i, (swaps.real ||| swaps.pass).getLsbD i → ¬promising.getLsbD i →
    Fails rules (b.after i) k

theorem Node.promising (node : Node rules colours B b swaps) (few : k < 9) {«open» : Word}
    (kept : ∀ i, Allowed rules b i → ¬Fails rules (b.after i) k → «open».getLsbD i) :
    Promising rules b k swaps
      ((Counts.of B).promising (.of B) (swaps.real &&& «open») k ||| (swaps.pass &&& «open»)) := by
  constructor
  · intro i member
    rw [BitVec.getLsbD_or, Bool.or_eq_true] at member ⊢
    refine member.imp (fun h => ?_) fun h => ?_
    · exact (Bool.and_eq_true_iff.1 (BitVec.getLsbD_and ▸ Counts.of_promising h)).1
    · exact (Bool.and_eq_true_iff.1 (BitVec.getLsbD_and ▸ h)).1
  · refine fun i member out => Classical.byContradiction fun solvable => out ?_
    have allowed := (node.enough k).allowed i member
    have isOpen := kept i allowed solvable
    rw [BitVec.getLsbD_or, Bool.or_eq_true] at member ⊢
    refine member.imp (fun real => ?_) fun pass => by simp [pass, isOpen]
    obtain ⟨rest, rfl, solves⟩ := exists_solves solvable
    have inside := allowed.inside
    have := node.encodes.promising_keeps (x := i / 8) (by omega) inside.2 (node.real i real) solves
      (by omega) (swaps := swaps.real &&& «open»)
    rw [Nat.div_add_mod] at this
    exact this (by simp [real, isOpen])

theorem Node.enough_promising (node : Node rules colours B b swaps) {promising : Word}
    (h : Promising rules b k swaps promising) : Enough rules b k (promising.getLsbD ·) :=
  (node.enough k).prune h.within h.others

end Chainfall.Mayan.Search
