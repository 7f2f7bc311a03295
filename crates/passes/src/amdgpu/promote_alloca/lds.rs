//! Gives each work-item its own element of an array in LDS, in place of an alloca.

use lowgate_base::{HashSet, IndexSet};
use lowgate_llvm::intrinsics::MemoryOp;
use lowgate_llvm::{
    Align, Attr, AttrKind, BinaryOp, Builder, Flags, GlobalId, GlobalKind, InstId, Linkage, MdKind, Module, Op, Place,
    TypeId, UnnamedAddr, UseId, Value,
};
use lowgate_target::{Arch, Os, Subtarget, Target, amdgpu_space::LOCAL};

use super::{Reason, all_point_into, allocated_type, used_by};
use crate::amdgpu::abi::required_work_group_size;
use crate::amdgpu::occupancy::Occupancy;
use crate::support::{counted, quoted};

/// The users of an alloca that change when its address space does.
pub(super) fn users_to_change(
    module: &Module,
    function: GlobalId,
    alloca: InstId,
    uses: &[(InstId, UseId)],
) -> Result<Vec<InstId>, Reason> {
    if !module[function].props.convention.is_amdgpu_kernel() {
        return Err("the function is not a kernel".into());
    }
    let mut users = IndexSet::default();
    for &(user, id) in uses {
        let op = module[user].op;
        let can_change = match (op, op.access()) {
            (_, Some(access)) if access.volatile => return Err(format!("a `{}` is volatile", op.keyword())),
            (_, Some(_)) => continue,
            (Op::Gep { .. }, _) if !module[user].flags.contains(Flags::INBOUNDS) => {
                return Err(format!("{} is not `inbounds`", quoted(module, user)));
            }
            (Op::Gep { .. } | Op::ExtractElement | Op::Select | Op::Phi, _) => true,
            (Op::ICmp(_), _) => all_point_into(module, module.operands(user), module.used_value(id), alloca),
            _ => {
                module.is_lifetime_marker(user)
                    || matches!(
                        module.intrinsic_name(user),
                        "memcpy"
                            | "memmove"
                            | "memset"
                            | "objectsize"
                            | "invariant.start"
                            | "invariant.end"
                            | "launder.invariant.group"
                            | "strip.invariant.group"
                    )
            }
        };
        if !can_change {
            return Err(used_by(module, user));
        }
        users.insert(user);
    }
    Ok(users.into_iter().collect())
}

/// The LDS of one kernel.
pub(super) struct Space {
    kernel: GlobalId,
    arch: Arch,
    is_hsa: bool,
    work_items: u64,
    /// An estimate, as the variables have no addresses yet.
    pub used: u64,
    limit: Result<u64, Reason>,
    /// These wait until the end, as their other pointer may move too.
    copies: IndexSet<InstId>,
}

impl Space {
    pub fn new(
        module: &Module,
        kernel: GlobalId,
        subtarget: &Subtarget,
        occupancy: &Occupancy,
        target: &Target,
    ) -> Space {
        let used = if subtarget.addressable_local_memory() == 0 {
            Err("this CPU has none".into())
        } else {
            bytes_in_use(module, kernel)
        };
        Space {
            kernel,
            arch: target.arch(),
            is_hsa: target.arch() == Arch::Amdgcn && target.triple.os() == Os::AmdHsa,
            work_items: occupancy.group_sizes[1],
            used: used.clone().unwrap_or(0),
            limit: used.map(|used| occupancy.lds_limit(used)),
            copies: IndexSet::default(),
        }
    }

