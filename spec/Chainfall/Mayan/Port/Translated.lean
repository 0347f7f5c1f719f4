import Chainfall.Mayan.Port.Down
import Chainfall.Mayan.Port.Trace
import Chainfall.Rust.Lemmas

/-! The translated port never panics, and computes what its functional form in `Loops.lean` does. -/

namespace Chainfall.Mayan.Port

def grid (a : Reference.Array) : Grid := ⟨a.map (·.map BitVec.toNat)⟩

variable {a : Reference.Array} {self : Reference.Program} {i j k : Nat}

theorem get_grid (inside : i < 10 ∧ j < 10) : (grid a).get i j = a[i]![j]!.toNat := by
  simp [grid, Grid.get, inside]

theorem grid_put {value} (inside : i < 10 ∧ j < 10) :
    grid (Rust.put a i j value) = (grid a).set i j value.toNat := by
  simp only [grid, Grid.set, dif_pos inside, Grid.mk.injEq]
  ext x _ y _ : 2
  simp only [Vector.getElem_map, Rust.get_put]
  grind

/-- `next` differs from `self` only in its array, which is now `cells`. -/
def Sets (self next : Reference.Program) (cells : Grid) : Prop :=
  ∃ a, next = { self with a } ∧ grid a = cells

theorem toNat_eq_zero {x : BitVec 8} : x.toNat = 0 ↔ x = 0 := BitVec.toNat_inj (y := 0)

