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
    puzzle::{Puzzle, Room, read_opened},
    solver::Goal,
    store::{inputs_in, open_input, read_input},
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
    /// What is skipped gets its warning, and no verdict.
    fn unless_skipped(self) -> Option<Subject> {
        match self {
            Subject::Unreadable(warning) if warning.is_skip() => {
                warn(warning.report());
                None
            }
            subject => Some(subject),
        }
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        if let Subject::Puzzle(puzzle) = self { Some(puzzle) } else { None }
    }
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let check = || {
        let mut room = Room::default();
        let all = args.input.iter().flat_map(|input| subjects(input, args, env, &mut room));
        let all = Vec::from_iter(all.filter_map(Subject::unless_skipped));
        puzzles::check_all(&all, args)
    };
    if args.watch { watch::watch(&args.input, check) } else { check() }
}

fn subjects(input: &str, args: &Args, env: &Env, room: &mut Room) -> Vec<Subject> {
    let origin = Origin::named(input);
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
        return match inputs_in(Path::new(input)) {
            Ok(files) => files.iter().flat_map(|file| subjects(file, args, env, room)).collect(),
            Err(error) => vec![Subject::Unreadable(error)],
        };
    }
    match open_input(input) {
        Some(Err(error)) => vec![Subject::Unreadable(error)],
        Some(Ok(Opened::Toml(source))) if is_lesson(&source) => {
            let lesson = crate::lesson::read(&source).map(Arc::new);
            vec![lesson.map_or_else(Subject::Unreadable, Subject::Lesson)]
        }
        Some(Ok(opened)) => puzzles(room.hold(read_opened(opened), &origin)),
        None if input == "lessons" => {
            Course::shipped().lessons.into_iter().map(Subject::Lesson).collect()
        }
        None => match room.hold(read_input(input, &env.home), &origin) {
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
