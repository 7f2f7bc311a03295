//! What differs between the lanes of a GCN wave, and what never does.

use lowgate_llvm::analysis::uniformity::Verdict;
use lowgate_llvm::{
    ArgId, AttrKind, BinaryOp, CallingConv, CastOp, GlobalId, InlineAsm, InstId, Module, Op, TypeId, Value,
};
use lowgate_target::Target;
use lowgate_target::amdgpu_space::{FLAT, PRIVATE};

use super::abi::required_work_group_size;
use crate::support::numbers_attr;

/// Whether a work-group is one work-item, so that nothing can diverge.
pub(crate) fn has_one_lane(module: &Module, function: GlobalId) -> bool {
    match required_work_group_size(module, function) {
        Some(sizes) => sizes == [1, 1, 1],
        None => numbers_attr(module, function, "amdgpu-flat-work-group-size").is_some_and(|sizes| sizes == [1, 1]),
    }
}

fn divergent_if(is_divergent: bool) -> Verdict {
    if is_divergent { Verdict::Divergent } else { Verdict::LikeOperands }
}

fn uniform_if(is_uniform: bool) -> Verdict {
    if is_uniform { Verdict::Uniform } else { Verdict::LikeOperands }
}

pub(crate) fn judge(module: &Module, function: GlobalId, target: &Target, value: Value) -> Verdict {
    let Value::Inst(inst) = value else {
        return divergent_if(value.as_arg().is_some_and(|arg| !is_in_scalar_register(module, arg)));
    };
    let wave = Wave { module, function, target };
    match (module[inst].op, module.operands(inst)) {
        (Op::Load(_), &[pointer]) => divergent_if(matches!(module.address_space_of(pointer), Some(PRIVATE | FLAT))),
        (Op::AtomicRmw { .. } | Op::CmpXchg { .. } | Op::Invoke(_), _) => Verdict::Divergent,
        (Op::Call(_), _) => wave.call(inst),
        (Op::Cast(CastOp::AddrSpaceCast), _) => divergent_if(wave.casts_own_scratch(inst)),
        (Op::Binary(BinaryOp::LShr | BinaryOp::AShr), &[id, shift]) => {
            uniform_if(wave.drops_lane_bits(id, || module.int_value(shift).unwrap_or(0)))
        }
        (Op::Binary(BinaryOp::And), &[a, b]) => uniform_if(
            [(a, b), (b, a)]
                .into_iter()
                .any(|(id, mask)| wave.drops_lane_bits(id, || module.known_bits(mask).zeros.trailing_ones().into())),
        ),
        (Op::ExtractValue(path), &[Value::Inst(call)]) => {
            uniform_if(match (&module[path], module.callee(call).and_then(|callee| module.inline_asm_of(callee))) {
                (&[index], Some(asm)) => scalar_outputs(module, asm).nth(index as usize) == Some(true),
                (path, _) => path == [1] && matches!(module.intrinsic_name(call), "amdgcn.if" | "amdgcn.else"),
            })
        }
        _ => Verdict::LikeOperands,
    }
}

fn is_in_scalar_register(module: &Module, arg: ArgId) -> bool {
    let convention = module[module[arg].function()].props.convention;
    let is_shader = convention.is_amdgpu_shader() || convention == CallingConv::AMDGPU_GFX;
    convention.is_amdgpu_kernel()
        || module.arg_attr(arg, AttrKind::InReg).is_some()
        || (is_shader && module.arg_attr(arg, AttrKind::ByVal).is_some())
}

/// For each output of inline assembly, whether it is in a scalar register.
fn scalar_outputs<'m>(module: &'m Module, asm: &InlineAsm) -> impl Iterator<Item = bool> + 'm {
    let outputs =
        module[asm.constraints].split(|&byte| byte == b',').filter_map(|constraint| constraint.strip_prefix(b"="));
    outputs.map(|output| match output.trim_prefix(b"&") {
        [b'{', register @ ..] => !is_vector_register(register),
        code => matches!(code, [b's' | b'r', ..]),
    })
}

fn is_vector_register(name: &[u8]) -> bool {
    matches!(name, [b'v' | b'a', ..]) && !name.starts_with(b"vcc")
}

struct Wave<'a> {
    module: &'a Module,
    function: GlobalId,
    target: &'a Target,
}

impl Wave<'_> {
    fn size(&self) -> u64 {
        self.module.subtarget(self.function, self.target).wavefront_size().into()
    }

    /// Whether no wave straddles two rows of the work-group, unless rows are shorter than `least_row`.
    fn follows_rows(&self, least_row: impl Fn() -> u64) -> bool {
        required_work_group_size(self.module, self.function)
            .is_some_and(|[x, y, z]| (y <= 1 && z <= 1) || (x.is_power_of_two() && x >= least_row()))
    }

    /// Whether `id` is the work-item's x, and losing its `dropped` low bits leaves only the wave's number.
    fn drops_lane_bits(&self, id: Value, dropped: impl Fn() -> u64) -> bool {
        self.module.intrinsic_name(id) == "amdgcn.workitem.id.x"
            && self.follows_rows(|| 1)
            && dropped() >= self.size().ilog2().into()
    }

    /// Where scratch memory has global addresses, a flat pointer to it holds the lane's number.
    fn casts_own_scratch(&self, cast: InstId) -> bool {
        let module = self.module;
        (module.address_space_of(module.operand(cast, 0)), module.address_space_of(cast)) == (Some(PRIVATE), Some(FLAT))
            && module.subtarget(self.function, self.target).has("globally-addressable-scratch")
    }

    fn call(&self, call: InstId) -> Verdict {
        let module = self.module;
        if let Some(asm) = module.callee(call).and_then(|callee| module.inline_asm_of(callee)) {
            return if scalar_outputs(module, asm).all(|is_scalar| is_scalar) {
                Verdict::Uniform
            } else {
                Verdict::Divergent
            };
        }
        let Some(intrinsic) = module.called_intrinsic(call) else {
            return divergent_if(!module.called_function(call).is_some_and(|callee| module.is_intrinsic(callee)));
        };
        let is_divergent = match intrinsic.name {
            "read_register" => {
                let name = module
                    .node_of_value(module.operand(call, 0))
                    .and_then(|node| module.md_text(module.tuple_operand(node, 0)));
                module[call].ty == TypeId::I1 || name.is_some_and(is_vector_register)
            }
            "amdgcn.addrspacecast.nonnull" => self.casts_own_scratch(call),
            name @ ("amdgcn.workitem.id.y" | "amdgcn.workitem.id.z") => {
                let extent = required_work_group_size(module, self.function)
                    .map(|sizes| sizes[if name.ends_with('y') { 1 } else { 2 }]);
                extent != Some(1) && !self.follows_rows(|| self.size())
            }
            _ => intrinsic.is_amdgpu_source_of_divergence(),
        };
        if is_divergent { Verdict::Divergent } else { uniform_if(intrinsic.is_amdgpu_always_uniform()) }
    }
}
