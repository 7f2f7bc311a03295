//! Attributes that pass from the call to the calls in the copy, and from the callee to the caller.

use lowgate_llvm::{Attr, AttrKind, GlobalId, InstId, Module, Op, Place, TailKind, Value};

use super::Site;
use crate::support::{intersect_ranges, numbers_attr, text_attr};

/// Adds an attribute, or combines it with one of its kind into the stronger promise.
fn strengthen(module: &mut Module, attrs: &mut Vec<Attr>, attr: Attr) {
    let old = attrs.extract_if(.., |old| old.kind() == attr.kind()).next();
    let combined = match (old, attr) {
        (Some(Attr::Int(AttrKind::NoFpClass, old)), Attr::Int(kind, new)) => Attr::Int(kind, old | new),
        (Some(Attr::Int(_, old)), Attr::Int(kind, new)) => Attr::Int(kind, old.max(new)),
        (Some(old @ Attr::Range(..)), _) => intersect_ranges(module, old, attr),
        _ => attr,
    };
    attrs.push(combined);
}

fn attrs_of_kinds(module: &Module, call: InstId, place: Place, kinds: &[AttrKind]) -> Vec<Attr> {
    kinds.iter().filter_map(|&kind| module.call_attr(call, place, kind)).collect()
}

/// What is promised of the result holds for a call whose result the callee returns at once.
pub(super) fn pass_on_result_attributes(module: &mut Module, site: &Site) {
    use AttrKind::*;
    const WINDOW: usize = 4;
    let binding =
        attrs_of_kinds(module, site.call, Place::Return, &[Dereferenceable, DereferenceableOrNull, NoAlias, NoUndef]);
    let poisoning = attrs_of_kinds(module, site.call, Place::Return, &[NonNull, Align, Range, NoFpClass]);
    if binding.is_empty() && poisoning.is_empty() {
        return;
    }
    for (original, copy) in site.surviving_copies(module) {
        let after = std::iter::successors(module.next_inst(original), |&inst| module.next_inst(inst));
        let stop = after
            .take(WINDOW + 1)
            .find(|&inst| module[inst].op.is_terminator() || module.may_throw(inst) || !module.will_return(inst));
        let is_returned =
            stop.is_some_and(|ret| module[ret].op == Op::Ret && module.operands(ret) == [original.into()]);
        if !is_returned || module[original].op.call().is_none() {
            continue;
        }
        // Poison must not reach other users, or turn into undefined behaviour.
        let may_poison = binding.contains(&NoUndef.into())
            || (module.has_one_use(original) && module.call_attr(original, Place::Return, NoUndef).is_none());
        let mut attrs = module.attrs(copy, Place::Return).to_vec();
        for &attr in binding.iter().chain(poisoning.iter().filter(|_| may_poison)) {
            strengthen(module, &mut attrs, attr);
        }
        module.edit_attrs(copy, Place::Return, |old| *old = attrs);
    }
}

/// What is promised of an argument holds where the callee passes it on.
pub(super) fn pass_on_parameter_attributes(module: &mut Module, site: &Site) {
    for (original, copy) in site.surviving_copies(module) {
        let mut params = Vec::new();
        for index in 0..module.call_args(original).len() {
            let (arg, passed) = (module.operand(original, index), module.operand(copy, index));
            let is_plain_constant = passed.is_constant() && module.const_expr(passed).is_none();
            if let Value::Arg(parameter) = module.underlying_object(arg)
                && !is_plain_constant
                && module.call_attr(copy, Place::Param(index), AttrKind::ByVal).is_none()
            {
                let from = Place::Param(module[parameter].index());
                let attrs = passed_on(module, (site.call, from), (copy, Place::Param(index)), arg == parameter.into());
                params.extend(attrs.map(|attrs| (index, attrs)));
            }
        }
        module.set_param_attrs(copy, &params);
    }
}

