//! All that the coach has to say about one move, as data.

use super::{Contrast, Finding, Label, Role, Theme, evidence, rivals::Rivals};
use crate::{
    board::{Game, Played, Ply, Score, Squares},
    ideas::{Concession, Measure, Study},
    solver::{Goal, Solver, Stopped, Value},
};

/// Estimates that are fewer discs apart than this do not make one move better than another.
pub(crate) const LEAST_ESTIMATED_GAP: i32 = 3;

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
    /// The best score before the move, under [`Goal::Best`].
    pub best_score: Option<Score>,
    /// Whether it meets the goal, or scores as much as any move.
    pub is_good: bool,
    /// The decisive one first. There is none if there is no simple reason.
    pub findings: Vec<Finding>,
    /// The move and the best play after it. It has the reply that the first finding names.
    pub line: Game,
    /// The same for the move that it is compared with.
    pub other_line: Option<Game>,
    /// Nothing under a goal that is not about the score.
    pub values: Option<Values>,
    /// How each reply lets the player in, where the next move meets the goal.
    pub concessions: Vec<Concession>,
}

/// Explains a legal move. A good one is compared with the most tempting wrong one, and a bad one
/// with the best.
pub(crate) fn explain(
    solver: &mut Solver,
    played: Played,
    goal: Option<Goal>,
) -> Result<Explanation, Stopped> {
    let part = goal.map(|goal| part_at_stake(solver, played, goal)).transpose()?;
    let mut keys = None;
    // A move that is called better has to meet the whole goal, and not only that part.
    if let Some(whole) = goal.filter(|_| part != goal)
        && !solver.works(played, whole)?
    {
        keys = Some(solver.key_squares(played.before, whole)?);
    }
    Case { best: keys, ..Case::of(solver, played, part)? }.explain()
}

/// Of a goal that asks for a target and the win, the part that decides on a move. It is the whole
/// goal where neither part alone does.
fn part_at_stake(solver: &mut Solver, played: Played, goal: Goal) -> Result<Goal, Stopped> {
    let Goal::OneOfAndWin(targets, moves) = goal else { return Ok(goal) };
    let taking = Goal::taking(targets, moves);
    if !solver.works(played, taking)? {
        return Ok(taking);
    }
    if !solver.works(played, Goal::Win)? {
        return Ok(Goal::Win);
    }
    if !solver.works(played, goal)? {
        return Ok(goal);
    }
    let takers = solver.key_squares(played.before, taking)?;
    for square in takers - solver.key_squares(played.before, goal)? {
        if !solver.works(Played::of(played.before, square), Goal::Win)? {
            return Ok(Goal::Win);
        }
    }
    Ok(if every_way_wins(solver, played, targets, moves)? { taking } else { goal })
}

