//! `outflank train`

use super::prelude::*;
use crate::{
    activity::Solving,
    coach::{THEMES, Theme},
    practice::Mode,
};

/// Solve puzzles that are chosen for your strength and your weak themes
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank train --theme parity")]
pub(super) struct Args {
    /// Keep to one theme, such as wedge or parity
    #[arg(long, value_name = "T", value_parser = theme, group = "mode")]
    theme: Option<Theme>,
    /// Today's puzzle, the same for everyone
    #[arg(long, group = "mode")]
    daily: bool,
    /// Puzzles that get harder until your first miss or hint
    #[arg(long, group = "mode")]
    streak: bool,
}

fn theme(name: &str) -> Result<Theme, String> {
    let name = name.trim().to_lowercase().replace([' ', '_'], "-");
    let names = || THEMES.iter().map(|theme| theme.name).collect::<Vec<_>>().join(", ");
    Theme::named(&name).ok_or_else(|| format!("the themes are {}", names()))
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let mode = match (args.daily, args.streak) {
        (true, _) => Mode::Daily,
        (_, true) => Mode::Streak,
        _ => Mode::Adaptive(args.theme),
    };
    env.run(|world| Solving::training(mode, world))?;
    Ok(Status::Done)
}
