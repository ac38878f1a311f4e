//! The activities are tested by their messages, so that no test here depends on a language.

mod editing;
mod path;
mod playing;
mod reviewing;
mod solving;
mod training;

use super::{
    prelude::*,
    testing::{Driver, says, shipped},
    *,
};
use crate::board::{Game, Move, Side, Square, Squares, testing::*};
