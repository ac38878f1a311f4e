//! A game in brief: the mistakes that mattered most, and the habit behind them.

use super::{Assessment, Learner, Naturalness};
use crate::{board::Side, coach::Theme};

const MOMENTS: usize = 3;
/// A lead of this many discs is about three quarters of a win.
const TELLING_LEAD: f64 = 16.0;
/// What a disc counts for once the result is no longer open, where a whole win is 2.
const DISC: f64 = 0.01;

/// Factors on a mistake's weight as a key moment: if no reason was found, if hardly anyone would
/// find the better move, and if its idea is the one that the learner needs first.
const UNEXPLAINED: f64 = 0.3;
const HARD_TO_FIND: f64 = 0.5;
const NEEDED: f64 = 2.0;

/// A mistake, and the idea behind it if one has been found.
#[derive(Clone, Debug)]
pub(crate) struct KeyMoment {
    pub assessment: Assessment,
    pub idea: Option<Theme>,
}

impl KeyMoment {
    fn worth(&self, learner: Learner) -> f64 {
        let factor = match self.idea {
            None => UNEXPLAINED,
            Some(idea) if learner.needs(idea) => NEEDED,
            Some(_) => match self.assessment.naturalness() {
                Some(Naturalness::HardToFind(_)) => HARD_TO_FIND,
                _ => 1.0,
            },
        };
        factor * weight_of_loss(&self.assessment)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Habit {
    pub idea: Theme,
    /// The moves at which it cost something, counted from 1.
    pub plies: Vec<usize>,
    /// What it cost in all.
    discs: i32,
}

#[derive(Clone, Debug)]
pub(crate) struct Digest {
    /// In the order played.
    pub moments: Vec<KeyMoment>,
    pub habit: Option<Habit>,
    /// Black's, and then White's.
    pub losses: [TotalLoss; 2],
}

/// How much of the game a move gave away. Discs count most while the result is open.
pub(in crate::game) fn weight_of_loss(assessment: &Assessment) -> f64 {
    let prospects = |discs: i32| (f64::from(discs) / TELLING_LEAD).tanh();
    let is_proved_turn = assessment.value.is_proved() && assessment.changes_result();
    prospects(assessment.best_value.discs()) - prospects(assessment.value.discs())
        + DISC * f64::from(assessment.loss())
        + f64::from(is_proved_turn)
}

/// What all of one side's moves have lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TotalLoss {
    pub discs: i32,
    /// Whether every move that was judged was solved.
    pub is_exact: bool,
}

impl TotalLoss {
    pub fn of(moves: &[Assessment], side: Side) -> TotalLoss {
        let mut own = moves.iter().filter(|each| each.is_by(Some(side)) && !each.is_exempt());
        TotalLoss {
            discs: own.clone().map(Assessment::clear_loss).sum(),
            is_exact: own.all(|each| each.value.is_proved()),
        }
    }
}

/// A side's mistakes, the one that mattered most first.
pub(crate) fn mistakes_by_weight(moves: &[Assessment], side: Option<Side>) -> Vec<&Assessment> {
    let mut mistakes = Vec::from_iter(moves.iter().filter(|each| each.is_mistake_by(side)));
    mistakes.sort_by(|a, b| weight_of_loss(b).total_cmp(&weight_of_loss(a)));
    mistakes
}

impl Digest {
    /// Only one player can have a habit, so there is none without a side.
    pub fn of(
        moves: &[Assessment],
        side: Option<Side>,
        learner: Learner,
        idea_of: impl Fn(&Assessment) -> Option<Theme>,
    ) -> Digest {
        let moment = |assessment: &Assessment| KeyMoment {
            assessment: assessment.clone(),
            idea: idea_of(assessment),
        };
        let mistakes = mistakes_by_weight(moves, side).into_iter().map(moment);
        let mut weighed = Vec::from_iter(mistakes.map(|moment| (moment.worth(learner), moment)));
        weighed.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        let mut moments = Vec::from_iter(weighed.into_iter().map(|(_, moment)| moment));
        let habit = side.and_then(|_| habit_in(&moments));
        moments.truncate(MOMENTS);
        moments.sort_by_key(|moment| moment.assessment.ply);
        Digest { moments, habit, losses: Side::BOTH.map(|side| TotalLoss::of(moves, side)) }
    }
}

/// Of the ideas behind the key moments, the one that comes up in most mistakes. Failing those, any
/// that comes up twice. The discs lost settle a tie.
fn habit_in(mistakes: &[KeyMoment]) -> Option<Habit> {
    let habit = |idea| {
        let cases = mistakes.iter().filter(|mistake| mistake.idea == Some(idea));
        let mut plies = Vec::from_iter(cases.clone().map(|mistake| mistake.assessment.ply));
        plies.sort_unstable();
        Habit { idea, plies, discs: cases.map(|mistake| mistake.assessment.loss()).sum() }
    };
    let commonest = |among: &[KeyMoment]| {
        let ideas = among.iter().rev().filter_map(|mistake| mistake.idea);
        ideas.map(habit).max_by_key(|habit| (habit.plies.len(), habit.discs))
    };
    commonest(&mistakes[..mistakes.len().min(MOMENTS)])
        .or_else(|| commonest(mistakes).filter(|habit| habit.plies.len() > 1))
}
