//! Claims in sentences. Every move that leads to a claim's position is said before the claim.

use super::{facts, ideas, prelude::*};
use crate::{
    board::{Game, Move, Played, Side},
    ideas::{Claim, Fact, Idea, Link, Sentence},
};

/// More moves than this are not listed: they are "best play", and the line has them.
const MOVES_LISTED: usize = 3;

/// Who or what a clause's verbs agree with.
#[derive(Clone, Copy)]
pub(super) enum Topic {
    Move,
    /// The move that was not played.
    OtherMove,
    /// The same, after its first verb.
    OtherMoveAgain,
    Player(Party),
}

impl Topic {
    pub fn verb(self, verb: &str) -> Text {
        match self {
            Topic::Move => third_person(verb),
            Topic::OtherMove => text!("would {verb}", verb),
            Topic::OtherMoveAgain => verb.into(),
            Topic::Player(party) => party.verb(verb),
        }
    }
}

/// Says the sentences of one passage, and remembers how far their line has been told.
pub(super) struct Speaker {
    reader: Option<Side>,
    /// The explained move.
    played: Played,
    /// What to call that move, if not by its square.
    alias: Option<&'static str>,
    said: Game,
    /// Whether the sentence has said what another move would do.
    is_imagining: bool,
}

impl Speaker {
    pub fn new(played: Played, reader: Option<Side>) -> Speaker {
        Speaker { reader, played, alias: None, said: Game::new(played.before), is_imagining: false }
    }

    pub fn calling_it(self, alias: &'static str) -> Speaker {
        Speaker { alias: Some(alias), ..self }
    }

    pub fn party(&self, side: Side) -> Party {
        Party::of(side, self.reader).imagined(self.is_imagining)
    }

    /// A move that is to come.
    pub fn any_move(&self) -> Topic {
        if self.is_imagining { Topic::OtherMove } else { Topic::Move }
    }

    pub fn sentence(&mut self, sentence: &Sentence) -> Text {
        let mut text = Text::EMPTY;
        let mut subject = None;
        self.is_imagining = false;
        for (at, claim) in sentence.claims.iter().enumerate() {
            let previous = at.checked_sub(1).map(|at| &sentence.claims[at]);
            text.push(&self.clause(claim, previous, &mut subject));
        }
        text!("{}.", text.capitalised())
    }

    /// `subject` is that of the clause before, and becomes this one's.
    fn clause(
        &mut self,
        claim: &Claim,
        previous: Option<&Claim>,
        subject: &mut Option<Topic>,
    ) -> Text {
        let link = match claim.link {
            _ if previous.is_none() && claim.link != Link::If => "",
            Link::If if previous.is_some() => ": if ",
            _ if previous.is_some_and(|previous| matches!(previous.fact, Fact::Named(_))) => ": ",
            Link::If => "if ",
            Link::Start | Link::Then => ", ",
            Link::And => ", and ",
            Link::So => ", so ",
            Link::But => ", but ",
            Link::Which => ", which ",
        };
        match (claim.fact, claim.subject(), previous) {
            (Fact::Named(idea), _, Some(previous)) => {
                text!(": {}", ideas::word_for(idea, previous))
            }
            (Fact::Named(idea), _, None) => {
                let (lead, named) = self.introduce(claim);
                let verb = if idea == Idea::StonerTrap { "set" } else { "be" };
                let verb = self.subject_of(&claim.line).verb(verb);
                text!("{lead}{named} {verb} {}", ideas::name(idea), lead, named, verb)
            }
            (_, Some(played), Some(previous)) if previous.subject() == Some(played) => {
                let own = subject.unwrap_or(Topic::Move);
                let (link, topic) = match own {
                    Topic::Player(_) if previous.link == Link::If => (" and ", own),
                    Topic::Player(_)
                        if matches!(previous.fact, Fact::Plays | Fact::WouldRatherPass)
                            && !played.square.is_corner() =>
                    {
                        *subject = Some(Topic::Move);
                        (", which ", Topic::Move)
                    }
                    Topic::OtherMove => (link, Topic::OtherMoveAgain),
                    _ => (link, own),
                };
                text!("{link}{}", facts::of_a_move(self, claim, played, topic), link)
            }
            (_, Some(played), None) if claim.link == Link::If => {
                let lead = self.lead_to(&claim.line.prefix(claim.line.moves().len() - 1));
                text!("{lead}if {}", self.about_a_move(claim, played, previous, subject), lead)
            }
            (_, Some(played), _) => {
                text!("{link}{}", self.about_a_move(claim, played, previous, subject), link)
            }
            (fact, None, _) => {
                let lead = match fact {
                    Fact::GoesOn => Text::EMPTY,
                    Fact::Passes(_) => {
                        self.lead_to(&claim.line.prefix(claim.line.moves().len() - 1))
                    }
                    Fact::Gets(..) | Fact::GetsLast(..) | Fact::Keeps(..) => {
                        self.lead_through(claim)
                    }
                    _ if claim.line.moves().is_empty() => Text::EMPTY,
                    _ => self.lead_to(&claim.line),
                };
                let words = facts::of_a_position(self, claim);
                if matches!(fact, Fact::Passes(_)) {
                    self.said = claim.line.clone();
                }
                text!("{link}{lead}{words}", link, lead, words)
            }
        }
    }

