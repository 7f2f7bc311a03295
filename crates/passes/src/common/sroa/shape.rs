//! Chooses a partition's type, and how accesses to parts of it are expressed.

use lowgate_base::IndexSet;
use lowgate_llvm::{Module, Type, TypeId};

use super::partitions::Partition;
use super::slices::Slice;
use super::values::{can_convert, int_of_bytes, lanes_type};

const MOST_INTEGER_BITS: u64 = 1 << 23;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// A part is reached through a pointer.
    Memory,
    /// A part is shifted and masked.
    Integer,
    /// A part is some lanes.
    Vector,
}

pub(super) fn choose(
    module: &mut Module,
    partition: &Partition,
    allocated: TypeId,
    vscale: Option<u64>,
) -> (TypeId, Shape) {
    let vector = vector_type(module, partition, vscale).map(|ty| (ty, Shape::Vector));
    let is_float_vector = |ty| module.types.is_float_or_vector(ty) && module.types.fixed_len(ty) > Some(1);
    if let Some(floats) = vector.filter(|vector| is_float_vector(vector.0)) {
        return floats;
    }
    let len = partition.len();
    let widened = |module: &mut Module, ty| widens(module, partition, ty).then_some((ty, Shape::Integer));
    let [common, widest] = accessed_types(module, partition)
        .map(|ty| ty.filter(|&ty| !module.is_scalable(ty) && module.alloc_size(ty) >= len));
    if let Some(common) = common {
        return vector.or_else(|| widened(module, common)).unwrap_or((common, Shape::Memory));
    }
    let native = is_native(module, len.saturating_mul(8)).then(|| int_of_bytes(module, len));
    let Some(member) = member_type(module, allocated, partition.bytes.start, len) else {
        return (widest.or(native).unwrap_or_else(|| module.types.array(TypeId::I8, len)), Shape::Memory);
    };
    let is_integer_array = matches!(module.types[member], Type::Array { element, .. } if module.types.is_int(element));
    let member = native.filter(|_| is_integer_array).unwrap_or(member);
    widened(module, member).or(vector).or_else(|| widened(module, widest?)).unwrap_or((member, Shape::Memory))
}

pub(super) fn is_native(module: &Module, bits: u64) -> bool {
    u32::try_from(bits).is_ok_and(|bits| module.layout().is_native_integer(bits))
}

/// Of the accesses to the whole partition: their type if they agree, and the widest integer.
fn accessed_types(module: &Module, partition: &Partition) -> [Option<TypeId>; 2] {
    let Some(first) = partition.own.first() else { return [None; 2] };
    let whole = first.bytes.start..partition.bytes.end;
    let is_usable = |&ty: &TypeId| {
        module.types.int_bits(ty).is_none_or(|bits| bits % 8 == 0 && u64::from(bits / 8) <= whole.end - whole.start)
    };
    let slices = partition.own.iter().filter(|slice| slice.bytes == whole && module[slice.user].op.call().is_none());
    let types = slices.map(|slice| module.accessed(slice.user).map(|(_, ty)| ty)).filter(|ty| ty.iter().all(is_usable));
    let widest =
        types.clone().flatten().filter(|&ty| module.types.is_int(ty)).max_by_key(|&ty| module.types.int_bits(ty));
    [types.reduce(|common, ty| common.filter(|_| common == ty)).flatten(), widest]
}

/// A type for some bytes of `ty`, if they are whole members.
fn member_type(module: &mut Module, mut ty: TypeId, mut offset: u64, len: u64) -> Option<TypeId> {
    loop {
        let size = module.alloc_size(ty);
        if offset == 0 && size == len {
            return Some(unwrapped(module, ty));
        }
        let end = offset.checked_add(len).filter(|&end| end <= size)?;
        let (index, start) = match module.types[ty] {
            Type::Array { element, .. } | Type::Vector { element, .. } => {
                let index = offset.checked_div(module.alloc_size(element))?;
                (index, index * module.alloc_size(element))
            }
            _ if module.types.is_struct(ty) => {
                let index = module.struct_layout(ty).field_at(offset);
                (index as u64, *module.struct_layout(ty).offsets.get(index)?)
            }
            _ => return None,
        };
        let member = module.types.member(ty, index).filter(|_| module.types.member_count(ty) > Some(index))?;
        let member_size = module.alloc_size(member);
        if offset > start || len <= member_size {
            (ty, offset) = (member, offset - start);
            continue;
        }
        let Some(body) = module.types.struct_body(ty).cloned() else {
            return len.is_multiple_of(member_size).then(|| module.types.array(member, len / member_size));
        };
        let layout = module.struct_layout(ty);
        let last = if end == size {
            Some(body.fields.len())
        } else {
            Some(layout.field_at(end)).filter(|&last| layout.offsets[last] == end)
        }?;
        let members = module.types.literal_struct(&body.fields[index as usize..last], body.packed);
        return (module.alloc_size(members) == len).then_some(members);
    }
}

/// Looks through aggregates that are no larger than their first member.
fn unwrapped(module: &Module, mut ty: TypeId) -> TypeId {
    while module.types.is_aggregate(ty) {
        let first = if module.types.is_struct(ty) { module.struct_layout(ty).field_at(0) } else { 0 };
        match module.types.member(ty, first as u64) {
            Some(inner)
                if module.alloc_size(ty) <= module.alloc_size(inner)
                    && module.size_in_bits(ty) <= module.size_in_bits(inner) =>
            {
                ty = inner
            }
            _ => break,
        }
    }
    ty
}

