//! Gives each cycle with several entries a single header, a chain of guards that all its entering edges go through.

use lowgate_base::IndexSet;
use lowgate_llvm::analysis::Cycles;
use lowgate_llvm::{BlockId, GlobalId, Module};
use lowgate_target::Gate;

use super::hub::Hub;
use crate::support::{keeps_convergence, listed, may_have_cycle};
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
    let mut cycles = Cycles::all(module, &cx.analyses.dominators(module, function));
    for id in cycles.preorder() {
        let cycle = &cycles[id];
        if cycle.is_reducible() {
            continue;
        }
        remark!(
            cx,
            module.span(cycle.header()),
            "this cycle can be entered at {}, so guard blocks become its header",
            listed(module, &cycle.entries)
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
        for from in latches {
            // Of two edges from one block to the header, LLVM routes only the first.
            let mut unrouted = Some(header);
            hub.add(module, from, |target| unrouted.take_if(|header| *header == target).is_some())?;
        }
        // An unreachable block may also lead to the middle of the cycle, which a guard must not.
        let entries: IndexSet<BlockId> = cycle.entries.iter().copied().collect();
        outsiders.into_iter().try_for_each(|from| hub.add(module, from, |target| entries.contains(&target)))?;
        hub.build(module, "irr", usize::MAX).into_iter().for_each(|guard| cycles.adopt(id, guard));
    }
    keeps_convergence(module, function)
}
