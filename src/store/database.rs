//! The journal of progress in SQLite. Each write is one transaction, so any copy of the program may
//! be killed at any moment.
//!
//! The changes are the truth. To start quickly, the file also has a snapshot of the progress up to
//! one of them, which only the build that wrote it reads.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{
    Connection, OptionalExtension, TransactionBehavior,
    backup::{Backup, StepResult},
    params,
};

use super::{
    cache::build_id,
    home::Home,
    schema::{self, StoreError},
};
use crate::{
    notation::one_line_of,
    practice::{Change, Journal, Progress, StoreFailure},
};

/// How long to wait for another program that is writing. Once that has failed, the player is held
/// up no more.
const PATIENCE: Duration = Duration::from_secs(2);
const PATIENCE_WHEN_FAILING: Duration = Duration::from_millis(20);
/// A new snapshot is worth its time once so many changes have come since the last.
const CHANGES_FOR_A_SNAPSHOT: usize = 30;

pub(crate) struct Database {
    path: PathBuf,
    connection: Option<Connection>,
    /// The last change that the progress has. Nothing, before the first reading.
    read_up_to: Option<i64>,
    since_snapshot: usize,
    is_failing: bool,
    /// Whether the file could be read only by way of a copy.
    has_read_a_copy: bool,
}

/// What the file has beyond a change.
struct News {
    /// Where the reading was from the start, the progress as far as the first of the texts.
    snapshot: Option<Progress>,
    texts: Vec<Vec<u8>>,
    up_to: i64,
}

impl Database {
    /// Touches nothing yet: the file is created by the first thing that is saved.
    pub fn new(home: &Home) -> Database {
        Database {
            path: home.0.join("progress.sqlite"),
            connection: None,
            read_up_to: None,
            since_snapshot: 0,
            is_failing: false,
            has_read_a_copy: false,
        }
    }

    /// Opens the file if that has not been done, and creates it if there is none.
    fn with_connection<T>(
        &mut self,
        work: impl FnOnce(&mut Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let patience = if self.is_failing { PATIENCE_WHEN_FAILING } else { PATIENCE };
        let connection = match &mut self.connection {
            Some(connection) => connection,
            closed => closed.insert(open(&self.path, patience)?),
        };
        connection.busy_timeout(patience)?;
        work(connection)
    }

    fn failure(&mut self, error: &StoreError) -> StoreFailure {
        self.is_failing = true;
        let cause = format!("{error}. {} is left as it is.", self.path.display());
        StoreFailure::Unusable(one_line_of(&cause))
    }
}

fn open(path: &Path, patience: Duration) -> Result<Connection, StoreError> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(patience)?;
    schema::bring_up_to_date(&mut connection)?;
    // With a write-ahead log, no reader can hold up a save. If the change cannot be made now, the
    // store works as it is, and the next opening tries again.
    let _ = connection.pragma_update(None, "journal_mode", "wal");
    Ok(connection)
}

/// On a full disk there is no room for the log's index, nor for a migration. A reader that has the
/// file to itself needs no index, and the copy can be migrated in memory.
fn copy_in_memory(path: &Path) -> Result<Connection, StoreError> {
    let file = Connection::open(path)?;
    file.pragma_update(None, "locking_mode", "exclusive")?;
    let mut copy = Connection::open_in_memory()?;
    if Backup::new(&file, &mut copy)?.step(-1)? != StepResult::Done {
        return Err(StoreError::Busy);
    }
    schema::bring_up_to_date(&mut copy)?;
    Ok(copy)
}

fn read(connection: &mut Connection, after: Option<i64>) -> Result<News, StoreError> {
    let moment = connection.transaction()?;
    let (up_to, snapshot) =
        if after.is_none() { snapshot(&moment)?.unzip() } else { (after, None) };
    let mut news = News { snapshot, texts: Vec::new(), up_to: up_to.unwrap_or(0) };
    let mut query = moment.prepare("SELECT id, body FROM change WHERE id > ?1 ORDER BY id")?;
    let mut rows = query.query([news.up_to])?;
    while let Some(row) = rows.next()? {
        news.up_to = row.get(0)?;
        news.texts.push(row.get_ref(1)?.as_bytes().unwrap_or_default().into());
    }
    Ok(news)
}

fn snapshot(connection: &Connection) -> Result<Option<(i64, Progress)>, StoreError> {
    let query = "SELECT up_to, progress FROM snapshot WHERE build = ?1";
    let found = connection.query_row(query, [build_id().ok()], |row| {
        let progress = postcard::from_bytes(row.get_ref(1)?.as_bytes().unwrap_or_default());
        Ok(Some(row.get(0)?).zip(progress.ok()))
    });
    Ok(found.optional()?.flatten())
}

impl Journal for Database {
    fn read_into(&mut self, progress: &mut Progress) -> Result<(), StoreFailure> {
        let after = self.read_up_to;
        self.read_up_to.get_or_insert(0);
        if self.connection.is_none() && (self.has_read_a_copy || !self.path.exists()) {
            return Ok(());
        }
        let news = match self.with_connection(|connection| read(connection, after)) {
            Err(StoreError::Full) => {
                self.has_read_a_copy = true;
                let news = copy_in_memory(&self.path).and_then(|mut copy| read(&mut copy, after));
                // The copy's changes may be numbered otherwise than the file's will be.
                news.map(|news| News { up_to: 0, ..news })
            }
            other => other,
        };
        let News { snapshot, texts, up_to } = news.map_err(|error| self.failure(&error))?;
        if let Some(snapshot) = snapshot {
            *progress = snapshot;
        }
        self.read_up_to = Some(up_to);
        self.since_snapshot += texts.len();
        progress.apply_stored(&texts)
    }

    fn write(&mut self, changes: &[Change]) -> Result<(), StoreFailure> {
        let written = self.with_connection(|connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let query = "SELECT coalesce(max(id), 0) FROM change";
            let last_id = || transaction.query_row(query, [], |row| row.get::<_, i64>(0));
            let before = last_id()?;
            schema::insert(&transaction, changes)?;
            let after = last_id()?;
            transaction.commit()?;
            Ok((before, after))
        });
        let (before, after) = written.map_err(|error| self.failure(&error))?;
        self.is_failing = false;
        // Unless another copy has written meanwhile, there is nothing to read back.
        if self.read_up_to == Some(before) {
            self.read_up_to = Some(after);
            self.since_snapshot += changes.len();
        }
        Ok(())
    }

    /// A snapshot only saves time, so one that cannot be written is no failure.
    fn remember(&mut self, progress: &Progress) {
        if self.since_snapshot < CHANGES_FOR_A_SNAPSHOT || self.connection.is_none() {
            return;
        }
        self.since_snapshot = 0;
        let up_to = self.read_up_to;
        let _ = self.with_connection(|connection| {
            let bytes = postcard::to_allocvec(progress).map_err(|_| StoreError::Damaged)?;
            let put =
                "REPLACE INTO snapshot (rowid, build, up_to, progress) VALUES (1, ?1, ?2, ?3)";
            Ok(connection.execute(put, params![build_id()?, up_to, bytes])?)
        });
    }
}
