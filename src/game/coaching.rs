//! What the coach has to say during a game, and when it keeps quiet.

use crate::{
    board::{Played, Position},
    coach::{self, Explanation, Finding, SOLVED_EMPTIES, Tactic, Theme, Values},
    ideas::{Measure, Study},
    solver::{Goal, LEAST_ESTIMATED_GAP, Solver, Stopped, Value},
};

/// The coach lets this many squares fill between two remarks.
const PAUSE: usize = 6;
/// With more empties than this, it only warns of what is proved.
const FIRST_REMARK_EMPTIES: usize = 52;
/// It makes no more remarks of one kind in a game, and none twice about one idea.
const MOST_OF_A_KIND: usize = 3;
/// In discs: the least loss that is questioned, and the least gain over a tempting move that is
/// praised.
const CLEAR_LOSS: i32 = 9;
const CLEAR_GAIN: i32 = 5;
/// A player who stays so far ahead, or was so far behind already, is not questioned over discs.
const FAR_AHEAD: i32 = 24;
const FAR_BEHIND: i32 = -36;
/// From this many empties up to the last exact position, an explanation would hold the game up.
const SLOW_EMPTIES: usize = 17;
/// A hint looks through this many equally good moves for one that has an idea.
const HINTS_TRIED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    /// These two are proved, and are said however lately the coach has spoken.
    ThrowsAwayAWin,
    GivesACorner,
    /// A move that clearly scores less than another, for a reason.
    Mistake,
    GoodIdea,
    /// What the opponent would do if they could move again.
    Threat,
}

#[derive(Clone, Debug)]
pub(crate) struct Comment {
    pub occasion: Occasion,
    pub explanation: Explanation,
}

/// It remembers what it has said in one game.
#[derive(Clone, Debug, Default)]
pub(crate) struct Coach {
    said: Vec<PastComment>,
}

#[derive(Clone, Debug)]
struct PastComment {
    occasion: Occasion,
    idea: Option<Theme>,
    empties: usize,
}

impl Coach {
    pub fn note(&mut self, comment: &Comment) {
        let empties = comment.explanation.played.before.empty().len();
        let idea = comment.explanation.idea();
        self.said.push(PastComment { occasion: comment.occasion, idea, empties });
    }

    /// About a move that the player is making.
    pub fn on_move(&self, played: Played, solver: &mut Solver) -> Result<Option<Comment>, Stopped> {
        if let Some(warning) = warning(played, solver)? {
            return Ok(Some(warning));
        }
        let position = played.before;
        let is_slow = (SLOW_EMPTIES..=SOLVED_EMPTIES).contains(&position.empty().len());
        if !self.has_paused(position) || is_slow || played.rivals().next().is_none() {
            return Ok(None);
        }
        let judgement = coach::judge(solver, played)?;
        let [own, best] = [judgement.value, judgement.best_value].map(Value::discs);
        let is_clear_loss = best - own >= CLEAR_LOSS && own < FAR_AHEAD && best > FAR_BEHIND;
        let occasion = match (judgement.is_as_good_as_any(), is_clear_loss) {
            (true, _) => Occasion::GoodIdea,
            (false, true) => Occasion::Mistake,
            (false, false) => return Ok(None),
        };
        if !self.has_room_for(occasion) {
            return Ok(None);
        }
        let comment = Comment { occasion, explanation: coach::explain_judged(solver, &judgement)? };
        let is_clear = match occasion {
            Occasion::GoodIdea => shows_an_idea(&comment.explanation),
            _ => !comment.explanation.is_good && comment.explanation.idea().is_some(),
        };
        Ok((is_clear && self.is_news(&comment)).then_some(comment))
    }

