//! Removes blocks and block arguments that serve no purpose.

use lowgate_base::{HashMap, HashSet};

use super::effects::is_removable;
use crate::{Block, Module, Op, Owner, Region, Type, Value};

/// A branch, and the number of one of its successors.
pub type Edge = (Op, usize);

/// The edges into each block.
pub fn incoming(m: &Module, region: Region) -> HashMap<Block, Vec<Edge>> {
    let mut edges: HashMap<Block, Vec<Edge>> = HashMap::default();
    for branch in m.blocks(region).iter().filter_map(|&block| m.last_op(block)) {
        for (index, &target) in m.successors(branch).iter().enumerate() {
            edges.entry(target).or_default().push((branch, index));
        }
    }
    edges
}

/// Whether every branch of the region is one whose operands are understood.
pub fn has_known_branches(m: &Module, region: Region) -> bool {
    m.blocks(region).iter().filter_map(|&block| m.last_op(block)).all(|last| !m.def(last).is_foreign())
}

pub fn passed(m: &Module, (branch, index): Edge) -> &[Value] {
    &m.operands(branch)[m.successor_operands(branch, index)]
}

pub fn set_passed(m: &mut Module, (branch, index): Edge, values: &[Value]) {
    let (range, (group, sizes)) = (m.successor_operands(branch, index), m.successor_group(branch, index));
    let mut operands = m.grouped_operands(branch).to_vec();
    operands.splice(range, values.iter().map(|&value| (group, value)));
    m.set_operands(branch, &mut operands);
    if let Some((name, position)) = sizes {
        let mut sizes = m.dense_array_of(branch, name).to_vec();
        sizes[position] = values.len() as i64;
        let sizes = m.dense_array(Type::I32, &sizes);
        m.set_attr(branch, name, sizes);
    }
}

pub fn erase_unreachable(m: &mut Module, region: Region) -> bool {
    let mut pending: Vec<Block> = m.blocks(region).iter().copied().take(1).collect();
    let mut reached: HashSet<Block> = pending.iter().copied().collect();
    while let Some(block) = pending.pop() {
        let successors = m.last_op(block).map_or(&[][..], |last| m.successors(last));
        pending.extend(successors.iter().filter(|&&successor| reached.insert(successor)));
    }
    let has_unreachable = reached.len() < m.blocks(region).len();
    m.retain_blocks(region, |block| reached.contains(&block));
    has_unreachable
}

fn has_inner_arguments(m: &Module, region: Region) -> bool {
    m.blocks(region).iter().skip(1).any(|&block| !m.arguments(block).is_empty()) && has_known_branches(m, region)
}

/// Takes the arguments that `keep` rejects from `block`, and from the edges into it.
fn retain_arguments(m: &mut Module, block: Block, edges: &[Edge], keep: impl Fn(Value) -> bool) -> bool {
    let kept: Vec<bool> = m.arguments(block).iter().map(|&argument| keep(argument)).collect();
    if !kept.contains(&false) {
        return false;
    }
    for &edge in edges {
        let values: Vec<Value> = passed(m, edge).iter().zip(&kept).filter(|pair| *pair.1).map(|pair| *pair.0).collect();
        set_passed(m, edge, &values);
    }
    (0..kept.len()).rev().filter(|&index| !kept[index]).for_each(|index| m.remove_argument(block, index));
    true
}

/// Removes the arguments, and the ops, that only feed each other.
pub fn erase_dead_arguments(m: &mut Module, region: Region) -> bool {
    if !has_inner_arguments(m, region) {
        return false;
    }
    let (edges, blocks) = (incoming(m, region), m.blocks(region).to_vec());
    let ops: Vec<Op> = blocks.iter().flat_map(|&block| m.ops(block)).collect();
    let mut pending: Vec<Value> = Vec::new();
    let add_needs = |pending: &mut Vec<Value>, op: Op| {
        let forwarded = if m.successors(op).is_empty() { usize::MAX } else { m.successor_operands(op, 0).start };
        pending.extend(m.operands(op).iter().take(forwarded));
        m.children(op).for_each(|child| m.for_each(child, &mut |inner| pending.extend(m.operands(inner))));
    };
    let mut live_ops: HashSet<Op> = ops.iter().copied().filter(|&op| !is_removable(m, op)).collect();
    ops.iter().filter(|op| live_ops.contains(op)).for_each(|&op| add_needs(&mut pending, op));
    let mut live_arguments = HashSet::default();
    while let Some(value) = pending.pop() {
        match m.owner(value) {
            Owner::Op(op)
                if m.block_of(op).and_then(|block| m.region_of(block)) == Some(region) && live_ops.insert(op) =>
            {
                add_needs(&mut pending, op);
            }
            Owner::Block(block) if live_arguments.insert(value) => {
                let position = m.arguments(block).iter().position(|&argument| argument == value).unwrap_or_default();
                pending.extend(edges.get(&block).into_iter().flatten().map(|&edge| passed(m, edge)[position]));
            }
            _ => {}
        }
    }
    let mut changed = false;
    for block in &blocks[1..] {
        changed |= retain_arguments(m, *block, edges.get(block).map_or(&[], Vec::as_slice), |argument| {
            live_arguments.contains(&argument)
        });
    }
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
    let (incoming, mut changed) = (incoming(m, region), false);
    for block in m.blocks(region).to_vec() {
        let Some(edges) = incoming.get(&block) else { continue };
        let mut redundant = HashSet::default();
        for (position, argument) in m.arguments(block).to_vec().into_iter().enumerate() {
            let first = passed(m, edges[0])[position];
            if first != argument && edges.iter().all(|&edge| passed(m, edge)[position] == first) {
                m.replace_uses(argument, first);
                redundant.insert(argument);
            }
        }
        changed |= retain_arguments(m, block, edges, |argument| !redundant.contains(&argument));
    }
    changed
}
