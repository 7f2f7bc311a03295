//! Routes each value that is used outside its loop through a phi at the loop's exit.

use lowgate_base::{IdMap, IndexSet};
use lowgate_llvm::analysis::{CycleId, Cycles, Dominators};
use lowgate_llvm::edit::SsaUpdater;
use lowgate_llvm::{BlockId, GlobalId, InstId, Module, Op, RecordId, TypeId, UseId, Value};
use lowgate_target::Gate;

use crate::support::may_have_cycle;
use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::function(
    "lcssa",
    Gate::Any,
    "Routes each value that is used outside its loop through a phi at the loop's exit.",
    run,
);

fn run(module: &mut Module, function: GlobalId, cx: &mut Context) -> PassResult {
    if !may_have_cycle(module, function) {
        return Ok(());
    }
    let dominators = cx.analyses.dominators(module, function);
    let loops = Cycles::loops(module, &dominators);
    let exits = loops
        .iter()
        .map(|(id, _)| (id, loops.exit_edges(id, |block| dominators.successors(block)).collect()))
        .collect();
    let mut records: IdMap<RecordId, BlockId> = IdMap::default();
    for inst in module.function_insts(function).take_while(|_| module.has_records()) {
        records.extend(module.records(inst).iter().map(|&record| (record, module.block_of(inst))));
    }
    let closer = Closer { dominators: &dominators, loops: &loops, exits, records };
    // The last outermost loop comes first, and within it, inner loops in their order.
    let (mut pending, mut order) = (loops.roots.iter().rev().copied().collect::<Vec<_>>(), Vec::new());
    while let Some(id) = pending.pop() {
        order.push(id);
        pending.extend(&loops[id].children);
    }
    order.into_iter().rev().for_each(|id| closer.close_loop(module, id));
    Ok(())
}

struct Closer<'a> {
    dominators: &'a Dominators,
    loops: &'a Cycles,
    exits: IdMap<CycleId, IndexSet<BlockId>>,
    /// The block of each debug record.
    records: IdMap<RecordId, BlockId>,
}

impl Closer<'_> {
    fn close_loop(&self, module: &mut Module, id: CycleId) {
        // Only a block that dominates an exit can define something that is used outside.
        let mut dominating = IndexSet::default();
        let (loops, is_nested) = (self.loops, |other| other != id);
        let above = loops
            .exit_edges(id, |block| self.dominators.successors(block))
            .rev()
            .filter_map(|exit| self.dominators.immediate_dominator(exit));
        for nearest in above {
            let above = loops.dominators_of(self.dominators, nearest, is_nested);
            above.take_while(|&block| loops.contains(id, block) && dominating.insert(block)).for_each(drop);
        }
        let own = dominating.into_iter().filter(|&block| self.loops.innermost(block) == Some(id));
        let mut pending: Vec<InstId> =
            own.flat_map(|block| module.insts(block)).filter(|&inst| module[inst].ty != TypeId::TOKEN).collect();
        let mut unused = Vec::new();
        while let Some(inst) = pending.pop() {
            self.close_value(module, inst, &mut pending, &mut unused);
        }
        for phi in unused {
            if !module.has_uses(phi) {
                module.erase_inst(phi);
            }
        }
    }

    fn outside_uses(&self, module: &mut Module, inst: InstId, id: CycleId) -> Vec<UseId> {
        let home = module.block_of(inst);
        let user_block = |module: &Module, used| module.user(used).as_inst().map_or(home, |user| module.block_of(user));
        let mut uses: Vec<UseId> = module
            .uses(inst)
            .filter(|&used| user_block(module, used) != home || module.use_block(used) != Some(home))
            .collect();
        uses.retain(|&used| {
            if !self.dominators.is_reachable(user_block(module, used)) {
                let poison = module.poison(module[inst].ty);
                module.set_use(used, poison);
                return false;
            }
            module.use_block(used).is_some_and(|block| !self.loops.contains(id, block))
        });
        uses
    }

    /// Phis that it puts in other loops go to `pending`; those that nothing uses, to `unused`.
    fn close_value(&self, module: &mut Module, inst: InstId, pending: &mut Vec<InstId>, unused: &mut Vec<InstId>) {
        let home = module.block_of(inst);
        let Some(id) = self.loops.innermost(home).filter(|id| !self.exits[id].is_empty()) else { return };
        let mut uses = self.outside_uses(module, inst, id);
        if uses.is_empty() {
            return;
        }
        let available_from =
            if let Op::Invoke(_) = module[inst].op { module.successors(home).next().unwrap_or(home) } else { home };
        let mut updater = SsaUpdater::new(module[inst].ty, module.name(inst));
        let mut phis = Vec::new();
        for &exit in self.exits[&id].iter().filter(|&&exit| self.dominators.dominates(available_from, exit)) {
            let predecessors: Vec<BlockId> = module.predecessors(exit).collect();
            let (ty, location, name) = (module[inst].ty, module[inst].location, module.name_with("", inst, ".lcssa"));
            let phi = module.build(module.start_of(exit)).with_location(location).derived_from(inst).phi(
                ty,
                predecessors.len(),
                name,
            );
            for (index, from) in predecessors.into_iter().enumerate() {
                module.add_incoming(phi, inst, from);
                uses.extend((!self.loops.contains(id, from)).then(|| module.operand_use(phi, index)));
            }
            updater.define(exit, phi);
            phis.push(phi);
        }
        let only = if let [only] = phis[..] { Some(Value::Inst(only)) } else { None };
        for used in uses {
            let at_exit = module
                .use_block(used)
                .filter(|block| self.exits[&id].contains(block))
                .and_then(|exit| module.phis(exit).next());
            match at_exit.map(Value::Inst).or(only) {
                Some(phi) => module.set_use(used, phi),
                None => updater.rewrite_use(module, used),
            }
        }
        for record in module.records_of(inst.into()) {
            let outside = self.records.get(&record).filter(|&&block| {
                !self.loops.contains(id, block) && module[record].kind != lowgate_llvm::RecordKind::Declare
            });
            if let Some(value) = outside.and_then(|&block| only.or(updater.known_at_end(block))) {
                module.replace_record_value(record, inst.into(), value);
            }
        }
        let is_in_other_loop = |phi: InstId| {
            self.loops.innermost(module.block_of(phi)).is_some_and(|other| !self.loops.encloses(id, other))
        };
        pending
            .extend(phis.iter().chain(&updater.inserted).filter(|&&phi| is_in_other_loop(phi) && module.has_uses(phi)));
        unused.extend(phis.into_iter().filter(|&phi| !module.has_uses(phi)));
    }
}
