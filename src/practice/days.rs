//! The count of the days on which the player has practised.

use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Days {
    /// Up to today, or to yesterday while today can still join them.
    pub in_a_row: usize,
    pub in_all: usize,
}

impl Days {
    /// Dates are in days since 1970.
    pub fn of(dates: &BTreeSet<i32>, today: i32) -> Days {
        let last = if dates.contains(&today) { today } else { today - 1 };
        let in_a_row = (i32::MIN..=last).rev().take_while(|date| dates.contains(date)).count();
        Days { in_a_row, in_all: dates.len() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_of_days_lasts_until_one_is_missed() {
        let dates = BTreeSet::from([1, 4, 5, 6]);
        let runs = [5, 6, 7, 8].map(|today| Days::of(&dates, today).in_a_row);
        assert_eq!((runs, Days::of(&dates, 8).in_all), ([2, 3, 3, 0], 4));
    }
}
