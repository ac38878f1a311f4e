//! The move flips few discs, and none that is left on the frontier.

use super::{
    prelude::*,
    room::{at_stake, choices, opened},
};

const MOST_FLIPS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct QuietMove {
    /// The moves that it gives the opponent all the same.
    pub opened: Squares,
    /// How many choices the opponent has after it, and after the other move.
    pub choices: [usize; 2],
}

impl Recognised for QuietMove {
    const NAME: &'static str = "quiet-move";
    const LESSON: &'static str = "quiet-moves";
    const CAN_BE_ALLOWED: bool = true;

    fn merits(study: &mut Study, this: Played, other: Option<Played>) -> Vec<Clue<Self>> {
        found([other.and_then(|other| quiet(study, this, other))])
    }
}

fn is_quiet(played: Played) -> bool {
    played.flips().len() <= MOST_FLIPS && !played.flips().meets(played.frontier())
}

fn quiet(study: &mut Study, this: Played, other: Played) -> Option<Clue<QuietMove>> {
    require(is_quiet(this) && !is_quiet(other))?;
    let what_if = at_stake(study, this, other)?;
    let choices = [this, other].map(|played| choices(study, played).len());
    require(opened(study, this).is_empty() || choices[0] + 1 < choices[1])?;
    let point = QuietMove { opened: opened(study, this), choices };
    Some(Clue::new(point, this.changed(), this.line(), what_if).minor())
}
