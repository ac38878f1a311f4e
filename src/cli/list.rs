//! `outflank list`

use std::io;

use serde::Serialize;

use super::{
    json::{self, About},
    prelude::*,
    selection::Choosing,
    status::reporting_errors,
};
use crate::{
    board::Move,
    lesson::{Course, LessonName},
    message::{BoardMessage, MenuMessage},
    notation::{ReadError, transcript},
    puzzle::{CATALOGUE, Item, Library, Puzzle, ThemeName},
    solver::Goal,
};

/// A longer id pushes the rest of its own row along.
const WIDEST_ID: usize = 40;

/// List the puzzles: the rulebook's, your own, and the library
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank list --theme wedge --rating 900-1200 --count 10")]
pub(super) struct Args {
    /// List the lessons instead
    #[arg(long, conflicts_with = "selection")]
    lessons: bool,
    #[command(flatten)]
    choosing: Choosing,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let errors = if args.lessons { lessons(args, env)? } else { puzzles(args, env)? };
    let (_, status) = reporting_errors::<()>(errors.into_iter().map(Err));
    Ok(status)
}

#[derive(Serialize)]
struct ListedLesson<'a> {
    id: &'a LessonName,
    title: &'a str,
    chapter: &'a str,
    steps: usize,
    exercises: usize,
}

#[derive(Serialize)]
struct ListedPuzzle<'a> {
    #[serde(flatten)]
    about: About<'a>,
    title: String,
    goal: Option<Goal>,
    themes: &'a [ThemeName],
    rating: Option<u32>,
    moves: Option<String>,
    solution: &'a [Move],
    variations: &'a [Vec<Move>],
    author: Option<&'a str>,
    solutions: usize,
    hint: Option<&'a str>,
    notes: Option<&'a str>,
    source: Option<&'a str>,
}

impl ListedPuzzle<'_> {
    fn of(puzzle: &Puzzle) -> ListedPuzzle<'_> {
        ListedPuzzle {
            about: About::of(puzzle),
            title: puzzle.name(),
            goal: puzzle.goal,
            themes: &puzzle.themes,
            rating: puzzle.rating,
            moves: puzzle.proof_game().map(transcript::write),
            solution: puzzle.solution.main(),
            variations: puzzle.solution.all().get(1..).unwrap_or_default(),
            author: puzzle.author.as_deref(),
            solutions: puzzle.solutions,
            hint: puzzle.hint.as_deref(),
            notes: puzzle.notes.as_deref(),
            source: puzzle.source.as_deref(),
        }
    }
}

/// Returns the errors of the files that could not be listed.
fn lessons(args: &Args, env: &Env) -> io::Result<Vec<ReadError>> {
    let Course { lessons, errors } = env.home.course();
    for lesson in &lessons {
        let listed = ListedLesson {
            id: &lesson.id,
            title: &lesson.title,
            chapter: &lesson.chapter,
            steps: lesson.steps.len(),
            exercises: lesson.exercises(),
        };
        if args.json {
            json::print(&listed)?;
        } else {
            say(format_args!("{:24} {:13} {}", listed.id.as_str(), listed.chapter, listed.title))?;
        }
    }
    Ok(errors)
}

fn puzzles(args: &Args, env: &Env) -> Result<Vec<ReadError>, Failure> {
    let Library { puzzles, errors } = env.home.library();
    let ids = puzzles.iter().filter_map(|puzzle| puzzle.id.as_ref());
    let width = ids.map(String::len).max().unwrap_or(0).min(WIDEST_ID);
    let selection = args.choosing.selection(&puzzles)?;
    let items = puzzles.into_iter().map(Item::from).chain(CATALOGUE.iter().map(Item::Listed));
    let mut chosen = Vec::from_iter(items.filter(|item| selection.admits(item)));
    // A set for pupils should not open with a hard one from the rulebook.
    if selection.theme.is_some() || selection.ratings.is_some() {
        chosen.sort_by_key(Item::rating);
    }
    if chosen.is_empty() {
        warn(words(MenuMessage::NoPuzzleFits));
    }
    let count = args.choosing.count.unwrap_or(usize::MAX);
    for puzzle in chosen.iter().filter_map(Item::puzzle).take(count) {
        if args.json {
            json::print(&ListedPuzzle::of(&puzzle))?;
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
