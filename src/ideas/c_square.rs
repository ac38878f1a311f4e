//! The edge square beside an empty corner: what it costs, or why it is safe here.

use super::{Closing, Gift, Weight, prelude::*};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CSquare {
    Costs(Gift),
    /// It is the end of a solid block, and the opponent has no disc on the edge.
    Safe {
        edge: Ray,
    },
}

impl Recognised for CSquare {
    const NAME: &'static str = "c-square";
    const LESSON: LessonId = LessonId::new("c-squares");

    fn merits(study: &mut Study, this: Played, _: Option<Played>) -> Vec<Clue<Self>> {
        found([safe(study, this)])
    }

    fn faults(study: &mut Study, this: Played, other: Played) -> Vec<Clue<Self>> {
        if !this.before.c_squares().contains(this.square) {
            return Vec::new();
        }
        let gifts = Gift::over_new_disc(study, this, other);
        gifts.into_iter().map(|gift| gift.clue(study, CSquare::Costs)).collect()
    }
}

fn safe(study: &mut Study, this: Played) -> Option<Clue<CSquare>> {
    require(this.before.c_squares().contains(this.square) && study.minds_corners())?;
    let edge = Ray::towards(this.square.adjacent_corner()?, this.square);
    let held = Closing::held(this, edge)?;
    require(held.len() > 1 && !this.after.discs(this.opponent()).meets(edge.squares()))?;
    require(study.line(this).taken_by(this.opponent(), edge.from).is_none())?;
    let what_if = WhatIf::Undone(held[held.len() - 1].into());
    let squares = Squares::from_iter(held) | edge.from;
    Some(Clue::new(CSquare::Safe { edge }, squares, this.line(), what_if).weighing(Weight::Aside))
}
