-- Printed from the Rust by `CHAINFALL_RECORD=1 cargo test --test spec`. Do not edit.
import Chainfall.Mayan.Search.Masks
import Chainfall.Rust

set_option linter.unusedVariables false
attribute [-instance] BitVec.instNatCast BitVec.instIntCast instNatCastInt optionCoe

namespace Chainfall.Mayan.Search.Shipped

variable {K : Nat}

abbrev MAX_MOVES : (BitVec 8) := 9

abbrev LEVELS : Nat := 10

def cascade (board : (Bitboard K)) (swap : (BitVec 64)) : Option ((Bitboard K) × (List ((Bitboard K) × Words))) := do
  let mut record : (List ((Bitboard K) × Words)) := []
  let mut board' := (Bits.swapped board (Words.splat swap))
  repeat
    board' := (Bits.fall board')
    let matched := (Bits.matched board')
    let clearing := (Bits.merged matched)
    record := record ++ [(board', clearing)]
    if (Words.is_zero clearing) then
      return (board', record)
    board' := (Bits.without board' matched)

abbrev SWAP_BITS : Nat := 32

abbrev QUEUE_CAPACITY : Nat := (3 * SWAP_BITS)

abbrev MOST_QUEUED : Nat := (QUEUE_CAPACITY - SWAP_BITS)

structure Cascades (K : Nat) where
  boards : (Vector (Bitboard K) QUEUE_CAPACITY)
  labels : (Vector (BitVec 64) QUEUE_CAPACITY)
  len : Nat

structure Endgame (K : Nat) where
  queue : (Cascades K)
  children : (Vector (Bitboard K) SWAP_BITS)
  most_queued : Nat

def index (swap : (BitVec 64)) : Option (Nat) := do
  return (← Rust.rem (← Rust.cast Nat (trailing_zeros swap)) SWAP_BITS)

def Cascades.push (self : (Cascades K)) (board : (Bitboard K)) (occupied : (BitVec 64)) (swaps : (BitVec 64)) (label : (BitVec 64)) : Option ((Cascades K)) := do
  let mut self := self
  let mut len := self.len
  for swap in (Singles swaps) do
    let is_level := (Words.splat (← Rust.choose ((swap &&& (Bits.level_swaps occupied)) != 0) (do pure (Rust.invert 0)) (do pure 0)))
    let begun := (Bits.swapped_and_cleared board (Words.splat swap) is_level)
    let (t1, t2) := (begun, (← Rust.add label swap))
    self := { self with boards := (← Rust.set self.boards len t1) }
    self := { self with labels := (← Rust.set self.labels len t2) }
    len := (← Rust.add len 1)
  self := { self with len := len }
  return self

def Cascades.play (self : (Cascades K)) : Option ((Cascades K) × (List ((BitVec 64) × (Bitboard K)))) := do
  let mut self := self
  let mut record : (List ((BitVec 64) × (Bitboard K))) := []
  let t1 := self.len
  self := { self with len := 0 }
  let mut len := t1
  repeat
    if !(decide (len > 0)) then break
    let t3 := 0
    let t2 := len
    len := 0
    for i in (Rust.range t3 t2) do
      let (board, label) := ((Bits.fall (← Rust.index self.boards i)), (← Rust.index self.labels i))
      let matched := (Bits.matched board)
      record := record ++ [(label, board)]
      let (t4, t5) := ((Bits.without board matched), label)
      self := { self with boards := (← Rust.set self.boards len t4) }
      self := { self with labels := (← Rust.set self.labels len t5) }
      len := (← Rust.add len (← Rust.cast Nat (Rust.invert (Words.is_zero (Bits.merged matched)))))
  return (self, record)

def Cascades.labels_that_empty (self : (Cascades K)) : Option ((BitVec 64) × (Cascades K)) := do
  let mut self := self
  let mut labels := 0
  let (t1, t2) ← Cascades.play self
  self := t1
  for (label, board) in t2 do
    labels := (labels ||| (← Rust.choose (Words.is_zero (Bits.merged board)) (do pure label) (do pure 0)))
  return (labels, self)

def Endgame.last_move (self : (Endgame K)) (board : (Bitboard K)) (swaps : (BitVec 64)) : Option ((Option Move) × (Endgame K)) := do
  let mut self := self
  let occupied := (Mayan.occupied board)
  let t1 ← Cascades.push self.queue board occupied swaps 0
  self := { self with queue := t1 }
  let (t2, t3) ← Cascades.labels_that_empty self.queue
  self := { self with queue := t3 }
  let emptying := t2
  return ((← Rust.choose (emptying != 0) (do pure (some (first_move emptying occupied))) (do pure none)), self)

def Endgame.last_two_moves (self : (Endgame K)) (board : (Bitboard K)) (occupied : (BitVec 64)) (swaps : Swaps) (promising : (BitVec 64)) : Option ((Option (Vector Move 2)) × (Endgame K)) := do
  let mut self := self
  for swap in (Singles (promising &&& swaps.quiet)) do
    self := { self with children := (← Rust.set self.children (← index swap) (Bits.swapped board (Words.splat swap))) }
  let t1 ← Cascades.push self.queue board occupied (promising &&& (Rust.invert swaps.quiet)) 0
  self := { self with queue := t1 }
  let (t2, t3) ← Cascades.play self.queue
  self := { self with queue := t2 }
  for (swap, fallen) in t3 do
    self := { self with children := (← Rust.set self.children (← index swap) fallen) }
  let mut seconds := (Vector.replicate SWAP_BITS (0, 0))
  for swap in (Singles promising) do
    let child := (← Rust.index self.children (← index swap))
    let covered := (Swaps.covered swaps promising swap)
    let occupied' := (Mayan.occupied child)
    seconds := (← Rust.set seconds (← index swap) (occupied', ((last_swaps child occupied') &&& (Rust.invert covered))))
  let mut solving := 0
  for swap in (Singles promising) do
    if (decide (self.queue.len > self.most_queued)) then
      let (t4, t5) ← Cascades.labels_that_empty self.queue
      self := { self with queue := t5 }
      solving := (solving ||| t4)
    let (occupied', seconds') := (← Rust.index seconds (← index swap))
    let t6 ← Cascades.push self.queue (← Rust.index self.children (← index swap)) occupied' seconds' (← Rust.shl swap SWAP_BITS)
    self := { self with queue := t6 }
  let t9 := solving
  let (t7, t8) ← Cascades.labels_that_empty self.queue
  self := { self with queue := t8 }
  solving := (← Rust.shr (t9 ||| t7) SWAP_BITS)
  if (solving == 0) then
    return (none, self)
  let first := (← index (first_swap solving occupied))
  let child := (← Rust.index self.children first)
  let t13 := (first_move solving occupied)
  let (t10, t11) ← Endgame.last_move self child (← Rust.index seconds first).2
  self := t11
  let some t12 := t10 | return (none, self)
  return ((some #v[t13, t12]), self)

end Chainfall.Mayan.Search.Shipped
