//! All that the coach has to say about one move, as data.

use super::{Contrast, Finding, Judgement, Label, Theme, inquest::Inquest, judge, stake};
use crate::{
    board::{Game, Played, Square},
    ideas::Sentence,
    solver::{Goal, Solver, Stopped, Value},
};

/// What a move and the one that it is compared with score for their player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Values {
    pub own: Value,
    pub other: Option<Value>,
}

#[derive(Clone, Debug)]
pub(crate) struct Explanation {
    pub played: Played,
    /// With none, the move is judged by the score.
    pub goal: Option<Goal>,
    /// Nothing under a goal that is not about the score.
    pub judgement: Option<Judgement>,
    /// Whether it meets the goal, or scores as much as any move.
    pub is_good: bool,
    /// The decisive one first. There is none if no cause was found.
    pub findings: Vec<Finding>,
    /// The move and the best play after it. It has the reply that the first finding names.
    pub line: Game,
    /// The same for the move that it is compared with.
    pub other_line: Option<Game>,
    /// Nothing under a goal that is not about the score.
    pub values: Option<Values>,
    /// How the replies that try something let the player in, where the next move meets the goal.
    pub defences: Vec<Sentence>,
}

/// Explains a legal move. A good one is compared with the most tempting wrong one, and a bad one
/// with the best.
pub(crate) fn explain(
    solver: &mut Solver,
    played: Played,
    goal: Option<Goal>,
) -> Result<Explanation, Stopped> {
    explain_versus(solver, played, goal, None)
}

/// The same, beside another legal move if one is given.
pub(crate) fn explain_versus(
    solver: &mut Solver,
    played: Played,
    goal: Option<Goal>,
    versus: Option<Square>,
) -> Result<Explanation, Stopped> {
    let part = goal.map(|goal| stake::part_at_stake(solver, played, goal)).transpose()?;
    let is_about_score = part.is_none_or(Goal::is_about_score);
    let judgement = is_about_score.then(|| judge(solver, played)).transpose()?;
    Inquest::new(solver, played, goal.zip(part), judgement).explain(versus)
}

/// Explains a move that has been judged already, by the same values and lines.
pub(crate) fn explain_judged(
    solver: &mut Solver,
    judgement: &Judgement,
) -> Result<Explanation, Stopped> {
    Inquest::new(solver, judgement.played, None, Some(judgement.clone())).in_brief().explain(None)
}

impl Explanation {
    /// The move that this one is compared with.
    pub fn other(&self) -> Option<Played> {
        self.other_line.as_ref()?.turn(0)
    }

    /// The finding that says why the move is the better of the two, or the worse.
    pub fn decisive(&self) -> Option<&Finding> {
        self.findings.first().filter(|finding| self.is_good || finding.versus.is_some())
    }

    /// The idea of that finding.
    pub fn idea(&self) -> Option<Theme> {
        self.decisive().map(|finding| Theme::of(finding.idea()))
    }

    /// The two moves side by side, the worse first.
    pub fn contrast(&self, worse: Label) -> Option<Contrast> {
        let better = match self.values {
            Some(Values { own: Value::Estimated(_), .. }) if self.goal.is_none() => {
                Label::LikelyBest
            }
            _ => Label::Best,
        };
        let other_line = self.other_line.as_ref()?;
        let lines = if self.is_good { [other_line, &self.line] } else { [&self.line, other_line] };
        let is_proved = self.values.is_some_and(|values| values.own.is_proved());
        let ends = is_proved.then(|| lines.map(Game::position));
        Some(Contrast { moves: [(worse, lines[0].turn(0)?), (better, lines[1].turn(0)?)], ends })
    }
}

/// What the questions that explain a mistake find when they are asked of the best move instead.
#[cfg(feature = "tools")]
pub(crate) fn control(
    solver: &mut Solver,
    mistake: &Judgement,
) -> Result<Vec<crate::ideas::Story>, Stopped> {
    Inquest::new(solver, mistake.played, None, Some(mistake.clone())).control()
}
