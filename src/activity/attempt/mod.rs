//! One attempt at a goal: what is proved about each move, and what the opponent answers.

mod requests;

use super::{
    prelude::*,
    response::{Reaction, Response},
};
use crate::{
    board::{Game, Move, Played, Ply, Position, Side, Square, Squares},
    coach::{self, Account, Contrast, Explanation, HintStep},
    ideas::LessonId,
    message::PuzzleMessage,
    popularity::Popularity,
    puzzle::{Puzzle, Unplayable},
    solver::{Goal, Solver, Stopped},
};

/// With fewer empties than this, any move is judged and explained within a frame or two.
const SLOW_EMPTIES: usize = 14;

/// What the player can ask of an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PlayerRequest {
    Play(Square),
    /// The next of three hints: the idea, the area, the move.
    Hint,
    /// The last miss beside the best move, which gives the move away if it is still to be found.
    Compare,
    /// Once solved, go back and meet this defence, or the next one not yet met.
    Defence(Option<Square>),
}

/// The help that the player needed before first solving it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct HelpTaken {
    pub misses: u32,
    pub hints: u32,
}

/// The first position in which the opponent had a choice, and the replies not yet met there.
#[derive(Clone, Debug)]
struct Fork {
    line: Game,
    rest: Goal,
    untried: Squares,
}

#[derive(Clone, Debug)]
pub(super) struct Attempt {
    goal: Goal,
    player: Side,
    /// The correct moves so far and the replies, from the puzzle's position.
    line: Game,
    /// What is left to do; nothing when the line is finished.
    rest: Option<Goal>,
    was_solved: bool,
    help_taken: HelpTaken,
    /// After a miss, the lesson on the idea that was told last: why it failed, or why the key works.
    lesson: Option<LessonId>,
    turns_left: Option<u8>,
    has_stopped_short: bool,
    /// It replaces the coach's first hint, until the first move is found.
    authors_hint: Vec<Message>,
    hints_this_turn: usize,
    /// The help that has been counted: a hint by its step, and a comparison with none.
    help_read: Vec<(Position, Option<HintStep>)>,
    miss_this_turn: Option<Square>,
    /// Why the line's first move is right.
    story: Option<Arc<Account>>,
    contrast: Option<Contrast>,
    fork: Option<Fork>,
    foreseen: Vec<Foreseen>,
}

impl Attempt {
    /// Proves that the puzzle can be solved, and plays any pass that comes first.
    pub fn begin(
        puzzle: &Puzzle,
        authors_hint: Vec<Message>,
        solver: &mut Solver,
    ) -> Result<(Attempt, Response), Unplayable> {
        let goal = puzzle.playable_goal(solver)?;
        let mut attempt = Attempt {
            goal,
            player: puzzle.position().to_move(),
            line: Game::new(puzzle.position()),
            rest: Some(goal),
            was_solved: false,
            help_taken: HelpTaken::default(),
            lesson: None,
            turns_left: puzzle.turns,
            has_stopped_short: false,
            authors_hint,
            hints_this_turn: 0,
            help_read: Vec::new(),
            miss_this_turn: None,
            story: None,
            contrast: None,
            fork: None,
            foreseen: Vec::new(),
        };
        let mut response = Response::default();
        attempt.play_on(solver, &mut response)?;
        Ok((attempt, response))
    }

