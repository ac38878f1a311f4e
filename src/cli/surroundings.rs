//! What every command is run with, and the choice of a face.

use std::{io, time::Duration};

use super::status::Status;
use crate::{
    activity::{Activity, World},
    plain::{converse, warn},
    store::{Disk, Home, Settings, world_in},
    tui::{self, Context, Look, Start},
};

const PATIENCE: Duration = Duration::from_secs(2);

pub(super) struct Env {
    pub home: Home,
    look: Look,
    plain: bool,
}

impl Env {
    pub fn new(plain: bool, ascii: bool) -> Env {
        Env { home: Home::locate(), look: Look::detect(ascii), plain }
    }

    /// Whether to use the whole screen and not a line dialogue.
    pub fn is_full_screen(&self) -> bool {
        !self.plain && tui::has_terminal()
    }

    /// For anything but the full screen. Broken settings are reported, and the defaults serve.
    pub fn world(&self) -> World<Disk> {
        let settings = Settings::load(&self.home).unwrap_or_else(|error| {
            warn(error.report());
            Settings::default()
        });
        World {
            hides_rating: settings.hide_rating,
            patience: Some(PATIENCE),
            ..world_in(&self.home)
        }
    }

    /// For the full screen.
    pub fn context(&self) -> Context {
        Context::new(self.look, &self.home)
    }

    pub fn open_screen(&self, start: Start) -> io::Result<Status> {
        tui::run(self.context(), start)?;
        Ok(Status::Done)
    }

    /// Runs an activity, if one is begun, on whichever face suits. Only the dialogue has a status.
    pub fn run<A: Activity + 'static>(
        &self,
        begin: impl FnOnce(&mut World<Disk>) -> Option<A>,
    ) -> io::Result<Status> {
        if self.is_full_screen() {
            let mut context = self.context();
            if let Some(activity) = begin(&mut context.world) {
                tui::run(context, Start::activity(activity))?;
            }
            return Ok(Status::Done);
        }
        let mut world = self.world();
        let Some(activity) = begin(&mut world) else { return Ok(Status::Done) };
        Ok(converse(activity, &mut world)?.ending.into())
    }
}
