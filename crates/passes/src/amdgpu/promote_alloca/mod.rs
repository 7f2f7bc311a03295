//! Moves private arrays out of scratch memory: into a vector in registers, or else into LDS.

mod lds;
mod vector;
mod vector_plan;

use std::cmp::Reverse;

use lowgate_base::HashSet;
use lowgate_llvm::analysis::{Cycles, Dominators};
use lowgate_llvm::{AttrKind, GlobalId, InstId, Module, Op, TypeId, UseId, Value};
use lowgate_target::{Arch, Gate};

use super::occupancy::Occupancy;
use crate::support::{counted, insts_where, numbers_attr, quoted};
use crate::{Context, Optnone, Pass, PassOption, PassResult};

const NO_VECTOR: PassOption =
    PassOption::switch("disable-promote-alloca-to-vector", false, "Move nothing into registers");
const NO_LDS: PassOption = PassOption::switch("disable-promote-alloca-to-lds", false, "Move nothing into LDS");
const LIMIT: PassOption = PassOption::number(
    "amdgpu-promote-alloca-to-vector-limit",
    0,
    "The bytes of registers that the budget is a share of; 0 for all that the function may use",
);
const MAX_REGISTERS: PassOption =
    PassOption::number("amdgpu-promote-alloca-to-vector-max-regs", 32, "The most 32-bit registers for one vector");
const RATIO: PassOption = PassOption::number(
    "amdgpu-promote-alloca-to-vector-vgpr-ratio",
    4,
    "The budget for vectors is one in this many registers",
);
const LOOP_WEIGHT: PassOption = PassOption::number(
    "promote-alloca-vector-loop-user-weight",
    4,
    "How much more a use counts for each loop around it",
);

pub const PASS: Pass = Pass::function(
    "amdgpu-promote-alloca",
    Gate::AMDGPU,
    "Moves private arrays out of scratch memory, into vector registers or LDS.",
    |module, function, cx| run(module, function, true, cx),
)
.options(&[NO_VECTOR, NO_LDS, LIMIT, MAX_REGISTERS, RATIO, LOOP_WEIGHT])
.optnone(Optnone::AlwaysSkipped);

pub const TO_VECTOR: Pass = Pass::function(
    "amdgpu-promote-alloca-to-vector",
    Gate::AMDGPU,
    "Moves private arrays out of scratch memory into vector registers.",
    |module, function, cx| run(module, function, false, cx),
)
.options(&[NO_VECTOR, LIMIT, MAX_REGISTERS, RATIO, LOOP_WEIGHT])
.optnone(Optnone::AlwaysSkipped);

/// Why something cannot be done, as the end of a sentence.
type Reason = String;

struct Candidate {
    alloca: InstId,
    vector: Result<vector_plan::Plan, Reason>,
    /// The users that change with the address space. `None` where LDS is not tried.
    lds: Option<Result<Vec<InstId>, Reason>>,
    score: u64,
}

fn run(module: &mut Module, function: GlobalId, tries_lds: bool, cx: &mut Context) -> PassResult {
    let allocas = insts_where(module, function, |inst| matches!(module[inst].op, Op::Alloca { .. }));
    if allocas.is_empty() {
        return Ok(());
    }
    let subtarget = module.subtarget(function, cx.target);
    if !subtarget.has("promote-alloca") {
        cx.remark(module.span(function), "every alloca stays in scratch memory: the feature `promote-alloca` is off");
        return Ok(());
    }
    let occupancy = Occupancy::new(module, function, &subtarget);
    let mut lds = tries_lds.then(|| lds::Space::new(module, function, &subtarget, &occupancy, cx.target));
    let mut budget = vector_budget(module, function, &occupancy, lds.as_ref().map_or(0, |lds| lds.used), cx);

    for Candidate { alloca, vector, lds: lds_users, .. } in candidates(module, function, allocas, tries_lds, cx) {
        let (span, size) = (module.span(alloca), module.alloca_size(alloca).unwrap_or(0));
        // Promotion takes the name away.
        let name = if cx.keeps_remarks() { quoted(module, alloca) } else { String::new() };
        let no_vector = match vector {
            Ok(plan) if size * 8 <= budget => {
                budget -= size * 8;
                vector::promote(module, alloca, &plan);
                remark!(cx, span, "{name} is now a vector in {}", counted(size.div_ceil(4), "register"));
                continue;
            }
            Ok(_) => {
                format!("it needs {} and the budget has {} left", counted(size.div_ceil(4), "register"), budget / 32)
            }
            Err(reason) => reason,
        };
        let in_lds = lds.as_mut().zip(lds_users).map(|(lds, users)| lds.promote(module, alloca, &users?));
        match in_lds {
            Some(Ok(bytes)) => {
                remark!(cx, span, "{name} now takes {} of LDS; it is no vector as {no_vector}", counted(bytes, "byte"))
            }
            Some(Err(no_lds)) if no_lds != no_vector => remark!(
                cx,
                span,
                "{name} stays in scratch memory: it is no vector as {no_vector}, and not in LDS as {no_lds}"
            ),
            _ => remark!(cx, span, "{name} stays in scratch memory: {no_vector}"),
        }
    }
    lds.into_iter().for_each(|lds| lds.finish(module));
    Ok(())
}

