//! The developers' commands, which `cargo xtask` runs.
//!
//! A command is a file with an `Args` and a `run`, a variant of [`Command`], and an arm in
//! [`xtask`]. It prints its results, and writes only to a path that it is given.

mod balanced_starts;
mod fit_difficulty;
mod fit_evaluation;
mod fit_likeness;
mod fit_search;
mod grow_book;
mod grow_library;
mod levels;
mod measure_book;
mod measure_coach;
mod output;
mod retag;

use std::process::ExitCode;

use clap::Parser;

use output::Outcome;

/// Tools for working on outflank
#[derive(Parser)]
#[command(name = "xtask", bin_name = "cargo xtask")]
enum Command {
    FitEvaluation(fit_evaluation::Args),
    FitSearch(fit_search::Args),
    FitLikeness(fit_likeness::Args),
    FitDifficulty(fit_difficulty::Args),
    GrowBook(grow_book::Args),
    MeasureBook(measure_book::Args),
    MeasureCoach(measure_coach::Args),
    BalancedStarts(balanced_starts::Args),
    GrowLibrary(grow_library::Args),
    Retag(retag::Args),
    Levels(levels::Args),
}

/// Runs a developers' command with the process's own arguments.
pub fn xtask() -> ExitCode {
    let outcome = match Command::parse() {
        Command::FitEvaluation(args) => fit_evaluation::run(&args),
        Command::FitSearch(args) => fit_search::run(&args),
        Command::FitLikeness(args) => fit_likeness::run(&args),
        Command::FitDifficulty(args) => fit_difficulty::run(&args),
        Command::GrowBook(args) => grow_book::run(&args),
        Command::MeasureBook(args) => measure_book::run(&args),
        Command::MeasureCoach(args) => measure_coach::run(&args),
        Command::BalancedStarts(args) => balanced_starts::run(&args),
        Command::GrowLibrary(args) => grow_library::run(&args),
        Command::Retag(args) => retag::run(&args),
        Command::Levels(args) => levels::run(&args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
