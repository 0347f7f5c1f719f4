//! chainfall's public API, for the playground. `web/src/engine/types.ts` has the shapes of the
//! values that cross over. A rule set is named `boj`, `tsu`, `original` or `statement`.

/// Evaluates `$body` with `$puzzle` as the rule set of this name.
macro_rules! with_rules {
    ($name:expr, |$puzzle:ident| $body:expr) => {
        match $name {
            "boj" => {
                let $puzzle = chainfall::puyo::Boj;
                $body
            }
            "tsu" => {
                let $puzzle = chainfall::puyo::Tsu;
                $body
            }
            name => {
                let $puzzle = crate::moves::mayan_rules(name)?;
                $body
            }
        }
    };
}

mod cases;
mod moves;
mod stress;
