//! A lesson, one proved step at a time.

mod asking;
mod showing;

use std::{collections::BTreeSet, time::Duration};

use asking::{Asking, MultipleChoice};
use showing::{End, Showing};

use super::{
    Analysing, Ending, Exploring, Figure, Offer, Playing, Reading, exercise::Exercise, prelude::*,
};
use crate::{
    lesson::{Content, Lesson, Page, Unproved},
    message::{LessonMessage, PuzzleMessage},
    practice::{Change, Place},
    solver::Stopped,
};

/// How long a step is proved before the learner may be asked whether to wait.
const PATIENCE: Duration = Duration::from_secs(2);
/// A step that the learner chooses to wait for gets so many times as long as it had.
const MORE_TIME: u32 = 5;

/// The place of a step, and its page.
type Proof = (usize, Result<Page, Unproved>);

/// Where the learner stands on the open step.
#[derive(Clone)]
enum StepState {
    Proving,
    /// The proof was broken off after this long, to ask whether to go on with it.
    Slow(Duration),
    LeftOut(Unproved),
    Show(Showing),
    Compare,
    Play(Box<Exercise>),
    Ask(Box<Asking>),
    Choose(Box<MultipleChoice>),
    End(End),
}

#[derive(Clone)]
pub(crate) struct Learning {
    lesson: Arc<Lesson>,
    /// The open step. One past the last is the lesson's end.
    at: usize,
    /// How many times the learner has gone to a step.
    visits: usize,
    state: StepState,
    pages: Vec<Option<Result<Page, Unproved>>>,
    proving: Work<Proof>,
    /// The proof of the next step, while the learner reads this one.
    ahead: Work<Proof>,
    /// The time that this proof has, if it is open-ended.
    patience: Option<Duration>,
    /// An exercise ends after so many correct moves.
    most_turns: Option<u8>,
    /// The exercises that have had no right answer.
    unanswered: BTreeSet<usize>,
    /// Whether the learner has been to the end, and has come back only for those.
    is_catching_up: bool,
    /// Whether it was opened from a puzzle or a review, which its end leads back to.
    is_aside: bool,
    saved: Option<Place>,
    has_left_out_a_step: bool,
}

impl Learning {
    /// Opens at the step where the learner left it.
    pub fn new(lesson: Arc<Lesson>, world: &mut World) -> Learning {
        let steps = lesson.steps.len();
        let mut place = world.progress().places().of(&lesson).cloned().unwrap_or_default();
        place.skipped.retain(|&step| step < steps && !place.is_done);
        // A finished lesson starts again, and so does one that has been shortened.
        if place.step >= steps && place.skipped.is_empty() {
            place.step = 0;
        }
        let is_catching_up = place.step >= steps;
        let is_open = |at: &usize| {
            lesson.steps[*at].is_exercise() && (*at >= place.step || place.skipped.contains(at))
        };
        let at = match place.skipped.first() {
            Some(&skipped) if is_catching_up => skipped,
            _ => place.step,
        };
        let mut learning = Learning {
            at,
            unanswered: (0..steps).filter(is_open).collect(),
            is_catching_up,
            is_aside: false,
            visits: 0,
            state: StepState::Proving,
            pages: vec![None; steps],
            proving: Work::none(),
            ahead: Work::none(),
            patience: None,
            most_turns: None,
            saved: None,
            has_left_out_a_step: false,
            lesson,
        };
        learning.prove(world);
        learning
    }

    /// One step on its own. One past the last is the lesson's end.
    #[cfg(feature = "program")]
    pub fn at_step(
        lesson: Arc<Lesson>,
        step: usize,
        most_turns: Option<u8>,
        world: &mut World,
    ) -> Learning {
        let mut learning = Learning { most_turns, ..Learning::aside(lesson, world) };
        learning.open(step, world);
        learning
    }

    /// One past the last step is the lesson's end.
    pub(super) fn turn_to(&mut self, step: usize, world: &mut World) {
        if step != self.at {
            self.is_catching_up = false;
            self.open(step.min(self.pages.len()), world);
        }
    }

