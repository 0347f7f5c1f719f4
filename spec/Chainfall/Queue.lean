import Chainfall.Gives

/-!
# A queue that is compacted in place

The batch, its crowded colours and Mayan's endgame each keep items in an array of fixed size. A pass
reads the items a register at a time, and writes those that it keeps back into the same array. A
store writes a whole register, so junk follows the kept lanes.

The theorems say that such a queue stays within its capacity, and does what `sweep` does to a list.
-/

namespace Chainfall

variable {α σ : Type}

structure Queue (α : Type) where
  slots : List α
  len : Nat
  /-- What each store leaves in each lane that it does not keep. No theorem assumes anything of it. -/
  junk : (store lane : Nat) → α
  stores : Nat

namespace Queue

def new (capacity : Nat) (junk : Nat → Nat → α) : Queue α :=
  ⟨(List.range capacity).map (junk 0), 0, junk, 1⟩

/-- Loads the register at `start`, and gives its lanes that are before `stop`. -/
def load (q : Queue α) (lanes start stop : Nat) : Option (List α) :=
  if start + lanes ≤ q.slots.length then some (((q.slots.drop start).take lanes).take (stop - start))
  else none

/-- `store_kept` at the end of the queue. -/
def push (q : Queue α) (lanes : Nat) (kept : List α) : Option (Queue α) :=
  let register := kept ++ (List.range (lanes - kept.length)).map (q.junk q.stores)
  if q.len + lanes ≤ q.slots.length then some { q with
    slots := q.slots.take q.len ++ register ++ q.slots.drop (q.len + lanes)
    len := q.len + kept.length
    stores := q.stores + 1 }
  else none

/-- Works on one item: gives the new state, and what to keep in its place, if anything. -/
abbrev Step (σ α : Type) := σ → α → Option (σ × Option α)

/-- Works on the lanes of a register. -/
def sweep (step : Step σ α) (state : σ) : List α → Option (σ × List α)
  | [] => some (state, [])
  | item :: rest => do
    let first ← step state item
    let later ← sweep step first.1 rest
    some (later.1, first.2.toList ++ later.2)

/-- Works on the register at `start`, and pushes what is kept. -/
def turn (lanes stop : Nat) (step : Step σ α) (now : σ × Queue α) (start : Nat) :
    Option (σ × Queue α) := do
  let swept ← sweep step now.1 (← now.2.load lanes start stop)
  some (swept.1, ← now.2.push lanes swept.2)

/-- Takes `len`, and compacts the items over those that have been read. -/
def pass (q : Queue α) (lanes : Nat) (step : Step σ α) (state : σ) : Option (σ × Queue α) :=
  stepBy lanes q.len (turn lanes q.len step) (state, { q with len := 0 })

/-- Makes passes until the queue is empty. -/
def drain (q : Queue α) (lanes : Nat) (step : Step σ α) (state : σ) : Option (σ × Queue α) :=
  if q.len = 0 then some (state, q) else do
  let next ← q.pass lanes step state
  next.2.drain lanes step next.1
partial_fixpoint

/-- The queue has `capacity` slots, and `items` are in the first of them. -/
structure Holds (q : Queue α) (capacity : Nat) (items : List α) : Prop where
  size : q.slots.length = capacity
  len : q.len = items.length
  front : q.slots.take items.length = items

variable {q : Queue α} {capacity lanes start : Nat} {items : List α} {step : Step σ α} {state : σ}

theorem holds_new {junk : Nat → Nat → α} : (new capacity junk).Holds capacity [] :=
  ⟨by simp [new], rfl, rfl⟩

