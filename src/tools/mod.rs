//! The developers' commands, which `cargo xtask` runs: one file each.

use std::process::ExitCode;

use clap::Parser;

/// Tools for working on outflank
#[derive(Parser)]
#[command(name = "cargo xtask", arg_required_else_help = true)]
struct Args {}

/// Runs a developers' command with the process's own arguments.
pub fn xtask() -> ExitCode {
    Args::parse();
    ExitCode::SUCCESS
}
