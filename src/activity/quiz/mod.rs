//! Rounds of ten questions about a board, each answered with a number.

mod counting;
mod judging;

pub(crate) use counting::Counting;
pub(crate) use judging::Judging;

use super::{Pip, prelude::*};
use crate::{
    message::QuizMessage,
    practice::{Change, QuizKind, ROUND_LENGTH, SavedAnswer},
    puzzle::{CATALOGUE, Listing},
    solver::{Solver, Stopped},
};

pub(crate) trait Question: Sized + Send + 'static {
    const KIND: QuizKind;

    /// Makes one from the first of some puzzles that will do.
    fn find(
        puzzles: impl Iterator<Item = &'static Listing>,
        last: Option<SavedAnswer>,
        solver: &mut Solver,
    ) -> Result<Option<Self>, Stopped>;

    /// How many moves the player has to follow in their head.
    fn moves(&self) -> usize {
        0
    }

    /// Whether an answer is right, or why it is no answer at all.
    fn judge(&self, answer: i32) -> Result<bool, QuizMessage>;

    fn ask(&self, view: &mut View);

    fn explain(&self, answer: i32, view: &mut View);
}

pub(crate) struct Quiz<Own> {
    work: Work<Result<Option<Own>, Stopped>>,
    question: Option<Own>,
    answer: Option<i32>,
    refusal: Option<QuizMessage>,
    results: Vec<SavedAnswer>,
}

impl<Own: Question> Quiz<Own> {
    /// It goes on with a round that was left half way.
    pub fn new(world: &mut World) -> Quiz<Own> {
        let mut all = Vec::from_iter(world.progress().answers(Own::KIND));
        let results = all.split_off(all.len() - all.len() % ROUND_LENGTH);
        let mut quiz =
            Quiz { work: Work::none(), question: None, answer: None, refusal: None, results };
        quiz.find_question(world);
        quiz
    }

    fn find_question(&mut self, world: &mut World) {
        let last = world.progress().answers(Own::KIND).last();
        // The last answer settles the next question, so that it is the same when the player comes back.
        let draw = last.map_or_else(|| world.random.u32(..), |last| last.serial);
        // Each question of a round has its own share of the library, so that none comes twice.
        let share = CATALOGUE.iter().skip(self.results.len()).step_by(ROUND_LENGTH);
        let mut puzzles = Vec::from_iter(share);
        fastrand::Rng::with_seed(draw.into()).shuffle(&mut puzzles);
        self.question = None;
        self.answer = None;
        self.work =
            Work::start(world, move |solver| Own::find(puzzles.iter().copied(), last, solver));
    }

    fn judge(&mut self, answer: i32, world: &mut World) {
        let Some(question) = self.question.as_ref().filter(|_| self.answer.is_none()) else {
            return;
        };
        let verdict = question.judge(answer);
        self.refusal = verdict.clone().err();
        let Ok(is_right) = verdict else { return };
        let saved = SavedAnswer {
            stamp: world.stamp(),
            serial: world.random.u32(..),
            moves: question.moves() as u8,
            is_right,
            kind: Own::KIND,
        };
        world.record([Change::Count(saved)]);
        self.results.push(saved);
        self.answer = Some(answer);
    }

    fn is_over(&self) -> bool {
        self.results.len() >= ROUND_LENGTH
    }

    fn lead_on(&self, view: &mut View) {
        if self.is_over() {
            let right = self.results.iter().filter(|own| own.is_right).map(|own| own.moves);
            let summary = QuizMessage::Summary {
                right: right.clone().count(),
                of: ROUND_LENGTH,
                longest: right.max().filter(|&moves| moves > 0).map(usize::from),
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

impl<Own: Question> Activity for Quiz<Own> {
    fn address(&self) -> Option<Address> {
        Some(match Own::KIND {
            QuizKind::Counting => Spot::Counting.address(),
            QuizKind::Judging => Spot::Judging.address(),
        })
    }

    fn view(&self) -> View {
        let number = self.results.len() + usize::from(self.answer.is_none());
        let title = QuizMessage::Title { kind: Own::KIND, number, of: ROUND_LENGTH };
        let mut view = View { scene: number, ..View::new(title, Prompt::Thinking) };
        let pips =
            self.results.iter().map(|own| if own.is_right { Pip::Clean } else { Pip::Missed });
        view.pips = pips.collect();
        view.pips.resize(ROUND_LENGTH, Pip::ToCome);
        match (&self.question, self.answer) {
            (Some(question), Some(answer)) => {
                question.explain(answer, &mut view);
                self.lead_on(&mut view);
            }
            (Some(question), None) => {
                question.ask(&mut view);
                view.tell_all(Tone::Bad, self.refusal.clone());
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
                self.find_question(world)
            }
            Command::Do(Action::AnotherRound) => return Flow::replace(Quiz::<Own>::new(world)),
            Command::Do(Action::Leave) => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }

    fn advance(&mut self, _: &mut World) -> Flow {
        if let Some(Ok(question)) = self.work.finish() {
            self.question = question;
        }
        Flow::Stay
    }
}

fn tone_of(is_right: bool) -> Tone {
    if is_right { Tone::Right } else { Tone::Wrong }
}
