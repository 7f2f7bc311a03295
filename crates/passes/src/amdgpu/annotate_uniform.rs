//! Tells instruction selection which branches and addresses are uniform, and which loads may use the scalar cache.

use lowgate_llvm::analysis::{AliasRules, Clobbers};
use lowgate_llvm::{GlobalId, InstId, Module, Op, Value};
use lowgate_target::amdgpu_space::*;
use lowgate_target::{Arch, Gate};

use crate::common::divergence::uniformity_of;
use crate::support::quoted;
use crate::{Context, Mode, Optnone, Pass, PassResult};

pub const PASS: Pass = Pass::function(
    "amdgpu-annotate-uniform",
    Gate::AMDGPU,
    "Marks uniform branches and load addresses, and the loads whose memory the kernel has not written.",
    run,
)
.optnone(Optnone::AlwaysSkipped);

fn run(module: &mut Module, function: GlobalId, cx: &mut Context) -> PassResult {
    let candidate = |inst: InstId| match module[inst].op {
        Op::Br => Some((inst, None)),
        Op::Load(_) => Some((inst, Some(module.operand(inst, 0)))),
        _ => None,
    };
    let candidates: Vec<(InstId, Option<Value>)> = module.function_insts(function).filter_map(candidate).collect();
    if candidates.is_empty() {
        return Ok(());
    }
    let dominators = cx.analyses.dominators(module, function);
    let uniformity = uniformity_of(module, function, &dominators, cx.target);
    let rules = match cx.mode {
        Mode::Llc => AliasRules::BASIC,
        Mode::Opt => AliasRules {
            reads_metadata: true,
            spaces_may_alias: may_alias,
            is_constant_space: |space| matches!(space, CONSTANT | CONSTANT_32BIT),
        },
    };
    let mut marks = Vec::new();
    let may_be_scalar = |pointer| {
        module[function].props.convention.is_amdgpu_entry()
            && module.address_space_of(pointer) == Some(GLOBAL)
            && !uniformity.is_divergent(pointer)
    };
    let loads: Vec<InstId> =
        candidates.iter().filter(|(_, pointer)| pointer.is_some_and(may_be_scalar)).map(|&(load, _)| load).collect();
    let writers = if loads.is_empty() {
        Vec::new()
    } else {
        Clobbers::new(module, &dominators, rules, really_writes).find_all(&loads)
    };
    let mut writers = loads.into_iter().zip(writers).peekable();
    for (inst, pointer) in candidates {
        let Some(pointer) = pointer else {
            marks.extend((!uniformity.is_divergent(inst)).then_some((inst, "amdgpu.uniform")));
            continue;
        };
        if uniformity.is_divergent(pointer) {
            continue;
        }
        marks.extend(pointer.as_inst().map(|address| (address, "amdgpu.uniform")));
        if let Some((_, writer)) = writers.next_if(|&(load, _)| load == inst) {
            match writer {
                None => marks.push((inst, "amdgpu.noclobber")),
                Some(writer) if cx.target.arch() == Arch::Amdgcn => remark!(
                    cx,
                    module.span(inst),
                    "{} cannot use the scalar cache: a `{}` before it may write its memory",
                    quoted(module, inst),
                    module[writer].op.keyword()
                ),
                Some(_) => {}
            }
        }
    }

    let empty = module.md_tuple(&[]);
    for (inst, name) in marks {
        let kind = module.md_kind(name);
        module.set_attachment(inst, kind, Some(empty));
    }
    cx.analyses.keep_all(uniformity);
    Ok(())
}

/// Fences and barriers order memory without writing it, and so do atomics on other memory.
fn really_writes(clobbers: &Clobbers, writer: InstId, load: InstId) -> bool {
    let module = clobbers.module;
    match module[writer].op {
        Op::Fence { .. } => false,
        Op::CmpXchg { .. } | Op::AtomicRmw { .. } => clobbers.may_share_object(writer, load),
        _ => !module.intrinsic_name(writer).strip_prefix("amdgcn.").is_some_and(|name| {
            name.starts_with("s.barrier")
                || matches!(
                    name,
                    "s.cluster.barrier"
                        | "s.get.barrier.state"
                        | "s.wakeup.barrier"
                        | "wave.barrier"
                        | "sched.barrier"
                        | "sched.group.barrier"
                        | "iglp.opt"
                )
        }),
    }
}

fn may_alias(a: u32, b: u32) -> bool {
    let is_device_memory = |space| {
        matches!(
            space,
            GLOBAL | CONSTANT | CONSTANT_32BIT | BUFFER_FAT_POINTER | BUFFER_RESOURCE | BUFFER_STRIDED_POINTER
        )
    };
    a == b
        || a.max(b) > BUFFER_STRIDED_POINTER
        || (is_device_memory(a) && is_device_memory(b))
        || (a.min(b) == FLAT && a.max(b) != REGION)
}
