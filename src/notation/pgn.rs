//! PGN: `[Tag "value"]` lines, then numbered moves.

use super::{Fault, Record, Tags, glyphs::position_of, text::span_of, transcript};
use crate::board::{Position, Side};

/// Any beyond these are passed over.
const MOST_TAGS: usize = 100;

pub(super) fn is_tag(line: &str) -> bool {
    tag(line).is_some()
}

fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) =
        line.trim().strip_prefix('[')?.strip_suffix(']')?.split_once(char::is_whitespace)?;
    let value = value.trim().strip_prefix('"')?.strip_suffix('"')?;
    name.chars().all(|glyph| glyph.is_alphanumeric() || glyph == '_').then_some((name, value))
}

/// The lines of one game.
#[derive(Default)]
struct Section<'a> {
    offset: usize,
    tags: Vec<(&'a str, &'a str)>,
    /// Its moves, without comments and variations.
    parts: Vec<&'a str>,
}

pub(super) fn read(text: &str) -> Vec<Result<Record, Fault>> {
    let mut sections: Vec<Section> = Vec::new();
    let mut closers = Vec::new();
    let mut has_gap = false;
    for line in text.lines() {
        let found = tag(line);
        let repeats = |section: &Section| {
            has_gap && section.tags.iter().any(|own| Some(own.0) == found.map(|tag| tag.0))
        };
        // An unclosed comment ends with its game, and does not swallow the rest of the file.
        if sections.last().is_none_or(|section| {
            found.is_some() && (!section.parts.is_empty() || repeats(section))
        }) {
            sections.push(Section { offset: span_of(line, text).start, ..Section::default() });
            closers.clear();
        }
        has_gap = line.trim().is_empty();
        match (sections.last_mut(), found) {
            (Some(section), Some(found)) if section.tags.len() < MOST_TAGS => {
                section.tags.push(found)
            }
            (Some(section), None) if !line.starts_with('%') => {
                keep_moves(line, &mut closers, &mut section.parts)
            }
            _ => {}
        }
    }
    sections
        .iter()
        .filter(|section| !section.tags.is_empty())
        .map(|section| record(section, text))
        .collect()
}

/// `closers` holds the brackets that are still open.
fn keep_moves<'a>(line: &'a str, closers: &mut Vec<char>, parts: &mut Vec<&'a str>) {
    for piece in line.split_inclusive(['{', '}', '(', ')', ';']) {
        let moves = piece.trim_end_matches(['{', '(', ';']);
        if closers.is_empty() && !moves.trim().is_empty() {
            parts.extend(moves.split_whitespace().filter(|word| !word.starts_with('$')));
        }
        match (piece.chars().next_back(), closers.last()) {
            (Some(last), Some(&closer)) if last == closer => {
                closers.pop();
            }
            (_, Some('}')) => {}
            (Some('{'), _) => closers.push('}'),
            (Some('('), _) => closers.push(')'),
            (Some(';'), _) => return,
            _ => {}
        }
    }
}

fn record(section: &Section, text: &str) -> Result<Record, Fault> {
    let value = |name: &str| {
        section.tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1)
    };
    let fen = |fen: &str| {
        start_of(fen).ok_or_else(|| {
            Fault::new(
                span_of(fen, text),
                "this FEN is not an 8x8 board",
                "it has eight rows of p, P and digits, and then b or w",
            )
        })
    };
    let mut written = Vec::new();
    for part in &section.parts {
        written.extend(transcript::written_in(part, text)?);
    }
    let record = transcript::record(value("FEN").map_or(Ok(Position::START), fen)?, written)?;
    let tags = Tags::new(
        ["Black", "White", "Event", "Date"]
            .map(|name| value(name).map(|value| value.replace("\\\"", "\""))),
    );
    Ok(Record { offset: section.offset, tags, ..record })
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
        (cells.len() == before + 8).then_some(())?;
    }
    let side = super::side_named(fields.next()?)?;
    (cells.len() == 64).then(|| position_of(cells).with_turn(side))
}
