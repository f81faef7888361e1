//! Stable sorts that share one copy of the algorithm. Each use of a slice's own `sort` is compiled
//! anew, and adds 1 to 2 kB to the download.

use std::cmp::Ordering;

pub fn sort<T: Ord>(items: &mut [T]) {
    sort_by(items, T::cmp);
}

pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |a, b| key(a).cmp(&key(b)));
}

/// For a key that is slow to work out.
pub fn sort_by_cached_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    let places = places_in_order(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
    rearrange(places, &mut |a, b| items.swap(a, b));
}

pub fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let places = places_in_order(items.len(), &|a, b| compare(&items[a], &items[b]));
    rearrange(places, &mut |a, b| items.swap(a, b));
}

#[inline(never)]
fn places_in_order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&a, &b| compare(a, b));
    places
}

/// Brings to each place `at` the item that was at `sources[at]`, one cycle of them at a time.
#[inline(never)]
fn rearrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for first in 0..sources.len() {
        let mut at = first;
        while sources[at] != first {
            let source = sources[at];
            swap(at, source);
            sources[at] = at;
            at = source;
        }
        sources[at] = at;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn equal_keys_keep_their_order(items: Vec<(bool, u8, u8)>) {
            let key = |it: &(bool, u8, u8)| (it.0, it.1 % 4);
            let [mut ours, mut cached, mut standard] = [items.clone(), items.clone(), items];
            sort_by_key(&mut ours, key);
            sort_by_cached_key(&mut cached, key);
            standard.sort_by_key(key);
            prop_assert_eq!(&ours, &standard);
            prop_assert_eq!(&cached, &standard);
        }
    }
}
