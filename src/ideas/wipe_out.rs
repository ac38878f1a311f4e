//! The opponent loses every disc.

use super::prelude::*;

/// A wipe-out that comes later than this is a large win, and no idea of its own.
const LATEST_TURN: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WipeOut {
    /// The mover's move on this square flips all that is left.
    With(Square),
    /// The move leaves these discs, where the goal is to leave none.
    Survivors(Squares),
}

impl Recognised for WipeOut {
    const NAME: &'static str = "wipe-out";
    const LESSON: LessonId = LessonId::new("passing-and-ending");
    const CAN_BE_ALLOWED: bool = true;

    fn merits(study: &mut Study, this: Played, _: Option<Played>) -> Vec<Clue<Self>> {
        found([wipes_out(study, this)])
    }

    fn faults(study: &mut Study, this: Played, _: Played) -> Vec<Clue<Self>> {
        let is_due = study.measure == Measure::Goal(Goal::Wipeout(1));
        let left = this.after.discs(this.opponent());
        let clue = Clue::new(WipeOut::Survivors(left), left, this.line(), WhatIf::Needless);
        found([(is_due && !left.is_empty()).then_some(clue)])
    }
}

fn wipes_out(study: &mut Study, this: Played) -> Option<Clue<WipeOut>> {
    let is_the_goal = matches!(study.goal_of(this), Some(Goal::Wipeout(_)));
    require(is_the_goal || study.is_about_score())?;
    let line = study.line(this);
    require(line.position().discs(this.opponent()).is_empty())?;
    let last = line.placed().last()?;
    let moves = line.placed().filter(|turn| turn.side() == this.side()).count() as u8;
    require(is_the_goal || line.moves().len() <= LATEST_TURN)?;
    require(study.ask(|solver| solver.works(this, Goal::Wipeout(moves))) || is_the_goal)?;
    Some(Clue::new(WipeOut::With(last.square), last.changed(), line, WhatIf::Needless).forced(true))
}
