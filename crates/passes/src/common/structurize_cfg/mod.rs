//! Rebuilds each region as a nest of `if` and `do … while`, joined by `Flow` blocks.
//!
//! A region's blocks and inner regions are put in one order, and each is then entered only if its predicate holds.
//! The predicates become phis of the old branch conditions.

mod conditions;
mod hoist;
mod nodes;
mod phis;
mod predicates;
mod wiring;

use lowgate_llvm::analysis::uniformity::Uniformity;
use lowgate_llvm::analysis::{Cfg, Dominators, Regions};
use lowgate_llvm::{BlockId, GlobalId, Module};
use lowgate_target::Gate;

use self::nodes::Nodes;
use super::divergence::uniformity_of;
use crate::support::{is_one_block, plain_branch, quoted};
use crate::{Context, Pass, PassOption, PassResult};

const SKIP_UNIFORM: PassOption = PassOption::switch(
    "structurizecfg-skip-uniform-regions",
    false,
    "Leaves regions whose branches are all uniform as they are",
);
const SKIP_UNIFORM_PARAMETER: PassOption =
    PassOption::switch("skip-uniform-regions", false, "The same, for this pass alone").parameter();
const RELAXED: PassOption = PassOption::switch(
    "structurizecfg-relaxed-uniform-regions",
    true,
    "Also leaves a region with one uniform branch around divergent regions",
);

pub const PASS: Pass = Pass::function(
    "structurizecfg",
    Gate::Any,
    "Rebuilds control flow as nested ifs and loops, joined by `Flow` blocks.",
    run,
)
.options(&[SKIP_UNIFORM, SKIP_UNIFORM_PARAMETER, RELAXED]);

/// Marks the branches of a region that was left as it is.
pub(crate) const UNIFORM_MARK: &str = "structurizecfg.uniform";

fn run(module: &mut Module, function: GlobalId, cx: &mut Context) -> PassResult {
    if is_one_block(module, function) {
        return Ok(());
    }
    let original = Dominators::new(module, function);
    let regions = Regions::new(&original);
    let skips_uniform = cx.switch(if cx.is_given(&SKIP_UNIFORM) { &SKIP_UNIFORM } else { &SKIP_UNIFORM_PARAMETER });
    let uniformity = skips_uniform.then(|| uniformity_of(module, function, &original, cx.target));
    for region in regions.preorder().into_iter().rev().map(|index| &regions.all[index]) {
        let mut nodes = Nodes::new(module, &regions, region);
        if uniformity.as_ref().is_some_and(|uniformity| is_uniform(module, &nodes, uniformity, cx.switch(&RELAXED))) {
            cx.remark(
                module.span(region.entry),
                format!(
                    "the region from {} to {} is uniform, so it stays as it is",
                    quoted(module, region.entry),
                    quoted(module, region.exit)
                ),
            );
            mark_uniform(module, &nodes);
            continue;
        }
        nodes.own_blocks().try_for_each(|block| plain_branch(module, block).map(drop))?;
        let predicates = predicates::gather(module, &nodes, &original, cx.target);
        let flow = wiring::wire(module, &mut nodes, &predicates, original.dominates(region.entry, region.exit));
        for &header in &flow.displaced_loops {
            let loop_name = quoted(module, header);
            cx.warn(
                module.span(header),
                format!(
                    "LLVM 22 miscompiles the loop at {loop_name}: its back edge loses its condition, as shown here"
                ),
            );
        }
        let mut blocks = nodes::blocks_between(module, region.entry, region.exit);
        blocks.push(region.exit);
        let scope = Scope {
            dominators: Dominators::of(Cfg::of_blocks(module, blocks)),
            original: &original,
            exit: region.exit,
        };
        conditions::insert(module, &scope, &predicates, &flow);
        let affected = flow.phis.reconnect(module, &scope, &flow.blocks);
        hoist::fill_poison_entries(module, &scope, &predicates.hoisted, &affected);
        conditions::fold_inversions(module, &predicates);
        phis::simplify(module, &scope, &affected);
        phis::restore_dominance(module, &scope);
    }
    Ok(())
}

/// Dominance around a region that has just been rewired.
struct Scope<'a> {
    /// Of the region's blocks and, last, its exit.
    dominators: Dominators,
    /// Of the whole function before the pass.
    original: &'a Dominators,
    exit: BlockId,
}

impl Scope<'_> {
    fn contains(&self, block: BlockId) -> bool {
        block != self.exit && self.dominators.contains(block)
    }

    /// Whether `definition`, a block anywhere in the function, dominates `block`, which is in the region or its exit.
    fn dominates(&self, definition: BlockId, block: BlockId) -> bool {
        let entry = self.dominators.block(0);
        let originally = |block| self.original.contains(definition) && self.original.dominates(definition, block);
        match self.dominators.contains(definition) {
            true => {
                self.dominators.dominates(definition, block)
                    && (block != self.exit || definition == block || self.original.dominates(entry, block))
            }
            false => originally(if block == self.exit { block } else { entry }),
        }
    }
}

fn is_uniform(module: &Module, nodes: &Nodes, uniformity: &Uniformity, is_relaxed: bool) -> bool {
    let conditional = |block| module.terminator(block).filter(|&branch| module.conditional_branch(branch).is_some());
    let own: Vec<_> = nodes.own_blocks().filter_map(conditional).collect();
    let mark = module.find_md_kind(UNIFORM_MARK);
    let inner_are_uniform = nodes
        .inner_blocks()
        .filter_map(conditional)
        .all(|branch| mark.and_then(|mark| module.attachment(branch, mark)).is_some());
    own.iter().all(|&branch| !uniformity.is_divergent(branch)) && (inner_are_uniform || (is_relaxed && own.len() <= 1))
}

fn mark_uniform(module: &mut Module, nodes: &Nodes) {
    let (mark, empty) = (module.md_kind(UNIFORM_MARK), module.md_tuple(&[]));
    for block in nodes.own_blocks() {
        module.terminator(block).inspect(|&terminator| module.set_attachment(terminator, mark, Some(empty)));
    }
}
