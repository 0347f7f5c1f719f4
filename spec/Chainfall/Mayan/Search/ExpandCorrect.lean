import Chainfall.Mayan.Search.Interleaved
import Chainfall.Mayan.Search.Keys

/-! The search of a board gives its answer unless it is interrupted, and keeps the tables sound. -/

namespace Chainfall.Mayan.Search

variable {K k left : Nat} {colours : Nat → Nat} {B : Bitboard K} {b : Board} {rules : Rules}
  {storage : Storage} {round : Round} {table : storage.Table} {self : State storage K}

abbrev keyOf (B : Bitboard K) (left : Nat) : Key :=
  Key.new (ColourPlanes.of B).a (ColourPlanes.of B).b (ColourPlanes.of B).c (ColourPlanes.of B).d left

/-- Every board in the table fails, in the number of moves that it is stored with. -/
def Sound (rules : Rules) (colours : Nat → Nat) (K : Nat) (table : storage.Table) : Prop :=
  ∀ (B : Bitboard K) b left, Encodes colours B b → left ≤ 9 → storage.Holds table (keyOf B left) →
    Fails rules b left

theorem Sound.new {buckets : Nat} : Sound rules colours K (storage.new buckets) :=
  fun _ _ _ _ _ held => absurd held storage.not_holds_new

theorem Sound.grown {buckets : Nat} (sound : Sound rules colours K table) :
    Sound rules colours K (storage.grown table buckets) :=
  fun B b left h few held => sound B b left h few (storage.holds_of_grown held)

theorem Sound.insert (sound : Sound rules colours K table) (h : Encodes colours B b) (few : left ≤ 9)
    (fails : Fails rules b left) : Sound rules colours K (storage.insert table (keyOf B left)) := by
  intro B' b' left' h' few' held
  rcases storage.holds_of_insert held with same | held
  · obtain ⟨planes, rfl⟩ := Key.new_injective h'.planes_lt h.planes_lt (by omega) (by omega) same
    exact h'.eq_of_planes_eq h ((ColourPlanes.mk.injEq ..).mpr planes) ▸ fails
  · exact sound B' b' left' h' few' held

def State.Sound (self : State storage K) (rules : Rules) (colours : Nat → Nat) : Prop :=
  Search.Sound rules colours K self.table ∧ Search.Sound rules colours K self.recent ∧ self.endgame.Ready

/-- The outcome is the answer for `b`, or an interruption in a round that is not the last. -/
def Outcome.Correct (round : Round) (b : Board) (left : Nat) : Outcome → Prop
  | .failed => Fails round.rules b left
  | .solved moves => IsAnswer round.rules b left (some moves)
  | .interrupted => round.quota ≠ .allOnes 64
  | .panicked => False

/-- The search has ruled out at most `most` boards since the round began. -/
def Correct (round : Round) (colours : Nat → Nat) (b : Board) (left most : Nat)
    (result : Outcome × State storage K) : Prop :=
  result.1.Correct round b left ∧ result.2.Sound round.rules colours ∧ result.2.ruled_out.toNat ≤ most

/-- `visit` searches any board with `k + 1` moves left correctly, if what it is told is true. A board has
at most 64 swaps, so it rules out at most `65 ^ (k + 1)` boards. -/
def Searches (round : Round) (colours : Nat → Nat) (k : Nat) (visit : Visit storage K) : Prop :=
  ∀ B b (failed : Word) (self : State storage K), Encodes colours B b → b.Settled →
    (b.HasRun → round.starts_with_run ∧ k + 1 = round.moves) →
    (∀ i < 31, failed.getLsbD i → Fails round.rules (b.after i) k) →
    self.Sound round.rules colours → self.ruled_out.toNat + 65 ^ (k + 1) < 2 ^ 63 →
    Correct round colours b (k + 1) (self.ruled_out.toNat + 65 ^ (k + 1)) (visit B failed self)

theorem singles_sub_mask {swaps : Word} {swap : Nat} (member : swaps.getLsbD swap) :
    (singles (swaps - mask swap)).length + 1 = (singles swaps).length := by
  have listed : swap ∈ singles swaps := by simpa [singles, member] using BitVec.lt_of_getLsbD member
  have erased : singles (swaps - mask swap) = (singles swaps).erase swap := by
    rw [singles, singles, List.Nodup.erase_eq_filter (List.nodup_range.filter _), List.filter_filter]
    exact List.filter_congr fun i _ => by rw [Bool.eq_iff_iff, getLsbD_sub_mask member]; simp [and_comm]
  rw [erased, List.length_erase_of_mem listed, Nat.sub_add_cancel (List.length_pos_of_mem listed)]

