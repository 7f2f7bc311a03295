//! Folding operations on the members of vectors and aggregates.

use crate::ir::*;

/// A few bytes of text can name a vector or array of billions, which is not worth spelling out.
const MOST_MEMBERS: u64 = 1 << 20;

impl Module {
    /// Whether a constant index is `undef` or past the end of a fixed vector.
    fn is_wild_index(&self, vector: Value, index: Value) -> bool {
        let len = self.types.fixed_len(self.type_of(vector));
        let is_past =
            |len: u32| self.is_const_int(index) && self.int_value(index).is_none_or(|index| index >= len.into());
        self.is_undef(index) || len.is_some_and(is_past)
    }

    pub(super) fn fold_extract_element(&mut self, ty: TypeId, vector: Value, index: Value) -> Option<Value> {
        if self.is_undef(vector) && !self.is_undef(index) {
            return Some(self.undef_like(vector, ty));
        }
        if self.is_wild_index(vector, index) {
            return Some(self.poison(ty));
        }
        let lane = self.int_value(index)?;
        match self.operation(vector) {
            Some((Op::InsertElement, &[rest, inserted, at])) => match self.int_value(at)? == lane {
                true => Some(inserted),
                false => self.fold(Op::ExtractElement, Flags::NONE, ty, &[rest, index]),
            },
            Some((op @ Op::Gep { .. }, operands)) => {
                let mut operands = operands.to_vec();
                for operand in &mut operands {
                    let operand_type = self.type_of(*operand);
                    if self.types.is_vector(operand_type) {
                        *operand = self.fold(
                            Op::ExtractElement,
                            Flags::NONE,
                            self.types.scalar(operand_type),
                            &[*operand, index],
                        )?;
                    }
                }
                self.fold(op, self.flags_of(vector), ty, &operands)
            }
            _ => self.const_member(vector, lane),
        }
    }

    pub(super) fn fold_insert_element(&mut self, vector: Value, lane: Value, index: Value) -> Option<Value> {
        if self.is_zero(vector) && self.is_zero(lane) && !self.is_undef(index) {
            return Some(vector);
        }
        if self.is_wild_index(vector, index) {
            return Some(self.poison(self.type_of(vector)));
        }
        self.fold_insert_value(vector, lane, &[self.int_value(index)?.try_into().ok()?])
    }

    pub(super) fn fold_insert_value(&mut self, aggregate: Value, member: Value, path: &[u32]) -> Option<Value> {
        let Some((&index, rest)) = path.split_first() else { return Some(member) };
        let ty = self.type_of(aggregate);
        self.types.member_count(ty).filter(|&count| count <= MOST_MEMBERS)?;
        let mut members = self.const_members(aggregate)?;
        members[index as usize] = self.fold_insert_value(members[index as usize], member, rest)?;
        Some(self.const_aggregate(ty, &members))
    }

    pub(super) fn fold_shuffle(&mut self, ty: TypeId, first: Value, second: Value, mask: Value) -> Option<Value> {
        if self.is_undef(mask) {
            return Some(self.poison(ty));
        }
        let scalar = self.types.scalar(ty);
        let lane_of = |module: &mut Module, vector, lane: u32| {
            let index = module.const_uint(TypeId::I32, lane.into());
            module.fold(Op::ExtractElement, Flags::NONE, scalar, &[vector, index])
        };
        if self.is_zero(mask) {
            let lane = lane_of(self, first, 0)?;
            return Some(self.const_splat(ty, lane));
        }
        let len =
            self.types.fixed_len(self.type_of(first)).filter(|_| self.types.member_count(ty) <= Some(MOST_MEMBERS))?;
        let mask_lanes = self.mask_lanes(mask);
        let pick = |lane| match lane {
            None => Some(self.undef(scalar)),
            Some(lane) if lane < len => lane_of(self, first, lane),
            Some(lane) => lane_of(self, second, lane - len),
        };
        let lanes: Option<Vec<_>> = mask_lanes.into_iter().map(pick).collect();
        Some(self.const_aggregate(ty, &lanes?))
    }
}