/// Whether the game stays won however the player goes on from this move to take a target in time.
/// Only then can a reason name any one of those ways.
fn every_way_wins(
    solver: &mut Solver,
    played: Played,
    targets: Squares,
    moves: u8,
) -> Result<bool, Stopped> {
    if targets.contains(played.square) {
        return solver.works(played, Goal::Win);
    }
    let mut positions = vec![played.after];
    while let Some(position) = positions.pop() {
        if position.to_move() != played.side() || position.must_pass() {
            positions.extend(position.options().map(|turn| Ply::new(position, turn).after));
            continue;
        }
        for square in solver.key_squares(position, Goal::taking(targets, moves - 1))? {
            if !every_way_wins(solver, Played::of(position, square), targets, moves - 1)? {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// The findings of a key's explanation, without the work of finding its lines.
pub(super) fn findings_for_key(
    solver: &mut Solver,
    key: Played,
    goal: Goal,
) -> Result<Vec<Finding>, Stopped> {
    let goal = part_at_stake(solver, key, goal)?;
    let mut case = Case::of(solver, key, Some(goal))?;
    let rivals = case.rivals();
    let findings = evidence::for_good_move(&mut case.study, key, &rivals);
    case.study.finish(findings)
}

/// Explains a move by the score, where a deeper search has found the best moves already.
pub(crate) fn explain_among(
    solver: &mut Solver,
    played: Played,
    best: Squares,
) -> Result<Explanation, Stopped> {
    let study = Study::new(solver, played.before, Measure::of_score(played.before));
    Case { study, played, goal: None, least_score: None, best: Some(best) }.explain()
}

/// Whether a study's own measure puts one move clearly above another.
pub(super) fn outscores(study: &mut Study, better: Played, worse: Played) -> bool {
    if !study.is_about_score() {
        return true;
    }
    let gap = if study.is_exact() { 1 } else { LEAST_ESTIMATED_GAP };
    let most = study.worth(better) - gap;
    !study.scores(worse.side(), worse.after, most + 1)
}

struct Case<'a> {
    study: Study<'a>,
    played: Played,
    goal: Option<Goal>,
    /// What the goal asks for, if it is about the score.
    least_score: Option<Score>,
    best: Option<Squares>,
}

impl<'a> Case<'a> {
    fn of(solver: &'a mut Solver, played: Played, goal: Option<Goal>) -> Result<Case<'a>, Stopped> {
        let measure = match goal {
            Some(goal) if !goal.is_about_score() => Measure::Goal(goal),
            _ => Measure::of_score(played.before),
        };
        let least_score = match goal {
            Some(goal) => solver.least_score(played.before, goal)?,
            None => None,
        };
        let study = Study::new(solver, played.before, measure);
        Ok(Case { study, played, goal, least_score, best: None })
    }

    fn explain(mut self) -> Result<Explanation, Stopped> {
        let Case { played, goal, .. } = self;
        let better = self.better_move();
        let (mut findings, others) = match better {
            Some(better) if outscores(&mut self.study, better, played) => {
                let better = self.with_equals(better);
                (evidence::for_bad_move(&mut self.study, played, &better), better)
            }
            Some(better) => (Vec::new(), vec![better]),
            None if self.meets_goal(played) == Some(false) => (Vec::new(), Vec::new()),
            None => {
                let rivals = self.rivals();
                (evidence::for_good_move(&mut self.study, played, &rivals), rivals.chief)
            }
        };
        let is_good = self.meets_goal(played).unwrap_or(better.is_none());
        let line = self.line(&mut findings, is_good);
        let versus = findings.iter().find_map(|finding| finding.versus);
        let other =
            versus.map(|square| Played::of(played.before, square)).or(others.first().copied());
        let study = &mut self.study;
        let values = study.is_about_score().then(|| Values {
            own: study.appraisal(played),
            other: other.map(|other| study.appraisal(other)),
        });
        let forcing = study.forcing(played).filter(|_| !study.is_about_score());
        let concessions = forcing.map_or(Vec::new(), |forcing| forcing.concessions);
        let other_line = other.map(|other| shown_line(study, other, &findings));
        self.study.finish(Explanation {
            played,
            goal,
            best_score: self.least_score.filter(|_| goal == Some(Goal::Best)),
            is_good,
            findings,
            line,
            other_line,
            values,
            concessions,
        })
    }

    fn meets_goal(&mut self, played: Played) -> Option<bool> {
        if let Some(best) = self.best {
            return Some(best.contains(played.square));
        }
        let goal = self.goal?;
        Some(self.study.ask(|solver| solver.works(played, goal)))
    }

    /// A move that should have been played instead, if there is one.
    fn better_move(&mut self) -> Option<Played> {
        let Case { played, goal, .. } = *self;
        if self.meets_goal(played) == Some(true) {
            return None;
        }
        let best = match (self.best, goal) {
            (Some(keys), Some(_)) => self.study.in_order(keys).first().copied(),
            _ if self.study.is_exact() => self.study.best_move(played.before),
            (Some(best), None) => self.study.in_order(best).first().copied(),
            (None, Some(goal)) => self.study.ask(|solver| solver.clearest_key(played.before, goal)),
            (None, None) => self.study.best_move(played.before),
        };
        let best = Played::of(played.before, best?);
        self.meets_goal(best)
            .unwrap_or_else(|| outscores(&mut self.study, best, played))
            .then_some(best)
    }

    /// The best move, and after it one more that is proved to score the same.
    fn with_equals(&mut self, best: Played) -> Vec<Played> {
        if !self.study.is_exact() || self.best.is_some() && self.goal.is_some() {
            return vec![best];
        }
        for square in self.study.in_order(best.before.legal_moves() - best.square) {
            let other = Played::of(best.before, square);
            if self.study.is_best(other) {
                return vec![best, other];
            }
        }
        vec![best]
    }

    /// The moves that miss the goal, or if there are none, those that score less.
    fn rivals(&mut self) -> Rivals {
        let played = self.played;
        let others = played.before.legal_moves() - played.square;
        let missing = others
            .filter(|square| self.meets_goal(Played::of(played.before, square)) == Some(false));
        let candidates =
            if missing.is_empty() && self.study.is_about_score() { others } else { missing };
        let wrong = candidates
            .filter(|square| outscores(&mut self.study, played, Played::of(played.before, square)));
        Rivals::of(&mut self.study, played, wrong, self.goal.is_some() && !missing.is_empty())
    }

    /// The move's line. Where ideas were estimated but the verdict is proved, the reply has to be a
    /// proved refutation, and a finding that names another reply is dropped.
    fn line(&mut self, findings: &mut Vec<Finding>, is_good: bool) -> Game {
        let played = self.played;
        let line = shown_line(&mut self.study, played, findings);
        let Some(goal) = self.goal else { return line };
        let Some(least) = self.least_score else { return line };
        if is_good || self.study.measure != Measure::Estimate {
            return line;
        }
        let refutes = |reply: Played| {
            move |solver: &mut Solver| Ok(!solver.scores_at_least(reply.after, least.discs())?)
        };
        if line.turn(1).is_none_or(|reply| self.study.ask(refutes(reply))) {
            return line;
        }
        findings.retain(|finding| finding.role == Role::Misses);
        let punishment = self.study.ask(|solver| solver.punishment(played, goal));
        self.study.play_on(played.line().followed_by(punishment))
    }
}

/// The best play after a move. It has the reply of the first finding about that move, if no reply
/// is better.
fn shown_line(study: &mut Study, played: Played, findings: &[Finding]) -> Game {
    let lines = findings.iter().map(|finding| &finding.line);
    let reply = lines.filter(|line| line.turn(0) == Some(played)).find_map(|line| line.turn(1));
    let named = reply.and_then(|reply| {
        if study.works(played) {
            study.resisted(played, reply.square)
        } else {
            study.answered(played, reply.square)
        }
    });
    named.unwrap_or_else(|| study.line(played))
}

impl Explanation {
    /// The move that this one is compared with.
    pub fn other(&self) -> Option<Played> {
        self.other_line.as_ref()?.turn(0)
    }

    /// The finding that says why the move is good, or why it is bad.
    pub fn decisive(&self) -> Option<&Finding> {
        self.findings.iter().find(|finding| finding.role.is_for_the_move() == self.is_good)
    }

    /// The idea of that finding.
    pub fn idea(&self) -> Option<Theme> {
        self.decisive().map(|finding| Theme::of(finding.idea))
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
