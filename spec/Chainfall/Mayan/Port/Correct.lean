import Chainfall.Mayan.Port.Remove
import Chainfall.Mayan.Rules.Answer

/-! The port's `dfs` tries the legal moves in order, and so gives the rules' answer. -/

namespace Chainfall.Mayan

/-- A move as the contest prints it. -/
def Move.line (m : Move) : Port.Line := (m.x, m.y, if m.direction = .right then 1 else -1)

namespace Port

variable {rules : Rules} {b : Board} {step x y : Nat} {self : Program}
  {deeper : Program → Outcome} {later : Board → Option (List Move)}

/-- From `step` on, `ans` has these moves, with columns and rows from 1. -/
def Records (ans : Vector Line 10) : (step : Nat) → List Move → Prop
  | _, [] => True
  | step, m :: rest =>
    ans.getD step (0, 0, 0) = (m.x + 1, m.y + 1, m.line.2.2) ∧ Records ans (step + 1) rest

/-- A part of `dfs(step)` ends, and keeps the earlier moves. It records the moves that are
`expected` or, if there are none, leaves the board as it was. -/
def Gives (outcome : Outcome) (self : Program) (b : Board) (step : Nat)
    (expected : Option (List Move)) : Prop :=
  ∃ after, outcome = some (expected.isSome, after) ∧
    (∀ s < step, after.ans.getD s (0, 0, 0) = self.ans.getD s (0, 0, 0)) ∧
    expected.elim (Holds after.a b) (Records after.ans step)

theorem Gives.nothing (h : Holds self.a b) : Gives (some (false, self)) self b step none :=
  ⟨self, rfl, fun _ _ => rfl, h⟩

theorem Gives.orElse {first : Outcome} {next : Program → Outcome} {found rest : Option (List Move)}
    (h : Gives first self b step found)
    (then_ : ∀ self, Holds self.a b → Gives (next self) self b step rest) :
    Gives (first.orElse next) self b step (found.or rest) := by
  obtain ⟨middle, rfl, kept, result⟩ := h
  cases found with
  | some moves => exact ⟨middle, rfl, kept, result⟩
  | none =>
    obtain ⟨after, ends, keptToo, result⟩ := then_ middle result
    exact ⟨after, ends, fun s hs => (keptToo s hs).trans (kept s hs), result⟩

/-- The call `dfs(step + 1)` gives the solution `later` of any settled board. -/
def Searches (deeper : Program → Outcome) (step : Nat) (later : Board → Option (List Move)) :
    Prop :=
  ∀ self b, Holds self.a b → b.Settled → Gives (deeper self) self b (step + 1) (later b)

/-- The solution that starts with `m`, if there is one. -/
def startingWith (rules : Rules) (b : Board) (later : Board → Option (List Move)) (m : Move) :
    Option (List Move) :=
  if Legal rules b m then (later (b.play m)).map (m :: ·) else none

theorem gives_attempt (searches : Searches deeper step later) (room : step < 10) {c : Grid}
    (saved : Holds c b) (m : Move) {k : Nat}
    (swapped : ∃ begun : Board, Holds (self.a.swap (m.x + 1) (m.y + 1) k (m.y + 1)) begun ∧
      begun.cascade = b.play m) :
    Gives (attempt deeper step c (m.x + 1) k (m.y + 1) m.line.2.2 self) self b step
      ((later (b.play m)).map (m :: ·)) := by
  obtain ⟨begun, holds, played⟩ := swapped
  obtain ⟨a, scans, removed, holds⟩ := holds.remove
  obtain ⟨after, ends, kept, result⟩ :=
    searches ⟨a, self.ans.setIfInBounds step (m.x + 1, m.y + 1, m.line.2.2)⟩ _ (played ▸ holds)
      (b.settled_play m)
  have earlier (s) (hs : s < step) : after.ans.getD s (0, 0, 0) = self.ans.getD s (0, 0, 0) := by
    rw [kept s (by omega)]
    simp [Vector.getD, Nat.ne_of_gt hs]
  simp only [attempt, removed, Option.bind_some, ends]
  generalize later (b.play m) = rest at result
  cases rest with
  | none => exact ⟨{ after with a := c }, rfl, earlier, saved⟩
  | some rest =>
    exact ⟨after, rfl, earlier, (kept step (by omega)).trans (by simp [Vector.getD, room]), result⟩

