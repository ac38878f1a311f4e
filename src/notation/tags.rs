//! Who played a game, where and when.

use super::{fields::Field, one_line_of};
use crate::board::Side;

/// A longer name is cut.
const LONGEST: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tags {
    pub black: Option<String>,
    pub white: Option<String>,
    pub event: Option<String>,
    pub date: Option<String>,
}

/// Whether a name has each word of what was typed, in any order: archives put the family name first.
pub(crate) fn name_fits(typed: &str, name: &str) -> bool {
    let name = name.to_lowercase();
    typed.to_lowercase().split_whitespace().all(|word| name.contains(word))
}

impl Tags {
    /// Cleans the values, and drops those that only stand for "unknown".
    pub(super) fn new(values: [Option<String>; 4]) -> Tags {
        let [black, white, event, date] = values.map(|value| {
            value
                .map(|text| one_line_of(&text[..text.floor_char_boundary(LONGEST)]))
                .filter(|text| !matches!(text.as_str(), "" | "?"))
        });
        Tags { black, white, event, date }
    }

    pub(super) fn of<'a>(value: impl Fn(Field) -> Option<&'a str>) -> Tags {
        let fields = [Field::Black, Field::White, Field::Event, Field::Date];
        Tags::new(fields.map(|field| value(field).map(String::from)))
    }

    /// Takes what it lacks.
    pub(super) fn fill_from(&mut self, other: Tags) {
        self.black = self.black.take().or(other.black);
        self.white = self.white.take().or(other.white);
        self.event = self.event.take().or(other.event);
        self.date = self.date.take().or(other.date);
    }

    pub fn players(&self) -> Option<String> {
        let name = |name: &Option<String>| name.clone().unwrap_or_else(|| "?".into());
        (self.black.is_some() || self.white.is_some())
            .then(|| format!("{} v {}", name(&self.black), name(&self.white)))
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

    /// The side of the player who has exactly this name, whatever its case.
    pub fn side_named(&self, name: &str) -> Option<Side> {
        let wanted = name.to_lowercase();
        self.sides_where(|own| own == wanted).first().copied()
    }

    /// A whole name fits better than a part of one.
    fn sides_of(&self, part_of_name: &str) -> Vec<Side> {
        let wanted = part_of_name.to_lowercase();
        let whole = self.sides_where(|name| name == wanted);
        if whole.is_empty() { self.sides_where(|name| name_fits(&wanted, name)) } else { whole }
    }

    /// The sides whose player's name, in lower case, passes a test.
    fn sides_where(&self, fits: impl Fn(&str) -> bool) -> Vec<Side> {
        let names = Side::BOTH.into_iter().zip([&self.black, &self.white]);
        let fitting =
            names.filter(|(_, name)| name.as_ref().is_some_and(|name| fits(&name.to_lowercase())));
        fitting.map(|(side, _)| side).collect()
    }
}
