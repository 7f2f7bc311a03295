//! Turns each `switch` into a binary search made of comparisons and branches.

use lowgate_base::{HashMap, IndexSet};
use lowgate_llvm::analysis::Ranges;
use lowgate_llvm::{BinaryOp, BlockId, GlobalId, InstId, IntPredicate, Module, Op, Position, TypeId, Value};
use lowgate_target::Gate;
use num_bigint::BigInt;

use crate::support::{counted, is_one_block};
use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::function(
    "lower-switch",
    Gate::Any,
    "Turns each `switch` into a binary search of comparisons and branches.",
    run,
)
.aliases(&["lowerswitch"]);

/// Neighbouring values with one target.
struct Case {
    low: BigInt,
    high: BigInt,
    count: usize,
    target: BlockId,
}

fn run(module: &mut Module, function: GlobalId, cx: &mut Context) -> PassResult {
    if is_one_block(module, function) {
        return Ok(());
    }
    let is_switch = |&inst: &InstId| module[inst].op == Op::Switch;
    let switches: Vec<InstId> =
        module.blocks(function).filter_map(|block| module.terminator(block)).filter(is_switch).collect();
    let (mut dead, mut ranges) = (IndexSet::default(), Ranges::default());
    for switch in switches {
        let block = module.block_of(switch);
        if module.previous_block(block).is_some()
            && (module.predecessors(block).next().is_none() || module.single_predecessor(block) == Some(block))
        {
            dead.insert(block);
        } else {
            dead.extend(lower(module, switch, &mut ranges, cx).filter(|&default| !module.has_uses(default)));
        }
    }
    dead.into_iter().for_each(|block| module.erase_dead_blocks(&[block]));
    Ok(())
}

/// The cases that do not go to the default, in signed order.
fn clustered_cases(module: &Module, switch: InstId, default: BlockId) -> Vec<Case> {
    let case = |(value, target)| {
        module.big_value(value, true).map(|value| Case { low: value.clone(), high: value, count: 1, target })
    };
    let mut cases: Vec<Case> = module.switch_cases(switch).filter(|case| case.1 != default).filter_map(case).collect();
    lowgate_base::sort_by(&mut cases, |a, b| a.low.cmp(&b.low));
    cases.dedup_by(|next, last| {
        let adjoins = next.target == last.target && next.low == &last.high + 1;
        if adjoins {
            (last.high, last.count) = (next.high.clone(), last.count + 1);
        }
        adjoins
    });
    cases
}

/// Gives the old default, if it may have lost its last predecessor.
fn lower(module: &mut Module, switch: InstId, ranges: &mut Ranges, cx: &mut Context) -> Option<BlockId> {
    let (block, old_default) = (module.block_of(switch), module.operand(switch, 1).as_block()?);
    let mut cases = clustered_cases(module, switch, old_default);
    let (Some(first), Some(last)) = (cases.first(), cases.last()) else {
        reroute_entries(module, old_default, block, Some(block), usize::MAX);
        return replace_switch(module, switch, old_default);
    };
    let (mut low, mut high) = (first.low.clone(), last.high.clone());
    let count: usize = cases.iter().map(|case| case.count).sum();
    let mut is_exhaustive = module.is_dead_end(old_default);
    if !is_exhaustive {
        let (least, greatest) = ranges.signed_range(module, module.operand(switch, 0), switch);
        (low, high) = (low.min(least), high.max(greatest));
        is_exhaustive = &low + (count - 1) == high;
    }
    let mut search = Search { switch, block, default: old_default, dropped: None };
    if is_exhaustive {
        let (default, popularity) = most_popular(&cases)?;
        remark!(
            cx,
            module.span(switch),
            "the default cannot be reached, so the target of {} takes its place",
            counted(popularity, "case")
        );
        (0..module.switch_cases(switch).count() + 1 - count)
            .for_each(|_| module.remove_predecessor(old_default, block, false));
        search.dropped = Some(cases.extract_if(.., |case| case.target == default).map(|case| case.low).collect());
        search.default = default;
        if cases.is_empty() {
            (1..popularity).for_each(|_| module.remove_predecessor(default, block, false));
            return replace_switch(module, switch, default);
        }
    }
    let root = search.build(module, &cases, &low, &high, None);
    reroute_entries(module, search.default, block, None, usize::MAX);
    replace_switch(module, switch, root);
    Some(old_default)
}

fn replace_switch(module: &mut Module, switch: InstId, target: BlockId) -> Option<BlockId> {
    module.build_before(switch).without_location().br(target);
    module.erase_inst(switch);
    None
}

/// The first target to reach the most values, with their number.
fn most_popular(cases: &[Case]) -> Option<(BlockId, usize)> {
    let (mut totals, mut best) = (HashMap::default(), None);
    for case in cases {
        let total = *totals.entry(case.target).and_modify(|total| *total += case.count).or_insert(case.count);
        best = best.filter(|&(_, most)| most >= total).or(Some((case.target, total)));
    }
    best
}

