//! Who gets the last move of a region.

use super::{
    prelude::*,
    room::{free_pass, with_either_pass},
};
use crate::board::{Game, Move, Side};

/// A larger region is not filled in one go, so its parity says little.
const LARGEST_REGION: usize = 7;
/// In a region of this size, a player can work out who gets each square.
const SMALL_REGION: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Parity {
    /// The move starts an odd region, and the mover ends it too.
    Odd { region: Squares },
    /// The opponent has to start this even region, so the mover ends it.
    Waits { region: Squares },
    /// A pass in the best line hands the mover the last move of the game.
    Turned { last: Square },
    /// The move starts an even region, and the opponent ends it.
    Even { region: Squares },
    /// The move leaves this odd region to the opponent, who starts and ends it.
    Cedes { region: Squares },
    /// Both moves are in this region, but after this one the opponent gets more of it: `theirs`.
    WrongSquare { region: Squares, theirs: Squares, is_split: bool },
}

impl Recognised for Parity {
    const NAME: &'static str = "parity";
    const LESSON: LessonId = LessonId::new("parity");

    fn merits(study: &mut Study, this: Played, other: Option<Played>) -> Vec<Clue<Self>> {
        let Some(other) = other.filter(|_| study.is_about_score()) else { return Vec::new() };
        let odd = odd(study, this, other).into_iter().flat_map(with_either_pass);
        odd.chain(found([waits(study, this, other), turned(study, this, other)])).collect()
    }

    fn faults(study: &mut Study, this: Played, other: Played) -> Vec<Clue<Self>> {
        if !study.is_about_score() {
            return Vec::new();
        }
        let lost_regions = found([even(study, this, other), cedes(study, this, other)]);
        let mut clues = Vec::from_iter(lost_regions.into_iter().flat_map(with_either_pass));
        clues.extend(wrong_square(study, this, other).into_iter().flatten());
        clues
    }
}

/// The first and the last move in a region, if the line fills it and it is not the whole board.
pub(super) fn ends_of(line: &Game, region: Squares) -> Option<[Played; 2]> {
    require(region.len() <= LARGEST_REGION && region != line.start().empty())?;
    Some([line.placed_in(region).next()?, line.last_in(region)?])
}

/// The line as far as the last move of a region, if these sides start and end it.
fn played_by(line: &Game, region: Squares, sides: [Side; 2]) -> Option<Game> {
    let [first, last] = ends_of(line, region)?;
    ([first.side(), last.side()] == sides).then(|| line.through(last.square))
}

fn is_ended_by(line: &Game, region: Squares, side: Side) -> bool {
    ends_of(line, region).is_some_and(|[_, last]| last.side() == side)
}

fn odd(study: &mut Study, this: Played, other: Played) -> Option<Clue<Parity>> {
    let region = this.before.region_of(this.square);
    require(region.len() % 2 == 1 && region.len() <= LARGEST_REGION)?;
    let rival = other.before.region_of(other.square);
    require(rival.len().is_multiple_of(2) || rival.len() > LARGEST_REGION)?;
    // A lone square that the opponent cannot play is a reserve, and no hurry.
    require(region.len() > 1 || this.old_replies().contains(this.square))?;
    let line = study.line(this);
    let shown = played_by(&line, region, [this.side(); 2])?;
    let shown = if region.len() == 1 { line } else { shown };
    let clue = Clue::new(Parity::Odd { region }, region, shown, free_pass(study, this));
    // Beside a move that opens a small even region, it is parity even if this region would wait.
    let is_choice_of_parity = region.len() > 1 && rival.len() <= LARGEST_REGION;
    Some(if is_choice_of_parity { clue } else { clue.paying(Payoff::LastMove(region)) })
}

fn waits(study: &mut Study, this: Played, other: Played) -> Option<Clue<Parity>> {
    let line = study.line(this);
    let other_line = study.line(other);
    let region = this.after.region_of(line.turn(1)?.square);
    require(region.len().is_multiple_of(2) && region == this.before.region_of(region.first()?))?;
    let shown = played_by(&line, region, [this.opponent(), this.side()])?;
    played_by(&other_line, region, [this.side(), this.opponent()])?;
    let clue = Clue::new(Parity::Waits { region }, region, shown, free_pass(study, this));
    Some(clue.about(region.first()?).minor())
}

fn turned(study: &mut Study, this: Played, other: Played) -> Option<Clue<Parity>> {
    require(study.is_exact() && this.before.empty().len().is_multiple_of(2))?;
    let line = study.line(this);
    let other_line = study.line(other);
    let last = line.placed().last().filter(|last| last.side() == this.side())?;
    require(other_line.placed().last()?.side() == this.opponent())?;
    require(line.plies().any(|ply| ply.played == Move::Pass && ply.side() == this.opponent()))?;
    let what_if = WhatIf::Twisted(Rule::Admit(last.square).applied_to(this.opponent()));
    let clue = Clue::new(Parity::Turned { last: last.square }, last.square.into(), line, what_if);
    Some(clue.about(last.square).minor())
}

fn even(study: &mut Study, this: Played, other: Played) -> Option<Clue<Parity>> {
    let region = this.before.region_of(this.square);
    require(region.len().is_multiple_of(2) && !region.contains(other.square))?;
    let shown = played_by(&study.line(this), region, [this.side(), this.opponent()])?;
    let other_line = study.line(other);
    let first_there = other_line.placed_in(region).next();
    require(first_there.is_none_or(|first| first.side() == this.opponent()))?;
    require(!is_ended_by(&other_line, region, this.opponent()))?;
    // The other move must not start an even region itself, however that one ends.
    require(!other.before.region_of(other.square).len().is_multiple_of(2))?;
    Some(Clue::new(Parity::Even { region }, region, shown, free_pass(study, this)))
}

fn cedes(study: &mut Study, this: Played, other: Played) -> Option<Clue<Parity>> {
    let region = other.before.region_of(other.square);
    require(region.len() % 2 == 1 && !region.contains(this.square))?;
    require(is_ended_by(&study.line(other), region, this.side()))?;
    // If the two sides only swap squares, nobody gains a move.
    require(study.reply(other).is_none_or(|reply| reply.square != this.square))?;
    let line = study.line(this);
    let shown = played_by(&line, region, [this.opponent(); 2])?;
    require(study.filling(region, &line, this.side()).is_none())?;
    Some(Clue::new(Parity::Cedes { region }, region, shown, free_pass(study, this)).minor())
}

fn wrong_square(study: &mut Study, this: Played, other: Played) -> Option<[Clue<Parity>; 3]> {
    let region = this.before.region_of(this.square);
    let them = this.opponent();
    require(region.contains(other.square) && region.len() > 2 && region.len() <= SMALL_REGION)?;
    let line = study.line(this);
    let other_line = study.line(other);
    let taken = |line: &Game| region.filter(|square| line.taken_by(them, square).is_some());
    require(line.prefix(2).position().empty() != other_line.prefix(2).position().empty())?;
    let theirs = taken(&line);
    let last = line.last_in(region)?;
    require(last.side() == them && theirs.len() >= taken(&other_line).len())?;
    require(other_line.last_in(region)?.side() == this.side())?;
    let is_split = |played: Played| played.after.regions().len() > played.before.regions().len();
    let point =
        Parity::WrongSquare { region, theirs, is_split: is_split(this) && !is_split(other) };
    let barred = WhatIf::Twisted(Rule::Bar(last.square).applied_to(them));
    let clue = Clue::new(point, region, line.through(last.square), barred).minor();
    let [own_pass, their_pass] = with_either_pass(clue.clone());
    Some([clue, own_pass, their_pass])
}
