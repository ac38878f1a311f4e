//! Reading tournament games, and `cargo xtask fit-popularity`.

use std::{fs::File, path::PathBuf, time::Instant};

use walkdir::WalkDir;

use super::{Outcome, output::OutFile};
use crate::{
    board::Game,
    notation::{Opened, Origin, open, unreadable},
    popularity::{
        Popularity,
        fitting::{self, Chosen, Foresight},
    },
};

/// So many games' positions are timed.
const GAMES_TIMED: usize = 100;

/// Fit the model of what people play to tournament games, and measure it on others
#[derive(clap::Args)]
pub(super) struct FitPopularityArgs {
    /// Where to write the weights: src/popularity/weights.bin
    out: PathBuf,
    /// The WTHOR files or folders to fit to, the oldest first
    #[arg(required = true, value_name = "FILE.wtb")]
    files: Vec<PathBuf>,
    /// A WTHOR file to test the fit on; repeat it for more
    #[arg(long, required = true, value_name = "FILE.wtb")]
    held_out: Vec<PathBuf>,
    /// The same seed and games give the same weights
    #[arg(long)]
    seed: u64,
}

pub(super) fn fit_popularity(args: &FitPopularityArgs) -> Outcome {
    let out = OutFile::at(&args.out)?;
    let games = games_in(&args.held_out)?;
    let positions = Vec::from_iter(games.iter().take(GAMES_TIMED).flat_map(Game::placed));
    let started = Instant::now();
    let moves: usize = positions.iter().map(|played| Popularity::of(played.before).0.len()).sum();
    let each = started.elapsed().div_f64(positions.len().max(1) as f64);
    println!("The shares of {moves} moves took {each:.0?} a position.");

    let held_out = Chosen::all_in(&games);
    let mut choices = Vec::new();
    for path in &args.files {
        choices.extend(Chosen::all_in(&games_in(std::slice::from_ref(path))?));
    }
    let weights = fitting::fit(&choices, args.seed, |weights| {
        let Foresight { choices, hits, log_loss } = Foresight::of(weights, &held_out);
        println!("Of {choices} choices, {:.2}% foretold; log loss {log_loss:.4}", 100.0 * hits);
    });
    out.write(&weights)
}

/// A folder stands for its files, in order of name.
pub(super) fn games_in(paths: &[PathBuf]) -> Outcome<Vec<Game>> {
    let mut games = Vec::new();
    for entry in paths.iter().flat_map(|path| WalkDir::new(path).sort_by_file_name()) {
        let entry = entry?;
        if entry.file_type().is_dir() {
            continue;
        }
        let path = entry.path();
        let file = File::open(path).map_err(|error| unreadable(Origin::of(path), &error))?;
        let Opened::Records(records) = open(Origin::of(path), file)? else {
            return Err(format!("{} is not a file of games", path.display()).into());
        };
        for record in records {
            games.push(record?.record.game);
        }
    }
    Ok(games)
}
