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

theorem numbered_eq {first lane : Nat} (divides : lanes ∣ MOST_LANES) (aligned : lanes ∣ first)
    (inside : lane < lanes) : numbered first lane = .ofNat 16 (first + lane) := by
  have ⟨k, _, power⟩ := (by decide : ∀ lanes ≤ MOST_LANES, lanes ∣ MOST_LANES → ∃ k ≤ 16, lanes = 2 ^ k)
    lanes (lanes_fit divides).2.1 divides
  obtain ⟨_, rfl⟩ := aligned
  rw [numbered, ← BitVec.ofNat_or, power, Nat.two_pow_add_eq_or_of_lt (power ▸ inside)]

/-- What the waiting colours have yet to add to the bonus of queued field `j`, which is `F j`. -/
def due (F : Nat → Field) (j : Nat) (waiting : List Crowded) : Nat :=
  (waiting.map fun item => if item.2.toNat = j then flooded (F j) item.1.has else 0).sum

theorem due_append {j} {more : List Crowded} : due F j (waiting ++ more) =
    due F j waiting + due F j more := by
  simp [due]

structure Owes (F : Nat → Field) (n : Nat) (bonus : List Lane) (waiting : List Crowded) : Prop where
  length : bonus.length = n
  crowded : ∀ item ∈ waiting, item.2.toNat < n ∧ WholeGroups (F item.2.toNat) item.1.has ∧
    8 ≤ visible.countP item.1.has
  sum : ∀ j < n, (bonus.getD j 0).toNat + due F j waiting = bonuses (F j)

theorem Owes.drain {n} {queue : Queue Crowded} (owes : Owes F n bonus waiting)
    (divides : lanes ∣ MOST_LANES) (h : queue.Holds QUEUE_CAPACITY waiting) :
    Gives (queue.drain lanes add_bonus bonus) fun last =>
      last.2.Holds QUEUE_CAPACITY [] ∧ Owes F n last.1 [] := by
  have ⟨wide, _, whole⟩ := lanes_fit divides
  refine h.drain wide whole (Queue.drains (fun size item => visible.countP item.1.has = size)
    (Owes F n) 73 (fun _ _ => ⟨_, Nat.lt_succ_of_le (count_le _), rfl⟩) owes ?_)
  rintro _ bonus ⟨cells, index⟩ others rfl ⟨length, crowded, sum⟩
  obtain ⟨⟨inside, whole, many⟩, crowded⟩ := List.forall_mem_cons.1 crowded
  dsimp only at inside whole many
  refine (gives_take_group whole many).bind ?_
  rintro ⟨rest, _, added⟩ ⟨whole, fewer, rfl, split⟩
  simp only [if_crowded, crowded_bits_eq _ (count_le _)]
  generalize same : (if visible.countP rest.has < 8 then none else some (rest, index)) = kept
  have later (k) : due F k kept.toList = if index.toNat = k then flooded (F k) rest.has else 0 := by
    by_cases few : visible.countP rest.has < 8 <;> simp [← same, due, flooded, few]
  have cons (k) : due F k ((cells, index) :: others) =
    (if index.toNat = k then flooded (F k) cells.has else 0) + due F k others := rfl
  have here := sum _ inside
  have bound := bonuses_lt (F index.toNat)
  rw [cons, if_pos rfl] at here
  have read : Rust.index bonus index.toNat = some (bonus.getD index.toNat 0) := by
    simp [Rust.index, length, inside]
  simp only [Rust.some_bind, read, Rust.set, Option.map_some]
  rw [Rust.add_bits (by omega)]
  have only (item) (member : item ∈ kept) : item = (rest, index) ∧ 8 ≤ visible.countP rest.has := by
    obtain ⟨many, ⟨⟩⟩ := Option.ite_none_left_eq_some.1 (same.trans member)
    exact ⟨rfl, Nat.le_of_not_lt many⟩
  refine .pure ⟨⟨by simpa [Rust.Sequence.replace] using length, ?_, fun k less => ?_⟩,
    fun item member => ⟨_, fewer, (only item member).1 ▸ rfl⟩⟩
  · refine List.forall_mem_append.2 ⟨crowded, fun item member => ?_⟩
    obtain ⟨rfl, many⟩ := only item (Option.mem_toList.1 member)
    exact ⟨inside, whole, many⟩
  have before := sum k less
  rw [cons] at before
  show ((bonus.set index.toNat _).getD k 0).toNat + due F k (others ++ kept.toList) = _
  rw [due_append, later, List.getD_eq_getElem?_getD, List.getElem?_set]
  by_cases same : index.toNat = k
  · subst same
    rw [if_pos rfl, if_pos rfl, if_pos (by omega), Option.getD_some, BitVec.toNat_add]
    omega
  · simp only [if_neg same, ← List.getD_eq_getElem?_getD] at before ⊢
    omega

