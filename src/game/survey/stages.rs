//! The discs that are lost in each third of a game.

use serde::Serialize;

use super::{Slip, Subject};
use crate::{board::Position, ideas::EXACT_EMPTIES};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    Opening,
    Midgame,
    Ending,
}

impl Stage {
    pub(super) const ALL: [Stage; 3] = [Stage::Opening, Stage::Midgame, Stage::Ending];

    fn of(position: Position) -> Stage {
        match position.empty().len() {
            0..=EXACT_EMPTIES => Stage::Ending,
            41.. => Stage::Opening,
            _ => Stage::Midgame,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct StageLoss {
    pub stage: Stage,
    /// The games that had a move of the player's to judge in it, and those moves.
    pub games: usize,
    pub moves: usize,
    pub discs: i32,
    /// How many of those discs are proved.
    pub exact_discs: i32,
}

impl StageLoss {
    pub(super) fn none(stage: Stage) -> StageLoss {
        StageLoss { stage, games: 0, moves: 0, discs: 0, exact_discs: 0 }
    }

    pub(super) fn add(&mut self, Subject { record, side }: &Subject, slips: &[Slip]) {
        let moves_before = self.moves;
        for (played, ply) in record.line.placed().zip(1..).skip(record.given) {
            if played.side() != *side || Stage::of(played.before) != self.stage {
                continue;
            }
            self.moves += 1;
            if let Some(slip) = slips.iter().find(|slip| slip.ply == ply) {
                let loss = slip.loss.clamp(0, 128);
                self.discs += loss;
                self.exact_discs += if slip.is_exact { loss } else { 0 };
            }
        }
        self.games += usize::from(self.moves > moves_before);
    }

    pub fn discs_a_game(self) -> f64 {
        f64::from(self.discs) / self.games.max(1) as f64
    }
}