theorem sweep_append {register rest : List α} {last}
    (swept : sweep step state (register ++ rest) = some last) :
    Gives (sweep step state register) fun first => first.2.length ≤ register.length ∧
      Gives (sweep step first.1 rest) fun later => last = (later.1, first.2 ++ later.2) := by
  induction register generalizing state last with
  | nil => exact .pure ⟨Nat.le_refl _, _, swept, rfl⟩
  | cons item others ih =>
    simp only [List.cons_append, sweep, bind, Option.bind_eq_some_iff, Option.some.injEq] at swept
    obtain ⟨next, stepped, later, swept, rfl⟩ := swept
    rw [sweep, stepped]
    refine (ih swept).bind fun first ⟨short, rest⟩ => .pure ⟨?_, rest.mono fun _ same => ?_⟩
    · have := next.2.length_toList_le
      simp only [List.length_append, List.length_cons]
      omega
    · simp [same]

theorem sweep_map (f : α → Option α) :
    sweep (fun _ item => some ((), f item)) () items = some ((), items.filterMap f) := by
  induction items with
  | nil => rfl
  | cons item rest ih => cases kept : f item <;> simp [sweep, ih, kept]

/-- Sweeping again and again empties the list within `n` sweeps, in a state that satisfies `P`. -/
def Drains (step : Step σ α) (P : σ → Prop) : Nat → σ → List α → Prop
  | _, state, [] => P state
  | 0, _, _ => False
  | n + 1, state, items => Gives (sweep step state items) fun next => Drains step P n next.1 next.2

/-- Draining is the same as taking items from the front of a list, and putting what is kept at its
back. `good n item` says that the item is kept at most `n` more times. -/
theorem drains (good : Nat → α → Prop) (inv : σ → List α → Prop) (limit : Nat)
    (bounded : ∀ item ∈ items, ∃ n < limit, good n item) (first : inv state items)
    (steps : ∀ n state item rest, good n item → inv state (item :: rest) →
      Gives (step state item) fun next =>
        inv next.1 (rest ++ next.2.toList) ∧ ∀ kept ∈ next.2, ∃ m < n, good m kept) :
    Drains step (inv · []) limit state items := by
  have once {limit} (todo : List α) : ∀ state kept, (∀ item ∈ todo, ∃ n < limit + 1, good n item) →
      inv state (todo ++ kept) → Gives (sweep step state todo) fun next =>
        inv next.1 (kept ++ next.2) ∧ ∀ item ∈ next.2, ∃ n < limit, good n item := by
    induction todo with
    | nil => exact fun _ _ _ holds => .pure ⟨by simpa using holds, by simp⟩
    | cons item rest ih =>
      intro state kept bounded holds
      have ⟨⟨n, _, ends⟩, bounded⟩ := List.forall_mem_cons.1 bounded
      refine (steps n _ _ _ ends holds).bind fun next ⟨holds, sooner⟩ => ?_
      refine (ih _ (kept ++ next.2.toList) bounded (by simpa using holds)).bind fun _ later => ?_
      refine .pure ⟨by simpa using later.1, List.forall_mem_append.2 ⟨fun new member => ?_, later.2⟩⟩
      have ⟨m, _, ends⟩ := sooner new (by simpa using member)
      exact ⟨m, by omega, ends⟩
  induction limit generalizing state items with
  | zero =>
    obtain rfl : items = [] := by simpa [List.eq_nil_iff_forall_not_mem] using bounded
    exact first
  | succ limit ih =>
    obtain _ | ⟨item, rest⟩ := items
    · exact first
    · exact (once _ _ [] bounded (by simpa using first)).mono fun _ next => ih next.2 next.1

/-- A pass over `q` has come to `start`, has overwritten nothing that is unread, and leads to `last`. -/
def Passing (q : Queue α) (capacity : Nat) (items : List α) (step : Step σ α) (last : σ × List α)
    (start : Nat) (now : σ × Queue α) : Prop :=
  ∃ kept, now.2.Holds capacity kept ∧ kept.length ≤ start ∧
    now.2.slots.drop start = q.slots.drop start ∧
    Gives (sweep step now.1 (items.drop start)) fun later => last = (later.1, kept ++ later.2)