theorem try_moves_correct {visit : Visit storage K} {swaps : Swaps} {untried failed : Word}
    {limit most : Nat} (searches : Searches round colours k visit)
    (node : Node round.rules colours B b swaps)
    (enough : Enough round.rules b (k + 1) (untried.getLsbD ·))
    (known : ∀ i < 31, failed.getLsbD i → Fails round.rules (b.after i) (k + 1))
    (sound : self.Sound round.rules colours) (ends : untried.toNat ≤ limit)
    (room : self.ruled_out.toNat + (singles untried).length * 65 ^ (k + 1) ≤ most) (fits : most < 2 ^ 63) :
    Correct round colours b (k + 2) most
      (try_moves visit B (occupied B) swaps untried failed self limit) := by
  induction limit generalizing untried failed self with
  | zero =>
    obtain rfl : untried = 0 := BitVec.eq_of_toNat_eq (Nat.le_zero.1 ends)
    exact ⟨enough.fails (by simp), sound, Nat.le_of_add_right_le room⟩
  | succ limit ih =>
    unfold try_moves
    split
    · next none => exact ⟨enough.fails (by simp [none]), sound, Nat.le_of_add_right_le room⟩
    next some =>
    obtain ⟨member, first⟩ := first_in_order_is_first node.encodes some
      fun i member => (enough.allowed i member).inside.1
    generalize first_in_order untried (occupied B) = swap at member first
    have allowed := enough.allowed swap member
    have inside := allowed.inside
    have inherited (j) (hj : j < 31) (h : (swaps.inherited failed (mask swap)).getLsbD j) :
        Fails round.rules ((b.after swap).after j) k :=
      have ⟨failed, first, second, apart⟩ := Swaps.of_inherited hj h
      (known j hj failed).commute node.settled allowed
        (node.quiet _ first) (node.quiet _ second) apart
    rw [← singles_sub_mask member, Nat.succ_mul] at room
    have visited := searches _ _ _ self (node.encodes_child (encodes_cascade node.encodes inside))
      (Board.settled_cascade _) (absurd · (Board.not_hasRun_cascade _)) inherited sound (by omega)
    dsimp only
    split <;> rename_i outcome <;> rw [outcome] at visited
    all_goals have counted := visited.2.2; dsimp only at counted
    · refine ih (enough.prune (fun i h => ((getLsbD_sub_mask member).1 h).1) fun i other out => ?_)
        (fun i hi h => ?_) visited.2.1 (by have := toNat_sub_mask_lt member; omega) (by omega)
      · obtain rfl := Decidable.by_contra fun h => out ((getLsbD_sub_mask member).2 ⟨other, h⟩)
        exact visited.1
      · rw [BitVec.getLsbD_or, Bool.or_eq_true, getLsbD_mask (by omega)] at h
        exact h.elim (known i hi) (· ▸ visited.1)
    · rw [move_of_eq node.encodes]
      exact ⟨enough.isAnswer member visited.1 fun j h less => absurd less (first j h), visited.2.1,
        by dsimp only; omega⟩
    all_goals exact ⟨visited.1, visited.2.1, by dsimp only; omega⟩

theorem count_failure_correct {most : Nat} (fails : Fails round.rules b left)
    (sound : self.Sound round.rules colours) (room : self.ruled_out.toNat < most) (fits : most < 2 ^ 63) :
    Correct round colours b left most (count_failure round self) := by
  have next : (self.ruled_out + 1).toNat = self.ruled_out.toNat + 1 := by bv_omega
  rw [count_failure, Rust.add_bits (by simp; omega)]
  refine ⟨?_, sound, by dsimp only; omega⟩
  dsimp only
  split
  · next over => exact fun last => by have := last ▸ over.2; rw [BitVec.le_def, next] at this; simp at this; omega
  · exact fails

