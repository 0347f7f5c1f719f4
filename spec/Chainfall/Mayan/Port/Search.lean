import Chainfall.Mayan.Port.Remove
import Chainfall.Mayan.Rules.Answer

/-! The port's `dfs` tries the legal moves in order, and so finds the rules' answer. -/

namespace Chainfall.Mayan.Port

open Reference (Program Line)

variable {rules : Rules} {b : Board} {n left x y : Nat} {m : Move} {path : List Move}
  {a : Reference.Array} {ans : Vector Line 10}

/-- A move as `ans` has it, with its column and row from 1. -/
def recorded (m : Move) : Line := (m.x + 1, m.y + 1, m.printed.2.2)

/-- From index 1 on, `ans` has these moves. -/
def Records (ans : Vector Line 10) (path : List Move) : Prop :=
  (ans.toList.drop 1).take path.length = path.map recorded

theorem Records.push (h : Records ans path) (room : path.length < 9) (m : Move) :
    Records (ans.setIfInBounds (path.length + 1) (recorded m)) (path ++ [m]) := by
  rw [Records, List.map_append, ← h]
  simp [List.drop_set, List.take_add_one, List.take_set_of_le, room, -List.drop_one]

theorem Records.pop (h : Records ans (path ++ [m])) : Records ans path := by
  simpa [Records, List.take_take] using congrArg (List.take path.length) h

/-- No solution starts with a move that comes before `m`. `left` moves would follow it. -/
def Tried (rules : Rules) (b : Board) (left : Nat) (m : Move) : Prop :=
  ∀ e < m, Legal rules b e → IsAnswer rules (b.play e) left none

theorem Tried.pastRight (h : Tried rules b left ⟨x, y, .right⟩)
    (fails : Legal rules b ⟨x, y, .right⟩ → IsAnswer rules (b.play ⟨x, y, .right⟩) left none) :
    Tried rules b left ⟨x, y, .left⟩ := by
  rintro ⟨i, j, d⟩
  have := h ⟨i, j, d⟩
  grind [Move.lt_def]

theorem Tried.pastLeft (h : Tried rules b left ⟨x, y, .left⟩)
    (fails : Legal rules b ⟨x, y, .left⟩ → IsAnswer rules (b.play ⟨x, y, .left⟩) left none) :
    Tried rules b left ⟨x, y + 1, .right⟩ := by
  rintro ⟨i, j, d⟩
  have := h ⟨i, j, d⟩
  cases d <;> grind [Move.lt_def]

/-- On a settled board, the `break` skips no legal move. -/
theorem Tried.hole (h : Tried rules b left ⟨x, y, .right⟩) (settled : b.Settled)
    (hole : b.get x y = 0) : Tried rules b left ⟨x + 1, 0, .right⟩ := fun e less legal => by
  have := settled.get_above (j := e.y) hole
  have := legal.1
  exact h e (by grind [Move.lt_def]) legal

/-- What `dfs` gives after the moves of `path`, with `left` more to find on the board `b`. It tells
whether there is an answer, and adds its moves to `ans`. -/
def Answers (rules : Rules) (n : Nat) (path : List Move) (b : Board) (left : Nat)
    (result : Bool × Program) : Prop :=
  ∃ moves a ans, result = (moves.isSome, ⟨a, n, ans, rules = .statement⟩) ∧
    IsAnswer rules b left moves ∧ Records ans (path ++ moves.getD [])

/-- After the moves of `path`, `dfs` finds the answer of `left` moves on any settled board. -/
def Searches (rules : Rules) (n : Nat) (path : List Move) (left : Nat) : Prop :=
  ∀ b a ans, Holds a b → b.Settled → Records ans path →
    Gives (Program.dfs ⟨a, n, ans, rules = .statement⟩ (path.length + 1)) (Answers rules n path b left)

/-- The rule for both branches of `dfs`. The code tries the move `m`, whose block goes to column `k` of
the array, and `rest` is the code after it. -/
theorem gives_attempt {β : Type} {rest : Bool × Program → Option β} {P k} (m : Move)
    (deeper : Searches rules n (path ++ [m]) left) (room : path.length < 9) (h : Holds a b)
    (records : Records ans path) (tried : Tried rules b left m) (legal : Legal rules b m)
    (target : k = if m.direction = .right then m.x + 2 else m.x)
    (found : ∀ self, Answers rules n path b (left + 1) (true, self) → Gives (rest (true, self)) P)
    (failed : ∀ a ans, Records ans path → IsAnswer rules (b.play m) left none →
      Gives (rest (false, ⟨a, n, ans, rules = .statement⟩)) P) :
    Gives (do
      let next ← (← Program.swap ⟨a, n, ans, rules = .statement⟩ (m.x + 1) k (m.y + 1)).remove
      rest (← Program.dfs { next.1 with ans := next.1.ans.setIfInBounds (path.length + 1) (recorded m) }
        (path.length + 1 + 1))) P := by
  have inside := Board.inside_of_get_ne_zero legal.1
  obtain ⟨x, column, sides, played⟩ : ∃ x < 4,
      (m.x + 1 = x + 1 ∧ k = x + 2 ∨ m.x + 1 = x + 2 ∧ k = x + 1) ∧
        (b.swap x m.y).cascade = b.play m := by
    obtain ⟨x, y, _ | _⟩ := m
    · exact ⟨x, legal.2.1, .inl ⟨rfl, target⟩, rfl⟩
    · exact ⟨x - 1, by dsimp only at inside; omega, by have := legal.2.1; grind, rfl⟩
  refine (gives_swap (self := ⟨a, _, _, _⟩) h column inside.2 sides).bind ?_
  rintro _ ⟨a, rfl, swapped⟩
  refine (gives_remove (self := ⟨a, _, _, _⟩) swapped).bind ?_
  rintro ⟨_, _⟩ ⟨a, ⟨⟩, cleared⟩
  have searched :=
    deeper (b.play m) a _ (cleared.trans (congrArg _ played)) (b.settled_play m) (records.push room m)
  rw [List.length_append] at searched
  refine searched.bind ?_
  rintro _ ⟨_ | moves, a, ans, rfl, answer, records⟩
  · exact failed a ans (.pop (by simpa using records)) answer
  · exact found _ ⟨_, a, ans, rfl, answer.cons legal tried, by simpa using records⟩

