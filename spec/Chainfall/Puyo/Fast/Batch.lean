import Chainfall.Puyo.Fast.GeneratedBatch
import Chainfall.Puyo.Fast.Kernels
import Chainfall.Puyo.Fast.Score
import Chainfall.Queue

/-!
The loops of `batch.rs`, modelled by hand under the same names. Their sizes, their kernels and the
arithmetic of their answers come from the Rust. A register is the list of its lanes that are in use.

Each number has the Rust's type. A `usize` is a `Nat`, as in `Rust.lean`: `next` is checked as it grows,
and every other one is checked to be inside a queue.
-/

namespace Chainfall.Puyo.Fast.Batch

open Kernels (without)
open Shipped (QUEUE_TARGET QUEUE_CAPACITY MOST_CROWDED MOST_FIELDS)

structure Queued where
  planes : Planes (Register 6)
  popping : Register 6
  number : Lane

/-- A crowded colour's cells, and the index in the queue of its field. -/
abbrev Crowded := Register 6 × Lane

/-- All that a back end decides: its number of lanes, and the junk that its stores leave. -/
structure Machine where
  lanes : Nat
  junk : Nat → Nat → Queued
  crowded_junk : Nat → Nat → Crowded

/-- `Queue::pop_and_push` in one lane: what it keeps. -/
def pop (rules : RuleSet) (planes : Planes (Register 6)) (number : Lane) : Option Queued :=
  let groups := groups_of rules planes
  if groups.seeds.is_zero then none
  else if rules = .tsu then some ⟨planes, groups.cells, number⟩
  else some ⟨without planes (with_garbage rules planes groups.cells), groups.cells, number⟩

/-- `Queue::fallen` in one lane. -/
def fallen (rules : RuleSet) (item : Queued) : Planes (Register 6) :=
  fall rules <| if rules = .tsu then without item.planes (with_garbage rules item.planes item.popping)
    else item.planes

def numbered (first lane : Nat) : Lane := .ofNat 16 first ||| .ofNat 16 lane

def blank (rules : RuleSet) : Field := .replicate 6 (.replicate rules.height .empty)

/-- The inner `while` of `play_all`. Empty fields pad the last register. -/
def refill (rules : RuleSet) (lanes : Nat) (fields : List (Planes (Register 6))) (next : Nat)
    (queue : Queue Queued) : Option (Nat × Queue Queued) :=
  if next < fields.length ∧ queue.len < QUEUE_TARGET then do
    let kept := (List.range lanes).filterMap fun lane =>
      pop rules (fields.getD (next + lane) (planesOf (blank rules))) (numbered next lane)
    refill rules lanes fields (← Rust.add next lanes) (← queue.push lanes kept)
  else some (next, queue)
partial_fixpoint

/-- `Batched::count_links` -/
abbrev CountLinks (Answer : Type) := Queue Queued → List Answer → Option (List Answer)

def play_all {Answer : Type} (rules : RuleSet) (lanes : Nat) (count_links : CountLinks Answer)
    (fields : List (Planes (Register 6))) (next : Nat) (queue : Queue Queued)
    (answers : List Answer) : Option (List Answer) :=
  if next < fields.length ∨ queue.len > 0 then do
    let (next, queue) ← refill rules lanes fields next queue
    let answers ← count_links queue answers
    let (_, queue) ← queue.pass lanes (fun _ item => some ((), pop rules (fallen rules item) item.number)) ()
    play_all rules lanes count_links fields next queue answers
  else some answers
partial_fixpoint

def answers {Answer : Type} (rules : RuleSet) (machine : Machine) (count_links : CountLinks Answer)
    (zero : Answer) (fields : List (Planes (Register 6))) : Option (List Answer) :=
  if fields.isEmpty then some [] else do
  let chunk := fields.take MOST_FIELDS
  let first ← play_all rules machine.lanes count_links chunk 0 (.new QUEUE_CAPACITY machine.junk)
    (.replicate chunk.length zero)
  some (first ++ (← answers rules machine count_links zero (fields.drop MOST_FIELDS)))
partial_fixpoint

def Boj.count_links : CountLinks (BitVec 8) := fun queue links => do
  (← Rust.slice queue.slots 0 queue.len).foldlM (Shipped.Boj.count_link · ·.number) links

/-- `Crowded::push` in one lane, with the mask of `crowded_lanes`. -/
def if_crowded (count : Lane) (item : Crowded) : Option Crowded :=
  if Kernels.crowded_bits count = 0 then none else some item

/-- `Crowded::add_bonuses` in one lane. -/
def add_bonus : Queue.Step (List Lane) Crowded := fun bonus (cells, index) => do
  let (cells, left, added) ← take_group_by_lane cells
  let sum ← Rust.add (← Rust.index bonus index.toNat) added
  some (← Rust.set bonus index.toNat sum, if_crowded left (cells, index))

def Queued.popped (item : Queued) : Planes (Register 6) := without item.planes (~~~item.popping)

/-- What `Tsu::count_links` changes. The first two hold the lanes that are stored so far. -/
structure Scores where
  (cleared bonus : List Lane)
  crowded : Queue Crowded

/-- The body of the first loop in `Tsu::count_links`. Where no lane is crowded, the Rust skips the
pushes, which then keep nothing. -/
def score_register (lanes : Nat) (queue : Queue Queued) (scores : Scores) (start : Nat) :
    Option Scores := do
  let register := (← queue.load lanes start queue.len).zipIdx.map fun (item, lane) =>
    (Kernels.cleared_and_bonus_by_lane item.popped, Kernels.split item.popped, numbered start lane)
  let cleared := scores.cleared ++ register.map (·.1.1)
  let bonus := scores.bonus ++ register.map (·.1.2.1)
  let crowded ← (List.range 5).foldlM (init := scores.crowded) fun crowded colour =>
    crowded.push lanes <| register.filterMap fun (scored, colours, index) =>
      if_crowded (scored.2.2.getD colour 0) (colours.getD colour (Lanes.splat 0), index)
  if crowded.len > MOST_CROWDED then
    let (bonus, crowded) ← crowded.drain lanes add_bonus bonus
    some ⟨cleared, bonus, crowded⟩
  else some ⟨cleared, bonus, crowded⟩

def Tsu.count_links (machine : Machine) : CountLinks Shipped.Chain := fun queue chains => do
  let scores ← stepBy machine.lanes queue.len (score_register machine.lanes queue)
    ⟨[], [], .new QUEUE_CAPACITY machine.crowded_junk⟩
  let (bonus, _) ← scores.crowded.drain machine.lanes add_bonus scores.bonus
  ((← Rust.slice queue.slots 0 queue.len).zip (scores.cleared.zip bonus)).foldlM (init := chains)
    fun chains (item, cleared, bonus) => Shipped.Tsu.count_link chains item.number cleared bonus

/-- `batch::answers::<Boj>` -/
def boj (machine : Machine) := answers .boj machine Boj.count_links 0

/-- `batch::answers::<Tsu>` -/
def tsu (machine : Machine) := answers .tsu machine (Tsu.count_links machine) ⟨0, 0⟩

end Chainfall.Puyo.Fast.Batch
