//! Applies a pattern until nothing changes. On the way it folds, removes dead code, gathers constants at the start of
//! each function, and simplifies control flow.

use lowgate_base::entity::SecondaryMap;
use lowgate_base::{HashMap, HashSet};

use super::effects::is_removable;
use super::fold::{Folded, fold, materialize};
use super::{blocks, merge};
use crate::dialect::Trait;
use crate::{Attr, Block, Loc, Module, Op, Region, Type, Value};

/// What the driver did besides applying the pattern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tidied {
    pub folded: usize,
    pub removed: usize,
    pub merged_constants: usize,
    pub removed_blocks: usize,
}

/// `pattern` returns the value that takes the place of an op's one result. It may insert ops just before that op.
pub fn apply_greedily(module: &mut Module, pattern: &mut dyn FnMut(&mut Module, Op) -> Option<Value>) -> Tidied {
    const MOST_ROUNDS: usize = 10;
    let is_queued = SecondaryMap::with_capacity(module.op_count());
    let mut driver = Driver { m: module, queue: Vec::new(), is_queued, tidied: Tidied::default() };
    // Nothing in one function affects another, so each is done by itself, while it is in the cache.
    for scope in scopes(driver.m, driver.m.root()) {
        for _ in 0..MOST_ROUNDS {
            if !driver.round(scope, pattern) {
                break;
            }
        }
    }
    driver.tidied
}

/// `op` and the isolated ops in it.
fn scopes(m: &Module, op: Op) -> Vec<Op> {
    let mut scopes = Vec::new();
    m.for_each(op, &mut |op| scopes.extend(is_scope(m, op).then_some(op)));
    scopes
}

fn is_scope(m: &Module, op: Op) -> bool {
    m.has_trait(op, Trait::Isolated) || m.def(op).is_foreign()
}

/// Up to this many uses, ops are taken in MLIR's order, which can decide the order of constants.
const MANY_USES: usize = 64;

struct Driver<'m> {
    m: &'m mut Module,
    /// Taken from the end.
    queue: Vec<Op>,
    is_queued: SecondaryMap<Op, bool>,
    tidied: Tidied,
}

/// The constants that have been moved to the start of a block.
struct Constants {
    home: Block,
    by_value: HashMap<(&'static str, Option<Attr>, Type), Op>,
    placed: HashSet<Op>,
}

impl Driver<'_> {
    /// Says whether anything changed.
    fn round(&mut self, scope: Op, pattern: &mut dyn FnMut(&mut Module, Op) -> Option<Value>) -> bool {
        let mut branching = Vec::new();
        for index in 0..self.m.regions(scope).len() {
            let region = self.m.regions(scope)[index];
            let Some(&home) = self.m.blocks(region).first() else { continue };
            self.gather(
                region,
                &mut Constants { home, by_value: HashMap::default(), placed: HashSet::default() },
                &mut branching,
            );
        }
        let blocks = |m: &Module| branching.iter().map(|&region| m.blocks(region).len()).sum::<usize>();
        let blocks_before = blocks(self.m);
        let mut changed =
            branching.iter().fold(false, |changed, &region| changed | blocks::erase_unreachable(self.m, region));
        while let Some(op) = self.queue.pop() {
            self.is_queued[op] = false;
            changed |= self.m.block_of(op).is_some() && self.visit(op, pattern);
        }
        for &region in &branching {
            changed |= blocks::erase_dead_arguments(self.m, region);
            changed |= merge::merge_identical(self.m, region);
            changed |= blocks::erase_redundant_arguments(self.m, region);
        }
        self.tidied.removed_blocks += blocks_before - blocks(self.m);
        changed
    }

    /// Queues the ops of `region`, inner ones first, and adds the regions of several blocks to `branching`.
    fn gather(&mut self, region: Region, constants: &mut Constants, branching: &mut Vec<Region>) {
        branching.extend((self.m.blocks(region).len() > 1).then_some(region));
        for index in 0..self.m.blocks(region).len() {
            let mut next = self.m.first_op(self.m.blocks(region)[index]);
            while let Some(op) = next {
                next = self.m.next_op(op);
                for index in 0..if is_scope(self.m, op) { 0 } else { self.m.regions(op).len() } {
                    self.gather(self.m.regions(op)[index], constants, branching);
                }
                if self.m.has_trait(op, Trait::Constant) {
                    self.place_constant(op, constants);
                }
                self.enqueue(op);
            }
        }
    }

    fn place_constant(&mut self, op: Op, constants: &mut Constants) {
        let m = &mut *self.m;
        let value = ["value", "global_name"].iter().find_map(|name| m.attr(op, name));
        let first = *constants.by_value.entry((m.name(op), value, m.result_type(op))).or_insert(op);
        let is_in_place = m.block_of(op) == Some(constants.home)
            && m.previous_op(op).is_none_or(|before| constants.placed.contains(&before));
        if first != op {
            m.set_loc(first, Loc::Attr(Attr::UNKNOWN_LOCATION));
            self.replace_uses(op, self.m.result(first));
            self.m.erase(op);
            self.tidied.merged_constants += 1;
        } else if !is_in_place {
            m.move_to(op, m.start_of(constants.home));
        }
        constants.placed.insert(first);
    }

    fn enqueue(&mut self, op: Op) {
        if !std::mem::replace(&mut self.is_queued[op], true) {
            self.queue.push(op);
        }
    }

    fn visit(&mut self, op: Op, pattern: &mut dyn FnMut(&mut Module, Op) -> Option<Value>) -> bool {
        if !self.m.has_used_result(op) && is_removable(self.m, op) {
            self.tidied.removed += 1;
            self.erase(op);
            return true;
        }
        let folded = fold(self.m, op);
        if let Some(Folded::Value(value)) = folded
            && self.m.uses(self.m.result(op)).nth(MANY_USES).is_some()
            && let Some(earlier) = self
                .m
                .definition(value)
                .filter(|&earlier| self.is_queued[earlier] && self.m.def(earlier).fold.is_some())
        {
            // A chain of such ops is taken from its start, or the uses of its end would be moved along all of it.
            self.enqueue(op);
            self.queue.push(earlier);
            return false;
        }
        self.tidied.folded += usize::from(folded.is_some());
        let replacement = match folded {
            Some(Folded::InPlace) => {
                self.enqueue(op);
                return true;
            }
            Some(Folded::Value(value)) => Some(value),
            Some(Folded::Constant(constant)) => Some(materialize(self.m, op, constant)),
            None => pattern(self.m, op),
        };
        // In a region without order, an op can fold to its own result.
        let Some(value) = replacement.filter(|&value| value != self.m.result(op)) else { return false };
        self.m.definition(value).inspect(|&definition| self.enqueue(definition));
        self.replace_uses(op, value);
        self.erase(op);
        true
    }

    fn replace_uses(&mut self, op: Op, value: Value) {
        let result = self.m.result(op);
        self.m.users(result).collect::<Vec<_>>().into_iter().for_each(|user| self.enqueue(user));
        self.m.replace_uses(result, value);
    }

    /// Queues what may die with `op`. An op around it that is left empty goes in the next round.
    fn erase(&mut self, op: Op) {
        let mut definitions = Vec::new();
        self.m.for_each(op, &mut |inner| {
            definitions.extend(self.m.operands(inner).iter().filter_map(|&value| self.m.definition(value)))
        });
        definitions.into_iter().for_each(|definition| self.enqueue(definition));
        self.m.erase(op);
    }
}
