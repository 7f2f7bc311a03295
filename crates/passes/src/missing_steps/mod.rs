//! Finds what a step of `llc -O0` that Lowgate does not have would rewrite.

mod atomics;

use std::sync::Arc;

use lowgate_base::{Diagnostic, IndexMap, Span};
use lowgate_llvm::{AttrKind, BinaryOp, CastOp, GlobalId, InstId, Module, Op, TypeId, Value};
use lowgate_target::{Arch, Generation, Subtarget, Target, amdgpu_space};

use crate::amdgpu::is_named_barrier;
use crate::support::quoted;

/// A step of `llc -O0`.
type Step = &'static str;

/// The most places that get a warning for one step. The last says how many more there are.
const MOST_PLACES: usize = 5;

/// Warnings for the input of `lower`, at the places where its output will not be what reaches instruction selection.
pub fn missing_steps(module: &Module, target: &Target) -> Vec<Diagnostic> {
    let arch = target.arch();
    if !arch.is_amdgpu() && !arch.is_nvptx() {
        return Vec::new();
    }
    let is_sanitized = module.definitions().any(|function| module.has_fn_attr(function, AttrKind::SanitizeAddress));
    let mut found: IndexMap<Step, Vec<Value>> = IndexMap::default();
    for global in module.variables().chain(module.definitions()) {
        let checker = Checker { module, target, function: global };
        let of_insts = module.function_insts(global).filter_map(|inst| Some((checker.inst(inst)?, inst.into())));
        for (step, place) in checker.global(is_sanitized).map(|step| (step, global.into())).into_iter().chain(of_insts)
        {
            found.entry(step).or_default().push(place);
        }
    }
    let mut warnings = Vec::new();
    for (step, places) in found {
        for (index, &place) in places.iter().enumerate().take(MOST_PLACES) {
            let rest = if index + 1 == MOST_PLACES { places.len() - MOST_PLACES } else { 0 };
            let more = if rest == 0 { String::new() } else { format!(" and {rest} more") };
            let message = format!(
                "`llc -O0` would rewrite {}{more} in {step}, which Lowgate does not have",
                quoted(module, place)
            );
            warnings.push(Diagnostic::warning(module.span(place), message));
        }
    }
    lowgate_base::sort_by_key(&mut warnings, |warning| -> Span { warning.span });
    warnings
}

struct Checker<'a> {
    module: &'a Module,
    target: &'a Target,
    function: GlobalId,
}

