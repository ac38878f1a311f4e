//! `outflank train`

use super::{
    arguments::{Choosing, minutes},
    prelude::*,
};
use crate::{
    activity::{Counting, Judging, Quiz, Solving},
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
    /// End the round after so many minutes of thinking
    #[arg(long, value_name = "MINUTES", value_parser = minutes, conflicts_with = "mode", allow_negative_numbers = true)]
    clock: Option<u32>,
    /// Six puzzles that find your level, so that the course starts further on
    #[arg(long, group = "mode", conflicts_with = "selection")]
    placement: bool,
    /// Give the final score of a line that you follow in your head
    #[arg(long, group = "mode", conflicts_with = "selection")]
    counting: bool,
    /// Judge who is ahead in a midgame, and then see why
    #[arg(long, group = "mode", conflicts_with = "selection")]
    who_is_ahead: bool,
    /// Keep control for several turns, until the opponent has only bad moves
    #[arg(long, group = "mode", conflicts_with = "selection")]
    squeeze: bool,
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
            env.run(|world| Some(Quiz::<Counting>::new(world)))?;
            return Ok(Status::Done);
        }
        Args { who_is_ahead: true, .. } => {
            env.run(|world| Some(Quiz::<Judging>::new(world)))?;
            return Ok(Status::Done);
        }
        Args { squeeze: true, .. } => Mode::Squeeze,
        Args { placement: true, .. } => Mode::Placement,
        Args { daily: true, .. } => Mode::Daily,
        Args { streak: true, .. } => Mode::Streak,
        Args { choosing, .. } => {
            let selection = choosing.selection()?;
            let stock = stock_of(&selection)?;
            Mode::Training {
                selection: selection.into(),
                count: choosing.count.map(|count| count.min(stock)),
                clock: args.clock,
            }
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
        None => {
            "leave out --empties or --theme, or try another --goal, such as \"corner in 3\"".into()
        }
    };
    Err(ReadError::new(Origin::named("the library"), "no puzzle fits what you asked for", help))
}
