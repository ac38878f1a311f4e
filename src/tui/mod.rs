//! The full screen: it draws views, and passes on commands.

mod app;
#[cfg(test)]
mod fuzzing;
mod input;
mod keys;
mod layout;
mod look;
mod pane;
mod terminal;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod widgets;

use std::io;

use app::App;
use crossterm::event;
use input::{Input, Keyboard};
pub(crate) use look::Look;
use terminal::Session;
pub(crate) use terminal::has_terminal;

use crate::{
    activity::{Activity, World},
    message::Message,
};

/// Takes over the terminal until the player leaves. A notice is shown before anything else.
pub(crate) fn run(
    first: Box<dyn Activity>,
    world: World,
    terminal: Look,
    notice: Option<Message>,
) -> io::Result<()> {
    let mut session = Session::open()?;
    let mut app = App::new(first, world, terminal, notice);
    let mut keyboard = Keyboard::default();
    while app.is_running() {
        let wake = app.tick();
        session.terminal.draw(|frame| app.draw(frame.area(), frame.buffer_mut()))?;
        // With nothing moving there is no timer: the process sleeps until a key arrives.
        if let Some(wait) = wake
            && !event::poll(wait)?
        {
            continue;
        }
        for input in keyboard.read()? {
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
