//! A guess at a score, with how far such guesses are out.

use std::ops::Neg;

use super::{DISC, Effort};

/// It is a type of its own so that it cannot be passed off as a proved score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Estimate {
    eighths: i32,
    /// Also in eighths of a disc.
    error: u8,
}

impl Estimate {
    /// The result of an effort on a position with so many empties.
    pub(in crate::solver) fn new(eighths: i32, effort: Effort, empties: usize) -> Estimate {
        Estimate { eighths, error: effort.error(empties) }
    }

    pub fn of_discs(discs: i32, effort: Effort, empties: usize) -> Estimate {
        Estimate::new(discs * DISC, effort, empties)
    }

    pub fn discs(self) -> f64 {
        f64::from(self.eighths) / f64::from(DISC)
    }

    /// The measured mean error, in discs, of such a search at this stage of the game.
    pub fn error(self) -> f64 {
        f64::from(self.error) / f64::from(DISC)
    }

    /// The same doubt about another value.
    #[must_use]
    pub fn moved_to(self, discs: f64) -> Estimate {
        Estimate { eighths: (discs * f64::from(DISC)).round() as i32, ..self }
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
