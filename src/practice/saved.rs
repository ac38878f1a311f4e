//! The states of games, analyses, lines, lessons and rounds, as they are stored and exported.
//!
//! Each starts with its stamp, so that of two states of one thing the later compares greater. A
//! removal is a state too, and that is why an older export cannot undo it. Moves are kept as text
//! and replayed only when they are wanted, since there can be thousands of games.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    attempts::SavedAttempt,
    time::{Now, Stamp},
};
use crate::{
    board::{Game, Side},
    game::{Clock, Level, Match},
    notation::{Annotated, Tags, Variations, one_line_of, side_named, transcript},
    opening::GameFilter,
    puzzle::fnv_1a,
};

/// An id has no more, so that every reader of JSON holds it exactly.
const ID_BITS: u32 = 52;

fn id_from(text: &str) -> u64 {
    let hash = fnv_1a(text);
    (hash ^ hash >> ID_BITS) % (1 << ID_BITS)
}

fn line_from(start: &str, moves: &str) -> Option<Game> {
    let mut line = Game::new(start.parse().ok()?);
    transcript::play_text(&mut line, moves).ok()?;
    Some(line)
}

/// A game gets a new one each time that the player sits down to it. So a game that goes on in two
/// places is kept twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct GameId(pub(super) u64);

impl GameId {
    pub fn new(random: &mut Rng) -> GameId {
        GameId(random.u64(..1 << ID_BITS))
    }

    pub(super) fn from_text(text: &str) -> GameId {
        GameId(id_from(text))
    }
}

#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(crate) struct SavedGame {
    #[serde(rename = "sequence", default)]
    pub stamp: Stamp,
    /// Whether the game has gone on from this state under another id.
    #[serde(rename = "superseded", default)]
    pub is_superseded: bool,
    /// Nothing only in an export that is older than ids.
    #[serde(default)]
    pub id: Option<GameId>,
    pub(super) start: String,
    pub(super) moves: String,
    pub(super) player: String,
    pub(super) level: u8,
    coached: bool,
    pub(super) seed: u32,
    /// How many moves were on the board at its start.
    #[serde(default)]
    given: u8,
    pub finished: bool,
    #[serde(default)]
    pub(super) won: bool,
    /// In seconds since 1970.
    pub updated_at: f64,
    /// The player's date then, in days since 1970.
    #[serde(default)]
    pub day: Option<i32>,
    #[serde(default)]
    clock: Option<Clock>,
    #[serde(default)]
    opponent: Option<GameFilter>,
}

impl SavedGame {
    pub fn new(id: GameId, game: &Match, now: Now, stamp: Stamp) -> SavedGame {
        SavedGame {
            stamp,
            is_superseded: false,
            id: Some(id),
            start: game.line.start().to_string(),
            moves: transcript::write_line(game.line.moves()),
            player: game.player.keyword().into(),
            level: game.level.number(),
            coached: game.is_coached,
            seed: game.seed,
            given: game.given as u8,
            finished: game.is_over(),
            won: game.is_won(),
            updated_at: now.seconds as f64,
            day: Some(now.day()),
            clock: game.clock.map(Clock::stopped),
            opponent: game.opponent.clone(),
        }
    }

    /// It keeps its stamp, so that another copy that is still playing it can go on saving.
    pub fn superseded(self) -> SavedGame {
        SavedGame { is_superseded: true, ..self }
    }

    /// Nothing, if it is not a legal game.
    pub fn game(&self) -> Option<Match> {
        let game = self.with_line(line_from(&self.start, &self.moves)?)?;
        Some(Match { given: game.given.min(game.line.squares().count()), ..game })
    }

    /// The match before any of its moves.
    pub(super) fn setup(&self) -> Option<Match> {
        self.with_line(Game::new(self.start.parse().ok()?))
    }

    fn with_line(&self, line: Game) -> Option<Match> {
        let game = Match::new(line, side_named(&self.player)?, Level::new(self.level)?, self.seed);
        Some(Match {
            is_coached: self.coached,
            given: self.given.into(),
            clock: self.clock,
            opponent: self.opponent.clone(),
            ..game
        })
    }

    /// Whether this is the same state as the other, or a later one of the same game.
    pub(super) fn goes_on_from(&self, other: &SavedGame) -> bool {
        (self.seed, self.level, &self.player, &self.start)
            == (other.seed, other.level, &other.player, &other.start)
            && self.moves.starts_with(&other.moves)
    }
}

