//! chainfall's public API, for the playground. `web/src/engine/types.ts` has the shapes of the
//! values that cross over. A rule set is passed by its name.

/// Like `chainfall::with_rules`, but without games. The page has none, and their code would slow its start.
macro_rules! with_drawn_rules {
    ($rules:expr, |$puzzle:ident| $body:expr) => {
        match $rules {
            chainfall::AnyRules::Boj($puzzle) => $body,
            chainfall::AnyRules::Tsu($puzzle) => $body,
            chainfall::AnyRules::Mayan($puzzle) => $body,
            chainfall::AnyRules::Game(_) => unreachable!("no name gives a game"),
        }
    };
}

mod cases;
mod moves;
mod stress;

use chainfall::{AnyRules, Language};
use wasm_bindgen::prelude::*;

/// Sets the language of this instance's reports, pages and errors. Only the first call counts.
#[wasm_bindgen(js_name = chooseLanguage)]
pub fn choose_language(code: &str) {
    match code {
        "ko" => Language::Ko.choose(),
        "zh" => Language::Zh.choose(),
        _ => Language::En.choose(),
    }
}

fn rules_named(name: &str) -> Result<AnyRules, JsError> {
    AnyRules::from_name(name)
        .ok_or_else(|| JsError::new(&format!("there are no rules named {name:?}")))
}
