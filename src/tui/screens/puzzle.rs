//! Solving a puzzle, and moving on to the next of a list or of a trainer's choosing.

use std::sync::Arc;

use super::{LessonScreen, prelude::*};
use crate::{
    progress::{Mode, Trainer},
    puzzle::{Attempt, Item, Puzzle},
    tui::widgets::{AttemptAction, AttemptPane},
};

const NEXT: Binding = Binding::letter('n', "next", "go to the next puzzle");
const PREVIOUS: Binding = Binding::letter('p', "", "go to the previous puzzle");
const RESTART: Binding = Binding::letter('r', "restart", "begin this puzzle again");
const LESSON: Binding =
    Binding::letter('l', "lesson", "open the lesson for the idea that you missed");
const FIRST_STEPS: &str = "A move traps a straight run of enemy discs between the new disc and one of yours, \
    and flips them. New to the game? Press ? for the rules.";

#[derive(Clone, Copy)]
pub(in crate::tui) enum Action {
    Attempt(AttemptAction),
    /// So many places on; 0 begins again.
    Step(isize),
    Lesson(&'static str),
}

/// Where the puzzles come from.
enum Feed {
    List(Arc<[Item]>, usize),
    Trainer(Trainer),
    /// An author trying their own puzzle, which leaves no trace in their progress.
    Trial,
}

pub(in crate::tui) struct PuzzleScreen {
    feed: Feed,
    puzzle: Puzzle,
    pane: AttemptPane,
    /// Whether there is nothing more to keep of this attempt.
    is_saved: bool,
    /// What to say before the first move, once the store has been asked.
    greeting: Option<&'static str>,
    /// What the attempt did to the rating or the streak.
    outcome: Vec<String>,
}

impl PuzzleScreen {
    fn new(feed: Feed, puzzle: Puzzle) -> PuzzleScreen {
        let is_saved = matches!(feed, Feed::Trial);
        PuzzleScreen {
            feed,
            pane: AttemptPane::new(&puzzle),
            puzzle,
            is_saved,
            greeting: None,
            outcome: Vec::new(),
        }
    }

    pub fn in_list(items: Arc<[Item]>, at: usize) -> Option<PuzzleScreen> {
        items
            .get(at)?
            .puzzle()
            .map(|puzzle| PuzzleScreen::new(Feed::List(items.clone(), at), puzzle))
    }

    pub fn on_trial(puzzle: Puzzle) -> PuzzleScreen {
        PuzzleScreen::new(Feed::Trial, puzzle)
    }

    pub fn training(mode: Mode, context: &mut Context) -> Option<PuzzleScreen> {
        let mut trainer = Trainer::new(mode, fastrand::u64(..));
        trainer
            .next(&mut context.progress)
            .map(|puzzle| PuzzleScreen::new(Feed::Trainer(trainer), puzzle))
    }

    fn is_finished(&self) -> bool {
        self.pane.attempt().is_some_and(Attempt::is_finished)
    }

    fn step(&mut self, step: isize, context: &mut Context) {
        self.close(context);
        let next = match &mut self.feed {
            Feed::List(items, at) => {
                *at = at.saturating_add_signed(step);
                items.get(*at).and_then(Item::puzzle)
            }
            Feed::Trainer(trainer) if step > 0 => trainer.next(&mut context.progress),
            _ => None,
        };
        *self = PuzzleScreen::new(
            std::mem::replace(&mut self.feed, Feed::Trial),
            next.unwrap_or_else(|| self.puzzle.clone()),
        );
    }

    /// Keeps the attempt, once, if it is solved or is being left after a miss or a hint.
    fn save(&mut self, is_leaving: bool, context: &mut Context) {
        let is_due = |attempt: &&Attempt| {
            !self.is_saved && (attempt.was_solved() || is_leaving && !attempt.tally().is_clean())
        };
        let Some(attempt) = self.pane.attempt().filter(is_due) else { return };
        self.outcome.extend(context.progress.save_attempt(&self.puzzle, attempt));
        if let Feed::Trainer(trainer) = &mut self.feed {
            self.outcome.extend(trainer.finish(attempt.tally().is_clean(), &mut context.progress));
        }
        self.is_saved = true;
    }
}

impl Commands for PuzzleScreen {
    type Action = Action;

    fn commands(&self) -> Vec<(Binding, Action)> {
        let mut commands: Vec<_> = self
            .pane
            .commands()
            .into_iter()
            .map(|(binding, action)| (binding, Action::Attempt(action)))
            .collect();
        if let Some(id) = self.pane.attempt().and_then(Attempt::lesson) {
            commands.insert(commands.len().min(2), (LESSON, Action::Lesson(id)));
        }
        let (has_previous, has_next) = match &self.feed {
            Feed::List(items, at) => (*at > 0, at + 1 < items.len()),
            Feed::Trainer(trainer) => (false, trainer.has_next()),
            Feed::Trial => (false, false),
        };
        if has_next {
            commands.insert(
                if self.is_finished() { 0 } else { commands.len().min(3) },
                (NEXT, Action::Step(1)),
            );
        }
        commands.push((RESTART, Action::Step(0)));
        commands.extend(has_previous.then_some((PREVIOUS, Action::Step(-1))));
        commands
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        match action {
            Action::Attempt(action) => return self.pane.act(action),
            Action::Step(step) => self.step(step, context),
            Action::Lesson(id) => return LessonScreen::open_by_id(id, context),
        }
        Flow::Stay
    }
}

impl Screen for PuzzleScreen {
    fn title(&self) -> String {
        let goal = self.puzzle.goal.map(|goal| format!(" ({goal})")).unwrap_or_default();
        match &self.feed {
            Feed::List(items, at) if items.len() > 1 => {
                format!("Puzzle {} of {}: {}{goal}", at + 1, items.len(), self.puzzle.name())
            }
            Feed::Trainer(trainer) => format!("{}{goal}", trainer.title()),
            _ => format!("{}{goal}", self.puzzle.name()),
        }
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Flow {
        self.pane.input(input);
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> bool {
        let is_moving = self.pane.tick();
        self.greeting.get_or_insert_with(|| match context.progress.has_tried(&self.puzzle) {
            true => "You have tried this one before.",
            false if context.progress.skills().overall.attempts < 5 => FIRST_STEPS,
            false => "",
        });
        self.save(false, context);
        is_moving
    }

    fn close(&mut self, context: &mut Context) {
        self.save(true, context);
    }

    fn leave(&mut self, _: &mut Context) -> Flow {
        if self.pane.dismiss() { Flow::Stay } else { Flow::Close }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let (puzzle, [mut before, mut after]) = (&self.puzzle, [Text::default(), Text::default()]);
        if self.is_finished() {
            let lesson = self
                .pane
                .attempt()
                .and_then(Attempt::lesson)
                .and_then(|id| context.course().find(id));
            before.add(Tone::Strong, [self.outcome.join(" ")]);
            after.add(
                Tone::Strong,
                lesson.map(|lesson| {
                    format!("Press l for the lesson on this idea: {}.", lesson.title)
                }),
            );
            after.add(Tone::Quiet, puzzle.notes.iter().cloned().chain(puzzle.labels()));
        } else if self.pane.is_untouched() {
            after.add(Tone::Plain, self.greeting).add(Tone::Quiet, &puzzle.source);
        }
        self.pane.draw([before, after], area, buffer, context.look);
    }
}
