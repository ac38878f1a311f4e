//! The commands: one file each, which reads input, asks the layers below, and prints.

mod args;
mod check;
mod convert;
mod edit;
mod explain;
mod json;
mod lesson;
mod list;
mod manual;
mod mine;
mod output;
mod plain;
mod play;
mod puzzle;
mod review;
mod solve;
mod spinner;
mod stats;
mod train;

use std::process::ExitCode;

use args::{Args, Command};
use output::Failure;

use crate::{progress::Progress, puzzle::Home, settings::Settings, tui};

/// Runs the `outflank` program with the process's own arguments.
pub fn main() -> ExitCode {
    let args = Args::from_env();
    let env = Env { home: Home::locate(), look: tui::Look::detect(args.ascii), plain: args.plain };
    let status = match args.command {
        None => puzzle::home(&env),
        Some(Command::Puzzle(args)) => puzzle::run(&args, &env),
        Some(Command::Lesson(args)) => lesson::run(&args, &env),
        Some(Command::Check(args)) => check::run(&args, &env),
        Some(Command::Edit(args)) => edit::run(&args, &env),
        Some(Command::Convert(args)) => convert::run(&args, &env),
        Some(Command::Play(args)) => play::run(&args, &env),
        Some(Command::Review(args)) => review::run(&args, &env),
        Some(Command::Train(args)) => train::run(&args, &env),
        Some(Command::Stats(args)) => stats::run(&args, &env),
        Some(Command::Mine(args)) => mine::run(&args, &env),
        Some(Command::Completions(args)) => manual::completions(&args),
        Some(Command::Man(args)) => manual::man_page(&args),
        Some(Command::List(args)) => list::run(&args, &env),
        Some(Command::Solve(args)) => solve::run(&args, &env),
        Some(Command::Explain(args)) => explain::run(&args, &env),
    };
    status.unwrap_or_else(Failure::report).into()
}

/// What every command is run with.
struct Env {
    home: Home,
    look: tui::Look,
    plain: bool,
}

impl Env {
    /// Whether to use the whole screen and not a line dialogue.
    fn is_full_screen(&self) -> bool {
        !self.plain && tui::has_terminal()
    }

    /// Broken settings are reported, and the defaults serve.
    fn progress(&self) -> Progress {
        let mut progress = Progress::new(&self.home);
        progress.hides_rating = Settings::load(&self.home)
            .inspect_err(|error| output::warn(error.report()))
            .is_ok_and(|settings| settings.hide_rating);
        progress
    }

    fn context(&self) -> tui::Context {
        tui::Context::new(self.look, self.home.clone())
    }
}
