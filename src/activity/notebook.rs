//! The part of the store that keeps a player's preparation.

use crate::{
    board::{Game, Side},
    game::{ExaminedGames, GameKey, SavedAnalysis, Slip},
    practice::{Line, Repertoire, Try},
};

pub(crate) trait Notebook {
    /// The latest first.
    fn analyses(&self) -> Vec<SavedAnalysis>;

    /// It takes the place of `earlier` alone. Anything else of its name is kept under another.
    fn save_analysis(&mut self, analysis: &SavedAnalysis, earlier: Option<&SavedAnalysis>);

    fn remove_analysis(&mut self, name: &str);

    fn repertoire(&self) -> Repertoire;

    fn add_lines(&mut self, lines: &[Line]);

    /// Removes the lines of an opening that was chosen.
    fn remove_opening(&mut self, side: Side, stem: &Game);

    fn save_recall(&mut self, line: &Line, recall: Try);

    /// What reports have found so far. It only saves time, so a store need not keep it.
    fn examined_games(&self) -> ExaminedGames;

    fn keep_examined(&mut self, key: &GameKey, slips: &[Slip]);
}
