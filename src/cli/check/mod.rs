//! `outflank check`

mod fields;
mod lesson;
mod puzzles;
mod verdict;
mod watch;

use std::{path::Path, sync::Arc};

use super::{options::Timeout, prelude::*};
use crate::{
    lesson::{Course, Lesson, is_lesson},
    notation::{Opened, Origin, ReadError},
    puzzle::{MOST_HELD, Puzzle, read_opened},
    solver::Goal,
    store::{files_in, hold_all, open_input, read_input},
};

/// Judge puzzle ideas, and prove lessons
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank check rulebook-1 --goal \"corner in 3\" --repair")]
pub(super) struct Args {
    /// Ids, files, folders, - for standard input, or boards and games themselves
    #[arg(required = true)]
    input: Vec<String>,
    /// Judge by this goal [default: the puzzle's, else the goals that suit the position]
    #[arg(long, value_name = "G")]
    goal: Option<Goal>,
    /// Find the smallest changes that make an unsound idea sound
    #[arg(long)]
    repair: bool,
    /// Check again whenever a file is saved, until Ctrl-C
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    ply: Ply,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

/// One record of the input.
enum Subject {
    Puzzle(Box<Puzzle>),
    Lesson(Arc<Lesson>),
    Unreadable(ReadError),
}

impl Subject {
    fn puzzle(&self) -> Option<&Puzzle> {
        if let Subject::Puzzle(puzzle) = self { Some(puzzle) } else { None }
    }
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let check = || puzzles::check_all(&all_of(args.input.iter(), args, env), args);
    if args.watch { watch::watch(&args.input, check) } else { check() }
}

/// An input that would take the records past the most that are held is refused.
fn all_of(inputs: impl Iterator<Item = impl AsRef<str>>, args: &Args, env: &Env) -> Vec<Subject> {
    let mut all = Vec::new();
    for input in inputs {
        let more = subjects(input.as_ref(), args, env);
        if all.len() + more.len() <= MOST_HELD {
            all.extend(more);
        } else {
            let cause = format!("with this, there are more than {MOST_HELD} records");
            let refusal =
                ReadError::new(Origin::named(input.as_ref()), cause, "check it by itself");
            all.push(Subject::Unreadable(refusal));
        }
    }
    all
}

fn subjects(input: &str, args: &Args, env: &Env) -> Vec<Subject> {
    let puzzles = |read: Vec<Result<Puzzle, ReadError>>| -> Vec<Subject> {
        let subject = |puzzle: Puzzle| Subject::Puzzle(Box::new(puzzle.for_goal(args.goal)));
        read.into_iter()
            .map(|puzzle| {
                puzzle
                    .and_then(|puzzle| args.ply.cut(puzzle))
                    .map_or_else(Subject::Unreadable, subject)
            })
            .collect()
    };
    if Path::new(input).is_dir() {
        let refusal = |cause: String| {
            vec![Subject::Unreadable(ReadError::new(Origin::named(input), cause, ""))]
        };
        let is_readme =
            |path: &Path| path.extension().is_some_and(|ending| ending == "md" || ending == "svg");
        return match files_in(Path::new(input))
            .map(|files| Vec::from_iter(files.into_iter().filter(|path| !is_readme(path))))
        {
            Ok(files) if files.is_empty() => refusal("this folder has no files to check".into()),
            Ok(files) => all_of(files.iter().map(|path| path.to_string_lossy()), args, env),
            Err(error) => refusal(format!("cannot be read: {error}")),
        };
    }
    match open_input(input) {
        Some(Err(error)) => vec![Subject::Unreadable(error)],
        Some(Ok(Opened::Toml(source))) if is_lesson(&source) => {
            let lesson = crate::lesson::read(&source).map(Arc::new);
            vec![lesson.map_or_else(Subject::Unreadable, Subject::Lesson)]
        }
        Some(Ok(opened)) => puzzles(hold_all(read_opened(opened), input)),
        None if input == "lessons" => {
            Course::shipped().lessons.into_iter().map(Subject::Lesson).collect()
        }
        None => match hold_all(read_input(input, &env.home), input) {
            read if read.iter().any(Result::is_ok) => puzzles(read),
            read => env
                .home
                .course()
                .find(input)
                .cloned()
                .map_or_else(|| puzzles(read), |lesson| vec![Subject::Lesson(lesson)]),
        },
    }
}
