//! The SQLite file. Each change is one transaction, so any copy may be killed at any moment.

use std::{fs, io, path::Path, time::Duration};

use rusqlite::{Connection, ErrorCode, Row, TransactionBehavior};

use super::attempts;

/// "OFLK", which tells our file from any other database.
const APPLICATION_ID: i32 = 0x4f46_4c4b;

/// The schema's version is the number of these that have run. Never edit one; add another.
pub(super) const MIGRATIONS: [&str; 6] = [
    "
    CREATE TABLE lesson_place (
        lesson TEXT PRIMARY KEY,
        step INTEGER NOT NULL,
        done INTEGER NOT NULL,
        updated_at INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE attempt (
        id INTEGER PRIMARY KEY,
        puzzle TEXT,
        identity TEXT NOT NULL,
        solved INTEGER NOT NULL,
        misses INTEGER NOT NULL,
        hints INTEGER NOT NULL,
        finished_at INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX attempt_by_identity ON attempt (identity, solved);
",
    "
    CREATE TABLE game (
        id INTEGER PRIMARY KEY,
        start TEXT NOT NULL,
        moves TEXT NOT NULL,
        player TEXT NOT NULL,
        level INTEGER NOT NULL,
        coached INTEGER NOT NULL,
        seed INTEGER NOT NULL,
        finished INTEGER NOT NULL,
        updated_at REAL NOT NULL
    ) STRICT;
",
    "
    ALTER TABLE attempt ADD COLUMN rating INTEGER;
    ALTER TABLE attempt ADD COLUMN themes TEXT NOT NULL DEFAULT '';
    ALTER TABLE attempt ADD COLUMN rating_after REAL;
    CREATE INDEX attempt_by_puzzle ON attempt (puzzle, solved);
    CREATE TABLE skill (
        theme TEXT PRIMARY KEY,
        rating REAL NOT NULL,
        deviation REAL NOT NULL,
        volatility REAL NOT NULL,
        attempts INTEGER NOT NULL,
        solved INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE review (puzzle TEXT PRIMARY KEY, due_at INTEGER NOT NULL) STRICT;
    CREATE INDEX review_by_date ON review (due_at);
    CREATE TABLE streak (best INTEGER NOT NULL) STRICT;
    INSERT INTO streak VALUES (0);
",
    "
    ALTER TABLE attempt ADD COLUMN serial INTEGER;
    ALTER TABLE skill ADD COLUMN rated_at INTEGER;
    UPDATE skill SET rated_at = (
        SELECT max(finished_at) FROM attempt WHERE rating_after NOT NULL
        AND (theme = '' OR instr(char(10) || themes || char(10), char(10) || theme || char(10)))
    );
    ALTER TABLE game ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0;
    UPDATE game SET sequence = place
    FROM (SELECT id, row_number() OVER (ORDER BY updated_at, id) AS place FROM game) AS ordered
    WHERE ordered.id = game.id;
    CREATE INDEX game_by_sequence ON game (sequence);
    CREATE TABLE taken_back (
        start TEXT NOT NULL,
        seed INTEGER NOT NULL,
        moves TEXT NOT NULL,
        PRIMARY KEY (start, seed, moves)
    ) STRICT, WITHOUT ROWID;
    DROP TABLE review;
    CREATE TABLE review (identity TEXT PRIMARY KEY, due_at INTEGER NOT NULL) STRICT;
    CREATE INDEX review_by_date ON review (due_at);
",
    "
    ALTER TABLE lesson_place ADD COLUMN skipped TEXT NOT NULL DEFAULT '';
    CREATE TABLE milestone (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
    CREATE TABLE day (date INTEGER NOT NULL PRIMARY KEY) STRICT, WITHOUT ROWID;
    INSERT OR IGNORE INTO day SELECT unixepoch(time, 'unixepoch', 'localtime') / 86400 FROM (
        SELECT finished_at AS time FROM attempt
        UNION SELECT updated_at FROM game
        UNION SELECT updated_at FROM lesson_place
    );
    ",
    "
    ALTER TABLE game ADD COLUMN given INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE analysis (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL UNIQUE,
        start TEXT NOT NULL,
        lines TEXT NOT NULL,
        shown TEXT NOT NULL
    ) STRICT;
    CREATE TABLE line (
        id INTEGER PRIMARY KEY,
        side TEXT NOT NULL,
        opening TEXT NOT NULL,
        moves TEXT NOT NULL,
        UNIQUE (side, moves)
    ) STRICT;
    CREATE TABLE recall (
        side TEXT NOT NULL,
        moves TEXT NOT NULL,
        time INTEGER NOT NULL,
        clean INTEGER NOT NULL,
        PRIMARY KEY (side, moves, time, clean)
    ) STRICT, WITHOUT ROWID;
    ",
];

#[derive(Debug, thiserror::Error)]
pub(super) enum StoreError {
    #[error("the store is from a newer outflank, so upgrade to use it")]
    Newer,
    #[error("the file is not an outflank store")]
    Foreign,
    #[error("the store is damaged")]
    Damaged,
    #[error("another program has locked the store")]
    Busy,
    #[error("{0} {1} of the export is not legal, so nothing was imported")]
    BadImport(&'static str, usize),
    #[error(transparent)]
    Database(rusqlite::Error),
    #[error(transparent)]
    Folder(#[from] io::Error),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => StoreError::Busy,
            _ => StoreError::Database(error),
        }
    }
}

pub(super) struct Database(Connection);

impl Database {
    /// Writes nothing to a file that it does not recognise as a sound store of ours.
    pub fn open(path: &Path, patience: Duration) -> Result<Database, StoreError> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut database = Database(Connection::open(path)?);
        database.set_patience(patience)?;
        if database.read(checked_version)? < MIGRATIONS.len() {
            database.write(migrate)?;
        }
        // With a write-ahead log, no reader can hold up a save. If the change cannot be made now,
        // the store works as it is, and the next opening tries again.
        let _ = database.0.pragma_update(None, "journal_mode", "wal");
        Ok(database)
    }

    /// How long to wait for another program that is writing.
    pub fn set_patience(&self, patience: Duration) -> Result<(), StoreError> {
        Ok(self.0.busy_timeout(patience)?)
    }

    /// All its queries see the store at one moment.
    pub fn read<T>(
        &mut self,
        query: impl FnOnce(&Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let snapshot = self.0.transaction()?;
        query(&snapshot)
    }

    /// The only way to change the store: all or nothing, with a commit whose result is seen.
    pub fn write<T>(
        &mut self,
        change: impl FnOnce(&Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let result = change(&transaction)?;
        transaction.commit()?;
        Ok(result)
    }
}

/// A number that cannot be negative. One row with a wrong one must not hide the others.
pub(super) fn count_in(row: &Row, column: usize) -> rusqlite::Result<u32> {
    Ok(row.get::<_, i64>(column)?.try_into().unwrap_or_default())
}

fn migrate(connection: &Connection) -> Result<(), StoreError> {
    // Another copy may have migrated it since it was looked at.
    for migration in &MIGRATIONS[version(connection)?..] {
        connection.execute_batch(migration)?;
    }
    attempts::schedule_all(connection, &attempts::all(connection)?)?;
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    Ok(connection.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?)
}

fn checked_version(connection: &Connection) -> Result<usize, StoreError> {
    let version = version(connection)?;
    let health: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if health == "ok" { Ok(version) } else { Err(StoreError::Damaged) }
}

fn version(connection: &Connection) -> Result<usize, StoreError> {
    let number = |query| connection.query_row(query, [], |row| row.get::<_, i32>(0));
    let is_blank = number("SELECT count(*) FROM sqlite_schema")? == 0;
    match (number("PRAGMA application_id")?, usize::try_from(number("PRAGMA user_version")?)) {
        (0, Ok(0)) if is_blank => Ok(0),
        (APPLICATION_ID, Ok(version)) if version <= MIGRATIONS.len() => Ok(version),
        (APPLICATION_ID, _) => Err(StoreError::Newer),
        _ => Err(StoreError::Foreign),
    }
}
