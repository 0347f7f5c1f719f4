import Chainfall.Mayan.Search.Expand

/-! From a case to its answer, as in `palette.rs` and `rounds.rs`. -/

namespace Chainfall.Mayan.Search

/-- All that may vary between searches on one thread. None of it changes an answer. -/
structure Settings where
  storage : Storage
  /-- The buckets of the first round's table. -/
  first : Nat
  /-- The buckets of each later round's table. -/
  later : List Nat
  report_every : BitVec 64
  /-- The endgame drains its queue when that holds more cascades than this. -/
  queued_cascades : Fin (Shipped.MOST_QUEUED + 1) := .last _

/-- The colour of every block, column by column. -/
def blocks (b : Board) : List Nat := (List.range 5).flatMap b.column

/-- `Palette::colours`: the colours in order of first appearance. -/
def palette (b : Board) : List Nat := (blocks b).eraseDups

/-- `Palette::lanes`: the cells of a colour. An unused lane has colour 0. -/
def cells (b : Board) (colour : Nat) : Word :=
  filter (~~~0) fun bit => colour ≠ 0 ∧ b.get (bit / 8) (bit % 8) = colour

/-- The `K` that `Round::run` chooses. -/
def vectors (colours : Nat) : { K // 1 ≤ K ∧ K ≤ 3 } :=
  if colours ≤ 4 then ⟨1, by omega⟩ else if colours ≤ 8 then ⟨2, by omega⟩ else ⟨3, by omega⟩

/-- The loop of `rounds::answer`, with `Search::run`: from a round whose `table` has this many
`buckets`, and with the sizes of the later ones. -/
def rounds {storage : Storage} {K : Nat} (rules : Rules) (moves : Nat) (report_every : BitVec 64)
    (most_queued : Nat) (board : Bitboard K) (table : storage.Table) (buckets : Nat)
    (log : Array (Bitboard K × Nat)) (later : List Nat) : Outcome × Array (Bitboard K × Nat) :=
  let starts_with_run := !(Bits.merged (Bits.matched board)).is_zero
  let quota := if later = [] then .allOnes 64 else .ofNat 64 (2 * buckets)
  let recent := storage.new (min (4 * buckets) 4096)
  let endgame := ⟨⟨.replicate _ board, .replicate _ 0, 0⟩, .replicate _ board, most_queued⟩
  let (outcome, self) := visit { rules, moves, starts_with_run, quota, report_every } moves board 0
    { table, recent, ruled_out := 0, endgame, log }
  match outcome, later with
  | .interrupted, next :: later =>
    rounds rules moves report_every most_queued board (storage.grown self.table next) next self.log later
  | _, _ => (outcome, self.log)

def Outcome.moves : Outcome → Option (List Move) | .solved moves => some moves | _ => none

structure Result where
  answer : Option (List Move)
  panicked : Bool := false
  /-- The lanes of each board that the search came to, with its moves left. -/
  log : Array (List Word × Nat) := #[]

/-- `rounds::answer` -/
def solve (settings : Settings) (rules : Rules) (b : Board) (moves : Nat) : Result :=
  if moves = 0 then { answer := if b = .empty then some [] else none } else
  let colours := palette b
  if colours.any ((blocks b).count · < 3) then { answer := none } else
  let K := vectors colours.length
  let board := Bitboard.load K (fun lane => cells b (colours.getD lane 0)) K.property
  let found := rounds rules moves settings.report_every settings.queued_cascades board
    (settings.storage.new settings.first) settings.first #[] settings.later
  { answer := found.1.moves, panicked := found.1 matches .panicked
    log := found.2.map fun (board, left) => (board.lanes, left) }

end Chainfall.Mayan.Search
