//! Points the users of a partition at its own alloca.

use std::ops::Range;

use lowgate_base::IndexSet;
use lowgate_llvm::{Access, Align, BinaryOp, CastOp, InstId, Module, Op, Position, TypeId, Value};

use super::Work;
use super::debug_info::{Assignment, migrate_assignment};
use super::merge::merge_vector_stores;
use super::partitions::Partition;
use super::shape::{self, Shape};
use super::slices::Slice;
use super::tags::{LOOP_TAGS, copy_alias_tags, copy_load_tags};
use super::values::{Emitter, alloca_behind, can_convert, int_of_bytes, lanes_type};

/// The alloca that holds a partition.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) alloca: InstId,
    /// The alloca that it was cut from, which may be the same.
    pub(super) original: InstId,
    pub(super) ty: TypeId,
    pub(super) align: Align,
    pub(super) shape: Shape,
}

/// Rewrites one slice.
pub(super) struct Rewriter<'a> {
    pub(super) emit: Emitter<'a>,
    pub(super) work: &'a mut Work,
    pub(super) part: Part,
    pub(super) slice: &'a Slice,
    /// The user's pointer into the original alloca.
    pub(super) pointer: Value,
    /// What the slice touches, from the start of the part.
    pub(super) bytes: Range<u64>,
    /// How much of the slice lies before the part.
    pub(super) skipped: u64,
    pub(super) is_cut: bool,
    /// Whether the slice touches all of the part.
    pub(super) is_whole: bool,
}