    pub(super) fn aside(lesson: Arc<Lesson>, world: &mut World) -> Learning {
        Learning { is_aside: true, ..Learning::new(lesson, world) }
    }

    fn next_step(&self) -> usize {
        if self.is_catching_up {
            self.unanswered.range(self.at + 1..).next().copied().unwrap_or(self.pages.len())
        } else {
            self.at + 1
        }
    }

    /// A step that is left out, or too slow to prove, is not the learner's to answer.
    fn note_answer(&mut self) {
        if self.is_at_rest() && !matches!(self.state, StepState::Proving) {
            self.unanswered.remove(&self.at);
        }
    }

    fn page(&self) -> Option<&Page> {
        self.pages.get(self.at)?.as_ref()?.as_ref().ok()
    }

    /// Only the shipped steps are known to be quick.
    fn prove(&mut self, world: &mut World) {
        let patience = Some(PATIENCE).filter(|_| !self.lesson.steps[self.at].is_shipped);
        self.prove_within(patience, world);
    }

    fn prove_within(&mut self, patience: Option<Duration>, world: &mut World) {
        self.patience = patience;
        self.proving =
            self.proof_of(self.at, patience.map_or(Urgency::Awaited, Urgency::OpenEnded), world);
    }

    fn proof_of(&self, at: usize, urgency: Urgency, world: &mut World) -> Work<Proof> {
        let lesson = self.lesson.clone();
        Work::with_urgency(urgency, world, move |solver, _, _| (at, lesson.steps[at].open(solver)))
    }

    fn go_to(&mut self, at: usize, world: &mut World) {
        self.visits += 1;
        self.open(at, world);
    }

    fn open(&mut self, at: usize, world: &mut World) {
        if let Some((proved, page)) = self.ahead.finish() {
            self.pages[proved] = Some(page);
        }
        self.ahead = Work::none();
        self.at = at;
        self.state = match self.pages.get(at) {
            None if self.is_aside => StepState::End(End::Close),
            None => StepState::End(End::of(&self.lesson, &self.unanswered, world)),
            Some(None) => StepState::Proving,
            Some(Some(Err(why))) => StepState::LeftOut(why.clone()),
            Some(Some(Ok(page))) => StepState::of(page, self.most_turns, world),
        };
        match self.state {
            StepState::Proving => self.prove(world),
            _ => self.proving = Work::none(),
        }
        if matches!(self.state, StepState::LeftOut(_)) {
            self.has_left_out_a_step = true;
        }
    }

    /// Whether the learner has nothing left to answer here.
    fn is_at_rest(&self) -> bool {
        match &self.state {
            StepState::Play(exercise) => exercise.is_finished(),
            StepState::Ask(asking) => asking.is_solved(),
            StepState::Choose(choice) => choice.is_solved(),
            _ => true,
        }
    }

    fn present(&self, view: &mut View) {
        match (&self.state, self.page()) {
            (StepState::Show(showing), Some(page)) => showing.present(page, view),
            (StepState::Ask(asking), Some(page)) => asking.present(page, view),
            (StepState::Choose(choice), Some(page)) => choice.present(page, view),
            (StepState::Play(exercise), Some(page)) => present_exercise(exercise, page, view),
            (StepState::Compare, Some(Page { content: Content::Compare(contrast), text, .. })) => {
                view.figure = Figure::Comparison(contrast.into());
                view.state_all(Tone::Plain, text);
            }
            (StepState::LeftOut(why), _) => {
                let place = self.lesson.steps[self.at].origin.clone();
                view.prompt = Prompt::LeftOut;
                view.tell(Tone::Bad, LessonMessage::LeftOut);
                view.tell(Tone::Error, LessonMessage::Unproved(place, why.clone()));
            }
            (StepState::Slow(time), _) => {
                let place = self.lesson.steps[self.at].origin.clone();
                let seconds = time.saturating_mul(MORE_TIME).as_secs();
                view.tell(Tone::Strong, LessonMessage::Slow { place, seconds });
                view.offer(Action::Wait, Prominence::Main);
            }
            (StepState::End(end), _) => end.present(&self.lesson, view),
            _ => {
                view.prompt = Prompt::Proving;
                view.state(Tone::Quiet, LessonMessage::Proving);
            }
        }
    }

