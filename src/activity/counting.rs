//! The counting drill: follow the last moves of a game in your head, and give the final score.

use super::{Pip, prelude::*};
use crate::{
    board::{Game, Position, Squares},
    message::CountingMessage,
    practice::{Change, ROUND_LENGTH, SavedCount},
    puzzle::CATALOGUE,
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
    work: Work<Result<Game, Stopped>>,
    line: Option<Game>,
    answer: Option<i32>,
    /// Whether the last number typed could be no score at all.
    is_refused: bool,
    results: Vec<SavedCount>,
}

/// The last moves of the best play in the first ending that has enough of them.
fn last_moves(endings: &[Position], moves: usize, solver: &mut Solver) -> Result<Game, Stopped> {
    let mut whole = Game::default();
    for &position in endings {
        whole = Game::new(position).followed_by(solver.main_line(position, Goal::Best)?);
        if whole.squares().count() >= moves {
            break;
        }
    }
    let from = whole.squares().count().saturating_sub(moves);
    let start = whole.placed().nth(from).map_or(whole.start(), |played| played.before);
    let rest = whole.plies().skip_while(|ply| ply.before != start);
    Ok(Game::new(start).followed_by(rest.map(|ply| ply.played)))
}

/// The player's discs at the end will do, and so will the margin.
fn is_right(line: &Game, answer: i32) -> bool {
    let player = line.start().to_move();
    let end = line.position();
    [end.discs(player).len() as i32, end.score(player).discs()].contains(&answer)
}

fn length_after(last: &SavedCount) -> usize {
    let step = if last.is_right { 1 } else { -1 };
    usize::from(last.moves).saturating_add_signed(step).clamp(SHORTEST, LONGEST)
}

impl Counting {
    /// It goes on with a round that was left half way.
    pub fn new(world: &mut World) -> Counting {
        let counts = world.progress().counts();
        let earlier = counts.len() - counts.len() % ROUND_LENGTH;
        let mut counting = Counting {
            work: Work::none(),
            line: None,
            answer: None,
            is_refused: false,
            results: counts.iter().skip(earlier).copied().collect(),
        };
        counting.find_line(world);
        counting
    }

    fn find_line(&mut self, world: &mut World) {
        let last = world.progress().counts().last().copied();
        let moves = last.as_ref().map_or(SHORTEST, length_after);
        // The last answer settles the next line, so that it is the same one when the player comes back.
        let draw = last.map_or_else(|| world.random.u32(..), |last| last.serial);
        let (before, after) = CATALOGUE.split_at(draw as usize % CATALOGUE.len());
        let endings = after.iter().chain(before).filter(|listing| listing.goal == Some(Goal::Win));
        let fitting = endings.filter(|listing| (moves..=MOST_EMPTIES).contains(&listing.empties()));
        let positions = fitting.filter_map(|listing| Some(listing.puzzle().ok()?.position()));
        let positions = Vec::from_iter(positions.take(ENDINGS_TRIED));
        self.line = None;
        self.answer = None;
        self.work = Work::start(world, move |solver| last_moves(&positions, moves, solver));
    }

    fn judge(&mut self, answer: i32, world: &mut World) {
        let Some(line) = self.line.as_ref().filter(|_| self.answer.is_none()) else { return };
        self.is_refused = answer.unsigned_abs() as usize > Squares::ALL.len();
        if self.is_refused {
            return;
        }
        let moves = line.squares().count() as u8;
        let count = SavedCount {
            stamp: world.stamp(),
            serial: world.random.u32(..),
            moves,
            is_right: is_right(line, answer),
        };
        world.record([Change::Count(count)]);
        self.results.push(count);
        self.answer = Some(answer);
    }

    fn is_over(&self) -> bool {
        self.results.len() >= ROUND_LENGTH
    }

    fn tell_the_count(&self, line: &Game, answer: i32, view: &mut View) {
        view.show(Board { fresh: line.moves().len(), ..Board::bare(line.clone(), Squares::NONE) });
        let is_right = is_right(line, answer);
        let verdict = CountingMessage::Verdict { line: line.clone(), answer, is_right };
        view.tell(if is_right { Tone::Right } else { Tone::Wrong }, verdict);
        view.tell(Tone::Plain, CountingMessage::RunningCount(line.clone()));
        if self.is_over() {
            let right = self.results.iter().filter(|line| line.is_right).map(|line| line.moves);
            let summary = CountingMessage::Summary {
                right: right.clone().count(),
                of: ROUND_LENGTH,
                longest: right.max().map(usize::from),
            };
            view.tell(Tone::Strong, summary);
            view.prompt = Prompt::End;
            view.offer(Action::AnotherRound, Prominence::Main);
        } else {
            view.prompt = Prompt::GoOn;
            view.offer(Action::Forward, Prominence::Main);
        }
    }
}

impl Activity for Counting {
    fn view(&self) -> View {
        let number = self.results.len() + usize::from(self.answer.is_none());
        let title = CountingMessage::Title { number, of: ROUND_LENGTH };
        let mut view = View { scene: number, ..View::new(title, Prompt::Thinking) };
        let pips =
            self.results.iter().map(|line| if line.is_right { Pip::Clean } else { Pip::Missed });
        view.pips = pips.collect();
        view.pips.resize(ROUND_LENGTH, Pip::ToCome);
        match (&self.line, self.answer) {
            (Some(line), Some(answer)) => self.tell_the_count(line, answer, &mut view),
            (Some(line), None) => {
                view.show(Board::without_overlays(
                    Game::new(line.start()),
                    line.squares().collect(),
                ));
                view.state(Tone::Strong, CountingMessage::Task(line.start()));
                view.state(Tone::Plain, BoardMessage::Line(line.clone()));
                view.state(Tone::Quiet, CountingMessage::Method);
                view.tell_all(Tone::Bad, self.is_refused.then_some(CountingMessage::NoSuchScore));
                view.prompt = Prompt::TypeNumber;
                view.wanted = Wanted::Number;
            }
            (None, _) => {}
        }
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        match command {
            Command::Count(answer) => self.judge(answer, world),
            Command::Do(Action::Forward) if self.answer.is_some() && !self.is_over() => {
                self.find_line(world)
            }
            Command::Do(Action::AnotherRound) => {
                return Flow::replace(Counting::new(world));
            }
            Command::Do(Action::Leave) => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }

    fn advance(&mut self, _: &mut World) -> Flow {
        if let Some(Ok(line)) = self.work.finish() {
            self.line = Some(line);
        }
        Flow::Stay
    }
}
