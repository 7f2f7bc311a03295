//! Reads a query from its JavaScript object. A JSON parser would add 15 kB to the first download.

use lowgate_engine::protocol::{Query, View};
use serde::de::value::{Error, StrDeserializer};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "import('../js/engine/messages.ts').Query")]
    pub type JsQuery;
    #[wasm_bindgen(method, getter)]
    fn command(query: &JsQuery) -> String;
    #[wasm_bindgen(method, getter)]
    fn compare(query: &JsQuery) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn view(query: &JsQuery) -> JsView;
    #[wasm_bindgen(method, getter)]
    fn unfolded(query: &JsQuery) -> Vec<u32>;

    type JsView;
    #[wasm_bindgen(method, getter)]
    fn step(view: &JsView) -> Option<u16>;
    #[wasm_bindgen(method, getter)]
    fn mode(view: &JsView) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn function(view: &JsView) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn hide(view: &JsView) -> Option<Vec<String>>;
}

fn variant<T: serde::de::DeserializeOwned>(name: String) -> Result<T, Error> {
    T::deserialize(StrDeserializer::new(&name))
}

impl JsQuery {
    pub(crate) fn read(&self) -> Result<Query, Error> {
        let view = self.view();
        let view = View {
            step: view.step(),
            mode: view.mode().map(variant).transpose()?.unwrap_or_default(),
            function: view.function(),
            hide: view.hide().into_iter().flatten().map(variant).collect::<Result<_, _>>()?,
        };
        Ok(Query { command: self.command(), compare: self.compare(), view, unfolded: self.unfolded() })
    }
}
