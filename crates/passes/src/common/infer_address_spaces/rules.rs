//! What inference needs to know of a target.

use lowgate_llvm::{GlobalId, InstId, Module, Value};
use lowgate_target::{Arch, Target};

/// What becomes of a call of one of the target's intrinsics when the space of its pointer is known.
pub(crate) enum IntrinsicRewrite {
    /// It takes the specific pointer.
    Retype,
    /// It asked for the space.
    Answer(bool),
    /// It casts to the space of its result, giving null for a pointer into another.
    CastOrNull,
    Keep,
}

pub(crate) trait SpaceRules {
    /// The generic address space, if the function has one.
    fn flat_space(&self, module: &Module, function: GlobalId, target: &Target) -> Option<u32>;

    /// The space that a generic pointer is in by the ABI, whatever it is computed from.
    fn assumed_space(&self, _module: &Module, _pointer: Value) -> Option<u32> {
        None
    }

    /// The pointer that an assumed condition is about, and the space that it puts it in.
    fn predicated_space(&self, _module: &Module, _condition: Value) -> Option<(Value, u32)> {
        None
    }

    /// Whether a cast between the spaces keeps the bits.
    fn is_noop_cast(&self, _from: u32, _to: u32) -> bool {
        false
    }

    /// Whether `llvm.ptrmask` can act on a 32-bit pointer as on the low half of its generic address.
    fn masks_low_half(&self) -> bool {
        false
    }

    fn has_volatile_variant(&self, _module: &Module, _access: InstId) -> bool {
        false
    }

    /// `None` unless the intrinsic's first argument is a pointer whose space is worth knowing.
    fn rewrite_intrinsic(&self, _name: &str, _space: u32) -> Option<IntrinsicRewrite> {
        None
    }
}

/// SPIR-V is the only other target that has a generic address space.
pub(super) struct SpirvRules;

impl SpaceRules for SpirvRules {
    fn flat_space(&self, _: &Module, _: GlobalId, target: &Target) -> Option<u32> {
        const SPIRV_GENERIC: u32 = 4;
        match target.arch() {
            Arch::Spirv32 | Arch::Spirv64 => Some(SPIRV_GENERIC),
            Arch::Spirv => Some(0),
            _ => None,
        }
    }

    fn rewrite_intrinsic(&self, name: &str, _: u32) -> Option<IntrinsicRewrite> {
        (name == "spv.generic.cast.to.ptr.explicit").then_some(IntrinsicRewrite::CastOrNull)
    }
}
