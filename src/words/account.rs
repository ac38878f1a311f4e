//! An explanation in words: the idea in a few sentences, and the rest for whoever asks.

use super::{
    Voice, missed,
    names::name_and_meaning,
    outcome, phrase,
    teller::{Party, Teller, as_sentence, outflanks},
};
use crate::{
    board::{Game, Side, Square, Squares},
    coach::{Explanation, Finding, Role},
    ideas::{Access, CSquare, Concession, OpenCorner, Point, PoisonedDisc, XSquare},
};

const MOST_SENTENCES: usize = 3;
/// More defences than this are not gone through one by one.
const DEFENCES_TOLD: usize = 4;

/// What an account has to leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Secrecy {
    Nothing,
    /// The player is still looking for the better move.
    BetterMove,
    /// The scores have been given already.
    Scores,
}

/// Something that is said, with the play that shows it and the squares that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Passage {
    pub sentences: Vec<String>,
    /// From the position before the move.
    pub line: Game,
    pub lit: Squares,
    /// What the idea's name means.
    pub meaning: Option<&'static str>,
    /// How the idea was shown to be the cause.
    pub test: Option<String>,
}

impl Passage {
    pub fn text(&self) -> String {
        self.sentences.join(" ")
    }

    /// "Black g7, White h8"
    pub fn line_in_words(&self) -> String {
        phrase::line(self.line.moves(), self.line.start().to_move())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Account {
    /// The move that is explained.
    pub square: Square,
    /// At most three sentences, which start with the idea.
    pub brief: Passage,
    pub more: Vec<Passage>,
    /// The id of the lesson on the decisive idea.
    pub lesson: Option<&'static str>,
}

impl Account {
    pub fn of(explanation: &Explanation, voice: Voice, secrecy: Secrecy) -> Account {
        let reader = (voice == Voice::You).then_some(explanation.played.side());
        Writer { explanation, told: told(explanation, secrecy), reader, secrecy }.write()
    }

    pub fn passages(&self) -> impl Iterator<Item = &Passage> {
        [&self.brief].into_iter().chain(&self.more)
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

struct Writer<'a> {
    explanation: &'a Explanation,
    told: Vec<&'a Finding>,
    reader: Option<Side>,
    secrecy: Secrecy,
}

impl Writer<'_> {
    fn is_secret(&self) -> bool {
        self.secrecy == Secrecy::BetterMove
    }

    fn write(&self) -> Account {
        let explanation = self.explanation;
        let mut more: Vec<Passage> =
            self.told.iter().map(|finding| self.passage(finding)).collect();
        let (mut brief, reason) = match (self.missed(), self.told.first()) {
            (Some(missed), _) => (self.missed_in_secret(missed), Some(missed)),
            (None, Some(&first)) if self.is_secret() => (more.remove(0), Some(first)),
            (None, Some(_)) => (more.remove(0), explanation.decisive()),
            (None, None) => (self.no_reason(), None),
        };
        brief.sentences.splice(0..0, self.lead());
        let outcome = self.outcome().filter(|_| brief.sentences.len() < MOST_SENTENCES);
        brief.sentences.extend(outcome.map(as_sentence));
        let has_only_a_plan = explanation.decisive().is_none() && brief.meaning.is_some();
        if has_only_a_plan && brief.sentences.len() < MOST_SENTENCES {
            brief.sentences.push("There is no simple reason why another move does better.".into());
        }
        more.extend(self.defences(&brief));
        let lines = self.lines(&Vec::from_iter([&brief].into_iter().chain(&more)));
        more.extend(lines);
        Account {
            square: explanation.played.square,
            brief,
            more,
            lesson: reason.map(|finding| finding.idea.lesson.as_str()),
        }
    }

    /// A sentence about the move itself, where the first finding that is told needs one before it.
    fn lead(&self) -> Option<String> {
        self.failed_plan().or_else(|| self.danger_avoided())
    }

    /// What a good move does, where its reason is what another move allows.
    fn danger_avoided(&self) -> Option<String> {
        let played = self.explanation.played;
        let first = *self.told.first().filter(|finding| finding.role == Role::Avoids)?;
        if first.seen_in.side() == played.opponent() {
            let (them, (name, _)) =
                (Party::of(played.opponent(), self.reader), name_and_meaning(&first.point));
            return Some(format!("{} does not allow {them} {name}.", played.square));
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
        let owner = Party::of(played.side(), self.reader).own();
        Some(match spare.only() == Some(played.square) {
            true => format!(
                "{} is {owner} last spare move: it keeps the corner {corner} safe.",
                played.square
            ),
            false => format!("{} keeps the corner {corner} safe.", played.square),
        })
    }

    /// The secret move's idea, if that is decisive and there is something to say about it, or nothing else.
    fn missed(&self) -> Option<&Finding> {
        let decisive = self.explanation.decisive().filter(|_| self.is_secret())?;
        let has_words = missed::in_secret(decisive, self.explanation.played, self.reader).is_some();
        (decisive.role == Role::Misses && (has_words || self.told.is_empty())).then_some(decisive)
    }

    /// What a bad move was after, where another finding says why it is bad.
    fn failed_plan(&self) -> Option<String> {
        let Explanation { played, is_good: false, .. } = self.explanation else { return None };
        let plan = *self.told.get(1).filter(|finding| finding.role == Role::Achieves)?;
        let (name, _) = name_and_meaning(&plan.point);
        Some(format!("{} goes for {name}, but that is not best here.", played.square))
    }

    fn passage(&self, finding: &Finding) -> Passage {
        let teller = Teller::new(finding, self.explanation, self.reader, self.is_secret());
        Passage {
            sentences: teller.tell(&finding.point),
            line: finding.line.clone(),
            lit: finding.squares,
            meaning: Some(name_and_meaning(&finding.point).1),
            test: outcome::test_of(finding, self.reader),
        }
    }

    /// A passage about the move's own line, with the reply lit.
    fn about_line(&self, sentences: Vec<String>) -> Passage {
        // Where the score counts, the whole line is a point of its own.
        let Explanation { line, values, .. } = self.explanation;
        let line = if values.is_some() { line.prefix(2) } else { line.clone() };
        let lit = line.squares().take(2).collect();
        Passage { sentences, line, lit, meaning: None, test: None }
    }

    fn missed_in_secret(&self, missed: &Finding) -> Passage {
        let played = self.explanation.played;
        let (name, meaning) = name_and_meaning(&missed.point);
        let lead = format!("{} misses {name}.", played.square);
        let gloss = self.explanation.values.map(|_| meaning.to_owned());
        let shortfall = || missed::shortfall(self.explanation.goal?, played, self.reader);
        let detail = missed::in_secret(missed, played, self.reader).or(gloss).or_else(shortfall);
        self.about_line([lead].into_iter().chain(detail.map(as_sentence)).collect())
    }

    fn no_reason(&self) -> Passage {
        let Explanation { played, other_line, values, .. } = self.explanation;
        let sentence = match other_line {
            _ if played.rivals().next().is_none() => {
                Some(format!("{} is the only move.", played.square))
            }
            // Beside its score, a good move needs no apology.
            _ if self.explanation.is_good && self.secrecy == Secrecy::Scores => None,
            Some(_) if values.is_some() && self.is_secret() => {
                Some("There is no simple reason: step through the line.".into())
            }
            Some(_) if values.is_some() => {
                Some("There is no simple reason: compare the two lines.".into())
            }
            _ => None,
        };
        self.about_line(Vec::from_iter(sentence))
    }

    /// The scores; or what becomes of a goal, where the finding has not said that.
    fn outcome(&self) -> Option<String> {
        let explanation = self.explanation;
        if let Some(values) = explanation.values {
            return (self.secrecy != Secrecy::Scores)
                .then(|| outcome::scores(explanation, values, self.is_secret()));
        }
        let says_it = |finding: &&Finding| finding.role.is_about_the_move();
        let is_said = self.missed().is_none()
            && self.told.first().is_some_and(says_it)
            && !self.is_only_a_means();
        explanation
            .goal
            .filter(|_| !is_said)
            .map(|goal| outcome::goal(explanation, goal, self.reader))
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
        let (me, them) =
            (Party::of(played.side(), self.reader), Party::of(played.opponent(), self.reader));
        let threats = played.threats();
        let is_a_try = |Concession { reply, run }: &&Concession| {
            !threats.contains(run.from) || reply.changed().meets(run.squares())
        };
        let passage = |concession: &Concession| {
            let Concession { reply, run } = concession;
            let (square, poisoned) = (reply.square, concession.poisoned());
            let flips = match poisoned.is_empty() {
                true => String::new(),
                false => format!(" and {} {}", them.verb("flip"), phrase::all_of(poisoned)),
            };
            let sentence = format!(
                "If {} {square}{flips}, {} {}.",
                them.does("play"),
                run.from,
                outflanks(run, me)
            );
            let line = played.line().then(square).then(run.from);
            Passage {
                sentences: vec![sentence],
                line,
                lit: run.squares() | square,
                meaning: None,
                test: None,
            }
        };
        let is_told =
            concessions.len() == 1 && concessions[0].run.squares() - brief.lit == Squares::NONE;
        concessions
            .iter()
            .filter(is_a_try)
            .filter(|_| !is_told)
            .take(DEFENCES_TOLD)
            .map(passage)
            .collect()
    }

    /// The best play after each of the two moves, unless it has been shown already.
    fn lines(&self, told: &[&Passage]) -> Vec<Passage> {
        let Explanation { line, other_line, values, is_good, .. } = self.explanation;
        let other_line = other_line.as_ref().filter(|_| !self.is_secret());
        let passage = |(line, is_good): (&Game, bool)| {
            let square = line.turn(0)?.square;
            let sentences = match values {
                Some(values) if values.own.is_proved() => vec![
                    format!("Best play after {square}."),
                    super::result_in_words(line.position()),
                ],
                Some(_) => vec![format!("The likely play after {square}, which is an estimate.")],
                None if is_good => vec![format!("The toughest defence to {square}.")],
                None if line.turn(0) == Some(self.explanation.played) => {
                    vec![format!("How {square} is refuted.")]
                }
                None => vec![format!(
                    "The tempting {square} would not work: this is how it is refuted."
                )],
            };
            let is_new = line.moves().len() > 1 && told.iter().all(|told| told.line != *line);
            is_new.then(|| Passage {
                sentences,
                line: line.clone(),
                lit: Squares::NONE,
                meaning: None,
                test: None,
            })
        };
        let lines = [Some((line, *is_good)), other_line.map(|line| (line, !is_good))];
        lines.into_iter().flatten().filter_map(passage).collect()
    }
}
