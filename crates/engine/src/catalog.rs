use lowgate_passes::{OptionKind, OptionPlace, Pass, PassOption, Run};
use lowgate_protocol::{self as protocol, Catalog, Language, OptionInfo, PassInfo, TargetInfo};
use lowgate_target::TARGETS;

/// The passes and targets that this engine has.
pub fn catalog() -> Catalog {
    let targets = TARGETS.iter().map(|target| TargetInfo {
        triple: target.triple.to_owned(),
        arch: target.arch.name().to_owned(),
        summary: target.summary.to_owned(),
        cpus: target.arch.cpus().map(str::to_owned).collect(),
        address_spaces: target.arch.address_spaces().iter().map(|&(space, name)| (space, name.to_owned())).collect(),
    });
    Catalog { passes: lowgate_passes::all().map(pass_info).collect(), targets: targets.collect() }
}

/// Whether this build has the IR and the passes that a command line needs for `text`.
pub fn can_run(line: &str, text: &str) -> bool {
    let uses = crate::Invocation::from_line(line).ok().and_then(|given| given.command.passes).unwrap_or_default();
    let mut passes = uses.iter().filter_map(|used| lowgate_passes::find(&used.name));
    crate::ir::is_built_in(crate::language_of(line, text)) && passes.all(|pass| pass.is_built_in)
}

pub(crate) fn language_of(pass: &Pass) -> Language {
    if matches!(pass.run, Run::Mlir(_)) { Language::Mlir } else { Language::Llvm }
}

pub(crate) fn gate_words(pass: &Pass) -> String {
    if language_of(pass) == Language::Mlir { "CUDA Fortran".to_owned() } else { pass.gate.to_string() }
}

fn pass_info(pass: &Pass) -> PassInfo {
    PassInfo {
        name: pass.name.to_owned(),
        summary: pass.summary.to_owned(),
        language: language_of(pass),
        gate: gate_words(pass),
        options: pass.options.iter().map(option_info).collect(),
    }
}

fn option_info(option: &PassOption) -> OptionInfo {
    let (kind, default, choices): (_, _, &[&str]) = match option.kind {
        OptionKind::Switch { default } => (protocol::OptionKind::Switch, default.to_string(), &[]),
        OptionKind::Number { default } => (protocol::OptionKind::Number, default.to_string(), &[]),
        OptionKind::Text => (protocol::OptionKind::Text, String::new(), &[]),
        OptionKind::Choice(words) => (protocol::OptionKind::Choice, words[0].to_owned(), words),
    };
    OptionInfo {
        name: option.name.to_owned(),
        summary: option.summary.to_owned(),
        place: match option.place {
            OptionPlace::Flag => protocol::OptionPlace::Flag,
            OptionPlace::Parameter => protocol::OptionPlace::Parameter,
        },
        kind,
        default,
        choices: choices.iter().map(|&word| word.to_owned()).collect(),
    }
}
