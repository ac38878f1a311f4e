//! One side gets more of a region's moves than taking turns would give it.

use super::{
    lines::{share_of, turn_of},
    prelude::*,
};
use crate::board::{Game, Move, Side};

const LARGEST_REGION: usize = 5;
/// A swindle that starts later than this is too far off to call a move its preparation.
const LATEST_TURN: usize = 4;
/// The search among equal moves gives up after so many positions.
const MOST_STEPS: u32 = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Swindle {
    pub region: Squares,
    /// The mover plays here, and the opponent cannot answer on `second`, which the mover gets too.
    pub first: Square,
    pub second: Square,
    /// How many of the region's moves the mover gets.
    pub share: usize,
}

impl Recognised for Swindle {
    const NAME: &'static str = "swindle";
    const LESSON: LessonId = LessonId::new("swindles");
    const CAN_BE_ALLOWED: bool = true;

    fn merits(study: &mut Study, this: Played, _: Option<Played>) -> Vec<Clue<Self>> {
        let mut regions = this.before.regions();
        regions.retain(|region| (2..=LARGEST_REGION).contains(&region.len()));
        if regions.is_empty() || !study.is_about_score() {
            return Vec::new();
        }
        regions.sort_few_by_key(|region| !region.contains(this.square));
        let line = line_with_partner(study, this);
        let in_region = |region: Squares| {
            if study.is_exact() {
                in_line(&line, this.side(), region)
            } else {
                in_hand(&line, this, region)
            }
        };
        let swindles = regions.into_iter().filter_map(in_region);
        let mut clues = found(swindles.map(|swindle| clue_of(swindle, this, &line)));
        let retest = clues.first().and_then(|clue| answered_after_all(this, clue));
        clues.extend(retest);
        clues
    }
}

fn clue_of(swindle: Swindle, this: Played, line: &Game) -> Option<Clue<Swindle>> {
    let Swindle { region, first, second, share } = swindle;
    require(turn_of(line, first) <= LATEST_TURN)?;
    let what_if = WhatIf::Twisted(Rule::Admit(second).applied_to(this.opponent()));
    let last = line.placed_in(region).last()?.square;
    let shown = if last == this.square { line.clone() } else { line.through(last) };
    let clue = Clue::new(swindle, region, shown, what_if).paying(Payoff::Share(region, share));
    Some(if first == this.square { clue } else { clue.about(region.first()?).minor() })
}

/// The move's best line. The other square of a pair counts as won if any best line takes it.
fn line_with_partner(study: &mut Study, this: Played) -> Game {
    let line = study.line(this);
    if let Some(partner) = (this.before.region_of(this.square) - this.square).only()
        && study.is_exact()
        && !this.replies().contains(partner)
        && line.taken_by(this.side(), partner).is_none()
    {
        let mut steps = MOST_STEPS;
        return best_line_taking(study, this.line(), partner, &mut steps).unwrap_or(line);
    }
    line
}

/// A best line that goes on from this one, in which its first player takes the square.
fn best_line_taking(
    study: &mut Study,
    line: Game,
    square: Square,
    steps: &mut u32,
) -> Option<Game> {
    let position = line.position();
    if !position.empty().contains(square) {
        return line.taken_by(line.start().to_move(), square).map(|_| study.play_on(line.clone()));
    } else if position.must_pass() {
        return best_line_taking(study, line.followed_by([Move::Pass]), square, steps);
    }
    *steps = steps.checked_sub(1)?;
    study.in_order(position.legal_moves()).into_iter().find_map(|next| {
        require(study.is_best(Played::of(position, next)))?;
        best_line_taking(study, line.clone().then(next), square, steps)
    })
}

/// The same clue, tested against an answer that flips the new disc, as one beside it usually would.
fn answered_after_all(this: Played, clue: &Clue<Swindle>) -> Option<Clue<Swindle>> {
    let Swindle { first, second, .. } = clue.point;
    require(
        first == this.square
            && Squares::from(first).neighbours().contains(second)
            && !first.is_corner(),
    )?;
    let answered =
        this.after.with_flipped(first.into()).with_disc(second, Some(this.opponent())).pass();
    Some(Clue { what_if: WhatIf::Instead(answered), ..clue.clone() })
}

/// Two moves in a row in the region, with no answer to the first, and a larger share for it.
fn in_line(line: &Game, side: Side, region: Squares) -> Option<Swindle> {
    let turns: Vec<Played> = line.placed_in(region).collect();
    let share = share_of(line, side, region);
    require(2 * share > region.len())?;
    let [first, second] =
        turns.windows(2).map(|pair| [pair[0], pair[1]]).find(|[first, second]| {
            first.side() == side
                && second.side() == side
                && !first.replies().contains(second.square)
        })?;
    Some(Swindle { region, first: first.square, second: second.square, share })
}

/// An estimated line may stop before the second square of a pair is played, if it stays in hand.
fn in_hand(line: &Game, this: Played, region: Squares) -> Option<Swindle> {
    let second = (region - this.square).only().filter(|_| region.contains(this.square))?;
    let line = line.through(second);
    let is_denied = line
        .placed()
        .all(|turn| turn.side() == this.side() || !turn.before.legal_moves().contains(second));
    let is_in_hand =
        line.placed().any(|turn| turn.before.moves(this.side()).contains(second) && turn != this);
    (is_denied && is_in_hand).then_some(Swindle { region, first: this.square, second, share: 2 })
}