local macro "run_port" : tactic => `(tactic|
  run_rust [get_grid, BitVec.toNat_inj, toNat_eq_zero, beq_iff_eq, bne_iff_ne, ne_eq,
    Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq])

theorem judge_eq : self.judge = some (judge (grid self.a)) := by
  rw [Reference.Program.judge]
  refine Gives.eq ((Gives.forIn (post := fun state => state.1.getD true = judge (grid self.a))
    (fun todo state => state.1 = none ∧ todo.all ((grid self.a).get · 1 = 0) = judge (grid self.a))
    (items := Rust.range 1 6) ⟨rfl, rfl⟩ (fun _ ⟨goesOn, all⟩ => goesOn ▸ all) ?_).bind ?_)
  · intro i member rest _ ⟨_, all⟩
    have := Rust.mem_range.1 member
    rw [← all, List.all_cons]
    run_port
    split <;> exact .pure (by simp_all [Turn])
  · rintro ⟨_ | _, _⟩ same <;> exact .pure same

theorem gives_down : Gives self.down (Sets self · (down (grid self.a))) := by
  rw [Reference.Program.down]
  refine (Gives.fold (Sets self) (fun a i => (List.range' 1 7).foldl (sink · i) a)
    (items := Rust.range 1 6) ⟨_, rfl, rfl⟩ fun i column _ _ sets => ?_).bind fun _ holds => .pure holds
  refine (Gives.fold (Sets self) (sink · i) (items := Rust.range 1 8) sets ?_).bind fun _ holds => .pure holds
  rintro j row _ _ ⟨first, rfl, rfl⟩
  rw [Rust.mem_range] at column row
  refine (Gives.loop (post := fun state => Sets self state.1 (sink (grid first) i j))
    (fun y state => ∃ a, state = ({ self with a }, y) ∧ (1 ≤ y ∧ y < 8) ∧
      sink (grid a) i y = sink (grid first) i j) j ⟨_, rfl, row, rfl⟩ ?_).bind
    fun _ holds => by exact .pure holds
  rintro y _ ⟨a, rfl, _, same⟩
  rw [← same, sink.eq_1 (grid a)]
  have swapped (first second) :
      a.setIfInBounds i ((a[i]!.setIfInBounds y first).setIfInBounds (y - 1) second) =
        Rust.put (Rust.put a i y first) i (y - 1) second := by
    simp [Rust.put, show i < 10 by omega]
  simp only [Bool.not_eq_true', ← Bool.not_eq_true]
  run_port
  simp only [and_assoc, ite_not]
  split
  · run_rust [Rust.swap, swapped]
    refine .pure ⟨y - 1, by omega, _, rfl, by omega, by omega, ?_⟩
    run_rust [grid_put, Grid.swap, get_grid]
  · exact .pure ⟨a, rfl, rfl⟩

theorem gives_remove {limit last} (ends : remove (grid self.a) limit = some last) :
    Gives self.remove fun next => Sets self next.1 last.1 := by
  induction limit generalizing self last with
  | zero => cases ends
  | succ limit ih =>
  rw [Reference.Program.remove]
  refine gives_down.bind ?_
  rintro _ ⟨b, rfl, fallen⟩
  simp only [remove, ← fallen] at ends
  let view (state : _ × Bool) (s : Scan) := ∃ a f, state = ({ self with a }, f) ∧ s = ⟨grid a, f⟩
  refine (Gives.fold view (fun s i => scanColumn (grid b) i s (List.range' 1 7))
    (items := Rust.range 1 6) (value := ⟨grid b, false⟩) ⟨_, _, rfl, rfl⟩
      fun i column _ first start => ?_).bind ?_
  · refine (Gives.forIn (post := (view · (scanColumn (grid b) i first (List.range' 1 7))))
      (fun todo state => ∃ s, view state s ∧
        scanColumn (grid b) i s todo = scanColumn (grid b) i first (List.range' 1 7))
      (items := Rust.range 1 8) ⟨_, start, rfl⟩ (fun _ ⟨_, holds, same⟩ => same ▸ holds) ?_).bind
        fun _ holds => .pure holds
    rintro j row rest _ ⟨_, ⟨a, f, rfl, rfl⟩, same⟩
    rw [Rust.mem_range] at column row
    rw [← same, scanColumn.eq_2, scanCell]
    run_port
    split
    · exact .pure ⟨_, _, rfl, rfl⟩
    repeat' split
    all_goals refine .pure ⟨_, ⟨_, _, rfl, rfl⟩, ?_⟩
    all_goals simp (disch := omega) [grid_put]
  · rintro _ ⟨a, f, rfl, scanned⟩
    rw [show scan (grid b) = _ from scanned] at ends
    cases f
    · cases ends
      exact .pure ⟨a, rfl, rfl⟩
    obtain ⟨later, again, rfl⟩ := Option.map_eq_some_iff.1 ends
    refine gives_down.bind ?_
    rintro _ ⟨c, rfl, fallen⟩
    exact (ih (self := { self with a := c }) (last := later) (fallen ▸ again)).bind fun _ holds => .pure holds

theorem gives_swap (inside : i < 10 ∧ k < 10 ∧ j < 10) :
    Gives (self.swap i k j) (Sets self · ((grid self.a).swap i j k j)) := by
  run_rust [Reference.Program.swap]
  exact .pure ⟨_, rfl, by run_rust [grid_put, Grid.swap, get_grid]⟩

def line : Reference.Line → Line | (i, j, g) => (i, j, g.toInt)

/-- The globals that change. -/
def globals (self : Reference.Program) : Program := ⟨grid self.a, self.ans.map line⟩

/-- `next` has the same case as `self`, and its other globals are `program`. -/
def Leaves (self next : Reference.Program) (program : Program) : Prop :=
  ∃ a ans, next = { self with a, ans } ∧ program = globals next

theorem orElse_eq_some {first : Outcome} {next last} (ends : first.orElse next = some last) :
    ∃ self, first = some (true, self) ∧ last = (true, self) ∨
      first = some (false, self) ∧ next self = some last := by
  obtain ⟨⟨_ | _, self⟩, rfl, ends⟩ := Option.bind_eq_some_iff.1 ends
  · exact ⟨self, .inr ⟨rfl, ends⟩⟩
  · exact ⟨self, .inl ⟨rfl, (Option.some.inj ends).symm⟩⟩

/-- One branch of `dfs`, followed by `rest`. -/
theorem gives_attempt {β : Type} {deeper : Program → Outcome} {step c g next last P}
    {rest : Bool × Reference.Program → Option β} (inside : i < 10 ∧ k < 10 ∧ j < 10)
    (ends : (attempt deeper step c i k j g.toInt (globals self)).orElse next = some last)
    (deep : ∀ a ans last, deeper (globals { self with a, ans }) = some last →
      Gives (Reference.Program.dfs { self with a, ans } (step + 1))
        fun next => next.1 = last.1 ∧ Leaves self next.2 last.2)
    (found : ∀ a ans, last = (true, globals { self with a, ans }) →
      Gives (rest (true, { self with a, ans })) P)
    (failed : ∀ a ans, next ⟨c, ans.map line⟩ = some last →
      Gives (rest (false, { self with a, ans })) P) :
    Gives (do
      let next ← (← self.swap i k j).remove
      rest (← Reference.Program.dfs
        { next.1 with ans := next.1.ans.setIfInBounds step (i, j, g) } (step + 1))) P := by
  obtain ⟨_, attempted, later⟩ := Option.bind_eq_some_iff.1 ends
  obtain ⟨removed, removes, ends⟩ := Option.bind_eq_some_iff.1 attempted
  refine (gives_swap inside).bind ?_
  rintro _ ⟨a, rfl, swapped⟩
  refine (gives_remove (self := { self with a }) (swapped ▸ removes)).bind ?_
  rintro ⟨_, _⟩ ⟨a, ⟨⟩, cleared⟩
  have same : globals { self with a, ans := self.ans.setIfInBounds step (i, j, g) } =
      ⟨removed.1, (globals self).ans.setIfInBounds step (i, j, g.toInt)⟩ := by
    simp [globals, cleared, line]
  obtain ⟨_, ⟨deeper, rfl⟩ | ⟨deeper, ⟨⟩⟩⟩ := orElse_eq_some ends
  all_goals refine (deep _ _ _ (same ▸ deeper)).bind ?_
  all_goals rintro ⟨_, _⟩ ⟨⟨⟩, a, ans, ⟨⟩, ⟨⟩⟩
  · exact found a ans (Option.some.inj later).symm
  · exact failed a ans later

/-- A loop of `dfs` has returned true with `last`, or else has ended with it. -/
def Ends (self : Reference.Program) (last : Bool × Program)
    (state : Option (Bool × Reference.Program) × Reference.Program) : Prop :=
  state.1 = (if last.1 then some (true, state.2) else none) ∧ Leaves self state.2 last.2

theorem gives_dfs {limit step last} (few : self.n ≤ 9) (early : step ≤ self.n + 1)
    (ends : dfs self.n self.tries_all limit step (globals self) = some last) :
    Gives (self.dfs step) fun next => next.1 = last.1 ∧ Leaves self next.2 last.2 := by
  induction limit using Nat.strongRecOn generalizing self step last with | _ limit ih =>
  rw [dfs.eq_def] at ends
  rw [Reference.Program.dfs, Rust.add_nat (by omega), Rust.some_bind]
  simp only [beq_iff_eq]
  split
  · rw [if_pos ‹_›] at ends
    cases ends
    exact judge_eq ▸ .pure ⟨rfl, _, _, rfl, rfl⟩
  rw [if_neg ‹_›] at ends
  obtain _ | limit := limit
  · cases ends
  let deeper := dfs self.n self.tries_all limit (step + 1)
  have deep (a ans last) :=
    ih limit (by omega) (self := { self with a, ans }) (step := step + 1) (last := last) few (by dsimp; omega)
  refine (Gives.forIn (post := Ends self last) (fun todo state => ∃ a ans,
      state = (none, { self with a, ans }) ∧
      tryColumns self.tries_all deeper step todo (globals { self with a, ans }) = some last)
    (items := Rust.range 1 6) ⟨_, _, rfl, ends⟩ ?_ ?_).bind ?_
  · rintro _ ⟨a, ans, rfl, ⟨⟩⟩
    exact ⟨rfl, a, ans, rfl, rfl⟩
  rotate_left
  · rintro ⟨_, _⟩ ⟨same, leaves⟩
    dsimp only at same
    obtain ⟨_ | _, _⟩ := last <;> subst same <;> exact .pure ⟨rfl, leaves⟩
  rintro i column later _ ⟨a, ans, rfl, ends⟩
  obtain ⟨tried, tries, ends⟩ := Option.bind_eq_some_iff.1 ends
  refine (Gives.forIn (post := Ends self tried) (fun todo state => ∃ a ans,
      state = (none, { self with a, ans }) ∧
      tryColumn self.tries_all deeper step i todo (globals { self with a, ans }) = some tried)
    (items := Rust.range 1 8) ⟨_, _, rfl, tries⟩ ?_ ?_).bind ?_
  · rintro _ ⟨a, ans, rfl, ⟨⟩⟩
    exact ⟨rfl, a, ans, rfl, rfl⟩
  rotate_left
  · rintro ⟨_, _⟩ ⟨same, a, ans, ⟨⟩, leaves⟩
    obtain ⟨_ | _, _⟩ := tried <;> dsimp only at same leaves <;> subst same leaves
    · exact .pure ⟨a, ans, rfl, ends⟩
    · exact Option.some.inj ends ▸ .pure ⟨rfl, a, ans, rfl, rfl⟩
  clear ends tries
  rintro j row above _ ⟨c, ans, rfl, ends⟩
  rw [Rust.mem_range] at column row
  have cell (x) (_ : x < 10) : (globals { self with a := c, ans }).a.get x j = c[x]![j]!.toNat :=
    get_grid (by omega)
  simp only [tryColumn.eq_2, cell i (by omega), toNat_eq_zero] at ends
  run_port
  split
  · rw [if_pos ‹_›] at ends
    exact Option.some.inj ends ▸ .pure ⟨rfl, c, ans, rfl, rfl⟩
  rw [if_neg ‹_›] at ends
  simp only [cell (i + 1) (by omega), ne_eq, BitVec.toNat_inj] at ends
  have found (a ans) (same : tried = (true, globals { self with a, ans })) :
      Ends self tried (some (true, { self with a, ans }), { self with a, ans }) :=
    same ▸ ⟨rfl, a, ans, rfl, rfl⟩
  -- Both ways past the move to the right lead to the same code for the move to the left.
  split
  case' isTrue =>
    rw [if_pos ‹_›] at ends
    refine gives_attempt (self := { self with a := c, ans }) (g := 1) (by omega) ends deep
      (fun _ _ same => .pure (found _ _ same)) fun _ ans ends => ?_
    run_rust [Bool.false_eq_true, if_false]
  case' isFalse => rw [if_neg ‹_›] at ends
  all_goals
    replace ends : Outcome.orElse (if i > 1 ∧ (self.tries_all ∨ (grid c).get (i - 1) j = 0)
      then attempt deeper step (grid c) i (i - 1) j (-1) (globals { self with a := c, ans })
      else some (false, globals { self with a := c, ans }))
      (tryColumn self.tries_all deeper step i above) = some tried := ends
    simp only [get_grid (a := c) (i := i - 1) (j := j) (by omega), toNat_eq_zero] at ends
    split
    · rw [if_pos ‹_›] at ends
      exact gives_attempt (self := { self with a := c, ans }) (g := -1) (by omega) ends deep
        (fun _ _ same => .pure (found _ _ same)) fun _ ans ends => .pure ⟨c, ans, rfl, ends⟩
    · rw [if_neg ‹_›] at ends
      exact .pure ⟨c, ans, rfl, ends⟩

theorem gives_new {b : Board} (small : ∀ x y, b.get x y ≤ 99) (n tries_all) :
    Gives (Reference.Program.new n (columnsOf b) tries_all) fun self =>
      self.n = n ∧ self.tries_all = tries_all ∧ globals self = .new b := by
  rw [Reference.Program.new]
  refine (Gives.fold (fun (a : Reference.Array) done => ∀ x (_ : x < 10) y (_ : y < 10),
    a[x][y].toNat = if x ∈ done then bordered b x y else 0) (fun done i => i :: done) (value := [])
    (by simp) ?_).bind fun a cells => .pure ⟨rfl, rfl, ?_⟩
  · intro i column a done cells
    obtain ⟨i, rfl, _⟩ : ∃ x, i = x + 1 ∧ x < 5 := ⟨i - 1, by have := Rust.mem_range.1 column; omega⟩
    run_rust [Rust.copy_to, Rust.items, Vector.length_toList, if_pos]
    refine .pure fun x _ y _ => ?_
    have := cells x ‹_› y ‹_›
    by_cases same : x = i + 1
    · subst same
      obtain _ | y := y
      · simp_all [bordered]
      have := small i y
      by_cases inside : y < 7
      · simp [bordered, columnsOf, show i < 5 by omega, inside]
        omega
      · simp_all [bordered, Board.get_outside]
    · grind
  · simp only [globals, Program.new, grid, Vector.map_replicate]
    congr 2
    ext x _ y _ : 2
    simp only [Vector.getElem_map, Vector.getElem_ofFn, cells x ‹_› y ‹_›]
    have := @Board.get_outside (x - 1) (y - 1) b
    cases x <;> cases y <;> simp [bordered, Rust.mem_range] <;> grind

end Chainfall.Mayan.Port
