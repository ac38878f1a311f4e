//! The puzzle file: one puzzle, or a pack of `[[puzzle]]` tables.

use std::{borrow::Borrow, collections::VecDeque, ops::Range, path::Path};

use serde::Deserialize;
use toml::{
    Spanned,
    de::{DeString, DeValue},
};

use super::{AuthorsLines, Puzzle, ThemeName};
use crate::{
    notation::{
        Fault, Origin, ReadError, Setup, Source, one_line_of, printable,
        toml_file::{self, Value, Words, forgiving, read_in},
    },
    solver::Goal,
};

pub(super) const FORMAT: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a puzzle's keys, such as goal and board")]
struct Entry {
    #[serde(default, deserialize_with = "forgiving")]
    id: Option<String>,
    #[serde(default, deserialize_with = "forgiving")]
    title: Option<String>,
    goal: Option<Spanned<String>>,
    to_move: Option<Spanned<String>>,
    board: Option<Spanned<Words>>,
    moves: Option<Spanned<Words>>,
    solution: Option<Spanned<Words>>,
    #[serde(default, deserialize_with = "forgiving")]
    solutions: Option<usize>,
    #[serde(default, deserialize_with = "forgiving")]
    themes: Vec<ThemeName>,
    #[serde(default, deserialize_with = "forgiving")]
    rating: Option<u32>,
    hint: Option<String>,
    notes: Option<String>,
    #[serde(default, deserialize_with = "forgiving")]
    author: Option<String>,
    #[serde(default, deserialize_with = "forgiving")]
    source: Option<String>,
    /// Taken out before this is filled, and listed here so that a misspelling can suggest it.
    #[serde(rename = "format")]
    _format: Option<u32>,
}

/// Every puzzle of a file, in order. A bad one does not hide the others.
pub(crate) fn read(source: impl Borrow<Source>) -> impl Iterator<Item = Result<Puzzle, ReadError>> {
    Tables::new(source).map(|(_, puzzle)| puzzle)
}

/// The puzzles of a file, each with the piece of the text that it is in. A pack is parsed a table
/// at a time, since the whole of a large one would not fit in memory.
pub(super) struct Tables<S> {
    source: S,
    /// Where each `[[puzzle]]` starts.
    starts: Vec<usize>,
    pieces_read: usize,
    piece: Range<usize>,
    ready: VecDeque<Result<Puzzle, ReadError>>,
    /// The puzzles so far, good or bad. One with no id is named by its number.
    count: usize,
}

impl<S: Borrow<Source>> Tables<S> {
    pub fn new(source: S) -> Tables<S> {
        let starts = toml_file::table_starts(source.borrow().text(), "puzzle");
        Tables { source, starts, pieces_read: 0, piece: 0..0, ready: VecDeque::new(), count: 0 }
    }

    /// The error is in what stands before the first table, which refuses the whole file.
    pub fn is_pack(&self) -> Result<bool, ReadError> {
        let source = self.source.borrow();
        let Some(&first) = self.starts.first() else { return Ok(false) };
        let head = toml_file::parse(&source.text()[..first], FORMAT);
        let head = head.map_err(|fault| source.error(fault))?;
        match head.keys().next() {
            Some(key) => Err(source.error(stray(key))),
            None => Ok(true),
        }
    }

    fn read_piece(&mut self) {
        let source = self.source.borrow();
        let start = self.starts.get(self.pieces_read).copied().unwrap_or(0);
        let end = self.starts.get(self.pieces_read + 1).copied().unwrap_or(source.text().len());
        self.pieces_read += 1;
        self.piece = start..end;
        let text = &source.text()[start..end];
        let entries = match entries(text) {
            Ok(entries) => entries.into_iter().map(Ok).collect(),
            Err(fault) => vec![Err(fault)],
        };
        let has_many = self.starts.len() > 1 || entries.len() > 1;
        let stem = Path::new(source.name()).file_stem().unwrap_or_default().to_string_lossy();
        for entry in entries {
            self.count += 1;
            let read = entry.and_then(|entry| {
                let origin = source.origin_at(start + entry.span().start);
                let mut puzzle = puzzle(entry, text, origin)?;
                puzzle.id.get_or_insert_with(|| {
                    if has_many { format!("{stem}-{}", self.count) } else { stem.to_string() }
                });
                Ok(puzzle)
            });
            self.ready.push_back(read.map_err(|fault| source.error(fault.shifted(start))));
        }
    }
}

