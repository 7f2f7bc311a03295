//! Ways to hand a run to someone else: LLVM's own command, a bug report, and the element for docs.

use crate::{Command, Language, Outcome, Report, Setting, Step, Tool, VERSION, shell_words};

/// Passes that `opt` 22 cannot be asked for: they are gone, or only `llc` has them.
const NOT_IN_OPT: &[&str] = &[
    "alloca-hoisting",
    "amdgpu-lower-enqueued-block",
    "amdgpu-unify-metadata",
    "hsail-always-inline",
    "nvptx-lower-unreachable",
    "r600-opencl-image-type-lowering",
];

/// Passes that `opt` 22 takes only as flags, which do not mix with `-passes`.
const LEGACY_ONLY: &[&str] =
    &["nvptx-assign-valid-global-names", "nvptx-atomic-lower", "nvptx-lower-aggr-copies", "nvptx-lower-alloca"];

fn is_legacy(step: &Step) -> bool {
    LEGACY_ONLY.contains(&&*step.pass.name)
}

/// How `opt` is asked for steps that are all of one pass manager.
fn opt_words(steps: &[&Step]) -> Vec<String> {
    if steps.iter().all(|step| is_legacy(step)) {
        return steps.iter().map(|step| format!("-{}", step.pass.name)).collect();
    }
    let is_mixed = steps.iter().any(|step| !step.is_per_function);
    let group = |steps: &[&Step]| {
        let list = steps.iter().map(|step| step.pass.spelt("<", ";", ">")).collect::<Vec<_>>().join(",");
        if is_mixed && steps[0].is_per_function { format!("function({list})") } else { list }
    };
    let groups: Vec<String> = steps.chunk_by(|a, b| a.is_per_function == b.is_per_function).map(group).collect();
    vec![format!("-passes={}", groups.join(","))]
}

impl Report {
    /// The words with which LLVM 22 does the same, without the file, if one command does.
    pub fn llvm_command(&self) -> Option<Vec<String>> {
        self.llvm_commands().filter(|commands| commands.len() == 1)?.pop()
    }

    /// The commands, each piped into the next, with which LLVM 22 does the same. For HSAIL and AMD IL there are none.
    pub fn llvm_commands(&self) -> Option<Vec<Vec<String>>> {
        let command = self.command.as_ref()?;
        let arch = self.target.as_ref().map_or("", |target| &target.arch);
        let is_lowgate_only = |flag: &&Setting| matches!(&*flag.name, Command::SKIP | "steps" | "S" | "O0");
        let mut flags: Vec<Setting> = command.flags.iter().filter(|flag| !is_lowgate_only(flag)).cloned().collect();
        let is_whole_pipeline = command.tool == Tool::Lower && command.passes.is_none() && !command.has(Command::SKIP);
        let stop = match arch {
            "hsail" | "hsail64" | "amdil" | "amdil64" => return None,
            "r600" | "amdgcn" if is_whole_pipeline => Some("-stop-before=stack-protector"),
            "nvptx" | "nvptx64" if is_whole_pipeline => Some("-stop-after=alloca-hoisting"),
            _ => None,
        };
        if let Some(stop) = stop {
            let flags = flags.iter().map(|flag| format!("-{flag}"));
            let words = ["llc".into(), "-O0".into()].into_iter().chain(flags).chain([stop, "-o", "-"].map(Into::into));
            return Some(vec![words.collect()]);
        }
        let ran = self.steps.iter().filter(|step| !matches!(step.outcome, Outcome::GatedOff | Outcome::SwitchedOff));
        if self.language == Language::Mlir {
            let passes = Some(ran.map(|step| step.pass.clone()).collect());
            return Some(vec![Command { tool: Tool::FirOpt, flags, passes }.words()]);
        }
        let ran: Vec<&Step> = ran.collect();
        if ran.iter().any(|step| NOT_IN_OPT.contains(&&*step.pass.name)) {
            return None;
        }
        flags.insert(0, Setting::new("S", None));
        let start = Command { tool: Tool::Opt, flags, passes: None }.words();
        let commands =
            ran.chunk_by(|a, b| is_legacy(a) == is_legacy(b)).map(|steps| [start.clone(), opt_words(steps)].concat());
        Some(if ran.is_empty() { vec![start] } else { commands.collect() })
    }
}

impl Language {
    pub fn extension(self) -> &'static str {
        match self {
            Language::Llvm => "ll",
            Language::Mlir => "mlir",
        }
    }
}

/// A Markdown code block whose fence no run of backticks in `text` can close.
fn fenced(language: &str, text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}\n", text.trim_end_matches('\n'))
}

/// What goes into a bug report.
pub struct BugReport<'a> {
    pub source: &'a str,
    /// The run, and the one that it is compared with.
    pub reports: Vec<&'a Report>,
    /// The output or the diff that the reporter is looking at.
    pub shown: &'a str,
    pub is_diff: bool,
    /// The step that `shown` is about, if it is not the whole run.
    pub step: Option<&'a str>,
    pub link: &'a str,
}

