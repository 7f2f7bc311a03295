//! The line under the output that says where the selected line came from, or what became of it.

use lowgate_protocol::Mode;
use lowgate_protocol::link::Selection;
use yew::prelude::*;

use crate::run_lines;
use crate::state::{Store, Trace};
use crate::widgets::{on, place, plural, prose};

pub fn view(store: &Store) -> Html {
    let content = match &store.trace {
        _ if store.settings.view.mode == Mode::Graph => {
            html! { <span class="muted">{"Drag to pan, pinch or Ctrl-scroll to zoom, and choose a block to see its text."}</span> }
        }
        None => {
            html! { <span class="muted">{"Select a line on either side to see where it came from, or what became of it."}</span> }
        }
        Some(Trace { check: Some(check), .. }) => {
            html! { <>{format!("The check on line {}", check.location.line)}{run_lines::result(check)}</> }
        }
        Some(trace) => html! {
            <>
                {subject(store, trace)}
                {passes(store, "made by", &trace.made_by)}
                {passes(store, "last changed by", &trace.changed_by)}
                if let Some(why) = &trace.divergent { <span class="divergence">{" · Divergent. "}{prose(why)}</span> }
            </>
        },
    };
    html! { <p class="origin-line" data-testid="origin" aria-live="polite">{content}</p> }
}

fn subject(store: &Store, trace: &Trace) -> Html {
    let is_untouched = trace.made_by.is_empty() && trace.changed_by.is_empty();
    let untouched = is_untouched.then_some(" · no pass touched it");
    let is_gone = trace.removed_by > 0 && store.settings.view.step.is_none_or(|step| step >= trace.removed_by);
    match trace.selection {
        Selection::Output(line) if trace.source_line == 0 => format!("Line {line} is tied to no input line").into(),
        Selection::Output(line) => {
            let source = place(store, &format!("input line {}", trace.source_line), trace.source_line, 1);
            html! { <>{format!("Line {line} comes from ")}{source}{untouched}</> }
        }
        Selection::Input(line) if is_gone => {
            html! { <>{format!("Input line {line} is gone")}{passes(store, "removed by", &[trace.removed_by])}</> }
        }
        Selection::Input(line) if trace.shown == 0 => {
            format!("No line of this view is tied to input line {line}").into()
        }
        Selection::Input(line) => {
            html! { <>{format!("Input line {line} became {}", plural(trace.shown as usize, "line"))}{untouched}</> }
        }
    }
}

/// Each pass is a button that shows its diff.
fn passes(store: &Store, verb: &str, steps: &[u16]) -> Html {
    let pass = |(index, &step): (usize, &u16)| {
        let onclick =
            on(store, move |state| state.with_view(|view| (view.step, view.mode) = (Some(step), Mode::Unified)));
        let lead = if index == 0 { format!(" · {verb} ") } else { ", ".to_owned() };
        // The right side of a comparison numbers its own steps.
        match store.shown().compared.as_ref().filter(|_| store.trace.as_ref().is_some_and(|trace| trace.is_compared)) {
            Some(other) => {
                html! { <>{lead}{other.steps.get(usize::from(step) - 1).map(|step| step.pass.name.clone())}</> }
            }
            None => html! { <>{lead}<button type="button" class="link" {onclick}>{store.pass_name(step)}</button></> },
        }
    };
    steps.iter().enumerate().map(pass).collect()
}
