//! Runs each file under `tests/filetests` and compares the result with its `.expected` file.
//! `tests/filetests/README.md` explains the format.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use lowgate_engine::protocol::{Diagnostic, Report, Severity, Status};
use lowgate_engine::run_line;

struct FileTest {
    path: PathBuf,
    source: String,
}

impl FileTest {
    fn header(&self, name: &str) -> Option<&str> {
        let comments = self.source.lines().filter_map(|line| line.strip_prefix("; ").or(line.strip_prefix("// ")));
        comments.into_iter().find_map(|comment| comment.strip_prefix(name)?.strip_prefix(": "))
    }

    fn command(&self) -> &str {
        self.header("Command").unwrap_or_else(|| panic!("{} has no `Command:` line", self.path.display()))
    }

    /// The words of the command that records the expectation, or `None` if Lowgate does.
    fn oracle(&self) -> Option<Vec<String>> {
        let same_words = || self.command().replacen("opt", "opt-22", 1);
        let line = self.header("Oracle").map_or_else(same_words, str::to_owned);
        (line != "lowgate").then(|| shlex::split(&line).expect("quotes are closed"))
    }

    /// Whether the oracle prints otherwise than `opt` 22, so that both outputs are reprinted and lose their comments.
    fn is_reprinted(&self) -> bool {
        self.oracle().is_some_and(|words| !words[0].ends_with("opt-22"))
    }

    fn actual(&self) -> String {
        let report = run_line(self.command(), &self.source);
        let step_by_step = run_line(&format!("{} -verify-each", self.command()), &self.source);
        assert_eq!(with_diagnostics(&report), with_diagnostics(&step_by_step));
        if self.oracle().is_none() || report.status != Status::Ok {
            return with_diagnostics(&report);
        }
        if self.is_reprinted() {
            essence(&run_line("opt -S", &report.output).output)
        } else {
            report.output + &report.printout
        }
    }

    fn record(&self) -> String {
        let Some(words) = self.oracle() else { return self.actual() };
        let (output, errors) = llvm(&words, &self.source);
        if !self.is_reprinted() {
            return if self.command().contains("print<") { output + &errors } else { output };
        }
        let ir = match output.strip_prefix("--- |\n") {
            Some(mir) => mir.split("\n...\n").next().unwrap_or_default(),
            None => &output,
        };
        essence(&llvm(&["opt-22".into(), "-S".into()], ir).0)
    }
}

fn with_diagnostics(report: &Report) -> String {
    let remarks = report.steps.iter().flat_map(|step| &step.remarks).filter(|found| found.severity == Severity::Remark);
    let line = |found: &Diagnostic| {
        let place = found.location.map(|at| format!("{}:{}: ", at.line, at.column)).unwrap_or_default();
        let help = found.help.as_ref().map(|help| format!(" ({help})")).unwrap_or_default();
        format!("{place}{}: {}{help}\n", found.severity.name(), found.message)
    };
    format!("{}{}{}", report.output, report.printout, remarks.chain(&report.diagnostics).map(line).collect::<String>())
}

fn essence(ir: &str) -> String {
    let lines =
        ir.lines().filter(|line| !line.is_empty() && !line.starts_with(';') && !line.starts_with("target datalayout"));
    lines.map(|line| line.split("  ; ").next().unwrap_or(line).trim_end().to_owned() + "\n").collect()
}

/// Runs a tool named like `llc-22` on `input`, and returns its standard output and error.
fn llvm(words: &[String], input: &str) -> (String, String) {
    let (tool, version) = words[0].rsplit_once('-').expect("the oracle is `lowgate`, or a tool named like `llc-22`");
    let prefix = std::env::var(format!("LLVM_{version}_PREFIX")).unwrap_or(format!("/usr/lib/llvm-{version}"));
    let mut command = Command::new(format!("{prefix}/bin/{tool}"));
    command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let done = child.wait_with_output().unwrap();
    let [output, errors] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(done.status.success(), "{command:?} failed; if it must, write `Oracle: lowgate`\n{errors}");
    (output, errors)
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let found = paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] });
    found.filter(|path| path.extension().is_some_and(|extension| extension == "ll" || extension == "mlir")).collect()
}

fn first_difference(expected: &str, actual: &str) -> String {
    let same = expected.lines().zip(actual.lines()).take_while(|(expected, actual)| expected == actual).count();
    let excerpt = |text: &str| text.lines().skip(same).take(6).map(|line| format!("    {line}\n")).collect::<String>();
    format!("from line {}\n  expected:\n{}  got:\n{}", same + 1, excerpt(expected), excerpt(actual))
}

#[test]
fn files_give_their_recorded_output() {
    let record = std::env::var("RECORD").ok();
    let chosen = record.clone().or(std::env::var("ONLY").ok()).unwrap_or_default();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/filetests");
    let name = |path: &Path| path.strip_prefix(&root).unwrap().display().to_string();
    let paths: Vec<PathBuf> = files(&root).into_iter().filter(|path| name(path).contains(&chosen)).collect();
    assert!(!paths.is_empty(), "no file test has `{chosen}` in its path");
    let mut failures = Vec::new();
    for path in paths {
        let expectation = path.with_extension("expected");
        let test = FileTest { source: std::fs::read_to_string(&path).unwrap(), path };
        if record.is_some() {
            std::fs::write(&expectation, test.record()).unwrap();
        }
        match (std::fs::read_to_string(&expectation), std::panic::catch_unwind(|| test.actual())) {
            (Ok(expected), Ok(actual)) if expected == actual => {}
            (Ok(expected), Ok(actual)) => {
                failures.push(format!("{} differs {}", name(&test.path), first_difference(&expected, &actual)))
            }
            (Err(_), _) => failures.push(format!("{} has no expectation; record one", name(&test.path))),
            (_, Err(_)) => failures.push(format!("{} panicked", name(&test.path))),
        }
    }
    assert!(failures.is_empty(), "{} file tests failed\n{}", failures.len(), failures.join("\n"));
}
