use yew::prelude::*;

use super::Props;
use crate::bindings;
use crate::state::{Draft, Settings};
use crate::widgets::button;

#[component]
pub(super) fn Drafts(Props { store }: &Props) -> Html {
    use_effect_with((), |()| bindings::list_drafts());
    let doomed = use_state(String::new);
    let blank = Callback::from(|_| {
        bindings::set_address("");
        bindings::open("", &bindings::json(&Settings { command: "lower".to_owned(), ..Settings::default() }));
    });
    html! {
        <>
            <p class="muted">{"Whatever you edit is kept in this browser, until you delete it here."}</p>
            <ul class="choices">{for store.drafts.iter().map(|draft| row(draft, &doomed))}</ul>
            <div class="controls">{button("New, empty draft", blank)}</div>
        </>
    }
}

/// `doomed` is the draft whose deletion waits for a second click.
fn row(draft: &Draft, doomed: &UseStateHandle<String>) -> Html {
    let with_id = |act: Box<dyn Fn(&str)>| {
        let id = draft.id.clone();
        Callback::from(move |_| act(&id))
    };
    let resume = with_id(Box::new(|id| {
        bindings::set_address("");
        bindings::resume_draft(id);
    }));
    let setter = doomed.setter();
    html! {
        <li class="draft" key={draft.id.clone()}>
            <button type="button" class="card" disabled={draft.is_open} onclick={resume}>
                <code class="subject">{if draft.title.is_empty() { "Empty" } else { &draft.title }}</code>
                <span>{&draft.when}{draft.is_open.then_some(" · open here")}</span>
            </button>
            if **doomed == draft.id {
                {button("Delete for good", with_id(Box::new(bindings::delete_draft)))}
            } else if !draft.is_open {
                {button("Delete", with_id(Box::new(move |id| setter.set(id.to_owned()))))}
            }
        </li>
    }
}
