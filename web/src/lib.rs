//! The playground. All of its state changes through the reducer in `state`.

mod app;
mod bindings;
mod command_bar;
mod dialogs;
mod header;
mod input;
mod output;
mod pipeline;
mod run_lines;
mod state;
mod steps;
mod widgets;

#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    yew::Renderer::<app::App>::new().render();
}
