//! Finds inlining that must pass the limit, by counting instead of copying.
//!
//! A copy loses whatever its arguments let it fold, so only what no call can fold away is counted. What that misses is
//! still refused, once the copies are made.

mod count;
mod fates;

use lowgate_base::graph::{self, Adjacency, Graph};
use lowgate_base::{HashMap, IndexSet, limits};
use lowgate_llvm::{GlobalId, InstId, Module};

use super::{is_wanted, obstacle, past_limit, refusal};
use crate::PassResult;

struct InlinedCalls {
    /// The definitions, in the order in which their calls are inlined.
    functions: IndexSet<GlobalId>,
    /// Each call that is inlined, with its callee's index.
    callees: HashMap<InstId, usize>,
    /// The indices of the functions, each after its callees.
    bottom_up: Vec<usize>,
    is_recursive: Vec<bool>,
    is_called: Vec<bool>,
}

pub(crate) fn refuse_certain_excess(module: &mut Module) -> PassResult {
    // The first functions are copied into each other before the last can pass them anything to fold.
    let (count, mut left_out, mut budget) = (module.definitions().count(), 0, 2 * limits::INLINED_INSTRUCTIONS);
    while let Some(calls) = InlinedCalls::new(module, count.saturating_sub(left_out))
        && count::excess(module, &calls, None, &mut 0).is_some()
    {
        let fates = fates::find(module, &calls);
        if let Some(call) = count::excess(module, &calls, Some(&fates), &mut budget) {
            return Err(past_limit(module, call));
        }
        left_out = (2 * left_out).max(1);
    }
    Ok(())
}

impl InlinedCalls {
    /// For the calls among the first `count` definitions. `None` if none is inlined.
    fn new(module: &Module, count: usize) -> Option<InlinedCalls> {
        let functions: IndexSet<GlobalId> = module.definitions().take(count).collect();
        let (mut callees, mut edges) = (HashMap::default(), Vec::new());
        for (index, &callee) in functions.iter().enumerate() {
            let mut calls = crate::support::calls_of(module, callee);
            calls.retain(|&call| is_wanted(module, call));
            if calls.is_empty() || obstacle(module, callee).is_some() {
                continue;
            }
            for call in calls {
                let caller = module[module.block_of(call)].function();
                if let Some(from) = functions.get_index_of(&caller)
                    && refusal(module, call, caller, callee).is_none()
                {
                    callees.insert(call, index);
                    edges.push((from as u32, index as u32));
                }
            }
        }
        edges.first()?;
        let root = functions.len() as u32;
        let calls = Adjacency::from_edges(
            functions.len() + 1,
            edges.iter().copied().chain((0..root).map(|index| (root, index))),
        );
        let (mut bottom_up, mut is_recursive) = (Vec::new(), vec![false; calls.node_count()]);
        for component in graph::strongly_connected_components(&calls, root) {
            component.iter().for_each(|&index| is_recursive[index as usize] = component.len() > 1);
            bottom_up.extend(component.into_iter().filter(|&index| index != root).map(|index| index as usize));
        }
        let mut is_called = vec![false; functions.len()];
        edges.iter().for_each(|&(_, callee)| is_called[callee as usize] = true);
        Some(InlinedCalls { functions, callees, bottom_up, is_recursive, is_called })
    }
}
