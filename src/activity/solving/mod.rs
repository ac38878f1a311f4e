//! A run of puzzles, from a list or of a trainer's choosing: what is saved, and what comes next.

mod closing;
mod feed;

use closing::{Closing, record_milestones};
use feed::Feed;

use super::{
    Ending, Learning, Offer, Pip,
    attempt::{Attempt, Tally},
    exercise::Exercise,
    prelude::*,
};
use crate::{
    lesson::Lesson,
    message::{PathMessage, ProgressMessage, PuzzleMessage},
    practice::{Entry, Mode, Trainer},
    puzzle::{Item, Puzzle},
};

#[derive(Clone)]
pub(crate) struct Solving {
    feed: Feed,
    /// How many times a puzzle has been opened or begun again.
    scene: usize,
    exercise: Exercise,
    greeting: Option<Message>,
    /// The lesson on the round's idea, if that is new to the player.
    introduction: Option<Arc<Lesson>>,
    /// The attempt as it was last saved.
    saved: Option<Entry>,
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
        let puzzle = items.get(at)?.puzzle()?;
        Some(Solving::new(Feed::List { items, at }, &puzzle, world))
    }

    pub fn one(puzzle: Puzzle, world: &mut World) -> Solving {
        Solving::new(Feed::List { items: [puzzle.clone().into()].into(), at: 0 }, &puzzle, world)
    }

    pub fn all_of(puzzles: Vec<Puzzle>, world: &mut World) -> Option<Solving> {
        Solving::list(puzzles.into_iter().map(Item::from).collect(), 0, world)
    }

    pub fn training(mode: Mode, world: &mut World) -> Option<Solving> {
        let mut trainer = Trainer::new(mode, world.random.u64(..));
        let puzzle = trainer.next(&world.store, (world.clock)())?;
        Some(Solving::new(Feed::Trainer(trainer.into()), &puzzle, world))
    }

    pub fn on_trial(puzzle: &Puzzle, world: &mut World) -> Solving {
        Solving::new(Feed::Trial, puzzle, world)
    }

    fn new(feed: Feed, puzzle: &Puzzle, world: &mut World) -> Solving {
        let hint = Vec::from_iter(puzzle.hint.clone().map(Message::Authored));
        Solving {
            saved: None,
            is_over: matches!(feed, Feed::Trial),
            greeting: feed.greeting(puzzle, world),
            introduction: feed.introduction(world),
            feed,
            scene: 0,
            exercise: Exercise::new(puzzle, hint, world),
            was_solved: false,
            outcome: Vec::new(),
            lesson: None,
        }
    }

    fn open(&mut self, puzzle: &Puzzle, world: &mut World) {
        let feed = std::mem::replace(&mut self.feed, Feed::Trial);
        *self = Solving { scene: self.scene + 1, ..Solving::new(feed, puzzle, world) };
    }

    /// The run ends if there is no puzzle in that direction, and a round with its summary.
    fn step(&mut self, step: isize, world: &mut World) -> Flow {
        self.leave_puzzle(world);
        self.count_as_skipped(world);
        if let Some(puzzle) = self.feed.step(step, world) {
            self.open(&puzzle, world);
            return Flow::Stay;
        }
        match self.feed.trainer().filter(|trainer| trainer.round().length.is_some()) {
            Some(trainer) => Flow::Replace(Box::new(Closing::new(
                trainer.mode().clone(),
                trainer.round(),
                world,
            ))),
            None => Flow::Close,
        }
    }

    /// An untouched puzzle takes its place in a round. Only the placement holds it against the player.
    fn count_as_skipped(&mut self, world: &mut World) {
        let is_in_a_round =
            self.feed.trainer().is_some_and(|trainer| trainer.round().length.is_some());
        if self.saved.is_none() && is_in_a_round {
            let entry = Entry { solved: false, ..self.new_entry(world) };
            if let Some(Mode::Placement) = self.feed.mode() {
                world.store.save_attempt(&entry);
            }
            self.saved = Some(entry);
            self.conclude(world);
        }
    }

    fn new_entry(&self, world: &mut World) -> Entry {
        let entry = Entry::clean(self.exercise.puzzle(), (world.clock)());
        let is_rated = !matches!(self.feed.mode(), Some(Mode::Drill(_)));
        Entry {
            serial: Some(world.random.u32(..)),
            rating: entry.rating.filter(|_| is_rated),
            ..entry
        }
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
        let Tally { misses, hints } = attempt.tally();
        if attempt.tally().is_clean() && !attempt.was_solved() {
            return;
        }
        let solved = attempt.was_solved();
        let begun = self.saved.clone().unwrap_or_else(|| self.new_entry(world));
        let entry = Entry { solved, misses, hints, ..begun };
        if self.saved.as_ref() == Some(&entry) {
            return;
        }
        let before = world.store.skills().overall;
        world.store.save_attempt(&entry);
        self.saved = Some(entry);
        let after = world.store.skills().overall;
        if after != before && before.is_settled() && !world.hides_rating {
            self.outcome
                .push(ProgressMessage::Rating { before: before.rating, after: after.rating });
        }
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
                world.store.save_streak(trainer.streak());
                self.outcome.push(ProgressMessage::Streak(trainer.streak()));
            }
            mode => record_milestones(mode, trainer.round(), world),
        }
    }

    fn narrate(&self, view: &mut View) {
        let Puzzle { title, id, themes, rating, notes, author, source, .. } =
            self.exercise.puzzle();
        let is_finished = self.exercise.is_finished();
        self.exercise.narrate(view, |_| {});
        if is_finished {
            view.state_all(Tone::Plain, self.outcome.clone());
            view.state_all(Tone::Strong, self.lesson.clone().map(PuzzleMessage::LessonOnIdea));
            view.state_all(Tone::Quiet, notes.clone().map(Message::Authored));
            if let Some(name) =
                title.clone().or(id.clone()).filter(|_| !themes.is_empty() || rating.is_some())
            {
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
    fn view(&self) -> View {
        let prompt = Prompt::Solved { has_next: self.feed.goes_on() };
        let title = self.feed.title(self.exercise.puzzle());
        let mut view = View { scene: self.scene, ..View::new(title, prompt) };
        view.pips =
            self.feed.trainer().map_or(Vec::new(), |trainer| Pip::of_round(trainer.round()));
        self.exercise.present(&mut view);
        if !self.exercise.is_comparing() {
            self.narrate(&mut view);
        }
        self.offer(&mut view);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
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
        Flow::Stay
    }

    /// Reading the course takes most of a frame, and the verdict on a miss must not wait for it.
    fn idle(&mut self, world: &mut World) {
        if world.works_ahead {
            world.store.course();
        }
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
