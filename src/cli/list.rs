//! `outflank list`

use std::io;

use fastrand::Rng;
use serde_json::{Value, json};

use super::{
    arguments::Choosing, earlier_sets::ExceptOption, json, prelude::*, status::reporting_errors,
};
use crate::{
    lesson::Course,
    message::{BoardMessage, MenuMessage},
    notation::{ReadError, transcript},
    puzzle::{CATALOGUE, Item, Library, Pool, Puzzle, SET_SIZE, Selection, ThemeName, set_from},
};

/// A longer id pushes the rest of its own row along.
const WIDEST_ID: usize = 40;

/// List the puzzles: the rulebook's, your own, and the library
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  outflank list --theme wedge --rating 900-1200 --count 10 --seed 3"
)]
pub(super) struct Args {
    /// List the lessons instead
    #[arg(long, conflicts_with_all = ["selection", "seed", "except"])]
    lessons: bool,
    #[command(flatten)]
    choosing: Choosing,
    /// Choose a set at random, spread over the themes and the ratings: 12, or --count. The same seed gives the same set
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    except: ExceptOption,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let errors = if args.lessons { lessons(args, env)? } else { puzzles(args, env)? };
    let (_, status) = reporting_errors::<()>(errors.into_iter().map(Err));
    Ok(status)
}

fn fields_of(puzzle: &Puzzle) -> Value {
    let own = json!({
        "title": puzzle.name(),
        "goal": puzzle.goal,
        "themes": puzzle.themes,
        "rating": puzzle.rating,
        "moves": puzzle.proof_game().map(transcript::write),
        "solution": puzzle.solution.main(),
        "variations": puzzle.solution.all().get(1..).unwrap_or_default(),
        "author": puzzle.author,
        "solutions": puzzle.solutions,
        "hint": puzzle.hint,
        "notes": puzzle.notes,
        "source": puzzle.source,
    });
    json::merged([json::about(puzzle), own])
}

/// Returns the errors of the files that could not be listed.
fn lessons(args: &Args, env: &Env) -> io::Result<Vec<ReadError>> {
    let Course { lessons, errors } = env.home.course();
    for lesson in &lessons {
        if args.json {
            json::print(&json!({
                "id": lesson.id,
                "title": lesson.title,
                "chapter": lesson.chapter,
                "steps": lesson.steps.len(),
                "exercises": lesson.exercises(),
            }))?;
        } else {
            say(format_args!("{:24} {:13} {}", lesson.id.as_str(), lesson.chapter, lesson.title))?;
        }
    }
    Ok(errors)
}

fn puzzles(args: &Args, env: &Env) -> Result<Vec<ReadError>, Failure> {
    let Library { puzzles, errors } = env.home.library();
    let ids = puzzles.iter().filter_map(|puzzle| puzzle.id.as_ref());
    let width = ids.map(String::len).max().unwrap_or(0).min(WIDEST_ID);
    let selections = args.choosing.selections(&puzzles)?;
    let used = args.except.read(env)?;
    let items = puzzles.into_iter().map(Item::from).chain(CATALOGUE.iter().map(Item::Listed));
    let fits = |item: &Item| selections.iter().any(|own| own.admits(item)) && !used.has(item);
    let mut chosen = Vec::from_iter(items.filter(fits));
    if let Some(seed) = args.seed {
        let pool = |own: &Selection| Pool {
            items: chosen.iter().filter(|item| own.admits(item)).cloned().collect(),
            weight: 1,
        };
        let count = args.choosing.count.unwrap_or(SET_SIZE);
        chosen = set_from(selections.iter().map(pool).collect(), count, &mut Rng::with_seed(seed));
        if (1..count).contains(&chosen.len()) {
            warn(format_args!("note: only {} of the {count} could be found", chosen.len()));
        }
    } else if selections[0].theme.is_some() || selections[0].ratings.is_some() {
        // A set for pupils should not open with a hard one from the rulebook.
        chosen.sort_by_key(Item::rating);
    }
    if chosen.is_empty() {
        warn(words(MenuMessage::NoPuzzleFits));
    }
    let count = args.choosing.count.unwrap_or(usize::MAX);
    for puzzle in chosen.iter().filter_map(Item::puzzle).take(count) {
        if args.json {
            json::print(&fields_of(&puzzle))?;
        } else {
            say(row(&puzzle, width).trim_end())?;
        }
    }
    Ok(errors)
}

fn row(puzzle: &Puzzle, id_width: usize) -> String {
    let id = puzzle.id.as_deref().unwrap_or_default();
    let side = words(BoardMessage::Side(puzzle.position().to_move()));
    let goal = puzzle.goal.map(|goal| words(BoardMessage::GoalName(goal))).unwrap_or_default();
    let rating = puzzle.rating.map(|rating| rating.to_string()).unwrap_or_default();
    let themes = Vec::from_iter(puzzle.themes.iter().map(ThemeName::as_str)).join(", ");
    let name = puzzle.name();
    format!("{id:id_width$}  {side}  {goal:13} {rating:>4}  {name:12}  {themes}")
}
