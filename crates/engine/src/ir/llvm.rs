use lowgate_base::{Diagnostic, HashMap, Item, Printed};
use lowgate_llvm::{Module, PrintOptions, ReadOptions};
use lowgate_passes::{Pass, PassResult, Run, Turn};
use lowgate_protocol::{Command, Tool};
use lowgate_target::Target;

use super::{Ir, Reading, verified};
use crate::Source;

pub(crate) fn read(
    command: &Command,
    source: Source,
    target: &Target,
    overrides_triple: bool,
    follows_llvm_19: bool,
    warnings: &mut Vec<Diagnostic>,
) -> Reading {
    let options = ReadOptions {
        module_id: source.name.into(),
        triple: overrides_triple.then(|| target.triple.to_string()),
        data_layout: match command.tool {
            Tool::Lower => target.triple.back_end_data_layout(),
            _ => command.value("data-layout").map(str::to_owned),
        },
    };
    let (mut module, found) = lowgate_llvm::read_with_progress(source.text, &options, source.on_progress)?;
    warnings.extend(found);
    let mut faults = lowgate_llvm::verify(&module);
    if let Some(first) = faults.first().filter(|_| follows_llvm_19) {
        let warning =
            format!("LLVM 19, which these passes are from, accepts this, but LLVM 22 does not: {}", first.message);
        let warning = Diagnostic::warning(first.span, warning);
        module.waivers.alloca_space = true;
        faults = lowgate_llvm::verify(&module);
        warnings.extend(faults.is_empty().then_some(warning));
    }
    verified(faults, warnings)?;
    if !target.triple.is_empty() {
        module.set_default_target(&target.cpu, &target.features);
    }
    if command.tool == Tool::Lower && command.passes.is_none() {
        warnings.extend(lowgate_passes::missing_steps(&module, target));
    }
    Ok(Box::new(module))
}

impl Ir for Module {
    fn apply(&mut self, turns: &mut [Turn]) -> PassResult {
        match turns {
            [Turn { pass: Pass { run: Run::Module(run), .. }, step, cx, has_changed }] => {
                self.begin_step(*step);
                run(self, cx).map(|()| *has_changed = self.changed())
            }
            _ => lowgate_passes::take_turns(self, turns),
        }
    }

    fn begin_row(&mut self) {
        Module::begin_row(self);
    }

    fn fault(&self) -> Option<Diagnostic> {
        lowgate_llvm::verify(self).into_iter().find(Diagnostic::is_error)
    }

    fn divergence(&self, target: &Target) -> HashMap<Item, String> {
        let reasons = lowgate_passes::explain_divergence(self, target);
        reasons.into_iter().map(|(inst, reason)| (Item::Instruction(inst.as_u32()), reason)).collect()
    }

    fn print(&self, _: &Command, marks: bool) -> Printed {
        lowgate_llvm::print(self, &PrintOptions { marks })
    }

    fn write(&self, _: &Command, sink: &mut dyn FnMut(&[u8])) {
        lowgate_llvm::print_in_pieces(self, sink);
    }
}
