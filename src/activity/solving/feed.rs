//! Where a run's puzzles come from, and what each is called there.

use crate::{
    activity::prelude::*,
    lesson::Lesson,
    message::{PathMessage, PuzzleMessage},
    practice::{Mode, Trainer, ideas_met},
    puzzle::{Item, Puzzle},
    solver::Goal,
};

/// Until so many rated attempts, a player who has opened no lesson is told how to move.
const FIRST_ATTEMPTS: u32 = 5;

#[derive(Clone)]
pub(super) enum Feed {
    List {
        items: Arc<[Item]>,
        at: usize,
        kind: ListKind,
    },
    Trainer(Box<Trainer>),
    /// One puzzle that leaves no trace in the progress: an author's trial, or a recording.
    Trial {
        most_turns: Option<u8>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ListKind {
    Plain,
    /// The rulebook's five, which have a page at their end.
    Rulebook,
    /// Those of games that have been reviewed.
    Mistakes,
}

impl Feed {
    pub fn trainer(&self) -> Option<&Trainer> {
        if let Feed::Trainer(trainer) = self { Some(trainer) } else { None }
    }

    pub fn mode(&self) -> Option<&Mode> {
        self.trainer().map(Trainer::mode)
    }

    /// Whether anything follows this puzzle: another, or the round's summary.
    pub fn goes_on(&self) -> bool {
        match self {
            Feed::List { items, at, kind } => *kind == ListKind::Rulebook || at + 1 < items.len(),
            Feed::Trainer(trainer) => trainer.has_next() || trainer.round().is_over(),
            Feed::Trial { .. } => false,
        }
    }

    /// Nothing, if there is no puzzle in that direction.
    pub fn step(&mut self, step: isize, world: &World) -> Option<Puzzle> {
        match self {
            Feed::List { items, at, .. } => {
                *at = at.saturating_add_signed(step);
                items.get(*at).and_then(Item::puzzle)
            }
            Feed::Trainer(trainer) => {
                trainer.next(world.progress(), &|| world.files.library(), world.now())
            }
            Feed::Trial { .. } => None,
        }
    }

    pub fn title(&self, puzzle: &Puzzle) -> Message {
        let goal = puzzle.goal;
        let name = puzzle.heading().unwrap_or_default();
        match self {
            // A place among the library's thousands would tell the player nothing.
            Feed::List { items, at, .. }
                if items.len() > 1 && matches!(items[*at], Item::Read(_)) =>
            {
                PuzzleMessage::TitleInList { number: at + 1, of: items.len(), name, goal }.into()
            }
            Feed::List { .. } | Feed::Trial { .. } => PuzzleMessage::Title { name, goal }.into(),
            Feed::Trainer(trainer) => match (trainer.mode(), trainer.round().length) {
                (mode, Some(of)) => {
                    let number = trainer.count().min(of);
                    PathMessage::InRound { mode: mode.clone(), number, of, goal }.into()
                }
                (Mode::Streak, _) => {
                    PuzzleMessage::StreakTitle { length: trainer.streak(), goal }.into()
                }
                _ => PuzzleMessage::DailyTitle(goal).into(),
            },
        }
    }

    /// Whoever drills one idea, races a clock or has games to review knows how to move.
    fn may_be_a_first_game(&self) -> bool {
        match (self, self.mode()) {
            (Feed::List { kind, .. }, _) => *kind != ListKind::Mistakes,
            (_, Some(Mode::Training { selection, clock, .. })) => {
                selection.theme.is_none() && selection.goal != Some(Goal::Strong) && clock.is_none()
            }
            _ => true,
        }
    }

    /// What is said under the task, until the first move.
    pub fn greeting(&self, puzzle: &Puzzle, world: &World) -> Option<Message> {
        let progress = world.progress();
        let trainer = self.trainer();
        let is_first = trainer.is_some_and(|trainer| trainer.count() == 1);
        match self.mode() {
            _ if trainer.is_some_and(Trainer::is_from_a_game) => {
                Some(PuzzleMessage::MissedInAGame.into())
            }
            _ if trainer.is_some_and(Trainer::is_repeat) => {
                Some(PuzzleMessage::MissedBefore.into())
            }
            Some(mode @ (Mode::Drill(_) | Mode::Test(_) | Mode::Placement | Mode::Squeeze)) => {
                is_first.then(|| PathMessage::Introduction(mode.clone()).into())
            }
            _ if progress.attempts().result_at(puzzle).is_some() => {
                Some(PuzzleMessage::TriedBefore.into())
            }
            _ if self.may_be_a_first_game()
                && progress.attempts().skills().overall.attempts < FIRST_ATTEMPTS
                && progress.places().0.is_empty() =>
            {
                trainer.is_none_or(|_| is_first).then(|| PuzzleMessage::FirstSteps.into())
            }
            _ => None,
        }
    }

    /// At the start of a round on an idea that the player has not met, the lesson that introduces it.
    pub fn introduction(&self, world: &World) -> Option<Arc<Lesson>> {
        let trainer = self.trainer().filter(|trainer| trainer.count() == 1)?;
        let Mode::Training { selection, .. } = trainer.mode() else { return None };
        let idea = selection.theme.as_ref()?.idea()?;
        let is_new = !ideas_met(world.progress(), world.progress().attempts().skills().overall)
            .contains(&idea);
        if is_new { world.lesson(idea.lesson) } else { None }
    }
}