    fn about_a_move(
        &mut self,
        claim: &Claim,
        played: Played,
        previous: Option<&Claim>,
        subject: &mut Option<Topic>,
    ) -> Text {
        let player = self.party(played.side());
        let is_first = claim.line.moves().len() == 1;
        let (lead, named) = self.introduce(claim);
        let own = if is_first { self.subject_of(&claim.line) } else { Topic::Player(player) };
        *subject = Some(own);
        self.is_imagining |= matches!(own, Topic::OtherMove);
        let was_named =
            previous.is_some_and(|previous| previous.fact.squares().contains(played.square));
        match claim.fact {
            Fact::Plays if is_first && was_named => match own {
                Topic::OtherMove => text!("{player} should take it first", player),
                _ => text!("{} it first", player.does("take")),
            },
            Fact::Plays if is_first && played.square.is_corner() => {
                text!("{named} {} the corner", own.verb("take"), named)
            }
            Fact::Plays if is_first => {
                let they_want = Party::of(played.opponent(), self.reader).does("want");
                text!("{named} {} the square that {they_want}", own.verb("take"), named, they_want)
            }
            _ if is_first => text!("{named} {}", facts::of_a_move(self, claim, played, own), named),
            Fact::Plays | Fact::Wedges(_) | Fact::WouldRatherPass => {
                text!("{lead}{player} {}", facts::of_a_move(self, claim, played, own), lead, player)
            }
            _ => {
                *subject = Some(Topic::Move);
                let words = facts::of_a_move(self, claim, played, Topic::Move);
                text!("{lead}{named} {words}", lead, named, words)
            }
        }
    }

    /// Whether a line starts with another move than the explained one.
    fn is_another(&self, line: &Game) -> bool {
        line.turn(0) != Some(self.played)
    }

    fn subject_of(&self, line: &Game) -> Topic {
        if line.moves().len() == 1 && self.is_another(line) {
            Topic::OtherMove
        } else {
            Topic::Move
        }
    }

    /// The moves before a claim's last one that have not been said, and the name of that move.
    fn introduce(&mut self, claim: &Claim) -> (Text, Text) {
        let last = claim.line.before_last_move().unwrap_or_else(|| claim.line.clone());
        let is_said = claim.line == self.said;
        let lead = if is_said { Text::EMPTY } else { self.lead_to(&last) };
        self.said = claim.line.clone();
        (lead, self.turn_name(&claim.line, last.moves().len()))
    }

    /// "g7", "White's h8", "White's pass"
    fn turn_name(&self, line: &Game, turn: usize) -> Text {
        let Some(ply) = line.plies().nth(turn) else { return Text::EMPTY };
        match (turn, self.alias) {
            (0, Some(alias)) => alias.into(),
            (0, None) if self.is_another(line) => text!("{} instead", ply.played),
            (0, None) => text!("{}", ply.played),
            _ => text!("{} {}", self.party(ply.side()).own(), ply.played),
        }
    }

    /// The turns of a line that have still to be said.
    fn unsaid(&self, line: &Game) -> std::ops::Range<usize> {
        let from = if line.begins_with(&self.said) { self.said.moves().len() } else { 0 };
        from..line.moves().len()
    }

    /// "after g7 and White's h8, "
    fn lead_to(&mut self, line: &Game) -> Text {
        let unsaid = self.unsaid(line);
        let lead = match unsaid.len() {
            0 => Text::EMPTY,
            1..=MOVES_LISTED if unsaid.start == 0 && self.is_another(line) => {
                let rest = (1..unsaid.end).map(|turn| self.turn_name(line, turn));
                let then =
                    if unsaid.end > 1 { text!("after {}, ", and(rest)) } else { Text::EMPTY };
                text!("with {}, {then}", self.turn_name(line, 0), then)
            }
            1..=MOVES_LISTED => {
                text!("after {}, ", and(unsaid.map(|turn| self.turn_name(line, turn))))
            }
            _ if unsaid.start == 0 => text!("with best play after {}, ", self.turn_name(line, 0)),
            _ => "later, with best play, ".into(),
        };
        self.said = line.clone();
        lead
    }

    /// The same for a claim about a whole line, which names some of its moves itself.
    fn lead_through(&mut self, claim: &Claim) -> Text {
        let Claim { line, fact, .. } = claim;
        let unsaid = self.unsaid(line);
        let named =
            if let Fact::GetsLast(_, _, last) = fact { (*last).into() } else { fact.squares() };
        let is_named = |played: &Move| played.square().is_some_and(|square| named.contains(square));
        let is_all_named = !matches!(fact, Fact::Keeps(..))
            && line.moves()[unsaid.start.max(1)..].iter().all(is_named);
        self.said = line.clone();
        match (unsaid.start, is_all_named) {
            (0, true) => text!("after {}, ", self.turn_name(line, 0)),
            (0, false) => text!("with best play after {}, ", self.turn_name(line, 0)),
            (_, true) => Text::EMPTY,
            (_, false) => "with best play ".into(),
        }
    }
}
