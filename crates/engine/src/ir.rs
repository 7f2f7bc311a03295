//! One face for both IRs.

use lowgate_base::{Diagnostic, HashMap, Item, Printed};
use lowgate_llvm as llvm;
use lowgate_mlir as mlir;
use lowgate_passes::{Context, Pass, Run};
use lowgate_protocol::{Command, Tool};
use lowgate_target::Target;

use crate::{Source, language};

pub(crate) enum Ir {
    Llvm(Box<llvm::Module>),
    /// Several with `--split-input-file`.
    Mlir(Vec<mlir::Module>),
}

const SPLIT_MARKER: &str = "// -----";

/// Keeps the warnings among what a verifier found, and fails with the errors.
fn verified(found: Vec<Diagnostic>, warnings: &mut Vec<Diagnostic>) -> Result<(), Vec<Diagnostic>> {
    let (errors, others): (Vec<_>, Vec<_>) = found.into_iter().partition(Diagnostic::is_error);
    warnings.extend(others);
    if errors.is_empty() { Ok(()) } else { Err(errors) }
}

impl Ir {
    pub fn read_llvm(
        command: &Command,
        source: Source,
        target: &Target,
        overrides_triple: bool,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Ir, Vec<Diagnostic>> {
        let options = llvm::ReadOptions {
            module_id: source.name.into(),
            triple: overrides_triple.then(|| target.triple.to_string()),
            data_layout: match command.tool {
                Tool::Lower => target.triple.back_end_data_layout(),
                _ => command.value("data-layout").map(str::to_owned),
            },
        };
        let (mut module, found) = llvm::read(source.text, &options)?;
        warnings.extend(found);
        verified(llvm::verify(&module), warnings)?;
        module.set_default_target(&target.cpu, &target.features);
        if command.tool == Tool::Lower && command.passes.is_none() {
            warnings.extend(lowgate_passes::missing_steps(&module, target));
        }
        Ok(Ir::Llvm(Box::new(module)))
    }

    pub fn read_mlir(command: &Command, source: Source, warnings: &mut Vec<Diagnostic>) -> Result<Ir, Vec<Diagnostic>> {
        let parts =
            if command.has("split-input-file") { source.text.split(SPLIT_MARKER).collect() } else { vec![source.text] };
        let (mut modules, mut errors) = (Vec::new(), Vec::new());
        for part in parts {
            let range = language::span_of(source.text, part).range();
            let module = mlir::parse_from(&source.text[..range.end], range.start, source.name);
            match module.and_then(|module| verified(mlir::verify(&module), warnings).map(|()| module)) {
                Ok(module) => modules.push(module),
                Err(found) => errors.extend(found),
            }
        }
        let is_pipeline = command.tool == Tool::Lower && command.passes.is_none();
        if is_pipeline && modules.iter().any(|module| module.uses_dialect("hlfir")) {
            errors.push(language::hlfir_error(source.text));
        }
        if errors.is_empty() { Ok(Ir::Mlir(modules)) } else { Err(errors) }
    }

    /// Runs `pass` as step number `step`, and says whether it changed anything.
    pub fn apply(&mut self, pass: &Pass, step: u16, cx: &mut Context) -> Result<bool, Diagnostic> {
        match (self, pass.run) {
            (Ir::Llvm(module), Run::Module(run)) => {
                module.begin_step(step);
                run(module, cx).map(|()| module.changed())
            }
            (Ir::Llvm(module), Run::Function(run)) => {
                module.begin_step(step);
                let skips_optnone = pass.skips_optnone(cx.mode);
                for function in module.definitions().collect::<Vec<_>>() {
                    if !(skips_optnone && module.has_fn_attr(function, llvm::AttrKind::OptNone)) {
                        run(module, function, cx)?;
                    }
                }
                Ok(module.changed())
            }
            (Ir::Mlir(modules), Run::Mlir(run)) => modules.iter_mut().try_fold(false, |changed, module| {
                module.begin_step(step);
                run(module, cx).map(|()| changed || module.changed())
            }),
            _ => unreachable!("a plan holds only passes on its source's IR"),
        }
    }

    /// The first thing that the verifier finds wrong.
    pub fn fault(&self) -> Option<Diagnostic> {
        match self {
            Ir::Llvm(module) => llvm::verify(module).into_iter().find(Diagnostic::is_error),
            Ir::Mlir(modules) => modules.iter().flat_map(mlir::verify).find(Diagnostic::is_error),
        }
    }

    pub fn host_code_is_llvm(&self) -> bool {
        matches!(self, Ir::Mlir(modules) if modules.iter().all(mlir::Module::host_code_is_llvm))
    }

    /// Why each divergent value or branch is so.
    pub fn divergence(&self, _target: &Target) -> HashMap<Item, String> {
        HashMap::default()
    }

    pub fn print(&self, command: &Command, marks: bool) -> Printed {
        match self {
            Ir::Llvm(module) => llvm::print(module, &llvm::PrintOptions { marks }),
            Ir::Mlir(modules) => {
                let (generic, debug_info) = (command.has("mlir-print-op-generic"), command.has("mlir-print-debuginfo"));
                let parts = modules
                    .iter()
                    .map(|module| mlir::print(module, &mlir::PrintOptions { generic, debug_info, marks }));
                parts.reduce(joined).unwrap_or_default()
            }
        }
    }
}

fn joined(mut whole: Printed, mut part: Printed) -> Printed {
    whole.text.extend([SPLIT_MARKER, "\n"]);
    part.marks.iter_mut().for_each(|mark| mark.offset += whole.text.len() as u32);
    whole.marks.extend(part.marks);
    whole.text += &part.text;
    whole
}
