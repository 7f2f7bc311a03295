//! Intrinsic calls: their signatures, and the rules of the arithmetic, vector and memory ones.

use super::functions::Body;
use super::*;

/// A call whose types and `immarg`s fit its intrinsic.
#[derive(Clone, Copy)]
pub(super) struct Site<'m> {
    pub(super) module: &'m Module,
    pub(super) caller: GlobalId,
    pub(super) id: InstId,
    /// Without `llvm.` and type suffixes.
    pub(super) name: &'static str,
    pub(super) args: &'m [Value],
    pub(super) result: TypeId,
}

impl Site<'_> {
    pub(super) fn ty(&self, index: usize) -> TypeId {
        self.module.type_of(self.args[index])
    }

    /// An argument as a number; `u64::MAX` if it is not one.
    pub(super) fn number(&self, index: usize) -> u64 {
        self.args.get(index).and_then(|&arg| self.module.int_value(arg)).unwrap_or(u64::MAX)
    }

    pub(super) fn has(&self, index: usize, kind: AttrKind) -> bool {
        self.module.call_attr(self.id, Place::Param(index), kind).is_some()
    }

    fn text(&self, index: usize) -> &str {
        let metadata = self.args[index].as_metadata().map_or(Metadata::Null, |stored| self.module.metadata(stored));
        self.module.md_text(metadata).and_then(|text| str::from_utf8(text).ok()).unwrap_or_default()
    }

    fn shape(&self, ty: TypeId) -> Option<(u32, bool)> {
        self.module.types.vector_shape(ty)
    }

    fn lanes(&self, ty: TypeId) -> u64 {
        self.shape(ty).map_or(1, |(len, _)| len.into())
    }
}

const ROUNDING_MODES: [&str; 5] =
    ["round.tonearest", "round.tonearestaway", "round.downward", "round.upward", "round.towardzero"];

impl Verifier<'_> {
    pub(super) fn intrinsic_call(&mut self, body: &mut Body, id: InstId, function: GlobalId) -> Verdict {
        let module = self.module;
        ensure!(
            !module.call_args(id).iter().any(|&arg| arg.is_constant() && module.type_of(arg) == TypeId::X86_AMX),
            "an `x86_amx` argument cannot be a constant"
        );
        let Some(intrinsic) = module.intrinsic(function) else {
            return target_intrinsics::check_unlisted(module, id, function);
        };
        if !self.sound_intrinsics.contains(function) {
            let overloads = intrinsic.overloads(module, module[function].value_type)?;
            let name = intrinsic.function_name(module, &overloads, module[function].value_type);
            ensure!(
                module.name(function) == name,
                "with these types the intrinsic is named `{}`",
                String::from_utf8_lossy(&name)
            );
            self.sound_intrinsics.insert(function);
        }
        let site = Site {
            module,
            caller: body.function,
            id,
            name: intrinsic.name,
            args: module.call_args(id),
            result: module[id].ty,
        };
        body.has_convergence_tokens |= site.name.starts_with("experimental.convergence.");
        match site.name.split('.').next() {
            Some("amdgcn" | "nvvm") => target_intrinsics::check(site),
            Some("vp") => predicated(site),
            Some("matrix") => matrix(site),
            Some("vector") => vector(site),
            _ if let Some(operation) = site.name.strip_prefix("experimental.constrained.") => {
                constrained(site, operation)
            }
            _ => arithmetic(site).and_then(|()| memory(site)).and_then(|()| runtime_intrinsics::check(site)),
        }
    }
}

fn arithmetic(site: Site) -> Verdict {
    let types = &site.module.types;
    let bits = types.scalar_bits(site.result);
    let (holds, rule) = match site.name {
        "ucmp" | "scmp" => (
            bits >= 2 && site.shape(site.ty(0)) == site.shape(site.result),
            "give at least 2 bits for each lane of its operands",
        ),
        "lrint" | "llrint" | "lround" | "llround" => {
            (site.shape(site.ty(0)) == site.shape(site.result), "give as many lanes as it takes")
        }
        "is.fpclass" => (site.number(1) <= FLOAT_CLASSES[0].1, "have a mask of at most 10 bits"),
        "fptrunc.round" => (ROUNDING_MODES.contains(&site.text(1)), "name a fixed rounding mode"),
        "bswap" => (bits.is_multiple_of(16), "swap an even number of bytes"),
        "smul.fix" | "smul.fix.sat" | "sdiv.fix" | "sdiv.fix.sat" => {
            (site.number(2) < bits.into(), "have a scale below the width of its operands")
        }
        "umul.fix" | "umul.fix.sat" | "udiv.fix" | "udiv.fix.sat" => {
            (site.number(2) <= bits.into(), "have a scale within the width of its operands")
        }
        "get.active.lane.mask" => (types.is_vector(site.result) && bits == 1, "give a vector of `i1`"),
        "experimental.get.vector.length" => ((1..1 << 31).contains(&site.number(1)), "have a positive factor"),
        "stepvector" => (types.is_int_or_vector(site.result) && bits >= 8, "give integers of at least 8 bits"),
        "experimental.vp.splice" => (is_splice_index(site), "have an index within the vector's least length"),
        "experimental.vector.match" => (
            types.is_int_or_vector(site.ty(0))
                && types.scalar(site.ty(0)) == types.scalar(site.ty(1))
                && types.fixed_len(site.ty(1)).is_some(),
            "search a fixed vector for integers of its own type",
        ),
        _ => return Ok(()),
    };
    must(site, holds, rule)
}

