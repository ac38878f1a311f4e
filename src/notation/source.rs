//! A named text, decoded from however it was saved.

use std::{fs::File, io::Read, path::Path};

use super::{
    Fault, Origin, ReadError,
    encoding::{Charset, clean},
};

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

    pub fn open(path: &Path) -> Result<Source, ReadError> {
        let file = File::open(path).map_err(|error| unreadable(Origin::of(path), &error))?;
        Source::read(Origin::of(path), file)
    }

    pub fn read(origin: Origin, reader: impl Read) -> Result<Source, ReadError> {
        let bytes = bytes_of(&origin, reader)?;
        let charset = Charset::of(&bytes, true);
        let source = Source::new(origin, &charset.decode(&bytes));
        Ok(Source { guessed_charset: charset.guess(), ..source })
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

    pub fn error(&self, Fault { span, cause, help, is_skip }: Fault) -> ReadError {
        let start = self.text.floor_char_boundary(span.start);
        let (before, rest) = self.text.split_at(start);
        let before = &before[before.floor_char_boundary(start.saturating_sub(QUOTED))..];
        let rest = &rest[..rest.floor_char_boundary(QUOTED)];
        let rest = rest.split('\n').next().unwrap_or_default();
        let (marked, after) = rest.split_at(rest.floor_char_boundary(span.len()));
        let before = before.rsplit('\n').next().unwrap_or_default();
        ReadError::new(self.origin_at(start), cause, help)
            .quoting([before, marked, after])
            .skipping(is_skip)
    }
}

/// All of an input that has to be held at once.
pub(crate) fn bytes_of(origin: &Origin, reader: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    match reader.take(LARGEST_TEXT + 1).read_to_end(&mut bytes) {
        Err(error) => Err(unreadable(origin.clone(), &error)),
        Ok(size) if size as u64 > LARGEST_TEXT => {
            let cause = format!("this is larger than {} MB", LARGEST_TEXT >> 20);
            Err(ReadError::new(origin.clone(), cause, "split it into smaller files"))
        }
        Ok(_) => Ok(bytes),
    }
}

/// Text copied from a chat often comes between code fences. They give way to as many spaces, so
/// that nothing else moves.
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
