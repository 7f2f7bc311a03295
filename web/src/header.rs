use yew::prelude::*;

use crate::bindings;
use crate::state::{Action, Dialog, Store};
use crate::widgets::{icon, icon_button, on, picture};

pub fn view(store: &Store) -> Html {
    let show = |dialog| on(store, move |_| Action::Show(Some(dialog)));
    html! {
        <header>
            <h1>{picture(icon::GATE)}{"Lowgate"}</h1>
            <p>{"See what each pass of a GPU compiler does to your LLVM IR or FIR, without it leaving your browser."}</p>
            <nav aria-label="Site">
                <button type="button" class="quiet" onclick={show(Dialog::Gallery)}>{"Examples"}</button>
                <button type="button" class="quiet" onclick={show(Dialog::Drafts)}>{"Drafts"}</button>
                <a class="button quiet" href="manual/index.html" target="_blank">{"Manual"}</a>
                {icon_button("Switch theme", icon::THEME, Callback::from(|_| bindings::toggle_theme()))}
                <button type="button" class="primary" onclick={show(Dialog::Share)}>{"Share"}</button>
            </nav>
        </header>
    }
}
