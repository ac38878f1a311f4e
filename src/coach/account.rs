//! What to say about an explanation, and in what order: the idea first, and the rest for whoever asks.

use std::sync::Arc;

use super::{Explanation, Finding, Missed, Role};
use crate::{
    board::{Game, Ply, Side, Square, Squares},
    ideas::{Access, CSquare, Concession, LessonId, OpenCorner, Point, PoisonedDisc, XSquare},
};

/// More defences than this are not gone through one by one.
const DEFENCES_TOLD: usize = 4;

/// Whether the player of the explained move is the reader, or is named like the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Voice {
    You,
    Named,
}

/// What an account has to leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Secrecy {
    Nothing,
    /// The player is still looking for the better move.
    BetterMove,
    /// The scores have been given already.
    Scores,
}

/// One thing to say about the explained move.
#[derive(Clone, Debug)]
pub(crate) enum Remark {
    Finding(Box<Finding>),
    /// Another move would let the opponent use this idea.
    DoesNotAllow(Point),
    KeepsCorner {
        corner: Square,
        is_last_spare_move: bool,
    },
    /// What a bad move was after.
    FailedPlan(Point),
    /// The idea of a better move, which stays a secret.
    Misses(Point),
    Missed(Missed),
    Meaning(Point),
    /// What a try leaves undone, if the goal counts moves.
    Shortfall,
    OnlyMove,
    NoSimpleReason,
    /// The move has a plan, and no idea says why another is better.
    NoReasonForBetterMove,
    Scores,
    GoalMetOrMissed,
    Concedes(Concession),
    /// These five introduce the passage's own line.
    BestPlay,
    LikelyPlay,
    ToughestDefence,
    Refutation,
    TemptingMoveRefuted,
}

/// Something that is said, with the play that shows it and the squares that it is about.
#[derive(Clone, Debug)]
pub(crate) struct Passage {
    /// The most important first. Those that make the passage too long are left unsaid.
    pub remarks: Vec<Remark>,
    /// From the position before the move.
    pub line: Game,
    pub lit: Squares,
    /// The finding that it tells, if it tells one.
    pub finding: Option<Finding>,
}

impl Passage {
    fn new(remarks: Vec<Remark>, line: Game, lit: Squares) -> Passage {
        Passage { remarks, line, lit, finding: None }
    }

    fn telling(finding: &Finding) -> Passage {
        Passage {
            remarks: vec![Remark::Finding(Box::new(finding.clone()))],
            line: finding.line.clone(),
            lit: finding.squares,
            finding: Some(finding.clone()),
        }
    }

    /// The whole line if it has at most so many turns, and otherwise the move and its reply.
    pub fn turns_to_show(&self, most: usize) -> Vec<Ply> {
        let shown = if self.line.moves().len() <= most { most } else { 2 };
        self.line.plies().take(shown).collect()
    }

    /// Whether its line goes on after the first move.
    pub fn has_line(&self) -> bool {
        self.line.moves().len() > 1
    }
}

#[derive(Debug)]
pub(crate) struct Account {
    pub explanation: Explanation,
    /// The side that is spoken to.
    pub reader: Option<Side>,
    pub secrecy: Secrecy,
    /// The brief one, which starts with the idea, and then the rest.
    pub passages: Vec<Passage>,
    /// The lesson on the decisive idea.
    pub lesson: Option<LessonId>,
}

impl Account {
    pub fn of(explanation: Explanation, voice: Voice, secrecy: Secrecy) -> Arc<Account> {
        let reader = (voice == Voice::You).then_some(explanation.played.side());
        let plan = Plan { explanation: &explanation, told: told(&explanation, secrecy), secrecy };
        let (passages, lesson) = plan.arrange();
        Arc::new(Account { explanation, reader, secrecy, passages, lesson })
    }

    pub fn brief(&self) -> &Passage {
        &self.passages[0]
    }
}

