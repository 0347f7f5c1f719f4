import Chainfall.Puyo.Fast.Batch
import Chainfall.Puyo.Fast.Widths

/-! The queue of crowded colours stays within its capacity, and completes each field's bonus. -/

namespace Chainfall.Puyo.Fast.Batch

open Shipped (QUEUE_CAPACITY MOST_CROWDED MOST_LANES)

variable {lanes : Nat} {F : Nat → Field} {bonus : List Lane} {waiting : List Crowded}

theorem lanes_fit (divides : lanes ∣ MOST_LANES) :
    0 < lanes ∧ lanes ≤ MOST_LANES ∧ lanes ∣ QUEUE_CAPACITY :=
  ⟨Nat.pos_of_dvd_of_pos divides (by decide), Nat.le_of_dvd (by decide) divides,
    Nat.dvd_trans divides (by decide)⟩

/-- What the waiting colours have yet to add to the bonus of queued field `j`, which is `F j`. -/
def due (F : Nat → Field) (j : Nat) (waiting : List Crowded) : Nat :=
  (waiting.map fun item => if item.2 = j then bonusIn (F j) (holds item.1) else 0).sum

theorem due_append {j} {more : List Crowded} : due F j (waiting ++ more) =
    due F j waiting + due F j more := by
  simp [due]

structure Owes (F : Nat → Field) (n : Nat) (bonus : List Lane) (waiting : List Crowded) : Prop where
  length : bonus.length = n
  crowded : ∀ item ∈ waiting, item.2 < n ∧ WholeGroups (F item.2) (holds item.1) ∧
    8 ≤ visible.countP (holds item.1)
  sum : ∀ j < n, (bonus.getD j 0).toNat + due F j waiting = bonuses (F j)

theorem Owes.drain {n} {queue : Queue Crowded} (owes : Owes F n bonus waiting)
    (divides : lanes ∣ MOST_LANES) (h : queue.Holds QUEUE_CAPACITY waiting) :
    Gives (queue.drain lanes add_bonus bonus) fun last =>
      last.2.Holds QUEUE_CAPACITY [] ∧ Owes F n last.1 [] := by
  have ⟨wide, _, whole⟩ := lanes_fit divides
  refine h.drain wide whole (Queue.drains (fun size item => visible.countP (holds item.1) = size)
    (Owes F n) 73 (fun _ _ => ⟨_, Nat.lt_succ_of_le (count_le _), rfl⟩) owes ?_)
  rintro _ bonus ⟨cells, j⟩ others rfl ⟨length, crowded, sum⟩
  obtain ⟨⟨inside, whole, many⟩, crowded⟩ := List.forall_mem_cons.1 crowded
  dsimp only at inside whole many
  have ⟨_, _, set⟩ := List.countP_pos_iff.1 (show 0 < visible.countP (holds cells) by omega)
  have ⟨start, rest, member, left, taken⟩ := take_group_by_lane_takes whole set
  have four : 4 ≤ _ := whole.pops start member
  have fewer := left ▸ whole.count_less_group member
  have split := left ▸ whole.bonus_less_group member
  have whole := left ▸ whole.less_group member
  let kept : Option Crowded := if visible.countP (holds rest) < CROWDED then none else some (rest, j)
  have later (k) : due F k kept.toList + (if j = k then uncrowded (visible.countP (holds rest)) else 0) =
      if j = k then bonusIn (F j) (holds rest) else 0 := by
    by_cases few : visible.countP (holds rest) < 8
    · simp [kept, CROWDED, due, uncrowded, few, whole.bonus_of_few few]
    · by_cases same : j = k <;> simp [kept, CROWDED, due, uncrowded, few, same]
  have cons (k) : due F k ((cells, j) :: others) =
    (if j = k then bonusIn (F k) (holds cells) else 0) + due F k others := rfl
  have here := sum j inside
  have bound := bonuses_lt (F j)
  have part := later j
  rw [cons, if_pos rfl] at here
  rw [if_pos rfl, if_pos rfl] at part
  have read : Rust.index bonus j = some (bonus.getD j 0) := by simp [Rust.index, length, inside]
  simp only [add_bonus, taken, Rust.some_bind, read, Rust.set, Option.map_some]
  rw [Rust.checked_bits (by omega), Rust.some_bind, Rust.add_bits (by rw [Rust.toNat_ofNat] <;> omega)]
  refine .pure ⟨⟨by simpa [Rust.Sequence.replace] using length, ?_, fun k less => ?_⟩, ?_⟩
  · refine List.forall_mem_append.2 ⟨crowded, ?_⟩
    intro item member
    obtain ⟨many, ⟨⟩⟩ := Option.ite_none_left_eq_some.1 (Option.mem_toList.1 member)
    exact ⟨inside, whole, Nat.le_of_not_lt many⟩
  · have before := sum k less
    have now := later k
    rw [cons] at before
    show ((bonus.set j _).getD k 0).toNat + due F k (others ++ kept.toList) = _
    rw [due_append, List.getD_eq_getElem?_getD, List.getElem?_set]
    by_cases same : j = k
    · subst same
      rw [if_pos rfl, if_pos (by omega), Option.getD_some, BitVec.toNat_add, BitVec.toNat_ofNat]
      omega
    · simp only [if_neg same, ← List.getD_eq_getElem?_getD] at before now ⊢
      omega
  · dsimp only
    split <;> simp <;> omega

