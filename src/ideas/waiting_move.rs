//! The opponent had no safe move already, and this one keeps it so.

use super::{
    Concession,
    no_safe_move::{conceded, escapes, squeeze},
    prelude::*,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WaitingMove {
    Waits(Vec<Concession>),
    /// The move gives the opponent these replies, which concede nothing. The line plays one.
    Releases(Squares),
}

impl Recognised for WaitingMove {
    const NAME: &'static str = "waiting-move";
    const LESSON: LessonId = LessonId::new("tempo");
    const CAN_BE_ALLOWED: bool = true;

    fn merits(study: &mut Study, this: Played, _: Option<Played>) -> Vec<Clue<Self>> {
        let waiting = squeeze(study, this).filter(|(_, held)| held.is_empty());
        found([waiting.map(|(forcing, _)| {
            forcing.clue(WaitingMove::Waits(forcing.concessions.clone()), conceded(&forcing))
        })])
    }

    fn faults(study: &mut Study, this: Played, other: Played) -> Vec<Clue<Self>> {
        let is_missed = squeeze(study, other).is_some_and(|(_, held)| held.is_empty());
        let point = |(safe, _)| WaitingMove::Releases(safe);
        found([escapes(study, this).filter(|_| is_missed).map(|clue| clue.map(point))])
    }
}
