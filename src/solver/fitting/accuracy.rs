//! How far the evaluation is from the truth, on games that it was not fitted on.

use rayon::prelude::*;

use super::self_play::SelfPlay;
use crate::{
    board::{Discs, Position, Side, kernel::with_best_kernel},
    solver::{
        Solver, Stopped,
        estimate::{DISC, Lookahead, SHIPPED, weights::Weights},
    },
};

/// Up to so many empties the truth is the exact score, and above them a search of `DEPTH` plies.
pub(crate) const SOLVED_EMPTIES: usize = 20;
pub(crate) const DEPTH: u32 = 8;

/// The shipped evaluation's mean error in discs; `None` if no game lasts to so few empties.
pub(crate) fn shipped_error(empties: usize, games: u64) -> Result<Option<f32>, Stopped> {
    mean_error(SHIPPED, empties, games)
}

pub(super) fn mean_error(
    weights: Weights,
    empties: usize,
    games: u64,
) -> Result<Option<f32>, Stopped> {
    // Fitting counts its seeds up from zero, so these are never among them.
    let unseen = (0..games).into_par_iter().map(|game| SelfPlay::new(u64::MAX - game, weights));
    let errors: Vec<i32> = unseen
        .filter_map(|game| game.at(empties))
        .map_init(Solver::default, |solver, discs| error(weights, discs, solver))
        .collect::<Result<_, _>>()?;
    let total: f32 = errors.iter().map(|&error| error as f32).sum();
    Ok((!errors.is_empty()).then(|| total / (errors.len() as f32 * DISC as f32)))
}

/// In eighths of a disc.
fn error(weights: Weights, discs: Discs, solver: &mut Solver) -> Result<i32, Stopped> {
    let value =
        |depth| with_best_kernel!(|kernel| Lookahead::new(kernel, weights).value(discs, depth));
    let truth = if discs.empty().len() <= SOLVED_EMPTIES {
        solver.score(Position::from_pair(discs, Side::Black))?.discs() * DISC
    } else {
        value(DEPTH)
    };
    Ok((value(0) - truth).abs())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_weights_predict_exact_scores_of_unseen_games() {
        assert!(shipped_error(10, 200).unwrap().unwrap() < 7.0);
    }
}
