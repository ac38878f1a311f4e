//! A row, column or diagonal that one move wins or loses, and the order of two moves along it.

use super::{
    Cause,
    levers::{because, flips_in, levers},
    prelude::*,
};

/// A run of this many discs is long enough for its line to be named as the reason.
pub(super) const LONG_RUN: usize = 3;

/// The line that a move clears, along which a square could be played in another position.
pub(super) fn line_held(played: Played, open: Position, square: Square) -> Option<Ray> {
    // Early on, a line is often cleared by chance, so only a long diagonal run counts.
    let is_late = played.before.empty().len() <= LATE_EMPTIES;
    let is_held = |run: &Run| is_late || run.is_diagonal() && run.discs.len() > 1;
    let mut lines = open.runs(square).into_iter().filter(is_held).map(|run| run.ray());
    lines.find(|&ray| played.clears(ray))
}

/// The line from a square along which a side's flips after `more` most exceed those after `fewer`,
/// with both counts.
pub(super) fn longest_gain(
    side: Side,
    square: Square,
    more: &Game,
    fewer: &Game,
) -> Option<(Ray, [usize; 2])> {
    let along = |ray: Ray| {
        (ray, [more, fewer].map(|line| (flips_in(line, side, square) & ray.squares()).len()))
    };
    let rays = Ray::all_from(square).map(along).filter(|(_, [more, fewer])| more > fewer);
    rays.max_by_key(|(ray, [more, fewer])| (more - fewer, ray.is_diagonal()))
}

pub(super) fn control_of(ray: Ray) -> Idea {
    if ray.is_diagonal() { Idea::DiagonalControl } else { Idea::LineControl }
}

/// Whether best play leaves the player more discs on a line after the better move.
pub(super) fn is_borne_out(pair: &Pair, ray: Ray) -> bool {
    let kept =
        |choice: &Continuation| (choice.line.position().discs(pair.me()) & ray.squares()).len();
    kept(&pair.better) > kept(&pair.worse)
}

/// The long lines that the two moves take from the opponent or give to them.
pub(super) fn closed_or_opened(_: &mut Study, pair: &Pair) -> Vec<Story> {
    let closed = [1, 3].map(|turn| line_closed(pair, turn));
    let opened = [1, 3].map(|turn| line_opened(pair, turn));
    found(closed.into_iter().chain(opened))
}

/// The better move takes a long line away from a move that the opponent goes on to play.
fn line_closed(pair: &Pair, turn: usize) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let (them, first) = (pair.them(), better.first());
    let played = better.line.turn(turn).filter(|_| pair.empties() <= LATE_EMPTIES)?;
    let (ray, [more, fewer]) = longest_gain(them, played.square, &pair.start(), &first)?;
    require(more >= fewer + 2 && (played.flips() & ray.squares()).len() == fewer)?;
    require(better.played.replies().contains(played.square) && is_borne_out(pair, ray))?;
    let discs = better.played.flips() & ray.squares();
    let cause = pair.cause([Change::Flip(discs)])?;
    let how = if better.played.clears(ray) { Fact::Clears(ray) } else { Fact::Flips(discs) };
    let idea = control_of(ray);
    let closes = Sentence::of(&first, how).so(&first, Fact::WouldFlipAlong(them, ray, fewer));
    Some(Story::merit(idea, Vivid, cause).better([closes.named(idea)]).worse(worse.tell_reply()))
}

/// The worse move's discs give the opponent a long line, from the square of the better move.
fn line_opened(pair: &Pair, turn: usize) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let (them, first) = (pair.them(), worse.first());
    let played = worse.line.turn(turn).filter(|played| played.square == better.played.square)?;
    let (ray, [more, fewer]) = longest_gain(them, played.square, &first, &pair.start())?;
    require(pair.empties() <= LATE_EMPTIES && more >= fewer + 2 && more >= LONG_RUN)?;
    require(is_borne_out(pair, ray))?;
    let discs = worse.played.flips() & ray.squares();
    let cause = pair.cause([Change::Flip(discs)])?;
    let idea = control_of(ray);
    let opens = because(&first, discs, Fact::WouldFlipAlong(them, ray, more)).named(idea);
    let takes = Sentence::of(&better.first(), Fact::Plays);
    Some(Story::fault(idea, Vivid, cause).worse([opens]).better([takes]))
}

/// The player gets both squares, and one of them flips a longer line if the better comes first.
pub(super) fn flip_order(study: &mut Study, pair: &Pair) -> Vec<Story> {
    let Pair { better, worse, .. } = pair;
    let gets_both = better.taker(worse.played.square) == Some(pair.me())
        || worse.taker(better.played.square) == Some(pair.me());
    if pair.empties() > LATE_EMPTIES || !gets_both {
        return Vec::new();
    }
    found([cut_short(study, pair).or_else(|| too_early(study, pair))])
}

/// The worse move shortens a line that the better one would flip.
fn cut_short(study: &mut Study, pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let (me, square) = (pair.me(), better.played.square);
    let (ray, [more, fewer]) = longest_gain(me, square, &pair.start(), &worse.first())?;
    let discs = levers(&worse.first(), me, square) & ray.squares();
    require(more >= fewer + 2 && !discs.is_empty() && worse.played.threats().contains(square))?;
    require(is_borne_out(pair, ray))?;
    let gained = better.played.flips() & ray.squares();
    let cause = cause_of_order(study, pair, [Change::Flip(discs), Change::Flip(gained)])?;
    let short = because(&worse.first(), discs, Fact::WouldFlipAlong(me, ray, fewer));
    let long = Sentence::of(&better.first(), Fact::Flips(gained));
    let story = Story::fault(Idea::FlipOrder, Vivid, cause).two_sided();
    Some(story.better([long]).worse([short.named(Idea::FlipOrder)]))
}

/// The better move lengthens a line that the worse one would flip.
fn too_early(study: &mut Study, pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let (me, square) = (pair.me(), worse.played.square);
    let (ray, [more, fewer]) = longest_gain(me, square, &better.first(), &pair.start())?;
    let discs = levers(&better.first(), me, square) & ray.squares();
    require(more >= fewer + 2 && better.taker(square) == Some(me) && is_borne_out(pair, ray))?;
    let cause = cause_of_order(study, pair, [Change::Flip(discs), Change::FollowUp(square)])?;
    let long = because(&better.first(), discs, Fact::WouldFlipAlong(me, ray, more));
    let short = Sentence::of(&worse.first(), Fact::FlipsOnly(worse.played.flips()));
    let story = Story::merit(Idea::FlipOrder, Vivid, cause);
    Some(story.better([long.named(Idea::FlipOrder)]).worse([short]))
}

/// Where each side gets the same squares either way, the order is all that differs. The other
/// order's drawbacks are then no rival cause, so the first change is measured by itself.
fn cause_of_order(study: &mut Study, pair: &Pair, changes: [Change; 2]) -> Option<Cause> {
    let Pair { better, worse, .. } = pair;
    pair.cause(changes).or_else(|| {
        let is_alike = |square: Square| better.taker(square) == worse.taker(square);
        require(better.line.position().is_over())?;
        require(better.played.before.empty().iter().all(is_alike))?;
        pair.confirm(study, changes[0]).filter(|cause| cause.share >= 1.0)
    })
}
