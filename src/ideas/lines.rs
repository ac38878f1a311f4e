//! A row, column or diagonal that one move wins or loses, and the order of two moves along it.

use super::{
    Focus,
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

/// The line from a square along which a side flips most more in one position than in another.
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
    Some(
        Story::fault(idea, Vivid, cause)
            .worse([opens])
            .better([Sentence::of(&better.first(), Fact::Plays)]),
    )
}

pub(super) fn flip_order(study: &mut Study, pair: &Pair) -> Vec<Story> {
    found([out_of_order(study, pair)])
}

/// The player gets both squares, and one of them flips a longer line if the better comes first.
fn out_of_order(study: &mut Study, pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let me = pair.me();
    let [first, second] = [better.played.square, worse.played.square];
    require(pair.empties() <= LATE_EMPTIES)?;
    require(better.taker(second) == Some(me) || worse.taker(first) == Some(me))?;
    let idea = Idea::FlipOrder;
    // Where each side gets the same squares either way, the other order's drawbacks are no
    // rival cause: the order is all that differs.
    let is_alike = |square: Square| better.taker(square) == worse.taker(square);
    let is_reordered =
        better.line.position().is_over() && pair.start().position().empty().iter().all(is_alike);
    let cut_short = || {
        let (ray, [more, fewer]) = longest_gain(me, first, &pair.start(), &worse.first())?;
        let discs = levers(&worse.first(), me, first) & ray.squares();
        require(more >= fewer + 2 && !discs.is_empty() && worse.played.threats().contains(first))?;
        require(is_borne_out(pair, ray))?;
        let gained = better.played.flips() & ray.squares();
        let short = because(&worse.first(), discs, Fact::WouldFlipAlong(me, ray, fewer));
        let long = Sentence::of(&better.first(), Fact::Flips(gained));
        Some(([Change::Flip(discs), Change::Flip(gained)], Focus::Worse, long, short.named(idea)))
    };
    let too_early = || {
        let (ray, [more, fewer]) = longest_gain(me, second, &better.first(), &pair.start())?;
        let discs = levers(&better.first(), me, second) & ray.squares();
        require(more >= fewer + 2 && better.taker(second) == Some(me) && is_borne_out(pair, ray))?;
        let long = because(&better.first(), discs, Fact::WouldFlipAlong(me, ray, more));
        let short = Sentence::of(&worse.first(), Fact::FlipsOnly(worse.played.flips()));
        Some((
            [Change::Flip(discs), Change::FollowUp(second)],
            Focus::Better,
            long.named(idea),
            short,
        ))
    };
    [cut_short(), too_early()].into_iter().flatten().find_map(|(changes, focus, long, short)| {
        let measured = || {
            require(is_reordered)?;
            pair.confirm(study, changes[0]).filter(|cause| cause.share >= 1.0)
        };
        let cause = pair.cause(changes).or_else(measured)?;
        let story = match focus {
            Focus::Better => Story::merit(idea, Vivid, cause),
            Focus::Worse => Story::fault(idea, Vivid, cause).two_sided(),
        };
        Some(story.better([long]).worse([short]))
    })
}
