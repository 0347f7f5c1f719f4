import Chainfall.Puyo.Port.Searching
import Chainfall.Puyo.Port.Tables

/-! The queue in `bfs` becomes empty, and leaves the group of its first cell in `block`. -/

namespace Chainfall.Puyo.Port

open Reference (N M DX DY)

variable {f : Field} {start p u : Place} {checked : List Place}

/-- The cells of `f`, without those of `checked` that pop. -/
def remaining (f : Field) (checked : List Place) (p : Place) : Cell :=
  if p ∈ checked ∧ Pops f p then .empty else f.at p

/-- The port's arrays between two searches. -/
abbrev programOf (f : Field) (checked : List Place) : Reference.Program :=
  ⟨letters (remaining f checked), marks checked⟩

/-- The port adds a neighbour to the queue exactly if it is joined and not yet in `block`. -/
theorem skips_iff (coloured : f.at start ∈ colours) (apart : ∀ p ∈ group f start, p ∉ checked) {block}
    (member : p ∈ group f start) (isVisible : u ∈ visible) (adjacent : Adjacent p u) :
    u ∈ checked ++ block ∨ ¬remaining f checked u = f.at start ↔ (Joined f p u → u ∈ block) := by
  have ⟨_, path⟩ := mem_group.1 member
  have := connected_same_cell path
  have := fun joined => apart u (mem_group.2 ⟨isVisible, path.step joined⟩)
  grind [remaining, Joined]

/-- `bfs` checks the group of its first cell, and empties it if it pops. -/
theorem gives_bfs {i j} (row : i < 12) (column : j < 6) (first : (j, 11 - i) = start)
    (coloured : f.at start ∈ colours) (apart : ∀ p ∈ group f start, p ∉ checked) :
    Gives ((programOf f checked).bfs i j (f.at start).letter)
      (· = (decide (Pops f start), programOf f (checked ++ group f start))) := by
  let At (taken q : List Place) (pending) (state : Reference.Program × _) :=
    Searching f start taken q pending ∧ state = (⟨letters (remaining f checked),
      marks (checked ++ (taken ++ q))⟩, q.map indexOf, (taken ++ q).map indexOf)
  rw [Reference.Program.bfs, Rust.index_vector row, Rust.some_bind, Rust.set_vector column,
    Rust.some_bind, Rust.set_vector row, Rust.some_bind, Rust.put_eq, put_marks row]
  -- The loop ends, since no cell enters the queue twice.
  refine (Gives.loop (post := fun state => ∃ block, At block [] (fun _ => False) state)
    (fun n state => ∃ taken q, n = (group f start).length - taken.length ∧
      At taken q (fun _ => False) state) _ ⟨[], [start], rfl, ?_, ?_⟩ ?_).bind ?_
  · constructor <;> simp [mem_group, Connected.refl, mem_visible, ← first]
    omega
  · simp [← first, indexOf, Nat.sub_sub_self (Nat.le_of_lt_succ row)]
  · rintro _ _ ⟨taken, _ | ⟨p, q⟩, rfl, inv, rfl⟩
    · exact .pure ⟨taken, inv, rfl⟩
    have member := inv.within p (by simp)
    have short := inv.distinct.length_le_of_subset inv.within
    have bounds := mem_visible.1 (mem_group.1 member).1
    simp only [List.map_cons, List.head?_cons, List.tail_cons]
    refine (Gives.upTo (fun k state => ∃ q, At (taken ++ [p]) q (Untried f p k) state)
      ⟨q, inv.pop, by simp⟩ ?_).bind fun _ ⟨q, holds⟩ =>
        .pure ⟨_, by simp at short ⊢; omega, taken ++ [p], q, rfl, by rwa [untried_four] at holds⟩
    clear inv short row column
    rintro k few _ ⟨q, inv, rfl⟩
    have small : -1 ≤ DX[k]! ∧ DX[k]! ≤ 1 ∧ -1 ≤ DY[k]! ∧ DY[k]! ≤ 1 := by clear inv; revert k; decide
    have : N = 12 ∧ M = 6 := ⟨rfl, rfl⟩
    -- `run_port` would be slow here, as it would also try the code after the bounds check.
    simp (disch := omega) only [Rust.some_bind, Option.pure_def, Rust.cast_int, Rust.index_vector few,
      Rust.add_int, Rust.orElse_some, Bool.or_eq_true, decide_eq_true_eq]
    split
    next outside => exact .pure ⟨q, inv.next (by simp only [Towards]; omega), rfl⟩
    next inside =>
    -- `u` is the place at `(nx, ny)`.
    obtain ⟨u, fits, towards⟩ : ∃ u : Place, (u.1 < 6 ∧ u.2 < 12) ∧ Towards p k u :=
      ⟨((p.1 + DY[k]!).toNat, 11 - ((indexOf p).1 + DX[k]!).toNat), by simp only [Towards]; omega⟩
    have isVisible := mem_visible.2 fits
    have adjacent := (adjacent_iff_towards bounds.2 fits.2).2 ⟨k, few, towards⟩
    rw [towards.1, towards.2]
    clear inside small
    run_port
    simp only [skips_iff coloured apart member isVisible adjacent]
    split
    next found =>
      exact .pure ⟨q, inv.next fun _ other same => towards.unique fits.2 other.2 same ▸ found, rfl⟩
    next new =>
      have ⟨joined, new⟩ := Classical.not_imp.1 new
      have inv := inv.push new (mem_group.2 ⟨isVisible, (mem_group.1 member).2.step joined⟩)
      exact .pure ⟨_, inv.next fun _ other same => by simp [towards.unique fits.2 other.2 same],
        by simp⟩
  · -- After the loop, `block` is emptied if it has four cells or more.
    rintro _ ⟨block, inv, rfl⟩
    have same := inv.complete
    have together (p) (member : p ∈ group f start) : Pops f p ↔ Pops f start := by
      rw [Pops, Pops, group_eq_of_connected (mem_group.1 member).2]
    have marked : marks (checked ++ block) = marks (checked ++ group f start) :=
      table_congr (by simp [same.mem_iff])
    simp only [Rust.items, id, List.append_nil, List.length_map, List.forIn_map, same.length_eq, marked,
      decide_eq_true_eq]
    split
    next pops =>
      replace pops : Pops f start := pops
      refine (Gives.each (fun done self => self = ⟨letters (remaining f (checked ++ done)),
        marks (checked ++ group f start)⟩) (by simp) ?_).bind ?_
      · rintro done p _ _ rfl rfl
        have member := same.mem_iff (a := p) |>.1 (by simp)
        have bounds := mem_visible.1 (mem_group.1 member).1
        have := (together p member).2 pops
        run_port
        exact .pure (congrArg (Reference.Program.mk · _) (letters_congr (by grind [update, remaining])))
      · rintro _ rfl
        refine .pure ?_
        simpa [pops] using letters_congr (by simp [remaining, same.mem_iff])
    next stays =>
      replace stays : ¬Pops f start := stays
      refine .pure ?_
      simpa [stays] using letters_congr (by grind [remaining])

end Chainfall.Puyo.Port
