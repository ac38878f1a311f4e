//! What to say about an explanation, and in what order: the reason first, and the rest for whoever
//! asks.

use std::sync::Arc;

use super::{
    Explanation, Finding,
    explanation::{claims_of, line_of, squares_of},
};
use crate::{
    board::{Game, Ply, Ray, Side, Squares, Symmetry},
    ideas::{Claim, Fact, Idea, LessonId, Sentence},
};

const MOST_SENTENCES: usize = 3;
/// More defences than this are not gone through one by one.
const DEFENCES_TOLD: usize = 4;
/// An ending of this many squares is told move by move, and a longer one if no edge tells it.
const SHORT_ENDING: usize = 4;
const LONGEST_TOLD: usize = 6;
/// The counts of moves are taken after this many turns.
const TURNS_AHEAD: usize = 2;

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
    /// The scores are given beside it.
    Scores,
}

/// One sentence about the explained move.
#[derive(Clone, Debug)]
pub(crate) enum Remark {
    Claims(Sentence),
    /// What to look for, while the better move is a secret.
    LookFor(Idea),
    OnlyMove,
    NoSingleCause,
    Scores,
    /// This many turns of the move's line have been said already.
    GoalMetOrMissed {
        turns_said: usize,
    },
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
    pub remarks: Vec<Remark>,
    /// From the position before the move.
    pub line: Game,
    pub lit: Squares,
    /// The finding that it tells, if it tells one.
    pub finding: Option<Finding>,
}

impl Passage {
    /// The whole line if it has at most this many turns, and otherwise the move and its reply.
    pub fn turns_to_show(&self, most: usize) -> Vec<Ply> {
        let shown = if self.line.moves().len() <= most { most } else { 2 };
        self.line.plies().take(shown).collect()
    }

    /// Whether its line goes on after the first move.
    pub fn has_line(&self) -> bool {
        self.line.moves().len() > 1
    }

    pub fn sentences(&self) -> impl Iterator<Item = &Sentence> {
        self.remarks.iter().filter_map(|remark| match remark {
            Remark::Claims(sentence) => Some(sentence),
            _ => None,
        })
    }
}

#[derive(Debug)]
pub(crate) struct Account {
    pub explanation: Explanation,
    /// The side that is spoken to.
    pub reader: Option<Side>,
    pub secrecy: Secrecy,
    /// The brief one, which gives the reason, and then the rest.
    pub passages: Vec<Passage>,
    /// The lesson on the decisive idea.
    pub lesson: Option<LessonId>,
}

impl Account {
    pub fn of(explanation: Explanation, voice: Voice, secrecy: Secrecy) -> Arc<Account> {
        let reader = (voice == Voice::You).then_some(explanation.played.side());
        let passages = Outline { explanation: &explanation, secrecy }.passages();
        let lesson = explanation.idea().map(|idea| idea.lesson);
        Arc::new(Account { explanation, reader, secrecy, passages, lesson })
    }

    pub fn brief(&self) -> &Passage {
        &self.passages[0]
    }
}

struct Outline<'a> {
    explanation: &'a Explanation,
    secrecy: Secrecy,
}

