import Std.Tactic.BVDecide

/-!
`bv_decide` gives its SAT solver ten seconds by the clock, so a proof that takes one second can fail
on a busy machine. The proofs import this file instead, where the solver has an hour.
-/

macro_rules | `(tactic| bv_decide) => `(tactic| bv_decide (timeout := 3600))
