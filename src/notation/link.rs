//! Links to game viewers, with the moves or a set-up among their parameters.

use percent_encoding::percent_decode_str;

use super::{
    cursor::{Block, Cursor},
    field::Field,
    named_values::NamedValues,
    side_named,
    text::span_of,
    transcript,
};

pub(super) fn read(cursor: &Cursor) -> Option<Block> {
    let line = Some(cursor.line()).filter(|line| line.contains('=') && !line.starts_with('#'))?;
    let is_end = |glyph: char| glyph.is_whitespace() || "\"<>()".contains(glyph);
    let mut words = line.split(is_end).filter(|word| !word.is_empty()).peekable();
    while let Some(mut link) = words.next() {
        // Moves before the link belong to another reader.
        if !link.contains('=') && transcript::count_squares(link) > 2 {
            return None;
        }
        // The space between a board and its side is often not escaped.
        let is_side = |next: &&str| next.split('&').next().and_then(side_named).is_some();
        if link.contains("board=")
            && let Some(side) = words.next_if(is_side)
        {
            link = &line[span_of(link, line).start..span_of(side, line).end];
        }
        let fields = fields_of(link, cursor.text);
        if fields.has_position() {
            return cursor.through(link, fields.record());
        }
    }
    None
}

fn fields_of(link: &str, text: &str) -> NamedValues {
    let mut fields = NamedValues::new(span_of(link, text));
    let parameters = link.split(['?', '&', '#']).filter_map(|pair| pair.split_once('='));
    for (name, raw) in parameters {
        let Some(field) = Field::named(name.trim_start_matches("amp;")) else { continue };
        let spaced = raw.replace('+', " ");
        let value = percent_decode_str(&spaced).decode_utf8_lossy();
        if field != Field::Moves || transcript::count_squares(&value) > 0 {
            fields.add(field, &value, Some(span_of(raw, text)));
        }
    }
    fields
}
