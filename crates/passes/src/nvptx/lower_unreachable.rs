//! PTX has no `unreachable`, and `ptxas` would take such a block to fall into the next, widening divergent regions.

use lowgate_base::Diagnostic;
use lowgate_llvm::{AttrKind, Call, GlobalId, InlineAsm, InstId, Module, Op, Place, TypeId};
use lowgate_target::Gate;

use crate::{Context, Mode, Optnone, Pass, PassOption, PassResult};

const TRAP: PassOption =
    PassOption::switch("trap-unreachable", false, "`unreachable` becomes a trap, which needs no `exit`");
const NO_TRAP_AFTER_NORETURN: PassOption =
    PassOption::switch("no-trap-after-noreturn", false, "But not after a `noreturn` call");

pub const PASS: Pass = Pass::function(
    "nvptx-lower-unreachable",
    Gate::NVPTX,
    "Puts an `exit` instruction before each `unreachable`.",
    run,
)
.options(&[TRAP, NO_TRAP_AFTER_NORETURN])
.optnone(Optnone::AlwaysSkipped);

fn run(module: &mut Module, function: GlobalId, cx: &mut Context) -> PassResult {
    let ends = module.blocks(function).filter_map(|block| module.terminator(block));
    for end in
        ends.filter(|&end| module[end].op == Op::Unreachable && !becomes_trap(module, end, cx)).collect::<Vec<_>>()
    {
        if module.previous_inst(end).is_some_and(|call| module.intrinsic_name(call) == "amdgcn.cs.chain") {
            // `llc` as a whole stops here too, in its verifier.
            if cx.mode == Mode::Llc {
                let message = "NVPTX needs an `exit` after this AMDGPU chain call, where only `unreachable` may be";
                return Err(Diagnostic::error(module.span(end), message));
            }
            module.waivers.chain_call_end = true;
            cx.warn(
                module.span(end),
                "`llc` puts an `exit` after this AMDGPU chain call, though `opt` rejects the result",
            );
        }
        let (text, constraints) = (module.symbols.intern("exit;"), Default::default());
        let exit = InlineAsm {
            text,
            constraints,
            side_effects: true,
            align_stack: false,
            intel_dialect: false,
            unwinds: false,
        };
        let (exit, signature) = (module.const_inline_asm(exit), module.types.function(TypeId::VOID, &[], false));
        module.build_before(end).without_location().call_with(Call::new(signature), exit, &[], "");
    }
    Ok(())
}

fn becomes_trap(module: &Module, unreachable: InstId, cx: &Context) -> bool {
    let call = module.previous_inst(unreachable).filter(|&inst| matches!(module[inst].op, Op::Call(_)));
    let follows_trap = call.is_some_and(|call| {
        matches!(module.intrinsic_name(call), "trap" | "ubsantrap")
            && module.string_attr(call, Place::Function, "trap-func-name").is_none()
    });
    let follows_noreturn =
        call.is_some_and(|call| module.call_attr(call, Place::Function, AttrKind::NoReturn).is_some());
    follows_trap || (cx.switch(&TRAP) && !(follows_noreturn && cx.switch(&NO_TRAP_AFTER_NORETURN)))
}
