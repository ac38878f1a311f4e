//! How a key looks beside its rivals to short searches. Vetting and rating share it.

use crate::{board::Played, solver::Outlook};

/// A rival that is more discs behind than this gets only an upper bound.
const MARGIN: i32 = 8;

/// How the key looks to a search of some depth. All values are in discs.
pub(crate) struct View {
    pub own: f64,
    /// Best first.
    pub rivals: Vec<f64>,
}

impl View {
    pub fn at_a_glance(key: Played) -> View {
        View::of(key, 1)
    }

    fn of(key: Played, depth: u32) -> View {
        let outlook = Outlook::of(key.before, depth, MARGIN);
        View {
            own: outlook.discs_of(key.square).expect("an outlook has every legal move"),
            rivals: outlook.rivals_of(key.square).collect(),
        }
    }

    /// Over the best rival.
    pub fn lead(&self) -> f64 {
        self.own - self.rivals.first().unwrap_or(&-64.0)
    }
}

pub(crate) struct Impression {
    pub key: Played,
    pub glance: View,
    /// Two plies ahead.
    pub far: View,
}

impl Impression {
    pub fn of(key: Played) -> Impression {
        Impression::after(View::at_a_glance(key), key)
    }

    /// Goes on from a glance that has been taken already.
    pub fn after(glance: View, key: Played) -> Impression {
        Impression { key, glance, far: View::of(key, 2) }
    }
}