/-- One colour of queued field `j`, if it is crowded. -/
def crowdedOf (popped : Nat → Planes (Register 6)) (colour j : Nat) : Option Crowded :=
  let cells := (by_colour (popped j)).getD colour 0
  if count_ones cells < 8 then none else some (cells, j)

theorem Owes.add {n k} {popped : Nat → Planes (Register 6)} (owes : Owes F n bonus waiting)
    (planes : ∀ j, HoldsPopped (F j) (popped j)) :
    Owes F (n + k) (bonus ++ (List.range' n k).map fun j => .ofNat 16 (count_bonus (F j)))
      (waiting ++ (List.range 5).flatMap fun colour => (List.range' n k).filterMap
        (crowdedOf popped colour)) := by
  have whole (j colour) (few : colour < 5) := (planes j).whole ((by_colour (popped j)).getD colour 0)
    (List.getElem_eq_getD (l := by_colour (popped j)) (h := few) 0 ▸ List.getElem_mem _)
  let part (j) (cells : Cells) := if count_ones cells < 8 then 0 else bonusIn (F j) (holds cells)
  have one (colour j) (list : List Nat) : due F j (list.filterMap (crowdedOf popped colour)) =
      list.count j * part j ((by_colour (popped j)).getD colour 0) := by
    induction list with
    | nil => simp [due]
    | cons i rest ih =>
      rw [← List.singleton_append, List.filterMap_append, due_append, ih, List.count_append, Nat.add_mul]
      simp only [due, List.filterMap_cons, crowdedOf, part]
      by_cases i = j <;> grind
  have total (j) : count_bonus (F j) + ((by_colour (popped j)).map (part j)).sum = bonuses (F j) := by
    have sum (list : List Cells) (whole : ∀ cells ∈ list, WholeGroups (F j) (holds cells)) :
        ((list.map count_ones).map uncrowded).sum + (list.map (part j)).sum =
          ((list.map holds).map (bonusIn (F j))).sum := by
      induction list with
      | nil => rfl
      | cons cells rest ih =>
        have ⟨first, others⟩ := List.forall_mem_cons.1 whole
        have := first.bonus_of_few
        simp only [List.map_cons, List.sum_cons, ← ih others, part, count_whole first, uncrowded]
        split <;> omega
    have sum := sum _ (planes j).whole
    rw [(planes j).counted, (planes j).by_colour, List.map_map (l := colours) (g := bonusIn (F j)),
      Function.comp_def, bonus_by_colour] at sum
    rw [bonuses, count_bonus, colour_bonus_eq, ← sum, Nat.add_right_comm]
  refine ⟨by simp [owes.length], List.forall_mem_append.2 ⟨fun item member => ?_, fun item member => ?_⟩,
    fun j inside => ?_⟩
  · exact (owes.crowded item member).imp_left (by omega)
  · simp only [List.mem_flatMap, List.mem_filterMap, List.mem_range, List.mem_range'_1, crowdedOf,
      Option.ite_none_left_eq_some, Option.some.injEq] at member
    obtain ⟨colour, few, j, inside, many, rfl⟩ := member
    exact ⟨inside.2, whole j colour few, count_whole (whole j colour few) ▸ Nat.le_of_not_lt many⟩
  have added : due F j ((List.range 5).flatMap fun colour => (List.range' n k).filterMap
    (crowdedOf popped colour)) =
      (List.range' n k).count j * ((by_colour (popped j)).map (part j)).sum := by
    simp only [show List.range 5 = [0, 1, 2, 3, 4] from rfl, List.flatMap_cons, List.flatMap_nil,
      due_append, one]
    simp [by_colour, due, Nat.mul_add]
  rw [due_append, added, List.count_range_1', List.getD_eq_getElem?_getD, List.getElem?_append, owes.length]
  by_cases old : j < n
  · rw [if_pos old, if_neg (by omega), ← owes.sum j old]
    simp
  · have none : due F j waiting = 0 := List.sum_eq_zero_iff_forall_eq_nat.2 <|
      List.forall_mem_map.2 fun item member => if_neg (by have := (owes.crowded item member).1; omega)
    have := total j
    have := bonuses_lt (F j)
    rw [if_neg old, if_pos (by omega), List.getElem?_map, List.getElem?_range' (by omega), none]
    simp only [Nat.one_mul, Nat.add_sub_cancel' (Nat.le_of_not_lt old), Option.map_some, Option.getD_some,
      BitVec.toNat_ofNat]
    omega

attribute [local irreducible] Kernels.cleared_and_bonus_by_lane count_bonus popped Queued.popped

/-- The first loop of `Tsu::count_links` and the last drain give each queued field its size and bonus. -/
theorem gives_scores {β} {n junk P} {item : Nat → Queued} {queue : Queue Queued}
    {rest : Scores → List Lane × Queue Crowded → Option β} (divides : lanes ∣ MOST_LANES)
    (h : queue.Holds QUEUE_CAPACITY ((List.range n).map item))
    (planes : ∀ j, HoldsPopped (F j) (item j).popped)
    (later : ∀ scores drained, scores.cleared = (List.range n).map
      (fun j => .ofNat 16 (popped (F j)).length) →
      drained.1 = (List.range n).map (fun j => .ofNat 16 (bonuses (F j))) → Gives (rest scores drained) P) :
    Gives (do
      let scores ← stepBy lanes queue.len (score_register lanes queue) ⟨[], [], .new QUEUE_CAPACITY junk⟩
      rest scores (← scores.crowded.drain lanes add_bonus scores.bonus)) P := by
  have ⟨wide, narrow, whole⟩ := lanes_fit divides
  have room : MOST_CROWDED + 5 * MOST_LANES ≤ QUEUE_CAPACITY := by decide
  have len : queue.len = n := by simpa using h.len
  refine (Gives.stepBy wide (fun start (scores : Scores) => ∃ waiting,
    scores.crowded.Holds QUEUE_CAPACITY waiting ∧ waiting.length ≤ MOST_CROWDED ∧
    Owes F (min start n) scores.bonus waiting ∧
    scores.cleared = (List.range (min start n)).map fun j => .ofNat 16 (popped (F j)).length)
    (Nat.dvd_zero _) ⟨[], Queue.holds_new, Nat.zero_le _, ⟨by simp, by simp, by simp⟩, by simp⟩ ?_).bind ?_
  · intro start scores aligned inside ⟨waiting, holds, few, owes, cleared⟩
    rw [Nat.min_eq_left (by omega)] at owes cleared
    obtain ⟨k, next, short⟩ : ∃ k, min (start + lanes) n = start + k ∧ k ≤ lanes :=
      ⟨min lanes (n - start), by omega, by omega⟩
    have register : ((((List.range n).map item).drop start).take lanes).zipIdx start =
        (List.range' start k).map fun j => (item j, j) :=
      List.ext_getElem (by simp; omega) (by simp)
    have kept (colour j) : (if (((counts (F j)).map
      (BitVec.ofNat 16)).getD colour 0).toNat < CROWDED then none
        else some ((by_colour (item j).popped).getD colour 0, j)) = crowdedOf
          (item · |>.popped) colour j := by
      have same : (((counts (F j)).map (BitVec.ofNat 16)).getD colour 0).toNat =
          count_ones ((by_colour (item j).popped).getD colour 0) := by
        simp only [← (planes j).counted, List.getD_eq_getElem?_getD, List.getElem?_map]
        cases (by_colour (item j).popped)[colour]? with
        | none => decide +kernel
        | some cells => exact Rust.toNat_ofNat (Nat.lt_of_le_of_lt List.countP_le_length (by simp))
      rw [same]
      rfl
    simp only [score_register, h.load whole aligned (by simpa [← len] using inside), Rust.some_bind, register,
      List.map_map, List.filterMap_map, Function.comp_def, (planes _).shipped_by_lane, kept, next]
    have owes := owes.add (k := k) (popped := (item · |>.popped)) planes
    rw [cleared, ← List.map_append, show List.range start ++ List.range' start k = List.range (start + k) by
      simp [List.range_add, List.range'_eq_map_range]]
    refine (Gives.foldlM (items := List.range 5) (fun done (crowded : Queue Crowded) =>
      crowded.len ≤ MOST_CROWDED + done.length * MOST_LANES ∧
      crowded.Holds QUEUE_CAPACITY (waiting ++ done.flatMap fun colour =>
        (List.range' start k).filterMap (crowdedOf (item · |>.popped) colour)))
      ⟨by simpa [holds.len] using few, by simpa using holds⟩ ?_).bind fun crowded ⟨_, holds⟩ => ?_
    · intro done colour rest crowded same ⟨few, holds⟩
      have : done.length + 1 ≤ 5 := by have := congrArg List.length same; simp at this; omega
      have := Nat.mul_le_mul_right MOST_LANES this
      rw [Nat.add_mul] at this
      have size := List.length_filterMap_le (crowdedOf (item · |>.popped) colour) (List.range' start k)
      rw [List.length_range'] at size
      rw [holds.len] at few
      refine (holds.push (Nat.le_trans size short) (by omega)).mono fun _ ⟨holds, _⟩ =>
        ⟨?_, by simpa using holds⟩
      rw [holds.len, List.length_append, List.length_append (as := done), List.length_singleton, Nat.succ_mul]
      omega
    split
    · exact (owes.drain divides holds).bind fun _ ⟨holds, owes⟩ =>
        .pure ⟨[], holds, Nat.zero_le _, owes, rfl⟩
    · exact .pure ⟨_, holds, by rw [← holds.len]; omega, owes, rfl⟩
  · intro scores ⟨last, past, waiting, holds, _, owes, cleared⟩
    rw [Nat.min_eq_right (by omega)] at owes cleared
    refine (owes.drain divides holds).bind fun drained ⟨_, owes⟩ => later _ _ cleared ?_
    refine List.ext_getElem (by simp [owes.length]) fun j inside _ => ?_
    simp [← owes.sum j (owes.length ▸ inside), due, inside]

end Chainfall.Puyo.Fast.Batch
