//! The input area: the editor's frame, and what is wrong with its text.

use lowgate_protocol::{Language, Status};
use yew::prelude::*;

use crate::bindings;
use crate::state::Store;
use crate::widgets::diagnostic;

pub fn view(store: &Store) -> Html {
    let latest = &store.latest;
    let reports =
        [&latest.report].into_iter().chain(&latest.compared).filter(|report| report.status != Status::BadUsage);
    let mut diagnostics = Vec::new();
    for found in reports.flat_map(|report| &report.diagnostics) {
        if !diagnostics.contains(&found) {
            diagnostics.push(found);
        }
    }
    let language = if store.report().language == Language::Mlir { "FIR" } else { "LLVM IR" };
    html! {
        <section class="area input" aria-labelledby="input-title">
            <div class="bar">
                <h2 id="input-title">{"Input"}</h2>
                <span class="muted grow">{language}</span>
                <button type="button" class="quiet" onclick={|_| bindings::open_file()}>{"Open file"}</button>
            </div>
            <div id="editor" data-testid="input" />
            if !diagnostics.is_empty() {
                <ul class="problems" aria-label="Problems" tabindex="0">{for diagnostics.iter().map(|found| diagnostic(store, found))}</ul>
            }
        </section>
    }
}
