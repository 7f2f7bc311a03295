//! The page's state, and every way in which it changes.

use std::rc::Rc;

use lowgate_protocol::link::{Selection, Shared};
use lowgate_protocol::{Answer, Catalog, Change, CheckLine, Example, Mode, Query, Report, RunLine, VERSION, View};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::bindings;

pub type Store = UseReducerHandle<State>;

/// What is kept with a document's source.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub command: String,
    pub compare: Option<String>,
    pub view: View,
    pub selection: Option<Selection>,
    /// What an example says to look for.
    pub hint: Option<String>,
    /// The pass whose step is to be shown once the steps are known.
    pub wanted_step: Option<String>,
    /// The release and the digest of a link, until today's output has been checked against them.
    pub made_with: Option<(String, String)>,
}

impl Settings {
    pub fn of_example(example: &Example) -> Settings {
        let has_diff = example.step.is_some() || example.compare.is_some();
        let mode = if example.compare.is_some() { Mode::Split } else { Mode::Unified };
        Settings {
            command: example.command.clone(),
            compare: example.compare.clone(),
            view: View { mode: if has_diff { mode } else { Mode::Text }, ..View::default() },
            hint: Some(example.look_for.clone()),
            wanted_step: example.step.clone(),
            ..Settings::default()
        }
    }
}

#[derive(Clone, PartialEq, Deserialize)]
pub struct Progress {
    pub doing: String,
    pub done: u32,
    pub total: u32,
}

#[derive(Clone, Default, PartialEq)]
pub enum Activity {
    #[default]
    Idle,
    Running(Progress),
    /// Why the shown output is not that of the present input.
    Interrupted(String),
}

/// What is known of the selected line.
#[derive(Clone, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Trace {
    pub selection: Selection,
    pub source_line: u32,
    pub shown: u32,
    pub made_by: Vec<u16>,
    pub changed_by: Vec<u16>,
    pub removed_by: u16,
    /// Whether the steps are those of the compared command.
    pub is_compared: bool,
    pub divergent: Option<String>,
    pub check: Option<CheckLine>,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Draft {
    pub id: String,
    pub title: String,
    pub when: String,
    pub is_open: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Gallery,
    Drafts,
    Share,
    AddPass,
    Reduce,
    WriteTest,
}

#[derive(Clone, Default, PartialEq)]
pub enum Reduction {
    #[default]
    Idle,
    /// The instructions at the start, and in the smallest input so far.
    Running(usize, usize),
    Refused(String),
}

/// The one area that a phone shows.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Area {
    Input,
    Steps,
    #[default]
    Output,
}

#[derive(Clone, PartialEq)]
pub enum Notice {
    Info(String),
    Problem(String),
    LeftDraft(String),
    Reduced(usize, usize),
    NewRelease,
}

#[derive(Clone, Default, PartialEq)]
pub struct State {
    pub settings: Settings,
    /// Counts the documents opened, and the retries, so that the same query is asked again.
    pub attempt: u32,
    /// Whether the user has changed a command of this document.
    pub commands_edited: bool,
    pub unfolded: Vec<u32>,
    pub catalog: Rc<Catalog>,
    pub latest: Rc<Answer>,
    /// What is shown while `latest` has nothing to show.
    pub stale: Option<Rc<Answer>>,
    pub changes: Rc<[Change]>,
    pub activity: Activity,
    pub trace: Option<Trace>,
    pub run_lines: Rc<[RunLine]>,
    /// Whether the source is new, so that if it is a test, its first `RUN:` line is to be shown.
    pub is_new_source: bool,
    pub reduction: Reduction,
    pub drafts: Rc<[Draft]>,
    pub dialog: Option<Dialog>,
    pub notices: Vec<Notice>,
    pub area: Area,
    /// Whether the output has the room of the input.
    pub input_is_folded: bool,
}

