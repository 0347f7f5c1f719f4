import Chainfall.Puyo.Rules.Groups

/-! The group bonuses of a link can be summed a colour at a time, and then a group at a time. -/

namespace Chainfall.Puyo

variable {f : Field} {p : Place} {S : Place → Bool}

theorem mem_groups {members : List Place} :
    members ∈ groups f ↔ ∃ p, Pops f p ∧ group f p = members := by
  simp only [groups, List.mem_eraseDups, List.mem_map, mem_popped]

theorem nodup_eraseDups {α} [BEq α] [LawfulBEq α] : ∀ list : List α, list.eraseDups.Nodup
  | [] => by simp
  | first :: rest => by
    have := List.length_filter_le (!· == first) rest
    simpa [List.eraseDups_cons] using nodup_eraseDups (rest.filter (!· == first))
termination_by list => list.length

/-- `S` is made of whole groups that pop, all of one colour. -/
structure WholeGroups (f : Field) (S : Place → Bool) : Prop where
  pops : ∀ p, S p → Pops f p
  closed : ∀ p q, S p → Joined f p q → S q
  oneColour : ∀ p q, S p → S q → f.at p = f.at q

/-- The sum of the bonuses of the groups in `S`. -/
def bonusIn (f : Field) (S : Place → Bool) : Nat :=
  ((groups f).map fun group => if group.any S then groupBonus group.length else 0).sum

def lessGroup (f : Field) (p : Place) (S : Place → Bool) (q : Place) : Bool :=
  S q && q ∉ group f p

namespace WholeGroups

variable (whole : WholeGroups f S)
include whole

theorem spreads {q} (member : S p) (path : Connected (Joined f) p q) : S q :=
  path.preserves (S ·) member whole.closed

theorem any_group (pops : Pops f p) : (group f p).any S = S p := by
  rw [Bool.eq_iff_iff, List.any_eq_true]
  simp only [pops.mem_group]
  exact ⟨fun ⟨_, path, member⟩ => whole.spreads member (connected_symm path), (⟨p, .refl, ·⟩)⟩

theorem less_group (member : S p) : WholeGroups f (lessGroup f p S) := by
  have ⟨pops, closed, oneColour⟩ := whole
  constructor <;>
    simp only [lessGroup, Bool.and_eq_true, decide_eq_true_eq, (pops p member).mem_group]
  · exact fun q h => pops q h.1
  · exact fun q r h joined => ⟨closed q r h.1 joined, fun path => h.2 (path.step joined.symm)⟩
  · exact fun q r hq hr => oneColour q r hq.1 hr.1

theorem count_less_group (member : S p) :
    visible.countP S = (group f p).length + visible.countP (lessGroup f p S) := by
  rw [List.countP_eq_countP_filter_add _ S (· ∈ group f p)]
  congr 1
  · rw [List.countP_eq_length_filter]
    refine ((List.perm_ext_iff_of_nodup ((visible_nodup.filter _).filter _) group_nodup).2 ?_).length_eq
    intro q
    have := whole.spreads (q := q) member
    simp only [List.mem_filter, decide_eq_true_eq, mem_group]
    grind
  · rw [List.countP_filter]
    exact List.countP_congr (by simp [lessGroup])

theorem bonus_less_group (member : S p) :
    bonusIn f S = groupBonus (group f p).length + bonusIn f (lessGroup f p S) := by
  have pops := whole.pops p member
  have distinct : (groups f).Nodup := nodup_eraseDups _
  have order := List.perm_cons_erase (mem_groups.2 ⟨p, pops, rfl⟩)
  have rest := whole.less_group member
  rw [bonusIn, bonusIn, (order.map _).sum_nat, (order.map _).sum_nat, List.map_cons, List.map_cons,
    whole.any_group pops, rest.any_group pops, if_pos member,
    if_neg (by simp [lessGroup, pops.mem_group, Connected.refl])]
  simp only [List.sum_cons, Nat.zero_add, Nat.add_left_cancel_iff]
  refine congrArg _ (List.map_congr_left fun _ other => ?_)
  have ⟨differs, other⟩ := distinct.mem_erase_iff.1 other
  obtain ⟨q, popsToo, rfl⟩ := mem_groups.1 other
  have apart : q ∉ group f p := fun h => differs (group_eq_of_connected (pops.mem_group.1 h)).symm
  simp [whole.any_group popsToo, rest.any_group popsToo, lessGroup, apart, -List.any_eq_true]

