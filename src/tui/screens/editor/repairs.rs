//! Choosing among the repairs, each shown on the board before it is made.

use std::time::Duration;

use super::super::prelude::*;
use crate::{
    board::Game,
    puzzle::{Judgement, Puzzle, repairs},
    solver::{Reachability, Solver},
    tui::{Look, job::Job, widgets::Menu},
};

const SEARCH_TIME: Duration = Duration::from_secs(10);
/// The chosen repair is described in full in so many rows above the list.
const DETAIL_ROWS: u16 = 7;

pub(super) struct RepairChoice {
    job: Option<Job<Vec<(String, Puzzle)>>>,
    /// Each repair in words, and the puzzle that it makes.
    found: Vec<(String, Puzzle)>,
    menu: Menu,
}

impl RepairChoice {
    pub fn search(puzzle: Puzzle, judgement: Judgement) -> RepairChoice {
        let job = Job::start(move |limits| {
            let found = repairs(&puzzle, &judgement, &mut Solver::new(limits.time(SEARCH_TIME)));
            let discs = found.discs.into_iter().map(|repair| {
                let game = if let Reachability::Yes(game) = &repair.reachable {
                    game.clone()
                } else {
                    Game::new(repair.position)
                };
                // Only the key is known to hold in the changed position, not the old line after it.
                let solution =
                    puzzle.solution.iter().copied().take(repair.keeps_key.into()).collect();
                (
                    repair.in_words(),
                    Puzzle { game, solution, goal: Some(judgement.goal), ..puzzle.clone() },
                )
            });
            found.others.into_iter().chain(discs).collect()
        });
        RepairChoice { job: Some(job), found: Vec::new(), menu: Menu::default() }
    }

    pub fn chosen(&self) -> Option<Puzzle> {
        self.found.get(self.menu.chosen).map(|(_, puzzle)| puzzle.clone())
    }

    pub fn input(&mut self, input: &Input) {
        self.menu.input(input, self.found.len());
    }

    /// Returns whether the search is still going.
    pub fn tick(&mut self) -> bool {
        self.found.extend(Job::finish(&mut self.job).into_iter().flatten());
        self.job.is_some()
    }

    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer, look: Look) {
        let mut text = Text::default();
        match self.found.get(self.menu.chosen) {
            Some((words, _)) => text
                .add(
                    Tone::Strong,
                    [format!("Repair {} of {}", self.menu.chosen + 1, self.found.len())],
                )
                .add(Tone::Plain, [words]),
            None if self.job.is_some() => text.add(Tone::Quiet, ["Looking for repairs..."]),
            None => text.add(Tone::Strong, ["No repair was found."]),
        };
        Prose::default().draw(&text, Rect { height: DETAIL_ROWS, ..area }, buffer, look);
        let rows = Rect {
            y: area.y + DETAIL_ROWS,
            height: area.height.saturating_sub(DETAIL_ROWS),
            ..area
        };
        let change = |at: usize| self.found[at].0.split(" (").next().unwrap_or_default().to_owned();
        self.menu.draw(self.found.len(), change, rows, buffer, look);
    }
}
