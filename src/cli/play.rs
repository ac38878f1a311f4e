//! `outflank play`

use fastrand::Rng;

use super::{
    arguments::minutes,
    games::{ArchiveOption, PlayerOptions},
    options::side,
    prelude::*,
};
use crate::{
    activity::{NewGame, Playing},
    board::{Game, Side},
    game::{Clock, Level, Match, start_with_handicap},
    notation::{Origin, ReadError},
    opening::{Archive, balanced_start},
    puzzle::Puzzle,
    store::world_in,
};

/// Play a game against the computer, with a coach. With no flags, an unfinished game goes on
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank play --level 3 --handicap 2")]
pub(super) struct Args {
    /// The opponent, from 1, which a child can beat, to 6 [default: 2, or 5 with --player, or 6 with --from]
    #[arg(long, value_name = "N", value_parser = level)]
    level: Option<Level>,
    /// Your colour [default: black, or with --from the side to move]
    #[arg(long, value_name = "black|white", value_parser = side, visible_aliases = ["colour", "color"])]
    side: Option<Side>,
    /// Give Black so many corners
    #[arg(long, value_name = "0..4", value_parser = clap::value_parser!(u8).range(0..=4))]
    handicap: Option<u8>,
    /// Play on from a puzzle, a file, or a board or game itself
    #[arg(long, value_name = "INPUT", conflicts_with_all = ["handicap", "xot"], allow_hyphen_values = true)]
    from: Option<String>,
    /// With --from: take the game's position after N moves, not its last
    #[arg(long, value_name = "N", requires = "from")]
    ply: Option<usize>,
    /// Start from eight random moves that favour neither side, or from any line of this file
    #[arg(long, value_name = "FILE", conflicts_with = "handicap")]
    xot: Option<Option<String>>,
    /// Give yourself so many minutes for all your moves
    #[arg(long, value_name = "MINUTES", value_parser = minutes, allow_negative_numbers = true)]
    clock: Option<u32>,
    /// Play without comments or counts
    #[arg(long)]
    no_coach: bool,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "S")]
    seed: Option<u32>,
    /// Start a new game even if one is unfinished
    #[arg(long)]
    new: bool,
    #[command(flatten, next_help_heading = "To spar against a player's own openings")]
    opponent: PlayerOptions,
    #[command(flatten)]
    archive: ArchiveOption,
}

fn level(text: &str) -> Result<Level, String> {
    text.parse()
        .ok()
        .and_then(Level::new)
        .ok_or(format!("the levels are 1 to {}", Level::STRONGEST.number()))
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let (theirs, status) = games_to_follow(args, env)?;
    let is_new = args.new
        || theirs.is_some()
        || args.level.is_some()
        || args.side.is_some()
        || args.handicap.is_some()
        || args.from.is_some()
        || args.xot.is_some()
        || args.clock.is_some()
        || args.seed.is_some();
    let may_ask = env.is_full_screen() && !is_new && !args.no_coach;
    if may_ask && world_in(&env.home).progress().game_to_resume().is_none() {
        return Ok(env.run(|world| Some(NewGame::new(world)))?);
    }
    let seed = args.seed.unwrap_or_else(|| fastrand::u32(..));
    let Some(new_game) = new_game(args, theirs.as_ref(), seed, env)? else {
        return Ok(Status::BadInput);
    };
    env.run(|world| {
        let resumed = if is_new { None } else { Playing::resumed(world) };
        let game = resumed.unwrap_or_else(|| Playing::sparring(new_game, theirs));
        Some(if args.no_coach { game.without_coach() } else { game })
    })?;
    Ok(status)
}

/// The opponent's games with the colour that the player has not. With no --side, that is White if
/// they have had it.
fn games_to_follow(args: &Args, env: &Env) -> Result<(Option<Archive>, Status), Failure> {
    if args.opponent.players.is_empty() {
        if args.archive.is_given() || args.opponent.is_given() {
            let cause = "it is not clear whose games to follow";
            let help = "add --player NAME, to spar against that player's openings";
            return Err(ReadError::new(Origin::named("--games and --years"), cause, help).into());
        }
        return Ok((None, Status::Done));
    }
    let (archive, status) = args.archive.read(env)?;
    let against = |side: Side| args.opponent.choose(archive.clone(), Some(side.other()));
    let theirs = match args.side {
        Some(side) => against(side)?,
        None if args.from.is_some() => args.opponent.choose(archive.clone(), None)?,
        None => against(Side::Black).or_else(|_| against(Side::White))?,
    };
    Ok((theirs, status))
}

/// Nothing, if an input had no game to start from, and that has been reported.
fn new_game(
    args: &Args,
    theirs: Option<&Archive>,
    seed: u32,
    env: &Env,
) -> Result<Option<Match>, Failure> {
    let mut random = Rng::with_seed(seed.into());
    let line = match (&args.from, &args.xot) {
        (Some(input), _) => {
            let starts =
                starts_in(input, PlyOption { ply: args.ply }, |record| record.game.clone(), env)?;
            let count = starts.len();
            if count > 1 {
                let origin = Origin::named(input);
                warn(format_args!("note: {origin} has {count} records, and this is the first"));
            }
            starts.into_iter().next()
        }
        (_, Some(Some(list))) => {
            random.choice(starts_in(list, PlyOption::default(), given_moves, env)?)
        }
        (_, Some(None)) => Some(balanced_start(&mut random)),
        _ => Some(Game::new(start_with_handicap(args.handicap.unwrap_or(0)))),
    };
    let Some(line) = line else { return Ok(None) };
    let (side, level) = match args.from {
        Some(_) => (line.position().to_move(), Level::STRONGEST),
        None => (Side::Black, Level::DEFAULT),
    };
    let side = theirs.and_then(|archive| archive.filter.side).map_or(side, Side::other);
    let level = if theirs.is_some() { Level::CLUB } else { level };
    let game = Match::new(line, args.side.unwrap_or(side), args.level.unwrap_or(level), seed);
    Ok(Some(Match { clock: args.clock.map(Clock::of), ..game }))
}

/// Those that a game marks as given, or else all.
fn given_moves(Puzzle { game, tags, .. }: &Puzzle) -> Game {
    game.after_moves(tags.given).filter(|_| tags.given > 0).unwrap_or(game.clone())
}

/// The games of an input that are not over. It is an error if all are.
fn starts_in(
    input: &str,
    ply: PlyOption,
    start_of: fn(&Puzzle) -> Game,
    env: &Env,
) -> Result<Vec<Game>, Failure> {
    let (records, status) = ply.read_all(input, env);
    // The full screen would cover the errors.
    if status != Status::Done {
        return Ok(Vec::new());
    }
    let (over, open): (Vec<Puzzle>, _) =
        records.into_iter().partition(|record| start_of(record).position().is_over());
    if let Some(record) = over.into_iter().next().filter(|_| open.is_empty()) {
        let help = "give a position from before its end: --from with --ply 30 takes the one after 30 moves";
        return Err(ReadError::new(record.origin, "this game is over", help).into());
    }
    Ok(open.iter().map(|record| start_of(record).past_a_pass()).collect())
}