impl Rewriter<'_> {
    /// Gives the partition's alloca and, unless that must stay in memory, the phis and selects that point to it.
    pub(super) fn rewrite(
        module: &mut Module,
        work: &mut Work,
        original: InstId,
        partition: &Partition,
    ) -> (InstId, Option<IndexSet<InstId>>) {
        let part = make_part(module, original, partition, work.vscale);
        let (mut joins, mut is_promotable) = (IndexSet::default(), true);
        if merge_vector_stores(module, work, part, partition).is_some() {
            return (part.alloca, Some(joins));
        }
        for slice in partition.slices() {
            let (user, bytes) = (slice.user, partition.overlap(slice));
            let (prefix, pointer) = (
                module.name_with("", part.alloca, &format!(".{}.", slice.bytes.start)),
                module.operand(user, slice.operand),
            );
            work.downstream.forget(module, pointer);
            let mut rewriter = Rewriter {
                emit: Emitter { at: module.build_before(user).derived_from(user), prefix },
                work,
                part,
                slice,
                pointer,
                is_whole: bytes == (0..partition.len()),
                skipped: partition.bytes.start.saturating_sub(slice.bytes.start),
                is_cut: partition.cuts(slice),
                bytes,
            };
            is_promotable &= match rewriter.emit.at[user].op {
                Op::Load(access) => rewriter.load(access),
                Op::Store(access) => rewriter.store(access),
                Op::Phi | Op::Select => {
                    rewriter.join();
                    joins.insert(user);
                    true
                }
                _ => rewriter.call(),
            };
        }
        (part.alloca, is_promotable.then_some(joins))
    }

    pub(super) fn len(&self) -> u64 {
        self.bytes.end - self.bytes.start
    }

    pub(super) fn slice_align(&self) -> Align {
        self.part.align.at_offset(self.bytes.start)
    }

    /// A pointer to the slice's bytes, in the address space of the old one.
    pub(super) fn slice_pointer(&mut self) -> Value {
        let stem = format!("{}.", first_name(&String::from_utf8_lossy(self.emit.at.name(self.pointer))));
        let ty = self.emit.at.type_of(self.pointer);
        self.emit.offset_pointer(self.part.alloca.into(), self.bytes.start, ty, stem.as_bytes())
    }

    /// A volatile access must keep its address space.
    pub(super) fn part_pointer(&mut self, volatile: bool) -> Value {
        let ty = self.emit.at.type_of(if volatile { self.pointer } else { self.part.alloca.into() });
        self.emit.at.cast(CastOp::AddrSpaceCast, self.part.alloca.into(), ty, "")
    }

    pub(super) fn lanes(&self) -> Range<u32> {
        let size = self.emit.at.size_in_bits(self.emit.at.types.scalar(self.part.ty)) / 8;
        (self.bytes.start / size) as u32..(self.bytes.end / size) as u32
    }

    /// The type of the slice as a piece of an integer or vector part.
    pub(super) fn piece_type(&mut self) -> TypeId {
        let (lane, len) = (self.emit.at.types.scalar(self.part.ty), self.len());
        match self.part.shape {
            Shape::Vector => {
                let count = self.lanes().len() as u64;
                lanes_type(&mut self.emit.at, lane, count)
            }
            _ => int_of_bytes(&mut self.emit.at, len),
        }
    }

    fn load_part(&mut self, name: &str) -> InstId {
        self.emit.at.load(self.part.ty, self.part.alloca.into(), self.part.align, self.emit.name(name))
    }

    fn as_integer(&mut self, value: Value) -> Value {
        let size = self.emit.at.store_size(self.part.ty);
        let ty = int_of_bytes(&mut self.emit.at, size);
        self.emit.convert(value, ty)
    }

    /// Reads the slice out of an integer or vector part. Also gives the load of the part.
    pub(super) fn read_piece(&mut self) -> (Value, InstId) {
        let load = self.load_part("load");
        if self.part.shape == Shape::Vector {
            return (self.emit.extract_lanes(load.into(), self.lanes()), load);
        }
        let whole = self.as_integer(load.into());
        (if self.is_whole { whole } else { self.emit.extract_bytes(whole, self.bytes.clone()) }, load)
    }

    /// The value of an integer or vector part after `piece` is written to the slice.
    pub(super) fn with_piece(&mut self, piece: Value, load_name: &str) -> Value {
        let old = self.load_part(load_name).into();
        if self.part.shape == Shape::Vector {
            return self.emit.insert_lanes(old, piece, self.lanes().start);
        }
        let old = self.as_integer(old);
        let new = self.emit.insert_bytes(old, piece, self.bytes.start);
        self.emit.convert(new, self.part.ty)
    }

    pub(super) fn copy_tags(&mut self, piece: InstId) {
        self.emit.at.copy_attachments(piece, self.slice.user, &LOOP_TAGS);
        copy_alias_tags(&mut self.emit.at, piece, self.slice.user, self.skipped);
    }

    /// Notes for the debugger that `inst` now does the user's writing to the slice.
    pub(super) fn note_assignment(&mut self, inst: InstId, address: Value, value: Option<Value>) {
        let start = self.slice.bytes.start + self.skipped;
        self.note_assignment_to(self.part.original, start, inst, address, value);
    }

    pub(super) fn note_assignment_to(
        &mut self,
        alloca: InstId,
        start: u64,
        inst: InstId,
        address: Value,
        value: Option<Value>,
    ) {
        let part = self.is_cut.then(|| start.wrapping_mul(8)..start.wrapping_add(self.len()).wrapping_mul(8));
        migrate_assignment(
            &mut self.emit.at,
            &mut self.work.variables,
            self.slice.user,
            Assignment { alloca, part, inst, address, value },
        );
    }

    fn load(&mut self, access: Access) -> bool {
        let (old, part, len) = (self.slice.user, self.part, self.len());
        let module = &mut *self.emit.at;
        let ty = if self.is_cut { int_of_bytes(module, len) } else { module[old].ty };
        let overruns =
            module.types.is_int(part.ty) && module.types.is_int(ty) && module.store_size(ty) > len && !access.volatile;
        let is_direct = self.is_whole && (overruns || can_convert(module, part.ty, ty, None));
        let is_piece = part.shape == Shape::Vector || (part.shape == Shape::Integer && module.types.is_int(ty));
        let name = self.emit.name(self.emit.at.name(old));
        let value = if is_piece {
            let (piece, load) = self.read_piece();
            self.emit.at.copy_attachments(load, old, if part.shape == Shape::Vector { &LOOP_TAGS } else { &[] });
            if part.shape == Shape::Integer { self.emit.at.cast(CastOp::ZExt, piece, ty, "") } else { piece }
        } else if is_direct {
            let pointer = self.part_pointer(access.volatile);
            let load = self.emit.at.insert(Op::Load(like(access, part.align)), part.ty, &[pointer], name);
            copy_load_tags(&mut self.emit.at, load, old);
            self.copy_tags(load);
            if overruns { self.extended(load.into(), ty) } else { load.into() }
        } else {
            let (pointer, align) = (self.slice_pointer(), self.slice_align());
            let load = self.emit.at.insert(Op::Load(Access { align, ..like(access, align) }), ty, &[pointer], name);
            self.copy_tags(load);
            load.into()
        };
        let value = self.emit.convert(value, ty);
        if self.is_cut {
            self.put_back(value)
        } else {
            self.emit.at.replace_all_uses(old, value)
        }
        self.work.dead.push(old);
        !access.volatile && (is_piece || is_direct)
    }

    /// For a load that reads past the alloca's end.
    fn extended(&mut self, value: Value, ty: TypeId) -> Value {
        let added = self.emit.at.size_in_bits(ty) - self.emit.at.size_in_bits(self.part.ty);
        let value = self.emit.at.cast(CastOp::ZExt, value, ty, self.emit.name("load.ext"));
        match self.emit.at.layout().big_endian && added > 0 {
            true => self.emit.at.binary_by(BinaryOp::Shl, value, added as i64, self.emit.name("endian_shift")),
            false => value,
        }
    }

    /// Gives the users of a load that is cut up this piece of it. The old load supplies the pieces still to come.
    fn put_back(&mut self, piece: Value) {
        let (old, ty) = (self.slice.user, self.emit.at[self.slice.user].ty);
        let rest = self.emit.at.create_inst(Op::Freeze, ty, &[]);
        self.emit.at.position = self.emit.at.after(old);
        self.emit.at.location =
            self.emit.at.position.inst().and_then(|next| self.emit.at[next].location.expand()).into();
        let joined = self.emit.insert_bytes(rest.into(), piece, self.skipped);
        self.emit.at.replace_all_uses(old, joined);
        self.emit.at.replace_inst(rest, old);
    }

    fn store(&mut self, access: Access) -> bool {
        let (old, part) = (self.slice.user, self.part);
        let mut value = self.emit.at.operand(old, 0);
        self.work.after_promotion.extend(alloca_behind(&self.emit.at, value));
        if self.is_cut {
            value = self.emit.extract_bytes(value, self.skipped..self.skipped + self.len());
        }
        let (written, ty) = (value, self.emit.at.type_of(value));
        let is_piece = match part.shape {
            Shape::Vector => ty != part.ty,
            Shape::Integer => {
                self.emit.at.types.is_int(ty) && self.emit.at.size_in_bits(ty) != self.emit.at.size_in_bits(part.ty)
            }
            Shape::Memory => false,
        };
        let is_direct = part.shape != Shape::Memory || (self.is_whole && can_convert(&self.emit.at, ty, part.ty, None));
        let (pointer, align) = if is_direct {
            let ty = if is_piece { self.piece_type() } else { part.ty };
            value = self.emit.convert(value, ty);
            if is_piece {
                value = self.with_piece(value, if part.shape == Shape::Vector { "load" } else { "oldload" });
            }
            (self.part_pointer(access.volatile), part.align)
        } else {
            (self.slice_pointer(), self.slice_align())
        };
        let store = self.emit.at.insert(Op::Store(like(access, align)), TypeId::VOID, &[value, pointer], "");
        self.copy_tags(store);
        self.note_assignment(store, pointer, Some(if part.shape == Shape::Vector { written } else { value }));
        self.work.dead.push(old);
        pointer == part.alloca.into() && self.emit.at.type_of(value) == part.ty && !access.volatile
    }

    fn join(&mut self) {
        let (join, align) = (self.slice.user, self.slice_align());
        if let Some(old) = self.pointer.as_inst().filter(|_| self.emit.at.is_phi(join)) {
            let at = &mut self.emit.at;
            at.position =
                if at.is_phi(old) { at.first_insertion_point(at.block_of(old)) } else { Position::Before(old) };
            at.location = at[old].location;
            if old == self.part.alloca {
                at.position = at.after(old);
            }
        }
        let pointer = self.slice_pointer();
        let module = &mut *self.emit.at;
        module.replace_operand(join, self.pointer, pointer);
        self.work.discard_if_dead(module, self.pointer);
        self.work.downstream.limit_align(module, join, align);
    }
}

