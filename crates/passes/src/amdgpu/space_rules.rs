//! What `infer-address-spaces` may assume on AMDGPU.

use lowgate_llvm::{AttrKind, BinaryOp, CallingConv, GlobalId, Module, Op, Value};
use lowgate_target::amdgpu_space::{CONSTANT, CONSTANT_32BIT, FLAT, GLOBAL, LOCAL, PRIVATE};
use lowgate_target::{Arch, Target};

use crate::common::infer_address_spaces::rules::{IntrinsicRewrite, SpaceRules};

pub(crate) struct AmdgpuRules;

/// Spaces that the back end does not define count as global.
fn is_global(space: u32) -> bool {
    matches!(space, GLOBAL | CONSTANT | CONSTANT_32BIT | 10..)
}

fn is_graphics(convention: CallingConv) -> bool {
    convention.is_amdgpu_shader() || matches!(convention, CallingConv::AMDGPU_GFX | CallingConv::AMDGPU_GFX_WHOLE_WAVE)
}

/// The pointer that a call of `llvm.amdgcn.is.shared` or `is.private` asks about, and the space it asks for.
fn space_test(module: &Module, value: Value) -> Option<(Value, u32)> {
    Some((*module.call_args(value.as_inst()?).first()?, tested_space(module.intrinsic_name(value))?))
}

fn tested_space(intrinsic: &str) -> Option<u32> {
    match intrinsic {
        "amdgcn.is.shared" => Some(LOCAL),
        "amdgcn.is.private" => Some(PRIVATE),
        _ => None,
    }
}

impl SpaceRules for AmdgpuRules {
    fn flat_space(&self, module: &Module, function: GlobalId, target: &Target) -> Option<u32> {
        (target.arch() == Arch::Amdgcn && !is_graphics(module[function].props.convention)).then_some(FLAT)
    }

    /// The host fills in kernel arguments and constant memory, and it can only point to global memory.
    fn assumed_space(&self, module: &Module, pointer: Value) -> Option<u32> {
        let is_from_host = match (pointer, module.operation(pointer)) {
            (Value::Arg(arg), _) => {
                let convention = module[module[arg].function()].props.convention;
                let is_entry = convention.is_amdgpu_entry()
                    || convention.is_amdgpu_chain()
                    || convention == CallingConv::AMDGPU_GFX;
                is_entry && module.types.is_ptr(module[arg].ty) && module.arg_attr(arg, AttrKind::ByRef).is_none()
            }
            (_, Some((Op::Load(_), &[address]))) => module.address_space_of(address) == Some(CONSTANT),
            _ => false,
        };
        is_from_host.then_some(GLOBAL)
    }

    fn predicated_space(&self, module: &Module, condition: Value) -> Option<(Value, u32)> {
        let negated_test = |value| match module.operation(value)? {
            (Op::Binary(BinaryOp::Xor), &[test, ones]) if module.is_all_ones(ones) => space_test(module, test),
            _ => None,
        };
        match module.operation(condition)? {
            (Op::Binary(BinaryOp::And), &[left, right]) => {
                let (left, right) = (negated_test(left)?, negated_test(right)?);
                (left.0 == right.0 && left.1 != right.1).then_some((left.0, GLOBAL))
            }
            _ => space_test(module, condition),
        }
    }

    fn is_noop_cast(&self, from: u32, to: u32) -> bool {
        [from, to].into_iter().all(|space| space == FLAT || (is_global(space) && space != CONSTANT_32BIT))
    }

    fn masks_low_half(&self) -> bool {
        true
    }

    fn rewrite_intrinsic(&self, name: &str, space: u32) -> Option<IntrinsicRewrite> {
        match name {
            "amdgcn.flat.atomic.fmax.num" | "amdgcn.flat.atomic.fmin.num" if !is_global(space) => {
                Some(IntrinsicRewrite::Keep)
            }
            "amdgcn.flat.atomic.fmax.num"
            | "amdgcn.flat.atomic.fmin.num"
            | "amdgcn.load.to.lds"
            | "amdgcn.make.buffer.rsrc" => Some(IntrinsicRewrite::Retype),
            _ => tested_space(name).map(|tested| IntrinsicRewrite::Answer(tested == space)),
        }
    }
}
