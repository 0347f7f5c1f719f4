import Chainfall.Mayan.Search.Cascades
import Chainfall.Mayan.Search.EndgameCorrect

/-! The translated endgame, which interleaves its cascades, gives what playing each alone does. -/

namespace Chainfall.Mayan.Search.Shipped

variable {K : Nat} {colours : Nat → Nat} {B : Bitboard K} {b : Board} {self : Endgame K}

/-- The scratch space between two calls. Its slots may hold anything. -/
def Endgame.Ready (self : Endgame K) : Prop := self.queue.len = 0 ∧ self.most_queued ≤ MOST_QUEUED

theorem playable_of_inside {swaps : Word} (h : Encodes colours B b) (settled : b.Settled)
    (inside : ∀ i, swaps.getLsbD i → i < 32 ∧ i % 8 < 7) : Playable B (occupied B) swaps := by
  intro i member
  have inside := inside i member
  obtain ⟨begun, _, queued⟩ := h.swapped_and_cleared settled (x := i / 8) (by omega) inside.2
  rw [Nat.div_add_mod] at queued
  exact ⟨inside.1, _, _, queued, begun.size_le⟩

theorem index_mask : ∀ i < 32, index (mask i) = some i := by decide +kernel

theorem fits_alone (i : Nat) (_ : i < 32) : (0 : Word).toNat + (mask i).toNat < 2 ^ 64 :=
  (Nat.zero_add _).symm ▸ (mask i).isLt

/-- A label holds the first swap in its upper half, and the second in its lower. -/
theorem label_halves : ∀ i < 32, ∀ j < 32, (mask i <<< SWAP_BITS).toNat + (mask j).toNat < 2 ^ 64 ∧
    (mask i <<< SWAP_BITS + mask j) >>> SWAP_BITS = mask i := by decide +kernel