def colourOf (popped : Planes (Register 6)) (colour : Nat) : Register 6 :=
  (Kernels.split popped).getD colour (Lanes.splat 0)

/-- One colour of queued field `j`, if it is crowded. -/
def crowdedOf (popped : Nat → Planes (Register 6)) (colour j : Nat) : Option Crowded :=
  let cells := colourOf (popped j) colour
  if visible.countP cells.has < 8 then none else some (cells, .ofNat 16 j)

theorem Owes.add {n k} {popped : Nat → Planes (Register 6)} (owes : Owes F n bonus waiting)
    (planes : ∀ j, HoldsPopped (F j) (popped j)) (fits : n + k ≤ 2 ^ 16) :
    Owes F (n + k) (bonus ++ (List.range' n k).map fun j => .ofNat 16 (count_bonus (F j)))
      (waiting ++ (List.range 5).flatMap fun colour => (List.range' n k).filterMap
        (crowdedOf popped colour)) := by
  have five (j) : (List.range 5).map (colourOf (popped j) · |>.has) = colours.map (poppedIn (F j)) :=
    (planes j).split
  have one (colour j) (list : List Nat) (small : ∀ i ∈ list, i < 2 ^ 16) :
      due F j (list.filterMap (crowdedOf popped colour)) =
        list.count j * flooded (F j) (colourOf (popped j) colour).has := by
    induction list with
    | nil => simp [due]
    | cons i rest ih =>
      have ⟨small, others⟩ := List.forall_mem_cons.1 small
      rw [← List.singleton_append, List.filterMap_append, due_append, ih others, List.count_append,
        Nat.add_mul]
      by_cases few : visible.countP (colourOf (popped i) colour).has < 8 <;> by_cases same : i = j <;>
        (try subst same) <;> simp [due, crowdedOf, flooded, Rust.toNat_ofNat small, -BitVec.toNat_ofNat, *]
  refine ⟨by simp [owes.length], List.forall_mem_append.2 ⟨fun item member => ?_, fun item member => ?_⟩,
    fun j inside => ?_⟩
  · exact (owes.crowded item member).imp_left (by omega)
  · simp only [List.mem_flatMap, List.mem_filterMap, List.mem_range'_1, crowdedOf,
      Option.ite_none_left_eq_some, Option.some.injEq] at member
    obtain ⟨colour, few, j, inside, many, rfl⟩ := member
    have ⟨_, _, same⟩ := List.mem_map.1 (five j ▸ List.mem_map_of_mem few)
    rw [Rust.toNat_ofNat (by omega)]
    exact ⟨inside.2, same ▸ whole_poppedIn .., Nat.le_of_not_lt many⟩
  have added : due F j ((List.range 5).flatMap fun colour => (List.range' n k).filterMap
    (crowdedOf popped colour)) =
      (List.range' n k).count j * ((colours.map (poppedIn (F j))).map (flooded (F j))).sum := by
    simp only [← five, show List.range 5 = [0, 1, 2, 3, 4] from rfl, List.flatMap_cons, List.flatMap_nil,
      due_append, one _ _ (List.range' n k) fun i member => by have := List.mem_range'_1.1 member; omega]
    simp [due, Nat.mul_add]
  rw [due_append, added, List.count_range_1', List.getD_eq_getElem?_getD, List.getElem?_append, owes.length]
  by_cases old : j < n
  · rw [if_pos old, if_neg (by omega), ← owes.sum j old]
    simp
  · have none : due F j waiting = 0 := List.sum_eq_zero_iff_forall_eq_nat.2 <|
      List.forall_mem_map.2 fun item member => if_neg (by have := (owes.crowded item member).1; omega)
    have := count_bonus_add_flooded (F j)
    have := bonuses_lt (F j)
    rw [if_neg old, if_pos (by omega), List.getElem?_map, List.getElem?_range' (by omega), none]
    simp only [Nat.one_mul, Nat.add_sub_cancel' (Nat.le_of_not_lt old), Option.map_some, Option.getD_some,
      BitVec.toNat_ofNat]
    omega

theorem if_crowded_eq {popped : Nat → Planes (Register 6)} {j} (planes : HoldsPopped (F j) (popped j))
    (colour : Nat) :
    if_crowded (((counts (F j)).map (BitVec.ofNat 16)).getD colour 0)
      ((Kernels.split (popped j)).getD colour (Lanes.splat 0), .ofNat 16 j) = crowdedOf popped colour j := by
  have counted : counts (F j) = ((Kernels.split (popped j)).map Register.has).map (visible.countP ·) := by
    rw [planes.split, List.map_map]
    rfl
  have same : ((counts (F j)).map (BitVec.ofNat 16)).getD colour 0 =
      .ofNat 16 (visible.countP (colourOf (popped j) colour).has) := by
    simp only [counted, colourOf, List.getD_eq_getElem?_getD, List.getElem?_map]
    cases (Kernels.split (popped j))[colour]? with
    | none => decide +kernel
    | some cells => rfl
  simp only [if_crowded, same, crowded_bits_eq _ (count_le _)]
  rfl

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
  have numbers : n ≤ 2 ^ 16 := Nat.le_trans (by simpa using h.fits) (show QUEUE_CAPACITY ≤ _ by decide)
  refine (Gives.stepBy wide (fun start (scores : Scores) => ∃ waiting,
    scores.crowded.Holds QUEUE_CAPACITY waiting ∧ waiting.length ≤ MOST_CROWDED ∧
    Owes F (min start n) scores.bonus waiting ∧
    scores.cleared = (List.range (min start n)).map fun j => .ofNat 16 (popped (F j)).length)
    (Nat.dvd_zero _) ⟨[], Queue.holds_new, Nat.zero_le _, ⟨by simp, by simp, by simp⟩, by simp⟩ ?_).bind ?_
  · intro start scores aligned inside ⟨waiting, holds, few, owes, cleared⟩
    rw [Nat.min_eq_left (by omega)] at owes cleared
    obtain ⟨k, next, short⟩ : ∃ k, min (start + lanes) n = start + k ∧ k ≤ lanes :=
      ⟨min lanes (n - start), by omega, by omega⟩
    have register : ((((List.range n).map item).drop start).take lanes).zipIdx.map
        (fun (item, lane) => (item, numbered start lane)) =
          (List.range' start k).map fun j => (item j, .ofNat 16 j) :=
      List.ext_getElem (by simp; omega) fun lane _ inside => by
        simp [numbered_eq divides aligned (Nat.lt_of_lt_of_le (by simpa using inside) short)]
    have register := congrArg (List.map fun (item, number) =>
      (Kernels.cleared_and_bonus_by_lane item.popped, Kernels.split item.popped, number)) register
    simp only [List.map_map, Function.comp_def] at register
    simp only [score_register, h.load whole aligned (by simpa [← len] using inside), Rust.some_bind, register]
    simp only [List.map_map, List.filterMap_map, Function.comp_def, (planes _).shipped_by_lane,
      if_crowded_eq (popped := (item · |>.popped)) (planes _), next]
    have owes := owes.add (k := k) (popped := (item · |>.popped)) planes (by omega)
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
