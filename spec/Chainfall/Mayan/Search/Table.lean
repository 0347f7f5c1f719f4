/-! The transposition table, as in `src/fast/mayan/table.rs` on one thread. -/

namespace Chainfall.Mayan

/-- A board and its number of moves left. -/
structure Key where
  first : BitVec 64
  second : BitVec 64
  tag : BitVec 32
  deriving DecidableEq

def Key.new (a b c d : BitVec 64) (left : Nat) : Key where
  first := a ||| c <<< 39
  second := b ||| d <<< 39
  tag := (c >>> 25 ||| d >>> 25 <<< 14).setWidth 32 ||| BitVec.ofNat 32 left <<< 28

@[irreducible] def Key.hash (key : Key) : BitVec 64 :=
  let product := (key.first ^^^ 0x9E3779B97F4A7C15).setWidth 128 *
    (key.second ^^^ 0xD1B54A32D192ED03).setWidth 128
  ((product >>> 64).setWidth 64 ^^^ product.setWidth 64 ^^^ key.tag.setWidth 64) *
    0xBF58476D1CE4E5B9

/-- Any way to keep a set of keys. It may forget any key at any time, but never invents one. -/
structure Storage where
  Table : Type
  /-- An empty table with this many buckets. -/
  new : Nat → Table
  /-- A copy with this many buckets. -/
  grown : Table → Nat → Table
  insert : Table → Key → Table
  contains : Table → Key → Bool
  /-- The key is somewhere in the table, whether or not `contains` finds it. -/
  Holds : Table → Key → Prop
  not_holds_new {buckets key} : ¬Holds (new buckets) key
  holds_of_grown {table buckets key} : Holds (grown table buckets) key → Holds table key
  holds_of_insert {table added key} : Holds (insert table added) key → key = added ∨ Holds table key
  holds_of_contains {table key} : contains table key → Holds table key

/-- Each bucket lists the keys in its slots. -/
abbrev Buckets := Array (List Key)

namespace Buckets

@[irreducible] def number (table : Buckets) (key : Key) : Nat :=
  (key.hash.toNat * table.size) >>> 64

/-- Inserts `key` over an empty slot, or over the first entry with the least tag. -/
def insertInto (key : Key) : List Key → List Key
  | [a, b, c] =>
    if a.tag ≤ b.tag ∧ a.tag ≤ c.tag then [key, b, c]
    else if b.tag ≤ c.tag then [a, key, c]
    else [a, b, key]
  | bucket => bucket ++ [key]

def insert (table : Buckets) (key : Key) : Buckets :=
  table.modify (number table key) (insertInto key)

def Holds (table : Buckets) (key : Key) : Prop := ∃ i : Nat, key ∈ table[i]?.getD []

theorem not_holds_new {buckets : Nat} {key : Key} : ¬Holds (.replicate buckets []) key := by
  rintro ⟨i, h⟩
  rw [Array.getElem?_replicate] at h
  split at h <;> simp at h

theorem holds_of_insert {table : Buckets} {added key : Key} (h : Holds (insert table added) key) :
    key = added ∨ Holds table key := by
  have (bucket) (h : key ∈ insertInto added bucket) : key = added ∨ key ∈ bucket := by
    unfold insertInto at h
    repeat' split at h
    all_goals simp only [List.mem_cons, List.mem_append, List.not_mem_nil] at h ⊢
    all_goals grind only
  obtain ⟨i, h⟩ := h
  refine Or.imp_right (Exists.intro i) ?_
  rw [insert, Array.getElem?_modify] at h
  generalize number table added = j at h
  generalize table[i]? = found at h
  split at h
  · cases found
    · exact .inr h
    · exact this _ h
  · exact .inr h

theorem holds_of_foldl {keys : List Key} {table : Buckets} {key : Key}
    (h : Holds (keys.foldl insert table) key) : key ∈ keys ∨ Holds table key := by
  induction keys generalizing table with
  | nil => exact .inr h
  | cons added keys ih =>
    rcases ih h with later | held
    · exact .inl (.tail _ later)
    · exact (holds_of_insert held).imp_left fun same => List.mem_cons.2 (.inl same)

end Buckets

/-- The shipped table, with its hash and its choice of the entry to evict. -/
def Storage.shipped : Storage where
  Table := Buckets
  new buckets := .replicate buckets []
  grown table buckets := table.toList.flatten.foldl Buckets.insert (.replicate buckets [])
  insert := Buckets.insert
  contains table key := key ∈ table[table.number key]?.getD []
  Holds := Buckets.Holds
  not_holds_new := Buckets.not_holds_new
  holds_of_grown h := by
    obtain ⟨bucket, listed, held⟩ :=
      List.mem_flatten.1 ((Buckets.holds_of_foldl h).resolve_right Buckets.not_holds_new)
    obtain ⟨i, found⟩ := List.getElem?_of_mem listed
    exact ⟨i, by simp_all⟩
  holds_of_insert := Buckets.holds_of_insert
  holds_of_contains h := ⟨_, of_decide_eq_true h⟩

end Chainfall.Mayan