pub(super) fn must(site: Site, holds: bool, rule: &str) -> Verdict {
    ensure!(holds, "`llvm.{}` must {rule}", site.name);
    Ok(())
}

/// The fewest lanes that the result can have in this function.
fn least_lanes(site: Site) -> u64 {
    let range = site.module.attr(site.caller, Place::Function, AttrKind::VScaleRange).and_then(Attr::as_int);
    site.lanes(site.result) * range.map_or(1, |range| range >> 32)
}

fn is_splice_index(site: Site) -> bool {
    let lanes = least_lanes(site) as i64;
    site.module.signed_value(site.args[2]).is_some_and(|index| (-lanes..lanes).contains(&index))
}

fn memory(site: Site) -> Verdict {
    let (module, layout) = (site.module, site.module.layout());
    let (holds, rule) = match site.name {
        "assume" => (
            module.call_bundles(site.id).all(|(tag, operands)| is_assumption(site, tag, operands)),
            "have bundles that are attributes with their arguments",
        ),
        "lifetime.start" | "lifetime.end" => (
            inst_where(module, site.args[0], is_alloca).is_some() || module.is_poison(site.args[0]),
            "be given an `alloca` or `poison`",
        ),
        "experimental.memset.pattern" => (module.is_sized(site.ty(1)), "have a pattern with a size"),
        name if name.ends_with(".element.unordered.atomic") => {
            let is_aligned = |index| {
                module.align_attr(site.id, Place::Param(index)).is_some_and(|align| align.bytes() >= site.number(3))
            };
            let holds =
                site.number(3).is_power_of_two() && is_aligned(0) && (name.starts_with("memset") || is_aligned(1));
            (holds, "have elements of a power of two of bytes, and pointers aligned to that")
        }
        "prefetch" => {
            (site.number(1) < 2 && site.number(2) < 4 && site.number(3) < 2, "have arguments of at most 1, 3 and 1")
        }
        "invariant.start" => (module.signed_value(site.args[0]) >= Some(-1), "have a size of -1 or more"),
        "preserve.array.access.index" | "preserve.struct.access.index" => {
            (site.has(0, AttrKind::ElementType), "have `elementtype` on its pointer")
        }
        "ptrmask" => (
            site.shape(site.ty(0)) == site.shape(site.ty(1))
                && module
                    .types
                    .address_space(site.ty(0))
                    .is_some_and(|space| layout.index_bits(space) == module.types.scalar_bits(site.ty(1))),
            "take pointers, and a mask as wide as their index type for each",
        ),
        "get.dynamic.area.offset" => (
            module.types.int_bits(site.result) == Some(layout.pointer_bits(layout.alloca_space)),
            "give an integer as wide as a stack pointer",
        ),
        "thread.pointer" => (
            module.types.address_space(site.result) == Some(layout.global_space),
            "give a pointer into the address space of globals",
        ),
        "threadlocal.address" => (
            site.args[0].as_global().is_some_and(|global| module[global].props.thread_local.is_some()),
            "be given a `thread_local` global",
        ),
        "experimental.noalias.scope.decl" => {
            let list = module.node_of_value(site.args[0]).filter(|&list| module.tuple_len(list) == 1);
            (list.is_some_and(|list| attachments::is_scope_list(module, list)), "be given a list of one scope")
        }
        _ => return Ok(()),
    };
    must(site, holds, rule)
}

fn is_assumption(site: Site, tag: lowgate_base::Symbol, operands: &[Value]) -> bool {
    let module = site.module;
    let (is_ptr, is_int) =
        (|value| module.types.is_ptr(module.type_of(value)), |value| module.types.is_int(module.type_of(value)));
    let tag = module.symbols.text(tag);
    module.is_one(site.args[0])
        && match (&*tag, operands, AttrKind::from_keyword(&tag)) {
            ("separate_storage", &[a, b], _) => is_ptr(a) && is_ptr(b),
            ("align" | "dereferenceable", &[pointer, bytes], _) => is_ptr(pointer) && is_int(bytes),
            ("align", &[pointer, bytes, offset], _) => is_ptr(pointer) && is_int(bytes) && is_int(offset),
            ("ignore", ..) => operands.len() <= 2,
            ("align" | "dereferenceable", ..) | (_, _, None) => false,
            (_, _, Some(kind)) if (AttrKind::Align..=AttrKind::VScaleRange).contains(&kind) => {
                matches!(*operands, [_, number] if module.is_const_int(number))
            }
            (_, _, Some(kind)) => operands.len() == usize::from(kind.applies_to(Place::Param(0))),
        }
}