fn is_volatile(module: &Module, slice: &Slice) -> bool {
    module[slice.user].op.access().is_some_and(|access| access.volatile)
        || module.memory_call(slice.user).is_some_and(|call| call.volatile)
}

/// Whether the partition, as a `ty`, can be worked on as one integer, and something uses it whole.
fn widens(module: &mut Module, partition: &Partition, ty: TypeId) -> bool {
    let (bits, size) = (module.size_in_bits(ty), module.store_size(ty));
    if bits > MOST_INTEGER_BITS || bits != size * 8 || bits == 0 {
        return false;
    }
    let integer = module.types.int(bits as u32);
    let module = &*module;
    let whole = partition.bytes.start..partition.bytes.start + size;
    let fits = |slice: &Slice| match module.accessed(slice.user) {
        _ if module.is_lifetime_marker(slice.user) => true,
        _ if slice.bytes.end > whole.end || is_volatile(module, slice) => false,
        Some((_, accessed))
            if module.is_scalable(accessed)
                || module.store_size(accessed) > size
                || slice.bytes.start < whole.start =>
        {
            false
        }
        Some((_, accessed)) => match module.types.int_bits(accessed) {
            Some(bits) => bits % 8 == 0,
            None => slice.bytes == whole && can_convert(module, ty, accessed, None),
        },
        None => slice.is_splittable,
    };
    let is_whole = |slice: &Slice| {
        slice.bytes == whole && module.accessed(slice.user).is_some_and(|(_, ty)| !module.types.is_vector(ty))
    };
    can_convert(module, ty, integer, None)
        && partition.slices().all(fits)
        && (partition.slices().any(is_whole) || (partition.own.is_empty() && is_native(module, bits)))
}

/// A vector type of which every access is some whole lanes.
fn vector_type(module: &mut Module, partition: &Partition, vscale: Option<u64>) -> Option<TypeId> {
    let accesses: Vec<(TypeId, bool)> = partition
        .own
        .iter()
        .filter_map(|slice| Some((module.accessed(slice.user)?.1, slice.bytes == partition.bytes)))
        .collect();
    let is_whole_vector = |access: &&(TypeId, bool)| access.1 && module.types.fixed_len(access.0).is_some();
    let vectors: IndexSet<TypeId> = accesses.iter().filter(is_whole_vector).map(|access| access.0).collect();
    let bits = module.size_in_bits(*vectors.first()?);
    if vectors.iter().any(|&ty| module.size_in_bits(ty) != bits) {
        return None;
    }
    // Lanes like a scalar access are candidates too; those like a pointer to a part come last.
    let mut all = vectors.clone();
    for wants_pointers in [false, true] {
        let mut candidates = if wants_pointers { IndexSet::default() } else { vectors.clone() };
        for &(ty, is_whole) in &accesses {
            let (types, size) = (&module.types, module.size_in_bits(ty));
            let is_lane = (types.is_int(ty) || types.is_float(ty) || types.is_ptr(ty))
                && size != bits
                && bits.is_multiple_of(size);
            let is_new = vectors.iter().any(|&vector| module.size_in_bits(types.scalar(vector)) != size);
            if is_lane && is_new && (types.is_ptr(ty) && !is_whole) == wants_pointers {
                candidates.insert(module.types.vector(ty, (bits / size) as u32));
            }
        }
        all.extend(&candidates);
        let found =
            ranked(module, candidates, &all).into_iter().find(|&ty| is_made_of_lanes(module, partition, ty, vscale));
        if found.is_some() {
            return found;
        }
    }
    None
}

/// Where `all` disagree on the lanes, pointers win, and otherwise integers, the widest first.
fn ranked(module: &mut Module, candidates: IndexSet<TypeId>, all: &IndexSet<TypeId>) -> Vec<TypeId> {
    let pointers: Vec<TypeId> = all.iter().copied().filter(|&ty| module.types.is_ptr_or_vector(ty)).collect();
    let mut ranked: Vec<TypeId> = match pointers.len() {
        _ if candidates.is_empty() || all.len() == 1 => candidates.into_iter().collect(),
        0 => {
            let as_integers = |ty| {
                let lane = module.types.int(module.types.scalar_bits(ty));
                module.types.with_scalar(ty, lane)
            };
            candidates.into_iter().map(as_integers).collect()
        }
        1 => pointers,
        _ => Vec::new(),
    };
    ranked.retain(|&ty| module.types.fixed_len(ty) <= Some(u16::MAX.into()));
    ranked.sort_by_key(|&ty| module.types.fixed_len(ty));
    ranked
}

fn is_made_of_lanes(module: &mut Module, partition: &Partition, vector: TypeId, vscale: Option<u64>) -> bool {
    let (lane, count) = (module.types.scalar(vector), u64::from(module.types.fixed_len(vector).unwrap_or(0)));
    let lane_bits = module.size_in_bits(lane);
    let lane_size = lane_bits / 8;
    lane_bits.is_multiple_of(8)
        && partition.slices().all(|slice| {
            let bytes = partition.overlap(slice);
            if !bytes.start.is_multiple_of(lane_size)
                || !bytes.end.is_multiple_of(lane_size)
                || bytes.is_empty()
                || bytes.end > count * lane_size
            {
                return false;
            }
            let Some((_, accessed)) = module.accessed(slice.user) else {
                return slice.is_splittable && !is_volatile(module, slice);
            };
            let len = bytes.end - bytes.start;
            let accessed = if partition.cuts(slice) && module.types.is_int(accessed) {
                int_of_bytes(module, len)
            } else {
                accessed
            };
            let lanes = lanes_type(module, lane, len / lane_size);
            !is_volatile(module, slice) && can_convert(module, lanes, accessed, vscale)
        })
}