/// A pointer's name without what earlier rounds put around it: `.sroa.PART.OFFSET.` before, `.sroa_…` after.
fn first_name(mut name: &str) -> &str {
    if let Some((_, rest)) = name.rsplit_once(".sroa.") {
        name = (0..2).fold(rest, |rest, _| {
            rest.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix('.').unwrap_or(rest)
        });
    }
    name.split_once(".sroa_").map_or(name, |(first, _)| first)
}

/// Only a volatile access stays atomic, and then keeps its alignment too.
fn like(access: Access, align: Align) -> Access {
    match access.volatile && access.ordering.is_some() {
        true => access,
        false => Access { volatile: access.volatile, ..Access::plain(align) },
    }
}

fn make_part(module: &mut Module, original: InstId, partition: &Partition, vscale: Option<u64>) -> Part {
    let Op::Alloca { allocated, align } = module[original].op else { unreachable!("only allocas are split") };
    let (ty, shape) = shape::choose(module, partition, allocated, vscale);
    if ty == allocated && partition.bytes.start == 0 {
        return Part { alloca: original, original, ty, align, shape };
    }
    let inherited = align.at_offset(partition.bytes.start);
    let align = if inherited <= module.abi_align(ty) { module.preferred_align(ty) } else { inherited };
    let (name, pointer, one) = (
        module.name_with("", original, &format!(".sroa.{}", partition.index)),
        module[original].ty,
        module.const_i32(1),
    );
    let alloca = module.build_before(original).derived_from(original).insert(
        Op::Alloca { allocated: ty, align },
        pointer,
        &[one],
        name,
    );
    Part { alloca, original, ty, align, shape }
}
