import Chainfall.Mayan.Play.Legal
import Chainfall.Mayan.Play.Turn
import Chainfall.Mayan.Port.Correct
import Chainfall.Mayan.RuleSets
import Chainfall.Mayan.Search.KeyWidths
import Chainfall.Puyo.Fast.BatchCorrect
import Chainfall.Puyo.Fast.Game
import Chainfall.Puyo.Fast.Link
import Chainfall.Puyo.Fast.Masks
import Chainfall.Puyo.Fast.Placements
import Chainfall.Puyo.Fast.Transpose
import Chainfall.Puyo.Port.Correct
import Chainfall.Puyo.Text.Correct

/-!
# The theorems

The rules are in `Puyo/Rules.lean`, `Puyo/Game.lean` and `Mayan/Rules.lean`. `Reference` is translated
from `src/reference/`, and `Shipped` from the fast engines. `Batch` and `Search` are models of the loops
around translated and printed parts. `docs/assurance.md` says how each is tied to the Rust.
-/

namespace Chainfall

/-! ## Puyo

Code gives `none` where it would panic or never end, so `= some _` and `Gives` rule out both.
A function returns its value, and then what it has changed through a `&mut`. `()` stands for any back
end. `Puyo/Fast/Stored.lean` says how the Rust stores a field, a link or a player.
-/

section
open Puyo
open Fast (fieldOf linkOf totalsOf)

/-- The port gives the rules' count, and the rules' field after each pop and each fall. -/
theorem puyo_port_correct (f : Field) (valid : Valid .boj f) :
    Reference.solve (Port.lettersOf f) = some (.ofNat 32 (links f),
      (chain f).map fun f => (Port.lettersOf (emptied f), Port.lettersOf (afterLink f))) :=
  Port.solve_eq valid

/-- The fast engine gives the rules' count. Its trace has, at each link, the cells that leave and the
field after the fall. -/
theorem puyo_fast_correct (f : Field) (valid : Valid .boj f) :
    Fast.Shipped.Boj.fast_answer () (fieldOf .boj f) () = some (.ofNat 8 (links f)) ∧
    Fast.Shipped.Boj.fast_trace () (fieldOf .boj f) () = some ⟨fieldOf .boj f,
      (chain f).mapIdx fun i f => linkOf .boj (Leaves f ·) (afterLink f) (linkScore i f)⟩ := by
  refine ⟨?_, Fast.trace_eq valid⟩
  rw [Fast.Shipped.Boj.fast_answer, Fast.run_eq valid]
  rfl

/-- The same under Tsu, with garbage, the hidden row and each link's score. The count and the
score fit the Rust's `u8` and `u32`. -/
theorem tsu_fast_correct (f : Field) (valid : Valid .tsu f) :
    Fast.Shipped.Tsu.fast_answer () (fieldOf .tsu f) () = some ⟨.ofNat 8 (links f), .ofNat 32 (score f)⟩ ∧
    Fast.Shipped.Tsu.fast_trace () (fieldOf .tsu f) () = some ⟨fieldOf .tsu f,
      (chain f).mapIdx fun i f => linkOf .tsu (Leaves f ·) (afterLink f) (linkScore i f)⟩ ∧
    links f ≤ 19 ∧ score f < 2 ^ 32 := by
  refine ⟨?_, Fast.trace_eq valid, Fast.answers_fit valid⟩
  rw [Fast.Shipped.Tsu.fast_answer, Fast.run_eq valid]
  rfl

/-- `transposed` puts column `x` of each field's planes in that field's lane, and pads with empty fields.
A register has up to four blocks of eight lanes. -/
theorem puyo_transposition_correct (rules : RuleSet) (fields : List (Fast.Shipped.Field rules))
    (blocks : Nat) (few : blocks ≤ 4) :
    Gives (Fast.Shipped.transposed (blocks := blocks) fields) fun planes =>
      ∀ plane < 3, ∀ x < 6, ∀ lane < 8 * blocks,
        planes[plane]!.inner[x]![lane / 8]![lane % 8]! = (fields.getD lane .EMPTY).planes[plane]![x]! :=
  Fast.Shipped.gives_transposed few fields

/-- A batch keeps the lanes that its model keeps: those that hold a field, in which a seed is set. -/
theorem puyo_masks_correct (fields : Nat) (some_field : 0 < fields) (seeds : Register 6) :
    (Gives (Fast.Shipped.lanes_in_use fields) fun mask => ∀ lane < 32, mask.getLsbD lane ↔ lane < fields) ∧
    Gives (Fast.Shipped.Columns.union seeds) fun lane => lane = 0 ↔ seeds.is_zero :=
  ⟨Fast.gives_lanes_in_use some_field, Fast.gives_union seeds⟩

