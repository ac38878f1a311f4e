//! Who played a game, where and when, and how people's names are compared: without regard to
//! accents, case or the order of their words.

use std::{collections::HashMap, ops::Range, sync::Arc};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{Fault, Points, date::Date, one_line_of, text::FIRST_JAPANESE};
use crate::board::{Position, Side};

/// In a file, the player of this name has the colour that the lines are for.
const REPERTOIRE: &str = "Repertoire";

/// A longer name is cut.
const LONGEST: usize = 200;
const ANTI: [&str; 7] =
    ["anti", "reverse", "misère", "misere", "perd gagne", "fordított", "アンチ"];
/// The moves that the players of an XOT game are given.
pub(super) const XOT_MOVES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tags {
    pub black: Option<String>,
    pub white: Option<String>,
    pub event: Option<String>,
    pub date: Option<String>,
    pub round: Option<String>,
    /// As it is written. A game that was played to the end is counted instead.
    pub result: Option<Points>,
    /// How many of its first moves the players were given.
    pub given: usize,
}

pub(super) fn anti_othello(span: Range<usize>) -> Fault {
    Fault::new(span, "this is anti-Othello, where fewer discs win", "").skipping()
}

/// How many moves are given in a game of this variant. One that is not Othello is skipped.
pub(super) fn given_in(variant: &str, span: Range<usize>) -> Result<usize, Fault> {
    let variant = variant.to_lowercase();
    if ANTI.iter().any(|name| variant.contains(name)) {
        return Err(anti_othello(span));
    }
    Ok(if variant.contains("xot") { XOT_MOVES } else { 0 })
}

impl Tags {
    /// Cleans the values, and drops those that only stand for "unknown".
    pub fn new(values: [Option<String>; 5]) -> Tags {
        let is_known = |text: &String| text.contains(|glyph| !"?.-".contains(glyph));
        let [black, white, event, date, round] = values.map(|value| {
            value
                .map(|text| one_line_of(&text[..text.floor_char_boundary(LONGEST)]))
                .filter(is_known)
        });
        let date = date.map(|date| date.trim_end_matches(".??").into());
        Tags { black, white, event, date, round, ..Tags::default() }
    }

    /// For tags that come from a store, a link or an export.
    pub fn cleaned(self) -> Tags {
        let Tags { black, white, event, date, round, result, given } = self;
        Tags { result, given, ..Tags::new([black, white, event, date, round]) }
    }

    pub fn year(&self) -> Option<u16> {
        let date = self.date.as_deref()?;
        // An archive has a bare year for each of its many games.
        date.parse().ok().filter(|_| date.len() == 4).or_else(|| Date::read(date).parts[0])
    }

    pub fn player(&self, side: Side) -> Option<&str> {
        if side == Side::Black { self.black.as_deref() } else { self.white.as_deref() }
    }

    /// How a game that stops at this position ended, unless it is unfinished.
    pub fn result_at(&self, end: Position) -> Option<Points> {
        Points::at(end).or(self.result)
    }

    /// Fills its empty tags from another's.
    pub fn fill_from(&mut self, other: Tags) {
        self.black = self.black.take().or(other.black);
        self.white = self.white.take().or(other.white);
        self.event = self.event.take().or(other.event);
        self.date = self.date.take().or(other.date);
        self.round = self.round.take().or(other.round);
        self.result = self.result.or(other.result);
    }

    pub fn players(&self) -> Option<String> {
        let [black, white] = Side::BOTH.map(|side| self.player(side).unwrap_or("?"));
        (self.black.is_some() || self.white.is_some()).then(|| format!("{black} v {white}"))
    }

    pub fn occasion(&self) -> Option<String> {
        let parts: Vec<&str> =
            [&self.event, &self.date].into_iter().flatten().map(String::as_str).collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    pub fn has_player(&self, part_of_name: &str) -> bool {
        !self.sides_of(part_of_name).is_empty()
    }

    /// Nothing, unless the name fits just one of the two players.
    pub fn side_of(&self, part_of_name: &str) -> Option<Side> {
        match self.sides_of(part_of_name)[..] {
            [side] => Some(side),
            _ => None,
        }
    }

    /// The sides of those who have this whole name, however it is spelt.
    pub fn sides_named(&self, name: &str) -> Vec<Side> {
        let wanted = name_key(name);
        self.sides_where(|own| name_key(own) == wanted)
    }

    pub fn of_repertoire(side: Side) -> Tags {
        let [black, white] = Side::BOTH.map(|own| (own == side).then(|| REPERTOIRE.into()));
        Tags { black, white, ..Tags::default() }
    }

    /// The side that the lines of a repertoire were written out for.
    pub fn repertoire_side(&self) -> Option<Side> {
        self.sides_named(REPERTOIRE).pop()
    }

    /// Those with this whole name, or if there are none, those whose name has these words.
    fn sides_of(&self, part_of_name: &str) -> Vec<Side> {
        let whole = self.sides_named(part_of_name);
        if whole.is_empty() {
            self.sides_where(|name| name_fits(part_of_name, name))
        } else {
            whole
        }
    }

    fn sides_where(&self, fits: impl Fn(&str) -> bool) -> Vec<Side> {
        Side::BOTH.into_iter().filter(|&side| self.player(side).is_some_and(&fits)).collect()
    }
}

/// In lower case and without accents, with a space for each mark.
fn plain(name: &str) -> String {
    let letter = |glyph: char| match glyph {
        '\u{300}'..='\u{36f}' | '\'' | '’' => None,
        'ø' => Some('o'),
        'ł' => Some('l'),
        'đ' => Some('d'),
        'ı' => Some('i'),
        _ if glyph.is_ascii_punctuation() => Some(' '),
        _ => Some(glyph),
    };
    if name.is_ascii() {
        return name.to_ascii_lowercase().chars().filter_map(letter).collect();
    }
    name.to_lowercase()
        .replace('ß', "ss")
        .replace('œ', "oe")
        .replace('æ', "ae")
        .nfkd()
        .filter_map(letter)
        .collect()
}

/// The same for every spelling of one name.
pub(crate) fn name_key(name: &str) -> String {
    let name = plain(name);
    // Japanese and Chinese names are written with a space or with none.
    let words = name
        .split_whitespace()
        .flat_map(|word| word.split_inclusive(|glyph| glyph >= FIRST_JAPANESE));
    let mut words = Vec::from_iter(words);
    words.sort_unstable();
    words.join(" ")
}

/// An archive has each name many times, so its key is worked out once.
#[derive(Default)]
pub(crate) struct NameKeys(HashMap<String, Arc<str>>);

impl NameKeys {
    pub fn of(&mut self, name: &str) -> Arc<str> {
        let known = self.0.get(name).cloned();
        known.unwrap_or_else(|| self.0.entry(name.into()).or_insert(name_key(name).into()).clone())
    }
}

/// Whether a name has each word of what was typed, in any order.
pub(crate) fn name_fits(typed: &str, name: &str) -> bool {
    let name = plain(name);
    plain(typed).split_whitespace().all(|word| name.contains(word))
}
