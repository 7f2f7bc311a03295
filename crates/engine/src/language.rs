//! Tells the language of a source from its first line of code.

use lowgate_base::{Diagnostic, Span};
use lowgate_protocol::{Language, Tool};

const FLANG: &str = "make FIR with `flang -fc1 -x cuda -emit-fir FILE.cuf -o -`";

/// The language that `tool` is to read `text` in.
pub(crate) fn detect(text: &str, tool: Tool) -> Result<Language, Diagnostic> {
    let first = first_code_line(text);
    let at = |line: &str| span_of(text, line);
    if let Some(line) = first.filter(|line| is_fortran(line)) {
        return Err(Diagnostic::error(at(line), "this is Fortran source, and Lowgate reads IR").with_help(FLANG));
    }
    match (tool, first.filter(|line| is_mlir(line))) {
        (Tool::Opt, Some(line)) => {
            Err(Diagnostic::error(at(line), "this is MLIR, and `opt` reads LLVM IR")
                .with_help("use `lower` or `fir-opt`"))
        }
        (Tool::FirOpt, None) => match first.filter(|line| is_llvm(line)) {
            Some(line) => Err(Diagnostic::error(at(line), "this is LLVM IR, and `fir-opt` reads MLIR")
                .with_help("use `lower` or `opt`")),
            None => Ok(Language::Mlir),
        },
        (_, Some(_)) => Ok(Language::Mlir),
        (_, None) => Ok(Language::Llvm),
    }
}

/// The language that a command line reads `text` in. LLVM IR stands in where either is wrong.
pub fn language_of(line: &str, text: &str) -> Language {
    let tool = crate::Invocation::from_line(line).map_or(Tool::Lower, |invocation| invocation.command.tool);
    detect(text, tool).unwrap_or_default()
}

/// The error for giving `lower` a module that has HLFIR ops.
pub(crate) fn hlfir_error(text: &str) -> Diagnostic {
    let span = text.find("hlfir.").map_or(Span::NONE, |at| span_of(text, first_word(&text[at..]).0));
    Diagnostic::error(span, "this is HLFIR, and the CUDA Fortran pipeline starts from FIR").with_help(FLANG)
}

/// The span of `part`, which is a slice of `text`.
pub(crate) fn span_of(text: &str, part: &str) -> Span {
    let start = text.substr_range(part).expect("a part of the text").start;
    Span::new(start, start + part.len())
}

fn first_code_line(text: &str) -> Option<&str> {
    let is_comment = |line: &str| ["//", ";", "! ", "!!", "!$", "```"].iter().any(|start| line.starts_with(start));
    text.lines().map(str::trim).find(|line| !line.is_empty() && *line != "!" && !is_comment(line))
}

/// The name at the start of `line`, and what follows it.
fn first_word(line: &str) -> (&str, &str) {
    let end = line.find(|c: char| !c.is_ascii_alphanumeric() && !"_.$-".contains(c)).unwrap_or(line.len());
    (&line[..end], line[end..].trim_start())
}

fn is_mlir(line: &str) -> bool {
    let value = |line| first_word(line).1.strip_prefix('=').map(str::trim_start);
    let is_op = |line: &str| {
        let name = first_word(line.trim_start_matches('"')).0;
        name.contains('.') && name.starts_with(|c: char| c.is_ascii_lowercase())
    };
    match (line.as_bytes()[0], first_word(line)) {
        (b'#', _) => value(&line[1..]).is_some(),
        (b'!', _) => value(&line[1..]).is_some_and(|value| {
            let is_metadata = |rest: &str| rest.starts_with(|c: char| c == '{' || c.is_ascii_uppercase());
            !value.starts_with("distinct")
                && !value.starts_with("metadata")
                && !value.strip_prefix('!').is_some_and(is_metadata)
        }),
        (b'%', _) => value(&line[1..]).is_some_and(is_op),
        (_, ("module", rest)) => rest.starts_with(['{', '@']) || rest.starts_with("attributes"),
        _ => is_op(line),
    }
}

fn is_llvm(line: &str) -> bool {
    matches!(first_word(line).0, "define" | "declare" | "target" | "source_filename")
}

fn is_fortran(line: &str) -> bool {
    let (word, rest) = first_word(line);
    let (name, after_name) = first_word(rest);
    match word.to_ascii_lowercase().as_str() {
        "program" | "subroutine" | "function" | "use" | "implicit" | "recursive" | "pure" => !name.is_empty(),
        "module" => !name.is_empty() && name != "asm" && !after_name.starts_with('{') && name != "attributes",
        "attributes" => rest.starts_with('('),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_line_of_code_decides() {
        let mlir = [
            "// x\nmodule {",
            "func.func @f()",
            "#loc = loc(unknown)",
            "!t = !fir.ref<i32>",
            "\"builtin.module\"() ({",
        ];
        let llvm = ["", "; x\ndefine void @f()", "module asm \"x\"", "!0 = !{}", "%t = type {}", "attributes #0 = {}"];
        assert!(mlir.iter().all(|text| detect(text, Tool::Lower) == Ok(Language::Mlir)));
        assert!(llvm.iter().all(|text| detect(text, Tool::Lower) == Ok(Language::Llvm)));
    }

    #[test]
    fn fortran_gets_the_flang_command() {
        for text in ["! saxpy\nmodule kernels\n", "PROGRAM p", "attributes(global) subroutine k(a)"] {
            assert_eq!(detect(text, Tool::Lower).unwrap_err().help.as_deref(), Some(FLANG));
        }
    }
}
