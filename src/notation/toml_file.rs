//! What outflank's own TOML files share: a version, and errors that point at the key.

use std::ops::Range;

use serde::{Deserialize, de::DeserializeOwned};
use toml::{
    Spanned,
    de::{DeTable, DeValue, ValueDeserializer},
};

use super::{Fault, diagram, nearest, side_named, transcript};
use crate::board::{Game, Position, Side};

const LONGEST_TEXT: usize = 20_000;

/// A table or any other value, with its place in the file.
pub(crate) type Value<'a> = Spanned<DeValue<'a>>;

/// Parses a file and takes out its `format`, which may be at most `newest`.
pub(crate) fn parse(text: &str, newest: u32) -> Result<DeTable<'_>, Fault> {
    let mut table = DeTable::parse(text).map_err(|error| syntax_fault(&error, text))?.into_inner();
    take_format(&mut table, newest)?;
    table.values().try_for_each(check_length)?;
    Ok(table)
}

/// The parser has already refused deep nesting.
fn check_length(value: &Value) -> Result<(), Fault> {
    match value.get_ref() {
        DeValue::String(text) if text.len() > LONGEST_TEXT => Err(Fault::new(
            value.span(),
            format!("this text is over {LONGEST_TEXT} bytes long"),
            "shorten it",
        )),
        DeValue::Array(array) => array.iter().try_for_each(check_length),
        DeValue::Table(table) => table.values().try_for_each(check_length),
        _ => Ok(()),
    }
}

/// Puts the keys in lower case, since people capitalise them.
pub(crate) fn fold_keys(table: &mut DeTable) -> Result<(), Fault> {
    let capitalised: Vec<_> =
        table.keys().filter(|key| key.get_ref().contains(char::is_uppercase)).cloned().collect();
    for key in capitalised {
        let lower = Spanned::new(key.span(), key.get_ref().to_lowercase().into());
        if let Some(value) = table.remove(&key)
            && table.insert(lower, value).is_some()
        {
            return Err(Fault::new(
                key.span(),
                format!("`{}` is given twice", key.get_ref()),
                "keep one",
            ));
        }
    }
    Ok(())
}

pub(crate) fn take_format(table: &mut DeTable, newest: u32) -> Result<(), Fault> {
    fold_keys(table)?;
    let Some(value) = table.remove("format") else { return Ok(()) };
    let span = value.span();
    match decode::<u32>(value) {
        Ok(format) if format > newest => {
            let cause = format!(
                "this file is format {format}, and this outflank reads up to format {newest}"
            );
            Err(Fault::new(span, cause, "upgrade outflank to open it"))
        }
        Ok(1..) => Ok(()),
        _ => Err(Fault::new(
            span,
            "the format is a whole number from 1",
            format!("write format = {newest}"),
        )),
    }
}

/// The tables of an array such as `[[puzzle]]`, or the one table of `[puzzle]`.
pub(crate) fn tables(value: Value) -> Vec<Value> {
    let span = value.span();
    match value.into_inner() {
        DeValue::Array(array) => array.into_iter().collect(),
        other => vec![Spanned::new(span, other)],
    }
}

pub(crate) fn decode<T: DeserializeOwned>(value: Value) -> Result<T, Fault> {
    let whole = value.span();
    T::deserialize(ValueDeserializer::from(value)).map_err(|error| {
        let span = error.span().unwrap_or(whole);
        let message = error.message();
        // Serde lists the names between backticks: first the unknown one, then the known ones.
        let mut names = message.split('`').skip(1).step_by(2);
        match (message.split(' ').take(2).collect::<Vec<_>>().as_slice(), names.next()) {
            (["unknown", kind], Some(name)) => {
                let kind = if *kind == "field" { "key" } else { "value" };
                unknown(span, kind, name, names)
            }
            (["missing", _], Some(name)) => {
                Fault::new(span, format!("`{name}` is missing"), format!("add a line {name} = ..."))
            }
            _ => {
                let cause =
                    message.replace("u32", "a whole number").replace("usize", "a whole number");
                Fault::new(span, cause, "text goes in quotes, numbers without, and lists in [ ]")
            }
        }
    })
}

/// The fault for a name that is none of the known ones.
pub(crate) fn unknown<'a>(
    span: Range<usize>,
    kind: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Fault {
    let known: Vec<&str> = known.into_iter().collect();
    let guess =
        nearest(name, known.iter().copied()).map(|(guess, _)| format!("did you mean `{guess}`? "));
    let help = format!("{}The {kind}s here are {}", guess.unwrap_or_default(), known.join(", "));
    Fault::new(span, format!("unknown {kind} `{name}`"), help)
}

