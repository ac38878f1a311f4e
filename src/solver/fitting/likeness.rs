//! Fits the weights that order the search for proof games to seeded self-play.
//!
//! Each game is walked backwards, and the true predecessor is taught to outscore the others.
//! A few false lines are followed beside it, since the search also compares positions that come
//! from different parents.

use fastrand::Rng;

use crate::{
    board::{Position, Square, Squares},
    solver::retro::likeness::{LAYOUT, PatternCodes, WEIGHT_UNIT, pass_penalty},
};

const FALSE_LINES: usize = 5;
const RATE: f32 = 0.1;
/// Rivals with less of the softmax than this are not worth an update.
const NEGLIGIBLE_SHARE: f32 = 0.004;

/// The position before each move of a game, then the last. Play ranges from sound to random.
fn self_play(rng: &mut Rng) -> Vec<Position> {
    let noise = [2.0, 4.0, 8.0, 100.0][rng.usize(..4)];
    let length = rng.usize(16..=60);
    let mut position = Position::START;
    let mut positions = vec![Position::START];
    while positions.len() <= length {
        let costs =
            position.legal_moves().iter().map(|at| (cost(position, at) + noise * rng.f32(), at));
        let Some((_, square)) = costs.min_by(|a, b| a.0.total_cmp(&b.0)) else { break };
        position = position.after(square);
        if position.must_pass() {
            position = position.pass();
        }
        positions.push(position);
    }
    positions
}

/// A club player's dislike of a move: it should keep mobility and give no corner away.
fn cost(position: Position, square: Square) -> f32 {
    let after = position.after(square);
    let options = |moves: Squares| (moves.len() + 3 * (moves & Squares::CORNERS).len()) as f32;
    let risk =
        4 * i8::from(position.x_squares().contains(square)) - 6 * i8::from(square.is_corner());
    options(after.legal_moves()) - 0.5 * options(after.pass().legal_moves()) + f32::from(risk)
}

struct Predecessor {
    position: Position,
    codes: PatternCodes,
    /// Its score, and then its share of the softmax.
    share: f32,
}

struct Model {
    weights: Vec<f32>,
    /// The sum of each weight's squared gradients, so that rare patterns take larger steps.
    effort: Vec<f32>,
}

impl Model {
    /// The predecessors of the positions, with shares that sum to one.
    fn rank(&self, positions: &[Position], candidates: &mut Vec<Predecessor>) {
        let layout = &*LAYOUT;
        candidates.clear();
        for &position in positions {
            layout.for_each_predecessor(position, |unmove, &codes| {
                let sum: f32 = layout.slots(&codes).map(|slot| self.weights[slot]).sum();
                let share = sum - pass_penalty(unmove.before) as f32 / WEIGHT_UNIT;
                candidates.push(Predecessor { position: unmove.before, codes, share });
            });
        }
        let best = candidates.iter().map(|each| each.share).fold(f32::MIN, f32::max);
        for each in candidates.iter_mut() {
            each.share = (each.share - best).exp();
        }
        let total: f32 = candidates.iter().map(|each| each.share).sum();
        for each in candidates {
            each.share /= total;
        }
    }

    /// One step of gradient descent on the true position's share.
    fn learn(&mut self, candidates: &[Predecessor], truth: Position, rate: f32) {
        let is_true = |each: &&Predecessor| each.position == truth;
        let true_share: f32 = candidates.iter().filter(is_true).map(|each| each.share).sum();
        let rivals =
            || candidates.iter().filter(|each| !is_true(each) && each.share > NEGLIGIBLE_SHARE);
        let Some(Predecessor { codes: true_codes, .. }) = candidates.iter().find(is_true) else {
            return;
        };
        // The rivals that count stand in for the rest.
        let scale = (1.0 - true_share) / rivals().map(|each| each.share).sum::<f32>();
        for rival in rivals() {
            let gradient = rival.share * scale.min(2.0);
            for (up, down) in LAYOUT.slots(true_codes).zip(LAYOUT.slots(&rival.codes)) {
                if up != down {
                    for (slot, sign) in [(up, 1.0), (down, -1.0)] {
                        self.effort[slot] += gradient * gradient;
                        self.weights[slot] += sign * rate * gradient / self.effort[slot].sqrt();
                    }
                }
            }
        }
    }
}

/// A candidate drawn by its share.
fn draw(candidates: &[Predecessor], rng: &mut Rng) -> Option<Position> {
    let mut left = rng.f32();
    for candidate in candidates {
        left -= candidate.share;
        if left < 0.0 {
            return Some(candidate.position);
        }
    }
    None
}

/// The contents of a `weights.bin`, fitted to this many games.
pub(crate) fn fit(games: usize) -> Vec<u8> {
    let count = LAYOUT.weight_count;
    let mut model = Model { weights: vec![0.0; count], effort: vec![1.0; count] };
    let mut rng = Rng::with_seed(1971);
    let mut candidates = Vec::new();
    for played in 0..games {
        let rate = RATE * (1.0 - 0.8 * played as f32 / games as f32);
        let game = self_play(&mut rng);
        let Some((&last, earlier)) = game.split_last() else { continue };
        let mut lines = vec![last];
        for &truth in earlier.iter().rev() {
            model.rank(&lines, &mut candidates);
            model.learn(&candidates, truth, rate);
            lines = vec![truth];
            for _ in 0..FALSE_LINES {
                if let Some(drawn) = draw(&candidates, &mut rng)
                    && !lines.contains(&drawn)
                {
                    lines.push(drawn);
                }
            }
        }
    }
    let byte = |weight: &f32| ((weight * WEIGHT_UNIT).round() as i8).cast_unsigned();
    model.weights.iter().map(byte).collect()
}
