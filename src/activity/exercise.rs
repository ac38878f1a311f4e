//! An attempt as the player meets it, in a run of puzzles and in a lesson alike.

use super::{
    Analysing, Exploring, Figure, Playing,
    attempt::{Attempt, Foreseen, PlayerRequest},
    explained::Explained,
    prelude::*,
    response::{Reaction, Response},
};
use crate::{
    board::{Game, Position, Square, Squares},
    coach::Contrast,
    message::PuzzleMessage,
    puzzle::{Puzzle, Unplayable},
    solver::{Goal, Stopped},
};

/// What stands in place of the attempt's own board.
#[derive(Clone)]
enum Aside {
    /// The verdict on a move is in, and its reasons are not.
    FirstWord(Game),
    /// A wrong move and its punishment, until the player is ready to try again.
    Punishment(Game),
    Contrast(Box<Contrast>),
}

#[derive(Clone)]
pub(super) struct Exercise {
    puzzle: Puzzle,
    /// Nothing until the puzzle is proved.
    attempt: Option<Attempt>,
    refusal: Option<Unplayable>,
    work: Work<Result<(Attempt, Response), Unplayable>, Response>,
    /// The work that goes on while the player thinks, and the position that it is for.
    ahead: Work<Result<(), Stopped>, Foreseen>,
    ahead_of: Option<Position>,
    /// What the player asked while the work was still running.
    waiting: Option<PlayerRequest>,
    response: Response,
    explained: Explained,
    aside: Option<Aside>,
    lit: Squares,
    fresh: usize,
    /// The squares that a lesson's text names.
    named: Squares,
    /// The squares of an author's note, if one gives the reason for the solution.
    noted: Option<Squares>,
    /// Whether it allows fewer turns than the puzzle asks for.
    #[cfg(feature = "program")]
    is_limited: bool,
}

impl Exercise {
    pub fn new(
        puzzle: &Puzzle,
        authors_hint: Vec<Message>,
        most_turns: Option<u8>,
        world: &mut World,
    ) -> Exercise {
        let turns = [puzzle.turns, most_turns].into_iter().flatten().min();
        let own = Puzzle { turns, ..puzzle.clone() };
        Exercise {
            puzzle: puzzle.clone(),
            attempt: None,
            refusal: None,
            work: Work::start(world, move |solver| {
                Attempt::begin(&own, authors_hint.clone(), solver)
            }),
            ahead: Work::none(),
            ahead_of: None,
            waiting: None,
            response: Response::default(),
            explained: Explained::default(),
            aside: None,
            lit: Squares::NONE,
            fresh: 0,
            named: Squares::NONE,
            noted: None,
            #[cfg(feature = "program")]
            is_limited: turns != puzzle.turns,
        }
    }

