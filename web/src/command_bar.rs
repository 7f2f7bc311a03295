//! The command line, with pickers that edit it. A comparison has a second row.

use lowgate_protocol::{Command, Language, Report, Status, Tool};
use yew::prelude::*;

use crate::state::{Action, State, Store};
use crate::widgets::{button, diagnostic, icon, icon_button, on, on_value, select};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    First,
    Compared,
}

impl Row {
    fn set(self, state: &State, line: String) -> Action {
        match self {
            Row::First => state.with_command(line),
            Row::Compared => Action::SetCommands { command: state.settings.command.clone(), compare: Some(line) },
        }
    }

    fn label(self, name: &str) -> String {
        if self == Row::First { name.to_owned() } else { format!("{name} to compare") }
    }
}

pub fn view(store: &Store) -> Html {
    let (settings, latest) = (&store.settings, &store.latest);
    let compare = |line: fn(&State) -> Option<String>| {
        on(store, move |state| Action::SetCommands { command: state.settings.command.clone(), compare: line(state) })
    };
    let offer = settings.compare.is_none().then(|| button("Compare", compare(|state| Some(rival(state)))));
    html! {
        <section class="commands" aria-label="Commands">
            {row(store, Row::First, &settings.command, &latest.report, offer.unwrap_or_default())}
            if let Some(line) = &settings.compare {
                {row(store, Row::Compared, line, latest.compared.as_ref().unwrap_or(&latest.report),
                    icon_button("Stop comparing", icon::CLOSE, compare(|_| None)))}
            }
        </section>
    }
}

/// The command that is most often set beside the present one.
fn rival(state: &State) -> String {
    let (Some(command), Some(target)) = (&state.report().command, &state.report().target) else {
        return state.settings.command.clone();
    };
    let triple = match &*target.arch {
        "hsail" => "hsail64",
        "hsail64" => "hsail",
        "amdgcn" => "nvptx64-nvidia-cuda",
        _ => "amdgcn-amd-amdhsa",
    };
    retargeted(command, triple).to_string()
}

/// A CPU and its features belong to one target, so they go with it.
fn retargeted(command: &Command, triple: &str) -> Command {
    let mut command = command.clone();
    for flag in ["march", "hsail-64", "mcpu", "mattr"] {
        command.set(flag, "");
    }
    command.set("mtriple", triple);
    command
}

fn row(store: &Store, row: Row, line: &str, report: &Report, last: Html) -> Html {
    let is_wrong = report.status == Status::BadUsage;
    html! {
        <div class="command-row">
            if store.settings.compare.is_some() { <span class="side">{if row == Row::First { "A" } else { "B" }}</span> }
            {pickers(store, row, report)}
            <label class={classes!("command-line", is_wrong.then_some("wrong"))}>
                <span aria-hidden="true">{"$ lowgate"}</span>
                <input aria-label={row.label("Command")} aria-invalid={is_wrong.to_string()} value={line.to_owned()}
                    spellcheck="false" autocapitalize="off" autocomplete="off"
                    oninput={on_value(store, move |state, line| row.set(state, line))} />
            </label>
            {last}
            if is_wrong { <ul class="usage" aria-live="polite">{for report.diagnostics.iter().map(|found| diagnostic(store, found))}</ul> }
        </div>
    }
}

fn pickers(store: &Store, row: Row, report: &Report) -> Html {
    let command = report.command.clone().unwrap_or_default();
    if report.language == Language::Mlir || command.tool == Tool::FirOpt {
        return html! { <span class="fixed-target">{"CUDA Fortran"}</span> };
    }
    let chosen = command.value("mtriple").unwrap_or_default();
    let arch = report.target.as_ref().map_or("None", |target| &target.arch);
    let own = if chosen.is_empty() { format!("{arch}, as in the input") } else { "As in the input".to_owned() };
    let targets = store.catalog.targets.iter().map(|target| (target.triple.clone(), target.triple.clone()));
    let cpus = store.catalog.targets.iter().filter(|target| target.arch == arch).flat_map(|target| &target.cpus);
    let cpus =
        [(String::new(), "Default CPU".to_owned())].into_iter().chain(cpus.map(|cpu| (cpu.clone(), cpu.clone())));
    let edit = |edit: fn(&Command, &str) -> Command| {
        let command = command.clone();
        on_value(store, move |state, value| row.set(state, edit(&command, &value).to_string()))
    };
    let with_cpu = |command: &Command, cpu: &str| {
        let mut command = command.clone();
        command.set("mcpu", cpu);
        command
    };
    html! {
        <div class="pickers">
            {select(&row.label("Target"), chosen, [(String::new(), own)].into_iter().chain(targets).collect(), edit(retargeted))}
            {select(&row.label("CPU"), command.value("mcpu").unwrap_or_default(), cpus.collect(), edit(with_cpu))}
        </div>
    }
}
