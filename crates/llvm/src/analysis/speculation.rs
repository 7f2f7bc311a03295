//! What is known of a pointer wherever it is used: that it is not null, or that reading it cannot trap.

use crate::ir::*;

/// How many instructions a search for an earlier access looks at.
const SEARCH_LIMIT: usize = 1000;

impl Module {
    /// Whether an object may have the address zero where this pointer is used.
    pub(super) fn may_be_at_null(&self, pointer: Value) -> bool {
        self.address_space_of(pointer) != Some(0)
            || self.function_of(pointer).is_some_and(|owner| self.has_fn_attr(owner, AttrKind::NullPointerIsValid))
    }

    pub(super) fn is_never_null_by_definition(&self, pointer: Value) -> bool {
        let is_object = || match pointer {
            Value::Global(global) => self[global].linkage != Linkage::ExternWeak,
            _ => {
                matches!(self.operation(pointer), Some((Op::Alloca { .. }, _)))
                    || self.dereferenceable_bytes(pointer) > 0
            }
        };
        self.value_attr(pointer, AttrKind::NonNull).is_some()
            || pointer.as_inst().is_some_and(|load| self.attachment(load, MdKind::NONNULL).is_some())
            || (!self.may_be_at_null(pointer) && is_object())
    }

    /// Whether a load of `ty` could be made before `at` on every path.
    pub fn is_safe_to_load(&self, pointer: Value, ty: TypeId, align: Align, at: InstId) -> bool {
        let size = self.store_size(ty);
        let is_sanitized = [AttrKind::SanitizeAddress, AttrKind::SanitizeHwAddress, AttrKind::SanitizeThread]
            .into_iter()
            .any(|kind| self.has_fn_attr(self[self.block_of(at)].function(), kind));
        let may_free = |inst: InstId| {
            matches!(self[inst].op, Op::Call(_)) && self.may_write_memory(inst) && !self.is_lifetime_marker(inst)
        };
        let proves_it = |inst: InstId| {
            let is_plain = matches!(self[inst].op, Op::Load(access) | Op::Store(access) if !access.volatile && access.align >= align);
            self.accessed(inst).filter(|_| is_plain).is_some_and(|(other, ty)| {
                self.strip_pointer_casts(other) == self.strip_pointer_casts(pointer) && self.store_size(ty) >= size
            })
        };
        let earlier = std::iter::successors(self.previous_inst(at), |&inst| self.previous_inst(inst));
        !self.is_scalable(ty)
            && ((!is_sanitized && self.is_dereferenceable(pointer, size, align, 4))
                || earlier.take(SEARCH_LIMIT).take_while(|&inst| !may_free(inst)).any(proves_it))
    }

    fn is_dereferenceable(&self, pointer: Value, size: u64, align: Align, depth: u32) -> bool {
        let (base, offset) = self.strip_constant_offsets(pointer, Flags::NONE);
        let Some(end) = u64::try_from(offset)
            .ok()
            .filter(|offset| offset % align.bytes() == 0)
            .map(|offset| offset.saturating_add(size))
        else {
            return false;
        };
        match self.operation(base) {
            Some((Op::Select, &[_, a, b])) => {
                depth > 0 && [a, b].into_iter().all(|arm| self.is_dereferenceable(arm, end, align, depth - 1))
            }
            _ => self.dereferenceable_bytes(base) >= end.max(1) && self.pointer_align(base) >= align,
        }
    }

    /// An attribute of an argument, or of a call's result.
    pub(super) fn value_attr(&self, value: Value, kind: AttrKind) -> Option<Attr> {
        match value {
            Value::Arg(arg) => self.arg_attr(arg, kind),
            _ => self.call_attr(value.as_inst()?, Place::Return, kind),
        }
    }

    fn dereferenceable_bytes(&self, object: Value) -> u64 {
        let stated = || self.value_attr(object, AttrKind::Dereferenceable)?.as_int();
        let by_type = || {
            let kinds = [AttrKind::ByVal, AttrKind::ByRef, AttrKind::StructRet, AttrKind::InAlloca];
            kinds.into_iter().find_map(|kind| self.value_attr(object, kind)?.as_type())
        };
        let sized = |ty| self.is_sized(ty).then(|| self.store_size(ty));
        let bytes = match object {
            Value::Global(global) if self[global].linkage == Linkage::ExternWeak => None,
            Value::Global(global) => sized(self[global].value_type),
            Value::Inst(inst) if matches!(self[inst].op, Op::Alloca { .. }) => self.alloca_size(inst),
            Value::Inst(inst) if matches!(self[inst].op, Op::Load(_)) => {
                self.attachment(inst, MdKind::DEREFERENCEABLE).and_then(|node| self.md_int(self.tuple_operand(node, 0)))
            }
            _ => stated().or_else(|| sized(by_type()?)),
        };
        bytes.unwrap_or(0)
    }
}
