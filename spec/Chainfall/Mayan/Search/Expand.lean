import Chainfall.Mayan.Search.Generated
import Chainfall.Mayan.Search.Table

/-!
The depth-first search, as in `search.rs` on one thread, which defers no board. Each number has the
Rust's type. A `usize` is a `Nat`, as in `Rust.lean`, and the moves left only count down.
-/

namespace Chainfall.Mayan.Search

structure Round where
  rules : Rules
  moves : Nat
  starts_with_run : Bool
  /-- The round ends when it has ruled out this many boards. The last round has `u64::MAX`. -/
  quota : BitVec 64
  report_every : BitVec 64

inductive Outcome
  | failed
  | solved (moves : List Move)
  | interrupted
  /-- An index was out of range, a counter overflowed, or the endgame did not end. -/
  | panicked

/-- What the Rust's `Search` changes as it runs. -/
structure State (storage : Storage) (K : Nat) where
  (table recent : storage.Table)
  ruled_out : BitVec 64
  endgame : Shipped.Endgame K
  /-- Each board that `Hooks::on_board` is shown, with its moves left. -/
  log : Array (Bitboard K × Nat)

variable {storage : Storage} {K : Nat}

def State.show (self : State storage K) (boards : List (Bitboard K)) (left : Nat) :
    State storage K :=
  { self with log := self.log ++ boards.map (·, left) }

def count_failure (round : Round) (self : State storage K) : Outcome × State storage K :=
  match Rust.add self.ruled_out 1 with
  | none => (.panicked, self)
  | some ruled_out =>
    let is_over := ruled_out &&& (round.report_every - 1) = 0 ∧ round.quota ≤ ruled_out
    (if is_over then .interrupted else .failed, { self with ruled_out })

/-- The search of a board, given the swaps that are known to fail there. -/
abbrev Visit (storage : Storage) (K : Nat) :=
  Bitboard K → Word → State storage K → Outcome × State storage K

/-- The loop of `try_moves`. Each turn lowers `untried`, so its first value serves as the limit. -/
def try_moves (visit : Visit storage K) (board : Bitboard K) (occupied : Word) (swaps : Swaps)
    (untried failed : Word) (self : State storage K) : (limit : Nat) → Outcome × State storage K
  | 0 => (.failed, self)
  | limit + 1 =>
    if untried = 0 then (.failed, self) else
    let swap := first_in_order untried occupied
    let child := if swaps.quiet.getLsbD swap then Bits.swapped board (.splat (mask swap))
      else cascade board (mask swap)
    match visit child (swaps.inherited failed (mask swap)) self with
    | (.failed, self) =>
      try_moves visit board occupied swaps (untried - mask swap) (failed ||| mask swap) self limit
    | (.solved rest, self) => (.solved (move_of swap occupied :: rest), self)
    | (.interrupted, self) => (.interrupted, self)
    | (.panicked, self) => (.panicked, self)

def swaps_of (round : Round) (board : Bitboard K) (occupied : Word) (left : Nat) : Swaps :=
  let swaps := Swaps.of board occupied (round.rules = .statement)
  if round.starts_with_run ∧ left = round.moves then { swaps with quiet := 0 } else swaps

/-- Searches a board with `left` moves left, at least one. `visit` searches with one move fewer. -/
def expand (round : Round) (left : Nat) (visit : Visit storage K) : Visit storage K :=
  fun board failed self =>
  -- The Rust reads level `left` of the bound, and may write `solution[left - 1]`.
  if Shipped.LEVELS ≤ left ∨ Shipped.MAX_MOVES.toNat < left then (.panicked, self) else
  let self := self.show [board] left
  let counts := Counts.of board
  let «open» := counts.planned_swaps left &&& ~~~failed
  if «open» = 0 then (.failed, self) else

  let planes := ColourPlanes.of board
  let swaps := swaps_of round board planes.occupied left
  if left = 1 then
    match self.endgame.last_move board (swaps.real ||| swaps.pass) with
    | none => (.panicked, self)
    | some (found, endgame) => (found.elim .failed (.solved [·]), { self with endgame })
  else

  let key := Key.new planes.a planes.b planes.c planes.d left
  -- The Rust reads a large table later, with the same outcome.
  if storage.contains (if left = 2 then self.recent else self.table) key then (.failed, self) else
  let promising :=
    counts.promising planes (swaps.real &&& «open») (left - 1) ||| (swaps.pass &&& «open»)
  if promising = 0 then (.failed, self) else

  if left = 2 then
    let self := self.show ((singles promising).map (child board planes.occupied swaps)) 1
    match self.endgame.last_two_moves board planes.occupied swaps promising with
    | none => (.panicked, self)
    | some (none, endgame) => (.failed, { self with endgame, recent := storage.insert self.recent key })
    | some (some moves, endgame) => (.solved moves.toList, { self with endgame })
  else
    let failed := (swaps.real ||| swaps.pass) - promising
    match try_moves visit board planes.occupied swaps promising failed self promising.toNat with
    | (.failed, self) => count_failure round { self with table := storage.insert self.table key }
    | other => other

/-- `Search::visit`, which is never called with no move left. -/
def visit (round : Round) : (left : Nat) → Visit storage K
  | 0 => fun _ _ self => (.interrupted, self)
  | left + 1 => expand round (left + 1) fun board => visit round left board

end Chainfall.Mayan.Search
