import Chainfall.Gives
import Chainfall.Rust

/-! What each of Rust's operations gives when it does not panic, and a tactic that applies these. -/

namespace Chainfall.Rust

variable {α β : Type} {m n w v i j a b : Nat}

theorem some_bind {value : α} {next : α → Option β} : some value >>= next = next value := (rfl)

theorem checked_nat (fits : a < 2 ^ 32) : checked (a : Int) = some a := by
  simp [checked, Integer.fits, Integer.wrap, fits]

theorem checked_int {x : Int} (fits : x.natAbs < 2 ^ 31) : checked x = some x := by
  simp [checked, Integer.fits, Integer.wrap, fits]

theorem checked_bits (fits : a < 2 ^ w) : checked (a : Int) = some (BitVec.ofNat w a) := by
  simp [checked, Integer.fits, Integer.wrap, fits]

theorem add_nat (fits : a + b < 2 ^ 32) : add a b = some (a + b) := checked_nat fits

theorem sub_nat (fits : b ≤ a) : sub a b = some (a - b) := if_pos fits

theorem add_int {x y : Int} (fits : (x + y).natAbs < 2 ^ 31) : add x y = some (x + y) :=
  checked_int fits

theorem add_bits {x y : BitVec w} (fits : x.toNat + y.toNat < 2 ^ w) : add x y = some (x + y) := by
  rw [BitVec.add_def, ← checked_bits fits, Int.natCast_add]
  rfl

theorem mul_bits {x y : BitVec w} (fits : x.toNat * y.toNat < 2 ^ w) : mul x y = some (x * y) := by
  rw [show x * y = .ofNat w (x.toNat * y.toNat) from rfl, ← checked_bits fits, Int.natCast_mul]
  rfl

private theorem cast_checked [Integer α] (x : α) :
    cast Nat x = checked (Integer.value x) ∧ cast Int x = checked (Integer.value x) := ⟨rfl, rfl⟩

theorem cast_int (fits : a < 2 ^ 31) : cast Int a = some (a : Int) := by
  rw [(cast_checked a).2, show Integer.value a = a from rfl, checked_int (by omega)]

theorem cast_nat {x : Int} (fits : 0 ≤ x ∧ x.toNat < 2 ^ 32) : cast Nat x = some x.toNat := by
  simp [(cast_checked x).1, checked, Integer.value, Integer.fits, Integer.wrap, fits]

theorem cast_index {x : BitVec w} (fits : x.toNat < 2 ^ 32) : cast Nat x = some x.toNat := by
  rw [(cast_checked x).1, show Integer.value x = x.toNat from rfl, checked_nat fits]

theorem toNat_ofNat (fits : a < 2 ^ w) : (BitVec.ofNat w a).toNat = a := Nat.mod_eq_of_lt fits

theorem add_ofNat (fits : a + b < 2 ^ w) :
    add (BitVec.ofNat w a) (.ofNat w b) = some (.ofNat w (a + b)) := by
  rw [add_bits (by rwa [toNat_ofNat (by omega), toNat_ofNat (by omega)]), BitVec.ofNat_add]

theorem mul_ofNat (fits : a < 2 ^ w ∧ b < 2 ^ w ∧ a * b < 2 ^ w) :
    mul (BitVec.ofNat w a) (.ofNat w b) = some (.ofNat w (a * b)) := by
  rw [mul_bits (by rw [toNat_ofNat fits.1, toNat_ofNat fits.2.1]; omega), BitVec.ofNat_mul]

theorem cast_ofNat (fits : a < 2 ^ w ∧ a < 2 ^ 32) : cast Nat (BitVec.ofNat w a) = some a := by
  rw [cast_index (by rw [toNat_ofNat fits.1]; omega), toNat_ofNat fits.1]

theorem cast_bits {x : BitVec w} : cast (BitVec v) x = some (.ofNat v x.toNat) := (rfl)

theorem cast_bool {x : Bool} : cast Nat x = some x.toNat := (rfl)

theorem andThen_some {x y : Bool} : andThen x (some y) = some (x && y) := by cases x <;> rfl

theorem orElse_some {x y : Bool} : orElse x (some y) = some (x || y) := by cases x <;> rfl

theorem choose_some {x : Bool} {yes no : α} :
    choose x (some yes) (some no) = some (if x then yes else no) := by cases x <;> rfl

theorem index_vector [Inhabited α] {c : Vector α n} (inside : i < n) : index c i = some c[i]! := by
  simp [index, inside]

theorem set_vector {c : Vector α n} {value : α} (inside : i < n) :
    set c i value = some (c.setIfInBounds i value) := by
  simp [set, index, Sequence.replace, inside]

/-- The array after `c[i][j] = value`. -/
def put [Inhabited α] (c : Vector (Vector α m) n) (i j : Nat) (value : α) : Vector (Vector α m) n :=
  c.setIfInBounds i (c[i]!.setIfInBounds j value)

theorem put_eq [Inhabited α] {c : Vector (Vector α m) n} {value : α} :
    c.setIfInBounds i (c[i]!.setIfInBounds j value) = put c i j value := (rfl)

theorem get_put [Inhabited α] {c : Vector (Vector α m) n} {value : α} (row : a < n) (column : b < m) :
    (put c i j value)[a][b] = if a = i ∧ b = j then value else c[a][b] := by
  grind [put]

