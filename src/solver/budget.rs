//! What an open-ended search may spend: time, or nodes where the result has to be repeatable.

use std::time::Duration;

use web_time::Instant;

use super::Solver;

/// Roughly what one thread searches, for sizing a table.
const NODES_PER_SECOND: f64 = 10e6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Budget {
    Time(Duration),
    Nodes(u64),
}

impl Budget {
    /// So many times this budget, and never less than nothing.
    #[must_use]
    pub fn times(self, factor: f64) -> Budget {
        let factor = factor.max(0.0);
        match self {
            Budget::Time(time) => Budget::Time(
                Duration::try_from_secs_f64(time.as_secs_f64() * factor).unwrap_or(Duration::MAX),
            ),
            Budget::Nodes(nodes) => Budget::Nodes((nodes as f64 * factor) as u64),
        }
    }

    pub(super) fn likely_nodes(self) -> u64 {
        match self {
            Budget::Time(time) => (time.as_secs_f64() * NODES_PER_SECOND) as u64,
            Budget::Nodes(nodes) => nodes,
        }
    }

    pub fn start(self, solver: &Solver) -> Spending {
        match self {
            Budget::Time(time) => Spending::Time { time, since: Instant::now() },
            Budget::Nodes(nodes) => Spending::Nodes { nodes, since: solver.nodes() },
        }
    }
}

/// A budget that is being spent.
#[derive(Clone, Copy)]
pub(crate) enum Spending {
    Time { time: Duration, since: Instant },
    Nodes { nodes: u64, since: u64 },
}

impl Spending {
    /// The share of the budget that is gone: 1 or more once it all is.
    pub fn share(self, solver: &Solver) -> f64 {
        let (used, whole) = match self {
            Spending::Time { time, since } => (since.elapsed().as_secs_f64(), time.as_secs_f64()),
            Spending::Nodes { nodes, since } => ((solver.nodes() - since) as f64, nodes as f64),
        };
        if whole > 0.0 { used / whole } else { 1.0 }
    }
}
