//! A square that both sides want, and that goes to whoever plays it first.

use super::{Cause, levers::opening, mobility::opens_nothing, prelude::*};

pub(super) fn stories(_: &mut Study, pair: &Pair) -> Vec<Story> {
    let mut stories = found([taken_by_the_opponent(pair)]);
    stories.extend(pair.causes.iter().filter_map(|&cause| changes_hands(pair, cause)));
    stories
}

/// The opponent takes the better move's square.
fn taken_by_the_opponent(pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let square = better.played.square;
    let turn = [1, 3, 5, 7].into_iter().find(|&turn| worse.turn_of(square) == Some(turn))?;
    let is_next = turn == 1;
    // If the two sides only swap squares, neither is the more urgent.
    require(better.reply().is_none_or(|reply| reply.square != worse.played.square))?;
    let opening = opening(&worse.first(), pair.them(), square);
    let changes = [Change::Reply(square.into()), Change::Square(square, pair.me())];
    let cause = pair.cause(changes.into_iter().chain([Change::Flip(opening)]))?;
    let taken = worse.line.through(square);
    let spare = taken.placed().last().and_then(opens_nothing);
    let idea = Idea::ContestedSquare;
    let (lost, kept) = if better.played.old_replies().contains(square) {
        let both = Sentence::of(&pair.start(), Fact::BothCan(square));
        (Sentence::playing(&taken), both.and(&better.first(), Fact::Plays).named(idea))
    } else {
        require(is_next && !opening.is_empty())?;
        let opens = Sentence::of(&worse.first(), Fact::Flips(opening)).so(&taken, Fact::Plays);
        (opens, Sentence::of(&better.first(), Fact::Plays).named(idea))
    };
    let plainness = if is_next { Plain } else { General };
    Some(Story::merit(idea, plainness, cause).better([kept]).worse([lost.also(spare)]))
}

/// A square of an edge goes to the player after one move, and to the opponent after the other.
fn changes_hands(pair: &Pair, cause: Cause) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let Change::Square(square, _) = cause.change else { return None };
    require(!square.is_corner())?;
    require(better.taker(square)? == pair.me() && worse.taker(square)? == pair.them())?;
    let tell = |choice: &Continuation| Sentence::of(&choice.line.through(square), Fact::Plays);
    let idea = Idea::ContestedSquare;
    Some(Story::fault(idea, Faint, cause).worse([tell(worse)]).better([tell(better).named(idea)]))
}
