use lowgate_protocol::{Catalog, Example};
use yew::prelude::*;

use super::{Props, matches, search_field};
use crate::bindings;
use crate::state::{Action, Settings};
use crate::widgets::prose;

/// The heading that an example stands under: the gate of its pass.
fn group<'a>(example: &Example, catalog: &'a Catalog) -> (usize, &'a str) {
    let gate = example.step.as_ref().and_then(|name| catalog.pass(name)).map(|pass| &*pass.gate);
    let rank = |gate| catalog.passes.iter().position(|pass| pass.gate == gate).unwrap_or(0) + 1;
    gate.map_or((0, "Start here"), |gate| (rank(gate), gate))
}

fn open(example: &Example) -> Callback<()> {
    let example = example.clone();
    Callback::from(move |()| {
        bindings::set_address("");
        bindings::open(&example.source, &bindings::json(&Settings::of_example(&example)));
    })
}

#[component]
pub(super) fn Gallery(Props { store }: &Props) -> Html {
    let (examples, search) = (use_state(Vec::<Example>::new), use_state(String::new));
    let (loaded, dispatcher) = (examples.setter(), store.dispatcher());
    use_effect_with((), |()| {
        yew::platform::spawn_local(async move {
            match bindings::text(bindings::examples()).await {
                Ok(json) => loaded.set(serde_json::from_str(&json).unwrap_or_default()),
                Err(why) => dispatcher.dispatch(Action::Problem(format!("Could not load the examples: {why}."))),
            }
        });
    });
    let group = |example: &Example| group(example, &store.catalog);
    let is_found = |example: &&Example| {
        let step = example.step.as_deref().unwrap_or("");
        matches(&search, &[&example.title, step, &example.look_for, &example.command, group(example).1])
    };
    let mut found: Vec<&Example> = examples.iter().filter(is_found).collect();
    found.sort_by_key(|example| group(example));
    html! {
        <>
            {search_field("Search the examples", &search, found.first().map(|example| open(example)))}
            for examples in found.chunk_by(|a, b| group(a) == group(b)) {
                <h3>{if group(examples[0]).0 > 0 { "Passes for " } else { "" }}{group(examples[0]).1}</h3>
                <ul class="cards">{for examples.iter().map(|example| card(example))}</ul>
            }
            if found.is_empty() && !examples.is_empty() { <p class="muted">{"No example matches."}</p> }
        </>
    }
}

fn card(example: &Example) -> Html {
    html! {
        <li>
            <button type="button" class="card" onclick={open(example).reform(|_| ())}>
                <b>{prose(&example.title)}</b>
                <code class="subject">{example.step.as_ref().unwrap_or(&example.command)}</code>
                <span>{prose(&example.look_for)}</span>
            </button>
        </li>
    }
}
