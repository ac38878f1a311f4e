//! The page at the end of a round: how it went, what comes back, and what comes next.

use std::collections::BTreeMap;

use super::Solving;
use crate::{
    activity::{Learning, Pip, menus::go_on_to, prelude::*},
    game::Clock,
    lesson::Lesson,
    message::{PathMessage, ProgressMessage},
    practice::{Milestone, Mode, NextStep, Round, Trainer, chapters_known_at},
    puzzle::Selection,
};

pub(super) struct Closing {
    mode: Mode,
    pips: Vec<Pip>,
    page: Vec<Paragraph>,
    /// The lesson on the idea to work on.
    lesson: Option<Arc<Lesson>>,
    /// Nothing, where the player chose the puzzles, and so wants more of the same.
    next: Option<NextStep>,
}

/// What a round has earned on the path.
pub(super) fn milestones_of(mode: &Mode, round: &Round, world: &World) -> Vec<Milestone> {
    let mut reached = Vec::new();
    match mode {
        _ if !round.is_over() || !mode.is_passed_in(round) => {}
        Mode::Drill(lesson) => reached.push(Milestone::drill(&lesson.id)),
        Mode::Test(chapter) => reached.push(Milestone::test(chapter)),
        Mode::Repeats(_) => reached.push(Milestone::repeats(world.now().day())),
        Mode::Placement => {
            let rating = world.progress().attempts().skills().overall.rating;
            let known = chapters_known_at(rating, world.course());
            let lessons = known.iter().flat_map(|chapter| &chapter.lessons);
            reached.extend(lessons.map(|lesson| Milestone::placed_past(&lesson.id)));
            reached.push(Milestone::placement());
        }
        _ => {}
    }
    reached
}

impl Closing {
    pub fn new(trainer: &Trainer, clock: Option<Clock>, world: &World) -> Closing {
        let mode = trainer.mode().clone();
        let round = trainer.round();
        let is_on_the_path = match &mode {
            Mode::Training { selection, count, clock } => {
                count.is_none() && clock.is_none() && **selection == Selection::default()
            }
            Mode::Squeeze => false,
            _ => true,
        };
        let weakness = round.weakness().filter(|_| !matches!(mode, Mode::Placement));
        let time = clock.map(|clock| match clock.left() {
            0 => PathMessage::TimeIsUp,
            left => PathMessage::TimeToSpare(left),
        });
        let mut closing = Closing {
            pips: Pip::of_round(round),
            page: Vec::from_iter(time.map(|time| Paragraph::news(Tone::Strong, time))),
            lesson: weakness.and_then(|(idea, _)| world.lesson(idea.lesson)),
            next: is_on_the_path.then(|| world.next_step()),
            mode,
        };
        closing.write(round, world);
        closing
    }

    fn write(&mut self, round: &Round, world: &World) {
        let now = world.now();
        let skill = world.progress().attempts().skills().aged_to(now).overall;
        let mut add = |tone, text: Message| self.page.push(Paragraph::news(tone, text));
        let is_passed = self.mode.is_passed_in(round);
        let score = PathMessage::Score { mode: self.mode.clone(), round: round.clone() };
        add(if is_passed && round.solved() > 0 { Tone::Good } else { Tone::Strong }, score.into());
        add(Tone::Background, PathMessage::Results(round.results.clone()).into());
        if let Mode::Placement = self.mode {
            let known = chapters_known_at(skill.rating, world.course());
            add(Tone::Plain, PathMessage::Placed(known).into());
        } else {
            add(Tone::Plain, PathMessage::WentWell(round.strengths()).into());
        }
        if let Some(((idea, tally), lesson)) = round.weakness().zip(self.lesson.clone()) {
            add(Tone::Plain, PathMessage::WorkOn { idea, tally, lesson }.into());
        }
        let mut returning = BTreeMap::new();
        for attempt in &round.results {
            if let Some(due_at) = world.progress().attempts().due_at(&attempt.identity) {
                *returning.entry(now.days_until(due_at)).or_default() += 1;
            }
        }
        add(Tone::Plain, PathMessage::ComeBack(returning).into());
        if !world.settings.hide_rating && !matches!(self.mode, Mode::Drill(_)) {
            add(Tone::Plain, ProgressMessage::Strength(skill).into());
        }
        add(Tone::Plain, ProgressMessage::Days(world.progress().days(now)).into());
    }

    /// Whether the player asked for just so many puzzles.
    fn is_the_end(&self) -> bool {
        matches!(self.mode, Mode::Training { count: Some(_), .. })
    }

    fn again(&self, world: &mut World) -> Flow {
        let run = Solving::training(self.mode.clone(), world);
        run.map_or(Flow::Close, Flow::replace)
    }
}

impl Activity for Closing {
    fn view(&self) -> View {
        let prompt = if self.is_the_end() { Prompt::End } else { Prompt::WhatNext };
        let mut view = View::new(PathMessage::RoundOver(self.mode.clone()), prompt);
        view.pips = self.pips.clone();
        view.panel = self.page.clone();
        if !self.is_the_end() {
            let next = self.next.clone().map_or(PathMessage::MoreOfTheSame, PathMessage::GoOnTo);
            view.tell(Tone::Accent, next);
            view.offer(Action::GoOn, Prominence::Main);
        }
        if matches!(
            self.mode,
            Mode::Training { .. } | Mode::Drill(_) | Mode::Test(_) | Mode::Squeeze
        ) {
            view.offer(Action::AnotherRound, Prominence::Main);
        }
        if self.lesson.is_some() {
            view.offer(Action::Lesson, Prominence::Main);
        }
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        match (command, self.lesson.clone()) {
            (Command::Do(Action::GoOn), _) => match self.next.clone() {
                Some(step) => go_on_to(step, world),
                None => self.again(world),
            },
            (Command::Do(Action::AnotherRound), _) => self.again(world),
            (Command::Do(Action::Lesson), Some(lesson)) => {
                Flow::open(Learning::aside(lesson, world))
            }
            (Command::Do(Action::Leave), _) => Flow::Close,
            _ => Flow::Stay,
        }
    }
}
