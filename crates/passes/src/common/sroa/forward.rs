//! For an alloca that must stay because something reads it whole: its own loads still need not go to memory.

use lowgate_base::IndexMap;
use lowgate_llvm::edit::SsaUpdater;
use lowgate_llvm::{BlockId, InstId, Module, Op, Value};

use super::Work;
use super::slices::Slice;

pub(super) fn stored_values(module: &mut Module, alloca: InstId, slices: &[Slice], work: &mut Work) {
    let slices: Vec<&Slice> = slices.iter().filter(|slice| !module.is_lifetime_marker(slice.user)).collect();
    let mut end = slices.first().map_or(0, |slice| slice.bytes.end);
    let overlapping = slices.chunk_by(|_, next| {
        let overlaps = next.bytes.start < end;
        end = end.max(next.bytes.end);
        overlaps
    });

    for group in overlapping.collect::<Vec<_>>() {
        let plain_type = |slice: &Slice| {
            let is_plain = module[slice.user].op.access()?.is_simple() && slice.bytes == group[0].bytes;
            module.accessed(slice.user).filter(|_| is_plain).map(|(_, ty)| ty)
        };
        if plain_type(group[0]).is_some_and(|ty| group.iter().all(|slice| plain_type(slice) == Some(ty))) {
            let first = group[0].user;
            let namesake = if group[0].operand == 0 { first.into() } else { module.operand(first, 0) };
            forward(module, namesake, group.iter().map(|slice| slice.user).chain([alloca]), work);
        }
    }
}

/// New phis take the type and name of `namesake`.
fn forward(module: &mut Module, namesake: Value, insts: impl Iterator<Item = InstId>, work: &mut Work) {
    let mut by_block = IndexMap::<BlockId, Vec<InstId>>::default();
    insts.for_each(|inst| by_block.entry(module.block_of(inst)).or_default().push(inst));
    let (ty, mut exposed, mut last_writes) = (module.type_of(namesake), Vec::new(), Vec::new());
    let mut updater = SsaUpdater::new(ty, module.name(namesake));
    let written = |module: &mut Module, write: InstId| match module[write].op {
        Op::Store(_) => module.operand(write, 0),
        _ => module.undef(ty),
    };
    let blocks: Vec<BlockId> = by_block.keys().copied().collect();
    for (block, mut insts) in by_block {
        work.order.sort(module, &mut insts);
        let mut last = None;
        for inst in insts {
            match (module[inst].op, last) {
                (Op::Load(_), None) => exposed.push(inst),
                (Op::Load(_), Some(write)) => {
                    let value = written(module, write);
                    module.replace_inst(inst, value);
                }
                _ => last = Some(inst),
            }
        }
        last_writes.extend(last.map(|write| (block, write)));
    }
    if exposed.is_empty() {
        return;
    }
    let shortcuts = work.flow.shortcuts(module, &blocks);
    last_writes.into_iter().for_each(|(block, write)| updater.define(block, written(module, write)));
    // A load may stand for another's value until all are known, so each first gets a stand-in that follows replacements.
    let stand_in = |&load: &InstId| {
        let value = updater.value_at_start_by_shortcuts(module, module.block_of(load), &shortcuts);
        module.create_inst(Op::Freeze, ty, &[value])
    };
    for (load, stand_in) in exposed.iter().copied().zip(exposed.iter().map(stand_in).collect::<Vec<_>>()) {
        let value = module.operand(stand_in, 0);
        module.erase_inst(stand_in);
        if value == load.into() { module.erase_inst(load) } else { module.replace_inst(load, value) }
    }
}