theorem mem_range : i ∈ range a b ↔ a ≤ i ∧ i < b := by
  simp only [range, List.mem_range'_1]
  omega

theorem shl_bits {x : BitVec w} (fits : a < w) : shl x a = some (x <<< a) := if_pos fits

theorem shr_bits {x : BitVec w} (fits : a < w) : shr x a = some (x >>> a) := if_pos fits

theorem mul_nat (fits : a * b < 2 ^ 32) : mul a b = some (a * b) := checked_nat fits

theorem rem_nat (positive : b ≠ 0) : rem a b = some (a % b) := if_neg positive

theorem div_nat (positive : b ≠ 0) : div a b = some (a / b) := if_neg positive

theorem cast_flag {x : Bool} : cast (BitVec w) x = some (if x then 1 else 0) := (rfl)

theorem mapM_list {f : α → Option β} {list : List α} (g : α → β) (each : ∀ a ∈ list, f a = some (g a)) :
    list.mapM f = some (list.map g) := by
  induction list with
  | nil => rfl
  | cons first rest ih => simp [each, ih fun a member => each a (.tail _ member)]

theorem mapM_vector {f : α → Option β} {c : Vector α n} (g : α → β)
    (each : ∀ a ∈ c, f a = some (g a)) : c.mapM f = some (c.map g) := by
  have same : Vector.toArray <$> c.mapM f = some (c.map g).toArray := by
    rw [Vector.toArray_mapM, Array.mapM_eq_mapM_toList, mapM_list g (by simpa using each)]
    simp [← Array.toList_map]
  obtain ⟨_, found, same⟩ := Option.map_eq_some_iff.1 same
  rw [found, Vector.toArray_inj.1 same]

theorem from_fn_eq {f : Nat → Option β} (g : Nat → β) (each : ∀ i < n, f i = some (g i)) :
    from_fn f = some (Vector.ofFn (n := n) (g ·)) := by
  rw [from_fn, mapM_vector g (by simpa using each)]
  exact congrArg some (by ext; simp)

/-- The rule for `for i in 0..n`, if it never leaves early. -/
theorem _root_.Chainfall.Gives.upTo {σ : Type} {body : Nat → σ → Option (ForInStep σ)} {state : σ}
    (inv : Nat → σ → Prop) (start : inv 0 state)
    (steps : ∀ i < n, ∀ state, inv i state → Gives (body i state) (Turn (inv (i + 1)) fun _ => False)) :
    Gives (forIn (range 0 n) state body) (inv n) := by
  refine (Gives.each (fun done => inv done.length) start fun done i rest state same holds => ?_).mono
    fun _ holds => by simpa [range] using holds
  have found : (range 0 n)[done.length]? = some i := by simp [same]
  obtain ⟨inside, rfl⟩ : done.length < n ∧ done.length = i := by
    simpa [range, List.getElem?_eq_some_iff] using found
  simpa using steps _ inside state holds

/-- The rule for `for i in 1..=n`. The invariant sees the number of turns that are done. -/
theorem _root_.Chainfall.Gives.oneTo {σ : Type} {body : Nat → σ → Option (ForInStep σ)} {state : σ}
    (inv : Nat → σ → Prop) (post : σ → Prop) (start : inv 0 state)
    (ends : ∀ state, inv n state → post state)
    (steps : ∀ i < n, ∀ state, inv i state → Gives (body (i + 1) state) (Turn (inv (i + 1)) post)) :
    Gives (forIn (range 1 (n + 1)) state body) post := by
  refine .forIn (fun todo state => ∃ i ≤ n, todo = List.range' (i + 1) (n - i) ∧ inv i state)
    ⟨0, by omega, rfl, start⟩ (fun _ ⟨i, _, _, holds⟩ => ends _ (by grind)) ?_
  rintro _ _ _ state ⟨i, _, todo, holds⟩
  obtain ⟨rfl, _, rfl⟩ := List.range'_eq_cons_iff.1 todo.symm
  exact (steps i (by omega) state holds).mono fun
    | .done _, holds => holds
    | .yield _, holds => ⟨i + 1, by omega, rfl, holds⟩

/-- The rule for `for i in (low..high).rev()`, if it never leaves early. `inv i` holds once every
index from `i` up is done. -/
theorem _root_.Chainfall.Gives.downTo {σ : Type} {body : Nat → σ → Option (ForInStep σ)} {state : σ}
    {low high : Nat} (inv : Nat → σ → Prop) (ordered : low ≤ high) (start : inv high state)
    (steps : ∀ i, low ≤ i → i < high → ∀ state, inv (i + 1) state →
      Gives (body i state) (Turn (inv i) fun _ => False)) :
    Gives (forIn (range low high).reverse state body) (inv low) := by
  induction ordered generalizing state with
  | refl => simpa [range] using Gives.pure start
  | @step i ordered ih =>
    rw [range, Nat.succ_sub ordered, List.range'_1_concat, Nat.add_sub_cancel' ordered,
      List.reverse_concat, List.forIn_cons]
    exact (steps i ordered i.lt_succ_self state start).bind fun
      | .yield _, next => ih next fun k above below => steps k above (Nat.lt_succ_of_lt below)

/-- Runs translated code for as far as the hypotheses show that it does not panic. -/
macro "run_rust" "[" more:Lean.Parser.Tactic.simpLemma,* "]" : tactic => `(tactic|
  simp (disch := omega) only [some_bind, Option.pure_def, add_nat, sub_nat, add_int, cast_int,
    cast_nat, cast_bits, cast_bool, andThen_some, orElse_some, choose_some, index_vector, set_vector,
    put_eq, $more,*])

end Chainfall.Rust
