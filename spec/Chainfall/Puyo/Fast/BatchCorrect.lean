import Chainfall.Puyo.Fast.BatchBonus
import Chainfall.Puyo.Fast.Correct

/-! A batch gives each field the rules' answer, and no index or number in it is out of range. -/

namespace Chainfall.Puyo.Fast.Batch

open Shipped (QUEUE_TARGET QUEUE_CAPACITY MOST_FIELDS MOST_LANES)

variable {Answer : Type} {rules : RuleSet} {f : Field} {lanes : Nat} {queue : Queue Queued}

/-- The field in its lane, once its groups are found. -/
def queued (rules : RuleSet) (f : Field) (number : Nat) : Queued :=
  let cells := (groups_of rules (planesOf (n := 6) f)).cells
  ⟨if rules = .tsu then planesOf f else Kernels.without (planesOf f) (with_garbage rules (planesOf f) cells),
    cells, .ofNat 16 number⟩

theorem links_cases (valid : Valid rules f) :
    (∀ p, ¬Pops f p) ∧ chain f = [] ∨ (∃ p, Pops f p) ∧ chain f = f :: chain (afterLink f) :=
  (Classical.em (∃ p, Pops f p)).symm.imp
    (fun still => ⟨not_exists.1 still, valid.chain_of_still (not_exists.1 still)⟩)
    fun ⟨p, pops⟩ => ⟨⟨p, pops⟩, valid.chain_of_pops pops⟩

theorem pop_eq (valid : Valid rules f) (number : Nat) :
    pop rules (planesOf f) (.ofNat 16 number) = if links f ≠ 0 then some
      (queued rules f number) else none := by
  have zero := seeds_is_zero (n := 6) valid (Nat.le_refl _)
  rcases links_cases valid with ⟨still, same⟩ | ⟨⟨p, pops⟩, same⟩
  · rw [pop, if_pos (zero.2 still), if_neg (by simp [links, same])]
  · rw [pop, if_neg fun still => zero.1 still p pops, if_pos (show links f ≠ 0 by simp [links, same]), queued]
    split <;> rfl

theorem fallen_eq (valid : Valid rules f) (number : Nat) :
    fallen rules (queued rules f number) = planesOf (afterLink f) := by
  have wide : 6 ≤ 6 := by decide
  rw [afterLink, ← fall_eq valid.emptied, ← without_leaving valid wide, ← removed_eq valid wide]
  cases rules <;> simp [fallen, queued]

/-- An answer as the rules count it. -/
structure Chain where
  (links score : Nat)

/-- What the chain of `f` adds to `before`. -/
def totalOf (rules : RuleSet) (before : Chain) (f : Field) : Chain :=
  ⟨before.links + links f, before.score +
    ((chain f).mapIdx fun link f => if rules = .tsu then linkScore (before.links + link) f else 0).sum⟩

