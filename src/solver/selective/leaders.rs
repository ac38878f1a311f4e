//! The strong moves of a position: those that a deep search cannot tell from the best.

use super::{Inquiry, Selective};
use crate::{
    board::{Position, Square, Squares, Symmetry},
    solver::{
        Stopped,
        estimate::{Effort, Estimate, LEAST_ESTIMATED_GAP},
        limits::{Budget, Meter},
    },
};

/// A search of the other moves may spend this many times as much, to get as deep as the first.
const CATCHING_UP: u64 = 4;
/// A step to the end of the game can cost a thousand times the one before it. It is given up once
/// the search has spent this many times its nodes.
const OVERRUN: u64 = 6;
/// In discs.
const CLEAR_MARGIN: f64 = 6.0;
const CLOSE_MARGIN: f64 = 5.0;

/// The same in every orientation and on every machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Leaders {
    /// Best first. There is none if there is no legal move.
    pub moves: Vec<(Square, Estimate)>,
    /// The best of the others.
    pub runner_up: Option<(Square, Estimate)>,
    effort: Effort,
}

impl Leaders {
    /// What `strong move` is judged with. The library's keys rest on it.
    pub const USUAL_NODES: u64 = 150_000;
    /// A close call gets this many times the nodes.
    pub const SECOND_OPINION: u64 = 3;

    /// No new step of deepening starts once `nodes` have been spent on finding the best move.
    pub(in crate::solver) fn of(
        position: Position,
        nodes: u64,
        selective: &mut Selective,
        meter: &mut Meter,
    ) -> Result<Leaders, Stopped> {
        let mut search = LeaderSearch::new(position, nodes, selective, meter);
        let mut leaders = Leaders { moves: Vec::new(), runner_up: None, effort: Effort::FULL };
        let mut allowed = nodes;
        while let Some((square, estimate, effort)) =
            search.best_of(position.legal_moves() - leaders.squares(), leaders.effort, allowed)?
        {
            if leaders.moves.is_empty() {
                leaders.effort = effort;
                allowed *= CATCHING_UP;
            }
            leaders.moves.push((square, estimate));
            // A later search can think more of its move than the first did.
            leaders.moves.sort_by_key(|(_, estimate)| -estimate.eighths());
            let strong = leaders.moves.iter().filter(|(_, own)| leaders.is_strong(*own)).count();
            if strong < leaders.moves.len() {
                leaders.runner_up = leaders.moves.drain(strong..).next();
                break;
            }
        }
        Ok(leaders)
    }

    fn is_strong(&self, estimate: Estimate) -> bool {
        let whole = |estimate: Estimate| estimate.discs().round() as i32;
        whole(self.moves[0].1) - whole(estimate) < LEAST_ESTIMATED_GAP
    }

    pub fn squares(&self) -> Squares {
        self.moves.iter().map(|&(square, _)| square).collect()
    }

    /// Whether they are ahead of every other move by well over the search's error.
    pub fn stand_clear(&self) -> bool {
        let error = self.moves.first().map_or(0.0, |(_, best)| best.error());
        self.margin().is_some_and(|margin| margin >= CLEAR_MARGIN.max(2.0 * error))
    }

    /// Whether a small error of the search could change which moves are strong.
    pub(in crate::solver) fn is_a_close_call(&self) -> bool {
        self.moves.len() > 1 || self.margin().is_some_and(|margin| margin < CLOSE_MARGIN)
    }

    /// In discs: how far the last of them is ahead of every other move.
    pub fn margin(&self) -> Option<f64> {
        Some(self.moves.last()?.1.discs() - self.runner_up?.1.discs())
    }

    /// What any legal move is worth, by a search as deep. It agrees with the order of the leaders.
    pub(in crate::solver) fn estimate_of(
        &self,
        position: Position,
        square: Square,
        selective: &mut Selective,
        meter: &mut Meter,
    ) -> Result<Option<Estimate>, Stopped> {
        if let Some(known) = self.moves.iter().chain(&self.runner_up).find(|own| own.0 == square) {
            return Ok(Some(known.1));
        }
        let mut search = LeaderSearch::new(position, Leaders::USUAL_NODES, selective, meter);
        let found = search.best_of(square.into(), self.effort, Leaders::USUAL_NODES)?;
        let at_most = |((_, own, _), (_, most)): ((_, Estimate, _), (_, Estimate))| {
            if own.eighths() > most.eighths() { most } else { own }
        };
        Ok(found.zip(self.runner_up).map(at_most))
    }
}

/// Searches on the standard orientation, with one thread and a table that starts empty.
struct LeaderSearch<'a> {
    position: Position,
    turn: Symmetry,
    selective: &'a mut Selective,
    meter: &'a mut Meter,
}

impl<'a> LeaderSearch<'a> {
    fn new(
        position: Position,
        nodes: u64,
        selective: &'a mut Selective,
        meter: &'a mut Meter,
    ) -> Self {
        selective.helpers = 0;
        selective.start_afresh(nodes * CATCHING_UP);
        let turn = Symmetry::standardising(position);
        LeaderSearch { position: turn.position(position), turn, selective, meter }
    }

    /// Deepens to an effort, unless the nodes run out first. Returns the effort that it reached.
    fn best_of(
        &mut self,
        moves: Squares,
        effort: Effort,
        nodes: u64,
    ) -> Result<Option<(Square, Estimate, Effort)>, Stopped> {
        let Some(mut inquiry) = Inquiry::new(self.position, self.turn.squares(moves)) else {
            return Ok(None);
        };
        let end = self.meter.nodes + nodes;
        let limits = self.meter.limits.clone();
        self.meter.set_limits(limits.within(Budget::Nodes(nodes * OVERRUN)));
        while inquiry.effort() < effort && self.meter.nodes < end {
            if self.selective.deepen(&mut inquiry, self.meter).is_err() {
                break;
            }
        }
        self.meter.set_limits(limits);
        self.meter.limits.check()?;
        Ok(Some((self.turn.inverse().square(inquiry.best()), inquiry.estimate(), inquiry.effort())))
    }
}
