//! The exported page and its worksheet.

use super::{account::passage, prelude::*};
use crate::message::{PageLabel, PageMessage};

pub(super) fn say(message: &PageMessage) -> Text {
    use PageMessage::*;
    match message {
        Label(which) => label(*which).into(),
        Title { lessons: 0, .. } => "Othello puzzles".into(),
        Title { puzzles: 0, .. } => "Othello lessons".into(),
        Title { .. } => "Othello lessons and puzzles".into(),
        Untitled(number) => text!("Puzzle {number}", number),
        WhereAnswersAre => "note: to see or print the answers, add #answers to the page's address. Print gives the worksheet alone.".into(),
        EndsEarly => "It stops here: the rest has too many branches for this page.".into(),
        NoOtherDefences => "The other defences have too many branches for this page.".into(),
        Defence(square) => text!("What if {square}?", square),
        Key { line, account } => {
            let idea = account.explanation.idea().map(|idea| text!(" Idea: {}.", idea_name(idea)));
            text!("{}. {}{}", transcript(line), passage(account, 0), idea.unwrap_or_default())
        }
        OnlyAPass => "The only move is to pass.".into(),
        OtherKeys { origin, keys } => text!(
            "warning: {}: the keys are {}, which is not what its file says; see `outflank check`. The page accepts every correct move.",
            origin.to_string(),
            all_of(*keys)
        ),
        Shortened { early, undefended } => {
            let parts = [(*early, "ends early"), (*undefended, "leaves out the other defences")];
            let said = parts.into_iter().filter(|part| part.0 > 0);
            let said =
                said.map(|(count, what)| text!("{what} in {}", counted(count, "exercise"), what));
            text!("note: to stay small, the page {}, and says so there.", and(said))
        }
    }
}

fn label(label: PageLabel) -> &'static str {
    use PageLabel::*;
    match label {
        Language => "en",
        NeedsScript => {
            "To play on the board, open this file in a browser, with JavaScript on. Here it is as a worksheet."
        }
        Contents => "Contents",
        Print => "Print",
        Board => "The board. The arrows choose a square, and Enter takes it.",
        Black => "black",
        White => "white",
        Empty => "empty",
        Marked => "marked",
        Legal => "legal move",
        BlackPasses => "Black passes",
        WhitePasses => "White passes",
        TapASquare => "Tap a square.",
        TapTheSquares => "Tap each square, and then Check.",
        YourNumber => "Your number",
        Check => "Check",
        Hint => "Hint",
        More => "More",
        TryAgain => "Try again",
        StartAgain => "Start again",
        Back => "Back",
        GoOn => "Go on",
        Skip => "Skip",
        Solved => "Solved",
        Tried => "Tried",
        Result => "Your result",
        AboutTheResult => "Copy it or save it, and give it to your teacher.",
        YourName => "Your name",
        NameIsNeeded => "Write your name first.",
        Copy => "Copy",
        Copied => "Copied.",
        CopyByHand => "It is selected: copy it from the box.",
        Save => "Save",
        NotKept => {
            "This browser does not keep your marks. Copy your result before you close the page."
        }
        Forget => "Clear for the next pupil",
        AskToForget => "Forget this name and all its answers?",
        Name => "Name",
        Date => "Date",
        Answer => "Answer",
        Answers => "Answers",
    }
}
