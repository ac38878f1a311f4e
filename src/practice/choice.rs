//! Finding a puzzle in the library: near a rating, new to the player, and unlike the last few.

use std::iter;

use fastrand::Rng;

use super::attempts::Attempts;
use crate::{
    puzzle::{CATALOGUE, Listing, Puzzle},
    solver::Goal,
};

/// So many of the nearest puzzles are weighed at a time, and so many such batches at most.
const BATCH: usize = 600;
const BATCHES: usize = 3;
/// Puzzles within so many points of the rating that is wanted are all as likely.
const JITTER: u32 = 80;

/// A puzzle counts as so many points further off for each of the last few that it resembles.
const RECENT: usize = 3;
const SAME_GOAL: u32 = 130;
const SAME_IDEA: u32 = 70;
/// It counts as so many further off if it is over in one move, as the last few all were.
const ONE_MOVE_AGAIN: u32 = 500;
/// And as so many if the theme that was asked for is not its main reason.
const SIDE_THEME: u32 = 250;

pub(super) struct Choice<'a> {
    pub rating: f64,
    pub admits: &'a dyn Fn(&'static Listing) -> bool,
    /// The idea that the puzzle should turn on.
    pub idea: Option<&'a str>,
    /// Those of this sitting, which are not served again.
    pub served: &'a [&'static Listing],
}

impl Choice<'_> {
    /// If nothing new and fit for training is near, it is the nearest of any kind.
    pub fn make(
        &self,
        attempts: &Attempts,
        random: &mut Rng,
    ) -> Option<(&'static Listing, Puzzle)> {
        let rating = self.rating.max(0.0) as u32;
        let is_unserved = |listing: &Listing| self.served.iter().all(|own| own.id != listing.id);
        let mut nearest =
            outwards_from(rating).filter(|&listing| (self.admits)(listing) && is_unserved(listing));
        let tried = attempts.results();
        let mut fallback = None;
        for _ in 0..BATCHES {
            let mut cost = |listing: &Listing| {
                listing.rating.abs_diff(rating) + self.handicap(listing) + random.u32(..JITTER)
            };
            let mut batch = Vec::from_iter(
                nearest.by_ref().take(BATCH).map(|listing| (cost(listing), listing)),
            );
            batch.sort_unstable_by_key(|&(cost, _)| cost);
            fallback = fallback.or(batch.first().map(|&(_, listing)| listing));
            let new = batch.into_iter().filter(|(_, listing)| !tried.contains_key(listing.id));
            let mut read = new.filter_map(|(_, listing)| Some((listing, listing.puzzle().ok()?)));
            if let Some(found) = read.find(|(_, puzzle)| puzzle.is_fit_for_training()) {
                return Some(found);
            }
        }
        fallback.and_then(|listing| Some((listing, listing.puzzle().ok()?)))
    }

    fn handicap(&self, listing: &Listing) -> u32 {
        let likeness = |recent: &&Listing| {
            SAME_GOAL * u32::from(recent.goal == listing.goal)
                + SAME_IDEA * u32::from(recent.idea() == listing.idea())
        };
        let is_side_theme = self.idea.is_some_and(|idea| idea != listing.idea());
        let recent = self.served.iter().rev().take(RECENT);
        let is_one_too_many = self.served.len() >= RECENT
            && recent.clone().all(|own| is_one_move(own))
            && is_one_move(listing);
        recent.map(likeness).sum::<u32>()
            + ONE_MOVE_AGAIN * u32::from(is_one_too_many)
            + SIDE_THEME * u32::from(is_side_theme)
    }
}

fn is_one_move(listing: &Listing) -> bool {
    match listing.goal {
        Some(Goal::Win) => listing.empties() <= 2,
        Some(Goal::Leave(_) | Goal::Defend(_) | Goal::Strong) => true,
        goal => goal.and_then(Goal::moves_left) == Some(1),
    }
}

/// The whole library, the nearest to a rating first.
fn outwards_from(rating: u32) -> impl Iterator<Item = &'static Listing> {
    let (easier, harder) = CATALOGUE.split_at(CATALOGUE.partition_point(|own| own.rating < rating));
    let mut easier = easier.iter().rev().peekable();
    let mut harder = harder.iter().peekable();
    iter::from_fn(move || match (easier.peek(), harder.peek()) {
        (Some(low), Some(high)) if rating - low.rating < high.rating - rating => easier.next(),
        (_, Some(_)) => harder.next(),
        (_, None) => easier.next(),
    })
}
