//! `outflank train`

use super::{arguments::Choosing, prelude::*};
use crate::{
    activity::{Counting, Solving},
    notation::{Origin, ReadError},
    practice::Mode,
    puzzle::{CATALOGUE, Item, Selection},
};

/// Solve a round of ten puzzles, chosen for your strength and your weak themes
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank train --theme parity --count 5")]
pub(super) struct Args {
    #[command(flatten)]
    choosing: Choosing,
    /// Six puzzles that find your level, so that the course starts further on
    #[arg(long, group = "mode", conflicts_with = "selection")]
    placement: bool,
    /// Give the final score of a line that you follow in your head
    #[arg(long, group = "mode", conflicts_with = "selection")]
    counting: bool,
    /// Today's puzzle, the same for everyone
    #[arg(long, group = "mode", conflicts_with = "selection")]
    daily: bool,
    /// Puzzles that get harder until your first miss or hint
    #[arg(long, group = "mode", conflicts_with = "selection")]
    streak: bool,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let mode = match args {
        Args { counting: true, .. } => {
            env.run(|world| Some(Counting::new(world)))?;
            return Ok(Status::Done);
        }
        Args { placement: true, .. } => Mode::Placement,
        Args { daily: true, .. } => Mode::Daily,
        Args { streak: true, .. } => Mode::Streak,
        Args { choosing, .. } => {
            let selection = choosing.selection(&[])?;
            let stock = stock_of(&selection)?;
            Mode::Training { selection, count: choosing.count.map(|count| count.min(stock)) }
        }
    };
    env.run(|world| Solving::training(mode, world))?;
    Ok(Status::Done)
}

/// How many of the library's puzzles fit. It is an error if none does.
fn stock_of(selection: &Selection) -> Result<usize, ReadError> {
    let ratings_of = |selection: &Selection| {
        let fitting = CATALOGUE.iter().filter(|listing| selection.admits(&Item::Listed(listing)));
        Vec::from_iter(fitting.map(|listing| listing.rating))
    };
    let stock = ratings_of(selection).len();
    if stock > 0 {
        return Ok(stock);
    }
    let others = ratings_of(&Selection { ratings: None, ..selection.clone() });
    let help = match others.first().zip(others.last()) {
        Some((lowest, highest)) => format!("such puzzles are rated from {lowest} to {highest}"),
        None => "try another --goal, such as \"corner in 3\", or leave out --theme".into(),
    };
    Err(ReadError::new(Origin::named("the library"), "no puzzle fits what you asked for", help))
}
