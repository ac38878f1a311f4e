//! What a move or a position is worth: a proved score, or an estimate with its measured error.

use std::ops::Neg;

use super::{DISC, Effort, effort::Errors, wipe_out::EVERY_DISC};
use crate::board::Score;

/// Estimates that are fewer discs apart than this do not make one move better than another.
pub(crate) const LEAST_ESTIMATED_GAP: i32 = 3;
/// From this value on, for either side, estimates have errors of their own.
const LOPSIDED: i32 = 16 * DISC;

pub(in crate::solver) fn is_lopsided(eighths: i32) -> bool {
    eighths.abs() >= LOPSIDED
}

/// It is a type of its own so that it cannot be passed off as a proved score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Estimate {
    eighths: i32,
    errors: Errors,
}

impl Estimate {
    /// The result of an effort on a position with this many empties.
    pub(in crate::solver) fn new(eighths: i32, effort: Effort, empties: usize) -> Estimate {
        Estimate { eighths, errors: effort.errors(empties) }
    }

    pub fn of_discs(discs: i32, effort: Effort, empties: usize) -> Estimate {
        Estimate::new(discs * DISC, effort, empties)
    }

    pub fn discs(self) -> f64 {
        f64::from(self.eighths) / f64::from(DISC)
    }

    /// The measured mean error, in discs, of such a search and such a value at this stage.
    pub fn error(self) -> f64 {
        let Errors { close, lopsided } = self.errors;
        f64::from(if is_lopsided(self.eighths) { lopsided } else { close }) / f64::from(DISC)
    }

    /// Another value, with the doubt that the same search would leave. A proved wipe-out stays.
    #[must_use]
    pub fn moved_to(self, discs: f64) -> Estimate {
        if self.is_proved_wipe_out() {
            return self;
        }
        Estimate { eighths: (discs * f64::from(DISC)).round() as i32, ..self }
    }

    pub(in crate::solver) fn is_proved_wipe_out(self) -> bool {
        self.eighths.abs() == EVERY_DISC && self.errors == Errors::NONE
    }

    pub(in crate::solver) fn eighths(self) -> i32 {
        self.eighths
    }
}

impl Neg for Estimate {
    type Output = Estimate;

    fn neg(self) -> Estimate {
        Estimate { eighths: -self.eighths, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Proved(Score),
    Estimated(Estimate),
}

impl Value {
    /// An estimate is rounded to the nearest disc.
    pub fn discs(self) -> i32 {
        match self {
            Value::Proved(score) => score.discs(),
            Value::Estimated(estimate) => estimate.discs().round() as i32,
        }
    }

    pub fn unrounded(self) -> f64 {
        match self {
            Value::Proved(score) => score.discs().into(),
            Value::Estimated(estimate) => estimate.discs(),
        }
    }

    /// How many discs such values are out on average.
    pub fn error(self) -> f64 {
        match self {
            Value::Proved(_) => 0.0,
            Value::Estimated(estimate) => estimate.error(),
        }
    }

    pub fn is_proved(self) -> bool {
        matches!(self, Value::Proved(_))
    }
}

impl Neg for Value {
    type Output = Value;

    fn neg(self) -> Value {
        match self {
            Value::Proved(score) => Value::Proved(-score),
            Value::Estimated(estimate) => Value::Estimated(-estimate),
        }
    }
}
