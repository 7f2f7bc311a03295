//! The shapes of attached metadata.

use num_bigint::BigInt;

use super::*;

fn operands(module: &Module, node: NodeId) -> Vec<Metadata> {
    module.node_operands(node).collect()
}

/// Whether it is a tuple whose operands all pass.
fn is_list_of(module: &Module, list: Metadata, is_member: impl Fn(Metadata) -> bool) -> bool {
    list.as_node().is_some_and(|node| module[node].kind == NodeKind::Tuple && module.node_operands(node).all(is_member))
}

fn is_string(metadata: Metadata) -> bool {
    metadata.as_string().is_some()
}

const LONG_NODE: usize = 16;

/// The node's one operand, if that is a constant of type `ty`.
fn sole_constant(module: &Module, node: NodeId, ty: TypeId) -> Option<Value> {
    module.tuple_operand(node, 0).as_value().filter(|&value| module.tuple_len(node) == 1 && module.type_of(value) == ty)
}

impl Verifier<'_> {
    pub(super) fn attachments(&mut self, id: InstId) -> Verdict {
        let (module, inst) = (self.module, &self.module[id]);
        let key = (inst.attachments, std::mem::discriminant(&inst.op), inst.ty);
        if self.sound_attachments.contains(&key) {
            return Ok(());
        }
        for &(kind, node) in module.attachments(id) {
            // A long node may stand in many lists.
            let own_key =
                (module.tuple_len(node) > LONG_NODE && kind != MdKind::PROF).then_some((kind, node, key.1, key.2));
            if own_key.is_some_and(|key| self.sound_nodes.contains(&key)) {
                continue;
            }
            let (applies, is_well_formed, shape) = match kind {
                MdKind::TBAA => (
                    inst.op.access().is_some() || matches!(inst.op, Op::Call(_) | Op::VaArg),
                    self.tbaa_types.check_tag(module, node).map(|()| true)?,
                    "",
                ),
                _ => rule(module, id, kind, node),
            };
            let name = || String::from_utf8_lossy(module.md_kind_name(kind));
            ensure!(applies, "`!{}` does not apply to this instruction", name());
            ensure!(is_well_formed, "`!{}` must be {shape}", name());
            self.sound_nodes.extend(own_key);
        }
        // The number of weights depends on the operands too.
        if module.attachment(id, MdKind::PROF).is_none() {
            self.sound_attachments.insert(key);
        }
        Ok(())
    }
}

