//! Lists of passes, in the syntax of `opt -passes=` and of `fir-opt --pass-pipeline=`.

use lowgate_base::{Diagnostic, limits};
use lowgate_passes::{OptionKind, OptionPlace, Pass, Run};
use lowgate_protocol::{Command, PassUse, Setting, Tool};

use super::{unknown, usage};

/// How one tool writes a list. Both nest lists in `name(…)`, which changes nothing for the passes here.
struct Syntax {
    /// The brackets around a pass's parameters.
    brackets: (char, char),
    nests: &'static [&'static str],
}

const LLVM: Syntax = Syntax { brackets: ('<', '>'), nests: &["module", "function", "cgscc"] };
const MLIR: Syntax = Syntax { brackets: ('{', '}'), nests: &["builtin.module", "any"] };

pub(super) fn read_llvm(text: &str, tool: Tool) -> Result<Vec<PassUse>, Diagnostic> {
    read(text, &LLVM, tool, 0)
}

pub(super) fn read_mlir(text: &str) -> Result<Vec<PassUse>, Diagnostic> {
    read(text, &MLIR, Tool::FirOpt, 0)
}

fn read(text: &str, syntax: &Syntax, tool: Tool, depth: usize) -> Result<Vec<PassUse>, Diagnostic> {
    if depth > limits::NESTING {
        return Err(usage(format!("the list of passes nests deeper than the limit of {}", limits::NESTING)));
    }
    let mut passes = Vec::new();
    for element in elements(text)? {
        if let Some((nest, inner)) = element.strip_suffix(')').and_then(|element| element.split_once('(')) {
            let is_function_pass = (nest.trim(), inner.trim()) == ("func.func", "cuf-predefined-var-to-gpu");
            if !syntax.nests.contains(&nest.trim()) && !is_function_pass {
                return Err(usage(format!("Lowgate has no passes that run inside `{nest}(…)`")));
            }
            passes.extend(read(inner, syntax, tool, depth + 1)?);
        } else if element != "verify" {
            let (open, close) = syntax.brackets;
            let split = element.strip_suffix(close).and_then(|element| element.split_once(open));
            // The brackets of `print<uniformity>` are part of its name.
            let split = split.filter(|&(name, _)| name != "print");
            let (name, parameters) = split.unwrap_or((element, ""));
            passes.push(read_use(name, parameters, tool)?);
        }
    }
    Ok(passes)
}

/// Splits `text` at the commas that are outside all brackets.
fn elements(text: &str) -> Result<Vec<&str>, Diagnostic> {
    let mut depth = 0i32;
    let parts = text.split(|c| {
        depth += i32::from("(<{".contains(c)) - i32::from(")>}".contains(c));
        c == ',' && depth == 0
    });
    let parts = parts.map(str::trim).filter(|part| !part.is_empty()).collect();
    if depth == 0 { Ok(parts) } else { Err(usage(format!("the brackets in `{text}` do not pair up"))) }
}

pub(super) fn read_use(name: &str, parameters: &str, tool: Tool) -> Result<PassUse, Diagnostic> {
    let pass = lowgate_passes::find(name).ok_or_else(|| {
        let names = lowgate_passes::all().map(|pass| pass.name);
        unknown(format!("Lowgate does not have the pass `{name}`"), name, names, "`lowgate passes` lists those it has")
    })?;
    match (tool, pass.run) {
        (Tool::Opt, Run::Mlir(_)) => Err(usage(format!("`{name}` is a pass on FIR")).with_help("use `fir-opt`")),
        (Tool::FirOpt, Run::Module(_) | Run::Function(_)) => {
            Err(usage(format!("`{name}` is a pass on LLVM IR")).with_help("use `opt`"))
        }
        _ => {
            let parameters = parameters.split([';', ' ']).filter(|text| !text.is_empty()).map(Setting::split);
            let used = PassUse { name: pass.name.to_owned(), parameters: parameters.collect() };
            option_values(pass, &used, &Command::default())?;
            Ok(used)
        }
    }
}

pub(super) fn normalized(kind: OptionKind, setting: &Setting) -> Result<String, Diagnostic> {
    kind.normalize(setting.value.as_deref()).map_err(|expected| {
        let found = setting.value.as_ref().map(|value| format!(", not `{value}`")).unwrap_or_default();
        usage(format!("`{}` takes {expected}{found}", setting.name))
    })
}

/// The values that one use of `pass` gets, from its parameters and from the command's flags.
pub(crate) fn option_values(
    pass: &Pass,
    used: &PassUse,
    command: &Command,
) -> Result<Vec<(&'static str, String)>, Diagnostic> {
    let options = |place| pass.options.iter().filter(move |option| option.place == place);
    let mut values = Vec::new();
    for flag in &command.flags {
        if let Some(option) = options(OptionPlace::Flag).find(|option| option.name == flag.name) {
            values.push((option.name, normalized(option.kind, flag)?));
        }
    }
    for parameter in &used.parameters {
        let named = |name: &str| options(OptionPlace::Parameter).find(|option| option.name == name);
        let negated = parameter.name.strip_prefix("no-").filter(|_| parameter.value.is_none()).and_then(named);
        match (named(&parameter.name), negated) {
            (Some(option), _) => values.push((option.name, normalized(option.kind, parameter)?)),
            (None, Some(option)) if matches!(option.kind, OptionKind::Switch { .. }) => {
                values.push((option.name, "false".to_owned()));
            }
            _ => {
                let message = format!("`{}` does not have the parameter `{}`", pass.name, parameter.name);
                let names = options(OptionPlace::Parameter).map(|option| option.name);
                return Err(unknown(message, &parameter.name, names, "`lowgate passes` lists each pass's options"));
            }
        }
    }
    Ok(values)
}
