//! Narrows the ranges of thread and cluster ids to what a kernel's launch bounds allow.

use lowgate_llvm::{Attr, AttrKind, CallingConv, GlobalId, Module, Place, Value};
use lowgate_target::Gate;

use crate::support::{insts_where, intersect_ranges, numbers_attr};
use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::function(
    "nvvm-intr-range",
    Gate::NVPTX,
    "Adds `range` to reads of special registers, from a kernel's launch bounds.",
    run,
);

const BLOCK_LIMITS: [u64; 3] = [1024, 1024, 64];
const CLUSTER_LIMITS: [u64; 3] = [0x7fff_ffff, 0xffff, 0xffff];

fn run(module: &mut Module, kernel: GlobalId, _: &mut Context) -> PassResult {
    let product = |key| numbers_attr(module, kernel, key).map(|sizes| sizes.into_iter().fold(1, u64::saturating_mul));
    let threads = product("nvvm.reqntid").or_else(|| product("nvvm.maxntid"));
    let blocks = product("nvvm.maxclusterrank").or_else(|| product("nvvm.cluster_dim"));
    if module[kernel].props.convention != CallingConv::PTX_KERNEL || threads.or(blocks).is_none() {
        return Ok(());
    }
    for call in insts_where(module, kernel, |inst| module.called_intrinsic(inst).is_some()) {
        let register = module.intrinsic_name(call).strip_prefix("nvvm.read.ptx.sreg.");
        let Some((first, count)) = register.and_then(|register| values_of(register, threads, blocks)) else { continue };
        let [Value::Const(low), Value::Const(high)] =
            [first, count.saturating_add(first)].map(|bound| module.const_uint(module[call].ty, bound))
        else {
            continue;
        };
        let known = module.call_attr(call, Place::Return, AttrKind::Range);
        let range =
            known.map_or(Attr::Range(low, high), |known| intersect_ranges(module, Attr::Range(low, high), known));
        if count != 0 {
            module.add_attr(call, Place::Return, range);
        }
    }
    Ok(())
}

/// The least value of a register, and how many it may have. Indices start at 0 and sizes at 1.
fn values_of(register: &str, threads: Option<u64>, blocks: Option<u64>) -> Option<(u64, u64)> {
    let (name, last) = register.rsplit_once('.')?;
    let along = |limits: [u64; 3], total: Option<u64>| Some(limits["xyz".find(last)?].min(total.unwrap_or(u64::MAX)));
    Some(match (name, last) {
        ("tid", _) => (0, along(BLOCK_LIMITS, threads)?),
        ("ntid", _) => (1, along(BLOCK_LIMITS, threads)?),
        ("cluster.ctaid", _) => (0, along(CLUSTER_LIMITS, blocks)?),
        ("cluster.nctaid", _) => (1, along(CLUSTER_LIMITS, blocks)?),
        ("cluster", "ctarank") => (0, blocks?),
        ("cluster", "nctarank") => (1, blocks?),
        _ => return None,
    })
}
