//! Puzzles as TOML: new text, or changes to a file that keep its comments and its other puzzles.

use std::path::{Path, PathBuf};

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, Value};

use super::{Puzzle, ThemeName, file};
use crate::notation::{Origin, ReadError, Source, diagram, transcript};

/// The keys of a puzzle in the order of a new file, each with its value if it has one.
fn fields(puzzle: &Puzzle) -> [(&'static str, Option<Value>); 13] {
    let position = puzzle.position();
    let text = |text: &Option<String>| text.as_deref().map(Value::from);
    [
        ("id", text(&puzzle.id)),
        ("title", text(&puzzle.title)),
        ("goal", puzzle.goal.map(|goal| goal.to_string().into())),
        ("to_move", Some(position.to_move().keyword().into())),
        ("board", Some(format!("{}\n", diagram::write(position)).into())),
        ("moves", puzzle.proof_game().map(|game| transcript::write(game).into())),
        (
            "solution",
            (!puzzle.solution.is_empty()).then(|| transcript::write_line(&puzzle.solution).into()),
        ),
        ("solutions", (puzzle.solutions != 1).then(|| (puzzle.solutions as i64).into())),
        (
            "themes",
            (!puzzle.themes.is_empty())
                .then(|| puzzle.themes.iter().map(ThemeName::as_str).collect()),
        ),
        ("rating", puzzle.rating.map(|rating| i64::from(rating).into())),
        ("hint", text(&puzzle.hint)),
        ("notes", text(&puzzle.notes)),
        ("source", text(&puzzle.source)),
    ]
}

/// Writes only the keys that differ from `old`, so that the rest stay as their author typed them.
fn update(table: &mut Table, old: Option<&Puzzle>, new: &Puzzle) {
    let shown = |value: &Option<Value>| value.as_ref().map(Value::to_string);
    let old_fields = old.map(fields);
    let is_moved = old.is_none_or(|old| old.game != new.game);
    for (at, (name, value)) in fields(new).into_iter().enumerate() {
        let is_position = matches!(name, "to_move" | "board" | "moves");
        if old_fields.as_ref().is_some_and(|old| shown(&old[at].1) == shown(&value))
            && !(is_position && is_moved)
        {
            continue;
        }
        match value {
            Some(value) => set_value(table, name, value),
            None => remove_keeping_comments(table, &spelling(table, name)),
        }
    }
}

/// Sets a key, keeping the comments round it.
pub(crate) fn set_value(table: &mut Table, name: &str, mut value: Value) {
    let key = spelling(table, name);
    match table.get_mut(&key).and_then(Item::as_value_mut) {
        Some(slot) => {
            *value.decor_mut() = slot.decor().clone();
            *slot = value;
        }
        None => table[&key] = Item::Value(value),
    }
}

/// The key as this table capitalises it.
fn spelling(table: &Table, name: &str) -> String {
    table
        .iter()
        .map(|(key, _)| key)
        .find(|key| key.eq_ignore_ascii_case(name))
        .unwrap_or(name)
        .into()
}

/// The comments round a key move to the line above `board`.
fn remove_keeping_comments(table: &mut Table, key: &str) {
    let Some((key, item)) = table.remove_entry(key) else { return };
    let raw = [key.leaf_decor().prefix(), item.as_value().and_then(|value| value.decor().suffix())];
    let lines = raw
        .into_iter()
        .flatten()
        .filter_map(|raw| raw.as_str())
        .flat_map(str::lines)
        .map(str::trim);
    let comments: String =
        lines.filter(|line| line.starts_with('#')).map(|line| format!("{line}\n")).collect();
    if let Some(mut board) = table.key_mut(&spelling(table, "board")) {
        let own =
            board.leaf_decor().prefix().and_then(|raw| raw.as_str()).unwrap_or_default().to_owned();
        board.leaf_decor_mut().set_prefix(comments + &own);
    }
}

fn table_of(puzzle: &Puzzle) -> Table {
    let mut table = Table::new();
    update(&mut table, None, puzzle);
    table
}

/// The line that opens every file.
pub(crate) fn format_line() -> String {
    format!("format = {}", file::FORMAT)
}

/// A puzzle's keys, to follow the format line or a `[[puzzle]]` line.
pub(crate) fn to_toml(puzzle: &Puzzle) -> String {
    DocumentMut::from(table_of(puzzle)).to_string()
}

/// A file's new content, worked out but not yet written.
#[derive(Clone, Debug)]
pub(crate) struct Save {
    pub path: PathBuf,
    /// The name of the puzzle that would be overwritten, if one would.
    pub replaces: Option<String>,
    pub text: String,
    /// What the file held when this was worked out. Nothing, if there was no file.
    pub before: Option<Vec<u8>>,
}

impl Save {
    /// In a pack the puzzle takes the place of `opened`, or goes at the end if that is not there.
    pub fn plan(
        path: &Path,
        before: Option<Vec<u8>>,
        puzzle: &Puzzle,
        opened: &Puzzle,
    ) -> Result<Save, ReadError> {
        let Some(before) = before else {
            let text = format!("{}\n{}", format_line(), to_toml(puzzle));
            return Ok(Save { path: path.into(), replaces: None, text, before: None });
        };
        let source = Source::read(Origin::of(path), &before[..])?;
        let mut document: DocumentMut =
            source.text().parse().map_err(|_| refusal(path, "this is not a puzzle file"))?;
        let mut old = file::read(&source);
        let key = spelling(&document, "puzzle");
        let replaced = match document.get_mut(&key) {
            Some(Item::ArrayOfTables(pack)) => replace_in_pack(pack, &old, puzzle, opened),
            Some(Item::Table(table)) => Some(replace_in(table, old.remove(0)?, puzzle)),
            Some(_) => return Err(refusal(path, "this is not a pack of [[puzzle]] tables")),
            None => Some(replace_in(&mut document, old.remove(0)?, puzzle)),
        };
        let line_end = if before.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };
        let text = document.to_string().replace('\n', line_end);
        Ok(Save {
            path: path.into(),
            replaces: replaced.map(|old| old.name()),
            text,
            before: Some(before),
        })
    }

    /// A new text for a file, made from its present one, which is empty if there is no file.
    pub fn rewriting(
        path: &Path,
        before: Option<Vec<u8>>,
        rewrite: impl FnOnce(&Source) -> Result<String, ReadError>,
    ) -> Result<Save, ReadError> {
        let text =
            rewrite(&Source::read(Origin::of(path), before.as_deref().unwrap_or_default())?)?;
        Ok(Save { path: path.into(), replaces: None, text, before })
    }

    /// Adds to a pack those of the puzzles that it does not have yet.
    pub fn appending(
        path: &Path,
        before: Option<Vec<u8>>,
        puzzles: &[Puzzle],
    ) -> Result<Save, ReadError> {
        Save::rewriting(path, before, |source| {
            let is_pack = |document: DocumentMut| {
                document.get("puzzle").is_some_and(Item::is_array_of_tables)
            };
            let head = match source.text().trim_end() {
                "" => format_line(),
                text if text.parse().is_ok_and(is_pack) => text.into(),
                _ => return Err(refusal(path, "this is not a pack of [[puzzle]] tables")),
            };
            let known: Vec<String> =
                file::read(source).iter().flatten().map(Puzzle::identity).collect();
            let new = puzzles.iter().filter(|puzzle| !known.contains(&puzzle.identity()));
            Ok(new.fold(head + "\n", |text, puzzle| {
                format!("{text}\n[[puzzle]]\n{}", to_toml(puzzle))
            }))
        })
    }
}

fn refusal(path: &Path, cause: &str) -> ReadError {
    ReadError::new(Origin::of(path), cause, "it is left as it is")
}

/// Returns the puzzle that was replaced.
fn replace_in(table: &mut Table, old: Puzzle, new: &Puzzle) -> Puzzle {
    update(table, Some(&old), new);
    old
}

/// Returns the puzzle that was replaced, if one was.
fn replace_in_pack(
    pack: &mut ArrayOfTables,
    old: &[Result<Puzzle, ReadError>],
    puzzle: &Puzzle,
    opened: &Puzzle,
) -> Option<Puzzle> {
    let sound = || old.iter().enumerate().filter_map(|(at, old)| Some((at, old.as_ref().ok()?)));
    let twins = || {
        sound().filter(|(_, old)| old.position() == opened.position() && old.title == opened.title)
    };
    let found = twins().find(|(_, old)| old.id == opened.id).or_else(|| twins().next());
    match found.and_then(|(at, old)| Some((pack.get_mut(at)?, old))) {
        Some((table, old)) => update(table, Some(old), puzzle),
        None => pack.push(table_of(puzzle)),
    }
    found.map(|(_, old)| old.clone())
}
