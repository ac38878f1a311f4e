//! `cargo xtask fit-difficulty`.

use std::{
    fs::File,
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use super::Outcome;
use crate::{
    board::Game,
    coach::difficulty::fitting::{FittedModel, OnlyWin, auc_of_empties},
    notation::{Opened, Origin, open, unreadable},
};

/// Fit the model of difficulty to tournament games, and print the rows of its table
#[derive(clap::Args)]
pub(super) struct Args {
    /// The WTHOR files to fit to
    #[arg(required = true, value_name = "FILE.wtb")]
    files: Vec<PathBuf>,
    /// A WTHOR file to test the fit on; repeat it for more
    #[arg(long, required = true, value_name = "FILE.wtb")]
    held_out: Vec<PathBuf>,
    /// The most games to take from each file, evenly spread
    #[arg(long, default_value = "1500")]
    games: NonZeroUsize,
}

pub(super) fn run(args: &Args) -> Outcome {
    let fitted = moments_in(&args.files, args.games)?;
    let held_out = moments_in(&args.held_out, args.games)?;
    let fit = FittedModel::to(&fitted);
    let (Some(model), Some(empties)) = (fit.auc(&held_out), auc_of_empties(&held_out)) else {
        return Err("the held-out games need both found and missed wins; give more games".into());
    };
    println!("For MODEL in src/coach/difficulty/mod.rs:");
    for (name, weight) in fit.rows() {
        println!("    ({name:?}, {weight:.3}),");
    }
    println!(
        "{} moments fitted, {} held out: AUC {model:.3}; empties alone {empties:.3}",
        fitted.len(),
        held_out.len()
    );
    if model <= empties {
        return Err("the fit is no better than the number of empties alone".into());
    }
    Ok(())
}

fn moments_in(paths: &[PathBuf], games_per_file: NonZeroUsize) -> Outcome<Vec<OnlyWin>> {
    let mut sample = Vec::new();
    for path in paths {
        let games = games_in(path)?;
        let step = games.len().div_ceil(games_per_file.get()).max(1);
        sample.extend(games.into_iter().step_by(step));
    }
    Ok(OnlyWin::all_in(&sample)?)
}

pub(super) fn games_in(path: &Path) -> Outcome<Vec<Game>> {
    let file = File::open(path).map_err(|error| unreadable(Origin::of(path), &error))?;
    let Opened::Records(records) = open(Origin::of(path), file)? else {
        return Err(format!("{} is not a file of games", path.display()).into());
    };
    records.map(|record| Ok(record?.record.game)).collect()
}
