//! Sends a set of edges through one chain of guard blocks, which then branch on to the original targets.

use lowgate_base::{Diagnostic, HashMap, IndexSet};
use lowgate_llvm::{BlockId, InstId, IntPredicate, Module, Op, Position, TypeId, Value};

use crate::support::plain_branch;

/// A `br`, and those of its two targets that are to go through the hub.
struct Edge {
    from: BlockId,
    branch: InstId,
    targets: [Option<BlockId>; 2],
}

#[derive(Default)]
pub(super) struct Hub {
    edges: Vec<Edge>,
}

impl Hub {
    /// Takes in the edges from a block to the targets that `is_routed` accepts.
    pub(super) fn add(
        &mut self,
        module: &Module,
        from: BlockId,
        mut is_routed: impl FnMut(BlockId) -> bool,
    ) -> Result<(), Diagnostic> {
        let mut successors = module.successors(from);
        let targets = [successors.next(), successors.next()].map(|target| target.filter(|&target| is_routed(target)));
        self.edges.push(Edge { from, branch: plain_branch(module, from)?, targets });
        Ok(())
    }

    /// Builds the guards, one fewer than there are targets, of which there must be two or more.
    /// With more than `most_booleans` targets, one number says which is meant.
    pub(super) fn build(&self, module: &mut Module, prefix: &str, most_booleans: usize) -> Vec<BlockId> {
        let targets: IndexSet<BlockId> = self.edges.iter().flat_map(|edge| edge.targets).flatten().collect();
        let function = module[targets[0]].function();
        let guards: Vec<BlockId> =
            (1..targets.len()).map(|_| module.create_block(function, format!("{prefix}.guard"), None)).collect();
        let mut inverted = Vec::new();
        let conditions = match targets.len() <= most_booleans {
            true => self.flags(module, &targets, guards[0], &mut inverted),
            false => self.numbers(module, &targets, &guards),
        };
        for (index, (&guard, condition)) in guards.iter().zip(conditions).enumerate() {
            let otherwise = guards.get(index + 1).unwrap_or(&targets[index + 1]);
            module.build(Position::End(guard)).derived_from(targets[index]).cond_br(
                condition,
                targets[index],
                *otherwise,
            );
        }
        for (index, &target) in targets.iter().enumerate() {
            self.move_phi_entries(module, target, guards[0], guards[index.min(guards.len() - 1)]);
        }
        for condition in inverted {
            if !module.has_uses(condition) && module.is_placed(condition) {
                module.erase_inst(condition);
            }
        }
        guards
    }

    /// A phi for each target but the last, true on the edges that were meant for it.
    fn flags(
        &self,
        module: &mut Module,
        targets: &IndexSet<BlockId>,
        hub: BlockId,
        inverted: &mut Vec<InstId>,
    ) -> Vec<Value> {
        let flag = |&target: &BlockId| {
            let name = module.name_with("Guard.", target, "");
            (target, module.build(Position::End(hub)).derived_from(target).phi(TypeId::I1, self.edges.len(), name))
        };
        let flags: Vec<(BlockId, InstId)> = targets.iter().take(targets.len() - 1).map(flag).collect();
        for edge in &self.edges {
            // Of two targets, the one that is tested second is taken whenever it is tested.
            let mut undecided = edge.redirect(module, hub);
            for &(target, flag) in &flags {
                let is_meant = edge.targets.contains(&Some(target));
                let value = match undecided.take_if(|_| is_meant) {
                    None => module.const_bool(is_meant),
                    Some(condition) if edge.targets[0] == Some(target) => condition,
                    Some(condition) => {
                        inverted.extend(condition.as_inst());
                        module.invert_condition(condition)
                    }
                };
                module.add_incoming(flag, value, edge.from);
            }
        }
        flags.into_iter().map(|(_, flag)| flag.into()).collect()
    }

    fn numbers(&self, module: &mut Module, targets: &IndexSet<BlockId>, guards: &[BlockId]) -> Vec<Value> {
        let chosen = module.build(Position::End(guards[0])).phi(TypeId::I32, self.edges.len(), "merged.bb.idx");
        for edge in &self.edges {
            let condition = edge.redirect(module, guards[0]);
            let indices = edge.targets.iter().flatten().filter_map(|target| targets.get_index_of(target));
            let numbers: Vec<Value> = indices.map(|index| module.const_i32(index as i32)).collect();
            let number = condition.map_or(numbers[0], |condition| {
                let mut builder = module.build(module.before_terminator(edge.from)).without_location();
                builder
                    .insert(
                        Op::Select,
                        TypeId::I32,
                        &[condition, numbers[0], numbers[numbers.len() - 1]],
                        "target.bb.idx",
                    )
                    .into()
            });
            module.add_incoming(chosen, number, edge.from);
        }
        let test = |(index, &guard): (usize, &BlockId)| {
            let (number, name) = (module.const_i32(index as i32), module.name_with("", targets[index], ".predicate"));
            module.build(Position::End(guard)).icmp(IntPredicate::Eq, chosen.into(), number, name)
        };
        guards.iter().enumerate().map(test).collect()
    }

    /// What the phis of `target` took from the routed edges, they now take from a phi in the hub.
    fn move_phi_entries(&self, module: &mut Module, target: BlockId, hub: BlockId, guard: BlockId) {
        for phi in module.phis(target).collect::<Vec<_>>() {
            let (ty, name) = (module[phi].ty, module.name_with("", phi, ".moved"));
            let moved =
                module.build(module.start_of(hub)).without_location().derived_from(phi).phi(ty, self.edges.len(), name);
            let values: HashMap<BlockId, Value> = module.incoming(phi).map(|(value, from)| (from, value)).collect();
            let poison = module.poison(ty);
            for edge in &self.edges {
                let routed = edge.targets.iter().filter(|&&routed| routed == Some(target)).count();
                for _ in 0..routed {
                    module.incoming_index(phi, edge.from).map(|index| module.remove_incoming(phi, index));
                }
                let value = match routed {
                    0 => poison,
                    // LLVM lets a block that loops to itself keep the value that it was entered with.
                    _ if edge.from == target => moved.into(),
                    _ => values[&edge.from],
                };
                module.add_incoming(moved, value, edge.from);
            }
            let is_undefined = module.operands(moved).iter().all(|&value| module.is_undef(value));
            if is_undefined {
                module.erase_inst(moved);
            }
            let value = if is_undefined { poison } else { moved.into() };
            if module.operands(phi).is_empty() {
                module.replace_inst(phi, value)
            } else {
                module.add_incoming(phi, value, guard)
            }
        }
    }
}

impl Edge {
    /// Points the routed edges at the hub. Gives the condition if it chose between two routed targets.
    fn redirect(&self, module: &mut Module, hub: BlockId) -> Option<Value> {
        let [Some(if_true), Some(if_false)] = self.targets else {
            let last = module.operands(self.branch).len() - 1;
            module.set_operand(self.branch, if self.targets[0].is_some() { last.min(1) } else { last }, hub);
            return None;
        };
        let condition = module.operand(self.branch, 0);
        module.build_before(self.branch).without_location().br(hub);
        module.erase_inst(self.branch);
        (if_true != if_false).then_some(condition)
    }
}
