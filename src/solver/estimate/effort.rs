//! How hard a position is searched, and how far the results of each effort were measured to stray.

use super::{
    measured::{ERRORS, GLANCE_SPREADS, PROBE_SPREADS},
    measured_lopsided::LOPSIDED_ERRORS,
};

/// In tenths of a standard deviation: how far outside the window a short search must lie for a
/// search to the end to trust it. [`Effort::FULL`] comes after these, and trusts none.
const CONFIDENCES: [i32; 5] = [6, 10, 15, 20, 26];
/// The same for a search of this many plies.
const MIDGAME_CONFIDENCE: i32 = 11;
/// The evaluation's errors have longer tails than a search's, so it has to lie further out.
const GLANCE_CAUTION: i32 = 10;

/// Once a search stops no more than this many plies short of the end, the next one goes to the end.
const LEAP: usize = 14;
/// With no more empties than this, nothing is worth leaving out.
const TRIVIAL_EMPTIES: usize = 10;

/// The measured tables have a row for each stage, and a column for each effort.
pub(in crate::solver) const STAGES: usize = 13;
pub(in crate::solver) const MEASURED_PLIES: usize = 14;
pub(in crate::solver) const SPREADS: usize = MEASURED_PLIES + 2;
pub(in crate::solver) const EFFORTS: usize = MEASURED_PLIES + 1 + CONFIDENCES.len();

// The tables are generated, and have to be of these sizes.
const _: [&[[u8; SPREADS]; STAGES]; 2] = [&GLANCE_SPREADS, &PROBE_SPREADS];
const _: [&[[u8; EFFORTS]; STAGES]; 2] = [&ERRORS, &LOPSIDED_ERRORS];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effort {
    Plies(u8),
    /// To the end of the game, leaving out lines that look hopeless. The higher the confidence,
    /// the fewer are left out.
    ToTheEnd(u8),
}

#[inline(always)]
pub(in crate::solver) fn stage_of(empties: usize) -> usize {
    (empties.saturating_sub(5) / 4).min(STAGES - 1)
}

impl Effort {
    /// It leaves nothing out.
    pub const FULL: Effort = Effort::ToTheEnd(CONFIDENCES.len() as u8);

    /// The next effort in a search that deepens, if there is one.
    pub fn next(self, empties: usize) -> Option<Effort> {
        match self {
            Effort::FULL => None,
            _ if empties <= TRIVIAL_EMPTIES => Some(Effort::FULL),
            Effort::Plies(plies) if usize::from(plies) + LEAP >= empties => {
                Some(Effort::ToTheEnd(0))
            }
            Effort::Plies(plies) => Some(Effort::Plies(plies + 1)),
            Effort::ToTheEnd(confidence) => Some(Effort::ToTheEnd(confidence + 1)),
        }
    }

    /// How many plies it looks ahead.
    pub fn plies(self, empties: usize) -> usize {
        match self {
            Effort::Plies(plies) => usize::from(plies).min(empties),
            Effort::ToTheEnd(_) => empties,
        }
    }

    /// What is left of it after one move.
    #[inline(always)]
    pub(in crate::solver) fn after_a_move(self) -> Effort {
        match self {
            Effort::Plies(plies) => Effort::Plies(plies - 1),
            to_the_end => to_the_end,
        }
    }

    /// The plies of the short search that may stand in for it; none if that is 0.
    #[inline(always)]
    pub(in crate::solver) fn probe(self, empties: usize) -> u8 {
        match self {
            Effort::Plies(plies) => plies.saturating_sub(1) / 2,
            Effort::ToTheEnd(_) => (empties.saturating_sub(10) / 2) as u8,
        }
    }

    #[inline(always)]
    pub(in crate::solver) fn column(self) -> usize {
        match self {
            Effort::Plies(plies) => usize::from(plies).min(MEASURED_PLIES),
            Effort::ToTheEnd(confidence) => MEASURED_PLIES + 1 + usize::from(confidence),
        }
    }

    /// In eighths of a disc: how far outside the window the evaluation, and the probe, must lie
    /// to be trusted. `None` if nothing is to be taken on trust.
    #[inline(always)]
    pub(in crate::solver) fn margins(self, empties: usize) -> Option<Margins> {
        let confidence = match self {
            Effort::Plies(_) => MIDGAME_CONFIDENCE,
            Effort::ToTheEnd(confidence) => *CONFIDENCES.get(usize::from(confidence))?,
        };
        let stage = stage_of(empties);
        let column = self.column().min(SPREADS - 1);
        Some(Margins {
            glance: (confidence + GLANCE_CAUTION) * i32::from(GLANCE_SPREADS[stage][column]) / 10,
            probe: confidence * i32::from(PROBE_SPREADS[stage][column]) / 10,
        })
    }

    pub(super) fn errors(self, empties: usize) -> Errors {
        if self == Effort::FULL {
            return Errors::NONE;
        }
        let (stage, column) = (stage_of(empties), self.column());
        let close = ERRORS[stage][column];
        // Close games can become lopsided too, so neither measurement is undercut.
        Errors { close, lopsided: LOPSIDED_ERRORS[stage][column].max(close) }
    }
}

/// The mean errors of an effort's results, in eighths of a disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Errors {
    pub close: u8,
    pub lopsided: u8,
}

impl Errors {
    pub const NONE: Errors = Errors { close: 0, lopsided: 0 };
}

#[derive(Clone, Copy)]
pub(in crate::solver) struct Margins {
    pub glance: i32,
    pub probe: i32,
}
