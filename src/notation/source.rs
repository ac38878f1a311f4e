//! A named text, decoded from however it was saved.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{Fault, Origin, ReadError, printable};

pub(crate) const LARGEST_TEXT: u64 = 32 << 20;
/// An error keeps so many bytes of its line on either side of the fault.
const QUOTED: usize = 200;

/// A text with Unix line ends, and the name that messages give it.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    origin: Origin,
    text: String,
    line_starts: Vec<u32>,
    /// The lines of the file before this text, if it is a later piece of one.
    lines_before: usize,
    /// The charset that it was taken to be in, if that is a guess.
    pub guessed_charset: Option<&'static str>,
}

impl Source {
    pub fn new(origin: Origin, text: &str) -> Source {
        Source::of_clean(origin, unfenced(clean(text, ' ')), 0)
    }

    pub(super) fn of_clean(origin: Origin, text: String, lines_before: usize) -> Source {
        let breaks = text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        let line_starts = [0].into_iter().chain(breaks).collect();
        Source { origin, line_starts, text, lines_before, guessed_charset: None }
    }

    #[cfg(feature = "program")]
    pub fn open(path: &std::path::Path) -> Result<Source, ReadError> {
        let file =
            std::fs::File::open(path).map_err(|error| unreadable(Origin::of(path), &error))?;
        Source::read(Origin::of(path), file)
    }

    pub fn read(origin: Origin, reader: impl Read) -> Result<Source, ReadError> {
        let bytes = bytes_of(&origin, reader, LARGEST_TEXT)?;
        Ok(Source::decoded(origin, &bytes))
    }

    pub fn decoded(origin: Origin, bytes: &[u8]) -> Source {
        let charset = Charset::of(bytes, true);
        Source { guessed_charset: charset.guess(), ..Source::new(origin, &charset.decode(bytes)) }
    }

    /// The text from `start` on, and then more of the same file.
    pub(super) fn continued(&self, start: usize, more: &str) -> Source {
        let lines_before = self.line_at(start) - 1;
        Source::of_clean(self.origin.clone(), [&self.text[start..], more].concat(), lines_before)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn name(&self) -> &str {
        &self.origin.name
    }

    fn line_at(&self, offset: usize) -> usize {
        self.lines_before + self.line_starts.partition_point(|&start| start as usize <= offset)
    }

    /// The line that a byte is on.
    pub fn origin_at(&self, offset: usize) -> Origin {
        Origin { line: Some(self.line_at(offset)), ..self.origin.clone() }
    }

    pub fn error(&self, Fault { span, cause, help, is_skip, game }: Fault) -> ReadError {
        let start = self.text.floor_char_boundary(span.start);
        let (before, rest) = self.text.split_at(start);
        let before = &before[before.floor_char_boundary(start.saturating_sub(QUOTED))..];
        let rest = &rest[..rest.floor_char_boundary(QUOTED)];
        let rest = rest.split('\n').next().unwrap_or_default();
        let (marked, after) = rest.split_at(rest.floor_char_boundary(span.len()));
        let before = before.rsplit('\n').next().unwrap_or_default();
        let mut error = ReadError::new(self.origin_at(start), cause, help);
        error.0.excerpt = Some([before, marked, after].map(printable));
        error.0.is_skip = is_skip;
        error.0.game = game;
        error
    }
}

/// All of an input that has to be held at once.
pub(crate) fn bytes_of(
    origin: &Origin,
    reader: impl Read,
    most: u64,
) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    match reader.take(most + 1).read_to_end(&mut bytes) {
        Err(error) => Err(unreadable(origin.clone(), &error)),
        Ok(size) if size as u64 > most => {
            let cause = format!("this is larger than {} MB", most >> 20);
            Err(ReadError::new(origin.clone(), cause, "split it into smaller files"))
        }
        Ok(_) => Ok(bytes),
    }
}