    /// Returns the bytes that the array takes.
    pub fn promote(&mut self, module: &mut Module, alloca: InstId, users: &[InstId]) -> Result<u64, Reason> {
        let (limit, element) = (self.limit.clone()?, allocated_type(module, alloca));
        let (align, size) =
            (module.pointer_align(alloca.into()), module.alloc_size(element).saturating_mul(self.work_items));
        let start = align.round_up(self.used);
        if start.saturating_add(size) > limit || module.is_scalable(element) {
            let (items, free) = (counted(self.work_items, "work-item"), limit.saturating_sub(start));
            return Err(format!(
                "it needs {} for {items} and {free} are free at this occupancy",
                counted(size, "byte")
            ));
        }
        self.used = start + size;

        let ty = module.types.array(element, self.work_items);
        let name = [module.name(self.kernel), b".", module.name(alloca)].concat();
        let (array, poison) = (module.create_global(GlobalKind::Variable, name, ty, LOCAL), module.poison(ty));
        module.set_initializer(array, Some(poison));
        module.derive_origin(array, alloca);
        let global = module.global_mut(array);
        global.set_linkage(Linkage::Internal);
        (global.props.align, global.props.unnamed_addr) = (Some(align), Some(UnnamedAddr::Global));

        let mut builder = module.build_before(alloca);
        let path = [builder.const_i32(0), self.work_item_number(&mut builder)];
        let address = builder.gep(Flags::INBOUNDS, ty, array.into(), &path, "");
        module.replace_inst(alloca, address);
        users.iter().for_each(|&user| retype(module, user));
        users.iter().for_each(|&user| self.update_call(module, user));
        Ok(size)
    }

    fn work_item_number(&self, builder: &mut Builder) -> Value {
        let [height, depth] = if self.is_hsa {
            self.sizes_from_dispatch_packet(builder)
        } else {
            [1, 2].map(|dimension| self.query(builder, "r600.read.local.size", dimension))
        };
        let id = if self.arch == Arch::Amdgcn { "amdgcn.workitem.id" } else { "r600.read.tidig" };
        let [x, y, z] = [0, 1, 2].map(|dimension| self.query(builder, id, dimension));
        for axis in ["x", "y", "z"] {
            builder.remove_string_attr(self.kernel, Place::Function, &format!("amdgpu-no-workitem-id-{axis}"));
        }
        let exact = Flags::NUW | Flags::NSW;
        let plane = builder.binary_with(BinaryOp::Mul, exact, height, depth, "");
        let planes = builder.binary(BinaryOp::Mul, plane, x, "");
        let rows = builder.binary_with(BinaryOp::Mul, exact, y, depth, "");
        let row_start = builder.binary(BinaryOp::Add, planes, rows, "");
        builder.binary(BinaryOp::Add, row_start, z, "")
    }

    /// Asks for the work-group's size or the work-item's id in one dimension, and says what range that has.
    fn query(&self, builder: &mut Builder, intrinsic: &str, dimension: usize) -> Value {
        let call = builder.intrinsic(&format!("{intrinsic}.{}", ["x", "y", "z"][dimension]), &[], &[], "");
        let required =
            required_work_group_size(builder, self.kernel).map(|sizes| sizes[dimension] & u64::from(u32::MAX));
        let most = required.unwrap_or(self.work_items);
        let range = if intrinsic.ends_with("size") { [required.unwrap_or(0), most + 1] } else { [0, most] };
        if let [Value::Const(low), Value::Const(high)] = range.map(|bound| builder.const_uint(TypeId::I32, bound))
            && most != 0
        {
            builder.add_attr(call, Place::Return, Attr::Range(low, high));
        }
        call.into()
    }

    /// The packet's second word has the sizes in x and y, and its third the size in z.
    fn sizes_from_dispatch_packet(&self, builder: &mut Builder) -> [Value; 2] {
        let packet = builder.intrinsic("amdgcn.dispatch.ptr", &[], &[], "");
        for attr in [AttrKind::NoAlias.into(), AttrKind::NonNull.into(), Attr::Int(AttrKind::Dereferenceable, 64)] {
            builder.add_attr(packet, Place::Return, attr);
        }
        builder.remove_string_attr(self.kernel, Place::Function, "amdgpu-no-dispatch-ptr");
        let [x_and_y, z] = [1, 2].map(|word| {
            let (word, empty) = (builder.const_i64(word), builder.md_tuple(&[]));
            let address = builder.gep(Flags::INBOUNDS, TypeId::I32, packet.into(), &[word], "");
            let load = builder.load(TypeId::I32, address, Align::of(4), "");
            builder.set_attachment(load, MdKind::INVARIANT_LOAD, Some(empty));
            load
        });
        let range = [0, self.work_items + 1].map(|bound| builder.const_uint(TypeId::I32, bound).into());
        let range = builder.md_tuple(&range);
        builder.set_attachment(z, MdKind::RANGE, Some(range));
        [builder.binary_by(BinaryOp::LShr, x_and_y.into(), 16, ""), z.into()]
    }

