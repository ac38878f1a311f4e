//! The puzzle file: one puzzle, or a pack of `[[puzzle]]` tables.

use std::{borrow::Borrow, ops::Range, path::Path};

use toml_writer::ToTomlValue;

use super::{AuthorsLines, Puzzle, ThemeName};
use crate::{
    board::Position,
    notation::{
        Fault, Origin, ReadError, Source, TomlTable, TomlValue, diagram, printable, toml_file,
        transcript,
    },
    solver::Goal,
};

const FORMAT: u32 = 1;
const PACK_KEYS: [&str; 2] = ["format", "puzzle"];
const PUZZLE_KEYS: [&str; 15] = [
    "id",
    "title",
    "goal",
    "to_move",
    "board",
    "moves",
    "solution",
    "solutions",
    "themes",
    "rating",
    "hint",
    "notes",
    "author",
    "source",
    "format",
];

/// Every puzzle of a file, in order. A bad one does not hide the others.
pub(crate) fn read(source: impl Borrow<Source>) -> impl Iterator<Item = Result<Puzzle, ReadError>> {
    with_pieces(source).map(|(_, puzzle)| puzzle)
}

/// The puzzles of a file, each with the piece of the text that it is in. A pack is parsed a table
/// at a time, since the whole of a large one would not fit in memory.
pub(super) fn with_pieces(
    source: impl Borrow<Source>,
) -> impl Iterator<Item = (Range<usize>, Result<Puzzle, ReadError>)> {
    let (pieces, refusal) = match tables_of(source.borrow()) {
        Ok(tables) if tables.is_empty() => {
            (Vec::from_iter(Some(0..source.borrow().text().len())), None)
        }
        Ok(tables) => (tables, None),
        Err(error) => (Vec::new(), Some((0..0, Err(error)))),
    };
    let has_many_pieces = pieces.len() > 1;
    // A puzzle with no id is named after its file, and among many by its number, bad ones included.
    let mut count = 0;
    let read_piece = move |piece: Range<usize>| {
        let source = source.borrow();
        let stem = Path::new(source.name()).file_stem().unwrap_or_default().to_string_lossy();
        let puzzles = puzzles_in(source, piece.clone()).unwrap_or_else(|fault| vec![Err(fault)]);
        let has_many = has_many_pieces || puzzles.len() > 1;
        let mut named = Vec::new();
        for mut read in puzzles {
            count += 1;
            if let Ok(Puzzle { id: id @ None, .. }) = &mut read {
                *id = Some(if has_many { format!("{stem}-{count}") } else { stem.to_string() });
            }
            let read = read.map_err(|fault| source.error(fault.shifted(piece.start)));
            named.push((piece.clone(), read));
        }
        named
    };
    refusal.into_iter().chain(pieces.into_iter().flat_map(read_piece))
}

/// Where each `[[puzzle]]` of a pack lies. An error before the first refuses the whole file.
pub(super) fn tables_of(source: &Source) -> Result<Vec<Range<usize>>, ReadError> {
    let starts = toml_file::table_starts(source.text(), "puzzle");
    let head = &source.text()[..starts.first().copied().unwrap_or(0)];
    let head = toml_file::parse(head, FORMAT).map_err(|fault| source.error(fault))?;
    if let Some(value) = head.values().find(|value| value.key() != "format") {
        return Err(source.error(stray(value)));
    }
    let ends = starts.iter().copied().skip(1).chain([source.text().len()]);
    Ok(starts.iter().zip(ends).map(|(&start, end)| start..end).collect())
}

/// The fault for a key that stands outside the tables of a pack.
fn stray(value: TomlValue) -> Fault {
    let fault = value.unknown_key(&PACK_KEYS);
    Fault { help: format!("{}; the rest go under each [[puzzle]]", fault.help), ..fault }
}

/// The outer fault is the whole piece's. The places of faults count from the start of the piece.
fn puzzles_in(source: &Source, piece: Range<usize>) -> Result<Vec<Result<Puzzle, Fault>>, Fault> {
    let root = toml_file::parse(&source.text()[piece.clone()], FORMAT)?;
    let pack = root.get("puzzle");
    let mut others = root.values().filter(|value| !PACK_KEYS.contains(&value.key()));
    if let Some(value) = others.find(|value| pack.is_some() || value.is_list_of_tables()) {
        return Err(stray(value));
    }
    let read = |table: &TomlTable| puzzle(table, source.origin_at(piece.start + table.span.start));
    let Some(pack) = pack else { return Ok(vec![read(&root)]) };
    let items = pack.items();
    if items.is_empty() {
        return Err(Fault::new(pack.span(), "this pack is empty", "add a [[puzzle]]"));
    }
    Ok(items.into_iter().map(|item| read(&item.table("goal and board")?)).collect())
}

