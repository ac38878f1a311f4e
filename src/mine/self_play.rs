//! Quick games that start with a known opening, between players who err as people do.

use fastrand::Rng;

use crate::{
    board::{Game, Move, Position, Side, Square, Squares, Symmetry},
    opening::names,
    popularity::Popularity,
    solver::Outlook,
};

/// How far a player looks, and how they err in discs: the most that they misjudge a move by, and
/// their taste for each flip.
#[derive(Clone, Copy)]
struct ErringPlayer {
    depth: u32,
    noise: f64,
    greed: f64,
}

const CAREFUL: ErringPlayer = ErringPlayer { depth: 2, noise: 2.5, greed: 0.0 };
const PLAYERS: [ErringPlayer; 4] = [
    ErringPlayer { depth: 1, noise: 3.0, greed: 0.0 },
    ErringPlayer { depth: 1, noise: 6.0, greed: 0.0 },
    ErringPlayer { depth: 1, noise: 8.0, greed: 0.7 },
    ErringPlayer { depth: 1, noise: 11.0, greed: 1.5 },
];
const BEGINNER: ErringPlayer = ErringPlayer { depth: 1, noise: 25.0, greed: 5.0 };
/// A little below that of tournament players, for variety.
const PEOPLES_SHARPNESS: f64 = 0.9;
/// After the named opening, everyone but a beginner plays carefully up to this move.
const OPENING_MOVES: usize = 16;

/// Who plays whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pairing {
    /// Any two players.
    Open,
    /// One is a beginner, which wipe-outs and early passes need.
    Mismatch,
    /// Both choose as tournament players do.
    People,
    /// Both are careful throughout, so that the ending is often close.
    #[cfg(feature = "tools")]
    Close,
}

/// Plays one move past the position with `last_empties` squares left.
pub(super) fn game(random: &mut Rng, pairing: Pairing, last_empties: usize) -> Game {
    let mut openers = [CAREFUL; 2];
    let mut players = match pairing {
        #[cfg(feature = "tools")]
        Pairing::Close => openers,
        Pairing::Open | Pairing::Mismatch | Pairing::People => {
            [(); 2].map(|()| PLAYERS[random.usize(..PLAYERS.len())])
        }
    };
    if pairing == Pairing::Mismatch {
        let side = random.usize(..2);
        openers[side] = BEGINNER;
        players[side] = BEGINNER;
    }
    let mut game = named_opening(random);
    while game.position().empty().len() >= last_empties && !game.position().is_over() {
        let position = game.position();
        let both = if game.moves().len() < OPENING_MOVES { openers } else { players };
        let player = both[usize::from(position.to_move() == Side::White)];
        let chosen = match pairing {
            Pairing::People => {
                Popularity::of(position).draw(Squares::ALL, PEOPLES_SHARPNESS, random)
            }
            _ => player.choose(position, random),
        };
        game.push(chosen.map_or(Move::Pass, Move::Place));
    }
    game
}

/// One of the named openings, with any of the four first moves.
fn named_opening(random: &mut Rng) -> Game {
    let turn = random.choice(Vec::from_iter(Symmetry::keeping(Position::START)));
    let opening = random.choice(names::lines()).zip(turn);
    opening.map_or_else(Game::default, |(line, turn)| line.turned(turn))
}

impl ErringPlayer {
    fn choose(self, position: Position, random: &mut Rng) -> Option<Square> {
        let margin = if self.depth == 1 { 128 } else { self.noise.ceil() as i32 };
        let moves = Outlook::blind(position, self.depth, margin).moves.into_iter();
        let liked = moves.map(|(square, value)| {
            let flips = position.flips(square).len() as f64;
            (value.discs() + self.noise * random.f64() + self.greed * flips, square)
        });
        liked.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, square)| square)
    }
}
