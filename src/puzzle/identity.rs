//! What makes two puzzles the same one.

use super::Puzzle;
use crate::{
    board::{Game, Position, Side, Squares, Symmetry},
    notation::Origin,
    solver::Goal,
};

impl Puzzle {
    /// The position and the goal, the same in any orientation and for either colour.
    ///
    /// Stored attempts and shipped ids rest on this text, so it can never change.
    pub fn identity(&self) -> String {
        let turn = Symmetry::standardising(self.position());
        let position = Position::from_pair(turn.position(self.position()).pair(), Side::Black);
        let goal = self.goal.map(|goal| stored_key(goal.turned(turn)));
        format!("{} {}", position.board_text(), goal.unwrap_or_default())
    }

    /// A puzzle that has this identity, and nothing else.
    pub fn of_identity(identity: &str) -> Option<Puzzle> {
        let (board, goal) = identity.split_once(' ')?;
        let game = Game::new(format!("{board} X").parse().ok()?);
        let goal = if goal.is_empty() { None } else { Some(goal.parse().ok()?) };
        let puzzle = Puzzle { goal, ..Puzzle::bare(game, Origin::named("repeat")) };
        (puzzle.identity() == identity).then_some(puzzle)
    }

    /// The goal's first word and a hash of the identity.
    pub fn stable_id(&self) -> String {
        let hash = fnv_1a(&self.identity());
        let key = self.goal.map(stored_key).unwrap_or_default();
        format!("{}-{:010x}", key.split(' ').next().unwrap_or_default(), hash >> 24)
    }
}

/// The FNV-1a hash of 64 bits. Ids and pupils' results rest on it, so it can never change.
pub(crate) fn fnv_1a(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

fn stored_key(goal: Goal) -> String {
    match goal {
        Goal::Corner(moves) => format!("corner in {moves}"),
        Goal::Square(square, moves) => format!("{square} in {moves}"),
        Goal::Pass(moves) => format!("pass in {moves}"),
        Goal::Wipeout(moves) => format!("wipeout in {moves}"),
        Goal::Leave(most) => format!("leave {most}"),
        Goal::Defend(moves) => format!("defend {moves}"),
        Goal::Win => "win".into(),
        Goal::Draw => "draw".into(),
        Goal::Best => "best".into(),
        Goal::Control => "control".into(),
        Goal::Strong => "strong move".into(),
        Goal::WinBy(discs) => format!("win by {discs}"),
        Goal::OneOf(targets, moves) => format!("{} in {moves}", stored_targets(targets)),
        Goal::OneOfAndWin(targets, moves) => {
            format!("{} in {moves} and win", stored_targets(targets))
        }
    }
}

fn stored_targets(targets: Squares) -> String {
    Vec::from_iter(targets.by_name().iter().map(ToString::to_string)).join(" or ")
}
