//! Puzzles: their files, the library, and the verdict on an idea.

mod catalogue;
mod changing;
mod check;
mod file;
mod identity;
mod library;
mod lines;
mod records;
mod save;
#[cfg(test)]
mod save_tests;
mod selection;
mod set;
#[cfg(test)]
mod tests;

pub(crate) use catalogue::{CATALOGUE, Listing};
pub(crate) use check::{
    DiscChange, Dual, KeyTree, LineFault, Refuted, Repair, Repairs, Soundness, Suggestion,
    Unplayable, Verdict, judge, repairs,
};
pub(crate) use file::{pack_of, read as read_file, read_goal};
pub(crate) use identity::fnv_1a;
pub(crate) use library::{Library, Room, UniqueIds, embedded_sources};
pub(crate) use lines::AuthorsLines;
pub(crate) use records::{read_opened, read_pasted};
pub(crate) use save::{Edit, Replaced, Save, with_added};
pub(crate) use selection::{GoalKind, Item, Selection, ThemeName};
pub(crate) use set::{Pool, SET_SIZE, set_from};
#[cfg(feature = "program")]
pub(crate) use {
    check::sound_keys,
    file::{file_of, format_line, table_of},
    records::read_source,
    save::revised_alone,
};

use std::sync::Arc;

use crate::{
    board::{Game, Position, Symmetry},
    notation::{Annotated, Origin, Tags, Variations},
    solver::Goal,
};

/// A position and whatever its author said about it. A bare board or game is one too.
///
/// Its texts are safe to print, and nothing in it is trusted until the solver has proved it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub id: Option<String>,
    pub title: Option<String>,
    pub goal: Option<Goal>,
    /// The game that leads to the position, which may have no moves.
    pub game: Game,
    /// The game with its variations and comments, if it has any.
    pub variations: Option<Arc<Variations>>,
    pub solution: AuthorsLines,
    /// How many keys the author intends.
    pub solutions: usize,
    /// Stop after so many correct moves, though the goal goes on.
    pub turns: Option<u8>,
    pub themes: Vec<ThemeName>,
    pub rating: Option<u32>,
    pub hint: Option<String>,
    pub notes: Option<String>,
    pub author: Option<String>,
    pub source: Option<String>,
    pub tags: Tags,
    pub origin: Origin,
    /// What the reader had to assume.
    pub assumed: Option<&'static str>,
    /// For the first puzzle of a file whose charset is a guess.
    pub guessed_charset: Option<&'static str>,
}

impl Puzzle {
    pub fn bare(game: Game, origin: Origin) -> Puzzle {
        Puzzle {
            id: None,
            title: None,
            goal: None,
            game,
            variations: None,
            solution: AuthorsLines::default(),
            solutions: 1,
            turns: None,
            themes: Vec::new(),
            rating: None,
            hint: None,
            notes: None,
            author: None,
            source: None,
            tags: Tags::default(),
            origin,
            assumed: None,
            guessed_charset: None,
        }
    }

    /// The same game, named after its players and its occasion.
    pub fn tagged(self, tags: Tags) -> Puzzle {
        Puzzle { title: tags.players(), source: tags.occasion(), tags, ..self }
    }

    /// The same position under another goal, without the author's line and hint, which were for the
    /// old one.
    pub fn for_goal(self, goal: Option<Goal>) -> Puzzle {
        match goal {
            Some(goal) if self.goal.is_some_and(|own| own != goal) => Puzzle {
                goal: Some(goal),
                solution: AuthorsLines::default(),
                solutions: 1,
                hint: None,
                ..self
            },
            _ => Puzzle { goal: goal.or(self.goal), ..self },
        }
    }

    pub fn annotated(&self) -> Annotated {
        Annotated::new(&self.game, self.variations.as_deref(), &self.tags)
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    /// The game from the usual start that leads here, if one was given.
    pub fn proof_game(&self) -> Option<&Game> {
        (self.game.start() == Position::START).then_some(&self.game)
    }

    pub fn has_theme(&self, name: &str) -> bool {
        self.themes.iter().any(|own| own.as_str().eq_ignore_ascii_case(name))
    }

    /// Whether it is one of the rulebook's, which are there to teach and not to test.
    pub fn is_from_the_rulebook(&self) -> bool {
        self.origin.path.is_none() && self.id.as_ref().is_some_and(|id| id.starts_with("rulebook-"))
    }

    /// Turns or mirrors the board, and with it the game, the solution and a goal's square.
    pub fn transformed(self, symmetry: Symmetry) -> Puzzle {
        Puzzle {
            game: self.game.turned(symmetry),
            solution: self.solution.turned(symmetry),
            goal: self.goal.map(|goal| goal.turned(symmetry)),
            ..self
        }
    }

    /// The same puzzle for the other colour, which has no game behind it.
    pub fn recoloured(self) -> Puzzle {
        let position = self.position();
        let recoloured = Position::from_pair(position.pair(), position.to_move().other());
        Puzzle { game: Game::new(recoloured), ..self }
    }

    /// What to call it in a heading. A board or game that was typed in has no name.
    pub fn heading(&self) -> Option<String> {
        let has_name = self.title.is_some() || self.id.is_some() || !self.origin.is_typed();
        has_name.then(|| self.name())
    }

    /// What to call it in a list or a report.
    pub fn name(&self) -> String {
        self.title.clone().or(self.id.clone()).unwrap_or_else(|| self.origin.to_string())
    }
}
