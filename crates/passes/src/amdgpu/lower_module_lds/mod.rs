//! Gives every LDS variable a fixed address, so that a kernel can allocate what its callees use.
//!
//! Each kernel gets a struct of its variables. A function finds a variable in one of three ways: in a struct that all
//! its kernels have at address 0, in the struct of the only kernel that reaches it, or through a table of addresses.

mod block;
mod reach;
mod refine;
mod table;
mod uses;

use lowgate_base::{Diagnostic, HashMap, IndexSet};
use lowgate_llvm::edit::UsedList;
use lowgate_llvm::{Align, Bundle, Call, GlobalId, MdKind, Module, Op, Place, TypeId};
use lowgate_target::{Gate, amdgpu_space};

use self::block::Block;
use self::uses::{Operands, Uses, is_dynamic, is_lowered};
use super::always_inline::LOWERS_LDS;
use crate::support::{counted, quoted};
use crate::{Context, Mode, Pass, PassOption, PassResult};

const STRATEGY: PassOption = PassOption::choice(
    "amdgpu-lower-module-lds-strategy",
    &["hybrid", "module", "table", "kernel"],
    "How functions find their LDS variables",
);
const SUPER_ALIGN: PassOption =
    PassOption::switch("amdgpu-super-align-lds-globals", true, "Align variables for the widest access that fits");

pub const PASS: Pass = Pass::module(
    "amdgpu-lower-module-lds",
    Gate::AMDGPU,
    "Packs LDS variables into a struct for each kernel, at known addresses.",
    run,
)
.options(&[STRATEGY, SUPER_ALIGN, LOWERS_LDS]);

/// The variables that functions use, by how they find them.
#[derive(Default)]
struct Plan {
    module: IndexSet<GlobalId>,
    /// Each with the one kernel that reaches it.
    kernel: Vec<(GlobalId, GlobalId)>,
    table: IndexSet<GlobalId>,
    dynamic: IndexSet<GlobalId>,
}

fn run(module: &mut Module, cx: &mut Context) -> PassResult {
    if cx.mode == Mode::Llc && !cx.switch(&LOWERS_LDS) {
        return Ok(());
    }
    if cx.switch(&SUPER_ALIGN) {
        super_align(module);
    }
    let variables: Vec<GlobalId> = module.variables().filter(|&variable| is_lowered(module, variable)).collect();
    if variables.is_empty() {
        return Ok(());
    }
    module.unfold_constant_users(&variables.iter().map(|&variable| variable.into()).collect::<Vec<_>>());
    let uses = Uses::find(module, &variables)?;
    let plan = Plan::choose(module, &uses, cx)?;

    let mut operands = Operands::find(module, &variables);
    let shared = lower_module_block(module, &uses, &mut operands, &plan.module);
    let blocks = lower_kernel_blocks(module, &uses, &mut operands, &plan.module)?;
    for &(variable, kernel) in &plan.kernel {
        blocks[&kernel].replace(module, &[variable], |module, variable| {
            module.uses(variable).filter(|&id| module.user(id).as_inst().is_some()).collect()
        });
    }
    let dynamic = table::lower(module, &uses, &plan, &blocks)?;
    for &kernel in uses.kernels.keys() {
        let shared = shared.as_ref().filter(|_| uses.reaches_any(kernel, &plan.module));
        allocate(module, kernel, [shared, blocks.get(&kernel)], dynamic.get(&kernel).copied(), cx);
    }
    for variable in module.variables().filter(|&id| is_lowered(module, id) && !module.has_uses(id)).collect::<Vec<_>>()
    {
        module.erase_global(variable);
    }
    Ok(())
}

fn super_align(module: &mut Module) {
    for variable in module.variables().collect::<Vec<_>>() {
        let is_placed = module.attachment(variable, MdKind::ABSOLUTE_SYMBOL).is_some();
        if module.address_space_of(variable) == Some(amdgpu_space::LOCAL)
            && !module[variable].is_declaration()
            && !is_placed
        {
            let widest = Align::of(module.alloc_size(module[variable].value_type).min(16).next_power_of_two());
            if widest > module.pointer_align(variable.into()) {
                module.global_mut(variable).props.align = Some(widest);
            }
        }
    }
}

impl Plan {
    fn choose(module: &Module, uses: &Uses, cx: &mut Context) -> Result<Plan, Diagnostic> {
        let reachers = uses.kernels_by_indirect_variable();
        // The hybrid strategy puts at address 0 the variable that most kernels reach, and others that cost no more.
        let shared = reachers.iter().filter(|(_, kernels)| kernels.len() > 1).max_by_key(|&(&variable, kernels)| {
            (kernels.len(), std::cmp::Reverse(module.alloc_size(module[variable].value_type)), module.name(variable))
        });
        let mut plan = Plan::default();
        for (&variable, kernels) in &reachers {
            let is_free = shared.is_some_and(|(_, allocating)| kernels.is_subset(allocating));
            let way = match (cx.text(&STRATEGY), kernels.len()) {
                _ if is_dynamic(module, variable) => {
                    plan.dynamic.insert(variable);
                    "after each kernel's other LDS, through a table"
                }
                ("kernel" | "hybrid", 1) => {
                    plan.kernel.push((variable, kernels[0]));
                    "in the struct of the only kernel that reaches it"
                }
                ("kernel", _) => {
                    let message = format!(
                        "the `kernel` strategy cannot lower {}, which several kernels reach",
                        quoted(module, variable)
                    );
                    return Err(Diagnostic::error(module.span(variable), message));
                }
                (strategy, _) if strategy == "module" || (strategy == "hybrid" && is_free) => {
                    plan.module.insert(variable);
                    "in the struct that its kernels share at address 0"
                }
                _ => {
                    plan.table.insert(variable);
                    "through a table of its address in each kernel"
                }
            };
            remark!(cx, module.span(variable), "functions find {} {way}", quoted(module, variable));
        }
        Ok(plan)
    }
}