/// In the phis of `target`, gives the first entry for `old` to `new`, and removes up to `merged` more.
fn reroute_entries(module: &mut Module, target: BlockId, old: BlockId, new: Option<BlockId>, merged: usize) {
    for phi in module.phis(target).collect::<Vec<_>>() {
        let indices = module.phi_blocks(phi).iter().enumerate().filter(|entry| *entry.1 == old).map(|entry| entry.0);
        let mut indices: Vec<usize> = indices.take(merged.saturating_add(1)).collect();
        if let (Some(new), false) = (new, indices.is_empty()) {
            module.set_incoming_block(phi, indices.remove(0), new);
        }
        indices.into_iter().rev().for_each(|index| _ = module.remove_incoming(phi, index));
    }
}

struct Search {
    switch: InstId,
    block: BlockId,
    default: BlockId,
    /// If every possible value had a case: where each of the cases begins that became the default.
    dropped: Option<Vec<BigInt>>,
}

impl Search {
    /// A new block, right below the switch.
    fn new_block(&self, module: &mut Module, name: &str) -> BlockId {
        module.create_block(module[self.block].function(), name, module.next_block(self.block))
    }

    /// The block that finds which of `cases` a value from `low` to `high` is.
    fn build(
        &self,
        module: &mut Module,
        cases: &[Case],
        low: &BigInt,
        high: &BigInt,
        parent: Option<BlockId>,
    ) -> BlockId {
        if let [case] = cases {
            if (&case.low, &case.high) != (low, high) {
                return self.leaf(module, case, low, high);
            }
            reroute_entries(module, case.target, self.block, parent.or(Some(self.block)), case.count - 1);
            return case.target;
        }
        let (below, above) = cases.split_at(cases.len() / 2);
        let (last_below, pivot) = (&below[below.len() - 1].high, &above[0].low);
        let is_gap_impossible = self.dropped.as_ref().is_some_and(|dropped| {
            dropped.get(dropped.partition_point(|start| start < last_below)).is_none_or(|start| start > pivot)
        });
        let node = self.new_block(module, "");
        let if_below =
            self.build(module, below, low, &if is_gap_impossible { last_below.clone() } else { pivot - 1 }, Some(node));
        let if_above = self.build(module, above, pivot, high, Some(node));
        module.move_block(node, module.next_block(self.block));
        module.set_name(node, "NodeBlock");
        self.compare(
            module,
            node,
            (IntPredicate::Slt, module.operand(self.switch, 0), pivot),
            "Pivot",
            [if_below, if_above],
        );
        node
    }

    fn compare(
        &self,
        module: &mut Module,
        block: BlockId,
        test: (IntPredicate, Value, &BigInt),
        name: &str,
        [if_true, if_false]: [BlockId; 2],
    ) {
        let (predicate, value, bound) = test;
        let bound = module.const_big(module.type_of(value), bound);
        let mut builder = module.build(Position::End(block)).derived_from(self.switch);
        let condition = builder.insert(Op::ICmp(predicate), TypeId::I1, &[value, bound], name);
        builder.cond_br(condition.into(), if_true, if_false);
    }

    fn leaf(&self, module: &mut Module, case: &Case, low: &BigInt, high: &BigInt) -> BlockId {
        let (leaf, value, width) =
            (self.new_block(module, "LeafBlock"), module.operand(self.switch, 0), &case.high - &case.low);
        let test = match () {
            () if case.count == 1 => (IntPredicate::Eq, value, &case.low),
            () if &case.low == low => (IntPredicate::Sle, value, &case.high),
            () if &case.high == high => (IntPredicate::Sge, value, &case.low),
            () if case.low == BigInt::ZERO => (IntPredicate::Ule, value, &case.high),
            () => {
                let (ty, name) = (module.type_of(value), module.name_with("", value, ".off"));
                let shift = module.const_big(ty, &-&case.low);
                let shifted = module.build(Position::End(leaf)).derived_from(self.switch).insert(
                    Op::Binary(BinaryOp::Add),
                    ty,
                    &[value, shift],
                    name,
                );
                (IntPredicate::Ule, shifted.into(), &width)
            }
        };
        self.compare(module, leaf, test, "SwitchLeaf", [case.target, self.default]);
        for phi in module.phis(self.default).collect::<Vec<_>>() {
            module.incoming_value(phi, self.block).inspect(|&value| module.add_incoming(phi, value, leaf));
        }
        for phi in module.phis(case.target).collect::<Vec<_>>() {
            for _ in 1..case.count {
                module.incoming_index(phi, self.block).map(|index| module.remove_incoming(phi, index));
            }
            module.incoming_index(phi, self.block).inspect(|&index| module.set_incoming_block(phi, index, leaf));
        }
        leaf
    }
}
