//! chainfall's public API, for the playground. `web/src/engine/types.ts` has the shapes of the
//! values that cross over. A rule set is passed by its name, and that of games as `game`.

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
        .or((name == "game").then(|| AnyRules::Game(Default::default())))
        .ok_or_else(|| JsError::new(&format!("there are no rules named {name:?}")))
}
