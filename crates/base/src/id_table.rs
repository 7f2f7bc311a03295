//! A map from the ids of one function, which are often neighbours.

use std::hash::Hash;

use crate::IdMap;
use crate::entity::EntityRef;

/// Ids are too far apart for an array if fewer than one in this many of its slots would be used.
const SPARSEST: usize = 4;

/// Keeps the ids that it was made for in an array if they lie close together, and hashes all others.
pub struct IdTable<K, V> {
    first: usize,
    close: Vec<Option<V>>,
    others: IdMap<K, V>,
}

impl<K, V> Default for IdTable<K, V> {
    fn default() -> Self {
        IdTable { first: 0, close: Vec::new(), others: IdMap::default() }
    }
}

impl<K: EntityRef + Hash, V: Copy> IdTable<K, V> {
    /// An empty table with room for `ids`.
    pub fn with_room_for(ids: &[K]) -> Self {
        let (first, end) =
            ids.iter().fold((usize::MAX, 0), |(first, end), id| (id.index().min(first), (id.index() + 1).max(end)));
        let mut table = IdTable { first, ..IdTable::default() };
        match end.saturating_sub(first) {
            width if width <= SPARSEST * ids.len() => table.close.resize(width, None),
            _ => table.others.reserve(ids.len()),
        }
        table
    }

    #[inline]
    pub fn get(&self, id: K) -> Option<V> {
        match self.close.get(id.index().wrapping_sub(self.first)) {
            Some(&slot) => slot,
            None => self.others.get(&id).copied(),
        }
    }

    #[inline]
    pub fn insert(&mut self, id: K, value: V) {
        match self.close.get_mut(id.index().wrapping_sub(self.first)) {
            Some(slot) => *slot = Some(value),
            None => _ = self.others.insert(id, value),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    crate::id!(Id, "id");

    #[test]
    fn it_acts_like_a_map_whatever_it_was_made_for() {
        for (count, stride) in [(0, 1), (20, 1), (20, 3), (20, 9)] {
            let ids: Vec<Id> = (0..count).map(|index| Id::new(10 + index * stride)).collect();
            let (mut table, mut model) = (IdTable::with_room_for(&ids), IdMap::default());
            for step in 0..200 {
                let id = Id::new(step * step % 211);
                table.insert(id, step);
                model.insert(id, step);
                assert!((0..211).map(Id::new).all(|id| table.get(id) == model.get(&id).copied()));
            }
        }
    }
}
