//! A regression test, written from the present run.

use yew::prelude::*;

use super::Props;
use crate::bindings;
use crate::state::Settings;
use crate::widgets::{button, copy, on_job, prose};

#[component]
pub(super) fn WriteTest(Props { store }: &Props) -> Html {
    let written = use_state(|| None::<Result<AttrValue, String>>);
    let setter = written.setter();
    use_effect_with(store.settings.command.clone(), |command| {
        let test = bindings::text(bindings::write_test(command));
        yew::platform::spawn_local(async move { setter.set(Some(test.await.map(Into::into))) });
    });
    let test = match &*written {
        None => return html! { <p class="muted" role="status">{"Writing…"}</p> },
        Some(Err(why)) => {
            return html! { <p class="reason" role="alert">{"No test was written: "}{prose(why)}{"."}</p> };
        }
        Some(Ok(test)) => test,
    };
    let with_test = |act: Box<dyn Fn(&str)>| {
        let test = test.clone();
        Callback::from(move |_| act(&test))
    };
    let name = format!("test.{}", store.report().language.extension());
    let settings = bindings::json(&Settings { command: store.settings.command.clone(), ..Settings::default() });
    let copied = test.clone();
    let copy_test = on_job(store, move |_| {
        let test = copied.clone();
        async move { copy(&test, "The test is copied.").await }
    });
    // Only its start is shown, since it may be megabytes long.
    let start = &test[..test.floor_char_boundary(50_000)];
    html! {
        <>
            <div class="controls">
                {button("Copy", copy_test)}
                {button("Download", with_test(Box::new(move |test| bindings::download(&name, test))))}
                {button("Open as the input", with_test(Box::new(move |test| bindings::open(test, &settings))))}
            </div>
            <pre class="written" tabindex="0" role="region" aria-label="The test">{start}{(start.len() < test.len()).then_some("…")}</pre>
        </>
    }
}
