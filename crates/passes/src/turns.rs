//! Runs function passes. Given several, it takes each function through them all, while that is in the processor's
//! cache and its analyses hold.

use lowgate_llvm::{AttrKind, Module};

use crate::analyses::Analyses;
use crate::{Context, Pass, PassResult, Run};

/// A pass, as one step of a run.
pub struct Turn<'a> {
    pub pass: &'a Pass,
    pub step: u16,
    pub cx: Context<'a>,
    pub has_changed: bool,
}

/// The passes must be function passes, of the row that the module has begun.
pub fn take_turns(module: &mut Module, turns: &mut [Turn]) -> PassResult {
    for (function, position) in module.definitions().zip(0..).collect::<Vec<_>>() {
        let (mut analyses, is_optnone) = (Analyses::default(), module.has_fn_attr(function, AttrKind::OptNone));
        for turn in turns.iter_mut().filter(|turn| !(is_optnone && turn.pass.skips_optnone(turn.cx.mode))) {
            let Run::Function(run) = turn.pass.run else { unreachable!("a row holds only function passes") };
            module.begin_turn(turn.step, position);
            turn.cx.analyses = analyses;
            run(module, function, &mut turn.cx)?;
            analyses = std::mem::take(&mut turn.cx.analyses).after_pass(module.changed());
            turn.has_changed |= module.changed();
        }
    }
    module.order_declarations();
    Ok(())
}
