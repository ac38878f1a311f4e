//! `outflank convert`

mod html;
mod sheet;
mod text;

use std::time::Duration;

use super::{options::seconds, prelude::*};
use crate::{
    notation::{Origin, ReadError, pgn},
    puzzle::Puzzle,
};

/// More diagrams than this make no sheet that anyone prints, and no page that a phone opens.
const MOST_FIGURES: usize = 600;

/// Rewrite puzzles, boards or games in another format, or make a page that plays and prints
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  outflank convert rulebook-1 rulebook-2 --to html --answers > club.html"
)]
pub(super) struct Args {
    /// Ids, files, folders, - for standard input, or boards and games themselves. For html also lessons, or `course` for them all
    #[arg(required = true)]
    input: Vec<String>,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Format,
    /// For html: add an answer sheet, which shows and prints alone at PAGE.html#answers
    #[arg(long)]
    answers: bool,
    /// For html: the heading of the page and of each sheet
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// For html: leave out an exercise whose first move takes over S seconds to prove [default: 60]
    #[arg(long, value_name = "S", value_parser = seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    ply: Ply,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The one-line board and a semicolon
    Obf,
    /// One game a line, without passes
    Transcript,
    /// A puzzle file, or a pack
    Toml,
    /// One game a line, with its passes and players
    Ggf,
    /// Games with their players and numbered moves
    Pgn,
    /// Boards in eight rows of text, each with its side and its goal
    Diagram,
    /// Numbered diagrams as one picture
    Svg,
    /// One file that plays in any browser, and prints as a worksheet
    Html,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let is_for_a_page = args.answers || args.title.is_some() || args.timeout.is_some();
    if is_for_a_page && !matches!(args.to, Format::Html) {
        let cause = "--answers, --title and --timeout are for a page";
        return Err(ReadError::new(Origin::named("--to"), cause, "write --to html").into());
    }
    match args.to {
        Format::Obf => print_each(args, env, |puzzle| Ok(format!("{};", puzzle.position()))),
        Format::Transcript => print_each(args, env, text::transcript_of),
        Format::Toml => text::print_toml(args, env),
        Format::Ggf => print_each(args, env, |puzzle| Ok(text::ggf_of(puzzle))),
        Format::Pgn => print_each(args, env, |puzzle| Ok(pgn::write(&puzzle.game, &puzzle.tags))),
        Format::Diagram => print_each(args, env, |puzzle| Ok(text::diagram_of(puzzle))),
        Format::Svg => sheet::print(args, env),
        Format::Html => html::print(args, env),
    }
}

/// For the formats in which each record stands alone.
fn print_each(
    args: &Args,
    env: &Env,
    text_of: impl Fn(&Puzzle) -> Result<String, ReadError>,
) -> Result<Status, Failure> {
    for_each_puzzle(args, env, |puzzle| {
        say(text_of(puzzle)?)?;
        Ok(())
    })
}

fn for_each_puzzle(
    args: &Args,
    env: &Env,
    mut write: impl FnMut(&Puzzle) -> Result<(), Failure>,
) -> Result<Status, Failure> {
    args.ply.for_each_in(&args.input, env, |puzzle| write(puzzle).map(|()| Status::Done))
}
