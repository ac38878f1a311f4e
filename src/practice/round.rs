//! How a round of puzzles has gone.

use std::cmp::Reverse;

use super::{Entry, Tally};
use crate::coach::Theme;

/// No more ideas than this are named as having gone well.
const STRENGTHS: usize = 3;

#[derive(Clone, Debug, Default)]
pub(crate) struct Round {
    /// Nothing, if it goes on until something else ends it.
    pub length: Option<usize>,
    /// The first attempt at each of its puzzles.
    pub results: Vec<Entry>,
}

impl Round {
    pub fn is_over(&self) -> bool {
        self.length.is_some_and(|length| self.results.len() >= length)
    }

    /// A puzzle that is begun again keeps its first result.
    pub(super) fn record(&mut self, entry: &Entry) {
        if self.results.last().is_none_or(|last| last.identity != entry.identity) {
            self.results.push(entry.clone());
        }
    }

    /// At the first try.
    pub fn clean(&self) -> usize {
        self.results.iter().filter(|entry| entry.is_clean()).count()
    }

    /// With any help.
    pub fn solved(&self) -> usize {
        self.results.iter().filter(|entry| entry.solved).count()
    }

    /// The ideas that were never missed, the most often met first.
    pub fn strengths(&self) -> Vec<(Theme, Tally)> {
        let mut ideas = self.ideas();
        ideas.retain(|(_, tally)| tally.missed() == 0);
        ideas.sort_by_key(|(_, tally)| Reverse(tally.tried));
        ideas.truncate(STRENGTHS);
        ideas
    }

    /// The idea that was missed most.
    pub fn weakness(&self) -> Option<(Theme, Tally)> {
        let missed = self.ideas().into_iter().filter(|(_, tally)| tally.missed() > 0);
        missed.min_by_key(|(_, tally)| (Reverse(tally.missed()), tally.clean))
    }

    fn ideas(&self) -> Vec<(Theme, Tally)> {
        let mut ideas: Vec<(Theme, Tally)> = Vec::new();
        for entry in self.results.iter().filter(|entry| !entry.is_skipped()) {
            let Some(idea) = entry.themes.first().and_then(|name| name.idea()) else { continue };
            match ideas.iter_mut().find(|(own, _)| *own == idea) {
                Some((_, tally)) => *tally = tally.and(entry.is_clean()),
                None => ideas.push((idea, Tally::default().and(entry.is_clean()))),
            }
        }
        ideas
    }
}
