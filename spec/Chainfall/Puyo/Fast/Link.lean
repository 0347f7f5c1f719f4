import Chainfall.Puyo.Fast.Play

/-! `settle` is the rules' fall, and `play_link` is their link, with its list of groups. -/

namespace Chainfall.Puyo.Fast

open Register

variable {rules : RuleSet} {f : Field}

theorem settle_eq (valid : Valid rules f) :
    Shipped.settle (fieldOf rules f) () = some (fieldOf rules (fallen f)) := by
  run_kernels [Shipped.settle, Shipped.Settle.run, fall_alone_eq valid]
  rfl

theorem Lists.congr {S T : Place → Prop} {found} (lists : Lists f S found) (same : ∀ p, S p ↔ T p) :
    Lists f T found := funext (propext <| same ·) ▸ lists

theorem Lists.push {S : Place → Prop} {found start} {colour : Shipped.Puyo} (lists : Lists f S found)
    (pops : Pops f start) (right : f.at start = colour.cell) (new : ∀ p ∈ group f start, ¬S p)
    (seen : ∀ p, S p → p ∈ visible) :
    Lists f (fun p => S p ∨ p ∈ group f start) (found ++ [⟨colour, (group f start).map positionOf⟩]) := by
  have own : start ∈ group f start := pops.mem_group.2 .refl
  refine ⟨List.nodup_append.2 ⟨lists.1, by simp, ?_⟩, fun ⟨other, cells⟩ => ?_⟩
  · rintro it member _ single rfl
    obtain ⟨p, old, _, same⟩ := (lists.2 it).1 member
    rw [List.mem_singleton.1 single] at same
    have := (List.map_inj_right (f := positionOf) (by simp +contextual [positionOf])).1 same
    exact new p (this ▸ mem_group.2 ⟨seen p old, .refl⟩) old
  simp only [List.mem_append, lists.2, or_and_right, exists_or, List.mem_singleton, Shipped.Group.mk.injEq]
  refine or_congr_right ⟨fun ⟨a, b⟩ => ⟨start, own, a ▸ right.symm, b⟩, fun ⟨p, member, a, b⟩ => ?_⟩
  have path := (mem_group.1 member).2
  rw [connected_same_cell path, right] at a
  exact ⟨by revert a; cases other <;> cases colour <;> decide, group_eq_of_connected path ▸ b⟩

theorem positions_of_group {cells : Cells} {start} (marks : ∀ p, holds cells p ↔ p ∈ group f start) :
    Shipped.positions cells = some ((group f start).map positionOf) := by
  have seen (p) (set : holds cells p) := (mem_group.1 ((marks p).1 set)).1
  rw [positions_eq (fun _ => rfl) fun p set => by have := mem_visible.1 (seen p set); omega]
  refine congrArg (some <| List.map positionOf ·) ?_
  have own : group f start = visible.filter (· ∈ group f start) := by
    obtain ⟨test, same⟩ : ∃ test, group f start = visible.filter test := ⟨_, by rw [group, component]⟩
    rw [same]
    exact List.filter_congr fun p member => by simp [member]
  rw [own, ← show (places .tsu).filter (·.2 < 12) = visible by decide +kernel, List.filter_filter]
  exact List.filter_congr fun p _ => by
    simpa [← marks] using fun set => (mem_visible.1 (seen p set)).2

theorem sub_subset {cells part : Cells} (subset : ∀ p, holds part p → holds cells p) :
    Rust.sub cells part = some (cells ^^^ part) := by
  have : part &&& ~~~cells = 0 := BitVec.eq_of_getLsbD_eq fun i _ => by
    rw [getLsbD_eq_holds, holds_and_not]
    simpa using subset _
  have ⟨below, same⟩ : part ≤ cells ∧ cells - part = cells ^^^ part := by
    clear subset
    unfold Cells at *
    bv_decide
  rw [Rust.sub, if_pos below, same]

attribute [local irreducible] groups_of with_garbage fall_alone planeOf maskOf afterLink linkScore
  first_group Shipped.positions group

