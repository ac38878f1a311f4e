//! A named text, decoded from however it was saved.

use std::{fs::File, io::Read, path::Path};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Fault, Origin, ReadError};

const LARGEST_TEXT: u64 = 32 << 20;

/// A text with Unix line ends, and the name that messages give it.
#[derive(Debug)]
pub(crate) struct Source {
    origin: Origin,
    text: String,
    line_starts: Vec<u32>,
    /// The lines of the file before this text, if it is a later piece of one.
    lines_before: usize,
}

impl Source {
    pub fn new(origin: Origin, text: &str) -> Source {
        let text = text
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .replace('\u{a0}', " ")
            .replace(['\u{feff}', '\u{200b}', '\u{fe0f}'], "");
        // Text copied from a chat often comes between code fences.
        let is_fenced = text.trim_start().starts_with("```") && text.trim_end().ends_with("```");
        let unfenced = |line| if str::starts_with(line, "```") { "" } else { line };
        let text = if is_fenced {
            text.lines().map(unfenced).collect::<Vec<_>>().join("\n")
        } else {
            text
        };
        let breaks = text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        Source {
            origin,
            line_starts: [0].into_iter().chain(breaks).collect(),
            text,
            lines_before: 0,
        }
    }

    pub fn open(path: &Path) -> Result<Source, ReadError> {
        let file = File::open(path).map_err(|error| unreadable(Origin::of(path), &error))?;
        Source::read(Origin::of(path), file)
    }

    pub fn read(origin: Origin, reader: impl Read) -> Result<Source, ReadError> {
        let mut bytes = Vec::new();
        match reader.take(LARGEST_TEXT + 1).read_to_end(&mut bytes) {
            Err(error) => Err(unreadable(origin, &error)),
            Ok(size) if size as u64 > LARGEST_TEXT => {
                let cause = format!("this is larger than {} MB", LARGEST_TEXT >> 20);
                Err(ReadError::new(origin, cause, "split it into smaller files"))
            }
            Ok(_) => Ok(Source::new(origin, &encoding_of(&bytes).decode(&bytes).0)),
        }
    }

    pub(super) fn after_lines(self, lines_before: usize) -> Source {
        Source { lines_before, ..self }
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

    /// The line that a byte is on.
    pub fn origin_at(&self, offset: usize) -> Origin {
        let line = self.line_starts.partition_point(|&start| start as usize <= offset);
        Origin { line: Some(self.lines_before + line), ..self.origin.clone() }
    }

    pub fn error(&self, Fault { span, cause, help, is_skip }: Fault) -> ReadError {
        let start = self.text.floor_char_boundary(span.start);
        let (before, rest) = self.text.split_at(start);
        // Only the part of a long line round the fault is looked at, however many faults it has.
        let before = &before[before.floor_char_boundary(start.saturating_sub(400))..];
        let rest = &rest[..rest.floor_char_boundary(800)];
        let rest = rest.split('\n').next().unwrap_or_default();
        let (marked, after) = rest.split_at(rest.floor_char_boundary(span.len()));
        let before = before.rsplit('\n').next().unwrap_or_default();
        ReadError::new(self.origin_at(start), cause, help)
            .quoting([before, marked, after])
            .skipping(is_skip)
    }
}

pub(crate) fn unreadable(origin: Origin, error: &std::io::Error) -> ReadError {
    ReadError::new(origin, format!("cannot be read: {error}"), "")
}

/// A byte-order mark overrides this guess when the text is decoded.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=0x7f, 0, 1..=0x7f, 0, ..] => UTF_16LE,
        [0, 1..=0x7f, 0, 1..=0x7f, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => encoding_rs::UTF_8,
        _ => WINDOWS_1252,
    }
}
