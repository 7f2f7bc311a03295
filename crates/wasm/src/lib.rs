//! The engine's face to JavaScript. Reports cross as JSON; long texts and tables of rows cross beside them, unescaped.

mod query;
mod text;
#[cfg(feature = "full")]
mod tools;

use std::cell::RefCell;

use js_sys::{Array, Function, JsString, Uint32Array};
use lowgate_engine::protocol::Listing;
use wasm_bindgen::prelude::*;

use crate::query::JsQuery;
use crate::text::text_of;

/// Faster and smaller than the default.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

thread_local! {
    static PANIC_LISTENER: RefCell<Option<Function>> = const { RefCell::new(None) };
}

fn json(value: &impl serde::Serialize) -> JsValue {
    serde_json::to_string(value).expect("the protocol's types are always JSON").into()
}

/// Tells `listener` the message of a panic, which would otherwise read only "unreachable".
#[wasm_bindgen]
pub fn on_panic(listener: Function) {
    PANIC_LISTENER.set(Some(listener));
    std::panic::set_hook(Box::new(|panic| {
        PANIC_LISTENER.with_borrow(|listener| {
            listener.as_ref().map(|tell| tell.call1(&JsValue::NULL, &panic.to_string().into()))
        });
    }));
}

#[wasm_bindgen(unchecked_return_type = "string")]
pub fn catalog() -> JsValue {
    json(&lowgate_engine::catalog())
}

#[wasm_bindgen(unchecked_return_type = "[report: string, output: string]")]
pub fn run(command: &str, source: &JsString) -> Array {
    let mut report = lowgate_engine::run_line(command, &text_of(source));
    let output = std::mem::take(&mut report.output);
    Array::of2(&json(&report), &output.into())
}

#[wasm_bindgen(unchecked_return_type = "string")]
pub fn tally(command: &str, source: &JsString) -> JsValue {
    json(&lowgate_engine::tally(command, &text_of(source)))
}

#[wasm_bindgen]
pub fn can_run(command: &str, source: &str) -> bool {
    lowgate_engine::can_run(command, source)
}

#[wasm_bindgen]
pub struct Study(lowgate_engine::Study);

#[wasm_bindgen]
impl Study {
    #[wasm_bindgen(constructor)]
    pub fn new(source: &JsString) -> Study {
        Study(lowgate_engine::Study::new(&text_of(source)))
    }

    #[wasm_bindgen(unchecked_return_type = "[string, ...[string, Uint32Array, Uint32Array, string][]]")]
    pub fn answer(&mut self, query: &JsQuery, progress: &Function) -> Result<Array, JsError> {
        let progress = |doing: &str, done: usize, total: usize| {
            let _ = progress.call3(&JsValue::NULL, &doing.into(), &done.into(), &total.into());
        };
        let (answer, listings) = self.0.answer(&query.read()?, &progress);
        Ok([json(&answer)].into_iter().chain(listings.into_iter().map(listing)).collect())
    }
}

fn listing(Listing { text, rows, words, divergent }: Listing) -> JsValue {
    let rows: Vec<[u32; 4]> = rows.into_iter().map(|row| row.packed()).collect();
    let (rows, words) = (Uint32Array::from(rows.as_flattened()), Uint32Array::from(words.as_flattened()));
    Array::of4(&text.into(), &rows, &words, &json(&divergent)).into()
}
