//! The games played here, each saved after every move.

use rusqlite::{Connection, Row, params};

use super::database::{Database, StoreError};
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
}

impl Database {
    pub(super) fn save_game(&self, id: Option<GameId>, game: &Match) -> Result<GameId, StoreError> {
        let start = game.line.start().to_string();
        let moves = transcript::write_line(game.line.moves());
        let id = self.0.query_row(
            "INSERT OR REPLACE INTO game VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, unixepoch('subsec')) RETURNING id",
            params![id.map(|id| id.0), start, moves, game.player.keyword(), game.level.number(), game.is_coached, game.seed, game.is_over()],
            |row| row.get(0),
        )?;
        Ok(GameId(id))
    }
}

/// The latest first.
pub(super) fn games(
    connection: &Connection,
    are_finished: bool,
) -> Result<Vec<SavedGame>, StoreError> {
    let mut query = connection.prepare_cached(
        "SELECT id, start, moves, player, level, coached, seed, date(updated_at, 'unixepoch', 'localtime')
         FROM game WHERE finished = ?1 ORDER BY updated_at DESC, id DESC",
    )?;
    let rows = query.query_map([are_finished], |row| Ok(saved_game(row)))?;
    rows.map(|row| row?.ok_or(StoreError::Damaged)).collect()
}

fn saved_game(row: &Row) -> Option<SavedGame> {
    let text = |column| row.get::<_, String>(column).ok();
    let mut played = Game::new(text(1)?.parse().ok()?);
    transcript::play_text(&mut played, &text(2)?).ok()?;
    let mut game =
        Match::new(played, side_named(&text(3)?)?, Level::new(row.get(4).ok()?)?, row.get(6).ok()?);
    game.is_coached = row.get(5).ok()?;
    Some(SavedGame { id: GameId(row.get(0).ok()?), game, date: text(7)? })
}
