//! What can be told of a better move without giving its square away.

use super::Finding;
use crate::{
    board::{Ray, Square, Squares},
    ideas::{
        Access, CornerDefence, DiagonalControl, EdgeAttack, LineControl, Parity, Point,
        PoisonedDisc, StableDiscs, Tempo,
    },
};

#[derive(Clone, Debug)]
pub(crate) enum Missed {
    Denial(Square),
    Access(Square),
    Anchor { target: Square, line: Ray },
    WeakEdgeDisc(Square),
    Defence { corner: Square },
    SafeXSquare,
    Closing(Ray),
    Cut { corner: Square },
    Swindle,
    Wedge,
    UnbalancedEdge,
    FarEnd(Ray),
    Poison { reply: Square },
    OddRegion(Squares),
    EvenRegion(Squares),
    Pass,
    SpareMove,
    Edge(Ray),
}

impl Missed {
    /// Nothing where the idea's name says all that can be said.
    pub(super) fn of(finding: &Finding) -> Option<Missed> {
        let key = finding.seen_in.square;
        Some(match &finding.point {
            Point::Access(Access::Denies { square, .. }) => Missed::Denial(*square),
            Point::Access(Access::Gains { run, .. }) => Missed::Access(run.from),
            Point::Access(Access::Threatens { run, .. }) => {
                Missed::Anchor { target: run.from, line: run.ray() }
            }
            Point::EdgeAttack(
                EdgeAttack::Threatens { run, .. } | EdgeAttack::Prepares { run, .. },
            ) => Missed::WeakEdgeDisc(run.discs[0]),
            Point::CornerDefence(
                CornerDefence::Stops { corner, .. } | CornerDefence::Blunts { corner, .. },
            ) if *corner != key => Missed::Defence { corner: *corner },
            Point::DiagonalControl(DiagonalControl::Takes(closing))
                if closing.ray.from.is_corner() && closing.ray.at(1) == Some(key) =>
            {
                Missed::SafeXSquare
            }
            Point::DiagonalControl(DiagonalControl::Takes(closing))
            | Point::LineControl(LineControl::Takes(closing)) => Missed::Closing(closing.ray),
            Point::DiagonalControl(DiagonalControl::Cuts(run)) => Missed::Cut { corner: run.from },
            Point::Swindle(_) => Missed::Swindle,
            Point::Wedge(_) => Missed::Wedge,
            Point::UnbalancedEdge(_) => Missed::UnbalancedEdge,
            Point::LineControl(LineControl::Prepares(exposure)) => {
                Missed::FarEnd(exposure.run.ray())
            }
            Point::PoisonedDisc(PoisonedDisc::Spoils { reply, .. }) => {
                Missed::Poison { reply: *reply }
            }
            Point::Parity(Parity::Odd { region }) => Missed::OddRegion(*region),
            Point::Parity(Parity::Waits { region }) => Missed::EvenRegion(*region),
            Point::Parity(Parity::Turned { .. }) => Missed::Pass,
            Point::Tempo(Tempo::Gained { .. }) => Missed::SpareMove,
            Point::StableDiscs(StableDiscs::WinsEdge { edge, .. }) => Missed::Edge(*edge),
            _ => return None,
        })
    }
}
