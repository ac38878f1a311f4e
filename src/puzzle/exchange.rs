//! What a player asks of an attempt, and what it answers.

use crate::{
    board::{Ply, Square, Squares},
    coach::Contrast,
    words::Account,
};

/// What the player can ask of an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Play(Square),
    /// The next of three hints: the idea, the area, the move.
    Hint,
    /// The last miss beside the best move, which gives the move away if it is still to be found.
    Compare,
    /// Once solved, go back and meet this defence, or the next one not yet met.
    Defence(Option<Square>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// Nothing was judged: a hint, an illegal move, a new defence.
    Remark,
    Right,
    /// The board goes back once the punishment has been seen.
    Wrong,
    Solved,
}

/// The answer to a request.
#[derive(Clone, Debug)]
pub(crate) struct Response {
    pub verdict: Verdict,
    pub headline: String,
    /// The turns to show on the board, in order.
    pub plies: Vec<Ply>,
    pub text: Vec<String>,
    pub contrast: Option<Contrast>,
    /// The squares that the text is about.
    pub lit: Squares,
    /// The explanation behind the text, for a player who asks for more.
    pub account: Option<Account>,
}

impl Response {
    pub fn new(verdict: Verdict, headline: impl Into<String>, text: Vec<String>) -> Response {
        Response {
            verdict,
            headline: headline.into(),
            plies: Vec::new(),
            text,
            contrast: None,
            lit: Squares::NONE,
            account: None,
        }
    }

    /// Adds an explanation's few sentences, and lights their squares.
    pub fn tell(&mut self, account: Account) {
        self.text.push(account.brief.text());
        self.lit = account.brief.lit;
        self.account = Some(account);
    }

    /// Takes the reason out of a solution's text, where an author's note gives it.
    pub fn yield_to_note(&mut self) {
        if let Some(account) = self.account.as_ref().filter(|_| self.verdict == Verdict::Solved) {
            self.text.retain(|text| *text != account.brief.text());
        }
    }

    pub fn remark(headline: impl Into<String>, text: impl Into<String>) -> Response {
        Response::new(Verdict::Remark, headline, vec![text.into()])
    }
}
