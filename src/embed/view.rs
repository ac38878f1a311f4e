//! What a session shows. It hides the activities' own view, which is free to change.

use crate::{
    activity::{self, Prominence},
    board::{Position, Squares},
    message::{Action, Control, Message, Prompt},
    words::{Text, Words},
};

/// What a [`Session`](super::Session) shows at one moment. Its wording may change from release to
/// release.
#[derive(Clone, Debug)]
pub struct View(pub(super) activity::View<Text>);

/// The answer that a view is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wanted {
    /// There are only the offers.
    Nothing,
    /// For [`Session::play`](super::Session::play).
    Square,
    /// For [`Session::pick`](super::Session::pick).
    Squares,
    /// For [`Session::count`](super::Session::count).
    Number,
}

/// Something that the player can do, other than answer with a square or a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer(pub(super) Action);

/// The offers that a program may want to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OfferKind {
    /// The next hint.
    Hint,
    /// The rest of the last explanation.
    More,
    /// On through a line, a lesson or a game.
    Forward,
    /// The same way back.
    Back,
    /// Back to the board, from a refutation, a comparison or a page.
    Return,
    /// Anything else. A later release may give it a kind of its own.
    Other,
}

impl View {
    /// The heading.
    pub fn title(&self) -> String {
        self.0.title.to_string()
    }

    /// The position on the board, if one board is shown.
    pub fn position(&self) -> Option<Position> {
        self.0.board().map(|board| board.line.position())
    }

    /// The squares that the text is about.
    pub fn lit(&self) -> Squares {
        self.0.board().map_or(Squares::NONE, |board| board.lit)
    }

    /// The tutor's words, a paragraph each.
    pub fn text(&self) -> Vec<String> {
        self.0.panel.iter().map(|paragraph| paragraph.text.to_string()).collect()
    }

    /// What kind of answer it waits for.
    pub fn wanted(&self) -> Wanted {
        match self.0.wanted {
            activity::Wanted::Square => Wanted::Square,
            activity::Wanted::Squares => Wanted::Squares,
            activity::Wanted::Number => Wanted::Number,
            _ => Wanted::Nothing,
        }
    }

    /// Whether it shows a puzzle that has been solved. A lesson's exercise is not one.
    pub fn is_solved(&self) -> bool {
        matches!(self.0.prompt, Prompt::Solved { .. })
    }

    /// What applies now, the most useful first.
    pub fn offers(&self) -> Vec<Offer> {
        let applying = self.0.offers.iter().filter(|offer| offer.prominence != Prominence::Dormant);
        // The analysis board needs a store to save in, and a file needs somewhere to go.
        let applying =
            applying.filter(|offer| ![Action::Analyse, Action::WriteOut].contains(&offer.action));
        applying.map(|offer| Offer(offer.action)).collect()
    }
}

impl Offer {
    /// What it does, whatever its label says.
    pub fn kind(&self) -> OfferKind {
        match self.0 {
            Action::Hint => OfferKind::Hint,
            Action::More => OfferKind::More,
            Action::Forward | Action::NextMove | Action::GoOn => OfferKind::Forward,
            Action::Back | Action::PreviousMove => OfferKind::Back,
            Action::Return | Action::TryAgain | Action::Proceed | Action::CloseGlossary => {
                OfferKind::Return
            }
            _ => OfferKind::Other,
        }
    }

    /// A word or two, for a button.
    pub fn label(&self) -> String {
        Words::embedded().say(Message::Label(Control::Action(self.0))).to_string()
    }

    /// A line that says what it does.
    pub fn help(&self) -> String {
        Words::embedded().say(Message::Help(Control::Action(self.0))).to_string()
    }
}
