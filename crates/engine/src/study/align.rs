//! Finds where two sequences of keys differ, in time that grows in step with their length.
//!
//! imara-diff is quadratic in evenly spread changes, and in long runs of repeated keys. So it is given a window at a
//! time, which ends where it can at a key that each sequence has once.

use std::ops::Range;

use imara_diff::{Algorithm, InternedInput};
use lowgate_base::HashMap;

const WINDOW: usize = 2000;

/// A stretch of old lines, and the new ones that take its place.
pub(super) struct Hunk {
    pub old: Range<usize>,
    pub new: Range<usize>,
}

/// The stretches in which two sequences of keys differ. One may touch the next.
pub(super) fn hunks(old: &[u64], new: &[u64]) -> Vec<Hunk> {
    in_windows(old, new, WINDOW)
}

/// The pairs of places that no hunk covers.
pub(super) fn matches(hunks: &[Hunk], old_length: usize) -> impl Iterator<Item = (usize, usize)> {
    let starts = [(0, 0)].into_iter().chain(hunks.iter().map(|hunk| (hunk.old.end, hunk.new.end)));
    let ends = hunks.iter().map(|hunk| hunk.old.start).chain([old_length]);
    starts.zip(ends).flat_map(|((old, new), end)| (old..end).zip(new..))
}

fn in_windows(old: &[u64], new: &[u64], window: usize) -> Vec<Hunk> {
    let mut stops = if old.len().max(new.len()) > window { anchors(old, new) } else { Vec::new() };
    stops.push((old.len(), new.len()));
    let (mut found, mut from, mut stops) = (Vec::new(), (0, 0), &stops[..]);
    while let Some(&next) = stops.first() {
        let reach = (from.0 + window, from.1 + window);
        let (near, far) = stops.split_at(stops.partition_point(|stop| stop.0 <= reach.0 && stop.1 <= reach.1));
        let mut to = near.last().copied().unwrap_or((next.0.min(reach.0), next.1.min(reach.1)));
        let mut part = compare(Algorithm::Histogram, &old[..to.0], &new[..to.1], from);
        // A hunk at the edge of a window may be there only because the window cuts the two at different places.
        let is_doubtful = |last: &mut Hunk| {
            let is_late = (last.old.start - from.0).max(last.new.start - from.1) >= window / 2;
            near.is_empty() && (last.old.end, last.new.end) == to && is_late
        };
        if let Some(last) = part.pop_if(is_doubtful) {
            to = (last.old.start, last.new.start);
        }
        found.append(&mut part);
        (from, stops) = (to, far);
    }
    found
}

/// Pairs of places, in order, of keys that each sequence has once.
fn anchors(old: &[u64], new: &[u64]) -> Vec<(usize, usize)> {
    let mut counts: HashMap<u64, [usize; 2]> = HashMap::default();
    for (side, keys) in [old, new].into_iter().enumerate() {
        keys.iter().for_each(|&key| counts.entry(key).or_default()[side] += 1);
    }
    let unique = |keys: &[u64]| -> (Vec<usize>, Vec<u64>) {
        keys.iter().copied().enumerate().filter(|(_, key)| counts[key] == [1, 1]).unzip()
    };
    let ((old_places, old), (new_places, new)) = (unique(old), unique(new));
    let moved = compare(Algorithm::Myers, &old, &new, (0, 0));
    matches(&moved, old.len()).map(|(old, new)| (old_places[old], new_places[new])).collect()
}

/// Compares what follows the places `from`.
fn compare(algorithm: Algorithm, old: &[u64], new: &[u64], from: (usize, usize)) -> Vec<Hunk> {
    let mut input = InternedInput::default();
    input.update_before(old[from.0..].iter().copied());
    input.update_after(new[from.1..].iter().copied());
    let mut diff = imara_diff::Diff::compute(algorithm, &input);
    diff.postprocess_no_heuristic(&input);
    let range = |range: Range<u32>, start| start + range.start as usize..start + range.end as usize;
    diff.hunks().map(|hunk| Hunk { old: range(hunk.before, from.0), new: range(hunk.after, from.1) }).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn changed(old: &[u64], new: &[u64]) -> (usize, usize) {
        let found = in_windows(old, new, 20);
        (found.iter().map(|hunk| hunk.old.len()).sum(), found.iter().map(|hunk| hunk.new.len()).sum())
    }

    #[test]
    fn the_edges_of_windows_add_no_changes() {
        let repeated: Vec<u64> = (0..300_u64).map(|index| 10 + index.pow(3) % 101 % 8).collect();
        assert_eq!(changed(&[&[7], &repeated[..], &[8]].concat(), &[&[5, 5, 6], &repeated[..], &[9]].concat()), (2, 4));
        let distinct: Vec<u64> = (0..300).collect();
        assert_eq!(changed(&distinct, &[&distinct[..50], &distinct[150..]].concat()), (100, 0));
    }

    proptest! {
        #[test]
        fn the_hunks_turn_the_old_keys_into_the_new(
            old in prop::collection::vec(0..40u64, 0..80),
            new in prop::collection::vec(0..40u64, 0..80),
        ) {
            let mut patched = old.clone();
            for hunk in in_windows(&old, &new, 8).into_iter().rev() {
                patched.splice(hunk.old, new[hunk.new].iter().copied());
            }
            prop_assert_eq!(patched, new);
        }
    }
}
