//! What the home menu of either face offers.

use super::{Analysing, Counting, Editing, Explorer, Solving, begin_step, prelude::*};
use crate::{
    board::Game,
    message::HomeEntry,
    practice::{Mode, NextStep, Standing},
    puzzle::Selection,
};

/// The next step comes first, and is not listed a second time.
pub(crate) fn home_entries(standing: &Standing, world: &World) -> Vec<HomeEntry> {
    use HomeEntry::*;
    let course = world.store.course();
    let next = standing.next_step(course);
    let can_resume = world.store.game_played_since(i64::MIN).is_some();
    let can_be_placed = standing.can_be_placed() && standing.next_lesson(course).is_some();
    let others = [
        can_resume.then_some(NextStep::Resume),
        can_be_placed.then_some(NextStep::Placement),
        Some(NextStep::Train),
    ];
    let is_other = |step: &NextStep| std::mem::discriminant(step) != std::mem::discriminant(&next);
    let mut entries = vec![Step(next.clone())];
    entries.extend(others.into_iter().flatten().filter(is_other).map(Step));
    entries.extend([NewGame, Games, Lessons, Puzzles, EasyEndings, Counting, Daily, Streak]);
    entries.extend([Analysis, Openings { due: world.store.repertoire().due((world.clock)()) }]);
    entries.extend((standing.games.played > 0).then_some(Report));
    entries.extend([Progress, Editor, Settings, Quit]);
    entries
}

/// Nothing, for an entry that leads to a menu of the face's own.
pub(crate) fn begin_entry(entry: &HomeEntry, world: &mut World) -> Option<Box<dyn Activity>> {
    let mode = match entry {
        HomeEntry::Step(step) => return begin_step(step.clone(), world),
        HomeEntry::Counting => return Some(Box::new(Counting::new(world))),
        HomeEntry::Editor => return Some(Box::new(Editing::blank(None, world))),
        HomeEntry::Analysis => return Some(Box::new(Analysing::new(Game::default()))),
        HomeEntry::Openings { .. } => {
            return Some(Box::new(Explorer::new(Game::default(), None, world)));
        }
        HomeEntry::EasyEndings => Mode::training(Selection::EASY_ENDINGS),
        HomeEntry::Daily => Mode::Daily,
        HomeEntry::Streak => Mode::Streak,
        _ => return None,
    };
    Some(Box::new(Solving::training(mode, world)?))
}
