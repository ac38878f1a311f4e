//! The engine of outflank, an Othello puzzle trainer: the rules, and a solver that proves goals.
//!
//! Start from [`Position`] for the rules and measures, and from [`Solver`] for proofs. A [`Game`]
//! records moves, and [`Limits`] bounds a search. A [`Session`] is the tutor itself: puzzles,
//! lessons, games and reviews. With `default-features = false`, none of it needs a terminal or a disk.
//!
//! ```
//! use std::time::Duration;
//! use outflank::{Goal, Keys, Limits, Position, Solver, Stopped};
//!
//! // Out of time is an error, never a "no".
//! let mut solver = Solver::new(Limits::default().time(Duration::from_millis(10)));
//! assert_eq!(solver.solve(Position::START, Goal::Win, Keys::All), Err(Stopped::OutOfTime));
//! ```

mod activity;
mod board;
mod browser;
mod bulk;
#[cfg(feature = "program")]
mod cli;
mod coach;
mod embed;
mod game;
mod ideas;
mod lesson;
mod message;
#[cfg(feature = "program")]
mod mine;
mod notation;
mod opening;
#[cfg(feature = "program")]
mod page;
#[cfg(feature = "program")]
mod plain;
mod popularity;
mod practice;
mod puzzle;
mod solver;
#[cfg(feature = "program")]
mod store;
#[cfg(feature = "program")]
mod teaching;
#[cfg(feature = "tools")]
mod tools;
#[cfg(feature = "program")]
mod tui;
#[cfg(feature = "program")]
mod web;
mod words;

pub use board::{
    Game, IllegalMove, Move, ParsePositionError, ParseSquareError, Ply, Position, Score, Side,
    Square, Squares, SquaresIter, Symmetry,
};
#[doc(hidden)]
pub use browser::SiteTutor;
#[cfg(feature = "program")]
#[doc(hidden)]
pub use cli::main;
pub use embed::{Offer, OfferKind, Session, View, Wanted};
pub use notation::ParseGameError;
pub use solver::{Cancel, Goal, Keys, Limits, ParseGoalError, Solution, Solver, Stopped};
#[cfg(feature = "tools")]
#[doc(hidden)]
pub use tools::xtask;
