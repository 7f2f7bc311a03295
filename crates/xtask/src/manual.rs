//! Builds the manual from `docs/` into the site, with mdBook and Lowgate's own preprocessor.

use std::fmt::Write;
use std::fs;
use std::process::Command;

use anyhow::Result;
use lowgate_protocol::{Example, Language, OptionInfo, OptionKind, OptionPlace, PassInfo};

use crate::shell::{copy_folder, fresh_folder, output, root, run};
use crate::{site, toolchain};

const STAGE: &str = "target/manual";

pub fn build() -> Result<()> {
    let lowgate = cli("dev")?;
    fresh_folder(STAGE)?;
    copy_folder("docs", STAGE)?;
    let passes: Vec<PassInfo> = serde_json::from_str(&output(Command::new(&lowgate).args(["passes", "--json"]))?)?;
    let introduction = fs::read_to_string("docs/passes.md")?;
    fs::write(format!("{STAGE}/passes.md"), introduction + &reference(&passes, &site::examples()?)?)?;
    let mut mdbook = Command::new(toolchain::mdbook()?);
    toolchain::prepend_path(&mut mdbook, root().join("target/debug"))?;
    run(mdbook.env("MDBOOK_LOG", "warn").args(["build", STAGE, "--dest-dir"]).arg(root().join("dist/manual")))
}

/// Builds the `lowgate` command, and returns its path.
pub fn cli(profile: &str) -> Result<std::path::PathBuf> {
    run(Command::new("cargo").args(["build", "--package", "lowgate", "--target-dir", "target", "--profile", profile]))?;
    Ok(root().join("target").join(if profile == "dev" { "debug" } else { profile }).join("lowgate"))
}

fn reference(passes: &[PassInfo], examples: &[Example]) -> Result<String> {
    let mut text = "\n| Pass | Runs for |\n| --- | --- |\n".to_owned();
    for pass in passes {
        writeln!(text, "| [`{}`](#{}) | {} |", pass.name, pass.anchor(), pass.gate)?;
    }
    for pass in passes {
        writeln!(text, "\n## `{}` {{#{}}}\n\n{} It runs for {}.\n", pass.name, pass.anchor(), pass.summary, pass.gate)?;
        if !pass.options.is_empty() {
            text += "| Option | Default | Meaning |\n| --- | --- | --- |\n";
            text.extend(pass.options.iter().map(option_row));
        }
        if let Some(example) = examples.iter().find(|example| example.step.as_ref() == Some(&pass.name)) {
            let language = if pass.language == Language::Mlir { "mlir" } else { "llvm" };
            let command = example.command.replace('"', "\\\\\"");
            let Example { look_for, source, .. } = example;
            let step = &pass.name;
            writeln!(
                text,
                "\n{look_for}\n\n```{language} lowgate=\"{command}\" view=diff step=\"{step}\"\n{source}```"
            )?;
        }
    }
    Ok(text)
}

fn option_row(option: &OptionInfo) -> String {
    let name = if option.place == OptionPlace::Flag {
        format!("`-{}`", option.name)
    } else {
        format!("parameter `{}`", option.name)
    };
    let choices =
        if option.kind == OptionKind::Choice { format!(" ({})", option.choices.join(", ")) } else { String::new() };
    format!("| {name} | {} | {}{choices} |\n", option.default, option.summary.replace('|', "\\|"))
}
