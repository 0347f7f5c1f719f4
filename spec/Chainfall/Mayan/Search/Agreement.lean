import Chainfall.Mayan.Port.Correct
import Chainfall.Mayan.Search.Correct

/-! The port and the fast search agree, since each gives the rules' answer. -/

namespace Chainfall.Mayan

/-- On every valid case, and under both rule sets, the port ends and prints the fast search's
answer. -/
theorem mayan_engines_agree (rules : Rules) {b : Board} {n : Nat} (valid : Valid b n)
    (settings : Search.Settings) :
    Port.solve n b (tries_all := rules = .statement) =
      some ((Search.solve settings rules b n).answer.map (List.map Move.line)) := by
  obtain ⟨moves, isAnswer, printed⟩ := mayan_port_correct rules valid
  rw [printed, isAnswer.unique (mayan_fast_correct rules valid settings)]

end Chainfall.Mayan
