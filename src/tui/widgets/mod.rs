//! The parts that screens are made of.

mod board;
pub(super) mod chart;
mod comparison;
mod disc;
mod field;
mod graph;
mod menu;
mod overlay;
mod prose;
mod scale;
mod stage;

pub(super) use board::BoardView;
pub(super) use comparison::{draw_compared, draw_comparison};
pub(super) use field::Field;
pub(super) use graph::{Graph, draw_move_list, move_list_height};
pub(super) use menu::{Menu, glyph_of};
pub(super) use overlay::facts_of;
pub(super) use prose::{Panel, Prose};
pub(super) use scale::Scale;
pub(super) use stage::Stage;
