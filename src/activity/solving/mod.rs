//! A run of puzzles, from a list or of a trainer's choosing: what is saved, and what comes next.

mod closing;
mod feed;

use closing::{Closing, milestones_of};
use feed::{Feed, ListKind};

use super::{
    Ending, Learning, Offer, Pip,
    attempt::{Attempt, HelpTaken},
    exercise::Exercise,
    menus::RulebookEnd,
    prelude::*,
};
use crate::{
    game::Clock,
    lesson::Lesson,
    message::{PathMessage, ProgressMessage, PuzzleMessage},
    practice::{Change, Mode, SavedAttempt, Trainer},
    puzzle::{Item, Puzzle},
};

#[derive(Clone)]
pub(crate) struct Solving {
    feed: Feed,
    /// For the whole round. It runs only while a move is wanted.
    clock: Option<Clock>,
    /// How many times a puzzle has been opened or begun again.
    scene: usize,
    exercise: Exercise,
    greeting: Option<Message>,
    /// The lesson on the round's idea, if that is new to the player.
    introduction: Option<Arc<Lesson>>,
    /// The attempt as it was last saved.
    saved: Option<SavedAttempt>,
    /// Whether it has been solved or given up, and the trainer has been told.
    is_over: bool,
    /// Whether the puzzle was solved, in this attempt or before a restart.
    was_solved: bool,
    /// What the attempt did to the rating and the streak.
    outcome: Vec<ProgressMessage>,
    /// The lesson on the idea that was missed.
    lesson: Option<Arc<Lesson>>,
}

impl Solving {
    /// Nothing, if the list has no such puzzle.
    pub fn list(items: Arc<[Item]>, at: usize, world: &mut World) -> Option<Solving> {
        Solving::listed(ListKind::Plain, items, at, world)
    }

    fn listed(kind: ListKind, items: Arc<[Item]>, at: usize, world: &mut World) -> Option<Solving> {
        let puzzle = items.get(at)?.puzzle()?;
        Some(Solving::new(Feed::List { items, at, kind }, &puzzle, world))
    }

    pub fn one(puzzle: Puzzle, world: &mut World) -> Solving {
        let items = [puzzle.clone().into()].into();
        Solving::new(Feed::List { items, at: 0, kind: ListKind::Plain }, &puzzle, world)
    }

    pub(super) fn rulebook(five: Vec<Puzzle>, at: usize, world: &mut World) -> Option<Solving> {
        Solving::listed(ListKind::Rulebook, five.into_iter().map(Item::from).collect(), at, world)
    }

    pub(super) fn mistakes(puzzles: Vec<Puzzle>, world: &mut World) -> Option<Solving> {
        Solving::listed(ListKind::Mistakes, puzzles.into_iter().map(Item::from).collect(), 0, world)
    }

    #[cfg(feature = "program")]
    pub fn all_of(puzzles: Vec<Puzzle>, world: &mut World) -> Option<Solving> {
        Solving::list(puzzles.into_iter().map(Item::from).collect(), 0, world)
    }

    /// A round of this kind that was left half way goes on.
    pub fn training(mode: Mode, world: &mut World) -> Option<Solving> {
        let resumed = Trainer::resumed(mode.clone(), world.progress());
        if let Some(mut run) = resumed.and_then(|trainer| Solving::trained_by(trainer, world)) {
            run.greeting = Some(PathMessage::RoundGoesOn.into());
            return Some(run);
        }
        Solving::trained_by(Trainer::new(mode, world.random.u64(..)), world)
    }

    fn trained_by(trainer: Trainer, world: &mut World) -> Option<Solving> {
        let mut feed = Feed::Trainer(trainer.into());
        let puzzle = feed.step(1, world)?;
        Some(Solving::new(feed, &puzzle, world))
    }

    /// With `most_turns`, it ends after so many correct moves.
    pub fn on_trial(puzzle: &Puzzle, most_turns: Option<u8>, world: &mut World) -> Solving {
        Solving::new(Feed::Trial { most_turns }, puzzle, world)
    }

