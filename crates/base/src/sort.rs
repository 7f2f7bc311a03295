//! Sorting that is compiled once in a small build. The standard library's takes 4 kB of wasm at each use.

use std::cmp::Ordering;

use crate::IS_SMALL;

/// As [`slice::sort_by`].
pub fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    if IS_SMALL { sort_by_swaps(items, compare) } else { items.sort_by(compare) }
}

/// As [`slice::sort_by_key`].
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |a, b| key(a).cmp(&key(b)));
}

/// As [`slice::sort_unstable`].
pub fn sort_unstable<T: Ord>(items: &mut [T]) {
    if IS_SMALL { sort_by_swaps(items, T::cmp) } else { items.sort_unstable() }
}

fn sort_by_swaps<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    for (place, partner) in partners(items.len(), &|a, b| compare(&items[a], &items[b])).into_iter().enumerate() {
        items.swap(place, partner);
    }
}

/// The place with which each place is to be swapped, from the first on.
fn partners(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut partners: Vec<usize> = (0..count).collect();
    partners.sort_by(|&a, &b| compare(a, b));
    for place in 0..count {
        // An item that stood earlier has been swapped away by now.
        while partners[place] < place {
            partners[place] = partners[partners[place]];
        }
    }
    partners
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn swapping_gives_the_standard_order(mut items in prop::collection::vec((0..8u8, any::<u8>()), 0..60)) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            super::sort_by_swaps(&mut items, |a, b| a.0.cmp(&b.0));
            prop_assert_eq!(items, expected);
        }
    }
}
