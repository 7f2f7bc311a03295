//! Removes blocks and block arguments that serve no purpose.

use lowgate_base::HashSet;

use super::edges::{Edges, has_known_branches};
use super::effects::is_removable;
use crate::{Block, Module, Op, Owner, Region, Value};

/// The blocks that control can reach, depth first.
pub fn reachable(m: &Module, region: Region) -> Vec<Block> {
    let blocks @ [entry, _, ..] = m.blocks(region) else { return m.blocks(region).to_vec() };
    let (mut pending, mut seen, mut order) = (vec![*entry], HashSet::default(), Vec::with_capacity(blocks.len()));
    while let Some(block) = pending.pop() {
        if seen.insert(block) {
            order.push(block);
            pending.extend(m.last_op(block).into_iter().flat_map(|last| m.successors(last).iter().rev()));
        }
    }
    order
}

pub fn erase_unreachable(m: &mut Module, region: Region) -> bool {
    let reached: HashSet<Block> = reachable(m, region).into_iter().collect();
    let has_unreachable = reached.len() < m.blocks(region).len();
    m.retain_blocks(region, |block| reached.contains(&block));
    has_unreachable
}

fn has_inner_arguments(m: &Module, region: Region) -> bool {
    m.blocks(region).iter().skip(1).any(|&block| !m.arguments(block).is_empty()) && has_known_branches(m, region)
}

/// Takes the arguments that `keep` rejects from `block`, and from the edges into it.
fn retain_arguments(m: &mut Module, block: Block, edges: &mut Edges, keep: impl Fn(Value) -> bool) -> bool {
    let kept: Vec<bool> = m.arguments(block).iter().map(|&argument| keep(argument)).collect();
    let has_rejected = kept.contains(&false);
    if has_rejected {
        edges.retain_passed(block, &kept);
        m.retain_arguments(block, &kept);
    }
    has_rejected
}

/// Removes the arguments, and the ops, that only feed each other.
pub fn erase_dead_arguments(m: &mut Module, region: Region) -> bool {
    if !has_inner_arguments(m, region) {
        return false;
    }
    let (mut edges, blocks) = (Edges::new(m, region), m.blocks(region).to_vec());
    let ops: Vec<Op> = blocks.iter().flat_map(|&block| m.ops(block)).collect();
    let mut pending: Vec<Value> = Vec::new();
    let add_needs = |pending: &mut Vec<Value>, op: Op| {
        let first_passed = m.successor_operands(op).first().map_or(usize::MAX, |range| range.start);
        pending.extend(m.operands(op).iter().take(first_passed));
        m.children(op).for_each(|child| m.for_each(child, &mut |inner| pending.extend(m.operands(inner))));
    };
    let mut live_ops: HashSet<Op> = ops.iter().copied().filter(|&op| !is_removable(m, op)).collect();
    ops.iter().filter(|op| live_ops.contains(op)).for_each(|&op| add_needs(&mut pending, op));
    let is_here = |op: Op| m.block_of(op).and_then(|block| m.region_of(block)) == Some(region);
    let mut live_arguments = HashSet::default();
    while let Some(value) = pending.pop() {
        match m.owner(value) {
            Owner::Op(op) if is_here(op) && live_ops.insert(op) => add_needs(&mut pending, op),
            Owner::Block(block) if live_arguments.insert(value) => {
                pending.extend(edges.passed_to(m, block, m.argument_position(block, value)));
            }
            _ => {}
        }
    }
    let mut changed = false;
    for &block in &blocks[1..] {
        changed |= retain_arguments(m, block, &mut edges, |argument| live_arguments.contains(&argument));
    }
    edges.commit(m);
    for op in ops.into_iter().filter(|op| !live_ops.contains(op)) {
        m.erase(op);
        changed = true;
    }
    changed
}

/// Removes the arguments to which every edge passes the same value.
pub fn erase_redundant_arguments(m: &mut Module, region: Region) -> bool {
    if !has_inner_arguments(m, region) {
        return false;
    }
    let (mut edges, mut changed) = (Edges::new(m, region), false);
    for block in m.blocks(region).to_vec() {
        let mut redundant = HashSet::default();
        for (position, argument) in m.arguments(block).to_vec().into_iter().enumerate() {
            let values: Vec<Value> = edges.passed_to(m, block, position).collect();
            if values.first().is_some_and(|&first| first != argument && values.iter().all(|&value| value == first)) {
                m.replace_uses(argument, values[0]);
                redundant.insert(argument);
            }
        }
        changed |= retain_arguments(m, block, &mut edges, |argument| !redundant.contains(&argument));
    }
    edges.commit(m);
    changed
}
