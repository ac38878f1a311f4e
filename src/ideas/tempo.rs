//! A spare move that opens nothing, and leaves the opponent to move where neither side wants to.

use super::{
    prelude::*,
    room::{at_stake, choices, opened},
};

/// An opponent with more good moves than this is in no hurry.
const MOST_CHOICES: usize = 5;

/// The move gives the opponent nothing new, and leaves only these choices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tempo {
    pub choices: Squares,
}

impl Recognised for Tempo {
    const NAME: &'static str = "tempo";
    const LESSON: &'static str = "tempo";
    const CAN_BE_ALLOWED: bool = true;

    fn merits(study: &mut Study, this: Played, other: Option<Played>) -> Vec<Clue<Self>> {
        found([other.and_then(|other| gained(study, this, other))])
    }
}

fn gained(study: &mut Study, this: Played, other: Played) -> Option<Clue<Tempo>> {
    let choices = choices(study, this);
    require(opened(study, this).is_empty() && (1..=MOST_CHOICES).contains(&choices.len()))?;
    require(!opened(study, other).is_empty() && !this.square.is_corner())?;
    // Inside the board, a spare move is one that fills a hole.
    let open_sides = (Squares::from(this.square).neighbours() & this.after.empty()).len();
    require(
        Squares::RIM.contains(this.square)
            || open_sides <= 2 && !this.before.x_squares().contains(this.square),
    )?;
    let what_if = at_stake(study, this, other)?;
    let line = study.line(this).prefix(2);
    Some(Clue::new(Tempo { choices }, this.changed() | choices, line, what_if).minor())
}
