//! Who gets the moves of a small region: parity, swindles and squares kept in reserve.

use super::prelude::*;

/// A larger region is not filled in one go, so its parity says little.
const LARGEST_REGION: usize = 7;
/// In a region of this size, a player can work out who gets each square.
pub(super) const SMALL_REGION: usize = 4;

/// The regions of at most so many squares, in an order that turns with the board.
fn regions(study: &Study, pair: &Pair, largest: usize) -> Vec<Squares> {
    let position = pair.better.played.before;
    let mut regions: Vec<Squares> = Vec::new();
    for square in study.in_order(position.empty()) {
        let region = position.region_of(square);
        if region.len() <= largest && !regions.contains(&region) {
            regions.push(region);
        }
    }
    regions
}

/// The changes that alter who plays in a region, or whose turn it is.
fn in_region(pair: &Pair, region: Squares) -> Vec<Change> {
    let mut changes = vec![Change::Reply(region)];
    for side in [pair.me(), pair.them()] {
        changes.push(Change::Turn(side));
        changes.extend(region.iter().map(|square| Change::Square(square, side)));
    }
    changes
}

pub(super) fn parity(study: &mut Study, pair: &Pair) -> Vec<Story> {
    let regions = regions(study, pair, LARGEST_REGION).into_iter();
    regions
        .filter_map(|region| {
            last_move(pair, region)
                .or_else(|| odd_against_even(pair, region))
                .or_else(|| evened(pair, region))
        })
        .collect()
}

/// Tells who fills a region, after the move that starts it if that is the explained one.
fn tell_last(choice: &Continuation, region: Squares, last: Played) -> Sentence {
    let ends = Fact::GetsLast(last.side(), region, last.square);
    let line = choice.line.through(last.square);
    if region.contains(choice.played.square) && region.len() > 1 {
        Sentence::of(&choice.first(), Fact::Starts(region)).and(&line, ends)
    } else {
        Sentence::of(&line, ends)
    }
}

/// The player fills the region after the better move, and the opponent after the worse.
fn last_move(pair: &Pair, region: Squares) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let [won, lost] = [better.line.last_in(region)?, worse.line.last_in(region)?];
    require(won.side() == pair.me() && lost.side() == pair.them())?;
    let is_odd = region.len() % 2 == 1;
    require(region.len() <= SMALL_REGION + 1)?;
    let starts = |choice: &Continuation| region.contains(choice.played.square);
    let story = match (starts(better), starts(worse), is_odd) {
        (true, false, true) => Story::merit,
        (false, true, false) => Story::fault,
        _ => return None,
    };
    let plainness = if region.len() == 1 { General } else { Vivid };
    let [good, bad] = [tell_last(better, region, won), tell_last(worse, region, lost)];
    let [good, bad] =
        if is_odd { [good.named(Idea::Parity), bad] } else { [good, bad.named(Idea::Parity)] };
    // The opponent's reply in an even region is needed whoever opens it.
    let changes = in_region(pair, region).into_iter();
    let cause =
        pair.cause(changes.filter(|change| is_odd || !matches!(change, Change::Reply(_))))?;
    Some(story(Idea::Parity, plainness, cause).better([good]).worse([bad]))
}

/// The better move starts this odd region, where the worse one starts an even one.
fn odd_against_even(pair: &Pair, region: Squares) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let other = worse.played.before.region_of(worse.played.square);
    require(region.contains(better.played.square) && region.len() % 2 == 1)?;
    require(other.len().is_multiple_of(2) && other.len() <= LARGEST_REGION)?;
    require(better.line.last_in(region)?.side() == pair.me())?;
    let lost = worse.line.last_in(other).filter(|last| last.side() == pair.them())?;
    let cause = pair.cause([Change::Turn(pair.them()), Change::Turn(pair.me())])?;
    let odd = Sentence::of(&better.first(), Fact::Starts(region)).named(Idea::Parity);
    let even = tell_last(worse, other, lost);
    Some(Story::merit(Idea::Parity, Plain, cause).better([odd]).worse([even]))
}

/// The better move leaves an even number of squares in a small region, and the opponent to move.
fn evened(pair: &Pair, region: Squares) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    require(region.contains(better.played.square) && !region.contains(worse.played.square))?;
    require(matches!(region.len(), 3 | 5))?;
    let cause = pair.cause([Change::Turn(pair.them()), Change::Reply(region)])?;
    let odd = match better.line.last_in(region) {
        Some(last) if last.side() == pair.me() => tell_last(better, region, last),
        Some(_) => return None,
        None => Sentence::of(&better.first(), Fact::Starts(region)),
    };
    let plainness = if region.len() == 3 { Vivid } else { Plain };
    let story = Story::merit(Idea::Parity, plainness, cause).better([odd.named(Idea::Parity)]);
    Some(story.worse(worse.tell_reply()))
}