    fn new(feed: Feed, puzzle: &Puzzle, world: &mut World) -> Solving {
        let hint = Vec::from_iter(puzzle.hint.clone().map(Message::Authored));
        let most_turns = if let Feed::Trial { most_turns } = feed { most_turns } else { None };
        Solving {
            clock: feed.mode().and_then(Mode::clock),
            saved: None,
            is_over: matches!(feed, Feed::Trial { .. }),
            greeting: feed.greeting(puzzle, world),
            introduction: feed.introduction(world),
            feed,
            scene: 0,
            exercise: Exercise::new(puzzle, hint, most_turns, world),
            was_solved: false,
            outcome: Vec::new(),
            lesson: None,
        }
    }

    fn open(&mut self, puzzle: &Puzzle, world: &mut World) {
        let opened = Solving::new(self.feed.clone(), puzzle, world);
        *self = Solving { scene: self.scene + 1, clock: self.clock, ..opened };
    }

    /// The run ends if there is no puzzle in that direction, and a round with its summary.
    fn step(&mut self, step: isize, world: &mut World) -> Flow {
        self.leave_puzzle(world);
        self.count_as_skipped(world);
        if let Some(puzzle) = self.feed.step(step, world) {
            self.open(&puzzle, world);
            return Flow::Stay;
        }
        match &self.feed {
            Feed::Trainer(trainer) if trainer.round().length.is_some() => {
                Flow::replace(Closing::new(trainer, self.clock, world))
            }
            Feed::List { kind: ListKind::Rulebook, .. } => Flow::replace(RulebookEnd::new(world)),
            _ => Flow::Close,
        }
    }

    /// The round's last page, if the time is up. The puzzle on the board counts only if it was missed.
    fn watch_the_clock(&mut self, world: &mut World) -> Option<Flow> {
        let clock = self.clock.as_mut()?;
        clock.update(world.now().seconds, self.exercise.awaits_a_move());
        if !clock.has_run_out() {
            return None;
        }
        self.conclude(world);
        Some(Flow::replace(Closing::new(self.feed.trainer()?, self.clock, world)))
    }

    /// An untouched puzzle takes its place in a round. Only the placement holds it against the player.
    fn count_as_skipped(&mut self, world: &mut World) {
        let is_in_a_round =
            self.feed.trainer().is_some_and(|trainer| trainer.round().length.is_some());
        if self.saved.is_none() && is_in_a_round {
            let entry = SavedAttempt { solved: false, ..self.new_attempt(world) };
            if let Some(Mode::Placement) = self.feed.mode() {
                world.record([Change::Attempt(entry.clone())]);
            }
            self.saved = Some(entry);
            self.conclude(world);
        }
    }

    fn new_attempt(&self, world: &mut World) -> SavedAttempt {
        let stamp = world.stamp();
        let clean =
            SavedAttempt::clean(self.exercise.puzzle(), world.now(), stamp, &mut world.random);
        let is_rated = !matches!(self.feed.mode(), Some(Mode::Drill(_)));
        SavedAttempt { rating: clean.rating.filter(|_| is_rated), ..clean }
    }

    fn restart(&mut self, world: &mut World) {
        self.conclude(world);
        let was_solved = self.was_solved;
        let puzzle = self.exercise.puzzle().clone();
        self.open(&puzzle, world);
        self.was_solved = was_solved;
    }

    fn leave_puzzle(&mut self, world: &mut World) {
        self.conclude(world);
        if !self.exercise.attempt().is_some_and(Attempt::was_solved) {
            let lesson = self.lesson.take();
            world.farewells.extend(lesson.map(|lesson| PuzzleMessage::LessonOnIdea(lesson).into()));
        }
    }