/// The variants that can be deserialized come from the scripts: see web/js/page/events.ts.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Action {
    Edited,
    /// An edit that leaves little of the old text.
    Replaced,
    Cancelled,
    NewRelease,
    Catalog(Catalog),
    Answered {
        latest: Box<Answer>,
        stale: Option<Box<Answer>>,
    },
    Tallied(Vec<Change>),
    Progress(Progress),
    Crashed(String),
    Problem(String),
    Traced(Option<Trace>),
    Checked(Vec<RunLine>),
    Reducing(usize, usize),
    Reduced(usize, usize),
    NotReduced(String),
    Unfold(u32),
    ShowLine(u32),
    Link(String),
    Opened {
        settings: Option<String>,
        left_draft: Option<String>,
    },
    Drafts(Vec<Draft>),
    #[serde(skip)]
    SetCommands {
        command: String,
        compare: Option<String>,
    },
    #[serde(skip)]
    SetView(View),
    #[serde(skip)]
    Show(Option<Dialog>),
    #[serde(skip)]
    Visit(Area),
    #[serde(skip)]
    Inform(String),
    #[serde(skip)]
    Dismiss(Notice),
    #[serde(skip)]
    DismissHint,
    #[serde(skip)]
    FoldInput,
    #[serde(skip)]
    Retry,
}

impl State {
    /// The answer whose steps and output are on the page.
    pub fn shown(&self) -> &Answer {
        self.stale.as_ref().unwrap_or(&self.latest)
    }

    pub fn report(&self) -> &Report {
        &self.shown().report
    }

    pub fn query(&self) -> Query {
        let Settings { command, compare, view, .. } = self.settings.clone();
        Query { command, compare, view, unfolded: self.unfolded.clone() }
    }

    /// The name of the pass at `step`, which counts from 1.
    pub fn pass_name(&self, step: u16) -> Option<&str> {
        self.report().steps.get(usize::from(step).checked_sub(1)?).map(|step| &*step.pass.name)
    }

    pub fn shows_diff(&self) -> bool {
        self.settings.compare.is_some() || matches!(self.settings.view.mode, Mode::Unified | Mode::Split)
    }

    /// Everything that a link restores.
    pub fn shared(&self) -> Shared {
        let Settings { command, compare, view, .. } = self.settings.clone();
        let is_current = self.activity == Activity::Idle && !self.latest.digest.is_empty();
        Shared {
            source: bindings::source(),
            command,
            compare,
            view,
            selection: self.trace.as_ref().map(|trace| trace.selection),
            version: Some(VERSION.to_owned()),
            digest: is_current.then(|| self.latest.digest.clone()),
        }
    }

    pub fn with_command(&self, command: String) -> Action {
        Action::SetCommands { command, compare: self.settings.compare.clone() }
    }

    pub fn with_view(&self, edit: impl FnOnce(&mut View)) -> Action {
        let mut view = self.settings.view.clone();
        edit(&mut view);
        Action::SetView(view)
    }

    /// Shows `notice` in place of any other of its kind.
    fn notify(&mut self, notice: Notice) {
        self.notices.retain(|old| std::mem::discriminant(old) != std::mem::discriminant(&notice));
        self.notices.push(notice);
    }

    fn opened(&mut self, settings: Option<&str>, left_draft: Option<String>) {
        let Settings { command, compare, .. } = self.settings.clone();
        let stored = settings.and_then(|json| serde_json::from_str(json).ok());
        self.settings = stored.unwrap_or(Settings { command, compare, ..Settings::default() });
        (self.commands_edited, self.changes, self.dialog) = (false, Rc::default(), None);
        self.is_new_source = settings.is_none();
        self.attempt += 1;
        self.unfolded.clear();
        self.notices.retain(|notice| *notice == Notice::NewRelease);
        self.notices.extend(left_draft.map(Notice::LeftDraft));
    }

    fn answered(&mut self, latest: Answer, stale: Option<Answer>) {
        let names = |state: &State| state.report().steps.iter().map(|step| step.pass.name.clone()).collect::<Vec<_>>();
        let before = names(self);
        (self.latest, self.stale, self.activity) = (Rc::new(latest), stale.map(Rc::new), Activity::Idle);
        let steps = names(self);
        if steps != before {
            self.changes = Rc::default();
        }
        if let Some(wanted) = self.settings.wanted_step.take() {
            let uses = || self.report().steps.iter().zip(1..).filter(|(step, _)| step.pass.name == wanted);
            let changed = uses().find(|(step, _)| step.outcome == lowgate_protocol::Outcome::Changed);
            self.settings.view.step = changed.or(uses().next()).map(|(_, number)| number);
        }
        if self.latest.shown {
            self.settings.view.step.take_if(|step| usize::from(*step) > steps.len());
        }
        if let Some((version, _)) = self.settings.made_with.take().filter(|(_, digest)| *digest != self.latest.digest) {
            let text = format!(
                "This link was made with Lowgate {version}, whose output differed from what {VERSION} shows here."
            );
            self.notify(Notice::Problem(text));
        }
    }

