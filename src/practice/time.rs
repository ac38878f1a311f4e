//! Readings of the clock, days of practice, and the stamps that put changes in order.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// In seconds.
pub(crate) const DAY: i64 = 86_400;
/// No clock is taken to read later than this, some 2,000 years from now.
pub(super) const LATEST_TIME: i64 = 1 << 36;
const STAMPS_IN_A_SECOND: i64 = 1000;

/// A reading of the clock.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Now {
    /// Since 1970.
    pub seconds: i64,
    /// How many seconds the player's time zone is ahead of UTC.
    pub utc_offset: i32,
}

impl Now {
    /// The date where the player is, in days since 1970.
    pub fn day(self) -> i32 {
        (self.seconds.clamp(0, LATEST_TIME) + i64::from(self.utc_offset)).div_euclid(DAY) as i32
    }

    /// To the nearest day, and 0 for a time that has come.
    pub fn days_until(self, time: i64) -> usize {
        (time.saturating_sub(self.seconds).saturating_add(DAY / 2) / DAY).max(0) as usize
    }
}

/// When a change was made. It follows the clock, but is always later than every change that the
/// machine knew of, so a clock that is set back reorders nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Stamp(pub i64);

impl Stamp {
    /// The stamp of the next change, made at a time in seconds since 1970.
    pub fn next(self, time: i64) -> Stamp {
        Stamp(self.0.saturating_add(1).max(time.clamp(0, LATEST_TIME) * STAMPS_IN_A_SECOND))
    }

    pub fn seconds(self) -> i64 {
        self.0 / STAMPS_IN_A_SECOND
    }
}

/// The count of the days on which the player has practised.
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