    /// An attempt counts from its first miss or hint, and is saved at once, so that no way of
    /// stopping the program loses it.
    fn save(&mut self, world: &mut World) {
        let Some(attempt) = self.exercise.attempt().filter(|_| !self.is_over) else { return };
        let HelpTaken { misses, hints } = attempt.help_taken();
        if misses + hints == 0 && !attempt.was_solved() {
            return;
        }
        let solved = attempt.was_solved();
        let begun = self.saved.clone().unwrap_or_else(|| self.new_attempt(world));
        let entry = SavedAttempt { solved, misses, hints, ..begun };
        if self.saved.as_ref() == Some(&entry) {
            return;
        }
        let before = world.progress().attempts().skills().overall;
        let round = self.round_with(&entry, world);
        world.record([Change::Attempt(entry.clone())].into_iter().chain(round));
        self.saved = Some(entry);
        let after = world.progress().attempts().skills().overall;
        if after != before && before.is_settled() && !world.settings.hide_rating {
            self.outcome
                .push(ProgressMessage::Rating { before: before.rating, after: after.rating });
        }
    }

    /// The round as it would stand if the program were stopped now.
    fn round_with(&self, attempt: &SavedAttempt, world: &mut World) -> Option<Change> {
        let mut trainer = self.feed.trainer()?.clone();
        trainer.finish(attempt);
        trainer.saved(world.stamp()).filter(|_| !trainer.round().is_over())
    }

    /// Tells the trainer how the attempt went, once, if it got far enough to count.
    fn conclude(&mut self, world: &mut World) {
        let Some(entry) = self.saved.as_ref().filter(|_| !self.is_over) else { return };
        self.is_over = true;
        let Feed::Trainer(trainer) = &mut self.feed else { return };
        trainer.finish(entry);
        match trainer.mode() {
            Mode::Streak if trainer.has_slipped() => {
                self.outcome.push(ProgressMessage::StreakEnds(trainer.streak()));
            }
            Mode::Streak => {
                world.record([Change::Streak(trainer.streak())]);
                self.outcome.push(ProgressMessage::Streak(trainer.streak()));
            }
            mode => {
                let milestones = milestones_of(mode, trainer.round(), world);
                let round = trainer.saved(world.stamp());
                world.ledger.record(milestones.into_iter().map(Change::Milestone).chain(round));
            }
        }
    }

    fn narrate(&self, view: &mut View) {
        let Puzzle { title, id, themes, rating, notes, author, source, .. } =
            self.exercise.puzzle();
        let is_finished = self.exercise.is_finished();
        self.exercise.narrate(view, |view| {
            let line = view.board().map(|board| board.line.clone());
            let line = line.filter(|_| matches!(self.feed.mode(), Some(Mode::Squeeze)));
            view.state_all(Tone::Accent, line.map(PuzzleMessage::ChoiceLeft));
        });
        if !matches!(self.feed, Feed::Trial { .. }) {
            let slip = self.exercise.slip_to_play_on();
            view.tell_all(Tone::Quiet, slip.map(PuzzleMessage::HowToPlayOn));
        }
        if is_finished {
            view.state_all(Tone::Plain, self.outcome.clone());
            view.state_all(Tone::Strong, self.lesson.clone().map(PuzzleMessage::LessonOnIdea));
            view.state_all(Tone::Quiet, notes.clone().map(Message::Authored));
            let has_labels = !themes.is_empty() || rating.is_some();
            if has_labels && let Some(name) = title.clone().or(id.clone()) {
                let labels =
                    PuzzleMessage::Labels { name, themes: themes.clone(), rating: *rating };
                view.state(Tone::Quiet, labels);
            }
        } else if self.exercise.is_untouched() && !self.exercise.is_unplayable() {
            view.state_all(Tone::Plain, self.greeting.clone());
            view.state_all(Tone::Accent, self.introduction.clone().map(PathMessage::NewIdea));
            view.state_all(Tone::Quiet, author.clone().map(PuzzleMessage::Author));
            let source = source.clone().filter(|_| self.feed.trainer().is_none());
            view.state_all(Tone::Quiet, source.map(PuzzleMessage::Source));
        }
    }