/// Whether an attachment applies to the instruction, whether it is well formed, and its shape in words.
fn rule(module: &Module, id: InstId, kind: MdKind, node: NodeId) -> (bool, bool, &'static str) {
    let (op, ty, types) = (module[id].op, module[id].ty, &module.types);
    let (is_load, is_call, len) = (matches!(op, Op::Load(_)), op.call().is_some(), module.tuple_len(node));
    let bytes = || sole_constant(module, node, TypeId::I64).and_then(|value| module.int_value(value));
    match kind {
        MdKind::FPMATH => {
            let accuracy = sole_constant(module, node, TypeId::FLOAT)
                .and_then(|value| module.float_bits(value))
                .map(|bits| f32::from_bits(bits as u32));
            (
                types.takes_fast_math(ty),
                accuracy.is_some_and(|accuracy| accuracy > 0.0 && accuracy.is_finite()),
                "one positive `float`",
            )
        }
        MdKind::RANGE => (is_load || is_call, is_range_list(module, node, types.scalar(ty), false), RANGES),
        MdKind::NOALIAS_ADDRSPACE => {
            (op.access().is_some() || is_call, is_range_list(module, node, TypeId::I32, false), RANGES)
        }
        MdKind::INVARIANT_GROUP => (is_load || matches!(op, Op::Store(_)), true, ""),
        MdKind::NONNULL => (is_load && types.is_ptr(ty), len == 0, "empty"),
        MdKind::NOFREE => (op == Op::Cast(CastOp::IntToPtr) && types.is_ptr(ty), len == 0, "empty"),
        MdKind::DEREFERENCEABLE | MdKind::DEREFERENCEABLE_OR_NULL => {
            ((is_load || op == Op::Cast(CastOp::IntToPtr)) && types.is_ptr(ty), bytes().is_some(), "one `i64`")
        }
        MdKind::ALIGN => (
            is_load && types.is_ptr(ty),
            bytes().is_some_and(|bytes| Align::of(bytes).bytes() == bytes),
            "one `i64` that is a power of two",
        ),
        MdKind::NOALIAS | MdKind::ALIAS_SCOPE => {
            (true, is_scope_list(module, node), "a list of scopes, each with a domain")
        }
        MdKind::ACCESS_GROUP => {
            let is_group =
                |group: Metadata| group.as_node().is_some_and(|group| module[group].distinct && module[group].len == 0);
            (true, is_list_of(module, node.into(), is_group), "`distinct !{}` or a list of such")
        }
        MdKind::PROF => (
            true,
            is_profile(module, id, node),
            "\"branch_weights\" with an integer for each outcome, or a value profile",
        ),
        MdKind::MEMPROF => (
            is_call,
            len > 0 && is_list_of(module, node.into(), |block| is_memory_profile(module, block)),
            "a list of call stacks, each with a tag",
        ),
        MdKind::CALLSITE => (is_call, is_call_stack(module, node.into()), "a list of integers"),
        MdKind::CALLEE_TYPE => {
            let is_type = |ty: Metadata| {
                ty.as_node()
                    .and_then(|ty| module.md_text(module.tuple_operand(ty, 1)))
                    .is_some_and(|name| name.ends_with(b".generalized"))
            };
            (is_call, is_list_of(module, node.into(), is_type), "a list of generalized types")
        }
        MdKind::MMRA => {
            let is_tag = |tag: Metadata| {
                is_list_of(module, tag, is_string) && tag.as_node().is_some_and(|tag| module.tuple_len(tag) == 2)
            };
            let applies = op.access().is_some()
                || matches!(op, Op::Fence { .. })
                || (is_call && module.call_effects(id) != MemoryEffects::NONE);
            (
                applies,
                is_tag(node.into()) || is_list_of(module, node.into(), is_tag),
                "a pair of strings, or a list of such",
            )
        }
        MdKind::ANNOTATION => (
            true,
            len > 0
                && is_list_of(module, node.into(), |entry| is_string(entry) || is_list_of(module, entry, is_string)),
            "strings, or lists of strings",
        ),
        MdKind::CAPTURES => {
            let is_component =
                |entry| Captures::COMPONENTS.iter().any(|(name, _)| module.md_text(entry) == Some(name.as_bytes()));
            let stores_pointer = matches!(op, Op::Store(_)) && types.is_ptr(module.type_of(module.operand(id, 0)));
            (stores_pointer, len > 0 && is_list_of(module, node.into(), is_component), "a list of what is captured")
        }
        MdKind::ALLOC_TOKEN => (
            is_call,
            matches!(operands(module, node)[..], [name, flag] if is_string(name) && is_md_int(module, flag)),
            "a string and an integer",
        ),
        _ => (true, true, ""),
    }
}

const RANGES: &str = "pairs of bounds of the right type, in order, that neither touch nor are empty";

fn is_range_list(module: &Module, node: NodeId, ty: TypeId, may_be_full: bool) -> bool {
    let bound =
        |bound: Metadata| module.big_value(bound.as_value().filter(|&value| module.type_of(value) == ty)?, true);
    let Some(mut bounds) = module.node_operands(node).map(bound).collect::<Option<Vec<BigInt>>>() else { return false };
    if bounds.is_empty() || bounds.len() % 2 != 0 {
        return false;
    }
    if may_be_full && bounds == [BigInt::from(-1), BigInt::from(-1)] {
        return true;
    }
    // Only the last range may wrap round, and then not as far as the first.
    let (modulus, last) = (BigInt::from(1) << module.types.scalar_bits(ty), bounds.len() - 1);
    if bounds[last] < bounds[last - 1] {
        bounds[last] += &modulus;
    }
    bounds.push(&bounds[0] + modulus);
    bounds.is_sorted_by(|a, b| a < b)
}

