//! The full screen: one file for each screen, which shows state and passes on input.

mod app;
mod input;
mod job;
mod look;
mod screen;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod widgets;

use std::{io, time::Duration};

use crossterm::event;
pub(crate) use look::Look;
pub(crate) use terminal::has_terminal;

use crate::puzzle::{Home, Puzzle};
use app::App;
use input::Input;
use terminal::Session;

/// What every screen can use.
pub(crate) struct Context {
    look: Look,
    home: Home,
}

impl Context {
    pub fn new(look: Look, home: Home) -> Context {
        Context { look, home }
    }
}

/// The screen to open first.
pub(crate) enum Start {
    Home,
    Library,
    Puzzles(Vec<Puzzle>),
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
        match Input::from_event(event::read()?) {
            Some(Input::Suspend) => session.suspend()?,
            Some(input) => app.handle(input),
            None => {}
        }
        if session.was_resumed() {
            session.redraw()?;
        }
    }
    Ok(())
}

/// How often the screen is drawn while something moves or a search runs.
const FRAME: Duration = Duration::from_millis(16);
