//! "Who is ahead, and why?": judge a midgame, and then see each side's moves and frontier.

use super::{Question, tone_of};
use crate::{
    activity::prelude::*,
    board::{Game, Measure, Position, Side, Squares},
    coach::Advantage,
    message::QuizMessage,
    practice::{QuizKind, SavedAnswer},
    puzzle::Listing,
    solver::{Goal, Solver, Stopped},
};

/// A position is taken from the last so many of a game that leads to a midgame puzzle.
const LAST_TURNS: usize = 8;

pub(crate) struct Judging {
    position: Position,
    advantage: Advantage,
}

impl Question for Judging {
    const KIND: QuizKind = QuizKind::Judging;

    fn find(
        puzzles: impl Iterator<Item = &'static Listing>,
        _: Option<SavedAnswer>,
        solver: &mut Solver,
    ) -> Result<Option<Judging>, Stopped> {
        let midgames = puzzles.filter(|listing| listing.goal == Some(Goal::Strong));
        for puzzle in midgames.flat_map(Listing::puzzle) {
            let earlier = Vec::from_iter(puzzle.game.plies().map(|ply| ply.before));
            for position in earlier.into_iter().rev().take(LAST_TURNS) {
                if let Some(advantage) = Advantage::in_mobility(position, solver)? {
                    return Ok(Some(Judging { position, advantage }));
                }
            }
        }
        Ok(None)
    }

    fn judge(&self, answer: i32) -> Result<bool, QuizMessage> {
        let chosen = (1..).zip(Side::BOTH).find(|&(number, _)| number == answer);
        chosen.map(|(_, side)| side == self.advantage.side).ok_or(QuizMessage::ChooseASide)
    }

    fn ask(&self, view: &mut View) {
        view.show(Board::without_overlays(Game::new(self.position), Squares::NONE));
        view.state(Tone::Strong, QuizMessage::WhoIsAhead(self.position.to_move()));
        view.state(Tone::Plain, QuizMessage::ChooseASide);
    }

    fn explain(&self, answer: i32, view: &mut View) {
        let Judging { position, advantage } = *self;
        let spare = Measure::Spare.of(position, advantage.side);
        let board = Board::bare(Game::new(position), spare);
        view.show(Board { overlay: Overlay::Frontier, ..board });
        let is_right = matches!(self.judge(answer), Ok(true));
        view.tell(tone_of(is_right), QuizMessage::Judged { advantage, is_right });
        for side in [advantage.side, advantage.side.other()] {
            view.tell(Tone::Plain, QuizMessage::Resources(position, side));
        }
        view.tell(Tone::Plain, QuizMessage::WhyAhead(position, advantage.side));
        view.state(Tone::Background, QuizMessage::Terms);
    }
}
