//! `cargo xtask grow-book`.

use std::{fs, path::PathBuf, time::Instant};

use super::{Outcome, output::OutFile};
use crate::{
    board::Position,
    opening::{Book, growing::BookPlan},
};

/// Compute the opening book, or go on with one that was stopped
#[derive(clap::Args)]
pub(super) struct Args {
    /// The file to write; the program's own is src/opening/book.bin. Delete it to start afresh
    out: PathBuf,
    /// The same seed gives the same book
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many positions it is to have
    #[arg(long, default_value_t = 24_000)]
    positions: usize,
    /// How many nodes to search for each
    #[arg(long, default_value_t = 1_200_000)]
    nodes: u64,
}

pub(super) fn run(args: &Args) -> Outcome {
    OutFile::at(&args.out)?;
    let so_far = if args.out.exists() { fs::read(&args.out)? } else { Vec::new() };
    let refusal = format!("{} is not a book, and is left as it is", args.out.display());
    let mut book = Book::from_bytes(&so_far).ok_or(refusal)?;
    let plan = BookPlan { positions: args.positions, nodes: args.nodes, seed: args.seed };
    let started = Instant::now();
    while book.grow(plan)? {
        // A kill must not leave half a file to go on from.
        let unfinished = args.out.with_extension("part");
        fs::write(&unfinished, book.to_bytes())?;
        fs::rename(&unfinished, &args.out)?;
        let start = book.moves(Position::START).first().map_or(0.0, |best| best.discs);
        let seconds = started.elapsed().as_secs();
        println!("{} positions after {seconds} s; the start is worth {start:+}", book.len());
    }
    Ok(())
}
