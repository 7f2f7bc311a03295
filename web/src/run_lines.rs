//! A test's `RUN:` lines, each with its verdict.

use lowgate_protocol::{CheckLine, RunLine};
use yew::prelude::*;

use crate::state::Store;
use crate::widgets::{on, place, prose};

pub fn view(store: &Store) -> Html {
    html! {
        if !store.run_lines.is_empty() {
            <ul class="problems run-lines" aria-label="RUN lines" tabindex="0">
                {for store.run_lines.iter().map(|run| row(store, run))}
            </ul>
        }
    }
}

fn row(store: &Store, run: &RunLine) -> Html {
    let line = run.location.line;
    let is_shown =
        run.command.is_some() && run.command == store.latest.report.command.as_ref().map(ToString::to_string);
    let offer = run.command.clone().filter(|_| !is_shown).map(|command| {
        let onclick = on(store, move |state| state.with_command(command.clone()));
        html! { <button type="button" aria-label={format!("Show the run of line {line}")} {onclick}>{"Show"}</button> }
    });
    html! {
        <li>
            <div class="controls">
                <b class={classes!("verdict", run.verdict.word())}>{run.verdict.word()}</b>{" "}
                {place(store, &format!("line {line}"), line, 1)}{" "}
                <code class="grow" data-tip={run.text.clone()}>{&run.text}</code>
                {offer}
                if is_shown { <span class="muted">{"shown"}</span> }
            </div>
            if let Some(reason) = &run.reason { <p class="muted">{prose(reason)}</p> }
            for check in &run.checks {
                <p>{place(store, &format!("Line {}", check.location.line), check.location.line, 1)}{result(check)}</p>
            }
        </li>
    }
}

/// What follows the name of a check line in a sentence about it.
pub fn result(CheckLine { failure, output, .. }: &CheckLine) -> Html {
    let quoted = |lead: &str, (line, text): &(u32, String)| html! { <>{format!("{lead} output line {line}: ")}<code>{text.trim()}</code></> };
    match failure {
        Some(why) => html! { <>{" fails: "}{prose(why)}{output.as_ref().map(|near| quoted(". See", near))}</> },
        None => output.as_ref().map_or_else(|| " holds".into(), |matched| quoted(" matches", matched)),
    }
}
