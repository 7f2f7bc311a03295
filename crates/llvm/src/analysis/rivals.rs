//! The writes through the same base as a load, found by their offsets and not by walking back from the load.

use lowgate_base::graph::{self, Graph};
use lowgate_base::{HashMap, IndexSet};

use super::Dominators;
use super::addresses::Scales;
use super::alias::{Location, Rivalry};
use crate::ir::*;

/// A longer write is a rival of every load through its base.
const LONGEST_PLACED: i64 = 64;
/// How many writes, or blocks, a query looks at before it gives up.
const BUDGET: usize = 200;

/// The number of an address's variable part, and its constant offset.
type Place = (usize, i64);

/// Of the writes that may be anywhere.
const UNPLACED: Place = (usize::MAX, 0);

pub(super) struct Rivals {
    /// In order of place, each with its length.
    by_base: HashMap<Value, Vec<(Place, i64, InstId)>>,
    scales: IndexSet<Scales>,
    /// For each block, by number. No path leads to a higher rank, and the blocks of a cycle share one.
    ranks: Vec<usize>,
}

impl Rivals {
    pub(super) fn new(module: &Module, dominators: &Dominators, writers: impl Iterator<Item = InstId>) -> Rivals {
        let ranks = vec![0; dominators.blocks.len()];
        let mut rivals = Rivals { by_base: HashMap::default(), scales: IndexSet::default(), ranks };
        for (rank, component) in graph::strongly_connected_components(&dominators.edges, 0).iter().enumerate() {
            component.iter().for_each(|&node| rivals.ranks[node as usize] = rank);
        }
        for writer in writers {
            let filled = module
                .memory_call(writer)
                .map(|call| Location { pointer: call.destination, size: module.int_value(call.length) });
            // An access that orders memory, like a call, may clobber what it does not touch.
            let is_plain = module[writer].op.access().is_none_or(|access| access.ordering <= Some(Ordering::Unordered));
            let written = module.location(writer).or(filled).filter(|_| is_plain);
            for &pointer in
                module.operands(writer).iter().filter(|&&operand| module.address_space_of(operand).is_some())
            {
                let address = module.address(pointer);
                let size = written.filter(|written| written.pointer == pointer).and_then(|written| written.size);
                let entry = match (size, address.small_offset()) {
                    (Some(size), Some(offset)) if size <= LONGEST_PLACED as u64 => {
                        ((rivals.scales.insert_full(address.scales()).0, offset), size as i64, writer)
                    }
                    _ => (UNPLACED, 0, writer),
                };
                let objects = module.objects_of(pointer).into_iter().filter(|&object| object != address.base);
                for (base, entry) in
                    objects.map(|object| (object, (UNPLACED, 0, writer))).chain([(address.base, entry)])
                {
                    rivals.by_base.entry(base).or_default().push(entry);
                }
            }
        }
        rivals.by_base.values_mut().for_each(|writes| lowgate_base::sort_by_key(writes, |write| write.0));
        rivals
    }

    /// The writes through the load's base that are not plainly at other offsets. None if they are many.
    /// Also gives what holds if they all turn out harmless.
    pub(super) fn of(&self, module: &Module, load: InstId) -> Option<(Vec<InstId>, Rivalry)> {
        let Location { pointer, size } = module.location(load)?;
        let address = module.address(pointer);
        let writes = self.by_base.get(&address.base).map_or(&[][..], Vec::as_slice);
        let scales = self.scales.get_index_of(&address.scales()).unwrap_or(self.scales.len());
        let (start, size) = (address.small_offset()?, i32::try_from(size?).ok()?);
        let [first, near, far, end] = [i64::MIN, start - LONGEST_PLACED, start + i64::from(size), i64::MAX]
            .map(|offset| writes.partition_point(|write| write.0 < (scales, offset)));
        if first + (far - near) + (writes.len() - end) > BUDGET {
            return None;
        }
        let overlapping = writes[near..far].iter().filter(|((_, offset), len, _)| offset + len > start);
        let rivalry = match writes.last() {
            None => Rivalry::Unwritten,
            Some(&(UNPLACED, ..)) => Rivalry::Apart,
            Some(_) => Rivalry::PlainlyApart,
        };
        Some((overlapping.chain(&writes[..first]).chain(&writes[end..]).map(|write| write.2).collect(), rivalry))
    }

    /// Whether a path of one edge or more leads from a block to another. None if that takes long to tell.
    pub(super) fn has_path(&self, dominators: &Dominators, from: BlockId, to: BlockId) -> Option<bool> {
        if dominators.properly_dominates(from, to) {
            return Some(true);
        }
        let (mut reached, goal) = (vec![dominators.number(from)], dominators.number(to));
        let rank = |node: u32| self.ranks[node as usize];
        for index in 0..BUDGET {
            let Some(&node) = reached.get(index) else { return Some(false) };
            for &next in dominators.edges.successors(node).iter().filter(|&&next| rank(next) >= rank(goal)) {
                if rank(next) == rank(goal) || dominators.tree.dominates(next, goal) {
                    return Some(true);
                } else if reached.len() > BUDGET {
                    return None;
                } else if !reached.contains(&next) {
                    reached.push(next);
                }
            }
        }
        None
    }
}
