//! The progress as one JSON document, and the changes that such a document brings.
//!
//! Exports from before there were stamps and ids are read too. Their stamps come from their times
//! and their order, and are the same on any machine.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::{
    attempts::SavedAttempt,
    path::Milestone,
    progress::{Change, Progress, line_of, place_of},
    repertoire::Line,
    saved::{
        AnalysisText, AnalysisVersion, GameId, LineKey, SavedAnswer, SavedGame, SavedLine,
        SavedNote, SavedPlace, SavedRound,
    },
    schedule::Try,
    time::{Now, Stamp},
};
use crate::notation::one_line_of;

const FORMAT: u32 = 1;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Export {
    format: u32,
    /// In order.
    pub attempts: Vec<SavedAttempt>,
    lessons: Vec<LessonRow>,
    games: Vec<SavedGame>,
    best_streak: u32,
    #[serde(default)]
    milestones: BTreeSet<Milestone>,
    #[serde(default)]
    days: Option<BTreeSet<i32>>,
    #[serde(default)]
    repertoire: Vec<LineRow>,
    #[serde(default)]
    analyses: Vec<AnalysisRow>,
    #[serde(default)]
    notes: Vec<NoteRow>,
    #[serde(default)]
    rounds: Vec<SavedRound>,
    #[serde(default)]
    counting: BTreeSet<SavedAnswer>,
    #[serde(default)]
    removed: Removed,
}

