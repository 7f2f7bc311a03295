//! Brings the queries of helper functions into the kernels, where the answers are.

use lowgate_base::graph::{Adjacency, strongly_connected_components};
use lowgate_base::{HashSet, IndexSet};
use lowgate_llvm::{GlobalId, InstId, Module};

use super::kernel::{self, Kernel};
use super::{BEYOND_LLVM, query};
use crate::common::inline::{self, Inliner, Outcome};
use crate::support::{calls_of, quoted};
use crate::{Context, PassResult};

pub(super) fn inline_those_with_queries(
    module: &mut Module,
    kernels: &[Kernel],
    helpers: &IndexSet<GlobalId>,
    cx: &mut Context,
) -> PassResult {
    let mut roots: HashSet<GlobalId> = kernels.iter().map(|kernel| kernel.function).collect();
    if helpers.iter().all(|&helper| roots.contains(&helper) && !module.has_uses(helper)) {
        return Ok(());
    }
    let mut inliner = Inliner::default();

    // Only what a kernel with images can reach is worth growing.
    for &helper in helpers.iter().rev() {
        if calls_of(module, helper).into_iter().any(|call| is_in(module, call, &roots)) {
            roots.insert(helper);
        }
    }
    for &helper in helpers.iter().filter(|&&helper| roots.contains(&helper)) {
        let mut calls = calls_of(module, helper);
        calls.retain(|&call| is_in(module, call, &roots));
        if inline::obstacle(module, helper).is_some() {
            continue;
        }
        for call in calls {
            let span = module.span(call);
            if let Outcome::Inlined = inliner.inline(module, call, helper)? {
                remark!(cx, span, "inlines {}, which queries an image{BEYOND_LLVM}", quoted(module, helper));
            }
        }
    }
    erase_unused(module, kernels, helpers, cx);
    Ok(())
}

fn is_in(module: &Module, call: InstId, functions: &HashSet<GlobalId>) -> bool {
    module.function_of(call).is_some_and(|caller| functions.contains(&caller))
}

/// The functions that make a query, themselves or through calls, each before its callers.
pub(super) fn callees_first(module: &Module) -> IndexSet<GlobalId> {
    let mut functions: IndexSet<GlobalId> = query::askers(module).into_iter().collect();
    let (askers, mut callers, mut next) = (functions.len() as u32, Adjacency::default(), 0);
    while let Some(&function) = functions.get_index(next) {
        let calling = calls_of(module, function).into_iter().filter_map(|call| module.function_of(call));
        callers.push(calling.map(|caller| functions.insert_full(caller).0 as u32));
        next += 1;
    }
    // One more node leads to them all.
    callers.push(0..askers);
    let components = strongly_connected_components(&callers, next as u32);
    components.into_iter().flatten().rev().filter_map(|node| functions.get_index(node as usize).copied()).collect()
}

/// R600 has no calls, so nothing outside the module can run a helper, and the queries in it could not be compiled.
fn erase_unused(module: &mut Module, kernels: &[Kernel], helpers: &IndexSet<GlobalId>, cx: &mut Context) {
    let listed = kernel::listed(module);
    let lowered: HashSet<GlobalId> = kernels.iter().map(|kernel| kernel.function).collect();
    let asks = |module: &Module, callee| {
        query::is_query(module, callee) || (helpers.contains(&callee) && !lowered.contains(&callee))
    };
    for &helper in helpers.iter().rev() {
        let is_entry = listed.contains_key(&helper) || module[helper].props.convention.is_amdgpu_entry();
        let queries = |inst| module.called_function(inst).is_some_and(|callee| asks(module, callee));
        if !is_entry && !module.has_uses(helper) && module.function_insts(helper).any(queries) {
            remark!(
                cx,
                module.span(helper),
                "deletes {}, which is never called and queries an image{BEYOND_LLVM}",
                quoted(module, helper)
            );
            module.erase_global(helper);
        }
    }
}
