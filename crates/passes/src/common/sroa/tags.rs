//! The metadata that a piece of an access takes from the whole.

use lowgate_llvm::{InstId, MdKind, Metadata, Module, NodeId, is_sound_tbaa_tag};

pub(super) const LOOP_TAGS: [MdKind; 2] = [MdKind::MEM_PARALLEL_LOOP_ACCESS, MdKind::ACCESS_GROUP];
pub(super) const ALIAS_TAGS: [MdKind; 5] =
    [MdKind::TBAA, MdKind::TBAA_STRUCT, MdKind::ALIAS_SCOPE, MdKind::NOALIAS, MdKind::NOALIAS_ADDRSPACE];

/// For a piece that begins `offset` bytes into `whole`. A piece that is exactly one field gets that field's `!tbaa`.
pub(super) fn copy_alias_tags(module: &mut Module, piece: InstId, whole: InstId, offset: u64) {
    module.copy_attachments(piece, whole, &ALIAS_TAGS);
    let Some(fields) = module.attachment(whole, MdKind::TBAA_STRUCT) else { return };
    let fields = fields_from(module, fields, offset);
    let size = match (module.accessed(piece), module.memory_call(piece)) {
        (Some((_, ty)), _) => {
            Some(module.store_size(ty)).filter(|&size| size * 8 == module.size_in_bits(ty) && !module.is_scalable(ty))
        }
        (_, Some(call)) if call.op == lowgate_llvm::intrinsics::MemoryOp::Set => module.int_value(call.length),
        _ => None,
    };
    module.set_attachment(piece, MdKind::TBAA_STRUCT, size.is_none().then_some(fields));
    let [start, len, tag] = [0, 1, 2].map(|index| module.tuple_operand(fields, index));
    if size.is_some()
        && module.md_int(start) == Some(0)
        && module.md_int(len) == size
        && module.attachment(piece, MdKind::TBAA).is_none()
    {
        // No verifier reads the tags in a `!tbaa.struct`.
        module.set_attachment(piece, MdKind::TBAA, tag.as_node().filter(|&tag| is_sound_tbaa_tag(module, tag)));
    }
}

/// A `!tbaa.struct` without its first `offset` bytes.
fn fields_from(module: &mut Module, fields: NodeId, offset: u64) -> NodeId {
    let (operands, mut kept) = (module.node_operands(fields).collect::<Vec<_>>(), Vec::new());
    for field in operands.as_chunks::<3>().0 {
        let (Some(start), Some(len)) = (module.md_int(field[0]), module.md_int(field[1])) else { continue };
        let end = start.saturating_add(len);
        if end > offset {
            let mut like = |old: Metadata, value| {
                old.as_value().map_or(old, |old| module.const_uint(module.type_of(old), value).into())
            };
            kept.extend([
                like(field[0], start.saturating_sub(offset)),
                like(field[1], end - start.max(offset)),
                field[2],
            ]);
        }
    }
    if offset == 0 { fields } else { module.md_tuple(&kept) }
}

/// For a load of the same bytes, perhaps as another type.
pub(super) fn copy_load_tags(module: &mut Module, new: InstId, old: InstId) {
    let always = [MdKind::PROF, MdKind::FPMATH, MdKind::INVARIANT_LOAD, MdKind::NONTEMPORAL, MdKind::NOUNDEF];
    module.copy_attachments(new, old, &always);
    let ty = module[new].ty;
    let (range, non_null) = (module.attachment(old, MdKind::RANGE), module.attachment(old, MdKind::NONNULL));
    if module.types.is_ptr(ty) {
        module.copy_attachments(
            new,
            old,
            &[MdKind::NONNULL, MdKind::ALIGN, MdKind::DEREFERENCEABLE, MdKind::DEREFERENCEABLE_OR_NULL],
        );
        let bound = |range, index| module.md_int(module.tuple_operand(range, index));
        let excludes_zero =
            |range| bound(range, 0) != Some(0) && (bound(range, 1) == Some(0) || bound(range, 0) < bound(range, 1));
        if range.is_some_and(excludes_zero) {
            let empty = module.md_tuple(&[]);
            module.set_attachment(new, MdKind::NONNULL, Some(empty));
        }
    } else if ty == module[old].ty {
        module.set_attachment(new, MdKind::RANGE, range);
    } else if non_null.is_some() && module.types.is_int(ty) {
        let bounds = [1, 0].map(|bound| module.const_int(ty, bound).into());
        let all_but_zero = module.md_tuple(&bounds);
        module.set_attachment(new, MdKind::RANGE, Some(all_but_zero));
    }
}