/// What is gone, and must not come back from another machine.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Removed {
    games: Vec<SavedGame>,
    repertoire: Vec<LineRow>,
    analyses: Vec<AnalysisRow>,
    #[serde(default)]
    notes: Vec<NoteRow>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct LessonRow {
    lesson: String,
    step: u32,
    done: bool,
    updated_at: i64,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    skipped: BTreeSet<usize>,
    stamp: Option<Stamp>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct LineRow {
    #[serde(flatten)]
    key: LineKey,
    opening: String,
    recalls: BTreeSet<Try>,
    stamp: Option<Stamp>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct AnalysisRow {
    #[serde(flatten)]
    text: AnalysisText,
    stamp: Option<Stamp>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct NoteRow {
    #[serde(flatten)]
    key: LineKey,
    text: String,
    stamp: Stamp,
}

#[derive(Clone, Debug)]
pub(crate) enum ImportError {
    Newer,
    CutOff,
    /// With what the reader of JSON says.
    NotJson(String),
    NotAnExport(String),
    /// Each with its place in its list, from 1.
    IllegalGame(usize),
    IllegalLine(usize),
    IllegalAnalysis(usize),
    IllegalNote(usize),
}

/// How much of an export was new.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Imported {
    pub attempts: usize,
    pub games: usize,
    pub lines: usize,
    pub analyses: usize,
    pub notes: usize,
    /// What it took away, because that was removed on the other machine.
    pub removed_lines: usize,
    pub removed_analyses: usize,
}

impl Imported {
    pub fn between(before: &Progress, after: &Progress) -> Imported {
        let is_new_game = |game: &&SavedGame| {
            after.is_current(game)
                && before.games.get(&game.id).is_none_or(|own| own.moves != game.moves)
        };
        let lines_only_in = |one: &Progress, other: &Progress| {
            let is_missing = |key| other.lines.get(key).is_none_or(|own| own.is_removed);
            one.lines.values().filter(|line| !line.is_removed && is_missing(&line.key)).count()
        };
        let new_notes = after
            .notes
            .iter()
            .filter(|(key, note)| !note.is_removed && !before.notes.contains_key(key));
        let [old, new] = [before, after].map(Progress::analyses);
        let added = new.iter().filter(|(id, _)| old.iter().all(|(own, _)| own != id));
        let removed =
            old.iter().filter(|(_, gone)| new.iter().all(|(_, own)| own.name != gone.name));
        Imported {
            attempts: after.attempts.count().saturating_sub(before.attempts.count()),
            games: after.games.values().filter(is_new_game).count(),
            lines: lines_only_in(after, before),
            analyses: added.count(),
            notes: new_notes.count(),
            removed_lines: lines_only_in(before, after),
            removed_analyses: removed.count(),
        }
    }
}

impl Export {
    /// Without any game, line or analysis that damage has made illegal, which an import would refuse.
    pub fn of(progress: &Progress) -> Export {
        let lesson_row = |place: &SavedPlace| LessonRow {
            lesson: place.lesson.clone(),
            step: place.step as u32,
            done: progress.lessons_done.contains(&place.lesson),
            updated_at: place.stamp.seconds(),
            skipped: place.skipped.clone(),
            stamp: Some(place.stamp),
        };
        let mut export = Export {
            format: FORMAT,
            attempts: progress.attempts.all(),
            lessons: progress.places.values().map(lesson_row).collect(),
            best_streak: progress.best_streak,
            milestones: progress.milestones.clone(),
            days: Some(progress.days.clone()),
            rounds: progress.rounds.values().cloned().collect(),
            counting: progress.counts.clone(),
            ..Export::default()
        };
        for saved in progress.games.values().filter(|saved| saved.game().is_some()) {
            let rows = if progress.is_current(saved) {
                &mut export.games
            } else {
                &mut export.removed.games
            };
            rows.push(saved.clone());
        }
        let lines =
            progress.lines.values().filter(|line| line_of(&line.key, &line.opening).is_some());
        for SavedLine { stamp, is_removed, key, opening } in lines.cloned() {
            let recalls = progress.recalls.get(&key).cloned().unwrap_or_default();
            let rows =
                if is_removed { &mut export.removed.repertoire } else { &mut export.repertoire };
            rows.push(LineRow { key, opening, recalls, stamp: Some(stamp) });
        }
        let versions = progress.analyses.values().filter(|own| own.text.analysis().is_some());
        for AnalysisVersion { stamp, is_removed, text } in versions.cloned() {
            let rows = if is_removed { &mut export.removed.analyses } else { &mut export.analyses };
            rows.push(AnalysisRow { text, stamp: Some(stamp) });
        }
        let notes = progress.notes.values().filter(|note| place_of(&note.key).is_some());
        for SavedNote { stamp, is_removed, key, text } in notes.cloned() {
            let rows = if is_removed { &mut export.removed.notes } else { &mut export.notes };
            rows.push(NoteRow { key, text, stamp });
        }
        export.games.sort_by_key(|game| game.stamp);
        export.repertoire.sort_by_key(|row| row.stamp);
        export.analyses.sort_by_key(|row| row.stamp);
        export
    }

    /// Whether a text is meant as one, though it may be damaged.
    pub fn resembles(text: &str) -> bool {
        text.trim_start().starts_with('{') && text.contains("\"attempts\"")
    }

    pub fn parse(text: &str) -> Result<Export, ImportError> {
        #[derive(Deserialize)]
        struct Version {
            format: u64,
        }
        if serde_json::from_str(text).is_ok_and(|Version { format }| format > FORMAT.into()) {
            return Err(ImportError::Newer);
        }
        serde_json::from_str(text).map_err(|error| {
            if error.is_eof() && !text.trim().is_empty() {
                ImportError::CutOff
            } else if error.is_data() {
                ImportError::NotAnExport(error.to_string())
            } else {
                ImportError::NotJson(error.to_string())
            }
        })
    }

    /// The changes that bring it into a progress, and an error for each part that is left out.
    pub fn changes(self, known: &Progress, now: Now) -> (Vec<Change>, Vec<ImportError>) {
        let mut reader = ExportReader { known, now, changes: Vec::new(), errors: Vec::new() };
        match self.days {
            Some(days) => reader.changes.extend(days.into_iter().map(Change::Day)),
            None => reader.days_of(&self.attempts, &self.lessons, &self.games),
        }
        reader.attempts(self.attempts);
        reader.lessons(self.lessons);
        reader.games(self.games);
        reader.games(self.removed.games);
        reader.lines(self.repertoire, Change::line);
        reader.lines(self.removed.repertoire, Change::line_removed);
        reader.analyses(self.analyses, false);
        reader.analyses(self.removed.analyses, true);
        reader.notes(self.notes, false);
        reader.notes(self.removed.notes, true);
        let ExportReader { mut changes, errors, .. } = reader;
        changes.push(Change::Streak(self.best_streak));
        changes.extend(self.milestones.into_iter().map(Change::Milestone));
        for mut round in self.rounds {
            round.results.iter_mut().for_each(clean_id);
            changes.push(Change::Round(round));
        }
        changes.extend(self.counting.into_iter().map(Change::Count));
        (changes, errors)
    }
}

fn clean_id(attempt: &mut SavedAttempt) {
    attempt.puzzle = attempt.puzzle.as_deref().map(one_line_of);
}

struct ExportReader<'a> {
    known: &'a Progress,
    now: Now,
    changes: Vec<Change>,
    errors: Vec<ImportError>,
}

impl ExportReader<'_> {
    fn days_of(&mut self, attempts: &[SavedAttempt], lessons: &[LessonRow], games: &[SavedGame]) {
        let mut times = Vec::from_iter(attempts.iter().map(|attempt| attempt.finished_at));
        times.extend(lessons.iter().map(|row| row.updated_at));
        times.extend(games.iter().map(|game| game.updated_at as i64));
        let day_of = |seconds| Change::Day(Now { seconds, ..self.now }.day());
        self.changes.extend(times.into_iter().map(day_of));
    }

    fn attempts(&mut self, attempts: Vec<SavedAttempt>) {
        let mut last = Stamp::default();
        let mut in_one_second = HashMap::new();
        for mut attempt in attempts {
            if attempt.stamp == Stamp::default() {
                attempt.stamp = last.next(attempt.finished_at);
            }
            last = attempt.stamp;
            if attempt.serial.is_none() {
                let key = (attempt.identity.clone(), attempt.finished_at);
                let count = in_one_second.entry(key).or_default();
                attempt.serial = Some(*count);
                *count += 1;
            }
            clean_id(&mut attempt);
            self.changes.push(Change::Attempt(attempt));
        }
    }

    fn lessons(&mut self, rows: Vec<LessonRow>) {
        for LessonRow { lesson, step, done, updated_at, skipped, stamp } in rows {
            let stamp = stamp.unwrap_or(Stamp::default().next(updated_at));
            self.changes.extend(done.then(|| Change::LessonDone(lesson.clone())));
            let place = SavedPlace { stamp, lesson, step: step as usize, skipped };
            self.changes.push(Change::Place(place));
        }
    }

    fn games(&mut self, rows: Vec<SavedGame>) {
        let mut rows = Vec::from_iter(rows.into_iter().zip(1..));
        rows.sort_by_key(|(row, _)| (row.stamp, row.updated_at as i64));
        let mut last = Stamp::default();
        let mut twins = HashMap::new();
        for (row, number) in rows {
            let Some(game) = row.game() else {
                self.errors.push(ImportError::IllegalGame(number));
                continue;
            };
            let then = Now { seconds: row.updated_at as i64, ..self.now };
            last = if row.id.is_some() { row.stamp } else { last.next(then.seconds) };
            let text = format!("{} {} {}", then.seconds, row.seed, row.moves);
            let count = twins.entry(text.clone()).or_insert(0);
            *count += 1;
            let id = row.id.unwrap_or(GameId::from_text(&format!("{text} {count}")));
            let mut saved = SavedGame::new(id, &game, then, last);
            saved.is_superseded = row.is_superseded;
            saved.day = row.day.or(saved.day);
            if row.id.is_some() {
                self.changes.push(Change::Game(saved));
            } else {
                self.game_without_id(saved);
            }
        }
    }

    /// It is known by its moves. Of two states of which one goes on from the other, the later
    /// stands: if that is the shorter, a move was taken back.
    fn game_without_id(&mut self, new: SavedGame) {
        let mut taken_back = Vec::new();
        for own in self.known.games.values() {
            if own.goes_on_from(&new) {
                if own.finished || own.is_superseded || own.updated_at >= new.updated_at {
                    return;
                }
                taken_back.push(Change::Game(own.clone().superseded()));
            } else if new.goes_on_from(own) && !new.finished && own.updated_at > new.updated_at {
                return;
            }
        }
        self.changes.extend(taken_back);
        self.changes.push(Change::Game(new));
    }

    fn lines(&mut self, rows: Vec<LineRow>, change: fn(&Line, Stamp) -> Change) {
        for (row, number) in rows.into_iter().zip(1..) {
            let Some(line) = line_of(&row.key, &row.opening) else {
                self.errors.push(ImportError::IllegalLine(number));
                continue;
            };
            self.changes.push(change(&line, row.stamp.unwrap_or(Stamp(number as i64))));
            self.changes
                .extend(row.recalls.into_iter().map(|recall| Change::recall(&line, recall)));
        }
    }

    fn notes(&mut self, rows: Vec<NoteRow>, is_removed: bool) {
        for (NoteRow { key, text, stamp }, number) in rows.into_iter().zip(1..) {
            let Some((side, line)) = place_of(&key) else {
                self.errors.push(ImportError::IllegalNote(number));
                continue;
            };
            let key = LineKey::new(side, &line);
            self.changes.push(Change::Note(SavedNote { stamp, is_removed, key, text }));
        }
    }

    /// One with no stamp is passed over if it is an earlier stage of one that is or was here.
    fn analyses(&mut self, rows: Vec<AnalysisRow>, is_removed: bool) {
        let known =
            Vec::from_iter(self.known.analyses.values().filter_map(|own| own.text.analysis()));
        for (row, number) in rows.into_iter().zip(1..) {
            let Some(new) = row.text.analysis() else {
                self.errors.push(ImportError::IllegalAnalysis(number));
                continue;
            };
            let mut namesakes = known.iter().filter(|own| own.name == new.name);
            if row.stamp.is_some() || !namesakes.any(|own| own.variations.includes(&new.variations))
            {
                let stamp = row.stamp.unwrap_or(Stamp(number as i64));
                let text = AnalysisText::of(&new);
                self.changes.push(Change::Analysis(AnalysisVersion { stamp, is_removed, text }));
            }
        }
    }
}
