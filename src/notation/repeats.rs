//! One game that is recorded twice, as in archives that overlap.

use std::{
    collections::HashMap,
    hash::{BuildHasher, RandomState},
};

use super::{Tags, date::Date, name_fits, name_key};
use crate::board::{Game, Symmetry};

/// The games that have been seen so far.
#[derive(Default)]
pub(crate) struct Repeats {
    hasher: RandomState,
    /// By a hash of the players and the moves.
    seen: HashMap<u64, Vec<Occasion>>,
    pub count: usize,
}

struct Occasion {
    date: Date,
    /// Without its numbers, since archives differ in whether the year is a part of it.
    event: Option<String>,
    round: Option<String>,
}

impl Occasion {
    fn agrees_with(&self, other: &Occasion) -> bool {
        let events = self.event.as_ref().zip(other.event.as_ref());
        self.date.agrees_with(other.date)
            && events.is_none_or(|(own, theirs)| name_fits(own, theirs) || name_fits(theirs, own))
            && self
                .round
                .as_ref()
                .zip(other.round.as_ref())
                .is_none_or(|(own, theirs)| own == theirs)
    }
}

impl Repeats {
    /// A game is a repeat if it has the players and the moves of another, and nothing tells the two
    /// occasions apart. Without both names, that cannot be known.
    pub fn is_new(&mut self, game: &Game, tags: &Tags) -> bool {
        let (Some(black), Some(white)) = (&tags.black, &tags.white) else { return true };
        // Some archives turn every game so that it starts with f5.
        let first = game.placed().next().map_or(game.start(), |first| first.after);
        let turn = Symmetry::standardising(first);
        let squares = Vec::from_iter(game.squares().map(|square| turn.square(square)));
        let key =
            self.hasher.hash_one((name_key(black), name_key(white), turn.position(first), squares));
        let occasion = Occasion {
            date: tags.date.as_deref().map(Date::read).unwrap_or_default(),
            event: tags.event.as_ref().map(|event| event.replace(char::is_numeric, "")),
            round: tags.round.clone(),
        };
        let earlier = self.seen.entry(key).or_insert_with(|| Vec::with_capacity(1));
        let is_new = !earlier.iter().any(|other| other.agrees_with(&occasion));
        earlier.extend(is_new.then_some(occasion));
        self.count += usize::from(!is_new);
        is_new
    }
}
