//! Stable sorting, compiled once.
//!
//! The standard library's sort adds about 1 kB to the download for each type and key that it is used with. These sort
//! the items' indices instead, so that they all share one copy of it.

use std::cmp::Ordering;

pub(crate) trait InOrder: Iterator + Sized {
    /// The items from the least key to the greatest. Those with equal keys keep their order.
    fn in_order_of<K: Ord>(self, key: impl FnMut(&Self::Item) -> K) -> std::vec::IntoIter<Self::Item> {
        let mut items: Vec<_> = self.collect();
        put_in_order(&mut items, key);
        items.into_iter()
    }
}

impl<I: Iterator> InOrder for I {}

/// The same for a list, in place.
pub(crate) fn put_in_order<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    for (index, other) in swaps_to_sort(items.len(), &|a, b| keys[a].cmp(&keys[b])).into_iter().enumerate() {
        items.swap(index, other);
    }
}

/// For each index in turn, the one to swap it with.
fn swaps_to_sort(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for index in 0..length {
        // An item that stood at an earlier index has since been swapped away from it.
        while sources[index] < index {
            sources[index] = sources[sources[index]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::choices::seeded;
    use itertools::Itertools;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn it_sorts_as_the_standard_library_does(keys: Vec<u8>) {
            let items = || keys.iter().map(|key| key % 8).enumerate();
            itertools::assert_equal(items().in_order_of(|item| item.1), items().sorted_by_key(|item| item.1));
        }
    }
}
