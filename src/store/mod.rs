//! The player's things on disk: the home folder, settings, progress in SQLite, and safe saving.

mod analyses;
mod attempts;
mod database;
mod disk;
mod examined;
mod files;
mod games;
mod home;
mod input;
mod merge;
mod milestones;
mod places;
mod repertoire;
mod settings;
#[cfg(test)]
mod tests;
mod transfer;

pub(crate) use disk::Disk;
pub(crate) use games::SavedGame;
pub(crate) use home::{Home, files_in, is_scratch_file};
pub(crate) use input::{inputs_in, name_among, open_input, open_lesson, read_all_in, read_input};
pub(crate) use settings::{Palette, Settings};
pub(crate) use transfer::{Export, Imported};

use crate::{
    activity::{Task, World, record_of},
    game::{GameRecord, REVIEW_TIME, Subject},
    practice::Now,
    solver::{Budget, Limits, Solver},
    words::Words,
};

/// The world of the real program: this home, the system's clock, and a seed of its own.
pub(crate) fn world_in(home: &Home) -> World<Disk> {
    World {
        review_budget: Budget::Time(REVIEW_TIME),
        run_aside: Some(on_a_thread),
        ..World::new(Disk::new(home), system_clock, fastrand::u64(..), Words::for_a_file)
    }
}

/// The finished games as records to review, the latest first.
pub(crate) fn past_games(world: &World<Disk>) -> Vec<GameRecord> {
    let games = world.store.finished_games().into_iter();
    games.map(|saved| record_of(&saved.game, Some(saved.date), world)).collect()
}

/// The same for a report: the oldest first, and without the positions that were only played out.
pub(crate) fn own_subjects(world: &World<Disk>) -> Vec<Subject> {
    let games =
        world.store.finished_games().into_iter().rev().filter(|saved| saved.game.is_whole());
    let subject = |saved: SavedGame| Subject {
        record: record_of(&saved.game, Some(saved.date), world),
        side: saved.game.player,
    };
    games.map(subject).collect()
}

/// If no thread can be had, the work is simply done later, when it is needed.
fn on_a_thread(task: Task) {
    let _ = std::thread::Builder::new()
        .spawn(|| task.run(&mut Solver::default().on_all_cores(), Limits::default()));
}

fn system_clock() -> Now {
    let now = chrono::Local::now();
    Now { seconds: now.timestamp(), day: now.date_naive().to_epoch_days() }
}
