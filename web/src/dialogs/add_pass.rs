use lowgate_protocol::PassInfo;
use yew::prelude::*;

use super::{Props, matches, search_field};
use crate::pipeline::Pipeline;
use crate::state::{Action, Store};
use crate::widgets::{on, prose};

/// The new step follows the selected one.
fn place(store: &Store) -> usize {
    let count = store.report().steps.len();
    store.settings.view.step.map_or(count, usize::from).min(count)
}

fn add(store: &Store, pass: &PassInfo) -> Callback<()> {
    let (name, index, dispatcher) = (pass.name.clone(), place(store), store.dispatcher());
    on(store, move |state| {
        dispatcher.dispatch(
            state.with_command(Pipeline::of(state.report()).edited(|pipeline| pipeline.insert(index, &name))),
        );
        dispatcher.dispatch(state.with_view(|view| view.step = Some(index as u16 + 1)));
        Action::Show(None)
    })
}

#[component]
pub(super) fn AddPass(Props { store }: &Props) -> Html {
    let search = use_state(String::new);
    let passes = store.catalog.passes.iter().filter(|pass| pass.language == store.report().language);
    let mut found: Vec<&PassInfo> =
        passes.filter(|pass| matches(&search, &[&pass.name, &pass.summary, &pass.gate])).collect();
    found.sort_by_key(|pass| (pass.name != *search, !matches(&search, &[&pass.name])));
    let after = store
        .pass_name(place(store) as u16)
        .map_or("It will run first.".to_owned(), |name| format!("It will run after `{name}`."));
    html! {
        <>
            {search_field("Search the passes", &search, found.first().map(|pass| add(store, pass)))}
            <p class="muted">{prose(if found.is_empty() { "No pass matches." } else { &after })}</p>
            <ul class="choices">
                for pass in found {
                    <li>
                        <button type="button" class="card" onclick={add(store, pass).reform(|_| ())}>
                            <span><code class="subject">{&pass.name}</code>{" "}<span class="muted">{&pass.gate}</span></span>
                            <span>{prose(&pass.summary)}</span>
                        </button>
                    </li>
                }
            </ul>
        </>
    }
}
