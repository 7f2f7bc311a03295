//! Cuts an alloca wherever no unsplittable access crosses.

use std::ops::Range;

use super::slices::Slice;

pub(super) struct Partition<'s> {
    pub(super) bytes: Range<u64>,
    /// The slices that begin in it.
    pub(super) own: &'s [Slice],
    /// The index of the first of those among all.
    pub(super) index: usize,
    /// The splittable slices that reach into it from before.
    pub(super) tails: Vec<&'s Slice>,
}

impl<'s> Partition<'s> {
    pub(super) fn len(&self) -> u64 {
        self.bytes.end - self.bytes.start
    }

    pub(super) fn slices(&self) -> impl Iterator<Item = &'s Slice> + '_ {
        self.tails.iter().copied().chain(self.own)
    }

    /// The part of a slice that lies in it, from its own start.
    pub(super) fn overlap(&self, slice: &Slice) -> Range<u64> {
        slice.bytes.start.saturating_sub(self.bytes.start)..slice.bytes.end.min(self.bytes.end) - self.bytes.start
    }

    pub(super) fn cuts(&self, slice: &Slice) -> bool {
        slice.bytes.start < self.bytes.start || slice.bytes.end > self.bytes.end
    }
}

/// `slices` must be sorted.
pub(super) fn of(slices: &[Slice]) -> impl Iterator<Item = Partition<'_>> {
    let (mut tails, mut index, mut start): (Vec<&Slice>, _, _) = (Vec::new(), 0, 0);
    std::iter::from_fn(move || {
        let rest = &slices[index..];
        let (end, count) = match rest.first() {
            None => (tails.iter().map(|tail| tail.bytes.end).max()?, 0),
            Some(first) if !tails.is_empty() && first.bytes.start != start && !first.is_splittable => {
                (first.bytes.start, 0)
            }
            Some(first) => {
                start = if tails.is_empty() { first.bytes.start } else { start };
                extent(first, rest)
            }
        };
        let partition = Partition { bytes: start..end, own: &rest[..count], index, tails: tails.clone() };
        tails.extend(partition.own);
        tails.retain(|tail| tail.bytes.end > end);
        (index, start) = (index + count, end);
        Some(partition)
    })
}

/// Where the partition that `first` begins ends, and how many of `slices` begin in it.
fn extent(first: &Slice, slices: &[Slice]) -> (u64, usize) {
    let mut end = first.bytes.end;
    for (count, slice) in slices.iter().enumerate() {
        match (first.is_splittable, slice.is_splittable) {
            _ if slice.bytes.start >= end => return (end, count),
            (true, false) => return (slice.bytes.start, count),
            (false, true) => {}
            _ => end = end.max(slice.bytes.end),
        }
    }
    (end, slices.len())
}
