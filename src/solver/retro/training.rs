//! Fits `weights.bin` to seeded self-play: `cargo test --lib fit_likeness -- --ignored`.
//!
//! Each game is walked backwards, and the true predecessor is taught to outscore the others.
//! A few false lines are followed beside it, since the search must tell cousins apart too.

use fastrand::Rng;

use super::likeness::{Codes, LAYOUT, WEIGHT_UNIT, pass_penalty};
use crate::board::{Position, Square, Squares};

const GAMES: usize = 40_000;
const FALSE_LINES: usize = 5;
const RATE: f32 = 0.1;
/// Rivals with less of the softmax than this are not worth an update.
const NEGLIGIBLE_SHARE: f32 = 0.004;

/// The position before each move of a game, then the last. Play ranges from sound to random.
fn self_play(rng: &mut Rng) -> Vec<Position> {
    let noise = [2.0, 4.0, 8.0, 100.0][rng.usize(..4)];
    let length = rng.usize(16..=60);
    let (mut position, mut positions) = (Position::START, vec![Position::START]);
    while positions.len() <= length && !position.is_over() {
        let costs =
            position.legal_moves().iter().map(|at| (cost(position, at) + noise * rng.f32(), at));
        position = position.after(costs.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1);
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

struct Candidate {
    position: Position,
    codes: Codes,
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
    fn rank(&self, positions: &[Position], candidates: &mut Vec<Candidate>) {
        let layout = &*LAYOUT;
        candidates.clear();
        for &position in positions {
            layout.for_each_predecessor(position, |unmove, &codes| {
                let sum: f32 = layout.slots(&codes).map(|slot| self.weights[slot]).sum();
                let share = sum - pass_penalty(unmove.before) as f32 / WEIGHT_UNIT;
                candidates.push(Candidate { position: unmove.before, codes, share });
            });
        }
        let best = candidates.iter().map(|each| each.share).fold(f32::MIN, f32::max);
        candidates.iter_mut().for_each(|each| each.share = (each.share - best).exp());
        let total: f32 = candidates.iter().map(|each| each.share).sum();
        candidates.iter_mut().for_each(|each| each.share /= total);
    }

    /// One step of gradient descent on the true position's share.
    fn learn(&mut self, candidates: &[Candidate], truth: Position, rate: f32) {
        let is_true = |each: &&Candidate| each.position == truth;
        let true_share: f32 = candidates.iter().filter(is_true).map(|each| each.share).sum();
        let rivals =
            || candidates.iter().filter(|each| !is_true(each) && each.share > NEGLIGIBLE_SHARE);
        let true_codes = &candidates.iter().find(is_true).unwrap().codes;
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
fn draw(candidates: &[Candidate], rng: &mut Rng) -> Option<Position> {
    let mut left = rng.f32();
    let drawn = candidates.iter().find(|each| {
        left -= each.share;
        left < 0.0
    });
    drawn.map(|each| each.position)
}

#[test]
#[ignore = "rewrites weights.bin"]
fn fit_likeness() {
    let count = LAYOUT.weight_count;
    let mut model = Model { weights: vec![0.0; count], effort: vec![1.0; count] };
    let (mut rng, mut candidates) = (Rng::with_seed(1971), Vec::new());
    for played in 0..GAMES {
        let rate = RATE * (1.0 - 0.8 * played as f32 / GAMES as f32);
        let mut game = self_play(&mut rng);
        let mut lines = vec![game.pop().unwrap()];
        for &truth in game.iter().rev() {
            model.rank(&lines, &mut candidates);
            model.learn(&candidates, truth, rate);
            lines = vec![truth];
            for drawn in (0..FALSE_LINES).filter_map(|_| draw(&candidates, &mut rng)) {
                if !lines.contains(&drawn) {
                    lines.push(drawn);
                }
            }
        }
    }
    let bytes = model.weights.iter().map(|weight| (weight * WEIGHT_UNIT).round() as i8 as u8);
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/retro/weights.bin");
    std::fs::write(path, bytes.collect::<Vec<u8>>()).unwrap();
}
