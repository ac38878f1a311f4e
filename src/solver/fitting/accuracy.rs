//! How far the evaluation is from the exact score, on games that it was not fitted on.

use rayon::prelude::*;

use super::{
    self_play::{self, Strength},
    weights_file::WeightsFile,
};
use crate::{
    board::{Position, Side, kernel::with_best_kernel},
    solver::{
        Solver, Stopped,
        estimate::{DISC, Patterns},
    },
};

/// In discs, with no search; `None` if no game lasts to so few empties.
pub(crate) fn mean_error(
    file: &WeightsFile,
    empties: usize,
    games: u64,
) -> Result<Option<f32>, Stopped> {
    let weights = file.weights();
    // A fit draws its seeds from all 64-bit numbers, so it has not seen these.
    let error_in = |solver: &mut Solver, seed: u64| {
        let samples =
            self_play::game(seed, weights, Strength { depth: 3, exact_empties: 0 }, solver)?;
        let mut positions = samples.iter().map(|sample| sample.discs);
        let Some(discs) = positions.find(|discs| discs.empty().len() == empties) else {
            return Ok(None);
        };
        let truth = solver.score(Position::from_pair(discs, Side::Black))?.discs() * DISC;
        let glance =
            with_best_kernel!(|kernel| weights.evaluate(kernel, discs, &Patterns::of(discs)));
        Ok(Some((glance - truth).abs()))
    };
    let errors: Result<Vec<_>, Stopped> =
        (0..games).into_par_iter().map_init(Solver::default, error_in).collect();
    let errors = Vec::from_iter(errors?.into_iter().flatten());
    let total: i32 = errors.iter().sum();
    Ok((!errors.is_empty()).then(|| total as f32 / (errors.len() as f32 * DISC as f32)))
}