    fn offer(&self, view: &mut View) {
        self.exercise.offer_looks(view);
        if self.lesson.is_some() || self.introduction.is_some() {
            offer_early(view, Action::Lesson, 2);
        }
        if self.feed.goes_on() {
            offer_early(view, Action::NextPuzzle, if self.exercise.is_finished() { 0 } else { 3 });
        } else {
            view.offer(Action::NextPuzzle, Prominence::Dormant);
        }
        view.offer(Action::Restart, Prominence::Main);
        if let Feed::List { at: 1.., .. } = self.feed {
            view.offer(Action::PreviousPuzzle, Prominence::Minor);
        }
        if self.exercise.is_finished() {
            view.offer(Action::Forward, Prominence::Dormant);
        }
        view.offer(Action::Leave, Prominence::Dormant);
    }
}

/// Puts an offer behind so many of those that apply now, and ahead of playing out.
fn offer_early(view: &mut View, action: Action, behind: usize) {
    let places = view.offers.iter().enumerate();
    let mut applying = places.filter(|(_, offer)| offer.prominence != Prominence::Dormant);
    let place = applying.nth(behind).map_or(view.offers.len(), |(place, _)| place);
    let play_out = view.offers.iter().position(|offer| offer.action == Action::PlayOut);
    let place = place.min(play_out.unwrap_or(place));
    view.offers.insert(place, Offer { action, prominence: Prominence::Main });
}

impl Activity for Solving {
    fn address(&self) -> Option<Address> {
        let puzzle = self.exercise.puzzle();
        let is_shipped = match &self.feed {
            Feed::Trainer(trainer) => return Some(Address::of_round(trainer.mode())),
            Feed::List { items, at, .. } => {
                matches!(items.get(*at), Some(Item::Listed(_))) || puzzle.is_from_the_rulebook()
            }
            Feed::Trial { .. } => false,
        };
        let address = Spot::Puzzle.address();
        Some(if is_shipped {
            address.with_any("id", puzzle.id.as_ref())
        } else {
            address.with_puzzle(puzzle)
        })
    }

    fn view(&self) -> View {
        let prompt = Prompt::Solved { has_next: self.feed.goes_on() };
        let title = self.feed.title(self.exercise.puzzle());
        let mut view = View { scene: self.scene, ..View::new(title, prompt) };
        view.pips =
            self.feed.trainer().map_or(Vec::new(), |trainer| Pip::of_round(trainer.round()));
        view.show_clock(self.clock);
        self.exercise.present(&mut view);
        if !self.exercise.is_comparing() {
            self.narrate(&mut view);
        }
        self.offer(&mut view);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        if let Some(closing) = self.watch_the_clock(world) {
            return closing;
        }
        match command {
            Command::Do(Action::NextPuzzle | Action::Forward) => self.step(1, world),
            Command::Do(Action::PreviousPuzzle) => self.step(-1, world),
            Command::Do(Action::Restart) => {
                self.restart(world);
                Flow::Stay
            }
            Command::Do(Action::Lesson) => {
                match self.lesson.clone().or(self.introduction.clone()) {
                    Some(lesson) => Flow::open(Learning::aside(lesson, world)),
                    None => Flow::Stay,
                }
            }
            other => self.exercise.obey(other, world),
        }
    }

    fn advance(&mut self, world: &mut World) -> Flow {
        self.exercise.advance(world);
        self.save(world);
        let Some(attempt) = self.exercise.attempt() else { return Flow::Stay };
        self.lesson = attempt.lesson().and_then(|id| world.lesson(id)).or(self.lesson.take());
        if attempt.was_solved() {
            self.was_solved = true;
            self.conclude(world);
        }
        self.watch_the_clock(world).unwrap_or(Flow::Stay)
    }

    /// Reads the course now, which is slow, so that the verdict on a miss need not wait for it.
    fn idle(&mut self, world: &mut World) {
        world.course();
    }

    fn close(&mut self, world: &mut World) -> Ending {
        self.leave_puzzle(world);
        if let Feed::Trainer(trainer) = &self.feed
            && matches!(trainer.mode(), Mode::Streak)
            && !(trainer.has_slipped() && self.exercise.is_finished())
        {
            world.farewells.push(ProgressMessage::StreakEnds(trainer.streak()).into());
        }
        if self.exercise.is_unplayable() {
            Ending::Unplayable
        } else if self.was_solved {
            Ending::Done
        } else {
            Ending::Unmet
        }
    }
}
