//! Inlines every call that is marked `alwaysinline`, or whose callee is.

use lowgate_base::HashSet;
use lowgate_llvm::{AttrKind, GlobalId, Module};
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
    inline::refuse_certain_excess(module)?;
    let mut inliner = Inliner::default();
    (inliner.adds_scopes, inliner.declares_scopes) = (cx.switch(&NOALIAS_SCOPES), cx.switch(&DECLARE_SCOPES));
    let mut dead_in_comdats = HashSet::default();
    for function in module.definitions().collect::<Vec<_>>() {
        let is_marked = module.has_fn_attr(function, AttrKind::AlwaysInline);
        let mut calls = calls_of(module, function);
        calls.retain(|&call| inline::is_wanted(module, call));
        if !is_marked && calls.is_empty() {
            continue;
        }
        if let Some(obstacle) = inline::obstacle(module, function) {
            remark!(cx, module.span(function), "{} is not inlined: {obstacle}", quoted(module, function));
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
                remark!(cx, span, "{} is {verdict}", quoted(module, function));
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
