//! Calls of `llvm.memcpy`, `llvm.memmove` and `llvm.memset`, taken apart and put together.

use crate::{Align, Attr, AttrKind, AttrOwner, Builder, InstId, Module, Place, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemoryOp {
    Copy,
    Move,
    Set,
}

#[derive(Clone, Copy, Debug)]
pub struct MemoryCall {
    pub op: MemoryOp,
    /// Whether it is the `.inline` form.
    pub inline: bool,
    pub destination: Value,
    pub destination_align: Option<Align>,
    /// The pointer to read from, or the byte to set.
    pub source: Value,
    pub source_align: Option<Align>,
    pub length: Value,
    pub volatile: bool,
}

impl MemoryCall {
    /// A plain `llvm.memcpy`.
    pub fn copy(destination: (Value, Option<Align>), source: (Value, Option<Align>), length: Value) -> MemoryCall {
        let ((destination, destination_align), (source, source_align)) = (destination, source);
        let (op, inline, volatile) = (MemoryOp::Copy, false, false);
        MemoryCall { op, inline, destination, destination_align, source, source_align, length, volatile }
    }
}

impl Module {
    /// The `align` attribute at a place.
    pub fn align_attr(&self, owner: impl AttrOwner, place: Place) -> Option<Align> {
        self.attr(owner, place, AttrKind::Align).and_then(Attr::as_int).map(Align::of)
    }

    pub fn memory_call(&self, inst: InstId) -> Option<MemoryCall> {
        let name = self.intrinsic_name(inst);
        let op = match name {
            "memcpy" | "memcpy.inline" => MemoryOp::Copy,
            "memmove" => MemoryOp::Move,
            "memset" | "memset.inline" => MemoryOp::Set,
            _ => return None,
        };
        let &[destination, source, length, volatile] = self.call_args(inst) else { return None };
        Some(MemoryCall {
            op,
            inline: name.ends_with(".inline"),
            destination,
            destination_align: self.align_attr(inst, Place::Param(0)),
            source,
            source_align: self.align_attr(inst, Place::Param(1)),
            length,
            volatile: !self.is_zero(volatile),
        })
    }
}

impl Builder<'_> {
    pub fn call_memory(&mut self, call: MemoryCall) -> InstId {
        let [to, from, length] = [call.destination, call.source, call.length].map(|value| self.type_of(value));
        let (name, overloads): (_, &[_]) = match call.op {
            MemoryOp::Copy => (if call.inline { "memcpy.inline" } else { "memcpy" }, &[to, from, length]),
            MemoryOp::Move => ("memmove", &[to, from, length]),
            MemoryOp::Set => (if call.inline { "memset.inline" } else { "memset" }, &[to, length]),
        };
        let args = [call.destination, call.source, call.length, self.const_bool(call.volatile)];
        let inst = self.intrinsic(name, overloads, &args, "");
        for (index, align) in [call.destination_align, call.source_align].into_iter().enumerate() {
            if let Some(align) = align {
                self.add_attr(inst, Place::Param(index), Attr::align(align));
            }
        }
        inst
    }
}
