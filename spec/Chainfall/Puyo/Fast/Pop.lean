import Chainfall.Puyo.Fast.Bits
import Chainfall.Puyo.Fast.Kernels
import Chainfall.Puyo.Rules.Seeds

/-! The printed kernels find the puyos that pop and the garbage beside them, and remove them. -/

namespace Chainfall.Puyo.Fast

open Register Grid

/-! ## The parts of `Groups::of`, by name -/

section
variable {G : Type} [Grid G]

def garbage (planes : Planes G) : G := planes.b &&& planes.c &&& Lanes.splat 0xfff#16

def coloured (planes : Planes G) : RuleSet → G
  | .boj => planes.a ||| planes.b ||| planes.c
  | .tsu => (planes.a ||| planes.b ||| planes.c) &&& Lanes.splat 0xfff#16 &&& ~~~garbage planes

def joinedTo (rules : RuleSet) (planes : Planes G) (neighbour : G → G) : G :=
  coloured planes rules &&& ~~~((planes.a ^^^ neighbour planes.a) |||
    (planes.b ^^^ neighbour planes.b) ||| (planes.c ^^^ neighbour planes.c))

def ends (down right : G) : G := (down ||| down >>> 1) ||| (right ||| move_right right)

def straight (down right : G) : G := (down >>> 1 &&& down) ||| (move_right right &&& right)

def bent (down right : G) : G := (down >>> 1 ||| down) &&& (move_right right ||| right)

def seeds (down right : G) : G :=
  let two := straight down right ||| bent down right
  (straight down right &&& bent down right) |||
    ends (down &&& two &&& two <<< 1) (right &&& two &&& move_left two)

def cells (down right seeds : G) : G :=
  ends (down &&& (seeds ||| seeds <<< 1)) (right &&& (seeds ||| move_left seeds))

theorem groups_eq (rules : RuleSet) (planes : Planes G) : groups_of rules planes =
    let down := joinedTo rules planes (· <<< 1)
    let right := joinedTo rules planes move_left
    ⟨seeds down right, cells down right (seeds down right)⟩ := by
  cases rules <;> rfl

end

variable {n : Nat} {rules : RuleSet} {f : Field} {down right : Register n}

/-! ## From joins to pops -/

/-- `down` and `right` mark the edges of a symmetric relation between visible neighbours. -/
structure MarksEdges (down right : Register n) (Edge : Place → Place → Prop) : Prop where
  wide : 6 ≤ n
  symm : ∀ p q, Edge p q → Edge q p
  near : ∀ p q, Edge p q → Adjacent p q ∧ p.1 < 6 ∧ p.2 < 12
  down : ∀ p, down.has p ↔ Edge p (p.1, p.2 - 1)
  right : ∀ p, right.has p ↔ Edge p (p.1 + 1, p.2)

namespace MarksEdges

variable {Edge : Place → Place → Prop} (marks : MarksEdges down right Edge) (p : Place)
include marks

theorem up : (down >>> 1).has p ↔ Edge p (p.1, p.2 + 1) := by
  rw [has_shr, marks.down]
  exact ⟨marks.symm _ _, marks.symm _ _⟩

theorem left : (move_right right).has p ↔ Edge p (p.1 - 1, p.2) := by
  obtain ⟨_ | x, y⟩ := p
  · have := marks.near (0, y) (0, y)
    grind [has_move_right]
  · have := marks.near (x + 1, y) (x, y)
    have := marks.wide
    simp only [has_move_right, marks.right, Nat.add_sub_cancel]
    exact ⟨fun edge => marks.symm _ _ edge.2.2, fun edge => by have := marks.symm _ _ edge; grind⟩

theorem has_ends : (ends down right).has p ↔ ∃ q, Edge p q := by
  simp only [ends, has_or, marks.down, marks.right, marks.up, marks.left]
  refine ⟨by grind, fun ⟨q, edge⟩ => ?_⟩
  rcases (marks.near p q edge).1.cases with rfl | rfl | rfl | rfl <;> simp [edge]

theorem has_below (g : Register n) (edge : Edge p (p.1, p.2 - 1)) :
    (g <<< 1).has p ↔ g.has (p.1, p.2 - 1) := by
  have := marks.near _ _ edge
  grind [has_shl]

