//! The square diagonally beside an empty corner: what it costs, or why it is safe here.

use super::{Closing, Gift, Weight, prelude::*};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum XSquare {
    Costs(Gift),
    /// The opponent has no disc on the diagonal to take the corner with.
    Safe {
        corner: Square,
    },
}

impl Recognised for XSquare {
    const NAME: &'static str = "x-square";
    const LESSON: LessonId = LessonId::new("x-squares");

    fn merits(study: &mut Study, this: Played, _: Option<Played>) -> Vec<Clue<Self>> {
        found([safe(study, this)])
    }

    fn faults(study: &mut Study, this: Played, other: Played) -> Vec<Clue<Self>> {
        if !this.before.x_squares().contains(this.square) {
            return Vec::new();
        }
        let gifts = Gift::over_new_disc(study, this, other);
        gifts.into_iter().map(|gift| gift.clue(study, XSquare::Costs)).collect()
    }
}

fn safe(study: &mut Study, this: Played) -> Option<Clue<XSquare>> {
    require(this.before.x_squares().contains(this.square) && study.minds_corners())?;
    let corner = this.square.adjacent_corner()?;
    let held = Closing::held(this, Ray::towards(corner, this.square))?;
    require(held.len() > 1 && !this.replies().contains(corner))?;
    require(study.line(this).taken_by(this.opponent(), corner).is_none())?;
    let what_if = WhatIf::Undone(held[held.len() - 1].into());
    let squares = Squares::from_iter(held) | corner;
    Some(Clue::new(XSquare::Safe { corner }, squares, this.line(), what_if).weighing(Weight::Aside))
}
