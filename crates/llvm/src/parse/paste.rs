//! Recognises text that is not LLVM IR, or IR with something else pasted round it, and says what to do.

use lowgate_base::{Diagnostic, Span};

const CLANG_OPENCL: &str = "clang -x cl -target amdgcn-amd-amdhsa -nogpulib -S -emit-llvm FILE -o -";
const CLANG_CUDA: &str = "clang -x cuda --cuda-device-only -nocudainc -nocudalib -S -emit-llvm FILE -o -";
const CLANG: &str = "clang -S -emit-llvm FILE -o -";

/// A better account than the parser's of a source whose first error is at `offset`.
pub(super) fn diagnose(source: &str, offset: usize) -> Option<Diagnostic> {
    let offset = source.floor_char_boundary(offset);
    let start = source[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    let line = source[start..].split_inclusive('\n').next()?;
    let (span, whole) = (Span::new(start, start + line.trim_end().len()), Span::new(start, start + line.len()));
    let error = |message: &str, help: &str| Diagnostic::error(span, message).with_help(help);
    let text = line.trim();
    if source.starts_with("BC") && start == 0 {
        return Some(error("this is LLVM bitcode, not textual IR", "run `llvm-dis` on it first"));
    }
    if text.starts_with("```") || text.starts_with("~~~") {
        return Some(error("this is a Markdown code fence, not IR", "remove the line").with_fix(whole, ""));
    }
    if text.trim_start_matches(['#', ' ']).starts_with("*** IR Dump") {
        return Some(
            error("this is a banner of `-print-after-all`, not IR", "make it a comment")
                .with_fix(Span::new(start, start), "; "),
        );
    }
    let has_line = |prefix: &str| source.lines().any(|line| line.trim_start().starts_with(prefix));
    if text.starts_with(['-', '#']) && has_line("---") && has_line("body:") {
        return Some(error(
            "this is Machine IR, which comes after instruction selection",
            "paste the LLVM IR instead; a `.mir` file may hold it between `--- |` and `...`",
        ));
    }
    let has_any = |words: &[&str]| words.iter().any(|word| source.contains(word));
    let (language, command) = match () {
        () if has_line("define ") || has_line("declare ") => return None,
        () if has_any(&["__kernel", "kernel void", "get_global_id"]) => ("OpenCL C", CLANG_OPENCL),
        () if has_any(&["__global__", "__device__"]) => ("CUDA or HIP", CLANG_CUDA),
        () if has_line("#include")
            || (has_any(&[");", "return "]) && ["int ", "void ", "float ", "static "].into_iter().any(has_line)) =>
        {
            ("C or C++", CLANG)
        }
        () => return None,
    };
    Some(error(&format!("this is {language} source, not LLVM IR"), &format!("compile it first: `{command}`")))
}

/// The help for a module that is several dumps of `-print-after-all`, or one function cut from a module.
pub(super) fn dump_help(source: &str) -> Option<&'static str> {
    match source.matches("*** IR Dump").take(2).count() {
        0 => None,
        1 => Some(
            "this dump of `-print-after-all` may hold only one function; add `-print-module-scope` to get the whole module",
        ),
        _ => Some("the input holds several dumps of `-print-after-all`; keep one, made with `-print-module-scope`"),
    }
}
