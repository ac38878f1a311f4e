//! Solving a puzzle, and moving on through the list that it came from.

use std::sync::Arc;

use super::prelude::*;
use crate::{
    puzzle::{Attempt, Puzzle},
    tui::widgets::{AttemptAction, AttemptPane},
};

const NEXT: Binding = Binding::letter('n', "next", "go to the next puzzle");
const PREVIOUS: Binding = Binding::letter('p', "", "go to the previous puzzle");
const RESTART: Binding = Binding::letter('r', "restart", "begin this puzzle again");
const FIRST_STEPS: &str = "A move traps a straight run of enemy discs between the new disc and one of yours, \
    and flips them. New to the game? Press ? for the rules.";

#[derive(Clone, Copy)]
pub(in crate::tui) enum Action {
    Attempt(AttemptAction),
    Open(usize),
}

pub(in crate::tui) struct PuzzleScreen {
    puzzles: Arc<[Puzzle]>,
    at: usize,
    pane: AttemptPane,
}

impl PuzzleScreen {
    pub fn new(puzzles: Arc<[Puzzle]>, at: usize) -> PuzzleScreen {
        PuzzleScreen { pane: AttemptPane::new(&puzzles[at]), puzzles, at }
    }

    fn is_finished(&self) -> bool {
        self.pane.attempt().is_some_and(Attempt::is_finished)
    }
}

impl Screen for PuzzleScreen {
    type Action = Action;

    fn title(&self) -> String {
        let puzzle = &self.puzzles[self.at];
        let goal = puzzle.goal.map(|goal| format!(" ({goal})")).unwrap_or_default();
        match self.puzzles.len() {
            1 => format!("{}{goal}", puzzle.name()),
            count => format!("Puzzle {} of {count}: {}{goal}", self.at + 1, puzzle.name()),
        }
    }

    fn commands(&self) -> Vec<(Binding, Action)> {
        let mut commands: Vec<_> = self
            .pane
            .commands()
            .into_iter()
            .map(|(binding, action)| (binding, Action::Attempt(action)))
            .collect();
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

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        match action {
            Action::Attempt(action) => return self.pane.act(action),
            Action::Open(at) => *self = PuzzleScreen::new(self.puzzles.clone(), at),
        }
        Flow::Stay
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Flow {
        self.pane.input(input);
        Flow::Stay
    }

    fn tick(&mut self, _: &mut Context) -> bool {
        self.pane.tick()
    }

    fn leave(&mut self, _: &mut Context) -> Flow {
        if self.pane.dismiss() { Flow::Stay } else { Flow::Close }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let (puzzle, mut after) = (&self.puzzles[self.at], Text::default());
        if self.is_finished() {
            after.add(Tone::Quiet, &puzzle.notes);
        } else if self.pane.is_untouched() {
            after.add(Tone::Plain, [FIRST_STEPS]).add(Tone::Quiet, &puzzle.source);
        }
        self.pane.draw([Text::default(), after], area, buffer, context.look);
    }
}
