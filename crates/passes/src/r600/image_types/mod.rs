//! Passes each image's size and format as kernel arguments, because R600 cannot query an image.
//!
//! LLVM's pass reads only `!opencl.kernels`, which clang no longer writes, and answers only direct calls of its own
//! getters. This one also takes what clang 22 emits. A remark marks each place where it does more.

mod helpers;
mod kernel;
mod query;
mod signature;
mod trace;

use lowgate_llvm::Module;
use lowgate_target::Gate;

use self::kernel::Kernel;
use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::module(
    "r600-opencl-image-type-lowering",
    Gate::R600,
    "Adds size and format arguments after each image argument of a kernel, and answers the queries from them.",
    run,
);

fn run(module: &mut Module, cx: &mut Context) -> PassResult {
    let askers = helpers::callees_first(module);
    let mut kernels = Kernel::all(module, &askers, cx)?;
    if !kernels.is_empty() {
        helpers::inline_those_with_queries(module, &kernels, &askers, cx)?;
        let (shared, lists) = (signature::shared_comdats(module), &mut Default::default());
        let calls: Vec<_> = kernels
            .iter_mut()
            .map(|kernel| signature::add_size_and_format(module, kernel, &shared, lists, cx))
            .collect();
        let mut tracer = trace::Tracer::new(module, &kernels);
        for (kernel, calls) in kernels.iter().zip(calls) {
            calls.into_iter().for_each(|call| signature::update_call(module, kernel, call, &mut tracer, cx));
        }
        query::answer_all(module, &mut tracer, cx);
    }
    query::warn_of_unanswered(module, cx);
    Ok(())
}

/// Ends a remark about something that LLVM's pass does not do.
const BEYOND_LLVM: &str = "; LLVM 22 does not";
