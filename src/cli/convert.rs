//! `outflank convert`

use std::{cell::LazyCell, io, time::Duration};

use super::{material, options::seconds, prelude::*};
use crate::{
    board::Position,
    message::{BoardMessage, ReportMessage},
    notation::{Origin, ReadError, diagram, ggf, one_line_of, pgn, svg, transcript},
    page::{self, Material, Order, Page, Unrecorded},
    plain::Spinner,
    puzzle::{Library, Listing, Puzzle, format_line, to_toml},
};

/// More diagrams than this make no sheet that anyone prints, and no page that a phone opens.
const MOST_FIGURES: usize = 600;
const PATIENCE: Duration = Duration::from_secs(60);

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
    /// For html: add the answer sheet, which shows only in print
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
        Format::Html => html(args, env),
        Format::Pgn => each(args, env, |puzzle| Ok(say(pgn::write(&puzzle.game, &puzzle.tags))?)),
        Format::Diagram => each(args, env, |puzzle| Ok(say(diagram_of(puzzle))?)),
        Format::Obf => each(args, env, |puzzle| Ok(say(format_args!("{};", puzzle.position()))?)),
        Format::Transcript => each(args, env, |puzzle| Ok(say(transcript_of(puzzle)?)?)),
        Format::Ggf => each(args, env, |puzzle| Ok(say(ggf::write(&puzzle.game, &puzzle.tags))?)),
        Format::Toml => toml(args, env),
        Format::Svg => sheet(args, env),
    }
}

fn each(
    args: &Args,
    env: &Env,
    mut write: impl FnMut(&Puzzle) -> Result<(), Failure>,
) -> Result<Status, Failure> {
    let library = LazyCell::new(|| env.home.library());
    args.ply.for_each_in(&args.input, env, |puzzle| {
        write(in_full(puzzle, &library).as_ref().unwrap_or(puzzle)).map(|()| Status::Done)
    })
}

/// `list --json` leaves out the hint, the notes and the source, which the library still has.
fn in_full(
    listed: &Puzzle,
    library: &LazyCell<Library, impl FnOnce() -> Library>,
) -> Option<Puzzle> {
    let is_bare = [&listed.hint, &listed.notes, &listed.source].iter().all(|text| text.is_none());
    let id = listed.id.as_deref().filter(|_| is_bare)?;
    let own = Listing::find(id).and_then(|listing| listing.puzzle().ok());
    let own = own.or_else(|| library.find(id).cloned())?;
    ((own.position(), own.goal, own.name()) == (listed.position(), listed.goal, listed.name()))
        .then_some(own)
}

/// It reads back as the same position and goal.
fn diagram_of(puzzle: &Puzzle) -> String {
    let position = puzzle.position();
    let title = puzzle.title.iter().map(|title| format!("Title: {title}\n"));
    let goal = puzzle.goal.iter().map(|goal| format!("Goal: {goal}\n"));
    let board = format!("{}\n{} to move\n", diagram::write(position), position.to_move());
    title.chain([board]).chain(goal).collect()
}

fn html(args: &Args, env: &Env) -> Result<Status, Failure> {
    let (mut materials, mut status) = material::readable(&args.input, args.ply, env);
    if materials.len() > MOST_FIGURES {
        let cause = format!(
            "a page holds at most {MOST_FIGURES} puzzles and lessons, and here are {}",
            materials.len()
        );
        let help = "choose some, as with `outflank list --count 30 --json`";
        return Err(ReadError::new(Origin::named("--to html"), cause, help).into());
    }
    let library = LazyCell::new(|| env.home.library());
    for material in &mut materials {
        if let Material::Puzzle(puzzle) = material
            && let Some(whole) = in_full(puzzle, &library)
        {
            **puzzle = whole;
        }
    }
    let order = Order {
        title: args.title.as_deref().map(one_line_of),
        with_answers: args.answers,
        patience: args.timeout.unwrap_or(PATIENCE),
    };
    let spinner = Spinner::start();
    let Page { html, left_out, note } =
        page::write(&materials, &order).map_err(io::Error::other)?;
    drop(spinner);
    for (origin, why) in left_out {
        let (message, own) = match why {
            Unrecorded::Unsound(message) => (words(*message), Status::Unmet),
            Unrecorded::Stopped(why) => {
                (words(ReportMessage::NoTimeToRecord(origin, why)), Status::OutOfTime)
            }
        };
        warn(message);
        status = status.max(own);
    }
    note.into_iter().for_each(|note| warn(words(note)));
    say_all(html)?;
    Ok(status)
}

/// A game from another start, or one with no moves, is written as Edax does, with its board first.
fn transcript_of(Puzzle { game, origin, .. }: &Puzzle) -> Result<String, ReadError> {
    match (game.start(), transcript::write(game)) {
        (Position::START, moves) if !moves.is_empty() => Ok(moves),
        (start, moves) if moves.is_empty() && start != Position::START => Err(ReadError::new(
            origin.clone(),
            "this is a board with no game",
            "`outflank check` looks for a game that leads to it",
        )),
        (start, moves) => Ok(format!("{start};{moves}")),
    }
}

/// The first puzzle is held back until it is known whether others make this a pack.
fn toml(args: &Args, env: &Env) -> Result<Status, Failure> {
    let mut first = None;
    let mut is_pack = false;
    let in_pack = |text: String| say(format_args!("\n[[puzzle]]\n{}", text.trim_end()));
    let status = each(args, env, |puzzle| {
        if first.is_none() && !is_pack {
            first = Some(to_toml(puzzle));
            return Ok(());
        }
        if let Some(held) = first.take() {
            is_pack = true;
            say(format_line())?;
            in_pack(held)?;
        }
        Ok(in_pack(to_toml(puzzle))?)
    })?;
    if let Some(only) = first {
        say(format_args!("{}\n{}", format_line(), only.trim_end()))?;
    }
    Ok(status)
}

fn sheet(args: &Args, env: &Env) -> Result<Status, Failure> {
    let mut figures = Vec::new();
    let status = each(args, env, |puzzle| {
        if figures.len() == MOST_FIGURES {
            return Err(io::Error::other(format!(
                "a sheet holds at most {MOST_FIGURES} diagrams; convert fewer records"
            ))
            .into());
        }
        let position = puzzle.position();
        let caption = words(if position.is_over() {
            BoardMessage::Result(position)
        } else {
            BoardMessage::ToMove(position.to_move(), puzzle.goal)
        })
        .to_string();
        figures.push(svg::Figure {
            position,
            title: puzzle.title.clone().unwrap_or_default(),
            caption,
        });
        Ok(())
    })?;
    if !figures.is_empty() {
        say(svg::write(&figures).map_err(io::Error::other)?)?;
    }
    Ok(status)
}
