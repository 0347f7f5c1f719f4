//! chainfall's public API, for the playground. `web/src/engine/types.ts` has the shapes of the
//! values that cross over. A rule set is passed by its name.

mod cases;
mod moves;
mod stress;

use chainfall::AnyRules;
use wasm_bindgen::JsError;

fn rules_named(name: &str) -> Result<AnyRules, JsError> {
    AnyRules::from_name(name)
        .ok_or_else(|| JsError::new(&format!("there are no rules named {name:?}")))
}
