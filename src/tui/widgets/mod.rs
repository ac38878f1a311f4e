//! The parts that screens are made of.

mod attempt_pane;
mod board;
mod contrast;
mod disc;
mod menu;
mod overlay;
mod prompt;
mod prose;
mod question_pane;
mod show_pane;
mod stage;
mod timeline;

pub(super) use attempt_pane::{AttemptAction, AttemptPane, EXPLORE, PLAY_OUT};
pub(super) use board::{BoardView, Scale};
pub(super) use contrast::draw_contrast;
pub(super) use menu::Menu;
pub(super) use prompt::Prompt;
pub(super) use prose::{Prose, Text};
pub(super) use question_pane::{QuestionAction, QuestionPane};
pub(super) use show_pane::ShowPane;
pub(super) use stage::{OVERLAY, Stage};
pub(super) use timeline::Timeline;
