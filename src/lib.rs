//! The engine of outflank, an Othello puzzle trainer: the rules, and a solver that proves goals.
//!
//! Start from [`Position`] for the rules and measures, and from [`Solver`] for proofs. A [`Game`]
//! records moves, and [`Limits`] bounds a search.
//!
//! ```
//! use std::time::Duration;
//! use outflank::{Goal, Keys, Limits, Position, Solver, Stopped};
//!
//! // Out of time is an error, never a "no".
//! let mut solver = Solver::new(Limits::default().time(Duration::from_millis(10)));
//! assert_eq!(solver.solve(Position::START, Goal::Win, Keys::All), Err(Stopped::OutOfTime));
//! ```

mod board;
mod cli;
mod coach;
mod ideas;
mod lesson;
mod mine;
mod notation;
mod play;
mod progress;
mod puzzle;
mod review;
mod settings;
mod solver;
#[cfg(feature = "tools")]
mod tools;
mod tui;
mod words;

pub use board::{
    Game, IllegalMove, Move, ParsePositionError, ParseSquareError, Ply, Position, Score, Side,
    Square, Squares, SquaresIter, Symmetry,
};
#[doc(hidden)]
pub use cli::main;
pub use notation::ParseGameError;
pub use solver::{Cancel, Goal, Keys, Limits, ParseGoalError, Solution, Solver, Stopped};
#[cfg(feature = "tools")]
#[doc(hidden)]
pub use tools::xtask;
