//! `outflank web`.

use std::io;

use super::prelude::*;
use crate::web::Server;

/// With the same port each time, a bookmark keeps working.
const USUAL_PORT: u16 = 8484;

/// Use the tutor in your browser, with the same progress as in the terminal
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank web")]
pub(super) struct Args {
    /// The port on this computer, or 0 for any free one [default: 8484, if it is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let on = |port| {
        let refusal =
            |why: io::Error| io::Error::other(format!("port {port} cannot be used: {why}"));
        Server::new(port, env.home.clone()).map_err(refusal)
    };
    let server = match args.port {
        Some(port) => on(port)?,
        None => on(USUAL_PORT).or_else(|_| on(0))?,
    };
    let address = server.address();
    let listening = server.listen()?;
    say(format!("The tutor is at {address}"))?;
    say("Only this computer can reach it. Ctrl-C stops it.")?;
    if !args.no_open && open::that_detached(&address).is_err() {
        warn("No browser could be started. Open that address in one.");
    }
    listening.join()?;
    Ok(Status::Done)
}