impl BugReport<'_> {
    pub fn markdown(&self) -> String {
        let language = self.reports.first().map_or(Language::Llvm, |report| report.language);
        let file = format!("input.{}", language.extension());
        let fence = if language == Language::Llvm { "llvm" } else { "mlir" };
        let lines = |words: fn(&Report) -> Option<Vec<String>>| -> String {
            let commands = self.reports.iter().filter_map(|report| words(report));
            commands.map(|words| format!("{} {file}\n", shell_words(&words))).collect()
        };
        let ours = lines(|report| Some([vec!["lowgate".to_owned()], report.command.as_ref()?.words()].concat()));
        let diagnostics = self.reports.iter().flat_map(|report| &report.diagnostics).map(|found| {
            let place = found.location.map(|at| format!("{file}:{}:{}: ", at.line, at.column)).unwrap_or_default();
            format!("{place}{}: {}\n", found.severity.name(), found.message)
        });
        let result = if self.is_diff { "Diff" } else { "Output" };
        let sections = [
            (format!("Input, `{file}`"), fence, self.source.to_owned()),
            (format!("Command, with Lowgate {VERSION}"), "sh", ours),
            ("With LLVM 22".to_owned(), "sh", lines(Report::llvm_command)),
            ("Diagnostics".to_owned(), "text", diagnostics.collect()),
            (
                self.step.map_or(result.to_owned(), |step| format!("{result} at `{step}`")),
                if self.is_diff { "diff" } else { fence },
                self.shown.to_owned(),
            ),
        ];
        let sections = sections.iter().filter(|(_, _, text)| !text.is_empty());
        let body: String =
            sections.map(|(title, language, text)| format!("### {title}\n\n{}\n", fenced(language, text))).collect();
        format!("{body}[Open in Lowgate](<{}>)\n", self.link)
    }
}

/// `text` as the content of an HTML element or of a quoted attribute.
pub fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// The HTML that shows a live example on any page. `base` is the playground's address.
pub fn embed_code(base: &str, command: &str, source: &str, shows_diff: bool) -> String {
    let root = base.split(['?', '#']).next().unwrap_or_default();
    let root = &root[..root.rfind('/').map_or(0, |slash| slash + 1)];
    let [root, command, source] = [root, command, source].map(escape_html);
    let view = if shows_diff { " view=\"diff\"" } else { "" };
    format!(
        "<script type=\"module\" src=\"{root}lowgate-example.js\"></script>\n\
         <lowgate-example command=\"{command}\"{view}><pre>\n{source}</pre></lowgate-example>\n"
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{PassUse, TargetName};

    fn report(arch: &str, flags: &[&str]) -> Report {
        let step = |name, outcome| Step {
            pass: PassUse::new(name),
            gate: String::new(),
            is_per_function: true,
            outcome,
            reason: None,
            remarks: vec![],
        };
        Report {
            command: Some(Command {
                flags: flags.iter().map(|flag| Setting::split(flag)).collect(),
                ..Command::default()
            }),
            target: Some(TargetName { arch: arch.to_owned(), ..TargetName::default() }),
            steps: vec![step("print<uniformity>", Outcome::Unchanged), step("dce", Outcome::SwitchedOff)],
            ..Report::default()
        }
    }

    #[test]
    fn the_whole_pipeline_is_llc_and_a_part_of_it_is_opt() {
        let line = |report: Report| report.llvm_command().map(|words| shell_words(&words));
        assert_eq!(
            line(report("amdgcn", &["mcpu=gfx900"])).unwrap(),
            "llc -O0 -mcpu=gfx900 -stop-before=stack-protector -o -"
        );
        assert_eq!(line(report("amdgcn", &["skip=dce"])).unwrap(), "opt -S -passes='print<uniformity>'");
        assert_eq!(line(report("hsail", &[])), None);
    }

    #[test]
    fn a_source_cannot_close_its_fence_or_its_element() {
        let (source, report) = ("; ```\n; </pre><b>", report("r600", &["mcpu=$(x)"]));
        let markdown =
            BugReport { source, reports: vec![&report], shown: "", is_diff: false, step: None, link: "l" }.markdown();
        assert!(markdown.contains("````llvm\n; ```\n; </pre><b>\n````\n"), "{markdown}");
        assert!(markdown.contains("lowgate lower -mcpu='$(x)' input.ll"), "{markdown}");
        let code = embed_code("https://example.org/a/index.html?x=/", "opt \"", source, false);
        assert!(
            code.contains("src=\"https://example.org/a/lowgate-example.js\"")
                && code.contains("command=\"opt &quot;\"")
        );
        assert!(code.contains("&lt;/pre&gt;&lt;b&gt;</pre>"));
    }
}
