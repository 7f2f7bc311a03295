use std::borrow::Cow;
use std::hash::{BuildHasher, Hash};
use std::marker::PhantomData;
use std::ops::Index;

use cranelift_entity::EntityRef;
use hashbrown::HashTable;

use crate::Hasher;

crate::id!(
    /// An interned byte string.
    pub Symbol, "sym"
);

impl Symbol {
    /// The empty string, which every table holds.
    pub const EMPTY: Symbol = Symbol(0);

    pub fn is_empty(self) -> bool {
        self == Symbol::EMPTY
    }
}

impl Default for Symbol {
    fn default() -> Symbol {
        Symbol::EMPTY
    }
}

/// An index into a table, with enough of its hash that growing and most misses never read the entry.
#[derive(Clone, Copy)]
struct Slot {
    index: u32,
    hash: u32,
}

impl Slot {
    fn short_hash(value: impl Hash) -> u32 {
        Hasher::default().hash_one(value) as u32
    }

    /// The table takes its tag from the top bits and its bucket from the bottom ones.
    fn widen(hash: u32) -> u64 {
        u64::from(hash) << 32 | u64::from(hash)
    }
}

#[derive(Clone, Default)]
struct Slots(HashTable<Slot>);

impl Slots {
    #[inline]
    fn find(&self, hash: u32, is_match: impl Fn(usize) -> bool) -> Option<usize> {
        let slot = self.0.find(Slot::widen(hash), |slot| slot.hash == hash && is_match(slot.index as usize))?;
        Some(slot.index as usize)
    }

    fn insert(&mut self, hash: u32, index: usize) {
        self.0.insert_unique(Slot::widen(hash), Slot { index: index as u32, hash }, |slot| Slot::widen(slot.hash));
    }
}

/// Interned strings. They are bytes, because escapes let IR hold names that are not UTF-8.
#[derive(Clone)]
pub struct Symbols {
    bytes: Vec<u8>,
    /// Symbol `n` lies between offsets `n` and `n + 1`.
    offsets: Vec<u32>,
    slots: Slots,
}

impl Default for Symbols {
    fn default() -> Symbols {
        let mut symbols = Symbols { bytes: Vec::new(), offsets: vec![0], slots: Slots::default() };
        symbols.intern("");
        symbols
    }
}

impl Symbols {
    #[inline]
    pub fn intern(&mut self, text: impl AsRef<[u8]>) -> Symbol {
        self.intern_bytes(text.as_ref())
    }

    fn intern_bytes(&mut self, text: &[u8]) -> Symbol {
        let hash = Slot::short_hash(text);
        self.find(hash, text).unwrap_or_else(|| {
            let index = self.offsets.len() - 1;
            self.bytes.extend_from_slice(text);
            self.offsets.push(self.bytes.len() as u32);
            self.slots.insert(hash, index);
            Symbol::new(index)
        })
    }

    /// About how much memory the strings and their index take.
    pub fn footprint(&self) -> usize {
        self.bytes.len() + size_of::<u32>() * self.offsets.capacity() + self.slots.0.allocation_size()
    }

    /// Makes room for exactly as many more bytes of text as `room` asks for, given how many there are.
    pub fn reserve(&mut self, room: impl FnOnce(usize) -> usize) {
        self.bytes.reserve_exact(room(self.bytes.len()));
    }

    /// What the next new string will get. Symbols are ordered by their age.
    pub fn next_symbol(&self) -> Symbol {
        Symbol::new(self.offsets.len() - 1)
    }

    /// The symbol for `text`, if it was ever interned.
    pub fn get(&self, text: impl AsRef<[u8]>) -> Option<Symbol> {
        self.find(Slot::short_hash(text.as_ref()), text.as_ref())
    }

    #[inline]
    fn find(&self, hash: u32, text: &[u8]) -> Option<Symbol> {
        self.slots.find(hash, |index| &self[Symbol::new(index)] == text).map(Symbol::new)
    }

    /// The symbol as text, for messages.
    pub fn text(&self, symbol: Symbol) -> Cow<'_, str> {
        String::from_utf8_lossy(&self[symbol])
    }
}

impl Index<Symbol> for Symbols {
    type Output = [u8];

    #[inline]
    fn index(&self, symbol: Symbol) -> &[u8] {
        &self.bytes[self.offsets[symbol.index()] as usize..self.offsets[symbol.index() + 1] as usize]
    }
}

/// The ids that were last interned for small keys. It spares the commonest values their building and hashing.
#[derive(Clone)]
pub struct Recent<Id>(Box<[Option<(u64, Id)>; 1 << RECENT_BITS]>);

const RECENT_BITS: u32 = 8;

impl<Id: Copy> Default for Recent<Id> {
    fn default() -> Self {
        Recent(Box::new([None; _]))
    }
}

impl<Id: Copy> Recent<Id> {
    #[inline]
    fn place(key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - RECENT_BITS)) as usize
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Id> {
        self.0[Self::place(key)].filter(|entry| entry.0 == key).map(|entry| entry.1)
    }

    pub fn note(&mut self, key: u64, id: Id) -> Id {
        self.0[Self::place(key)] = Some((key, id));
        id
    }
}

/// Gives equal values the same id.
#[derive(Clone)]
pub struct Interner<Id, T> {
    values: Vec<T>,
    slots: Slots,
    id: PhantomData<Id>,
}

impl<Id, T> Default for Interner<Id, T> {
    fn default() -> Self {
        Interner { values: Vec::new(), slots: Slots::default(), id: PhantomData }
    }
}

impl<Id: EntityRef, T: Hash + Eq> Interner<Id, T> {
    pub fn intern(&mut self, value: T) -> Id {
        let hash = Slot::short_hash(&value);
        Id::new(self.slots.find(hash, |index| self.values[index] == value).unwrap_or_else(|| self.push(hash, value)))
    }

    /// Interns from a borrowed form that hashes like `T`, making the owned value only when it is new.
    pub fn intern_ref<Q: Hash + Eq + ?Sized>(&mut self, key: &Q) -> Id
    where
        T: std::borrow::Borrow<Q> + for<'a> From<&'a Q>,
    {
        let hash = Slot::short_hash(key);
        let found = self.slots.find(hash, |index| self.values[index].borrow() == key);
        Id::new(found.unwrap_or_else(|| self.push(hash, key.into())))
    }

    fn push(&mut self, hash: u32, value: T) -> usize {
        self.slots.insert(hash, self.values.len());
        self.values.push(value);
        self.values.len() - 1
    }

    pub fn get(&self, value: &T) -> Option<Id> {
        self.slots.find(Slot::short_hash(value), |index| self.values[index] == *value).map(Id::new)
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id, &T)> {
        self.values.iter().enumerate().map(|(index, value)| (Id::new(index), value))
    }
}

impl<Id: EntityRef, T> Index<Id> for Interner<Id, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: Id) -> &T {
        &self.values[id.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_text_gives_one_symbol() {
        let mut symbols = Symbols::default();
        let first: Vec<_> = (0..1000).map(|n| symbols.intern(n.to_string())).collect();
        let again: Vec<_> = (0..1000).map(|n| symbols.intern(n.to_string())).collect();
        assert_eq!(first, again);
        assert_eq!(&symbols[first[417]], b"417");
        assert_eq!(symbols.get(""), Some(Symbol::EMPTY));
        assert_eq!(symbols.get("1000"), None);
    }
}
