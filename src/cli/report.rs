//! `outflank report`

use std::time::Duration;

use serde_json::{Value, json};

use super::{
    games::{Candidates, YearsOption, no_archive},
    json::{self, merged},
    options::{Timeout, note_repeats, noted, seconds, side},
    prelude::*,
};
use crate::{
    activity::{Surveying, Whose, own_subjects},
    board::Side,
    game::{Case, GameRecord, ScoutedLine, Scouting, Subject, Survey, Weakness},
    notation::{Origin, ReadError, Repeats, transcript},
    opening::{GameFilter, names},
    plain::{converse, examine_games, tell_notice},
    puzzle::Puzzle,
    store::read_all_in,
};

/// Sum up many games of one player: your habits, or how to meet an opponent
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank report club.pgn --player \"Ann Lee\"")]
pub(super) struct Args {
    /// Files or folders of games, or - for standard input [default: the games that you have played here, or with --player your archive]
    #[arg(value_name = "INPUT")]
    inputs: Vec<String>,
    /// Whose games: the name, or a part of it that fits only one player [default: the one who is in every game]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// That player is you, so show what to drill, and where you left your repertoire
    #[arg(long)]
    mine: bool,
    #[command(flatten)]
    years: YearsOption,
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
        if args.inputs.is_empty() && args.player.is_none() {
            own_games(env)
        } else {
            games_of_inputs(args, env)?
        };
    let whose = match player {
        Some(name) if args.player.is_some() && !args.mine => Whose::Opponent(name),
        player => Whose::Own(player),
    };
    let years = GameFilter { years: args.years.years, ..GameFilter::default() };
    subjects.retain(|subject| years.admits_year(&subject.record.tags));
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
        env.run(|world| Some(Surveying::start(whose, subjects, world)))?;
        return Ok(status);
    }
    let mut world = env.world();
    let examined =
        examine_games(&subjects, Timeout { timeout: args.timeout }.limits(), env.home.clone())?;
    let survey = Survey::of(&subjects, &examined);
    if args.json {
        json::print(&merged([fields_of(&survey, whose.name()), preparation(&whose, &subjects)]))?;
    } else {
        converse(Surveying::as_it_stands(whose, subjects, examined, &world), &mut world)?;
    }
    let is_unfinished = survey.examined < survey.results.games;
    Ok(if is_unfinished { status.max(Status::OutOfTime) } else { status })
}

fn origin_of(args: &Args) -> Origin {
    match &args.inputs[..] {
        [] if args.player.is_some() => Origin::named("the archive"),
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

fn games_of_inputs(args: &Args, env: &Env) -> Result<Gathered, Failure> {
    let mut inputs = args.inputs.clone();
    if inputs.is_empty() {
        inputs.extend(env.home.archive_paths().iter().map(|path| path.to_string_lossy().into()));
    }
    if inputs.is_empty() {
        return Err(no_archive().into());
    }
    let game = |read: Result<Puzzle, ReadError>| {
        let read = noted(read?);
        if read.game.moves().is_empty() {
            let help = "`outflank analyse` takes a position";
            return Err(ReadError::new(read.origin, "there are no moves here to report on", help));
        }
        Ok(read)
    };
    let games = inputs.iter().flat_map(|input| read_all_in(input, &env.home)).map(game);
    let filter =
        GameFilter { players: Vec::from_iter(args.player.clone()), ..GameFilter::default() };
    let mut repeats = Repeats::default();
    let Candidates { records, roster, status } =
        Candidates::read(games, &filter, Some(&mut repeats), &origin_of(args))?;
    let records = records.into_iter().map(GameRecord::from);
    note_repeats(&repeats);
    if roster.is_empty() {
        return Ok(Gathered { player: None, subjects: Vec::new(), status });
    }
    if let (None, Some(side)) = (&args.player, args.side) {
        let subjects = records.map(|record| Subject { record, side }).collect();
        return Ok(Gathered { player: Some(side.to_string()), subjects, status });
    }
    let player = roster.player(args.player.as_deref(), origin_of(args))?;
    let subject = |record: GameRecord| {
        let side = *record.tags.sides_named(player).first()?;
        Some(Subject { record, side })
    };
    let subjects = records.filter_map(subject).collect();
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

/// How to meet an opponent. It has no fields for the player's own games.
fn preparation(whose: &Whose, subjects: &[Subject]) -> Value {
    let Whose::Opponent(name) = whose else { return Value::Null };
    let scoutings = Scouting::of(name, subjects);
    let all = |lines: fn(&Scouting) -> &Vec<ScoutedLine>| {
        Value::from_iter(scoutings.iter().flat_map(lines).map(scouted_line))
    };
    json!({
        "usual_lines": all(|own| &own.usual_lines),
        "weak_moves": all(|own| &own.weak_moves),
        "weak_lines": all(|own| &own.weak_lines),
    })
}

fn scouted_line(own: &ScoutedLine) -> Value {
    let line = json!({"side": own.side, "moves": transcript::write(&own.line), "name": names::last_named(&own.line)});
    let better =
        own.better_move().map(|(best, loss)| json!({"best": best, "loss": loss.round() as i32}));
    merged([line, json!(own.results), json!({"chances": own.chances}), json!(better)])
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
