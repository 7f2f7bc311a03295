//! `help`, `passes` and `targets`.

use std::fmt::Write;

use lowgate_base::near_miss;
use lowgate_engine::catalog;
use lowgate_engine::command::FLAGS;
use lowgate_protocol::{OptionInfo, OptionKind, OptionPlace, Tool};

use crate::{Exit, Failure, files};

pub struct Subcommand {
    pub name: &'static str,
    arguments: &'static str,
    pub summary: &'static str,
    details: &'static str,
}

const fn subcommand(
    name: &'static str,
    arguments: &'static str,
    summary: &'static str,
    details: &'static str,
) -> Subcommand {
    Subcommand { name, arguments, summary, details }
}

pub const SUBCOMMANDS: &[Subcommand] = &[
    subcommand(
        "lower",
        "[FLAG…] [FILE]",
        "Run the target's pipeline, as llc -O0 or flang does",
        "The language is told from the content, and the target from the module unless a flag sets it.\n\
         -passes=A,B replaces the pipeline.",
    ),
    subcommand(
        "opt",
        "[FLAG…] -passes=A,B [FILE]",
        "Run passes on LLVM IR, as opt 22 does",
        "A pass may also be written -PASS. `lowgate passes` lists the passes and their flags.",
    ),
    subcommand(
        "fir-opt",
        "[FLAG…] --PASS… [FILE]",
        "Run passes on FIR, as fir-opt 22 does",
        "Options follow their pass, as in --cuf-transform-device-func=compute-capability=80.\n\
         --pass-pipeline='builtin.module(A,B{OPTION=VALUE})' is taken too.",
    ),
    subcommand(
        "check",
        "[--json] [--rewrite] FILE|FOLDER…",
        "Run the RUN lines of tests, and the examples in Markdown files",
        "A RUN line may use opt, fir-opt, lowgate, not and FileCheck. No shell is run, and other lines are skipped.\n\
         The exit status is 0 if all that ran passed, 1 if something failed, and 2 if nothing could be run.\n\n\
         An example is a fenced block with lowgate=\"COMMAND\" in its info string. A block marked `output` under it\n\
         is compared with its output, or with --rewrite, replaced by it.",
    ),
    subcommand(
        "reduce",
        "SYMPTOM COMMAND… [FILE]",
        "Print the smallest input found that still shows a symptom",
        "Symptoms:\n  --output-has TEXT         The output has the text\n  \
         --diagnostic-has TEXT     An error, a warning or a remark has the text\n  \
         --changed-by PASS         The pass changes something\n  \
         --differs-from 'COMMAND'  The other command prints other code\n\n\
         Example: lowgate reduce --output-has llvm.amdgcn.loop lower kernel.ll",
    ),
    subcommand(
        "write-test",
        "COMMAND… [FILE]",
        "Print the file as a regression test, with RUN and check lines",
        "The checks are in the style of update_test_checks.py. Those that this command wrote before are replaced.",
    ),
    subcommand(
        "link",
        "[--base URL] COMMAND… [FILE]",
        "Print a playground link that holds the file and the command",
        "URL is where the playground is served. It defaults to $LOWGATE_BASE, or else to this machine.",
    ),
    subcommand(
        "open",
        "[-o FILE] [--json] LINK",
        "Give back the source and the command of a link",
        "The source goes to standard output, and the command to standard error.",
    ),
    subcommand("passes", "[--json]", "List the passes with their gates and options", ""),
    subcommand("targets", "", "List the targets and their CPUs", ""),
    subcommand(
        "mdbook",
        "",
        "Make the examples of an mdBook live",
        "This is a preprocessor. Add to book.toml:\n\n  [preprocessor.lowgate]\n  command = \"lowgate mdbook\"\n  \
         script = \"ADDRESS/lowgate-example.js\"",
    ),
    subcommand(
        "completions",
        "bash|zsh|fish",
        "Print a shell's completion script",
        "For bash: source <(lowgate completions bash)\nFor zsh: save it as _lowgate in a folder of $fpath\n\
         For fish: lowgate completions fish | source",
    ),
    subcommand("help", "[COMMAND]", "Explain a command", ""),
];

pub fn overview() -> String {
    let mut text = "Lowgate runs GPU compilers' target-gated passes on LLVM IR and FIR, as LLVM 22 does.\n\n\
                    Usage: lowgate COMMAND [FLAG…] [FILE]\n\nCommands:\n"
        .to_owned();
    text.extend(SUBCOMMANDS.iter().map(|command| format!("  {:<13}{}\n", command.name, command.summary)));
    text + "\nExamples:\n  lowgate lower -mtriple=r600 -steps kernel.ll\n  lowgate opt -S -passes=sroa kernel.ll\n  \
            lowgate fir-opt --cuf-convert program.fir\n\n\
            Without a file, or with -, the source is standard input.\n\
            The exit status is 1 for bad input and 2 for bad usage. `lowgate help COMMAND` says more.\n"
}

pub fn unknown(name: &str) -> Failure {
    let mut failure = Failure::usage(format!("`{name}` is not a command"));
    let near = near_miss(name, SUBCOMMANDS.iter().map(|command| command.name));
    failure.error.help =
        Some(near.map_or("`lowgate help` lists them".into(), |near| format!("did you mean `{near}`?")));
    failure
}

pub fn show(name: Option<&String>) -> Exit {
    let Some(name) = name else { return files::print(&overview()) };
    let command = SUBCOMMANDS.iter().find(|command| command.name == name).ok_or_else(|| unknown(name))?;
    let mut text = format!("{}.\n\nUsage: lowgate {name} {}\n", command.summary, command.arguments);
    if !command.details.is_empty() {
        text += &format!("\n{}\n", command.details);
    }
    if let Some(tool) = Tool::named(name) {
        text += "\nFlags, with one dash or two:\n";
        let mut row = |flag: &str, summary: &str| text += &format!("  -{flag:<23} {summary}\n");
        row("o FILE", "Write to FILE instead of standard output");
        row("json", "Print the whole report as JSON");
        row(crate::run::TIME_PASSES, "List the time of each step on standard error");
        for flag in FLAGS.iter().filter(|flag| flag.tools.contains(&tool)) {
            row(&flag.value.map_or(flag.name.to_owned(), |value| format!("{}={value}", flag.name)), flag.summary);
        }
    }
    files::print(&text)
}

pub fn passes(words: &[String]) -> Exit {
    let passes = catalog().passes;
    match words {
        [] => {}
        [json] if json == "--json" => return files::print(&format!("{:#}\n", serde_json::json!(passes))),
        _ => return Err(Failure::usage("`passes` takes only `--json`")),
    }
    let mut text = String::new();
    for pass in passes {
        let _ = writeln!(text, "{} [{}]\n    {}", pass.name, pass.gate, pass.summary);
        text.extend(pass.options.iter().map(|option| format!("    {}\n        {}\n", spelt(option), option.summary)));
    }
    files::print(&text)
}

fn spelt(option: &OptionInfo) -> String {
    let dash = if option.place == OptionPlace::Flag { "-" } else { "" };
    let value = match option.kind {
        OptionKind::Text => "TEXT".to_owned(),
        OptionKind::Choice => option.choices.join("|"),
        OptionKind::Switch | OptionKind::Number => option.default.clone(),
    };
    format!("{dash}{}={value}", option.name)
}

pub fn targets() -> Exit {
    let mut text = String::new();
    for target in catalog().targets {
        let _ = writeln!(text, "{:<22}{}", target.triple, target.summary);
        text.extend(target.cpus.chunks(8).map(|cpus| format!("    {}\n", cpus.join(" "))));
    }
    files::print(&text)
}
