//! Brings a source over from JavaScript. wasm-bindgen's own way copies it one character at a time, which takes a
//! seventh of a round trip.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method)]
    fn encode(encoder: &TextEncoder, text: &JsString) -> Vec<u8>;
}

pub(crate) fn text_of(source: &JsString) -> String {
    String::from_utf8(TextEncoder::new().encode(source)).expect("a `TextEncoder` writes UTF-8")
}
