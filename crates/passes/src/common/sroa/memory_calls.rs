//! Rewrites `memset`, `memcpy`, `memmove` and lifetime markers for one partition.

use lowgate_llvm::intrinsics::{MemoryCall, MemoryOp};
use lowgate_llvm::{Access, Align, Attr, AttrKind, Flags, Op, Place, TypeId, Value};

use super::rewrite::Rewriter;
use super::shape::{Shape, is_native};
use super::tags::copy_alias_tags;
use super::values::{alloca_behind, can_convert};

impl Rewriter<'_> {
    /// False if the part must stay in memory.
    pub(super) fn call(&mut self) -> bool {
        let user = self.slice.user;
        match self.emit.at.memory_call(user) {
            Some(_) if !self.slice.is_splittable => self.redirect_call(),
            Some(call) if call.op == MemoryOp::Set => return self.fill(call),
            Some(call) => return self.copy(call),
            None => {
                let (name, pointer) = (self.emit.at.intrinsic_name(user), self.slice_pointer());
                let ty = self.emit.at.type_of(pointer);
                let copy = self.emit.at.intrinsic(name, &[ty], &[pointer], "");
                self.work.lifetimes.note_copy(user, copy);
                self.work.dead.push(user);
                return true;
            }
        }
        false
    }

    fn redirect_call(&mut self) {
        let (user, place, pointer, align) =
            (self.slice.user, Place::Param(self.slice.operand), self.slice_pointer(), self.slice_align());
        let module = &mut *self.emit.at;
        for marker in self.work.variables.markers(module, user).into_iter().filter(|_| self.slice.operand == 0) {
            module.replace_record_value(marker, self.pointer, pointer);
            if module.metadata(module[marker].address) == self.pointer.into() {
                module.record_mut(marker).address = module.md_ref(pointer);
            }
        }
        module.set_operand(user, self.slice.operand, pointer);
        module.remove_attr(user, place, AttrKind::Align);
        module.add_attr(user, place, Attr::align(align));
        self.work.discard_if_dead(module, self.pointer);
    }

    fn slice_length(&mut self, call: MemoryCall) -> Value {
        let (ty, len) = (self.emit.at.type_of(call.length), self.len());
        self.emit.at.const_uint(ty, len)
    }

    fn fill(&mut self, call: MemoryCall) -> bool {
        let (part, byte) = (self.part, call.source);
        self.work.dead.push(self.slice.user);
        let module = &mut *self.emit.at;
        let (lane, total) =
            (module.types.scalar(part.ty), module.int_value(call.length).and_then(|total| u32::try_from(total).ok()));
        let lane_bits = module.size_in_bits(lane);
        let as_bytes = total.map(|total| module.types.vector(TypeId::I8, total));
        let is_one_value = self.is_whole
            && is_native(module, lane_bits)
            && as_bytes.is_some_and(|bytes| can_convert(module, bytes, part.ty, None));
        let value = match part.shape {
            Shape::Integer => {
                let piece = self.emit.repeat_byte(byte, self.len());
                self.with_piece(piece, "oldload")
            }
            Shape::Vector => {
                let piece = self.emit.repeat_byte(byte, lane_bits / 8);
                let (piece, count) = (self.emit.convert(piece, lane), self.lanes().len() as u32);
                let piece = if count > 1 { self.emit.at.splat(count, piece, self.emit.name("vsplat")) } else { piece };
                self.with_piece(piece, "oldload")
            }
            Shape::Memory if is_one_value => {
                let (value, count) =
                    (self.emit.repeat_byte(byte, lane_bits / 8), self.emit.at.types.fixed_len(part.ty));
                let value = count.map_or(value, |count| self.emit.at.splat(count, value, self.emit.name("vsplat")));
                self.emit.convert(value, part.ty)
            }
            Shape::Memory => {
                let (destination, length, destination_align) =
                    (self.slice_pointer(), self.slice_length(call), Some(self.slice_align()));
                let piece = self.emit.at.call_memory(MemoryCall {
                    inline: false,
                    destination,
                    destination_align,
                    length,
                    ..call
                });
                copy_alias_tags(&mut self.emit.at, piece, self.slice.user, self.skipped);
                self.note_assignment(piece, destination, None);
                return false;
            }
        };
        let pointer = self.part_pointer(call.volatile);
        let store = self.emit.at.insert(Op::Store(access(call, part.align)), TypeId::VOID, &[value, pointer], "");
        self.copy_tags(store);
        self.note_assignment(store, pointer, Some(value));
        !call.volatile
    }

    fn copy(&mut self, call: MemoryCall) -> bool {
        let (user, part, is_destination) = (self.slice.user, self.part, self.slice.operand == 0);
        let module = &*self.emit.at;
        let is_one_value = self.is_whole
            && !module.types.is_aggregate(part.ty)
            && module.store_size(part.ty) == self.len()
            && module.size_in_bits(part.ty) == self.len() * 8;
        let stays_a_call = part.shape == Shape::Memory && !is_one_value;
        if stays_a_call && part.alloca == part.original {
            if self.skipped + self.len() != self.slice.bytes.end - self.slice.bytes.start {
                let length = self.slice_length(call);
                self.emit.at.set_operand(user, 2, length);
            }
            return false;
        }
        self.work.dead.push(user);
        let (other, other_align) =
            if is_destination { (call.source, call.source_align) } else { (call.destination, call.destination_align) };
        self.work.pending.extend(alloca_behind(module, other));
        let (ty, stem) = (module.type_of(other), module.name_with("", other, "."));
        let other = (
            self.emit.offset_pointer(other, self.skipped, ty, &stem),
            other_align.unwrap_or(Align::of(1)).at_offset(self.skipped),
        );
        let own =
            (if stays_a_call { self.slice_pointer() } else { self.part_pointer(call.volatile) }, self.slice_align());
        let ((destination, destination_align), (source, source_align)) =
            if is_destination { (own, other) } else { (other, own) };
        let (piece, value) = if stays_a_call {
            let (length, [destination_align, source_align]) =
                (self.slice_length(call), [destination_align, source_align].map(Some));
            let piece = MemoryCall {
                op: MemoryOp::Copy,
                inline: false,
                destination,
                destination_align,
                source,
                source_align,
                length,
                ..call
            };
            let piece = self.emit.at.call_memory(piece);
            copy_alias_tags(&mut self.emit.at, piece, user, self.skipped);
            (piece, None)
        } else {
            let value = self.copied_value(source, access(call, source_align));
            let store = self.emit.at.insert(
                Op::Store(access(call, destination_align)),
                TypeId::VOID,
                &[value, destination],
                "",
            );
            self.copy_tags(store);
            (store, Some(value))
        };
        if is_destination {
            self.note_assignment(piece, destination, value);
        } else if let (Value::Inst(base), offset) = self.emit.at.strip_constant_offsets(destination, Flags::NONE)
            && matches!(self.emit.at[base].op, Op::Alloca { .. })
        {
            self.note_assignment_to(base, offset as u64, piece, destination, value);
        }
        !stays_a_call && !call.volatile
    }

    /// What a copy stores: for a copy into a piece of the part, the part's whole new value.
    fn copied_value(&mut self, source: Value, access: Access) -> Value {
        if !self.is_whole && self.slice.operand != 0 {
            return self.read_piece().0;
        }
        let ty = if self.is_whole { self.part.ty } else { self.piece_type() };
        let load = self.emit.at.insert(Op::Load(access), ty, &[source], self.emit.name("copyload"));
        self.copy_tags(load);
        if self.is_whole { load.into() } else { self.with_piece(load.into(), "oldload") }
    }
}

fn access(call: MemoryCall, align: Align) -> Access {
    Access { volatile: call.volatile, ..Access::plain(align) }
}
