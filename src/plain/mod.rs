//! The line dialogue, for screen readers and pipes. It prints views, and passes on commands.

mod commands;
mod dialogue;
mod looks;
mod output;
mod telling;
#[cfg(test)]
mod tests;

pub(crate) use dialogue::converse;
pub(crate) use output::{Spinner, examine_games, say, say_all, tell_notice, warn, words};
pub(crate) use telling::{page_lines, paragraph_lines};
