import Chainfall.Mayan.Port.Remove
import Chainfall.Mayan.Port.Translated
import Chainfall.Mayan.Rules.Answer

/-! The port's `dfs` tries the legal moves in order, and so gives the rules' answer. -/

namespace Chainfall.Mayan

/-- A move as the contest prints it. -/
def Move.printed (m : Move) : Reference.Line := (m.x, m.y, if m.direction = .right then 1 else -1)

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
def Yields (outcome : Outcome) (self : Program) (b : Board) (step : Nat)
    (expected : Option (List Move)) : Prop :=
  ∃ after, outcome = some (expected.isSome, after) ∧
    (∀ s < step, after.ans.getD s (0, 0, 0) = self.ans.getD s (0, 0, 0)) ∧
    expected.elim (Holds after.a b) (Records after.ans step)

theorem Yields.nothing (h : Holds self.a b) : Yields (some (false, self)) self b step none :=
  ⟨self, rfl, fun _ _ => rfl, h⟩

theorem Yields.orElse {first : Outcome} {next : Program → Outcome} {found rest : Option (List Move)}
    (h : Yields first self b step found)
    (then_ : ∀ self, Holds self.a b → Yields (next self) self b step rest) :
    Yields (first.orElse next) self b step (found.or rest) := by
  obtain ⟨middle, rfl, kept, result⟩ := h
  cases found with
  | some moves => exact ⟨middle, rfl, kept, result⟩
  | none =>
    obtain ⟨after, ends, keptToo, result⟩ := then_ middle result
    exact ⟨after, ends, fun s hs => (keptToo s hs).trans (kept s hs), result⟩

/-- The call `dfs(step + 1)` gives the solution `later` of any settled board. -/
def Searches (deeper : Program → Outcome) (step : Nat) (later : Board → Option (List Move)) :
    Prop :=
  ∀ self b, Holds self.a b → b.Settled → Yields (deeper self) self b (step + 1) (later b)

/-- The solution that starts with `m`, if there is one. -/
def startingWith (rules : Rules) (b : Board) (later : Board → Option (List Move)) (m : Move) :
    Option (List Move) :=
  if Legal rules b m then (later (b.play m)).map (m :: ·) else none

theorem yields_attempt (searches : Searches deeper step later) (room : step < 10) {c : Grid}
    (saved : Holds c b) (m : Move) {k : Nat}
    (swapped : ∃ begun : Board, Holds (self.a.swap (m.x + 1) (m.y + 1) k (m.y + 1)) begun ∧
      begun.cascade = b.play m) :
    Yields (attempt deeper step c (m.x + 1) k (m.y + 1) m.line.2.2 self) self b step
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

theorem yields_tryColumn (searches : Searches deeper step later) (room : step < 10)
    (settled : b.Settled) (x y n : Nat) (h : Holds self.a b) :
    Yields (tryColumn (rules = .statement) deeper step (x + 1) (List.range' (y + 1) n) self) self b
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
        exact yields_attempt searches room h ⟨x, y, .right⟩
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
        exact yields_attempt searches room h ⟨x, y, .left⟩
          ⟨_, holds.swap (x := x - 1) (by omega) hy (.inr (by dsimp only; omega)), rfl⟩
      · exact .nothing holds

theorem yields_tryColumns (searches : Searches deeper step later) (room : step < 10)
    (settled : b.Settled) (x n : Nat) (h : Holds self.a b) :
    Yields (tryColumns (rules = .statement) deeper step (List.range' (x + 1) n) self) self b step
      (((List.range' x n).flatMap fun x => (List.range' 0 7).flatMap fun y =>
        [⟨x, y, .right⟩, ⟨x, y, .left⟩]).findSome? (startingWith rules b later)) := by
  induction n generalizing x self with
  | zero => exact .nothing h
  | succ n ih =>
    rw [List.range'_succ, List.range'_succ (s := x), List.flatMap_cons, List.findSome?_append]
    exact (yields_tryColumn searches room settled x 0 7 h).orElse fun _ holds => ih _ holds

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
    exact yields_tryColumns (ih (by omega)) (by omega) settled 0 5 h

theorem Records.lines {ans : Vector Reference.Line 10} {moves : List Move}
    {print : Reference.Line → Option Reference.Line}
    (prints : ∀ x y g, print (x + 1, y + 1, g) = some (x, y, g))
    (h : Records (ans.map line) step moves) (room : step + moves.length ≤ 10) :
    ((ans.toList.drop step).take moves.length).mapM print = some (moves.map Move.printed) := by
  induction moves generalizing step with
  | nil => rfl
  | cons m rest ih =>
    rw [List.length_cons] at room
    have inside : step < 10 := by omega
    have first : ans[step] = (m.x + 1, m.y + 1, m.printed.2.2) := by
      have same : line ans[step] = (m.x + 1, m.y + 1, m.line.2.2) := by
        simpa [Vector.getD, inside] using h.1
      have side : m.line.2.2 = m.printed.2.2.toInt := by
        simp only [Move.line, Move.printed]
        split <;> rfl
      simpa only [line, side, Prod.ext_iff, Int8.toInt_inj] using same
    rw [List.drop_eq_getElem_cons (by simpa), List.length_cons, List.take_succ_cons, List.mapM_cons,
      ih h.2 (by omega), Vector.getElem_toList, first, prints]
    rfl

/-- On every valid case, and under both rule sets, the port ends and prints the rules' answer. -/
theorem solve_prints_answer (rules : Rules) {b : Board} {n : Nat} (valid : Valid b n) :
    ∃ moves, IsAnswer rules b n moves ∧
      Reference.solve n (columnsOf b) (rules = .statement) = some (moves.map (List.map Move.printed)) := by
  have isAnswer := isAnswer_answer rules b n
  have few := valid.moves
  obtain ⟨after, ends, _, result⟩ := Port.searches_dfs (rules := rules) valid.moves (Nat.zero_add n)
    (.new b) b (Port.holds_new b) valid.settled
  refine ⟨_, isAnswer, Gives.eq ?_⟩
  unfold Reference.solve
  refine (gives_new valid.colours n _).bind fun self ⟨moves, tries, start⟩ => ?_
  rw [← start, ← tries] at ends
  subst moves
  refine (gives_dfs few (by omega) ends).bind ?_
  rintro ⟨_, _⟩ ⟨found, a, ans, ⟨⟩, last⟩
  dsimp only at found last result ⊢
  subst found last
  generalize answer rules b self.n = moves at isAnswer result
  obtain _ | moves := moves
  · exact .pure rfl
  have length : moves.length = self.n := isAnswer.1
  have sliced : Rust.slice ans 1 (self.n + 1) = some ((ans.toList.drop 1).take moves.length) := by
    simp [Rust.slice, Rust.items, few, List.drop_take, length, -List.drop_one]
  simp only [sliced, Rust.some_bind, Rust.items, id]
  rw [Records.lines (fun _ _ _ => by simp [Rust.sub]) result (by omega)]
  exact .pure rfl

end Port

end Chainfall.Mayan
