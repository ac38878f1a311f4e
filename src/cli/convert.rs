//! `outflank convert`

use std::{io, path::Path, time::Duration};

use super::{
    analyse::saved_as,
    games::{Candidates, PlayerOptions},
    material,
    options::seconds,
    prelude::*,
    status::reporting_errors,
};
use crate::{
    board::Position,
    message::{BoardMessage, ReportMessage},
    notation::{
        Annotated, Origin, ReadError, Stream, diagram, ggf, one_line_of, pgn, sgf, svg, transcript,
    },
    page::{self, PageRequest, Unrecorded, WrittenPage},
    plain::Spinner,
    puzzle::{Puzzle, file_of, format_line, table_of},
    store::{read_all_in, world_in},
};

/// With more, a picture is too long to print and a page too large for a phone.
const MOST_FIGURES: usize = 600;
const TIME_FOR_A_FIRST_MOVE: Duration = Duration::from_secs(60);

/// Rewrite puzzles, boards or games in another format, or make a page that plays and prints
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  outflank convert rulebook-1 rulebook-2 --to html --answers > club.html"
)]
pub(super) struct Args {
    /// Ids, files, folders, - for standard input, boards and games themselves, the names of saved analyses, or `repertoire`. For html also lessons, or `course` for them all
    #[arg(required = true)]
    input: Vec<String>,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: OutputFormat,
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
    ply: PlyOption,
    #[command(flatten)]
    players: PlayerOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum OutputFormat {
    /// The one-line board and a semicolon
    Obf,
    /// One game a line, without passes
    Transcript,
    /// A puzzle file, or a pack
    Toml,
    /// One game a line, with its passes and players
    Ggf,
    /// Games with their players, variations and comments
    Pgn,
    /// The same, for programs that read SGF
    Sgf,
    /// Boards in eight rows of text, each with its side and its goal
    Diagram,
    /// Numbered diagrams as one picture
    Svg,
    /// One file that plays in any browser, and prints as a worksheet
    Html,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let is_for_a_page = args.answers || args.title.is_some() || args.timeout.is_some();
    if is_for_a_page && !matches!(args.to, OutputFormat::Html) {
        let cause = "--answers, --title and --timeout are for a page";
        return Err(ReadError::new(Origin::named("--to"), cause, "write --to html").into());
    }
    if matches!(args.to, OutputFormat::Html) && args.players.is_given() {
        let cause = "--player and --years are not for a page";
        let help = "convert the games to pgn first, and make the page of that";
        return Err(ReadError::new(Origin::named("--to"), cause, help).into());
    }
    match args.to {
        OutputFormat::Obf => print_each(args, env, |puzzle| Ok(format!("{};", puzzle.position()))),
        OutputFormat::Transcript => print_each(args, env, transcript_of),
        OutputFormat::Toml => print_toml(args, env),
        OutputFormat::Ggf => print_each(args, env, |puzzle| Ok(ggf_of(puzzle))),
        OutputFormat::Pgn => print_each(args, env, |puzzle| Ok(pgn::write(&puzzle.annotated()))),
        OutputFormat::Sgf => print_each(args, env, |puzzle| Ok(sgf::write(&puzzle.annotated()))),
        OutputFormat::Diagram => print_each(args, env, |puzzle| Ok(diagram_of(puzzle))),
        OutputFormat::Svg => print_svg(args, env),
        OutputFormat::Html => print_html(args, env),
    }
}

impl OutputFormat {
    fn keeps_variations(self) -> bool {
        matches!(self, OutputFormat::Pgn | OutputFormat::Sgf)
    }