    /// About the position that the player has to move in: a corner that is threatened and should be
    /// saved.
    pub fn on_turn(
        &self,
        position: Position,
        solver: &mut Solver,
    ) -> Result<Option<Comment>, Stopped> {
        if !self.has_paused(position) || !self.has_room_for(Occasion::Threat) || position.is_over()
        {
            return Ok(None);
        }
        let if_passed = position.pass();
        let Some(goal) = solver.quickest(if_passed, Goal::Corner(2))? else { return Ok(None) };
        let Some(attack) = solver.clearest_key(if_passed, goal)? else { return Ok(None) };
        let defences =
            solver.key_squares(position, Goal::Defend(goal.moves_left().unwrap_or(1)))?;
        let careless = position.legal_moves() - defences;
        if defences.is_empty() || careless.is_empty() {
            return Ok(None);
        }
        // It matters only if every move that ignores it is clearly worse than the best.
        let mut study = Study::new(solver, position, Measure::of_score(position));
        let harmless = study.value(position) - LEAST_ESTIMATED_GAP + 1;
        let can_be_ignored = careless
            .iter()
            .any(|square| study.scores(position.to_move(), position.after(square), harmless));
        if study.finish(can_be_ignored)? {
            return Ok(None);
        }
        let explanation = coach::explain(solver, Played::of(if_passed, attack), Some(goal))?;
        Ok(Some(Comment { occasion: Occasion::Threat, explanation }))
    }

    fn has_paused(&self, position: Position) -> bool {
        let empties = position.empty().len();
        let is_near = |last: &PastComment| last.empties.abs_diff(empties) < PAUSE;
        empties <= FIRST_REMARK_EMPTIES && !self.said.last().is_some_and(is_near)
    }

    fn has_room_for(&self, occasion: Occasion) -> bool {
        self.said.iter().filter(|remark| remark.occasion == occasion).count() < MOST_OF_A_KIND
    }

    fn is_news(&self, comment: &Comment) -> bool {
        let idea = comment.explanation.idea();
        !self.said.iter().any(|remark| remark.occasion == comment.occasion && remark.idea == idea)
    }
}

fn has_a_merit(explanation: &Explanation) -> bool {
    explanation.is_good && explanation.findings.first().is_some_and(Finding::is_achieved)
}

fn shows_an_idea(explanation: &Explanation) -> bool {
    let gains = |Values { own, other }| {
        other.is_some_and(|other| own.discs() - other.discs() >= CLEAR_GAIN)
    };
    has_a_merit(explanation) && explanation.values.is_some_and(gains)
}

/// What is proved against a move: that it throws away a win, or gives up a corner that matters.
fn warning(played: Played, solver: &mut Solver) -> Result<Option<Comment>, Stopped> {
    let position = played.before;
    let measure = Measure::of_score(position);
    if measure == Measure::Exact && solver.holds(position, Goal::Win)? {
        // A move that keeps the win needs no warning, whatever corner it gives.
        if solver.works(played, Goal::Win)? {
            return Ok(None);
        }
        let explanation = coach::explain(solver, played, Some(Goal::Win))?;
        return Ok(Some(Comment { occasion: Occasion::ThrowsAwayAWin, explanation }));
    }
    let mut study = Study::new(solver, position, measure);
    let tactic = Tactic::risked(&mut study, played);
    let Some(Tactic::Allowed(moves)) = study.finish(tactic)? else { return Ok(None) };
    let mut explanation = coach::explain(solver, played, None)?;
    let is_far_ahead = |values: Values| values.own.discs() >= FAR_AHEAD;
    if explanation.is_good || explanation.values.is_some_and(is_far_ahead) {
        return Ok(None);
    }
    let is_a_fault = |finding: &Finding| !finding.is_for_the_move() && finding.is_about_the_move();
    if !explanation.findings.iter().any(is_a_fault) {
        explanation = coach::explain(solver, played, Some(Goal::Defend(moves)))?;
    }
    Ok(Some(Comment { occasion: Occasion::GivesACorner, explanation }))
}

/// A best move and its reasons, unless there is no move. Of equally good ones, it has an idea if
/// any does.
pub(crate) fn advice(
    position: Position,
    solver: &mut Solver,
) -> Result<Option<Explanation>, Stopped> {
    let Some(any) = position.legal_moves().first() else { return Ok(None) };
    let mut advice: Option<Explanation> = None;
    let best = coach::judge(solver, Played::of(position, any))?.best;
    for square in best.iter().take(HINTS_TRIED) {
        let explanation = coach::explain(solver, Played::of(position, square), None)?;
        if has_a_merit(&explanation) {
            return Ok(Some(explanation));
        }
        let has_a_reason = explanation.is_good && !explanation.findings.is_empty();
        if advice.as_ref().is_none_or(|own| own.findings.is_empty() && has_a_reason) {
            advice = Some(explanation);
        }
    }
    Ok(advice)
}