theorem with_both_ends (g : Register n) :
    MarksEdges (down &&& g &&& g <<< 1) (right &&& g &&& move_left g)
      fun p q => Edge p q ∧ g.has p ∧ g.has q where
  wide := marks.wide
  symm p q := by have := marks.symm p q; grind
  near p q edge := marks.near p q edge.1
  down p := by have := marks.has_below p g; simp only [has_and, marks.down]; grind
  right p := by simp only [has_and, marks.right, has_move_left, and_assoc]

theorem with_either_end (g : Register n) :
    MarksEdges (down &&& (g ||| g <<< 1)) (right &&& (g ||| move_left g))
      fun p q => Edge p q ∧ (g.has p ∨ g.has q) where
  wide := marks.wide
  symm p q := by have := marks.symm p q; grind
  near p q edge := marks.near p q edge.1
  down p := by have := marks.has_below p g; simp only [has_and, has_or, marks.down]; grind
  right p := by simp only [has_and, has_or, marks.right, has_move_left]

end MarksEdges

theorem counts_joins (marks : MarksEdges down right (Joined f)) (p : Place) :
    ((straight down right ||| bent down right).has p ↔ 2 ≤ (joins f p).length) ∧
      ((straight down right &&& bent down right).has p ↔ 3 ≤ (joins f p).length) := by
  simp only [straight, bent, has_or, has_and, marks.down, marks.right, marks.up, marks.left, joins]
  by_cases Joined f p (p.1, p.2 - 1) <;> by_cases Joined f p (p.1, p.2 + 1) <;>
    by_cases Joined f p (p.1 - 1, p.2) <;> by_cases Joined f p (p.1 + 1, p.2) <;> simp [*]

theorem has_seeds (marks : MarksEdges down right (Joined f)) (p : Place) :
    (seeds down right).has p ↔ Seed f p := by
  rw [seeds, has_or, (marks.with_both_ends _).has_ends]
  simp only [counts_joins marks, Seed]

/-! ## From planes to joins -/

theorem cell_eq_iff (a b : Cell) : a = b ↔ a.number.testBit 0 = b.number.testBit 0 ∧
    a.number.testBit 1 = b.number.testBit 1 ∧ a.number.testBit 2 = b.number.testBit 2 := by
  cases a <;> cases b <;> decide

variable (valid : Valid rules f) (wide : 6 ≤ n)
include valid wide

theorem has_garbage (p : Place) :
    (garbage (planesOf (n := n) f)).has p ↔ f.at p = .garbage ∧ p ∈ visible := by
  have bits (cell : Cell) : cell.number.testBit 1 ∧ cell.number.testBit 2 ↔ cell = .garbage := by
    cases cell <;> decide
  have := valid.within (p := p)
  simp only [garbage, planesOf, has_and, valid.has_planeOf wide, has_visible_rows, bits]
  grind [mem_visible]

theorem has_coloured (p : Place) :
    (coloured (planesOf (n := n) f) rules).has p ↔ f.at p ∈ colours ∧ p ∈ visible := by
  have bits (cell : Cell) :
      (cell.number.testBit 0 ∨ cell.number.testBit 1) ∨ cell.number.testBit 2 ↔ cell ≠ .empty := by
    cases cell <;> decide
  have within := valid.within (p := p)
  cases rules <;> simp only [coloured, has_and, has_not, has_garbage valid wide, has_visible_rows]
    <;> simp only [planesOf, has_or, valid.has_planeOf wide, bits, mem_colours, mem_visible]
  · have := valid.no_garbage p
    grind [RuleSet.height]
  · grind

theorem has_joinedTo {neighbour : Register n → Register n} {p : Place} (cell : Cell)
    (reads : p ∈ visible → ∀ bit, (neighbour (planeOf f bit)).has p = cell.number.testBit bit) :
    (joinedTo rules (planesOf f) neighbour).has p ↔
      f.at p ∈ colours ∧ p ∈ visible ∧ f.at p = cell := by
  rw [joinedTo, has_and, has_coloured valid wide, and_assoc]
  refine and_congr_right fun _ => and_congr_right fun isVisible => ?_
  simp only [has_not, has_or, has_xor, planesOf, reads isVisible, valid.has_planeOf wide]
  rw [cell_eq_iff]
  have := mem_visible.1 isVisible
  simp [and_assoc, show p.1 < n by omega, show p.2 < 16 by omega, -Nat.testBit_zero]

