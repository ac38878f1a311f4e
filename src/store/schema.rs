//! The store's tables, and how a store of an earlier version is brought up to date.

use rusqlite::{Connection, params};

use crate::practice::{Change, Export, Now, Progress};

/// "OFLK", which tells our file from any other database.
const APPLICATION_ID: i32 = 0x4f46_4c4b;
/// From this version on, the store holds changes. Before it, it had a table for each kind of thing.
const FIRST_WITH_CHANGES: usize = 7;

/// The schema's version is the number of these that have run. Never edit one; add another.
pub(super) const MIGRATIONS: [&str; 7] = [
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
    "
    CREATE TABLE change (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        subject TEXT,
        stamp INTEGER NOT NULL,
        body TEXT NOT NULL
    ) STRICT;
    CREATE INDEX change_by_subject ON change (subject) WHERE subject NOT NULL;
    CREATE TABLE snapshot (build TEXT NOT NULL, up_to INTEGER NOT NULL, progress BLOB NOT NULL) STRICT;
    ",
];

/// The tables of version 6, written as an export. A move that was taken back, and a line that was
/// removed, have no time there, so they are given the earliest.
const EXPORT_OF_THE_TABLES: &str = r#"
    WITH recalled AS (
        SELECT side, moves, json_group_array(json_object(
            'time', time, 'clean', json(iif(clean, 'true', 'false'))
        )) AS tries FROM recall GROUP BY side, moves
    )
    SELECT json_object(
        'format', 1,
        'best_streak', coalesce((SELECT max(max(best), 0) FROM streak), 0),
        'milestones', json((SELECT json_group_array(name) FROM milestone)),
        'days', json((SELECT json_group_array(date) FROM day WHERE abs(date) < 1e9)),
        'attempts', json((SELECT json_group_array(json_object(
            'puzzle', puzzle, 'identity', identity, 'solved', json(iif(solved, 'true', 'false')),
            'misses', max(misses, 0), 'hints', max(hints, 0), 'finished_at', finished_at,
            'rating', iif(rating >= 0, rating, NULL), 'serial', iif(serial >= 0, serial, NULL),
            'themes', json('[' || iif(themes = '', '',
                replace(replace(json_quote(themes), '\\', '\u005c'), '\n', '","')) || ']')
        ) ORDER BY id) FROM attempt)),
        'lessons', json((SELECT json_group_array(json_object(
            'lesson', lesson, 'step', max(step, 0), 'done', json(iif(done, 'true', 'false')),
            'updated_at', updated_at, 'skipped', json('[' || replace(skipped, ' ', ',') || ']')
        )) FROM lesson_place)),
        'games', json((SELECT json_group_array(json_object(
            'start', start, 'moves', moves, 'player', player, 'level', level & 255, 'seed', seed,
            'coached', json(iif(coached, 'true', 'false')), 'given', given & 255,
            'finished', json(iif(finished, 'true', 'false')), 'sequence', sequence,
            'updated_at', updated_at, 'day', unixepoch(updated_at, 'unixepoch', 'localtime') / 86400
        )) FROM game)),
        'analyses', json((SELECT json_group_array(json_object(
            'name', name, 'start', start, 'shown', shown,
            'lines', json('[' || replace(json_quote(lines), '\n', '","') || ']')
        ) ORDER BY id) FROM analysis)),
        'repertoire', json((SELECT json_group_array(json_object(
            'side', side, 'moves', moves, 'opening', opening, 'recalls', json(coalesce(tries, '[]'))
        ) ORDER BY id) FROM line LEFT JOIN recalled USING (side, moves))),
        'removed', json_object(
            'analyses', json_array(),
            'repertoire', json((SELECT json_group_array(json_object(
                'side', side, 'moves', moves, 'opening', moves, 'recalls', json(tries), 'stamp', 0
            )) FROM recalled WHERE (side, moves) NOT IN (SELECT side, moves FROM line))),
            'games', json((SELECT json_group_array(json_object(
                'start', start, 'moves', taken_back.moves, 'player', player, 'level', level & 255,
                'seed', seed, 'coached', json('true'), 'finished', json('false'),
                'superseded', json('true'), 'updated_at', 0
            )) FROM taken_back JOIN game USING (start, seed)))
        )
    )
"#;

const TABLES_BEFORE_CHANGES: &str =
    "lesson_place attempt game skill review streak taken_back milestone day analysis line recall";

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
    #[error("the disk is full")]
    Full,
    #[error("{0}")]
    Other(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        use rusqlite::ffi::*;
        match error.sqlite_error().map(|error| (error.code, error.extended_code.get())) {
            Some((ErrorCode::DatabaseBusy, _)) => StoreError::Busy,
            Some((ErrorCode::DatabaseCorrupt, _)) => StoreError::Damaged,
            // The second is a failure to make room for the index of the write-ahead log.
            Some((ErrorCode::DiskFull, _) | (_, SQLITE_IOERR_SHMSIZE)) => StoreError::Full,
            _ => StoreError::Other(error.to_string()),
        }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> StoreError {
        use std::io::ErrorKind::*;
        match error.kind() {
            StorageFull | QuotaExceeded => StoreError::Full,
            _ => StoreError::Other(error.to_string()),
        }
    }
}

/// Writes nothing to a file that is up to date, or that is not a sound store of ours.
pub(super) fn bring_up_to_date(connection: &mut Connection) -> Result<(), StoreError> {
    if version(&*connection.transaction()?)? == MIGRATIONS.len() {
        return Ok(());
    }
    let transaction =
        connection.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate)?;
    // Another copy may have migrated it since it was looked at.
    let version = version(&transaction)?;
    let health: String = transaction.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if health != "ok" {
        return Err(StoreError::Damaged);
    }
    for migration in &MIGRATIONS[version..] {
        transaction.execute_batch(migration)?;
    }
    if version < FIRST_WITH_CHANGES {
        turn_tables_into_changes(&transaction)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    Ok(transaction.commit()?)
}

/// If a row cannot be read it is passed over, and the old tables stay so that it is not lost.
fn turn_tables_into_changes(connection: &Connection) -> Result<(), StoreError> {
    let text: String = connection.query_row(EXPORT_OF_THE_TABLES, [], |row| row.get(0))?;
    let export = Export::parse(&text)
        .map_err(|error| StoreError::Other(format!("the store cannot be upgraded: {error:?}")))?;
    let (changes, passed_over) = export.changes(&Progress::default(), Now::default());
    insert(connection, &Progress::default().apply(changes))?;
    if passed_over.is_empty() {
        for table in TABLES_BEFORE_CHANGES.split(' ') {
            connection.execute_batch(&format!("DROP TABLE {table}"))?;
        }
    }
    Ok(())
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

/// Each takes the place of the earlier changes of its subject.
pub(super) fn insert(connection: &Connection, changes: &[Change]) -> Result<(), StoreError> {
    let mut delete = connection.prepare("DELETE FROM change WHERE subject = ?1 AND stamp < ?2")?;
    let mut insert = connection.prepare("INSERT INTO change VALUES (NULL, ?1, ?2, ?3)")?;
    for change in changes {
        let subject = change.subject();
        if subject.is_some() {
            delete.execute(params![subject, change.stamp().0])?;
        }
        insert.execute(params![subject, change.stamp().0, change.to_json()])?;
    }
    Ok(())
}
