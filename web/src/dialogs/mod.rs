mod add_pass;
mod drafts;
mod gallery;
mod reduce;
mod share;
mod write_test;

use yew::prelude::*;

use crate::state::{Action, Dialog, Store};
use crate::widgets::{icon, icon_button, on};
use crate::{app, bindings};

#[derive(PartialEq, Properties)]
struct Props {
    store: Store,
}

pub fn view(store: &Store) -> Html {
    let store = store.clone();
    let (title, class, children) = match store.dialog {
        None => return html! {},
        Some(Dialog::Gallery) => ("Examples", "wide", html! { <gallery::Gallery store={store.clone()} /> }),
        Some(Dialog::Drafts) => ("Drafts", "", html! { <drafts::Drafts store={store.clone()} /> }),
        Some(Dialog::Share) => ("Share", "", html! { <share::Share store={store.clone()} /> }),
        Some(Dialog::Reduce) => ("Reduce the input", "", html! { <reduce::Reduce store={store.clone()} /> }),
        Some(Dialog::WriteTest) => {
            ("A test of this run", "wide", html! { <write_test::WriteTest store={store.clone()} /> })
        }
        Some(Dialog::AddPass) => ("Add a pass", "tall", html! { <add_pass::AddPass store={store.clone()} /> }),
    };
    html! { <Modal key={title} {store} {title} {class}>{children}</Modal> }
}

#[derive(PartialEq, Properties)]
struct ModalProps {
    store: Store,
    title: &'static str,
    class: &'static str,
    children: Html,
}

#[component]
fn Modal(ModalProps { store, title, class, children }: &ModalProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| node.get().iter().for_each(|dialog| bindings::show_modal(dialog)));
    html! {
        <dialog ref={node} class={*class} aria-labelledby="dialog-title" onclose={on(store, |_| Action::Show(None))}>
            <div class="bar">
                <h2 id="dialog-title" class="grow">{*title}</h2>
                {icon_button("Close", icon::CLOSE, on(store, |_| Action::Show(None)))}
            </div>
            <div class="body">{children.clone()}</div>
            {app::notices(store)}
        </dialog>
    }
}

/// Whether each word of `search` is somewhere in `texts`.
fn matches(search: &str, texts: &[&str]) -> bool {
    let text = texts.join(" ").to_ascii_lowercase();
    search.to_ascii_lowercase().split_whitespace().all(|word| text.contains(word))
}

/// A search field. Enter chooses the first result.
fn search_field(label: &'static str, search: &UseStateHandle<String>, first: Option<Callback<()>>) -> Html {
    let setter = search.setter();
    let oninput = move |event: InputEvent| setter.set(crate::widgets::value_of(&event));
    let onkeydown = move |event: KeyboardEvent| {
        if let Some(first) = first.as_ref().filter(|_| event.key() == "Enter") {
            event.prevent_default();
            first.emit(());
        }
    };
    html! { <input type="search" class="search" autofocus=true placeholder={label} aria-label={label} {oninput} {onkeydown} /> }
}
