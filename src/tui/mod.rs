//! The full screen: it draws views and menus, and passes on commands.

mod app;
#[cfg(test)]
mod fuzzing;
mod input;
mod keys;
mod layout;
mod look;
mod runner;
mod screen;
mod screens;
mod terminal;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod widgets;

use std::{io, time::Duration};

use crossterm::event;
pub(crate) use look::Look;
pub(crate) use terminal::has_terminal;

use crate::{
    activity::{Activity, World},
    game::GameRecord,
    puzzle::Puzzle,
    store::{Disk, Home, Settings, world_in},
};
use app::App;
use input::Input;
use runner::Runner;
use terminal::Session;

/// How often the screen is drawn while something moves or a search runs.
const FRAME: Duration = Duration::from_millis(16);

/// What every screen can use.
pub(crate) struct Context {
    /// What the terminal can show, and what is shown under the settings.
    terminal: Look,
    look: Look,
    settings: Settings,
    /// Why the settings could not be read, until that has been told.
    notice: Option<String>,
    runner: Runner,
    pub world: World<Disk>,
}

impl Context {
    pub fn new(terminal: Look, home: &Home) -> Context {
        let settings = Settings::load(home);
        let mut context = Context {
            terminal,
            look: terminal,
            settings: Settings::default(),
            notice: settings.as_ref().err().map(|error| error.in_brief()),
            runner: Runner::default(),
            world: World { works_ahead: true, ..world_in(home) },
        };
        context.apply(settings.unwrap_or_default());
        context
    }

    fn apply(&mut self, settings: Settings) {
        self.settings = settings;
        self.look = self.terminal.with(settings);
        self.world.hides_rating = settings.hide_rating;
    }
}

/// The screen to open first.
pub(crate) enum Start {
    Activity(Box<dyn Activity>),
    Home,
    Course,
    Library,
    NewGame,
    Stats,
    /// Each of these three shows a list, unless there is only one.
    Puzzles(Vec<Puzzle>),
    Edit(Vec<Puzzle>),
    Review(Vec<GameRecord>),
}

impl Start {
    pub fn activity(activity: impl Activity + 'static) -> Start {
        Start::Activity(Box::new(activity))
    }
}

/// Takes over the terminal until the player leaves.
pub(crate) fn run(context: Context, start: Start) -> io::Result<()> {
    let mut session = Session::open()?;
    let mut app = App::new(context, start);
    while app.is_running() {
        let wake = app.tick();
        session.terminal.draw(|frame| app.draw(frame.area(), frame.buffer_mut()))?;
        // With nothing moving there is no timer: the process sleeps until a key arrives.
        if let Some(wait) = wake
            && !event::poll(wait)?
        {
            continue;
        }
        for input in Input::read()? {
            match input {
                Input::Suspend => session.suspend()?,
                input => app.handle(input),
            }
        }
        if session.was_resumed() {
            session.redraw()?;
        }
    }
    Ok(())
}
