//! The thousands of mined puzzles. `build.rs` lists their labels, and each is parsed only when it is
//! opened.

use std::{collections::HashMap, ops::Range, sync::LazyLock};

use super::{Puzzle, file, library::SHIPPED};
use crate::{
    notation::{Origin, ReadError, Source},
    solver::Goal,
};

const INDEX: &str = include_str!(concat!(env!("OUT_DIR"), "/catalogue.tsv"));

#[derive(Debug)]
pub(crate) struct Listing {
    pub id: &'static str,
    pub title: &'static str,
    pub goal: Option<Goal>,
    pub rating: u32,
    /// With commas between them.
    themes: &'static str,
    empties: usize,
    /// The file, and where the puzzle's keys are in it.
    pack: &'static str,
    keys: Range<usize>,
}

/// From the easiest to the hardest.
pub(crate) static CATALOGUE: LazyLock<Vec<Listing>> = LazyLock::new(|| {
    let mut goals = HashMap::new();
    INDEX.lines().filter_map(|row| Listing::of(row, &mut goals)).collect()
});

impl Listing {
    /// `goals` keeps those that have been read, since reading one is slow.
    fn of(row: &'static str, goals: &mut HashMap<&'static str, Option<Goal>>) -> Option<Listing> {
        let columns = Vec::from_iter(row.split('\t'));
        let [rating, id, title, goal, themes, empties, pack, start, end] = columns[..] else {
            return None;
        };
        Some(Listing {
            id,
            title,
            goal: *goals.entry(goal).or_insert_with(|| goal.parse().ok()),
            rating: rating.parse().ok()?,
            themes,
            empties: empties.parse().ok()?,
            pack,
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
        let pack = SHIPPED.get_file(format!("library/{}", self.pack));
        let keys = pack.and_then(|pack| pack.contents().get(self.keys.clone()));
        let text = String::from_utf8_lossy(keys.unwrap_or_default());
        let read = file::read(Source::new(origin.clone(), &text)).next();
        read.unwrap_or_else(|| Err(ReadError::new(origin, "this is empty", "")))
    }
}
