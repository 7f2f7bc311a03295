//! Erases instructions whose result is unused and which have no effect.

use lowgate_llvm::{GlobalId, Module};
use lowgate_target::Gate;

use crate::support::insts_where;
use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::function("dce", Gate::Any, "Erases instructions that have no uses and no effects.", run);

fn run(module: &mut Module, function: GlobalId, _: &mut Context) -> PassResult {
    module.erase_those_dead(&insts_where(module, function, |inst| !module.has_uses(inst)));
    Ok(())
}
