//! The opponents. The weak ones err as beginners do, and chance only decides between near equals.

use fastrand::Rng;

use crate::{
    board::{Played, Position, Square, Squares},
    solver::{Goal, Solver, Stopped},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Level(u8);

enum Style {
    /// Scores each move at a glance.
    Habits(fn(Played) -> i32),
    /// Looks ahead, is exact from so many empties, and may pick a move up to `slack` discs worse.
    Search { depth: u32, exact_empties: usize, slack: i32 },
}

const STYLES: [Style; 6] = [
    Style::Habits(greed),
    Style::Habits(greed_and_corners),
    Style::Habits(caution),
    Style::Search { depth: 1, exact_empties: 6, slack: 6 },
    Style::Search { depth: 4, exact_empties: 12, slack: 2 },
    Style::Search { depth: 9, exact_empties: 20, slack: 0 },
];

fn greed(played: Played) -> i32 {
    3 * played.flips().len() as i32
}

fn greed_and_corners(played: Played) -> i32 {
    greed(played)
        + if played.square.is_corner() {
            60
        } else {
            4 * i32::from(Squares::RIM.contains(played.square))
        }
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
    pub const STRONGEST: Level = Level(STYLES.len() as u8);

    pub fn new(number: u8) -> Option<Level> {
        (1..=Level::STRONGEST.0).contains(&number).then_some(Level(number))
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
        match STYLES[usize::from(self.0) - 1] {
            _ if moves.len() < 2 => Ok(moves.first()),
            Style::Habits(liking) => Ok(moves
                .iter()
                .max_by_key(|&square| liking(Played::of(position, square)) + random.i32(0..5))),
            Style::Search { exact_empties, .. } if position.empty().len() <= exact_empties => {
                solver.first_key(position, Goal::Best)
            }
            Style::Search { depth, slack, .. } => {
                // A disc of slack in the opening keeps the games from all being the same.
                let slack = slack.max((position.empty().len() > 52).into());
                let moves = solver.outlook(position, depth, slack).moves.into_iter();
                solver.check_limits()?;
                let liked = moves.map(|(square, value)| {
                    (value.discs() + random.f64() * f64::from(slack), square)
                });
                // Of equals the first is taken, since the later ones may be only bounds.
                Ok(liked
                    .reduce(|best, next| if next.0 > best.0 { next } else { best })
                    .map(|(_, square)| square))
            }
        }
    }
}
