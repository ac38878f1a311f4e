//! `outflank analyse`

use super::{games::ArchiveOption, prelude::*};
use crate::{
    activity::{Activity, Analysing},
    board::Game,
    message::Message,
    notation::ReadError,
    practice::{AnalysisId, SavedAnalysis},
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
    #[command(flatten)]
    archive: ArchiveOption,
}

pub(super) fn run(mut args: Args, env: &Env) -> Result<Status, Failure> {
    args.archive.give_back(&mut args.input);
    let (Some(board), status) = board_for(&args, env)? else { return Ok(Status::BadInput) };
    let (archive, of_games) = args.archive.read(env)?;
    env.run(|world| {
        world.set_archive(archive);
        Some(board)
    })?;
    Ok(status.max(of_games))
}

/// Nothing, if the input had no game, and that has been reported.
fn board_for(args: &Args, env: &Env) -> Result<(Option<Box<dyn Activity>>, Status), Failure> {
    let Some(input) = &args.input else {
        return Ok((Some(Analysing::new(Game::default()).into()), Status::Done));
    };
    if let Some(saved) = saved_as(input, env)? {
        return Ok((Some(Analysing::saved(saved).into()), Status::Done));
    }
    let (records, mut status) = PlyOption::default().read_all(input, env);
    let mut games = Vec::new();
    for record in records {
        match args.ply.cut(record.clone()) {
            Ok(shown) => {
                games.push((Message::Verbatim(record.name()), record.annotated(), shown.game))
            }
            Err(error) => status = status.max(Failure::Read(error).report()),
        }
    }
    Ok(((!games.is_empty()).then(|| Analysing::one_of(games)), status))
}

pub(super) fn saved_as(
    input: &str,
    env: &Env,
) -> Result<Option<(AnalysisId, SavedAnalysis)>, ReadError> {
    let saved = world_in(&env.home).progress().analyses();
    let names = Vec::from_iter(saved.iter().map(|(_, own)| own.name.as_str()));
    Ok(name_among(input, &names, "saved analysis", &env.home)?.map(|at| saved[at].clone()))
}