    fn update_call(&mut self, module: &mut Module, user: InstId) {
        match module.memory_call(user) {
            Some(call) if call.op == MemoryOp::Set => {
                module.build_before(user).call_memory(call);
                module.erase_inst(user);
            }
            Some(_) => drop(self.copies.insert(user)),
            None if module.is_lifetime_marker(user) => module.erase_inst(user),
            None if module.called_intrinsic(user).is_some() => {
                module.redeclare_callee(user);
                let (Some(callee), args) = (module.called_function(user), module.call_args(user).to_vec()) else {
                    return;
                };
                let name =
                    if module.intrinsic_name(user) == "objectsize" { Vec::new() } else { module.name(user).to_vec() };
                let plain = module.build_before(user).call(callee, &args, name);
                module.replace_inst(user, plain);
            }
            None => {}
        }
    }

    pub fn finish(self, module: &mut Module) {
        for old in self.copies {
            let Some(call) = module.memory_call(old) else { continue };
            let new = module.build_before(old).call_memory(call);
            for place in [0, 1].map(Place::Param) {
                if let Some(attr) = module.attr(old, place, AttrKind::Dereferenceable) {
                    module.add_attr(new, place, attr);
                }
            }
            module.erase_inst(old);
        }
    }
}

/// Moves the pointer that an instruction gives, and any null that it merges or compares, to LDS.
fn retype(module: &mut Module, inst: InstId) {
    let moved = |module: &mut Module, ty| {
        let pointer = module.types.ptr(LOCAL);
        module.types.with_scalar(ty, pointer)
    };
    if module.types.is_ptr_or_vector(module[inst].ty) && module.intrinsic_name(inst) != "invariant.start" {
        module.inst_mut(inst).ty = moved(module, module[inst].ty);
    }
    if matches!(module[inst].op, Op::ICmp(_) | Op::Select | Op::Phi) {
        for (index, operand) in module.operands(inst).to_vec().into_iter().enumerate() {
            if module.is_zero(operand) && module.types.is_ptr_or_vector(module.type_of(operand)) {
                let ty = moved(module, module.type_of(operand));
                let null = module.const_zero(ty);
                module.set_operand(inst, index, null);
            }
        }
    }
}

/// The bytes of the LDS variables that a function refers to, with the most padding that they could need.
fn bytes_in_use(module: &Module, function: GlobalId) -> Result<u64, Reason> {
    if let Some(&arg) = module
        .args(function)
        .iter()
        .find(|&&arg| module.types.is_ptr(module[arg].ty) && module.address_space_of(arg) == Some(LOCAL))
    {
        return Err(format!("{} may point to all of it", quoted(module, arg)));
    }
    let operands = module.function_insts(function).flat_map(|inst| module.operands(inst)).copied();
    let mut pending: Vec<Value> = operands.filter(|&operand| module.holds_global(operand)).collect();
    let (mut seen, mut variables) = (HashSet::default(), Vec::new());
    while let Some(constant) = pending.pop() {
        match constant {
            _ if !seen.insert(constant) => {}
            Value::Global(global) if module[global].is_variable() && module.address_space_of(global) == Some(LOCAL) => {
                let ty = module[global].value_type;
                if module.alloc_size(ty) == 0 && module[global].linkage == Linkage::External {
                    return Err(format!("{} is sized at launch and may take all of it", quoted(module, global)));
                }
                variables.push((
                    module[global].props.align.unwrap_or(module.abi_align(ty)),
                    global,
                    module.alloc_size(ty),
                ));
            }
            Value::Global(global) => pending.extend(module.initializer(global)),
            _ => pending.extend(module.const_operands(constant)),
        }
    }
    variables.sort_unstable();
    Ok(variables
        .into_iter()
        .fold(0, |end, (align, _, size)| align.round_up(end).saturating_add(size).min(u32::MAX.into())))
}