pub(super) fn is_scope_list(module: &Module, list: NodeId) -> bool {
    let is_named = |node: NodeId, len: usize| {
        let (name, rest) = (module.tuple_operand(node, 0), module.tuple_len(node).checked_sub(len));
        (name == node.into() || is_string(name))
            && (rest == Some(0) || (rest == Some(1) && is_string(module.tuple_operand(node, len))))
    };
    let is_scope = |scope: NodeId| {
        is_named(scope, 2) && module.tuple_operand(scope, 1).as_node().is_some_and(|domain| is_named(domain, 1))
    };
    is_list_of(module, list.into(), |scope| scope.as_node().is_some_and(is_scope))
}

fn is_profile(module: &Module, id: InstId, node: NodeId) -> bool {
    let outcomes = match module[id].op {
        Op::Br | Op::Switch | Op::IndirectBr | Op::CallBr(_) | Op::Invoke(_) => {
            module.successors(module.block_of(id)).count()
        }
        Op::Call(_) => 1,
        Op::Select => 2,
        _ => 0,
    };
    let all = operands(module, node);
    let Some((&name, rest)) = all.split_first() else { return false };
    match (module.md_text(name), rest) {
        (Some(b"unknown"), &[pass]) => outcomes > 0 && module.md_text(pass).is_some_and(|pass| !pass.is_empty()),
        (Some(b"branch_weights"), [first, ..]) => {
            let weights = &rest[usize::from(is_string(*first))..];
            let count_fits =
                weights.len() == outcomes || (weights.len() == 1 && matches!(module[id].op, Op::Invoke(_)));
            count_fits && weights.iter().all(|&weight| is_md_int(module, weight))
        }
        (Some(b"VP"), [kind, _, _, _, ..]) => {
            rest.len() % 2 == 0
                && module.md_int(*kind).is_some_and(|kind| kind == 2 || (kind < 2 && module[id].op.call().is_some()))
        }
        _ => false,
    }
}

fn is_call_stack(module: &Module, stack: Metadata) -> bool {
    is_list_of(module, stack, |frame| is_md_int(module, frame))
        && stack.as_node().is_some_and(|stack| module.tuple_len(stack) > 0)
}

fn is_memory_profile(module: &Module, block: Metadata) -> bool {
    let is_pair = |pair: &Metadata| {
        is_call_stack(module, *pair) && pair.as_node().is_some_and(|pair| module.tuple_len(pair) == 2)
    };
    let parts = block.as_node().map(|block| operands(module, block)).unwrap_or_default();
    matches!(&parts[..], [stack, tag, sizes @ ..] if is_call_stack(module, *stack) && is_string(*tag) && sizes.iter().all(is_pair))
}

pub(super) fn of_global(module: &Module, id: GlobalId, kind: MdKind, node: NodeId) -> Verdict {
    let global = &module[id];
    let is_only = || module.attachments(id).iter().filter(|attachment| attachment.0 == kind).count() == 1;
    let (is_well_formed, shape) = match kind {
        MdKind::ASSOCIATED | MdKind::IMPLICIT_REF => {
            let target =
                module.tuple_operand(node, 0).as_value().filter(|&value| module.types.is_ptr(module.type_of(value)));
            (
                module.tuple_len(node) == 1
                    && target.is_some_and(|target| module.strip_pointer_casts(target) != id.into()),
                "one pointer to another global",
            )
        }
        MdKind::ABSOLUTE_SYMBOL => {
            let ty = module.tuple_operand(node, 0).as_value().map_or(TypeId::VOID, |bound| module.type_of(bound));
            (
                module.types.primitive_bits(ty) == module.size_in_bits(global.ty)
                    && is_range_list(module, node, ty, true),
                RANGES,
            )
        }
        MdKind::PROF if global.is_function() => {
            let fits = match module.md_text(module.tuple_operand(node, 0)) {
                Some(b"function_entry_count" | b"synthetic_function_entry_count") => {
                    module.tuple_operand(node, 1).as_value().is_some()
                }
                name => name == Some(b"unknown") && module.tuple_len(node) == 2,
            };
            (fits && is_only() && !global.is_declaration(), "one entry count, on a definition")
        }
        MdKind::KCFI_TYPE if global.is_function() => (
            is_only() && sole_constant(module, node, TypeId::I32).is_some_and(|hash| module.is_const_int(hash)),
            "one `i32`",
        ),
        _ => return Ok(()),
    };
    ensure!(is_well_formed, "`!{}` must be {shape}", String::from_utf8_lossy(module.md_kind_name(kind)));
    Ok(())
}
