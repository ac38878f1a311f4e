//! Many games of one player: their results, where the discs went, and the habits behind that.

mod examine;
mod habits;
mod scouting;
#[cfg(test)]
mod tests;

use std::{cmp::Reverse, collections::HashMap};

use serde::Serialize;

use crate::{
    board::{Position, Side},
    ideas::EXACT_EMPTIES,
    opening::{Results, names},
};

pub(crate) use examine::{ExaminedGames, GameKey, Slip, Subject, examine_all, unexamined};
pub(crate) use habits::{Case, FEWEST_GAMES, Weakness};
pub(crate) use scouting::{ScoutedLine, Scouting};

const CHIEF_HABITS: usize = 5;
/// A move with at least so many empties belongs to the opening.
const LAST_OPENING_EMPTIES: usize = 41;

#[derive(Clone, Debug)]
pub(crate) struct OpeningResults {
    /// Nothing, for the games that passed through no named opening.
    pub name: Option<&'static str>,
    pub side: Side,
    pub results: Results,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Survey {
    /// These three count every game. The rest count those that have been examined.
    pub results: Results,
    /// As Black, and then as White.
    pub by_side: [Results; 2],
    /// The most played first.
    pub openings: Vec<OpeningResults>,
    pub examined: usize,
    pub stages: Vec<StageLoss>,
    /// For each game that was proved won and was not won, the last move that gave the win up.
    pub wins_thrown: Vec<Case>,
    pub mistakes: usize,
    /// The mistakes for which no idea was found.
    pub unexplained: usize,
    /// The costliest first.
    pub habits: Vec<Weakness>,
}

impl Survey {
    pub fn of(subjects: &[Subject], examined: &ExaminedGames) -> Survey {
        let mut survey = Survey { openings: by_opening(subjects), ..Survey::default() };
        let mut stages = Stage::ALL.map(StageLoss::none);
        let mut mistakes = Vec::new();
        for (subject, number) in subjects.iter().zip(1..) {
            let result = subject.record.result();
            survey.results.add(result, subject.side);
            survey.by_side[usize::from(subject.side == Side::White)].add(result, subject.side);
            let Some(slips) = examined.get(&GameKey::of(subject)) else { continue };
            survey.examined += 1;
            stages.iter_mut().for_each(|stage| stage.add(subject, slips));
            let cases = slips.iter().filter_map(|slip| Case::of(number, subject, slip));
            let cases = Vec::from_iter(cases);
            if result.is_some_and(|points| points.lead_of(subject.side) <= 0) {
                let last = cases.iter().rfind(|case| case.slip.gives_up_a_win());
                survey.wins_thrown.extend(last.cloned());
            }
            mistakes.extend(cases.into_iter().filter(|case| case.slip.is_mistake));
        }
        survey.stages = stages.into();
        survey.mistakes = mistakes.len();
        survey.unexplained = mistakes.iter().filter(|case| case.slip.idea.is_none()).count();
        if survey.has_enough_games() {
            survey.habits = habits::among(mistakes);
        }
        survey
    }

    /// Those that are worth a page of their own.
    pub fn chief_habits(&self) -> &[Weakness] {
        &self.habits[..self.habits.len().min(CHIEF_HABITS)]
    }

    /// Whether anything may be concluded from it.
    pub fn has_enough_games(&self) -> bool {
        self.examined >= FEWEST_GAMES
    }
}

fn by_opening(subjects: &[Subject]) -> Vec<OpeningResults> {
    let mut tallies = HashMap::<_, Results>::new();
    for Subject { record, side } in subjects {
        let name = names::last_named(&record.line);
        tallies.entry((name, *side)).or_default().add(record.result(), *side);
    }
    let row = |((name, side), results)| OpeningResults { name, side, results };
    let mut rows = Vec::from_iter(tallies.into_iter().map(row));
    rows.sort_by_key(|row| (Reverse(row.results.games), row.side, row.name));
    rows
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    Opening,
    Midgame,
    Ending,
}

impl Stage {
    const ALL: [Stage; 3] = [Stage::Opening, Stage::Midgame, Stage::Ending];

    fn of(position: Position) -> Stage {
        match position.empty().len() {
            0..=EXACT_EMPTIES => Stage::Ending,
            LAST_OPENING_EMPTIES.. => Stage::Opening,
            _ => Stage::Midgame,
        }
    }
}

/// The discs that are lost in one stage, over all the games.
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
    fn none(stage: Stage) -> StageLoss {
        StageLoss { stage, games: 0, moves: 0, discs: 0, exact_discs: 0 }
    }

    fn add(&mut self, Subject { record, side }: &Subject, slips: &[Slip]) {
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
