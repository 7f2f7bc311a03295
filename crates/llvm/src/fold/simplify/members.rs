//! Simplifying operations on the members of vectors and aggregates.

use crate::{ConstKind, Module, Op, PathId, TypeId, Value};

/// Chains of insertions are followed this far, which is the most lanes that a GPU keeps in registers.
const LONGEST_CHAIN: usize = 1024;

impl Module {
    pub(super) fn simplify_members(&mut self, op: Op, ty: TypeId, operands: &[Value]) -> Option<Value> {
        match (op, operands) {
            (Op::ExtractValue(path), &[aggregate]) => {
                self.inserted_member(aggregate, path).or_else(|| self.simplify_product_member(aggregate, path))
            }
            (Op::InsertValue(path), &[aggregate, member]) => match self.operands_if(member, Op::ExtractValue(path)) {
                Some(&[source]) if source == aggregate || (self.is_poison(aggregate) && self.type_of(source) == ty) => {
                    Some(source)
                }
                _ => self.is_poison(member).then_some(aggregate),
            },
            (Op::ExtractElement, &[vector, index]) | (Op::InsertElement, &[vector, _, index])
                if self.is_past_end(vector, index) =>
            {
                Some(self.poison(ty))
            }

            (Op::ExtractElement, &[vector, _]) if self.is_undef(vector) => Some(self.undef(ty)),
            (Op::ExtractElement, &[vector, index]) => {
                match (self.int_value(index), self.operands_if(vector, Op::InsertElement)) {
                    (Some(index), _) => self.lane(vector, index),
                    (None, Some(&[_, lane, at])) if at == index => Some(lane),
                    (None, _) => self.splatted(vector),
                }
            }
            (Op::InsertElement, &[vector, lane, index]) => {
                let is_there = self.operands_if(lane, Op::ExtractElement) == Some(&[vector, index])
                    || (vector.is_constant() && self.splatted(vector) == Some(lane));
                (is_there || self.is_poison(lane) || (self.is_undef(lane) && self.is_never_poison(vector)))
                    .then_some(vector)
            }
            (Op::ShuffleVector, &[first, second, mask]) => self.simplify_shuffle(ty, [first, second], mask),
            _ => None,
        }
    }

    fn is_past_end(&self, vector: Value, index: Value) -> bool {
        let len = self.types.fixed_len(self.type_of(vector));
        self.is_undef(index) || self.int_value(index).zip(len).is_some_and(|(index, len)| index >= len.into())
    }

    fn inserted_member(&self, mut aggregate: Value, wanted: PathId) -> Option<Value> {
        for _ in 0..LONGEST_CHAIN {
            let (Op::InsertValue(path), &[inner, member]) = self.operation(aggregate)? else { return None };
            if self[path].starts_with(&self[wanted]) || self[wanted].starts_with(&self[path]) {
                return (path == wanted).then_some(member);
            }
            aggregate = inner;
        }
        None
    }

    /// The value that was put in a lane, through insertions and shuffles.
    fn lane(&mut self, mut vector: Value, mut index: u64) -> Option<Value> {
        for _ in 0..LONGEST_CHAIN {
            match self.operation(vector) {
                _ if vector.is_constant() => return self.const_member(vector, index),
                Some((Op::InsertElement, &[_, lane, at])) if self.int_value(at)? == index => return Some(lane),
                Some((Op::InsertElement, &[inner, ..])) => vector = inner,
                Some((Op::ShuffleVector, &[first, second, mask])) => {
                    match self.shuffled_from([first, second], *self.mask_lanes(mask).get(index as usize)?) {
                        Some(source) => (vector, index) = source,
                        None => return Some(self.poison(self.types.scalar(self.type_of(vector)))),
                    }
                }
                _ => return None,
            }
        }
        None
    }

    /// The vector and lane that an entry of a mask selects.
    fn shuffled_from(&self, sources: [Value; 2], entry: Option<u32>) -> Option<(Value, u64)> {
        let (len, _) = self.types.vector_shape(self.type_of(sources[0]))?;
        entry.map(|entry| (sources[usize::from(entry >= len)], (entry % len).into()))
    }

    /// The value in every lane of a splat.
    fn splatted(&mut self, vector: Value) -> Option<Value> {
        match (self.const_kind(vector), self.operands_if(vector, Op::ShuffleVector)) {
            (Some(ConstKind::Zero | ConstKind::Splat), _) => self.const_member(vector, 0),
            (_, Some(&[source, _, mask])) if self.is_zero(mask) => {
                match *self.operands_if(source, Op::InsertElement)? {
                    [_, lane, index] if self.is_zero(index) => Some(lane),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn simplify_shuffle(&mut self, ty: TypeId, sources: [Value; 2], mask: Value) -> Option<Value> {
        if self.is_undef(mask) {
            return Some(self.poison(ty));
        }
        let lanes = self.types.fixed_len(ty).map(|_| self.mask_lanes(mask))?;
        let selected: Vec<_> = lanes.iter().map(|&entry| self.shuffled_from(sources, entry)).collect();
        if let Some(&[_, lane @ Value::Const(_), at]) = self.operands_if(sources[0], Op::InsertElement)
            && selected.iter().all(|&from| from == self.int_value(at).map(|at| (sources[0], at)))
        {
            return Some(self.const_splat(ty, lane));
        }
        // A shuffle is needless if every lane ends where it started, in one vector.
        let origin = |from: Option<(Value, u64)>| match self.operands_if(from?.0, Op::ShuffleVector) {
            Some(&[first, second, mask]) => {
                self.shuffled_from([first, second], self.mask_lanes(mask)[from?.1 as usize])
            }
            _ => from,
        };
        let (root, _) = origin(selected[0])?;
        (self.type_of(root) == ty && (0..).zip(&selected).all(|(index, &from)| origin(from) == Some((root, index))))
            .then_some(root)
    }
}