pub(super) fn swindle_or_reserve(study: &mut Study, pair: &Pair) -> Vec<Story> {
    let mut stories = found([reserve(pair)]);
    for region in regions(study, pair, SMALL_REGION) {
        stories.extend(
            [pair.me(), pair.them()].into_iter().filter_map(|side| swindle(pair, region, side)),
        );
    }
    stories
}

/// One side gets two moves in a row in a region, because the other cannot play there.
fn swindle(pair: &Pair, region: Squares, side: Side) -> Option<Story> {
    let is_mine = side == pair.me();
    let [good, bad] =
        if is_mine { [&pair.better, &pair.worse] } else { [&pair.worse, &pair.better] };
    let share = good.share(side, region);
    require(2 * share.len() > region.len() && share.len() > bad.share(side, region).len())?;
    let turns = Vec::from_iter(good.line.placed_in(region));
    let [first, second] =
        turns.windows(2).map(|two| [two[0], two[1]]).find(|[first, second]| {
            first.side() == side
                && second.side() == side
                && !first.replies().contains(second.square)
        })?;
    // The same two moves after the other choice are no difference.
    let is_lost = |turn: Played| bad.taker(turn.square) == Some(side.other());
    require(is_lost(second) || region.len() == 2 && is_lost(first))?;
    let flips = Change::Flip(good.played.flips() | bad.played.flips());
    let cause = pair.cause(in_region(pair, region).into_iter().chain([flips]))?;
    require(region.len() == 2 || good.turn_of(second.square)? <= good.turn_of(first.square)? + 4)?;
    let both = Squares::from(first.square) | second.square;
    let cannot = Fact::Cannot(side.other(), second.square.into());
    let swindles = Sentence::of(&good.line.through(first.square), cannot)
        .so(&good.line.through(second.square), Fact::Gets(side, both))
        .named(Idea::Swindle);
    let lost = bad.share(side.other(), both);
    let last = bad.line.placed_in(lost).last()?;
    let shared = Sentence::of(&bad.line.through(last.square), Fact::Gets(side.other(), lost));
    let plainness = match good.turn_of(first.square)? {
        0..=1 => Stark,
        2..=3 => Plain,
        _ => return None,
    };
    Some(if is_mine {
        Story::merit(Idea::Swindle, plainness, cause).better([swindles]).worse([shared])
    } else {
        Story::fault(Idea::Swindle, plainness, cause).worse([swindles]).better([shared])
    })
}

/// The one empty square that a move on a C-square leaves between itself and the discs of its edge.
fn gap_beside(played: Played) -> Option<Square> {
    require(played.before.c_squares().contains(played.square))?;
    let edge = Ray::towards(played.square.adjacent_corner()?, played.square);
    let [gap, beyond] = [edge.at(2)?, edge.at(3)?];
    (played.after.at(gap).is_none() && played.after.at(beyond).is_some()).then_some(gap)
}

/// The move takes one square of a pair, and only its player can play the other.
pub(super) fn both_of_a_pair(study: &mut Study, lead: &Game, played: Played) -> Option<Merit> {
    let me = played.side();
    let region = played.before.region_of(played.square) - played.square;
    let second = region.only().or_else(|| gap_beside(played))?;
    require(study.is_about_score())?;
    require(!played.replies().is_empty() && !played.replies().contains(second))?;
    let closed = Sentence::of(lead, Fact::Cannot(played.opponent(), second.into()));
    let keeps = if played.threats().contains(second) {
        closed.but(lead, Fact::Can(me, second))
    } else {
        let line = study.line(played).through(second);
        line.taken_by(me, second)?;
        let taken = lead.clone().followed_by(line.moves().iter().copied().skip(1));
        closed.so(&taken, Fact::Gets(me, Squares::from(second) | played.square))
    };
    Some(Merit::new(Idea::Swindle, Vivid, [keeps.named(Idea::Swindle)]).winning(Some(second)))
}

/// The worse move uses up a square that the opponent cannot play, and that best play keeps.
fn reserve(pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let square = worse.played.square;
    let region = worse.played.before.region_of(square);
    let kept = if region.len() < SMALL_REGION { region } else { square.into() };
    let contested = worse.played.old_replies() | better.played.replies() | better.played.square;
    require(!kept.meets(contested))?;
    require(better.taker(square) == Some(pair.me()))?;
    let is_own_region = kept == region;
    require(is_own_region || Squares::RIM.contains(square))?;
    let changes = [Change::Turn(pair.them()), Change::Reply(better.played.square.into())];
    let cause =
        pair.cause(changes.into_iter().chain(is_own_region.then_some(Change::Turn(pair.me()))))?;
    let spends = Sentence::of(&worse.first(), Fact::Spends(kept)).named(Idea::Reserve);
    let saves = Sentence::of(&better.first(), Fact::Cannot(pair.them(), kept))
        .and(&better.line.through(square), Fact::Gets(pair.me(), square.into()));
    let story = Story::fault(Idea::Reserve, if is_own_region { Vivid } else { General }, cause);
    let story = story.worse([spends]).better([saves]);
    Some(if is_own_region && pair.empties() <= LATE_EMPTIES { story.two_sided() } else { story })
}