    fn keeps_only_the_main_line(self) -> bool {
        matches!(self, OutputFormat::Transcript | OutputFormat::Ggf | OutputFormat::Toml)
    }
}

/// Runs on each record of the inputs that is of the players and the years.
fn for_each(
    args: &Args,
    env: &Env,
    mut run: impl FnMut(&Puzzle) -> Result<Status, Failure>,
) -> Result<Status, Failure> {
    let records = args.input.iter().flat_map(|input| records_of(input, args.to, env));
    let mut has_warned = false;
    let run = |puzzle: &Puzzle| {
        if puzzle.variations.is_some() && args.to.keeps_only_the_main_line() && !has_warned {
            has_warned = true;
            warn(format_args!(
                "note: {}: variations and comments are left out; pgn and sgf keep them",
                puzzle.origin
            ));
        }
        run(puzzle)
    };
    if !args.players.is_given() {
        return args.ply.for_records(records, run);
    }
    let filter = args.players.filter(None);
    let origin = Origin::named(&args.input.join(", "));
    let Candidates { mut records, roster, status } =
        Candidates::read(records, &filter, None, &origin)?;
    let players = roster.players(&filter.players, &origin)?;
    records.retain(|game| {
        players.is_empty() || players.iter().any(|name| !game.tags.sides_named(name).is_empty())
    });
    if records.is_empty() {
        return Err(ReadError::new(origin, "no game is of those years", "").into());
    }
    Ok(status.max(args.ply.for_records(records.into_iter().map(Ok), run)?))
}

/// What an input holds, or else what the player has kept under that name.
fn records_of(input: &str, format: OutputFormat, env: &Env) -> Stream<Puzzle> {
    let mut records = read_all_in(input, &env.home).peekable();
    if records.peek().is_none_or(Result::is_ok) || Path::new(input).exists() {
        return Box::new(records);
    }
    let origin = Origin::named(input);
    let kept = match saved_as(input, env) {
        Ok(Some((_, analysis))) => vec![analysis.into()],
        _ if input.eq_ignore_ascii_case("repertoire") => repertoire(format, env),
        _ => return Box::new(records),
    };
    let nothing = kept.is_empty().then(|| {
        Err(ReadError::new(origin.clone(), "it has no lines yet", "`outflank openings` adds some"))
    });
    let record = move |Annotated { game, variations, tags }| {
        let variations = (!variations.is_bare()).then(|| variations.into());
        Ok(Puzzle { variations, ..Puzzle::bare(game, origin.clone()).tagged(tags) })
    };
    Box::new(kept.into_iter().map(record).chain(nothing))
}

/// A tree for each side, or for a format that has no variations a game for each line.
fn repertoire(format: OutputFormat, env: &Env) -> Vec<Annotated> {
    let trees = world_in(&env.home).progress().repertoire().trees();
    let lines_of = |tree: &Annotated| {
        Vec::from_iter(
            tree.variations.lines().iter().map(|line| Annotated::new(line, None, &tree.tags)),
        )
    };
    if format.keeps_variations() { trees } else { trees.iter().flat_map(lines_of).collect() }
}

/// For the formats in which each record stands alone.
fn print_each(
    args: &Args,
    env: &Env,
    text_of: impl Fn(&Puzzle) -> Result<String, ReadError>,
) -> Result<Status, Failure> {
    for_each(args, env, |puzzle| {
        say(text_of(puzzle)?)?;
        Ok(Status::Done)
    })
}

/// It reads back as the same position and goal.
fn diagram_of(puzzle: &Puzzle) -> String {
    let position = puzzle.position();
    let title = puzzle.title.iter().map(|title| format!("Title: {title}\n"));
    let goal = puzzle.goal.iter().map(|goal| format!("Goal: {goal}\n"));
    let board = format!("{}\n{} to move\n", diagram::write(position), position.to_move());
    title.chain([board]).chain(goal).collect()
}

fn ggf_of(Puzzle { game, tags, origin, .. }: &Puzzle) -> String {
    if let given @ 1.. = tags.given {
        warn(format_args!("note: {origin}: GGF cannot mark its {given} given moves; PGN can"));
    }
    ggf::write(game, tags)
}

/// A game from another start, or the start alone, is written as Edax does, with its board first.
fn transcript_of(Puzzle { game, origin, .. }: &Puzzle) -> Result<String, ReadError> {
    let start = game.start();
    let moves = transcript::write(game);
    if start == Position::START && !moves.is_empty() {
        Ok(moves)
    } else if start != Position::START && moves.is_empty() {
        let help = "`outflank check` looks for a game that leads to it";
        Err(ReadError::new(origin.clone(), "this is a board with no game", help))
    } else {
        Ok(format!("{start};{moves}"))
    }
}

/// The first puzzle is held back until it is known whether others make this a pack.
fn print_toml(args: &Args, env: &Env) -> Result<Status, Failure> {
    let mut first = None;
    let mut is_pack = false;
    let in_pack = |puzzle: &Puzzle| say(table_of(puzzle).trim_end());
    let status = for_each(args, env, |puzzle| {
        if first.is_none() && !is_pack {
            first = Some(puzzle.clone());
            return Ok(Status::Done);
        }
        if let Some(held) = first.take() {
            is_pack = true;
            say(format_line())?;
            in_pack(&held)?;
        }
        in_pack(puzzle)?;
        Ok(Status::Done)
    })?;
    if let Some(only) = first {
        say(file_of(&only).trim_end())?;
    }
    Ok(status)
}

fn print_svg(args: &Args, env: &Env) -> Result<Status, Failure> {
    let mut figures = Vec::new();
    let status = for_each(args, env, |puzzle| {
        if figures.len() == MOST_FIGURES {
            let cause =
                format!("a sheet holds at most {MOST_FIGURES} diagrams; convert fewer records");
            return Err(io::Error::other(cause).into());
        }
        figures.push(figure_of(puzzle));
        Ok(Status::Done)
    })?;
    if !figures.is_empty() {
        say(svg::write(&figures).map_err(io::Error::other)?)?;
    }
    Ok(status)
}

fn figure_of(puzzle: &Puzzle) -> svg::Figure {
    let position = puzzle.position();
    let caption = if position.is_over() {
        BoardMessage::Result(position)
    } else {
        BoardMessage::ToMove(position.to_move(), puzzle.goal)
    };
    let title = puzzle.title.clone().unwrap_or_default();
    svg::Figure { position, title, caption: words(caption).to_string() }
}

fn print_html(args: &Args, env: &Env) -> Result<Status, Failure> {
    let (materials, mut status) = reporting_errors(material::read_all(&args.input, args.ply, env));
    if materials.len() > MOST_FIGURES {
        let cause = format!(
            "a page holds at most {MOST_FIGURES} puzzles and lessons, and here are {}",
            materials.len()
        );
        let help = "choose some, as with `outflank list --count 30 --json`";
        return Err(ReadError::new(Origin::named("--to html"), cause, help).into());
    }
    let request = PageRequest {
        title: args.title.as_deref().map(one_line_of),
        with_answers: args.answers,
        patience: args.timeout.unwrap_or(TIME_FOR_A_FIRST_MOVE),
    };
    let spinner = Spinner::start();
    let WrittenPage { html, left_out, notes } =
        page::write(&materials, &request).map_err(io::Error::other)?;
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
    for note in notes {
        warn(words(note));
    }
    say_all(html)?;
    Ok(status)
}
