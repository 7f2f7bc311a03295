//! Maps and sets of ids that keep their order, and neither allocate nor hash while they are short.

use std::hash::Hash;

use smallvec::SmallVec;

use crate::IdMap;

/// Up to this many keys, looking through them beats a table.
const SEARCHED: usize = 16;

#[derive(Clone)]
pub struct ShortSet<K> {
    keys: SmallVec<K, SEARCHED>,
    /// Empty while the keys are few.
    places: IdMap<K, u32>,
}

impl<K> Default for ShortSet<K> {
    fn default() -> Self {
        ShortSet { keys: SmallVec::new(), places: IdMap::default() }
    }
}

impl<K: Copy + Eq + Hash> ShortSet<K> {
    /// In the order of their insertion.
    pub fn keys(&self) -> &[K] {
        &self.keys
    }

    #[inline]
    pub fn place_of(&self, key: K) -> Option<usize> {
        match self.places.is_empty() {
            true => self.keys.iter().position(|&other| other == key),
            false => self.places.get(&key).map(|&place| place as usize),
        }
    }

    pub fn contains(&self, key: K) -> bool {
        self.place_of(key).is_some()
    }

    /// The key's place, and whether it is new.
    pub fn insert_full(&mut self, key: K) -> (usize, bool) {
        if let Some(place) = self.place_of(key) {
            return (place, false);
        }
        self.keys.push(key);
        if self.keys.len() > SEARCHED {
            self.index_new_keys();
        }
        (self.keys.len() - 1, true)
    }

    #[inline(never)]
    fn index_new_keys(&mut self) {
        let known = self.places.len();
        self.places.extend(self.keys[known..].iter().copied().zip(known as u32..));
    }

    /// Whether the key is new.
    pub fn insert(&mut self, key: K) -> bool {
        self.insert_full(key).1
    }
}

impl<K: Copy + Eq + Hash> Extend<K> for ShortSet<K> {
    fn extend<I: IntoIterator<Item = K>>(&mut self, keys: I) {
        keys.into_iter().for_each(|key| _ = self.insert(key));
    }
}

impl<K: Copy + Eq + Hash> FromIterator<K> for ShortSet<K> {
    fn from_iter<I: IntoIterator<Item = K>>(keys: I) -> Self {
        let mut set = ShortSet::default();
        set.extend(keys);
        set
    }
}

/// Dereferences to the set of its keys. It has room for `ROOM` values before it allocates.
#[derive(Clone)]
pub struct ShortMap<K, V, const ROOM: usize = SEARCHED> {
    keys: ShortSet<K>,
    values: SmallVec<V, ROOM>,
}

impl<K, V, const ROOM: usize> Default for ShortMap<K, V, ROOM> {
    fn default() -> Self {
        ShortMap { keys: ShortSet::default(), values: SmallVec::new() }
    }
}

impl<K, V, const ROOM: usize> std::ops::Deref for ShortMap<K, V, ROOM> {
    type Target = ShortSet<K>;

    fn deref(&self) -> &ShortSet<K> {
        &self.keys
    }
}

impl<K: Copy + Eq + Hash, V, const ROOM: usize> ShortMap<K, V, ROOM> {
    pub fn values(&self) -> &[V] {
        &self.values
    }

    pub fn iter(&self) -> impl Iterator<Item = (K, &V)> + Clone {
        self.keys().iter().copied().zip(&self.values)
    }

    #[inline]
    pub fn get(&self, key: K) -> Option<&V> {
        self.place_of(key).map(|place| &self.values[place])
    }

    /// A key that is there already keeps its place.
    pub fn insert(&mut self, key: K, value: V) {
        match self.keys.insert_full(key) {
            (_, true) => self.values.push(value),
            (place, false) => self.values[place] = value,
        }
    }

    pub fn get_or_insert_with(&mut self, key: K, value: impl FnOnce() -> V) -> &mut V {
        let (place, is_new) = self.keys.insert_full(key);
        if is_new {
            self.values.push(value());
        }
        &mut self.values[place]
    }
}

impl<K: Copy + Eq + Hash, V, const ROOM: usize> Extend<(K, V)> for ShortMap<K, V, ROOM> {
    fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, entries: I) {
        entries.into_iter().for_each(|(key, value)| self.insert(key, value));
    }
}

impl<K: Copy + Eq + Hash, V, const ROOM: usize> FromIterator<(K, V)> for ShortMap<K, V, ROOM> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let mut map = ShortMap::default();
        map.extend(entries);
        map
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::IndexMap;

    #[test]
    fn it_acts_like_an_ordered_map_at_every_length() {
        let (mut short, mut model) = (ShortMap::<u32, u32>::default(), IndexMap::default());
        for step in 0..200 {
            let key = step * step % 67;
            short.insert(key, step);
            model.insert(key, step);
            assert!(short.iter().eq(model.iter().map(|(&key, value)| (key, value))));
            assert!((0..67).all(|key| short.get(key) == model.get(&key)));
        }
        assert!(short.keys().len() > SEARCHED);
    }
}
