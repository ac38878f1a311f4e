//! The rules of evidence. A clue becomes a finding if it tells the two moves apart and is the
//! cause of the gap between them. That it survives best play is each idea's own duty.

use super::{
    Finding, Role,
    cause::{Pair, goal_depends_on},
    rivals::{Rivals, by_temptation},
};
use crate::{
    board::{Played, SortFew, Squares},
    ideas::{Clue, IDEAS, Idea, Measure, Mobility, Payoff, Point, Study, Weight, WhatIf},
    solver::{Goal, Rule, Twist},
};

const MOST_FINDINGS: usize = 3;

/// A clue, and what it is offered as.
struct Candidate {
    idea: &'static Idea,
    clue: Clue<Point>,
    role: Role,
    seen_in: Played,
    /// Nothing where there is no worse move.
    pair: Option<Pair>,
}

/// Why a move is better than its rivals, the decisive finding first.
pub(super) fn for_good_move(study: &mut Study, good: Played, rivals: &Rivals) -> Vec<Finding> {
    // Under a goal a real merit is the whole reason, which saves looking for the rivals' faults.
    if !study.is_about_score() {
        let mut merits =
            Vec::from_iter(IDEAS.iter().flat_map(|idea| own_merits(study, idea, good, rivals)));
        merits.retain(|merit| !matches!(merit.clue.weight, Weight::Last | Weight::Faint));
        let findings = strongest(study, merits, &rivals.missing);
        if !findings.is_empty() {
            return findings;
        }
    }
    let mut candidates = Vec::new();
    for idea in IDEAS {
        if rivals.chief.is_empty() {
            candidates.extend(own_merits(study, idea, good, rivals));
        }
        for &worse in &rivals.chief {
            let pair = Pair { better: good, worse };
            candidates.extend(merits(study, idea, pair, &rivals.chief, Role::Achieves));
            candidates.extend(faults(study, idea, pair, Role::Avoids));
        }
    }
    let mut findings = strongest(study, candidates, &rivals.missing);
    if !study.is_about_score() && findings.first().is_some_and(|first| first.role == Role::Achieves)
    {
        // The proof of the goal is the whole reason, and every other move fails in some way.
        findings.retain(|finding| finding.role == Role::Achieves);
    }
    // Where no goal makes one wrong move the point, what the move does itself matters most.
    // A bare count of moves, by estimate, is worth less than a pattern that makes the count.
    let is_bare_count =
        |finding: &Finding| !finding.is_proved && finding.idea.name == Mobility::IDEA.name;
    let is_enough = |finding: &Finding| {
        finding.role == Role::Achieves && !is_bare_count(finding) || !rivals.missing.is_empty()
    };
    if !findings.first().is_some_and(is_enough) {
        if let Some(merit) = against_lesser_rivals(study, good, rivals, &findings) {
            findings.insert(0, merit);
        }
        findings.truncate(MOST_FINDINGS);
    }
    with_plan(study, good, findings)
}

/// What a move has beside its chief rival. Under a goal it may have a merit with no rival at all.
fn own_merits(
    study: &mut Study,
    idea: &'static Idea,
    good: Played,
    rivals: &Rivals,
) -> Vec<Candidate> {
    let role = Role::Achieves;
    match rivals.chief.first() {
        Some(&worse) => merits(study, idea, Pair { better: good, worse }, &rivals.chief, role),
        None if study.is_about_score() => Vec::new(),
        None => {
            let clues = (idea.merits)(study, good, None).into_iter();
            clues.map(|clue| Candidate { idea, clue, role, seen_in: good, pair: None }).collect()
        }
    }
}

/// A merit that shows only beside a less tempting move. The chief rivals must not have it either.
fn against_lesser_rivals(
    study: &mut Study,
    good: Played,
    rivals: &Rivals,
    found: &[Finding],
) -> Option<Finding> {
    rivals.lesser.iter().find_map(|&worse| {
        let pair = Pair { better: good, worse };
        let all = [&rivals.chief[..], &[worse]].concat();
        let ideas =
            IDEAS.iter().filter(|idea| found.iter().all(|found| found.idea.name != idea.name));
        let mut candidates: Vec<Candidate> =
            ideas.flat_map(|idea| merits(study, idea, pair, &all, Role::Achieves)).collect();
        candidates.retain(|candidate| candidate.clue.weight < Weight::Last);
        candidates.sort_few_by_key(Candidate::rank);
        let cause = candidates.into_iter().find(|candidate| {
            candidate.is_the_cause(study) && !candidate.is_shared(study, &rivals.missing)
        })?;
        Some(cause.into_finding(study))
    })
}

/// Why a move is worse than another, the decisive finding first.
/// Of several that are equally good, it takes the first that shows a reason.
pub(super) fn for_bad_move(study: &mut Study, bad: Played, better: &[Played]) -> Vec<Finding> {
    let mut reasons = better.iter().map(|&best| beside_better(study, bad, best, better));
    let findings = reasons.find(|findings| !findings.is_empty()).unwrap_or_default();
    with_plan(study, bad, findings)
}

