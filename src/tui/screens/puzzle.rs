//! Solving a puzzle, and moving on through the list that it came from.

use std::sync::Arc;

use super::{LessonScreen, prelude::*};
use crate::{
    puzzle::{Attempt, Puzzle},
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
    Open(usize),
    Lesson(&'static str),
}

pub(in crate::tui) struct PuzzleScreen {
    puzzles: Arc<[Puzzle]>,
    at: usize,
    pane: AttemptPane,
    /// Whether there is nothing more to keep of this attempt.
    is_saved: bool,
    /// An author trying their own puzzle leaves no trace in their progress.
    is_trial: bool,
    /// Whether it was tried before, once that has been looked up.
    is_repeat: Option<bool>,
}

impl PuzzleScreen {
    pub fn new(puzzles: Arc<[Puzzle]>, at: usize) -> PuzzleScreen {
        PuzzleScreen {
            pane: AttemptPane::new(&puzzles[at]),
            puzzles,
            at,
            is_saved: false,
            is_trial: false,
            is_repeat: None,
        }
    }

    pub fn on_trial(puzzle: Puzzle) -> PuzzleScreen {
        PuzzleScreen { is_trial: true, ..PuzzleScreen::new([puzzle].into(), 0) }
    }

    fn is_finished(&self) -> bool {
        self.pane.attempt().is_some_and(Attempt::is_finished)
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
        if self.at + 1 < self.puzzles.len() {
            commands.insert(
                if self.is_finished() { 0 } else { commands.len() },
                (NEXT, Action::Open(self.at + 1)),
            );
        }
        commands.push((RESTART, Action::Open(self.at)));
        commands.extend(self.at.checked_sub(1).map(|previous| (PREVIOUS, Action::Open(previous))));
        commands
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        match action {
            Action::Attempt(action) => return self.pane.act(action),
            Action::Open(at) => {
                self.close(context);
                *self = PuzzleScreen {
                    is_trial: self.is_trial,
                    ..PuzzleScreen::new(self.puzzles.clone(), at)
                };
            }
            Action::Lesson(id) => return LessonScreen::open_by_id(id, context),
        }
        Flow::Stay
    }
}

impl Screen for PuzzleScreen {
    fn title(&self) -> String {
        let puzzle = &self.puzzles[self.at];
        let goal = puzzle.goal.map(|goal| format!(" ({goal})")).unwrap_or_default();
        match self.puzzles.len() {
            1 => format!("{}{goal}", puzzle.name()),
            count => format!("Puzzle {} of {count}: {}{goal}", self.at + 1, puzzle.name()),
        }
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Flow {
        self.pane.input(input);
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> bool {
        let (puzzle, is_moving) = (&self.puzzles[self.at], self.pane.tick());
        self.is_repeat
            .get_or_insert_with(|| context.progress.results().contains_key(&puzzle.identity()));
        if let Some(attempt) = self
            .pane
            .attempt()
            .filter(|attempt| attempt.was_solved() && !self.is_saved && !self.is_trial)
        {
            context.progress.save_attempt(puzzle, attempt);
            self.is_saved = true;
        }
        is_moving
    }

    fn close(&mut self, context: &mut Context) {
        if let Some(attempt) = self.pane.attempt().filter(|_| !self.is_trial) {
            context.progress.give_up(&self.puzzles[self.at], attempt);
        }
    }

    fn leave(&mut self, _: &mut Context) -> Flow {
        if self.pane.dismiss() { Flow::Stay } else { Flow::Close }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let (puzzle, mut after) = (&self.puzzles[self.at], Text::default());
        if self.is_finished() {
            let lesson = self
                .pane
                .attempt()
                .and_then(Attempt::lesson)
                .and_then(|id| context.course().find(id));
            after.add(
                Tone::Strong,
                lesson.map(|lesson| {
                    format!("Press l for the lesson on this idea: {}.", lesson.title)
                }),
            );
            after.add(Tone::Quiet, &puzzle.notes);
        } else if self.pane.is_untouched() {
            after
                .add(
                    Tone::Plain,
                    [if self.is_repeat == Some(true) {
                        "You have tried this one before."
                    } else {
                        FIRST_STEPS
                    }],
                )
                .add(Tone::Quiet, &puzzle.source);
        }
        self.pane.draw([Text::default(), after], area, buffer, context.look);
    }
}
