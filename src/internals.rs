//! What this project's tests, proofs, fuzz targets and benchmarks may reach.
//! None of it is under the compatibility promise.

pub use crate::cases::mayan::backwards::{Blueprint, Planted, step_back};
pub use crate::cases::mayan::misreadings::predict as mayan_prediction;
pub use crate::cases::puyo::misreadings::predict as puyo_prediction;
pub use crate::cases::shard;
pub use crate::cases::shrink::{Reach, shrink};
pub use crate::cases::{Cases, Rng};
#[cfg(any(feature = "proptest", feature = "quickcheck", feature = "arbitrary"))]
pub use crate::cases::{mayan::sample::planted, puyo::backwards::with_group, sample::Choices};
pub use crate::fast::Fast;
pub use crate::fast::mayan::{Hooks, Tuning, bits, bound, moves, play, rounds, table};
pub use crate::fast::puyo::{PlayOut, columns, kernels, link, score, steering};
pub use crate::format::puyo::{clean_text, url};
pub use crate::format::{Format, Location, extra_text, read, scanner};
pub use crate::judging::rules::Judged;
#[cfg(feature = "cli")]
pub use crate::judging::run::Stop;
#[cfg(feature = "cli")]
pub use crate::judging::stress::persistent::process::{PersistentProgram, Process};
#[cfg(feature = "cli")]
pub use crate::judging::stress::program::{Files, Program};
pub use crate::judging::switches::{self, Switches};
pub use crate::lanes::{
    Backend, Bits, Cpu, Grid, GridRegister, Lanes, Task, WideRegister, Words, WordsRegister,
};
pub use crate::model::RuleSet;
pub use crate::model::parts::Parts;
pub use crate::model::puyo::Variant;
pub use crate::oracle::{
    Oracle, game as game_oracle, mayan as mayan_oracle, puyo_play as puyo_oracle,
};
pub use crate::render::{html, svg, terminal};
pub use crate::verify::{Verified, audit, check, compare, play as play_api};
pub use crate::words::{Language, Message};

/// The JSON report of `stress` on a faked program, in which no real time passes.
#[cfg(feature = "cli")]
pub fn stress_on_fake_time<P: Judged>(
    puzzle: P,
    program: &dyn PersistentProgram,
    is_persistent: bool,
) -> String {
    use crate::judging::stress::{per_case, persistent::Persistent, pipeline, test::Test};
    use crate::judging::{series::Series, task::Task};
    let series = Series::usual(Task { is_persistent, ..Task::new(puzzle, true) }, 1);
    let test = Test { clock: &Default::default, ..Test::new(&series, 300) };
    let tested = match is_persistent {
        true => pipeline::test(&test, &Persistent::new(program)),
        false => per_case::test(&test, program, None, per_case::OtherFiles::Provided),
    };
    tested.expect("a verdict is reached").report.to_json(None)
}
