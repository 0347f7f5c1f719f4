import Chainfall.Puyo.Port.Letters
import Chainfall.Puyo.Port.Tables
import Chainfall.Rust.Lemmas

/-! The translated port never panics, and computes what its functional form in `Loops.lean` does. -/

namespace Chainfall.Puyo.Port

def Program.shipped (self : Program) : Reference.Program := ⟨letters self.a, self.check.rows⟩

variable {a : Table Cell} {check : Table Bool} {c d : Cell} {i : Fin N} {j : Fin M}

theorem letter_inj : c.letter = d.letter ↔ c = d := by cases c <;> cases d <;> decide

theorem letter_dot : c.letter = '.' ↔ c = .empty := letter_inj (d := .empty)

theorem get_letters : (letters a)[i.val]![j.val]! = (a.get (i, j)).letter := by
  simp [letters, Table.get]

theorem get_check : check.rows[i.val]![j.val]! = check.get (i, j) := by simp [Table.get]

theorem put_letters : Rust.put (letters a) i j c.letter = letters (a.set (i, j) c) := by
  ext x _ y _ : 2
  simp only [Rust.get_put, letters, Table.set]
  grind

theorem put_dot : Rust.put (letters a) i j '.' = letters (a.set (i, j) .empty) :=
  put_letters (c := .empty)

theorem put_check : Rust.put check.rows i j true = (check.set (i, j) true).rows := by
  ext x _ y _ : 2
  simp only [Rust.get_put, Table.set]
  grind

/-- A loop that counts down follows `forDown`, for as long as that leads to a `good` result. -/
theorem gives_forDown {σ τ : Type} {body : Nat → σ → Option (ForInStep σ)} {low high : Nat} {state}
    {value : τ} (view : σ → τ → Prop) (f : τ → Fin high → τ) (good : τ → Prop)
    (back : ∀ value i, good (f value i) → good value) (ends : good (forDown low high value f))
    (start : view state value)
    (steps : ∀ (i : Fin high) state value, good (f value i) → view state value →
      Gives (body i state) (Turn (view · (f value i)) fun _ => False)) :
    Gives (forIn (Rust.range low high).reverse state body) (view · (forDown low high value f)) := by
  induction high generalizing state value with
  | zero => simpa [Rust.range, forDown] using Gives.pure (P := (view · value)) start
  | succ high ih =>
    have later {state value} := @ih state value (f · ·.castSucc) (back · ·.castSucc)
    rw [forDown, Fin.foldr_succ_last] at ends ⊢
    by_cases inside : low ≤ high
    · rw [if_pos (by exact inside)] at ends ⊢
      have fine := forDown_keeps (fun _ now => good now → good (f value (.last high))) (low := low)
        (body := fun now (i : Fin high) => f now i.castSucc) id
          (fun _ _ _ kept next => kept (back _ _ next)) ends
      rw [Rust.range, Nat.succ_sub inside, List.range'_1_concat, Nat.add_sub_cancel' inside,
        List.reverse_concat, List.forIn_cons]
      exact (steps (.last high) _ _ fine start).bind fun
        | .yield _, next => later ends next (steps ·.castSucc)
    · rw [if_neg (by exact inside)] at ends ⊢
      rw [show Rust.range low (high + 1) = Rust.range low high by simp only [Rust.range]; congr 1; omega]
      exact later ends start (steps ·.castSucc)