fn lower_module_block(
    module: &mut Module,
    uses: &Uses,
    operands: &mut Operands,
    variables: &IndexSet<GlobalId>,
) -> Option<Block> {
    let list: Vec<GlobalId> = variables.iter().copied().collect();
    let block = Block::pack(module, b"llvm.amdgcn.module.lds", &list)?;
    module.append_to_used(UsedList::Compiler, &[block.variable]);
    module.remove_from_used(|global| variables.contains(&global));
    set_address(module, block.variable, 0);
    block.replace(module, &list, |_, variable| operands.take(variable, None));
    for &kernel in uses.kernels.keys().filter(|&&kernel| uses.reaches_any(kernel, variables)) {
        block.replace(module, &list, |_, variable| operands.take(variable, Some(kernel)));
        mark_used(module, kernel, block.variable);
    }
    Some(block)
}

fn lower_kernel_blocks(
    module: &mut Module,
    uses: &Uses,
    operands: &mut Operands,
    shared: &IndexSet<GlobalId>,
) -> Result<HashMap<GlobalId, Block>, Diagnostic> {
    let (mut blocks, mut packed) = (HashMap::default(), IndexSet::default());
    for (&kernel, used) in &uses.kernels {
        let has_shared = uses.reaches_any(kernel, shared);
        let own = used.direct.union(&used.indirect).copied();
        let own: Vec<GlobalId> =
            own.filter(|&id| !(is_dynamic(module, id) || (has_shared && shared.contains(&id)))).collect();
        if own.is_empty() {
            continue;
        }
        let name = name_after(module, kernel, "llvm.amdgcn.kernel.", ".lds")?;
        let Some(block) = Block::pack(module, &name, &own) else { continue };
        if !used.indirect.is_empty() {
            mark_used(module, kernel, block.variable);
        }
        block.replace(module, &own, |_, variable| operands.take(variable, Some(kernel)));
        blocks.insert(kernel, block);
        packed.extend(own);
    }
    if !packed.is_empty() {
        module.remove_from_used(|global| packed.contains(&global));
    }
    Ok(blocks)
}

fn name_after(module: &Module, kernel: GlobalId, prefix: &str, suffix: &str) -> Result<Vec<u8>, Diagnostic> {
    if module.name(kernel).is_empty() {
        return Err(Diagnostic::error(module.span(kernel), "a kernel that uses LDS variables needs a name"));
    }
    Ok(module.name_with(prefix, kernel, suffix))
}

/// Makes the kernel mention a variable that only its callees use, so that the back end allocates it.
fn mark_used(module: &mut Module, kernel: GlobalId, variable: GlobalId) {
    let Some(entry) = module.entry_block(kernel) else { return };
    let (callee, tag) = (module.declare_intrinsic("donothing", &[]), module.symbols.intern("ExplicitUse"));
    let call =
        Call { bundles: module.intern_bundles(&[Bundle { tag, len: 1 }]), ..Call::new(module[callee].value_type) };
    module.build(module.start_of(entry)).derived_from(kernel).insert(
        Op::Call(call),
        TypeId::VOID,
        &[variable.into(), callee.into()],
        "",
    );
}

fn set_address(module: &mut Module, variable: GlobalId, address: u64) {
    let ty = module.int_ptr_type(module[variable].ty);
    let bounds = [address, address.wrapping_add(1)].map(|bound| module.const_uint(ty, bound).into());
    let range = module.md_tuple(&bounds);
    module.set_attachment(variable, MdKind::ABSOLUTE_SYMBOL, Some(range));
}

/// Lays out a kernel's LDS: the shared struct, its own, and then what is sized at launch.
fn allocate(
    module: &mut Module,
    kernel: GlobalId,
    blocks: [Option<&Block>; 2],
    dynamic: Option<GlobalId>,
    cx: &mut Context,
) {
    let (mut end, mut places) = (0_u64, Vec::new());
    for block in blocks.into_iter().flatten() {
        let start = module.pointer_align(block.variable.into()).round_up(end);
        set_address(module, block.variable, start);
        end = start.wrapping_add(module.alloc_size(module[block.variable].value_type));
        if cx.keeps_remarks() {
            places.extend(
                block.offsets().map(|(id, offset)| format!("{} at {}", quoted(module, id), start.wrapping_add(offset))),
            );
        }
    }
    if let Some(dynamic) = dynamic {
        end = module.pointer_align(dynamic.into()).round_up(end);
        set_address(module, dynamic, end);
        places.push(format!("dynamic LDS from {end}"));
    }
    if end != 0 {
        let size = if dynamic.is_some() { format!("{end},{end}") } else { end.to_string() };
        module.add_string_attr(kernel, Place::Function, "amdgpu-lds-size", size);
    }
    if !places.is_empty() {
        remark!(
            cx,
            module.span(kernel),
            "{} takes {} of LDS: {}",
            quoted(module, kernel),
            counted(end, "byte"),
            places.join(", ")
        );
    }
}
