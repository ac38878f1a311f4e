//! The thousands of mined puzzles: skimmed for their labels, and parsed only when one is opened.
//!
//! The packs are written by `mine`, so each key is on a line of its own. A test compares what is
//! skimmed with what the parser reads.

use std::sync::LazyLock;

use super::{Puzzle, file, library::SHIPPED};
use crate::notation::{Origin, ReadError, Source};

#[derive(Debug, Default)]
pub(crate) struct Listing {
    pub id: &'static str,
    pub goal: &'static str,
    pub rating: u32,
    themes: &'static str,
    text: &'static str,
}

/// From the easiest to the hardest.
pub(crate) static CATALOGUE: LazyLock<Vec<Listing>> = LazyLock::new(|| {
    let packs =
        SHIPPED.dirs().flat_map(|folder| folder.files()).filter_map(|pack| pack.contents_utf8());
    let mut listings: Vec<Listing> =
        packs.flat_map(|pack| pack.split("[[puzzle]]").skip(1)).map(Listing::skim).collect();
    listings.sort_unstable_by_key(|listing| (listing.rating, listing.id));
    listings
});

impl Listing {
    fn skim(text: &'static str) -> Listing {
        let mut listing = Listing { text, ..Listing::default() };
        // The labels stand on either side of the board, which is the bulk of the text.
        for (key, value) in text
            .lines()
            .take(3)
            .chain(text.lines().rev().take(4))
            .filter_map(|line| line.split_once(" = "))
        {
            match key {
                "id" => listing.id = value.trim_matches('"'),
                "goal" => listing.goal = value.trim_matches('"'),
                "themes" => listing.themes = value,
                "rating" => listing.rating = value.parse().unwrap_or_default(),
                _ => {}
            }
        }
        listing
    }

    pub fn find(id: &str) -> Option<&'static Listing> {
        CATALOGUE.iter().find(|listing| listing.id.eq_ignore_ascii_case(id))
    }

    pub fn themes(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.themes.split('"').skip(1).step_by(2)
    }

    pub fn puzzle(&self) -> Result<Puzzle, ReadError> {
        file::read(&Source::new(Origin::named("library"), self.text)).remove(0)
    }
}

/// A puzzle of a list, from a file that has been read or from the catalogue.
#[derive(Clone, Debug)]
pub(crate) enum Item {
    Read(std::sync::Arc<Puzzle>),
    Listed(&'static Listing),
}

impl From<Puzzle> for Item {
    fn from(puzzle: Puzzle) -> Item {
        Item::Read(puzzle.into())
    }
}

impl Item {
    pub fn puzzle(&self) -> Option<Puzzle> {
        match self {
            Item::Read(puzzle) => Some((**puzzle).clone()),
            Item::Listed(listing) => listing.puzzle().ok(),
        }
    }

    pub fn id(&self) -> &str {
        match self {
            Item::Read(puzzle) => puzzle.id.as_deref().unwrap_or_default(),
            Item::Listed(listing) => listing.id,
        }
    }

    pub fn name(&self) -> String {
        if let Item::Read(puzzle) = self { puzzle.name() } else { self.id().into() }
    }

    pub fn goal(&self) -> String {
        match self {
            Item::Read(puzzle) => puzzle.goal.map(|goal| goal.to_string()).unwrap_or_default(),
            Item::Listed(listing) => listing.goal.into(),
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
            Item::Read(puzzle) => puzzle.themes.iter().any(|own| own == theme),
            Item::Listed(listing) => listing.themes().any(|own| own == theme),
        }
    }
}
