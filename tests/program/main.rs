//! The real binary, run as scripts and players run it.

#![allow(clippy::unwrap_used, reason = "a test that cannot go on should fail")]

mod architecture;
mod brought;
mod check;
mod class;
mod commands;
mod composing;
mod dialogue;
mod games;
mod hazards;
mod ideas;
mod inputs;
mod lessons;
mod manual;
#[cfg(unix)]
mod picture;
mod preparing;
mod real_files;
mod release;
mod store;
mod support;
mod teaching;
#[cfg(unix)]
mod terminal;
mod training;
