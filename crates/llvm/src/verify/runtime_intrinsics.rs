//! The rules of intrinsics for garbage collection, deoptimisation, coroutines and stack frames.

use super::calls::{bundle, has_bundle};
use super::intrinsics::{Site, must};
use super::*;

pub(super) fn check_declaration(module: &Module, function: GlobalId) -> Verdict {
    const DEOPTIMIZE: &[u8] = b"llvm.experimental.deoptimize";
    if module.name(function).starts_with(DEOPTIMIZE) {
        let first = module.functions().find(|&other| module.name(other).starts_with(DEOPTIMIZE)).unwrap_or(function);
        ensure!(
            module[first].props.convention == module[function].props.convention,
            "all `llvm.experimental.deoptimize` must share a calling convention"
        );
    }
    Ok(())
}

pub(super) fn check(site: Site) -> Verdict {
    let Site { module, id, args, caller, .. } = site;
    let alloca_at = |index: usize| inst_where(module, module.strip_pointer_casts(args[index]), is_alloca);
    if matches!(site.name, "gcroot" | "gcread" | "gcwrite" | "experimental.gc.statepoint" | "experimental.gc.result") {
        must(site, !module[caller].props.gc.is_empty(), "be in a function that names a `gc`")?;
    }
    let (holds, rule) = match site.name {
        "va_start" => (module.signature(caller).variadic, "be in a variadic function"),
        "gcroot" => {
            let holds_pointer = |alloca: InstId| matches!(module[alloca].op, Op::Alloca { allocated, .. } if module.types.is_ptr(allocated));
            let holds = args[1].is_constant()
                && alloca_at(0).is_some_and(|alloca| holds_pointer(alloca) || !module.is_zero(args[1]));
            (holds, "be given an `alloca` and a constant, which may be null only for an `alloca` of a pointer")
        }
        "init.trampoline" => (function_behind(module, args[1]).is_some(), "be given a function"),
        "stackprotector" => (alloca_at(1).is_some(), "be given an `alloca`"),
        "localescape" => {
            let is_static = |index: usize| {
                module.is_zero(args[index]) || alloca_at(index).is_some_and(|alloca| module.is_static_alloca(alloca))
            };
            (
                escape_call(module, caller) == Some(id) && (0..args.len()).all(is_static),
                "be called once, in the entry block, with static allocas",
            )
        }
        "localrecover" => {
            let escape = function_behind(module, args[0]).and_then(|function| escape_call(module, function));
            (
                escape.is_some_and(|escape| site.number(2) < module.call_args(escape).len() as u64),
                "name an `alloca` that a function of this module escapes",
            )
        }
        "coro.id" => {
            let info = module.strip_pointer_casts(args[3]);
            let table = info
                .as_global()
                .filter(|&table| module[table].is_constant)
                .and_then(|table| module.definitive_initializer(table));
            (
                module.is_zero(info)
                    || table.is_some_and(|table| module.const_kind(table) == Some(&ConstKind::Aggregate)),
                "be given null, or a constant struct or array",
            )
        }
        "eh.exceptioncode" | "eh.exceptionpointer" => {
            (inst_where(module, args[0], |op| *op == Op::CatchPad).is_some(), "be given a `catchpad`")
        }
        "experimental.guard" => (has_bundle(module, id, "deopt"), "have a \"deopt\" bundle"),
        "experimental.deoptimize" => {
            let returns = |next: InstId| {
                module[next].op == Op::Ret && module.operands(next).iter().all(|&value| value == id.into())
            };
            let holds = has_bundle(module, id, "deopt")
                && site.result == module.signature(caller).result
                && module.next_inst(id).is_some_and(returns);
            (holds, "have a \"deopt\" bundle, and its result must be returned at once")
        }
        "callbr.landingpad" => {
            let (block, branch) = (module.block_of(id), inst_where(module, args[0], |op| matches!(op, Op::CallBr(_))));
            let from = branch
                .map(|branch| module.block_of(branch))
                .filter(|&from| module.predecessors(block).all(|other| other == from));
            let is_target = from.is_some_and(|from| module.successors(from).skip(1).any(|target| target == block));
            (
                is_target && module.previous_inst(id).is_none(),
                "begin a block that only its `callbr` reaches, as an indirect target",
            )
        }
        "call.preallocated.setup" => (
            is_preallocation_used_well(site),
            "be used by one call with that many `preallocated` arguments, and with indices below that",
        ),
        "call.preallocated.arg" | "call.preallocated.teardown" => {
            must(
                site,
                site.name.ends_with("teardown") || module.has_fn_attr(id, AttrKind::Preallocated),
                "have a `preallocated` attribute",
            )?;
            (
                module.intrinsic_name(args[0]) == "call.preallocated.setup",
                "be given the token of `llvm.call.preallocated.setup`",
            )
        }
        "experimental.gc.statepoint" => return statepoint(site),
        "experimental.gc.result" => {
            let wrapped = statepoint_of(module, args[0]).and_then(|statepoint| wrapped_signature(module, statepoint));
            (
                module.is_undef(args[0]) || wrapped.is_some_and(|wrapped| wrapped.result == site.result),
                "be given a statepoint whose callee returns this type",
            )
        }
        "experimental.gc.relocate" => (
            module.is_undef(args[0]) || is_relocation(site),
            "name pointers of its statepoint, and keep their shape and address space",
        ),
        "experimental.patchpoint" => {
            let is_any_register = module[id].op.call().and_then(|call| call.convention.keyword()) == Some("anyregcc");
            (!is_any_register || !module.types.is_aggregate(site.result), "return a single value under `anyregcc`")
        }
        _ => return Ok(()),
    };
    must(site, holds, rule)
}

