//! The activities are tested by their messages, so that no test here depends on a language.

mod analysing;
mod editing;
mod keeping;
mod menus;
mod midgame;
mod openings;
mod path;
mod playing;
mod preparing;
mod reviewing;
mod solving;
mod training;

use super::{
    prelude::*,
    testing::{Driver, says, shipped, told},
    *,
};
use crate::board::{Game, Move, Side, Square, Squares, testing::*};
