//! `cargo xtask fit-difficulty`.

use std::path::PathBuf;

use rayon::prelude::*;

use super::{Outcome, games::games_in};
use crate::{
    board::{Game, Played, Square},
    coach::obviousness,
    mine::{MIDGAME_EMPTIES, clear_key},
    solver::{Goal, Solver, Stopped},
};

const GOALS: [Goal; 3] = [Goal::Win, Goal::Corner(2), Goal::Strong];
/// A short search finds the strong moves, since there are very many positions to look through.
const NODES: u64 = 10_000;
/// Those of one game in so many are taken.
const MIDGAME_THINNING: usize = 4;
const NEWTON_STEPS: usize = 100;

/// Fit the difficulty of a key to tournament games, and measure it on others
#[derive(clap::Args)]
pub(super) struct Args {
    /// The WTHOR files to fit to
    #[arg(required = true, value_name = "FILE.wtb")]
    files: Vec<PathBuf>,
    /// A WTHOR file to test the fit on; repeat it for more
    #[arg(long, required = true, value_name = "FILE.wtb")]
    held_out: Vec<PathBuf>,
}

/// A turn at which just one move met a goal.
struct Chance {
    goal: Goal,
    obviousness: f64,
    is_found: bool,
}

pub(super) fn run(args: &Args) -> Outcome {
    let fitted = chances_in(&games_in(&args.files)?)?;
    let held_out = chances_in(&games_in(&args.held_out)?)?;
    let [base, slope] = logistic_fit(&fitted);
    println!(
        "For src/coach/difficulty.rs, from {} turns: BASE {base:.1}, SLOPE {slope:.1}",
        fitted.len()
    );
    for goal in GOALS {
        let own = Vec::from_iter(held_out.iter().filter(|chance| chance.goal == goal));
        let auc = auc(&own).ok_or("the held-out games need both found and missed keys")?;
        println!("{goal}: AUC {auc:.3} on {} turns", own.len());
    }
    Ok(())
}

fn chances_in(games: &[Game]) -> Result<Vec<Chance>, Stopped> {
    let in_game = |solver: &mut Solver, (number, game): (usize, &Game)| {
        let mut chances = Vec::new();
        let goals =
            GOALS.iter().filter(|&&goal| goal != Goal::Strong || number % MIDGAME_THINNING == 0);
        for &goal in goals {
            for played in game.placed().filter(|played| played.rivals().next().is_some()) {
                if let Some(key) = only_key(played, goal, solver)? {
                    let obviousness = obviousness(played.before, key.into());
                    chances.push(Chance { goal, obviousness, is_found: played.square == key });
                }
            }
        }
        Ok(chances)
    };
    let by_game = games.par_iter().enumerate().map_init(Solver::default, in_game);
    Ok(by_game.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
}

fn only_key(
    Played { before, .. }: Played,
    goal: Goal,
    solver: &mut Solver,
) -> Result<Option<Square>, Stopped> {
    let empties = before.empty().len();
    Ok(match goal {
        Goal::Strong if MIDGAME_EMPTIES.contains(&empties) => {
            clear_key(&solver.leaders_after(before, NODES)?)
        }
        Goal::Win if (6..=15).contains(&empties) => solver.key_squares(before, goal)?.only(),
        Goal::Corner(_) if empties >= 10 && before.open_corners().is_empty() => {
            solver.key_squares(before, goal)?.only()
        }
        _ => None,
    })
}

/// The base and the slope, by Newton's method on one at a time.
fn logistic_fit(chances: &[Chance]) -> [f64; 2] {
    let mut weights = [0.0, 0.0];
    for at in (0..2).cycle().take(NEWTON_STEPS) {
        let mut slope = 0.0;
        let mut curvature = 1.0;
        for chance in chances {
            let inputs = [1.0, chance.obviousness];
            let expected = 1.0 / (1.0 + f64::exp(-weights[0] - weights[1] * inputs[1]));
            slope += (f64::from(chance.is_found) - expected) * inputs[at];
            curvature += expected * (1.0 - expected) * inputs[at].powi(2);
        }
        weights[at] += slope / curvature;
    }
    weights
}

/// The chance that a found key is more obvious than a missed one, a tie counting half.
fn auc(chances: &[&Chance]) -> Option<f64> {
    let (found, missed): (Vec<&Chance>, Vec<&Chance>) =
        chances.iter().partition(|own| own.is_found);
    let mut above = 0.0;
    for one in &found {
        for other in &missed {
            above += f64::from(one.obviousness.total_cmp(&other.obviousness) as i8 + 1) / 2.0;
        }
    }
    let pairs = found.len() * missed.len();
    (pairs > 0).then(|| above / pairs as f64)
}