local macro "run_port" : tactic => `(tactic| (
  have : Reference.N = 12 ∧ Reference.M = 6 ∧ N = 12 ∧ M = 6 := by decide
  run_rust [Program.shipped, get_letters, get_check, put_letters, put_dot, put_check, beq_iff_eq,
    bne_iff_ne, ne_eq, letter_inj, letter_dot, Bool.or_eq_true, decide_eq_true_eq]))

theorem gives_fall (a check) :
    Gives (Program.shipped ⟨a, check⟩).fall (· = Program.shipped ⟨fall a, check⟩) := by
  let view (self) (a) := self = Program.shipped ⟨a, check⟩
  have columns : Rust.range 0 Reference.M = (List.finRange M).map Fin.val := by decide
  simp only [Reference.Program.fall, columns, List.forIn_map]
  refine (Gives.fold view fall_column rfl fun j _ _ a same => ?_).bind fun _ holds => .pure holds
  refine (gives_forDown view _ (fun _ => True) (by simp) trivial same ?_).bind fun _ holds => .pure holds
  rintro i _ a - rfl
  run_port
  split
  · exact .pure rfl
  refine (gives_forDown view _ (fun _ => True) (by simp) trivial rfl ?_).bind fun _ holds => .pure holds
  rintro k _ a - rfl
  run_port
  split <;> exact .pure rfl

abbrev pair (t : Index) : Nat × Nat := (t.1, t.2)

def Search.shipped (a : Table Cell) (s : Search) :=
  (Program.shipped ⟨a, s.check⟩, s.q.map pair, s.block.map pair)

theorem gives_drain {body} {s last : Search} (ends : drain a c s = some last)
    (stops : ∀ s : Search, s.q = [] → body () (s.shipped a) = some (.done (s.shipped a)))
    (turns : ∀ (s : Search) t q, s.q = t :: q → Gives (body () (s.shipped a))
      (Turn (· = ((List.finRange 4).foldl (visit a c t) { s with q }).shipped a) fun _ => False)) :
    Gives (forIn Lean.Loop.mk (s.shipped a) body) (· = last.shipped a) := by
  refine drain.partial_correctness a c
    (fun s last => Gives (forIn Lean.Loop.mk (s.shipped a) body) (· = last.shipped a)) ?_ s last ends
  intro drain ih s last ends
  refine .turn ?_
  split at ends
  next empty => exact ⟨_, stops s empty, Option.some.inj ends ▸ rfl⟩
  next t q first => exact (turns s t q first).mono fun | .yield _, rfl => ih _ _ ends

theorem gives_bfs {self : Program} {last} (ends : bfs self (i, j) c = some last) :
    Gives (self.shipped.bfs i j c.letter) (· = (last.2, last.1.shipped)) := by
  obtain ⟨s, drained, ends⟩ := Option.bind_eq_some_iff.1 ends
  rw [Reference.Program.bfs]
  run_port
  refine (gives_drain drained ?_ ?_).bind ?_
  · rintro ⟨_, _, _⟩ ⟨⟩
    rfl
  · rintro ⟨check, block, _⟩ ⟨x, y⟩ q ⟨⟩
    simp only [Search.shipped.eq_1 self.a ⟨check, block, _⟩, List.map_cons, List.head?_cons,
      show Rust.range 0 4 = (List.finRange 4).map Fin.val from rfl, List.forIn_map]
    refine (Gives.fold (fun state s => state = Search.shipped self.a s) (visit self.a c (x, y))
      (items := List.finRange 4) (value := ⟨check, block, q⟩) rfl ?_).bind ?_
    rotate_left
    · rintro _ rfl
      exact .pure rfl
    rintro k - _ s rfl
    have ⟨dx, dy, _⟩ : Reference.DX[k.val]! = DX[k] ∧ Reference.DY[k.val]! = DY[k] ∧
        -1 ≤ DX[k] ∧ DX[k] ≤ 1 ∧ -1 ≤ DY[k] ∧ DY[k] ≤ 1 := by revert k; decide
    simp only [Search.shipped, visit, neighbour, Rust.index_vector k.isLt, dx, dy]
    run_port
    split
    next outside => exact .pure (by rw [dif_pos (by omega)]; rfl)
    next inside =>
    rw [dif_neg (by omega)]
    obtain ⟨nx, right⟩ : ∃ nx : Fin N, (x + DX[k]).toNat = nx :=
      ⟨⟨(x + DX[k]).toNat, by omega⟩, rfl⟩
    obtain ⟨ny, down⟩ : ∃ ny : Fin M, (y + DY[k]).toNat = ny :=
      ⟨⟨(y + DY[k]).toNat, by omega⟩, rfl⟩
    run_rust [right, down, Fin.eta]
    run_port
    split <;> exact .pure (by simp [Turn])
  · rintro _ rfl
    simp only [Search.shipped, Rust.items, id, List.length_map, List.forIn_map]
    split at ends <;> cases ends
    · rw [if_pos ‹_›]
      refine (Gives.fold (fun state a => state = Program.shipped ⟨a, s.check⟩) (·.set · .empty) rfl
        ?_).bind fun _ same => .pure (same ▸ rfl)
      rintro ⟨x, y⟩ - _ a rfl
      run_port
      exact .pure rfl
    · rw [if_neg ‹_›]
      exact .pure rfl

attribute [local irreducible] bfs fall

theorem gives_crash {last} (check) (ends : crash a = some last) :
    Gives (Program.shipped ⟨a, check⟩).crash (· = (last.2, last.1.shipped)) := by
  let view (state) (now : Option (Program × Bool)) := ∃ it, now = some it ∧ state = (it.1.shipped, it.2)
  have back (now : Option (Program × Bool)) t : (now.bind (crash_at · t)).isSome → now.isSome := by
    cases now <;> simp
  have clean : Vector.replicate N (Vector.replicate M false) = (Table.from_fn fun _ => false).rows := by
    ext : 2
    simp [Table.from_fn]
  rw [Reference.Program.crash]
  refine (gives_forDown view (fun now i => forDown 0 M now fun now j => now.bind (crash_at · (i, j)))
    (·.isSome) (fun now i => ?_) (Option.isSome_of_eq_some ends)
    ⟨_, rfl, by simp only [Program.shipped, ← clean]⟩ fun i _ now fine same => ?_).bind ?_
  · exact forDown_keeps (fun _ (later : Option _) => later.isSome → now.isSome) id
      fun _ _ _ kept next => kept (back _ _ next)
  · refine (gives_forDown view _ (·.isSome) (fun _ _ => back _ _) fine same ?_).bind fun _ holds =>
      .pure holds
    rintro j _ _ fine ⟨⟨self, crashed⟩, rfl, rfl⟩
    simp only [Option.bind_some, crash_at] at fine ⊢
    run_port
    split
    · exact .pure ⟨_, rfl, rfl⟩
    rw [if_neg ‹_›, Option.isSome_map] at fine
    obtain ⟨⟨after, popped⟩, ends⟩ := Option.isSome_iff_exists.1 fine
    refine (gives_bfs ends).bind ?_
    rintro _ rfl
    rw [ends]
    cases popped <;> exact .pure ⟨_, rfl, by simp⟩
  · rintro _ ⟨_, same, rfl⟩
    cases ends.symm.trans same
    exact .pure rfl

attribute [local irreducible] crash Reference.Program.crash Reference.Program.fall

theorem solve_counts {ans calls last} (ends : solve a ans calls = some last) : ans ≤ last.1 := by
  refine solve.partial_correctness (fun _ ans _ last => ans ≤ last.1) ?_ _ _ _ _ ends
  intro solve ih a ans calls last ends
  obtain ⟨⟨_, _ | _⟩, _, ends⟩ := Option.bind_eq_some_iff.1 ends
  · exact Option.some.inj ends ▸ Nat.le_refl _
  · exact Nat.le_of_succ_le (ih _ _ _ _ ends)

theorem shipped_solve {last} (ends : solve a = some last) (fits : last.1 < 2 ^ 32) :
    Reference.solve (letters a) = some (.ofNat 32 last.1, last.2.map (.map letters letters)) := by
  delta Reference.solve
  generalize Vector.replicate Reference.N (Vector.replicate Reference.M false) = unchecked
  refine Gives.eq ((Gives.loop (σ := List _ × Reference.Program × BitVec 32)
    (post := fun state => state.2.2 = .ofNat 32 last.1 ∧
      state.1 = last.2.map (.map letters letters))
    (fun n state => ∃ a check ans calls, solve a ans calls = some last ∧ n = last.1 - ans ∧
      state = (calls.map (.map letters letters), Program.shipped ⟨a, check⟩, .ofNat 32 ans))
    last.1 ?_ ?_).bind fun _ same => by exact .pure (Prod.ext same.1 same.2))
  · exact ⟨a, ⟨unchecked⟩, 0, [], ends, rfl, rfl⟩
  rintro _ _ ⟨a, check, ans, calls, ends, rfl, rfl⟩
  rw [solve.eq_def] at ends
  obtain ⟨⟨⟨popped, check⟩, crashed⟩, crashes, ends⟩ := Option.bind_eq_some_iff.1 ends
  dsimp only
  refine (gives_crash _ crashes).bind ?_
  rintro _ rfl
  cases crashed
  · cases ends
    exact .pure ⟨rfl, rfl⟩
  simp only [if_true, Bool.not_true, Bool.false_eq_true, if_false] at ends ⊢
  have := solve_counts ends
  refine (gives_fall popped check).bind ?_
  rintro _ rfl
  rw [show (1 : BitVec 32) = .ofNat 32 1 from rfl, Rust.add_ofNat (by omega)]
  refine .pure ⟨last.1 - (ans + 1), by omega, fall popped, check, _, _, ends, rfl, ?_⟩
  simp only [List.map_append, List.map_singleton, Prod.map_apply, Program.shipped]

end Chainfall.Puyo.Port
