//! Where one block fills a vector with shorter ones and it is then loaded once, joins them pairwise.

use lowgate_base::IndexSet;
use lowgate_llvm::{InstId, Module, TypeId, Value};

use super::Work;
use super::partitions::Partition;
use super::rewrite::Part;
use super::slices::Slice;
use super::values::Emitter;

/// None if the partition is not used in that way.
pub(super) fn merge_vector_stores(
    module: &mut Module,
    work: &mut Work,
    part: Part,
    partition: &Partition,
) -> Option<()> {
    let lane = if module.types.fixed_len(part.ty).is_some() { module.types.scalar(part.ty) } else { TypeId::I8 };
    let is_suitable = |slice: &Slice| {
        let is_plain = module[slice.user].op.access().is_some_and(|access| !access.volatile);
        module.accessed(slice.user).filter(|_| is_plain).is_some_and(|(_, ty)| {
            let own_lane = module.types.scalar(ty);
            module.types.fixed_len(ty).is_some()
                && !module.types.is_ptr(own_lane)
                && module.size_in_bits(own_lane).is_multiple_of(8)
                && module.size_in_bits(ty).is_multiple_of(module.size_in_bits(lane))
        })
    };
    if !partition.tails.is_empty()
        || partition.own.len() < 3
        || module.types.is_ptr(lane)
        || !partition.own.iter().all(is_suitable)
    {
        return None;
    }
    let (loads, stores): (Vec<&Slice>, Vec<_>) = partition.own.iter().partition(|slice| slice.operand == 0);
    let [load] = loads[..] else { return None };
    let end = stores
        .iter()
        .try_fold(partition.bytes.start, |end, store| (store.bytes.start == end).then_some(store.bytes.end))?;
    let is_store: IndexSet<InstId> = stores.iter().map(|store| store.user).collect();
    let block = module.block_of(stores[0].user);
    if end != partition.bytes.end
        || load.bytes != partition.bytes
        || is_store.iter().any(|&store| module.block_of(store) != block)
    {
        return None;
    }
    let last = module.insts_reversed(block).find(|inst| is_store.contains(inst))?;
    let loads_early = module.block_of(load.user) == block
        && std::iter::successors(Some(last), |&inst| module.next_inst(inst)).all(|inst| inst != load.user);
    if loads_early {
        return None;
    }
    let mut pieces: Vec<Value> = is_store.iter().map(|&store| module.operand(store, 0)).collect();
    let mut emit = Emitter { at: module.build_before(last).derived_from(last), prefix: Vec::new() };
    while pieces.len() > 1 {
        pieces =
            pieces.chunks(2).map(|pair| pair.try_into().map_or(pair[0], |pair| emit.concatenate(pair, lane))).collect();
    }
    emit.at.store(pieces[0], part.alloca.into(), part.align);
    let (ty, name) = (module[load.user].ty, module.name_with("", load.user, ".sroa.new.load"));
    let new = module.build_before(load.user).load(ty, part.alloca.into(), part.align, name);
    module.replace_all_uses(load.user, new);
    work.dead.extend(is_store.into_iter().chain([load.user]));
    work.pending.insert(part.alloca);
    Some(())
}