/// An option's value: from the command line, or else from the function's attribute of the same name.
fn setting(module: &Module, function: GlobalId, option: &PassOption, cx: &Context) -> Option<u64> {
    if cx.is_given(option) {
        Some(cx.number(option))
    } else {
        numbers_attr(module, function, option.name).map(|numbers| numbers[0])
    }
}

/// The bits of registers that all vectors together may take.
fn vector_budget(module: &Module, function: GlobalId, occupancy: &Occupancy, lds: u64, cx: &Context) -> u64 {
    // A function that stays a call would have to save any register past the first 32.
    let is_called =
        !module[function].props.convention.is_amdgpu_entry() && !module.has_fn_attr(function, AttrKind::AlwaysInline);
    let bits = match cx.number(&LIMIT) {
        0 if cx.target.arch() == Arch::R600 => 128 * 32,
        0 => occupancy.vector_registers(lds).min(if is_called { 32 } else { u64::MAX }) * 32,
        bytes => bytes.min(u32::MAX.into()) * 8,
    };
    bits / setting(module, function, &RATIO, cx).unwrap_or(cx.number(&RATIO)).max(1)
}

/// The allocas whose uses are all known, the most used first.
fn candidates(
    module: &mut Module,
    function: GlobalId,
    allocas: Vec<InstId>,
    tries_lds: bool,
    cx: &mut Context,
) -> Vec<Candidate> {
    // Loops only weigh one alloca against another.
    let loops = (allocas.len() > 1).then(|| Cycles::loops(module, &Dominators::new(module, function)));
    let usual_registers = if cx.target.arch() == Arch::R600 { 16 } else { cx.number(&MAX_REGISTERS) };
    let registers = setting(module, function, &MAX_REGISTERS, cx).unwrap_or(usual_registers);
    let switched_off = |option: &PassOption, cx: &Context| {
        if cx.switch(option) { Err(format!("`-{}` is given", option.name)) } else { Ok(()) }
    };
    let mut candidates = Vec::new();
    for alloca in allocas {
        let uses = match uses_of(module, alloca) {
            Ok(uses) => uses,
            Err(reason) => {
                remark!(cx, module.span(alloca), "{} stays in scratch memory: {reason}", quoted(module, alloca));
                continue;
            }
        };
        let accesses = uses
            .iter()
            .map(|&(user, _)| user)
            .filter(|&user| !matches!(module[user].op, Op::Gep { .. } | Op::Select | Op::Phi));
        let weight = cx.number(&LOOP_WEIGHT).min(u16::MAX.into());
        let depth = |user| loops.as_ref().and_then(|loops| Some(loops[loops.innermost(module.block_of(user))?].depth));
        let score = accesses.map(|user| 1 + weight * u64::from(depth(user).unwrap_or(0))).sum();
        let vector =
            switched_off(&NO_VECTOR, cx).and_then(|()| vector_plan::Plan::new(module, alloca, &uses, registers));
        let lds = tries_lds
            .then(|| switched_off(&NO_LDS, cx).and_then(|()| lds::users_to_change(module, function, alloca, &uses)));
        candidates.push(Candidate { alloca, vector, lds, score });
    }
    candidates.sort_by_key(|candidate| Reverse(candidate.score));
    candidates
}

/// Every use of a pointer into the alloca, with its user. A pointer comes before its own uses.
fn uses_of(module: &Module, alloca: InstId) -> Result<Vec<(InstId, UseId)>, Reason> {
    if !module.is_static_alloca(alloca) || !module.is_one(module.operand(alloca, 0)) {
        return Err("only an alloca of one element in the entry block is moved".into());
    }
    let (mut uses, mut seen, mut pending) = (Vec::new(), HashSet::default(), vec![alloca]);
    while let Some(pointer) = pending.pop() {
        if !seen.insert(pointer) {
            continue;
        }
        for id in module.uses(pointer) {
            let Some(user) = module.user(id).as_inst() else { continue };
            uses.push((user, id));
            let merged = match module[user].op {
                op if op.pointer_operand().is_some_and(|index| index != module.operand_index(id)) => {
                    return Err("its address is stored".into());
                }
                Op::Select => &module.operands(user)[1..],
                Op::Phi if module.operands(user).len() > 2 => {
                    return Err(format!("{} merges more than two pointers", quoted(module, user)));
                }
                Op::Phi => module.operands(user),
                Op::Gep { .. } | Op::ExtractElement => &[],
                _ if matches!(module.intrinsic_name(user), "launder.invariant.group" | "strip.invariant.group") => &[],
                _ => continue,
            };
            if !all_point_into(module, merged, pointer.into(), alloca) {
                return Err(format!("{} may point to something else", quoted(module, user)));
            }
            pending.push(user);
        }
    }
    Ok(uses)
}

/// Whether each of `pointers` is null or points into the alloca, as `known` does.
fn all_point_into(module: &Module, pointers: &[Value], known: Value, alloca: InstId) -> bool {
    pointers.iter().all(|&pointer| {
        pointer == known || module.is_zero(pointer) || module.underlying_object(pointer) == alloca.into()
    })
}

fn allocated_type(module: &Module, alloca: InstId) -> TypeId {
    match module[alloca].op {
        Op::Alloca { allocated, .. } => allocated,
        _ => module[alloca].ty,
    }
}

/// Blames a user that cannot be rewritten.
fn used_by(module: &Module, user: InstId) -> Reason {
    match module.called_function(user) {
        Some(callee) => format!("it is passed to {}", quoted(module, callee)),
        None => format!("`{}` uses its address", module[user].op.keyword()),
    }
}
