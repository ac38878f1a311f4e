//! The thousands of mined puzzles. `build.rs` lists their labels, and each is parsed only when it is
//! opened.

use std::{collections::HashMap, ops::Range, sync::LazyLock};

use super::{Puzzle, file};
use crate::{
    bulk::Bulk,
    notation::{Origin, ReadError, Source},
    solver::Goal,
};

static PACKS: LazyLock<&[u8]> = LazyLock::new(|| Bulk::Packs.bytes());

#[derive(Debug)]
pub(crate) struct Listing {
    pub id: &'static str,
    pub title: &'static str,
    pub goal: Option<Goal>,
    pub rating: u32,
    /// With commas between them.
    themes: &'static str,
    empties: usize,
    /// Where the puzzle's keys are in the packs.
    keys: Range<usize>,
}

/// From the easiest to the hardest.
pub(crate) static CATALOGUE: LazyLock<Vec<Listing>> = LazyLock::new(|| {
    let mut goals = HashMap::new();
    let index = str::from_utf8(Bulk::Index.bytes()).unwrap_or_default();
    index.lines().filter_map(|row| Listing::of(row, &mut goals)).collect()
});

impl Listing {
    /// `goals` keeps those that have been read, since reading one is slow.
    fn of(row: &'static str, goals: &mut HashMap<&'static str, Option<Goal>>) -> Option<Listing> {
        let columns = Vec::from_iter(row.split('\t'));
        let [rating, id, title, goal, themes, empties, start, end] = columns[..] else {
            return None;
        };
        Some(Listing {
            id,
            title,
            goal: *goals.entry(goal).or_insert_with(|| goal.parse().ok()),
            rating: rating.parse().ok()?,
            themes,
            empties: empties.parse().ok()?,
            keys: start.parse().ok()?..end.parse().ok()?,
        })
    }

    /// By its id or its title.
    pub fn find(name: &str) -> Option<&'static Listing> {
        let has_name = |listing: &&Listing| {
            [listing.id, listing.title].iter().any(|own| own.eq_ignore_ascii_case(name))
        };
        CATALOGUE.iter().find(has_name)
    }

    pub fn has_theme(&self, name: &str) -> bool {
        self.themes.split(',').any(|own| own.eq_ignore_ascii_case(name))
    }

    pub fn empties(&self) -> usize {
        self.empties
    }

    /// The name of its first theme.
    pub fn idea(&self) -> &'static str {
        self.themes.split(',').next().unwrap_or_default()
    }

    pub fn puzzle(&self) -> Result<Puzzle, ReadError> {
        let origin = Origin::named("library");
        let keys = PACKS.get(self.keys.clone());
        let text = String::from_utf8_lossy(keys.unwrap_or_default());
        let read = file::read(Source::new(origin.clone(), &text)).next();
        read.unwrap_or_else(|| Err(ReadError::new(origin, "this is empty", "")))
    }
}
