//! All of a player's progress as JSON, out and in.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::{
    analyses::{self, AnalysisRow},
    attempts,
    database::StoreError,
    games::{self, GameRow},
    merge::{Twinned, merged},
    milestones,
    places::{self, PlaceRow},
    repertoire::{self, LineRow},
};
use crate::{
    notation::one_line_of,
    practice::{Entry, Milestone},
};

const FORMAT: u32 = 1;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Export {
    format: u32,
    attempts: Vec<Entry>,
    lessons: Vec<PlaceRow>,
    games: Vec<GameRow>,
    best_streak: u32,
    /// Earlier exports do not have the rest.
    #[serde(default)]
    milestones: Vec<String>,
    #[serde(default)]
    days: BTreeSet<i32>,
    #[serde(default)]
    repertoire: Vec<LineRow>,
    #[serde(default)]
    analyses: Vec<AnalysisRow>,
}

impl Export {
    pub(super) fn empty() -> Export {
        Export { format: FORMAT, ..Export::default() }
    }

    #[cfg(any(test, feature = "tools"))]
    pub fn of_attempts(attempts: Vec<Entry>) -> Export {
        Export { attempts, ..Export::empty() }
    }

    /// In order.
    pub fn attempts(&self) -> &[Entry] {
        &self.attempts
    }

    pub fn parse(text: &str) -> Result<Export, String> {
        #[derive(Deserialize)]
        struct Version {
            format: u64,
        }
        if serde_json::from_str(text).is_ok_and(|Version { format }| format > FORMAT.into()) {
            return Err("this is from a newer outflank, so upgrade to import it".into());
        }
        serde_json::from_str(text).map_err(|error| {
            let expected = if error.is_data() { "an export of progress" } else { "JSON" };
            format!("this is not {expected}: {error}")
        })
    }
}

/// Also returns how many games are left out because they are damaged.
pub(super) fn export(connection: &Connection) -> Result<(Export, usize), StoreError> {
    let found = games::find(connection, None)?;
    let export = Export {
        format: FORMAT,
        attempts: attempts::all(connection)?,
        lessons: places::rows(connection)?,
        games: found.games.into_iter().rev().map(|(_, row)| row).collect(),
        best_streak: attempts::best_streak(connection)?,
        milestones: milestones::all(connection)?
            .0
            .into_iter()
            .map(|milestone| milestone.0)
            .collect(),
        days: milestones::days(connection)?,
        repertoire: repertoire::all(connection)?.lines.iter().map(LineRow::of).collect(),
        analyses: analyses::all(connection)?.iter().rev().map(AnalysisRow::of).collect(),
    };
    Ok((export, found.damaged))
}

/// How much of an export was new.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Imported {
    pub attempts: usize,
    pub games: usize,
    pub lines: usize,
    pub analyses: usize,
}

/// What is already there is not added twice.
pub(super) fn import(connection: &Connection, export: Export) -> Result<Imported, StoreError> {
    let games = import_games(connection, export.games)?;
    for row in &export.lessons {
        places::merge(connection, row)?;
    }
    attempts::save_streak(connection, export.best_streak)?;
    for name in export.milestones {
        milestones::reach(connection, &Milestone(name))?;
    }
    for date in export.days {
        milestones::add_day(connection, date)?;
    }
    let attempts = import_attempts(connection, export.attempts)?;
    let mut imported = Imported { attempts, games, ..Imported::default() };
    for (row, number) in export.repertoire.iter().zip(1..) {
        let line = row.line().ok_or(StoreError::BadImport("repertoire line", number))?;
        let is_new = repertoire::add(connection, &line)?;
        imported.lines += usize::from(is_new);
    }
    for (row, number) in export.analyses.iter().zip(1..) {
        let analysis = row.analysis().ok_or(StoreError::BadImport("analysis", number))?;
        let is_new = analyses::merge(connection, &analysis)?;
        imported.analyses += usize::from(is_new);
    }
    Ok(imported)
}

/// The same at every stage of one attempt. One with no serial number was saved only once.
fn attempt_key(entry: &Entry) -> impl Eq + std::hash::Hash + use<> {
    let outcome = entry.serial.is_none().then_some(stage(entry));
    (entry.identity.clone(), entry.finished_at, entry.serial, outcome)
}

