//! The commands: one file each, which reads input, asks the layers below, and prints.

mod analyse;
mod arguments;
mod check;
mod class;
mod convert;
mod earlier_sets;
mod edit;
mod explain;
mod games;
mod json;
mod lesson;
mod list;
mod mail;
mod manual;
mod material;
mod mine;
mod openings;
mod options;
mod play;
mod puzzle;
mod report;
mod review;
mod solve;
mod stats;
mod status;
mod surroundings;
mod train;
mod web;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use status::Failure;
use surroundings::Env;

/// An Othello puzzle trainer and strategy tutor that proves what it says.
#[derive(Parser)]
#[command(name = "outflank", version, after_help = "Example:\n  outflank puzzle rulebook-1")]
struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    /// Use a line dialogue with no screen control, for screen readers and pipes
    #[arg(long, global = true, display_order = 100)]
    plain: bool,
    /// Draw with ASCII characters only
    #[arg(long, global = true, display_order = 100)]
    ascii: bool,
}

#[derive(Subcommand)]
enum Command {
    Web(web::Args),
    Puzzle(puzzle::Args),
    Lesson(lesson::Args),
    List(list::Args),
    Solve(solve::Args),
    Explain(explain::Args),
    Check(check::Args),
    Edit(edit::Args),
    Convert(convert::Args),
    Class(class::Args),
    Play(play::Args),
    Review(review::Args),
    Analyse(analyse::Args),
    Openings(openings::Args),
    Report(report::Args),
    Train(train::Args),
    Stats(stats::Args),
    Mine(mine::Args),
    Completions(manual::Completions),
    Man(manual::ManPage),
}

/// Runs the `outflank` program with the process's own arguments.
pub fn main() -> ExitCode {
    let args = Args::parse_from(arguments::protect_boards(std::env::args_os()));
    let env = Env::new(args.plain, args.ascii);
    let status = match args.command {
        None => puzzle::home(&env),
        Some(Command::Web(args)) => web::run(&args, &env),
        Some(Command::Puzzle(args)) => puzzle::run(&args, &env),
        Some(Command::Lesson(args)) => lesson::run(&args, &env),
        Some(Command::List(args)) => list::run(&args, &env),
        Some(Command::Solve(args)) => solve::run(&args, &env),
        Some(Command::Explain(args)) => explain::run(&args, &env),
        Some(Command::Check(args)) => check::run(&args, &env),
        Some(Command::Edit(args)) => edit::run(&args, &env),
        Some(Command::Convert(args)) => convert::run(&args, &env),
        Some(Command::Class(args)) => class::run(&args, &env),
        Some(Command::Play(args)) => play::run(&args, &env),
        Some(Command::Review(args)) => review::run(&args, &env),
        Some(Command::Analyse(args)) => analyse::run(args, &env),
        Some(Command::Openings(args)) => openings::run(args, &env),
        Some(Command::Report(args)) => report::run(&args, &env),
        Some(Command::Train(args)) => train::run(&args, &env),
        Some(Command::Stats(args)) => stats::run(&args, &env),
        Some(Command::Mine(args)) => mine::run(&args, &env),
        Some(Command::Completions(args)) => manual::completions(&args, Args::command()),
        Some(Command::Man(args)) => manual::man_page(&args, Args::command()),
    };
    status.unwrap_or_else(Failure::report).into()
}

/// What every command's file imports.
mod prelude {
    pub(super) use super::{
        options::{INPUT_HELP, PlyOption},
        status::{Failure, Status},
        surroundings::Env,
    };
    pub(super) use crate::plain::{say, say_all, warn, words};
}
