//! When a missed puzzle or an opening line comes back, by FSRS.

use chrono::DateTime;
use rs_fsrs::{Card, FSRS, Parameters, Rating};
use serde::{Deserialize, Serialize};

use super::time::{DAY, LATEST_TIME};

/// One try at a puzzle or a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Try {
    /// In seconds since 1970.
    pub time: i64,
    #[serde(rename = "clean")]
    pub is_clean: bool,
}

/// When a puzzle should come back, in seconds since 1970. One that has never been missed does not.
pub(super) fn next_review(tries: &[Try]) -> Option<i64> {
    next_recall(&tries[tries.iter().position(|each| !each.is_clean)?..])
}

/// The same for something that is learnt by heart, which comes back from its first try.
pub(super) fn next_recall(tries: &[Try]) -> Option<i64> {
    let scheduler = FSRS::new(Parameters { enable_short_term: false, ..Parameters::default() });
    let mut card = Card::default();
    let mut last: Option<Try> = None;
    for &Try { time, is_clean } in tries {
        // A clock that was set back must not make time run backwards.
        let time = time.clamp(last.map_or(0, |last| last.time), LATEST_TIME);
        let next = Try { time, is_clean };
        if tells_of_memory(next, last) {
            let rating = if is_clean { Rating::Good } else { Rating::Again };
            card = scheduler.next(card, DateTime::from_timestamp(time, 0)?, rating).card;
            last = Some(next);
        }
    }
    last.map(|_| card.due.timestamp())
}

/// Within a day of the last try that counted, only a new miss is news.
fn tells_of_memory(next: Try, last: Option<Try>) -> bool {
    last.is_none_or(|last| next.time - last.time >= DAY || last.is_clean && !next.is_clean)
}

#[cfg(test)]
mod tests {
    use super::*;

    const MISS: Try = Try { time: 0, is_clean: false };

    #[test]
    fn the_intervals_grow_from_the_first_miss() {
        assert_eq!(next_review(&[Try { time: 0, is_clean: true }]), None);
        assert_eq!(next_review(&[MISS]), Some(DAY));
        assert!(next_review(&[MISS, Try { time: DAY, is_clean: true }]).unwrap() > 2 * DAY);
    }

    #[test]
    fn a_retry_on_the_same_day_is_no_review() {
        for is_clean in [true, false] {
            assert_eq!(next_review(&[MISS, Try { time: 30, is_clean }]), Some(DAY));
        }
        let review = Try { time: DAY, is_clean: true };
        let slip = Try { time: DAY + 30, is_clean: false };
        assert_eq!(next_review(&[MISS, review, slip]), Some(2 * DAY + 30));
    }
}
