//! The menus that lead to everything else. Each is an activity, so every face has them all.

mod arrival;
mod course;
mod endings;
mod games;
mod home;
mod new_game;
mod progress;
mod puzzles;
mod rulebook;
mod settings;

pub(crate) use arrival::{open_address, open_input, open_pasted};
pub(crate) use games::GameList;
pub(crate) use home::HomeMenu;
pub(super) use home::go_on_to;
pub(super) use rulebook::RulebookEnd;
#[cfg(feature = "program")]
pub(crate) use {
    course::CourseMap, new_game::NewGame, progress::ProgressPage, puzzles::PuzzleList,
};