/// Text copied from a chat often comes between code fences. Each is replaced by as many spaces, so
/// that every offset stays the same.
fn unfenced(mut text: String) -> String {
    let inner = text.trim();
    let first = inner.lines().next().unwrap_or_default();
    let is_fence = |line: &str| {
        line.strip_prefix("```").is_some_and(|name| name.chars().all(char::is_alphabetic))
    };
    if is_fence(first.trim_end()) && inner.ends_with("\n```") {
        let start = text.len() - text.trim_start().len();
        let end = start + inner.len();
        for fence in [start..start + first.len(), end - 3..end] {
            text.replace_range(fence.clone(), &" ".repeat(fence.len()));
        }
    }
    text
}

pub(crate) fn unreadable(origin: Origin, error: &std::io::Error) -> ReadError {
    ReadError::new(origin, format!("cannot be read: {error}"), "")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Charset {
    encoding: &'static Encoding,
    is_guessed: bool,
}

impl Charset {
    /// By its byte order mark, by what it declares, or else by a guess.
    pub fn of(bytes: &[u8], is_whole: bool) -> Charset {
        let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        if let Some(encoding) = marked.or_else(|| declared_in(bytes)) {
            return Charset { encoding, is_guessed: false };
        } else if str::from_utf8(bytes).is_ok() {
            return Charset { encoding: UTF_8, is_guessed: false };
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, is_whole);
        let encoding = detector.guess(None, Utf8Detection::Allow);
        Charset { encoding, is_guessed: encoding != UTF_8 }
    }

    /// Its name, if the user should be told of it.
    pub fn guess(self) -> Option<&'static str> {
        self.is_guessed.then_some(self.encoding.name())
    }

    pub fn is_unicode(self) -> bool {
        self.encoding.output_encoding() == UTF_8
    }

    /// A byte order mark stays in the text.
    pub fn decode(self, bytes: &[u8]) -> String {
        self.encoding.decode_without_bom_handling(bytes).0.into()
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        match self.encoding {
            own if own == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            own if own == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            own => own.encode(text).0.into(),
        }
    }
}

/// The charset that SGF's `CA` property names.
fn declared_in(bytes: &[u8]) -> Option<&'static Encoding> {
    let from = bytes.windows(3).position(|key| key == b"CA[")? + 3;
    let label = bytes[from..].split(|&byte| byte == b']').next()?;
    Encoding::for_label_no_replacement(label).map(Encoding::output_encoding)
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

/// `previous` is the character before the text.
pub(super) fn clean(text: &str, previous: char) -> String {
    if text.is_ascii() && !text.contains('\r') && previous != '\r' {
        return text.into();
    }
    let previous = std::iter::once(previous).chain(text.chars());
    text.chars().zip(previous).filter_map(|(glyph, previous)| cleaned(glyph, previous)).collect()
}

/// Decodes a file of any size piece by piece.
#[derive(Default)]
pub(super) struct Decoder {
    /// It is chosen at the first piece that is not ASCII, which reads the same in every charset.
    decoder: Option<encoding_rs::Decoder>,
    /// The charset that was guessed, until somebody takes it to tell the user.
    pub guess: Option<&'static str>,
    previous: char,
}

impl Decoder {
    pub fn decode(&mut self, piece: &[u8], is_last: bool) -> String {
        if self.decoder.is_none() && (!piece.is_ascii() || declared_in(piece).is_some()) {
            let charset = Charset::of(piece, is_last);
            self.guess = charset.guess();
            self.decoder = Some(charset.encoding.new_decoder_without_bom_handling());
        }
        let mut text = String::new();
        match &mut self.decoder {
            Some(decoder) => {
                text.reserve(decoder.max_utf8_buffer_length(piece.len()).unwrap_or_default());
                // With so much room it reads the whole piece.
                let _ = decoder.decode_to_string(piece, &mut text, is_last);
            }
            None => text.push_str(&String::from_utf8_lossy(piece)),
        }
        let cleaned = clean(&text, self.previous);
        self.previous = text.chars().next_back().unwrap_or(self.previous);
        cleaned
    }
}
