//! Replaces a kernel's arguments by loads from the kernarg segment, where later passes can combine them.

use lowgate_llvm::{
    Align, ArgId, Attr, AttrKind, BinaryOp, Builder, CallingConv, CastOp, Flags, GlobalId, InstId, MdKind, Metadata,
    Module, Place, Position, TypeId, Value,
};
use lowgate_target::{Gate, Generation, Os, amdgpu_space};

use super::abi;
use crate::support::{numbers_attr, quoted};
use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::function(
    "amdgpu-lower-kernel-arguments",
    Gate::AMDGPU,
    "Replaces kernel arguments by loads from the kernarg segment.",
    run,
);

const SEGMENT_ALIGN: Align = Align::of(16);

fn run(module: &mut Module, kernel: GlobalId, cx: &mut Context) -> PassResult {
    let args = module.args(kernel).to_vec();
    let os = cx.target.triple.os();
    // Without a known OS, nine words of grid sizes come first.
    let start = if matches!(os, Os::AmdHsa | Os::AmdPal | Os::Mesa3d) { 0 } else { 36 };
    if module[kernel].props.convention != CallingConv::AMDGPU_KERNEL || args.is_empty() {
        return Ok(());
    }
    let (size, align) = segment_layout(module, kernel, os, start);
    let first = module.function_insts(kernel).find(|&inst| !module.is_static_alloca(inst));
    let Some(first) = first.filter(|_| size != 0) else { return Ok(()) };
    let offsets = offsets(module, &args);

    let is_at_top = module.previous_inst(first).is_none();
    let mut builder =
        module.build(if is_at_top { Position::Ahead(first) } else { Position::Before(first) }).derived_from(kernel);
    let name = builder.name_with("", kernel, ".kernarg.segment");
    let segment = builder.intrinsic("amdgcn.kernarg.segment.ptr", &[], &[], name);
    for attr in
        [AttrKind::NonNull.into(), Attr::Int(AttrKind::Dereferenceable, size), Attr::align(align.max(SEGMENT_ALIGN))]
    {
        builder.add_attr(segment, Place::Return, attr);
    }
    for (arg, offset) in args.into_iter().zip(offsets) {
        if !builder.has_uses(arg) {
            continue;
        }
        if let Some(reason) = reason_to_keep(&builder, arg, cx) {
            remark!(cx, builder.span(kernel), "{} stays an argument: {reason}", quoted(&builder, arg));
            continue;
        }
        let value = if builder.arg_attr(arg, AttrKind::ByRef).is_some() {
            let (address, ty) =
                (address_of(&mut builder, segment, arg, start + offset, ".byval.kernarg.offset"), builder[arg].ty);
            builder.cast(CastOp::AddrSpaceCast, address, ty, "")
        } else {
            load(&mut builder, segment, arg, start + offset)
        };
        builder.replace_all_uses(arg, value);
    }
    Ok(())
}

/// The size and alignment of what lies in the segment for an argument.
fn footprint(module: &Module, arg: ArgId) -> (u64, Align) {
    let referent = module.arg_attr(arg, AttrKind::ByRef).and_then(Attr::as_type);
    let stated = referent.and(module.align_attr(module[arg].function(), Place::Param(module[arg].index())));
    let ty = referent.unwrap_or(module[arg].ty);
    (module.alloc_size(ty), stated.unwrap_or(module.abi_align(ty)))
}

/// Each argument's offset, and then the end of the last.
fn offsets(module: &Module, args: &[ArgId]) -> Vec<u64> {
    let (mut offsets, mut end) = (Vec::new(), 0_u64);
    for (size, align) in args.iter().map(|&arg| footprint(module, arg)) {
        offsets.push(align.round_up(end));
        end = align.round_up(end).wrapping_add(size);
    }
    offsets.push(end);
    offsets
}

fn segment_layout(module: &Module, kernel: GlobalId, os: Os, start: u64) -> (u64, Align) {
    let is_explicit = |&arg: &ArgId| {
        module.string_attr(kernel, Place::Param(module[arg].index()), "amdgpu-hidden-argument").is_none()
    };
    let explicit: Vec<ArgId> = module.args(kernel).iter().copied().filter(is_explicit).collect();
    let end = offsets(module, &explicit)[explicit.len()];
    let align = explicit.iter().map(|&arg| footprint(module, arg).1).max().unwrap_or(Align::ONE);
    let implicit = match numbers_attr(module, kernel, "amdgpu-implicitarg-num-bytes") {
        _ if module.string_attr(kernel, Place::Function, "amdgpu-no-implicitarg-ptr").is_some() => 0,
        _ if os == Os::Mesa3d => 16,
        Some(bytes) => bytes[0],
        None if abi::has_hidden_grid_arguments(module) => 256,
        None => 56,
    };
    let implicit_start = Align::of(if os == Os::AmdHsa { 8 } else { 4 }).round_up(end);
    let size = if implicit == 0 { start.wrapping_add(end) } else { implicit_start.wrapping_add(implicit) };
    (Align::of(4).round_up(size), align)
}

