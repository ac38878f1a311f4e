//! A row or column is kept so that a move at its end flips nothing along it, or all of it.

use super::{Closing, Exposure, prelude::*};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LineControl {
    Takes(Closing),
    /// The move flips the disc that a later move of the player's flips a long run against.
    Prepares(Exposure),
    /// The move's flips let the opponent flip a long run.
    Exposes(Exposure),
}

impl Recognised for LineControl {
    const NAME: &'static str = "line-control";
    const LESSON: LessonId = LessonId::new("diagonals");

    fn merits(study: &mut Study, this: Played, other: Option<Played>) -> Vec<Clue<Self>> {
        let Some(other) = other.filter(|_| study.is_exact()) else { return Vec::new() };
        let mut closings = Closing::all(study, this, |ray| !ray.is_diagonal());
        let other_line = study.line(other);
        closings.retain(|clue| clue.point.is_used_in(&other_line));
        let mut clues = Clue::all_as(closings, LineControl::Takes);
        clues.extend(straight(Exposure::to_mover(study, this, other), LineControl::Prepares));
        clues
    }

    fn faults(study: &mut Study, this: Played, other: Played) -> Vec<Clue<Self>> {
        if study.is_exact() {
            straight(Exposure::to_opponent(study, this, other), LineControl::Exposes)
        } else {
            Vec::new()
        }
    }
}

fn straight(
    clues: Vec<Clue<Exposure>>,
    point: fn(Exposure) -> LineControl,
) -> Vec<Clue<LineControl>> {
    let straight = clues.into_iter().filter(|clue| !clue.point.run.is_diagonal());
    straight.map(|clue| clue.map(point).minor()).collect()
}
