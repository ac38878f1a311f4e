//! The games played here, each saved after every move.
//!
//! A game gets a new id with each save. So a copy of the program whose game has gone on elsewhere
//! no longer finds its row, and adds one of its own.

use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::{Deserialize, Serialize};

use super::{database::StoreError, milestones};
use crate::{
    activity::GameId,
    board::Game,
    game::{Level, Match},
    notation::{side_named, transcript},
};

#[derive(Clone)]
pub(crate) struct SavedGame {
    pub id: GameId,
    pub game: Match,
    pub date: String,
    /// In seconds since 1970.
    pub played_at: i64,
}

/// As it is stored and exported.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct GameRow {
    pub start: String,
    pub moves: String,
    pub player: String,
    pub level: u8,
    pub coached: bool,
    pub seed: u32,
    pub finished: bool,
    pub updated_at: f64,
    /// The order of the saves, which the clock may not tell. Earlier exports do not have it.
    #[serde(default)]
    pub sequence: i64,
    /// How many moves were on the board at its start. Earlier exports do not have it.
    #[serde(default)]
    pub given: u8,
}

impl GameRow {
    pub fn of(game: &Match, updated_at: f64) -> GameRow {
        GameRow {
            start: game.line.start().to_string(),
            moves: transcript::write_line(game.line.moves()),
            player: game.player.keyword().into(),
            level: game.level.number(),
            coached: game.is_coached,
            seed: game.seed,
            finished: game.is_over(),
            updated_at,
            sequence: 0,
            given: game.given as u8,
        }
    }

    /// Nothing, if it is not a legal game.
    pub fn game(&self) -> Option<Match> {
        let mut line = Game::new(self.start.parse().ok()?);
        transcript::play_text(&mut line, &self.moves).ok()?;
        let game = Match::new(line, side_named(&self.player)?, Level::new(self.level)?, self.seed);
        let given = game.given.min(self.given.into());
        Some(Match { is_coached: self.coached, given, ..game })
    }
}

/// What a query of games found.
#[derive(Default)]
pub(super) struct Found {
    /// The latest first, each with its row.
    pub games: Vec<(SavedGame, GameRow)>,
    /// How many rows are not legal games. They stay in the table.
    pub damaged: usize,
}

pub(super) fn new_id() -> GameId {
    GameId(fastrand::i64(1 << 32..))
}

/// All the games, or only those that are finished or those that are not.
pub(super) fn find(connection: &Connection, finished: Option<bool>) -> Result<Found, StoreError> {
    let mut query = connection.prepare_cached(
        "SELECT start, moves, player, level, coached, seed, finished, updated_at, sequence, id,
                coalesce(date(updated_at, 'unixepoch', 'localtime'), ''), given
         FROM game WHERE ?1 IS NULL OR finished = ?1 ORDER BY sequence DESC",
    )?;
    let mut found = Found::default();
    for game in query.query_map([finished], |row| Ok(game_in(row)))? {
        match game? {
            Some(game) => found.games.push(game),
            None => found.damaged += 1,
        }
    }
    Ok(found)
}

fn game_in(row: &Row) -> Option<(SavedGame, GameRow)> {
    let stored = GameRow {
        start: row.get(0).ok()?,
        moves: row.get(1).ok()?,
        player: row.get(2).ok()?,
        level: row.get(3).ok()?,
        coached: row.get(4).ok()?,
        seed: row.get(5).ok()?,
        finished: row.get(6).ok()?,
        updated_at: row.get(7).ok()?,
        sequence: row.get(8).ok()?,
        given: row.get(11).ok()?,
    };
    let id = GameId(row.get(9).ok()?);
    let played_at = stored.updated_at as i64;
    Some((SavedGame { id, game: stored.game()?, date: row.get(10).ok()?, played_at }, stored))
}

/// Saves a game in place of its earlier state. A finished game is never replaced.
pub(super) fn save(
    connection: &Connection,
    earlier: Option<GameId>,
    id: GameId,
    game: &GameRow,
) -> Result<(), StoreError> {
    let query = "SELECT moves FROM game WHERE id = ?1 AND NOT finished";
    let moves_of = |id: GameId| connection.query_row(query, [id.0], |row| row.get::<_, String>(0));
    if let Some(earlier) = earlier
        && let Some(moves) = moves_of(earlier).optional()?
    {
        if !game.moves.starts_with(&moves) {
            let insert = "INSERT OR IGNORE INTO taken_back VALUES (?1, ?2, ?3)";
            connection.execute(insert, params![game.start, game.seed, moves])?;
        }
        remove(connection, earlier)?;
    }
    let query = "SELECT coalesce(max(sequence), 0) + 1 FROM game";
    let sequence = connection.query_row(query, [], |row| row.get(0))?;
    insert(connection, id, &GameRow { sequence, ..game.clone() })
}

pub(super) fn insert(connection: &Connection, id: GameId, row: &GameRow) -> Result<(), StoreError> {
    let GameRow {
        start,
        moves,
        player,
        level,
        coached,
        seed,
        finished,
        updated_at,
        sequence,
        given,
    } = row;
    let mut insert = connection
        .prepare_cached("INSERT INTO game VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)")?;
    insert.execute(params![
        id.0, start, moves, player, level, coached, seed, finished, updated_at, sequence, given
    ])?;
    milestones::add_day_at(connection, *updated_at as i64)
}

pub(super) fn remove(connection: &Connection, id: GameId) -> Result<(), StoreError> {
    connection.prepare_cached("DELETE FROM game WHERE id = ?1")?.execute([id.0])?;
    Ok(())
}

/// Whether this state of a game is one that the player has since taken back.
pub(super) fn was_taken_back(connection: &Connection, row: &GameRow) -> Result<bool, StoreError> {
    let mut query = connection.prepare_cached(
        "SELECT 1 FROM taken_back
         WHERE start = ?1 AND seed = ?2 AND substr(moves, 1, length(?3)) = ?3",
    )?;
    Ok(query.exists(params![row.start, row.seed, row.moves])?)
}
