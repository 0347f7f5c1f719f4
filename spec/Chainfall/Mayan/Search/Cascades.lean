import Chainfall.Mayan.Search.Generated
import Chainfall.Mayan.Search.Order
import Chainfall.Queue
import Chainfall.Rust.Lemmas

/-! The translated loops play each cascade to its end, and the queue of them never overflows. -/

namespace Chainfall.Mayan.Search.Shipped

variable {K : Nat} {B : Bitboard K} {self : Cascades K} {items : List (Bitboard K × Word)}

/-- The bits are those of a board with at most `n` blocks. -/
def IsBoard (n : Nat) (B : Bitboard K) : Prop := ∃ colours b, Encodes colours B b ∧ b.size ≤ n

abbrev rests (B : Bitboard K) : Bool := (Bits.merged (Bits.matched (Bits.fall B))).is_zero

abbrev cleared (B : Bitboard K) : Bitboard K := Bits.without (Bits.fall B) (Bits.matched (Bits.fall B))

abbrev empties (B : Bitboard K) : Bool := (Bits.merged (settle B)).is_zero

theorem IsBoard.step {n} (h : IsBoard n B) : if rests B then Bits.fall B = settle B else
    settle (cleared B) = settle B ∧ ¬(Bits.merged (Bits.fall B)).is_zero ∧
      ∃ m < n, IsBoard m (cleared B) := by
  obtain ⟨colours, b, h, size⟩ := h
  rw [h.settle_eq]
  split
  · rfl
  next run =>
  have run : b.fall.HasRun := Decidable.by_contra (mt h.fall.matched_is_zero_iff.2 run)
  refine ⟨rfl, fun empty => ?_, _, by have := Board.size_clear_lt run; rw [b.size_fall] at this; omega,
    colours, _, h.fall.clear, Nat.le_refl _⟩
  obtain ⟨x, y, inRun⟩ := Board.hasRun_iff_inRun.1 run
  exact inRun.get_ne_zero (Board.eq_empty_iff.1 (h.fall.merged_is_zero_iff.1 empty) x y)

/-- `play::cascade` ends, and is the `cascade` that the model of the search calls. -/
theorem gives_cascade {n swap} (h : IsBoard n (Bits.swapped B (.splat swap))) :
    Gives (cascade B swap) (·.1 = Mayan.cascade B swap) := by
  rw [cascade]
  refine (Gives.loop (post := fun state => ∃ log, state.1 = some (Mayan.cascade B swap, log))
    (fun n state => IsBoard n state.2.2 ∧ settle state.2.2 = Mayan.cascade B swap) n ⟨h, rfl⟩ ?_).bind ?_
  · intro n state ⟨h, same⟩
    have step := h.step
    dsimp only
    split
    · exact .pure ⟨_, by rw [← same, ← (if_pos ‹_›).mp step]⟩
    · obtain ⟨settles, _, m, less, next⟩ := (if_neg ‹_›).mp step
      exact .pure ⟨m, less, next, settles.trans same⟩
  · rintro ⟨_, _⟩ ⟨_, ⟨⟩⟩
    exact .pure rfl

def Cascades.queue (self : Cascades K) (len : Nat) : Queue (Bitboard K × Word) :=
  ⟨self.boards.toList.zip self.labels.toList, len, fun _ _ => (self.boards[0], 0), 0⟩

def Cascades.Holds (self : Cascades K) (items : List (Bitboard K × Word)) : Prop :=
  (self.queue self.len).Holds QUEUE_CAPACITY items ∧ ∀ item ∈ items, IsBoard 35 item.1

theorem Cascades.holds_nil (empty : self.len = 0) : self.Holds [] :=
  ⟨⟨by simp [queue], empty, rfl⟩, by simp⟩

theorem Cascades.slots_set {i board label n m} :
    (Cascades.queue ⟨self.boards.setIfInBounds i board, self.labels.setIfInBounds i label,
      self.len⟩ n).slots =
      (self.queue m).slots.set i (board, label) := by
  refine List.ext_getElem (by simp [queue]) fun j _ _ => ?_
  simp only [queue, List.getElem_zip, List.getElem_set, Vector.getElem_toList, Vector.getElem_setIfInBounds]
  split <;> rfl

/-- The board that `Cascades::push` queues. -/
def begun (board : Bitboard K) (occupied : Word) (swap : Nat) : Bitboard K :=
  let is_level : Word := if mask swap &&& Bits.level_swaps occupied ≠ 0 then ~~~0 else 0
  Bits.swapped_and_cleared board (.splat (mask swap)) (.splat is_level)

