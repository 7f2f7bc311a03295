//! What `infer-address-spaces` may assume on NVPTX.

use lowgate_llvm::{AttrKind, CallingConv, GlobalId, InstId, Module, Op, Value};
use lowgate_target::nvptx_space::{CONST, GENERIC, GLOBAL, LOCAL, PARAM, SHARED, SHARED_CLUSTER};
use lowgate_target::{Os, Target};

use crate::common::infer_address_spaces::rules::{IntrinsicRewrite, SpaceRules};

pub(crate) struct NvptxRules {
    is_cuda: bool,
}

impl NvptxRules {
    pub fn new(target: &Target) -> NvptxRules {
        NvptxRules { is_cuda: target.triple.os() != Os::Nvcl }
    }
}

fn tested_space(intrinsic: &str) -> Option<u32> {
    let spaces = [
        ("const", CONST),
        ("global", GLOBAL),
        ("local", LOCAL),
        ("shared", SHARED),
        ("shared.cluster", SHARED_CLUSTER),
    ];
    let name = intrinsic.strip_prefix("nvvm.isspacep.")?;
    spaces.into_iter().find(|space| space.0 == name).map(|space| space.1)
}

impl SpaceRules for NvptxRules {
    fn flat_space(&self, _: &Module, _: GlobalId, _: &Target) -> Option<u32> {
        Some(GENERIC)
    }

    fn assumed_space(&self, module: &Module, pointer: Value) -> Option<u32> {
        match pointer {
            Value::Inst(inst) => super::is_castable_alloca(module, inst).then_some(LOCAL),
            Value::Arg(arg) if module.types.is_ptr(module[arg].ty) => {
                let is_kernel = module[module[arg].function()].props.convention == CallingConv::PTX_KERNEL;
                match (is_kernel, module.arg_attr(arg, AttrKind::ByVal)) {
                    _ if module.arg_attr(arg, AttrKind::SwiftError).is_some() => None,
                    (true, None) => self.is_cuda.then_some(GLOBAL),
                    (false, Some(_)) => Some(LOCAL),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn predicated_space(&self, module: &Module, condition: Value) -> Option<(Value, u32)> {
        Some((*module.call_args(condition.as_inst()?).first()?, tested_space(module.intrinsic_name(condition))?))
    }

    fn has_volatile_variant(&self, module: &Module, access: InstId) -> bool {
        matches!(module[access].op, Op::Load(_) | Op::Store(_))
    }

    fn rewrite_intrinsic(&self, name: &str, space: u32) -> Option<IntrinsicRewrite> {
        if name == "nvvm.prefetch.tensormap" {
            return Some(if matches!(space, CONST | PARAM) {
                IntrinsicRewrite::Retype
            } else {
                IntrinsicRewrite::Keep
            });
        }
        Some(match (tested_space(name)?, space) {
            (_, GENERIC | PARAM) | (SHARED, SHARED_CLUSTER) => IntrinsicRewrite::Keep,
            (tested, _) => IntrinsicRewrite::Answer(tested == space || (tested, space) == (SHARED_CLUSTER, SHARED)),
        })
    }
}
