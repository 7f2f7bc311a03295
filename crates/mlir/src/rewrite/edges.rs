//! The edges between the blocks of a region. Edits are gathered, so that a branch with many is rewritten once.

use lowgate_base::{HashMap, IndexSet};

use crate::{Block, Module, Op, Region, Type, Use, Value};

/// Whether every branch of the region is one whose operands are understood.
pub fn has_known_branches(m: &Module, region: Region) -> bool {
    m.blocks(region).iter().filter_map(|&block| m.last_op(block)).all(|last| !m.def(last).is_foreign())
}

/// A branch, and the number of one of its successors.
type Edge = (Op, usize);

#[derive(Clone, Copy)]
enum Passed {
    /// Follows the replacement of its value.
    Operand(Use),
    Added(Value),
}

impl Passed {
    fn value(self, m: &Module) -> Value {
        match self {
            Passed::Operand(operand) => m[operand],
            Passed::Added(value) => value,
        }
    }
}

#[derive(Default)]
pub struct Edges {
    incoming: HashMap<Block, Vec<Edge>>,
    passed: HashMap<Edge, Vec<Passed>>,
    /// The branches that are to pass other values than they do.
    edited: IndexSet<Op>,
}

impl Edges {
    pub fn new(m: &Module, region: Region) -> Edges {
        let mut edges = Edges::default();
        for branch in m.blocks(region).iter().filter_map(|&block| m.last_op(block)) {
            for (index, &target) in m.successors(branch).iter().enumerate() {
                edges.incoming.entry(target).or_default().push((branch, index));
            }
            edges.note_operands(m, branch);
        }
        edges
    }

    fn note_operands(&mut self, m: &Module, branch: Op) {
        let uses: Vec<Passed> = m.operand_uses(branch).map(Passed::Operand).collect();
        let ranges = m.successor_operands(branch).into_iter().enumerate();
        self.passed.extend(ranges.map(|(index, range)| ((branch, index), uses[range].to_vec())));
    }

    fn edges_into(&self, block: Block) -> impl Iterator<Item = Edge> + '_ {
        self.incoming.get(&block).into_iter().flatten().copied()
    }

    pub fn branches_into(&self, block: Block) -> impl Iterator<Item = Op> + '_ {
        self.edges_into(block).map(|edge| edge.0)
    }

    /// What each edge into `block` passes as its argument number `position`.
    pub fn passed_to<'a>(&'a self, m: &'a Module, block: Block, position: usize) -> impl Iterator<Item = Value> + 'a {
        self.edges_into(block).map(move |edge| self.passed[&edge][position].value(m))
    }

    fn edit(&mut self, block: Block, edit: impl Fn(&mut Vec<Passed>)) {
        for edge in self.incoming.get(&block).into_iter().flatten() {
            edit(self.passed.entry(*edge).or_default());
            self.edited.insert(edge.0);
        }
    }

    pub fn retain_passed(&mut self, block: Block, kept: &[bool]) {
        self.edit(block, |passed| {
            *passed = passed.iter().zip(kept).filter(|pair| *pair.1).map(|pair| *pair.0).collect()
        });
    }

    /// Has the edges into `from` go to `to`, and also pass `extra`.
    pub fn redirect(&mut self, m: &mut Module, from: Block, to: Block, extra: &[Value]) {
        if !extra.is_empty() {
            self.edit(from, |passed| passed.extend(extra.iter().copied().map(Passed::Added)));
        }
        if let Some(edges) = (from != to).then(|| self.incoming.remove(&from)).flatten() {
            edges.iter().for_each(|&(branch, index)| m.set_successor(branch, index, to));
            self.incoming.entry(to).or_default().extend(edges);
        }
    }

    /// Writes the edits to the branches.
    pub fn commit(&mut self, m: &mut Module) {
        for branch in std::mem::take(&mut self.edited) {
            let mut operands = m.grouped_operands(branch);
            operands.truncate(m.successor_operands(branch)[0].start);
            let (mut sizes_name, mut sizes) = (None, Vec::new());
            for index in 0..m.successors(branch).len() {
                let ((group, shared), passed) = (m.successor_group(branch, index), &self.passed[&(branch, index)]);
                operands.extend(passed.iter().map(|passed| (group, passed.value(m))));
                sizes.extend(shared.map(|_| passed.len() as i64));
                sizes_name = shared.map(|shared| shared.0);
            }
            m.set_operands(branch, &mut operands);
            if let Some(name) = sizes_name {
                let sizes = m.dense_array(Type::I32, &sizes);
                m.set_attr(branch, name, sizes);
            }
            self.note_operands(m, branch);
        }
    }
}
