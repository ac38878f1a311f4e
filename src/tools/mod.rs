//! The developers' commands, which `cargo xtask` runs.
//!
//! A command is its arguments and a function, a variant of [`Command`], and an arm in
//! [`xtask`]. It prints its results, and writes only to a path that it is given.

mod fit_difficulty;
mod games;
mod grow_library;
mod grow_midgame;
mod levels;
mod measure_coach;
mod openings;
mod output;
mod retag;
mod site;
mod solver;

use std::process::ExitCode;

use clap::Parser;

use output::Outcome;

/// Tools for working on outflank
#[derive(Parser)]
#[command(name = "xtask", bin_name = "cargo xtask")]
enum Command {
    Site(site::Args),
    FitEvaluation(solver::FitEvaluationArgs),
    FitSearch(solver::FitSearchArgs),
    FitLikeness(solver::FitLikenessArgs),
    FitPopularity(games::FitPopularityArgs),
    FitDifficulty(fit_difficulty::Args),
    GrowBook(openings::GrowBookArgs),
    MeasureBook(openings::MeasureBookArgs),
    MeasureCoach(measure_coach::Args),
    BalancedStarts(openings::BalancedStartsArgs),
    GrowLibrary(grow_library::Args),
    GrowMidgame(grow_midgame::GrowArgs),
    RecheckMidgame(grow_midgame::RecheckArgs),
    Retag(retag::Args),
    Levels(levels::Args),
}

/// Runs a developers' command with the process's own arguments.
pub fn xtask() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Site(args) => site::run(&args),
        Command::FitEvaluation(args) => solver::fit_evaluation(&args),
        Command::FitSearch(args) => solver::fit_search(&args),
        Command::FitLikeness(args) => solver::fit_likeness(&args),
        Command::FitPopularity(args) => games::fit_popularity(&args),
        Command::FitDifficulty(args) => fit_difficulty::run(&args),
        Command::GrowBook(args) => openings::grow_book(&args),
        Command::MeasureBook(args) => openings::measure_book(&args),
        Command::MeasureCoach(args) => measure_coach::run(&args),
        Command::BalancedStarts(args) => openings::balanced_starts(&args),
        Command::GrowLibrary(args) => grow_library::run(&args),
        Command::GrowMidgame(args) => grow_midgame::grow(&args),
        Command::RecheckMidgame(args) => grow_midgame::recheck(&args),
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
