//! SAT proofs and enumerations, which need no Lean. `docs/assurance.md` says what they add to the
//! theorems in `spec/`.
//!
//! A test named `twin_…` plants a fault, which the proof beside it must find.

/// Defines a test that runs its body on every back end, as `C`.
macro_rules! on_each_backend {
    ($name:ident, $C:ident, $body:block) => {
        #[test]
        fn $name() {
            struct Check;
            impl chainfall::internals::Task for Check {
                type Output = ();
                #[inline(always)]
                fn run<$C: chainfall::internals::Cpu>(self) $body
            }
            for backend in chainfall::internals::Backend::available() {
                println!("on {backend}");
                backend.run(Check);
            }
        }
    };
}

mod boards;
mod circuit;
mod claim;
mod rules;
mod vector;

mod proof_answers;
mod proof_backends;
mod proof_bounds;
mod proof_mayan;
mod proof_pruning;
mod proof_puyo;
mod proof_rules;
mod proof_score;
mod proof_structure;