/// The attributes at `to`, if `from` has any to add.
fn passed_on(
    module: &mut Module,
    (call, from): (InstId, Place),
    (copy, to): (InstId, Place),
    is_same_value: bool,
) -> Option<Vec<Attr>> {
    use AttrKind::*;
    let of_value = [Dereferenceable, DereferenceableOrNull, NonNull, NoFpClass, Align, Range];
    let mut attrs: Vec<Attr> =
        of_value.iter().filter(|_| is_same_value).filter_map(|&kind| module.attr(call, from, kind)).collect();
    // A vector of pointers can be based on the parameter too, and takes neither.
    if matches!(to, Place::Param(index) if module.types.is_ptr(module.type_of(module.operand(copy, index)))) {
        attrs.extend(attrs_of_kinds(module, call, from, &[ReadNone, ReadOnly]));
    }
    if attrs.is_empty() {
        return None;
    }
    let mut all = module.attrs(copy, to).to_vec();
    attrs.into_iter().for_each(|attr| strengthen(module, &mut all, attr));
    let [none, reads, writes] = [ReadNone, ReadOnly, WriteOnly].map(|kind| all.contains(&kind.into()));
    if none || (reads && writes) {
        all.retain(|attr| !matches!(attr, Attr::Flag(ReadOnly | WriteOnly)));
        all.push(ReadNone.into());
    }
    if none || reads {
        all.retain(|&attr| attr != Writable.into());
    }
    Some(all)
}

/// A call in the copy is a tail call only as far as the inlined call was, and cannot unwind if that could not.
pub(super) fn adjust_calls(module: &mut Module, site: &Site) {
    let limit = module[site.call].op.call().and_then(|call| call.tail).filter(|&tail| tail != TailKind::NoTail);
    let cannot_unwind = module.call_attr(site.call, Place::Function, AttrKind::NoUnwind).is_some();
    for inst in site.insts(module) {
        let Op::Call(mut call) = module[inst].op else { continue };
        if call.tail != Some(TailKind::NoTail) {
            call.tail = call.tail.min(limit);
            module.inst_mut(inst).op = Op::Call(call);
        }
        if cannot_unwind && module.may_throw(inst) {
            module.add_attr(inst, Place::Function, AttrKind::NoUnwind);
        }
    }
}

pub(super) fn merge_function_attributes(module: &mut Module, caller: GlobalId, callee: GlobalId) {
    use AttrKind::*;
    let is_true = |module: &Module, function, key| text_attr(module, function, key) == Some("true");
    for key in ["less-precise-fpmad", "no-infs-fp-math", "no-nans-fp-math", "no-signed-zeros-fp-math"] {
        if is_true(module, caller, key) && !is_true(module, callee, key) {
            module.add_string_attr(caller, Place::Function, key, "false");
        }
    }
    for key in ["no-jump-tables", "profile-sample-accurate"] {
        if is_true(module, callee, key) {
            module.add_string_attr(caller, Place::Function, key, "true");
        }
    }
    for kind in [NoImplicitFloat, SpeculativeLoadHardening, NullPointerIsValid] {
        if module.has_fn_attr(callee, kind) {
            module.add_attr(caller, Place::Function, kind);
        }
    }
    if !module.has_fn_attr(callee, MustProgress) {
        module.remove_attr(caller, Place::Function, MustProgress);
    }
    merge_stack_protection(module, caller, callee);
    merge_limits(module, caller, callee);
}

fn merge_stack_protection(module: &mut Module, caller: GlobalId, callee: GlobalId) {
    const LEVELS: [AttrKind; 3] = [AttrKind::Ssp, AttrKind::SspStrong, AttrKind::SspReq];
    let level = |function: GlobalId| LEVELS.iter().rposition(|&kind| module.has_fn_attr(function, kind));
    if let Some((ours, theirs)) = level(caller).zip(level(callee)).filter(|(ours, theirs)| ours < theirs) {
        module.remove_attr(caller, Place::Function, LEVELS[ours]);
        module.add_attr(caller, Place::Function, LEVELS[theirs]);
    }
    if let (None, Some(probe)) =
        (text_attr(module, caller, "probe-stack"), text_attr(module, callee, "probe-stack").map(str::to_owned))
    {
        module.add_string_attr(caller, Place::Function, "probe-stack", probe);
    }
}

fn merge_limits(module: &mut Module, caller: GlobalId, callee: GlobalId) {
    const PROBE_SIZE: &str = "stack-probe-size";
    const VECTOR_WIDTH: &str = "min-legal-vector-width";
    let numbers = |key| [caller, callee].map(|function| numbers_attr(module, function, key).map(|numbers| numbers[0]));
    let (probe_sizes, widths) = (numbers(PROBE_SIZE), numbers(VECTOR_WIDTH));
    if let Some(size) = probe_sizes.into_iter().flatten().min() {
        module.add_string_attr(caller, Place::Function, PROBE_SIZE, size.to_string());
    }
    match widths {
        [Some(ours), Some(theirs)] if ours < theirs => {
            module.add_string_attr(caller, Place::Function, VECTOR_WIDTH, theirs.to_string())
        }
        [Some(_), None] => module.remove_string_attr(caller, Place::Function, VECTOR_WIDTH),
        _ => {}
    }
}
