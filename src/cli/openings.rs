//! `outflank openings`

use std::io;

use serde_json::{Value, json};

use super::{
    games::{ArchiveOption, PlayerOptions},
    json,
    options::side,
    prelude::*,
};
use crate::{
    activity::{
        Addition, Explorer, RepertoireTree, World, drill_lines, drill_opening, drill_repertoire,
    },
    board::{Game, Side},
    message::{OpeningMessage, RepertoireMessage},
    notation::{Origin, ReadError, transcript},
    opening::{Archive, Candidate, Sheet, names},
    plain::Spinner,
    practice::{DEPTHS, Line, Now, Repertoire, starting_with_f5},
    puzzle::Puzzle,
    solver::Solver,
    store::name_among,
};

/// Explore the opening book and your archive of games, or shape and drill a repertoire
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank openings Tiger")]
pub(super) struct Args {
    /// The name of an opening, a file, - for standard input, or a board or game itself [default: the start]
    input: Option<String>,
    #[command(flatten)]
    ply: PlyOption,
    #[command(flatten)]
    archive: ArchiveOption,
    #[command(flatten)]
    players: PlayerOptions,
    /// The colour of --player; or with --drill or --repertoire, your own
    #[arg(long, value_name = "black|white", value_parser = side, visible_aliases = ["colour", "color"])]
    side: Option<Side>,
    /// Play your repertoire from memory. With an INPUT, add that opening or those lines first
    #[arg(long, group = "own", conflicts_with = "json")]
    drill: bool,
    /// Show your repertoire as a tree, with its gaps. With an INPUT, add that first
    #[arg(long, group = "own")]
    repertoire: bool,
    /// Make the lines go as far as move N: those that are added, or with no INPUT all that are shorter
    #[arg(long, value_name = "N", value_parser = depth, requires = "own")]
    depth: Option<usize>,
    /// Print one JSON object for each position, or for each line of the repertoire
    #[arg(long)]
    json: bool,
}

fn depth(text: &str) -> Result<usize, String> {
    let refusal =
        || format!("give the number of a move, from {} to {}", DEPTHS.start(), DEPTHS.end());
    text.parse().ok().filter(|depth| DEPTHS.contains(depth)).ok_or_else(refusal)
}

pub(super) fn run(mut args: Args, env: &Env) -> Result<Status, Failure> {
    args.archive.give_back(&mut args.input);
    let args = &args;
    let is_for_the_repertoire = args.drill || args.repertoire;
    if args.side.is_some() && !is_for_the_repertoire && args.players.players.is_empty() {
        let cause = "it is not clear whose colour this is";
        let help =
            "add --player NAME for that player's colour, or --drill or --repertoire for your own";
        return Err(ReadError::new(Origin::named("--side"), cause, help).into());
    }
    let (records, of_input) = records_of(args, env)?;
    if records.is_empty() && args.input.is_some() {
        return Ok(of_input);
    }
    let only_drills =
        args.drill && args.input.is_none() && args.depth.is_none() && !args.archive.is_given();
    if only_drills {
        env.run(|world| Some(drill_repertoire(args.side, world)))?;
        return Ok(Status::Done);
    }
    let (whole, of_games) = args.archive.read(env)?;
    let chosen =
        args.players.choose(whole.clone(), args.side.filter(|_| !is_for_the_repertoire))?;
    if is_for_the_repertoire {
        with_the_repertoire(args, &records, whole, chosen, env)?;
        return Ok(of_input.max(of_games));
    }
    let mut lines = Vec::from_iter(records.into_iter().map(|record| record.game.past_a_pass()));
    lines.extend(args.input.is_none().then(Game::default));
    if let ([line], false) = (&lines[..], args.json) {
        env.run(|world| {
            world.set_archive(whole);
            Some(Explorer::with_archive(line.clone(), chosen, world))
        })?;
    } else {
        for line in &lines {
            print(Sheet::at_the_end_of(line, chosen.as_ref()), args.json)?;
        }
    }
    Ok(of_input.max(of_games))
}

fn records_of(args: &Args, env: &Env) -> Result<(Vec<Puzzle>, Status), Failure> {
    let Some(input) = &args.input else { return Ok((Vec::new(), Status::Done)) };
    match opening_named(input, env)? {
        Some(line) => Ok((vec![Puzzle::bare(line, Origin::argument())], Status::Done)),
        None => Ok(args.ply.read_all(input, env)),
    }
}

