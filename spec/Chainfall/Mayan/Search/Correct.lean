import Chainfall.Mayan.Search.ExpandCorrect
import Chainfall.Mayan.Search.Rounds

/-! The fast search gives the rules' answer. -/

namespace Chainfall.Mayan.Search

variable {K n c : Nat} {colours : Nat → Nat} {B : Bitboard K} {b : Board} {rules : Rules}

theorem mem_palette : c ∈ palette b ↔ c ≠ 0 ∧ ∃ x y, b.get x y = c := by
  simp only [palette, blocks, List.mem_eraseDups, List.mem_flatMap, List.mem_range,
    Board.mem_column]
  exact ⟨fun ⟨x, _, block, h⟩ => ⟨block, x, h⟩,
    fun ⟨block, x, y, h⟩ => ⟨x, (Board.inside_of_get_ne_zero (h ▸ block)).1, block, y, h⟩⟩

theorem nodup_eraseDups : ∀ list : List Nat, list.eraseDups.Nodup
  | [] => by simp
  | c :: rest => by
    have := List.length_filter_le (fun other => !other == c) rest
    rw [List.eraseDups_cons, List.nodup_cons]
    exact ⟨by simp, nodup_eraseDups _⟩
termination_by list => list.length

theorem count_blocks (block : c ≠ 0) : (blocks b).count c = Bound.population b c := by
  have column (x) : (b.column x).count c = Bound.blocks b c x := by
    rw [Board.column, List.count_filter (by simpa), List.count_eq_countP, List.countP_map]
    rfl
  simp [blocks, Bound.population, List.range_succ, column, Nat.add_assoc]

/-- A colour with under three blocks never clears. -/
theorem fails_of_dead (member : c ∈ palette b) (dead : (blocks b).count c < 3) : Fails rules b n := by
  intro moves _ solves
  have block := (mem_palette.1 member).1
  have present := List.count_pos_iff.2 (List.mem_eraseDups.1 member)
  have := Bound.viable_of_solves solves c block
  rw [← count_blocks block] at this
  omega

theorem encodes_load (size : 1 ≤ K ∧ K ≤ 3) (fits : (palette b).length ≤ 4 * K) :
    Encodes ((palette b).getD · 0) (.load K (fun i => cells b ((palette b).getD i 0)) size) b where
  bit i hi x y hy := by
    have := @Board.inside_of_get_ne_zero b x y
    rw [Bitboard.lane_load hi, cells, getLsbD_filter, show (8 * x + y) / 8 = x by omega,
      show (8 * x + y) % 8 = y by omega, BitVec.getLsbD_not]
    generalize (palette b).getD i 0 = c
    simp
    omega
  covers x y block := by
    obtain ⟨i, hi, found⟩ := List.getElem_of_mem (mem_palette.2 ⟨block, x, y, rfl⟩)
    exact ⟨i, by omega, by simp [hi, found]⟩
  distinct i _ j _ used same := by
    have distinct : (palette b).Nodup := nodup_eraseDups _
    generalize palette b = list at *
    grind [List.getElem?_inj]

/-- The rounds give the answer, from any sound table. -/
theorem isAnswer_rounds {storage : Storage} {table : storage.Table} {every : BitVec 64}
    {most buckets : Nat} {log : Array (Bitboard K × Nat)} {later : List Nat} (h : Encodes colours B b)
    (settled : b.Settled) (few : n < 9) (room : most ≤ Shipped.MOST_QUEUED)
    (sound : Sound rules colours K table) :
    IsAnswer rules b (n + 1) (rounds rules (n + 1) every most B table buckets log later).1.moves ∧
      ((rounds rules (n + 1) every most B table buckets log later).1 matches .panicked) = false := by
  have search (quota) {table recent log} (sound : Sound rules colours K table) :=
    visit_searches (storage := storage)
      (round := ⟨rules, n + 1, !(Bits.merged (Bits.matched B)).is_zero, quota, every⟩)
      few B b 0 ⟨table, storage.new recent, 0,
        ⟨⟨.replicate _ B, .replicate _ 0, 0⟩, .replicate _ B, most⟩, log⟩ h settled
      (fun run => by simpa using mt h.matched_is_zero_iff.1 (· run)) (by simp) ⟨sound, .new, rfl, room⟩
      (Nat.lt_of_le_of_lt (Nat.add_le_add_left (Nat.pow_le_pow_right (j := 9) (by decide) few) 0) (by decide))
  induction later generalizing table buckets log with
  | nil =>
    have correct := search (.allOnes 64) (recent := min (4 * buckets) 4096) (log := log) sound
    unfold rounds
    simp only [if_true]
    generalize visit _ _ _ _ _ = result at correct
    obtain ⟨_ | _ | _ | _, _⟩ := result
    · exact ⟨correct.1, rfl⟩
    · exact ⟨correct.1, rfl⟩
    · exact absurd rfl correct.1
    · exact correct.1.elim
  | cons next later ih =>
    have correct := search (.ofNat 64 (2 * buckets)) (recent := min (4 * buckets) 4096) (log := log) sound
    unfold rounds
    simp only [reduceCtorEq, if_false]
    generalize visit _ _ _ _ _ = result at correct
    obtain ⟨_ | _ | _ | _, _⟩ := result
    · exact ⟨correct.1, rfl⟩
    · exact ⟨correct.1, rfl⟩
    · exact ih correct.2.1.1.grown
    · exact correct.1.elim

/-- For every valid input and under both rule sets, the fast search gives the rules' answer,
whatever its tables forget and however its work is split into rounds. -/
theorem isAnswer_solve (valid : Valid b n) (settings : Settings) :
    IsAnswer rules b n (solve settings rules b n).answer ∧ (solve settings rules b n).panicked = false := by
  unfold solve
  obtain _ | n := n
  · exact ⟨isAnswer_answer rules b 0, rfl⟩
  rw [if_neg (by omega)]
  dsimp only
  split
  · next dead =>
    obtain ⟨c, member, dead⟩ := List.any_eq_true.1 dead
    exact ⟨fails_of_dead member (of_decide_eq_true dead), rfl⟩
  · next alive =>
    have few : (palette b).length ≤ 11 :=
      Bound.length_le_eleven (b := b) (nodup_eraseDups _) fun c member => by
        rw [← count_blocks (mem_palette.1 member).1]
        exact Nat.le_of_not_lt fun dead => alive (List.any_eq_true.2 ⟨c, member, by simpa⟩)
    refine isAnswer_rounds (encodes_load _ ?_) valid.settled valid.moves
      (Nat.le_of_lt_succ settings.queued_cascades.isLt) .new
    unfold vectors
    grind

end Chainfall.Mayan.Search
