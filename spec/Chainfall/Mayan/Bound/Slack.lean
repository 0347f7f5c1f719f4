import Chainfall.Mayan.Bound.Counts

/-!
# Bytes in a register

Rows add up byte by byte. So what is left of the budgets is right in every byte, if none of them is
overdrawn.
-/

namespace Chainfall.Mayan.Bound

variable {row other : Nat → Nat} {plan : Nat}

theorem getLsbD_unionWhere {n i : Nat} {p : Nat → Bool} {word : Nat → Word} :
    (unionWhere n p word).getLsbD i ↔ ∃ j < n, p j ∧ (word j).getLsbD i := by
  induction n with
  | zero => simp [unionWhere]
  | succ n ih =>
    rw [Nat.exists_lt_succ_right, ← ih]
    cases h : p n <;> simp [unionWhere, List.range_succ, h]

theorem getLsbD_bitsWhere {n i : Nat} {p : Nat → Bool} (hn : n ≤ 64) :
    (unionWhere n p (1#64 <<< ·)).getLsbD i ↔ i < n ∧ p i := by
  have single (j : Nat) : (1#64 <<< j).getLsbD i ↔ i < 64 ∧ j = i := by
    simp
    omega
  simp only [getLsbD_unionWhere, single]
  grind

theorem littleEndian_add (first n : Nat) : littleEndian (fun i => row i + other i) first n =
    littleEndian row first n + littleEndian other first n := by
  induction n generalizing first <;> grind [littleEndian]

theorem littleEndian_congr {first n : Nat} (h : ∀ i < first + n, row i = other i) :
    littleEndian row first n = littleEndian other first n := by
  induction n generalizing first with
  | zero => rfl
  | succ n ih => rw [littleEndian, littleEndian, h first (by omega), ih fun i _ => h i (by omega)]

theorem testBit_littleEndian {first n i : Nat} (bytes : ∀ j < first + n, row j < 256) (hi : i < n) :
    (littleEndian row first n).testBit (8 * i + 7) = (row (first + i)).testBit 7 := by
  induction n generalizing first i with
  | zero => omega
  | succ n ih =>
    rw [littleEndian, Nat.add_comm, Nat.testBit_two_pow_mul_add (i := 8) _ (bytes first (by omega))]
    rcases i with _ | i
    · rfl
    · rw [if_neg (by omega), show 8 * (i + 1) + 7 - 8 = 8 * i + 7 by omega,
        ih (fun j _ => bytes j (by omega)) (by omega), Nat.add_assoc, Nat.add_comm 1]

theorem load_add (row other : Nat → Nat) :
    load row + load other = load fun i => row i + other i := by
  simp only [load, littleEndian_add, BitVec.ofNat_add]
  rfl

theorem load_congr (h : ∀ i < 32, row i = other i) : load row = load other := by
  have word (first) (_ : first ≤ 24) : littleEndian row first 8 = littleEndian other first 8 :=
    littleEndian_congr fun i _ => h i (by omega)
  simp only [load, word, Nat.reduceLeDiff, Nat.zero_le, Nat.le_refl]

theorem top_bit_load (bytes : ∀ i < 32, row i < 256) (hp : plan < 32) (high : 128 ≤ row plan) :
    (top_bits (load row)).getLsbD plan := by
  have lane : (load row).to_array.getD (plan / 8) 0 =
      .ofNat 64 (littleEndian row (8 * (plan / 8)) 8) := by
    obtain h | h | h | h : plan / 8 = 0 ∨ plan / 8 = 1 ∨ plan / 8 = 2 ∨ plan / 8 = 3 := by omega
    all_goals rw [h]; rfl
  refine (getLsbD_bitsWhere (by omega)).2 ⟨hp, ?_⟩
  rw [lane, BitVec.getLsbD_ofNat, testBit_littleEndian (fun j _ => bytes j (by omega)) (by omega),
    Nat.div_add_mod, Nat.testBit_eq_decide_div_mod_eq]
  have := bytes plan hp
  simp only [Bool.and_eq_true, decide_eq_true_eq]
  omega

private theorem add_def (v w : Words) : v + w = v.zip (· + ·) w := rfl

private theorem sub_def (v w : Words) : v - w = v.zip (· - ·) w := rfl

/-- `w` is the budgets of `level` less the row `spent`, in the lanes' wrapping arithmetic. -/
def IsSlack (w : Words) (level : Nat) (spent : Nat → Nat) : Prop :=
  w + load spent = load (budget level)

theorem IsSlack.exchange {w : Words} {level : Nat} {spent spent' before after : Nat → Nat}
    (h : IsSlack w level spent) (balance : ∀ i < 32, spent' i + before i = spent i + after i) :
    IsSlack (w + load before - load after) level spent' := by
  have balance := load_congr balance
  rw [← load_add, ← load_add] at balance
  rw [IsSlack, ← h]
  generalize load spent = p, load spent' = q, load before = r, load after = s at balance
  simp only [add_def, sub_def, Words.zip, Words.mk.injEq] at balance ⊢
  grind

theorem isSlack_slack (level : Nat) (vectors : List (BitVec 16)) :
    IsSlack (slack level vectors) level fun plan => (vectors.map (cost level ·.toNat plan)).sum := by
  have undo {p q r w : Words} (h : p + q = w - r) : p + (r + q) = w := by
    cases w
    simp only [add_def, sub_def, Words.zip, Words.mk.injEq] at h ⊢
    grind
  unfold IsSlack slack
  generalize load (budget level) = w
  induction vectors generalizing w with
  | nil => simp [add_def, Words.zip, load, littleEndian]
  | cons vector rest ih =>
    have later := ih (w - costs level vector)
    simp only [List.map_cons, List.sum_cons, List.foldl_cons, ← load_add (cost level vector.toNat)]
    exact undo later

/-- If no budget is overdrawn, a plan with 128 or more to spare has its top bit. -/
theorem IsSlack.top_bit {w : Words} {level : Nat} {spent : Nat → Nat} (h : IsSlack w level spent)
    (within : ∀ i < 32, spent i ≤ budget level i ∧ budget level i < 256) (hp : plan < 32)
    (spare : spent plan + 128 ≤ budget level plan) : (top_bits w).getLsbD plan := by
  have left : w + load spent = (load fun i => budget level i - spent i) + load spent := by
    rw [h, load_add]
    exact load_congr fun i hi => (Nat.sub_add_cancel (within i hi).1).symm
  have cancel (u v w : Words) (h : u + w = v + w) : u = v := by
    cases u; cases v
    simpa [add_def, Words.zip] using h
  rw [cancel _ _ _ left]
  exact top_bit_load (fun i hi => by have := within i hi; omega) hp (by omega)

end Chainfall.Mayan.Bound