impl<S: Borrow<Source>> Iterator for Tables<S> {
    type Item = (Range<usize>, Result<Puzzle, ReadError>);

    fn next(&mut self) -> Option<Self::Item> {
        if self.pieces_read == 0
            && let Err(error) = self.is_pack()
        {
            self.pieces_read = self.starts.len();
            return Some((0..0, Err(error)));
        }
        if self.ready.is_empty() && self.pieces_read < self.starts.len().max(1) {
            self.read_piece();
        }
        Some((self.piece.clone(), self.ready.pop_front()?))
    }
}

fn stray(key: &Spanned<DeString>) -> Fault {
    let fault = toml_file::unknown(key.span(), "key", key.get_ref(), ["format", "puzzle"]);
    Fault { help: format!("{}; the rest go under each [[puzzle]]", fault.help), ..fault }
}

fn entries(text: &str) -> Result<Vec<Value<'_>>, Fault> {
    let mut table = toml_file::parse(text, FORMAT)?;
    let pack = table.remove("puzzle");
    let misplaced = table.iter().find(|(_, value)| {
        pack.is_some() || value.get_ref().get(0).is_some_and(|first| first.get_ref().is_table())
    });
    if let Some((key, _)) = misplaced {
        return Err(stray(key));
    }
    match pack.map(|pack| (pack.span(), toml_file::tables(pack))) {
        Some((span, tables)) if tables.is_empty() => {
            Err(Fault::new(span, "this pack is empty", "add a [[puzzle]]"))
        }
        Some((_, tables)) => Ok(tables),
        None => Ok(vec![Spanned::new(0..0, DeValue::Table(table))]),
    }
}

fn puzzle(mut value: Value, text: &str, origin: Origin) -> Result<Puzzle, Fault> {
    let span = value.span();
    if let DeValue::Table(table) = value.get_mut() {
        toml_file::take_format(table, FORMAT)?;
    }
    let count_span = value.get_ref().get("solutions").map_or(span.clone(), Spanned::span);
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
    if entry.solutions == Some(0) {
        return Err(Fault::new(
            count_span,
            "a puzzle needs at least one solution",
            "write solutions = 1",
        ));
    }
    let solutions = entry.solutions.unwrap_or(1);
    let read_solution = |written: Spanned<Words>| {
        read_in(&written, text, |whole| match written.get_ref() {
            Words::Text(_) => AuthorsLines::read(whole),
            Words::List(items) => AuthorsLines::read_list(items, game.position(), solutions),
        })
    };
    let solution = entry.solution.map(read_solution).transpose()?;
    let one_line =
        |text: Option<String>| text.map(|text| one_line_of(&text)).filter(|text| !text.is_empty());
    Ok(Puzzle {
        id: one_line(entry.id),
        title: one_line(entry.title),
        goal: entry.goal.map(|goal| read_in(&goal, text, read_goal)).transpose()?,
        solution: solution.unwrap_or_default(),
        solutions,
        themes: entry.themes,
        rating: entry.rating,
        hint: one_line(entry.hint),
        notes: entry.notes.map(|notes| printable(notes.trim())),
        author: one_line(entry.author),
        source: one_line(entry.source),
        ..Puzzle::bare(game, origin)
    })
}

pub(crate) fn read_goal(text: &str) -> Result<Goal, Fault> {
    text.parse().map_err(|error| {
        Fault::new(0..text.len(), format!("\"{text}\" is not a goal"), format!("{error}"))
    })
}
