//! The steps area: what became of each step, and the pipeline's editor.

mod details;

use lowgate_protocol::{Change, Command, Outcome, Report, Step, Tool, counterpart};
use yew::prelude::*;

use crate::bindings;
use crate::pipeline::Pipeline;
use crate::state::{Action, Dialog, Store};
use crate::widgets::{counts, icon, icon_button, on, plural};

pub fn view(store: &Store) -> Html {
    let report = store.report();
    let changed = report.steps.iter().filter(|step| step.outcome == Outcome::Changed).count();
    let is_edited =
        |command: &Command| command.tool == Tool::Lower && (command.passes.is_some() || command.has(Command::SKIP));
    let reset = on(store, |state| state.with_command(Pipeline::of(state.report()).reset()));
    html! {
        <section class={classes!("area", "steps", store.stale.is_some().then_some("stale"))} aria-labelledby="steps-title">
            <div class="bar">
                <span class="fold-input">
                    {icon_button(if store.input_is_folded { "Show the input" } else { "Hide the input" }, icon::PANEL, on(store, |_| Action::FoldInput))}
                </span>
                <h2 id="steps-title">{"Steps"}</h2>
                <span class="muted grow">{format!("{changed} of {} changed", report.steps.len())}</span>
                if report.command.as_ref().is_some_and(is_edited) {
                    <button type="button" class="quiet" data-tip="Back to the target's pipeline" onclick={reset}>{"Reset"}</button>
                }
                <button type="button" class="quiet" onclick={on(store, |_| Action::Show(Some(Dialog::AddPass)))}>{"Add pass"}</button>
            </div>
            <div class="step-list">
                <ol data-testid="steps">
                    {row(store, Some(0), "end", "Input", html! { <span class="status">{"as read"}</span> }, html! {})}
                    {for report.steps.iter().zip(1..).map(|(step, number)| step_row(store, step, number))}
                    {row(store, None, "end", "Output", html! { <span class="status">{"all steps"}</span> }, html! {})}
                </ol>
                if let Some(other) = &store.shown().compared { {only_in_other(report, other)} }
            </div>
        </section>
    }
}

fn class_of(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Changed => "changed",
        Outcome::Unchanged => "unchanged",
        Outcome::Failed => "failed",
        Outcome::GatedOff | Outcome::SwitchedOff | Outcome::NotReached => "idle",
    }
}

fn status(step: &Step, change: Option<Change>) -> Html {
    match (step.outcome, change) {
        (Outcome::Changed, Some(change)) => {
            html! { <span class="status"><span class="unseen">{"changed "}</span>{counts(change)}</span> }
        }
        _ => html! {
            <span class={classes!("status", class_of(step.outcome))} data-tip={step.reason.clone()}>
                {step.outcome.words()}
                if let Some(reason) = &step.reason { <span class="unseen">{": "}{reason}</span> }
            </span>
        },
    }
}

fn step_row(store: &Store, step: &Step, number: u16) -> Html {
    let index = usize::from(number - 1);
    let rival = store
        .shown()
        .compared
        .as_ref()
        .map(|other| counterpart(&store.report().steps, index, &other.steps).map(|index| &other.steps[index]));
    let is_gated = |step: &Step| step.outcome == Outcome::GatedOff;
    let gates_differ = rival.is_some_and(|rival| rival.is_none_or(|rival| is_gated(rival) != is_gated(step)));
    let summary = html! {
        <>
            if !step.remarks.is_empty() {
                <span class="remark-count" data-tip={plural(step.remarks.len(), "remark")}>
                    {step.remarks.len()}<span class="unseen">{" remarks"}</span>
                </span>
            }
            if let Some(rival) = rival {
                <span class={classes!("both", gates_differ.then_some("differs"))}>
                    <b>{"A"}</b>{status(step, None)}
                    <b>{"B"}</b>{rival.map_or_else(|| html! { <span class="status">{"not in its pipeline"}</span> }, |rival| status(rival, None))}
                    if gates_differ { <em>{"gates differ"}</em> }
                </span>
            } else {
                {status(step, store.changes.get(index).copied())}
            }
        </>
    };
    let is_selected = store.settings.view.step == Some(number);
    let details = if is_selected {
        details::view(store, step, index)
    } else {
        html! {}
    };
    row(store, Some(number), class_of(step.outcome), &step.pass.name, summary, details)
}

fn row(store: &Store, step: Option<u16>, class: &'static str, name: &str, summary: Html, details: Html) -> Html {
    let is_selected = store.settings.view.step == step;
    let onclick = on(store, move |state| state.with_view(|view| view.step = step));
    html! {
        <li class={classes!("step", class, is_selected.then_some("selected"))} data-step={name.to_owned()}>
            <button type="button" tabindex={if is_selected { "0" } else { "-1" }} aria-current={is_selected.then_some("step")}
                {onclick} onkeydown={walk(store)}>
                <span class="name" data-tip={(name.len() > 24).then(|| name.to_owned())}>{name}</span>{summary}
            </button>
            {details}
        </li>
    }
}

/// Up and down go to the next row. Left and right go to the next step that changed something.
fn walk(store: &Store) -> Callback<KeyboardEvent> {
    let store = store.clone();
    Callback::from(move |event: KeyboardEvent| {
        let steps = &store.report().steps;
        let last = steps.len() + 1;
        let at = store.settings.view.step.map_or(last, usize::from);
        let matters = |number: &usize| matches!(steps[number - 1].outcome, Outcome::Changed | Outcome::Failed);
        let next = match &*event.key() {
            _ if event.alt_key() || event.meta_key() => return,
            "ArrowUp" => at.saturating_sub(1),
            "ArrowDown" => at + 1,
            "ArrowLeft" => (1..at.min(last)).rev().find(matters).unwrap_or(0),
            "ArrowRight" => (at + 1..last).find(matters).unwrap_or(last),
            "Home" => 0,
            "End" => last,
            _ => return,
        };
        event.prevent_default();
        store.dispatch(store.with_view(|view| view.step = (next < last).then_some(next as u16)));
        bindings::focus(".step.selected > button");
    })
}

fn only_in_other(report: &Report, other: &Report) -> Html {
    let is_missing = |&(index, _): &(usize, &Step)| counterpart(&other.steps, index, &report.steps).is_none();
    let steps: Vec<_> = other.steps.iter().enumerate().filter(is_missing).collect();
    html! {
        if !steps.is_empty() {
            <h3>{"Only in B"}</h3>
            <ul>
                for (_, step) in steps {
                    <li class={classes!("step", class_of(step.outcome))}>
                        <div><span class="name">{&step.pass.name}</span>{status(step, None)}</div>
                    </li>
                }
            </ul>
        }
    }
}