fn beside_better(
    study: &mut Study,
    bad: Played,
    better: Played,
    equals: &[Played],
) -> Vec<Finding> {
    let pair = Pair { better, worse: bad };
    let mut candidates = Vec::new();
    for idea in IDEAS {
        candidates.extend(faults(study, idea, pair, Role::Suffers));
        candidates.extend(merits(study, idea, pair, &[bad], Role::Misses));
    }
    strongest(study, candidates, equals)
}

fn is_among(clue: &Clue<Point>, others: &[Clue<Point>]) -> bool {
    others.iter().any(|other| other.subject == clue.subject)
}

/// Whether what a merit is out to win goes to its player after the other move too.
fn is_won_anyway(study: &mut Study, clue: &Clue<Point>, other: Played) -> bool {
    if !study.is_about_score() {
        return false;
    }
    let player = clue.line.start().to_move();
    if let Some(payoff) = clue.payoff {
        let line = study.line(other);
        if payoff.comes_in(&line, player) {
            return true;
        }
        let Payoff::LastMove(region) = payoff else { return false };
        return study.filling(region, &line, player).is_some();
    }
    let WhatIf::Twisted(Twist { side, rule: Rule::Bar(prize) }) = clue.what_if else {
        return false;
    };
    side == player && study.line(other).taken_by(side, prize).is_some()
}

/// What the better move has, and none of the rivals.
fn merits(
    study: &mut Study,
    idea: &'static Idea,
    pair: Pair,
    rivals: &[Played],
    role: Role,
) -> Vec<Candidate> {
    let mut clues = (idea.merits)(study, pair.better, Some(pair.worse));
    clues.retain(|clue| !is_won_anyway(study, clue, pair.worse));
    for &rival in rivals {
        if !clues.is_empty() {
            let theirs = (idea.merits)(study, rival, Some(pair.better));
            clues.retain(|clue| !is_among(clue, &theirs));
        }
    }
    let candidate = |clue| Candidate { idea, clue, role, seen_in: pair.better, pair: Some(pair) };
    clues.into_iter().map(candidate).collect()
}

/// What the worse move spoils or allows, and the better one does not.
fn faults(study: &mut Study, idea: &'static Idea, pair: Pair, role: Role) -> Vec<Candidate> {
    let mut clues = (idea.faults)(study, pair.worse, pair.better);
    if !clues.is_empty() && study.is_about_score() {
        let others = (idea.faults)(study, pair.better, pair.worse);
        clues.retain(|clue| !is_among(clue, &others));
    }
    let own = clues.into_iter().map(|clue| (clue, pair.worse));
    let all = own.chain(allowed(study, idea, pair));
    all.map(|(clue, seen_in)| Candidate { idea, clue, role, seen_in, pair: Some(pair) }).collect()
}

/// The idea in the hands of the opponent, whose best reply to the worse move has it.
fn allowed(study: &mut Study, idea: &'static Idea, pair: Pair) -> Vec<(Clue<Point>, Played)> {
    let has_a_say =
        study.is_about_score() || matches!(study.measure, Measure::Goal(Goal::Defend(_)));
    if !idea.can_be_allowed || !has_a_say {
        return Vec::new();
    }
    let merits_of = |study: &mut Study, reply: Played| {
        let others = by_temptation(study, reply, reply.before.legal_moves() - reply.square);
        (idea.merits)(study, reply, others.first().copied())
    };
    let Some(reply) = study.reply(pair.worse) else { return Vec::new() };
    let mut clues = merits_of(study, reply);
    clues.retain(|clue| clue.weight < Weight::Last && !is_won_anyway(study, clue, pair.better));
    if !clues.is_empty() && study.is_about_score() {
        let is_legal_there = pair.better.replies().contains(reply.square);
        let same = is_legal_there.then(|| Played::of(pair.better.after, reply.square));
        // A small merit of a reply that comes anyway is not this move's doing.
        if same.is_some_and(|same| same.flips() == reply.flips() || study.is_best(same)) {
            clues.retain(|clue| clue.weight == Weight::Main);
        }
        for other in same.into_iter().chain(study.reply(pair.better)) {
            let theirs = merits_of(study, other);
            clues.retain(|clue| !is_among(clue, &theirs));
        }
    }
    let after_the_move = |clue: Clue<Point>| {
        let line = pair.worse.line().followed_by(clue.line.moves().iter().copied());
        let is_untested =
            study.measure == Measure::Estimate && matches!(clue.what_if, WhatIf::Twisted(_));
        let what_if = if is_untested && !clue.is_forced {
            WhatIf::OtherReply(reply.square)
        } else {
            clue.what_if
        };
        (Clue { line, what_if, ..clue }, reply)
    };
    clues.into_iter().map(after_the_move).collect()
}

/// Tests the candidates from the weightiest down, and keeps one finding for each idea.
fn strongest(study: &mut Study, mut candidates: Vec<Candidate>, others: &[Played]) -> Vec<Finding> {
    candidates.sort_few_by_key(Candidate::rank);
    let mut findings: Vec<Finding> = Vec::new();
    let mut settled = Vec::new();
    for candidate in candidates {
        if candidate.is_wanted_after(&findings)
            && !settled.contains(&candidate.idea.name)
            && candidate.is_the_cause(study)
        {
            settled.push(candidate.idea.name);
            if !candidate.is_shared(study, others) {
                findings.push(candidate.into_finding(study));
            }
        }
    }
    findings
}

