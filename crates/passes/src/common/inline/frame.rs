//! The callee's stack: copies of `byval` arguments, allocas and their lifetimes.

use lowgate_llvm::intrinsics::MemoryCall;
use lowgate_llvm::{Align, AttrKind, Flags, GlobalId, InstId, Module, Op, Place, Position, TypeId, Value};

use super::Site;

pub(super) struct ByvalCopy {
    pub alloca: InstId,
    source: (Value, Option<Align>),
    ty: TypeId,
}

fn start_of_caller(module: &Module, caller: GlobalId) -> Position {
    module.start_of(module.entry_block(caller).expect("a caller has a body"))
}

/// What stands for each parameter in the copy.
pub(super) fn arguments(
    module: &mut Module,
    call: InstId,
    caller: GlobalId,
    callee: GlobalId,
) -> (Vec<Value>, Vec<ByvalCopy>) {
    let mut args = module.call_args(call)[..module.args(callee).len()].to_vec();
    let mut copies = Vec::new();
    for (index, arg) in args.iter_mut().enumerate() {
        let place = Place::Param(index);
        let Some(ty) = module.call_attr(call, place, AttrKind::ByVal).and_then(|attr| attr.as_type()) else { continue };
        let needed = module.align_attr(callee, place).unwrap_or(Align::ONE);
        if !module.declared_effects(callee).writes() && ensure_alignment(module, *arg, needed) {
            continue;
        }
        let op = Op::Alloca { allocated: ty, align: module.preferred_align(ty).max(needed) };
        let (pointer, one, name) = (module.type_of(*arg), module.const_i32(1), module.name_with("", *arg, ""));
        let mut builder = module.build(start_of_caller(module, caller)).without_location().derived_from(call);
        let alloca = builder.insert(op, pointer, &[one], name);
        copies.push(ByvalCopy { alloca, source: (*arg, module.align_attr(call, place)), ty });
        *arg = alloca.into();
    }
    (args, copies)
}

/// Whether a pointer is that aligned, or is an alloca that could be made so.
fn ensure_alignment(module: &mut Module, pointer: Value, needed: Align) -> bool {
    let (base, offset) = module.strip_constant_offsets(pointer, Flags::NONE);
    if module.pointer_align(base).at_offset(offset as u64) >= needed {
        return true;
    }
    let fits_stack = module.layout().stack_alignment.is_none_or(|stack| needed.bytes() <= stack);
    match module.strip_pointer_casts(pointer) {
        Value::Inst(inst) if fits_stack && matches!(module[inst].op, Op::Alloca { .. }) => {
            if let Op::Alloca { align, .. } = &mut module.inst_mut(inst).op {
                *align = needed;
            }
            true
        }
        _ => false,
    }
}

pub(super) fn fill_byval_copies(module: &mut Module, site: &Site, copies: &[ByvalCopy]) {
    for copy in copies {
        let destination = (copy.alloca.into(), Some(module.pointer_align(copy.alloca.into())));
        let length = module.const_uint(TypeId::I64, module.store_size(copy.ty));
        let scope = module.subprogram(site.caller).and(module.subprogram(site.callee));
        let mut builder = module.build(module.start_of(site.entry)).derived_from(site.call);
        if let (true, Some(scope)) = (builder.location.is_none(), scope) {
            builder.location = builder.di_location(0, 0, scope, None).into();
        }
        builder.call_memory(MemoryCall::copy(destination, copy.source, length));
    }
}

pub(super) fn would_be_static(module: &Module, inst: InstId) -> bool {
    matches!(module[inst].op, Op::Alloca { .. })
        && module.operand(inst, 0).is_constant()
        && !module[inst].flags.contains(Flags::INALLOCA)
}

/// Moves the copy's static allocas to the top of the caller, and returns them. Unused ones are dropped.
pub(super) fn hoist_allocas(module: &mut Module, site: &Site) -> Vec<InstId> {
    let (position, mut hoisted) = (start_of_caller(module, site.caller), Vec::new());
    let mut follows_hoisted = false;
    let own_records = |inst| (inst, if would_be_static(module, inst) { module.records(inst).len() } else { 0 });
    for (inst, own) in module.insts(site.entry).map(own_records).collect::<Vec<_>>() {
        let is_hoisted = would_be_static(module, inst) && module.has_uses(inst);
        if is_hoisted {
            // Neighbours move as one piece, with the debug records between them.
            let mut staying = module.records(inst).to_vec();
            let between = staying.split_off(staying.len() - if follows_hoisted { own } else { 0 });
            module.set_records(inst, &staying);
            module.move_inst(inst, position);
            module.set_records(inst, &between);
            hoisted.push(inst);
        } else if matches!(module[inst].op, Op::Alloca { .. }) && !module.has_uses(inst) {
            module.erase_inst(inst);
        }
        follows_hoisted = is_hoisted;
    }
    hoisted
}

/// Marks where the callee's stack objects begin and end, now that no return frees them.
pub(super) fn bound_lifetimes(module: &mut Module, site: &Site, allocas: &[InstId]) {
    let start = module.start_of(site.entry);
    for &alloca in allocas {
        let is_marked = module.users(alloca).any(|user| module.is_lifetime_marker(user));
        if is_marked || module[alloca].flags.contains(Flags::SWIFTERROR) || module.alloca_size(alloca) == Some(0) {
            continue;
        }
        let (types, args) = ([module[alloca].ty], [alloca.into()]);
        module.build(start).derived_from(alloca).intrinsic("lifetime.start", &types, &args, "");
        for &ret in &site.returns {
            module.build_before(ret).derived_from(alloca).intrinsic("lifetime.end", &types, &args, "");
        }
    }
    if site.has_dynamic_allocas {
        let space = module.layout().alloca_space;
        let types = [module.types.ptr(space)];
        let saved = module.build(module.start_of(site.entry)).intrinsic("stacksave", &types, &[], "savedstack");
        for &ret in &site.returns {
            module.build_before(ret).intrinsic("stackrestore", &types, &[saved.into()], "");
        }
    }
}
