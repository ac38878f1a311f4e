//! Games that the evaluation plays against itself, and the score to learn for each position.

use fastrand::Rng;

use crate::{
    board::{
        Discs, Position, Side, Square, Squares,
        kernel::{Kernel, with_best_kernel},
    },
    solver::{
        Solver, Stopped,
        estimate::{DISC, INFINITE, MoveList, Patterns, weights::Weights},
    },
};

/// How much of a label comes from the rest of the game, and not from the position's own search.
const HINDSIGHT: f32 = 0.7;
/// With more empties than this every move is a slip, so that no two games are alike.
const OPENING_EMPTIES: usize = 53;
/// A game has one of these chances of a slip. A search meets mostly bad positions.
const WILDNESS: [f32; 4] = [0.02, 0.06, 0.15, 0.3];
/// A club player's slip is the best move after each value is changed by up to this much.
const BLUR: i32 = 8 * DISC;

/// A position, and the score to learn for it in discs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sample {
    pub discs: Discs,
    pub score: f32,
}

/// How well the games are played.
#[derive(Clone, Copy)]
pub(super) struct Strength {
    /// It is odd, so that a search's optimism cancels from ply to ply and no lean builds up.
    pub depth: u32,
    pub exact_empties: usize,
}

/// Who is imitated. They differ in when they slip, and in what they play then.
#[derive(Clone, Copy)]
enum Players {
    /// Their slips are any move at all.
    Careless,
    /// Their slips are plausible, so their games have the openings that people play.
    Club,
    /// The side that is behind slips often, so the game becomes lopsided.
    Beginners,
}

impl Players {
    fn drawn(random: &mut Rng) -> Players {
        match random.u8(..10) {
            0..4 => Players::Careless,
            4..8 => Players::Club,
            _ => Players::Beginners,
        }
    }

    /// Unless they are beginners the side that is ahead slips more, which keeps the game close.
    fn chance_of_a_slip(self, wildness: f32, is_ahead: bool) -> f32 {
        match (self, is_ahead) {
            (Players::Careless, true) | (Players::Club, false) => wildness,
            (Players::Careless, false) | (Players::Beginners, true) => wildness / 3.0,
            (Players::Club, true) | (Players::Beginners, false) => 0.1 + 2.0 * wildness,
        }
    }

    fn slip(self, discs: Discs, weights: Weights, random: &mut Rng) -> Square {
        let is_greedy = random.bool();
        let liking = |square: Square| match self {
            Players::Club => {
                let after = discs.play(square);
                let glance = with_best_kernel!(|kernel| weights.evaluate(
                    kernel,
                    after,
                    &Patterns::of(after)
                ));
                random.i32(0..BLUR) - glance
            }
            Players::Beginners if is_greedy => {
                discs.flips(square).len() as i32 * DISC + random.i32(0..2 * DISC)
            }
            _ => random.i32(..),
        };
        let liked = discs.moves().iter().map(liking).zip(discs.moves());
        liked.max_by_key(|&(liking, _)| liking).expect("the mover has a move").1
    }
}

struct SearchedTurn {
    sample: Sample,
    /// Whether the rest of the game tells more about the position.
    trusts_sequel: bool,
    follows_pass: bool,
}

/// The positions of one game, from the last to the first.
pub(super) fn game(
    seed: u64,
    weights: Weights,
    strength: Strength,
    solver: &mut Solver,
) -> Result<Vec<Sample>, Stopped> {
    let mut random = Rng::with_seed(seed);
    let players = Players::drawn(&mut random);
    let wildness = WILDNESS[random.usize(..WILDNESS.len())];
    let mut discs = Position::START.pair();
    let mut turns = Vec::new();
    while !discs.is_over() {
        let follows_pass = discs.moves().is_empty();
        if follows_pass {
            discs = discs.pass();
        }
        let empties = discs.empty().len();
        let is_exact = empties <= strength.exact_empties;
        let is_opening = empties > OPENING_EMPTIES;
        if is_opening && random.u8(..16) != 0 {
            discs = discs.play(players.slip(discs, weights, &mut random));
            continue;
        }
        let depth = if is_exact { 1 } else { strength.depth };
        let (best, value) =
            with_best_kernel!(|kernel| TrainingSearch::new(kernel, weights).choice(discs, depth))
                .expect("the mover has a move");
        let score = if is_exact {
            solver.score(Position::from_pair(discs, Side::Black))?.discs() as f32
        } else {
            value as f32 / DISC as f32
        };
        let slips = is_opening || random.f32() < players.chance_of_a_slip(wildness, score > 0.0);
        let square = if slips { players.slip(discs, weights, &mut random) } else { best };
        let trusts_sequel = !is_exact && !is_opening && square == best;
        turns.push(SearchedTurn { sample: Sample { discs, score }, trusts_sequel, follows_pass });
        discs = discs.play(square);
    }
    Ok(labelled(turns, discs.final_score().discs() as f32))
}

