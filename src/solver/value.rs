//! What a move or a position is worth, and whether that is proved.

use std::ops::Neg;

use super::Estimate;
use crate::board::Score;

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
