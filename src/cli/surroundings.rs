//! What every command is run with, and the choice of a face.

use std::io;

use super::status::Status;
use crate::{
    activity::{Activity, Settings, World},
    message::Message,
    notation::ReadError,
    plain::{converse, warn},
    store::{Home, world_in},
    tui::{self, Look},
};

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
    pub fn world(&self) -> World {
        let (world, trouble) = self.world_with_settings();
        if let Some(error) = trouble {
            warn(error.report());
        }
        world
    }

    fn world_with_settings(&self) -> (World, Option<ReadError>) {
        let mut world = world_in(&self.home);
        let settings = Settings::load(&self.home);
        world.settings = settings.as_ref().copied().unwrap_or_default();
        (world, settings.err())
    }

    /// Runs an activity, if one is begun, on whichever face suits. Only the dialogue has a status.
    pub fn run<A: Into<Box<dyn Activity>>>(
        &self,
        begin: impl FnOnce(&mut World) -> Option<A>,
    ) -> io::Result<Status> {
        if self.is_full_screen() {
            let (mut world, trouble) = self.world_with_settings();
            let notice = trouble.map(Message::from);
            if let Some(activity) = begin(&mut world) {
                tui::run(activity.into(), world, self.look, notice)?;
            }
            return Ok(Status::Done);
        }
        let mut world = self.world();
        let Some(activity) = begin(&mut world) else { return Ok(Status::Done) };
        Ok(converse(activity, &mut world)?.into())
    }
}
