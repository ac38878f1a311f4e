//! PGN: `[Tag "value"]` pairs, then numbered moves.

mod writing;

use std::ops::Range;

pub(crate) use writing::write;

use super::{
    Fault, Points, Record, Tags,
    annotating::{MARKS, Token},
    cursor::{Block, Cursor},
    glyphs::position_of,
    json,
    tags::given_in,
    text::{span_of, unescaped},
    transcript::{self, Written},
};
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
    /// The same with them, from the first to the last.
    move_text: Range<usize>,
    has_result: bool,
    fault: Option<Fault>,
}

pub(super) fn read(cursor: &Cursor) -> Option<Block> {
    let mut rest = cursor.rest();
    tag(rest)?;
    let mut section = Section::default();
    while let Some(after) = section.take_from(rest, cursor) {
        rest = after;
        section.move_text.end = span_of(rest, cursor.text).start;
    }
    let record = section.record(cursor.text).and_then(|record| {
        let tokens = tokens_in(&cursor.text[section.move_text], cursor.text);
        Record { offset: cursor.at, ..record }.annotated(tokens)
    });
    cursor.through(&rest[..0], record)
}

impl<'a> Section<'a> {
    /// Takes the next tag, comment or word, if it is this game's. Returns the text after it.
    fn take_from(&mut self, rest: &'a str, cursor: &Cursor) -> Option<&'a str> {
        let next = rest.trim_start();
        let follows_gap = starts_with_a_gap(rest);
        let has_begun = self.has_result || !self.words.is_empty() || self.fault.is_some();
        if let Some(tag) = tag(next) {
            let repeats = follows_gap && self.tags.iter().any(|own| own.name == tag.name);
            if has_begun || repeats {
                return None;
            }
            let after = tag.rest;
            self.move_text.start = span_of(after, cursor.text).start;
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

/// A game's moves, comments and variations. What follows its result and a blank line is not its own.
fn tokens_in<'a>(mut rest: &'a str, text: &'a str) -> Vec<Token<'a>> {
    let mut tokens = Vec::new();
    let mut depth = 0;
    let mut has_ended = false;
    loop {
        let next = rest.trim_start();
        let is_over = has_ended && starts_with_a_gap(rest);
        let Some(first) = next.chars().next().filter(|_| !is_over) else { return tokens };
        let inside = &next[first.len_utf8()..];
        let up_to = |end| inside.split_once(end).unwrap_or((inside, ""));
        rest = match first {
            '(' | ')' => {
                depth += if first == '(' { 1 } else { -1 };
                tokens.push(if first == '(' { Token::Alternative } else { Token::End });
                inside
            }
            '{' => {
                let (comment, after) = up_to('}');
                tokens.push(Token::Comment(comment.trim().into()));
                after
            }
            ';' => {
                let line = up_to('\n').0;
                tokens.push(Token::Comment(line.strip_prefix(' ').unwrap_or(line).into()));
                &inside[line.len()..]
            }
            '%' => &inside[up_to('\n').0.len()..],
            _ => {
                let is_end = |glyph: char| {
                    glyph.is_whitespace() || "{(;".contains(glyph) || glyph == ')' && depth > 0
                };
                let after = inside.trim_start_matches(|glyph| !is_end(glyph));
                let word = &next[..next.len() - after.len()];
                has_ended |= depth == 0 && is_result(word);
                tokens.extend(tokens_of(word, text));
                after
            }
        };
    }
}

/// The moves of a word, and the mark that it ends in.
fn tokens_of<'a>(word: &'a str, text: &'a str) -> Vec<Token<'a>> {
    let Ok(moves) = transcript::written_in(word, text) else {
        return vec![Token::Turn(word, None)];
    };
    let turn = |written: Written| Token::Turn(&text[written.span.clone()], Some(written));
    let signs = &word[word.trim_end_matches(['!', '?']).len()..];
    let number = word.rsplit_once('$').and_then(|(_, number)| number.parse().ok());
    let mark = MARKS.iter().zip(1..).find(|(own, place)| own.0 == signs || Some(*place) == number);
    moves.into_iter().map(turn).chain(mark.map(|(own, _)| Token::Mark(own.0))).collect()
}

/// Whether a blank line comes before the next word.
fn starts_with_a_gap(text: &str) -> bool {
    text[..text.len() - text.trim_start().len()].matches('\n').count() > 1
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
