import Chainfall.Mayan.Rules.Answer

/-!
The rules in terms of swaps, as the search sees them. Swap `8x + y` exchanges the cell in column `x`
and row `y` with the one to its right, whichever of the two blocks is said to move.
-/

namespace Chainfall.Mayan

variable {rules : Rules} {b : Board} {i j k : Nat} {m : Move}

theorem Move.lt_of_lt_of_not_lt {a b c : Move} (h : a < b) (h' : ¬c < b) : a < c := by
  rcases c with ⟨_, _, _ | _⟩ <;> grind [Move.lt_def]

namespace Board

abbrev leftCell (b : Board) (i : Nat) : Nat := b.get (i / 8) (i % 8)

abbrev rightCell (b : Board) (i : Nat) : Nat := b.get (i / 8 + 1) (i % 8)

/-- The board with the cells of swap `i` exchanged. Nothing falls. -/
abbrev exchange (b : Board) (i : Nat) : Board := b.swap (i / 8) (i % 8)

/-- The board after swap `i` and its cascade. -/
def after (b : Board) (i : Nat) : Board := (b.exchange i).cascade

/-- The first move that makes swap `i`. -/
def moveAt (b : Board) (i : Nat) : Move :=
  if b.leftCell i ≠ 0 then ⟨i / 8, i % 8, .right⟩ else ⟨i / 8 + 1, i % 8, .left⟩

theorem play_moveAt (b : Board) (i : Nat) : b.play (b.moveAt i) = b.after i := by
  unfold moveAt
  split <;> rfl

theorem exchange_idle (inside : i < 32 ∧ i % 8 < 7) (idle : b.leftCell i = b.rightCell i) :
    b.exchange i = b := by
  ext x y
  grind [get_swap]

end Board

/-- Some legal move makes swap `i`. -/
structure Allowed (rules : Rules) (b : Board) (i : Nat) : Prop where
  inside : i < 32 ∧ i % 8 < 7
  cells : b.leftCell i ≠ b.rightCell i ∨ rules = .statement ∧ b.leftCell i ≠ 0

theorem Allowed.legal (h : Allowed rules b i) : Legal rules b (b.moveAt i) := by
  obtain ⟨inside, cells⟩ := h
  grind [Legal, Board.moveAt]

/-- A legal move makes an allowed swap, and no earlier than `moveAt` does. -/
theorem Legal.exists_swap (h : Legal rules b m) :
    ∃ i, Allowed rules b i ∧ b.after i = b.play m ∧ ¬m < b.moveAt i := by
  have inside := Board.inside_of_get_ne_zero h.1
  have : rules = .original ∨ rules = .statement := by cases rules <;> simp
  obtain ⟨x, y, _ | _⟩ := m
  · have : (8 * x + y) / 8 = x ∧ (8 * x + y) % 8 = y := by grind
    refine ⟨8 * x + y, ⟨?_, ?_⟩, ?_, ?_⟩ <;>
      grind [Legal, Board.after, Board.play, Board.moveAt, Move.lt_def]
  · have : (8 * (x - 1) + y) / 8 = x - 1 ∧ (8 * (x - 1) + y) % 8 = y := by grind
    have : x - 1 + 1 = x := by grind [Legal]
    refine ⟨8 * (x - 1) + y, ⟨?_, ?_⟩, ?_, ?_⟩ <;>
      grind [Legal, Board.after, Board.play, Board.moveAt, Move.lt_def]

/-- A solution under either rule set is one under `statement`. -/
theorem Solves.statement : ∀ {b moves}, Solves rules b moves → Solves .statement b moves
  | _, [], h => h
  | _, _ :: _, ⟨legal, rest⟩ => ⟨by grind [Legal], rest.statement⟩

/-- No sequence of exactly `k` moves empties the board. -/
abbrev Fails (rules : Rules) (b : Board) (k : Nat) : Prop := IsAnswer rules b k none

theorem fails_zero : Fails rules b 0 ↔ b ≠ .empty := by
  simp [IsAnswer, Solves]

theorem Fails.after (h : Fails rules b (k + 1)) (allowed : Allowed rules b i) :
    Fails rules (b.after i) k :=
  b.play_moveAt i ▸ isAnswer_none_succ.1 h _ allowed.legal

/-- It is enough to try `swaps`, with `k` more moves to follow: each is allowed, and any other swap
fails or reaches the same board as one of them that comes no later. -/
structure Enough (rules : Rules) (b : Board) (k : Nat) (swaps : Nat → Prop) : Prop where
  allowed : ∀ i, swaps i → Allowed rules b i
  complete : ∀ i, Allowed rules b i → ¬Fails rules (b.after i) k →
    ∃ j, swaps j ∧ b.after j = b.after i ∧ ¬b.moveAt i < b.moveAt j

namespace Enough

variable {swaps fewer : Nat → Prop}

theorem prune (h : Enough rules b k swaps) (subset : ∀ i, fewer i → swaps i)
    (others : ∀ i, swaps i → ¬fewer i → Fails rules (b.after i) k) : Enough rules b k fewer where
  allowed i member := h.allowed i (subset i member)
  complete i allowed solvable := by
    obtain ⟨j, member, same, early⟩ := h.complete i allowed solvable
    exact ⟨j, Classical.byContradiction fun out => solvable (same ▸ others j member out), same, early⟩

theorem fails (h : Enough rules b k swaps) (all : ∀ i, swaps i → Fails rules (b.after i) k) :
    Fails rules b (k + 1) := by
  refine isAnswer_none_succ.2 fun m legal => Classical.byContradiction fun solvable => ?_
  obtain ⟨i, allowed, played, _⟩ := legal.exists_swap
  obtain ⟨j, member, same, _⟩ := h.complete i allowed (played ▸ solvable)
  exact solvable (played ▸ same ▸ all j member)

theorem isAnswer {rest : List Move} (h : Enough rules b k swaps) (member : swaps i)
    (after : IsAnswer rules (b.after i) k (some rest))
    (earlier : ∀ j, swaps j → b.moveAt j < b.moveAt i → Fails rules (b.after j) k) :
    IsAnswer rules b (k + 1) (some (b.moveAt i :: rest)) := by
  refine .cons (h.allowed i member).legal (b.play_moveAt i ▸ after) fun m less legal =>
    Classical.byContradiction fun solvable => ?_
  obtain ⟨e, allowed, played, early⟩ := legal.exists_swap
  obtain ⟨j, member, same, earliest⟩ := h.complete e allowed (played ▸ solvable)
  refine solvable (played ▸ same ▸ earlier j member (Decidable.by_contra fun late => early ?_))
  exact Move.lt_of_lt_of_not_lt (Move.lt_of_lt_of_not_lt less late) earliest

end Enough

/-- Swap `i` exchanges two blocks and makes no run. -/
structure Quiet (b : Board) (i : Nat) : Prop where
  inside : i < 32 ∧ i % 8 < 7
  blocks : b.leftCell i ≠ 0 ∧ b.rightCell i ≠ 0
  still : ¬(b.exchange i).HasRun

theorem Quiet.after_eq (h : Quiet b i) (settled : b.Settled) : b.after i = b.exchange i := by
  refine Board.cascade_of_still (fun x y => ?_) h.still
  obtain ⟨inside, blocks, -⟩ := h
  have := settled x y
  rw [b.get_swap (by omega) inside.2, b.get_swap (by omega) inside.2]
  grind

theorem Board.get_swap_apart (b : Board) {x y u v : Nat} (inside : u < 4 ∧ v < 7)
    (apart : y = v → x ≠ u ∧ x + 1 ≠ u ∧ x ≠ u + 1) :
    (b.swap u v).get x y = b.get x y ∧ (b.swap u v).get (x + 1) y = b.get (x + 1) y := by
  simp only [b.get_swap inside.1 inside.2]
  grind

theorem Board.swap_comm (b : Board) {x y u v : Nat} (first : x < 4 ∧ y < 7) (second : u < 4 ∧ v < 7)
    (apart : y = v → x ≠ u ∧ x + 1 ≠ u ∧ x ≠ u + 1) :
    (b.swap x y).swap u v = (b.swap u v).swap x y := by
  have kept := b.get_swap_apart second apart
  have others := b.get_swap_apart (x := u) (y := v) first (by omega)
  ext i j
  rw [get_swap _ second.1 second.2, get_swap (b.swap u v) first.1 first.2, kept.1, kept.2, others.1,
    others.2, b.get_swap first.1 first.2, b.get_swap second.1 second.2]
  clear kept others
  grind

/-- Two quiet swaps that share no cell can be played in either order. So if `j` fails now, it also
fails after `i`. -/
theorem Fails.commute (fails : Fails rules (b.after j) (k + 1)) (settled : b.Settled)
    (allowed : Allowed rules b i) (first : Quiet b i) (second : Quiet b j)
    (apart : j ≠ i ∧ j ≠ i + 8 ∧ j + 8 ≠ i) : Fails rules ((b.after i).after j) k := by
  have hi := first.inside
  have hj := second.inside
  have apart : i % 8 = j % 8 → i / 8 ≠ j / 8 ∧ i / 8 + 1 ≠ j / 8 ∧ i / 8 ≠ j / 8 + 1 := by omega
  have same : (b.exchange i).exchange j = (b.exchange j).exchange i :=
    b.swap_comm ⟨by omega, hi.2⟩ ⟨by omega, hj.2⟩ apart
  have stays : Allowed rules (b.exchange j) i := by
    obtain ⟨left, right⟩ := b.get_swap_apart ⟨by omega, hj.2⟩ apart
    exact ⟨hi, by simpa only [Board.leftCell, Board.rightCell, left, right] using allowed.cells⟩
  rw [second.after_eq settled] at fails
  rw [first.after_eq settled, Board.after, same]
  exact fails.after stays

end Chainfall.Mayan