theorem none_or_four : (∀ p, S p = false) ∨ 4 ≤ visible.countP S := by
  refine Classical.or_iff_not_imp_right.2 fun few p => Bool.eq_false_iff.2 fun member => ?_
  have := whole.count_less_group member
  have : 4 ≤ _ := whole.pops p member
  omega

/-- Fewer than eight cells are at most one group. -/
theorem bonus_of_few (few : visible.countP S < 8) : bonusIn f S = groupBonus (visible.countP S) := by
  have nothing {T : Place → Bool} (none : ∀ p, T p = false) :
      bonusIn f T = 0 ∧ visible.countP T = 0 := by
    simp [bonusIn, none, List.map_const']
  by_cases some : ∃ p, S p
  · have ⟨p, member⟩ := some
    have count := whole.count_less_group member
    have : 4 ≤ _ := whole.pops p member
    have := nothing ((whole.less_group member).none_or_four.resolve_right (by omega))
    simp only [whole.bonus_less_group member, count, this, Nat.add_zero]
  · simp [nothing (T := S) (by grind), groupBonus]

end WholeGroups

def poppedIn (f : Field) (colour : Cell) (p : Place) : Bool := Pops f p ∧ f.at p = colour

theorem whole_poppedIn (f : Field) (colour : Cell) : WholeGroups f (poppedIn f colour) := by
  constructor <;> simp only [poppedIn, decide_eq_true_eq]
  · exact fun _ h => h.1
  · exact fun p q h joined => ⟨h.1.spreads (.step .refl joined), joined.2.1 ▸ h.2⟩
  · exact fun p q hp hq => hp.2.trans hq.2.symm

theorem count_by_colour (f : Field) (wanted : Cell → Bool) :
    visible.countP (fun p => Pops f p && wanted (f.at p)) =
      ((colours.filter wanted).map fun colour => visible.countP (poppedIn f colour)).sum := by
  have add (a b : Cell → Nat) (list : List Cell) :
      (list.map fun c => a c + b c).sum = (list.map a).sum + (list.map b).sum := by
    induction list <;> grind
  have once (cell : Cell) (list : List Cell) :
      (list.map fun c => if cell = c then 1 else 0).sum = list.count cell := by
    induction list <;> grind
  induction visible with
  | nil => simp [List.map_const']
  | cons p places rest =>
    simp only [List.countP_cons, add, rest, Nat.add_left_cancel_iff]
    by_cases pops : Pops f p
    · have distinct : (colours.filter wanted).Nodup := .filter _ (by decide)
      simp [poppedIn, pops, once, distinct.count, pops.coloured]
    · simp [poppedIn, pops, List.map_const']

theorem cleared_by_colour (f : Field) :
    (colours.map fun colour => visible.countP (poppedIn f colour)).sum = (popped f).length := by
  have := count_by_colour f fun _ => true
  rw [List.filter_eq_self.2 fun _ _ => rfl] at this
  simp only [← this, Bool.and_true, popped, ← List.countP_eq_length_filter]

theorem bonus_by_colour (f : Field) : (colours.map fun colour => bonusIn f (poppedIn f colour)).sum =
    ((groups f).map fun group => groupBonus group.length).sum := by
  have all (members) := (mem_groups (f := f) (members := members)).1
  simp only [bonusIn]
  generalize groups f = list at all
  induction list with
  | nil => rfl
  | cons first others rest =>
    obtain ⟨p, pops, rfl⟩ := all first (by simp)
    have := mem_colours.1 pops.coloured
    have rest := rest fun _ member => all _ (.tail _ member)
    simp only [List.map_cons, List.sum_cons, (whole_poppedIn f _).any_group pops, ← rest]
    cases h : f.at p <;> simp [h, colours, poppedIn, pops, -List.any_eq_true] at this ⊢ <;> omega

theorem colour_pops_iff (f : Field) (colour : Cell) :
    visible.countP (poppedIn f colour) ≠ 0 ↔ colour ∈ (popped f).map f.at := by
  simp only [← Nat.pos_iff_ne_zero, List.countP_pos_iff, poppedIn, popped, List.mem_map,
    List.mem_filter, decide_eq_true_eq, and_assoc]

end Chainfall.Puyo
