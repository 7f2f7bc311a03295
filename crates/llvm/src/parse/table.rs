//! The map from a name or number in the source to what it stands for.

use lowgate_base::entity::EntityRef;
use lowgate_base::{HashMap, Symbol};

/// What follows a sigil.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Name(Symbol),
    Number(u32),
}

impl Key {
    pub(super) fn name(self) -> Symbol {
        if let Key::Name(name) = self { name } else { Symbol::EMPTY }
    }
}

/// Indexed directly, because symbols and nearly all numbers are dense. Clearing it costs nothing.
pub(super) struct Table<T> {
    /// By symbol, then by number. An entry holds only in the generation that it is stamped with.
    dense: [Vec<Option<(u32, T)>>; 2],
    sparse: HashMap<u32, (u32, T)>,
    /// Numbers from here on are in `sparse`, so that memory stays in step with the source.
    dense_numbers: usize,
    generation: u32,
}

impl<T: Copy> Table<T> {
    pub(super) fn new(source_len: usize) -> Table<T> {
        Table {
            dense: [Vec::new(), Vec::new()],
            sparse: HashMap::default(),
            dense_numbers: source_len / 8,
            generation: 0,
        }
    }

    #[inline]
    pub(super) fn get(&self, key: Key) -> Option<T> {
        let entry = match key {
            Key::Name(name) => *self.dense[0].get(name.index())?,
            Key::Number(number) if (number as usize) < self.dense_numbers => *self.dense[1].get(number as usize)?,
            Key::Number(number) => self.sparse.get(&number).copied(),
        };
        entry.filter(|entry| entry.0 == self.generation).map(|entry| entry.1)
    }

    #[inline]
    pub(super) fn set(&mut self, key: Key, value: T) {
        let entry = (self.generation, value);
        let (dense, index) = match key {
            Key::Name(name) => (&mut self.dense[0], name.index()),
            Key::Number(number) if (number as usize) < self.dense_numbers => (&mut self.dense[1], number as usize),
            Key::Number(number) => {
                self.sparse.insert(number, entry);
                return;
            }
        };
        if index >= dense.len() {
            dense.resize(index + 64, None);
        }
        dense[index] = Some(entry);
    }

    pub(super) fn clear(&mut self) {
        self.generation += 1;
    }

    /// The names that it holds, with their entries.
    pub(super) fn names(&self) -> impl Iterator<Item = (Symbol, T)> + '_ {
        (0..self.dense[0].len()).map(Symbol::new).filter_map(|name| Some((name, self.get(Key::Name(name))?)))
    }
}
