//! The line dialogue, for screen readers and pipes. It prints views, and passes on commands.

mod commands;
mod dialogue;
mod looks;
mod output;
mod spinner;
mod surveying;
mod telling;
#[cfg(test)]
mod tests;

pub(crate) use dialogue::converse;
pub(crate) use output::{say, say_all, tell_notice, warn, words};
pub(crate) use spinner::Spinner;
pub(crate) use surveying::examine_games;
pub(crate) use telling::{page_lines, paragraph_lines};
