//! Tables of addresses, for variables that lie elsewhere in each kernel. A kernel's id is its row.

use lowgate_base::{Diagnostic, HashMap};
use lowgate_llvm::{CastOp, Flags, GlobalId, GlobalKind, InstId, Linkage, Module, Op, Place, TypeId, Value};
use lowgate_target::amdgpu_space;

use super::block::{Block, by_name};
use super::uses::{Uses, is_dynamic, is_in_kernel, is_kernel};
use super::{Plan, mark_used, name_after};

/// Lowers the table and dynamic variables. Returns, by kernel, the variable that marks where its dynamic LDS starts.
pub(super) fn lower(
    module: &mut Module,
    uses: &Uses,
    plan: &Plan,
    blocks: &HashMap<GlobalId, Block>,
) -> Result<HashMap<GlobalId, GlobalId>, Diagnostic> {
    let needs_id =
        |kernel: &&GlobalId| uses.reaches_any(**kernel, &plan.table) || uses.reaches_any(**kernel, &plan.dynamic);
    let kernels = by_name(module, uses.kernels.keys().filter(needs_id));
    assign_ids(module, uses, &kernels);
    let mut lookups = Lookups::default();

    let variables = by_name(module, &plan.table);
    if !variables.is_empty() {
        let row = |kernel| {
            let addresses =
                variables.iter().map(|&variable| blocks.get(kernel).and_then(|block| block.address_of(variable)));
            address_array(module, addresses)
        };
        let rows: Vec<Value> = kernels.iter().map(row).collect();
        let contents = array_of(module, &rows);
        let table = create_table(module, "llvm.amdgcn.lds.offset.table", contents);
        for (column, &variable) in (0..).zip(&variables) {
            lookups.replace_uses(module, variable, table, Some(column));
        }
    }

    let mut starts = HashMap::default();
    for &kernel in kernels.iter().filter(|&&kernel| uses.reaches_any(kernel, &plan.dynamic)) {
        starts.insert(kernel, create_dynamic_start(module, uses, kernel)?);
    }
    if !starts.is_empty() {
        let contents =
            address_array(module, kernels.iter().map(|kernel| starts.get(kernel).map(|&start| start.into())));
        let table = create_table(module, "llvm.amdgcn.dynlds.offset.table", contents);
        plan.dynamic.iter().for_each(|&variable| lookups.replace_uses(module, variable, table, None));
    }
    Ok(starts)
}

fn assign_ids(module: &mut Module, uses: &Uses, kernels: &[GlobalId]) {
    let Some(calls) = uses.calls.as_ref().filter(|_| !kernels.is_empty()) else { return };
    for (id, &kernel) in (0..).zip(kernels) {
        let (kind, id) = (module.md_kind("llvm.amdgcn.lds.kernel.id"), module.const_i32(id));
        let id = module.md_tuple(&[id.into()]);
        module.set_attachment(kernel, kind, Some(id));
    }
    let mut reach = calls.reach(kernels.iter().copied());
    if reach.calls_unknown {
        let is_callable =
            |id: GlobalId| !is_kernel(module, id) && (!module[id].linkage.is_local() || module.is_address_taken(id));
        reach.functions.extend(module.functions().filter(|&function| is_callable(function)));
    }
    reach
        .functions
        .into_iter()
        .for_each(|function| module.remove_string_attr(function, Place::Function, "amdgpu-no-lds-kernel-id"));
}

/// `members` is not empty.
fn array_of(module: &mut Module, members: &[Value]) -> Value {
    let ty = module.types.array(module.type_of(members[0]), members.len() as u64);
    module.const_aggregate(ty, members)
}

fn address_array(module: &mut Module, addresses: impl Iterator<Item = Option<Value>>) -> Value {
    let entry = |address| match address {
        Some(address) => module.const_cast(CastOp::PtrToInt, address, TypeId::I32),
        None => module.poison(TypeId::I32),
    };
    let entries: Vec<Value> = addresses.map(entry).collect();
    array_of(module, &entries)
}

fn create_table(module: &mut Module, name: &str, contents: Value) -> GlobalId {
    let table = module.create_global(GlobalKind::Variable, name, module.type_of(contents), amdgpu_space::CONSTANT);
    module.set_initializer(table, Some(contents));
    module.global_mut(table).set_linkage(Linkage::Internal);
    module.global_mut(table).is_constant = true;
    table
}

/// All dynamic variables of a kernel start at one address, as aligned as any of them wants.
fn create_dynamic_start(module: &mut Module, uses: &Uses, kernel: GlobalId) -> Result<GlobalId, Diagnostic> {
    let used = &uses.kernels[&kernel];
    let dynamic = used.direct.union(&used.indirect).filter(|&&variable| is_dynamic(module, variable));
    let align = dynamic.map(|&variable| module.pointer_align(variable.into())).max();
    let (name, ty) = (name_after(module, kernel, "llvm.amdgcn.", ".dynlds")?, module.types.array(TypeId::I8, 0));
    let start = module.create_global(GlobalKind::Variable, name, ty, amdgpu_space::LOCAL);
    module.global_mut(start).props.align = align;
    module.derive_origin(start, kernel);
    mark_used(module, kernel, start);
    Ok(start)
}

/// The call of `llvm.amdgcn.lds.kernel.id` in each function that has needed one.
#[derive(Default)]
struct Lookups(HashMap<GlobalId, InstId>);

impl Lookups {
    fn kernel_id(&mut self, module: &mut Module, user: InstId) -> InstId {
        let function = module[module.block_of(user)].function();
        *self.0.entry(function).or_insert_with(|| {
            let first = module.function_insts(function).find(|&inst| !matches!(module[inst].op, Op::Alloca { .. }));
            module.build_before(first.unwrap_or(user)).intrinsic("amdgcn.lds.kernel.id", &[], &[], "")
        })
    }

    /// Makes the uses outside kernels load the variable's address from the table.
    fn replace_uses(&mut self, module: &mut Module, variable: GlobalId, table: GlobalId, column: Option<i32>) {
        let (name, table_type, pointer) =
            (module.name_with("", variable, ""), module[table].value_type, module[variable].ty);
        let mut incoming = HashMap::<_, Value>::default();
        for id in module.uses(variable).collect::<Vec<_>>() {
            let user = module.user(id).as_inst().filter(|&user| !is_in_kernel(module, user));
            let Some(user) = user else { continue };
            let (row, index) = (self.kernel_id(module, user), module.operand_index(id));
            // A phi's entries for one block must agree.
            let edge = module.is_phi(user).then(|| (user, module.phi_blocks(user)[index]));
            if let Some(&address) = edge.and_then(|edge| incoming.get(&edge)) {
                module.set_use(id, address);
                continue;
            }
            let mut path = vec![module.const_i32(0), row.into()];
            path.extend(column.map(|column| module.const_i32(column)));
            let next = module.position_for_operand(user, index).inst().unwrap_or(user);
            // A phi's incoming block may be the entry, where the id has to come first.
            let is_above_id = module.is_phi(user) && module.block_of(next) == module.block_of(row);
            let next = if is_above_id { module.next_inst(row).unwrap_or(next) } else { next };
            let mut builder = module.build_before(next).derived_from(user);
            let entry = builder.gep(Flags::INBOUNDS, table_type, table.into(), &path, &name);
            let align = builder.abi_align(TypeId::I32);
            let address = builder.load(TypeId::I32, entry, align, "");
            let address = builder.cast(CastOp::IntToPtr, address.into(), pointer, &name);
            module.set_use(id, address);
            incoming.extend(edge.map(|edge| (edge, address)));
        }
    }
}