theorem searches_zero (few : n ≤ 9) (total : path.length = n) : Searches rules n path 0 := by
  intro b a ans h settled records
  rw [Program.dfs, Rust.add_nat (by dsimp only; omega), Rust.some_bind]
  simp only [total, BEq.rfl, if_true]
  refine (gives_judge (self := ⟨a, _, _, _⟩) h settled).bind fun _ judged =>
    .pure ⟨answer rules b 0, a, ans, ?_, isAnswer_answer .., ?_⟩
  all_goals by_cases b = .empty <;> simp_all [answer]

theorem searches_succ (few : n ≤ 9) (early : path.length < n)
    (deeper : ∀ m, Searches rules n (path ++ [m]) left) : Searches rules n path (left + 1) := by
  intro b a ans h settled records
  rw [Program.dfs, Rust.add_nat (by dsimp only; omega), Rust.some_bind]
  simp only [beq_iff_eq]
  rw [if_neg (by omega)]
  -- A loop has reached the cell `x y`, with the board as it was, or has returned with the answer.
  let before (x y) (state : Option (Bool × Program) × Program) := ∃ a ans,
    state = (none, ⟨a, n, ans, rules = .statement⟩) ∧ Holds a b ∧ Records ans path ∧
      Tried rules b left ⟨x, y, .right⟩
  let ends (x) state := before x 0 state ∨
    ∃ result self, state = (some result, self) ∧ Answers rules n path b (left + 1) result
  have skip {x y state} (hole : b.get x y = 0) : before x y state → ends (x + 1) state :=
    fun ⟨a, ans, same, h, records, tried⟩ => .inl ⟨a, ans, same, h, records, tried.hole settled hole⟩
  refine (Gives.oneTo (before · 0) (ends 5) ⟨a, ans, rfl, h, records, by simp [Tried, Move.lt_def]⟩
    (fun _ => .inl) ?columns).bind ?_
  case columns =>
    rintro x column _ ⟨a, ans, rfl, start⟩
    refine (Gives.oneTo (before x) (ends (x + 1)) ⟨a, ans, rfl, start⟩
      (fun _ => skip (b.get_outside (by omega))) ?rows).bind ?_
    case rows =>
      rintro y row _ ⟨a, ans, rfl, h, records, tried⟩
      run_port [h.get]
      by_cases hole : b.get x y = 0
      · rw [if_pos hole]
        exact .pure (skip hole ⟨a, ans, rfl, h, records, tried⟩)
      have mayGoRight : x + 1 < 5 ∧ (rules = .statement ∨ ¬b.get x y = b.get (x + 1) y) ↔
          Legal rules b ⟨x, y, .right⟩ := by cases rules <;> grind [Legal]
      have mayGoLeft : x + 1 > 1 ∧ (rules = .statement ∨ cell a x (y + 1) = 0) ↔
          Legal rules b ⟨x, y, .left⟩ := by
        rw [h, bordered_eq]
        cases rules <;> grind [Legal]
      rw [if_neg hole]
      -- Both ways past the move to the right lead to the same code for the move to the left.
      split
      case' isTrue allowed =>
        refine gives_attempt ⟨x, y, .right⟩ (deeper _) (by omega) h records tried
          (mayGoRight.1 allowed) rfl (fun _ found => .pure (.inr ⟨_, _, rfl, found⟩))
          fun _ ans records fails => ?_
        replace tried := tried.pastRight fun _ => fails
        run_port [Bool.false_eq_true, if_false]
      case' isFalse refused => replace tried := tried.pastRight (absurd · (mt mayGoRight.2 refused))
      all_goals
        split
        · exact gives_attempt ⟨x, y, .left⟩ (deeper _) (by omega) h records tried
            (mayGoLeft.1 ‹_›) rfl (fun _ found => .pure (.inr ⟨_, _, rfl, found⟩))
            fun _ ans records fails => .pure ⟨a, ans, rfl, h, records, tried.pastLeft fun _ => fails⟩
        · exact .pure ⟨a, ans, rfl, h, records, tried.pastLeft (absurd · (mt mayGoLeft.2 ‹_›))⟩
    rintro _ (⟨a, ans, rfl, next⟩ | ⟨_, _, rfl, found⟩)
    · exact .pure ⟨a, ans, rfl, next⟩
    · exact .pure (.inr ⟨_, _, rfl, found⟩)
  rintro _ (⟨a, ans, rfl, _, records, tried⟩ | ⟨_, _, rfl, found⟩)
  · refine .pure ⟨none, a, ans, rfl, isAnswer_none_succ.2 fun m legal => ?_, by simpa⟩
    exact tried m (.inl (Board.inside_of_get_ne_zero legal.1).1) legal
  · exact .pure found

theorem searches (few : n ≤ 9) (total : path.length + left = n) : Searches rules n path left := by
  induction left generalizing path with
  | zero => exact searches_zero few total
  | succ left ih => exact searches_succ few (by omega) fun _ => ih (by simp; omega)

end Chainfall.Mayan.Port
