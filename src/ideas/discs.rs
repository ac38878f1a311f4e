//! A flipped disc that is the cause, told by the moves that it opens or closes at once.

use super::{
    Cause,
    frontier::MIDGAME_EMPTIES,
    levers::{as_spare, because},
    lines::{control_of, line_held},
    prelude::*,
    regions::SMALL_REGION,
};

/// More lost moves than this are not named one by one.
const MOST_LOST: usize = 4;

pub(super) fn stories(study: &mut Study, pair: &Pair) -> Vec<Story> {
    let [good, bad] = [&pair.better, &pair.worse].map(|choice| choice.played.flips());
    let told = |&cause: &Cause| match cause.change {
        Change::Flip(discs) if !discs.meets(good) => {
            [burnt(pair, cause), opened(study, pair, cause)]
        }
        Change::Flip(discs) if !discs.meets(bad) => {
            [closed(study, pair, cause), gained(study, pair, cause)]
        }
        _ => [None, None],
    };
    found(pair.causes.iter().flat_map(told))
}

/// The board after a move, had it not flipped the discs of a cause.
fn without(choice: &Continuation, cause: Cause) -> Position {
    choice.played.after.with_flipped(cause.change.squares())
}

/// A corner if there is one, or else the square that best play comes to first.
fn most_urgent(study: &Study, choice: &Continuation, squares: Squares) -> Option<Square> {
    let urgency =
        |&square: &Square| (!square.is_corner(), choice.turn_of(square).unwrap_or(usize::MAX));
    study.in_order(squares).into_iter().min_by_key(urgency)
}

/// By flipping the discs, the worse move closes some of the player's own moves.
fn burnt(pair: &Pair, cause: Cause) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let me = pair.me();
    let kept = better.played.threats() & worse.played.before.legal_moves();
    let lost = (without(worse, cause).safe_moves(me) & kept) - worse.played.threats();
    require(pair.empties() >= MIDGAME_EMPTIES && (1..=MOST_LOST).contains(&lost.len()))?;
    let (idea, plainness) =
        if lost.len() > 1 { (Idea::Mobility, Plain) } else { (Idea::Access, General) };
    let burns = because(&worse.first(), cause.change.squares(), Fact::Cannot(me, lost)).named(idea);
    let keeps = Sentence::of(&better.first(), Fact::StillCan(me, lost));
    Some(Story::fault(idea, plainness, cause).worse([burns]).better([keeps]))
}

/// The flipped discs give the opponent a safe move.
fn opened(study: &Study, pair: &Pair, cause: Cause) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let them = pair.them();
    let given = worse.played.safe_replies() - without(worse, cause).moves(them);
    let given = given - better.played.replies() - better.played.square - Squares::CORNERS;
    let square = most_urgent(study, worse, given)?;
    let spare = as_spare(&worse.first(), them, square);
    require(spare.is_some() || worse.taker(square) == Some(them))?;
    let opens =
        because(&worse.first(), cause.change.squares(), Fact::Can(them, square)).which(spare);
    let story = Story::fault(Idea::Access, General, cause).worse([opens.named(Idea::Access)]);
    Some(story.better([Sentence::of(&better.first(), Fact::Cannot(them, square.into()))]))
}

/// The flipped discs keep the opponent from the better move's small region, or from a square that
/// the opponent plays after the worse move.
fn closed(study: &Study, pair: &Pair, cause: Cause) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let (played, first, them) = (better.played, better.first(), pair.them());
    let unflipped = without(better, cause);
    let region = played.before.region_of(played.square);
    let is_wanted = |at: Square| {
        if worse.played.replies().contains(at) {
            worse.taker(at) == Some(them)
        } else {
            region.contains(at) && region.len() <= SMALL_REGION
        }
    };
    let closed = (unflipped.moves(them) - played.replies()).filter(is_wanted);
    let square = most_urgent(study, worse, closed)?;
    require(!square.is_corner() || !better.wins(them, square))?;
    let closed = Fact::Cannot(them, square.into());
    let (idea, plainness, closes) = match line_held(played, unflipped, square) {
        Some(ray) => {
            (control_of(ray), Plain, Sentence::of(&first, Fact::Clears(ray)).so(&first, closed))
        }
        None => (Idea::Access, General, because(&first, cause.change.squares(), closed)),
    };
    let instead = if worse.played.replies().contains(square) {
        Some(Sentence::of(&worse.first(), Fact::Can(them, square)))
    } else {
        worse.tell_reply()
    };
    Some(Story::merit(idea, plainness, cause).better([closes.named(idea)]).worse(instead))
}

/// The flipped discs give the player a corner or a spare move to come.
fn gained(study: &Study, pair: &Pair, cause: Cause) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let (me, first) = (pair.me(), better.first());
    let new = better.played.threats() - without(better, cause).moves(me) - worse.played.threats();
    let is_worth_it = |at: Square| at.is_corner() || as_spare(&first, me, at).is_some();
    let square = most_urgent(study, better, (new - worse.played.square).filter(is_worth_it))?;
    require(!square.is_corner() || !worse.wins(me, square))?;
    let spare = as_spare(&first, me, square).filter(|_| !square.is_corner());
    let gains = because(&first, cause.change.squares(), Fact::Can(me, square)).which(spare);
    let story = Story::merit(Idea::Access, General, cause).better([gains.named(Idea::Access)]);
    Some(story.worse([Sentence::of(&worse.first(), Fact::Cannot(me, square.into()))]))
}