/-- `Field::put` packs a cell into the planes. Any field is built so, from the empty one. -/
theorem puyo_packing_correct (rules : RuleSet) (f : Field) (valid : Valid rules f) (x y : Nat)
    (inside : x < 6 ∧ y < rules.height) (puyo : Option Fast.Shipped.Puyo)
    (allowed : puyo = some .Garbage → rules = .tsu) :
    (fieldOf rules f).put x y puyo = some (fieldOf rules (f.put (x, y) (puyo.elim .empty (·.cell)))) :=
  Fast.put_eq valid inside.1 inside.2 puyo allowed

/-- A batch of any length gives each field the rules' answer, in the Rust's `u8` and `u32`, whatever
junk its stores leave. The back ends have 8, 16 or 32 lanes. -/
theorem puyo_batch_correct (machine : Fast.Batch.Machine) (lanes : machine.lanes ∣ 32)
    (fields : List Field) :
    ((∀ f ∈ fields, Valid .boj f) →
      (Fast.Batch.boj machine (fields.map planesOf)).map (·.map (·.toNat)) = some (fields.map links)) ∧
    ((∀ f ∈ fields, Valid .tsu f) →
      (Fast.Batch.tsu machine (fields.map planesOf)).map (·.map fun it => (it.links.toNat, it.score.toNat)) =
        some (fields.map fun f => (links f, score f))) := by
  refine ⟨fun valid => ?_, fun valid => ?_⟩
  case' refine_1 => refine (congrArg _ (Fast.Batch.answers_eq Fast.Batch.boj_counts lanes valid)).trans ?_
  case' refine_2 => refine (congrArg _ (Fast.Batch.answers_eq
    (Fast.Batch.tsu_counts lanes) lanes valid)).trans ?_
  all_goals
    rw [Option.map_some, List.map_map]
    refine congrArg some (List.map_congr_left fun f member => ?_)
    have := Fast.answers_fit (valid f member)
    simp [Fast.Batch.totalOf_boj, Fast.Batch.totalOf_tsu, Fast.Batch.stored]
    omega

/-- On any bytes, the vector reader's step gives the field that they spell, or declines. -/
theorem puyo_text_correct (rules : RuleSet) (text : Nat → Text.Byte) :
    Text.step rules text = none ∨
      ∃ f, Valid rules f ∧ Text.Spells rules text f ∧ Text.step rules text = some (planesOf f) := by
  cases accepted : Text.step rules text with
  | none => exact .inl rfl
  | some planes => exact .inr ((Text.step_spells accepted).imp fun _ ⟨valid, spells, same⟩ =>
      ⟨valid, spells, congrArg some same⟩)

/-- The port, the fast engine and a batch all end, with the same count. -/
theorem puyo_engines_agree (f : Field) (valid : Valid .boj f) (machine : Fast.Batch.Machine)
    (lanes : machine.lanes ∣ 32) : ∃ count,
    (Reference.solve (Port.lettersOf f)).map (·.1.toNat) = some count ∧
    (Fast.Shipped.Boj.fast_answer () (fieldOf .boj f) ()).map (·.toNat) = some count ∧
    (Fast.Batch.boj machine [planesOf f]).map (·.map (·.toNat)) = some [count] := by
  have batch := (puyo_batch_correct machine lanes [f]).1 (List.forall_mem_singleton.2 valid)
  refine ⟨links f, and_assoc.1 ⟨?_, batch⟩⟩
  have := (Fast.answers_fit valid).1
  simp [puyo_port_correct f valid, puyo_fast_correct f valid]
  omega

/-- `Field::settle` is the rules' fall. -/
theorem puyo_settle_correct (rules : RuleSet) (f : Field) (valid : Valid rules f) :
    Fast.Shipped.settle (fieldOf rules f) () = some (fieldOf rules (fallen f)) :=
  Fast.settle_eq valid

/-- `Field::play_link` does nothing if nothing pops. Otherwise it gives each group that pops, the
garbage that leaves with them, the field after the fall and, under Tsu, the link's score. -/
theorem puyo_link_correct (rules : RuleSet) (f : Field) (valid : Valid rules f) (earlier : BitVec 8) :
    Gives (Fast.Shipped.play_link (fieldOf rules f) earlier ()) fun result =>
      if popped f = [] then result = (none, fieldOf rules f) else ∃ groups, Fast.Lists f (Pops f) groups ∧
        result = (some {
          groups
          garbage := ((places .tsu).filter fun p => Leaves f p ∧ ¬Pops f p).map Fast.positionOf
          score := if rules = .tsu then some (.ofNat 32 (linkScore earlier.toNat f)) else none },
          fieldOf rules (afterLink f)) := by
  simpa only [BitVec.ofNat_toNat, BitVec.setWidth_eq] using Fast.gives_play_link valid earlier.isLt

