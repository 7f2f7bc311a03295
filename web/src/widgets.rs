//! Small pieces that every area uses.

use lowgate_protocol::{Change, Diagnostic};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::bindings;
use crate::state::{Action, Area, State, Store};

/// Outlines on a grid of 16.
pub mod icon {
    pub const CLOSE: &str = "M4 4l8 8M12 4l-8 8";
    pub const UP: &str = "M8 13V3M4 7l4-4 4 4";
    pub const DOWN: &str = "M8 3v10M4 9l4 4 4-4";
    pub const PLUS: &str = "M8 3v10M3 8h10";
    pub const MINUS: &str = "M3 8h10";
    pub const FIT: &str = "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10";
    pub const COPY: &str = "M5.5 5.5h8v8h-8zM10.5 3.5v-1h-8v8h1";
    pub const DOWNLOAD: &str = "M8 2v8M4.5 7L8 10.5 11.5 7M3 13.5h10";
    pub const WRAP: &str = "M2.5 3.5h11M2.5 7.5H11a2.25 2.25 0 0 1 0 4.5H7.5M9 10.2L7.2 12 9 13.8M2.5 12h2";
    pub const PANEL: &str = "M2 3h12v10H2zM6 3v10";
    pub const THEME: &str = "M13.5 9.5A6 6 0 0 1 6.5 2.5a5.7 5.7 0 1 0 7 7z";
    pub const GATE: &str = "M2.5 14V2.5h11V14M5.5 6.5L8 9l2.5-2.5M5.5 10L8 12.5 10.5 10";
}

pub fn picture(outline: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d={outline} /></svg> }
}

/// A callback that dispatches what `action` makes of the state.
pub fn on<E>(store: &Store, action: impl Fn(&State) -> Action + 'static) -> Callback<E> {
    let store = store.clone();
    Callback::from(move |_| store.dispatch(action(&store)))
}

/// A callback for a text field or a list, which dispatches what `action` makes of its value.
pub fn on_value<E: TargetCast>(store: &Store, action: impl Fn(&State, String) -> Action + 'static) -> Callback<E> {
    let store = store.clone();
    Callback::from(move |event: E| store.dispatch(action(&store, value_of(&event))))
}

pub fn value_of(event: &impl TargetCast) -> String {
    let selected = event.target_dyn_into::<HtmlSelectElement>().map(|select| select.value());
    selected.unwrap_or_else(|| event.target_unchecked_into::<HtmlInputElement>().value())
}

/// A callback that starts `job`, and tells the user how it went.
pub fn on_job<F>(store: &Store, job: impl Fn(Store) -> F + 'static) -> Callback<MouseEvent>
where
    F: Future<Output = Result<&'static str, String>> + 'static,
{
    let store = store.clone();
    Callback::from(move |_| {
        let (store, job) = (store.clone(), job(store.clone()));
        yew::platform::spawn_local(async move {
            store.dispatch(match job.await {
                Ok(done) => Action::Inform(done.to_owned()),
                Err(why) => Action::Problem(format!("That did not work: {why}.")),
            });
        });
    })
}

pub async fn copy(text: &str, done: &'static str) -> Result<&'static str, String> {
    bindings::text(bindings::copy(text)).await.map(|_| done)
}

pub fn button(label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {onclick}>{label}</button> }
}

pub fn icon_button(label: &str, outline: &'static str, onclick: Callback<MouseEvent>) -> Html {
    let label = AttrValue::from(label.to_owned());
    html! { <button type="button" class="quiet square" aria-label={&label} data-tip={&label} {onclick}>{picture(outline)}</button> }
}

/// A button that shows whether its choice is in force.
pub fn toggle(label: &str, is_on: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" aria-pressed={is_on.to_string()} {onclick}>{label}</button> }
}

/// `choices` pairs values with their labels. A `chosen` that is not among them is added.
pub fn select(label: &str, chosen: &str, mut choices: Vec<(String, String)>, onchange: Callback<Event>) -> Html {
    if !choices.iter().any(|(value, _)| value == chosen) {
        choices.push((chosen.to_owned(), chosen.to_owned()));
    }
    html! { <Select label={label.to_owned()} chosen={chosen.to_owned()} {choices} {onchange} /> }
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    label: String,
    chosen: String,
    choices: Vec<(String, String)>,
    onchange: Callback<Event>,
}

#[component]
fn Select(SelectProps { label, chosen, choices, onchange }: &SelectProps) -> Html {
    let node = use_node_ref();
    // Once the user has picked an option, the `selected` attribute no longer moves the choice.
    use_effect({
        let (node, chosen) = (node.clone(), chosen.clone());
        move || node.cast::<HtmlSelectElement>().iter().for_each(|select| select.set_value(&chosen))
    });
    html! {
        <select ref={node} aria-label={label.clone()} {onchange}>
            for (value, label) in choices { <option value={value.clone()}>{label}</option> }
        </select>
    }
}

pub fn counts(Change { added, removed }: Change) -> Html {
    html! {
        <span class="counts"><span class="added">{format!("+{added}")}</span>{" "}<span class="removed">{format!("−{removed}")}</span></span>
    }
}

pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A message, with what it has between backticks set as code.
pub fn prose(text: &str) -> Html {
    let piece = |(index, piece): (usize, String)| {
        if index % 2 == 1 {
            html! { <code>{piece}</code> }
        } else {
            piece.into()
        }
    };
    bindings::prose_parts(text).into_iter().enumerate().map(piece).collect()
}

/// A button that puts the editor's cursor at a place.
pub fn place(store: &Store, label: &str, line: u32, column: u32) -> Html {
    let onclick = on(store, move |_| {
        bindings::go_to(line, column);
        Action::Visit(Area::Input)
    });
    html! { <button type="button" class="link" {onclick}>{label}</button> }
}

pub fn diagnostic(store: &Store, Diagnostic { severity, message, help, location, fix }: &Diagnostic) -> Html {
    let fix = fix.clone().map(|fix| {
        let (from, to) = (Some(fix.location.from), Some(fix.location.to));
        button("Fix", Callback::from(move |_| bindings::replace_source(&fix.replacement, from, to)))
    });
    html! {
        <li class={classes!("diagnostic", severity.name())}>
            <span class="severity">{severity.name()}</span>{" "}
            if let Some(at) = location { {place(store, &format!("{}:{}", at.line, at.column), at.line, at.column)}{" "} }
            {prose(message)}
            if let Some(help) = help { <span class="help">{" — "}{prose(help)}</span> }
            {" "}{fix}
        </li>
    }
}
