//! `outflank analyse`

use super::prelude::*;
use crate::{
    activity::Analysing,
    board::Game,
    game::SavedAnalysis,
    message::Message,
    notation::ReadError,
    practice::AnalysisId,
    store::{name_among, world_in},
};

/// See a score on every move and the reason behind it, and keep a tree of variations
#[derive(clap::Args)]
#[command(visible_alias = "analyze", after_help = "Example:\n  outflank analyse f5d6c3d3c4")]
pub(super) struct Args {
    /// A puzzle id, a file, a board or game itself, or the name of an analysis that you have saved [default: the start]
    input: Option<String>,
    #[command(flatten)]
    ply: PlyOption,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let Some(input) = &args.input else {
        return Ok(env.run(|_| Some(Analysing::new(Game::default())))?);
    };
    if let Some(saved) = saved_as(input, env)? {
        return Ok(env.run(|_| Some(Analysing::saved(saved)))?);
    }
    let (records, mut status) = PlyOption::default().read_all(input, env)?;
    let mut games = Vec::new();
    for mut record in records {
        // What the reader assumed has been said.
        record.assumed = None;
        match args.ply.cut(record.clone()) {
            Ok(shown) => games.push((Message::Verbatim(record.name()), record.game, shown.game)),
            Err(error) => status = status.max(Failure::Read(error).report()),
        }
    }
    if !games.is_empty() {
        env.run(|_| Some(Analysing::one_of(games)))?;
    }
    Ok(status)
}

fn saved_as(input: &str, env: &Env) -> Result<Option<(AnalysisId, SavedAnalysis)>, ReadError> {
    let saved = world_in(&env.home).progress().analyses();
    let names = Vec::from_iter(saved.iter().map(|(_, own)| own.name.as_str()));
    Ok(name_among(input, &names, "saved analysis", &env.home)?.map(|at| saved[at].clone()))
}