/-- `Field::play_out` gives the rules' count and score, and leaves the field after the last link. -/
theorem puyo_play_out_correct (f : Field) :
    (Valid .boj f → Fast.Shipped.Boj.play_out (fieldOf .boj f) () =
      some (totalsOf .boj (chain f), fieldOf .boj (afterChain f))) ∧
    (Valid .tsu f → Fast.Shipped.Tsu.play_out (fieldOf .tsu f) () =
      some (totalsOf .tsu (chain f), fieldOf .tsu (afterChain f))) :=
  ⟨fun valid => by rw [Fast.Shipped.Boj.play_out, Fast.in_place_eq valid]; rfl, Fast.play_out_eq⟩

/-! ## Games -/

/-- A pair lands as the rules say, or changes nothing if its pivot does not fit. Garbage lands as they
say, for any counts. `placements` lists, once each, the placements that a search has to try. -/
theorem puyo_drop_correct (f : Field) (valid : Valid .tsu f) (pair : Fast.Shipped.Pair) :
    (∀ it : Fast.Shipped.Placement, it.Valid → Fast.Shipped.drop.drop_pair (fieldOf .tsu f) pair it = some
      (if height f it.x.toNat + (if it.rotation = .Down then 1 else 0) < 13 then
        (true, fieldOf .tsu (withPair f pair.pivot.cell pair.partner.cell it.x.toNat it.rotation.side))
      else (false, fieldOf .tsu f))) ∧
    (∀ counts, Fast.Shipped.drop.drop_garbage (fieldOf .tsu f) counts =
      some (fieldOf .tsu (withGarbage f counts.toList))) ∧
    Gives (Fast.Shipped.drop.placements (fieldOf .tsu f) pair) fun found => found.Nodup ∧
      ∀ it, it ∈ found ↔ it.Valid ∧ Offered f (pair.pivot = pair.partner) it.x.toNat it.rotation.side :=
  ⟨fun _ => Fast.drop_pair_eq valid pair,
    fun counts => ((Fast.gives_drop_garbage valid counts).mono fun _ => And.left).eq,
    Fast.gives_drop_placements valid pair⟩

/-- Under every reading, `Player::placements` has just the placements that steps can reach.
`Player::play` plays such a turn as the rules do, and changes nothing on any other. -/
theorem game_turn_correct (self : Fast.Shipped.Player) (player : Game.Player) (holds : self.Holds player)
    (turn : Fast.Shipped.Turn) (valid : turn.placement.Valid) :
    let reading := self.rules.reading
    let reachable := Game.Reachable reading player
    Gives self.placements (·.Are reachable) ∧ Gives (self.play turn) fun (outcome, after) =>
      reachable turn.meaning.x turn.meaning.side ∧
        outcome.map (·.meaning) = some (player.played reading turn.meaning).1 ∧
        after.rules = self.rules ∧ after.Holds (player.played reading turn.meaning).2 ∨
      ¬reachable turn.meaning.x turn.meaning.side ∧ outcome = none ∧ after = self :=
  ⟨Fast.gives_placements_of holds, (Fast.gives_play_on holds valid).bind fun _ result => .pure result⟩

