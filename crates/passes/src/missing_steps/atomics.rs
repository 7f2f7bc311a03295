//! Which atomic operations the hardware lacks, so that `atomic-expand` rewrites them.

use lowgate_llvm::{Access, InstId, MdKind, Module, Op, Ordering, RmwOp, TypeId};
use lowgate_target::amdgpu_space::{FLAT, LOCAL, PRIVATE, REGION};
use lowgate_target::{Arch, Generation, Subtarget};

use crate::support::text_attr;

struct Atomic<'a> {
    module: &'a Module,
    subtarget: &'a Subtarget,
    inst: InstId,
    access: Access,
    ty: TypeId,
    bits: u64,
    space: u32,
}

pub(super) fn is_expanded(module: &Module, inst: InstId, arch: Arch, subtarget: &Subtarget) -> bool {
    let Some(((pointer, ty), &access)) = module.accessed(inst).zip(module[inst].op.access()) else { return false };
    let (bits, space) = (module.size_in_bits(ty), module.address_space_of(pointer).unwrap_or(FLAT));
    let atomic = Atomic { module, subtarget, inst, access, ty, bits, space };
    match (arch, module[inst].op) {
        _ if access.align.bytes() < module.store_size(ty) || bits > 64 => true,
        (Arch::Amdgcn, _) if space == PRIVATE => true,
        (_, Op::Load(_) | Op::Store(_)) => false,
        (_, Op::CmpXchg { .. }) if module.types.is_ptr(ty) => true,
        (Arch::Amdgcn, _) => bits < 32 || atomic.expands_on_gcn(),
        (Arch::R600, Op::AtomicRmw { op, .. }) => {
            bits < 32
                || op.is_float()
                || matches!(op, RmwOp::Nand | RmwOp::UIncWrap | RmwOp::UDecWrap | RmwOp::USubCond | RmwOp::USubSat)
        }
        (Arch::R600, _) => bits < 32,
        _ => atomic.expands_on_nvptx(),
    }
}

impl Atomic<'_> {
    fn expands_on_nvptx(&self) -> bool {
        let sm = self.subtarget.sm_version();
        match self.module[self.inst].op {
            Op::AtomicRmw { op: RmwOp::FAdd, .. } => match self.ty {
                TypeId::FLOAT => false,
                TypeId::DOUBLE => sm < 60,
                TypeId::HALF => sm < 70 || self.subtarget.ptx_version() < 63,
                ty => ty != TypeId::BFLOAT || sm < 90,
            },
            Op::AtomicRmw { op: RmwOp::Nand | RmwOp::USubCond | RmwOp::USubSat, .. } => true,
            Op::AtomicRmw { op: RmwOp::UIncWrap | RmwOp::UDecWrap, .. } => self.bits != 32,
            Op::AtomicRmw { .. } => self.bits < 32 || !self.module.types.is_int(self.ty),
            _ => self.bits < 32 || self.access.ordering == Some(Ordering::SeqCst),
        }
    }

    fn promises(&self, kind: &str) -> bool {
        self.module.find_md_kind(kind).is_some_and(|kind| self.module.attachment(self.inst, kind).is_some())
    }

    /// Whether no access can go over a bus that carries only the simplest atomics.
    fn stays_on_device(&self) -> bool {
        let is_system_scope = matches!(&self.module[self.access.scope], b"" | b"one-as");
        let is_near = !is_system_scope || self.promises("amdgpu.no.remote.memory");
        self.promises("amdgpu.no.fine.grained.memory")
            || self.subtarget.has("emulated-system-scope-atomics")
            || (is_near && self.subtarget.has("agent-scope-fine-grained-remote-memory-atomics"))
    }

    fn expands_on_gcn(&self) -> bool {
        let may_be_private =
            self.space == FLAT && self.module.attachment(self.inst, MdKind::NOALIAS_ADDRSPACE).is_none();
        let is_shared = matches!(self.space, LOCAL | REGION);
        let generation = self.subtarget.generation();
        match self.module[self.inst].op {
            _ if may_be_private && self.bits == 64 => true,
            Op::CmpXchg { .. } | Op::AtomicRmw { op: RmwOp::Xchg | RmwOp::Add, .. } => false,
            Op::AtomicRmw { op: RmwOp::FAdd, .. } => !self.has_float_add(),
            Op::AtomicRmw { op: RmwOp::FMin | RmwOp::FMax, .. } => {
                let feature =
                    format!("atomic-fmin-fmax-{}-f{}", if self.space == FLAT { "flat" } else { "global" }, self.bits);
                self.module.types.is_vector(self.ty)
                    || !(is_shared || (self.stays_on_device() && self.subtarget.has(&feature)))
            }
            Op::AtomicRmw { op, .. } if op.is_float() || op == RmwOp::Nand => true,
            Op::AtomicRmw { op: RmwOp::USubCond, .. } if self.bits != 32 || generation < Generation::Gfx12 => true,
            Op::AtomicRmw { op: RmwOp::USubSat, .. } if self.bits != 32 || !self.subtarget.has("gfx10-3-insts") => true,
            _ => !(is_shared || self.stays_on_device() || self.promises("amdgpu.no.remote.memory")),
        }
    }

    fn has_float_add(&self) -> bool {
        let (has, is_used) = (|feature| self.subtarget.has(feature), self.module.has_uses(self.inst));
        let may_flush = || {
            let mode = |key| text_attr(self.module, self.module.function_of(self.inst)?, key);
            self.promises("amdgpu.ignore.denormal.mode")
                || mode("denormal-fp-math-f32")
                    .or_else(|| mode("denormal-fp-math"))
                    .is_some_and(|mode| mode.starts_with("preserve-sign"))
        };
        match (self.space, self.ty) {
            (LOCAL, TypeId::FLOAT) => self.subtarget.generation() >= Generation::VolcanicIslands,
            (LOCAL, TypeId::DOUBLE) => has("gfx90a-insts") || has("gfx1250-insts"),
            (_, ty) if self.module.types.is_vector(ty) && self.bits != 32 => false,
            (LOCAL, _) => has("atomic-ds-pk-add-16-insts"),
            _ if !self.stays_on_device() => false,
            (_, TypeId::DOUBLE) => has("flat-buffer-global-fadd-f64-inst"),
            (_, TypeId::FLOAT) if !has("memory-atomic-fadd-f32-denormal-support") && !may_flush() => false,
            (FLAT, TypeId::FLOAT) => has("flat-atomic-fadd-f32-inst"),
            (FLAT, _) => has("atomic-flat-pk-add-16-insts"),
            (_, TypeId::FLOAT) => has(if is_used { "atomic-fadd-rtn-insts" } else { "atomic-fadd-no-rtn-insts" }),
            (_, ty) if self.module.types.scalar(ty) == TypeId::BFLOAT => has("atomic-global-pk-add-bf16-inst"),
            _ => {
                has("atomic-buffer-global-pk-add-f16-insts")
                    || (!is_used && has("atomic-buffer-global-pk-add-f16-no-rtn-insts"))
            }
        }
    }
}
