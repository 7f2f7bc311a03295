//! When each node is to run, in terms of the old branches.

use lowgate_base::{IdMap, ShortMap};
use lowgate_llvm::analysis::Dominators;
use lowgate_llvm::{BlockId, InstId, MdKind, Metadata, Module, Value};
use lowgate_target::Target;

use super::Few;
use super::hoist;
use super::nodes::Nodes;

#[derive(Clone, Copy)]
pub(super) struct Predicate {
    pub(super) value: Value,
    /// The branch weights for true and for false.
    pub(super) weights: Option<[Metadata; 2]>,
}

impl From<Value> for Predicate {
    fn from(value: Value) -> Predicate {
        Predicate { value, weights: None }
    }
}

/// A node's edges, by the node that they come from.
pub(super) type Edges = ShortMap<usize, Predicate, 2>;

pub(super) struct Predicates {
    /// True if the edge from an earlier node is taken.
    pub(super) forward: Vec<Edges>,
    /// True if the edge from a later node is not taken, and so the loop ends.
    pub(super) backward: Vec<Edges>,
    /// For a node that begins a loop, the last node that leads back to it.
    pub(super) loop_ends: Vec<Option<usize>>,
    pub(super) entries: Vec<BlockId>,
    /// Instructions that were moved out of an `else` block, with their new block.
    pub(super) hoisted: IdMap<Value, BlockId>,
}

pub(super) fn gather(module: &mut Module, nodes: &Nodes, original: &Dominators, target: &Target) -> Predicates {
    let count = nodes.all.len();
    let mut found = Predicates {
        forward: std::iter::repeat_with(Edges::default).take(count).collect(),
        backward: std::iter::repeat_with(Edges::default).take(count).collect(),
        loop_ends: vec![None; count],
        entries: nodes.all.iter().map(|node| node.entry).collect(),
        hoisted: IdMap::default(),
    };
    for (index, node) in nodes.all.iter().enumerate() {
        for from in module.predecessors(node.entry).collect::<Few<_>>() {
            let Some(source) = nodes.of(from).filter(|&source| source != index || node.inner_exit.is_none()) else {
                continue;
            };
            let branch = module.terminator(from).filter(|_| nodes.all[source].inner_exit.is_none());
            let Some((branch, (_, if_true, if_false))) =
                branch.and_then(|branch| Some((branch, module.conditional_branch(branch)?)))
            else {
                let edges = if source < index { &mut found.forward } else { &mut found.backward };
                edges[index].insert(source, module.const_bool(source < index).into());
                continue;
            };
            let is_true_edge = if_true == node.entry;
            let other = nodes
                .of(if is_true_edge { if_false } else { if_true })
                .filter(|&other| other < index && source < index);
            let edges = &mut found.forward[index];
            if let Some(then) = other
                .filter(|other| found.loop_ends[*other].is_none() && !edges.contains(*other) && !edges.contains(source))
            {
                // As an `else`, it runs exactly if the `then` did not, which needs no condition of its own.
                edges.insert(then, module.const_bool(false).into());
                edges.insert(source, module.const_bool(true).into());
                hoist::from_else(module, original, target, (nodes.all[then].entry, node.entry), &mut found.hoisted);
                continue;
            }
            let edges = if source < index { edges } else { &mut found.backward[index] };
            let predicate = if if_true == if_false {
                module.const_bool(source < index).into()
            } else {
                condition(module, branch, is_true_edge != (source < index))
            };
            edges.insert(source, predicate);
        }
        let targets =
            node.inner_exit.into_iter().chain(module.successors(node.entry).filter(|_| node.inner_exit.is_none()));
        for start in targets.filter_map(|target| nodes.of(target)).filter(|&start| start <= index) {
            found.loop_ends[start] = Some(index);
        }
    }
    found
}

fn condition(module: &mut Module, branch: InstId, inverts: bool) -> Predicate {
    let profile = module
        .attachment(branch, MdKind::PROF)
        .filter(|&node| module.md_text(module.tuple_operand(node, 0)) == Some(b"branch_weights"));
    let weights =
        profile.map(|node| [2, 1].map(|from_end| module.tuple_operand(node, module.tuple_len(node) - from_end)));
    let value = module.operand(branch, 0);
    match inverts {
        true => Predicate {
            value: module.invert_condition(value),
            weights: weights.map(|[taken, skipped]| [skipped, taken]),
        },
        false => Predicate { value, weights },
    }
}
