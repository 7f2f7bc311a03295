//! The input area: the editor's frame, and what is wrong with its text.

use lowgate_protocol::{Language, Status};
use yew::prelude::*;

use crate::state::{Action, Activity, Dialog, Store};
use crate::widgets::{diagnostic, on};
use crate::{bindings, run_lines};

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
    let show = |dialog| on(store, move |_| Action::Show(Some(dialog)));
    html! {
        <section class="area input" aria-labelledby="input-title">
            <div class="bar">
                <h2 id="input-title">{"Input"}</h2>
                <span class="muted grow">{language}</span>
                <button type="button" class="quiet" onclick={show(Dialog::Reduce)}>{"Reduce"}</button>
                <button type="button" class="quiet" onclick={show(Dialog::WriteTest)}>{"Write test"}</button>
                <button type="button" class="quiet" onclick={|_| bindings::open_file()}>{"Open file"}</button>
            </div>
            <div id="editor" data-testid="input" />
            {run_lines::view(store)}
            if !diagnostics.is_empty() && !matches!(store.activity, Activity::Interrupted(_)) {
                <ul class="problems" aria-label="Problems" tabindex="0">{for diagnostics.iter().map(|found| diagnostic(store, found))}</ul>
            }
        </section>
    }
}
