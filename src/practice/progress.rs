//! All that a player has done, as one value, and the changes that it takes.
//!
//! A change either adds a fact to a set, or gives a state of one thing, of which the greatest is
//! kept. So changes can be applied twice and in any order, and to merge two machines is to apply
//! the changes of one to the other.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashSet},
};

use serde::{Deserialize, Serialize};

use super::{
    attempts::{Attempts, SavedAttempt},
    path::{GameTally, Milestone, Milestones, Place, Places, Standing},
    repertoire::{Line, Note, Repertoire, starting_with_f5},
    saved::{
        AnalysisId, AnalysisText, AnalysisVersion, GameId, LineKey, QuizKind, SavedAnalysis,
        SavedAnswer, SavedGame, SavedLine, SavedNote, SavedPlace, SavedRound,
    },
    schedule::Try,
    time::{DAY, Days, Now, Stamp},
};
use crate::{
    board::{Game, Side},
    lesson::Lesson,
    notation::{side_named, tidy_note, transcript},
};

/// A game that was left longer ago than this, in seconds, is no longer the next thing to do.
const FRESH_GAME: i64 = 2 * DAY;

/// Its JSON is what the store keeps, so a field's name can never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    Attempt(SavedAttempt),
    Round(SavedRound),
    Count(SavedAnswer),
    Streak(u32),
    Place(SavedPlace),
    LessonDone(String),
    Milestone(Milestone),
    Game(SavedGame),
    Analysis(AnalysisVersion),
    Line(SavedLine),
    Recall(LineKey, Try),
    /// A date with any practice, in days since 1970.
    Day(i32),
    Note(SavedNote),
}

impl Change {
    pub fn place(lesson: &Lesson, place: Place, stamp: Stamp) -> Vec<Change> {
        let Place { step, skipped, is_done } = place;
        let lesson = lesson.id.as_str().to_owned();
        let done = is_done.then(|| Change::LessonDone(lesson.clone()));
        [Change::Place(SavedPlace { stamp, lesson, step, skipped })]
            .into_iter()
            .chain(done)
            .collect()
    }

    /// Returns the id that it will have, too.
    pub fn analysis(analysis: &SavedAnalysis, stamp: Stamp) -> (AnalysisId, Change) {
        let text = AnalysisText::of(analysis);
        (text.id(), Change::Analysis(AnalysisVersion { stamp, is_removed: false, text }))
    }

    pub fn line(line: &Line, stamp: Stamp) -> Change {
        Change::Line(saved_line(line, stamp))
    }

    /// Its recalls stay, so that an opening that is chosen again is not new.
    pub fn line_removed(line: &Line, stamp: Stamp) -> Change {
        Change::Line(SavedLine { is_removed: true, ..saved_line(line, stamp) })
    }

    pub fn adds_a_line(&self) -> bool {
        matches!(self, Change::Line(line) if !line.is_removed)
    }

    pub fn recall(line: &Line, recall: Try) -> Change {
        Change::Recall(LineKey::new(line.side, &line.moves), recall)
    }

