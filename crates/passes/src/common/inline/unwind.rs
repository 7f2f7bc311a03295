//! Sends the copy's exceptions to the landing pad of an inlined `invoke`.

use lowgate_base::IndexSet;
use lowgate_llvm::{BlockId, InstId, Module, Op, Position, Value};

use super::Site;

/// The block that an `invoke` unwinds to, and its pad.
fn handler(module: &Module, call: InstId) -> Option<(BlockId, InstId)> {
    let Op::Invoke(_) = module[call].op else { return None };
    let block = module.successors(module.block_of(call)).nth(1)?;
    Some((block, module.first_non_phi(block)?))
}

pub(super) fn unwinds_to_funclet(module: &Module, call: InstId) -> bool {
    handler(module, call).is_some_and(|(_, pad)| !matches!(module[pad].op, Op::LandingPad { .. }))
}

pub(super) fn forward_exceptions(module: &mut Module, site: &Site) {
    let Some((handler_block, pad)) = handler(module, site.call) else { return };
    let from = module.block_of(site.call);
    let phis: Vec<(InstId, Value)> =
        module.phis(handler_block).filter_map(|phi| Some((phi, module.incoming_value(phi, from)?))).collect();
    let insts = site.insts(module);
    for inner in insts.iter().filter_map(|&inst| Some(handler(module, inst)?.1)).collect::<IndexSet<_>>() {
        let clauses = [module.operands(inner), module.operands(pad)].concat();
        module.set_operands(inner, &clauses);
        if module[pad].op == (Op::LandingPad { cleanup: true }) {
            module.inst_mut(inner).op = module[pad].op;
        }
    }
    let mut resumption = None;
    for inst in insts {
        let block = module.block_of(inst);
        match module[inst].op {
            Op::Call(_) if may_unwind(module, inst) => {
                let block = make_invoke(module, site, inst, handler_block);
                phis.iter().for_each(|&(phi, value)| module.add_incoming(phi, value, block));
            }
            Op::Resume => {
                let (body, inner_phis) = resumption.get_or_insert_with(|| split_handler(module, pad, &phis));
                let values = phis.iter().map(|phi| phi.1).chain([module.operand(inst, 0)]);
                inner_phis.iter().zip(values).for_each(|(&phi, value)| module.add_incoming(phi, value, block));
                module.build_before(inst).br(*body);
                module.erase_inst(inst);
            }
            _ => {}
        }
    }
    module.remove_predecessor(handler_block, from, false);
}

fn may_unwind(module: &Module, call: InstId) -> bool {
    let asm = module.callee(call).and_then(|callee| module.inline_asm_of(callee));
    module.may_throw(call)
        && asm.is_none_or(|asm| asm.unwinds)
        && !matches!(module.intrinsic_name(call), "experimental.guard" | "experimental.deoptimize")
}

/// Gives the block that the `invoke` ends.
fn make_invoke(module: &mut Module, site: &Site, inst: InstId, handler: BlockId) -> BlockId {
    let (Op::Call(mut call), name) = (module[inst].op, module.name_with("", inst, ".noexc")) else {
        unreachable!("it is a call")
    };
    // The copy must go on starting with its entry.
    let (block, rest) = match module.block_of(inst) == site.entry {
        true => (site.entry, module.split_block(inst, name)),
        false => module.split_block_cheaply(inst, name),
    };
    module.terminator(block).into_iter().for_each(|branch| module.erase_inst(branch));
    let mut operands = module.operands(inst).to_vec();
    operands.splice(operands.len() - 1..operands.len() - 1, [rest.into(), handler.into()]);
    call.tail = None;
    let (ty, location, name) = (module[inst].ty, module[inst].location, module.name_with("", inst, ""));
    let invoke =
        module.build(Position::End(block)).with_location(location).insert(Op::Invoke(call), ty, &operands, name);
    module.replace_inst(inst, invoke);
    block
}

/// Splits the handler below its pad, so that a `resume` can jump there. Gives the lower half, with a phi for each
/// of `phis` and one for the exception.
fn split_handler(module: &mut Module, pad: InstId, phis: &[(InstId, Value)]) -> (BlockId, Vec<InstId>) {
    let (block, first) = (module.block_of(pad), module.next_inst(pad).expect("a pad is no terminator"));
    let body = module.split_block(first, module.name_with("", block, ".body"));
    let merge = |outer: InstId| {
        let name = if outer == pad { b"eh.lpad-body".to_vec() } else { module.name_with("", outer, ".lpad-body") };
        let ty = module[outer].ty;
        let inner = module.build(Position::Ahead(first)).without_location().phi(ty, 2, name);
        module.replace_all_uses(outer, inner);
        module.add_incoming(inner, outer, block);
        inner
    };
    (body, phis.iter().map(|phi| phi.0).chain([pad]).map(merge).collect())
}
