//! Passes variable arguments in a buffer on the caller's stack, as GPUs have no convention for them.

use lowgate_base::{Diagnostic, IdMap, IdSet, Span};
use lowgate_llvm::intrinsics::MemoryCall;
use lowgate_llvm::{
    Align, Attr, AttrKind, AttrListId, AttrOwner, Call, CallingConv, CastOp, Flags, GlobalId, GlobalKind, InstId,
    MdKind, Module, Op, Place, TailKind, TypeId, Value,
};
use lowgate_target::{Arch, Gate};

use crate::support::{Few, calls_of, calls_through, counted, quoted};
use crate::{Context, Mode, Pass, PassOption, PassResult};

const OVERRIDE: PassOption = PassOption::choice(
    "expand-variadics-override",
    &["unspecified", "disable", "lowering"],
    "Whether to expand. Unspecified, `lower` does and `opt` does not",
);

pub const PASS: Pass = Pass::module(
    "expand-variadics",
    Gate::Any,
    "Replaces the `...` of a function by a pointer to a buffer that each caller fills.",
    run,
)
.options(&[OVERRIDE]);

/// What the calls share.
#[derive(Default)]
struct Buffers {
    /// The latest of each function. The next goes right after it.
    latest: IdMap<GlobalId, InstId>,
    markers: Option<[GlobalId; 2]>,
    fixed_signatures: IdMap<TypeId, TypeId>,
}

impl Buffers {
    /// The intrinsics that begin and end a buffer's lifetime.
    fn markers(&mut self, module: &mut Module) -> [GlobalId; 2] {
        *self.markers.get_or_insert_with(|| {
            let stack = module.types.ptr(module.layout().alloca_space);
            ["lifetime.start", "lifetime.end"].map(|marker| module.declare_intrinsic(marker, &[stack]))
        })
    }

    /// The signature with a pointer in place of the `...`.
    fn fixed_signature(&mut self, module: &mut Module, variadic: TypeId) -> TypeId {
        *self.fixed_signatures.entry(variadic).or_insert_with(|| {
            let (old, list) = (module.types.signature(variadic).clone(), module.types.ptr(0));
            module.types.function(old.result, &[&old.params[..], &[list]].concat(), false)
        })
    }
}

fn run(module: &mut Module, cx: &mut Context) -> PassResult {
    let arch = cx.target.arch();
    let is_on = match cx.text(&OVERRIDE) {
        "unspecified" => cx.mode == Mode::Llc,
        word => word == "lowering",
    };
    if !is_on {
        return Ok(());
    }
    if !(arch.is_amdgpu() || arch.is_nvptx()) {
        cx.warn(Span::NONE, "`expand-variadics` knows only the conventions of AMDGPU and NVPTX, so it changes nothing");
        return Ok(());
    }
    let (buffers, indirect) = (&mut Buffers::default(), indirect_calls(module));
    let (mut order, mut has_new): (Vec<GlobalId>, _) = (module.functions().collect(), false);
    let Some(&last_old) = order.iter().max() else { return Ok(()) };
    for place in &mut order {
        let function = *place;
        if !module.signature(function).variadic || module.is_intrinsic(function) {
            continue;
        }
        if module[function].props.convention == CallingConv::C && !module.has_fn_attr(function, AttrKind::Naked) {
            (*place, has_new) = (expand_function(module, function, buffers, cx)?, true);
        } else {
            remark!(
                cx,
                module.span(function),
                "{} stays variadic: it is `naked` or not of the C convention",
                quoted(module, function)
            );
        }
    }
    if has_new {
        let placed: IdSet<GlobalId> = order.iter().copied().filter(|&function| function > last_old).collect();
        order.extend(module.functions().filter(|&function| function > last_old && !placed.contains(&function)));
        module.set_order(GlobalKind::Function, order);
    }
    expand_intrinsics(module);
    indirect.into_iter().try_for_each(|(call, signature)| expand_call(module, call, signature, buffers, cx))
}

/// Each variadic call through a pointer, with its signature.
fn indirect_calls(module: &Module) -> Vec<(InstId, TypeId)> {
    let with_signature = |inst: InstId| {
        let signature = module[inst].op.call()?.signature;
        (module.types.signature(signature).variadic && !module.callee(inst)?.is_constant()).then_some((inst, signature))
    };
    module.definitions().flat_map(|function| module.function_insts(function)).filter_map(with_signature).collect()
}

