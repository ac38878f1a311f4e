//! The SQLite file. Each change is one transaction, so any copy may be killed at any moment.

use std::{fs, io, path::Path, time::Duration};

use rusqlite::{Connection, TransactionBehavior, params};

use crate::{
    lesson::LessonName,
    practice::{Place, Places},
};

/// "OFLK", which tells our file from any other database.
const APPLICATION_ID: i32 = 0x4f46_4c4b;

/// The schema's version is the number of these that have run. Never edit one; add another.
pub(super) const MIGRATIONS: [&str; 3] = [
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
];

/// How long to wait for another copy of the program to finish writing.
const BUSY_WAIT: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub(super) enum StoreError {
    #[error("the store is from a newer outflank, so upgrade to use it")]
    Newer,
    #[error("the file is not an outflank store")]
    Foreign,
    #[error("the store is damaged")]
    Damaged,
    #[error("a game in the export is not legal, so nothing was imported")]
    BadImport,
    #[error(transparent)]
    Database(#[from] rusqlite::Error),
    #[error(transparent)]
    Folder(#[from] io::Error),
}

pub(super) struct Database(pub(super) Connection);

impl Database {
    /// Writes nothing to a file that it does not recognise as a sound store of ours.
    pub fn open(path: &Path) -> Result<Database, StoreError> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut connection = Connection::open(path)?;
        connection.busy_timeout(BUSY_WAIT)?;
        let is_current = version(&*connection.transaction()?)? == MIGRATIONS.len();
        if connection.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok"
        {
            return Err(StoreError::Damaged);
        }
        if !is_current {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            // Another copy may have migrated it since it was looked at.
            for migration in &MIGRATIONS[version(&transaction)?..] {
                transaction.execute_batch(migration)?;
            }
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
            transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
            transaction.commit()?;
        }
        Ok(Database(connection))
    }

    pub fn places(&self) -> Result<Places, StoreError> {
        let mut query = self.0.prepare_cached("SELECT lesson, step, done FROM lesson_place")?;
        let rows = query.query_map([], |row| {
            let place = Place { step: row.get::<_, u32>(1)? as usize, is_done: row.get(2)? };
            Ok((row.get::<_, String>(0)?.into(), place))
        })?;
        Ok(Places(rows.collect::<Result<_, _>>()?))
    }

    pub fn save_place(&self, lesson: &LessonName, place: Place) -> Result<(), StoreError> {
        self.0.execute(
            "INSERT INTO lesson_place VALUES (?1, ?2, ?3, unixepoch())
             ON CONFLICT (lesson) DO UPDATE SET step = ?2, done = done OR ?3, updated_at = unixepoch()",
            params![lesson.as_str(), place.step as u32, place.is_done],
        )?;
        Ok(())
    }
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