    /// A command that the user chose stays. The default one, or that of the test before, gives way to a new test's.
    fn checked(&mut self, run_lines: Vec<RunLine>) {
        let command = &mut self.settings.command;
        let gives_way = *command == "lower" || self.run_lines.iter().any(|run| run.command.as_ref() == Some(command));
        if let Some(first) =
            run_lines.iter().find_map(|run| run.command.clone()).filter(|_| self.is_new_source && gives_way)
        {
            (*command, self.is_new_source) = (first, false);
        }
        self.run_lines = run_lines.into();
    }

    /// A link that cannot be read leaves the open document alone.
    fn follow(&mut self, link: &str) {
        match Shared::from_link(link) {
            Ok(Shared { source, command, compare, view, selection, version, digest }) => {
                let settings = Settings {
                    command,
                    compare,
                    view,
                    selection,
                    made_with: version.zip(digest),
                    ..Settings::default()
                };
                yew::platform::spawn_local(async move { bindings::open(&source, &bindings::json(&settings)) });
            }
            Err(error) => self.notify(Notice::Problem(format!("Nothing was opened: {error}."))),
        }
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<State>, action: Action) -> Rc<State> {
        let mut state = State::clone(&self);
        if matches!(action, Action::Edited | Action::Replaced | Action::SetCommands { .. } | Action::SetView(_)) {
            // A link in the address would bring the old state back on a reload.
            bindings::set_address("");
            (state.settings.selection, state.is_new_source) = (None, false);
        }
        if matches!(action, Action::Edited | Action::Replaced) {
            // Its Undo would now take back this edit.
            state.notices.retain(|notice| !matches!(notice, Notice::Reduced(..)));
        }
        match action {
            Action::Edited if state == *self => return self,
            Action::Edited => {}
            Action::Replaced => {
                (state.settings.hint, state.settings.view.function, state.is_new_source) = (None, None, true)
            }
            Action::Cancelled => state.activity = Activity::Interrupted("The run was cancelled.".into()),
            Action::Crashed(message) => {
                state.activity = Activity::Interrupted(format!("The run ended because {message}."))
            }
            Action::Progress(progress) => state.activity = Activity::Running(progress),
            Action::Retry => state.attempt += 1,
            Action::NewRelease => state.notify(Notice::NewRelease),
            Action::Problem(text) => state.notify(Notice::Problem(text)),
            Action::Inform(text) => state.notify(Notice::Info(text)),
            Action::Dismiss(notice) => state.notices.retain(|other| *other != notice),
            Action::DismissHint => state.settings.hint = None,
            Action::Catalog(catalog) => state.catalog = Rc::new(catalog),
            Action::Answered { latest, stale } => state.answered(*latest, stale.map(|stale| *stale)),
            Action::Tallied(changes) => state.changes = changes.into(),
            Action::Traced(trace) => state.trace = trace,
            Action::Drafts(drafts) => state.drafts = drafts.into(),
            Action::Checked(run_lines) => state.checked(run_lines),
            Action::Reducing(before, after) => state.reduction = Reduction::Running(before, after),
            Action::NotReduced(why) => state.reduction = Reduction::Refused(why),
            Action::Reduced(before, after) => {
                (state.reduction, state.dialog, state.is_new_source) = (Reduction::Idle, None, false);
                state.notify(Notice::Reduced(before, after));
            }
            Action::Unfold(line) => state.unfolded.push(line),
            Action::ShowLine(line) => {
                bindings::select_next(line);
                bindings::focus("#listing [aria-label='Output text']");
                state.settings.view.mode = Mode::Text;
            }
            Action::Link(link) => state.follow(&link),
            Action::Opened { settings, left_draft } => state.opened(settings.as_deref(), left_draft),
            Action::SetCommands { command, compare } => {
                (state.settings.command, state.settings.compare, state.commands_edited) = (command, compare, true);
            }
            Action::SetView(view) => (state.settings.view, state.unfolded) = (view, Vec::new()),
            Action::Show(dialog) => (state.dialog, state.reduction) = (dialog, Reduction::Idle),
            Action::Visit(area) => (state.area, state.input_is_folded) = (area, false),
            Action::FoldInput => state.input_is_folded ^= true,
        }
        Rc::new(state)
    }
}
