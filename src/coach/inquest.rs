//! The work of one explanation: which move to compare with, and what holds of the two.

use std::cmp::Ordering;

use super::{
    Explanation, Finding, Judgement, Values,
    evidence::{self, MOST_FINDINGS},
    explanation::line_of,
    rivals::{by_temptation, outscores},
};
use crate::{
    board::{Played, Square, Squares},
    ideas::{self, Change, Continuation, Focus, Measure, Pair, Plainness, Study},
    solver::{Budget, Goal, Solver, Stopped, Value},
};

/// About what the search for causes spends, for the size of its table.
const SEARCH: Budget = Budget::Nodes(1_000_000);
/// A good move is compared with this many tempting ones at most.
const MOST_RIVALS: usize = 4;
/// A story about a less tempting move counts for so much of one about the move before it.
const LESS_TEMPTING: f64 = 0.9;

/// In discs: a move that is so much worse says little about a good one, and counts for this share.
const BLUNDER: i32 = 24;
const OBVIOUS: f64 = 0.7;

pub(super) struct Inquest<'a> {
    study: Study<'a>,
    played: Played,
    /// The goal, and the part of it that decides on this move.
    goal: Option<(Goal, Goal)>,
    judgement: Option<Judgement>,
    most_rivals: usize,
    /// Moves of which none may be called better than another.
    equals: Squares,
    /// Those of some moves, which need no search.
    values: Vec<(Played, Value)>,
}