impl Checker<'_> {
    fn arch(&self) -> Arch {
        self.target.arch()
    }

    fn subtarget(&self) -> Arc<Subtarget> {
        self.module.subtarget(self.function, self.target)
    }

    fn is_fat_pointer(&self, ty: TypeId) -> bool {
        let space = self.module.types.address_space(ty);
        self.arch() == Arch::Amdgcn
            && matches!(space, Some(amdgpu_space::BUFFER_FAT_POINTER | amdgpu_space::BUFFER_STRIDED_POINTER))
    }

    fn global(&self, is_sanitized: bool) -> Option<Step> {
        let (module, global) = (self.module, self.function);
        match module[global].is_function() {
            _ if !self.arch().is_amdgpu() => None,

            true => module
                .types
                .parts(module[global].value_type)
                .any(|ty| self.is_fat_pointer(ty))
                .then_some("amdgpu-lower-buffer-fat-pointers"),
            false if module.address_space_of(global) != Some(amdgpu_space::LOCAL) => None,
            false if is_named_barrier(module, global) => Some("amdgpu-lower-exec-sync"),
            false => (is_sanitized && module.has_uses(global)).then_some("amdgpu-sw-lower-lds"),
        }
    }

    fn inst(&self, inst: InstId) -> Option<Step> {
        let module = self.module;
        let bits = |value: Value| module.types.scalar_bits(module.type_of(value));
        let step = match module[inst].op {
            Op::Binary(op) if op.is_division() => {
                (bits(inst.into()) > 64 && !self.divides_by_power_of_two(inst)).then_some("expand-ir-insts")
            }
            Op::Binary(BinaryOp::FRem) => {
                let has_expansion =
                    matches!(module.types.scalar(module[inst].ty), TypeId::HALF | TypeId::FLOAT | TypeId::DOUBLE);
                (self.arch().is_amdgpu() && has_expansion).then_some("expand-ir-insts")
            }
            Op::Cast(CastOp::FpToSi | CastOp::FpToUi) => self.converts_wide(inst.into()).then_some("expand-ir-insts"),
            Op::Cast(CastOp::SiToFp | CastOp::UiToFp) => {
                self.converts_wide(module.operand(inst, 0)).then_some("expand-ir-insts")
            }
            Op::Invoke(_) => Some("lowerinvoke"),
            Op::Call(_) => self.call(inst),
            op if op.access().is_some_and(|access| access.ordering.is_some()) => {
                atomics::is_expanded(module, inst, self.arch(), &self.subtarget()).then_some("atomic-expand")
            }
            _ => None,
        };
        let types = module.accessed(inst).map_or([module[inst].ty; 2], |(pointer, ty)| [module.type_of(pointer), ty]);
        step.or(types.into_iter().any(|ty| self.is_fat_pointer(ty)).then_some("amdgpu-lower-buffer-fat-pointers"))
    }

    fn converts_wide(&self, integer: Value) -> bool {
        self.arch().is_amdgpu() && self.module.types.scalar_bits(self.module.type_of(integer)) > 64
    }

    fn divides_by_power_of_two(&self, division: InstId) -> bool {
        self.module
            .big_value(self.module.operand(division, 1), true)
            .is_some_and(|divisor| divisor.magnitude().count_ones() == 1)
    }

    fn call(&self, call: InstId) -> Option<Step> {
        let (module, is_gcn) = (self.module, self.arch() == Arch::Amdgcn);
        let name = module.intrinsic_name(call);
        let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
        match name {
            "memcpy" | "memmove" | "memset" | "memcpy.inline" | "memset.inline" => {
                let longest = if self.arch().is_amdgpu() { 1024 } else { 64 };
                let length = module.int_value(module.operand(call, 2));
                length
                    .is_none_or(|length| length > longest && !name.ends_with("inline"))
                    .then_some("pre-isel-intrinsic-lowering")
            }
            "is.constant" | "objectsize" | "load.relative" | "experimental.memset.pattern" => {
                Some("pre-isel-intrinsic-lowering")
            }
            _ if starts(&["vp.", "objc."]) => Some("pre-isel-intrinsic-lowering"),
            "masked.load" if self.arch().is_nvptx() => None,
            _ if starts(&["masked."]) => Some("scalarize-masked-mem-intrin"),
            _ if starts(&["vector.reduce."]) => self.expands_reduction(call, name).then_some("expand-reductions"),
            "amdgcn.s.barrier" => {
                (self.subtarget().generation() >= Generation::Gfx12).then_some("amdgpu-lower-intrinsics")
            }
            "amdgcn.s.cluster.barrier" => Some("amdgpu-lower-intrinsics"),
            "amdgcn.readlane" | "amdgcn.readfirstlane" | "amdgcn.permlane64" | "amdgcn.ballot" if is_gcn => {
                self.has_uniform_operand(call, name).then_some("amdgpu-uniform-intrinsic-combine")
            }
            _ => None,
        }
    }

    /// `optnone` functions are left alone, and a ballot is only folded into a comparison with zero.
    fn has_uniform_operand(&self, call: InstId, name: &str) -> bool {
        let module = self.module;
        let is_compared = || {
            module
                .inst_users(call)
                .any(|user| matches!(module[user].op, Op::ICmp(_)) && module.is_zero(module.operand(user, 1)))
        };
        !module.has_fn_attr(self.function, AttrKind::OptNone)
            && (name != "amdgcn.ballot" || is_compared() || !module.has_uses(call))
            && self.is_plainly_uniform(module.operand(call, 0), 0)
    }

    /// A cheap look at a few operands, where the step itself has the uniformity analysis.
    fn is_plainly_uniform(&self, value: Value, depth: u32) -> bool {
        let module = self.module;
        match value {
            Value::Arg(arg) => {
                module[self.function].props.convention.is_amdgpu_kernel()
                    || module.arg_attr(arg, AttrKind::InReg).is_some()
            }
            Value::Inst(inst) => {
                let from_operands = match (module.called_intrinsic(inst), module[inst].op) {
                    (Some(intrinsic), _) if intrinsic.is_amdgpu_always_uniform() => return true,
                    (Some(intrinsic), _) => !intrinsic.is_amdgpu_source_of_divergence(),
                    (None, Op::Load(_)) => !matches!(
                        module.address_space_of(module.operand(inst, 0)),
                        Some(amdgpu_space::FLAT | amdgpu_space::PRIVATE)
                    ),
                    (None, op) => op.call().is_none() && op.access().is_none() && op != Op::Phi,
                };
                from_operands
                    && depth < 4
                    && module.operands(inst).iter().all(|&operand| self.is_plainly_uniform(operand, depth + 1))
            }
            _ => true,
        }
    }

    fn expands_reduction(&self, call: InstId, name: &str) -> bool {
        let module = self.module;
        let lanes = module.call_args(call).last().and_then(|&vector| module.types.fixed_len(module.type_of(vector)));
        let is_halved = lanes.is_some_and(u32::is_power_of_two);
        !self.arch().is_nvptx()
            && match &name["vector.reduce.".len()..] {
                "fadd" | "fmul" => is_halved || !module[call].flags.contains(lowgate_llvm::Flags::REASSOC),
                "fmax" | "fmin" => is_halved && module[call].flags.contains(lowgate_llvm::Flags::NNAN),
                "fmaximum" | "fminimum" => false,
                _ => is_halved,
            }
    }
}
