//! Inlines every call that is marked `alwaysinline`, or whose callee is.

use lowgate_base::graph::{self, Adjacency, Graph};
use lowgate_base::{HashSet, IndexSet, limits};
use lowgate_llvm::{AttrKind, GlobalId, InstId, Module, Place};
use lowgate_target::Gate;

use super::inline::{self, Inliner, Outcome};
use crate::support::{calls_of, quoted};
use crate::{Context, Pass, PassOption, PassResult};

const NOALIAS_SCOPES: PassOption =
    PassOption::switch("enable-noalias-to-md-conversion", true, "Turn `noalias` parameters into alias scopes");
const DECLARE_SCOPES: PassOption =
    PassOption::switch("use-noalias-intrinsic-during-inlining", true, "Declare those scopes with an intrinsic");

pub const PASS: Pass = Pass::module(
    "always-inline",
    Gate::Any,
    "Inlines `alwaysinline` functions, and deletes those that are then unused.",
    run,
)
.options(&[NOALIAS_SCOPES, DECLARE_SCOPES]);

fn run(module: &mut Module, cx: &mut Context) -> PassResult {
    refuse_certain_excess(module)?;
    let mut inliner = Inliner::default();
    (inliner.adds_scopes, inliner.declares_scopes) = (cx.switch(&NOALIAS_SCOPES), cx.switch(&DECLARE_SCOPES));
    let mut dead_in_comdats = HashSet::default();
    for function in module.definitions().collect::<Vec<_>>() {
        let is_marked = module.has_fn_attr(function, AttrKind::AlwaysInline);
        let mut calls = calls_of(module, function);
        calls.retain(|&call| is_wanted(module, call));
        if !is_marked && calls.is_empty() {
            continue;
        }
        if let Some(obstacle) = inline::obstacle(module, function) {
            cx.remark(module.span(function), format!("{} is not inlined: {obstacle}", quoted(module, function)));
            continue;
        }
        // The copies of a call share its place, which needs one remark.
        let mut remarked = HashSet::default();
        for call in calls {
            let span = module.span(call);
            let verdict = match inliner.inline(module, call, function)? {
                Outcome::Inlined => "inlined here".to_owned(),
                Outcome::Refused(reason) => format!("not inlined here: {reason}"),
            };
            if remarked.insert((span.start, verdict.clone())) {
                cx.remark(span, format!("{} is {verdict}", quoted(module, function)));
            }
        }
        if is_marked && module[function].linkage.is_discardable_if_unused() && !module.has_uses(function) {
            match module[function].comdat {
                Some(_) => _ = dead_in_comdats.insert(function),
                None => module.erase_global(function),
            }
        }
    }
    erase_dead_comdats(module, &dead_in_comdats);
    Ok(())
}

/// Finds, without doing the work, calls that multiply past the limit. Only writes in entry blocks count, because no
/// copy can lose those.
fn refuse_certain_excess(module: &Module) -> PassResult {
    let is_inlined =
        |&id: &GlobalId| module.has_fn_attr(id, AttrKind::AlwaysInline) && inline::obstacle(module, id).is_none();
    let inlined: IndexSet<GlobalId> = module.definitions().filter(is_inlined).collect();
    let start = |function| module.entry_block(function).into_iter().flat_map(|entry| module.insts(entry));
    let callee = |call| {
        let index = inlined.get_index_of(&module.called_function(call)?)?;
        is_wanted(module, call).then_some(index as u32)
    };
    let mut calls = Adjacency::with_capacity(inlined.len() + 1);
    inlined.iter().for_each(|&function| calls.push(start(function).filter_map(callee)));
    let root = calls.node_count() as u32;
    calls.push(0..root);
    let mut sizes = vec![0_usize; inlined.len()];
    for index in graph::postorder(&calls, root).into_iter().filter(|&index| index != root) {
        let size = |inst| callee(inst).map_or(module.may_write_memory(inst).into(), |index| sizes[index as usize]);
        sizes[index as usize] = start(inlined[index as usize]).map(size).fold(0, usize::saturating_add);
    }
    let is_excess =
        |&call: &InstId| callee(call).is_some_and(|index| sizes[index as usize] > limits::INLINED_INSTRUCTIONS);
    let staying = module.definitions().filter(|function| !inlined.is_empty() && !inlined.contains(function));
    let excess = staying.flat_map(|function| module.function_insts(function)).find(is_excess);
    excess.map_or(Ok(()), |call| Err(inline::past_limit(module, call)))
}

fn is_wanted(module: &Module, call: InstId) -> bool {
    module.call_attr(call, Place::Function, AttrKind::AlwaysInline).is_some()
        && !module.has_fn_attr(call, AttrKind::NoInline)
}

/// A comdat goes whole or not at all.
fn erase_dead_comdats(module: &mut Module, dead: &HashSet<GlobalId>) {
    let live: HashSet<_> =
        module.all_globals().filter(|global| !dead.contains(global)).filter_map(|id| module[id].comdat).collect();
    for &function in dead {
        if module[function].comdat.is_some_and(|comdat| !live.contains(&comdat)) {
            module.erase_global(function);
        }
    }
}