impl Outline<'_> {
    fn is_secret(&self) -> bool {
        self.secrecy == Secrecy::BetterMove
    }

    fn passages(&self) -> Vec<Passage> {
        let Explanation { findings, defences, .. } = self.explanation;
        let mut passages = vec![match self.explanation.decisive() {
            Some(finding) => self.brief(finding),
            None => self.without_a_cause(),
        }];
        let is_told = |finding: &&Finding| !self.is_secret() || finding.is_about_the_move();
        for finding in findings.iter().filter(is_told) {
            let said = Vec::from_iter(passages.iter().flat_map(Passage::sentences));
            let passage = self.in_full(finding, &said);
            passages.extend(passage);
        }
        let defences = defences.iter().take(DEFENCES_TOLD);
        passages.extend(defences.map(|defence| self.saying(vec![defence.clone()], None)));
        passages.extend(self.lines(&passages));
        passages
    }

    /// The move's own part comes first, and the verdict last.
    fn brief(&self, finding: &Finding) -> Passage {
        let (own, other) = self.parts(finding);
        let verdict = self.verdict(&own);
        let room = MOST_SENTENCES - usize::from(verdict.is_some());
        let is_about_the_move = finding.is_about_the_move();
        let own = &own[..own.len().min(if is_about_the_move { room } else { 1 })];
        // A key's proof needs no other move beside it.
        let stands_alone = self.explanation.values.is_none() && finding.is_achieved();
        let other = other.iter().take(if stands_alone { 0 } else { room - own.len() });
        let mut brief = self.saying(own.iter().chain(other).cloned().collect(), Some(finding));
        if self.is_secret() && !is_about_the_move {
            brief.remarks.push(Remark::LookFor(finding.idea()));
        }
        match verdict {
            Some(verdict @ Remark::GoalMetOrMissed { .. }) => {
                brief.remarks.insert(own.len(), verdict)
            }
            // With nothing to say of the move itself, the verdict introduces the other.
            Some(verdict) if own.is_empty() && !self.is_secret() => {
                brief.remarks.insert(0, verdict)
            }
            verdict => brief.remarks.extend(verdict),
        }
        brief
    }

    /// The part in which the idea is seen, and as much of the other as is new and has room.
    fn in_full(&self, finding: &Finding, said: &[&Sentence]) -> Option<Passage> {
        let (mut own, mut other) = self.parts(finding);
        let is_new = |sentence: &Sentence| !said.contains(&sentence);
        let (seen, beside) =
            if finding.is_about_the_move() { (&own, &mut other) } else { (&other, &mut own) };
        if !seen.iter().any(is_new) {
            return None;
        }
        beside.retain(is_new);
        beside.truncate(MOST_SENTENCES.saturating_sub(seen.len()));
        Some(self.saying([own, other].concat(), Some(finding)))
    }

    /// What may be said of the move itself, and of the other.
    fn parts(&self, finding: &Finding) -> (Vec<Sentence>, Vec<Sentence>) {
        if !self.is_secret() {
            return (finding.own_part().to_vec(), finding.other_part().to_vec());
        }
        let keeps_the_secret = |claim: &&Claim| {
            let names_it = finding.versus.is_some_and(|key| claim.fact.squares().contains(key));
            !(names_it && claim.fact.side() == Some(self.explanation.played.side()))
        };
        let discreet = |sentence: &Sentence| {
            let claims =
                Vec::from_iter(sentence.claims.iter().take_while(keeps_the_secret).cloned());
            (!claims.is_empty()).then_some(Sentence { claims })
        };
        (finding.own_part().iter().filter_map(discreet).collect(), Vec::new())
    }

    /// A passage of sentences, on the line that shows them.
    fn saying(&self, sentences: Vec<Sentence>, finding: Option<&Finding>) -> Passage {
        let Explanation { played, line, values, .. } = self.explanation;
        let shown = finding.filter(|_| !self.is_secret()).and_then(Finding::line);
        let own = line_of(&sentences).filter(|line| line.turn(0) == Some(*played));
        // Where the score counts, the whole line gets a passage of its own later.
        let refutation = if values.is_some() { line.prefix(2) } else { line.clone() };
        let line = match shown.or(own) {
            Some(line) if line.turn(0) != Some(*played) && !line.moves().is_empty() => line.clone(),
            Some(line) if !refutation.begins_with(line) => line.clone(),
            _ => refutation,
        };
        let is_on_it = |sentence: &&Sentence| {
            sentence.claims.iter().any(|claim| claim.line.turn(0) == line.turn(0))
        };
        let lit = match squares_of(&Vec::from_iter(sentences.iter().filter(is_on_it).cloned())) {
            Squares::NONE => line.squares().take(2).collect(),
            lit => lit,
        };
        let remarks = sentences.into_iter().map(Remark::Claims).collect();
        Passage { remarks, line, lit, finding: finding.cloned() }
    }

    /// What each move leads to, in place of a reason.
    fn without_a_cause(&self) -> Passage {
        let Explanation { played, other_line, values, is_good, .. } = self.explanation;
        let mut shown = outcomes(self.explanation);
        shown.truncate(if self.is_secret() { 1 } else { 2 });
        let mut passage = self.saying(shown, None);
        if played.rivals().next().is_none() {
            passage.remarks.insert(0, Remark::OnlyMove);
        } else if passage.remarks.is_empty() && other_line.is_some() && values.is_some() && !is_good
        {
            passage.remarks.push(Remark::NoSingleCause);
        }
        passage.remarks.extend(self.verdict(&[]));
        passage
    }

    /// The scores; or what becomes of a goal, where the move's own part has not said that.
    fn verdict(&self, own: &[Sentence]) -> Option<Remark> {
        let Explanation { values, goal, is_good, line, .. } = self.explanation;
        if values.is_some() {
            return (self.secrecy != Secrecy::Scores).then_some(Remark::Scores);
        }
        let settles_it = |claim: &Claim| match claim.fact {
            Fact::Forces(..) | Fact::Concedes { .. } | Fact::WipesOut => true,
            Fact::Has(_, Squares::NONE) => *is_good,
            Fact::Plays => claim.subject().is_some_and(|played| played.square.is_corner()),
            _ => false,
        };
        let said = line_of(own).filter(|said| line.begins_with(said));
        let turns_said = said.map_or(0, |said| said.moves().len());
        let is_open = goal.is_some() && !claims_of(own).any(settles_it);
        is_open.then_some(Remark::GoalMetOrMissed { turns_said })
    }

    /// The best play after each of the two moves, unless it has been shown already.
    fn lines(&self, told: &[Passage]) -> Vec<Passage> {
        let Explanation { played, line, other_line, values, is_good, .. } = self.explanation;
        let other_line = other_line.as_ref().filter(|_| !self.is_secret());
        let passage = |(line, is_good): (&Game, bool)| {
            let remark = match values {
                Some(_) if line.position().is_over() => Remark::BestPlay,
                Some(_) => Remark::LikelyPlay,
                None if is_good => Remark::ToughestDefence,
                None if line.turn(0) == Some(*played) => Remark::Refutation,
                None => Remark::TemptingMoveRefuted,
            };
            Passage { remarks: vec![remark], line: line.clone(), lit: Squares::NONE, finding: None }
        };
        let is_new = |passage: &Passage| {
            passage.has_line() && told.iter().all(|old| old.line != passage.line)
        };
        let lines = [Some((line, *is_good)), other_line.map(|line| (line, !is_good))];
        lines.into_iter().flatten().map(passage).filter(is_new).collect()
    }
}

