//! `outflank check`

mod fields;
mod lesson;
mod puzzles;
mod verdict;
mod watch;

use std::{io, num::NonZeroUsize, sync::Arc};

use super::{material, options::Timeout, prelude::*};
use crate::{
    lesson::Lesson,
    notation::{Origin, ReadError, Source, is_toml},
    puzzle::{Puzzle, read_source},
    solver::Goal,
    teaching::Material,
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
    /// With --repair: print the puzzle with repair N made, as a puzzle file
    #[arg(long, value_name = "N", requires = "repair", conflicts_with_all = ["watch", "json"])]
    write: Option<NonZeroUsize>,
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
    fn of(read: Result<Material, ReadError>, goal: Option<Goal>) -> Option<Subject> {
        match read {
            Ok(Material::Puzzle(puzzle)) => Some(Subject::Puzzle(Box::new(puzzle.for_goal(goal)))),
            Ok(Material::Lesson(lesson)) => Some(Subject::Lesson(lesson)),
            Err(warning) if warning.is_skip() => {
                warn(warning.report());
                None
            }
            Err(error) => Some(Subject::Unreadable(error)),
        }
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        if let Subject::Puzzle(puzzle) = self { Some(puzzle) } else { None }
    }
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let subjects = |all: Vec<_>| {
        Vec::from_iter(all.into_iter().filter_map(|read| Subject::of(read, args.goal)))
    };
    let read_all = || subjects(material::read_all(&args.input, args.ply, env));
    let check = || puzzles::check_all(&read_all(), args);
    let Some(number) = args.write else {
        return if args.watch { watch::watch(&args.input, check) } else { check() };
    };
    // Standard input can be read only once, and its comments are wanted.
    let (all, typed) = match &args.input[..] {
        [input] if input == "-" => {
            let source = Source::read(Origin::named("standard input"), io::stdin())?;
            let read = read_source(source.clone()).map(|puzzle| puzzle.map(Material::from));
            (subjects(material::cut(read.collect(), args.ply)), Some(source))
        }
        _ => (read_all(), None),
    };
    match &all[..] {
        [Subject::Unreadable(_)] => puzzles::check_all(&all, args),
        [Subject::Puzzle(puzzle)] => {
            let file = typed.or_else(|| Source::open(puzzle.origin.path.as_deref()?).ok());
            verdict::write_repair(puzzle, file.filter(is_toml).as_ref(), number, args)
        }
        _ => {
            let help =
                "give it in a file of its own, or repair it in its pack with `outflank edit`";
            Err(ReadError::new(Origin::named("--write"), "this takes one puzzle", help).into())
        }
    }
}
