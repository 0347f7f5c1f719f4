import Chainfall.Mayan.Play.GeneratedBoard
import Chainfall.Mayan.Search.Rounds

/-! What the Rust's boards, moves and turns stand for, and the two modelled functions that a move calls. -/

namespace Chainfall.Mayan.Shipped

def Board.meaning (board : Board) : Mayan.Board := ⟨board.cells.map (·.map (·.toNat))⟩

def Move.meaning (m : Move) : Mayan.Move := ⟨m.x, m.y, if m.direction = .Right then .right else .left⟩

/-- `Turn::after` -/
def Turn.last (turn : Turn) : Board := (turn.links.getLast?.map (·.after)).getD turn.landed

/-- The cells at which `P` holds, by column and then by row. -/
def positionsOf (P : Nat → Nat → Bool) : List Position :=
  (List.range 5).flatMap fun x => ((List.range 7).filter (P x)).map (⟨x, ·⟩)

/-- The board after the swap and the first fall. -/
def landed (b : Mayan.Board) (m : Mayan.Move) : Mayan.Board :=
  (b.swap (if m.direction = .right then m.x else m.x - 1) m.y).fall

/-- From `b`, each link clears all runs and lets the rest fall, until there is no run. -/
def Follows (b : Mayan.Board) : List Link → Prop
  | [] => ¬b.HasRun
  | link :: later => b.HasRun ∧ link.popped = positionsOf (b.InRun · ·) ∧
      link.after.meaning = b.clear.fall ∧ Follows b.clear.fall later

/-- `Palette::of` -/
def modelled.palette (board : Board) : Palette :=
  let colours := Search.palette board.meaning
  { colours := .ofFn fun lane => .ofNat 8 (colours.getD lane 0)
    lanes := .ofFn fun lane => Search.cells board.meaning (colours.getD lane 0)
    len := colours.length }

/-- `play::load`. The kernels are printed for up to 12 colours, so a wider board gives `none`. -/
def modelled.load (K : Nat) (lanes : Vector Word MOST_LANES) : Option (Bitboard K) :=
  if size : 1 ≤ K ∧ K ≤ 3 then some (.load K (lanes[·]!) size) else none

end Chainfall.Mayan.Shipped
