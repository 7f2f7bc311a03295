//! Attributes, against each other and against the types that they stand on.

use super::*;
use crate::ir::AttrKind::*;

/// What is being declared or called.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Owner {
    Ordinary,
    Intrinsic,
    InlineAsm,
}

const CLASHES: &[(AttrKind, AttrKind)] = &[
    (InAlloca, ReadOnly),
    (StructRet, Returned),
    (ZeroExt, SignExt),
    (ReadNone, ReadOnly),
    (ReadNone, WriteOnly),
    (ReadOnly, WriteOnly),
    (Writable, ReadNone),
    (Writable, ReadOnly),
    (NoInline, AlwaysInline),
    (OptNone, OptSize),
    (OptNone, MinSize),
    (OptNone, OptDebug),
    (OptDebug, OptSize),
    (OptDebug, MinSize),
    (SanitizeRealtime, SanitizeRealtimeBlocking),
];

/// Within each group, at most one may be present.
const EXCLUSIVE_STRINGS: [&[&str]; 3] = [
    &["pstate_sm_enabled", "pstate_sm_compatible"],
    &["new_za", "in_za", "inout_za", "out_za", "preserves_za", "za_state_agnostic"],
    &["new_zt0", "in_zt0", "inout_zt0", "out_zt0", "preserves_zt0", "za_state_agnostic"],
];

fn has(attrs: &[Attr], kind: AttrKind) -> bool {
    keyword_attrs(attrs).any(|attr| attr.kind() == Some(kind))
}

fn check_set(module: &Module, attrs: &[Attr], place: Place) -> Verdict {
    for &attr in attrs {
        match attr {
            Attr::String(key, value) => {
                ensure!(
                    is_valid_string(&module[key], &module[value]),
                    "{} is not a valid attribute",
                    module.attr_text(attr)
                );
            }
            _ => {
                ensure!(
                    attr.kind().is_some_and(|kind| kind.applies_to(place)),
                    "`{}` does not apply here",
                    module.attr_text(attr)
                );
            }
        }
    }
    match CLASHES.iter().find(|&&(a, b)| has(attrs, a) && has(attrs, b)) {
        Some((a, b)) => Err(format!("`{}` and `{}` cannot go together", a.keyword(), b.keyword()).into()),
        None => Ok(()),
    }
}

fn is_valid_string(key: &[u8], value: &[u8]) -> bool {
    let (Ok(key), Ok(value)) = (str::from_utf8(key), str::from_utf8(value)) else { return true };
    match key {
        "less-precise-fpmad"
        | "no-infs-fp-math"
        | "no-nans-fp-math"
        | "no-signed-zeros-fp-math"
        | "no-jump-tables"
        | "no-inline-line-tables"
        | "profile-sample-accurate"
        | "use-sample-profile"
        | "loader-replaceable"
        | "branch-target-enforcement"
        | "branch-protection-pauth-lr"
        | "guarded-control-stack" => matches!(value, "" | "true" | "false"),
        "frame-pointer" => matches!(value, "all" | "non-leaf" | "non-leaf-no-reserve" | "none" | "reserved"),
        "patchable-function-prefix" | "patchable-function-entry" | "warn-stack-size" => {
            value.parse::<u32>().is_ok() && !value.starts_with('+')
        }
        "patchable-function-entry-section" | "alloc-variant-zeroed" => !value.is_empty(),
        "sign-return-address" => matches!(value, "none" | "all" | "non-leaf"),
        "sign-return-address-key" => matches!(value, "a_key" | "b_key"),
        "target-features" => value.is_empty() || value.split(',').all(|feature| feature.starts_with(['+', '-'])),
        "vector-function-abi-variant" => value.starts_with("_ZGV"),
        "denormal-fp-math" | "denormal-fp-math-f32" => {
            value.splitn(2, ',').all(|mode| matches!(mode, "" | "ieee" | "preserve-sign" | "positive-zero" | "dynamic"))
        }
        _ => true,
    }
}

fn check_value(module: &Module, attrs: &[Attr], place: Place, ty: TypeId) -> Verdict {
    check_set(module, attrs, place)?;
    let others = attrs.len() - usize::from(has(attrs, Range));
    ensure!(!has(attrs, ImmArg) || others == 1, "`immarg` goes with no other attribute but `range`");
    let ways_to_pass =
        [ByVal, InAlloca, Preallocated, Nest, ByRef].into_iter().filter(|&kind| has(attrs, kind)).count();
    ensure!(
        ways_to_pass + usize::from(has(attrs, StructRet) || has(attrs, InReg)) <= 1,
        "`byval`, `byref`, `inalloca`, `preallocated`, `nest` and `sret` or `inreg` exclude each other"
    );
    for &attr in attrs {
        ensure!(
            module.attr_fits_type(attr, ty),
            "`{}` does not apply to `{}`",
            module.attr_text(attr),
            module.type_text(ty)
        );
        if let Attr::Type(kind @ (ByVal | ByRef | InAlloca | Preallocated), pointee) = attr {
            ensure!(
                module.is_sized(pointee) && module.alloc_size(pointee) < 1 << 32,
                "`{}` needs a type with a size under 4 GiB",
                kind.keyword()
            );
            ensure!(
                kind != ByVal || !holds_barred_target_type(module, pointee, |info| info.can_be_local),
                "this target type cannot be `byval`"
            );
        }
    }
    Ok(())
}