def Playable (board : Bitboard K) (occupied swaps : Word) : Prop :=
  ∀ i, swaps.getLsbD i → i < 32 ∧ IsBoard 35 (begun board occupied i)

theorem mem_singles {swaps : Word} {i} : i ∈ singles swaps ↔ swaps.getLsbD i := by
  simpa [singles] using BitVec.lt_of_getLsbD

theorem Playable.few {occupied swaps} (playable : Playable B occupied swaps) :
    (singles swaps).length ≤ 32 := by
  have high : (List.range' 32 32).filter swaps.getLsbD = [] :=
    List.filter_eq_nil_iff.2 fun i member set => by have := (playable i set).1; grind
  rw [singles, show List.range 64 = List.range 32 ++ List.range' 32 32 by decide, List.filter_append,
    high, List.append_nil]
  exact List.length_filter_le ..

theorem Cascades.gives_push {occupied swaps label : Word} (h : self.Holds items)
    (room : self.len ≤ MOST_QUEUED) (playable : Playable B occupied swaps)
    (fits : ∀ i < 32, label.toNat + (mask i).toNat < 2 ^ 64) :
    Gives (self.push B occupied swaps label)
      (·.Holds (items ++ (singles swaps).map fun i => (begun B occupied i, label + mask i))) := by
  have sizes : MOST_QUEUED + 32 ≤ QUEUE_CAPACITY ∧ QUEUE_CAPACITY < 2 ^ 32 := by decide
  simp only [Cascades.push, Singles, List.forIn_map]
  refine (Gives.each (fun done (state : Cascades K × Nat) => (state.1.queue state.2).Holds QUEUE_CAPACITY
    (items ++ done.map fun i => (begun B occupied i, label + mask i))) (by simpa using h.1) ?_).bind
    fun _ holds => .pure ⟨holds, List.forall_mem_append.2
      ⟨h.2, List.forall_mem_map.2 fun i member => (playable i (mem_singles.1 member)).2⟩⟩
  intro done i rest ⟨now, len⟩ same holds
  have few := same ▸ playable.few
  have before : self.len = _ := h.1.len
  have after : len = _ := holds.len
  have inside := (playable i (mem_singles.1 (by simp [same]))).1
  have : len < QUEUE_CAPACITY := by
    simp only [List.length_append, List.length_cons, List.length_map] at few after; omega
  run_rust [Rust.add_bits (fits i inside), bne_iff_ne]
  refine .pure ?_
  rw [Turn, List.map_append, ← List.append_assoc]
  exact holds.push_one (by omega) (after ▸ Cascades.slots_set) (congrArg (· + 1) after)

/-- One turn of `Cascades::play`. Its state is the calls of `record`. -/
def advance : Queue.Step (List (Word × Bitboard K)) (Bitboard K × Word) := fun log item =>
  some (log ++ [(item.2, Bits.fall item.1)], if !rests item.1 then (cleared item.1, item.2) else none)

theorem Cascades.play_drains {P n} (h : (self.queue self.len).Holds QUEUE_CAPACITY items)
    (drains : Queue.Drains advance P n [] items) : Gives self.play fun last => last.1.len = 0 ∧ P last.2 := by
  have sizes : QUEUE_CAPACITY < 2 ^ 32 := by decide
  rw [Cascades.play]
  refine (Gives.loop (post := fun state => state.1.len = 0 ∧ P state.2.1)
    (fun n state => state.1.len = 0 ∧ ∃ items, (state.1.queue state.2.2).Holds QUEUE_CAPACITY items ∧
      Queue.Drains advance P n state.2.1 items) n ⟨rfl, items, h, drains⟩ ?_).bind fun _ holds => .pure holds
  intro n ⟨first, log, len⟩ ⟨taken, items, h, drains⟩
  obtain rfl : len = items.length := h.len
  obtain _ | ⟨item, others⟩ := items
  · exact .pure ⟨taken, by simpa [Queue.Drains] using drains⟩
  obtain _ | n := n
  · exact drains.elim
  obtain ⟨last, swept, drains⟩ := drains
  dsimp only at h taken swept ⊢
  rw [if_neg (by simp)]
  refine (Gives.each (state := (first, log, 0)) (fun done (state : Cascades K × _ × Nat) => state.1.len = 0 ∧
    Queue.Passing (first.queue (item :: others).length) QUEUE_CAPACITY (item :: others) advance last
      done.length (state.2.1, state.1.queue state.2.2)) ⟨taken, h.passing swept⟩ ?_).bind ?_
  · intro done i rest ⟨now, log, len⟩ same ⟨taken, passing⟩
    obtain ⟨rfl, inside⟩ : i = done.length ∧ done.length < (item :: others).length := by
      have := congrArg (·[done.length]?) same
      simp [Rust.range] at this
      grind
    obtain ⟨room, behind : len ≤ _, next⟩ := h.turn_one inside passing
    have read {α} (c : Vector α QUEUE_CAPACITY) : Rust.index c done.length = some c[done.length] :=
      Vector.getElem?_eq_getElem room
    have bit (x : Bool) : Rust.add len x.toNat = some (len + x.toNat) :=
      Rust.add_nat (by have := x.toNat_le; omega)
    run_rust [↓read, bit]
    refine .pure ⟨taken, ?_⟩
    rw [List.length_append]
    exact next (now.boards[done.length], now.labels[done.length]) _ _ (!rests now.boards[done.length]) _
      (by simp [queue, room]) rfl Cascades.slots_set rfl
  · intro state ⟨taken, passing⟩
    have ⟨same, holds⟩ := passing.ends (by simp [Rust.range])
    exact .pure ⟨n, by omega, taken, _, holds, (show state.2.1 = _ from same) ▸ drains⟩

/-- The rule for `Cascades::play`: an invariant of the calls of `record` and the cascades to go. -/
theorem Cascades.gives_play (h : self.Holds items) (inv : _ → _ → Prop) (first : inv [] items)
    (ends : ∀ log B label rest, inv log ((B, label) :: rest) → inv (log ++ [(label, settle B)]) rest)
    (goesOn : ∀ log B label rest fallen next, settle next = settle B → ¬(Bits.merged fallen).is_zero →
      inv log ((B, label) :: rest) → inv (log ++ [(label, fallen)]) (rest ++ [(next, label)])) :
    Gives self.play fun last => last.1.len = 0 ∧ inv last.2 [] := by
  refine play_drains h.1 <| Queue.drains (IsBoard · ·.1) inv 36
    (fun item member => ⟨35, by omega, h.2 item member⟩) first fun n log item rest board holds => .pure ?_
  have step := board.step
  split at step
  next still =>
    rw [if_neg (by simpa using still), step]
    exact ⟨by simpa using ends _ _ _ _ holds, nofun⟩
  next run =>
    rw [if_pos (by simpa using run)]
    exact ⟨goesOn _ _ _ _ _ _ step.1 step.2.1 holds, fun _ same => Option.some.inj same ▸ step.2.2⟩

/-- A cascade among `items` empties its board, and has bit `k` in its label. -/
def Wins (items : List (Bitboard K × Word)) (k : Nat) : Prop :=
  ∃ item ∈ items, empties item.1 ∧ item.2.getLsbD k

theorem Cascades.gives_labels (h : self.Holds items) : Gives self.labels_that_empty fun last =>
    last.2.len = 0 ∧ ∀ k, last.1.getLsbD k ↔ Wins items k := by
  let seen (log : List (Word × Bitboard K)) k := ∃ call ∈ log, (Bits.merged call.2).is_zero ∧ call.1.getLsbD k
  rw [Cascades.labels_that_empty]
  refine (gives_play h (fun log todo => ∀ k, seen log k ∨ Wins todo k ↔ Wins items k) (by simp [seen])
    ?_ ?_).bind fun ⟨after, log⟩ ⟨empty, all⟩ => ?_
  · intro log B label rest holds k
    rw [← holds k]
    simp only [seen, Wins, empties, List.mem_append, List.mem_cons, List.not_mem_nil, or_false,
      or_and_right, exists_or, exists_eq_left, or_assoc]
  · intro log B label rest fallen next same full holds k
    rw [← holds k]
    simp only [seen, Wins, empties, List.mem_append, List.mem_cons, List.not_mem_nil, or_false,
      or_and_right, exists_or, exists_eq_left, same, full, Bool.false_eq_true, false_and]
    exact or_congr_right or_comm
  refine (Gives.each (fun done (labels : Word) => ∀ k, labels.getLsbD k ↔ seen done k) (by simp [seen])
    ?_).bind fun _ bits => .pure ⟨empty, fun k => by rw [← all k, bits]; simp [Wins]⟩
  intro done ⟨label, board⟩ _ labels _ bits
  run_rust []
  refine .pure fun k => ?_
  simp only [BitVec.getLsbD_or, Bool.or_eq_true, bits k, seen, List.mem_append, List.mem_singleton,
    or_and_right, exists_or, exists_eq_left]
  exact or_congr_right (by split <;> simp [*])

end Chainfall.Mayan.Search.Shipped