fn opening_named(input: &str, env: &Env) -> Result<Option<Game>, ReadError> {
    let usual = names::all().iter().map(|(name, line)| (*name, line));
    let others = usual.clone().flat_map(|(name, line)| {
        names::other_names(name).into_iter().map(move |other| (other, line))
    });
    let (names, lines): (Vec<&str>, Vec<&Game>) = usual.chain(others).unzip();
    let place = name_among(input, &names, "opening", &env.home)?;
    Ok(place.and_then(|at| starting_with_f5(lines[at])))
}

/// One line that names no side is an opening, which brings its likely replies.
fn opening_in(records: &[Puzzle]) -> Option<&Game> {
    let [only] = records else { return None };
    let is_bare = only.variations.is_none() && only.tags.repertoire_side().is_none();
    is_bare.then_some(&only.game).filter(|line| starting_with_f5(line).is_some())
}

fn with_the_repertoire(
    args: &Args,
    records: &[Puzzle],
    whole: Option<Archive>,
    chosen: Option<Archive>,
    env: &Env,
) -> Result<(), Failure> {
    let opening = opening_in(records);
    if let (Some(opening), true, None) = (opening, args.drill, args.depth) {
        env.run(|world| Some(drill_opening(opening, args.side, chosen.as_ref(), world)))?;
        return Ok(());
    }
    if !records.is_empty() || args.depth.is_some() {
        add(args, records, chosen.as_ref(), &mut env.world())?;
    }
    if args.json {
        let world = env.world();
        let repertoire = world.progress().repertoire().only(args.side, None);
        for line in &repertoire.lines {
            json::print(&fields_of_a_line(line, &repertoire, world.now()))?;
        }
        return Ok(());
    }
    env.run(|world| {
        world.set_archive(whole);
        Some(if args.drill {
            drill_lines(args.side, opening, world)
        } else {
            RepertoireTree::new(chosen, world).into()
        })
    })?;
    Ok(())
}

fn add(
    args: &Args,
    records: &[Puzzle],
    archive: Option<&Archive>,
    world: &mut World,
) -> Result<(), Failure> {
    let origin = Origin::named(args.input.as_deref().unwrap_or("your repertoire"));
    let refusal = |why| ReadError::new(origin.clone(), words(why), "");
    let repertoire = world.progress().repertoire();
    let opening = opening_in(records);
    let mut addition = match (opening, args.side) {
        (Some(opening), Some(side)) => {
            Addition::of_lines(repertoire.lines_for(side, opening, archive))
        }
        _ => Addition::of_records(records, args.side).map_err(refusal)?.ok_or_else(|| {
            let cause = "it is not clear which side these lines are for";
            ReadError::new(origin.clone(), cause, "add --side black or --side white")
        })?,
    };
    // The depth is also for the lines that are there already. None is cut, since nobody is asked.
    if let Some(depth) = args.depth.filter(|_| records.is_empty() || opening.is_some()) {
        let stem = opening.and_then(starting_with_f5);
        addition.gone = repertoire.only(args.side, stem.as_ref()).lines;
        addition.gone.retain(|line| line.moves.squares().count() < depth);
        addition.new.lines.extend(addition.gone.clone());
    }
    addition.depth = args.depth;
    let spinner = Spinner::start();
    let lines =
        addition.shaper(archive, world).run(&mut Solver::default()).map_err(io::Error::other)?;
    drop(spinner);
    warn(words(RepertoireMessage::Reshaped(addition.keep(lines, world).map_err(refusal)?)));
    Ok(())
}

fn fields_of_a_line(line: &Line, repertoire: &Repertoire, now: Now) -> Value {
    let notes = repertoire.notes.iter().filter(|note| line.has_note(note));
    let notes = notes.map(|note| json!({"ply": note.line.squares().count(), "text": note.text}));
    json!({
        "side": line.side,
        "moves": transcript::write(&line.moves),
        "name": names::last_named(&line.moves),
        "due_in": line.due_at().map(|time| now.days_until(time)),
        "notes": Value::from_iter(notes),
    })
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
