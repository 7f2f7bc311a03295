//! The pipeline editor's edits. Each gives a new command line, which is the only place where a pipeline is kept.

use lowgate_protocol::{Command, OptionInfo, OptionKind, OptionPlace, PassUse, Report, Setting};

pub struct Pipeline {
    command: Command,
    /// Each pass, and whether it is switched off.
    steps: Vec<(PassUse, bool)>,
}

impl Pipeline {
    pub fn of(report: &Report) -> Pipeline {
        let command = report.command.clone().unwrap_or_default();
        let names: Vec<&str> = report.steps.iter().map(|step| &*step.pass.name).collect();
        let steps = report.steps.iter().map(|step| step.pass.clone()).zip(command.skipped(&names)).collect();
        Pipeline { command, steps }
    }

    /// The command line after `edit`. It lists its passes only if it did, or if the edit changed the list.
    pub fn edited(mut self, edit: impl FnOnce(&mut Pipeline)) -> String {
        let passes = |pipeline: &Pipeline| pipeline.steps.iter().map(|(pass, _)| pass.clone()).collect::<Vec<_>>();
        let before = passes(&self);
        edit(&mut self);
        if passes(&self) != before {
            self.command.passes = Some(passes(&self));
        }
        let (names, skipped): (Vec<&str>, Vec<bool>) = self.steps.iter().map(|(pass, off)| (&*pass.name, *off)).unzip();
        self.command.set_skipped(&names, &skipped);
        self.command.to_string()
    }

    /// The command line that runs the target's own pipeline again.
    pub fn reset(mut self) -> String {
        self.command.passes = None;
        self.command.set(Command::SKIP, "");
        self.command.to_string()
    }

    pub fn is_off(&self, index: usize) -> bool {
        self.steps[index].1
    }

    pub fn insert(&mut self, index: usize, name: &str) {
        self.steps.insert(index, (PassUse::new(name), false));
    }

    pub fn remove(&mut self, index: usize) {
        self.steps.remove(index);
    }

    pub fn swap(&mut self, first: usize, second: usize) {
        self.steps.swap(first, second);
    }

    pub fn switch(&mut self, index: usize) {
        self.steps[index].1 ^= true;
    }

    fn settings(&mut self, index: usize, option: &OptionInfo) -> &mut Vec<Setting> {
        match option.place {
            OptionPlace::Flag => &mut self.command.flags,
            OptionPlace::Parameter => &mut self.steps[index].0.parameters,
        }
    }

    /// The value that the step at `index` has for `option`.
    pub fn value(&mut self, index: usize, option: &OptionInfo) -> String {
        let given = self.settings(index, option).iter().rfind(|setting| setting.name == option.name);
        let value = given.map_or(&*option.default, |setting| setting.value.as_deref().unwrap_or("true"));
        match (option.kind, value) {
            (OptionKind::Switch, "false" | "False" | "FALSE" | "0") => "false",
            (OptionKind::Switch, _) => "true",
            _ => value,
        }
        .to_owned()
    }

    pub fn set_value(&mut self, index: usize, option: &OptionInfo, value: &str) {
        let settings = self.settings(index, option);
        settings.retain(|setting| setting.name != option.name);
        if value != option.default && !value.is_empty() {
            let is_bare = option.kind == OptionKind::Switch && value == "true";
            settings.push(Setting::new(&option.name, (!is_bare).then_some(value)));
        }
    }
}
