/-! The types on which Mayan's kernels run: the meaning of `lanes::Words` and of `[W; K]`. -/

namespace Chainfall.Mayan

/-- Rust's `u64`. -/
abbrev Word := BitVec 64

/-- As a `lanes::Words`, a word stands for four equal lanes. -/
abbrev Word.splat (value : Word) : Word := value

/-- Four 64-bit lanes. Every operator acts lane by lane. -/
structure Words where
  (a b c d : Word)
  deriving DecidableEq

namespace Words

@[inline] def map (f : Word → Word) (w : Words) : Words := ⟨f w.a, f w.b, f w.c, f w.d⟩

@[inline] def zip (f : Word → Word → Word) (v w : Words) : Words :=
  ⟨f v.a w.a, f v.b w.b, f v.c w.c, f v.d w.d⟩

instance : AndOp Words := ⟨zip (· &&& ·)⟩
instance : OrOp Words := ⟨zip (· ||| ·)⟩
instance : XorOp Words := ⟨zip (· ^^^ ·)⟩
instance : Sub Words := ⟨zip (· - ·)⟩
instance : Complement Words := ⟨map (~~~·)⟩
instance : HShiftLeft Words Nat Words := ⟨fun w n => w.map (· <<< n)⟩
instance : HShiftRight Words Nat Words := ⟨fun w n => w.map (· >>> n)⟩

/-- `value` in every lane. -/
def splat (value : Word) : Words := ⟨value, value, value, value⟩

/-- The OR of the four lanes, in every lane. -/
def union (w : Words) : Words := splat (w.a ||| w.b ||| w.c ||| w.d)

def is_zero (w : Words) : Bool := w = splat 0

def to_array (w : Words) : List Word := [w.a, w.b, w.c, w.d]

end Words

/-- A board as `K` vectors, a lane for each colour. The search uses `K` = 1, 2 or 3. -/
inductive Bitboard : (K : Nat) → Type
  | k1 (first : Words) : Bitboard 1
  | k2 (first second : Words) : Bitboard 2
  | k3 (first second third : Words) : Bitboard 3

namespace Bitboard

variable {K : Nat}

/-- The `4 * K` lanes. -/
def lanes : Bitboard K → List Word
  | k1 u => u.to_array
  | k2 u v => u.to_array ++ v.to_array
  | k3 u v w => u.to_array ++ v.to_array ++ w.to_array

def lane (board : Bitboard K) (i : Nat) : Word := board.lanes.getD i 0

/-- Applies `f` to each lane. -/
def map (f : Word → Word) : Bitboard K → Bitboard K
  | k1 u => k1 (u.map f)
  | k2 u v => k2 (u.map f) (v.map f)
  | k3 u v w => k3 (u.map f) (v.map f) (w.map f)

/-- `play::load`: the first `4 * K` of `lanes`. -/
def load (K : Nat) (lanes : Nat → Word) (size : 1 ≤ K ∧ K ≤ 3 := by omega) : Bitboard K :=
  let four (i : Nat) : Words := ⟨lanes i, lanes (i + 1), lanes (i + 2), lanes (i + 3)⟩
  match K, size with
  | 1, _ => k1 (four 0)
  | 2, _ => k2 (four 0) (four 4)
  | 3, _ => k3 (four 0) (four 4) (four 8)

end Bitboard

/-- `moves::Swaps`: a board's swaps, by kind. -/
structure Swaps where
  (real pass quiet : Word)

/-- `moves::ColourPlanes`: word `i` has bit `i` of each cell's colour number. -/
structure ColourPlanes where
  (a b c d : Word)
  deriving DecidableEq

end Chainfall.Mayan