    /// Lights squares until the first right move, and leaves the solution's reason to a note.
    pub fn in_lesson(self, named: Squares, noted: Option<Squares>) -> Exercise {
        Exercise { named, noted, ..self }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    pub fn is_finished(&self) -> bool {
        self.attempt().is_some_and(Attempt::is_finished)
    }

    pub fn awaits_a_move(&self) -> bool {
        self.attempt.is_some() && !self.is_finished() && !self.work.is_running()
    }

    pub fn is_unplayable(&self) -> bool {
        self.refusal.is_some()
    }

    /// Whether nothing has been said about a move yet.
    pub fn is_untouched(&self) -> bool {
        self.response.headline.is_none()
    }

    pub fn is_comparing(&self) -> bool {
        matches!(self.aside, Some(Aside::Contrast(_)))
    }

    /// Only playing on can show that an estimate was right about a move, so that is offered.
    pub fn slip_to_play_on(&self) -> Option<Square> {
        let is_estimated = self.attempt()?.goal() == Goal::Strong && !self.work.is_running();
        let first = self.response.plies.first()?.played.square();
        first.filter(|_| is_estimated && self.response.reaction == Reaction::Wrong)
    }

    /// Fills in the figure, the prompt, what is wanted, and the offers about the move.
    pub fn present(&self, view: &mut View) {
        let line = match (&self.aside, self.attempt()) {
            (Some(Aside::Contrast(contrast)), _) => {
                view.figure = Figure::Comparison(contrast.as_ref().into());
                view.prompt = Prompt::Read;
                view.state_all(Tone::Background, self.response.text.first().cloned());
                view.offer(Action::Return, Prominence::Main);
                view.offer(Action::Compare, Prominence::Minor);
                return;
            }
            (Some(Aside::FirstWord(line) | Aside::Punishment(line)), _) => line.clone(),
            (None, Some(attempt)) => attempt.line().clone(),
            (None, None) => Game::new(self.puzzle.position()),
        };
        let allows_overlays = self.attempt.is_some();
        let has_moved = line.placed().any(|turn| turn.side() == line.start().to_move());
        let lit = if has_moved { self.lit } else { self.lit | self.named };
        view.show(match self.aside {
            Some(_) if self.response.reaction == Reaction::Wrong => {
                Board::aside(line, self.fresh, self.lit)
            }
            _ if self.is_finished() => Board { fresh: self.fresh, ..Board::bare(line, self.lit) },
            _ => Board { fresh: self.fresh, lit, allows_overlays, ..Board::of(line) },
        });
        view.comparison = self.response.contrast.as_ref().map(Into::into);
        match self.aside {
            Some(Aside::FirstWord(_)) => view.prompt = Prompt::FindingTheReason,
            _ if self.work.is_running() => view.prompt = Prompt::Proving,
            Some(_) => view.prompt = Prompt::TryAgain,
            None if self.is_unplayable() => view.prompt = Prompt::LeftOut,
            None if !self.is_finished() => view.prompt = Prompt::FindTheMove,
            None => {}
        }
        let Some(attempt) = self.attempt() else { return };
        if !attempt.is_finished() {
            view.wanted = Wanted::Square;
        }
        if let Some(Aside::Punishment(_)) = self.aside {
            view.offer(Action::TryAgain, Prominence::Main);
        }
        self.explained.offer(view);
        let has_defences = attempt.is_finished() && !attempt.untried_defences().is_empty();
        view.offer(Action::Hint, Prominence::main_if(!attempt.is_finished()));
        view.offer(Action::Defence, Prominence::main_if(has_defences));
        view.offer(Action::Compare, Prominence::main_if(attempt.can_compare()));
    }

    /// The ways to play on from the board, which come after any others.
    pub fn offer_looks(&self, view: &mut View) {
        if self.attempt.is_some() && !self.is_comparing() {
            view.offer_all(&[Action::Explore, Action::PlayOut], Prominence::Main);
            view.offer(Action::Analyse, Prominence::Minor);
        }
    }

    /// The tutor's words. `lead` comes first, or under the headline once the line is finished.
    pub fn narrate(&self, view: &mut View, lead: impl FnOnce(&mut View)) {
        if let Some(why) = self.refusal {
            view.tell(Tone::Strong, PuzzleMessage::CannotBePlayed);
            view.tell(Tone::Error, PuzzleMessage::Unplayable(self.puzzle.origin.clone(), why));
            return;
        }
        match self.attempt() {
            Some(attempt) if attempt.is_finished() => {
                self.response.tell_headline(view);
                lead(view);
                self.response.tell_text(view);
                #[cfg(feature = "program")]
                if self.is_limited && attempt.has_stopped_short() {
                    view.state(Tone::Quiet, crate::message::PageMessage::EndsEarly);
                }
                let untried = attempt.untried_defences();
                if !untried.is_empty() {
                    view.state(Tone::Quiet, PuzzleMessage::OtherDefences(untried));
                }
            }
            attempt => {
                lead(view);
                view.state_all(Tone::Strong, attempt.map(Attempt::task));
                self.response.tell(view);
            }
        }
    }

    /// `Leave` closes it only if there is nothing inside it to close first.
    pub fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        if let Some(flow) = self.explained.obey(&command) {
            return flow;
        }
        match command {
            Command::Play(square) => self.ask(PlayerRequest::Play(square), world),
            Command::Meet(square) => self.ask(PlayerRequest::Defence(Some(square)), world),
            Command::Do(Action::Defence) => self.ask(PlayerRequest::Defence(None), world),
            Command::Do(Action::Hint) => self.ask(PlayerRequest::Hint, world),
            Command::Do(Action::Compare | Action::Leave) if self.is_comparing() => self.put_back(),
            Command::Do(Action::Compare) => self.ask(PlayerRequest::Compare, world),
            Command::Do(Action::TryAgain | Action::Return) => self.put_back(),
            Command::Do(Action::Leave) if self.attempt.is_some() && self.work.is_running() => {
                self.stop_thinking();
            }
            Command::Do(Action::Leave) => return Flow::Close,
            Command::Do(Action::Explore) => match (&self.aside, self.attempt()) {
                (Some(Aside::Punishment(line)), _) => {
                    return Flow::open(Exploring::new(line.clone()));
                }
                (_, Some(attempt)) => return Flow::open(Exploring::new(attempt.line().clone())),
                _ => {}
            },
            Command::Do(Action::Analyse) => {
                let Some(attempt) = self.attempt() else { return Flow::Stay };
                let board = Analysing::new(attempt.line().clone());
                // The scores can give the answer away.
                if !attempt.is_finished() {
                    self.ask(PlayerRequest::Hint, world);
                }
                return Flow::open(board);
            }
            Command::Do(Action::PlayOut) => {
                if let Some(attempt) = self.attempt() {
                    let line = match self.slip_to_play_on() {
                        Some(_) => self.line_with(&self.response),
                        None => attempt.line().clone(),
                    };
                    return Flow::open(Playing::out(line, attempt.line().start().to_move(), world));
                }
            }
            _ => {}
        }
        Flow::Stay
    }

