//! What only the full engine has: checking a test, reducing an input, and writing a test.

use js_sys::Function;
use lowgate_engine::{Invocation, Reducer, Source};
use wasm_bindgen::prelude::*;

use crate::json;

#[wasm_bindgen(unchecked_return_type = "string")]
pub fn check(source: &str) -> JsValue {
    json(&lowgate_engine::check(Source::new(Source::STDIN, source)))
}

/// Tells `progress` the input at the start and each smaller one, so that the worker can be ended at any time.
#[wasm_bindgen(unchecked_return_type = "string")]
pub fn reduce(command: &str, symptom: &str, source: &str, progress: &Function) -> Result<JsValue, JsError> {
    let (symptom, source) = (serde_json::from_str(symptom)?, Source::new(Source::STDIN, source));
    let reducer = Invocation::from_line(command).and_then(|given| Reducer::new(&given.command, &symptom, source));
    let finished = |mut reducer: Reducer| {
        let mut is_new = true;
        while !reducer.best().done {
            if is_new {
                let _ = progress.call1(&JsValue::NULL, &json(reducer.best()));
            }
            is_new = reducer.step();
        }
        reducer.finish()
    };
    Ok(json(&reducer.map(finished).map_err(|error| error.message)))
}

#[wasm_bindgen(unchecked_return_type = "string")]
pub fn write_test(command: &str, source: &str) -> JsValue {
    let test = Invocation::from_line(command).and_then(|given| lowgate_engine::write_test(&given.command, source));
    json(&test.map_err(|error| error.message))
}
