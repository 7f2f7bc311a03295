//! Rebuilds each region as a nest of `if` and `do … while`, joined by `Flow` blocks.
//!
//! A region's blocks and inner regions are put in one order, and each is then entered only if its predicate holds.
//! The predicates become phis of the old branch conditions.

mod carry;
mod conditions;
mod dominance;
mod groups;
mod hoist;
mod nodes;
mod phis;
mod predicates;
mod scope;
mod surroundings;
mod wiring;

use lowgate_base::Diagnostic;
use lowgate_llvm::analysis::Regions;
use lowgate_llvm::{GlobalId, InstId, Module};
use lowgate_target::Gate;

use self::nodes::Nodes;
use self::scope::{Outlines, Scope};
use self::surroundings::Original;
use super::divergence::uniformity_of;
use crate::support::{Few, is_one_block, keeps_convergence, plain_branch, quoted};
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
const UNIFORM_MARK: &str = "structurizecfg.uniform";

fn run(module: &mut Module, function: GlobalId, cx: &mut Context) -> PassResult {
    let skips_uniform = cx.switch(if cx.is_given(&SKIP_UNIFORM) { &SKIP_UNIFORM } else { &SKIP_UNIFORM_PARAMETER });
    if skips_uniform {
        // Attachments are printed in the order in which their kinds became known.
        module.md_kind(UNIFORM_MARK);
    }
    if is_one_block(module, function) {
        return Ok(());
    }
    let original = Original::new(cx.analyses.dominators(module, function));
    let regions = Regions::new(&original);
    let uniformity = skips_uniform.then(|| uniformity_of(module, function, &original, cx.target));
    let (mut outlines, mut is_all_marked) = (Outlines::default(), vec![false; regions.all.len()]);
    for index in regions.preorder().into_iter().rev() {
        let region = &regions.all[index];
        let mut nodes = Nodes::new(module, &regions, region, &outlines);
        let inner_are_uniform = region.children.iter().all(|&child| is_all_marked[child]);
        let stays = uniformity.as_ref().is_some_and(|uniformity| {
            own_branches(module, &nodes).all(|branch| !uniformity.is_divergent(branch))
                && (inner_are_uniform || (cx.switch(&RELAXED) && own_branches(module, &nodes).count() <= 1))
        });
        let scope = if stays {
            let [entry, exit] = [region.entry, region.exit].map(|block| quoted(module, block));
            remark!(
                cx,
                module.span(region.entry),
                "the region from {entry} to {exit} is uniform, so it stays as it is"
            );
            mark_uniform(module, &nodes);
            Scope::new(module, &nodes, &original, &outlines)
        } else {
            rebuild(module, &mut nodes, &original, &outlines, cx)?
        };
        is_all_marked[index] = skips_uniform
            && inner_are_uniform
            && own_branches(module, scope.nodes).all(|branch| is_marked_uniform(module, branch));
        if region.parent.is_some() {
            let outline = scope.outline(module);
            outlines.add(outline);
        }
        outlines.add_flows(&nodes);
    }
    match module.entry_block(function).filter(|&entry| module.has_uses(entry)) {
        Some(entry) => Err(Diagnostic::error(
            module.span(entry),
            "this block branches into a cycle with several entries, which cannot be structured",
        )
        .with_help("run `fix-irreducible` first")),
        None => keeps_convergence(module, function),
    }
}

fn rebuild<'a>(
    module: &mut Module,
    nodes: &'a mut Nodes,
    original: &'a Original,
    outlines: &'a Outlines,
    cx: &mut Context,
) -> Result<Scope<'a>, Diagnostic> {
    nodes.own_blocks().try_for_each(|block| plain_branch(module, block).map(drop))?;
    let predicates = predicates::gather(module, nodes, original, cx.target);
    let owns_exit = original.dominates(nodes.all[0].entry, nodes.exit);
    let flow = wiring::wire(module, nodes, &predicates, owns_exit);
    for &header in &flow.displaced_loops {
        let loop_name = quoted(module, header);
        cx.warn(
            module.span(header),
            format!("LLVM 22 miscompiles the loop at {loop_name}: its back edge loses its condition, as shown here"),
        );
    }
    let scope = Scope::new(module, nodes, original, outlines);
    conditions::insert(module, &scope, &predicates, &flow);
    let affected = flow.phis.reconnect(module, &scope, &flow.blocks);
    hoist::fill_poison_entries(module, &scope, &predicates.hoisted, &affected);
    conditions::fold_inversions(module, &predicates);
    phis::simplify(module, &scope, &affected);
    dominance::restore(module, &scope);
    Ok(scope)
}

/// The conditional branches that are in no inner region.
fn own_branches<'a>(module: &'a Module, nodes: &'a Nodes) -> impl Iterator<Item = InstId> + 'a {
    let terminators = nodes.own_blocks().filter_map(|block| module.terminator(block));
    terminators.filter(|&branch| module.conditional_branch(branch).is_some())
}

pub(crate) fn is_marked_uniform(module: &Module, branch: InstId) -> bool {
    module.find_md_kind(UNIFORM_MARK).and_then(|mark| module.attachment(branch, mark)).is_some()
}

fn mark_uniform(module: &mut Module, nodes: &Nodes) {
    let (mark, empty) = (module.md_kind(UNIFORM_MARK), module.md_tuple(&[]));
    for block in nodes.own_blocks() {
        module.terminator(block).inspect(|&terminator| module.set_attachment(terminator, mark, Some(empty)));
    }
}
