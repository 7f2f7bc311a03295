//! Runs a test's `RUN:` lines inside the engine. No shell is run, and no file is read or written.

mod script;

use std::fmt::Write;

use lowgate_base::HashMap;
use lowgate_filecheck::Options;
use lowgate_protocol::{CheckLine, Language, Location, Outcome, RunLine, Status, Tool, Verdict};
pub(crate) use script::ONLY_HERE;
use script::{Sink, Stage};

use crate::{Invocation, Lines, Source, ir, language_of, run};

const NOWHERE: &str = "/dev/null";
/// Of a line of output, so many bytes are quoted.
const LONGEST_QUOTE: usize = 400;

/// Runs each `RUN:` line of `source`.
pub fn check(source: Source) -> Vec<RunLine> {
    let script = script::run_lines(source.text);
    if script.is_empty() {
        return Vec::new();
    }
    let mut shell = Shell { source, lines: Lines::new(source.text), files: HashMap::default() };
    let is_expected_to_fail =
        source.text.lines().any(|line| line.split_once("XFAIL:").is_some_and(|(_, on)| on.trim() == "*"));
    let run_line = |(span, text): (_, String)| {
        let location = shell.lines.location(span);
        let mut line =
            RunLine { location, text, command: None, verdict: Verdict::Passed, reason: None, checks: Vec::new() };
        let ran =
            if is_expected_to_fail { Err("the test is marked `XFAIL: *`".to_owned()) } else { shell.run(&mut line) };
        if let Err(why) = ran {
            // A later line must not read what this one should have replaced.
            shell.files.retain(|name, _| !line.text.contains(name.as_str()));
            (line.verdict, line.reason, line.checks) = (Verdict::Skipped, Some(why), Vec::new());
        }
        line
    };
    script.into_iter().map(run_line).collect()
}

struct Shell<'a> {
    source: Source<'a>,
    lines: Lines<'a>,
    /// What earlier commands wrote to `%t` and its like.
    files: HashMap<String, String>,
}

enum Program {
    Engine(Invocation),
    FileCheck(Options),
}

#[derive(Default)]
struct Exit {
    failed: bool,
    output: String,
    errors: String,
    /// Why a pass did not run, where LLVM might have run it.
    gated_off: Option<String>,
}

fn program(stage: &Stage) -> Result<Program, String> {
    let engine = |words| Invocation::from_words(words).map(Program::Engine).map_err(|error| error.message);
    match stage.words.split_first().map(|(name, rest)| (name.as_str(), rest)) {
        Some(("FileCheck", rest)) => Options::from_words(rest).map(Program::FileCheck),
        Some(("opt" | "fir-opt", _)) => engine(&stage.words),
        Some(("lowgate", rest)) => engine(rest),
        Some((other, _)) => Err(format!("Lowgate does not have `{other}`")),
        None => Err("a command is empty".to_owned()),
    }
}