/// What each of two moves leads to, for where no cause of their difference is found: a sentence
/// for the move and one for the other. A count is quoted only if it favours the better.
fn outcomes(explanation: &Explanation) -> Vec<Sentence> {
    let Explanation { played, line, other_line, values, .. } = explanation;
    let (Some(other_line), Some(values)) = (other_line, values) else { return Vec::new() };
    let Some(lead) = values.other.map(|other| values.own.discs() - other.discs()) else {
        return Vec::new();
    };
    let lines = [line, other_line];
    let me = played.side();
    let favour = |[own, other]: [isize; 2]| (own - other) * lead.signum() as isize;
    if lines.iter().all(|line| line.position().is_over()) {
        let kept = |line: &Game, edge: Ray| (line.position().discs(me) & edge.squares()).len();
        let counts = |edge: &Ray| favour(lines.map(|line| kept(line, *edge).cast_signed()));
        // Ties are broken in an order that turns with the board.
        let turn = Symmetry::standardising(played.before);
        let edges = Squares::CORNERS.iter().flat_map(Ray::edges_from);
        let edge = edges
            .max_by_key(|edge| (counts(edge), turn.square(edge.from), turn.square(edge.end())));
        let empties = played.before.empty().len();
        if let Some(edge) = edge.filter(|edge| counts(edge) > 2 && empties > SHORT_ENDING) {
            let tell = |line| Sentence::of(line, Fact::Keeps(me, edge, kept(line, edge)));
            return lines.map(tell).into();
        }
        if empties <= LONGEST_TOLD {
            return lines.map(|line| Sentence::of(line, Fact::GoesOn)).into();
        }
    }
    let soon = lines.map(|line| line.prefix(TURNS_AHEAD));
    let safe = |line: &Game| [me, me.other()].map(|side| line.position().safe_moves(side));
    let lead_in =
        |at: usize| favour(soon.each_ref().map(|line| safe(line)[at].len().cast_signed()));
    let (own, theirs) = (lead_in(0), -lead_in(1));
    let tell = |line: &Game| {
        let [mine, others] = safe(line);
        Sentence::of(line, Fact::HasSafe(me, mine)).and(line, Fact::HasSafe(me.other(), others))
    };
    let is_telling = own >= 0 && theirs >= 0 && own + theirs > 2;
    if is_telling { soon.iter().map(tell).collect() } else { Vec::new() }
}
