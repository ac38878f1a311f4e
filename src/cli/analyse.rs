//! `outflank analyse`

use std::path::Path;

use super::prelude::*;
use crate::{
    activity::{Analysing, Notebook},
    board::Game,
    game::SavedAnalysis,
    message::Message,
    notation::{Origin, ReadError, nearest},
    store::{Disk, read_input},
};

/// See a score on every move and the reason behind it, and keep a tree of variations
#[derive(clap::Args)]
#[command(visible_alias = "analyze", after_help = "Example:\n  outflank analyse f5d6c3d3c4")]
pub(super) struct Args {
    /// A puzzle id, a file, a board or game itself, or the name of an analysis that you have saved [default: the start]
    input: Option<String>,
    #[command(flatten)]
    ply: Ply,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let Some(input) = &args.input else {
        return Ok(env.run(|_| Some(Analysing::new(Game::default())))?);
    };
    if let Some(saved) = saved_as(input, env)? {
        return Ok(env.run(|_| Some(Analysing::saved(saved)))?);
    }
    let (records, status) = Ply::default().read_all(input, env)?;
    let mut games = Vec::new();
    for mut record in records {
        // What the reader assumed has been said.
        record.assumed = None;
        let shown = args.ply.cut(record.clone())?.game;
        games.push((Message::Verbatim(record.name()), record.game, shown));
    }
    if !games.is_empty() {
        env.run(|_| Some(Analysing::one_of(games)))?;
    }
    Ok(status)
}

/// It is an error if the input is nothing else, and is nearly the name of one.
fn saved_as(input: &str, env: &Env) -> Result<Option<SavedAnalysis>, ReadError> {
    if input == "-" || Path::new(input).exists() {
        return Ok(None);
    }
    let saved = Disk::new(&env.home).analyses();
    if let Some(named) = saved.iter().find(|own| own.name == input.trim()) {
        return Ok(Some(named.clone()));
    }
    match nearest(input, saved.iter().map(|own| own.name.as_str())) {
        Some((meant, likeness))
            if likeness > 0.7 && read_input(input, &env.home).all(|record| record.is_err()) =>
        {
            let cause = "no such file, puzzle id or saved analysis";
            Err(ReadError::new(Origin::named(input), cause, format!("did you mean \"{meant}\"?")))
        }
        _ => Ok(None),
    }
}
