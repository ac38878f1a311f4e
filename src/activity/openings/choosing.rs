//! The lists that lead into the explorer and the drill: named openings, a side, and the repertoire.

use super::{Explorer, drilling::Drilling};
use crate::{
    activity::{
        picking::{Picking, Row},
        prelude::*,
    },
    board::{Game, Side},
    message::OpeningMessage,
    opening::{Archive, names},
    practice::{Change, Chosen, Line, starting_with_f5},
};

type Games = Option<Arc<Archive>>;

/// A row for each named opening, as it is usually written.
fn named_rows<A: Activity + 'static>(
    open: impl Fn(Game, &mut World) -> A + Clone + 'static,
) -> Vec<Row> {
    let mut all = Vec::from_iter(names::all());
    all.sort_by_key(|(name, _)| name);
    let row = |(name, line): &(&'static str, Game)| {
        let line = starting_with_f5(line)?;
        let open = open.clone();
        let label = OpeningMessage::NamedRow(name, line.clone());
        Some(Row::new(label, line.clone(), move |world| open(line.clone(), world)))
    };
    all.into_iter().filter_map(row).collect()
}

pub(super) fn named_openings(archive: Games) -> Picking {
    let rows = named_rows(move |line, world| Explorer::new(line, archive.clone(), world));
    Picking::new(OpeningMessage::NamedOpenings, rows)
}

fn new_lines(side: Side, opening: &Game, archive: &Games, world: &World) -> Vec<Line> {
    world.progress().repertoire().lines_for(side, opening, archive.as_deref())
}

fn additions(lines: &[Line], world: &mut World) -> Vec<Change> {
    lines.iter().map(|line| Change::line(line, world.stamp())).collect()
}

/// Returns how many lines it has brought.
fn add(side: Side, opening: &Game, archive: &Games, world: &mut World) -> Result<usize, Message> {
    let lines = new_lines(side, opening, archive, world);
    let changes = additions(&lines, world);
    world.save(changes).map(|()| lines.len())
}

/// The lines that another opening needs become that one's.
fn remove(side: Side, stem: &Game, archive: &Games, world: &mut World) -> Result<(), Message> {
    let repertoire = world.progress().repertoire();
    let own = repertoire.lines.iter().filter(|line| line.is_of(side, stem));
    let mut changes = Vec::from_iter(own.map(|line| Change::line_removed(line, world.stamp())));
    changes.extend(additions(&repertoire.shared_lines(side, stem, archive.as_deref()), world));
    world.save(changes)
}

/// Asks for which side an opening is.
fn which_side<A: Activity + 'static>(
    opening: &Game,
    archive: &Games,
    world: &World,
    then: impl Fn(Side, &mut World) -> A + Clone + 'static,
) -> Picking {
    let row = |side| {
        let lines = new_lines(side, opening, archive, world).len();
        let then = then.clone();
        Row::new(OpeningMessage::SideRow { side, lines }, opening.clone(), move |world| {
            then(side, world)
        })
    };
    Picking::new(OpeningMessage::WhichSide(opening.clone()), Side::BOTH.map(row).into())
        .noting(OpeningMessage::AboutLines)
}

pub(super) fn add_opening(
    opening: &Game,
    archive: Games,
    world: &World,
) -> Result<Picking, OpeningMessage> {
    starting_with_f5(opening).ok_or(OpeningMessage::NotFromTheStart)?;
    let line = opening.clone();
    Ok(which_side(opening, &archive.clone(), world, move |side, world| {
        let notice = match add(side, &line, &archive, world) {
            Ok(lines) => (Tone::Good, OpeningMessage::Added { side, lines }.into()),
            Err(why) => (Tone::Bad, why),
        };
        Explorer::new(line.clone(), archive.clone(), world).saying(notice)
    }))
}

pub(super) fn repertoire(archive: Games, world: &World) -> Result<Picking, OpeningMessage> {
    let row = |chosen: Chosen| {
        let Chosen { side, stem, .. } = chosen.clone();
        let line = stem.clone();
        let (games, archive) = (archive.clone(), archive.clone());
        let open = move |world: &mut World| Explorer::new(line.clone(), games.clone(), world);
        Row::new(OpeningMessage::ChosenRow(chosen), stem.clone(), open).removed_by(move |world| {
            remove(side, &stem, &archive, world)?;
            Ok(repertoire(archive.clone(), world).ok())
        })
    };
    let chosen = world.progress().repertoire().openings(world.now());
    if chosen.is_empty() {
        return Err(OpeningMessage::EmptyRepertoire);
    }
    Ok(Picking::new(OpeningMessage::Repertoire, chosen.into_iter().map(row).collect()))
}

/// Adds an opening to the repertoire, and drills it. With no side, it asks for one.
pub(crate) fn drill_opening(
    opening: &Game,
    side: Option<Side>,
    archive: Games,
    world: &mut World,
) -> Box<dyn Activity> {
    let Some(side) = side else {
        let line = opening.clone();
        return Box::new(which_side(opening, &archive.clone(), world, move |side, world| {
            drill_opening(&line, Some(side), archive.clone(), world)
        }));
    };
    let lines = new_lines(side, opening, &archive, world);
    let changes = additions(&lines, world);
    world.ledger.record(changes);
    Box::new(Drilling::new(Some(side), starting_with_f5(opening), world))
}

/// With nothing to drill yet, it asks for an opening.
pub(crate) fn drill_repertoire(
    side: Option<Side>,
    archive: Games,
    world: &mut World,
) -> Box<dyn Activity> {
    if world
        .progress()
        .repertoire()
        .lines
        .iter()
        .any(|line| side.is_none_or(|side| line.side == side))
    {
        return Box::new(Drilling::new(side, None, world));
    }
    let rows = named_rows(move |line, world| drill_opening(&line, side, archive.clone(), world));
    Box::new(
        Picking::new(OpeningMessage::NamedOpenings, rows).noting(OpeningMessage::ChooseAnOpening),
    )
}
