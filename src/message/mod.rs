//! What passes between the tutor and its faces: commands that go in, and messages that come out.
//!
//! A message is data. It says what is to be said, and only `words` knows how.

mod board;
mod browser;
mod check;
mod command;
#[cfg(feature = "program")]
mod faces;
mod learning;
mod menus;
mod playing;
mod preparing;
#[cfg(feature = "program")]
mod report;
#[cfg(feature = "program")]
mod teaching;

use std::sync::Arc;

pub(crate) use board::{BoardMessage, Caption, CoachMessage};
pub(crate) use browser::BrowserMessage;
pub(crate) use check::{CheckMessage, EditorMessage};
pub(crate) use command::{Action, Command, Detail, Prompt};
pub(crate) use learning::{
    LessonMessage, PathMessage, ProgressMessage, PuzzleMessage, QuizMessage,
};
pub(crate) use menus::{
    Band, EndingsOption, GameOption, Group, HomeEntry, MenuMessage, PuzzleFilter, Setting, Tried,
};
pub(crate) use playing::{GameMessage, ReviewMessage};
pub(crate) use preparing::{
    AnalysisMessage, ArchiveMessage, DrillTally, FileMessage, OpeningMessage, RepertoireMessage,
    SurveyMessage,
};
#[cfg(feature = "program")]
pub(crate) use {
    browser::WebLabel,
    faces::{Control, DialogueMessage, Rule, ScreenMessage},
    report::{ReportMessage, Ruling},
    teaching::{ClassMessage, Mark, MissedIdea, PageMessage},
};

use crate::{coach::Account, game::Critique, lesson::Paragraph, notation::ReadError};

/// Without the program's screen, only an action has a label and a line of help.
#[cfg(not(feature = "program"))]
#[derive(Clone, Copy, Debug)]
pub(crate) enum Control {
    Action(Action),
}

macro_rules! messages {
    ($($(#[$only:meta])? $subject:ident($kind:ident),)*) => {
        /// Anything that the tutor or a screen says.
        #[derive(Clone, Debug)]
        pub(crate) enum Message {
            Nothing,
            /// A person's own words, in which the squares that they name are picked out.
            Authored(String),
            /// A name, a path or an error, which is shown as it is.
            Verbatim(String),
            /// A lesson's words, with their facts filled in.
            Written(Paragraph),
            /// The word or two for a control.
            Label(Control),
            /// The line about a control in the help.
            Help(Control),
            $($(#[$only])? $subject($kind),)*
        }

        $($(#[$only])? impl From<$kind> for Message {
            fn from(message: $kind) -> Message {
                Message::$subject(message)
            }
        })*
    };
}

messages! {
    Board(BoardMessage),
    Caption(Caption),
    Coach(CoachMessage),
    Puzzle(PuzzleMessage),
    Lesson(LessonMessage),
    Progress(ProgressMessage),
    Path(PathMessage),
    Quiz(QuizMessage),
    Game(GameMessage),
    Review(ReviewMessage),
    Analysis(AnalysisMessage),
    Opening(OpeningMessage),
    Archive(ArchiveMessage),
    Repertoire(RepertoireMessage),
    Survey(SurveyMessage),
    File(FileMessage),
    Check(CheckMessage),
    Editor(EditorMessage),
    Prompt(Prompt),
    #[cfg(feature = "program")]
    Screen(ScreenMessage),
    Menu(MenuMessage),
    Browser(BrowserMessage),
    #[cfg(feature = "program")]
    Dialogue(DialogueMessage),
    #[cfg(feature = "program")]
    Report(ReportMessage),
    #[cfg(feature = "program")]
    Page(PageMessage),
    #[cfg(feature = "program")]
    Class(ClassMessage),
}

impl Message {
    /// The few sentences that start with the idea.
    pub fn brief(account: &Arc<Account>) -> Message {
        CoachMessage::Passage(account.clone(), 0).into()
    }

    pub fn verbatim(text: impl ToString) -> Message {
        Message::Verbatim(text.to_string())
    }
}

impl From<ReadError> for Message {
    fn from(error: ReadError) -> Message {
        Message::Verbatim(error.in_brief())
    }
}

impl From<&Critique> for Message {
    fn from(critique: &Critique) -> Message {
        Message::brief(&critique.account)
    }
}

impl From<&Paragraph> for Message {
    fn from(paragraph: &Paragraph) -> Message {
        Message::Written(paragraph.clone())
    }
}
