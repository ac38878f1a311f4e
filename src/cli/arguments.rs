//! The process's arguments, made ready for parsing.

use std::{ffi::OsString, path::Path};

use crate::notation;

/// A board can start with dashes, so it gets a space in front to keep it from looking like a flag.
/// If the shell has split off its side to move, that is joined on again.
pub(super) fn protect_boards(args: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let is_board = |text: &str| notation::resembles_board(text) || text.trim().contains('\n');
    let is_side = |next: &OsString| next.to_str().and_then(notation::side_named).is_some();
    let mut args = args.peekable();
    let mut protected = Vec::new();
    while let Some(arg) = args.next() {
        let arg = match arg.to_str() {
            Some(board) if is_board(board) && !Path::new(board).exists() => {
                let side = args.next_if(|next| board.len() == 64 && is_side(next));
                let guard = if board.starts_with('-') { " " } else { "" };
                format!("{guard}{board} {}", side.unwrap_or_default().to_string_lossy()).into()
            }
            // Clap quotes a bad argument, so escape codes in it would reach the terminal.
            Some(text) if text.contains('\x1b') => notation::printable(text).into(),
            _ => arg,
        };
        protected.push(arg);
    }
    protected
}