impl Candidate {
    /// What a move does itself comes before what its reply does, or what another move would do.
    fn rank(&self) -> (usize, Weight, Role) {
        let is_reply = self.pair.is_some_and(|pair| self.seen_in.side() != pair.better.side());
        let tier = match (self.clue.weight, self.role) {
            (Weight::Aside, _) => 6,
            (Weight::Last | Weight::Faint, _) => 5,
            (Weight::Main, Role::Achieves | Role::Suffers) if !is_reply => 0,
            (Weight::Main, Role::Achieves | Role::Suffers) => 1,
            (Weight::Minor, Role::Achieves) | (Weight::Main, Role::Misses) => 2,
            (_, Role::Suffers) | (Weight::Main, Role::Avoids) if !is_reply => 3,
            _ => 4,
        };
        (tier, self.clue.weight, self.role)
    }

    /// Whether a clue of its weight is still worth telling, with these found already.
    fn is_wanted_after(&self, findings: &[Finding]) -> bool {
        let has_room = findings.len() < MOST_FINDINGS;
        let are_all = |role: Role| findings.iter().all(|found| found.role == role);
        match self.clue.weight {
            Weight::Main | Weight::Minor => has_room,
            // A bad move needs a fault of its own to tell, since the better one may be a secret.
            Weight::Last if self.role == Role::Suffers => are_all(Role::Misses),
            // A good move needs a merit of its own, if the findings are all about another move.
            Weight::Last | Weight::Faint if self.role == Role::Achieves => {
                has_room && are_all(Role::Avoids)
            }
            Weight::Last | Weight::Faint => findings.is_empty(),
            Weight::Aside => !findings.is_empty() && self.role == Role::Achieves,
        }
    }

    /// Whether it is shared: a merit by one of the wrong moves, or a fault by one of the best.
    fn is_shared(&self, study: &mut Study, others: &[Played]) -> bool {
        let is_own = self.pair.is_some_and(|pair| pair.worse == self.seen_in);
        others.iter().any(|&other| match self.role {
            Role::Achieves => {
                is_among(&self.clue, &(self.idea.merits)(study, other, Some(self.seen_in)))
            }
            // A fault that a best move has too does not show beside that move.
            Role::Suffers if is_own && study.is_about_score() => {
                let pair = Pair { better: other, worse: self.seen_in };
                !faults(study, self.idea, pair, self.role)
                    .iter()
                    .any(|found| found.clue.subject == self.clue.subject)
            }
            _ => false,
        })
    }

    fn is_the_cause(&self, study: &mut Study) -> bool {
        match self.pair {
            Some(pair) => pair.depends_on(study, self.clue.what_if, self.seen_in),
            None => goal_depends_on(study, self.clue.what_if, self.seen_in),
        }
    }

    fn into_finding(self, study: &Study) -> Finding {
        let Candidate { idea, clue, role, seen_in, pair } = self;
        let other = |pair: Pair| if role.is_for_the_move() { pair.worse } else { pair.better };
        Finding {
            idea,
            point: clue.point,
            role,
            seen_in,
            versus: pair.map(|pair| other(pair).square),
            squares: clue.squares,
            line: clue.line,
            what_if: if pair.is_some() && study.is_exact() {
                clue.what_if
            } else {
                WhatIf::Needless
            },
            is_proved: clue.is_forced || study.measure != Measure::Estimate,
        }
    }
}

/// Adds the move's own plan where the comparison has not named it.
///
/// A trap or an attack on an edge is what the move does, even where another move scores as much.
/// The corner that it offers is then its price, and no oversight.
fn with_plan(study: &mut Study, played: Played, mut findings: Vec<Finding>) -> Vec<Finding> {
    if !study.is_about_score() {
        return findings;
    }
    let plans = IDEAS.iter().filter(|idea| idea.can_be_a_plan);
    let mut clues = plans.flat_map(|idea| {
        (idea.merits)(study, played, None).into_iter().map(move |clue| (idea, clue))
    });
    let Some((idea, clue)) = clues.find(|(_, clue)| clue.weight == Weight::Main) else {
        return findings;
    };
    if findings.iter().any(|found| found.idea.name == idea.name && found.role == Role::Achieves) {
        return findings;
    }
    findings.retain(|found| {
        found.role != Role::Suffers || !found.squares.meets(clue.squares & Squares::CORNERS)
    });
    // What makes a bad move bad stays first.
    let comes_first = findings.first().is_none_or(|first| match first.role {
        Role::Achieves => !study.is_exact(),
        role => role == Role::Avoids,
    });
    let plan = Candidate { idea, clue, role: Role::Achieves, seen_in: played, pair: None };
    let place = if comes_first { 0 } else { 1 };
    findings.insert(place, plan.into_finding(study));
    findings
}