/// The findings that may be said, without any that would only say an earlier one again.
fn told(explanation: &Explanation, secrecy: Secrecy) -> Vec<&Finding> {
    let mut told: Vec<&Finding> = Vec::new();
    for finding in &explanation.findings {
        let is_said = told.iter().any(|earlier| {
            earlier.seen_in == finding.seen_in && (finding.squares - earlier.squares).is_empty()
                || earlier.squares == finding.squares
        });
        // While the player looks for the better move, only what refutes this one is told.
        let is_withheld = secrecy == Secrecy::BetterMove && finding.role != Role::Suffers;
        if !is_said && !is_withheld {
            told.push(finding);
        }
    }
    told
}

struct Plan<'a> {
    explanation: &'a Explanation,
    told: Vec<&'a Finding>,
    secrecy: Secrecy,
}

impl Plan<'_> {
    fn is_secret(&self) -> bool {
        self.secrecy == Secrecy::BetterMove
    }

    fn arrange(&self) -> (Vec<Passage>, Option<LessonId>) {
        let decisive = self.explanation.decisive();
        let mut passages = Vec::from_iter(self.told.iter().copied().map(Passage::telling));
        let reason = if let Some(missed) = self.missed() {
            passages.insert(0, self.missed_in_secret(missed));
            Some(missed)
        } else if self.told.is_empty() {
            passages.push(self.no_reason());
            None
        } else if self.is_secret() {
            Some(self.told[0])
        } else {
            decisive
        };
        let brief = &mut passages[0];
        if let Some(opening) = self.failed_plan().or_else(|| self.danger_avoided()) {
            brief.remarks.insert(0, opening);
        }
        brief.remarks.extend(self.outcome());
        if decisive.is_none() && brief.finding.is_some() {
            brief.remarks.push(Remark::NoReasonForBetterMove);
        }
        let defences = self.defences(brief);
        passages.extend(defences);
        passages.extend(self.lines(&passages));
        (passages, reason.map(|finding| finding.idea.lesson))
    }

    /// What a good move does, where its reason is what another move allows.
    fn danger_avoided(&self) -> Option<Remark> {
        let played = self.explanation.played;
        let first = *self.told.first().filter(|finding| finding.role == Role::Avoids)?;
        if first.seen_in.side() == played.opponent() {
            return Some(Remark::DoesNotAllow(first.point.clone()));
        }
        let corner = match &first.point {
            Point::XSquare(XSquare::Costs(gift))
            | Point::CSquare(CSquare::Costs(gift))
            | Point::OpenCorner(OpenCorner::Gives(gift))
            | Point::PoisonedDisc(PoisonedDisc::Swallowed(gift)) => gift.run.from,
            _ => return None,
        };
        let before = played.before;
        let spare = before.safe_moves(played.side()) - before.x_squares() - before.c_squares();
        let is_last_spare_move = spare.only() == Some(played.square);
        Some(Remark::KeepsCorner { corner, is_last_spare_move })
    }

    /// The secret move's idea, if that is decisive and can be described, or nothing else is told.
    fn missed(&self) -> Option<&Finding> {
        let decisive = self.explanation.decisive().filter(|_| self.is_secret())?;
        let is_worth_telling = Missed::of(decisive).is_some() || self.told.is_empty();
        (decisive.role == Role::Misses && is_worth_telling).then_some(decisive)
    }

    /// What a bad move was after, where another finding says why it is bad.
    fn failed_plan(&self) -> Option<Remark> {
        let plan = self.told.get(1).filter(|finding| finding.role == Role::Achieves)?;
        (!self.explanation.is_good).then(|| Remark::FailedPlan(plan.point.clone()))
    }

    /// A passage about the move's own line, with the reply lit.
    fn about_line(&self, remarks: Vec<Remark>) -> Passage {
        // Where the score counts, the whole line is a point of its own.
        let Explanation { line, values, .. } = self.explanation;
        let line = if values.is_some() { line.prefix(2) } else { line.clone() };
        let lit = line.squares().take(2).collect();
        Passage::new(remarks, line, lit)
    }

    fn missed_in_secret(&self, missed: &Finding) -> Passage {
        let detail = match Missed::of(missed) {
            Some(what) => Remark::Missed(what),
            None if self.explanation.values.is_some() => Remark::Meaning(missed.point.clone()),
            None => Remark::Shortfall,
        };
        self.about_line(vec![Remark::Misses(missed.point.clone()), detail])
    }

    fn no_reason(&self) -> Passage {
        let Explanation { played, other_line, values, is_good, .. } = self.explanation;
        // Beside its score, a good move needs no apology.
        let speaks_for_itself = *is_good && self.secrecy == Secrecy::Scores;
        let remarks = if played.rivals().next().is_none() {
            vec![Remark::OnlyMove]
        } else if other_line.is_some() && values.is_some() && !speaks_for_itself {
            vec![Remark::NoSimpleReason]
        } else {
            Vec::new()
        };
        self.about_line(remarks)
    }

    /// The scores; or what becomes of a goal, where the finding has not said that.
    fn outcome(&self) -> Option<Remark> {
        if self.explanation.values.is_some() {
            return (self.secrecy != Secrecy::Scores).then_some(Remark::Scores);
        }
        let is_said = self.missed().is_none()
            && self.told.first().is_some_and(|finding| finding.role.is_about_the_move())
            && !self.is_only_a_means();
        (!is_said).then_some(Remark::GoalMetOrMissed)
    }

    /// Whether the first finding says how the move goes about it, and not what comes of that.
    fn is_only_a_means(&self) -> bool {
        matches!(
            self.told.first().map(|finding| &finding.point),
            Some(
                Point::Tempo(_)
                    | Point::Wall(_)
                    | Point::QuietMove(_)
                    | Point::Access(Access::Denies { .. })
            )
        )
    }

    /// The defences that try something, each with the way in that it leaves.
    fn defences(&self, brief: &Passage) -> Vec<Passage> {
        let Explanation { played, concessions, .. } = self.explanation;
        if let [only] = &concessions[..]
            && (only.run.squares() - brief.lit).is_empty()
        {
            return Vec::new();
        }
        let is_a_try = |Concession { reply, run }: &&Concession| {
            !played.threats().contains(run.from) || reply.changed().meets(run.squares())
        };
        let passage = |concession: &Concession| {
            let Concession { reply, run } = concession;
            let line = played.line().then(reply.square).then(run.from);
            let remarks = vec![Remark::Concedes(concession.clone())];
            Passage::new(remarks, line, run.squares() | reply.square)
        };
        concessions.iter().filter(is_a_try).take(DEFENCES_TOLD).map(passage).collect()
    }

    /// The best play after each of the two moves, unless it has been shown already.
    fn lines(&self, told: &[Passage]) -> Vec<Passage> {
        let Explanation { played, line, other_line, values, is_good, .. } = self.explanation;
        let other_line = other_line.as_ref().filter(|_| !self.is_secret());
        let passage = |(line, is_good): (&Game, bool)| {
            let remark = match values {
                Some(values) if values.own.is_proved() => Remark::BestPlay,
                Some(_) => Remark::LikelyPlay,
                None if is_good => Remark::ToughestDefence,
                None if line.turn(0) == Some(*played) => Remark::Refutation,
                None => Remark::TemptingMoveRefuted,
            };
            Passage::new(vec![remark], line.clone(), Squares::NONE)
        };
        let is_new = |passage: &Passage| {
            passage.has_line() && told.iter().all(|old| old.line != passage.line)
        };
        let lines = [Some((line, *is_good)), other_line.map(|line| (line, !is_good))];
        lines.into_iter().flatten().map(passage).filter(is_new).collect()
    }
}
