//! The thousands of mined puzzles: skimmed for their labels, and parsed only when one is opened.
//!
//! The packs are written by `mine`, so each key is on a line of its own. A test compares what is
//! skimmed with what the parser reads.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock},
};

use super::{Puzzle, file, library::SHIPPED};
use crate::{
    notation::{Origin, ReadError, Source},
    solver::Goal,
};

#[derive(Debug, Default)]
pub(crate) struct Listing {
    pub id: &'static str,
    pub title: &'static str,
    pub goal: Option<Goal>,
    pub rating: u32,
    themes: &'static str,
    idea: &'static str,
    text: &'static str,
}

/// From the easiest to the hardest.
pub(crate) static CATALOGUE: LazyLock<Vec<Listing>> = LazyLock::new(|| {
    let packs =
        SHIPPED.dirs().flat_map(|folder| folder.files()).filter_map(|pack| pack.contents_utf8());
    let mut goals = HashMap::new();
    let mut listings = Vec::new();
    for text in packs.flat_map(|pack| pack.split("[[puzzle]]").skip(1)) {
        listings.push(Listing::skim(text, &mut goals));
    }
    listings.sort_unstable_by_key(|listing| (listing.rating, listing.id));
    listings
});

impl Listing {
    /// `goals` keeps those that have been read, since reading one is slow.
    fn skim(text: &'static str, goals: &mut HashMap<&'static str, Option<Goal>>) -> Listing {
        let mut listing = Listing { text, ..Listing::default() };
        // The labels stand on either side of the board, which is the bulk of the text.
        let lines = text.lines().take(4).chain(text.lines().rev().take(4));
        for (key, value) in lines.filter_map(|line| line.split_once(" = ")) {
            let unquoted = value.trim_matches('"');
            match key {
                "id" => listing.id = unquoted,
                "title" => listing.title = unquoted,
                "goal" => {
                    listing.goal = *goals.entry(value).or_insert_with(|| unquoted.parse().ok())
                }
                "themes" => {
                    listing.themes = value;
                    listing.idea = value.split('"').nth(1).unwrap_or_default();
                }
                "rating" => listing.rating = value.parse().unwrap_or_default(),
                _ => {}
            }
        }
        listing
    }

    /// By its id or its title.
    pub fn find(name: &str) -> Option<&'static Listing> {
        let has_name = |listing: &&Listing| {
            [listing.id, listing.title].iter().any(|own| own.eq_ignore_ascii_case(name))
        };
        CATALOGUE.iter().find(has_name)
    }

    pub fn has_theme(&self, name: &str) -> bool {
        self.themes.split('"').skip(1).step_by(2).any(|own| own.eq_ignore_ascii_case(name))
    }

    /// Only the board has dots in it.
    pub fn empties(&self) -> usize {
        self.text.bytes().filter(|&byte| byte == b'.').count()
    }

    /// The name of its first theme.
    pub fn idea(&self) -> &'static str {
        self.idea
    }

    pub fn puzzle(&self) -> Result<Puzzle, ReadError> {
        let origin = Origin::named("library");
        let read = file::read(Source::new(origin.clone(), self.text)).next();
        read.unwrap_or_else(|| Err(ReadError::new(origin, "this is empty", "")))
    }
}

/// A puzzle of a list, from a file that has been read or from the catalogue.
#[derive(Clone, Debug)]
pub(crate) enum Item {
    Read(Arc<Puzzle>),
    Listed(&'static Listing),
}

impl From<Puzzle> for Item {
    fn from(puzzle: Puzzle) -> Item {
        Item::Read(puzzle.into())
    }
}

impl Item {
    /// Some puzzles, and then the whole catalogue.
    pub fn with_catalogue(puzzles: Vec<Puzzle>) -> impl Iterator<Item = Item> {
        puzzles.into_iter().map(Item::from).chain(CATALOGUE.iter().map(Item::Listed))
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        match self {
            Item::Read(puzzle) => Some((**puzzle).clone()),
            Item::Listed(listing) => listing.puzzle().ok(),
        }
    }

    pub fn id(&self) -> Option<&str> {
        match self {
            Item::Read(puzzle) => puzzle.id.as_deref(),
            Item::Listed(listing) => Some(listing.id),
        }
    }

    pub fn name(&self) -> String {
        match self {
            Item::Read(puzzle) => puzzle.name(),
            Item::Listed(listing) => listing.title.into(),
        }
    }

    pub fn goal(&self) -> Option<Goal> {
        match self {
            Item::Read(puzzle) => puzzle.goal,
            Item::Listed(listing) => listing.goal,
        }
    }

    pub fn rating(&self) -> Option<u32> {
        match self {
            Item::Read(puzzle) => puzzle.rating,
            Item::Listed(listing) => Some(listing.rating),
        }
    }

    pub fn has_theme(&self, theme: &str) -> bool {
        match self {
            Item::Read(puzzle) => puzzle.has_theme(theme),
            Item::Listed(listing) => listing.has_theme(theme),
        }
    }
}
