//! What the selected step is, what it said, and its controls.

use lowgate_protocol::{OptionInfo, OptionKind, Outcome, Step};
use yew::prelude::*;

use crate::bindings;
use crate::pipeline::Pipeline;
use crate::state::{Action, State, Store};
use crate::widgets::{button, diagnostic, icon, icon_button, on, on_value, prose, select};

fn edit(state: &State, edit: impl FnOnce(&mut Pipeline)) -> Action {
    state.with_command(Pipeline::of(state.report()).edited(edit))
}

pub fn view(store: &Store, step: &Step, index: usize) -> Html {
    let pass = store.catalog.pass(&step.pass.name);
    let mut pipeline = Pipeline::of(store.report());
    let move_to = |label: &'static str, outline, to: usize| {
        let follower = store.clone();
        let onclick = on(store, move |state| {
            follower.dispatch(state.with_view(|view| view.step = Some(to as u16 + 1)));
            bindings::focus(&format!(".step.selected [aria-label='{label}']"));
            edit(state, |pipeline| pipeline.swap(index, to))
        });
        icon_button(label, outline, onclick)
    };
    let switch = on(store, move |state| edit(state, |pipeline| pipeline.switch(index)));
    let remove = on(store, move |state| edit(state, |pipeline| pipeline.remove(index)));
    html! {
        <div class="details">
            if let Some(pass) = pass {
                <p>{prose(&pass.summary)}{" "}<a href={format!("manual/passes.html#{}", pass.anchor())} target="_blank">{"Manual"}</a></p>
            }
            <p class={if step.reason.is_some() { "reason" } else { "muted" }}>
                {prose(&verdict(step))}
            </p>
            if !step.remarks.is_empty() {
                <ul class="remarks" aria-label="Remarks" tabindex="0">{for step.remarks.iter().map(|remark| diagnostic(store, remark))}</ul>
            }
            {for pass.iter().flat_map(|pass| &pass.options).map(|option| control(store, index, option, pipeline.value(index, option)))}
            <div class="controls">
                {button(if pipeline.is_off(index) { "Switch on" } else { "Switch off" }, switch)}
                {button("Remove", remove)}
                <span class="grow" />
                if index > 0 { {move_to("Move up", icon::UP, index - 1)} }
                if index + 1 < store.report().steps.len() { {move_to("Move down", icon::DOWN, index + 1)} }
            </div>
        </div>
    }
}

fn verdict(step: &Step) -> String {
    match &step.reason {
        Some(why) if step.outcome == Outcome::Failed => format!("Failed: {why}."),
        Some(why) => format!("Gated off: it {why}."),
        None => format!("Runs for {}.", step.gate),
    }
}

fn control(store: &Store, index: usize, option: &OptionInfo, value: String) -> Html {
    let is_on = value == "true";
    let onchange = on_value(store, {
        let option = option.clone();
        move |state, typed| {
            let value = if option.kind == OptionKind::Switch { (!is_on).to_string() } else { typed };
            edit(state, |pipeline| pipeline.set_value(index, &option, &value))
        }
    });
    let field = match option.kind {
        OptionKind::Switch => html! { <input type="checkbox" checked={is_on} {onchange} /> },
        OptionKind::Number => html! { <input type="number" min="0" {value} {onchange} /> },
        OptionKind::Text => html! { <input spellcheck="false" {value} {onchange} /> },
        OptionKind::Choice => select(
            &option.name,
            &value,
            option.choices.iter().map(|word| (word.clone(), word.clone())).collect(),
            onchange,
        ),
    };
    html! { <label class="option" data-tip={option.summary.clone()}><code>{&option.name}</code>{field}</label> }
}
