//! The full screen: one file for each screen, which shows state and passes on input.

mod app;
#[cfg(test)]
mod fuzzing;
mod input;
mod job;
mod look;
mod screen;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod widgets;

use std::{cell::OnceCell, io, sync::Arc, time::Duration};

use crossterm::event;
pub(crate) use look::Look;
pub(crate) use terminal::has_terminal;

use crate::{
    lesson::{Course, Lesson},
    play::Match,
    progress::{GameId, Mode, Progress},
    puzzle::{Home, Puzzle},
    settings::Settings,
};
use app::App;
use input::Input;
use terminal::Session;

/// What every screen can use.
pub(crate) struct Context {
    /// What the terminal can show, and what is shown under the settings.
    terminal: Look,
    look: Look,
    settings: Settings,
    /// Why the settings could not be read, until that has been told.
    notice: Option<String>,
    home: Home,
    progress: Progress,
    course: OnceCell<Course>,
}

impl Context {
    pub fn new(terminal: Look, home: Home) -> Context {
        let settings = Settings::load(&home);
        let notice = settings.as_ref().err().map(|error| error.in_brief());
        let mut context = Context {
            terminal,
            look: terminal,
            settings: Settings::default(),
            notice,
            progress: Progress::new(&home),
            home,
            course: OnceCell::new(),
        };
        context.apply(settings.unwrap_or_default());
        context
    }

    fn apply(&mut self, settings: Settings) {
        (self.settings, self.look) = (settings, self.terminal.with(settings));
        self.progress.hides_rating = settings.hide_rating;
    }

    fn course(&self) -> &Course {
        self.course.get_or_init(|| Course::load(&self.home))
    }

    fn lesson_to_take(&mut self) -> Option<usize> {
        self.progress.lesson_to_take(self.course.get_or_init(|| Course::load(&self.home)))
    }

    fn next_lesson(&mut self) -> Option<usize> {
        self.progress.next_lesson(self.course.get_or_init(|| Course::load(&self.home)))
    }
}

/// The screen to open first.
pub(crate) enum Start {
    Home,
    Course,
    Lesson(Arc<Lesson>),
    Library,
    Puzzles(Vec<Puzzle>),
    Edit(Vec<Puzzle>),
    NewGame,
    Train(Mode),
    Stats,
    Game(Option<GameId>, Box<Match>),
    Review(Vec<Puzzle>),
    /// The editor on an empty puzzle, to be saved under this name if one is given.
    NewPuzzle(Option<std::path::PathBuf>),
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
