//! One idea's account of why a move is better than another.

use super::{Cause, Continuation, Idea, Sentence};
use crate::board::{Square, Squares};

/// How easily a learner sees a story on the board, and takes it to the next game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Plainness {
    /// It is a cause, but no pattern that can be shown on the board.
    Faint = 2,
    /// It is true of many moves, or lies some turns ahead.
    General = 4,
    Plain = 6,
    /// One of the patterns that players know by sight.
    Vivid = 8,
    /// A corner, or the whole game, is seen to be won or lost.
    Stark = 11,
}

/// The move in whose play the idea is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Focus {
    Better,
    Worse,
}

/// It has some sentences about each of the two moves. Either move's can be told first, and the
/// first sentence of each can stand alone.
#[derive(Clone, Debug)]
pub(crate) struct Story {
    pub idea: Idea,
    pub plainness: Plainness,
    pub cause: Cause,
    pub focus: Focus,
    /// Whether the better move deserves credit for avoiding the worse move's fault.
    pub is_two_sided: bool,
    pub better: Vec<Sentence>,
    pub worse: Vec<Sentence>,
}

impl Story {
    /// What the better move achieves.
    pub(super) fn merit(idea: Idea, plainness: Plainness, cause: Cause) -> Story {
        let focus = Focus::Better;
        Story {
            idea,
            plainness,
            cause,
            focus,
            is_two_sided: false,
            better: Vec::new(),
            worse: Vec::new(),
        }
    }

    /// What the worse move allows or spoils.
    pub(super) fn fault(idea: Idea, plainness: Plainness, cause: Cause) -> Story {
        Story { focus: Focus::Worse, ..Story::merit(idea, plainness, cause) }
    }

    pub(super) fn better(mut self, sentences: impl IntoIterator<Item = Sentence>) -> Story {
        self.better.extend(sentences);
        self
    }

    pub(super) fn worse(mut self, sentences: impl IntoIterator<Item = Sentence>) -> Story {
        self.worse.extend(sentences);
        self
    }

    pub(super) fn two_sided(self) -> Story {
        Story { is_two_sided: true, ..self }
    }

    /// The story as it is told to the player of one of its two moves.
    pub fn told_of(self, own: Focus) -> Story {
        if self.is_two_sided && own == Focus::Better { Story { focus: own, ..self } } else { self }
    }

    pub fn part(&self, focus: Focus) -> &[Sentence] {
        match focus {
            Focus::Better => &self.better,
            Focus::Worse => &self.worse,
        }
    }

    /// Whether it has another story's idea, or says again who gets the same corner.
    pub fn repeats(&self, other: &Story) -> bool {
        use Idea::*;
        let is_bare = matches!(self.idea, OpenCorner | ContestedSquare | Access | StableDiscs);
        let corner = self.cause.change.squares() & other.cause.change.squares() & Squares::CORNERS;
        self.idea == other.idea || is_bare && !corner.is_empty()
    }

    pub fn is_vivid(&self) -> bool {
        self.plainness >= Plainness::Vivid
    }

    /// Whether it is about something that is worth many discs. A move that gives that up and still
    /// loses little has gained something in return, so the story would mislead.
    pub fn is_a_large_matter(&self) -> bool {
        use Idea::*;
        let is_a_corner =
            matches!(self.idea, OpenCorner | XSquare | CSquare | CornerDefence | Sacrifice);
        is_a_corner || matches!(self.idea, UnbalancedEdge | LineControl | Reserve)
    }

    /// The higher, the sooner it is told.
    pub fn rank(&self) -> f64 {
        f64::from(self.plainness as u8) * (1.0 + self.cause.share)
    }
}

/// A pattern that is seen in one move, whatever the other moves do.
#[derive(Clone, Debug)]
pub(crate) struct Merit {
    pub idea: Idea,
    pub(super) plainness: Plainness,
    pub(super) sentences: Vec<Sentence>,
    /// The square that it wins.
    pub(super) prize: Option<Square>,
    /// A corner that it lets the opponent take for the prize.
    pub(super) offer: Option<Square>,
}

impl Merit {
    pub(super) fn new(
        idea: Idea,
        plainness: Plainness,
        sentences: impl IntoIterator<Item = Sentence>,
    ) -> Merit {
        let sentences = sentences.into_iter().collect();
        Merit { idea, plainness, sentences, prize: None, offer: None }
    }

    pub(super) fn winning(self, prize: Option<Square>) -> Merit {
        Merit { prize, ..self }
    }

    /// Whether a player would see it as the purpose of the move, even if the move is not best.
    pub fn is_the_plan_of(&self, choice: &Continuation) -> bool {
        let is_won = self.prize.is_some_and(|prize| choice.wins(choice.played.side(), prize));
        self.offer.is_some() || is_won && matches!(self.idea, Idea::Wedge | Idea::Swindle)
    }

    /// As the story of a move that is compared with none.
    pub fn into_story(self) -> Story {
        Story::merit(self.idea, self.plainness, Cause::PROOF).better(self.sentences)
    }
}
