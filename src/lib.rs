//! The engine of outflank, an Othello puzzle trainer: the rules, and a solver that proves goals.
//!
//! Start from [`Position`] for the rules and measures, and from [`Solver`] for proofs.

mod board;
mod cli;
mod coach;
mod lesson;
mod mine;
mod notation;
mod play;
mod progress;
mod puzzle;
mod review;
mod solver;
mod tui;

pub use board::{
    Game, IllegalMove, Move, ParsePositionError, ParseSquareError, Ply, Position, Score, Side,
    Square, Squares, SquaresIter, Symmetry,
};
#[doc(hidden)]
pub use cli::main;
pub use solver::{Cancel, Goal, Keys, Limits, ParseGoalError, Solution, Solver, Stopped};
