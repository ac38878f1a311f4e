//! The parts that screens are made of.

mod board;
mod comparison;
mod disc;
mod field;
mod menu;
mod overlay;
mod prose;
mod stage;
mod timeline;

pub(super) use board::{BoardView, Scale};
pub(super) use comparison::{SMALLEST_COMPARISON, draw_comparison};
pub(super) use field::Field;
pub(super) use menu::Menu;
pub(super) use prose::{Panel, Prose};
pub(super) use stage::Stage;
pub(super) use timeline::{draw_graph, draw_moves, moves_per_column};
