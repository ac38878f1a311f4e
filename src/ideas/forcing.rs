//! A corner, or the square of a goal, that a move wins by force. Several ideas are ways to do that.

use super::prelude::*;
use crate::board::Symmetry;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Forcing {
    pub targets: Squares,
    /// How many moves it takes, the first included. It is at least two.
    pub moves: u8,
    /// The play against the toughest defence, which ends on a target.
    pub line: Game,
    /// The run by which the player could take a target at once.
    pub threat: Option<Run>,
}

pub(super) fn runs_to(position: Position, targets: Squares) -> impl Iterator<Item = Run> {
    (position.legal_moves() & targets).iter().flat_map(move |target| position.runs(target))
}

/// The run by which a move's player could go on to take a target. One that it made comes first.
pub(super) fn threat_of(study: &Study, played: Played, targets: Squares) -> Option<Run> {
    let made = |run: &Run| (played.changed().contains(run.anchor), run.discs.len());
    let runs = study.in_order(targets).into_iter().flat_map(|target| {
        runs_to(played.after.pass(), target.into()).max_by_key(|run| (made(run), run.is_diagonal()))
    });
    runs.max_by_key(made)
}

impl Forcing {
    /// The target that the line ends on.
    pub(super) fn prize(&self) -> Option<Square> {
        self.line.squares().last()
    }

    /// Says that no defence helps, after the last move of `lead`.
    pub(super) fn outcome(&self, lead: &Game) -> Sentence {
        let rest = Goal::taking(self.targets, self.moves - 1);
        Sentence::of(lead, Fact::Forces(self.line.start().to_move(), rest))
    }
}

impl Study<'_> {
    /// How a move forces the square of the goal. With no such goal, it is a new corner in two moves.
    pub fn forcing(&mut self, played: Played) -> Option<Forcing> {
        let key = (played.before, played.square);
        if !self.forcings.contains_key(&key) {
            let forcing = self.prove_forcing(played);
            self.forcings.insert(key, forcing);
        }
        self.forcings.get(&key)?.clone()
    }

    fn prove_forcing(&mut self, played: Played) -> Option<Forcing> {
        let (mut targets, most) = match self.goal_of(played) {
            Some(goal) if goal.is_only_to_take() => (goal.targets(), goal.moves_left()?),
            None if self.is_about_score() => (Squares::CORNERS - played.before.open_corners(), 2),
            _ => return None,
        };
        require(!targets.contains(played.square))?;
        let moves = (2..=most)
            .find(|&moves| self.ask(|solver| solver.forces_one_of(targets, moves, played)))?;
        let threat = threat_of(self, played, targets);
        // A threat that is bound to be carried out is the whole story.
        if let Some(run) = &threat
            && self.ask(|solver| solver.forces_one_of(run.from.into(), moves, played))
        {
            targets = run.from.into();
        }
        // Where the score counts, it matters which of two corners is taken, so that must not depend
        // on how the board is turned. A puzzle's line is the one that the solver plays.
        let turn = if self.is_about_score() { self.orientation } else { Symmetry::Identity };
        let image = Played::of(turn.position(played.before), turn.square(played.square));
        let rest = self.ask(|solver| solver.line_to_one_of(turn.squares(targets), moves, image));
        let line = image.line().followed_by(rest).turned(turn.inverse());
        Some(Forcing { targets, moves, line, threat })
    }

    /// How each reply that tries something lets the player in, where the next move meets the goal.
    pub fn defences(&mut self, played: Played) -> Vec<Sentence> {
        let Some(forcing) = self.forcing(played).filter(|forcing| forcing.moves == 2) else {
            return Vec::new();
        };
        let defence = |reply: Played| {
            let made = |run: &Run| ((run.trapped() & reply.changed()).len(), run.discs.len());
            let run = runs_to(reply.after, forcing.targets).max_by_key(made)?;
            require(!played.threats().contains(run.from) || reply.changed().meets(run.squares()))?;
            let line = played.line().then(reply.square);
            let sentence = match reply.flips() & run.trapped() {
                Squares::NONE => Sentence::supposing(&line),
                discs => Sentence::supposing(&line).and(&line, Fact::Flips(discs)),
            };
            Some(sentence.then(&line.then(run.from), Fact::Plays))
        };
        let replies = self.in_order(played.replies()).into_iter();
        replies.filter_map(|reply| defence(Played::of(played.after, reply))).collect()
    }
}
