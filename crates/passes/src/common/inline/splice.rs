//! Puts the copy where the call was.

use lowgate_llvm::{BlockId, InstId, Module, Op, Position};

use super::Site;

/// Replaces an unconditional branch by the contents of its target, which has no other predecessor.
pub(super) fn absorb(module: &mut Module, branch: InstId, target: BlockId) {
    let block = module.block_of(branch);
    for phi in module.phis(target).collect::<Vec<_>>() {
        module.replace_inst(phi, module.operand(phi, 0));
    }
    module.erase_inst(branch);
    module.replace_all_uses(target, block);
    move_contents(module, target, Position::End(block));
}

/// Empties a block into `position`, and erases it.
fn move_contents(module: &mut Module, block: BlockId, position: Position) {
    if let Some(first) = module.first_inst(block) {
        module.splice_from(first, position);
    }
    module.erase_blocks(&[block]);
}

pub(super) fn splice(module: &mut Module, site: &Site) {
    let (call, blocks) = (site.call, site.blocks(module));
    branch_to_normal_destination(module, site);
    if let (&[ret], [_]) = (&site.returns[..], &blocks[..]) {
        move_contents(module, site.entry, Position::Before(call));
        return finish_with_one_return(module, call, ret);
    }
    let (head, tail) = module.split_block_cheaply(call, module.name_with("", site.callee, ".exit"));
    let branch = module.terminator(head).expect("a split leaves a branch");
    module.set_operand(branch, 0, site.entry);
    blocks.iter().for_each(|&block| module.move_block(block, Some(tail)));
    let mut phi = None;
    match site.returns[..] {
        [] => module.erase_inst(call),
        [ret] => {
            let last = module.block_of(ret);
            module.replace_all_uses(last, tail);
            move_contents(module, last, module.start_of(tail));
            finish_with_one_return(module, call, ret);
        }
        _ => phi = join_returns(module, site, tail),
    }
    let ends_in_tail_calls = blocks
        .iter()
        .filter(|&&block| module[block].is_placed())
        .any(|&block| module.terminator(block).is_some_and(|last| super::follows_musttail_call(module, last)));
    if ends_in_tail_calls && !module.has_uses(tail) {
        module.erase_blocks(&[tail]);
    }
    let entry = module.single_successor(head).expect("the branch to the copy");
    absorb(module, branch, entry);
    if let Some((phi, value)) = phi.and_then(|phi| Some((phi, module.simplify_inst(phi)?))) {
        module.replace_inst(phi, value);
    }
}

/// Makes an `invoke` an ordinary instruction in front of a branch to its normal destination.
fn branch_to_normal_destination(module: &mut Module, site: &Site) {
    let block = module.block_of(site.call);
    let normal = module.successors(block).next();
    if let (Op::Invoke(_), Some(normal)) = (module[site.call].op, normal) {
        let location = site.returns.last().and_then(|&ret| module[ret].location.expand());
        module.build(Position::End(block)).with_location(location).br(normal);
    }
}

fn finish_with_one_return(module: &mut Module, call: InstId, ret: InstId) {
    // As in LLVM, a result that only debug records mention is lost to them.
    if let Some(&value) = module.operands(ret).first().filter(|_| module.has_uses(call)) {
        module.replace_all_uses(call, value);
    }
    module.erase_inst(call);
    module.erase_inst(ret);
}

/// Turns each return into a branch to `tail`. Gives the phi of their values, if the result is used.
fn join_returns(module: &mut Module, site: &Site, tail: BlockId) -> Option<InstId> {
    let phi = module.has_uses(site.call).then(|| {
        let (ty, name) = (module[site.call].ty, module.name_with("", site.call, ""));
        let phi = module.build(module.start_of(tail)).without_location().phi(ty, site.returns.len(), name);
        module.replace_all_uses(site.call, phi);
        site.returns.iter().for_each(|&ret| module.add_incoming(phi, module.operand(ret, 0), module.block_of(ret)));
        phi
    });
    for &ret in &site.returns {
        module.build_before(ret).br(tail);
        module.erase_inst(ret);
    }
    module.erase_inst(site.call);
    phi
}
