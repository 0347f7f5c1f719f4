import Chainfall.Puyo.Fast.GeneratedTranspose
import Chainfall.Rust.Lemmas

/-! The transposition puts each field of a batch in a lane of its own. -/

namespace Chainfall.Puyo.Fast.Shipped

variable {R : RuleSet} {blocks : Nat}

/-- One perfect shuffle of eight registers. -/
def shuffled (rows : Nat → Wide blocks) (i : Nat) : Wide blocks :=
  .half (rows (i / 2)) (rows (i / 2 + 4)) (4 * (i % 2))

/-- The register and the lane from which a shuffle takes a lane. -/
def source (to : Nat × Nat) : Nat × Nat :=
  (if to.2 % 2 = 0 then to.1 / 2 else to.1 / 2 + 4, 4 * (to.1 % 2) + to.2 / 2)

theorem get_shuffled (rows : Nat → Wide blocks) {block : Nat} (to : Nat × Nat) (inside : block < blocks)
    (within : to.2 < 8) :
    (shuffled rows to.1)[block]![to.2]! = (rows (source to).1)[block]![(source to).2]! := by
  rw [shuffled, Wide.half, getElem!_pos _ block inside, Vector.getElem_ofFn, getElem!_pos _ to.2 within,
    Vector.getElem_ofFn, getElem!_pos _ block inside, source, apply_ite rows]
  rfl

theorem three_shuffles : ∀ i < 8, ∀ lane < 8, (source (i, lane)).2 < 8 ∧ (source (source (i, lane))).2 < 8 ∧
    source (source (source (i, lane))) = (lane, i) := by decide

theorem gives_transposed (few : blocks ≤ 4) (fields : List (Field R)) :
    Gives (transposed (blocks := blocks) fields) fun planes => ∀ plane < 3, ∀ x < 6, ∀ lane < 8 * blocks,
      planes[plane]!.inner[x]![lane / 8]![lane % 8]! = (fields.getD lane .EMPTY).planes[plane]![x]! := by
  have most : MOST_LANES = 32 := rfl
  unfold transposed
  extract_lets start _ rest padded
  suffices ∀ first : List (Field R), (∀ lane < 8 * blocks, first[lane]? = some (fields.getD lane .EMPTY)) →
      Gives (rest first) fun planes => ∀ plane < 3, ∀ x < 6, ∀ lane < 8 * blocks,
        planes[plane]!.inner[x]![lane / 8]![lane % 8]! = (fields.getD lane .EMPTY).planes[plane]![x]! by
    by_cases enough : 8 * blocks ≤ fields.length
    · rw [show Rust.slice fields 0 (8 * blocks) = some _ from if_pos ⟨by omega, enough⟩]
      exact this _ fun lane inside => by simp [Rust.items, inside, Nat.lt_of_lt_of_le inside enough]
    · rw [show Rust.slice fields 0 (8 * blocks) = none from if_neg (enough ·.2)]
      dsimp only
      rw [Rust.copy_to, if_pos (by simp [Rust.items]; omega), Rust.some_bind, Rust.slice,
        if_pos (by simp [Rust.items]; omega)]
      exact this _ fun lane inside => by simp [Rust.items, padded, inside, show lane < MOST_LANES by omega]
  intro first found
  refine (Gives.upTo (fun done planes => ∀ plane < done, ∀ x < 6, ∀ lane < 8 * blocks,
    planes[plane]!.inner[x]![lane / 8]![lane % 8]! = (fields.getD lane .EMPTY).planes[plane]![x]!)
    (n := 3) (by simp) fun plane inside planes earlier => ?_).bind fun _ holds => .pure holds
  let row (i : Nat) : Wide blocks := .ofFn fun block => (fields.getD (8 * block + i) .EMPTY).planes[plane]!
  refine (Gives.upTo (fun done rows => ∀ i < done, rows[i]! = row i) (n := 8) (by simp)
    fun i within rows loaded => ?_).bind fun rows loaded => ?_
  · dsimp only
    rw [Rust.from_fn_eq (fun block => (fields.getD (8 * block + i) .EMPTY).planes[plane]!) fun block _ => by
      run_rust [Rust.mul_nat, show Rust.index first (8 * block + i) = _ from found _ (by omega)]]
    run_rust []
    exact .pure fun other _ => by have := loaded other; grind
  refine (Gives.upTo (fun done now => ∀ i < 8, now[i]! = done.repeat shuffled row i) (n := 3) loaded
    fun done _ now same => ?_).bind fun now same => ?_
  · run_rust [same]
    show Gives _ (Turn (fun now => ∀ i < 8, now[i]! = shuffled (done.repeat shuffled row) i) _)
    generalize done.repeat shuffled row = rows
    refine .pure (value := ForInStep.yield #v[shuffled rows 0, shuffled rows 1, shuffled rows 2,
      shuffled rows 3,
      shuffled rows 4, shuffled rows 5, shuffled rows 6, shuffled rows 7]) ?_
    generalize shuffled rows = next
    exact fun | 0, _ | 1, _ | 2, _ | 3, _ | 4, _ | 5, _ | 6, _ | 7, _ => rfl
  have moved (x) (_ : x < 6) (lane) (_ : lane < 8 * blocks) :
      now[x]![lane / 8]![lane % 8]! = (fields.getD lane .EMPTY).planes[plane]![x]! := by
    have ⟨once, twice, thrice⟩ := three_shuffles x (by omega) (lane % 8) (by omega)
    have block : lane / 8 < blocks := by omega
    rw [same x (by omega), Nat.repeat, get_shuffled _ (x,
      lane % 8) block (Nat.mod_lt _ (by decide)), Nat.repeat,
      get_shuffled _ _ block once, Nat.repeat, get_shuffled _ _ block twice, thrice, Nat.repeat,
      getElem!_pos (row _) _ block, Vector.getElem_ofFn, Nat.div_add_mod]
  clear same loaded found
  run_rust [show Rust.slice now 0 WIDTH =
    some _ from if_pos (by simp [Rust.items]; decide), Rust.copy, Rust.copy_to]
  rw [if_pos (by simp [Rust.items]; decide)]
  refine .pure fun other _ x column lane within => ?_
  rw [getElem!_pos _ other (by omega), Vector.getElem_setIfInBounds]
  split
  next same =>
    rw [← same, ← moved x column lane within]
    simp [Rust.items, column, show x < 8 by omega]
  next => rw [← earlier other (by omega) x column lane within, getElem!_pos planes other]

end Chainfall.Puyo.Fast.Shipped
