//! The standard sort, under the name that `puzzle/library.rs` calls it by.

pub(crate) trait SortFew<T> {
    fn sort_few_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> SortFew<T> for [T] {
    fn sort_few_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        self.sort_by_key(key);
    }
}
