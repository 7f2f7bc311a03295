//! How the output is shown, and ways to take it away.

use lowgate_protocol::{Clutter, Mode};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::bindings;
use crate::state::{State, Store};
use crate::widgets::{copy, icon, icon_button, on, on_job, on_value, picture, select, toggle, value_of};

/// With more functions than this, the filter is a text field.
const LISTED_FUNCTIONS: usize = 300;

pub fn view(store: &Store) -> Html {
    let view = &store.settings.view;
    let modes = [(Mode::Text, "IR"), (Mode::Unified, "Diff"), (Mode::Split, "Split"), (Mode::Graph, "Graph")];
    let mode = |(mode, name)| {
        toggle(name, view.mode == mode, on(store, move |state| state.with_view(|view| view.mode = mode)))
    };
    let copy_shown = on_job(store, |_| async { copy(&bindings::text(bindings::shown_text()).await?, "Copied.").await });
    html! {
        <div class="bar wraps">
            <h2 id="output-title">{"Output"}</h2>
            <div class="segments" role="group" aria-label="View">{for modes.map(mode)}</div>
            {function_filter(store)}
            {hide_menu(store)}
            <span class="grow" />
            if view.mode != Mode::Graph { <input type="search" class="find" placeholder="Find" aria-label="Find in the output" onkeydown={find} oninput={find_typed} /> }
            <WrapSwitch />
            {icon_button("Copy the output", icon::COPY, copy_shown)}
            {icon_button(if view.mode == Mode::Graph { "Download as SVG" } else { "Download the output" }, icon::DOWNLOAD, on_job(store, download))}
        </div>
    }
}

/// Wrapping is the reader's habit, and no part of a document.
#[component]
fn WrapSwitch() -> Html {
    let wraps = use_state(|| bindings::wrap_lines(false));
    let setter = wraps.setter();
    html! {
        <button type="button" class="quiet square" aria-label="Wrap lines" data-tip="Wrap lines" aria-pressed={wraps.to_string()}
            onclick={move |_| setter.set(bindings::wrap_lines(true))}>{picture(icon::WRAP)}</button>
    }
}

fn find_typed(event: InputEvent) {
    let is_missing = !bindings::find(&value_of(&event), false) && !value_of(&event).is_empty();
    event.target_unchecked_into::<HtmlInputElement>().set_custom_validity(if is_missing { "Not found" } else { "" });
}

fn find(event: KeyboardEvent) {
    if event.key() == "Enter" {
        bindings::find(&value_of(&event), event.shift_key());
    }
}

async fn download(store: Store) -> Result<&'static str, String> {
    let (extension, text) = match store.settings.view.mode {
        Mode::Graph => ("svg", bindings::graph_svg()),
        _ if store.shows_diff() => ("diff", bindings::shown_text()),
        _ => (store.report().language.extension(), bindings::shown_text()),
    };
    bindings::download(&format!("output.{extension}"), &bindings::text(text).await?);
    Ok("Downloaded.")
}

fn function_filter(store: &Store) -> Html {
    let (functions, view) = (&store.shown().functions, &store.settings.view);
    let chosen = view.function.clone().unwrap_or_default();
    let choose = |state: &State, name: String| {
        state.with_view(|view| {
            view.function = Some(name.trim_start_matches('@').to_owned()).filter(|name| !name.is_empty())
        })
    };
    if functions.len() > LISTED_FUNCTIONS {
        return html! {
            <>
                <input class="function" aria-label="Function" placeholder={format!("All {} functions", functions.len())}
                    list="functions" value={chosen.clone()} oninput={on_value(store, choose)} />
                <datalist id="functions">
                    for name in functions.iter().filter(|name| name.contains(&chosen)).take(50) { <option value={name.clone()} /> }
                </datalist>
            </>
        };
    }
    let drawn = functions.first().filter(|_| view.mode == Mode::Graph && chosen.is_empty());
    let all = drawn.map_or("All functions".to_owned(), |name| format!("@{name}"));
    let names = functions.iter().skip(usize::from(drawn.is_some())).map(|name| (name.clone(), format!("@{name}")));
    select("Function", &chosen, [(String::new(), all)].into_iter().chain(names).collect(), on_value(store, choose))
}

fn hide_menu(store: &Store) -> Html {
    let hidden = &store.settings.view.hide;
    let kinds = [
        (Clutter::Metadata, "Metadata"),
        (Clutter::Attributes, "Attributes"),
        (Clutter::DebugInfo, "Debug info"),
        (Clutter::Comments, "Comments"),
    ];
    let item = |(kind, name): (Clutter, &'static str)| {
        let checked = hidden.contains(&kind);
        let onchange = on(store, move |state| {
            state
                .with_view(|view| if checked { view.hide.retain(|&other| other != kind) } else { view.hide.push(kind) })
        });
        html! { <label><input type="checkbox" {checked} {onchange} />{name}</label> }
    };
    html! {
        <details class="menu">
            <summary class="button">{"Hide"}if !hidden.is_empty() { <span class="remark-count">{hidden.len()}</span> }</summary>
            <div>{for kinds.map(item)}</div>
        </details>
    }
}