    fn position(&self) -> Position {
        self.line.position()
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn line(&self) -> &Game {
        &self.line
    }

    /// Whether the line on the board is finished.
    pub fn is_finished(&self) -> bool {
        self.rest.is_none()
    }

    pub fn was_solved(&self) -> bool {
        self.was_solved
    }

    /// Whether the line has ended because its turns were used up, with the goal still open.
    #[cfg(feature = "program")]
    pub fn has_stopped_short(&self) -> bool {
        self.has_stopped_short
    }

    pub fn help_taken(&self) -> HelpTaken {
        self.help_taken
    }

    pub fn count_miss(&mut self) {
        if !self.was_solved {
            self.help_taken.misses += 1;
        }
    }

    /// The same hint in the same position counts once.
    fn count_hint(&mut self, step: Option<HintStep>) {
        let help = (self.position(), step);
        if !self.was_solved && !self.help_read.contains(&help) {
            self.help_read.push(help);
            self.help_taken.hints += 1;
        }
    }

    /// The lesson for the idea that the player missed, if they missed one.
    pub fn lesson(&self) -> Option<LessonId> {
        self.lesson
    }

    pub fn task(&self) -> PuzzleMessage {
        PuzzleMessage::Task { player: self.player, goal: self.goal, turns: self.turns_left }
    }

    /// Whether there are two moves to set side by side.
    pub fn can_compare(&self) -> bool {
        self.miss_this_turn.is_some() || self.is_finished() && self.contrast.is_some()
    }

    /// The verdict alone on a legal move, which is ready well before its reasons.
    pub fn first_word(
        &self,
        square: Square,
        solver: &mut Solver,
    ) -> Result<Option<Response>, Stopped> {
        let position = self.position();
        let Some(goal) = self.rest.filter(|_| position.legal_moves().contains(square)) else {
            return Ok(None);
        };
        let works = self.works(Played::of(position, square), goal, solver)?;
        let plies = vec![Ply::new(position, Move::Place(square))];
        Ok(Some(Response { plies, ..self.verdict_on(square, works) }))
    }

    /// The attempt as it stands after a request, and the answer to that.
    pub fn respond(
        mut self,
        request: PlayerRequest,
        solver: &mut Solver,
    ) -> Result<(Attempt, Response), Stopped> {
        let response = match (request, self.rest) {
            (PlayerRequest::Defence(reply), _) => self.defend_with(reply, solver)?,
            (PlayerRequest::Compare, _) => self.compare(solver)?,
            (PlayerRequest::Play(square), Some(goal)) => self.judge(square, goal, solver)?,
            (PlayerRequest::Hint, Some(goal)) => self.hint(goal, solver)?,
            (_, None) => {
                Response::remark(PuzzleMessage::AlreadySolved, PuzzleMessage::ExploreFromHere)
            }
        };
        Ok((self, response))
    }

    /// The position, if the player is to move in one that is slow to solve.
    pub fn slow_turn(&self) -> Option<Position> {
        let is_slow = self.rest?.is_in_discs() && self.position().empty().len() >= SLOW_EMPTIES;
        is_slow.then(|| self.position())
    }

    /// Reports the verdict on every move, and then the reasons, the likeliest moves first.
    /// Called again after a stop, it reports only what is new.
    pub fn foresee(
        &mut self,
        solver: &mut Solver,
        report: impl Fn(Foreseen),
    ) -> Result<(), Stopped> {
        let Some(goal) = self.rest else { return Ok(()) };
        let position = self.position();
        let mut moves = Vec::new();
        for played in Popularity::of(position).moves().map(|square| Played::of(position, square)) {
            let works = self.works(played, goal, solver)?;
            self.note(Foreseen::Verdict(played, works), &report);
            moves.push((played, works));
        }
        moves.sort_by_key(|&(_, works)| !works);
        for (played, _) in moves {
            let reasons = Box::new(self.explanation(played, goal, solver)?);
            self.note(Foreseen::Reasons(reasons), &report);
        }
        Ok(())
    }

    fn note(&mut self, found: Foreseen, report: impl Fn(Foreseen)) {
        let is_known = self.foreseen.iter().any(|known| match (known, &found) {
            (Foreseen::Verdict(one, _), Foreseen::Verdict(other, _)) => one == other,
            (Foreseen::Reasons(one), Foreseen::Reasons(other)) => one.played == other.played,
            _ => false,
        });
        if !is_known {
            self.foreseen.push(found.clone());
            report(found);
        }
    }

    pub fn take_in(&mut self, foreseen: Vec<Foreseen>) {
        self.foreseen.extend(foreseen);
    }

    fn works(&self, played: Played, goal: Goal, solver: &mut Solver) -> Result<bool, Stopped> {
        let known = self.foreseen.iter().find_map(|known| match *known {
            Foreseen::Verdict(own, works) if own == played => Some(works),
            _ => None,
        });
        known.map_or_else(|| solver.works(played, goal), Ok)
    }

    fn explanation(
        &self,
        played: Played,
        goal: Goal,
        solver: &mut Solver,
    ) -> Result<Explanation, Stopped> {
        let known = self.foreseen.iter().find_map(|known| match known {
            Foreseen::Reasons(own) if own.played == played => Some((**own).clone()),
            _ => None,
        });
        known.map_or_else(|| coach::explain(solver, played, Some(goal)), Ok)
    }

    fn verdict_on(&self, square: Square, works: bool) -> Response {
        if works {
            Response::new(Reaction::Right, PuzzleMessage::Right(square))
        } else if self.goal == Goal::Strong {
            Response::new(Reaction::Wrong, PuzzleMessage::NotStrong(square))
        } else {
            Response::new(Reaction::Wrong, PuzzleMessage::Wrong(square))
        }
    }
}

/// What has been worked out about a move while the player thinks, so that its verdict does not wait.
#[derive(Clone, Debug)]
pub(super) enum Foreseen {
    Verdict(Played, bool),
    Reasons(Box<Explanation>),
}
