//! What calls and instructions may do to memory and to pointers.

use super::*;

keywords! {
    /// Numbered so that bit 0 is reading and bit 1 is writing.
    pub enum ModRef { None = "none", Read = "read", Write = "write", ReadWrite = "readwrite", }
}

keywords! {
    pub enum MemoryKind {
        Argument = "argmem", Inaccessible = "inaccessiblemem", Errno = "errnomem", Other = "other",
        Target0 = "target_mem0", Target1 = "target_mem1",
    }
}

/// The value of a `memory` attribute: two bits per [`MemoryKind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemoryEffects(pub u64);

impl MemoryEffects {
    pub const NONE: MemoryEffects = MemoryEffects::everywhere(ModRef::None);
    pub const UNKNOWN: MemoryEffects = MemoryEffects::everywhere(ModRef::ReadWrite);

    pub const fn everywhere(access: ModRef) -> MemoryEffects {
        MemoryEffects(access as u64 * 0b0101_0101_0101)
    }

    pub fn only(kind: MemoryKind, access: ModRef) -> MemoryEffects {
        MemoryEffects::NONE.with(kind, access)
    }

    pub fn at(self, kind: MemoryKind) -> ModRef {
        ModRef::ALL[(self.0 >> (2 * kind as u32) & 3) as usize]
    }

    #[must_use]
    pub fn with(self, kind: MemoryKind, access: ModRef) -> MemoryEffects {
        let shift = 2 * kind as u32;
        MemoryEffects(self.0 & !(3 << shift) | (access as u64) << shift)
    }

    #[must_use]
    pub fn intersect(self, other: MemoryEffects) -> MemoryEffects {
        MemoryEffects(self.0 & other.0)
    }

    pub fn reads(self) -> bool {
        self.intersect(MemoryEffects::everywhere(ModRef::Read)) != MemoryEffects::NONE
    }

    pub fn writes(self) -> bool {
        self.intersect(MemoryEffects::everywhere(ModRef::Write)) != MemoryEffects::NONE
    }

    pub fn attr(self) -> Attr {
        Attr::Int(AttrKind::Memory, self.0)
    }
}

/// The value of a `captures` attribute: sets of [`Captures::COMPONENTS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Captures {
    /// What escapes other than through the return value.
    pub other: u8,
    pub returned: u8,
}

impl Captures {
    pub const NONE: Captures = Captures { other: 0, returned: 0 };
    /// A component that takes in another comes before it.
    pub const COMPONENTS: [(&str, u8); 4] =
        [("address", 0b11), ("address_is_null", 0b1), ("provenance", 0b1100), ("read_provenance", 0b100)];

    pub fn from_bits(bits: u64) -> Captures {
        Captures { other: (bits >> 4) as u8, returned: (bits & 15) as u8 }
    }

    pub fn attr(self) -> Attr {
        Attr::Int(AttrKind::Captures, (self.other << 4 | self.returned).into())
    }
}

impl Module {
    /// What the `memory` attribute of a function or a call allows.
    pub fn declared_effects(&self, owner: impl AttrOwner) -> MemoryEffects {
        let attr = self.attr(owner, Place::Function, AttrKind::Memory);
        attr.and_then(Attr::as_int).map_or(MemoryEffects::UNKNOWN, MemoryEffects)
    }

    /// What a call may do, by its own attributes and its callee's.
    pub fn call_effects(&self, call: InstId) -> MemoryEffects {
        let callee = self.callee(call).and_then(Value::as_global).filter(|&callee| self[callee].is_function());
        let inert = |tag: lowgate_base::Symbol| matches!(&self[tag], b"ptrauth" | b"kcfi" | b"convergencectrl");
        let callee = callee.filter(|&callee| {
            self.call_bundles(call).all(|(tag, _)| inert(tag)) || self.name(callee) == b"llvm.assume"
        });
        let allowed = callee.map_or(MemoryEffects::UNKNOWN, |callee| self.declared_effects(callee));
        self.declared_effects(call).intersect(allowed)
    }

    /// Whether a call's argument is marked `captures(none)`, or passed by value.
    pub fn is_not_captured_by(&self, call: InstId, argument: usize) -> bool {
        self.call_attr(call, Place::Param(argument), AttrKind::Captures) == Some(Captures::NONE.attr())
            || self.call_attr(call, Place::Param(argument), AttrKind::ByVal).is_some()
    }

    pub fn may_read_memory(&self, inst: InstId) -> bool {
        match self[inst].op {
            Op::Load(_) | Op::VaArg | Op::Fence { .. } | Op::CmpXchg { .. } | Op::AtomicRmw { .. } => true,
            Op::CatchPad | Op::CatchRet => true,
            Op::Store(access) => !access.is_unordered(),
            op => op.call().is_some() && self.call_effects(inst).reads(),
        }
    }

    pub fn may_write_memory(&self, inst: InstId) -> bool {
        match self[inst].op {
            Op::Store(_) | Op::VaArg | Op::Fence { .. } | Op::CmpXchg { .. } | Op::AtomicRmw { .. } => true,
            Op::CatchPad | Op::CatchRet => true,
            Op::Load(access) => !access.is_unordered(),
            op => op.call().is_some() && self.call_effects(inst).writes(),
        }
    }

    pub fn may_throw(&self, inst: InstId) -> bool {
        match self[inst].op {
            Op::Call(_) => self.call_attr(inst, Place::Function, AttrKind::NoUnwind).is_none(),
            Op::CleanupRet => self.operands(inst).len() == 1,
            Op::CatchSwitch { has_unwind } => !has_unwind,
            Op::Resume => true,
            _ => false,
        }
    }

    pub fn will_return(&self, inst: InstId) -> bool {
        match self[inst].op {
            Op::Store(access) => !access.volatile,
            op => op.call().is_none() || self.call_attr(inst, Place::Function, AttrKind::WillReturn).is_some(),
        }
    }

    pub fn has_side_effects(&self, inst: InstId) -> bool {
        self.may_write_memory(inst) || self.may_throw(inst) || !self.will_return(inst)
    }
}
