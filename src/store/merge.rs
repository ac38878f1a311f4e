//! Two histories as one.

/// An event of the other history.
pub(super) enum Twinned<T> {
    /// The one at this place in our own.
    Known(usize),
    New(T),
}

/// Each history keeps its own order, since a clock can be set back. Times only settle the order
/// of two events of which neither history has both.
pub(super) fn merged<T, Time: PartialOrd>(
    own: Vec<T>,
    others: Vec<Twinned<T>>,
    time: impl Fn(&T) -> Time,
) -> Vec<T> {
    let mut all = Vec::new();
    let end = Twinned::Known(own.len());
    let mut own = own.into_iter().enumerate().peekable();
    let mut new_ones = Vec::new();
    for other in others.into_iter().chain([end]) {
        let shared = match other {
            Twinned::Known(at) => at,
            Twinned::New(event) => {
                new_ones.push(event);
                continue;
            }
        };
        for new in new_ones.drain(..) {
            let is_before = |(at, event): &(usize, T)| *at < shared && time(event) <= time(&new);
            while let Some((_, event)) = own.next_if(is_before) {
                all.push(event);
            }
            all.push(new);
        }
        while let Some((_, event)) = own.next_if(|(at, _)| *at <= shared) {
            all.push(event);
        }
    }
    all
}

#[cfg(test)]
mod tests {
    use super::{Twinned::*, *};

    #[test]
    fn times_decide_only_what_neither_history_says() {
        let merge = |own: &[i32], others| merged(own.to_vec(), others, |&time| time);
        assert_eq!(merge(&[1, 5], vec![New(3), New(7)]), [1, 3, 5, 7]);
        assert_eq!(merge(&[9, 2], vec![Known(0), Known(1)]), [9, 2]);
        assert_eq!(merge(&[9], vec![Known(0), New(2)]), [9, 2]);
        assert_eq!(merge(&[2], vec![New(9), Known(0)]), [9, 2]);
        assert_eq!(merge(&[], vec![New(9), New(2)]), [9, 2]);
    }
}
