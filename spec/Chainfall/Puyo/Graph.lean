/-! Paths and connected components in a finite graph. -/

namespace Chainfall.Puyo

variable {α : Type} {Edge : α → α → Prop} {p q r : α}

/-- A path of edges, perhaps of none, leads from `p` to the other vertex. -/
inductive Connected (Edge : α → α → Prop) (p : α) : α → Prop
  | refl : Connected Edge p p
  | step {q r : α} : Connected Edge p q → Edge q r → Connected Edge p r

theorem Connected.trans (first : Connected Edge p q) (second : Connected Edge q r) :
    Connected Edge p r := by
  induction second with
  | refl => exact first
  | step _ edge path => exact path.step edge

theorem Connected.symm (symmetric : ∀ {a b}, Edge a b → Edge b a) (path : Connected Edge p q) :
    Connected Edge q p := by
  induction path with
  | refl => exact .refl
  | step _ edge back => exact (Connected.refl.step (symmetric edge)).trans back

/-- What every edge preserves, every path does. -/
theorem Connected.preserves (path : Connected Edge p q) (P : α → Prop) (start : P p)
    (closed : ∀ a b, P a → Edge a b → P b) : P q := by
  induction path with
  | refl => exact start
  | step _ edge holds => exact closed _ _ holds edge

variable [DecidableRel Edge]

set_option wf.preprocess false in
/-- The vertices of `queue`, and those that they reach by way of `unseen`. -/
def flood (Edge : α → α → Prop) [DecidableRel Edge] : (queue unseen : List α) → List α
  | [], _ => []
  | p :: queue, unseen =>
    p :: flood Edge (unseen.filter (Edge p ·) ++ queue) (unseen.filter (¬Edge p ·))
termination_by queue unseen => queue.length + unseen.length
decreasing_by
  have := List.length_eq_countP_add_countP (Edge p ·) (l := unseen)
  simp_all [List.countP_eq_length_filter]
  omega

theorem flood_is_closed (queue unseen : List α) :
    (∀ a ∈ queue, a ∈ flood Edge queue unseen) ∧
      ∀ a ∈ flood Edge queue unseen, ∀ b ∈ unseen, Edge a b → b ∈ flood Edge queue unseen := by
  fun_induction flood Edge queue unseen <;> grind

theorem flood_is_connected (queue unseen : List α) (start : ∀ a ∈ queue, Connected Edge p a) :
    ∀ a ∈ flood Edge queue unseen, Connected Edge p a := by
  fun_induction flood Edge queue unseen with
  | case1 => simp
  | case2 first queue unseen rest =>
    have step (b) := (start first (by simp)).step (r := b)
    exact List.forall_mem_cons.2 ⟨start first (by simp), rest (by grind)⟩

/-- Those of `vertices` that are connected to `p`, in their order. -/
def component [DecidableEq α] (vertices : List α) (Edge : α → α → Prop) [DecidableRel Edge]
    (p : α) : List α :=
  let reached := flood Edge [p] vertices
  vertices.filter fun q => reached.any (· = q)

theorem mem_component [DecidableEq α] {vertices : List α}
    (within : ∀ a b, Edge a b → b ∈ vertices) :
    q ∈ component vertices Edge p ↔ q ∈ vertices ∧ Connected Edge p q := by
  have ⟨start, closed⟩ := flood_is_closed (Edge := Edge) [p] vertices
  simp only [component, List.mem_filter, List.any_eq_true, decide_eq_true_eq, exists_eq_right]
  refine and_congr_right fun _ => ⟨flood_is_connected _ _ (by simp [Connected.refl]) q, ?_⟩
  exact (·.preserves (· ∈ flood Edge [p] vertices) (by grind) (by grind))

end Chainfall.Puyo
