//! Exception handling: landing pads, funclets and the edges that unwind into them.

use lowgate_base::HashMap;

use super::calls::bundle;
use super::functions::Body;
use super::*;

const INVOKABLE_INTRINSICS: [&str; 9] = [
    "donothing",
    "seh.",
    "coro.resume",
    "coro.destroy",
    "coro.await.suspend.",
    "experimental.patchpoint",
    "fake.use",
    "experimental.gc.statepoint",
    "wasm.",
];

fn pad_of(module: &Module, block: BlockId) -> Option<InstId> {
    module.first_non_phi(block).filter(|&first| module[first].op.is_pad())
}

/// The funclet or `catchswitch` that a pad is nested in.
fn parent_of(module: &Module, pad: InstId) -> Option<InstId> {
    match module[pad].op {
        Op::CatchSwitch { .. } => module.operand(pad, 0).as_inst(),
        Op::CatchPad | Op::CleanupPad => module.operands(pad).last()?.as_inst(),
        _ => None,
    }
}

/// A pad and those around it, from the inside out. Ends even if they form a cycle.
fn enclosing(module: &Module, pad: Option<InstId>) -> impl Iterator<Item = InstId> + '_ {
    std::iter::successors(pad, |&pad| parent_of(module, pad)).take(limits::NESTING)
}

fn unwind_target(module: &Module, inst: InstId) -> Option<BlockId> {
    match module[inst].op {
        Op::Invoke(_) => module.successors(module.block_of(inst)).next_back(),
        Op::CleanupRet | Op::CatchSwitch { has_unwind: true } => module.operands(inst).get(1)?.as_block(),
        _ => None,
    }
}

/// The pad that an unwinding instruction is in.
fn source_pad(module: &Module, inst: InstId) -> Option<InstId> {
    match module[inst].op {
        Op::CatchSwitch { .. } => Some(inst),
        Op::CleanupRet => module.operand(inst, 0).as_inst(),
        _ => bundle(module, inst, "funclet")?.first()?.as_inst(),
    }
}

pub(super) fn check_invoke(module: &Module, id: InstId) -> Verdict {
    ensure!(
        unwind_target(module, id).and_then(|block| pad_of(module, block)).is_some(),
        "the unwind block must begin with a `landingpad` or another pad"
    );
    if let Some(name) = module.called_function(id).and_then(|callee| module.name(callee).strip_prefix(b"llvm.")) {
        ensure!(
            INVOKABLE_INTRINSICS.iter().any(|allowed| name.starts_with(allowed.as_bytes())),
            "this intrinsic cannot be invoked; call it"
        );
    }
    Ok(())
}

pub(super) fn check(module: &Module, body: &mut Body, id: InstId) -> Verdict {
    let (op, operands) = (module[id].op, module.operands(id));
    ensure!(
        module.global_operand(body.function, GlobalOperand::Personality).is_some(),
        "`{}` needs a function with a `personality`",
        op.keyword()
    );
    let is = |value: Value, is_kind: fn(&Op) -> bool| inst_where(module, value, is_kind).is_some();
    let can_nest_in =
        |parent: Value| module.is_zero(parent) || is(parent, |op| matches!(op, Op::CatchPad | Op::CleanupPad));
    let starts_with = |target: &Value, is_kind: fn(&Op) -> bool| {
        target.as_block().and_then(|block| pad_of(module, block)).is_some_and(|pad| is_kind(&module[pad].op))
    };
    let unwinds_to_funclet =
        |targets: &[Value]| targets.iter().all(|target| starts_with(target, |op| !matches!(op, Op::LandingPad { .. })));
    let fits = match op {
        Op::LandingPad { cleanup } => {
            let is_clause = |&clause: &Value| {
                module.types.is_ptr(module.type_of(clause))
                    || module.is_zero(clause) && module.types.is_aggregate(module.type_of(clause))
                    || module.const_kind(clause) == Some(&ConstKind::Aggregate)
            };
            (cleanup || !operands.is_empty()) && operands.iter().all(is_clause)
        }
        Op::CatchPad => is(operands[operands.len() - 1], |op| matches!(op, Op::CatchSwitch { .. })),
        Op::CleanupPad => can_nest_in(operands[operands.len() - 1]),
        Op::CatchSwitch { has_unwind } => {
            let (unwind, handlers) = operands[1..].split_at(has_unwind.into());
            can_nest_in(operands[0])
                && unwinds_to_funclet(unwind)
                && handlers.iter().all(|handler| starts_with(handler, |op| *op == Op::CatchPad))
        }
        Op::CatchRet => is(operands[0], |op| *op == Op::CatchPad),
        Op::CleanupRet => is(operands[0], |op| *op == Op::CleanupPad) && unwinds_to_funclet(&operands[1..]),
        _ => true,
    };
    ensure!(fits, "this `{}` lacks a clause, or names the wrong kind of clause, pad or block", op.keyword());
    if let Op::LandingPad { .. } | Op::Resume = op {
        let ty = if op == Op::Resume { module.type_of(operands[0]) } else { module[id].ty };
        ensure!(
            *body.exception_type.get_or_insert(ty) == ty,
            "all `landingpad`s and `resume`s of a function must have one type"
        );
    } else {
        body.has_funclets = true;
    }
    if op.is_pad() { entries(module, id) } else { Ok(()) }
}

