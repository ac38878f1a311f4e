//! The files that a player hands to the browser's tutor, and those that it hands back.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{
    screen::{ChosenFile, Download},
    tab::say,
};
use crate::{
    activity::{Activity, World, open_input},
    message::{BrowserMessage, Message, ProgressMessage},
    notation::{self, NameFiles, Origin, Source},
    practice::{Export, Imported},
    puzzle::{format_line, to_toml},
};

pub(super) enum Brought {
    Activity(Box<dyn Activity>),
    Progress(Imported),
}

/// One file, and perhaps WTHOR's names for it. Its origin has no path, so nothing is saved back to it.
pub(super) fn open(chosen: &[ChosenFile], world: &mut World) -> Result<Brought, Message> {
    let mut names = NameFiles::default();
    let mut others = Vec::new();
    for ChosenFile { name, content } in chosen {
        let bytes = BASE64_STANDARD.decode(content).map_err(Message::verbatim)?;
        match name.to_lowercase().rsplit('.').next() {
            Some("jou") => names.players = bytes,
            Some("trn") => names.events = bytes,
            _ => others.push((Origin::named(name), bytes)),
        }
    }
    let [(origin, bytes)] = others.try_into().or(Err(BrowserMessage::OneFileAtATime))?;
    let source = Source::decoded(origin.clone(), &bytes);
    if !Export::resembles(source.text()) {
        let opened = notation::open_with_names(origin.clone(), Cursor::new(bytes), |_| names);
        return open_input(opened, &origin, world).map(Brought::Activity);
    }
    let now = world.now();
    world.ledger.catch_up();
    let written = world.ledger.import(source.text(), now).map_err(ProgressMessage::NotImported)?;
    Ok(Brought::Progress(written.map_err(ProgressMessage::SaveFailed)?))
}

/// As `outflank stats --export` prints it.
pub(super) fn progress_of(world: &mut World) -> Result<Download, Message> {
    world.ledger.catch_up();
    let text = serde_json::to_string(&Export::of(world.progress())).map_err(Message::verbatim)?;
    Ok(Download { name: say(BrowserMessage::ProgressFile).to_string(), text })
}

pub(super) fn puzzles_of(world: &World) -> Result<Download, Message> {
    let mut own = world.files.library().puzzles;
    own.retain(|puzzle| !puzzle.is_from_the_rulebook());
    if own.is_empty() {
        return Err(BrowserMessage::NoOwnPuzzles.into());
    }
    let tables = own.iter().map(|puzzle| format!("\n[[puzzle]]\n{}", to_toml(puzzle)));
    let text = format!("{}\n{}", format_line(), String::from_iter(tables));
    Ok(Download { name: say(BrowserMessage::PuzzlesFile).to_string(), text })
}
