import Chainfall.Mayan.Search.Filters

/-! The endgame gives the answer with one move left, and with two. -/

namespace Chainfall.Mayan.Search

variable {K i : Nat} {colours : Nat → Nat} {B : Bitboard K} {b : Board} {rules : Rules}

theorem isAnswer_last_move {swaps : Word} (h : Encodes colours B b) (settled : b.Settled)
    (enough : Enough rules b 0 (swaps.getLsbD ·)) :
    IsAnswer rules b 1 ((last_move B swaps).map ([·])) := by
  unfold last_move
  extract_lets occupied emptying
  have empties (i) : emptying.getLsbD i ↔ swaps.getLsbD i ∧ b.after i = .empty :=
    getLsbD_filter.trans <| and_congr_right fun member =>
      (encodes_played h settled (enough.allowed i member).inside).merged_is_zero_iff
  have enough : Enough rules b 0 (emptying.getLsbD ·) :=
    enough.prune (fun i member => ((empties i).1 member).1)
      fun i member out => fails_zero.2 fun empty => out ((empties i).2 ⟨member, empty⟩)
  split
  · next none => exact enough.fails (by simp [none])
  · next some =>
    obtain ⟨member, first⟩ :=
      first_in_order_is_first h some fun i member => (enough.allowed i member).inside.1
    rw [move_of_eq h]
    refine enough.isAnswer member ?_ fun j other less => absurd less (first j other)
    exact ⟨rfl, ((empties _).1 member).2, fun _ _ _ => List.not_lt_nil _⟩

/-- On a board at rest, a swap of equal colours is never the last move. -/
theorem enough_last_swaps (h : Encodes colours B b) (settled : b.Settled) (still : ¬b.HasRun) :
    Enough rules b 0 ((last_swaps B (occupied B)).getLsbD ·) where
  allowed i member := by
    rw [← Nat.div_add_mod i 8] at member
    obtain ⟨hx, hy, differ⟩ := h.of_last_swaps (by omega) member
    exact ⟨by omega, .inl differ⟩
  complete i allowed solvable := by
    obtain ⟨inside, cells⟩ := allowed
    have empties : b.after i = .empty := Decidable.by_contra (mt fails_zero.2 solvable)
    have differ : b.leftCell i ≠ b.rightCell i := fun idle => by
      rw [Board.after, Board.exchange_idle inside idle, Board.cascade_of_still settled still]
        at empties
      simp [empties, Board.leftCell, Board.rightCell] at cells
    have := h.last_swaps_complete settled still (x := i / 8) (by omega) inside.2 differ empties
    exact ⟨i, by rwa [Nat.div_add_mod] at this, rfl, Move.lt_irrefl _⟩

variable {swaps : Swaps} {promising : Word}

/-- After swap `i`, the `covered` swaps need no trying, if every earlier first swap fails. -/
theorem Node.isAnswer_second (node : Node rules colours B b swaps)
    (h : Promising rules b 1 swaps promising) (member : promising.getLsbD i)
    (earlier : ∀ j < i, promising.getLsbD j → b.moveAt j < b.moveAt i → Fails rules (b.after j) 1) :
    let child := child B (occupied B) swaps i
    IsAnswer rules (b.after i) 1 ((last_move child
      (last_swaps child (occupied child) &&& ~~~swaps.covered promising (mask i))).map ([·])) := by
  have allowed := (node.enough_promising h).allowed i member
  have inside := allowed.inside
  have child := node.encodes_child (encodes_played node.encodes node.settled inside)
  have settled : (b.after i).Settled := Board.settled_cascade _
  have still : ¬(b.after i).HasRun := Board.not_hasRun_cascade _
  refine isAnswer_last_move child settled <|
    (enough_last_swaps child settled still).prune
      (fun j kept => (getLsbD_and_not.1 kept).1) fun j last out => ?_
  have covered := Decidable.by_contra fun h => out (getLsbD_and_not.2 ⟨last, h⟩)
  have inside' := ((enough_last_swaps (rules := rules) child settled still).allowed j last).inside
  obtain ⟨swap, less, first, second, apart⟩ :=
    Swaps.of_covered (by omega) (by omega) h.within covered
  have first := node.quiet i first
  have second := node.quiet j second
  refine Fails.commute ?_ node.settled allowed first second apart
  by_cases tried : promising.getLsbD j
  · exact earlier j (less tried) tried ((moveAt_lt second.blocks.1 first.blocks.1).2 (less tried))
  · exact h.others j swap tried

theorem Node.isAnswer_last_two_moves (node : Node rules colours B b swaps)
    (h : Promising rules b 1 swaps promising) :
    IsAnswer rules b 2 (last_two_moves B (occupied B) swaps promising) := by
  have enough := node.enough_promising h
  unfold last_two_moves
  extract_lets second solving first
  have solves (i) : solving.getLsbD i ↔ promising.getLsbD i ∧ (second i).isSome := getLsbD_filter
  have fails (i) (member : promising.getLsbD i)
      (early : ∀ j, solving.getLsbD j → b.moveAt i < b.moveAt j) : Fails rules (b.after i) 1 := by
    induction i using Nat.strongRecOn with | _ i ih =>
    have found : IsAnswer rules _ 1 ((second i).map _) := node.isAnswer_second h member
      fun j less other before => ih j less other fun e solving =>
        Move.lt_of_lt_of_not_lt before (Move.lt_asymm (early e solving))
    have none : second i = none := Option.not_isSome_iff_eq_none.1 fun some =>
      Move.lt_irrefl _ (early i ((solves i).2 ⟨member, some⟩))
    rwa [none] at found
  split
  · next none => exact enough.fails fun i member => fails i member (by simp [none])
  · next some =>
    obtain ⟨member, least⟩ := first_in_order_is_first node.encodes some fun i member =>
      (enough.allowed i ((solves i).1 member).1).inside.1
    obtain ⟨member, found⟩ := (solves first).1 member
    obtain ⟨move, found⟩ := Option.isSome_iff_exists.1 found
    have earlier (j) (other : promising.getLsbD j) (less : b.moveAt j < b.moveAt first) :=
      fails j other fun e solving => Move.lt_of_lt_of_not_lt less (least e solving)
    have rest : IsAnswer rules _ 1 ((second first).map _) :=
      node.isAnswer_second h member fun j _ => earlier j
    rw [found] at rest ⊢
    rw [move_of_eq node.encodes]
    exact enough.isAnswer member rest earlier

end Chainfall.Mayan.Search