fn vector(site: Site) -> Verdict {
    let types = &site.module.types;
    let part_fits = |whole: TypeId, part: TypeId, index: u64| {
        types.scalar(whole) == types.scalar(part)
            && index.is_multiple_of(site.lanes(part))
            && (site.module.is_scalable(whole) != site.module.is_scalable(part)
                || index.saturating_add(site.lanes(part)) <= site.lanes(whole))
    };
    let (holds, rule) = match site.name {
        "vector.insert" => (
            part_fits(site.ty(0), site.ty(1), site.number(2)),
            "put a part of the same element type within the vector, at a multiple of its length",
        ),
        "vector.extract" => (
            part_fits(site.ty(0), site.result, site.number(1)),
            "take a part of the same element type from within the vector, at a multiple of its length",
        ),
        "vector.splice.left" => (site.number(2) < least_lanes(site), "have an offset below the vector's least length"),
        "vector.splice.right" => {
            (site.number(2) <= least_lanes(site), "have an offset within the vector's least length")
        }
        name if name.starts_with("vector.partial.reduce.") => (
            site.lanes(site.ty(1)).is_multiple_of(site.lanes(site.ty(0))),
            "reduce a multiple of the accumulator's lanes",
        ),
        name if let Some(operation) = name.strip_prefix("vector.reduce.") => {
            let ty = site.ty(site.args.len() - 1);
            (
                if operation.starts_with('f') { types.is_float_or_vector(ty) } else { types.is_int_or_vector(ty) },
                "be given elements of the kind that it reduces",
            )
        }
        _ => return Ok(()),
    };
    must(site, holds, rule)
}

fn matrix(site: Site) -> Verdict {
    let types = &site.module.types;
    let cells = |rows, columns| site.number(rows).saturating_mul(site.number(columns));
    let is_alike = |index| types.scalar(site.ty(index)) == types.scalar(site.result);
    let (ty, wanted, holds) = match site.name {
        "matrix.multiply" => (
            site.result,
            cells(2, 4),
            site.lanes(site.ty(0)) == cells(2, 3)
                && site.lanes(site.ty(1)) == cells(3, 4)
                && is_alike(0)
                && is_alike(1),
        ),
        "matrix.transpose" => (site.result, cells(1, 2), is_alike(0)),
        "matrix.column.major.load" => (site.result, cells(3, 4), site.number(1) >= site.number(3)),
        _ => (site.ty(0), cells(4, 5), site.number(2) >= site.number(4)),
    };
    must(
        site,
        holds && site.lanes(ty) == wanted && !types.is_ptr_or_vector(ty),
        "have numbers of one type, in the shape and stride that its arguments give",
    )
}

/// Checks a conversion or comparison that an intrinsic stands for. Its predicate is the third argument.
fn wrapped_operation(site: Site, operation: &str) -> Verdict {
    let (holds, rule) = match operation {
        "icmp" => (IntPredicate::from_keyword(site.text(2)).is_some(), "name an integer predicate"),
        "fcmp" | "fcmps" => (
            FloatPredicate::ALL[1..15].iter().any(|predicate| predicate.keyword() == site.text(2)),
            "name a float predicate",
        ),
        _ if let Some(cast) = CastOp::from_keyword(operation) => {
            (site.module.is_valid_cast(cast, site.ty(0), site.result), "have types that this cast allows")
        }
        _ => return Ok(()),
    };
    must(site, holds, rule)
}

fn predicated(site: Site) -> Verdict {
    match &site.name["vp.".len()..] {
        "lrint" | "llrint" => wrapped_operation(site, "fptosi"),
        "is.fpclass" => arithmetic(Site { name: "is.fpclass", ..site }),
        operation => wrapped_operation(site, operation),
    }
}

fn constrained(site: Site, operation: &str) -> Verdict {
    // This `trunc` rounds a float; it is not the cast.
    if operation != "trunc" {
        wrapped_operation(site, operation)?;
    }
    let last = site.args.len() - 1;
    must(
        site,
        matches!(site.text(last), "fpexcept.ignore" | "fpexcept.maytrap" | "fpexcept.strict"),
        "name an exception behaviour",
    )?;
    if site.ty(last - 1) == TypeId::METADATA && !operation.starts_with("fcmp") {
        must(
            site,
            site.text(last - 1) == "round.dynamic" || ROUNDING_MODES.contains(&site.text(last - 1)),
            "name a rounding mode",
        )?;
    }
    must(
        site,
        !matches!(operation, "lrint" | "llrint" | "lround" | "llround")
            || site.shape(site.ty(0)).or(site.shape(site.result)).is_none(),
        "be scalar",
    )
}