fn expand_function(
    module: &mut Module,
    old: GlobalId,
    buffers: &mut Buffers,
    cx: &mut Context,
) -> Result<GlobalId, Diagnostic> {
    let forwards = |&inst: &InstId| module[inst].op.call().is_some_and(|call| call.tail == Some(TailKind::MustTail));
    if let Some(call) = module.function_insts(old).find(forwards) {
        return Err(Diagnostic::error(
            module.span(call),
            "a `musttail` call cannot pass on variable arguments that are in a buffer",
        ));
    }
    let variadic = module[old].value_type;
    require_open_end(module, old.attr_list(module), old.into(), variadic)?;
    let fixed = buffers.fixed_signature(module, variadic);
    let new = module.declare_like(old, "", fixed);

    module.global_mut(new).comdat = module[old].comdat;
    let attachments = module.attachments(old).to_vec();
    module.edit_attachments(new, |list| *list = attachments);
    if !module[old].is_declaration() {
        module.move_body(old, new);
        for (index, arg) in module.args(new).to_vec().into_iter().enumerate() {
            let Some(&old_arg) = module.args(old).get(index) else {
                module.set_name(arg, "varargs");
                break;
            };
            module.replace_all_uses(old_arg, arg);
            module.set_name(arg, module.name_with("", old_arg, ""));
        }
    }
    // LLVM declares these even for a function that is never called.
    buffers.markers(module);
    module.take_name(new, old);
    module.replace_all_uses(old, new);
    module.erase_global(old);
    calls_through(module, new).into_iter().try_for_each(|call| expand_call(module, call, variadic, buffers, cx))?;
    Ok(new)
}

/// The pointer to the buffer goes last, which is where `inalloca` must be.
fn require_open_end(module: &Module, list: AttrListId, owner: Value, variadic: TypeId) -> PassResult {
    let last = module.types.signature(variadic).params.len().checked_sub(1);
    if last.is_some_and(|last| {
        module[module.attr_set_at(list, Place::Param(last))].iter().any(|attr| attr.kind() == Some(AttrKind::InAlloca))
    }) {
        return Err(Diagnostic::error(
            module.span(owner),
            "variable arguments cannot be passed after an `inalloca` argument",
        ));
    }
    Ok(())
}

/// Where one variable argument lies in the buffer.
struct Slot {
    field: usize,
    value: Value,
    is_copied: bool,
}

/// The buffer of one call.
#[derive(Default)]
struct Frame {
    fields: Few<TypeId>,
    slots: Few<Slot>,
    align: Option<Align>,
}

impl Frame {
    fn new(module: &mut Module, call: InstId, fixed: usize, arch: Arch) -> Frame {
        let (mut frame, mut end) = (Frame::default(), 0_u64);
        for (index, value) in Few::from(module.call_args(call)).into_iter().enumerate().skip(fixed) {
            let copied = module.call_attr(call, Place::Param(index), AttrKind::ByVal).and_then(Attr::as_type);
            let ty = copied.unwrap_or(module.type_of(value));
            let align = if arch.is_amdgpu() { Align::of(4) } else { module.abi_align(ty) };
            let start = align.round_up(end);
            if start > end {
                frame.fields.push(module.types.array(TypeId::I8, start - end));
            }
            frame.slots.push(Slot { field: frame.fields.len(), value, is_copied: copied.is_some() });
            frame.fields.push(ty);
            (end, frame.align) = (start.saturating_add(module.alloc_size(ty)), frame.align.max(Some(align)));
        }
        if frame.fields.is_empty() {
            frame.fields.push(module.types.array(TypeId::I8, 1));
        }
        frame
    }
}

