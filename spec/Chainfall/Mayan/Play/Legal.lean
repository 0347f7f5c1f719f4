import Chainfall.Mayan.Play.Generated
import Chainfall.Mayan.Play.Palette

/-! The translated `legal_moves` lists the rules' moves in their order. -/

namespace Chainfall.Mayan.Play

open Shipped (positionsOf modelled.palette)

variable {board : Shipped.Board}

attribute [local irreducible] Search.cells Shipped.Board.meaning

theorem gives_merged {n : Nat} (lanes : Vector Word (n + 1)) :
    Gives (Shipped.bits.merged lanes) fun all => ∀ i, all.getLsbD i ↔ ∃ lane ∈ lanes, lane.getLsbD i := by
  obtain ⟨⟨_ | ⟨first, rest⟩⟩, size⟩ := lanes
  · cases size
  have others : Rust.slice (Vector.mk ⟨first :: rest⟩ size) 1
      (Rust.items (Vector.mk ⟨first :: rest⟩ size)).length = some rest := by
    simp [Rust.slice, Rust.items]
  simp only [Shipped.bits.merged, others, Rust.some_bind,
    show Rust.index (Vector.mk ⟨first :: rest⟩ size) 0 = some first by simp [Rust.index]]
  refine (Gives.each (fun done (all : Word) => ∀ i, all.getLsbD i ↔ ∃ lane ∈ first :: done,
    lane.getLsbD i) (by simp)
    fun done lane _ all _ holds => ?_).bind fun _ holds => .pure (by simpa using holds)
  refine .pure fun i => ?_
  simp [holds, or_and_right, exists_or, or_assoc]

/-- The OR over the palette's lanes of a function that picks some of a colour's cells. -/
theorem gives_any {f : Word → Word} {P : Nat → Nat → Prop}
    (each : ∀ c cells, Marks cells (board.meaning.Has c) → Marks (f cells) fun x y =>
      board.meaning.Has c x y ∧ P x y) :
    Gives (Shipped.bits.merged ((modelled.palette board).lanes.map f)) (Marks · fun x y =>
        board.meaning.get x y ≠ 0 ∧ P x y) := by
  have lane (c) : Marks (Search.cells board.meaning c) (board.meaning.Has c) := fun x y _ => by
    have := @Board.inside_of_get_ne_zero board.meaning x y
    rw [Search.cells, Search.getLsbD_filter, show (8 * x + y) / 8 =
      x by omega, show (8 * x + y) % 8 = y by omega, BitVec.getLsbD_not]
    simp
    omega
  have few : (Search.palette board.meaning).length ≤ 35 :=
    Nat.le_trans ((Search.nodup_eraseDups _).length_le_of_subset fun _ => List.mem_eraseDups.1)
      (by simpa [Search.blocks, Board.size] using board.meaning.size_le)
  have members (w) : w ∈ (modelled.palette board).lanes.map f ↔
      ∃ i : Fin 36, f (Search.cells board.meaning (colourOf board i)) = w := by
    rw [modelled.palette, Vector.map_ofFn, Vector.mem_ofFn]
    rfl
  generalize (modelled.palette board).lanes.map f = lanes at members
  refine (gives_merged (n := 35) lanes).mono fun all bits x y row =>
    (bits _).trans ⟨?_, fun ⟨block, holds⟩ => ?_⟩
  · rintro ⟨_, member, set⟩
    obtain ⟨i, rfl⟩ := (members _).1 member
    exact ((each _ _ (lane _) x y row).1 set).imp_left And.left
  · obtain ⟨i, inside, found⟩ := List.getElem_of_mem (Search.mem_palette.2 ⟨block, x, y, rfl⟩)
    refine ⟨f (Search.cells board.meaning (colourOf board i)), (members _).2 ⟨⟨i, by omega⟩, rfl⟩, ?_⟩
    exact (each _ _ (lane _) x y row).2 ⟨⟨block, by simp [colourOf, inside, found]⟩, holds⟩

