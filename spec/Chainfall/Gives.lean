/-! Reasoning about code that gives `none` where the Rust would panic or never end. -/

namespace Chainfall

variable {α β σ : Type}

/-- The computation ends without a panic, and its result satisfies `P`. -/
def Gives (result : Option α) (P : α → Prop) : Prop := ∃ value, result = some value ∧ P value

theorem Gives.pure {value : α} {P : α → Prop} (holds : P value) : Gives (some value) P :=
  ⟨value, rfl, holds⟩

theorem Gives.bind {first : Option α} {next : α → Option β} {P Q} (gives : Gives first P)
    (rest : ∀ value, P value → Gives (next value) Q) : Gives (first >>= next) Q := by
  obtain ⟨value, rfl, holds⟩ := gives
  exact rest value holds

theorem Gives.mono {result : Option α} {P Q : α → Prop} (gives : Gives result P)
    (weaker : ∀ value, P value → Q value) : Gives result Q :=
  gives.imp fun value holds => ⟨holds.1, weaker value holds.2⟩

theorem Gives.eq {result : Option α} {value} (gives : Gives result (· = value)) :
    result = some value := by
  obtain ⟨_, ends, rfl⟩ := gives
  exact ends

/-- A `for` loop keeps an invariant of its state and of the items that are done. -/
theorem Gives.foldlM {body : σ → α → Option σ} {items : List α} (inv : List α → σ → Prop) {state}
    (start : inv [] state)
    (steps : ∀ done item rest state, items = done ++ item :: rest → inv done state →
      Gives (body state item) (inv (done ++ [item]))) :
    Gives (items.foldlM body state) (inv items) := by
  induction items generalizing inv state with
  | nil => exact .pure start
  | cons item rest ih =>
    rw [List.foldlM_cons]
    exact (steps [] item rest state rfl start).bind fun _ next =>
      ih (fun done => inv (item :: done)) next fun done _ _ _ same =>
        steps (item :: done) _ _ _ (congrArg _ same)

/-- `for start in (0..stop).step_by(lanes)` -/
def stepBy (lanes stop : Nat) (body : σ → Nat → Option σ) (state : σ) (start := 0) : Option σ :=
  if start < stop then do stepBy lanes stop body (← body state start) (start + lanes)
  else some state
partial_fixpoint

theorem Gives.stepBy {lanes stop start : Nat} {body : σ → Nat → Option σ} {state : σ}
    (wide : 0 < lanes) (inv : Nat → σ → Prop) (aligned : lanes ∣ start) (first : inv start state)
    (steps : ∀ start state, lanes ∣ start → start < stop → inv start state →
      Gives (body state start) (inv (start + lanes))) :
    Gives (stepBy lanes stop body state start) fun state => ∃ last, stop ≤ last ∧ inv last state := by
  rw [Chainfall.stepBy]
  split
  next more =>
    exact (steps _ _ aligned more first).bind fun _ next =>
      Gives.stepBy wide inv (Nat.dvd_add aligned (Nat.dvd_refl _)) next steps
  next => exact .pure ⟨start, by omega, first⟩
termination_by stop - start

/-- What holds when a loop's body goes on, and when it leaves the loop. -/
def Turn (goesOn leaves : σ → Prop) : ForInStep σ → Prop
  | .yield state => goesOn state
  | .done state => leaves state

/-- The rule for a translated `for`. The invariant sees the items that are still to do. -/
theorem Gives.forIn {body : α → σ → Option (ForInStep σ)} {items : List α} {state : σ} {post}
    (inv : List α → σ → Prop) (start : inv items state) (ends : ∀ state, inv [] state → post state)
    (steps : ∀ item ∈ items, ∀ rest state, inv (item :: rest) state →
      Gives (body item state) (Turn (inv rest) post)) : Gives (forIn items state body) post := by
  induction items generalizing state with
  | nil => exact .pure (ends _ start)
  | cons item rest ih =>
    rw [List.forIn_cons]
    exact (steps item (.head _) rest state start).bind fun
      | .done _, holds => .pure holds
      | .yield _, holds => ih holds fun item member => steps item (.tail _ member)

/-- A translated `for` that never leaves early follows a fold. -/
theorem Gives.fold {body : α → σ → Option (ForInStep σ)} {items : List α} {state : σ} {value : β}
    (view : σ → β → Prop) (f : β → α → β) (start : view state value)
    (steps : ∀ item ∈ items, ∀ state value, view state value →
      Gives (body item state) (Turn (view · (f value item)) fun _ => False)) :
    Gives (ForIn.forIn items state body) (view · (items.foldl f value)) :=
  .forIn (fun todo state => ∃ now, view state now ∧ todo.foldl f now = items.foldl f value)
    ⟨value, start, rfl⟩ (fun _ ⟨_, holds, same⟩ => same ▸ holds)
    fun item member _ state ⟨now, holds, same⟩ => (steps item member state now holds).mono fun
      | .yield _, next => ⟨_, next, same⟩

/-- A translated `for` that never leaves early keeps an invariant of the items that are done. -/
theorem Gives.each {body : α → σ → Option (ForInStep σ)} {items : List α} {state : σ}
    (inv : List α → σ → Prop) (start : inv [] state)
    (steps : ∀ done item rest state, items = done ++ item :: rest → inv done state →
      Gives (body item state) (Turn (inv (done ++ [item])) fun _ => False)) :
    Gives (ForIn.forIn items state body) (inv items) :=
  .forIn (fun todo state => ∃ done, items = done ++ todo ∧ inv done state) ⟨[], rfl, start⟩
    (fun _ ⟨_, same, holds⟩ => by simpa [same] using holds)
    fun item _ rest state ⟨done, same, holds⟩ => (steps done item rest state same holds).mono fun
      | .yield _, next => ⟨_, by simp [same], next⟩

/-- One turn of a translated `while` or `loop`. -/
theorem Gives.turn {body : Unit → σ → Option (ForInStep σ)} {state : σ} {post}
    (first : Gives (body () state)
      (Turn (fun next => Gives (ForIn.forIn Lean.Loop.mk next body) post) post)) :
    Gives (ForIn.forIn Lean.Loop.mk state body) post := by
  show Gives (Lean.Loop.forIn ..) _
  rw [Lean.Loop.forIn_eq_of_monadTail]
  exact first.bind fun
    | .done _, holds => .pure holds
    | .yield _, holds => holds

/-- The rule for a translated `while` or `loop`. Each turn lowers the invariant's number. -/
theorem Gives.loop {body : Unit → σ → Option (ForInStep σ)} {state : σ} {post}
    (inv : Nat → σ → Prop) (n : Nat) (start : inv n state)
    (steps : ∀ n state, inv n state →
      Gives (body () state) (Turn (fun next => ∃ m < n, inv m next) post)) :
    Gives (ForIn.forIn Lean.Loop.mk state body) post := by
  induction n using Nat.strongRecOn generalizing state with | _ n ih =>
  exact .turn <| (steps n state start).mono fun
    | .done _, holds => holds
    | .yield _, ⟨m, less, holds⟩ => ih m less holds

end Chainfall