fn expand_call(
    module: &mut Module,
    call: InstId,
    variadic: TypeId,
    buffers: &mut Buffers,
    cx: &mut Context,
) -> PassResult {
    let fixed = module.types.signature(variadic);
    let (result, count) = (fixed.result, fixed.params.len());
    let fits = || {
        let types = module.call_args(call).iter().map(|&arg| module.type_of(arg));
        types.take(count).eq(fixed.params.iter().copied()) && (module[call].ty == result || !module.has_uses(call))
    };
    let old = match module[call].op {
        Op::Call(old) if old.tail != Some(TailKind::MustTail) && old.convention == CallingConv::C && fits() => old,
        _ => {
            let message =
                "variable arguments can only be passed by a plain `call` of the C convention that fits its callee";
            return Err(Diagnostic::error(module.span(call), message));
        }
    };
    require_open_end(module, old.attrs, call.into(), variadic)?;
    let Some(caller) = module.function_of(call) else { return Ok(()) };
    let frame = Frame::new(module, call, count, cx.target.arch());
    if let Some(&ty) = frame.fields.iter().find(|&&ty| !module.is_sized(ty) || module.is_scalable(ty)) {
        let ty = lowgate_llvm::Printer::new(module).type_text(ty);
        return Err(Diagnostic::error(
            module.span(call),
            format!("a variable argument needs a fixed size, and `{ty}` has none"),
        ));
    }
    let frame_type = module.create_struct(module.name_with("", caller, ".vararg"), &frame.fields, true);
    let align = frame.align.max(module.layout().stack_alignment.map(Align::of)).unwrap_or(Align::ONE);
    let (location, span) = (module[call].location, module.span(call));
    let first = match buffers.latest.get(&caller) {
        Some(&latest) => module.next_inst(latest),
        None => module.function_insts(caller).find(|&inst| !module.is_static_alloca(inst)),
    };
    let buffer = module.build_before(first.unwrap_or(call)).with_location(location).derived_from(call).alloca(
        frame_type,
        align,
        "vararg_buffer",
    );
    crate::support::require_stack(module, buffer, call)?;
    buffers.latest.insert(caller, buffer);
    remark!(cx, span, "the variable arguments take {} of stack", counted(module.alloc_size(frame_type), "byte"));

    let mut builder = module.build_before(call);
    let ([start, end], list) = (buffers.markers(&mut builder), builder.types.ptr(0));
    builder.call(start, &[buffer.into()], "");
    for slot in frame.slots {
        let path = [0, slot.field as i32].map(|index| builder.const_i32(index));
        let address = builder.gep(Flags::INBOUNDS | Flags::NUW, frame_type, buffer.into(), &path, "");
        let ty = frame.fields[slot.field];
        if slot.is_copied {
            let size = builder.alloc_size(ty);
            let size = builder.const_uint(TypeId::I64, size);
            builder.call_memory(MemoryCall::copy((address, None), (slot.value, None), size));
        } else {
            let align = builder.abi_align(ty);
            builder.store(slot.value, address, align);
        }
    }
    let mut operands = Few::from(builder.operands(call));
    let list = builder.cast(CastOp::AddrSpaceCast, buffer.into(), list, "");
    operands.drain(count..builder.call_args(call).len());
    operands.insert(count, list);
    let kept = |place| builder.attr_set_at(call.attr_list(&builder), place);
    let (function, returned, params) =
        (kept(Place::Function), kept(Place::Return), (0..count).map(Place::Param).map(kept).collect::<Few<_>>());
    let (signature, attrs) =
        (buffers.fixed_signature(&mut builder, variadic), builder.attr_list(function, returned, &params));
    let new = builder.insert(Op::Call(Call { signature, attrs, tail: None, ..old }), result, &operands, "");
    builder.call(end, &[buffer.into()], "");
    if result == module[call].ty {
        module.take_name(new, call);
        module.replace_all_uses(call, new);
    }
    module.copy_attachments(new, call, &[MdKind::PROF]);
    module.erase_inst(call);
    Ok(())
}

/// A `va_list` is now just the pointer into the buffer.
fn expand_intrinsics(module: &mut Module) {
    // LLVM misses a list in any other space, and leaves a `va_start` that is no longer valid.
    let starts = module.functions().filter(|&function| module.name(function).starts_with(b"llvm.va_start."));
    let others: Vec<u32> =
        starts.filter_map(|start| module.types.address_space(*module.signature(start).params.first()?)).collect();
    for space in [0, module.layout().alloca_space].into_iter().chain(others) {
        for name in ["va_start", "va_end", "va_copy"] {
            let Some(intrinsic) = module.find_function(format!("llvm.{name}.p{space}")) else { continue };
            for call in calls_of(module, intrinsic) {
                let (args, function) = (module.call_args(call).to_vec(), module.function_of(call));
                let passed = function
                    .filter(|&function| !module.signature(function).variadic)
                    .and_then(|function| module.args(function).last().copied());
                let mut builder = module.build_before(call);
                match (name, passed) {
                    ("va_start", None) => continue,
                    ("va_start", Some(passed)) => {
                        let align = builder.abi_align(builder[passed].ty);
                        builder.store(passed.into(), args[0], align);
                    }
                    ("va_copy", _) => {
                        let list = builder.types.ptr(0);
                        let size = builder.alloc_size(list);
                        let size = builder.const_uint(TypeId::I32, size);
                        builder.call_memory(MemoryCall::copy((args[0], None), (args[1], None), size));
                    }
                    _ => {}
                }
                module.erase_inst(call);
            }
            if !module.has_uses(intrinsic) {
                module.erase_global(intrinsic);
            }
        }
    }
}
