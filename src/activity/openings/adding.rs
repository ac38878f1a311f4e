//! The ways into a repertoire: an opening with its likely replies, or lines as they are written.

use super::{Explorer, drilling::Drilling};
use crate::{
    activity::{
        picking::{BoardRow, Picking},
        prelude::*,
    },
    board::{Game, Side},
    message::{OpeningMessage, RepertoireMessage},
    notation::MOST_LINES,
    opening::{Archive, names},
    practice::{Line, Repertoire, Shaper, starting_with_f5},
    puzzle::Puzzle,
};

/// Lines and notes on their way into the repertoire.
#[derive(Clone, Default)]
pub(crate) struct Addition {
    pub new: Repertoire,
    /// The lines whose place they take.
    pub gone: Vec<Line>,
    pub depth: Option<usize>,
}

impl Addition {
    pub fn of_lines(lines: Vec<Line>) -> Addition {
        Addition { new: Repertoire { lines, notes: Vec::new() }, ..Addition::default() }
    }

    /// The lines of some games, each for its own side if it names one. Nothing, if one has no side.
    pub fn of_records(records: &[Puzzle], side: Option<Side>) -> Result<Option<Addition>, Message> {
        let mut new = Repertoire::default();
        for record in records {
            starting_with_f5(&record.game).ok_or(OpeningMessage::NotFromTheStart)?;
            let Some(side) = record.tags.repertoire_side().or(side) else { return Ok(None) };
            let tree = Repertoire::of_tree(side, &record.annotated().variations);
            let Repertoire { lines, notes } = tree.ok_or(OpeningMessage::NotFromTheStart)?;
            new.lines.extend(lines);
            new.notes.extend(notes);
            if new.lines.len() > MOST_LINES {
                return Err(RepertoireMessage::TooManyLines.into());
            }
        }
        Ok(Some(Addition { new, ..Addition::default() }))
    }

    pub fn shaper(&self, archive: Option<&Archive>, world: &World) -> Shaper {
        Shaper::new(&self.new, self.depth, world.progress().repertoire(), archive)
    }

    /// Saves its lines as they have been shaped, and returns how many are new. Its notes go under
    /// any that are there.
    pub fn keep(&self, shaped: Vec<Line>, world: &mut World) -> Result<usize, Message> {
        let mut repertoire = world.progress().repertoire();
        let mut changes = repertoire.changes(&self.gone, shaped, || world.stamp());
        let added = changes.iter().filter(|change| change.adds_a_line()).count();
        for note in repertoire.take_in(&self.new.notes) {
            let stamp = world.stamp();
            changes.extend(world.progress().noting(&note, stamp));
        }
        world.save(changes).map(|()| added)
    }
}

/// A row for each named opening, as it is usually written.
pub(super) fn named_rows<A: Into<Box<dyn Activity>>>(
    open: impl Fn(Game, &mut World) -> A + Clone + 'static,
) -> Vec<BoardRow> {
    let mut all = Vec::from_iter(names::all());
    all.sort_by_key(|(name, _)| name);
    let row = |(name, line): &(&'static str, Game)| {
        let line = starting_with_f5(line)?;
        let open = open.clone();
        let label = OpeningMessage::NamedRow(name, line.clone());
        Some(BoardRow::new(label, line.clone(), move |world| open(line.clone(), world)))
    };
    all.into_iter().filter_map(row).collect()
}

pub(super) fn named_openings(archive: Option<Archive>) -> Picking {
    let rows = named_rows(move |line, world| Explorer::with_archive(line, archive.clone(), world));
    Picking::new(OpeningMessage::NamedOpenings, rows)
}

/// Asks for which side an opening is, and goes on with the lines that it brings for that one.
fn which_side<A: Into<Box<dyn Activity>>>(
    opening: &Game,
    archive: Option<&Archive>,
    world: &World,
    then: impl Fn(Side, Vec<Line>, &mut World) -> A + Clone + 'static,
) -> Picking {
    let row = |side| {
        let lines = world.progress().repertoire().lines_for(side, opening, archive);
        let then = then.clone();
        let label = OpeningMessage::SideRow { side, lines: lines.len() };
        BoardRow::new(label, opening.clone(), move |world| then(side, lines.clone(), world))
    };
    Picking::new(OpeningMessage::WhichSide(opening.clone()), Side::BOTH.map(row).into())
        .noting(OpeningMessage::AboutLines)
}

pub(super) fn add_opening(
    opening: &Game,
    archive: Option<Archive>,
    world: &World,
) -> Result<Picking, OpeningMessage> {
    starting_with_f5(opening).ok_or(OpeningMessage::NotFromTheStart)?;
    let line = opening.clone();
    Ok(which_side(opening, archive.clone().as_ref(), world, move |side, lines, world| {
        let notice = match Addition::default().keep(lines, world) {
            Ok(lines) => (Tone::Good, OpeningMessage::Added { side, lines }.into()),
            Err(why) => (Tone::Bad, why),
        };
        Explorer::with_archive(line.clone(), archive.clone(), world).saying(notice)
    }))
}

/// Adds an opening to the repertoire, and drills it. With no side, it asks for one.
pub(crate) fn drill_opening(
    opening: &Game,
    side: Option<Side>,
    archive: Option<&Archive>,
    world: &mut World,
) -> Box<dyn Activity> {
    let stem = starting_with_f5(opening);
    let drill = move |side, lines, world: &mut World| {
        let changes = world.progress().repertoire().changes(&[], lines, || world.stamp());
        // The drill goes on even if the store fails.
        world.ledger.record(changes);
        Drilling::new(Some(side), stem.clone(), world)
    };
    let Some(side) = side else { return which_side(opening, archive, world, drill).into() };
    let lines = world.progress().repertoire().lines_for(side, opening, archive);
    drill(side, lines, world).into()
}

/// Drills the lines that go through an opening, or all of a side.
#[cfg(feature = "program")]
pub(crate) fn drill_lines(
    side: Option<Side>,
    opening: Option<&Game>,
    world: &mut World,
) -> Box<dyn Activity> {
    Drilling::new(side, opening.and_then(starting_with_f5), world).into()
}

/// With nothing to drill yet, it asks for an opening.
pub(crate) fn drill_repertoire(side: Option<Side>, world: &mut World) -> Box<dyn Activity> {
    let lines = world.progress().repertoire().lines;
    if lines.iter().any(|line| side.is_none_or(|side| line.side == side)) {
        return Box::new(Drilling::new(side, None, world));
    }
    let rows = named_rows(move |line, world| {
        drill_opening(&line, side, world.archive().cloned().as_ref(), world)
    });
    Box::new(
        Picking::new(OpeningMessage::NamedOpenings, rows).noting(OpeningMessage::ChooseAnOpening),
    )
}