impl Shell<'_> {
    /// An error is the reason to skip the line. As under lit, a line fails if any of its commands does.
    fn run(&mut self, line: &mut RunLine) -> Result<(), String> {
        let stages = script::pipeline(&line.text)?;
        let programs: Vec<_> = stages.iter().map(program).collect();
        if let Some(Ok(Program::Engine(first))) = programs.first() {
            line.command = Some(first.command.to_string());
        }
        let (mut piped, mut gated_off) = (String::new(), None);
        for (stage, program) in stages.iter().zip(programs.into_iter().collect::<Result<Vec<_>, _>>()?) {
            let input = self.read(stage.input.as_deref(), &piped)?;
            let mut checks = Vec::new();
            let exit = match &program {
                Program::Engine(invocation) => self.engine(invocation, input)?,
                Program::FileCheck(options) => self.file_check(options, input, line.location, &mut checks)?,
            };
            gated_off = gated_off.or(exit.gated_off);
            if exit.failed != stage.is_negated && line.verdict == Verdict::Passed {
                line.verdict = Verdict::Failed;
                let unexpected = || format!("`{}` succeeded, and `not` expects it to fail", stage.words[0]);
                line.reason = Some(if exit.failed { exit.errors.trim_end().to_owned() } else { unexpected() });
                line.reason = line.reason.take().filter(|reason| !reason.is_empty()).or(gated_off.take());
            }
            line.checks.extend(checks.into_iter().filter(|_| !stage.is_negated));
            let named =
                if let Program::Engine(invocation) = program { invocation.output.map(Sink::File) } else { None };
            piped =
                self.write([(&stage.errors, exit.errors), (named.as_ref().unwrap_or(&stage.output), exit.output)])?;
        }
        Ok(())
    }

    fn read<'t>(&'t self, name: Option<&str>, standard: &'t str) -> Result<&'t str, String> {
        match name {
            None => Ok(standard),
            Some("%s") => Ok(self.source.text),
            Some(NOWHERE) => Ok(""),
            Some(name) => {
                self.files.get(name).map(String::as_str).ok_or_else(|| format!("no line that ran has made `{name}`"))
            }
        }
    }

    /// Gives what goes down the pipe.
    fn write(&mut self, streams: [(&Sink, String); 2]) -> Result<String, String> {
        let (mut piped, mut written) = (String::new(), HashMap::<String, String>::default());
        for (sink, text) in streams {
            match sink {
                Sink::Pipe => piped += &text,
                Sink::File(name) if name.starts_with("%t") => *written.entry(name.clone()).or_default() += &text,
                Sink::File(name) if name != NOWHERE => {
                    return Err(format!("a test may write to `%t`, and not to `{name}`"));
                }
                _ => {}
            }
        }
        self.files.extend(written);
        Ok(piped)
    }

    fn engine(&self, Invocation { command, input, .. }: &Invocation, standard: &str) -> Result<Exit, String> {
        let name = input.as_deref().map_or(Source::STDIN, |name| if name == "%s" { self.source.name } else { name });
        let source = Source::new(name, self.read(input.as_deref(), standard)?);
        let language = language_of(&command.to_string(), source.text);
        if !ir::is_built_in(language) {
            return Err(format!(
                "the line needs the engine for {}",
                if language == Language::Llvm { "LLVM IR" } else { "FIR" }
            ));
        }
        let report = run(command, source).into_report(source);
        if let (Status::BadUsage, Some(error)) = (report.status, report.diagnostics.last()) {
            return Err(error.message.clone());
        }
        let gated = report.steps.iter().find(|step| step.outcome == Outcome::GatedOff && command.tool != Tool::Lower);
        let gated_off = gated.and_then(|step| Some(format!("`{}` {}", step.pass.name, step.reason.as_ref()?)));
        let mut errors = report.printout;
        for found in &report.diagnostics {
            let place = found.location.map(|at| format!("{name}:{}:{}: ", at.line, at.column)).unwrap_or_default();
            let _ = writeln!(errors, "{place}{}: {}", found.severity.name(), found.message);
        }
        Ok(Exit { failed: report.status != Status::Ok, output: report.output, errors, gated_off })
    }

    /// A finding that has no place of its own is put at `run_line`.
    fn file_check(
        &self,
        options: &Options,
        standard: &str,
        run_line: Location,
        checks: &mut Vec<CheckLine>,
    ) -> Result<Exit, String> {
        if options.check_file.as_deref() != Some("%s") {
            return Err("FileCheck reads its checks only from `%s` here".to_owned());
        }
        let input = self.read(options.input_file.as_deref(), standard)?;
        let output: Vec<&str> = input.lines().collect();
        let findings = lowgate_filecheck::check(self.source.text, input, options).unwrap_or_else(|error| {
            vec![lowgate_filecheck::Finding { span: error.span, failure: Some(error.message), line: None }]
        });
        checks.extend(findings.into_iter().map(|finding| CheckLine {
            location: if finding.span.is_none() { run_line } else { self.lines.location(finding.span) },
            failure: finding.failure,
            output: finding.line.map(|number| {
                let text = output.get(number as usize - 1).copied().unwrap_or_default();
                (number, text[..text.floor_char_boundary(LONGEST_QUOTE)].to_owned())
            }),
        }));
        Ok(Exit { failed: checks.iter().any(|check| check.failure.is_some()), ..Exit::default() })
    }
}
