//! The server's routes as functions. Each takes and gives JSON, and throws the JSON of a refusal.

use scorebook::ask::{self, Call, FileOptions, Refusal, Verb};
use scorebook::{Budget, Lang};
use wasm_bindgen::prelude::wasm_bindgen;

fn thrown(refusal: Refusal) -> String {
    refusal.json().to_string()
}

/// The list of answers to a verb such as `code/check`. Only the request limits its time.
#[wasm_bindgen]
pub fn ask(verb: &str, request: &str) -> Result<String, String> {
    let verb: Verb = verb.parse().map_err(|error| thrown(Refusal::new(error, Lang::English)))?;
    let call = Call::from_json(verb, request.as_bytes());
    call.and_then(|call| call.json(&Budget::unlimited())).map_err(thrown)
}

/// A file's bytes as `{"text"}`. `options` may hold `encoding`, `sheet`, `lang` and `naming`.
#[wasm_bindgen]
pub fn text(bytes: &[u8], options: &str) -> Result<String, String> {
    FileOptions::from_json(options).and_then(|options| options.json(bytes)).map_err(thrown)
}

/// The page's words and examples in every language.
#[wasm_bindgen]
pub fn page() -> String {
    serde_json::Value::from_iter([Lang::English, Lang::Korean].map(ask::page_data)).to_string()
}
