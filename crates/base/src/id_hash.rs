//! Hash tables for ids, which keep neighbouring ids in one cache line.
//!
//! Walks over a function meet ids mostly in order. A table that scatters them costs more for each id once it outgrows
//! the processor's cache, and so makes a linear walk grow faster than its input.

use std::hash::{BuildHasherDefault, Hasher};

pub type IdMap<K, V> = std::collections::HashMap<K, V, BuildHasherDefault<IdHasher>>;
pub type IdSet<K> = std::collections::HashSet<K, BuildHasherDefault<IdHasher>>;

/// This many low bits of an id go into its place in the table as they are.
const RUN_BITS: u32 = 3;
/// Ids that differ only in this many bits have their runs a fixed step apart, which the processor can fetch ahead.
const STRETCH_BITS: u32 = 11;
/// In runs. The gaps leave room for the runs of other stretches.
const STEP: u32 = 3;

/// For keys that end in a 32-bit id.
#[derive(Default)]
pub struct IdHasher {
    earlier: u32,
    last: u32,
}

#[inline]
fn mix(number: u32) -> u32 {
    (u64::from(number).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32
}

impl Hasher for IdHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u32(byte.into()));
    }

    #[inline]
    fn write_u32(&mut self, number: u32) {
        (self.earlier, self.last) = (mix(self.earlier ^ self.last), number);
    }

    #[inline]
    fn write_usize(&mut self, number: usize) {
        self.write_u32(number as u32);
    }

    #[inline]
    fn finish(&self) -> u64 {
        let run = mix(self.earlier ^ (self.last >> STRETCH_BITS)).wrapping_add(STEP * (self.last >> RUN_BITS));
        let place = run << RUN_BITS | self.last & ((1 << RUN_BITS) - 1);
        // The table tells entries apart by the top seven bits of a `usize`.
        let hash = place ^ (mix(self.last) & 0xfe00_0000);
        u64::from(hash) << 32 | u64::from(hash)
    }
}

#[cfg(test)]
mod tests {
    use std::hash::BuildHasher;

    use super::*;

    #[test]
    fn ids_at_any_stride_spread_over_a_table() {
        const SLOTS: u64 = 1 << 12;
        for stride in [1, 2, 7, 8, 64, 1000, 4096] {
            let mut loads = [0; SLOTS as usize >> 4];
            for id in (0..SLOTS as u32 / 2).map(|index| index * stride) {
                loads[(BuildHasherDefault::<IdHasher>::new().hash_one(id) % SLOTS) as usize >> 4] += 1;
            }
            assert!(loads.iter().all(|&load| load <= 48), "stride {stride}: {loads:?}");
        }
    }
}