/// It only grows as an attempt goes on.
fn stage(entry: &Entry) -> (bool, u32, u32) {
    (entry.solved, entry.misses, entry.hints)
}

fn import_attempts(connection: &Connection, imported: Vec<Entry>) -> Result<usize, StoreError> {
    let known = attempts::all(connection)?;
    let mut own = known.clone();
    let mut places = HashMap::<_, VecDeque<usize>>::new();
    for (at, entry) in own.iter().enumerate() {
        places.entry(attempt_key(entry)).or_default().push_back(at);
    }
    let mut others = Vec::new();
    for mut entry in imported {
        entry.puzzle = entry.puzzle.map(|id| one_line_of(&id));
        match places.get_mut(&attempt_key(&entry)).and_then(VecDeque::pop_front) {
            Some(at) => {
                if stage(&entry) > stage(&own[at]) {
                    own[at] = entry;
                }
                others.push(Twinned::Known(at));
            }
            None => others.push(Twinned::New(entry)),
        }
    }
    let all = merged(own, others, |entry| entry.finished_at);
    if all != known {
        attempts::replace_all(connection, &all)?;
    }
    Ok(all.len() - known.len())
}

/// What all the states of one game share, and then its moves. In order of these keys, a state is
/// followed by those that go on from it.
fn game_key(row: &GameRow) -> String {
    format!("{} {} {} {}:{}", row.start, row.player, row.level, row.seed, row.moves)
}

/// The keys of the earlier states of a game, the latest first.
fn earlier_keys(key: &str) -> impl Iterator<Item = &str> {
    let moves_from = key.find(':').map_or(0, |colon| colon + 1);
    let breaks = key.rmatch_indices(' ').map(|(at, _)| at).take_while(move |&at| at > moves_from);
    breaks.chain([moves_from]).map(|end| &key[..end])
}

/// An earlier state of a game that is here is passed over, and a later one takes its place.
fn import_games(connection: &Connection, mut imported: Vec<GameRow>) -> Result<usize, StoreError> {
    for (row, number) in imported.iter_mut().zip(1..) {
        let game = row.game().ok_or(StoreError::BadImport("game", number))?;
        *row = GameRow { sequence: row.sequence, ..GameRow::of(&game, row.updated_at) };
    }
    imported
        .sort_by(|a, b| a.sequence.cmp(&b.sequence).then(a.updated_at.total_cmp(&b.updated_at)));
    let imported_keys: HashSet<String> = imported.iter().map(game_key).collect();

    let found = games::find(connection, None)?.games.into_iter().rev();
    let own = Vec::from_iter(found.map(|(saved, row)| (saved.id, row)));
    let places = BTreeMap::from_iter(own.iter().zip(0..).map(|((_, row), at)| (game_key(row), at)));
    let mut outgrown = HashSet::new();
    let mut others = Vec::new();
    for row in imported {
        let key = game_key(&row);
        match places.range(key.clone()..).next() {
            Some((next, &at)) if *next == key => others.push(Twinned::Known(at)),
            // A later state of it is here already.
            Some((next, _)) if next.starts_with(&key) => {}
            _ if !row.finished && games::was_taken_back(connection, &row)? => {}
            _ => {
                let earlier = earlier_keys(&key).filter(|key| !imported_keys.contains(*key));
                outgrown.extend(earlier.filter_map(|key| places.get(key)).map(|&at| own[at].0));
                others.push(Twinned::New((games::new_id(), row)));
            }
        }
    }
    let count = others.iter().filter(|other| matches!(other, Twinned::New(_))).count();
    if count == 0 {
        return Ok(0);
    }
    own.iter().try_for_each(|&(id, _)| games::remove(connection, id))?;
    let all = merged(own, others, |(_, row)| row.updated_at);
    for ((id, row), sequence) in all.into_iter().filter(|(id, _)| !outgrown.contains(id)).zip(1..) {
        games::insert(connection, id, &GameRow { sequence, ..row })?;
    }
    Ok(count)
}