/// Checks the edges into a pad.
fn entries(module: &Module, pad: InstId) -> Verdict {
    let (block, parent) = (module.block_of(pad), parent_of(module, pad));
    ensure!(
        module.previous_block(block).is_some() && pad_of(module, block) == Some(pad),
        "a pad must begin a block other than the entry"
    );
    for terminator in module.inst_users(block) {
        let unwinds = unwind_target(module, terminator) == Some(block);
        if module[pad].op == Op::CatchPad {
            ensure!(
                Some(terminator) == parent && !unwinds,
                "a `catchpad` can only be reached as a handler of its `catchswitch`"
            );
            continue;
        }
        let is_invoke = matches!(module[terminator].op, Op::Invoke(_));
        let also_returns = is_invoke && module.successors(module.block_of(terminator)).next() == Some(block);
        ensure!(unwinds && !also_returns, "a pad can only be reached by unwinding");
        if let Op::LandingPad { .. } = module[pad].op {
            ensure!(is_invoke, "a `landingpad` can only be reached from an `invoke`");
        } else if module.called_intrinsic(terminator).is_none() {
            let source = source_pad(module, terminator);
            ensure!(
                module[terminator].op != Op::CleanupRet || source != parent,
                "a `cleanupret` must leave its cleanup"
            );
            let left: Vec<InstId> = enclosing(module, source).take_while(|&outer| Some(outer) != parent).collect();
            ensure!(!left.contains(&pad), "a pad cannot handle exceptions raised within it");
            ensure!(
                left.last().map_or(source, |&last| parent_of(module, last)) == parent,
                "one unwind edge can enter only one pad"
            );
        }
    }
    Ok(())
}

/// Checks that each funclet unwinds to one place, that those places form no cycle, and that calls name their funclet.
pub(super) fn check_funclets(module: &Module, function: GlobalId, faults: &mut Faults) {
    let mut exits: HashMap<InstId, Option<InstId>> = HashMap::default();
    for inst in module.function_insts(function) {
        faults.note(module.span(inst), record_exit(module, inst, &mut exits));
    }
    let sibling = |pad: &InstId| {
        exits.get(pad).copied().flatten().filter(|&next| parent_of(module, next) == parent_of(module, *pad))
    };
    let mut walk_of = HashMap::default();
    for pad in module.blocks(function).filter_map(|block| pad_of(module, block)) {
        let again = std::iter::successors(Some(pad), sibling).find_map(|pad_on_walk| walk_of.insert(pad_on_walk, pad));
        if again == Some(pad) {
            faults.note(module.span(pad), Err("pads cannot handle each other's exceptions".into()));
        }
        if let (Op::CatchPad, Some(switch), Some(&exit)) = (module[pad].op, parent_of(module, pad), exits.get(&pad))
            && exit != unwind_target(module, switch).and_then(|block| pad_of(module, block))
        {
            faults.note(module.span(pad), Err("a catch must unwind to where its `catchswitch` does".into()));
        }
        if matches!(module[pad].op, Op::CatchPad | Op::CleanupPad) {
            calls_in_funclet(module, module.block_of(pad), faults);
        }
    }
}

fn record_exit(module: &Module, inst: InstId, exits: &mut HashMap<InstId, Option<InstId>>) -> Verdict {
    if module[inst].op.is_pad() {
        ensure!(
            enclosing(module, parent_of(module, inst)).all(|outer| outer != inst),
            "a pad cannot be nested in itself"
        );
    }
    if matches!(module[inst].op, Op::Invoke(_) | Op::CleanupRet | Op::CatchSwitch { has_unwind: true }) {
        let target = unwind_target(module, inst).and_then(|block| pad_of(module, block));
        let stays_in = target.and_then(|target| parent_of(module, target));
        for left in enclosing(module, source_pad(module, inst)).take_while(|&pad| Some(pad) != stays_in) {
            ensure!(
                *exits.entry(left).or_insert(target) == target,
                "all edges that unwind out of a funclet must go to one place"
            );
        }
    }
    Ok(())
}

/// Objective-C's intrinsics become real calls, so in a funclet they need its token.
fn calls_in_funclet(module: &Module, entry: BlockId, faults: &mut Faults) {
    let (mut pending, mut seen) = (vec![entry], HashSet::default());
    while let Some(block) = pending.pop() {
        for inst in module.insts(block).filter(|&inst| {
            module.intrinsic_name(inst).starts_with("objc.") && bundle(module, inst, "funclet").is_none()
        }) {
            faults.note(module.span(inst), Err("in a funclet, this call needs a \"funclet\" bundle".into()));
        }
        if module.terminator(block).is_some_and(|last| module[last].op != Op::CatchRet) {
            pending
                .extend(module.successors(block).filter(|&next| pad_of(module, next).is_none() && seen.insert(next)));
        }
    }
}