    fn offer(&self, view: &mut View) {
        let is_at_rest = self.is_at_rest();
        if is_at_rest && !view.has_offer(Action::Return) {
            let action =
                if view.prompt == Prompt::WhatNext { Action::GoOn } else { Action::Forward };
            let forward = Offer { action, prominence: Prominence::Main };
            let back = Offer { action: Action::Back, prominence: Prominence::Minor };
            let has_turns =
                matches!(&self.state, StepState::Show(showing) if showing.has_turns_shown());
            let can_go_back = self.at > 0 || has_turns;
            view.offers.splice(0..0, [forward].into_iter().chain(can_go_back.then_some(back)));
        }
        let has_steps_left = self.at < self.pages.len();
        if has_steps_left && is_at_rest {
            view.offer(Action::NextStep, Prominence::Minor);
        } else {
            view.offer(Action::NextStep, Prominence::main_if(has_steps_left));
        }
        if self.at > 0 {
            view.offer(Action::PreviousStep, Prominence::Main);
        }
        view.offer(Action::Glossary, Prominence::Main);
        match &self.state {
            StepState::Play(exercise) => exercise.offer_looks(view),
            StepState::Show(_) | StepState::Compare | StepState::Ask(_) | StepState::Choose(_) => {
                view.offer_all(&[Action::Explore, Action::PlayOut], Prominence::Main);
                view.offer(Action::Analyse, Prominence::Minor);
            }
            _ => {}
        }
        view.offer(Action::Leave, Prominence::Dormant);
    }

    /// Plays on from the board of a step that is not a puzzle.
    fn play_from_here(&self, action: Action, world: &mut World) -> Flow {
        let Some(page) = self.page() else { return Flow::Stay };
        let line = match &self.state {
            StepState::Show(showing) => showing.line(page),
            _ => page.setup.clone(),
        };
        match action {
            Action::Explore => Flow::open(Exploring::new(line)),
            Action::Analyse => Flow::open(Analysing::new(line)),
            _ => Flow::open(Playing::out(line, page.setup.position().to_move(), world)),
        }
    }

    fn save_place(&mut self, world: &mut World) {
        let steps = self.pages.len();
        let step = if self.is_catching_up { steps } else { self.at };
        let skipped = self.unanswered.range(..step).copied().collect();
        let place = Place { step, skipped, is_done: step >= steps && self.unanswered.is_empty() };
        if self.saved.as_ref() != Some(&place) {
            self.saved = Some(place.clone());
            let stamp = world.stamp();
            world.record(Change::place(&self.lesson, place, stamp));
        }
    }
}

impl StepState {
    fn of(page: &Page, most_turns: Option<u8>, world: &mut World) -> StepState {
        match &page.content {
            Content::Show { overlay, line } => StepState::Show(Showing::new(*overlay, line)),
            Content::Compare(_) => StepState::Compare,
            Content::Play { puzzle, hint } => {
                let hint = hint.iter().map(Message::from).collect();
                let exercise = Exercise::new(puzzle, hint, most_turns, world);
                StepState::Play(Box::new(exercise.in_lesson(page.lit, page.noted())))
            }
            Content::Choose(choice) => StepState::Choose(Box::new(MultipleChoice::new(choice))),
            Content::Ask(question) => StepState::Ask(Box::new(Asking::new(page, question))),
        }
    }
}

/// The step's text leads until the first answer, and the author's note once it is solved.
fn present_exercise(exercise: &Exercise, page: &Page, view: &mut View) {
    exercise.present(view);
    if exercise.is_comparing() {
        return;
    }
    exercise.narrate(view, |view| {
        if exercise.is_finished() {
            view.state_all(Tone::Plain, &page.explain);
        } else if exercise.is_untouched() {
            view.state_all(Tone::Plain, &page.text);
        }
    });
    if !exercise.is_finished() && !exercise.is_untouched() {
        view.state_all(Tone::Quiet, &page.text);
    }
}

