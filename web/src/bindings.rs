//! What the app asks of the scripts. web/js/page/bindings.ts defines the same functions.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../js/page/bindings.ts")]
extern "C" {
    pub fn start(listener: JsValue, example: &str, settings: &str);
    pub fn source() -> String;
    pub fn open(source: &str, settings: &str);
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file();
    pub fn ask(query: &str);
    pub fn cancel();
    pub fn remember(settings: &str, is_edit: bool);
    #[wasm_bindgen(js_name = listDrafts)]
    pub fn list_drafts();
    #[wasm_bindgen(js_name = resumeDraft)]
    pub fn resume_draft(id: &str);
    #[wasm_bindgen(js_name = deleteDraft)]
    pub fn delete_draft(id: &str);
    #[wasm_bindgen(js_name = replaceSource)]
    pub fn replace_source(text: &str, from: Option<u32>, to: Option<u32>);
    pub fn find(text: &str, backwards: bool) -> bool;
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(line: u32, column: u32);
    #[wasm_bindgen(js_name = selectNext)]
    pub fn select_next(line: u32);
    pub fn focus(selector: &str);
    #[wasm_bindgen(js_name = showModal)]
    pub fn show_modal(dialog: &JsValue);
    pub fn base() -> String;
    #[wasm_bindgen(js_name = setAddress)]
    pub fn set_address(link: &str);
    #[wasm_bindgen(js_name = toggleTheme)]
    pub fn toggle_theme();
    #[wasm_bindgen(js_name = wrapLines)]
    pub fn wrap_lines(switches: bool) -> bool;
    pub fn reduce(command: &str, symptom: &str);
    #[wasm_bindgen(js_name = stopReducing)]
    pub fn stop_reducing();
    pub fn undo();
    #[wasm_bindgen(js_name = writeTest)]
    pub fn write_test(command: &str) -> js_sys::Promise;
    pub fn reload();
    #[wasm_bindgen(js_name = proseParts)]
    pub fn prose_parts(message: &str) -> Vec<String>;
    #[wasm_bindgen(js_name = zoomGraph)]
    pub fn zoom_graph(factor: f64);
    pub fn download(name: &str, text: &str);
    pub fn copy(text: &str) -> js_sys::Promise;
    pub fn examples() -> js_sys::Promise;
    #[wasm_bindgen(js_name = shownText)]
    pub fn shown_text() -> js_sys::Promise;
    #[wasm_bindgen(js_name = graphSvg)]
    pub fn graph_svg() -> js_sys::Promise;
}

/// The text that a promise gives, or the message of its error.
pub async fn text(promise: js_sys::Promise) -> Result<String, String> {
    match wasm_bindgen_futures::JsFuture::from(promise).await {
        Ok(value) => Ok(value.as_string().unwrap_or_default()),
        Err(error) => Err(js_sys::Error::from(error).message().into()),
    }
}

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
