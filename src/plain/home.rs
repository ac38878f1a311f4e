//! The home menu, and the pages that it leads to.

use std::io;

use super::{
    converse, examine_games, menus::choose_numbered, say, say_all, take_course, tell_notice, warn,
    words,
};
use crate::{
    activity::{Playing, Reviewing, Solving, Store, Surveying, World, begin_entry, home_entries},
    board::Side,
    game::Level,
    message::{DialogueMessage, HomeEntry, MenuMessage, PathMessage, ProgressMessage},
    practice::{Standing, Summary},
    puzzle::{Item, Library},
    solver::Limits,
    store::{Disk, own_subjects, past_games},
};

/// Comes back to the menu after each thing, until the player quits.
pub(crate) fn offer_home(world: &mut World<Disk>) -> io::Result<()> {
    say(words(MenuMessage::Motto))?;
    loop {
        let mut entries = home_entries(&World::standing(world), world);
        entries.retain(|entry| !matches!(entry, HomeEntry::Settings));
        tell_notice(&world.store);
        let rows = entries.iter().map(|entry| words(MenuMessage::Entry(entry.clone())));
        let Some(at) = choose_numbered(rows, DialogueMessage::ChooseEntry, Some(0))? else {
            return Ok(());
        };
        say("")?;
        if open(&entries[at], world)? {
            return Ok(());
        }
        say("")?;
    }
}

/// Returns whether the player has quit.
fn open(entry: &HomeEntry, world: &mut World<Disk>) -> io::Result<bool> {
    match entry {
        HomeEntry::Quit => Ok(true),
        HomeEntry::Lessons => {
            // The course has a menu of its own, which only quitting leaves.
            take_course(world)?;
            Ok(true)
        }
        HomeEntry::Progress => {
            let summary = world.store.summary((world.clock)());
            tell_progress(&summary, &World::standing(world), world)?;
            Ok(false)
        }
        HomeEntry::NewGame => {
            let level = world.store.game_tally().level_to_beat(Level::DEFAULT);
            let game = Playing::from_the_start(Side::Black, level, world);
            Ok(converse(game, world)?.has_quit)
        }
        HomeEntry::Games => review_a_game(world),
        HomeEntry::Report => {
            let subjects = own_subjects(world);
            let examined = examine_games(&subjects, Limits::default(), world)?;
            let report = Surveying::as_it_stands(None, subjects, examined, world);
            Ok(converse(report, world)?.has_quit)
        }
        HomeEntry::Puzzles => {
            let Library { puzzles, errors } = world.store.home.library();
            for error in &errors {
                warn(error.report());
            }
            let items = Item::with_catalogue(puzzles);
            let Some(run) = Solving::list(items.collect(), 0, world) else { return Ok(false) };
            Ok(converse(run, world)?.has_quit)
        }
        _ => {
            let Some(activity) = begin_entry(entry, world) else { return Ok(false) };
            Ok(converse(activity, world)?.has_quit)
        }
    }
}

fn review_a_game(world: &mut World<Disk>) -> io::Result<bool> {
    let mut games = past_games(world);
    if games.is_empty() {
        say(words(MenuMessage::NoGamesYet))?;
        return Ok(false);
    }
    let rows = games.iter().map(|game| words(MenuMessage::Game(Box::new(game.clone()))));
    let Some(at) = choose_numbered(rows, DialogueMessage::ChooseGame, Some(0))? else {
        return Ok(true);
    };
    Ok(converse(Reviewing::new(games.swap_remove(at), world), world)?.has_quit)
}

pub(crate) fn tell_progress(
    summary: &Summary,
    standing: &Standing,
    world: &World,
) -> io::Result<()> {
    let course = world.store.course();
    let mut lines =
        Vec::from(ProgressMessage::overview(summary, standing, course, world.hides_rating));
    if !summary.themes.is_empty() {
        lines.push(ProgressMessage::ThemeHeadings);
        lines.extend(ProgressMessage::themes(summary));
    }
    say_all(lines.into_iter().map(words).filter(|line| !line.is_empty()))?;
    say(words(PathMessage::Next(standing.next_step(course))))
}
