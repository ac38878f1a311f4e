//! Many games of one player: their results, where the discs went, and the habits behind that.

mod examine;
mod habits;
mod stages;
#[cfg(test)]
mod tests;

use std::{cmp::Reverse, collections::HashMap};

pub(crate) use examine::{ExaminedGames, GameKey, Slip, examine_all, unexamined};
pub(crate) use habits::{Case, FEWEST_GAMES, Weakness};
pub(crate) use stages::{Stage, StageLoss};

use super::GameRecord;
use crate::{
    board::Side,
    opening::{Results, names},
};

const CHIEF_HABITS: usize = 5;

/// A game, and the side of it that is under study.
#[derive(Clone, Debug)]
pub(crate) struct Subject {
    pub record: GameRecord,
    pub side: Side,
}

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
                survey
                    .wins_thrown
                    .extend(cases.iter().rfind(|case| case.slip.gives_up_a_win()).cloned());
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