    pub fn advance(&mut self, world: &mut World) {
        match self.work.finish() {
            Some(Ok((attempt, response))) => self.take_in(attempt, response),
            Some(Err(why)) => self.refusal = Some(why),
            None if self.work.is_running() => {
                if let Some(verdict) = self.work.early_results().pop() {
                    // The player has seen it, so it counts even if they do not wait for the reason.
                    if let (Reaction::Wrong, Some(attempt)) = (verdict.reaction, &mut self.attempt)
                    {
                        attempt.count_miss();
                    }
                    self.aside = Some(Aside::FirstWord(self.line_with(&verdict)));
                    self.set_response(verdict);
                }
            }
            None => {}
        }
        if let Some(request) = self.waiting.filter(|_| !self.work.is_running()) {
            self.waiting = None;
            self.ask(request, world);
        }
        self.look_ahead(world);
    }

    fn look_ahead(&mut self, world: &mut World) {
        let Some(attempt) = self.attempt.as_ref().filter(|_| !self.work.is_running()) else {
            return;
        };
        if attempt.slow_turn().is_some() && attempt.slow_turn() != self.ahead_of {
            self.ahead_of = attempt.slow_turn();
            let mut attempt = attempt.clone();
            self.ahead = Work::with_urgency(Urgency::Ahead, world, move |solver, _, reporter| {
                attempt.foresee(solver, |found| reporter.report(found))
            });
        }
    }

    fn ask(&mut self, request: PlayerRequest, world: &mut World) {
        if self.work.is_running() {
            self.waiting = Some(request);
            return;
        }
        let Some(attempt) = &mut self.attempt else { return };
        attempt.take_in(self.ahead.early_results());
        // It stops here, so that the answer has the processor.
        self.ahead = Work::none();
        self.ahead_of = None;
        let attempt = attempt.clone();
        self.put_back();
        let mut has_reported = false;
        self.work = Work::reporting(world, move |solver, _, reporter| {
            if let (PlayerRequest::Play(square), false) = (request, has_reported)
                && let Some(verdict) = attempt.first_word(square, solver)?
            {
                reporter.report(verdict);
                has_reported = true;
                solver.check_limits()?;
            }
            Ok(attempt.clone().respond(request, solver)?)
        });
    }

    fn take_in(&mut self, attempt: Attempt, mut response: Response) {
        if let Some(noted) = self.noted
            && !self.attempt().is_some_and(Attempt::was_solved)
        {
            response.yield_to_note(noted);
        }
        self.attempt = Some(attempt);
        if let (Reaction::Remark, Some(contrast)) = (response.reaction, &response.contrast) {
            self.aside = Some(Aside::Contrast(Box::new(contrast.clone())));
            return;
        }
        let is_wrong = response.reaction == Reaction::Wrong;
        self.aside = is_wrong.then(|| Aside::Punishment(self.line_with(&response)));
        self.set_response(response);
    }

    /// The attempt's line, and then turns that are not part of it.
    fn line_with(&self, response: &Response) -> Game {
        let line = self.attempt().map_or_else(Game::default, |attempt| attempt.line().clone());
        line.followed_by(response.plies.iter().map(|ply| ply.played))
    }

    fn set_response(&mut self, response: Response) {
        self.lit = response.lit;
        self.fresh = response.plies.len();
        self.explained.note(response.account.as_ref());
        self.response = response;
    }

    fn put_back(&mut self) {
        if let Some(Aside::Punishment(_) | Aside::Contrast(_)) = self.aside {
            self.aside = None;
            self.fresh = 0;
            self.lit = if self.is_finished() { self.response.lit } else { Squares::NONE };
        }
    }

    fn stop_thinking(&mut self) {
        self.work = Work::none();
        self.waiting = None;
        if let Some(Aside::FirstWord(_)) = self.aside {
            self.aside = None;
            self.set_response(Response::default());
        }
    }
}
