//! PGN: `[Tag "value"]` pairs, then numbered moves.

use super::{
    Fault, Points, Record, Tags,
    cursor::{Block, Cursor},
    glyphs::position_of,
    json,
    tags::given_in,
    text::{span_of, unescaped},
    transcript,
};
#[cfg(feature = "program")]
use super::{date::Date, tags::XOT_MOVES};
#[cfg(feature = "program")]
use crate::board::Game;
use crate::board::{Position, Side};

/// Any beyond these are passed over.
const MOST_TAGS: usize = 100;
const LONGEST_TAG: usize = 20_000;
/// Our own tag, for given moves that are not the eight of XOT.
const GIVEN: &str = "GivenMoves";

struct Tag<'a> {
    name: &'a str,
    value: &'a str,
    /// The text after it.
    rest: &'a str,
}

pub(super) fn opens_game(text: &str) -> bool {
    tag(text).is_some()
}

/// The tag that a text starts with.
fn tag(text: &str) -> Option<Tag<'_>> {
    let inside = text.trim_start_matches([' ', '\t']).strip_prefix('[')?.trim_start_matches(' ');
    let after_name =
        inside.trim_start_matches(|glyph: char| glyph.is_alphanumeric() || glyph == '_');
    let name = Some(&inside[..inside.len() - after_name.len()]).filter(|name| !name.is_empty())?;
    let quoted = after_name.trim_start_matches([' ', '\t']).strip_prefix('"')?;
    let line = quoted[..quoted.floor_char_boundary(LONGEST_TAG)].lines().next()?;
    let after_quote = |at: usize| quoted[at + 1..].trim_start_matches(' ').strip_prefix(']');
    let ends = || line.match_indices('"').filter_map(|(at, _)| Some((at, after_quote(at)?)));
    let is_escaped = |at: usize| (at - line[..at].trim_end_matches('\\').len()) % 2 == 1;
    // Some programs escape nothing, and a value of theirs may end in a backslash.
    let (end, rest) = ends().find(|&(at, _)| !is_escaped(at)).or_else(|| ends().next())?;
    Some(Tag { name, value: &quoted[..end], rest })
}

/// One game.
#[derive(Default)]
struct Section<'a> {
    tags: Vec<Tag<'a>>,
    /// Its moves and their numbers, without comments and variations.
    words: Vec<&'a str>,
    has_result: bool,
    fault: Option<Fault>,
}

pub(super) fn read(cursor: &Cursor) -> Option<Block> {
    let mut rest = cursor.rest();
    tag(rest)?;
    let mut section = Section::default();
    while let Some(after) = section.take_from(rest, cursor) {
        rest = after;
    }
    let record = section.record(cursor.text).map(|record| Record { offset: cursor.at, ..record });
    cursor.through(&rest[..0], record)
}

impl<'a> Section<'a> {
    /// Takes the next tag, comment or word, if it is this game's. Returns the text after it.
    fn take_from(&mut self, rest: &'a str, cursor: &Cursor) -> Option<&'a str> {
        let next = rest.trim_start();
        let follows_gap = rest[..rest.len() - next.len()].matches('\n').count() > 1;
        let has_begun = self.has_result || !self.words.is_empty() || self.fault.is_some();
        if let Some(tag) = tag(next) {
            let repeats = follows_gap && self.tags.iter().any(|own| own.name == tag.name);
            if has_begun || repeats {
                return None;
            }
            let after = tag.rest;
            if self.tags.len() < MOST_TAGS {
                self.tags.push(tag);
            }
            return Some(after);
        }
        match next.chars().next()? {
            ';' | '%' => Some(&next[next.find('\n').unwrap_or(next.len())..]),
            '{' | '(' if self.has_result && follows_gap || opens_another_format(next) => None,
            '{' | '(' => match after_aside(next) {
                Ok(after) => Some(after),
                Err(next_game) => {
                    let start = span_of(next, cursor.text).start;
                    let cause = "this comment or variation is never closed";
                    let fault = Fault::new(start..start + 1, cause, "close its bracket");
                    self.fault.get_or_insert(fault);
                    Some(next_game)
                }
            },
            first => {
                let is_end = |glyph: char| glyph.is_whitespace() || "{(;[".contains(glyph);
                let length = next[first.len_utf8()..].find(is_end);
                let (word, after) =
                    next.split_at(length.map_or(next.len(), |at| at + first.len_utf8()));
                if self.has_result || has_begun && follows_gap && !goes_on(word, cursor) {
                    return None;
                }
                self.has_result = is_result(word);
                self.words.push(word);
                Some(after)
            }
        }
    }

    fn record(&self, text: &str) -> Result<Record, Fault> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let value = |name: &str| {
            self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name)).map(|tag| tag.value)
        };
        let fen = |fen: &str| {
            let help = "it has eight rows of p, P and digits, and then b or w";
            let fault = || Fault::new(span_of(fen, text), "this FEN is not an 8x8 board", help);
            start_of(fen).ok_or_else(fault)
        };
        let mut written = Vec::new();
        for word in &self.words {
            written.extend(transcript::written_in(word, text)?);
        }
        let record = transcript::record(value("FEN").map_or(Ok(Position::START), fen)?, written)?;
        let words =
            |name| value(name).map(|value| unescaped(value, |glyph| "\\\"".contains(glyph)));
        let variant =
            value("Variant").map(|name| given_in(name, span_of(name, text))).transpose()?;
        let given = value(GIVEN).and_then(|count| count.parse().ok()).or(variant);
        let after_the_moves = || Points::read(self.words.last()?);
        let tags = Tags {
            result: value("Result").and_then(Points::read).or_else(after_the_moves),
            given: given.unwrap_or(0).min(record.game.squares().count()),
            ..Tags::new(["Black", "White", "Event", "Date", "Round"].map(words))
        };
        Ok(Record { tags, ..record })
    }
}

