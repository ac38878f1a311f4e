//! The opponents. The weak ones err as beginners do, and the next two as tournament players do.

use fastrand::Rng;

use crate::{
    board::{Played, Position, Square, Squares},
    opening::BOOK,
    popularity::Popularity,
    solver::{Budget, Estimate, Goal, Solver, Stopped},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Level(u8);

#[derive(Clone, Copy)]
enum Style {
    /// Scores each move at a glance.
    Habits(fn(Played) -> i32),
    /// Chooses as tournament players do, keeping more or less closely to their first choice. It is
    /// exact from this many empties.
    Human { sharpness: f64, exact_empties: usize },
    /// Plays the best move that the selective search finds.
    Deep,
}

const STYLES: [Style; 6] = [
    Style::Habits(greed),
    Style::Habits(greed_and_corners),
    Style::Habits(caution),
    Style::Human { sharpness: 0.9, exact_empties: 6 },
    Style::Human { sharpness: 2.0, exact_empties: 12 },
    Style::Deep,
];

const DEEP_BUDGET: Budget = Budget::Nodes(1_000_000);
const DEEP_EXACT_EMPTIES: usize = 20;
/// With more empties it looks so many plies ahead, and a disc of slack varies its openings.
const OPENING_EMPTIES: usize = 52;
const OPENING_PLIES: u32 = 7;
const OPENING_SLACK: i32 = 1;
/// In the book, it plays any move that is within this many discs of the best.
const BOOK_SLACK: f64 = 2.5;

const EVERY_DISC: f64 = 64.0;

/// Of moves with their values, best first: one that is the best once chance has added up to
/// `slack`.
fn near_the_best(
    moves: impl Iterator<Item = (Square, f64)>,
    slack: f64,
    random: &mut Rng,
) -> Option<Square> {
    let liked = moves.map(|(square, discs)| {
        let chance = random.f64() * slack;
        // Chance must neither pass over a wipe-out nor walk into one.
        let liking = if discs.abs() >= EVERY_DISC { discs * f64::INFINITY } else { discs + chance };
        (liking, square)
    });
    // Of equals the first is taken, since the later ones may be only bounds.
    liked.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, square)| square)
}

/// Of moves with their values, best first: the quickest wipe-out, or else all that allow none.
fn past_wipe_outs(moves: &[(Square, Estimate)]) -> Squares {
    match moves.first() {
        Some((square, best)) if best.discs().abs() >= EVERY_DISC => (*square).into(),
        _ => moves.iter().filter(|own| own.1.discs() > -EVERY_DISC).map(|own| own.0).collect(),
    }
}

fn greed(played: Played) -> i32 {
    3 * played.flips().len() as i32
}

fn greed_and_corners(played: Played) -> i32 {
    let for_the_square = if played.square.is_corner() {
        60
    } else if Squares::RIM.contains(played.square) {
        4
    } else {
        0
    };
    greed(played) + for_the_square
}

fn caution(played: Played) -> i32 {
    let is_x_square = played.before.x_squares().contains(played.square);
    greed_and_corners(played)
        - greed(played) / 2
        - 40 * played.after.open_corners().len() as i32
        - 25 * i32::from(is_x_square)
        - played.replies().len() as i32
}

impl Level {
    pub const DEFAULT: Level = Level(2);
    /// It plays much as tournament players do.
    pub const CLUB: Level = Level(5);
    pub const STRONGEST: Level = Level(STYLES.len() as u8);

    pub fn new(number: u8) -> Option<Level> {
        (1..=Level::STRONGEST.0).contains(&number).then_some(Level(number))
    }

    pub fn all() -> impl Iterator<Item = Level> {
        (1..=Level::STRONGEST.0).map(Level)
    }

    pub fn above(self) -> Option<Level> {
        Level::new(self.0 + 1)
    }

    /// A fair opponent for someone who knows this many chapters.
    pub fn after_chapters(chapters: usize) -> Level {
        Level((chapters.min(usize::from(Level::STRONGEST.0) - 1) as u8).max(1))
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// `None` if there is no move.
    pub fn choose(
        self,
        position: Position,
        seed: u64,
        solver: &mut Solver,
    ) -> Result<Option<Square>, Stopped> {
        let mut random = Rng::with_seed(seed ^ position.pair().hash());
        let moves = position.legal_moves();
        let empties = position.empty().len();
        if moves.len() < 2 {
            return Ok(moves.first());
        }
        solver.check_limits()?;
        match STYLES[usize::from(self.0) - 1] {
            Style::Habits(liking) => Ok(moves
                .iter()
                .max_by_key(|&square| liking(Played::of(position, square)) + random.i32(0..5))),
            Style::Human { sharpness, exact_empties } if empties > exact_empties => {
                let sound = past_wipe_outs(&solver.outlook(position, 1, 0).moves);
                Ok(Popularity::of(position).draw(sound, sharpness, &mut random))
            }
            Style::Deep if BOOK.has(position) => {
                let valued = BOOK.moves(position).into_iter().map(|each| (each.square, each.discs));
                Ok(near_the_best(valued, BOOK_SLACK, &mut random))
            }
            Style::Deep if empties > OPENING_EMPTIES => {
                let moves =
                    solver.outlook(position, OPENING_PLIES, OPENING_SLACK).moves.into_iter();
                let valued = moves.map(|(square, value)| (square, value.discs()));
                Ok(near_the_best(valued, OPENING_SLACK.into(), &mut random))
            }
            Style::Deep if empties > DEEP_EXACT_EMPTIES => {
                Ok(solver.likely_best(position, DEEP_BUDGET)?.map(|found| found.best()))
            }
            Style::Human { .. } | Style::Deep => solver.first_key(position, Goal::Best),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{board::testing::game, solver::fitting::testing::*};

    const SEARCHING: [Level; 3] = [Level(4), Level(5), Level(6)];

    #[test]
    fn a_level_that_searches_takes_a_short_wipe_out_and_allows_none() {
        let solver = &mut Solver::default();
        let reported = WipeOuts::of(game("f5d6c3d3c4f4d7e3f2").position(), solver);
        for proved in SAMPLE.iter().chain([&reported]) {
            // The strongest is slow, and leaves little to chance.
            for (level, seeds) in SEARCHING.into_iter().zip([20, 20, 1]) {
                for seed in 0..seeds {
                    let chosen = level.choose(proved.position, seed, solver).unwrap().unwrap();
                    assert!(proved.is_sound(chosen), "{level:?} plays {chosen} in {proved:?}");
                }
            }
        }
    }

    #[test]
    fn a_level_that_searches_takes_the_quickest_wipe_out() {
        let solver = &mut Solver::default();
        for proved in SAMPLE.iter().filter(|proved| !proved.wins.is_empty()) {
            let goal = solver.quickest(proved.position, Goal::Wipeout(4)).unwrap().unwrap();
            let quickest = solver.key_squares(proved.position, goal).unwrap();
            for level in SEARCHING {
                let chosen = level.choose(proved.position, 0, solver).unwrap().unwrap();
                assert!(quickest.contains(chosen), "{level:?} plays {chosen} in {proved:?}");
            }
        }
    }

    #[test]
    fn chance_never_outweighs_a_wipe_out() {
        let [better, worse] = [0, 1].map(Square::from_index);
        let random = &mut Rng::with_seed(1);
        for [high, low] in [[64.0, 63.0], [-63.0, -64.0]].repeat(20) {
            let moves = [(better, high), (worse, low)].into_iter();
            assert_eq!(near_the_best(moves, 9.0, random), Some(better));
        }
    }
}
