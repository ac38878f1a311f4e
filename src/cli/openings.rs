//! `outflank openings`

use std::{io, path::Path, sync::Arc};

use serde_json::{Value, json};

use super::{
    json,
    options::{note_repeats, side},
    prelude::*,
};
use crate::{
    activity::{Explorer, drill_opening, drill_repertoire},
    board::{Game, Side},
    message::OpeningMessage,
    notation::{Origin, ReadError, Repeats},
    opening::{Archive, Candidate, Sheet, names},
    practice::starting_with_f5,
    store::name_among,
};

/// Explore the opening book and your own archive, or drill a repertoire
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank openings Tiger")]
pub(super) struct Args {
    /// The name of an opening, a file, - for standard input, or a board or game itself [default: the start]
    input: Option<String>,
    #[command(flatten)]
    ply: PlyOption,
    /// Count each move in these files or folders of games
    #[arg(long, value_name = "FILE", num_args = 1..)]
    games: Vec<String>,
    /// Play your repertoire from memory. With an INPUT, add that opening to it first
    #[arg(long, conflicts_with = "json")]
    drill: bool,
    /// The colour to drill
    #[arg(long, value_name = "black|white", value_parser = side, requires = "drill", visible_aliases = ["colour", "color"])]
    side: Option<Side>,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

pub(super) fn run(mut args: Args, env: &Env) -> Result<Status, Failure> {
    // `--games` takes all that follows it, and so may have taken the opening too.
    if args.input.is_none() && args.games.len() > 1 {
        args.input = args.games.pop_if(|last| last != "-" && !Path::new(last).exists());
    }
    let args = &args;
    let (lines, of_input) = lines_of(args, env)?;
    if lines.is_empty() {
        return Ok(of_input);
    }
    let mut archive = Archive::default();
    let mut repeats = Repeats::default();
    let of_games = PlyOption::default().for_each_in(&args.games, env, |record| {
        match repeats.earlier(&record.game, &record.tags, &record.origin) {
            Some(at) => archive.complete(at, &record.tags),
            None => archive.add(&record.game, &record.tags),
        }
        Ok(Status::Done)
    })?;
    note_repeats(&repeats);
    if of_games == Status::BadInput && archive.len() == 0 {
        return Ok(of_games);
    }
    let archive = (!args.games.is_empty()).then(|| Arc::new(archive));
    if args.drill {
        drill(args, &lines, archive, env)?;
    } else if let [line] = &lines[..]
        && !args.json
    {
        env.run(|world| Some(Explorer::new(line.clone(), archive, world)))?;
    } else {
        for line in &lines {
            print(Sheet::at_the_end_of(line, archive.as_deref()), args.json)?;
        }
    }
    Ok(of_input.max(of_games))
}

fn lines_of(args: &Args, env: &Env) -> Result<(Vec<Game>, Status), Failure> {
    let Some(input) = &args.input else { return Ok((vec![Game::default()], Status::Done)) };
    if let Some(line) = opening_named(input, env)? {
        return Ok((vec![line], Status::Done));
    }
    let (records, status) = args.ply.read_all(input, env)?;
    Ok((records.into_iter().map(|record| record.game.past_a_pass()).collect(), status))
}

fn opening_named(input: &str, env: &Env) -> Result<Option<Game>, ReadError> {
    let names = Vec::from_iter(names::all().iter().map(|&(name, _)| name));
    let place = name_among(input, &names, "opening", &env.home)?;
    Ok(place.and_then(|at| starting_with_f5(&names::all()[at].1)))
}

fn drill(
    args: &Args,
    lines: &[Game],
    archive: Option<Arc<Archive>>,
    env: &Env,
) -> Result<(), Failure> {
    let Some(input) = &args.input else {
        env.run(|world| Some(drill_repertoire(args.side, archive, world)))?;
        return Ok(());
    };
    let refusal = |cause, help| Err(ReadError::new(Origin::named(input), cause, help).into());
    let [line] = lines else {
        let help = "give one at a time; for an archive, use --games";
        return refusal("this has several games, and a drill takes one opening", help);
    };
    if starting_with_f5(line).is_none() {
        let help = "give the moves of the opening, such as f5d6c3";
        return refusal("a repertoire's lines begin at the usual start, and this does not", help);
    }
    env.run(|world| Some(drill_opening(line, args.side, archive, world)))?;
    Ok(())
}

fn print(sheet: Sheet, as_json: bool) -> io::Result<()> {
    if !as_json {
        let text = [OpeningMessage::Title(sheet.name), OpeningMessage::Moves(sheet.into())];
        return say_all(text.map(words).into_iter().filter(|part| !part.is_empty()));
    }
    json::print(&json::merged([
        json!(sheet.position),
        json!({"name": sheet.name, "in_book": sheet.is_in_book}),
        json!(sheet.results),
        json!({"moves": Value::from_iter(sheet.moves.iter().map(fields_of))}),
    ]))
}

fn fields_of(candidate: &Candidate) -> Value {
    let Candidate { square, name, leads_to, results, .. } = candidate;
    let own =
        json!({"move": square, "value": candidate.discs(), "name": name, "leads_to": leads_to});
    json::merged([own, json!(results)])
}
