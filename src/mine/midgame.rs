//! Whether a position is a fair `strong move` puzzle: its key stands clear, and a natural move is
//! wrong for a reason that the coach can give.

use std::ops::RangeInclusive;

use crate::{
    board::{Played, Position, Square, Squares},
    coach::{self, Explanation},
    ideas::Idea,
    popularity::Popularity,
    solver::{Goal, Leaders, Outlook, Solver, Stopped},
};

pub(crate) const MIDGAME_EMPTIES: RangeInclusive<usize> = 24..=48;

/// A move is natural if this share of tournament players would choose it.
const NATURAL: f64 = 0.1;
/// In a puzzle that is rated below this, so is the move that flips most.
const BEGINNERS: u32 = 1400;
/// In discs: beyond this lead for either side, the game is decided whatever is played.
const LOPSIDED: f64 = 24.0;

/// With so many squares empty, these tell a learner little.
const IDEAS_OF_ENDINGS: [Idea; 4] = [Idea::Parity, Idea::Reserve, Idea::Swindle, Idea::FlipOrder];

/// Short searches rule most positions out. The first has these plies and asks for this lead.
const SCOUT: (u32, i32) = (4, 4);
const SHORT_NODES: u64 = Leaders::USUAL_NODES / 15;

/// The one strong move, if it is ahead of the rest by well over the search's error.
pub(crate) fn clear_key(leaders: &Leaders) -> Option<Square> {
    leaders.squares().only().filter(|_| leaders.stand_clear())
}

/// The wrong moves that a player of the puzzle's strength would want to play, and that lose no
/// corner at once.
fn natural_slips(key: Played) -> Squares {
    let position = key.before;
    let popularity = Popularity::of(position);
    let is_for_beginners = coach::key_rating(key, Goal::Strong) < BEGINNERS;
    let safe = position.safe_moves(key.side());
    let flips = |square| position.flips(square).len();
    let most_flips = (safe - position.x_squares()).iter().map(flips).max();
    (safe - key.square).filter(|square| {
        let is_greedy = Some(flips(square)) == most_flips && !position.x_squares().contains(square);
        popularity.share(square) >= NATURAL || is_for_beginners && is_greedy
    })
}

/// The key, if a short search thinks that the position is worth a deep one.
pub(super) fn likely_key(position: Position) -> Option<Played> {
    let (plies, lead) = SCOUT;
    let [(square, best), (_, next), ..] = Outlook::blind(position, plies, lead).moves[..] else {
        return None;
    };
    let key = Played::of(position, square);
    let is_promising = best.discs() - next.discs() >= lead.into()
        && best.discs().abs() <= LOPSIDED
        && !square.is_corner()
        && !natural_slips(key).is_empty();
    is_promising.then_some(key)
}

/// Whether it is clear to the search that judges the puzzle. A shorter one is asked first.
pub(super) fn stands_clear(key: Played, solver: &mut Solver) -> Result<bool, Stopped> {
    Ok(clear_key(&solver.leaders_after(key.before, SHORT_NODES)?) == Some(key.square)
        && clear_key(&solver.leaders(key.before)?) == Some(key.square))
}

/// Whether the coach's reason for a key is about a natural slip, and belongs to the midgame.
pub(super) fn teaches(key: &Explanation) -> bool {
    let reason = key.decisive().filter(|finding| !IDEAS_OF_ENDINGS.contains(&finding.idea()));
    let versus = reason.and_then(|finding| finding.versus);
    versus.is_some_and(|square| natural_slips(key.played).contains(square))
}

/// Whether the likeliest wrong move has a cause too, and a longer search bears the key out.
pub(super) fn is_confirmed(key: Played, solver: &mut Solver) -> Result<bool, Stopped> {
    let Some(slip) = Popularity::of(key.before).moves().find(|&square| square != key.square) else {
        return Ok(false);
    };
    let refuted = coach::explain(solver, Played::of(key.before, slip), Some(Goal::Strong))?;
    Ok(refuted.decisive().is_some()
        && clear_key(
            &solver.leaders_after(key.before, Leaders::SECOND_OPINION * Leaders::USUAL_NODES)?,
        ) == Some(key.square))
}
