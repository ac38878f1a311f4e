//! The puzzle file: one puzzle, or a pack of `[[puzzle]]` tables.

use std::path::Path;

use serde::Deserialize;
use toml::{Spanned, de::DeValue};

use super::{Puzzle, ThemeName};
use crate::{
    notation::{
        Fault, ReadError, Source, one_line_of, printable,
        toml_file::{self, Setup, Value, Words, read_in},
        transcript,
    },
    solver::Goal,
};

pub(super) const FORMAT: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a puzzle's keys, such as goal and board")]
struct Entry {
    id: Option<String>,
    title: Option<String>,
    goal: Option<Spanned<String>>,
    to_move: Option<Spanned<String>>,
    board: Option<Spanned<Words>>,
    moves: Option<Spanned<Words>>,
    solution: Option<Spanned<Words>>,
    solutions: Option<Spanned<usize>>,
    #[serde(default)]
    themes: Vec<ThemeName>,
    rating: Option<u32>,
    hint: Option<String>,
    notes: Option<String>,
    source: Option<String>,
    /// Taken out before this is filled, and listed here so that a misspelling can suggest it.
    #[serde(rename = "format")]
    _format: Option<u32>,
}

/// Every puzzle of a file, in order. A bad one does not hide the others.
pub(crate) fn read(source: &Source) -> Vec<Result<Puzzle, ReadError>> {
    let entries = match entries(source.text()) {
        Ok(entries) => entries,
        Err(fault) => return vec![Err(source.error(fault))],
    };
    let stem = Path::new(source.name()).file_stem().unwrap_or_default().to_string_lossy();
    let is_pack = entries.len() > 1;
    let read = |(entry, number)| {
        let mut puzzle = puzzle(entry, source).map_err(|fault| source.error(fault))?;
        puzzle.id.get_or_insert_with(|| {
            if is_pack { format!("{stem}-{number}") } else { stem.to_string() }
        });
        Ok(puzzle)
    };
    entries.into_iter().zip(1..).map(read).collect()
}

fn entries(text: &str) -> Result<Vec<Value<'_>>, Fault> {
    let mut table = toml_file::parse(text, FORMAT)?;
    let pack = table.remove("puzzle");
    let stray = table.iter().find(|(_, value)| {
        pack.is_some() || value.get_ref().get(0).is_some_and(|first| first.get_ref().is_table())
    });
    if let Some((key, _)) = stray {
        let fault = toml_file::unknown(key.span(), "key", key.get_ref(), ["format", "puzzle"]);
        return Err(Fault {
            help: format!("{}; the rest go under each [[puzzle]]", fault.help),
            ..fault
        });
    }
    match pack.map(|pack| (pack.span(), toml_file::tables(pack))) {
        Some((span, tables)) if tables.is_empty() => {
            Err(Fault::new(span, "this pack is empty", "add a [[puzzle]]"))
        }
        Some((_, tables)) => Ok(tables),
        None => Ok(vec![Spanned::new(0..0, DeValue::Table(table))]),
    }
}

fn puzzle(mut value: Value, source: &Source) -> Result<Puzzle, Fault> {
    let text = source.text();
    let span = value.span();
    if let DeValue::Table(table) = value.get_mut() {
        toml_file::take_format(table, FORMAT)?;
    }
    let entry: Entry = toml_file::decode(value)?;
    let setup = Setup {
        board: entry.board.as_ref(),
        moves: entry.moves.as_ref(),
        to_move: entry.to_move.as_ref(),
    };
    let help = "add `board` (eight rows of X, O and .) or `moves` (such as \"f5d6c3\")";
    let game = setup
        .game(text)?
        .ok_or_else(|| Fault::new(span.clone(), "this puzzle has no position", help))?;
    if let Some(count) = entry.solutions.as_ref().filter(|count| *count.get_ref() == 0) {
        return Err(Fault::new(
            count.span(),
            "a puzzle needs at least one solution",
            "write solutions = 1",
        ));
    }
    let solution =
        entry.solution.map(|line| read_in(&line, text, transcript::read_moves)).transpose()?;
    let one_line =
        |text: Option<String>| text.map(|text| one_line_of(&text)).filter(|text| !text.is_empty());
    Ok(Puzzle {
        id: one_line(entry.id),
        title: one_line(entry.title),
        goal: entry.goal.map(|goal| read_in(&goal, text, read_goal)).transpose()?,
        solution: solution.unwrap_or_default(),
        solutions: entry.solutions.map_or(1, Spanned::into_inner),
        themes: entry.themes,
        rating: entry.rating,
        hint: one_line(entry.hint),
        notes: entry.notes.map(|notes| printable(notes.trim())),
        source: one_line(entry.source),
        ..Puzzle::bare(game, source.origin_at(span.start))
    })
}

pub(crate) fn read_goal(text: &str) -> Result<Goal, Fault> {
    text.parse().map_err(|error| {
        Fault::new(0..text.len(), format!("\"{text}\" is not a goal"), format!("{error}"))
    })
}