theorem expand_searches {visit : Visit storage K} (few : k < 9)
    (deeper : ∀ j, k = j + 1 → Searches round colours j visit) :
    Searches round colours k (expand round (k + 1) visit) := by
  intro B b failed self h settled run known sound fits
  have counted : self.ruled_out.toNat ≤ self.ruled_out.toNat + 65 ^ (k + 1) := Nat.le_add_right ..
  unfold expand
  rw [if_neg (by simp [Shipped.LEVELS]; omega)]
  extract_lets shown counts «open» planes swaps key promising ended ruledOut
  have occupied : planes.occupied = occupied B := h.planes_occupied
  have node : Node round.rules colours B b swaps := by
    simpa only [swaps, occupied] using node_swaps_of h settled run
  have kept (i) := getLsbD_open (i := i) h few known
  have pruned : Promising round.rules b k swaps promising := node.promising few kept
  have enough := node.enough_promising pruned
  have byCases {c : Prop} [Decidable c] {x y : Outcome × State storage K} :=
    @iteInduction _ c _ (Correct round colours b (k + 1) (self.ruled_out.toNat + 65 ^ (k + 1))) x y
  refine byCases (fun closed => ⟨enough.fails fun i member => ?_, sound, counted⟩) fun _ => ?_
  · refine Classical.byContradiction fun solvable => ?_
    have : «open».getLsbD i := kept i (enough.allowed i member) solvable
    simp [closed] at this
  refine byCases (fun last => ?_) fun _ => ?_
  · obtain rfl : k = 0 := by omega
    have := isAnswer_last_move h settled (node.enough 0)
    obtain ⟨⟨found, _⟩, ends, same, ready⟩ := shown.endgame.gives_last_move sound.2.2
      (Shipped.playable_of_inside h settled fun i member => ((node.enough 0).allowed i member).inside)
    rw [← same] at this
    rw [ends]
    cases found <;> exact ⟨this, ⟨sound.1, sound.2.1, ready⟩, counted⟩
  refine byCases (fun hit => ⟨?_, sound, counted⟩) fun _ => ?_
  · have held := storage.holds_of_contains hit
    split at held
    · exact sound.2.1 B b _ h few held
    · exact sound.1 B b _ h few held
  refine byCases (fun none => ⟨enough.fails (by simp [none]), sound, counted⟩) fun _ => ?_
  rw [occupied]
  refine byCases (fun two => ?_) fun _ => ?_
  · obtain rfl : k = 1 := by omega
    have found := node.isAnswer_last_two_moves pruned
    have inside (i member) := (enough.allowed i member).inside
    obtain ⟨⟨moves, _⟩, ends, same, ready⟩ := ended.endgame.gives_last_two_moves (swaps := swaps)
      sound.2.2 h (Shipped.playable_of_inside h settled inside) fun i member =>
        have child := node.encodes_child (encodes_played h settled (inside i member))
        have still := Board.settled_cascade _
        Shipped.playable_of_inside child still fun j member => ((enough_last_swaps (rules := round.rules)
          child still (Board.not_hasRun_cascade _)).allowed j member).inside
    rw [← same] at found
    rw [ends]
    cases moves
    · exact ⟨found, ⟨sound.1, sound.2.1.insert h few found, ready⟩, counted⟩
    · exact ⟨found, ⟨sound.1, sound.2.1, ready⟩, counted⟩
  · obtain ⟨k, rfl⟩ : ∃ j, k = j + 1 := ⟨k - 1, by omega⟩
    have known (i) (_ : i < 31) (member : ruledOut.getLsbD i) : Fails round.rules (b.after i) (k + 1) := by
      rw [show ruledOut = _ from sub_eq_and_not pruned.within, getLsbD_and_not] at member
      exact pruned.others i member.1 member.2
    have swaps : (singles promising).length * 65 ^ (k + 1) ≤ 64 * 65 ^ (k + 1) :=
      Nat.mul_le_mul_right _ (List.length_filter_le ..)
    have positive : 0 < 65 ^ (k + 1) := Nat.pow_pos (by decide)
    rw [Nat.pow_succ _ (k + 1)] at fits ⊢
    have tried := try_moves_correct (self := shown) (deeper k rfl) node enough known sound
      (Nat.le_refl _) (Nat.add_le_add_left swaps self.ruled_out.toNat) (by omega)
    split
    · next outcome =>
      rw [outcome] at tried
      exact count_failure_correct tried.1 ⟨tried.2.1.1.insert h few tried.1, tried.2.1.2⟩
        (Nat.lt_of_le_of_lt tried.2.2 (by omega)) fits
    · exact ⟨tried.1, tried.2.1, Nat.le_trans tried.2.2 (by omega)⟩

/-- From any sound tables, the search of any board with 1 to 9 moves left is correct. -/
theorem visit_searches (few : k < 9) :
    Searches round colours k (visit (storage := storage) (K := K) round (k + 1)) := by
  induction k with
  | zero => exact expand_searches few (by simp)
  | succ k ih => exact expand_searches few fun _ same => Nat.succ.inj same ▸ ih (by omega)

end Chainfall.Mayan.Search
