//! A diagonal is all one colour, which closes the square at its end; or such a diagonal is cut.

use super::{Closing, Exposure, Weight, prelude::*};

/// Fewer discs than this are a run, and not yet control of a diagonal.
const LEAST_HELD: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DiagonalControl {
    Takes(Closing),
    /// The move flips a disc of the opponent's diagonal, and the corner can be taken by this run.
    Cuts(Run),
    /// The move flips a disc of a long diagonal, so that `next`, an X-square, can take all of it.
    Prepares {
        disc: Square,
        next: Square,
    },
    /// The move's flips let the opponent flip a long stretch of a diagonal.
    Exposes(Exposure),
}

impl Recognised for DiagonalControl {
    const NAME: &'static str = "diagonal-control";
    const LESSON: LessonId = LessonId::new("diagonals");
    const CAN_BE_ALLOWED: bool = true;

    fn merits(study: &mut Study, this: Played, other: Option<Played>) -> Vec<Clue<Self>> {
        let corners = study.in_order(Squares::CORNERS & this.after.empty());
        let mut clues = found(corners.into_iter().map(|corner| long(study, this, corner)));
        clues.extend(found([cuts(study, this), prepares(study, this)]));
        if study.is_exact() {
            let mut short =
                Closing::all(study, this, |ray| ray.is_diagonal() && !ray.from.is_corner());
            if let Some(other_line) = other.map(|other| study.line(other)) {
                short.retain(|clue| clue.point.is_shut || clue.point.is_used_in(&other_line));
            }
            clues.extend(Clue::all_as(short, DiagonalControl::Takes));
        }
        clues
    }

    fn faults(study: &mut Study, this: Played, other: Played) -> Vec<Clue<Self>> {
        if !study.is_exact() {
            return Vec::new();
        }
        let mut exposures = Exposure::to_opponent(study, this, other);
        exposures.retain(|clue| clue.point.run.is_diagonal());
        exposures.into_iter().map(|clue| clue.map(DiagonalControl::Exposes).minor()).collect()
    }
}

/// The mover stands on an X-square, and the opponent has no disc behind it.
fn long(study: &mut Study, this: Played, corner: Square) -> Option<Clue<DiagonalControl>> {
    let ray = Ray::all_from(corner).find(|ray| ray.is_diagonal())?;
    let held = Closing::held(this, ray).filter(|held| held.len() >= LEAST_HELD)?;
    let squares = Squares::from_iter(held.iter().copied());
    require(squares.meets(this.changed()) && !this.replies().contains(corner))?;
    let line = study.line(this);
    // An estimate cannot tell whether control that is cut at once was worth having.
    require(study.is_exact() || line.prefix(4).taken_by(this.opponent(), corner).is_none())?;
    let flipped = squares & this.flips();
    let anchor = held[1..].iter().rfind(|&&disc| flipped.contains(disc)).or(held.last())?;
    let point = DiagonalControl::Takes(Closing { ray, flipped, is_shut: true });
    let what_if = WhatIf::Undone((*anchor).into());
    let clue = Clue::new(point, squares | corner, this.line(), what_if).about(corner);
    // Under a goal it says why the move is safe, and not how it gets there.
    Some(if study.is_about_score() { clue } else { clue.weighing(Weight::Aside) })
}

fn cuts(study: &mut Study, this: Played) -> Option<Clue<DiagonalControl>> {
    let forcing = study.forcing(this).filter(|forcing| forcing.moves == 2)?;
    let run = forcing.threat.clone().filter(|run| run.from.is_corner() && run.is_diagonal())?;
    let held = run.ray().run_of(this.before.discs(this.opponent()));
    require(held.len() >= LEAST_HELD && this.flips().contains(run.anchor))?;
    let squares = Squares::from_iter(held) | run.from;
    // In a corner puzzle the same move is plainer as a gain of access.
    let weight = if study.is_about_score() { Weight::Main } else { Weight::Aside };
    Some(forcing.clue(DiagonalControl::Cuts(run), squares).weighing(weight))
}

fn prepares(study: &mut Study, this: Played) -> Option<Clue<DiagonalControl>> {
    let forcing = study.forcing(this).filter(|forcing| forcing.moves > 2 && forcing.is_squeeze)?;
    let next = forcing.line.turn(2).filter(|next| next.before.x_squares().contains(next.square))?;
    let ray = Ray::towards(next.square.adjacent_corner()?, next.square);
    let held = Closing::held(next, ray).filter(|held| held.len() >= LEAST_HELD)?;
    let disc = *held.iter().rfind(|&&disc| this.flips().contains(disc))?;
    let point = DiagonalControl::Prepares { disc, next: next.square };
    let clue = forcing.clue(point, held.into_iter().collect());
    Some(Clue { what_if: WhatIf::Undone(disc.into()), ..clue })
}
