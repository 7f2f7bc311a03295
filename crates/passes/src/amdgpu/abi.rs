//! Facts about AMDGPU's kernel ABI that several passes need.

use lowgate_llvm::{GlobalId, Module, Type};

/// Whether the module is for code object version 5 or later, which keeps the grid's sizes in implicit arguments.
pub(super) fn has_hidden_grid_arguments(module: &Module) -> bool {
    module
        .module_flag("amdhsa_code_object_version")
        .and_then(|version| module.md_int(version))
        .is_none_or(|version| version >= 500)
}

/// The three sizes of a kernel's `!reqd_work_group_size`.
pub(super) fn required_work_group_size(module: &Module, kernel: GlobalId) -> Option<[u64; 3]> {
    let sizes = module.attachment(kernel, module.find_md_kind("reqd_work_group_size")?)?;
    module.node_operands(sizes).map(|size| module.md_int(size)).collect::<Option<Vec<_>>>()?.try_into().ok()
}

pub(crate) fn is_named_barrier(module: &Module, variable: GlobalId) -> bool {
    let innermost = std::iter::successors(Some(module[variable].value_type), |&ty| module.types.member(ty, 0)).last();
    innermost.is_some_and(
        |ty| matches!(&module[ty], Type::Target(target) if &module[target.name] == b"amdgcn.named.barrier"),
    )
}
