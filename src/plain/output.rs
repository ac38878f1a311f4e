//! Reading a line, and printing that does not panic on a closed pipe.

use std::{
    fmt::Display,
    io::{self, BufRead, IsTerminal, Read, Write},
};

use crate::{
    activity::World,
    message::{Message, ProgressMessage},
    notation::one_line_of,
    words::{Text, Words},
};

/// No command is longer, and an endless line must not fill the memory.
const LONGEST_LINE: u64 = 4096;

pub(crate) fn words(message: impl Into<Message>) -> Text {
    Words::in_dialogue().say(message)
}

/// A line on standard output.
pub(crate) fn say(text: impl Display) -> io::Result<()> {
    writeln!(io::stdout().lock(), "{text}")
}

/// Paragraphs on standard output, one to a line, so that the terminal or the reader wraps them.
pub(crate) fn say_all(paragraphs: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
    paragraphs.into_iter().try_for_each(say)
}

/// A line on standard error, where a failure to write has nowhere to be reported.
pub(crate) fn warn(text: impl Display) {
    let _ = writeln!(io::stderr().lock(), "{text}");
}

pub(crate) fn tell_notice(world: &mut World) {
    if let Some(failure) = world.ledger.take_failure() {
        warn(words(ProgressMessage::StoreFails(failure)));
    }
}

/// The next line, or nothing at the end of the input.
pub(super) fn ask(cue: &str) -> io::Result<Option<String>> {
    let mut stdout = io::stdout().lock();
    write!(stdout, "{cue}> ")?;
    stdout.flush()?;
    let mut line = Vec::new();
    let length = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    let line = one_line_of(&String::from_utf8_lossy(&line).replace('\u{feff}', ""));
    if length == 0 || !io::stdin().is_terminal() {
        writeln!(stdout, "{line}")?;
    }
    Ok((length > 0).then_some(line))
}