/// Checks a whole list. `params` are the types of the parameters, or of a variadic call's arguments.
pub(super) fn check_list(
    module: &Module,
    list: AttrListId,
    signature: TypeId,
    params: &[TypeId],
    owner: Owner,
    sound_function_attrs: &mut IdSet<AttrSetId>,
) -> Verdict {
    let at = |place| &module[module.attr_set_at(list, place)];
    let Signature { result, params: fixed, .. } = module.types.signature(signature);
    ensure!(module.attributes.lists[list].len() <= params.len() + 2, "there are attributes after the last parameter");
    check_value(module, at(Place::Return), Place::Return, *result)?;
    for (index, &ty) in params.iter().enumerate() {
        let attrs = at(Place::Param(index));
        check_value(module, attrs, Place::Param(index), ty)?;
        ensure!(owner == Owner::Intrinsic || !has(attrs, ImmArg), "`immarg` applies only to intrinsics");
        ensure!(
            owner != Owner::Ordinary || !has(attrs, ElementType),
            "`elementtype` applies only to intrinsics and inline assembly"
        );
        let is_same_size = module.types.is_vector(ty)
            && module.types.is_vector(*result)
            && module.size_in_bits(ty) == module.size_in_bits(*result);
        ensure!(
            !has(attrs, Returned) || ty == *result || is_same_size,
            "a `returned` parameter must have the result's type"
        );
        let may_be_sret = (index < 2 && index < fixed.len()) || (index >= fixed.len() && owner == Owner::Intrinsic);
        ensure!(!has(attrs, StructRet) || may_be_sret, "`sret` must be on the first or second parameter");
        ensure!(
            !has(attrs, InAlloca) || index + 1 == params.len() || index + 1 == fixed.len(),
            "`inalloca` must be on the last parameter"
        );
    }
    let count = |kind| (0..params.len()).filter(|&index| has(at(Place::Param(index)), kind)).count();
    for kind in [Nest, Returned, StructRet, SwiftSelf, SwiftAsync, SwiftError] {
        ensure!(count(kind) <= 1, "only one parameter can be `{}`", kind.keyword());
    }
    let (set, attrs) = (module.attr_set_at(list, Place::Function), at(Place::Function));
    if !sound_function_attrs.contains(&set) {
        check_set(module, attrs, Place::Function)?;
        ensure!(!has(attrs, OptNone) || has(attrs, NoInline), "`optnone` needs `noinline`");
        check_strings(module, attrs)?;
        sound_function_attrs.insert(set);
    }
    for attr in keyword_attrs(attrs) {
        if let Attr::Int(kind, value) = attr {
            let writes_arguments = MemoryEffects(value).at(MemoryKind::Argument) >= ModRef::Write;
            ensure!(
                kind != Memory || writes_arguments || count(Writable) == 0,
                "`writable` needs `memory` to allow `argmem: write`"
            );
            check_number(module, kind, value, fixed)?;
        }
    }
    check_zeroed_variant(module, attrs, signature)
}

fn check_number(module: &Module, kind: AttrKind, value: u64, params: &[TypeId]) -> Verdict {
    let (high, low) = ((value >> 32) as u32, value as u32);
    match kind {
        AllocSize => {
            let is_int = |index: u32| params.get(index as usize).is_some_and(|&ty| module.types.is_int(ty));
            ensure!(is_int(high) && (low == u32::MAX || is_int(low)), "`allocsize` must name integer parameters");
        }
        AllocKind => {
            let [alloc, realloc, free, uninitialized, zeroed, aligned] = [0, 1, 2, 3, 4, 5].map(|bit| value >> bit & 1);
            ensure!(alloc + realloc + free == 1, "`allockind` needs exactly one of alloc, realloc and free");
            ensure!(free == 0 || uninitialized + zeroed + aligned == 0, "`allockind(\"free\")` takes no modifiers");
            ensure!(uninitialized + zeroed < 2, "`allockind` cannot be both zeroed and uninitialized");
        }
        VScaleRange => {
            let is_valid = high.is_power_of_two() && (low == 0 || (low.is_power_of_two() && low >= high));
            ensure!(is_valid, "`vscale_range` needs powers of two, the smaller first");
        }
        _ => {}
    }
    Ok(())
}

fn check_strings(module: &Module, attrs: &[Attr]) -> Verdict {
    let is_given = |key: &str| module.string_in(attrs, key).is_some();
    if attrs.iter().any(|attr| matches!(attr, Attr::String(key, _) if module[*key].starts_with(b"aarch64_"))) {
        for group in EXCLUSIVE_STRINGS {
            let present = group.iter().filter(|name| is_given(&["aarch64_", name].concat())).count();
            ensure!(present <= 1, "only one of the `aarch64_` attributes {} may be given", group.join(", "));
        }
    }
    ensure!(
        !is_given("sign-return-address-key") || is_given("sign-return-address"),
        "\"sign-return-address-key\" needs \"sign-return-address\""
    );
    Ok(())
}

fn check_zeroed_variant(module: &Module, attrs: &[Attr], signature: TypeId) -> Verdict {
    if let Some(variant) = module.string_in(attrs, "alloc-variant-zeroed").and_then(|name| module.find_function(name)) {
        const ZEROED: u64 = 1 << 4;
        let kinds = module.attr(variant, Place::Function, AllocKind).and_then(Attr::as_int).unwrap_or(0);
        let is_related = module
            .string_in(attrs, "alloc-family")
            .is_none_or(|family| module.string_attr(variant, Place::Function, "alloc-family") == Some(family));
        ensure!(
            is_related && kinds & ZEROED != 0 && module[variant].value_type == signature,
            "\"alloc-variant-zeroed\" must name a zeroing allocator of the same family and signature"
        );
    }
    Ok(())
}
