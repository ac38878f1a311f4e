//! The activity for each step of the path.

use super::{Learning, Playing, Solving, prelude::*};
use crate::{
    board::Side,
    practice::{Mode, NextStep},
};

/// Nothing, if the step is no longer there to take.
pub(crate) fn begin_step(step: NextStep, world: &mut World) -> Option<Box<dyn Activity>> {
    let mode = match step {
        NextStep::Lesson(lesson) => return Some(Box::new(Learning::new(lesson, world))),
        NextStep::Game(level) => {
            return Some(Box::new(Playing::from_the_start(Side::Black, level, world)));
        }
        NextStep::Resume => {
            let (id, game) = world.store.game_played_since(i64::MIN)?;
            return Some(Box::new(Playing::new(Some(id), game)));
        }
        NextStep::Drill(lesson) => Mode::Drill(lesson),
        NextStep::Test(chapter) => Mode::Test(chapter),
        NextStep::Repeats(due) => Mode::Repeats(due),
        NextStep::Placement => Mode::Placement,
        NextStep::Train => Mode::any_training(),
    };
    Some(Box::new(Solving::training(mode, world)?))
}

/// The step takes the place of the activity that leads to it.
pub(super) fn go_on_to(step: NextStep, world: &mut World) -> Flow {
    begin_step(step, world).map_or(Flow::Close, Flow::Replace)
}