fn syntax_fault(error: &toml::de::Error, text: &str) -> Fault {
    let span = error.span().unwrap_or(0..0);
    let from = text[..text.floor_char_boundary(span.start)].rfind('\n').map_or(0, |at| at + 1);
    let line = text[from..].lines().next().unwrap_or_default();
    let help = if line.contains(['“', '”', '‘', '’']) {
        "use straight quotes (\"), not curly ones"
    } else if error.message().contains("duplicate") {
        "give each key once; in a pack, start each puzzle with [[puzzle]]"
    } else {
        "each line is key = \"text\" or key = 1, and text of several lines goes between \"\"\" and \"\"\""
    };
    Fault::new(span, format!("not valid TOML: {}", error.message()), help)
}

/// A string, or a list of them joined with spaces.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "expected text in quotes, such as \"f5 d6\"")]
pub(crate) enum Words {
    Text(String),
    List(Vec<String>),
}

impl From<Words> for String {
    fn from(words: Words) -> String {
        match words {
            Words::Text(text) => text,
            Words::List(list) if list.len() == 8 && list.iter().all(|row| row.len() >= 8) => {
                list.join("\n")
            }
            Words::List(list) => list.join(" "),
        }
    }
}

/// Runs a reader on a value, and moves its fault to the right place in the file.
pub(crate) fn read_in<T>(
    value: &Spanned<impl Clone + Into<String>>,
    file: &str,
    read: impl FnOnce(&str) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let text: String = value.get_ref().clone().into();
    read(&text).map_err(|fault| {
        let found = file.get(value.span()).and_then(|raw| raw.find(&text));
        match found.filter(|_| !fault.span.is_empty()) {
            Some(at) => fault.shifted(value.span().start + at),
            None => Fault { span: value.span(), ..fault },
        }
    })
}

/// The keys that give a position: `board`, `moves` and `to_move`.
pub(crate) struct Setup<'a> {
    pub board: Option<&'a Spanned<Words>>,
    pub moves: Option<&'a Spanned<Words>>,
    pub to_move: Option<&'a Spanned<String>>,
}

impl Setup<'_> {
    /// The game that ends in the position, if either a board or moves are given.
    pub fn game(&self, file: &str) -> Result<Option<Game>, Fault> {
        let named = self.to_move.map(|side| read_in(side, file, read_side)).transpose()?;
        let board = self.board.map(|board| read_in(board, file, diagram::read_one)).transpose()?;
        let side_span =
            self.to_move.map(Spanned::span).or(self.board.map(Spanned::span)).unwrap_or(0..0);
        let drawn = board.and_then(|(_, side)| side);
        if let Some((named, drawn)) = named.zip(drawn).filter(|(named, drawn)| named != drawn) {
            let cause = format!("`to_move` says {named}, but the board says {drawn}");
            return Err(Fault::new(side_span, cause, "keep one of them"));
        }
        let side = named.or(drawn);
        let Some(moves) = self.moves else {
            return Ok(
                board.map(|(board, _)| Game::new(board.with_turn(side.unwrap_or(Side::Black))))
            );
        };
        let mut game = read_in(moves, file, transcript::read_game)?;
        if let Some((board, _)) = board {
            agree(board, game.position())
                .map_err(|(cause, help)| Fault::new(moves.span(), cause, help))?;
        }
        let implied = game.position().to_move();
        if side.is_some_and(|side| side != implied)
            && game.pass().is_err()
            && !game.position().is_over()
        {
            let cause = format!("after `moves` it is {implied}'s turn, not {}'s", implied.other());
            return Err(Fault::new(
                side_span,
                cause,
                "remove `to_move`, or remove `moves` and keep `board`",
            ));
        }
        Ok(Some(game))
    }
}

pub(crate) fn read_side(text: &str) -> Result<Side, Fault> {
    side_named(text.trim().trim_end_matches('.')).ok_or_else(|| {
        Fault::new(0..0, format!("\"{text}\" is not a side"), "write \"black\" or \"white\"")
    })
}

fn agree(board: Position, played: Position) -> Result<(), (String, String)> {
    let differing =
        crate::board::Squares::ALL.filter(|square| board.at(square) != played.at(square));
    if differing.is_empty() {
        return Ok(());
    }
    let help = format!("mend one or remove it; the moves lead to\n{}", diagram::write(played));
    Err((format!("`board` and `moves` disagree on {differing}"), help))
}