    /// A name for the thing that it is a state of. A store may drop an earlier change of that name.
    pub fn subject(&self) -> Option<String> {
        match self {
            Change::Round(round) => Some(format!("round {}", round.kind)),
            Change::Place(place) => Some(format!("place {}", place.lesson)),
            Change::Game(game) => Some(format!("game {}", game.id?.0)),
            Change::Analysis(version) => Some(format!("analysis {}", version.text.id().0)),
            _ => None,
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Those that add a fact need none.
    pub fn stamp(&self) -> Stamp {
        match self {
            Change::Attempt(SavedAttempt { stamp, .. })
            | Change::Round(SavedRound { stamp, .. })
            | Change::Count(SavedAnswer { stamp, .. })
            | Change::Place(SavedPlace { stamp, .. })
            | Change::Game(SavedGame { stamp, .. })
            | Change::Analysis(AnalysisVersion { stamp, .. })
            | Change::Note(SavedNote { stamp, .. })
            | Change::Line(SavedLine { stamp, .. }) => *stamp,
            _ => Stamp::default(),
        }
    }
}

fn saved_line(line: &Line, stamp: Stamp) -> SavedLine {
    let key = LineKey::new(line.side, &line.moves);
    SavedLine { stamp, is_removed: false, key, opening: transcript::write(&line.stem) }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub(super) attempts: Attempts,
    pub(super) rounds: BTreeMap<String, SavedRound>,
    pub(super) counts: BTreeSet<SavedAnswer>,
    pub(super) best_streak: u32,
    pub(super) places: BTreeMap<String, SavedPlace>,
    pub(super) lessons_done: BTreeSet<String>,
    pub(super) milestones: Milestones,
    pub(super) games: BTreeMap<Option<GameId>, SavedGame>,
    pub(super) analyses: BTreeMap<AnalysisId, AnalysisVersion>,
    pub(super) lines: BTreeMap<LineKey, SavedLine>,
    pub(super) recalls: BTreeMap<LineKey, BTreeSet<Try>>,
    pub(super) notes: BTreeMap<(LineKey, String), SavedNote>,
    pub(super) days: BTreeSet<i32>,
    pub(super) latest: Stamp,
}

/// Returns whether the state was news.
fn keep_greatest<Key: Ord, State: Clone + PartialOrd>(
    states: &mut BTreeMap<Key, State>,
    key: Key,
    state: &State,
) -> bool {
    let is_news = states.get(&key).is_none_or(|known| state > known);
    if is_news {
        states.insert(key, state.clone());
    }
    is_news
}

impl Progress {
    /// The only way in which it changes. Returns the changes that were news.
    pub fn apply(&mut self, changes: impl IntoIterator<Item = Change>) -> Vec<Change> {
        let mut attempts = Vec::new();
        let mut news = Vec::new();
        for change in changes {
            self.latest = self.latest.max(change.stamp());
            let is_news = match &change {
                Change::Attempt(attempt) => {
                    attempts.push(attempt.clone());
                    continue;
                }
                Change::Round(round) => keep_greatest(&mut self.rounds, round.kind.clone(), round),
                Change::Count(count) => self.counts.insert(*count),
                &Change::Streak(length) => {
                    let is_longest = length > self.best_streak;
                    self.best_streak = self.best_streak.max(length);
                    is_longest
                }
                Change::Place(own) => keep_greatest(&mut self.places, own.lesson.clone(), own),
                Change::LessonDone(lesson) => self.lessons_done.insert(lesson.clone()),
                Change::Milestone(milestone) => self.milestones.insert(milestone.clone()),
                Change::Game(game) => keep_greatest(&mut self.games, game.id, game),
                Change::Analysis(own) => keep_greatest(&mut self.analyses, own.text.id(), own),
                Change::Line(line) => keep_greatest(&mut self.lines, line.key.clone(), line),
                Change::Recall(key, recall) => {
                    self.recalls.entry(key.clone()).or_default().insert(*recall)
                }
                Change::Note(note) => {
                    keep_greatest(&mut self.notes, (note.key.clone(), note.text.clone()), note)
                }
                Change::Day(day) => self.days.insert(*day),
            };
            if is_news {
                news.push(change);
            }
        }
        news.extend(self.attempts.add(attempts).into_iter().map(Change::Attempt));
        news
    }

    pub fn attempts(&self) -> &Attempts {
        &self.attempts
    }

    /// In order.
    pub fn answers(&self, kind: QuizKind) -> impl Iterator<Item = SavedAnswer> {
        self.counts.iter().copied().filter(move |answer| answer.kind == kind)
    }

    pub fn best_streak(&self) -> u32 {
        self.best_streak
    }

    pub fn milestones(&self) -> &Milestones {
        &self.milestones
    }

    pub fn days(&self, now: Now) -> Days {
        Days::of(&self.days, now.day())
    }

    pub fn places(&self) -> Places {
        let place = |SavedPlace { lesson, step, skipped, .. }: &SavedPlace| {
            let is_done = self.lessons_done.contains(lesson);
            (lesson.clone().into(), Place { step: *step, skipped: skipped.clone(), is_done })
        };
        Places(self.places.values().map(place).collect())
    }

    /// The one that was played in last comes first.
    fn games_in_order(&self, finished: bool) -> impl Iterator<Item = &SavedGame> {
        let mut games = Vec::from_iter(self.games.values().filter(|own| own.finished == finished));
        games.sort_by_key(|game| Reverse(game.stamp));
        games.into_iter().filter(|game| self.is_current(game))
    }

    /// Whether no later state has taken its place.
    pub(super) fn is_current(&self, game: &SavedGame) -> bool {
        let is_later = |other: &SavedGame| other.stamp > game.stamp && other.goes_on_from(game);
        !game.is_superseded && (game.finished || !self.games.values().any(is_later))
    }

    /// The latest first.
    pub fn finished_games(&self) -> impl Iterator<Item = &SavedGame> {
        self.games_in_order(true)
    }

    /// The one that was played in last comes first.
    pub fn unfinished_games(&self) -> impl Iterator<Item = &SavedGame> {
        self.games_in_order(false).filter(|saved| saved.game().is_some())
    }

    pub fn game_to_resume(&self) -> Option<&SavedGame> {
        self.unfinished_games().next()
    }

    pub fn game_tally(&self) -> GameTally {
        let mut tally = GameTally::default();
        for saved in self.games.values().filter(|game| game.finished && !game.is_superseded) {
            if let Some(setup) = saved.setup() {
                tally.add(&setup, saved.won);
            }
        }
        tally
    }

    /// The latest first. Of several with one name, all but the latest are given a number.
    pub fn analyses(&self) -> Vec<(AnalysisId, SavedAnalysis)> {
        let mut versions = Vec::from_iter(self.analyses.values().filter(|own| !own.is_removed));
        versions.sort_by_key(|version| Reverse(version.stamp));
        let read = |own: &AnalysisVersion| Some((own.text.id(), own.text.analysis()?));
        let mut all = Vec::from_iter(versions.into_iter().filter_map(read));
        let mut taken = HashSet::new();
        let mut namesakes = Vec::new();
        for (_, SavedAnalysis { name, .. }) in &mut all {
            let is_free = taken.insert(name.clone());
            if !is_free {
                namesakes.push(name);
            }
        }
        for name in namesakes {
            let mut numbered = (2..).map(|number| format!("{name} ({number})"));
            *name = numbered.find(|free| !taken.contains(free)).unwrap_or_default();
            taken.insert(name.clone());
        }
        all
    }

    /// The change that removes it, if it is known.
    pub fn removal_of(&self, id: AnalysisId, stamp: Stamp) -> Option<Change> {
        let text = self.analyses.get(&id)?.text.clone();
        Some(Change::Analysis(AnalysisVersion { stamp, is_removed: true, text }))
    }

    pub fn repertoire(&self) -> Repertoire {
        let mut lines = Vec::from_iter(self.lines.values().filter(|line| !line.is_removed));
        lines.sort_by_key(|line| line.stamp);
        let with_tries = |saved: &SavedLine| {
            let tries = self.recalls.get(&saved.key).into_iter().flatten().copied().collect();
            Some(Line { tries, ..line_of(&saved.key, &saved.opening)? })
        };
        let lines = lines.into_iter().filter_map(with_tries).collect();
        let mut texts = Vec::from_iter(self.notes.values().filter(|note| !note.is_removed));
        texts.sort_by_key(|note| (&note.key, note.stamp));
        let note = |texts: &[&SavedNote]| {
            let (side, line) = place_of(&texts[0].key)?;
            let text = Vec::from_iter(texts.iter().map(|own| tidy_note(&own.text))).join("\n");
            Some(Note { side, line, text })
        };
        let notes = texts.chunk_by(|one, next| one.key == next.key).filter_map(note).collect();
        // The notes of a line that was removed are kept for when it comes back.
        Repertoire { lines, notes }.keeping(|_| true)
    }

    /// The changes that leave only this note at its place, or with an empty text none.
    pub fn noting(&self, Note { side, line, text }: &Note, stamp: Stamp) -> Vec<Change> {
        let key = LineKey::new(*side, line);
        let text = tidy_note(text);
        let earlier =
            self.notes.values().filter(|own| own.key == key && !own.is_removed && own.text != text);
        let removals = earlier.map(|own| SavedNote { stamp, is_removed: true, ..own.clone() });
        let new = SavedNote { stamp, is_removed: false, key: key.clone(), text: text.clone() };
        removals.chain(Some(new).filter(|_| !text.is_empty())).map(Change::Note).collect()
    }

    /// Every line that has been played from memory, though it may since have been replaced.
    pub fn recited_lines(&self) -> impl Iterator<Item = Line> {
        self.recalls.keys().filter_map(|key| line_of(key, &key.moves))
    }

    pub fn standing(&self, now: Now) -> Standing {
        let is_fresh = |saved: &&SavedGame| saved.updated_at as i64 >= now.seconds - FRESH_GAME;
        let under_way = self.game_to_resume().filter(is_fresh).and_then(SavedGame::game);
        let has_repeated = self.milestones.contains(&Milestone::repeats(now.day()));
        Standing {
            places: self.places(),
            milestones: self.milestones.clone(),
            skills: self.attempts.skills().aged_to(now),
            games: self.game_tally(),
            due: if has_repeated { 0 } else { self.attempts.due(now) },
            has_game_under_way: under_way.is_some_and(|game| game.is_whole()),
        }
    }
}

fn from_f5(moves: &str) -> Option<Game> {
    starting_with_f5(&transcript::read_game(moves).ok()?)
}

/// Nothing, if it is not legal.
pub(super) fn place_of(key: &LineKey) -> Option<(Side, Game)> {
    side_named(&key.side).zip(from_f5(&key.moves))
}

/// Nothing, if it is not legal, or has no move for the player to find.
pub(super) fn line_of(key: &LineKey, opening: &str) -> Option<Line> {
    let (side, moves) = place_of(key)?;
    let line = Line { side, stem: from_f5(opening)?, moves, tries: Vec::new() };
    line.has_own_moves().then_some(line)
}
