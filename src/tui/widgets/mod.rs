//! The parts that screens are made of.

mod areas;
mod board;
pub(super) mod chart;
mod comparison;
mod disc;
mod facts;
mod field;
mod graph;
mod grid;
mod menu;
mod move_list;
mod overlay;
mod prose;
mod scale;
mod stage;

pub(super) use board::BoardView;
pub(super) use comparison::{draw_compared, draw_comparison};
pub(super) use facts::facts_of;
pub(super) use field::Field;
pub(super) use graph::Graph;
pub(super) use menu::{Menu, glyph_of};
pub(super) use move_list::{draw_move_list, move_list_height};
pub(super) use prose::{Panel, Prose};
pub(super) use scale::Scale;
pub(super) use stage::Stage;