theorem last_move_isSome {swaps : Word} :
    (last_move B swaps).isSome ↔ ∃ j, swaps.getLsbD j ∧ empties (begun B (occupied B) j) := by
  have (word : Word) : word ≠ 0 ↔ ∃ j, word.getLsbD j := by
    simp only [ne_eq, BitVec.eq_of_getLsbD_eq_iff]
    grind [BitVec.lt_of_getLsbD]
  simp only [last_move, Option.isSome_ite', this, getLsbD_filter]
  rfl

theorem Endgame.gives_last_move {swaps : Word} (ready : self.Ready)
    (playable : Playable B (occupied B) swaps) :
    Gives (self.last_move B swaps) fun last => last.1 = Search.last_move B swaps ∧ last.2.Ready := by
  rw [Endgame.last_move]
  refine (Cascades.gives_push (Cascades.holds_nil ready.1) (ready.1 ▸ Nat.zero_le _) playable
    fits_alone).bind fun _ holds => (Cascades.gives_labels holds).bind fun ⟨labels, _⟩ ⟨empty, bits⟩ => ?_
  obtain rfl : labels = filter swaps fun i => (Bits.merged (played B (occupied B) i)).is_zero := by
    refine BitVec.eq_of_getLsbD_eq fun k _ => Bool.eq_iff_iff.2 ?_
    have bit (i) (member : swaps.getLsbD i) := @getLsbD_mask k i (BitVec.lt_of_getLsbD member)
    rw [bits, getLsbD_filter]
    simp only [Wins, List.nil_append, List.mem_map, mem_singles, BitVec.ofNat_eq_ofNat, BitVec.zero_add]
    constructor
    · rintro ⟨_, ⟨i, member, rfl⟩, empty, set⟩
      exact (bit i member).1 set ▸ ⟨member, empty⟩
    · exact fun ⟨member, empty⟩ => ⟨_, ⟨k, member, rfl⟩, empty, (bit k member).2 rfl⟩
  run_rust [bne_iff_ne, ne_eq, ite_not]
  exact .pure ⟨rfl, empty, ready.2⟩

/-- The calls of `record` leave each of `swaps` with its `final` board, and change no other entry. -/
theorem Cascades.gives_children {queue : Cascades K} {swaps : Word} {occupied}
    (playable : Playable B occupied swaps)
    (h : queue.Holds ((singles swaps).map fun i => (begun B occupied i, mask i))) :
    Gives queue.play fun last => last.1.len = 0 ∧ (∀ call ∈ last.2, ∃ i < 32, call.1 = mask i) ∧
      ∀ i < 32, last.2.reverse.lookup (mask i) = if swaps.getLsbD i then some
        (played B occupied i) else none := by
  have distinct : ∀ i < 32, ∀ j < 32, mask i = mask j → i = j := by decide +kernel
  refine (gives_play h (fun log todo => (∀ call ∈ log, ∃ i < 32, call.1 = mask i) ∧
    (∀ item ∈ todo, ∃ i < 32, swaps.getLsbD i ∧ item.2 = mask i ∧ settle item.1 = played B occupied i) ∧
    ∀ i < 32, (∃ item ∈ todo, item.2 = mask i) ∨
      log.reverse.lookup (mask i) = if swaps.getLsbD i then some (played B occupied i) else none)
    ⟨by simp, List.forall_mem_map.2 fun i member => ?_, fun i _ => ?_⟩ ?_ ?_).mono
    fun _ ⟨empty, calls, _, last⟩ => ⟨empty, calls, by simpa using last⟩
  · exact ⟨i, (playable i (mem_singles.1 member)).1, mem_singles.1 member, rfl, rfl⟩
  · by_cases member : swaps.getLsbD i
    · exact .inl ⟨_, List.mem_map_of_mem (mem_singles.2 member), rfl⟩
    · exact .inr (by simp [member])
  case' refine_3 => intro log _ label rest ⟨calls, queued, last⟩
  case' refine_4 => intro log _ label rest _ _ still _ ⟨calls, queued, last⟩
  all_goals
    obtain ⟨⟨j, few, member, same : label = _, settles⟩, others⟩ := List.forall_mem_cons.1 queued
    subst same
    refine ⟨List.forall_mem_append.2 ⟨calls, List.forall_mem_singleton.2 ⟨j, few, rfl⟩⟩, ?_,
      fun i small => ?_⟩
    · first
      | exact others
      | exact List.forall_mem_append.2 ⟨others, List.forall_mem_singleton.2
          ⟨j, few, member, rfl, still.trans settles⟩⟩
    have last := last i small
    simp only [List.reverse_concat, List.lookup_cons]
    by_cases same : j = i
    · subst same
      dsimp only at settles
      simp [member, settles]
    · have differ := mt (distinct j few i small) same
      simpa [differ, beq_false_of_ne (Ne.symm differ), or_and_right, exists_or] using last

theorem set_known {α : Type} {n i : Nat} {table : Vector α n} {entry : Nat → α} {done : List Nat}
    (inside : i < n) (known : ∀ j ∈ done, table[j]? = some (entry j)) :
    ∀ j ∈ done ++ [i], (table.setIfInBounds i (entry i))[j]? = some (entry j) := by grind

theorem Endgame.gives_last_two_moves {swaps : Swaps} {promising : Word} (ready : self.Ready)
    (h : Encodes colours B b) (playable : Playable B (occupied B) promising)
    (later : ∀ i, promising.getLsbD i → let child := child B (occupied B) swaps i
      Playable child (occupied child) (last_swaps child (occupied child))) :
    Gives (self.last_two_moves B (occupied B) swaps promising) fun last =>
      last.1.map (·.toList) = Search.last_two_moves B (occupied B) swaps promising ∧ last.2.Ready := by
  have size : SWAP_BITS = 32 := rfl
  unfold Search.last_two_moves
  extract_lets second solving first
  let after := child B (occupied B) swaps
  let seconds i := last_swaps (after i) (occupied (after i)) &&& ~~~swaps.covered promising (mask i)
  have later (i member) : Playable (after i) (occupied (after i)) (seconds i) :=
    fun j set => later i member j (getLsbD_and_not.1 set).1
  have inside {mask done i rest} (same : singles (promising &&& mask) = done ++ i :: rest) : i < 32 :=
    (playable i (by have := @mem_singles (promising &&& mask) i; simp_all)).1
  have member {done i rest} (same : singles promising = done ++ i :: rest) : promising.getLsbD i :=
    mem_singles.1 (by simp [same])
  simp only [Endgame.last_two_moves, Singles, List.forIn_map]
  -- The children of the quiet swaps.
  refine (Gives.each (fun (done : List Nat) now => ∃ children, now = { self with children } ∧
    ∀ i ∈ done, children[i]? = some (Bits.swapped B (.splat (mask i)))) ⟨_, rfl, by simp⟩ ?_).bind ?_
  · rintro done i rest _ same ⟨children, rfl, known⟩
    have := inside same
    run_rust [index_mask]
    exact .pure ⟨_, rfl, set_known (by omega) known⟩
  rintro _ ⟨quiet, rfl, quiets⟩
  -- The children of the other swaps.
  have loud : Playable B (occupied B) (promising &&& ~~~swaps.quiet) :=
    fun i set => playable i (getLsbD_and_not.1 set).1
  refine (Cascades.gives_push (Cascades.holds_nil ready.1) (ready.1 ▸ Nat.zero_le _) loud
    fits_alone).bind fun _ holds => (Cascades.gives_children loud (by simpa using holds)).bind ?_
  intro ⟨queue, log⟩ ⟨empty, calls, lasts⟩
  refine (Gives.each (fun (done : List (Word × Bitboard K)) now => ∃ children,
    now = { self with queue, children } ∧ ∀ i < 32, children[i]? =
      (done.reverse.lookup (mask i)).or quiet[i]?) ⟨_, rfl, by simp⟩ ?_).bind ?_
  · rintro done ⟨label, fallen⟩ rest _ (same : log = _) ⟨children, rfl, known⟩
    obtain ⟨i, small, rfl⟩ : ∃ i < 32, label = mask i := calls (label, fallen) (by simp [same])
    run_rust [index_mask]
    refine Gives.pure (Exists.intro _ ⟨rfl, fun j less => ?_⟩)
    simp only [List.reverse_concat, List.lookup_cons, Vector.getElem?_setIfInBounds]
    by_cases same : i = j
    · simp [same, less]
    · have differ : mask j ≠ mask i := fun equal =>
        same (Option.some.inj ((index_mask i small).symm.trans (equal ▸ index_mask j less)))
      rw [if_neg same, beq_false_of_ne differ, known j less]
  rintro _ ⟨children, rfl, known⟩
  have child (i) (member : promising.getLsbD i) : Rust.index children i = some (after i) := by
    have small := (playable i member).1
    have quiet := quiets i
    refine (known i small).trans ?_
    simp only [lasts i small, getLsbD_and_not, after, Search.child]
    cases is : swaps.quiet.getLsbD i
    · simp [member]
    · simpa using quiet (mem_singles.2 (by simp [member, is]))
  -- The second swaps of each child.
  refine (Gives.each (fun (done : List Nat) (table : Vector (Word × Word) SWAP_BITS) =>
    ∀ i ∈ done, table[i]? = some (occupied (after i), seconds i)) (by simp) ?_).bind fun table rows => ?_
  · intro done i rest table same known
    have := (playable i (member same)).1
    run_rust [index_mask, child i (member same)]
    exact .pure (set_known (by omega) known)
  have row (i) (member : promising.getLsbD i) : Rust.index table i = _ := rows i (mem_singles.2 member)
  clear rows known quiets lasts calls holds
  -- Their cascades, with the queue drained whenever it is too full.
  let inv (done : List Nat) (state : Endgame K × Word) := ∃ queue items,
    state.1 = { self with queue, children } ∧ queue.Holds items ∧
    ∀ k, state.2.getLsbD (32 + k) ∨ Wins items (32 + k) ↔ k ∈ done ∧ (second k).isSome
  refine (Gives.each inv ⟨_, _, rfl, Cascades.holds_nil empty, by simp [Wins]⟩ ?_).bind ?_
  · rintro done i rest ⟨_, found⟩ same ⟨queue, items, ⟨⟩, holds, bits⟩
    have member := member same
    have small := (playable i member).1
    have pushes {queue : Cascades K} {items} {found : Word} (holds : queue.Holds items)
        (room : queue.len ≤ MOST_QUEUED)
        (bits : ∀ k, found.getLsbD (32 + k) ∨ Wins items (32 + k) ↔ k ∈ done ∧ (second k).isSome) :
        Gives (queue.push (after i) (occupied (after i)) (seconds i) (mask i <<< SWAP_BITS))
          fun queue => inv (done ++ [i]) ({ self with queue, children }, found) := by
      refine (Cascades.gives_push holds room (later i member) (label_halves i small · · |>.1)).mono
        fun _ holds => ⟨_, _, rfl, holds, fun k => ?_⟩
      have label (j) (set : (seconds i).getLsbD j) :
          (mask i <<< SWAP_BITS + mask j).getLsbD (32 + k) ↔ k = i := by
        rw [← BitVec.getLsbD_ushiftRight, (label_halves i small j (later i member j set).1).2,
          getLsbD_mask (by omega)]
      have new : Wins ((singles (seconds i)).map fun j =>
          (begun (after i) (occupied (after i)) j, mask i <<< SWAP_BITS + mask j)) (32 + k) ↔
          k = i ∧ (second i).isSome := by
        simp only [Wins, List.mem_map, mem_singles, second, last_move_isSome]
        constructor
        · rintro ⟨_, ⟨j, set, rfl⟩, empty, bit⟩
          exact ⟨(label j set).1 bit, j, set, empty⟩
        · exact fun ⟨same, j, set, empty⟩ => ⟨_, ⟨j, set, rfl⟩, empty, (label j set).2 same⟩
      have append {a b : List (Bitboard K × Word)} {k} : Wins (a ++ b) k ↔ Wins a k ∨ Wins b k := by
        simp only [Wins, List.mem_append, or_and_right, exists_or]
      rw [append, new, ← or_assoc, bits k, List.mem_append, List.mem_singleton, or_and_right]
      exact or_congr_right (and_congr_right fun same => same ▸ .rfl)
    run_rust [index_mask, ↓child i member, ↓row i member, Rust.shl, if_pos, decide_eq_true_eq]
    split
    · refine (Cascades.gives_labels holds).bind fun _ ⟨empty, won⟩ => ?_
      refine (pushes (Cascades.holds_nil empty) (by omega) fun k => ?_).bind fun _ holds => .pure holds
      rw [← bits k, ← won]
      simp [Wins]
    · exact (pushes holds (by have := ready.2; omega) bits).bind fun _ holds => .pure holds
  rintro ⟨_, found⟩ ⟨queue, items, ⟨⟩, holds, bits⟩
  refine (Cascades.gives_labels holds).bind fun ⟨won, queue⟩ ⟨empty, wins⟩ => ?_
  have solves : (found ||| won) >>> SWAP_BITS = solving :=
    BitVec.eq_of_getLsbD_eq fun k _ => Bool.eq_iff_iff.2 <| by
      rw [BitVec.getLsbD_ushiftRight, BitVec.getLsbD_or, Bool.or_eq_true, wins, bits k, mem_singles,
        getLsbD_filter]
  simp only [Rust.shr, if_pos (show SWAP_BITS < 64 by decide), Rust.some_bind, solves, beq_iff_eq]
  split
  · exact .pure ⟨rfl, empty, ready.2⟩
  next some =>
  have member : promising.getLsbD first := (getLsbD_filter.1 (first_in_order_is_first h some
    fun i set => (playable i (getLsbD_filter.1 set).1).1).1).1
  rw [first_swap, index_mask first (playable _ member).1, Rust.some_bind, child _ member, row _ member]
  refine (Endgame.gives_last_move (self := { self with queue, children }) ⟨empty, ready.2⟩
    (later _ member)).bind fun ⟨move, _⟩ ⟨same, ready⟩ => ?_
  rw [show second first = move from same.symm]
  cases move <;> exact .pure ⟨rfl, ready⟩

end Chainfall.Mayan.Search.Shipped