fn reason_to_keep(module: &Module, arg: ArgId, cx: &Context) -> Option<&'static str> {
    let has = |kind| module.arg_attr(arg, kind).is_some();
    let is_lds = module.types.is_ptr(module[arg].ty)
        && matches!(module.address_space_of(arg), Some(amdgpu_space::LOCAL | amdgpu_space::REGION));
    if has(AttrKind::InReg) {
        Some("`inreg` has it preloaded into registers")
    } else if has(AttrKind::ByRef) {
        None
    } else if is_lds && module.subtarget(module[arg].function(), cx.target).generation() < Generation::SeaIslands {
        Some("on Southern Islands, folding LDS offsets needs the argument's known bits")
    } else {
        has(AttrKind::NoAlias).then_some("a load would lose its `noalias`")
    }
}

fn address_of(builder: &mut Builder, segment: InstId, arg: ArgId, offset: u64, suffix: &str) -> Value {
    let (offset, name) = (builder.const_uint(TypeId::I64, offset), builder.name_with("", arg, suffix));
    builder.gep(Flags::INBOUNDS, TypeId::I8, segment.into(), &[offset], name)
}

/// Scalar loads are of whole words: a smaller value is cut out of its word, and three lanes are loaded as four.
fn load(builder: &mut Builder, segment: InstId, arg: ArgId, offset: u64) -> Value {
    let (ty, name) = (builder[arg].ty, builder.name_with("", arg, ".load"));
    let bits = builder.size_in_bits(ty);
    let is_small = (1..32).contains(&bits) && !builder.types.is_aggregate(ty);
    let (loaded_type, start, suffix) = match builder.types.fixed_len(ty) {
        _ if is_small => (TypeId::I32, offset & !3, ".kernarg.offset.align.down"),
        Some(3) => {
            let lane = builder.types.scalar(ty);
            (builder.types.vector(lane, 4), offset, ".kernarg.offset")
        }
        _ => (ty, offset, ".kernarg.offset"),
    };
    let address = address_of(builder, segment, arg, start, suffix);
    let load = builder.load(loaded_type, address, SEGMENT_ALIGN.at_offset(start), "");
    attach_promises(builder, load, arg);
    if is_small {
        let shifted = if start == offset {
            load.into()
        } else {
            builder.binary_by(BinaryOp::LShr, load.into(), 8 * (offset - start) as i64, "")
        };
        let narrow = builder.types.int(bits as u32);
        let value = builder.cast(CastOp::Trunc, shifted, narrow, "");
        builder.reinterpret(value, ty, name)
    } else if loaded_type != ty {
        builder.shuffle(load.into(), None, &[0, 1, 2].map(Some), name)
    } else {
        builder.set_name(load, name);
        load.into()
    }
}

/// What the argument's attributes promise, the load's metadata promises.
fn attach_promises(module: &mut Module, load: InstId, arg: ArgId) {
    let mut promises: Vec<(MdKind, Vec<Metadata>)> = vec![(MdKind::INVARIANT_LOAD, Vec::new())];
    let (is_pointer, scalar) = (module.types.is_ptr(module[arg].ty), module.types.scalar(module[load].ty));
    for attr in module.attrs(module[arg].function(), Place::Param(module[arg].index())).to_vec() {
        let mut number = |value| vec![module.const_uint(TypeId::I64, value).into()];
        promises.push(match attr {
            Attr::Flag(AttrKind::NoUndef) => (MdKind::NOUNDEF, Vec::new()),
            Attr::Flag(AttrKind::NonNull) => (MdKind::NONNULL, Vec::new()),
            Attr::Int(AttrKind::Dereferenceable, bytes) => (MdKind::DEREFERENCEABLE, number(bytes)),
            Attr::Int(AttrKind::DereferenceableOrNull, bytes) => (MdKind::DEREFERENCEABLE_OR_NULL, number(bytes)),
            Attr::Int(AttrKind::Align, bytes) if is_pointer => (MdKind::ALIGN, number(bytes)),
            Attr::Range(low, high) if module[low].ty == scalar && low != high => {
                (MdKind::RANGE, vec![Value::Const(low).into(), Value::Const(high).into()])
            }
            _ => continue,
        });
    }
    for (kind, operands) in promises {
        let node = module.md_tuple(&operands);
        module.set_attachment(load, kind, Some(node));
    }
}
