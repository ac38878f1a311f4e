//! The syntax that GGF and SGF share: games in brackets, made of `KEY[value]` pairs.

use super::{
    Fault, Record,
    cursor::{Block, Cursor},
    text::span_of,
    transcript::{Written, count_squares},
};
use crate::board::{Move, Side};

/// Real files nest far less deep. More than this is an attack, or a broken file.
const DEEPEST: usize = 1000;
/// A game says within so many bytes which of the two formats it is in.
const HEAD: usize = 2000;
const LONGEST_LEAD: usize = 60;

/// The pairs of one game, as slices of the file.
pub(super) struct Properties<'a> {
    pub text: &'a str,
    pub start: usize,
    /// Those of the main line.
    pub pairs: Vec<Pair<'a>>,
    /// All of them. A variation's bracket, or the semicolon before a node, is a pair with no value.
    pub tree: Vec<Pair<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    key: &'a str,
    pub value: &'a str,
}

impl Pair<'_> {
    /// Old files spell a key out, as `GaMe` or `Black`, and only its capitals count.
    pub fn is(self, name: &str) -> bool {
        self.key.eq_ignore_ascii_case(name)
            || self.key.bytes().filter(u8::is_ascii_uppercase).eq(name.bytes())
    }

    /// Whose move it is, if it is a move.
    pub fn mover(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.is(key_of(side)))
    }
}

pub(super) fn key_of(side: Side) -> &'static str {
    if side == Side::Black { "B" } else { "W" }
}

/// The text from its opening bracket on, if it starts with a game. A count or a few words may
/// come first.
fn game_in(text: &str) -> Option<&str> {
    let first_line = text.bytes().take_while(|&byte| byte != b'\n');
    let start = first_line.take(LONGEST_LEAD).position(|byte| byte == b'(')?;
    let (lead, game) = text.split_at(start);
    if count_squares(lead) > 1 || lead.contains(['[', '{', '=', '#', '"']) {
        return None;
    }
    let inside = game.strip_prefix('(')?.trim_start();
    (inside.starts_with(';') || inside.is_empty() && lead.trim().is_empty()).then_some(game)
}

pub(super) fn opens_game(text: &str) -> bool {
    game_in(text).is_some()
}

/// Makes a record of a game's pairs.
type Format = fn(&Properties) -> Result<Record, Fault>;

pub(super) fn read(cursor: &Cursor, ggf: Format, sgf: Format) -> Option<Block> {
    let game = game_in(cursor.rest())?;
    let is_ggf = is_ggf(game);
    let (length, pairs) = pairs_in(game, !is_ggf);
    let start = span_of(game, cursor.text).start;
    let record = pairs.map_err(|fault| fault.shifted(start)).and_then(|tree| {
        // The main line is the first variation at every fork, so it ends at the first closing bracket.
        let pairs = tree.iter().copied().take_while(|pair| pair.key != ")").collect();
        let game = Properties { text: cursor.text, start, pairs, tree };
        if is_ggf { ggf(&game) } else { sgf(&game) }
    });
    cursor.through(&game[..length], record)
}

/// Only GGF has a board, and it names its game where SGF gives a number.
fn is_ggf(game: &str) -> bool {
    let head = &game.as_bytes()[..game.len().min(HEAD)];
    let is_ggf_by = |bytes: &[u8]| match bytes {
        [b'G', b'M', b'[', first] => Some(first.is_ascii_alphabetic()),
        [b'B', b'O', b'[', first] if first.is_ascii_digit() => Some(true),
        [b')', b'\n', ..] | [b')', b'(', ..] => Some(false),
        _ => None,
    };
    head.windows(4).find_map(is_ggf_by).unwrap_or(false)
}

/// The length of the game that a text starts with, and its pairs.
fn pairs_in(text: &str, has_escapes: bool) -> (usize, Result<Vec<Pair<'_>>, Fault>) {
    let bytes = text.as_bytes();
    let unclosed = || {
        let help = "the file may have been cut short; a game ends with )";
        Err(Fault::new(0..1, "this game is never closed", help))
    };
    let mut pairs = Vec::new();
    let mut too_deep = None;
    let mut at = 0;
    let mut depth = 0;
    let mut last_opened = 0;
    let mut key = "";
    while let Some(&byte) = bytes.get(at) {
        let mut next = at + 1;
        if at > 0 && b"();".contains(&byte) {
            pairs.push(Pair { key: &text[at..next], value: "" });
        }
        match byte {
            b'(' => {
                depth += 1;
                last_opened = at;
                if depth > DEEPEST && too_deep.is_none() {
                    let cause = format!("variations are nested over {DEEPEST} deep");
                    too_deep = Some(Fault::new(at..next, cause, "save the main line alone"));
                }
            }
            b')' if depth == 1 => {
                pairs.pop();
                return (next, too_deep.map_or(Ok(pairs), Err));
            }
            b')' => depth -= 1,
            // `GM` opens a game, so the game before this one was cut short.
            b'[' if key == "GM" && last_opened > 0 => return (last_opened, unclosed()),
            b'[' => {
                while bytes.get(next).is_some_and(|&byte| byte != b']') {
                    next += if has_escapes && bytes[next] == b'\\' { 2 } else { 1 };
                }
                let Some(value) = text.get(at + 1..next) else { break };
                if let Some(other) = value.find("(;GM[")
                    && key != "C"
                {
                    return (at + 1 + other, unclosed());
                }
                pairs.push(Pair { key, value });
                next += 1;
            }
            _ if byte.is_ascii_alphabetic() => {
                next =
                    at + bytes[at..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
                key = &text[at..next];
            }
            _ => {}
        }
        at = next;
    }
    (text.len(), too_deep.map_or_else(unclosed, Err))
}

impl<'a> Properties<'a> {
    pub fn value(&self, key: &str) -> Option<&'a str> {
        self.pairs.iter().find(|pair| pair.is(key)).map(|pair| pair.value)
    }

    pub fn fault(&self, value: &str, cause: impl Into<String>, help: &str) -> Fault {
        Fault::new(span_of(value, self.text), cause, help)
    }

    /// The moves among some pairs, each read by the format's own spelling of a square.
    pub fn moves(
        &self,
        pairs: &[Pair],
        read: impl Fn(&str) -> Option<Move>,
    ) -> Result<Vec<Written>, Fault> {
        let written = |(side, value): (Side, &str)| {
            let name = value.split('/').next().unwrap_or_default().trim().to_lowercase();
            let is_pass = matches!(name.as_str(), "pa" | "pass" | "--");
            let played = if is_pass { Some(Move::Pass) } else { read(&name) };
            let help = "a move is written as in B[f5]";
            let fault = || self.fault(value, format!("\"{name}\" is not a square"), help);
            let span = span_of(value, self.text);
            Ok(Written { played: played.ok_or_else(fault)?, side: Some(side), span })
        };
        pairs.iter().filter_map(|pair| Some((pair.mover()?, pair.value))).map(written).collect()
    }
}