theorem Passing.ends {last now} (passing : Passing q capacity items step last start now)
    (past : items.length ≤ start) : now.1 = last.1 ∧ now.2.Holds capacity last.2 := by
  obtain ⟨kept, holds, _, _, _, swept, rfl⟩ := passing
  rw [List.drop_of_length_le past] at swept
  cases swept
  simpa using holds

namespace Holds

theorem fits (h : q.Holds capacity items) : items.length ≤ capacity := by
  have := congrArg List.length h.front
  rw [List.length_take, h.size] at this
  omega

theorem room (h : q.Holds capacity items) (whole : lanes ∣ capacity) (aligned : lanes ∣ start)
    (inside : start < items.length) : start + lanes ≤ capacity := by
  have := h.fits
  have := Nat.le_of_dvd (by omega) (Nat.dvd_sub whole aligned)
  omega

theorem load (h : q.Holds capacity items) (whole : lanes ∣ capacity) (aligned : lanes ∣ start)
    (inside : start < items.length) :
    q.load lanes start q.len = some ((items.drop start).take lanes) := by
  rw [Queue.load, if_pos (h.size ▸ h.room whole aligned inside), h.len]
  conv => rhs; rw [← h.front, List.drop_take]
  simp only [List.take_take, Nat.min_comm]

theorem push (h : q.Holds capacity items) {kept : List α} (short : kept.length ≤ lanes)
    (room : items.length + lanes ≤ capacity) :
    Gives (q.push lanes kept) fun pushed => pushed.Holds capacity (items ++ kept) ∧
      ∀ n, items.length + lanes ≤ n → pushed.slots.drop n = q.slots.drop n := by
  have size := h.size
  simp only [Queue.push, h.len, h.front]
  rw [if_pos (by omega)]
  refine .pure ⟨⟨by simp; omega, by simp, ?_⟩, fun n beyond => ?_⟩
  · dsimp only
    rw [← List.append_assoc, List.append_assoc (items ++ kept), List.take_left]
  · dsimp only
    rw [List.drop_append, List.drop_of_length_le (by simp; omega), List.drop_drop]
    simp only [List.nil_append, List.length_append, List.length_map, List.length_range]
    congr 1
    omega

theorem passing (h : q.Holds capacity items) {last} (swept : sweep step state items = some last) :
    Passing q capacity items step last 0 (state, { q with len := 0 }) :=
  ⟨[], ⟨h.size, rfl, rfl⟩, Nat.le_refl _, rfl, _, swept, rfl⟩

theorem turn (h : q.Holds capacity items) (whole : lanes ∣ capacity) (aligned : lanes ∣ start)
    (inside : start < items.length) {last now} (passing : Passing q capacity items step last start now) :
    Gives (turn lanes q.len step now start) (Passing q capacity items step last (start + lanes)) := by
  obtain ⟨kept, holds, behind, unread, _, swept, rfl⟩ := passing
  have room := h.room whole aligned inside
  have loaded : now.2.load lanes start q.len = some ((items.drop start).take lanes) := by
    rw [← h.load whole aligned inside, Queue.load, Queue.load, unread, holds.size, h.size]
  rw [← List.take_append_drop lanes (items.drop start), List.drop_drop] at swept
  rw [Queue.turn, loaded]
  refine (sweep_append swept).bind fun first ⟨short, later⟩ => ?_
  have short : first.2.length ≤ lanes := Nat.le_trans short (List.length_take_le ..)
  refine (holds.push short (by omega)).bind fun pushed ⟨holds, rest⟩ => ?_
  refine .pure ⟨_, holds, by simp; omega, ?_, later.mono fun _ same => by simp [same]⟩
  rw [rest _ (by omega), ← List.drop_drop, unread, List.drop_drop]

