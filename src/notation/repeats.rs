//! One game that is recorded twice, as in archives that overlap.

use std::{
    collections::HashMap,
    hash::{BuildHasher, RandomState},
};

use super::{NameKeys, Origin, Points, Tags, date::Date, name_fits};
use crate::board::{Game, Side, Symmetry};

/// The games that have been seen so far.
#[derive(Default)]
pub(crate) struct Repeats {
    hasher: RandomState,
    keys: NameKeys,
    /// By a hash of the players and the moves.
    seen: HashMap<u64, Vec<Occasion>>,
    distinct: usize,
    pub count: usize,
}

struct Occasion {
    date: Date,
    /// Without its numbers, since archives differ in whether the year is a part of it.
    event: Option<String>,
    round: Option<String>,
    /// If there is a result: who won, or nobody.
    outcome: Option<Option<Side>>,
    /// The game's place among those that are no repeats.
    place: usize,
    origin: Origin,
}

impl Occasion {
    fn is_unknown(&self) -> bool {
        self.date == Date::default() && self.event.is_none() && self.round.is_none()
    }

    fn agrees_with(&self, other: &Occasion) -> bool {
        let events = self.event.as_ref().zip(other.event.as_ref());
        // Two friends may well play one short game twice, in a list that does not say when.
        let is_listed_apart = self.origin.name == other.origin.name && self.origin != other.origin;
        !(is_listed_apart && self.is_unknown() && other.is_unknown())
            && may_be_one_day(self.date, other.date)
            && events.is_none_or(|(own, theirs)| name_fits(own, theirs) || name_fits(theirs, own))
            && may_be_equal(self.round.as_ref(), other.round.as_ref())
            && may_be_equal(self.outcome, other.outcome)
    }
}

fn may_be_one_day(one: Date, other: Date) -> bool {
    let mut parts = one.parts.into_iter().zip(other.parts);
    parts.all(|(own, theirs)| may_be_equal(own, theirs)) && may_be_equal(one.pair, other.pair)
}

/// False only if both are known and differ.
fn may_be_equal<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
    one.zip(other).is_none_or(|(one, other)| one == other)
}

impl Repeats {
    /// The place of the game that this one repeats, among those that are no repeats. It has the same
    /// players and moves, and nothing tells the occasions apart. Without both names, that is not known.
    pub fn earlier(&mut self, game: &Game, tags: &Tags, origin: &Origin) -> Option<usize> {
        let earlier = self.find_or_add(game, tags, origin);
        self.count += usize::from(earlier.is_some());
        self.distinct += usize::from(earlier.is_none());
        earlier
    }

    fn find_or_add(&mut self, game: &Game, tags: &Tags, origin: &Origin) -> Option<usize> {
        let (black, white) = tags.black.as_ref().zip(tags.white.as_ref())?;
        // Some archives turn every game so that it starts with f5.
        let first = game.placed().next().map_or(game.start(), |first| first.after);
        let turn = Symmetry::standardising(first);
        let squares =
            Vec::from_iter(game.squares().map(|square| turn.square(square).index() as u8));
        let players = [black, white].map(|name| self.keys.of(name));
        let key = self.hasher.hash_one((players, turn.position(first), squares));
        let occasion = Occasion {
            date: tags.date.as_deref().map(Date::read).unwrap_or_default(),
            event: tags.event.as_ref().map(|event| event.replace(char::is_numeric, "")),
            round: tags.round.clone(),
            outcome: tags.result_at(game.position()).map(Points::winner),
            place: self.distinct,
            origin: origin.clone(),
        };
        let alike = self.seen.entry(key).or_insert_with(|| Vec::with_capacity(1));
        let earlier = alike.iter().find(|other| other.agrees_with(&occasion)).map(|own| own.place);
        if earlier.is_none() {
            alike.push(occasion);
        }
        earlier
    }
}
