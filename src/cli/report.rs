//! `outflank report`

use std::{io, time::Duration};

use serde_json::{Value, json};

use super::{
    json::{self, merged},
    options::{Timeout, note_repeats, seconds, side},
    prelude::*,
};
use crate::{
    activity::{Surveying, own_subjects},
    board::Side,
    game::{Case, GameRecord, Subject, Survey, Weakness},
    notation::{Origin, ReadError, Repeats, Tags, name_fits},
    plain::{converse, examine_games, tell_notice},
    puzzle::Room,
    teaching::Roster,
};

/// Sum up many games of one player: results, discs lost, and the habits that cost the most
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank report club.pgn --player \"Ann Lee\"")]
pub(super) struct Args {
    /// Files or folders of games, or - for standard input [default: the games that you have played here]
    #[arg(value_name = "INPUT")]
    inputs: Vec<String>,
    /// Whose games: the name, or a part of it that fits only one player [default: the one who is in every game]
    #[arg(long, value_name = "NAME", requires = "inputs")]
    player: Option<String>,
    /// Only the games with this colour; or with no --player, this side of every game
    #[arg(long, value_name = "black|white", value_parser = side, visible_aliases = ["colour", "color"])]
    side: Option<Side>,
    /// Leave the first N moves of each game unjudged, such as the 8 of an XOT game
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    from: usize,
    /// In the line dialogue or with --json: stop analysing after S seconds, report what there is, and exit with status 3
    #[arg(long, value_name = "S", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// The games to report on.
struct Gathered {
    player: Option<String>,
    subjects: Vec<Subject>,
    status: Status,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let Gathered { player, mut subjects, status } =
        if args.inputs.is_empty() { own_games(env) } else { games_of_inputs(args, env)? };
    subjects.retain(|subject| args.side.is_none_or(|side| subject.side == side));
    if subjects.is_empty() {
        let help = "give a file of games, or finish some in `outflank play`";
        let refusal = ReadError::new(origin_of(args), "there is no such game to report on", help);
        return if status == Status::Done { Err(refusal.into()) } else { Ok(status) };
    }
    if subjects.iter().all(|subject| subject.record.line.squares().count() <= args.from) {
        let cause = format!("--from {} leaves no move to judge", args.from);
        return Err(ReadError::new(origin_of(args), cause, "give a smaller number").into());
    }
    for Subject { record, .. } in &mut subjects {
        record.given = record.given.max(args.from);
    }
    if env.is_full_screen() && !args.json {
        env.run(|world| Some(Surveying::start(player, subjects, world)))?;
        return Ok(status);
    }
    let mut world = env.world();
    let examined =
        examine_games(&subjects, Timeout { timeout: args.timeout }.limits(), env.home.clone())?;
    let survey = Survey::of(&subjects, &examined);
    if args.json {
        json::print(&fields_of(&survey, player.as_deref()))?;
    } else {
        converse(Surveying::as_it_stands(player, subjects, examined, &world), &mut world)?;
    }
    let is_unfinished = survey.examined < survey.results.games;
    Ok(if is_unfinished { status.max(Status::OutOfTime) } else { status })
}

fn origin_of(args: &Args) -> Origin {
    match &args.inputs[..] {
        [] => Origin::named("your games"),
        [only] => Origin::named(only),
        _ => Origin::named("the games"),
    }
}

fn own_games(env: &Env) -> Gathered {
    let mut world = env.world();
    let subjects = own_subjects(&world);
    tell_notice(&mut world);
    Gathered { player: None, subjects, status: Status::Done }
}

/// Only the games that may be the player's are held, so the archive can be of any size.
fn games_of_inputs(args: &Args, env: &Env) -> Result<Gathered, Failure> {
    let may_be_wanted = |tags: &Tags| {
        let mut names = [&tags.black, &tags.white].into_iter().flatten();
        args.player.as_ref().is_none_or(|wanted| names.any(|name| name_fits(wanted, name)))
    };
    let mut roster = Roster::default();
    let mut records = Vec::<GameRecord>::new();
    let mut repeats = Repeats::default();
    let mut room = Room::default();
    let status = PlyOption::default().for_each_in(&args.inputs, env, |read| {
        if read.game.moves().is_empty() {
            let help = "`outflank analyse` takes a position";
            let cause = "there are no moves here to report on";
            return Err(ReadError::new(read.origin.clone(), cause, help).into());
        }
        let is_wanted = may_be_wanted(&read.tags);
        if is_wanted && let Some(at) = repeats.earlier(&read.game, &read.tags, &read.origin) {
            records[at].tags.fill_from(read.tags.clone());
            return Ok(Status::Done);
        }
        roster.add(&read.tags);
        if is_wanted {
            room.take(Some(read), &origin_of(args)).map_err(io::Error::other)?;
            records.push(read.clone().into());
        }
        Ok(Status::Done)
    })?;
    note_repeats(&repeats);
    if roster.is_empty() {
        return Ok(Gathered { player: None, subjects: Vec::new(), status });
    }
    if let (None, Some(side)) = (&args.player, args.side) {
        let subjects = records.into_iter().map(|record| Subject { record, side }).collect();
        return Ok(Gathered { player: Some(side.to_string()), subjects, status });
    }
    let player = roster.player(args.player.as_deref(), origin_of(args))?;
    let subject = |record: GameRecord| {
        let side = *record.tags.sides_named(player).first()?;
        Some(Subject { record, side })
    };
    let subjects = records.into_iter().filter_map(subject).collect();
    Ok(Gathered { player: Some(player.into()), subjects, status })
}

fn fields_of(survey: &Survey, player: Option<&str>) -> Value {
    let openings = survey
        .openings
        .iter()
        .map(|row| merged([json!({"name": row.name, "side": row.side}), json!(row.results)]));
    let details = json!({
        "black": survey.by_side[0],
        "white": survey.by_side[1],
        "analysed": survey.examined,
        "enough_games": survey.has_enough_games(),
        "stages": survey.stages,
        "openings": Value::from_iter(openings),
        "wins_thrown": Value::from_iter(survey.wins_thrown.iter().map(example)),
        "mistakes": survey.mistakes,
        "unexplained": survey.unexplained,
        "habits": Value::from_iter(survey.habits.iter().map(habit)),
    });
    merged([json!({"player": player}), json!(survey.results), details])
}

fn habit(habit: &Weakness) -> Value {
    json!({
        "idea": habit.idea,
        "count": habit.count,
        "discs": habit.discs,
        "exact_discs": habit.exact_discs,
        "games": habit.games,
        "lesson": habit.idea.lesson.as_str(),
        "examples": Value::from_iter(habit.examples.iter().map(example)),
    })
}

fn example(Case { number, played, slip, .. }: &Case) -> Value {
    let game_move = json::game_move(*number, slip.ply, *played, slip.best.into());
    merged([game_move, json!({"loss": slip.loss, "exact": slip.is_exact})])
}
