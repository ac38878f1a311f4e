//! Bytes as text, however they were saved.

use std::iter;

use encoding_rs::{Encoding, SHIFT_JIS, WINDOWS_1252};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Charset {
    /// A byte that is not UTF-8 is taken as Latin-1, by itself, so that it spoils nothing else.
    Utf8,
    Utf16 {
        is_little_endian: bool,
    },
}

impl Charset {
    pub fn of(bytes: &[u8]) -> Charset {
        match bytes {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => {
                Charset::Utf16 { is_little_endian: true }
            }
            [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => {
                Charset::Utf16 { is_little_endian: false }
            }
            _ => Charset::Utf8,
        }
    }

    pub fn decode(self, bytes: &[u8]) -> String {
        match (self, str::from_utf8(bytes)) {
            (Charset::Utf8, Ok(text)) => text.into(),
            _ => self.glyphs(bytes).map(|(glyph, _)| glyph).collect(),
        }
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let units = text.encode_utf16();
        match self {
            Charset::Utf8 => text.into(),
            Charset::Utf16 { is_little_endian: true } => units.flat_map(u16::to_le_bytes).collect(),
            Charset::Utf16 { .. } => units.flat_map(u16::to_be_bytes).collect(),
        }
    }

    /// Each character, with the number of its bytes.
    pub fn glyphs(self, bytes: &[u8]) -> Box<dyn Iterator<Item = (char, usize)> + '_> {
        let Charset::Utf16 { is_little_endian } = self else {
            return Box::new(bytes.utf8_chunks().flat_map(|chunk| {
                let valid = chunk.valid().chars().map(|glyph| (glyph, glyph.len_utf8()));
                valid.chain(chunk.invalid().iter().map(|&byte| (latin(byte), 1)))
            }));
        };
        let unit = if is_little_endian { u16::from_le_bytes } else { u16::from_be_bytes };
        let units = bytes.as_chunks().0.iter().copied().map(unit);
        let glyphs = char::decode_utf16(units).map(|glyph| glyph.unwrap_or('\u{fffd}'));
        Box::new(glyphs.map(|glyph| (glyph, 2 * glyph.len_utf16())))
    }

    /// How many of the bytes can be decoded without those that follow them. The last of them is a
    /// line feed, a digit or a mark, which is never part of a longer character.
    fn whole_part(self, bytes: &[u8]) -> usize {
        let is_end = |byte: u8| byte < b'@' && byte != b'\r';
        let end = match self {
            Charset::Utf8 => bytes.iter().rposition(|&byte| is_end(byte)).map(|at| at + 1),
            Charset::Utf16 { is_little_endian } => {
                let low = usize::from(!is_little_endian);
                let is_last = |unit: &[u8; 2]| unit[1 - low] == 0 && is_end(unit[low]);
                bytes.as_chunks().0.iter().rposition(is_last).map(|at| 2 * at + 2)
            }
        };
        end.unwrap_or(bytes.len())
    }
}

fn latin(byte: u8) -> char {
    WINDOWS_1252.decode_without_bom_handling(&[byte]).0.chars().next().unwrap_or('?')
}

/// What stands for a character in the text that the readers see: line ends are Unix ones, and
/// nothing is invisible.
pub(super) fn cleaned(glyph: char, previous: char) -> Option<char> {
    match glyph {
        '\n' if previous == '\r' => None,
        '\r' => Some('\n'),
        '\u{a0}' => Some(' '),
        '\u{feff}' | '\u{200b}' | '\u{fe0f}' => None,
        _ => Some(glyph),
    }
}

pub(super) fn clean(text: &str) -> String {
    if text.is_ascii() && !text.contains('\r') {
        return text.into();
    }
    let previous = iter::once(' ').chain(text.chars());
    text.chars().zip(previous).filter_map(|(glyph, previous)| cleaned(glyph, previous)).collect()
}

/// Decodes a file of games piece by piece. Such a file may also be in a charset that it declares.
pub(super) struct Decoder {
    charset: Charset,
    declared: Option<&'static Encoding>,
    /// The start of a character whose end has not been read.
    pending: Vec<u8>,
}

impl Decoder {
    pub fn for_head(head: &[u8]) -> Decoder {
        let charset = Charset::of(head);
        let is_in_doubt = charset == Charset::Utf8 && str::from_utf8(head).is_err();
        let guess = || declared_in(head).or_else(|| is_japanese(head).then_some(SHIFT_JIS));
        Decoder { charset, declared: is_in_doubt.then(guess).flatten(), pending: Vec::new() }
    }

    pub fn decode(&mut self, piece: &[u8], is_last: bool) -> String {
        let mut bytes = std::mem::take(&mut self.pending);
        bytes.extend_from_slice(piece);
        if !is_last {
            self.pending = bytes.split_off(self.charset.whole_part(&bytes));
        }
        if self.charset != Charset::Utf8 || str::from_utf8(&bytes).is_ok() {
            return clean(&self.charset.decode(&bytes));
        }
        // Files that were joined may each have had a charset of their own.
        let lines = bytes.split_inclusive(|&byte| byte == b'\n');
        clean(&String::from_iter(lines.map(|line| self.decode_line(line))))
    }

    fn decode_line(&mut self, line: &[u8]) -> String {
        self.declared = declared_in(line).or(self.declared);
        let is_utf8 =
            |encoding: &&'static Encoding| encoding.output_encoding() == encoding_rs::UTF_8;
        match self.declared.filter(|encoding| !is_utf8(encoding)) {
            Some(encoding) if str::from_utf8(line).is_err() => {
                encoding.decode_without_bom_handling(line).0.into()
            }
            _ => Charset::Utf8.decode(line),
        }
    }
}

/// By SGF's `CA`.
fn declared_in(bytes: &[u8]) -> Option<&'static Encoding> {
    let from = bytes.windows(3).position(|key| key == b"CA[")? + 3;
    Encoding::for_label(bytes[from..].split(|&byte| byte == b']').next()?)
}

/// Shift_JIS is told by the words for the sides and the game, and by its discs.
fn is_japanese(head: &[u8]) -> bool {
    let whole = &head[..Charset::Utf8.whole_part(head)];
    let text = SHIFT_JIS.decode_without_bom_handling_and_without_replacement(whole);
    str::from_utf8(whole).is_err()
        && text.is_some_and(|text| text.contains(['黒', '白', '棋', '●']))
}
