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
    puzzle::Library,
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
    let parting = match entry {
        HomeEntry::Quit => return Ok(true),
        HomeEntry::Lessons => return take_course(world).map(|_| true),
        HomeEntry::Progress => {
            let summary = world.store.summary((world.clock)());
            return tell_progress(&summary, &World::standing(world), world).map(|()| false);
        }
        HomeEntry::NewGame => {
            let level = world.store.game_tally().level_to_beat(Level::DEFAULT);
            Some(converse(Playing::from_the_start(Side::Black, level, world), world))
        }
        HomeEntry::Games => return review_a_game(world),
        HomeEntry::Report => {
            let subjects = own_subjects(world);
            let examined = examine_games(&subjects, Limits::default(), world)?;
            Some(converse(Surveying::as_it_stands(None, subjects, examined, world), world))
        }
        HomeEntry::Puzzles => {
            let Library { puzzles, errors } = world.store.home.library();
            errors.iter().for_each(|error| warn(error.report()));
            Solving::all_of(puzzles, world).map(|run| converse(run, world))
        }
        _ => begin_entry(entry, world).map(|activity| converse(activity, world)),
    };
    Ok(parting.transpose()?.is_some_and(|parting| parting.has_quit))
}

fn review_a_game(world: &mut World<Disk>) -> io::Result<bool> {
    let mut games = past_games(world);
    if games.is_empty() {
        return say(words(MenuMessage::NoGamesYet)).map(|()| false);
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