impl<'a> Inquest<'a> {
    pub fn new(
        solver: &'a mut Solver,
        played: Played,
        goal: Option<(Goal, Goal)>,
        judgement: Option<Judgement>,
    ) -> Inquest<'a> {
        let measure = match (&judgement, goal) {
            (None, Some((_, part))) => Measure::Goal(part),
            (Some(judgement), _)
                if judgement.value.is_proved() && judgement.best_value.is_proved() =>
            {
                Measure::of_proved_score(played.before)
            }
            _ => Measure::Estimate,
        };
        if judgement.is_some() {
            solver.start_estimating(SEARCH);
        }
        let mut study = Study::new(solver, played.before, measure);
        for line in judgement.iter().flat_map(|judgement| [&judgement.best_line, &judgement.line]) {
            study.follow(line);
        }
        let values_in = |judgement: &Judgement| {
            let best = judgement.best_line.turn(0).map(|best| (best, judgement.best_value));
            [(played, judgement.value)].into_iter().chain(best)
        };
        let values = judgement.iter().flat_map(values_in).collect();
        Inquest {
            study,
            played,
            goal,
            judgement,
            most_rivals: MOST_RIVALS,
            equals: Squares::NONE,
            values,
        }
    }

    /// A whole game has no time to set each good move against several others.
    pub fn in_brief(self) -> Inquest<'a> {
        Inquest { most_rivals: 1, ..self }
    }

    pub fn with_equals(self, equals: Squares) -> Inquest<'a> {
        Inquest { equals, ..self }
    }

    /// They come before the judgement's own.
    pub fn with_values(self, values: Vec<(Played, Value)>) -> Inquest<'a> {
        Inquest { values: [values, self.values].concat(), ..self }
    }

    pub fn explain(mut self, versus: Option<Square>) -> Result<Explanation, Stopped> {
        let played = self.played;
        let is_good = self.is_good(played);
        if !is_good {
            self.follow_the_proved_refutation();
        }
        let versus = versus.map(|square| Played::of(played.before, square));
        let (other, mut findings) = match versus.or_else(|| self.better_move(is_good)) {
            Some(other) => (Some(other), self.compared_with(other)),
            None if is_good => self.beside_its_rivals(),
            None => (None, Vec::new()),
        };
        self.add_its_plan(&mut findings);
        self.follow_the_reply_named(findings.first());
        let values = self
            .value_of(played)
            .map(|own| Values { own, other: other.and_then(|other| self.value_of(other)) });
        let Inquest { mut study, goal, judgement, .. } = self;
        let explanation = Explanation {
            played,
            goal: goal.map(|(_, part)| part),
            is_good,
            findings,
            line: study.line(played),
            other_line: other.map(|other| study.line(other)),
            values,
            defences: if judgement.is_none() { study.defences(played) } else { Vec::new() },
            judgement,
        };
        study.finish(explanation)
    }

    #[cfg(feature = "tools")]
    pub fn control(mut self) -> Result<Vec<ideas::Story>, Stopped> {
        let (Some(best), Some(judgement)) = (self.better_move(false), self.judgement) else {
            return Ok(Vec::new());
        };
        let study = &mut self.study;
        let [worse, better] = [best, self.played].map(|played| Continuation::of(study, played));
        let mut swapped = Pair::of(study, better, worse, Some(judgement.loss()));
        let stories = evidence::stories_that_hold(study, &mut swapped, Focus::Worse);
        self.study.finish(stories)
    }

    fn is_good(&mut self, played: Played) -> bool {
        match (self.goal, &self.judgement) {
            (Some((_, part)), _) => self.study.ask(|solver| solver.works(played, part)),
            (None, judgement) => judgement.as_ref().is_some_and(Judgement::is_as_good_as_any),
        }
    }

    fn value_of(&mut self, played: Played) -> Option<Value> {
        let judgement = self.judgement.as_ref()?;
        if let Some(&(_, value)) = self.values.iter().find(|(known, _)| *known == played) {
            return Some(value);
        }
        // Any other move is valued by its distance from this one in one search, up to the best
        // value.
        let behind = self.study.worth(self.played) - self.study.worth(played);
        let discs = (judgement.value.discs() - behind).clamp(-64, judgement.best_value.discs());
        Some(self.study.appraisal(discs))
    }

    /// The move that should have been played instead, if there is one.
    fn better_move(&mut self, is_good: bool) -> Option<Played> {
        let position = self.played.before;
        let best = self.judgement.as_ref().and_then(|judgement| judgement.best_line.turn(0));
        let best = best.filter(|best| !is_good && *best != self.played);
        let Some((whole, _)) = self.goal.filter(|_| !is_good) else { return best };
        // A move that is called better has to meet the whole goal.
        let meets_it = |best: &Played| self.study.ask(|solver| solver.works(*best, whole));
        best.filter(meets_it).or_else(|| {
            let key = self.study.ask(|solver| solver.clearest_key(position, whole))?;
            Some(Played::of(position, key))
        })
    }

    /// A move that is proved to miss its goal is answered by the proved reply, not an estimated
    /// one.
    fn follow_the_proved_refutation(&mut self) {
        let played = self.played;
        if let (Some((_, goal)), Measure::Estimate) = (self.goal, self.study.measure) {
            let punishment = self.study.ask(|solver| solver.punishment(played, goal));
            self.study.follow(&played.line().followed_by(punishment));
        }
    }

    /// Of equally good replies, the board plays the one that the words name.
    fn follow_the_reply_named(&mut self, finding: Option<&Finding>) {
        let told = finding.filter(|finding| !finding.is_for_the_move()).map(Finding::own_part);
        if let Some(line) = told.and_then(line_of)
            && line.turn(1).is_some_and(|reply| self.study.is_answer(self.played, reply.square))
        {
            self.study.follow(&line.prefix(2));
        }
    }

    /// Which of this move and another is the better, and by how many discs if they are counted.
    fn standing(&mut self, other: Played) -> Option<(Focus, Option<i32>)> {
        if self.equals.contains(self.played.square) && self.equals.contains(other.square) {
            return None;
        }
        let lead = self.value_of(self.played).zip(self.value_of(other));
        let lead = lead.map(|(own, other)| own.discs() - other.discs());
        let order = match lead {
            Some(lead) if lead.abs() >= self.study.least_gap() => lead.cmp(&0),
            Some(_) => Ordering::Equal,
            None => self.is_good(self.played).cmp(&self.is_good(other)),
        };
        let own = if order.is_gt() { Focus::Better } else { Focus::Worse };
        order.is_ne().then_some((own, lead.map(i32::abs)))
    }

    fn compared_with(&mut self, other: Played) -> Vec<Finding> {
        let Some((own, gap)) = self.standing(other) else { return Vec::new() };
        let study = &mut self.study;
        let moves = if own == Focus::Better { [self.played, other] } else { [other, self.played] };
        let [better, worse] = moves.map(|played| Continuation::of(study, played));
        let mut pair = Pair::of(study, better, worse, gap);
        let stories = evidence::stories_that_hold(study, &mut pair, own).into_iter();
        let finding = |story: ideas::Story| Finding {
            is_proved: story.cause.change == Change::Proof || study.proves_causes(),
            story,
            own,
            versus: Some(other.square),
        };
        stories.map(finding).collect()
    }

    /// A good move's findings, and the tempting move that the first of them is about.
    fn beside_its_rivals(&mut self) -> (Option<Played>, Vec<Finding>) {
        let rivals = self.rivals();
        let mut ranked: Vec<(f64, Finding)> = Vec::new();
        let mut weight = 1.0;
        for &rival in &rivals {
            let is_a_blunder = self.standing(rival).is_some_and(|(_, gap)| gap >= Some(BLUNDER));
            let share = if is_a_blunder { OBVIOUS } else { 1.0 };
            for finding in self.compared_with(rival) {
                let rank = share * weight * evidence::rank(&finding.story, Focus::Better);
                ranked.push((rank, finding));
            }
            weight *= LESS_TEMPTING;
            let is_clear =
                |(_, finding): &&(f64, Finding)| finding.is_achieved() && finding.story.is_vivid();
            if ranked.iter().filter(is_clear).count() >= self.merits_wanted() {
                break;
            }
        }
        ranked.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        // What the move achieves comes before what a rival allows, except in an ending, where a
        // good move often only avoids a fault.
        let least = match self.study.measure {
            Measure::Goal(_) => Some(Plainness::Vivid),
            Measure::Estimate => Some(Plainness::Plain),
            Measure::Exact => None,
        };
        ranked.sort_by_key(|(_, finding)| {
            least.is_some_and(|least| !finding.is_achieved() || finding.story.plainness < least)
        });
        let mut findings: Vec<Finding> = Vec::new();
        for (_, finding) in ranked {
            if !findings.iter().any(|earlier| finding.story.repeats(&earlier.story)) {
                findings.push(finding);
            }
        }
        // What the move itself does is said first or second.
        if let Some(at @ 2..) = findings.iter().position(Finding::is_achieved) {
            findings[1..=at].rotate_right(1);
        }
        findings.truncate(MOST_FINDINGS);
        if rivals.is_empty() && self.judgement.is_none() {
            let merits = ideas::merits_of(&mut self.study, &self.played.line()).into_iter();
            findings = merits.take(MOST_FINDINGS).map(Finding::of_merit).collect();
        }
        let versus = findings.first().and_then(|finding| finding.versus);
        let other = versus.map(|square| Played::of(self.played.before, square));
        (other.or(rivals.first().copied()), findings)
    }

    /// How many clear merits end the search of rivals. Exact searches are slow, so there one does.
    fn merits_wanted(&self) -> usize {
        if self.study.measure == Measure::Estimate { 2 } else { 1 }
    }

    /// The most tempting moves that miss the goal, or if there are none, that score less.
    fn rivals(&mut self) -> Vec<Played> {
        let played = self.played;
        let mut moves = by_temptation(&self.study, played);
        moves.retain(|rival| !self.equals.contains(rival.square));
        // The runner-up shows best what is special about the move, so it is the second rival.
        if let (Some(judgement), [_, rest @ ..]) = (&self.judgement, &mut moves[..]) {
            let others = played.before.legal_moves() - judgement.best - played.square;
            let runner_up = self.study.likeliest_of(played.before, others);
            rest.sort_by_key(|rival| Some(rival.square) != runner_up);
        }
        let most = if self.judgement.is_some() { self.most_rivals } else { 1 };
        if self.goal.is_some() {
            let missing = moves.iter().copied().filter(|&rival| !self.is_good(rival));
            let missing = Vec::from_iter(missing.take(most));
            if !missing.is_empty() || self.judgement.is_none() {
                return missing;
            }
        }
        let worse = moves.into_iter().filter(|&rival| outscores(&mut self.study, played, rival));
        worse.take(most).collect()
    }

    /// A sound tactic gets its credit after the reason, even where it is not the cause.
    fn add_its_plan(&mut self, findings: &mut Vec<Finding>) {
        if self.judgement.is_none() {
            return;
        }
        let choice = Continuation::of(&mut self.study, self.played);
        let merits = ideas::merits_of(&mut self.study, &self.played.line());
        let Some(plan) = merits.into_iter().find(|merit| merit.is_the_plan_of(&choice)) else {
            return;
        };
        if findings.iter().all(|finding| finding.idea() != plan.idea) {
            findings.insert(findings.len().min(1), Finding::of_merit(plan));
        }
    }
}
