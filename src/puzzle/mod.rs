//! Puzzles: their files, where they are found, and an attempt at one as a state machine.

mod attempt;
mod catalogue;
mod check;
mod draft;
mod exchange;
mod explorer;
mod file;
mod home;
mod input;
mod library;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use attempt::{Attempt, Unplayable};
pub(crate) use catalogue::{CATALOGUE, Item, Listing};
pub(crate) use check::{Judgement, Refuted, Repairs, Soundness, judge, repairs, sound_keys};
pub(crate) use draft::Draft;
pub(crate) use exchange::{Request, Response, Verdict};
pub(crate) use explorer::Explorer;
pub(crate) use file::read_goal;
pub(crate) use home::{Home, files_in, is_scratch_file};
pub(crate) use input::{hold_all, open_input, read_input, read_opened, read_source};
pub(crate) use library::{Library, embedded_sources, rename_clashes};
pub(crate) use write::{Save, format_line, set_value, to_toml};

use crate::{
    board::{Game, Move, Position, Side, Symmetry},
    notation::{Origin, Tags},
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
    pub solution: Vec<Move>,
    /// How many keys the author intends.
    pub solutions: usize,
    /// Stop after so many correct moves, though the goal goes on.
    pub turns: Option<u8>,
    pub themes: Vec<String>,
    pub rating: Option<u32>,
    pub hint: Option<String>,
    pub notes: Option<String>,
    pub source: Option<String>,
    pub tags: Tags,
    pub origin: Origin,
    /// What the reader had to assume.
    pub assumed: Option<&'static str>,
}

impl Puzzle {
    pub fn bare(game: Game, origin: Origin) -> Puzzle {
        Puzzle {
            id: None,
            title: None,
            goal: None,
            game,
            solution: Vec::new(),
            solutions: 1,
            turns: None,
            themes: Vec::new(),
            rating: None,
            hint: None,
            notes: None,
            source: None,
            tags: Tags::default(),
            origin,
            assumed: None,
        }
    }

    /// The same game, named after its players and its occasion.
    pub fn tagged(self, tags: Tags) -> Puzzle {
        Puzzle { title: tags.players(), source: tags.occasion(), tags, ..self }
    }

    /// The same position under another goal, of which the author's line and hint say nothing.
    pub fn for_goal(self, goal: Option<Goal>) -> Puzzle {
        match goal {
            Some(goal) if self.goal.is_some_and(|own| own != goal) => {
                Puzzle { goal: Some(goal), solution: Vec::new(), solutions: 1, hint: None, ..self }
            }
            _ => Puzzle { goal: goal.or(self.goal), ..self },
        }
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    /// The game from the usual start that leads here, if one was given.
    pub fn proof_game(&self) -> Option<&Game> {
        (self.game.start() == Position::START).then_some(&self.game)
    }

    /// The position and the goal, the same in any orientation and for either colour.
    pub fn identity(&self) -> String {
        let turn = Symmetry::standardising(self.position());
        let position = Position::from_pair(turn.position(self.position()).pair(), Side::Black);
        let goal = self.goal.map(|goal| {
            if let Goal::Square(square, moves) = goal {
                Goal::Square(turn.square(square), moves)
            } else {
                goal
            }
        });
        format!(
            "{} {}",
            position.board_text(),
            goal.map(|goal| goal.to_string()).unwrap_or_default()
        )
    }

    /// The id, themes and difficulty, which would spoil it before it is solved.
    pub fn labels(&self) -> Option<String> {
        let rating = self.rating.map(|rating| format!("difficulty about {rating}"));
        let labels: Vec<String> = self.themes.iter().cloned().chain(rating).collect();
        self.id
            .as_ref()
            .filter(|_| !labels.is_empty())
            .map(|id| format!("{id}: {}.", labels.join(", ")))
    }

    /// What to call it in a heading.
    pub fn name(&self) -> String {
        self.title.clone().or(self.id.clone()).unwrap_or_else(|| self.origin.to_string())
    }
}