/-- A game's answer and its trace follow the rules, up to the first turn that is out of reach. -/
theorem game_fast_correct (rules : Fast.Shipped.Rules) (f : Field) (valid : Valid .tsu f) (settled : Settled f)
    (game : Fast.Shipped.Game) (turns : List Fast.Shipped.Turn) (start : game.start = fieldOf .tsu f)
    (listed : game.turns' = some turns) (over : ∀ turn ∈ turns, turn.placement.Valid) :
    let reading := rules.reading
    let history := Game.history reading { field := f } (turns.map (·.meaning))
    (Gives (rules.fast_answer game ()) fun answer =>
      Fast.Each answer.turns history fun (placements, outcome, after) (player, turn) =>
        placements.Are (Game.Reachable reading player) ∧ outcome.meaning = (player.played reading turn).1 ∧
        after = fieldOf .tsu (player.played reading turn).2.field) ∧
    Gives (rules.fast_trace game ()) fun trace => Fast.Each trace.turns history fun played (player, turn) =>
      played.placements.Are (Game.Reachable reading player) ∧
      played.landed = fieldOf .tsu (player.landed reading turn).field ∧
      played.links = Fast.linksOf reading (player.landed reading turn).field ∧
      played.outcome.meaning = (player.played reading turn).1 ∧
      played.after = fieldOf .tsu (player.played reading turn).2.field :=
  ⟨Fast.gives_fast_answer rules valid settled start listed over,
    Fast.gives_fast_trace rules valid settled start listed over⟩

/-- On columns of any heights, a player can steer a pair to just the placements of the closed form. -/
theorem steering_correct (height : Int → Nat) (x : Int) (side : Steering.Side) :
    (∃ y, Steering.Reach (Steering.Free height) x y side) ↔ Steering.ClosedForm height x side :=
  ⟨fun ⟨_, reach⟩ => Steering.sound reach, Steering.complete⟩

end

/-! ## Mayan

Every case has exactly one answer: see `isAnswer_iff`. `Reference.solve` gives `none` if it panics or
does not end, and otherwise the lines that it prints.
-/

section
open Mayan

/-- The port, with its own pruning, ends and prints the rules' answer. -/
theorem mayan_port_correct (rules : Rules) (b : Board) (n : Nat) (valid : Valid b n) :
    ∃ moves, IsAnswer rules b n moves ∧
      Reference.solve n (Port.columnsOf b) (tries_all := rules = .statement) =
        some (moves.map (List.map Move.printed)) :=
  Port.solve_prints_answer rules valid

/-- The fast search gives the rules' answer. It stays within the bound's levels and its solution's array,
its count of boards does not overflow, and its endgame does not panic. `settings` ranges over
every size of the table, every choice of what it forgets, every split of the work into rounds, and
every length at which the endgame may drain its queue. -/
theorem mayan_fast_correct (rules : Rules) (b : Board) (n : Nat) (valid : Valid b n)
    (settings : Search.Settings) : IsAnswer rules b n (Search.solve settings rules b n).answer ∧
      (Search.solve settings rules b n).panicked = false :=
  Search.isAnswer_solve valid settings

/-- The port ends, and prints the fast search's answer. -/
theorem mayan_engines_agree (rules : Rules) (b : Board) (n : Nat) (valid : Valid b n)
    (settings : Search.Settings) :
    Reference.solve n (Port.columnsOf b) (tries_all := rules = .statement) =
      some ((Search.solve settings rules b n).answer.map (List.map Move.printed)) := by
  obtain ⟨moves, isAnswer, printed⟩ := mayan_port_correct rules b n valid
  rw [printed, isAnswer.unique (mayan_fast_correct rules b n valid settings).1]

/-- With no run at the start and no solution shorter than `n`, the two rule sets give the same
answer. It is enough that `original` has no shorter solution. -/
theorem mayan_rule_sets_agree (b : Board) (n : Nat) (valid : Valid b n) (still : ¬b.HasRun)
    (shortest : ∀ moves, Solves .original b moves → n ≤ moves.length) (a : Option (List Move)) :
    IsAnswer .original b n a ↔ IsAnswer .statement b n a :=
  isAnswer_original_iff valid.settled still shortest a

/-- The key that the search makes of a board and its moves left is the one in the search's model. No
other board or number of moves has it. -/
theorem mayan_key_correct {K : Nat} (colours : Nat → Nat) (B B' : Bitboard K) (b b' : Board)
    (encodes : Encodes colours B b) (encodes' : Encodes colours B' b') (left left' : Nat)
    (few : left ≤ 9) (few' : left' ≤ 9) :
    Search.shippedKey B left = some (Search.keyOf B left).shipped ∧
      (Search.shippedKey B left = Search.shippedKey B' left' → b = b' ∧ left = left') :=
  ⟨Search.shippedKey_eq B left, Search.shippedKey_injective encodes encodes' few few'⟩

/-- On a board of up to 12 colours, `Rules::play` traces the rules' cascade, link by link, and leaves
their board. -/
theorem mayan_move_correct (rules : Rules) (board : Shipped.Board) (m : Shipped.Move)
    (legal : Legal rules board.meaning m.meaning) (few : (Search.palette board.meaning).length ≤ 12) :
    Gives (Shipped.play board m ()) fun turn => turn.played = m ∧
      turn.landed.meaning = Shipped.landed board.meaning m.meaning ∧
      Shipped.Follows turn.landed.meaning turn.links ∧ turn.last.meaning = board.meaning.play m.meaning :=
  Play.gives_play legal few

/-- On any board, `Rules::legal_moves` lists the rules' moves, in the answer's order. -/
theorem mayan_legal_moves_correct (rules : Rules) (board : Shipped.Board) :
    Gives (Shipped.legal_moves board rules) fun moves =>
      moves.Pairwise (·.meaning < ·.meaning) ∧ ∀ m, m ∈ moves ↔ Legal rules board.meaning m.meaning :=
  Play.gives_legal_moves board rules

end

end Chainfall
