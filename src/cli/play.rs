//! `outflank play`

use super::{options::side, prelude::*};
use crate::{
    activity::Playing,
    board::{Game, Side},
    game::{Level, Match, start_with_handicap},
    store::Disk,
    tui::Start,
};

/// Play a game against the computer, with a coach. With no flags, an unfinished game goes on
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank play --level 3 --handicap 2")]
pub(super) struct Args {
    /// The opponent, from 1, which a child can beat, to 6 [default: 2]
    #[arg(long, value_name = "N", value_parser = level)]
    level: Option<Level>,
    /// Your colour [default: black]
    #[arg(long, value_name = "black|white", value_parser = side, visible_aliases = ["colour", "color"])]
    side: Option<Side>,
    /// Give Black so many corners
    #[arg(long, value_name = "0..4", value_parser = clap::value_parser!(u8).range(0..=4))]
    handicap: Option<u8>,
    /// Play without comments or counts
    #[arg(long)]
    no_coach: bool,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "S")]
    seed: Option<u32>,
    /// Start a new game even if one is unfinished
    #[arg(long)]
    new: bool,
}

fn level(text: &str) -> Result<Level, String> {
    text.parse()
        .ok()
        .and_then(Level::new)
        .ok_or(format!("the levels are 1 to {}", Level::STRONGEST.number()))
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let is_new = args.new
        || args.level.is_some()
        || args.side.is_some()
        || args.handicap.is_some()
        || args.seed.is_some();
    let may_ask = env.is_full_screen() && !is_new && !args.no_coach;
    if may_ask && Disk::new(&env.home).unfinished_game().is_none() {
        return Ok(env.open_screen(Start::NewGame)?);
    }
    env.run(|world| {
        let resumed = if is_new { None } else { world.store.unfinished_game() };
        let id = resumed.as_ref().map(|saved| saved.id);
        let mut game =
            resumed.map_or_else(|| new_game(args, world.random.u32(..)), |saved| saved.game);
        game.is_coached &= !args.no_coach;
        Some(Playing::new(id, game))
    })?;
    Ok(Status::Done)
}

fn new_game(args: &Args, any_seed: u32) -> Match {
    let line = Game::new(start_with_handicap(args.handicap.unwrap_or(0)));
    let player = args.side.unwrap_or(Side::Black);
    Match::new(line, player, args.level.unwrap_or(Level::DEFAULT), args.seed.unwrap_or(any_seed))
}
