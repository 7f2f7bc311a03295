//! Calls: their conventions, argument attributes, bundles, inline assembly and `musttail`.

use super::attributes::Owner;
use super::functions::Body;
use super::*;

/// The attributes that change how an argument is passed.
const ABI_ATTRS: [AttrKind; 10] = {
    use AttrKind::*;
    [StructRet, ByVal, InAlloca, InReg, AlignStack, SwiftSelf, SwiftAsync, SwiftError, Preallocated, ByRef]
};

pub(super) fn bundle<'m>(module: &'m Module, call: InstId, tag: &str) -> Option<&'m [Value]> {
    module.call_bundles(call).find(|&(other, _)| &module[other] == tag.as_bytes()).map(|(_, operands)| operands)
}

pub(super) fn has_bundle(module: &Module, call: InstId, tag: &str) -> bool {
    bundle(module, call, tag).is_some()
}

impl Verifier<'_> {
    pub(super) fn call(&mut self, body: &mut Body, id: InstId, call: &Call) -> Verdict {
        let module = self.module;
        let (operands, args) = (module.operands(id), module.call_args(id));
        let callee = operands[operands.len() - 1];
        let (function, asm) = (function_behind(module, callee), module.inline_asm_of(callee));
        let intrinsic = function.filter(|&function| module.is_intrinsic(function));
        let owner = if intrinsic.is_some() {
            Owner::Intrinsic
        } else if asm.is_some() {
            Owner::InlineAsm
        } else {
            Owner::Ordinary
        };
        ensure!(
            intrinsic.is_none_or(|intrinsic| module[intrinsic].value_type == call.signature),
            "this call does not have the type that the intrinsic is declared with"
        );
        let convention = call.convention;
        let is_callable = !(convention.is_amdgpu_entry()
            || convention.is_amdgpu_chain()
            || convention == CallingConv::AMDGPU_GFX_WHOLE_WAVE);
        ensure!(is_callable, "a function that is `{}` cannot be called", convention.keyword().unwrap_or_default());
        if args.len() == module.types.signature(call.signature).params.len() {
            self.signature(call.signature, call.attrs, owner)?;
        } else {
            let types: Vec<TypeId> = args.iter().map(|&arg| module.type_of(arg)).collect();
            attributes::check_list(module, call.attrs, call.signature, &types, owner, &mut self.sound_function_attrs)?;
        }
        for attr in keyword_attrs(module.attrs(id, Place::Function)) {
            let is_allowed = match attr {
                Attr::Flag(AttrKind::Speculatable) => {
                    function.is_some_and(|function| module.has_fn_attr(function, AttrKind::Speculatable))
                }
                Attr::Type(AttrKind::Preallocated, _) => module.intrinsic_name(id) == "call.preallocated.arg",
                _ => true,
            };
            ensure!(is_allowed, "`{}` does not apply to this call", module.attr_text(attr));
        }
        let declared = module.called_function(id).map_or(AttrListId::EMPTY, |function| module[function].props.attrs);
        if self.constrains_arguments(call.attrs) || self.constrains_arguments(declared) {
            (0..args.len()).try_for_each(|index| argument(module, id, call, index))?;
        }
        if call.bundles != BundlesId::NONE {
            bundles(module, id)?;
            body.has_convergence_tokens |= has_bundle(module, id, "convergencectrl");
        }
        if let Some(&asm) = asm {
            inline_asm(module, id, asm)?;
        }
        if call.tail == Some(TailKind::MustTail) {
            must_tail(module, body.function, id, call)?;
        }
        match module[id].op {
            Op::Invoke(_) => exceptions::check_invoke(module, id)?,
            Op::CallBr(_) => {
                ensure!(
                    asm.is_some() || module.intrinsic_name(id) == "amdgcn.kill",
                    "`callbr` can only call inline assembly or `llvm.amdgcn.kill`"
                );
            }
            _ => {}
        }
        intrinsic.map_or(Ok(()), |intrinsic| self.intrinsic_call(body, id, intrinsic))
    }

    /// Whether a list has an attribute that limits what the argument may be.
    fn constrains_arguments(&mut self, list: AttrListId) -> bool {
        use AttrKind::*;
        let module = self.module;
        let mut kinds = module.attributes.lists[list]
            .iter()
            .flat_map(|&set| keyword_attrs(&module[set]))
            .filter_map(|attr| attr.kind());
        *self.constraining_lists[list]
            .get_or_insert_with(|| kinds.any(|kind| matches!(kind, ImmArg | SwiftError | InAlloca | Preallocated)))
    }
}

