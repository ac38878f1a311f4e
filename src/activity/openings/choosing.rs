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
    practice::{Chosen, Line, starting_with_f5},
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
    world.store.repertoire().lines_for(side, opening, archive.as_deref())
}

/// Asks for which side an opening is, adds its lines, and goes on to what `then` makes of them.
fn which_side<A: Activity + 'static>(
    opening: &Game,
    archive: &Games,
    world: &World,
    then: impl Fn(Side, &[Line], &mut World) -> A + Clone + 'static,
) -> Picking {
    let row = |side| {
        let lines = new_lines(side, opening, archive, world);
        let then = then.clone();
        Row::new(
            OpeningMessage::SideRow { side, lines: lines.len() },
            opening.clone(),
            move |world| {
                world.store.add_lines(&lines);
                then(side, &lines, world)
            },
        )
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
    Ok(which_side(opening, &archive.clone(), world, move |side, lines, world| {
        Explorer::new(line.clone(), archive.clone(), world)
            .saying(OpeningMessage::Added { side, lines: lines.len() })
    }))
}

pub(super) fn repertoire(archive: Games, world: &World) -> Result<Picking, OpeningMessage> {
    let row = |chosen: Chosen| {
        let Chosen { side, stem, .. } = chosen.clone();
        let line = stem.clone();
        let (games, archive) = (archive.clone(), archive.clone());
        let open = move |world: &mut World| Explorer::new(line.clone(), games.clone(), world);
        Row::new(OpeningMessage::ChosenRow(chosen), stem.clone(), open).removed_by(move |world| {
            let shared = world.store.repertoire().shared_lines(side, &stem, archive.as_deref());
            world.store.remove_opening(side, &stem);
            world.store.add_lines(&shared);
            repertoire(archive.clone(), world).ok()
        })
    };
    let chosen = world.store.repertoire().openings((world.clock)());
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
    let stem = starting_with_f5(opening);
    let drill =
        move |side, _: &[Line], world: &mut World| Drilling::new(Some(side), stem.clone(), world);
    let Some(side) = side else { return Box::new(which_side(opening, &archive, world, drill)) };
    let lines = new_lines(side, opening, &archive, world);
    world.store.add_lines(&lines);
    Box::new(drill(side, &lines, world))
}

/// With nothing to drill yet, it asks for an opening.
pub(crate) fn drill_repertoire(
    side: Option<Side>,
    archive: Games,
    world: &mut World,
) -> Box<dyn Activity> {
    if world.store.repertoire().lines.iter().any(|line| side.is_none_or(|side| line.side == side)) {
        return Box::new(Drilling::new(side, None, world));
    }
    let rows = named_rows(move |line, world| drill_opening(&line, side, archive.clone(), world));
    Box::new(
        Picking::new(OpeningMessage::NamedOpenings, rows).noting(OpeningMessage::ChooseAnOpening),
    )
}