/// A tree under a name, with the place in it that was on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedAnalysis {
    pub name: String,
    pub variations: Variations,
    /// Those of the game that it was opened on.
    pub tags: Tags,
    pub shown: Game,
}

/// Unless it is of a game that has an event, its name stands for that.
impl From<SavedAnalysis> for Annotated {
    fn from(SavedAnalysis { name, variations, mut tags, .. }: SavedAnalysis) -> Annotated {
        tags.event = tags.event.or(Some(name).filter(|name| !name.is_empty()));
        Annotated { game: variations.main_line().clone(), variations, tags }
    }
}

/// It follows from an analysis's name, moves and notes, so each version has its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct AnalysisId(pub(super) u64);

#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(crate) struct AnalysisText {
    name: String,
    start: String,
    /// Each from the start to a leaf of the tree.
    lines: Vec<String>,
    shown: String,
    /// By the moves that each stands after.
    #[serde(default)]
    notes: BTreeMap<String, String>,
    #[serde(default)]
    tags: Tags,
}

impl AnalysisText {
    pub(super) fn of(
        SavedAnalysis { name, variations, tags, shown }: &SavedAnalysis,
    ) -> AnalysisText {
        let written = |line: &Game| transcript::write_line(line.moves());
        AnalysisText {
            name: name.clone(),
            start: variations.start().to_string(),
            lines: variations.lines().iter().map(written).collect(),
            shown: written(shown),
            notes: variations.notes().clone(),
            tags: tags.clone(),
        }
    }

    pub(super) fn id(&self) -> AnalysisId {
        let notes =
            String::from_iter(self.notes.iter().map(|(moves, note)| format!("\n{moves} {note}")));
        let lines = self.lines.join("\n");
        AnalysisId(id_from(&format!("{}\n{}\n{lines}{notes}", self.name, self.start)))
    }

    /// Nothing, if it has no name, or a line of it is not legal.
    pub(super) fn analysis(&self) -> Option<SavedAnalysis> {
        let shown = line_from(&self.start, &self.shown)?;
        let mut variations = Variations::new(shown.prefix(0));
        for line in &self.lines {
            variations.add(line_from(&self.start, line)?);
        }
        variations.add(shown.clone());
        for (moves, note) in &self.notes {
            variations.set_note(&line_from(&self.start, moves)?, note);
        }
        let name = Some(one_line_of(&self.name)).filter(|name| !name.is_empty())?;
        Some(SavedAnalysis { name, variations, tags: self.tags.clone().cleaned(), shown })
    }
}

#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(crate) struct AnalysisVersion {
    pub(super) stamp: Stamp,
    /// Whether it has been removed, or saved over.
    pub(super) is_removed: bool,
    pub(super) text: AnalysisText,
}

/// What a line of the repertoire is known by.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct LineKey {
    pub(super) side: String,
    pub(super) moves: String,
}

impl LineKey {
    pub(super) fn new(side: Side, moves: &Game) -> LineKey {
        LineKey { side: side.keyword().into(), moves: transcript::write(moves) }
    }
}

#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(crate) struct SavedLine {
    pub(super) stamp: Stamp,
    pub(super) is_removed: bool,
    pub(super) key: LineKey,
    /// The opening that it was chosen for.
    pub(super) opening: String,
}

/// One text of a note in the repertoire. A new text removes those that the player has seen, so that
/// what two machines have written at one place is both kept.
#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(crate) struct SavedNote {
    pub(super) stamp: Stamp,
    pub(super) is_removed: bool,
    pub(super) key: LineKey,
    pub(super) text: String,
}

#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(crate) struct SavedPlace {
    pub(super) stamp: Stamp,
    pub(super) lesson: String,
    pub(super) step: usize,
    pub(super) skipped: BTreeSet<usize>,
}

/// A round of puzzles as far as it has got. Each kind of round has one.
#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(crate) struct SavedRound {
    pub(super) stamp: Stamp,
    pub(super) kind: String,
    pub(super) length: usize,
    /// For the choice of the next puzzle, so that it is the one that the player left.
    pub(super) seed: u64,
    pub(super) results: Vec<SavedAttempt>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum QuizKind {
    #[default]
    Counting,
    Judging,
}

/// One answer in a quiz.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct SavedAnswer {
    pub stamp: Stamp,
    /// A random number, which tells two answers with one stamp apart.
    pub serial: u32,
    /// How long the line was, if there was one.
    pub moves: u8,
    #[serde(rename = "right")]
    pub is_right: bool,
    #[serde(default)]
    pub kind: QuizKind,
}