fn escape_call(module: &Module, function: GlobalId) -> Option<InstId> {
    module.insts(module.entry_block(function)?).find(|&inst| module.intrinsic_name(inst) == "localescape")
}

fn is_preallocation_used_well(site: Site) -> bool {
    let (module, count, mut calls) = (site.module, site.number(0), 0);
    module.is_const_int(site.args[0])
        && module.inst_users(site.id).all(|user| match module.intrinsic_name(user) {
            "call.preallocated.arg" => module.int_value(module.operand(user, 1)).is_some_and(|index| index < count),
            "call.preallocated.teardown" => true,
            _ => {
                calls += 1;
                let is_marked =
                    |&index: &usize| module.call_attr(user, Place::Param(index), AttrKind::Preallocated).is_some();
                let marked = (0..module.call_args(user).len()).filter(is_marked).count() as u64;
                calls == 1
                    && marked == count
                    && count > 0
                    && bundle(module, user, "preallocated") == Some(&[site.id.into()])
            }
        })
}

/// The statepoint that a token stands for, on its normal or its exceptional path.
fn statepoint_of(module: &Module, token: Value) -> Option<InstId> {
    module.token_source(token).filter(|&call| module.intrinsic_name(call) == "experimental.gc.statepoint")
}

fn wrapped_signature(module: &Module, statepoint: InstId) -> Option<&Signature> {
    let ty = module.attr(statepoint, Place::Param(2), AttrKind::ElementType)?.as_type()?;
    if let Type::Function(signature) = &module[ty] { Some(signature) } else { None }
}

fn statepoint(site: Site) -> Verdict {
    const FIXED_ARGUMENTS: usize = 5;
    let module = site.module;
    must(site, module.call_effects(site.id).at(MemoryKind::Other) >= ModRef::Write, "be allowed to write any memory")?;
    must(
        site,
        site.number(1) < 1 << 31 && site.number(4) <= 3,
        "have a patch size that is not negative, and known flags",
    )?;
    let Some(wrapped) = wrapped_signature(module, site.id) else {
        return must(site, false, "give its callee's function type as `elementtype`");
    };
    let rest = &site.args[FIXED_ARGUMENTS..];
    let (passed, counts) = rest.split_at(rest.len().saturating_sub(2));
    let types_fit = passed.len() >= wrapped.params.len()
        && passed.iter().zip(&wrapped.params).all(|(&value, &ty)| module.type_of(value) == ty);
    let count_fits =
        if wrapped.variadic { wrapped.result == TypeId::VOID } else { passed.len() == wrapped.params.len() };
    must(
        site,
        types_fit && count_fits && site.number(3) == passed.len() as u64,
        "pass the arguments that its callee takes",
    )?;
    must(
        site,
        counts.len() == 2 && counts.iter().all(|&count| module.int_value(count) == Some(0)),
        "end in two zeros",
    )?;
    let is_projection =
        |user| matches!(module.intrinsic_name(user), "experimental.gc.result" | "experimental.gc.relocate");
    must(site, module.inst_users(site.id).all(is_projection), "be used only by `gc.result` and `gc.relocate`")
}

fn is_relocation(site: Site) -> bool {
    let (module, types) = (site.module, &site.module.types);
    let [Some(base), Some(derived)] =
        [1, 2].map(|index| module.relocated_pointer(site.id, index).map(|pointer| module.type_of(pointer)))
    else {
        return false;
    };
    let manages_one_space = matches!(&module[module[site.caller].props.gc], b"statepoint-example" | b"coreclr");
    statepoint_of(module, site.args[0]).is_some()
        && [base, derived]
            .iter()
            .all(|&ty| types.address_space(ty).is_some_and(|space| !manages_one_space || space == 1))
        && types.is_vector(derived) == types.is_vector(site.result)
        && types.address_space(derived) == types.address_space(site.result)
}
