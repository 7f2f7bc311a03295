//! Gives the new branches their conditions: phis that carry the old conditions to them.

use lowgate_base::{ShortMap, ShortSet};
use lowgate_llvm::{BlockId, InstId, MdKind, Module, Op, TypeId, Value};

use super::Few;
use super::Scope;
use super::predicates::{Edges, Predicates};
use super::wiring::Flow;

pub(super) fn insert(module: &mut Module, scope: &Scope, predicates: &Predicates, flow: &Flow) {
    let skips = flow.skips.iter().map(|&(branch, node)| (branch, &predicates.forward[node], false));
    let no_edges = Edges::default();
    let latches =
        flow.latches.iter().map(|&(branch, node)| (branch, predicates.backward.get(node).unwrap_or(&no_edges), true));
    let mut made = Vec::new();
    for (branch, edges, is_latch) in skips.chain(latches) {
        let Some((_, _, loop_start)) = module.conditional_branch(branch) else { continue };
        let block = module.block_of(branch);
        let mut edges = edges.iter().map(|(source, &predicate)| (predicates.entries[source], predicate));
        if let Some((_, own)) = edges.clone().find(|edge| edge.0 == block) {
            module.set_operand(branch, 0, own.value);
            if let Some([taken, skipped]) = own.weights {
                let name = module.md_string("branch_weights");
                let weights = module.md_tuple(&[name, taken, skipped]);
                module.set_attachment(branch, MdKind::PROF, Some(weights));
            }
            continue;
        }
        // On a path through none of the old edges, the node is skipped, or the loop ends.
        let default = module.const_bool(is_latch);
        let mut at_end = ShortMap::from_iter([(if is_latch { loop_start } else { block }, default)]);
        at_end.extend(edges.clone().map(|(source, predicate)| (source, predicate.value)));
        let above_all = edges
            .clone()
            .try_fold(block, |common, (source, _)| scope.dominators.nearest_common_dominator(common, source));
        at_end.extend(above_all.filter(|&common| !edges.any(|edge| edge.0 == common)).map(|common| (common, default)));
        let condition = value_entering(module, scope, block, &at_end, &mut made);
        module.set_operand(branch, 0, condition);
    }
    tidy(module, made);
}

/// The value on entry to `block` of a boolean with the given values at the ends of blocks. Adds its phis to `made`.
fn value_entering(
    module: &mut Module,
    scope: &Scope,
    block: BlockId,
    at_end: &ShortMap<BlockId, Value>,
    made: &mut Vec<InstId>,
) -> Value {
    let dominators = &scope.dominators;
    let is_set_below = dominators.properly_dominating_any(at_end.keys().iter().copied());
    let (mut pending, mut live) = (Few::from([block]), ShortSet::default());
    while let Some(block) = pending.pop() {
        if live.insert(block) {
            // Where nothing between its dominator and a join sets the value, what lies there need not be walked.
            let is_join = scope.is_join(block);
            let above = dominators.immediate_dominator(block).filter(|&above| is_join && !is_set_below(above));
            let previous = above.into_iter().chain(scope.predecessors(block).filter(|_| above.is_none()));
            pending.extend(previous.filter(|&from| !at_end.contains(from)));
        }
    }
    let joins = dominators.iterated_frontier(at_end.keys().iter().copied(), |block| live.contains(block));
    let phis: Few<InstId> =
        joins.iter().map(|&join| module.build(module.start_of(join)).phi(TypeId::I1, 0, "")).collect();
    let mut at_start: ShortMap<BlockId, Value> =
        joins.iter().zip(&phis).map(|(&join, &phi)| (join, phi.into())).collect();
    let undefined = module.undef(TypeId::I1);
    let mut entering = |block: BlockId| {
        let (mut path, mut current) = (Few::new(), block);
        let value = loop {
            if let Some(&value) = at_start.get(current) {
                break value;
            }
            path.push(current);
            let Some(above) = dominators.contains(current).then(|| dominators.immediate_dominator(current)).flatten()
            else {
                break undefined;
            };
            match at_end.get(above) {
                Some(&value) => break value,
                None => current = above,
            }
        };
        at_start.extend(path.into_iter().map(|block| (block, value)));
        value
    };
    for (&join, &phi) in joins.iter().zip(&phis) {
        for from in module.predecessors(join).collect::<Few<_>>() {
            module.add_incoming(phi, at_end.get(from).copied().unwrap_or_else(|| entering(from)), from);
        }
    }
    made.extend(phis);
    entering(block)
}

/// Removes the new phis that have one value, or that equal another phi of their block.
fn tidy(module: &mut Module, mut made: Vec<InstId>) {
    made.retain(|&phi| module.simplify_inst(phi).map(|value| module.replace_inst(phi, value)).is_none());
    let is_new: ShortSet<InstId> = made.into_iter().collect();
    for &block in is_new.keys().iter().map(|&phi| module.block_of(phi)).collect::<ShortSet<_>>().keys() {
        let mut phis: Few<InstId> = module.phis(block).collect();
        if phis.len() < 2 {
            continue;
        }
        lowgate_base::sort_by_key(&mut phis, |&phi| is_new.contains(phi));
        module.merge_duplicate_phis(&phis, |phi| is_new.contains(phi));
    }
}

/// Turns the negation of a comparison that nothing else uses into the opposite comparison.
pub(super) fn fold_inversions(module: &mut Module, predicates: &Predicates) {
    for negation in predicates
        .forward
        .iter()
        .chain(&predicates.backward)
        .flat_map(|edges| edges.values())
        .filter_map(|edge| edge.value.as_inst())
    {
        let inner = module
            .negated(negation.into())
            .and_then(Value::as_inst)
            .filter(|&inner| module.has_one_use(inner) && module.has_uses(negation));
        let Some(inner) = inner else { continue };
        module.inst_mut(inner).op = match module[inner].op {
            Op::ICmp(predicate) => Op::ICmp(predicate.inverse()),
            Op::FCmp(predicate) => Op::FCmp(predicate.inverse()),
            _ => continue,
        };
        module.replace_inst(negation, inner);
    }
}
