//! `outflank completions` and `outflank man`

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use super::status::{Failure, Status};

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  outflank completions bash > ~/.local/share/bash-completion/completions/outflank"
)]
pub(super) struct Completions {
    shell: Shell,
}

/// Print the man page, of the program or of one command
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank man check | man -l -")]
pub(super) struct ManPage {
    command: Option<String>,
}

pub(super) fn completions(args: &Completions, mut program: Command) -> Result<Status, Failure> {
    // The generator panics if it cannot write, so it is not given a pipe that might close.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "outflank", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Done)
}

pub(super) fn man_page(args: &ManPage, mut program: Command) -> Result<Status, Failure> {
    program.build();
    let command =
        args.command.as_ref().map_or(Some(&program), |name| program.find_subcommand(name));
    let command = command.ok_or_else(|| {
        io::Error::other("there is no such command; `outflank --help` lists them")
    })?;
    Man::new(command.clone()).render(&mut io::stdout())?;
    Ok(Status::Done)
}
