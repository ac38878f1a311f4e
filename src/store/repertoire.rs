//! The tables of the repertoire's lines, and of each time that one was played from memory.

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::{database::StoreError, milestones};
use crate::{
    board::{Game, Side},
    notation::{side_named, transcript},
    practice::{Line, Repertoire, Try, starting_with_f5},
};

/// As it is stored and exported.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct LineRow {
    side: String,
    opening: String,
    moves: String,
    recalls: Vec<RecallRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct RecallRow {
    time: i64,
    clean: bool,
}

impl LineRow {
    pub fn of(line: &Line) -> LineRow {
        let recall = |each: &Try| RecallRow { time: each.time, clean: each.is_clean };
        LineRow {
            side: line.side.keyword().into(),
            opening: transcript::write(&line.stem),
            moves: transcript::write(&line.moves),
            recalls: line.tries.iter().map(recall).collect(),
        }
    }

    /// Nothing, if it is not legal, or has no move for the player to find.
    pub fn line(&self) -> Option<Line> {
        let read = |moves| starting_with_f5(&transcript::read_game(moves).ok()?);
        let tries = self.recalls.iter().map(|each| Try { time: each.time, is_clean: each.clean });
        let line = Line {
            side: side_named(&self.side)?,
            stem: read(&self.opening)?,
            moves: read(&self.moves)?,
            tries: tries.collect(),
        };
        let has_a_move = line.own_moves().next().is_some();
        has_a_move.then_some(line)
    }
}

/// A line that is not legal is passed over, and stays in the table.
pub(super) fn all(connection: &Connection) -> Result<Repertoire, StoreError> {
    let mut rows = connection.prepare_cached(
        "SELECT side, opening, moves FROM line ORDER BY min(id) OVER (PARTITION BY side, opening), id",
    )?;
    let mut recalls = connection.prepare_cached(
        "SELECT time, clean FROM recall WHERE side = ?1 AND moves = ?2 ORDER BY time, clean",
    )?;
    let mut lines = Vec::new();
    for row in rows.query_map([], |row| <(String, String, String)>::try_from(row))? {
        let (side, opening, moves) = row?;
        let recalls = recalls
            .query_map([&side, &moves], |row| {
                Ok(RecallRow { time: row.get(0)?, clean: row.get(1)? })
            })?
            .collect::<Result<_, _>>()?;
        lines.extend(LineRow { side, opening, moves, recalls }.line());
    }
    Ok(Repertoire { lines })
}

/// Adds what is not there yet of a line and its tries. Returns whether the line was new.
pub(super) fn add(connection: &Connection, line: &Line) -> Result<bool, StoreError> {
    let LineRow { side, opening, moves, .. } = LineRow::of(line);
    let insert = "INSERT OR IGNORE INTO line (side, opening, moves) VALUES (?1, ?2, ?3)";
    let added = connection.prepare_cached(insert)?.execute([side, opening, moves])?;
    line.tries.iter().try_for_each(|&recall| save_recall(connection, line, recall))?;
    Ok(added > 0)
}

/// The tries stay, so that an opening that is chosen again is not new.
pub(super) fn remove(connection: &Connection, side: Side, stem: &Game) -> Result<(), StoreError> {
    let delete = "DELETE FROM line WHERE side = ?1 AND opening = ?2";
    connection.execute(delete, params![side.keyword(), transcript::write(stem)])?;
    Ok(())
}

pub(super) fn save_recall(
    connection: &Connection,
    line: &Line,
    recall: Try,
) -> Result<(), StoreError> {
    let mut insert =
        connection.prepare_cached("INSERT OR IGNORE INTO recall VALUES (?1, ?2, ?3, ?4)")?;
    insert.execute(params![
        line.side.keyword(),
        transcript::write(&line.moves),
        recall.time,
        recall.is_clean
    ])?;
    milestones::add_day_at(connection, recall.time)
}
