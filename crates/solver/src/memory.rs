//! Counting a search's memory, ahead of time, so that it stops before the limit and not after.

/// The bytes that a growing array will hold once it has room for `needed` items.
pub(crate) fn array_bytes<T>(capacity: usize, needed: usize) -> usize {
    let mut capacity = capacity;
    while capacity < needed {
        capacity = (capacity * 2).max(8);
    }
    capacity * size_of::<T>()
}

/// The bytes that `items` will hold after `more` pushes.
pub(crate) fn vec_bytes<T>(items: &Vec<T>, more: usize) -> usize {
    array_bytes::<T>(items.capacity(), items.len() + more)
}