fn argument(module: &Module, id: InstId, call: &Call, index: usize) -> Verdict {
    let (value, place) = (module.operand(id, index), Place::Param(index));
    let has = |kind| module.call_attr(id, place, kind).is_some();
    let alloca = || inst_where(module, module.strip_constant_offsets(value, Flags::INBOUNDS).0, is_alloca);
    if has(AttrKind::ImmArg) {
        let is_declared =
            module.called_function(id).is_some_and(|callee| module.has_attr(callee, place, AttrKind::ImmArg));
        ensure!(is_declared, "`immarg` must be on the declaration too");
        ensure!(
            module.is_const_int(value) || module.float_bits(value).is_some(),
            "argument {} must be a literal number",
            index + 1
        );
        if let (Some(range @ Attr::Range(low, high)), Some(value)) =
            (module.call_attr(id, place, AttrKind::Range), module.int_value(value))
        {
            let [low, high] = [low, high].map(|bound| module.int_value(bound.into()).unwrap_or(0));
            ensure!(
                value.wrapping_sub(low) < high.wrapping_sub(low),
                "argument {} is outside `{}`",
                index + 1,
                module.attr_text(range)
            );
        }
    }
    if has(AttrKind::InAlloca) {
        ensure!(
            alloca().is_none_or(|alloca| module[alloca].flags.contains(Flags::INALLOCA)),
            "an `inalloca` argument needs an `inalloca` alloca"
        );
    }
    if has(AttrKind::SwiftError) {
        let is_marked = alloca().is_some_and(|alloca| module[alloca].flags.contains(Flags::SWIFTERROR))
            || value.as_arg().is_some_and(|arg| module.arg_attr(arg, AttrKind::SwiftError).is_some());
        ensure!(is_marked, "a `swifterror` argument must be a `swifterror` alloca or parameter");
    }
    let is_must_tail = call.tail == Some(TailKind::MustTail);
    ensure!(
        !has(AttrKind::Preallocated) || has_bundle(module, id, "preallocated") != is_must_tail,
        "a `preallocated` argument needs either a \"preallocated\" bundle or `musttail`"
    );
    Ok(())
}

fn bundles(module: &Module, id: InstId) -> Verdict {
    let mut seen = HashSet::default();
    let is_i32 = |value| module.is_const_int(value) && module.type_of(value) == TypeId::I32;
    for (tag, operands) in module.call_bundles(id) {
        let fits = match (&module[tag], operands) {
            (b"deopt" | b"gc-transition" | b"gc-live", _) | (b"cfguardtarget" | b"convergencectrl", [_]) => true,
            (b"funclet", &[pad]) => inst_where(module, pad, |op| matches!(op, Op::CatchPad | Op::CleanupPad)).is_some(),
            (b"ptrauth", &[key, discriminator]) => {
                is_i32(key) && module.type_of(discriminator) == TypeId::I64 && module.called_function(id).is_none()
            }
            (b"kcfi", &[hash]) => is_i32(hash),
            (b"preallocated", &[token]) => module.intrinsic_name(token) == "call.preallocated.setup",
            (b"clang.arc.attachedcall", &[Value::Global(function)]) => is_attached_call(module, id, function),
            (
                b"cfguardtarget"
                | b"convergencectrl"
                | b"funclet"
                | b"ptrauth"
                | b"kcfi"
                | b"preallocated"
                | b"clang.arc.attachedcall",
                _,
            ) => false,
            _ => continue,
        };
        ensure!(seen.insert(tag), "a call can have only one \"{}\" bundle", module.symbols.text(tag));
        ensure!(fits, "the \"{}\" bundle does not fit this call, or has the wrong operands", module.symbols.text(tag));
    }
    Ok(())
}

