//! The page's frame, and the effects that carry its state to the scripts.

use lowgate_protocol::Example;
use wasm_bindgen::closure::Closure;
use yew::prelude::*;

use crate::state::{Action, Area, Notice, Settings, State, Store};
use crate::widgets::{button, icon, icon_button, on, plural, prose, toggle};
use crate::{bindings, command_bar, dialogs, header, input, output, steps};

const FIRST_EXAMPLE: &str = include_str!("../../examples/image-kernel.ll");

#[component]
pub fn App() -> Html {
    let store = use_reducer(State::default);
    let dispatcher = store.dispatcher();
    use_effect_with((), move |()| start(dispatcher));
    use_effect_with((store.attempt, store.query()), |(attempt, query)| {
        if *attempt > 0 {
            bindings::ask(&bindings::json(query));
        }
    });
    use_effect_with((store.attempt, store.settings.clone(), store.commands_edited), |(attempt, settings, is_edit)| {
        if *attempt > 0 {
            bindings::remember(&bindings::json(settings), *is_edit);
        }
    });
    let areas = [(Area::Input, "Input"), (Area::Steps, "Steps"), (Area::Output, "Output")];
    let shown_area = areas.iter().find(|(area, _)| *area == store.area).map(|(_, name)| *name);
    html! {
        <>
            {header::view(&store)}
            <main>
                {command_bar::view(&store)}
                <div class="tabs segments" role="group" aria-label="Area">
                    {for areas.map(|(area, name)| toggle(name, store.area == area, on(&store, move |_| Action::Visit(area))))}
                </div>
                <div class={classes!("areas", store.input_is_folded.then_some("folded"))} data-area={shown_area}>
                    {input::view(&store)}
                    <div id="splitter" role="separator" tabindex="0" aria-orientation="vertical" aria-label="Width of the input"
                        aria-valuenow="33" />
                    {steps::view(&store)}
                    {output::view(&store)}
                </div>
                <div class="modal-host">{dialogs::view(&store)}</div>
                if store.dialog.is_none() { {notices(&store)} }
            </main>
        </>
    }
}

fn start(dispatcher: UseReducerDispatcher<State>) {
    let listener = Closure::<dyn Fn(String)>::new(move |json: String| {
        let unreadable = |error| Action::Problem(format!("The page and its engine disagree: {error}"));
        dispatcher.dispatch(serde_json::from_str(&json).unwrap_or_else(unreadable));
    });
    let example = Example::parse(FIRST_EXAMPLE).expect("the engine's tests read every example");
    let settings = Settings { view: Default::default(), wanted_step: None, ..Settings::of_example(&example) };
    bindings::start(listener.into_js_value(), &example.source, &bindings::json(&settings));
}

/// A dialog shows these itself, since it covers the page.
pub fn notices(store: &Store) -> Html {
    html! { <div class="notices" role="status">{for store.notices.iter().map(|shown| notice(store, shown))}</div> }
}

fn notice(store: &Store, notice: &Notice) -> Html {
    let (class, text, offer) = match notice.clone() {
        Notice::Info(text) => ("passing", text, None),
        Notice::Problem(text) => ("problem", text, None),
        Notice::LeftDraft(id) => {
            let back = Callback::from(move |_| bindings::resume_draft(&id));
            ("", "Your draft is kept under Drafts.".to_owned(), Some(button("Back to it", back)))
        }
        Notice::Reduced(before, after) => {
            let text = format!("Reduced from {} to {after}.", plural(before, "instruction"));
            ("", text, Some(button("Undo", Callback::from(|_| bindings::undo()))))
        }
        Notice::NewRelease => {
            ("", "A new release is ready.".to_owned(), Some(button("Reload", Callback::from(|_| bindings::reload()))))
        }
    };
    let notice = notice.clone();
    let dismiss = move |_: &State| Action::Dismiss(notice.clone());
    html! {
        <div class={classes!("notice", class)} key={text.clone()} onanimationend={on(store, dismiss.clone())}>
            <span>{prose(&text)}</span>{offer}{icon_button("Dismiss", icon::CLOSE, on(store, dismiss))}
        </div>
    }
}
