//! The move flips few discs, and none that is left on the frontier.

use super::{
    Weight,
    prelude::*,
    room::{at_stake, choices, opened},
};

const MOST_FLIPS: usize = 4;

/// A loud move opens at least so many more moves than the other.
const LEAST_NOISE: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum QuietMove {
    /// It opens these moves all the same. The opponent has so many choices after it, and after the
    /// other move.
    Quiet { opened: Squares, choices: [usize; 2] },
    /// The move's flips stay on the frontier, and open these moves.
    Loud { exposed: Squares, opened: Squares },
    /// The opponent's best reply no longer has to flip these frontier discs, as it would after the
    /// other move.
    Quietens { reply: Square, spared: Squares },
}

impl Recognised for QuietMove {
    const NAME: &'static str = "quiet-move";
    const LESSON: LessonId = LessonId::new("quiet-moves");
    const CAN_BE_ALLOWED: bool = true;

    fn merits(study: &mut Study, this: Played, other: Option<Played>) -> Vec<Clue<Self>> {
        found([other.and_then(|other| quiet(study, this, other))])
    }

    fn faults(study: &mut Study, this: Played, other: Played) -> Vec<Clue<Self>> {
        found([loud(study, this, other), quietens(study, this, other)])
    }
}

fn loud(study: &mut Study, this: Played, other: Played) -> Option<Clue<QuietMove>> {
    let [exposed, least] = [this, other].map(|played| played.flips() & played.frontier());
    let [opened, fewest] = [this, other].map(|played| opened(study, played));
    require(exposed.len() > least.len() && opened.len() >= fewest.len() + LEAST_NOISE)?;
    let what_if = at_stake(study, other, this)?;
    let line = study.line(this).prefix(2);
    Some(Clue::new(QuietMove::Loud { exposed, opened }, exposed | opened, line, what_if).minor())
}

fn quietens(study: &mut Study, this: Played, other: Played) -> Option<Clue<QuietMove>> {
    require(study.is_about_score() && !study.is_ending())?;
    let reply = study.reply(this).filter(|reply| other.replies().contains(reply.square))?;
    let otherwise = Played::of(other.after, reply.square);
    let spared = otherwise.flips() & reply.after.discs(this.side());
    require(spared.meets(otherwise.frontier()) && reply.flips().len() < otherwise.flips().len())?;
    let what_if = WhatIf::Instead(reply.after.with_flipped(spared));
    let point = QuietMove::Quietens { reply: reply.square, spared };
    let clue = Clue::new(point, spared | reply.square, this.line().then(reply.square), what_if);
    Some(clue.about(reply.square).weighing(Weight::Last))
}

fn is_quiet(played: Played) -> bool {
    played.flips().len() <= MOST_FLIPS && !played.flips().meets(played.frontier())
}

fn quiet(study: &mut Study, this: Played, other: Played) -> Option<Clue<QuietMove>> {
    require(is_quiet(this) && !is_quiet(other))?;
    let what_if = at_stake(study, this, other)?;
    let choices = [this, other].map(|played| choices(study, played).len());
    require(opened(study, this).is_empty() || choices[0] + 1 < choices[1])?;
    let point = QuietMove::Quiet { opened: opened(study, this), choices };
    Some(Clue::new(point, this.changed(), this.line(), what_if).minor())
}