theorem marks_joins : MarksEdges (joinedTo rules (planesOf (n := n) f) (· <<< 1))
    (joinedTo rules (planesOf f) move_left) (Joined f) where
  wide := wide
  symm _ _ := Joined.symm
  near _ _ joined := ⟨joined.1, mem_visible.1 joined.2.2.2.1⟩
  down p := by
    rw [has_joinedTo valid wide (if p.2 = 0 then .empty else f.at (p.1, p.2 - 1))]
    · grind [Joined, mem_visible, mem_colours]
    · intro isVisible bit
      rw [Bool.eq_iff_iff, has_shl, valid.has_planeOf wide]
      grind [mem_visible, Cell.number]
  right p := by
    rw [has_joinedTo valid wide (f.at (p.1 + 1, p.2))]
    · have := valid.within (p := (p.1 + 1, p.2))
      grind [Joined, mem_visible, mem_colours]
    · intro _ bit
      rw [Bool.eq_iff_iff, has_move_left, valid.has_planeOf wide]

/-! ## The kernels -/

/-- `Groups::cells` is the puyos in groups of four or more. -/
theorem has_cells (p : Place) : (groups_of rules (planesOf (n := n) f)).cells.has p ↔ Pops f p := by
  have marks := marks_joins valid wide
  simp only [groups_eq, cells, (marks.with_either_end _).has_ends, has_seeds marks, pops_iff_seed]

/-- There is no seed exactly when nothing pops. -/
theorem seeds_is_zero : (groups_of rules (planesOf (n := n) f)).seeds.is_zero ↔ ∀ p, ¬Pops f p := by
  simp only [groups_eq, is_zero_iff, has_seeds (marks_joins valid wide)]
  exact ⟨fun none => by simp [pops_iff_seed, none], fun none p seed => none p seed.pops⟩

/-- `with_garbage` is what leaves the field. -/
theorem has_with_garbage {popped : Register n} (marks : ∀ p, popped.has p ↔ Pops f p) (p : Place) :
    (with_garbage rules (planesOf f) popped).has p ↔ Leaves f p := by
  cases rules
  · exact (marks p).trans valid.leaves_iff_pops.symm
  show (popped ||| garbage (planesOf f) &&&
    (popped <<< 1 ||| popped >>> 1 ||| move_left popped ||| move_right popped)).has p ↔ _
  simp only [has_or, has_and, has_garbage valid wide, has_shl, has_shr, has_move_left,
    has_move_right, marks, Leaves, and_assoc]
  refine or_congr_right (and_congr_right fun _ => and_congr_right fun isVisible => ⟨?_, ?_⟩)
  · rintro (((⟨_, _, pops⟩ | pops) | pops) | ⟨_, _, pops⟩) <;>
      exact ⟨_, pops.visible, by grind, pops⟩
  · rintro ⟨q, _, adjacent, pops⟩
    have := mem_visible.1 isVisible
    rcases adjacent.cases with rfl | rfl | rfl | rfl <;> grind

omit valid in
theorem has_leaving (p : Place) : (maskOf (Leaves f) : Register n).has p ↔ Leaves f p :=
  has_maskOf wide p (·.elim (·.visible) (·.2.1))

theorem without_leaving :
    Kernels.without (planesOf (n := n) f) (maskOf (Leaves f)) = planesOf (emptied f) := by
  have plane (bit : Nat) :
      planeOf (n := n) f bit &&& ~~~maskOf (Leaves f) = planeOf (emptied f) bit := by
    refine Register.ext fun p => ?_
    have := @has_within n (planeOf f bit) p
    rw [has_and, has_not, has_leaving wide, valid.emptied.has_planeOf wide, at_emptied]
    grind [valid.has_planeOf wide, Cell.number]
  simp only [Kernels.without, planesOf, plane]

end Chainfall.Puyo.Fast