theorem totalOf_boj : totalOf .boj ⟨0, 0⟩ f = ⟨links f, 0⟩ := by
  simp [totalOf, List.mapIdx_eq_zipIdx_map, List.map_const']

theorem totalOf_tsu : totalOf .tsu ⟨0, 0⟩ f = ⟨links f, Puyo.score f⟩ := by
  simp [totalOf, Puyo.score]

/-- The answer so far, after one more link. -/
def advance (rules : RuleSet) (before : Chain) (f : Field) : Chain :=
  ⟨before.links + 1, before.score + if rules = .tsu then linkScore before.links f else 0⟩

theorem totalOf_link (valid : Valid rules f) (pops : links f ≠ 0) (before : Chain) :
    totalOf rules before f = totalOf rules (advance rules before f) (afterLink f) ∧
      links (afterLink f) < links f := by
  rcases links_cases valid with ⟨_, same⟩ | ⟨_, same⟩
  · simp [links, same] at pops
  · simp [totalOf, advance, links, same, Nat.add_assoc, Nat.add_comm 1]

/-- `count_links` adds a link to the answer of each queued field. `stored` gives an answer its type. -/
def Counts (rules : RuleSet) (stored : Chain → Answer) (count_links : CountLinks Answer) : Prop :=
  ∀ n (now : Nat → Field) (sofar : Nat → Chain) (live : List Nat) queue, (∀ i, Valid rules (now i)) →
    live.Nodup → (∀ i ∈ live, i < n ∧ i < 2 ^ 16 ∧ (sofar i).links < 19 ∧
      (advance rules (sofar i) (now i)).score < 2 ^ 32) →
    queue.Holds QUEUE_CAPACITY (live.map fun i => queued rules (now i) i) →
    Gives (count_links queue ((List.range n).map (stored ∘ sofar)))
      (· = (List.range n).map (stored ∘ fun i => if i ∈ live then advance rules (sofar i)
        (now i) else sofar i))

theorem gives_updates {n} {live : List Nat} {old new : Nat → Answer} {body} (distinct : live.Nodup)
    (each : ∀ i ∈ live, i < n ∧ ∀ list : List Answer, list[i]? = some (old i) →
      body list i = some (list.set i (new i))) :
    Gives (live.foldlM body ((List.range n).map old))
      (· = (List.range n).map fun i => if i ∈ live then new i else old i) := by
  refine Gives.foldlM (fun done list => list = (List.range n).map fun i => if i ∈ done then new i else old i)
    (by simp) ?_
  rintro done i rest _ rfl rfl
  have ⟨inside, updates⟩ := each i (by simp)
  have fresh : i ∉ done := by grind
  exact ⟨_, updates _ (by simp [inside, fresh]), List.ext_getElem (by simp) (by grind)⟩

theorem slice_eq {items} (h : queue.Holds QUEUE_CAPACITY items) :
    Rust.slice queue.slots 0 queue.len = some items := by
  simp [Rust.slice, Rust.items, h.len, h.size, h.fits, h.front]

theorem boj_counts : Counts .boj (.ofNat 8 ·.links) Boj.count_links := by
  intro n now sofar live queue _ distinct bounds h
  simp only [Boj.count_links, slice_eq h, Rust.some_bind, List.foldlM_map, Function.comp_def,
    apply_ite Chain.links,
    apply_ite (BitVec.ofNat 8)]
  refine gives_updates distinct fun i member => ?_
  have ⟨inside, _, _, _⟩ := bounds i member
  refine ⟨inside, fun list (found : Rust.index list i = _) => ?_⟩
  run_rust [Shipped.Boj.count_link, queued, Rust.cast_ofNat, found, show (1 : BitVec 8) = .ofNat 8 1 from rfl,
    Rust.add_ofNat, Rust.set, Option.map_some]
  rfl

def stored (chain : Chain) : Shipped.Chain := ⟨.ofNat _ chain.links, .ofNat _ chain.score⟩

attribute [local irreducible] popped bonuses linkScore Shipped.score.score in
theorem tsu_counts {machine : Machine} (divides : machine.lanes ∣ MOST_LANES) :
    Counts .tsu stored (Tsu.count_links machine) := by
  intro n now sofar live queue valid distinct bounds h
  have indexed {α : Type} (g : Nat → α) : live.map g = (List.range live.length).map fun j => g
    (live.getD j 0) :=
    List.ext_getElem (by simp) fun j inside _ => by simp [List.length_map g ▸ inside]
  have planes (i) : HoldsPopped (now i) (queued .tsu (now i) i).popped := by
    simpa only [Queued.popped, queued, if_pos] using holds_popped (n := 6) (valid i) (by decide) (by decide)
  unfold Tsu.count_links
  refine gives_scores (F := fun j => now (live.getD j 0)) (n := live.length)
    (item := fun j => queued .tsu (now (live.getD j 0)) (live.getD j 0)) divides
    (by rwa [← indexed fun i => queued .tsu (now i) i]) (fun _ => planes _) fun scores
      ⟨bonus, _⟩ cleared bonuses => ?_
  rw [← indexed fun i => BitVec.ofNat 16 (popped (now i)).length] at cleared
  rw [← indexed fun i => BitVec.ofNat 16 (Fast.bonuses (now i))] at bonuses
  dsimp only at bonuses
  subst bonuses
  simp only [slice_eq h, Rust.some_bind, cleared, List.zip_map', List.foldlM_map, Function.comp_def,
    apply_ite stored]
  refine gives_updates distinct fun i member => ?_
  have ⟨inside, _, _, fits⟩ := bounds i member
  refine ⟨inside, fun list (found : Rust.index list i = _) => ?_⟩
  have := popped_le (now i)
  have := bonuses_lt (now i)
  have again (value) : Rust.index (Rust.Sequence.replace list i value) i = some value :=
    List.getElem?_set_self (List.getElem?_eq_some_iff.1 found).1
  simp only [advance, if_pos] at fits
  run_rust [Shipped.Tsu.count_link, queued, Rust.cast_ofNat, found, stored, Rust.toNat_ofNat, shipped_score,
    show (1 : BitVec 8) = .ofNat 8 1 from rfl, Rust.add_ofNat, Rust.set, Option.map_some, again]
  simp only [Rust.Sequence.replace, advance, if_pos, List.set_set]

/-- The queue holds those of the first `next` fields in which something still pops. -/
def waiting (rules : RuleSet) (now : Nat → Field) (next : Nat) : List Queued :=
  (List.range next).filterMap fun i => pop rules (planesOf (now i)) (.ofNat 16 i)

theorem blank_is_still (rules : RuleSet) : Valid rules (blank rules) ∧ links (blank rules) = 0 := by
  have valid : Valid rules (blank rules) := by cases rules <;> decide
  refine ⟨valid, congrArg List.length (valid.chain_of_still fun p pops => ?_)⟩
  have empty : (blank rules).at p = .empty := by
    simp only [Field.at, blank, List.getD_eq_getElem?_getD, List.getElem?_replicate]
    grind
  exact absurd (empty ▸ pops.coloured) (by decide)

theorem filterMap_congr {α β : Type} {f g : α → Option β} {list : List α} (same : ∀ a ∈ list, f a = g a) :
    list.filterMap f = list.filterMap g := by
  simpa [List.filterMap_map] using congrArg (List.filterMap id) (List.map_congr_left same)

theorem gives_refill {queue : Queue Queued} {fields : List Field} {now : Nat → Field} {next}
    (divides : lanes ∣ MOST_LANES) (few : fields.length ≤ 2 ^ 16)
    (aligned : lanes ∣ next) (unread : ∀ i, next ≤ i → now i = fields.getD i (blank rules))
    (h : queue.Holds QUEUE_CAPACITY (waiting rules now next)) :
    Gives (refill rules lanes (fields.map planesOf) next queue) fun last => lanes ∣ last.1 ∧
      last.2.Holds QUEUE_CAPACITY (waiting rules now last.1) ∧
      (next < last.1 ∧ next < fields.length ∨ last.1 = next ∧ (next < fields.length → 0 < queue.len)) := by
  have ⟨wide, narrow, _⟩ := lanes_fit divides
  have room : 0 < QUEUE_TARGET ∧ QUEUE_TARGET + MOST_LANES ≤ QUEUE_CAPACITY ∧ MOST_LANES < 2 ^ 16 := by decide
  rw [refill, List.length_map]
  split
  next more =>
    rw [Rust.add_nat (by omega), Rust.some_bind]
    refine (h.push (Nat.le_trans (List.length_filterMap_le ..) (by simp)) (by have := h.len; omega)).bind
      fun pushed ⟨holds, _⟩ => (gives_refill (now := now) divides few (Nat.dvd_add aligned (Nat.dvd_refl _))
        (fun i _ => unread i (by omega)) ?_).mono fun _ ⟨aligned, holds, _⟩ => ⟨aligned, holds, by omega⟩
    rw [waiting, List.range_add, List.filterMap_append, List.filterMap_map]
    refine (congrArg (pushed.Holds _ <| _ ++ ·) ?_).mp holds
    refine filterMap_congr fun lane member => ?_
    simp [numbered_eq divides aligned (List.mem_range.1 member), unread]
  next => exact .pure ⟨aligned, h, by omega⟩
termination_by fields.length - next

theorem gives_play_all {queue : Queue Queued} {stored : Chain → Answer} {count_links}
    {fields : List Field} {now : Nat → Field}
    {sofar : Nat → Chain} {next} (counts : Counts rules stored count_links) (divides : lanes ∣ MOST_LANES)
    (few : fields.length ≤ 2 ^ 16) (valid : ∀ i, Valid rules (now i)) (aligned : lanes ∣ next)
    (unread : ∀ i, next ≤ i → now i = fields.getD i (blank rules))
    (padding : ∀ i, fields.length ≤ i → links (now i) = 0) (target : Nat → Chain)
    (leads : ∀ i, totalOf rules (sofar i) (now i) = target i)
    (fits : ∀ i, (target i).links ≤ 19 ∧ (target i).score < 2 ^ 32)
    (depth : Nat) (deep : ∀ i < next, links (now i) ≤ depth)
    (h : queue.Holds QUEUE_CAPACITY (waiting rules now next)) :
    Gives (play_all rules lanes count_links (fields.map planesOf) next queue
      ((List.range fields.length).map (stored ∘ sofar)))
        (· = (List.range fields.length).map (stored ∘ target)) := by
  have ⟨wide, _, whole⟩ := lanes_fit divides
  let live (next) := (List.range next).filter fun i => links (now i) ≠ 0
  have mem_live {next i} : i ∈ live next ↔ i < next ∧ links (now i) ≠ 0 := by simp [live]
  have listed (next) : waiting rules now next = (live next).map fun i => queued rules (now i) i := by
    simp only [waiting, pop_eq (valid _), live, ← List.filterMap_eq_map, List.filterMap_filter]
    simp
  have len : queue.len = (live next).length := by simpa [listed] using h.len
  rw [play_all, List.length_map]
  split
  next more =>
    refine (gives_refill divides few aligned unread h).bind fun ⟨later, queue⟩ ⟨aligned, h, progress⟩ => ?_
    dsimp only at aligned h progress
    have step (i) (member : i ∈ live later) := totalOf_link (valid i) (mem_live.1 member).2 (sofar i)
    refine (counts _ now sofar (live later) queue valid (List.nodup_range.filter _) (fun i member => ?_)
      (listed _ ▸ h)).bind fun _ same => same ▸ ?_
    · have inside := Nat.lt_of_not_le (mt (padding i) (mem_live.1 member).2)
      have bounds := (leads i ▸ step i member).1 ▸ fits i
      have : (advance rules (sofar i) (now i)).links = (sofar i).links + 1 := rfl
      simp only [totalOf] at bounds
      omega
    refine (h.pass wide whole (Queue.sweep_map _)).bind fun ⟨_, queue⟩ ⟨_, h⟩ => ?_
    let after i := if i ∈ live later then afterLink (now i) else now i
    have shorter (i) (_ : i < later) : links (after i) ≤ links (now i) - 1 := by
      dsimp only [after]
      split
      · have := (step i ‹_›).2; omega
      · have := mem_live (next := later) (i := i); grind
    have short (i) := (answers_fit (valid i)).1
    have busy : later = next → 0 < depth := fun same => by
      have ⟨i, member⟩ := List.exists_mem_of_length_pos (show 0 < (live next).length by omega)
      have := mem_live.1 member
      have := deep i this.1
      omega
    refine gives_play_all (now := after) counts divides few (fun i => ?_) aligned (fun i past => ?_)
      (fun i past => ?_) target (fun i => ?_) fits (if later = next then depth - 1 else 19)
        (fun i early => ?_) ?_
    · exact iteInduction (fun _ => (valid i).afterLink) fun _ => valid i
    · exact (if_neg (by rw [mem_live]; omega)).trans (unread i (by omega))
    · simp [after, mem_live, padding i past]
    · dsimp only [after]
      split
      · exact (step i ‹_›).1 ▸ leads i
      · exact leads i
    · have := shorter i early
      have := deep i
      have := short i
      split <;> omega
    · refine (congrArg (queue.Holds _) ?_).mp h
      simp only [waiting, List.filterMap_filterMap]
      refine filterMap_congr fun i member => ?_
      by_cases still : links (now i) = 0
      · simp [after, mem_live, pop_eq (valid i), still]
      · simp [after, mem_live, pop_eq (valid i), still, List.mem_range.1 member, fallen_eq (valid i)]
        rfl
  next done =>
    refine .pure (List.map_congr_left fun i member => congrArg stored ?_)
    have still : chain (now i) = [] := List.eq_nil_of_length_eq_zero <| Decidable.by_contra fun pops => by
      have := List.length_pos_of_mem (mem_live (next := next).2
        ⟨by have := List.mem_range.1 member; omega, pops⟩)
      omega
    simp [← leads i, totalOf, links, still]
termination_by (fields.length - next, depth)
decreasing_by simp only [Prod.lex_def]; split <;> omega

theorem answers_eq {stored : Chain → Answer} {count_links} {machine : Machine} {fields : List Field}
    (counts : Counts rules stored count_links) (divides : machine.lanes ∣ MOST_LANES)
    (valid : ∀ f ∈ fields, Valid rules f) :
    answers rules machine count_links (stored ⟨0, 0⟩) (fields.map planesOf) =
      some (fields.map fun f => stored (totalOf rules ⟨0, 0⟩ f)) := by
  have size : MOST_FIELDS ≤ 2 ^ 16 := by decide
  rw [answers]
  split
  next empty => simp_all
  next more =>
  have : 0 < fields.length := List.length_pos_iff.2 (by simpa using more)
  let now i := (fields.take MOST_FIELDS).getD i (blank rules)
  have each (i) : Valid rules (now i) := by
    simp only [now, List.getD_eq_getElem?_getD]
    cases found : (fields.take MOST_FIELDS)[i]? with
    | none => exact (blank_is_still rules).1
    | some f => exact valid f (List.mem_of_mem_take (List.mem_of_getElem? found))
  have first := gives_play_all (fields := fields.take MOST_FIELDS) (sofar := fun _ => ⟨0, 0⟩)
    (queue := .new QUEUE_CAPACITY machine.junk) counts divides
    (by rw [List.length_take]; omega) each (Nat.dvd_zero _) (fun _ _ => rfl)
    (fun i past => by simp only [now, List.getD_eq_getElem?_getD, List.getElem?_eq_none past]; exact (blank_is_still _).2)
    _ (fun _ => rfl)
    (fun i => by have := answers_fit (each i); cases rules <;> simp [totalOf_boj, totalOf_tsu, this])
    0 (by simp) Queue.holds_new
  have first := first.eq
  simp only [Function.comp_def, List.map_const', List.length_range] at first
  simp only [← List.map_take, ← List.map_drop, List.length_map, first, Rust.some_bind]
  rw [answers_eq counts divides fun f member => valid f (List.mem_of_mem_drop member), Rust.some_bind]
  conv => rhs; rw [← List.take_append_drop MOST_FIELDS fields, List.map_append]
  congr 2
  exact List.ext_getElem (by simp) fun i inside _ => by
    simp only [List.getElem_map, List.getElem_range, now]
    rw [List.getElem_eq_getD (blank rules)]
termination_by fields.length
decreasing_by rw [List.length_drop]; exact Nat.sub_lt this (by decide)

end Chainfall.Puyo.Fast.Batch