/// Carries scores back through the game. `sequel` is for the side whose turn comes next.
fn labelled(turns: Vec<SearchedTurn>, mut sequel: f32) -> Vec<Sample> {
    let mut samples = Vec::with_capacity(64);
    for SearchedTurn { mut sample, trusts_sequel, follows_pass } in turns.into_iter().rev() {
        if trusts_sequel {
            sample.score += HINDSIGHT * (-sequel - sample.score);
        }
        samples.push(sample);
        sequel = sample.score;
        if follows_pass {
            sequel = -sequel;
            samples.push(Sample { discs: sample.discs.pass(), score: sequel });
        }
    }
    samples
}

/// The search that plays the games. It shares nothing with the program's own searches, whose
/// margins are fitted to the shipped weights, so a seed gives the same weights whatever was
/// shipped.
struct TrainingSearch<'a, K> {
    kernel: K,
    weights: Weights<'a>,
    /// By the plies left, the move that was last found good enough.
    killers: [Squares; 16],
}

/// A move that looks so much worse than another is not searched for this many plies.
fn margin(depth: u32) -> i32 {
    (4 + depth as i32) * DISC
}

impl<'a, K: Kernel> TrainingSearch<'a, K> {
    pub fn new(kernel: K, weights: Weights<'a>) -> Self {
        TrainingSearch { kernel, weights, killers: [Squares::NONE; 16] }
    }

    /// The likeliest best move and its value; `None` if there is no move.
    pub fn choice(&mut self, discs: Discs, depth: u32) -> Option<(Square, i32)> {
        let (value, best) = self.search(discs, &Patterns::of(discs), depth, -INFINITE, INFINITE);
        best.map(|best| (best, value))
    }

    #[inline(always)]
    fn search(
        &mut self,
        discs: Discs,
        patterns: &Patterns,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> (i32, Option<Square>) {
        self.kernel.compiled(
            #[inline(always)]
            || self.best_move(discs, patterns, depth, alpha, beta),
        )
    }

    #[inline(always)]
    fn best_move(
        &mut self,
        discs: Discs,
        patterns: &Patterns,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> (i32, Option<Square>) {
        let mut moves = self.kernel.moves(discs);
        if moves.is_empty() && discs.is_over() {
            return (discs.final_score().discs() * DISC, None);
        } else if moves.is_empty() {
            return (-self.search(discs.pass(), &patterns.pass(), depth, -beta, -alpha).0, None);
        }
        let mut best = (-INFINITE, None);
        let mut glances = [0; 64];
        let mut list = MoveList::new();
        while let Some(square) = (moves & self.killers[depth as usize]).first().or(moves.first()) {
            moves = moves - square;
            let flips = self.kernel.flips(discs, square);
            let after = patterns.after(square, flips);
            let glance =
                -self.weights.evaluate(self.kernel, discs.with_flips(square, flips), &after);
            if glance >= beta + if depth == 1 { 0 } else { margin(depth) } {
                self.killers[depth as usize] = Squares(square.bit());
                return (beta, Some(square));
            }
            glances[square.index()] = glance;
            list.push(square, -glance);
        }
        while let Some((square, _)) = list.pop() {
            let floor = alpha.max(best.0);
            let glance = glances[square.index()];
            if depth == 1 || glance + margin(depth) <= floor {
                return if best.1.is_none() { (glance, Some(square)) } else { best };
            }
            let flips = self.kernel.flips(discs, square);
            let after = patterns.after(square, flips);
            let value =
                -self.search(discs.with_flips(square, flips), &after, depth - 1, -beta, -floor).0;
            if value > best.0 {
                best = (value, Some(square));
            }
            if value >= beta {
                self.killers[depth as usize] = Squares(square.bit());
                break;
            }
        }
        best
    }
}

/// Random play goes wrong as beginners do. The position has more empties if the game ends sooner.
pub(in crate::solver) fn random_position(empties: usize, random: &mut Rng) -> Position {
    let mut position = Position::START;
    while position.empty().len() > empties && !position.is_over() {
        let legal = position.legal_moves();
        position = match legal.len() {
            0 => position.pass(),
            count => position.after(Vec::from_iter(legal)[random.usize(..count)]),
        };
    }
    position
}
