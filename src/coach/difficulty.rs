//! How hard a puzzle is likely to be. This is an estimate, on a scale like a chess rating.

use super::Effect;
use crate::solver::Aim;

/// Grows with how far ahead one must see, how many moves compete, and how unnatural the key looks.
pub(crate) fn rating(key: Effect, aim: Aim, keys: usize, tries: usize) -> u32 {
    let empties = key.before.empty().len() as f64;
    let depth = match aim {
        Aim::Leave { .. } => 750.0,
        Aim::Defend { moves } => 400.0 + 400.0 * f64::from(moves),
        Aim::Control => 900.0 + 30.0 * empties,
        _ => aim
            .moves_left()
            .map_or(600.0 + 85.0 * empties, |moves| 100.0 + 430.0 * f64::from(moves)),
    };
    let choice = (key.before.legal_moves().len() as f64 / keys.max(1) as f64).ln();
    let tighter = key.rivals().filter(|rival| rival.replies().len() < key.replies().len()).count();
    let looks_bad = [
        key.before.x_squares().contains(key.square),
        !key.before.corners_opened_by(key.square).is_empty(),
    ];
    let surprise = 30.0 * tighter.min(5) as f64
        + 120.0 * looks_bad.iter().filter(|&&is_so| is_so).count() as f64;
    let rating = depth + 110.0 * (choice - 1.5) + surprise + 25.0 * tries.min(6) as f64;
    (rating.clamp(400.0, 3000.0) / 10.0).round() as u32 * 10
}