theorem gives_tryColumn (searches : Searches deeper step later) (room : step < 10)
    (settled : b.Settled) (x y n : Nat) (h : Holds self.a b) :
    Gives (tryColumn (rules = .statement) deeper step (x + 1) (List.range' (y + 1) n) self) self b
      step (((List.range' y n).flatMap fun y => [⟨x, y, .right⟩, ⟨x, y, .left⟩]).findSome?
        (startingWith rules b later)) := by
  induction n generalizing y self with
  | zero => exact .nothing h
  | succ n ih =>
    rw [List.range'_succ, tryColumn, h.get]
    split
    · next hole =>
      rw [List.findSome?_eq_none_iff.2 fun m above => ?_]
      · exact .nothing h
      refine if_neg fun legal => legal.1 ?_
      obtain ⟨j, hj, member⟩ := List.mem_flatMap.1 above
      have := settled.get_above hole (List.mem_range'_1.1 hj).1
      grind
    next block =>
    obtain ⟨hx, hy⟩ := Board.inside_of_get_ne_zero block
    have first (m : Move) (rest : List Move) : (m :: rest).findSome? (startingWith rules b later) =
        (startingWith rules b later m).or (rest.findSome? (startingWith rules b later)) := by
      rw [List.findSome?_cons]
      cases startingWith rules b later m <;> rfl
    rw [List.range'_succ (s := y), List.flatMap_cons, List.cons_append, List.singleton_append,
      first, first]
    refine .orElse ?_ fun next holds => .orElse ?_ fun _ holds => ih _ holds
    · have legal : Legal rules b ⟨x, y, .right⟩ ↔ x + 1 < 5 ∧
          (decide (rules = .statement) ∨ b.get x y ≠ b.get (x + 1) y) := by
        cases rules <;> grind [Legal]
      simp only [startingWith, h.get, ← legal]
      split
      · next allowed =>
        have := (legal.1 allowed).1
        exact gives_attempt searches room h ⟨x, y, .right⟩
          ⟨_, h.swap (x := x) (by omega) hy (.inl ⟨rfl, rfl⟩), rfl⟩
      · exact .nothing h
    · have legal : Legal rules b ⟨x, y, .left⟩ ↔ x + 1 > 1 ∧
          (decide (rules = .statement) ∨ next.a.get (x + 1 - 1) (y + 1) = 0) := by
        rw [holds, bordered_eq]
        cases rules <;> grind [Legal]
      simp only [startingWith, ← legal]
      split
      · next allowed =>
        have := (legal.1 allowed).1
        exact gives_attempt searches room h ⟨x, y, .left⟩
          ⟨_, holds.swap (x := x - 1) (by omega) hy (.inr (by dsimp only; omega)), rfl⟩
      · exact .nothing holds

theorem gives_tryColumns (searches : Searches deeper step later) (room : step < 10)
    (settled : b.Settled) (x n : Nat) (h : Holds self.a b) :
    Gives (tryColumns (rules = .statement) deeper step (List.range' (x + 1) n) self) self b step
      (((List.range' x n).flatMap fun x => (List.range' 0 7).flatMap fun y =>
        [⟨x, y, .right⟩, ⟨x, y, .left⟩]).findSome? (startingWith rules b later)) := by
  induction n generalizing x self with
  | zero => exact .nothing h
  | succ n ih =>
    rw [List.range'_succ, List.range'_succ (s := x), List.flatMap_cons, List.findSome?_append]
    exact (gives_tryColumn searches room settled x 0 7 h).orElse fun _ holds => ih _ holds

theorem searches_dfs {n left : Nat} (few : n ≤ 9) (total : step + left = n) :
    Searches (dfs n (rules = .statement) left (step + 1)) step (answer rules · left) := by
  induction left generalizing step with
  | zero =>
    intro self b h settled
    have judged := h.judge_iff settled
    refine ⟨self, ?_, fun _ _ => rfl, ?_⟩ <;> by_cases b = .empty <;>
      simp_all [dfs, answer, Records]
  | succ left ih =>
    intro self b h settled
    rw [dfs, if_neg (by omega)]
    exact gives_tryColumns (ih (by omega)) (by omega) settled 0 5 h

theorem Records.lines {ans : Vector Line 10} {moves : List Move} (h : Records ans step moves) :
    (List.range' step moves.length).map (fun step =>
      let (i, j, g) := ans.getD step (0, 0, 0)
      (i - 1, j - 1, g)) = moves.map Move.line := by
  induction moves generalizing step with
  | nil => rfl
  | cons m rest ih =>
    rw [List.length_cons, List.range'_succ, List.map_cons, ih h.2, h.1]
    rfl

/-- On every valid case, and under both rule sets, the port ends and prints the rules' answer. -/
theorem solve_prints_answer (rules : Rules) {b : Board} {n : Nat} (valid : Valid b n) :
    ∃ moves, IsAnswer rules b n moves ∧
      Port.solve n b (tries_all := rules = .statement) = some (moves.map (List.map Move.line)) := by
  have isAnswer := isAnswer_answer rules b n
  obtain ⟨after, ends, _, result⟩ := Port.searches_dfs (rules := rules) valid.moves (Nat.zero_add n)
    (.new b) b (Port.holds_new b) valid.settled
  refine ⟨_, isAnswer, ?_⟩
  rw [Port.solve, ends]
  dsimp only at result ⊢
  generalize answer rules b n = moves at isAnswer result
  cases moves with
  | none => rfl
  | some moves => exact congrArg (some ∘ some) (isAnswer.1 ▸ Port.Records.lines result)

end Port

end Chainfall.Mayan