fn is_attached_call(module: &Module, id: InstId, function: GlobalId) -> bool {
    let name = module.name(function);
    let name = name
        .strip_prefix(b"llvm.objc.")
        .or(name.strip_prefix(b"objc_"))
        .and_then(|name| name.strip_suffix(b"AutoreleasedReturnValue"));
    let never_returns =
        module[id].ty == TypeId::VOID && module.call_attr(id, Place::Function, AttrKind::NoReturn).is_some();
    matches!(name, Some(b"retain" | b"claim" | b"unsafeClaim")) && (module.types.is_ptr(module[id].ty) || never_returns)
}

fn inline_asm(module: &Module, id: InstId, asm: InlineAsm) -> Verdict {
    let constraints = module.asm_constraints(asm).unwrap_or_default();
    for (index, is_indirect) in constraints.iter().filter_map(|constraint| constraint.argument()).enumerate() {
        let has_type = module.has_attr(id, Place::Param(index), AttrKind::ElementType);
        ensure!(
            has_type == is_indirect,
            "argument {} must have `elementtype` exactly if its constraint is indirect",
            index + 1
        );
    }
    let is_branch = matches!(module[id].op, Op::CallBr(_));
    let targets = if is_branch { module.successors(module.block_of(id)).count() - 1 } else { 0 };
    let labels = constraints.iter().filter(|&&constraint| constraint == Constraint::Label).count();
    ensure!(labels == targets, "there are {labels} label constraints for {targets} indirect targets",);
    ensure!(!(is_branch && asm.unwinds), "the assembly of a `callbr` cannot unwind");
    Ok(())
}

fn must_tail(module: &Module, caller: GlobalId, id: InstId, call: &Call) -> Verdict {
    let (own, called) = (module.signature(caller), module.types.signature(call.signature));
    ensure!(
        module.callee(id).and_then(|callee| module.inline_asm_of(callee)).is_none(),
        "inline assembly cannot be `musttail`"
    );
    ensure!(
        own.variadic == called.variadic
            && own.result == called.result
            && module[caller].props.convention == call.convention,
        "`musttail` needs the caller's result type, calling convention and variadicity"
    );
    let cast = module
        .next_inst(id)
        .filter(|&next| module[next].op == Op::Cast(CastOp::BitCast) && module.operand(next, 0) == id.into());
    let last = cast.unwrap_or(id);
    let returns = |ret: InstId| {
        module[ret].op == Op::Ret
            && module.operands(ret).iter().all(|&value| value == last.into() || module.is_undef(value))
    };
    ensure!(module.next_inst(last).is_some_and(returns), "a `musttail` call must be followed by a `ret` of its result");

    let abi = |list, index| {
        let attrs = &module[module.attr_set_at(list, Place::Param(index))];
        let is_in_memory = attrs.iter().any(|attr| matches!(attr.kind(), Some(AttrKind::ByVal | AttrKind::ByRef)));
        attrs.iter().filter(move |attr| {
            attr.kind().is_some_and(|kind| ABI_ATTRS.contains(&kind) || (is_in_memory && kind == AttrKind::Align))
        })
    };
    let own_attrs = module[caller].props.attrs;
    if matches!(call.convention, CallingConv::TAIL | CallingConv::SWIFT_TAIL) {
        use AttrKind::*;
        let mut all = (0..own.params.len().max(called.params.len()))
            .flat_map(|index| abi(own_attrs, index).chain(abi(call.attrs, index)));
        let barred = all.find(|attr| matches!(attr.kind(), Some(InAlloca | InReg | SwiftError | Preallocated | ByRef)));
        ensure!(
            barred.is_none() && !own.variadic,
            "`musttail` with this convention allows no `...`, `inalloca`, `inreg`, `swifterror`, `preallocated` or `byref`"
        );
        return Ok(());
    }
    ensure!(
        own.params == called.params || module.called_intrinsic(id).is_some(),
        "`musttail` needs the caller's parameter types"
    );
    ensure!(
        (0..own.params.len()).all(|index| abi(own_attrs, index).eq(abi(call.attrs, index))),
        "`musttail` needs each argument passed as the caller's is"
    );
    Ok(())
}
