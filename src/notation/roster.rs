//! The players of some games, and which of them a name means.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use super::{NameKeys, Origin, ReadError, Tags, name_fits, name_key, one_line_of, text::likeness};

const NAMES_LISTED: usize = 5;

#[derive(Default)]
pub(crate) struct Roster {
    /// By `name_key`, which is the same for every spelling of a name.
    players: BTreeMap<Arc<str>, RosterPlayer>,
    keys: NameKeys,
    games: usize,
}

struct RosterPlayer {
    /// As it was first written.
    name: String,
    games: usize,
}

impl Roster {
    pub fn add(&mut self, tags: &Tags) {
        self.games += 1;
        for name in [&tags.black, &tags.white].into_iter().flatten() {
            let newcomer = || RosterPlayer { name: name.clone(), games: 0 };
            self.players.entry(self.keys.of(name)).or_insert_with(newcomer).games += 1;
        }
    }

    #[cfg(feature = "program")]
    pub fn is_empty(&self) -> bool {
        self.games == 0
    }

    /// The one with most games first.
    fn names(&self) -> Vec<&str> {
        let mut players = Vec::from_iter(self.players.values());
        players.sort_by_key(|player| Reverse(player.games));
        players.into_iter().map(|player| player.name.as_str()).collect()
    }

    /// The players whom a name can mean. If it is someone's whole name, it means only them.
    pub fn fitting(&self, wanted: &str) -> Vec<&str> {
        match self.players.get(name_key(wanted).as_str()) {
            Some(player) => vec![&player.name],
            None => self.names().into_iter().filter(|name| name_fits(wanted, name)).collect(),
        }
    }

    pub fn list(&self, names: &[&str]) -> String {
        let with_games = |name: &&str| match self.players[name_key(name).as_str()].games {
            1 => format!("{name} (1 game)"),
            games => format!("{name} ({games} games)"),
        };
        let listed = Vec::from_iter(names.iter().take(NAMES_LISTED).map(with_games)).join(", ");
        match names.len().saturating_sub(NAMES_LISTED) {
            0 => listed,
            more => format!("{listed} and {more} more"),
        }
    }

    /// The error for a name that fits nobody.
    pub fn nobody(&self, wanted: &str, origin: Origin) -> ReadError {
        let cause = format!("no player's name has \"{}\" in it", one_line_of(wanted));
        let mut names = self.names();
        if names.is_empty() {
            let help = "these games name no players, so leave the name out";
            return ReadError::new(origin, cause, help);
        }
        let nearness = |name: &str| {
            let reversed = Vec::from_iter(name.split(' ').rev()).join(" ");
            let forms = name.split(' ').chain([name, &reversed]);
            forms.map(|form| likeness(wanted, form)).fold(0.0, f64::max)
        };
        names.sort_by_cached_key(|name| Reverse((1000.0 * nearness(name)) as u32));
        names.truncate(3);
        ReadError::new(origin, cause, format!("the nearest: {}", self.list(&names)))
    }

    /// The whole name of each.
    pub fn players(&self, wanted: &[String], origin: &Origin) -> Result<Vec<String>, ReadError> {
        wanted.iter().map(|name| Ok(self.player(Some(name), origin.clone())?.into())).collect()
    }

    /// The one player that a name means. With no name, it is the only one who is in every game.
    pub fn player(&self, wanted: Option<&str>, origin: Origin) -> Result<&str, ReadError> {
        let Some(wanted) = wanted else { return self.in_every_game(origin) };
        match self.fitting(wanted)[..] {
            [only] => Ok(only),
            [] => Err(self.nobody(wanted, origin)),
            ref several => {
                let cause = format!("\"{}\" fits {} players", one_line_of(wanted), several.len());
                Err(ReadError::new(origin, cause, format!("choose one: {}", self.list(several))))
            }
        }
    }

    fn in_every_game(&self, origin: Origin) -> Result<&str, ReadError> {
        let everywhere = self.players.values().filter(|player| player.games >= self.games);
        if let [only] = Vec::from_iter(everywhere)[..] {
            return Ok(&only.name);
        }
        let help = match &self.names()[..] {
            [] => "they name no players, so give --side black or --side white".into(),
            names => format!("give --player NAME; they have {}", self.list(names)),
        };
        Err(ReadError::new(origin, "it is not clear whose games these are", help))
    }
}