theorem gives_play_link (valid : Valid rules f) {earlier : Nat} (few : earlier < 2 ^ 8) :
    Gives (Shipped.play_link (fieldOf rules f) (.ofNat 8 earlier) ()) fun result =>
      if popped f = [] then result = (none, fieldOf rules f) else ∃ groups, Lists f (Pops f) groups ∧
        result = (some ⟨groups, ((places .tsu).filter fun p => Leaves f p ∧ ¬Pops f p).map positionOf,
          if rules = .tsu then some (.ofNat 32 (linkScore earlier f)) else none⟩,
              fieldOf rules (afterLink f)) := by
  have wide : 6 ≤ 8 := by decide
  have planes := holds_popped valid wide (by decide)
  have ⟨removed, fallen, _⟩ := Suit.link (.inl rfl) valid
  have still : (groups_of rules (planesOf (n := 8) f)).cells.is_zero ↔ popped f = [] := by
    simp only [is_zero_iff, has_cells valid wide, List.eq_nil_iff_forall_not_mem, mem_popped]
  have garbage := positions_of_mask (P := fun p => Leaves f p ∧ ¬Pops f p)
    (mask := maskOf (Leaves f) ^^^ (groups_of rules (planesOf (n := 8) f)).cells) (fun p => by
      rw [has_xor, Ne, Bool.eq_iff_iff, has_cells valid wide, has_leaving wide]
      have : Pops f p → Leaves f p := .inl
      clear planes removed fallen still
      grind) fun _ both => leaves_within both.1
  run_kernels [Shipped.play_link, Shipped.OneLink.run, removed, fallen, still]
  by_cases none : popped f = []
  · simp only [if_pos none]
    exact .pure rfl
  generalize Kernels.without (planesOf (n := 8) f) _ = scored at planes
  run_rust [if_neg none, garbage, planes.link_score few]
  have ⟨kinds, each⟩ : (Rust.zip (Rust.items Shipped.Puyo.COLOURS) (Shipped.modelled.by_colour
    (lanesOfPlanes scored))).map (·.1.cell) = colours ∧
      ∀ it ∈ Rust.zip (Rust.items Shipped.Puyo.COLOURS) (Shipped.modelled.by_colour (lanesOfPlanes scored)),
        holds it.2 = poppedIn f it.1.cell := by
    have := planes.by_colour
    rw [Rust.zip, show Rust.items (Shipped.modelled.by_colour (lanesOfPlanes scored)) = by_colour scored from rfl]
    exact ⟨rfl, by simpa [by_colour, Kernels.split, colours, Rust.items, Shipped.Puyo.cell, -Prod.forall] using this⟩
  generalize Rust.zip _ (Shipped.modelled.by_colour _) = pairs at kinds each
  refine (Gives.each (fun done => Lists f fun p => Pops f p ∧ f.at p ∈ done.map (·.1.cell))
    (by simp [Lists]) ?_).bind fun groups lists => ?_
  · rintro done ⟨colour, cells⟩ later groups rfl lists
    have marks : holds cells = poppedIn f colour.cell := each (colour, cells) (by simp)
    have fresh : colour.cell ∉ done.map (·.1.cell) := fun member => by
      have : colours.Nodup := by decide
      rw [← kinds, List.map_append, List.nodup_append] at this
      exact this.2.2 _ member _ (.head _) rfl
    let Wanted (p) := Pops f p ∧ f.at p ∈ (done ++ [(colour, cells)]).map (·.1.cell)
    refine (Gives.loop (post := fun state => Lists f Wanted state.1)
      (fun n state => n = count_ones state.2 ∧ WholeGroups f (holds state.2) ∧
        (∀ p, holds state.2 p → f.at p = colour.cell) ∧ Lists f (fun p => Wanted p ∧ ¬holds state.2 p) state.1)
      _ ⟨rfl, marks ▸ whole_poppedIn .., by simp [marks, poppedIn], lists.congr fun p => by
        simp only [Wanted, marks, poppedIn, List.map_append, List.mem_append, List.map_singleton,
          List.mem_singleton, decide_eq_true_eq]
        exact ⟨fun ⟨a, b⟩ => ⟨⟨a, .inl b⟩, fun c => fresh (c.2 ▸ b)⟩, fun ⟨⟨a, b⟩, c⟩ =>
          ⟨a, b.resolve_right (c ⟨a, ·⟩)⟩⟩⟩
      ?_).bind fun _ holds => by exact .pure holds
    rintro _ ⟨groups, rest⟩ ⟨rfl, whole, coloured, lists⟩
    dsimp only at whole coloured lists ⊢
    by_cases zero : rest = 0
    · rw [if_pos (by simpa using zero)]
      exact .pure (lists.congr (by simp [zero, holds]))
    obtain ⟨i, _, set⟩ : ∃ i < 128, rest.getLsbD i := by simpa [BitVec.eq_of_getLsbD_eq_iff,
      -BitVec.getLsbD_eq_getElem] using zero
    have ⟨found, ends, start, inside, members⟩ := gives_first_group whole (getLsbD_eq_holds .. ▸ set)
    have subset (p) (member : p ∈ group f start) := whole.spreads inside (mem_group.1 member).2
    have left : holds (rest ^^^ found) = lessGroup f start (holds rest) := funext fun p => by
      have := subset p
      simp only [holds_xor, lessGroup, ← members] at this ⊢
      revert this
      cases holds found p <;> cases holds rest p <;> decide
    have pops := whole.pops start inside
    rw [if_neg (by simpa using zero)]
    run_rust [ends, positions_of_group members, sub_subset fun p set => subset p ((members p).1 set)]
    refine .pure ⟨_, count_ones_lt (by simp +contextual [left, lessGroup]) fun (same : rest =
      rest ^^^ found) => ?_, rfl,
      left ▸ whole.less_group inside, fun p set => coloured p (by simp_all only [lessGroup, Bool.and_eq_true]),
      (lists.push pops (coloured _ inside) (fun p member old => old.2 (subset p member)) fun _ old =>
        old.1.1.visible).congr fun p => ?_⟩
    · rw [← same] at left
      simpa [lessGroup, inside, pops.mem_group.2 .refl] using congrFun left start
    · by_cases member : p ∈ group f start
      · simp [left, lessGroup, member, Wanted, whole.pops p (subset p member), coloured p (subset p member)]
      · simp [left, lessGroup, member]
  have lists : Lists f (Pops f) groups := lists.congr fun p => and_iff_left_of_imp (kinds ▸ ·.coloured)
  rw [Rust.sort_by_key, Rust.mapM_list fun it => (it.cells.headD ⟨0, 0⟩, it)]
  · have mixed := ((List.mergeSort_perm (groups.map fun it => (it.cells.headD ⟨0, 0⟩, it))
      fun a b => (compare a.1 b.1).isLE).map (·.2))
    rw [List.map_map, Function.comp_def, List.map_id'] at mixed
    refine .pure ⟨_, ⟨mixed.nodup_iff.2 lists.1, fun it => mixed.mem_iff.trans (lists.2 it)⟩, ?_⟩
    cases rules <;> rfl
  intro it member
  obtain ⟨p, pops, _, same⟩ := (lists.2 it).1 member
  obtain ⟨_, _, first⟩ := List.exists_cons_of_ne_nil (List.ne_nil_of_mem (pops.mem_group.2 .refl))
  simp [same, first, Rust.index]

end Chainfall.Puyo.Fast
