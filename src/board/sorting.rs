//! Sorting a handful of moves or squares.
//!
//! The standard sort is compiled afresh for every key, which costs seconds of each build.

pub(crate) trait SortFew<T> {
    /// Stable, and quadratic in the length.
    fn sort_few_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> SortFew<T> for [T] {
    fn sort_few_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let mut keys = Vec::from_iter(self.iter().map(key));
        for unsorted in 1..self.len() {
            let mut at = unsorted;
            while at > 0 && keys[at] < keys[at - 1] {
                keys.swap(at, at - 1);
                self.swap(at, at - 1);
                at -= 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::board::testing::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn it_agrees_with_the_standard_stable_sort(mut ours: Vec<u8>) {
            let mut standard = ours.clone();
            standard.sort_by_key(|number| number % 7);
            ours.sort_few_by_key(|number| number % 7);
            prop_assert_eq!(ours, standard);
        }
    }
}
