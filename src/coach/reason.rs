//! Reasons: proved facts about a move, before they are put into words.

use super::Effect;
use crate::{
    board::{Move, Run, Score, Square, Squares},
    solver::Aim,
};

/// One fact about the move under discussion. In a list of them the decisive one is first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The move takes the square that was asked for.
    Takes(Run),
    /// The move threatens the target along an edge, against a disc that stands beside it.
    Attacks(Run),
    /// The move threatens the target by gaining the far end of a line to it.
    GainsLine(Run),
    /// The move puts a disc at the far end of a line that the reply will complete.
    Prepares(Run),
    /// So many replies exist, and each allows the threat or gives up another target.
    Unstoppable { replies: usize, is_same_prize: bool },
    /// What the move does to the opponent's choices.
    Restricts,
    /// The opponent has several moves, and each gives up a target.
    OutOfSafeMoves { targets: Squares },
    /// How one reply lets the player in.
    Concedes(Opening),
    /// So many more replies do the same.
    OthersConcede { replies: Squares },
    /// The opponent must pass, and the player then takes this if it is the target.
    ForcesPass(Option<Run>),
    /// No reply holds out, and this is the longest resistance.
    Follows { aim: Aim, line: Vec<Move> },
    /// The opponent has no disc left.
    WipesOut,
    /// The opponent threatened this line, and the move deals with it.
    Defends { threat: Vec<Move>, moves: u8, how: Option<Parry> },
    /// The result with best play, and that of the best other move.
    Scores { score: Score, rival: Option<(Square, Score)> },
    /// The result is at least this, though its exact size was not needed.
    Secures(Score),
    /// The move is on a corner, or makes discs stable.
    Stabilises,
    /// Who gets the last move of the region played in, along the best line.
    Parity { region: Squares, is_ours: bool },
    /// Along the best line the opponent, or else the player, has to pass.
    PassAhead { is_theirs: bool },

    /// The opponent has replies after which the aim cannot be forced.
    Escapes { escapes: Squares, rest: Aim },
    /// The move threatens the target, but a reply stops that.
    Parried { threat: Run, reply: Square, how: Parry },
    /// The move lets the opponent onto a corner.
    GivesCorner(Run),
    /// The move flips the enemy disc beside the target, leaving nothing to outflank there.
    SpoilsLine { disc: Square, target: Square },
    /// The move was the last one allowed, or the opponent's answer changes nothing.
    FallsShort(Aim),
    /// The opponent can force a corner with this line.
    Allows(Vec<Move>),
    /// The result is worse than the aim; the score is given if it was needed.
    Loses { score: Option<Score>, aim: Aim, reply: Option<Square> },
}

impl Reason {
    /// Whether it tells how an ending goes, beyond the score and the counts of moves.
    pub fn is_about_the_ending(&self) -> bool {
        matches!(self, Reason::Parity { .. } | Reason::PassAhead { .. } | Reason::Stabilises)
    }
}

/// A reply, and the run by which the player then takes the target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Opening {
    pub reply: Effect,
    pub run: Run,
}

impl Opening {
    /// The player's discs in the run that the reply could not help flipping.
    pub fn poisoned(&self) -> Squares {
        self.reply.flips() & self.run.trapped()
    }
}

/// How a move stops a threat to take a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Parry {
    /// It takes the square first.
    Occupies,
    /// It flips the disc at the far end of the run.
    FlipsAnchor(Square),
}

impl Parry {
    pub fn of(threat: &Run, answer: Effect) -> Option<Parry> {
        if answer.square == threat.from {
            Some(Parry::Occupies)
        } else {
            answer.flips().contains(threat.anchor).then_some(Parry::FlipsAnchor(threat.anchor))
        }
    }
}
