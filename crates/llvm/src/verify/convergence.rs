//! Convergence control tokens.

use super::calls::bundle;
use super::*;
use crate::analysis::Dominators;

pub(super) fn check(module: &Module, function: GlobalId, dominators: &Dominators, faults: &mut Faults) {
    for block in module.blocks(function) {
        let mut is_first = true;
        for inst in module.insts(block).filter(|&inst| module[inst].op.call().is_some()) {
            let is_convergent = module.call_attr(inst, Place::Function, AttrKind::Convergent).is_some();
            faults.note(module.span(inst), check_call(module, dominators, inst, is_convergent, is_first));
            is_first &= !is_convergent;
        }
    }
}

fn role(module: &Module, value: Value) -> Option<&'static str> {
    module.intrinsic_name(value).strip_prefix("experimental.convergence.")
}

fn check_call(module: &Module, dominators: &Dominators, call: InstId, is_convergent: bool, is_first: bool) -> Verdict {
    let (token, block) = (bundle(module, call, "convergencectrl").map(|operands| operands[0]), module.block_of(call));
    ensure!(
        token.is_none_or(|token| role(module, token).is_some()),
        "a convergence token must come from a convergence intrinsic"
    );
    match role(module, call.into()) {
        Some("loop") => {
            ensure!(
                token.is_some() && is_first,
                "`convergence.loop` needs a token, and must be the first convergent call of its block"
            );
        }
        Some(role) => {
            ensure!(token.is_none(), "`convergence.{role}` takes no token",);
            let starts_function = is_first
                && module.previous_block(block).is_none()
                && module.has_fn_attr(module[block].function, AttrKind::Convergent);
            ensure!(
                role != "entry" || starts_function,
                "`convergence.entry` must be the first convergent call of a `convergent` function"
            );
        }
        None if is_convergent => {
            let Some(Value::Inst(token)) = token else {
                return Err("in a function with convergence tokens, every `convergent` call needs one".into());
            };
            let home = module.block_of(token);
            let is_in_cycle_without_token =
                home != block && reaches_avoiding(module, block, home) && dominators.is_reachable(block);
            ensure!(
                !is_in_cycle_without_token,
                "a token from outside a cycle can only be used by that cycle's `convergence.loop`"
            );
        }
        None => {}
    }
    Ok(())
}

/// Whether `block` can reach itself without passing through `avoided`.
fn reaches_avoiding(module: &Module, block: BlockId, avoided: BlockId) -> bool {
    let (mut pending, mut seen) = (vec![block], HashSet::from_iter([avoided]));
    while let Some(next) = pending.pop() {
        pending.extend(module.predecessors(next).filter(|&previous| seen.insert(previous)));
    }
    seen.contains(&block)
}
