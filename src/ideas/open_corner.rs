//! A corner is there to be taken, by either side.

use super::{Fall, Gift, forcing::run_to, prelude::*};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum OpenCorner {
    /// The move takes it. Where the score counts, so many discs become stable.
    Takes { run: Run, stable: Option<usize> },
    /// The move opens it for the opponent.
    Gives(Gift),
    /// The opponent could play it already, and the move does nothing about that.
    Leaves(Gift),
}

impl Recognised for OpenCorner {
    const NAME: &'static str = "open-corner";
    const LESSON: LessonId = LessonId::new("why-corners");

    fn merits(study: &mut Study, this: Played, other: Option<Played>) -> Vec<Clue<Self>> {
        found([takes(study, this, other)])
    }

    fn faults(study: &mut Study, this: Played, other: Played) -> Vec<Clue<Self>> {
        let gifts = Gift::all(study, this, other)
            .into_iter()
            .filter(|gift| matches!(gift.fall, Fall::AtOnce | Fall::AtLeisure));
        let clue = |gift: Gift| {
            if this.old_replies().contains(gift.run.from) {
                Some(gift.clue(study, OpenCorner::Leaves))
            } else if this.changed().contains(gift.run.discs[0]) {
                // A disc that the move put beside the corner is left to the ideas about that disc.
                None
            } else {
                Some(gift.clue(study, OpenCorner::Gives))
            }
        };
        gifts.filter_map(clue).collect()
    }
}

fn takes(study: &mut Study, this: Played, other: Option<Played>) -> Option<Clue<OpenCorner>> {
    let corner = this.square;
    require(corner.is_corner())?;
    let run = run_to(this.before, corner)?;
    let squares = run.squares();
    let point =
        OpenCorner::Takes { run, stable: study.is_about_score().then(|| this.new_stable().len()) };
    if let Some(goal) = study.goal_of(this) {
        require(goal.targets().contains(corner))?;
        return Some(Clue::new(point, squares, this.line(), WhatIf::Needless));
    }
    require(study.is_about_score())?;
    // A corner that would wait is not the reason to take it now.
    let other = other?;
    let other_line = study.line(other);
    require(!other_line.prefix(2).position().moves(this.side()).contains(corner))?;
    require(other_line.taken_by(this.side(), corner).is_none())?;
    let what_if = WhatIf::Twisted(Rule::Bar(corner).applied_to(this.opponent()));
    Some(Clue::new(point, squares | this.new_stable(), this.line(), what_if))
}
