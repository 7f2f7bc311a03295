//! Cuts integer loads that are only stored again at the partitions' borders, so that they need no shifts.

use lowgate_base::{HashMap, HashSet, IndexMap};
use lowgate_llvm::{InstId, MdKind, Module, Op, TypeId, Value};

use super::slices::{self, Slice};
use super::tags::{LOOP_TAGS, copy_alias_tags};
use super::values::{Emitter, alloca_behind, int_of_bytes};
use super::{Work, partitions};

/// An access that crosses partitions.
struct Crossing {
    start: u64,
    /// From its start: 0, each border, and its end.
    cuts: Vec<u64>,
}

fn stored_load(module: &Module, store: InstId) -> Option<InstId> {
    let value = matches!(module[store].op, Op::Store(_)).then(|| module.operand(store, 0))?;
    value.as_inst().filter(|&load| matches!(module[load].op, Op::Load(_)))
}

fn crossings(module: &Module, slices: &[Slice]) -> IndexMap<InstId, Crossing> {
    let is_simple = |inst: InstId| module[inst].op.access().is_some_and(|access| access.is_simple());
    let (mut found, mut whole_loads) = (IndexMap::<InstId, Crossing>::default(), HashSet::default());
    for partition in partitions::of(slices) {
        for slice in partition.own {
            let is_load = matches!(module[slice.user].op, Op::Load(_));
            let Some(load) = stored_load(module, slice.user).or(is_load.then_some(slice.user)) else { continue };
            let is_only_stored =
                || module.inst_users(load).all(|user| matches!(module[user].op, Op::Store(_)) && is_simple(user));
            if !slice.is_splittable || slice.bytes.end <= partition.bytes.end || (is_load && !is_only_stored()) {
                whole_loads.insert(load);
            } else if is_load || is_simple(load) {
                found.insert(slice.user, Crossing { start: slice.bytes.start, cuts: vec![0] });
            }
        }
        for slice in partition.slices() {
            if let Some(crossing) = found.get_mut(&slice.user) {
                crossing.cuts.push(slice.bytes.end.min(partition.bytes.end) - crossing.start);
            }
        }
    }
    let disagrees = |load: &InstId, store: &Crossing| found.get(load).is_some_and(|load| load.cuts != store.cuts);
    whole_loads.extend(
        found
            .iter()
            .filter_map(|(&store, crossing)| stored_load(module, store).filter(|load| disagrees(load, crossing))),
    );
    found.retain(|&access, _| !whole_loads.contains(&stored_load(module, access).unwrap_or(access)));
    found
}

pub(super) fn copies(module: &mut Module, slices: &mut Vec<Slice>, work: &mut Work) {
    let crossings = crossings(module, slices);
    if crossings.is_empty() {
        return;
    }
    slices.retain(|slice| !crossings.contains_key(&slice.user));
    let mut note = |crossing: &Crossing, pieces: &[InstId], operand| {
        let slice = |(&user, cut): (&InstId, &[u64])| Slice {
            bytes: crossing.start + cut[0]..crossing.start + cut[1],
            user,
            operand,
            is_splittable: false,
        };
        slices.extend(pieces.iter().zip(crossing.cuts.windows(2)).map(slice));
    };
    let (loads, stores): (Vec<_>, Vec<_>) =
        crossings.iter().partition(|entry| matches!(module[*entry.0].op, Op::Load(_)));
    let mut pieces_of = HashMap::default();
    for (&load, crossing) in loads {
        let pieces: Vec<InstId> = crossing.cuts.windows(2).map(|cut| piece(module, load, cut, None)).collect();
        note(crossing, &pieces, 0);
        for store in module.inst_users(load).filter(|store| !crossings.contains_key(store)).collect::<Vec<_>>() {
            for (cut, &loaded) in crossing.cuts.windows(2).zip(&pieces) {
                let piece = piece(module, store, cut, Some(loaded));
                module.copy_attachments(piece, store, &[MdKind::DI_ASSIGN_ID]);
                copy_alias_tags(module, piece, store, cut[0]);
            }
            revisit(module, work, module.operand(store, 1));
            work.dead.push(store);
        }
        pieces_of.insert(load, pieces);
        work.dead.push(load);
    }
    for (&store, crossing) in stores {
        let Some(load) = stored_load(module, store) else { continue };
        let stored = |(index, cut): (usize, &[u64])| {
            let loaded = pieces_of.get(&load).map_or_else(|| piece(module, load, cut, None), |pieces| pieces[index]);
            piece(module, store, cut, Some(loaded))
        };
        note(crossing, &crossing.cuts.windows(2).enumerate().map(stored).collect::<Vec<_>>(), 1);
        if !pieces_of.contains_key(&load) {
            revisit(module, work, module.operand(load, 0));
        }
        work.dead.extend(module.has_one_use(load).then_some(load).into_iter().chain([store]));
    }
    slices::sort(slices);
}

/// A load of the bytes between two cuts of `whole`, or a store of `stored` to them.
fn piece(module: &mut Module, whole: InstId, cut: &[u64], stored: Option<InstId>) -> InstId {
    let pointer = module.operand(whole, usize::from(stored.is_some()));
    let align = module[whole].op.access().expect("a load or a store").align.at_offset(cut[0]);
    let ty: TypeId = int_of_bytes(module, cut[1] - cut[0]);
    let (pointer_type, stem, name) =
        (module.type_of(pointer), module.name_with("", pointer, "."), module.name(whole).to_vec());
    let mut emit = Emitter { at: module.build_before(whole).derived_from(whole), prefix: Vec::new() };
    let pointer = emit.offset_pointer(pointer, cut[0], pointer_type, &stem);
    let piece = match stored {
        Some(value) => emit.at.store(value.into(), pointer, align),
        None => emit.at.load(ty, pointer, align, name),
    };
    module.copy_attachments(piece, whole, &LOOP_TAGS);
    piece
}

/// The alloca at the other end of a copy now has new accesses.
fn revisit(module: &Module, work: &mut Work, pointer: Value) {
    if let Some(alloca) = alloca_behind(module, pointer) {
        work.pending.insert(alloca);
        if pointer == alloca.into() {
            work.promotable.shift_remove(&alloca);
        }
    }
}
