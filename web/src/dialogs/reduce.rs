//! Chooses the symptom that a reduction keeps, and shows how it goes.

use lowgate_protocol::{Outcome, Severity};
use yew::prelude::*;

use super::Props;
use crate::bindings;
use crate::state::{Reduction, State};
use crate::widgets::{button, prose, select, value_of};

/// The variants of [`lowgate_protocol::Symptom`], as JSON names them.
const KINDS: [(&str, &str); 4] = [
    ("output-has", "The output has this text"),
    ("diagnostic-has", "A diagnostic has this text"),
    ("changed-by", "This pass changes something"),
    ("differs-from", "The output differs from this command's"),
];

/// What the page suggests for each kind of symptom.
fn suggestion(state: &State, kind: &str) -> String {
    let report = &state.latest.report;
    let changed = || report.steps.iter().find(|step| step.outcome == Outcome::Changed).map(|step| &*step.pass.name);
    let found = match kind {
        "diagnostic-has" => {
            report.diagnostics.iter().find(|found| found.severity >= Severity::Warning).map(|found| &*found.message)
        }
        "changed-by" => state.settings.view.step.and_then(|step| state.pass_name(step)).or_else(changed),
        "differs-from" => state.settings.compare.as_deref(),
        _ => None,
    };
    found.unwrap_or_default().to_owned()
}

#[component]
pub(super) fn Reduce(Props { store }: &Props) -> Html {
    let symptom = use_state(|| {
        let is_likely = |kind: &&str| !suggestion(store, kind).is_empty();
        let kind = ["diagnostic-has", "differs-from"].into_iter().find(is_likely).unwrap_or(KINDS[0].0);
        (kind.to_owned(), suggestion(store, kind))
    });
    use_effect_with((), |()| bindings::stop_reducing);
    let (kind, text) = (*symptom).clone();
    let choose = Callback::from({
        let (store, setter) = (store.clone(), symptom.setter());
        move |event: Event| setter.set((value_of(&event), suggestion(&store, &value_of(&event))))
    });
    let oninput = {
        let (kind, setter) = (kind.clone(), symptom.setter());
        move |event: InputEvent| setter.set((kind.clone(), value_of(&event)))
    };
    let onsubmit = {
        let (command, symptom) = (store.settings.command.clone(), symptom.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            bindings::reduce(&command, &format!("{{\"{}\":{}}}", symptom.0, bindings::json(&symptom.1)));
        }
    };
    let kinds = KINDS.map(|(kind, label)| (kind.to_owned(), label.to_owned())).to_vec();
    html! {
        <>
            <p class="muted">{"Shrinks the input, keeping it valid, for as long as the symptom holds. It can be undone."}</p>
            if let Reduction::Running(from, to) = store.reduction {
                <div class="controls" role="status">
                    <progress aria-label="Reducing" /><span class="grow">{format!("From {from} instructions to {to} so far…")}</span>
                    {button("Stop and keep the best", Callback::from(|_| bindings::stop_reducing()))}
                </div>
            } else {
                <form class="symptom" {onsubmit}>
                    {select("Symptom", &kind, kinds, choose)}
                    <input aria-label="Text of the symptom" autofocus=true required=true spellcheck="false" value={text} {oninput} />
                    <button class="primary">{"Start"}</button>
                </form>
            }
            if let Reduction::Refused(why) = &store.reduction { <p class="reason" role="alert">{"The input is as it was: "}{prose(why)}{"."}</p> }
        </>
    }
}
