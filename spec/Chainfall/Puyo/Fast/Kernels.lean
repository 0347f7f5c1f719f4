import Chainfall.Puyo.Fast.Generated

/-! Each printed kernel under one name for both rule sets, as `::<R>` has it in the Rust. -/

namespace Chainfall.Puyo.Fast

open Kernels

variable {G : Type} [Grid G] {L : Type} [Lanes L]

def groups_of : RuleSet → Planes G → Groups G | .boj => Boj.groups | .tsu => Tsu.groups

def with_garbage : RuleSet → Planes G → G → G | .boj => Boj.with_garbage | .tsu => Tsu.with_garbage

def fall : RuleSet → Planes L → Planes L | .boj => Boj.fall | .tsu => Tsu.fall

def fall_alone : RuleSet → Planes L → Planes L | .boj => Boj.fall_alone | .tsu => Tsu.fall_alone

end Chainfall.Puyo.Fast
