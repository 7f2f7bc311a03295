//! What differs between the threads of a warp.

use lowgate_llvm::analysis::uniformity::Verdict;
use lowgate_llvm::{CallingConv, GlobalId, Module, Op, Value};
use lowgate_target::nvptx_space::{GENERIC, LOCAL};

pub(crate) fn judge(module: &Module, function: GlobalId, value: Value) -> Verdict {
    let is_divergent = match module.operation(value) {
        None => module[function].props.convention != CallingConv::PTX_KERNEL,
        Some((Op::Load(_), &[pointer])) => matches!(module.address_space_of(pointer), Some(GENERIC | LOCAL)),
        Some((op, _)) => {
            matches!(op, Op::Call(_) | Op::Fence { .. }) || op.access().is_some_and(|access| access.ordering.is_some())
        }
    };
    if is_divergent { Verdict::Divergent } else { Verdict::LikeOperands }
}