impl Activity for Learning {
    fn address(&self) -> Option<Address> {
        Some(Spot::Lesson.address().with("id", self.lesson.id.as_str()).with("step", self.at + 1))
    }

    fn view(&self) -> View {
        let title = LessonMessage::Title { lesson: self.lesson.clone(), step: self.at };
        // Waiting for a proof is a scene of its own, so that every face numbers the scenes alike.
        let scene = 2 * self.visits + usize::from(!matches!(self.state, StepState::Proving));
        let mut view = View { scene, ..View::new(title, Prompt::GoOn) };
        self.present(&mut view);
        let author = self.lesson.author.clone().filter(|_| self.at == 0);
        view.state_all(Tone::Background, author.map(PuzzleMessage::Author));
        self.offer(&mut view);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        use Action::*;
        match (command, &mut self.state) {
            (Command::Do(GoOn), StepState::End(End::Skipped(steps))) => {
                let first = steps.first().copied().unwrap_or(0);
                self.is_catching_up = true;
                self.go_to(first, world);
            }
            (Command::Do(Forward | GoOn), StepState::End(end)) => return end.go_on(world),
            (Command::Do(NextStep), StepState::End(_)) => return Flow::Close,
            (Command::Do(Forward), StepState::Show(showing)) if showing.has_turns_left() => {
                showing.forward();
            }
            (Command::Do(Back), StepState::Show(showing)) if showing.has_turns_shown() => {
                showing.back()
            }
            (Command::Do(Forward | NextStep), _) => self.go_to(self.next_step(), world),
            (Command::Do(Back | PreviousStep), _) => {
                self.is_catching_up = false;
                self.go_to(self.at.saturating_sub(1), world);
            }
            (Command::Do(Wait), &mut StepState::Slow(time)) => {
                self.state = StepState::Proving;
                self.prove_within(Some(time.saturating_mul(MORE_TIME)), world);
            }
            (Command::Do(Glossary), _) => {
                let terms = world.course().glossary(Some(&self.lesson));
                return Flow::open(Reading::glossary(terms));
            }
            (command, StepState::Play(exercise)) => return exercise.obey(command, world),
            (Command::Do(Leave), _) => return Flow::Close,
            (Command::Do(action @ (Explore | PlayOut | Analyse)), _) => {
                return self.play_from_here(action, world);
            }
            (command, StepState::Ask(asking)) => asking.obey(&command),
            (command, StepState::Choose(choice)) => choice.obey(&command),
            _ => {}
        }
        self.note_answer();
        Flow::Stay
    }

    fn advance(&mut self, world: &mut World) -> Flow {
        match (self.proving.finish(), self.patience) {
            (Some((_, Err(Unproved::Stopped(Stopped::OutOfTime)))), Some(time)) => {
                self.state = StepState::Slow(time);
            }
            (Some((at, page)), _) => {
                self.pages[at] = Some(page);
                self.open(at, world);
            }
            (None, _) => {}
        }
        if let StepState::Play(exercise) = &mut self.state {
            exercise.advance(world);
        }
        self.note_answer();
        Flow::Stay
    }

    /// Saving is slow, so it comes after the view. The next step is proved before it is asked for.
    fn idle(&mut self, world: &mut World) {
        self.save_place(world);
        let is_next_unproved = matches!(self.pages.get(self.at + 1), Some(None));
        if is_next_unproved && !self.proving.is_running() && !self.ahead.is_running() {
            self.ahead = self.proof_of(self.at + 1, Urgency::Ahead, world);
        }
    }

    fn close(&mut self, world: &mut World) -> Ending {
        self.save_place(world);
        if self.has_left_out_a_step { Ending::Unmet } else { Ending::Done }
    }
}
