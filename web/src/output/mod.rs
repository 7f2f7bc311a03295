//! The output area: the frame around the listings and the graph, which the scripts draw.

mod origin;
mod toolbar;

use lowgate_protocol::{Mode, Report, Severity};
use yew::prelude::*;

use crate::bindings;
use crate::state::{Action, Activity, State, Store};
use crate::widgets::{button, counts, icon, icon_button, on, place, prose};

pub fn view(store: &Store) -> Html {
    let is_stale = store.stale.is_some() || matches!(store.activity, Activity::Interrupted(_));
    let printout = &store.report().printout;
    html! {
        <section class={classes!("area", "output", is_stale.then_some("stale"))} aria-labelledby="output-title">
            {toolbar::view(store)}
            <div class="banners">{hint(store)}</div>
            {labels(store)}
            <div class="stage">
                <div id="listing" data-testid="output" data-stale={is_stale.to_string()} />
                <div class="overlay" role="status">{condition(store)}</div>
                if store.settings.view.mode == Mode::Graph { {zoom()} }
            </div>
            if !printout.is_empty() { <pre class="printout" tabindex="0" role="region" aria-label="Standard error">{printout}</pre> }
            {origin::view(store)}
        </section>
    }
}

fn hint(store: &Store) -> Html {
    let Some(hint) = &store.settings.hint else { return html! {} };
    html! {
        <div class="hint">
            <p><b>{"Look for:"}</b>{" "}{prose(hint)}</p>
            {icon_button("Hide the hint", icon::CLOSE, on(store, |_| Action::DismissHint))}
        </div>
    }
}

/// Says why what is shown may not be what was asked for.
fn condition(store: &Store) -> Html {
    let (shown, view) = (store.shown(), &store.settings.view);
    let banner = |class: &'static str, content: Html| html! { <div class={classes!("banner", class)}>{content}</div> };
    let reports = [&store.latest.report].into_iter().chain(&store.latest.compared);
    let error = reports.flat_map(|report| &report.diagnostics).find(|found| found.severity == Severity::Error);
    let lacks =
        |name: &&String| !shown.functions.iter().any(|known| known.ends_with(name.rsplit("::").next().unwrap_or(name)));
    match (&store.activity, error) {
        (Activity::Running(progress), _) => banner(
            "",
            html! {
                <>
                    <progress aria-label="Progress" value={progress.done.to_string()} max={progress.total.to_string()} />
                    <span>{&progress.doing}{"…"}</span>{button("Cancel", Callback::from(|_| bindings::cancel()))}
                </>
            },
        ),
        (Activity::Interrupted(why), _) => banner(
            "warning",
            html! { <><span><b>{"Stale. "}</b>{why}</span>{button("Run again", on(store, |_| Action::Retry))}</> },
        ),
        (Activity::Idle, Some(error)) => {
            let lead = match (&store.stale, shown.shown) {
                (Some(_), _) => "Stale: this is the last good output. ",
                (None, true) => "A step failed: this is the IR before it. ",
                (None, false) => "No output. ",
            };
            let at = error.location.map(|at| place(store, &format!("Line {}", at.line), at.line, at.column));
            banner(
                "warning",
                html! { <span><b>{lead}</b>{at.map(|at| html! { <>{at}{": "}</> })}{prose(&error.message)}</span> },
            )
        }
        _ if !shown.shown => html! {},
        _ => match view.function.as_ref().filter(lacks) {
            Some(name) => banner("", format!("There is no @{name} at this step.").into()),
            None if view.mode == Mode::Graph && shown.functions.is_empty() => {
                banner("", "There is no function to draw.".into())
            }
            None if shown.change.is_some_and(|change| change.added + change.removed == 0) => {
                banner("", "No differences.".into())
            }
            None => html! {},
        },
    }
}

fn stage_name(state: &State, step: Option<u16>) -> String {
    match step {
        None => "After all steps".to_owned(),
        Some(step) => state.pass_name(step).map_or("Input, as read".to_owned(), |name| format!("After {name}")),
    }
}

/// Says what each side shows.
fn labels(state: &State) -> Html {
    let (shown, view) = (state.shown(), &state.settings.view);
    let after = stage_name(state, view.step);
    let command = |side: &str, report: &Report| {
        let target = report.target.as_ref().map_or(String::new(), |target| format!("{} · ", target.arch));
        format!("{side}: {target}{}", report.command.as_ref().map(ToString::to_string).unwrap_or_default())
    };
    let sides = match (&shown.compared, view.mode, view.step) {
        (Some(_), Mode::Graph, _) => vec![format!("A: {after}")],
        (Some(other), ..) => vec![command("A", &shown.report), command("B", other)],
        (None, Mode::Text | Mode::Graph, _) => vec![after],
        (None, _, None) => vec![stage_name(state, Some(0)), after],
        (None, _, Some(0)) => vec!["Input, as written".to_owned(), after],
        (None, ..) => vec!["Before".to_owned(), after],
    };
    let is_unified = view.mode == Mode::Unified;
    html! {
        <div class={classes!("labels", is_unified.then_some("unified"), (sides.len() == 2).then_some("pair"))} data-testid="labels">
            for side in sides { <span class="label">{side}</span> }
            {shown.change.map(counts)}
        </div>
    }
}

fn zoom() -> Html {
    let by = |label, outline, factor: f64| {
        icon_button(label, outline, Callback::from(move |_| bindings::zoom_graph(factor)))
    };
    html! { <div class="zoom">{by("Zoom in", icon::PLUS, 1.25)}{by("Zoom out", icon::MINUS, 0.8)}{by("Fit", icon::FIT, 0.0)}</div> }
}
