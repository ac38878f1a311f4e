//! The tutor's answer to a move or a request.

use super::prelude::*;
use crate::{
    board::{IllegalMove, Ply, Position, Squares},
    coach::{Account, Contrast},
};

/// What the tutor makes of what the player did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Reaction {
    /// Nothing was judged: a hint, an illegal move, a new defence.
    #[default]
    Remark,
    Right,
    Wrong,
    Solved,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Response {
    pub reaction: Reaction,
    pub headline: Option<Message>,
    pub text: Vec<Message>,
    /// The turns to show on the board, in order.
    pub plies: Vec<Ply>,
    pub contrast: Option<Contrast>,
    /// The squares that the text is about.
    pub lit: Squares,
    /// The explanation behind the text, for a player who asks for more.
    pub account: Option<Arc<Account>>,
}

impl Response {
    pub fn new(reaction: Reaction, headline: impl Into<Message>) -> Response {
        Response { reaction, headline: Some(headline.into()), ..Response::default() }
    }

    pub fn remark(headline: impl Into<Message>, text: impl Into<Message>) -> Response {
        Response { text: vec![text.into()], ..Response::new(Reaction::Remark, headline) }
    }

    pub fn not_legal(position: Position, illegal: IllegalMove) -> Response {
        Response::remark(BoardMessage::NotLegal, BoardMessage::WhyIllegal(position, illegal))
    }

    pub fn add(&mut self, text: impl Into<Message>) {
        self.text.push(text.into());
    }

    /// Adds an explanation's few sentences, and lights their squares.
    pub fn explain(&mut self, account: Arc<Account>) {
        self.add(Message::brief(&account));
        self.lit = account.brief().lit;
        self.account = Some(account);
    }

    /// Takes the reason and its lights out of a solution, where an author's note gives both.
    pub fn yield_to_note(&mut self, noted: Squares) {
        if self.reaction == Reaction::Solved {
            self.lit = noted;
            self.text.retain(|text| !matches!(text, Message::Coach(CoachMessage::Passage(..))));
        }
    }

    pub fn tell_headline(&self, view: &mut View) {
        let tone = match self.reaction {
            Reaction::Remark => Tone::Strong,
            Reaction::Right | Reaction::Solved => Tone::Right,
            Reaction::Wrong => Tone::Wrong,
        };
        view.tell_all(tone, self.headline.clone());
    }

    pub fn tell_text(&self, view: &mut View) {
        view.tell_all(Tone::Plain, self.text.clone());
    }

    pub fn tell(&self, view: &mut View) {
        self.tell_headline(view);
        self.tell_text(view);
    }
}
