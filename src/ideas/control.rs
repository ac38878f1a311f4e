//! The opponent never has a choice.

use super::prelude::*;

/// A shorter run of forced turns is a pass or two, and not control.
const LEAST_TURNS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    /// The opponent has at most this reply, and never more than one after it.
    Keeps(Option<Square>),
    /// The move gives the opponent a choice of these replies.
    Loses(Squares),
}

impl Recognised for Control {
    const NAME: &'static str = "control";
    const LESSON: LessonId = LessonId::new("control");

    fn merits(study: &mut Study, this: Played, _: Option<Played>) -> Vec<Clue<Self>> {
        found([keeps(study, this)])
    }

    fn faults(study: &mut Study, this: Played, _: Played) -> Vec<Clue<Self>> {
        let replies = this.replies();
        let is_lost = study.measure == Measure::Goal(Goal::Control) && replies.len() > 1;
        found([is_lost
            .then(|| Clue::new(Control::Loses(replies), replies, this.line(), WhatIf::Needless))])
    }
}

fn keeps(study: &mut Study, this: Played) -> Option<Clue<Control>> {
    require(this.replies().len() <= 1)?;
    let line = study.line(this);
    let point = Control::Keeps(this.replies().first());
    let squares = this.replies() | this.square;
    if study.goal_of(this) == Some(Goal::Control) {
        return study.works(this).then(|| Clue::new(point, squares, line, WhatIf::Needless));
    }
    let theirs = || line.plies().filter(|ply| ply.side() == this.opponent());
    require(study.is_exact() && theirs().count() >= LEAST_TURNS)?;
    require(theirs().all(|ply| ply.before.legal_moves().len() <= 1))?;
    let what_if = super::room::free_pass(study, this);
    Some(Clue::new(point, squares, line, what_if).minor())
}
