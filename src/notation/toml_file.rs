//! Parses outflank's own TOML files, within limits of size, and reads the keys that give a
//! position in them: `board`, `moves` and `to_move`.

use std::ops::Range;

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};
use toml_parser::lexer::TokenKind;

use super::{Fault, TomlTable, TomlValue, diagram, read_side, transcript};
use crate::board::{Game, Position, Side, Squares};

const LONGEST_TEXT: usize = 20_000;
/// The parser takes up to 700 bytes for each key, value or mark of what it is given at once.
const MOST_TOKENS: usize = 500_000;

/// The keys of a file, whose `format` may be at most `newest`.
pub(crate) fn parse(text: &str, newest: u32) -> Result<TomlTable<'_>, Fault> {
    if text.len() > MOST_TOKENS && toml_parser::Source::new(text).lex().nth(MOST_TOKENS).is_some() {
        let cause = format!("this has over {MOST_TOKENS} keys, values and marks");
        return Err(Fault::new(0..0, cause, "only a pack of [[puzzle]] tables can be larger"));
    }
    let root = DeTable::parse(text).map_err(|error| syntax_fault(&error, text))?.into_inner();
    let length = root.values().try_for_each(check_length);
    let table = TomlTable::new(text, 0..0, root)?;
    // A newer format may have other limits, so its message comes first.
    table.check_format(newest)?;
    length?;
    Ok(table)
}

/// Every place where a text is not valid TOML, and the first on each line only.
pub(crate) fn syntax_faults(text: &str) -> Vec<Fault> {
    if text.len() > MOST_TOKENS {
        return Vec::new();
    }
    let (_, errors) = DeTable::parse_recoverable(text);
    let mut faults = Vec::from_iter(errors.iter().map(|error| syntax_fault(error, text)));
    faults.sort_by_key(|fault| fault.span.start);
    let is_on_the_line_of = |later: &mut Fault, earlier: &mut Fault| {
        text.get(earlier.span.start..later.span.start).is_none_or(|between| !between.contains('\n'))
    };
    faults.dedup_by(is_on_the_line_of);
    faults
}

/// Where each line `[[name]]` of a text starts, so that its tables can be parsed one at a time.
pub(crate) fn table_starts(text: &str, name: &str) -> Vec<usize> {
    let mut starts = Vec::new();
    if !text.contains("[[") {
        return starts;
    }
    // The lexer knows a line break from one inside a string.
    let breaks =
        toml_parser::Source::new(text).lex().filter(|token| token.kind() == TokenKind::Newline);
    for start in [0].into_iter().chain(breaks.map(|token| token.span().end())) {
        let inside = text[start..].trim_start_matches([' ', '\t']).strip_prefix("[[");
        let parts =
            inside.and_then(|inside| inside.trim_start_matches(' ').split_at_checked(name.len()));
        if parts.is_some_and(|(key, rest)| {
            key.eq_ignore_ascii_case(name) && rest.trim_start_matches(' ').starts_with("]]")
        }) {
            starts.push(start);
        }
    }
    starts
}

/// The recursion is shallow, since the parser refuses deep nesting.
fn check_length(value: &Spanned<DeValue>) -> Result<(), Fault> {
    match value.get_ref() {
        DeValue::String(text) if text.len() > LONGEST_TEXT => {
            let cause = format!("this text is over {LONGEST_TEXT} bytes long");
            Err(Fault::new(value.span(), cause, "shorten it"))
        }
        DeValue::Array(array) => array.iter().try_for_each(check_length),
        DeValue::Table(table) => table.values().try_for_each(check_length),
        _ => Ok(()),
    }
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

impl TomlTable<'_> {
    /// The game that ends in the position, if either a board or moves are given.
    pub fn game(&self) -> Result<Option<Game>, Fault> {
        let named = self.read("to_move", read_side)?;
        let (board, drawn) = self.read("board", diagram::read_one)?.unzip();
        let drawn = drawn.flatten();
        let side_span = self.get("to_move").or(self.get("board")).map_or(0..0, TomlValue::span);
        if let Some((named, drawn)) = named.zip(drawn).filter(|(named, drawn)| named != drawn) {
            let cause = format!("`to_move` says {named}, but the board says {drawn}");
            return Err(Fault::new(side_span, cause, "keep one of them"));
        }
        let side = named.or(drawn);
        let Some(moves) = self.get("moves") else {
            return Ok(board.map(|board| Game::new(board.with_turn(side.unwrap_or(Side::Black)))));
        };
        let game = moves.read(transcript::read_game)?;
        if let Some(board) = board {
            check_agreement(board, game.position(), moves.span())?;
        }
        let Some(side) = side else { return Ok(Some(game)) };
        let Some(game) = transcript::on_turn_of(&game, side) else {
            let cause = format!("after `moves` it is {}'s turn, not {side}'s", side.other());
            let help = "remove `to_move`, or remove `moves` and keep `board`";
            return Err(Fault::new(side_span, cause, help));
        };
        Ok(Some(game))
    }
}

fn check_agreement(board: Position, played: Position, span: Range<usize>) -> Result<(), Fault> {
    let differing = Squares::ALL.filter(|square| board.at(square) != played.at(square));
    if differing.is_empty() {
        return Ok(());
    }
    let help = format!("mend one or remove it; the moves lead to\n{}", diagram::write(played));
    Err(Fault::new(span, format!("`board` and `moves` disagree on {differing}"), help))
}
