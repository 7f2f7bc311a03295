//! The link, and the other ways to hand a run to someone.

use std::pin::Pin;
use std::rc::Rc;

use lowgate_protocol::link::{Shared, length_warning};
use lowgate_protocol::{BugReport, embed_code, explorer};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Props;
use crate::bindings;
use crate::state::{Action, Store};
use crate::widgets::{button, copy, on_job};

/// Compiler Explorer's server refuses longer addresses.
const EXPLORER_LINK: usize = 8_000;

type Job = Pin<Box<dyn Future<Output = Result<&'static str, String>>>>;

struct Made {
    shared: Shared,
    link: AttrValue,
}

#[component]
pub(super) fn Share(Props { store }: &Props) -> Html {
    let made = use_memo((), |()| {
        let shared = store.shared();
        Made { link: shared.link(&bindings::base()).into(), shared }
    });
    let job = |job: fn(Store, Rc<Made>) -> Job| {
        let made = made.clone();
        on_job(store, move |store| job(store, made.clone()))
    };
    let copy_link = job(|_, made| Box::pin(async move { copy(&made.link, "The link is copied.").await }));
    use_effect_with(made.link.clone(), {
        let dispatcher = store.dispatcher();
        move |link| {
            bindings::set_address(link);
            let copied = bindings::text(bindings::copy(link));
            // If the browser refuses, the link is there to copy by hand.
            yew::platform::spawn_local(async move {
                copied.await.iter().for_each(|_| dispatcher.dispatch(Action::Inform("The link is copied.".into())));
            });
        }
    });
    let save = job(|_, made| {
        bindings::download("reproducer.lowgate", &format!("{}\n", made.link));
        Box::pin(async { Ok("Downloaded. Drop the file on the playground to open it.") })
    });
    let embed = job(|store, made| {
        let code = embed_code(&bindings::base(), &made.shared.command, &made.shared.source, store.shows_diff());
        Box::pin(async move { copy(&code, "The embed code is copied.").await })
    });
    let select_all = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <>
            <div class="controls">
                <input class="grow" readonly=true autofocus=true aria-label="Link" value={&made.link} onfocus={select_all} />
                {button("Copy link", copy_link)}
            </div>
            if let Some(warning) = length_warning(&made.link) {
                <p class="reason">{"Note that "}{warning}{". Send it as a file instead."}</p>
            } else {
                <p class="muted">{"The link itself holds the input, the command and the view. Nothing is stored on a server."}</p>
            }
            <dl class="ways">
                {way(button("Copy as a bug report", job(|store, made| Box::pin(bug_report(store, made)))),
                    "Markdown with the input, the command, what is shown, the link and LLVM's own command.")}
                {way(button("Download as a file", save), "For links too long to send. The playground and lowgate open read it.")}
                {way(button("Copy embed code", embed), "A live example for any web page.")}
                {explorer_way(store, &made.shared.source)}
            </dl>
        </>
    }
}

fn way(control: Html, explanation: &str) -> Html {
    html! { <><dt>{control}</dt><dd>{explanation}</dd></> }
}

fn explorer_way(store: &Store, source: &str) -> Html {
    const LABEL: &str = "Open in Compiler Explorer";
    let link = (source.len() < EXPLORER_LINK).then(|| explorer::link(source, &store.latest.report));
    let unavailable = |why| way(html! { <button type="button" disabled=true>{LABEL}</button> }, why);
    match link {
        Some(Some(href)) if href.len() <= EXPLORER_LINK => way(
            html! { <a class="button" {href} target="_blank" rel="noreferrer">{LABEL}</a> },
            "This sends the input to godbolt.org.",
        ),
        Some(None) => unavailable("It has no tool for this run."),
        _ => unavailable("The input is too long for its links."),
    }
}

async fn bug_report(store: Store, made: Rc<Made>) -> Result<&'static str, String> {
    let latest = &store.latest;
    let shown = if latest.shown { bindings::text(bindings::shown_text()).await? } else { String::new() };
    let report = BugReport {
        source: &made.shared.source,
        reports: [&latest.report].into_iter().chain(&latest.compared).collect(),
        shown: &shown,
        is_diff: store.shows_diff(),
        step: store.settings.view.step.and_then(|step| store.pass_name(step)),
        link: &made.link,
    };
    copy(&report.markdown(), "The bug report is copied.").await
}
