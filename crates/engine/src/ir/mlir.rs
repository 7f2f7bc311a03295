use lowgate_base::{Diagnostic, Printed};
use lowgate_mlir::{Module, PrintOptions};
use lowgate_passes::{Pass, PassResult, Run, Turn};
use lowgate_protocol::{Command, Tool};

use super::{Ir, Reading, verified};
use crate::{Source, language};

const SPLIT_MARKER: &str = "// -----";

/// The modules of a file: one, or with `--split-input-file` several.
struct Parts(Vec<Module>);

pub(crate) fn read(command: &Command, source: Source, warnings: &mut Vec<Diagnostic>) -> Reading {
    let parts =
        if command.has("split-input-file") { source.text.split(SPLIT_MARKER).collect() } else { vec![source.text] };
    let (mut modules, mut errors) = (Vec::new(), Vec::new());
    for part in parts {
        let range = language::span_of(source.text, part).range();
        let module = lowgate_mlir::parse_from(&source.text[..range.end], range.start, source.name);
        match module.and_then(|module| verified(lowgate_mlir::verify(&module), warnings).map(|()| module)) {
            Ok(module) => modules.push(module),
            Err(found) => errors.extend(found),
        }
    }
    let is_pipeline = command.tool == Tool::Lower && command.passes.is_none();
    if is_pipeline && modules.iter().any(|module| module.uses_dialect("hlfir")) {
        errors.push(language::hlfir_error(source.text));
    }
    if errors.is_empty() { Ok(Box::new(Parts(modules))) } else { Err(errors) }
}

impl Ir for Parts {
    fn apply(&mut self, turns: &mut [Turn]) -> PassResult {
        let [Turn { pass: Pass { run: Run::Mlir(run), .. }, step, cx, has_changed }] = turns else {
            unreachable!("a plan holds only passes on its source's IR")
        };
        self.0.iter_mut().try_for_each(|module| {
            module.begin_step(*step);
            run(module, cx).map(|()| *has_changed |= module.changed())
        })
    }

    fn fault(&self) -> Option<Diagnostic> {
        self.0.iter().flat_map(lowgate_mlir::verify).find(Diagnostic::is_error)
    }

    fn print(&self, command: &Command, marks: bool) -> Printed {
        let (generic, debug_info) = (command.has("mlir-print-op-generic"), command.has("mlir-print-debuginfo"));
        let options = PrintOptions { generic, debug_info, marks };
        self.0.iter().map(|module| lowgate_mlir::print(module, &options)).reduce(joined).unwrap_or_default()
    }

    fn host_code_is_llvm(&self) -> bool {
        self.0.iter().all(Module::host_code_is_llvm)
    }
}

fn joined(mut whole: Printed, mut part: Printed) -> Printed {
    whole.text.extend([SPLIT_MARKER, "\n"]);
    part.marks.iter_mut().for_each(|mark| mark.offset += whole.text.len() as u32);
    whole.marks.extend(part.marks);
    whole.text += &part.text;
    whole
}