fn puzzle(table: &TomlTable, origin: Origin) -> Result<Puzzle, Fault> {
    table.check_format(FORMAT)?;
    table.check_keys(&PUZZLE_KEYS)?;
    let Some(game) = table.game()? else {
        let help = "add `board` (eight rows of X, O and .) or `moves` (such as \"f5d6c3\")";
        return Err(Fault::new(table.span.clone(), "this puzzle has no position", help));
    };
    let solutions = table.number_from("solutions", 1)?.unwrap_or(1) as usize;
    let solution = table.get("solution").map(|value| solution(value, game.position(), solutions));
    let line = |key| Ok(table.line(key)?.filter(|text| !text.is_empty()));
    let notes = table.get("notes").map(TomlValue::text).transpose()?;
    Ok(Puzzle {
        id: line("id")?,
        title: line("title")?,
        solution: solution.transpose()?.unwrap_or_default(),
        solutions,
        goal: table.read("goal", read_goal)?,
        themes: table.get("themes").map(themes).transpose()?.unwrap_or_default(),
        rating: table.number_from("rating", 0)?,
        hint: line("hint")?,
        notes: notes.map(|notes| printable(notes.trim())),
        author: line("author")?,
        source: line("source")?,
        ..Puzzle::bare(game, origin)
    })
}

fn solution(value: TomlValue, position: Position, keys: usize) -> Result<AuthorsLines, Fault> {
    if !value.is_list() {
        return value.read(AuthorsLines::read);
    }
    let items = value.texts()?;
    value.read(|_| AuthorsLines::read_list(&items, position, keys))
}

/// A list, or one text with commas.
fn themes(value: TomlValue) -> Result<Vec<ThemeName>, Fault> {
    if value.is_list() {
        return Ok(value.texts()?.into_iter().map(ThemeName::from).collect());
    }
    let text = value.text()?;
    let names = text.split(',').map(str::trim).filter(|name| !name.is_empty());
    Ok(names.map(|name| name.to_owned().into()).collect())
}

pub(crate) fn read_goal(text: &str) -> Result<Goal, Fault> {
    text.parse().map_err(|error| {
        Fault::new(0..text.len(), format!("\"{text}\" is not a goal"), format!("{error}"))
    })
}

/// The keys of a puzzle in the order of a new file, each with its value as TOML if it has one.
pub(super) fn values(puzzle: &Puzzle) -> [(&'static str, Option<String>); 14] {
    let position = puzzle.position();
    let text = |text: &Option<String>| text.as_deref().map(str::to_toml_value);
    let lines = Some(puzzle.solution.to_string()).filter(|lines| !lines.is_empty());
    let themes = Vec::from_iter(puzzle.themes.iter().map(ThemeName::as_str));
    [
        ("id", text(&puzzle.id)),
        ("title", text(&puzzle.title)),
        ("goal", puzzle.goal.map(|goal| goal.to_string().to_toml_value())),
        ("to_move", Some(position.to_move().keyword().to_toml_value())),
        ("board", Some(format!("{}\n", diagram::write(position)).to_toml_value())),
        ("moves", puzzle.proof_game().map(|game| transcript::write(game).to_toml_value())),
        ("solution", text(&lines)),
        ("solutions", (puzzle.solutions != 1).then(|| puzzle.solutions.to_string())),
        ("themes", (!themes.is_empty()).then(|| themes.to_toml_value())),
        ("rating", puzzle.rating.map(|rating| rating.to_string())),
        ("hint", text(&puzzle.hint)),
        ("notes", text(&puzzle.notes)),
        ("author", text(&puzzle.author)),
        ("source", text(&puzzle.source)),
    ]
}

/// The line that opens every file.
pub(crate) fn format_line() -> String {
    format!("format = {FORMAT}")
}

/// A puzzle's keys, to follow the format line or a `[[puzzle]]` line.
fn to_toml(puzzle: &Puzzle) -> String {
    spelt_by(puzzle, str::to_owned)
}

pub(super) fn spelt_by(puzzle: &Puzzle, spelling: impl Fn(&str) -> String) -> String {
    let line =
        |(name, value): (&str, Option<String>)| Some(format!("{name} = {}\n", spelling(&value?)));
    values(puzzle).into_iter().filter_map(line).collect()
}

/// The text of a file that has only this puzzle.
pub(crate) fn file_of(puzzle: &Puzzle) -> String {
    format!("{}\n{}", format_line(), to_toml(puzzle))
}

/// A puzzle as a pack has it, after an empty line.
pub(crate) fn table_of(puzzle: &Puzzle) -> String {
    format!("\n[[puzzle]]\n{}", to_toml(puzzle))
}

pub(crate) fn pack_of(puzzles: impl IntoIterator<Item = Puzzle>) -> String {
    let tables = puzzles.into_iter().map(|puzzle| table_of(&puzzle));
    format!("{}\n{}", format_line(), String::from_iter(tables))
}
