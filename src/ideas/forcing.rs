//! A corner, or the square of a goal, that a move wins by force. Several ideas are ways to do that.

use super::{Clue, Study, WhatIf, prelude::require};
use crate::{
    board::{Game, Played, Position, Run, Square, Squares},
    solver::Rule,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Forcing {
    pub targets: Squares,
    /// How many moves it takes, the first included. It is at least two.
    pub moves: u8,
    /// The play against the toughest defence, which ends on the prize.
    pub line: Game,
    pub prize: Square,
    /// The run by which the player could take a target at once.
    pub threat: Option<Run>,
    /// Whether the opponent loses only for having to move, and would be saved by a free pass.
    pub is_squeeze: bool,
    /// How each reply lets the player in, where the next move does it.
    pub concessions: Vec<Concession>,
    what_if: WhatIf,
}

/// A reply, and the run by which the player then takes a target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Concession {
    pub reply: Played,
    pub run: Run,
}

impl Concession {
    fn of(reply: Played, targets: Squares) -> Option<Concession> {
        // The run that the reply made is the one that explains it.
        let made_by_reply = |run: &Run| ((run.trapped() & reply.changed()).len(), run.discs.len());
        let run = runs_to(reply.after, targets).max_by_key(made_by_reply)?;
        Some(Concession { reply, run })
    }

    /// The player's discs in the run that the reply could not help flipping.
    pub fn poisoned(&self) -> Squares {
        self.reply.flips() & self.run.trapped()
    }
}

/// How a move stops a threat to play a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Parry {
    /// It takes the square first.
    Occupies,
    /// It flips the disc at the far end of the run.
    FlipsAnchor(Square),
}

impl Parry {
    pub fn of(threat: &Run, answer: Played) -> Option<Parry> {
        if answer.square == threat.from {
            return Some(Parry::Occupies);
        }
        let is_stopped = !answer.replies().contains(threat.from);
        (is_stopped && answer.flips().contains(threat.anchor))
            .then_some(Parry::FlipsAnchor(threat.anchor))
    }
}

pub(super) fn runs_to(position: Position, targets: Squares) -> impl Iterator<Item = Run> {
    (position.legal_moves() & targets).iter().flat_map(move |target| position.runs(target))
}

/// The longest run by which the side to move takes one of the targets.
pub(super) fn run_to(position: Position, targets: impl Into<Squares>) -> Option<Run> {
    runs_to(position, targets.into()).max_by_key(|run| (run.discs.len(), run.is_diagonal()))
}

impl Forcing {
    /// A clue that rests on this proof.
    pub(super) fn clue<P>(&self, point: P, squares: Squares) -> Clue<P> {
        Clue::new(point, squares, self.line.clone(), self.what_if).forced(true)
    }

    /// The opponent's moves, before the first one, that would have given no target away.
    pub(super) fn holding_moves(played: Played, targets: Squares) -> Squares {
        let idle = played.before.pass();
        idle.legal_moves().filter(|reply| !idle.after(reply).legal_moves().meets(targets))
    }
}

impl Study<'_> {
    /// How a move forces the square of the goal. With no such goal, it is a new corner in two
    /// moves, and only if best play goes on to take it.
    pub fn forcing(&mut self, played: Played) -> Option<Forcing> {
        let key = (played.before, played.square);
        if !self.forcings.contains_key(&key) {
            let forcing = self.prove_forcing(played);
            self.forcings.insert(key, forcing);
        }
        self.forcings.get(&key)?.clone()
    }

    fn prove_forcing(&mut self, played: Played) -> Option<Forcing> {
        let Played { before, square, after } = played;
        let (targets, most) = match self.goal_of(played) {
            Some(goal) if goal.is_only_to_take() => (goal.targets(), goal.moves_left()?),
            None if self.is_about_score() => (Squares::CORNERS - before.open_corners(), 2),
            _ => return None,
        };
        require(!targets.contains(square))?;
        let moves = (2..=most)
            .find(|&moves| self.ask(|solver| solver.forces_one_of(targets, moves, played)))?;
        let line = played
            .line()
            .followed_by(self.ask(|solver| solver.line_to_one_of(targets, moves, played)));
        let mut prize = line.squares().last()?;
        let threats = || runs_to(after.pass(), targets);
        let made = |run: &Run| (played.changed().contains(run.anchor), run.discs.len());
        let mut threat = threats().max_by_key(made);
        let mut what_if = WhatIf::Needless;
        if self.is_about_score() {
            prize = self.prize_taken(played, &line, targets)?;
            require(threat.is_none() || threats().any(|run| run.from == prize))?;
            // Of two threats, the one to name is the one that best play carries out.
            let taken = self.line(played).taken_by(played.side(), prize);
            let is_used =
                |run: &Run| taken.is_some_and(|taken| taken.flips().contains(run.discs[0]));
            threat = threats().max_by_key(|run| (run.from == prize, is_used(run), made(run)));
            what_if = WhatIf::Twisted(Rule::Bar(prize).applied_to(played.side()));
        }
        let free_pass = Rule::FreePass.applied_to(played.opponent());
        let is_squeeze =
            !self.ask(|solver| solver.forces_one_of_if(free_pass, targets, moves, played));
        let replies = played.replies().by_name().into_iter().filter(|_| moves == 2);
        let concessions =
            replies.filter_map(|reply| Concession::of(Played::of(after, reply), targets)).collect();
        Some(Forcing { targets, moves, line, prize, threat, is_squeeze, concessions, what_if })
    }

    /// The corner that best play takes. An estimated line may put it off past its own end.
    fn prize_taken(&mut self, played: Played, forced: &Game, targets: Squares) -> Option<Square> {
        let is_prize =
            |turn: &Played| turn.side() == played.side() && targets.contains(turn.square);
        let taken = self.line(played).placed().find(is_prize);
        let at_once = forced.placed().last().filter(|_| !self.is_exact());
        let is_in_hand = |turn: &Played| {
            self.is_best(*turn) || self.can_wait(played, played.side(), turn.square)
        };
        taken.or_else(|| at_once.filter(is_in_hand)).map(|turn| turn.square)
    }
}
