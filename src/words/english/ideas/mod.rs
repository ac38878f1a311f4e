//! The ideas in words. A teller knows who is spoken to about which move, so that one sentence
//! serves every point of view.

mod corners;
mod edges;
mod endings;
mod mobility;
mod names;
mod passes;
mod squeezes;

pub(super) use names::name_and_meaning;

use super::prelude::*;
use crate::{
    board::{Played, Side, Square},
    coach::{Explanation, Finding, Role},
    ideas::Point,
    solver::Goal,
};

/// What each family's file imports.
mod prelude {
    pub(super) use super::{super::prelude::*, Teller};

    macro_rules! sentences {
        ($($sentence:expr),+ $(,)?) => { vec![$(Text::from($sentence)),+] };
    }
    pub(super) use sentences;
}

pub(super) struct Teller {
    /// The move in which the idea was seen.
    played: Played,
    /// That move as the subject of the first sentence: "g7", "The tempting g7".
    it: Text,
    /// Its player and the other side.
    me: Party,
    them: Party,
    /// The other one of the two moves, unless it is a secret.
    other: Option<Square>,
    /// That move, if it is a secret.
    secret: Option<Square>,
    /// The opponent's reply in the finding's line.
    reply: Option<Square>,
    /// The last move of that line.
    last: Option<Square>,
    /// What the counts of the opponent's choices are of.
    choice: &'static str,
    role: Role,
    is_proved: bool,
}

impl Teller {
    pub fn new(
        finding: &Finding,
        explanation: &Explanation,
        reader: Option<Side>,
        is_secret: bool,
    ) -> Teller {
        let explained = explanation.played;
        let Finding { seen_in: played, role, versus, is_proved, .. } = *finding;
        let first = finding.line.squares().next().unwrap_or(played.square);
        let me = Party::of(played.side(), reader);
        let them = Party::of(played.opponent(), reader);
        let it = match (role, played.side() == explained.side()) {
            (Role::Achieves | Role::Suffers, true) => first.into(),
            (Role::Avoids, true) => text!("The alternative, {first},", first),
            (Role::Misses, _) => text!("The better move, {first},", first),
            (Role::Avoids, false) => {
                text!("After {first} instead, {} reply {}", me.own(), played.square, first)
            }
            (_, false) => text!("After {first}, {} reply {}", me.own(), played.square, first),
        };
        let other = if role.is_about_the_move() {
            versus.filter(|_| !is_secret)
        } else {
            Some(explained.square)
        };
        let other = other.filter(|_| played.side() == explained.side());
        let reply =
            finding.line.placed().find(|turn| turn.before == played.after).map(|turn| turn.square);
        let choice =
            if explanation.goal.is_some_and(Goal::counts_replies) { "move" } else { "safe move" };
        Teller {
            played,
            it,
            me,
            them,
            other,
            secret: versus.filter(|_| is_secret),
            reply,
            last: finding.line.squares().last(),
            choice,
            role,
            is_proved,
        }
    }

    /// One or two sentences, which start with the idea.
    pub fn tell(&self, point: &Point) -> Vec<Text> {
        match point {
            Point::OpenCorner(point) => self.open_corner(point),
            Point::XSquare(point) => self.x_square(point),
            Point::CSquare(point) => self.c_square(point),
            Point::Access(point) => self.access(point),
            Point::CornerDefence(point) => self.corner_defence(point),
            Point::EdgeAttack(point) => self.edge_attack(point),
            Point::Wedge(point) => self.wedge(point),
            Point::UnbalancedEdge(point) => self.unbalanced_edge(point),
            Point::StonerTrap(point) => self.stoner_trap(point),
            Point::Sacrifice(point) => self.sacrifice(point),
            Point::StableDiscs(point) => self.stable_discs(point),
            Point::Swindle(point) => self.swindle(point),
            Point::Parity(point) => self.parity(point),
            Point::Reserve(point) => self.reserve(point),
            Point::FlipOrder(point) => self.flip_order(point),
            Point::DiagonalControl(point) => self.diagonal_control(point),
            Point::LineControl(point) => self.line_control(point),
            Point::NoSafeMove(point) => self.no_safe_move(point),
            Point::WaitingMove(point) => self.waiting_move(point),
            Point::PoisonedDisc(point) => self.poisoned_disc(point),
            Point::Tempo(point) => self.tempo(point),
            Point::QuietMove(point) => self.quiet_move(point),
            Point::Wall(point) => self.wall(point),
            Point::Mobility(point) => self.mobility(point),
            Point::ForcedPass(point) => self.forced_pass(point),
            Point::WipeOut(point) => self.wipe_out(point),
            Point::Control(point) => self.control(point),
        }
    }

    /// "after d3", or "with the best move" where the other move is not to be named.
    fn otherwise(&self) -> Text {
        self.other.map_or("with the best move".into(), |other| text!("after {other}", other))
    }

    /// How sure a line is.
    fn with_best_play(&self) -> &'static str {
        if self.is_proved { "with best play" } else { "in the likely line" }
    }
}
