//! Marks the functions that the back end could not call, for `always-inline` to inline.

use lowgate_base::IndexSet;
use lowgate_llvm::{AttrKind, ConstKind, GlobalId, GlobalKind, Linkage, Module, Place, Value};
use lowgate_target::{Arch, Gate, amdgpu_space};

use crate::support::quoted;
use crate::{Context, Pass, PassOption, PassResult};

const CALLS: PassOption = PassOption::switch("amdgpu-function-calls", true, "Allow calls; off by default for r600");
const STRESS: PassOption =
    PassOption::switch("amdgpu-stress-function-calls", false, "Mark functions `noinline` instead");
pub(super) const LOWERS_LDS: PassOption =
    PassOption::switch("amdgpu-enable-lower-module-lds", true, "Let functions use LDS, which a later pass lowers");

pub const PASS: Pass = Pass::module(
    "amdgpu-always-inline",
    Gate::AMDGPU,
    "Marks `alwaysinline` the functions that cannot stay calls.",
    run,
)
.options(&[CALLS, STRESS, LOWERS_LDS]);

fn run(module: &mut Module, cx: &mut Context) -> PassResult {
    let is_r600 = cx.target.arch() == Arch::R600;
    resolve_aliases(module, is_r600);
    let tied = users_of_kernel_memory(module, cx.switch(&LOWERS_LDS));
    for &function in &tied {
        module.remove_attr(function, Place::Function, AttrKind::NoInline);
        mark(module, function, "it uses memory that only a kernel can allocate", cx);
    }
    let has_calls = if cx.is_given(&CALLS) { cx.switch(&CALLS) } else { !is_r600 };
    // In LLVM, the address of a block is no use of its function.
    let is_used = |id| module.users(id).any(|user| module.const_kind(user) != Some(&ConstKind::BlockAddress));
    for function in module.definitions().filter(|&id| is_used(id) && !tied.contains(&id)).collect::<Vec<_>>() {
        if cx.switch(&STRESS) {
            if !module.has_fn_attr(function, AttrKind::AlwaysInline) {
                module.add_attr(function, Place::Function, AttrKind::NoInline);
            }
        } else if !has_calls && module.has_fn_attr(function, AttrKind::NoInline) {
            remark!(cx, module.span(function), "{} is `noinline`, so its calls stay", quoted(module, function));
        } else if !has_calls {
            mark(module, function, "the target makes no calls", cx);
        }
    }
    Ok(())
}

fn mark(module: &mut Module, function: GlobalId, reason: &str, cx: &mut Context) {
    // `optnone` is valid only with `noinline`.
    module.remove_attr(function, Place::Function, AttrKind::OptNone);
    module.add_attr(function, Place::Function, AttrKind::AlwaysInline);
    remark!(cx, module.span(function), "{} must be inlined: {reason}", quoted(module, function));
}

fn resolve_aliases(module: &mut Module, even_external: bool) {
    let mut aliases: Vec<GlobalId> = module.globals_of(GlobalKind::Alias).collect();
    aliases.retain(|&alias| even_external || module[alias].linkage == Linkage::Internal);
    module.replace_globals(&aliases, &mut |module, alias| {
        let function = module.initializer(alias)?.as_global().filter(|&target| module[target].is_function())?;
        module.replace_all_uses(alias, function);
        module.erase_global(alias);
        Some(function.into())
    });
}

/// The functions, other than entry points, that use GDS or unlowered LDS, or call one that does.
fn users_of_kernel_memory(module: &Module, lowers_lds: bool) -> IndexSet<GlobalId> {
    let is_tied = |space| space == Some(amdgpu_space::REGION) || (space == Some(amdgpu_space::LOCAL) && !lowers_lds);
    let mut reached: IndexSet<Value> =
        module.variables().filter(|&id| is_tied(module.address_space_of(id))).map(Value::from).collect();
    let (mut functions, mut next) = (IndexSet::default(), 0);
    while let Some(&value) = reached.get_index(next) {
        next += 1;
        for user in module.users(value) {
            match module.function_of(user) {
                Some(function) if module[function].props.convention.is_amdgpu_entry() => {}
                Some(function) => {
                    functions.insert(function);
                    reached.insert(function.into());
                }
                None => _ = reached.insert(user),
            }
        }
    }
    functions
}