/-- With one lane, a store is the write of one slot, whether or not the item is kept. -/
theorem turn_one (h : q.Holds capacity items) (inside : start < items.length) {last} {now : Queue α}
    (passing : Passing q capacity items step last start (state, now)) :
    start < capacity ∧ now.len ≤ start ∧ ∀ item next written (keep : Bool) (after : Queue α),
      now.slots[start]? = some item →
      step state item = some (next, if keep then some written else none) →
      after.slots = now.slots.set now.len written → after.len = now.len + keep.toNat →
      Passing q capacity items step last (start + 1) (next, after) := by
  have fits := h.fits
  obtain ⟨kept, ⟨size, len, front⟩, behind, rest⟩ := passing
  dsimp only at size len front
  refine ⟨by omega, by omega, fun item next written keep after found stepped slots length => ?_⟩
  obtain ⟨turned, ends, passing⟩ := h.turn (now := (state, { now with junk := fun _ _ => written }))
    (Nat.one_dvd _) (Nat.one_dvd _) inside ⟨kept, ⟨size, len, front⟩, behind, rest⟩
  have loaded : ((now.slots.drop start).take 1).take (q.len - start) = [item] := by
    rw [List.take_take, Nat.min_eq_right (by have := h.len; omega), List.take_one, List.head?_drop, found]
    rfl
  rw [List.set_eq_take_append_cons_drop, if_pos (by omega)] at slots
  have room : start + 1 ≤ now.slots.length ∧ now.len + 1 ≤ now.slots.length := by omega
  obtain ⟨rfl, slots, length⟩ :
      turned.1 = next ∧ turned.2.slots = after.slots ∧ turned.2.len = after.len := by
    cases keep <;> simp [Queue.turn, Queue.load, Queue.push, sweep, loaded, room, stepped] at ends <;>
      simp [← ends, slots, length]
  obtain ⟨kept, ⟨size, len, front⟩, rest⟩ := passing
  exact ⟨kept, ⟨slots ▸ size, length ▸ len, slots ▸ front⟩, slots ▸ rest⟩

theorem push_one (h : q.Holds capacity items) (room : items.length < capacity) {item} {after : Queue α}
    (slots : after.slots = q.slots.set items.length item) (len : after.len = items.length + 1) :
    after.Holds capacity (items ++ [item]) := by
  refine ⟨by simp [slots, h.size], by simp [len], ?_⟩
  simp [slots, List.take_add_one, h.size, room, List.take_set_of_le, h.front]

/-- A pass stays within the capacity, and does what a sweep of the list does. -/
theorem pass (h : q.Holds capacity items) (wide : 0 < lanes) (whole : lanes ∣ capacity) {last}
    (swept : sweep step state items = some last) :
    Gives (q.pass lanes step state) fun now => now.1 = last.1 ∧ now.2.Holds capacity last.2 :=
  (Gives.stepBy wide (Passing q capacity items step last) (Nat.dvd_zero _) (h.passing swept)
    fun _ _ aligned inside => h.turn whole aligned (h.len ▸ inside)).mono
    fun _ ⟨_, past, passing⟩ => passing.ends (h.len ▸ past)

theorem drain (h : q.Holds capacity items) (wide : 0 < lanes) (whole : lanes ∣ capacity) {P n}
    (drains : Drains step P n state items) :
    Gives (q.drain lanes step state) fun last => last.2.Holds capacity [] ∧ P last.1 := by
  fun_induction Drains step P n state items generalizing q with
  | case1 =>
    rw [Queue.drain, if_pos (show q.len = 0 from h.len)]
    exact .pure ⟨h, drains⟩
  | case2 => exact drains.elim
  | case3 n state items more ih =>
    obtain ⟨last, swept, drains⟩ := drains
    rw [Queue.drain, if_neg fun empty => more (List.eq_nil_of_length_eq_zero (h.len ▸ empty))]
    exact (h.pass wide whole swept).bind fun _ ⟨same, holds⟩ => same ▸ ih last holds drains

end Holds

end Queue

end Chainfall
