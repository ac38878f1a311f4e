//! One file for each screen.

mod course;
mod editor;
mod explore;
mod game;
mod game_list;
mod glossary;
mod help;
mod home;
mod lesson;
mod new_game;
mod puzzle;
mod puzzle_filter;
mod puzzle_list;
mod reading;
mod review;
mod settings;
mod stats;
mod why;

pub(super) use course::CourseScreen;
pub(super) use editor::EditorScreen;
pub(super) use explore::ExploreScreen;
pub(super) use help::help;
pub(super) use home::HomeScreen;
pub(super) use lesson::LessonScreen;
pub(super) use puzzle::PuzzleScreen;
pub(super) use puzzle_list::PuzzleList;

pub(super) use game::GameScreen;
pub(super) use new_game::NewGameScreen;
use review::ReviewScreen;
pub(super) use stats::StatsScreen;
pub(super) use why::{MORE, WhyScreen};

use super::screen::AnyScreen;
use crate::puzzle::Puzzle;

/// The review of one game, or the list of many.
pub(super) fn reviewing(mut games: Vec<Puzzle>) -> Box<dyn AnyScreen> {
    match games.len() {
        1 => Box::new(ReviewScreen::new(games.remove(0))),
        _ => Box::new(game_list::GameList::new(games)),
    }
}

/// What every screen imports.
mod prelude {
    pub use crossterm::event::KeyCode;
    pub use ratatui::{buffer::Buffer, layout::Rect};

    pub(in crate::tui) use crate::tui::{
        Context,
        input::Input,
        look::Tone,
        screen::{Binding, Commands, Flow, Screen},
        widgets::{Prose, Text},
    };

    /// A column of a width that reads well, in the middle of the screen.
    pub fn page(area: Rect) -> Rect {
        let width = area.width.min(100);
        Rect::new(
            area.x + (area.width - width) / 2,
            area.y + 1,
            width,
            area.height.saturating_sub(1),
        )
    }
}
