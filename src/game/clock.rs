//! A player's clock, for a game or a round of puzzles.

use serde::{Deserialize, Serialize};

/// All times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
pub(crate) struct Clock {
    allowed: u32,
    left: u32,
    /// While it runs, the time of its last reading, since 1970. A stored clock stands still.
    #[serde(skip)]
    read_at: Option<i64>,
}

impl Clock {
    pub fn of(allowed: u32) -> Clock {
        Clock { allowed, left: allowed, read_at: None }
    }

    pub fn allowed(self) -> u32 {
        self.allowed
    }

    pub fn left(self) -> u32 {
        self.left
    }

    pub fn has_run_out(self) -> bool {
        self.left == 0
    }

    #[must_use]
    pub fn stopped(self) -> Clock {
        Clock { read_at: None, ..self }
    }

    /// Takes off the time for which it has run, and then runs on or stands still.
    pub fn update(&mut self, now: i64, is_to_run: bool) {
        let passed = self.read_at.map_or(0, |then| now.saturating_sub(then));
        self.left -= passed.clamp(0, self.left.into()) as u32;
        self.read_at = is_to_run.then_some(now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_time_for_which_it_runs_is_taken_off() {
        let mut clock = Clock::of(60);
        // The fourth reading is from a machine whose time has been set back.
        let readings =
            [(100, true), (110, false), (500, true), (400, true), (405, true), (900, true)];
        let left = readings.map(|(now, is_to_run)| {
            clock.update(now, is_to_run);
            clock.left()
        });
        assert_eq!(left, [60, 50, 50, 50, 45, 0]);
    }
}
