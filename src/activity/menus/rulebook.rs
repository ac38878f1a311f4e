//! The rulebook's five puzzles, as a set with a list and an ending.

use super::{home::go_on_to, puzzles::describe};
use crate::{
    activity::{Pip, Solving, prelude::*},
    ideas::Idea,
    message::{MenuMessage, PathMessage},
    practice::NextStep,
    puzzle::{Library, Puzzle},
};

const IDS: [&str; 5] = ["rulebook-1", "rulebook-2", "rulebook-3", "rulebook-4", "rulebook-5"];

fn puzzles() -> Vec<Puzzle> {
    let library = Library::shipped();
    IDS.iter().filter_map(|id| library.find(id).cloned()).collect()
}

/// For each of the five, whether it is solved. Nothing, if it has not been tried.
fn results(world: &World) -> Vec<Option<bool>> {
    puzzles().iter().map(|puzzle| world.progress().attempts().result_at(puzzle)).collect()
}

pub(super) fn solved_in_the_rulebook(world: &World) -> usize {
    results(world).into_iter().filter(|&result| result == Some(true)).count()
}

/// The set from this puzzle on, if it is one of the five.
pub(super) fn solve_from(puzzle: &Puzzle, world: &mut World) -> Option<Solving> {
    let at = IDS.iter().position(|&id| puzzle.id.as_deref() == Some(id));
    Solving::rulebook(puzzles(), at.filter(|_| puzzle.is_from_the_rulebook())?, world)
}

pub(super) struct RulebookList {
    puzzles: Vec<Puzzle>,
    results: Vec<Option<bool>>,
    chosen: usize,
}

impl RulebookList {
    /// It opens at the first that is not solved.
    pub fn new(world: &World) -> RulebookList {
        let results = results(world);
        let chosen = results.iter().position(|&result| result != Some(true)).unwrap_or(0);
        RulebookList { puzzles: puzzles(), results, chosen }
    }
}

impl Activity for RulebookList {
    fn address(&self) -> Option<Address> {
        Some(Spot::Rulebook.address())
    }

    fn view(&self) -> View {
        let mut view = View::new(MenuMessage::Rulebook, Prompt::Menu);
        view.list(self.puzzles.len(), self.chosen, |at| ListRow {
            mark: Some(RowMark::of_result(self.results[at])),
            ..ListRow::new(Message::Verbatim(self.puzzles[at].name()))
        });
        describe(&self.puzzles[self.chosen], None, &mut view);
        view.offer(Action::Open, Prominence::Main);
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        match command {
            Command::GoTo(at) => self.chosen = at.min(self.puzzles.len() - 1),
            Command::Do(Action::Open) => {
                return solve_from(&self.puzzles[self.chosen], world)
                    .map_or(Flow::Stay, Flow::open);
            }
            Command::Do(Action::Leave) => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }

    fn resume(&mut self, world: &mut World) {
        *self = RulebookList::new(world);
    }
}

/// The page after the fifth.
pub(in crate::activity) struct RulebookEnd {
    results: Vec<Option<bool>>,
    /// The lesson that the booklet ends on.
    next: Option<NextStep>,
}

impl RulebookEnd {
    pub fn new(world: &World) -> RulebookEnd {
        let next = world.lesson(Idea::Control.lesson()).map(NextStep::Lesson);
        RulebookEnd { results: results(world), next }
    }
}

impl Activity for RulebookEnd {
    fn view(&self) -> View {
        let pip = |result: &Option<bool>| match result {
            Some(true) => Pip::Clean,
            Some(false) => Pip::Missed,
            None => Pip::Skipped,
        };
        let mut view = View::new(MenuMessage::Rulebook, Prompt::WhatNext);
        view.pips = self.results.iter().map(pip).collect();
        let solved = view.pips.iter().filter(|&&pip| pip == Pip::Clean).count();
        let tone = if solved == IDS.len() { Tone::Good } else { Tone::Strong };
        view.tell(tone, MenuMessage::RulebookScore { solved, of: IDS.len() });
        view.tell(Tone::Plain, MenuMessage::RulebookLesson);
        view.tell_all(Tone::Accent, self.next.clone().map(PathMessage::GoOnTo));
        view.offer(Action::GoOn, Prominence::Main);
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        match (command, self.next.clone()) {
            (Command::Do(Action::GoOn), Some(step)) => go_on_to(step, world),
            (Command::Do(Action::GoOn | Action::Leave), _) => Flow::Close,
            _ => Flow::Stay,
        }
    }
}
