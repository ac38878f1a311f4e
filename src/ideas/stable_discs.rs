//! The move wins an edge, or a block, that the other move loses.

use super::{Weight, lines::turn_of, prelude::*};
use crate::board::{Game, Side};

/// Fewer discs than these are not a block, or an edge.
const LEAST_GAIN: usize = 3;
const LEAST_OF_AN_EDGE: usize = 4;
const LATEST_TURN: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StableDiscs {
    /// The move makes these discs stable, which the other move does not keep.
    Secures(Squares),
    /// Best play ends with so many of the edge's discs for the mover, and so many after the other
    /// move.
    WinsEdge {
        edge: Ray,
        own: usize,
        otherwise: usize,
        by: Option<Square>,
    },
    LosesEdge {
        edge: Ray,
        own: usize,
        otherwise: usize,
        by: Option<Square>,
    },
}

impl Recognised for StableDiscs {
    const NAME: &'static str = "stable-discs";
    const LESSON: LessonId = LessonId::new("stable-discs");

    fn merits(study: &mut Study, this: Played, other: Option<Played>) -> Vec<Clue<Self>> {
        let Some(other) = other.filter(|_| study.is_about_score()) else { return Vec::new() };
        found([secures(study, this, other), edge(study, this, other, true)])
    }

    fn faults(study: &mut Study, this: Played, other: Played) -> Vec<Clue<Self>> {
        found([edge(study, this, other, false)])
    }
}

fn secures(study: &mut Study, this: Played, other: Played) -> Option<Clue<StableDiscs>> {
    require(this.new_stable().len() >= other.new_stable().len() + LEAST_GAIN)?;
    let end = study.line(other).position();
    let kept = if study.is_exact() { end.discs(this.side()) } else { end.stable(this.side()) };
    let gained = this.new_stable() - kept;
    require(gained.len() >= LEAST_GAIN)?;
    let what_if = WhatIf::Twisted(Rule::Uncounted(gained).applied_to(this.side()));
    Some(
        Clue::new(StableDiscs::Secures(gained), gained, this.line(), what_if)
            .weighing(Weight::Last),
    )
}

fn edge_count(line: &Game, side: Side, edge: Ray) -> usize {
    (line.position().discs(side) & edge.squares()).len()
}

/// The edge on which a side gains most, at the end of one line as against another.
pub(super) fn edge_won(line: &Game, other_line: &Game, side: Side) -> Option<Ray> {
    let gain =
        |edge: Ray| edge_count(line, side, edge).saturating_sub(edge_count(other_line, side, edge));
    // Of two equal gains, the edge that is played on first is the nearer cause.
    let soon =
        |edge: Ray| line.squares().take_while(|&square| !edge.squares().contains(square)).count();
    let edges =
        Squares::CORNERS.iter().flat_map(Ray::edges_from).filter(|edge| edge.from < edge.end());
    let best = edges.max_by_key(|&edge| (gain(edge), std::cmp::Reverse(soon(edge))));
    best.filter(|&edge| gain(edge) >= LEAST_OF_AN_EDGE)
}

fn edge(study: &mut Study, this: Played, other: Played, is_won: bool) -> Option<Clue<StableDiscs>> {
    require(study.is_exact())?;
    let line = study.line(this);
    let other_line = study.line(other);
    let winner = if is_won { this.side() } else { this.opponent() };
    let edge = edge_won(&line, &other_line, winner)?;
    // An edge that is not touched for a long time is a result, and no reason.
    require(line.prefix(LATEST_TURN).squares().any(|square| edge.squares().contains(square)))?;
    let own = edge_count(&line, this.side(), edge);
    let otherwise = edge_count(&other_line, this.side(), edge);
    let taken = |turn: &Played| (turn.flips() & edge.squares()).len();
    let sweep =
        line.placed().filter(|turn| turn.side() == winner && taken(turn) > 1).max_by_key(taken);
    let by = sweep.map(|turn| turn.square).filter(|&by| turn_of(&line, by) <= LATEST_TURN);
    let point = if is_won {
        StableDiscs::WinsEdge { edge, own, otherwise, by }
    } else {
        StableDiscs::LosesEdge { edge, own, otherwise, by }
    };
    let what_if = WhatIf::Twisted(Rule::Uncounted(edge.squares()).applied_to(this.side()));
    let clue = Clue::new(point, edge.squares(), line, what_if);
    Some(clue.about(edge.at(3)?).weighing(Weight::Faint))
}
