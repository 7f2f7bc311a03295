//! Gives each cycle with several entries a single header, a chain of guards that all its entering edges go through.

use lowgate_base::IndexSet;
use lowgate_llvm::analysis::{Cfg, Cycles};
use lowgate_llvm::{BlockId, GlobalId, Module};
use lowgate_target::Gate;

use super::hub::Hub;
use crate::support::{listed, may_have_cycle};
use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::function(
    "fix-irreducible",
    Gate::Any,
    "Turns each cycle with several entries into a loop with one header.",
    run,
);

fn run(module: &mut Module, function: GlobalId, cx: &mut Context) -> PassResult {
    if !may_have_cycle(module, function) {
        return Ok(());
    }
    let mut cycles = Cycles::all(module, &Cfg::new(module, function));
    for id in cycles.preorder() {
        let cycle = &cycles[id];
        if cycle.is_reducible() {
            continue;
        }
        cx.remark(
            module.span(cycle.header()),
            format!(
                "this cycle can be entered at {}, so guard blocks become its header",
                listed(module, &cycle.entries)
            ),
        );
        let (header, is_inside) = (cycle.header(), |block: BlockId| cycles.contains(id, block));
        let latches: IndexSet<BlockId> = module.predecessors(header).filter(|&from| is_inside(from)).collect();
        let outsiders: IndexSet<BlockId> = cycle
            .entries
            .iter()
            .flat_map(|&entry| module.predecessors(entry))
            .filter(|&from| !is_inside(from))
            .collect();
        let mut hub = Hub::default();
        latches.into_iter().try_for_each(|from| hub.add(module, from, |target| target == header))?;
        outsiders.into_iter().try_for_each(|from| hub.add(module, from, is_inside))?;
        hub.build(module, "irr", usize::MAX).into_iter().for_each(|guard| cycles.append_block(id, guard));
    }
    Ok(())
}