/-- The order that Rust derives for moves is the rules' order. -/
theorem compare_moves (a b : Shipped.Move) : (compare a b).isLE ↔ ¬b.meaning < a.meaning := by
  obtain ⟨x, y, d⟩ := a
  obtain ⟨x', y', d'⟩ := b
  show ((compare x x').then ((compare y y').then ((compare d d').then .eq))).isLE ↔
    ¬(x' < x ∨ x' = x ∧ (y' < y ∨ y' = y ∧ _))
  simp only [Ordering.isLE_then_iff_or, Nat.compare_eq_lt, Nat.compare_eq_eq]
  cases d <;> cases d' <;> simp +decide [Shipped.Move.meaning] <;> omega

theorem gives_sorted {moves : List Shipped.Move} (distinct : moves.Nodup) :
    Gives (Rust.sort_by_key moves some) fun sorted =>
      sorted.Pairwise (·.meaning < ·.meaning) ∧ ∀ m, m ∈ sorted ↔ m ∈ moves := by
  have less (a b : Shipped.Move) : a.meaning < b.meaning ↔
      a.x < b.x ∨ a.x = b.x ∧ (a.y < b.y ∨ a.y = b.y ∧ a.direction = .Right ∧ b.direction ≠ .Right) := by
    show _ ∨ _ ↔ _
    simp [Shipped.Move.meaning]
  simp only [Rust.sort_by_key, Rust.some_bind, Option.pure_def]
  rw [Rust.mapM_list (fun m => (m, m)) fun _ _ => rfl, Rust.some_bind,
    ← List.map_mergeSort (r := fun a b : Shipped.Move =>
      (compare a b).isLE) (by exact fun _ _ _ _ => rfl), List.map_map, Function.comp_def, List.map_id']
  have mixed := List.mergeSort_perm moves fun a b => (compare a b).isLE
  refine .pure ⟨((List.pairwise_mergeSort ?_ ?_ moves).and (mixed.nodup_iff.2 distinct)).imp ?_, fun _ =>
    mixed.mem_iff⟩
  · simp only [compare_moves, less]; grind
  · simp only [Bool.or_eq_true, compare_moves, less]; grind
  · rintro ⟨x, y, d⟩ ⟨x', y', d'⟩
    simp only [compare_moves, less]
    cases d <;> cases d' <;> simp <;> omega

theorem positionsOf_nodup (P) : (positionsOf P).Nodup :=
  List.pairwise_flatMap.2 ⟨fun _ _ => List.pairwise_map.2 ((List.nodup_range.filter _).imp (by simp)),
    List.nodup_range.imp (by simp +contextual; grind)⟩

theorem gives_legal_moves (board : Shipped.Board) (rules : Rules) :
    Gives (Shipped.legal_moves board rules) fun moves =>
      moves.Pairwise (·.meaning < ·.meaning) ∧ ∀ m, m ∈ moves ↔ Legal rules board.meaning m.meaning := by
  have inside := @Board.inside_of_get_ne_zero board.meaning
  obtain ⟨occupied, merged, blocks⟩ := gives_any (board := board) (f := id) (P := fun _ _ =>
    True) fun _ _ m => m.congr (by simp)
  obtain ⟨idle, mergedIdle, equal⟩ := gives_any (board := board) (f := fun cells => cells &&& cells >>> 8)
    (P := fun x y => board.meaning.get (x + 1) y = board.meaning.get x y) fun _ _ m =>
      (m.and (m.left 1)).congr (by omega)
  rw [Vector.map_id] at merged
  have swaps : Marks Shipped.SWAPS fun x y => x < 4 ∧ y < 7 :=
    (by decide : everySwap = Shipped.SWAPS) ▸ marks_everySwap
  have right := blocks.and swaps
  have left := blocks.and (swaps.right 1 (by omega))
  have lanes : (modelled.palette board).lanes.mapM Shipped.bits.idle_swaps = _ :=
    Rust.mapM_vector (f := Shipped.bits.idle_swaps) (fun cells => cells &&& cells >>> 8) fun _ _ => rfl
  have listed {right left : Word} (rights : Marks right fun x y => Legal rules board.meaning ⟨x, y, .right⟩)
      (lefts : Marks left fun x y => Legal rules board.meaning ⟨x, y, .left⟩) :=
    And.intro (positions_eq rights fun _ _ legal => inside legal.1) (positions_eq lefts fun _ _ legal =>
      inside legal.1)
  have sorted := @gives_sorted ((positionsOf (Legal rules board.meaning ⟨·, ·, .right⟩)).map (fun p =>
    ⟨p.x, p.y, .Right⟩) ++
      (positionsOf (Legal rules board.meaning ⟨·, ·, .left⟩)).map fun p => ⟨p.x, p.y, .Left⟩) <| by
    refine List.nodup_append.2 ⟨?_, ?_, by simp +contextual⟩ <;>
      exact List.pairwise_map.2 ((positionsOf_nodup _).imp (by rintro ⟨⟩ ⟨⟩; simp))
  obtain ⟨moves, ends, order, members⟩ := sorted
  refine ⟨moves, ?_, order, fun ⟨x, y, direction⟩ => ?_⟩
  · have all (p : Shipped.Direction) (cells : List Shipped.Position) :
        cells.mapM (fun it => some (Shipped.Move.mk it.x it.y p)) = _ := Rust.mapM_list _ fun _ _ => rfl
    cases rules
    case' original =>
      have found := listed ((right.and_not equal).congr (by simp [Legal]; grind))
        ((left.and_not (blocks.right 1 fun _ _ block =>
          by have := inside block.1; omega)).congr (by simp [Legal]; grind))
    case' statement => have found := listed (right.congr (by simp [Legal]; grind)) (left.congr
      (by simp [Legal]; grind))
    all_goals
      simp only [Nat.mul_one] at found
      simp [Shipped.legal_moves, merged, lanes, mergedIdle, Rust.shl, Rust.invert, found, all, ends]
  · have exists_iff {Q : Shipped.Position → Prop} : (∃ p, Q p) ↔ ∃ x y, Q ⟨x, y⟩ :=
      ⟨fun ⟨_, h⟩ => ⟨_, _, h⟩, fun ⟨_, _, h⟩ => ⟨_, h⟩⟩
    have (d) (legal : Legal rules board.meaning ⟨x, y, d⟩) : x < 5 ∧ y < 7 := inside legal.1
    simp only [members, List.mem_append, List.mem_map, exists_iff, mem_positionsOf, Shipped.Move.mk.injEq,
      Shipped.Move.meaning, decide_eq_true_eq]
    clear members ends listed lanes left right swaps equal mergedIdle blocks merged order inside exists_iff
    cases direction <;> grind

end Chainfall.Mayan.Play
