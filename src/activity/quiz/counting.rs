//! The counting drill: follow the last moves of a game in your head, and give the final score.

use super::{Question, tone_of};
use crate::{
    activity::prelude::*,
    board::{Game, Squares},
    message::QuizMessage,
    practice::{QuizKind, SavedAnswer},
    puzzle::Listing,
    solver::{Goal, Solver, Stopped},
};

/// A line gets a move longer after each right answer, and a move shorter after a wrong one.
const SHORTEST: usize = 1;
const LONGEST: usize = 8;
/// A line is the end of the best play in one of the library's endings, which has at most so many empties.
const MOST_EMPTIES: usize = 10;
/// So many endings are tried, since the best play can end before the board is full.
const ENDINGS_TRIED: usize = 5;

pub(crate) struct Counting {
    line: Game,
}

fn length_after(last: SavedAnswer) -> usize {
    let step = if last.is_right { 1 } else { -1 };
    usize::from(last.moves).saturating_add_signed(step).clamp(SHORTEST, LONGEST)
}

impl Question for Counting {
    const KIND: QuizKind = QuizKind::Counting;

    /// The last moves of the best play in the first ending that has enough of them.
    fn find(
        puzzles: impl Iterator<Item = &'static Listing>,
        last: Option<SavedAnswer>,
        solver: &mut Solver,
    ) -> Result<Option<Counting>, Stopped> {
        let moves = last.map_or(SHORTEST, length_after);
        let endings = puzzles.filter(|listing| listing.goal == Some(Goal::Win));
        let fitting = endings.filter(|listing| (moves..=MOST_EMPTIES).contains(&listing.empties()));
        let mut whole = Game::default();
        for ending in fitting.flat_map(Listing::puzzle).take(ENDINGS_TRIED) {
            let position = ending.position();
            whole = Game::new(position).followed_by(solver.main_line(position, Goal::Best)?);
            if whole.squares().count() >= moves {
                break;
            }
        }
        let from = whole.squares().count().saturating_sub(moves);
        let start = whole.placed().nth(from).map_or(whole.start(), |played| played.before);
        let rest = whole.plies().skip_while(|ply| ply.before != start);
        Ok(Some(Counting { line: Game::new(start).followed_by(rest.map(|ply| ply.played)) }))
    }

    fn moves(&self) -> usize {
        self.line.squares().count()
    }

    /// The player's discs at the end will do, and so will the margin.
    fn judge(&self, answer: i32) -> Result<bool, QuizMessage> {
        if answer.unsigned_abs() as usize > Squares::ALL.len() {
            return Err(QuizMessage::NoSuchScore);
        }
        let player = self.line.start().to_move();
        let end = self.line.position();
        Ok([end.discs(player).len() as i32, end.score(player).discs()].contains(&answer))
    }

    fn ask(&self, view: &mut View) {
        let line = &self.line;
        view.show(Board::without_overlays(Game::new(line.start()), line.squares().collect()));
        view.state(Tone::Strong, QuizMessage::CountThis(line.start()));
        view.state(Tone::Plain, BoardMessage::Line(line.clone()));
        view.state(Tone::Quiet, QuizMessage::HowToCount);
    }

    fn explain(&self, answer: i32, view: &mut View) {
        let line = &self.line;
        view.show(Board { fresh: line.moves().len(), ..Board::bare(line.clone(), Squares::NONE) });
        let is_right = matches!(self.judge(answer), Ok(true));
        view.tell(tone_of(is_right), QuizMessage::Counted { line: line.clone(), answer, is_right });
        view.tell(Tone::Plain, QuizMessage::RunningCount(line.clone()));
    }
}
