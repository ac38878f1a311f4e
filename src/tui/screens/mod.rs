//! One screen for every activity, and a file for each of the menus that lead to them.

mod activity;
mod course;
mod game_list;
mod help;
mod home;
mod new_game;
mod puzzle_filter;
mod puzzle_list;
mod settings;
mod stats;

use activity::ActivityScreen;
use course::CourseScreen;
use game_list::GameList;
pub(super) use help::HelpScreen;
use home::HomeScreen;
use new_game::NewGameScreen;
use puzzle_list::PuzzleList;
use stats::StatsScreen;

use super::{
    Context, Start,
    screen::{AnyScreen, Flow},
};
use crate::{
    activity::{Activity, Editing, Reviewing, Solving, begin_step},
    practice::NextStep,
};

pub(super) fn first_screen(start: Start, context: &mut Context) -> Box<dyn AnyScreen> {
    let world = &mut context.world;
    let activity: Box<dyn Activity> = match start {
        Start::Activity(activity) => activity,
        Start::Puzzles(mut puzzles) if puzzles.len() == 1 => {
            Box::new(Solving::one(puzzles.remove(0), world))
        }
        Start::Edit(mut puzzles) if puzzles.len() == 1 => Box::new(Editing::new(puzzles.remove(0))),
        Start::Review(mut games) if games.len() == 1 => {
            Box::new(Reviewing::new(games.remove(0), world))
        }
        Start::Puzzles(puzzles) => return Box::new(PuzzleList::of(puzzles)),
        Start::Edit(puzzles) => return Box::new(PuzzleList::of(puzzles).for_editing()),
        Start::Review(games) => return Box::new(GameList::new(games)),
        Start::Home => return Box::new(HomeScreen::default()),
        Start::Course => return Box::new(CourseScreen::default()),
        Start::Library => return Box::new(PuzzleList::library()),
        Start::NewGame => return Box::new(NewGameScreen::default()),
        Start::Stats => return Box::new(StatsScreen::default()),
    };
    Box::new(ActivityScreen::new(activity, context.look))
}

/// Opens an activity on top of a menu.
fn begin(activity: impl Activity + 'static, context: &Context) -> Flow {
    Flow::open(ActivityScreen::new(Box::new(activity), context.look))
}

/// The same for one that there may not be.
fn open(activity: Option<Box<dyn Activity>>, context: &Context) -> Flow {
    activity.map_or(Flow::Stay, |activity| Flow::open(ActivityScreen::new(activity, context.look)))
}

/// The same for a step of the path.
fn take(step: Option<NextStep>, context: &mut Context) -> Flow {
    open(step.and_then(|step| begin_step(step, &mut context.world)), context)
}

/// What every screen imports.
mod prelude {
    pub use crossterm::event::KeyCode;
    pub use ratatui::{buffer::Buffer, layout::Rect};

    pub(in crate::tui) use crate::{
        activity::{Store, Tone},
        message::{Control, MenuMessage, Message},
        tui::{
            Context,
            input::Input,
            layout::{below, page, split_columns, split_rows},
            screen::{Binding, Commands, Flow, Screen, letter},
            widgets::{Menu, Panel, Prose},
        },
        words::Text,
    };
}
