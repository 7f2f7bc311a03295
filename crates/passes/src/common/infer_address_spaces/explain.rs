//! Says why a pointer stays generic, once for each cause.

use lowgate_base::IndexSet;
use lowgate_llvm::{GlobalId, Module, Op, Value};

use super::infer::Inference;
use crate::Context;
use crate::support::quoted;

pub(super) fn generic_pointers(module: &Module, function: GlobalId, inference: &Inference, cx: &mut Context) {
    let space_of = |value: Value| inference.spaces.get(&value).copied().unwrap_or(module.address_space_of(value));
    let is_generic = |value: &Value| space_of(*value) == Some(inference.flat);
    let accessed = module.function_insts(function).filter_map(|inst| Some(module.accessed(inst)?.0));
    let (mut generic, mut next) = (accessed.filter(is_generic).collect::<IndexSet<_>>(), 0);
    while let Some(&pointer) = generic.get_index(next) {
        next += 1;
        let sources = inference.sources(module, pointer).unwrap_or_default();
        generic.extend(sources.iter().copied().filter(is_generic));
        let spaces: IndexSet<u32> =
            sources.iter().filter_map(|&source| space_of(source)).filter(|&space| space != inference.flat).collect();
        let name = |space: &u32| {
            cx.target.arch().address_space_name(*space).map_or_else(|| format!("`addrspace({space})`"), str::to_owned)
        };
        let reason = match module.operation(pointer).map(|operation| operation.0) {
            _ if pointer.is_constant() => continue,
            _ if spaces.len() > 1 => {
                format!("it may point to {} memory", spaces.iter().map(name).collect::<Vec<_>>().join(" or "))
            }
            _ if !sources.is_empty() => continue,
            None => "a caller may pass a pointer into any space".into(),
            Some(Op::Load(_)) => "it is loaded from memory".into(),
            Some(op) => format!("the result of `{}` is not followed", op.keyword()),
        };
        remark!(cx, module.span(pointer), "{} stays generic: {reason}", quoted(module, pointer));
    }
}