fn opens_another_format(text: &str) -> bool {
    text.starts_with("(;") || json::opens_object(text)
}

fn is_result(word: &str) -> bool {
    let is_score = |text: &str| {
        !text.is_empty() && text.chars().all(|glyph| glyph.is_ascii_digit() || "/½".contains(glyph))
    };
    word == "*" || word.split_once('-').is_some_and(|(one, other)| is_score(one) && is_score(other))
}

/// Whether the first word after a blank line is more of the same game.
fn goes_on(word: &str, cursor: &Cursor) -> bool {
    let is_first_number = word.starts_with("1.") && !word.starts_with("1..");
    let is_move = transcript::resembles_moves(word) && transcript::count_squares(word) < 2;
    let is_number = transcript::is_filler(word) && !word.contains(char::is_alphabetic);
    let mut there = cursor.moved_to(word);
    there.columns = None;
    !is_first_number && (is_move || is_number) && there.block_of_a_format().is_none()
}

/// The text after the comment or variation that a text starts with. If that is never closed, the
/// error is the text from the next game's first tag on. A closed comment may hold such a tag.
fn after_aside(text: &str) -> Result<&str, &str> {
    let mut depth = 0;
    let mut is_in_comment = false;
    let mut is_in_line_comment = false;
    let mut next_game = None;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'\n' if opens_game(&text[at + 1..]) && !is_in_comment => return Err(&text[at..]),
            b'\n' if opens_game(&text[at + 1..]) => next_game = next_game.or(Some(&text[at..])),
            b'\n' => is_in_line_comment = false,
            _ if is_in_line_comment => {}
            b'{' if next_game.is_some() => break,
            b'{' => is_in_comment = true,
            b'}' => {
                is_in_comment = false;
                next_game = None;
            }
            _ if is_in_comment => {}
            b';' => is_in_line_comment = true,
            b'(' => depth += 1,
            b')' => depth -= 1,
            _ => {}
        }
        if depth == 0 && !is_in_comment {
            return Ok(&text[at + 1..]);
        }
    }
    Err(next_game.unwrap_or(&text[text.len()..]))
}

/// Edax lists row 8 first, with `p` for Black and `P` for White.
fn start_of(fen: &str) -> Option<Position> {
    let mut fields = fen.split_whitespace();
    let mut cells = Vec::new();
    for row in fields.next()?.rsplit('/').take(9) {
        let before = cells.len();
        for glyph in row.chars().take(9) {
            match glyph {
                'p' => cells.push(Some(Side::Black)),
                'P' => cells.push(Some(Side::White)),
                _ => cells.extend((0..glyph.to_digit(9)?).map(|_| None)),
            }
        }
        if cells.len() != before + 8 {
            return None;
        }
    }
    let side = super::side_named(fields.next()?)?;
    (cells.len() == 64).then(|| position_of(cells).with_turn(side))
}

/// One game, and a blank line. A pass is written `--`, so that Black's moves keep their numbers.
#[cfg(feature = "program")]
pub(crate) fn write(game: &Game, tags: &Tags) -> String {
    const TURNS_ON_A_LINE: usize = 12;
    let result = tags.result_at(game.position()).map_or("*".into(), |points| points.to_string());
    let known = |value: &Option<String>| value.clone().unwrap_or_else(|| "?".into());
    let mut pairs = vec![
        ("Event", known(&tags.event)),
        ("Date", tags.date.as_deref().map(Date::read).unwrap_or_default().to_string()),
        ("Round", known(&tags.round)),
        ("Black", known(&tags.black)),
        ("White", known(&tags.white)),
        ("Result", result.clone()),
    ];
    match tags.given {
        0 => {}
        XOT_MOVES => pairs.push(("Variant", "xot".into())),
        count => pairs.push((GIVEN, count.to_string())),
    }
    if game.start() != Position::START {
        pairs.push(("FEN", fen_of(game.start())));
    }
    let line = |(name, value): (&str, String)| {
        format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""))
    };
    let mut text = String::from_iter(pairs.into_iter().map(line)) + "\n";
    let skipped = usize::from(game.start().to_move() == Side::White);
    for (played, turn) in game.moves().iter().zip(skipped..) {
        if turn % 2 == 0 {
            text += &format!("{}. ", turn / 2 + 1);
        } else if turn == skipped {
            text += "1... ";
        }
        text += &played.square().map_or("--".into(), |square| square.to_string());
        text.push(if turn % TURNS_ON_A_LINE == TURNS_ON_A_LINE - 1 { '\n' } else { ' ' });
    }
    text + &result + "\n"
}

#[cfg(feature = "program")]
fn fen_of(position: Position) -> String {
    let row_of = |row: &[u8]| {
        let run_of = |run: &[u8]| match run[0] {
            b'X' => "p".repeat(run.len()),
            b'O' => "P".repeat(run.len()),
            _ => run.len().to_string(),
        };
        String::from_iter(row.chunk_by(|one, next| one == next).map(run_of))
    };
    let rows = Vec::from_iter(position.board_text().as_bytes().chunks(8).rev().map(row_of));
    let side = if position.to_move() == Side::Black { 'b' } else { 'w' };
    format!("{} {side} - - 0 1", rows.join("/"))
}
