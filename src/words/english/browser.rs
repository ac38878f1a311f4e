//! The buttons, prompts and notices of a browser, where nothing names a key.

use super::{controls, prelude::*};
use crate::{
    lesson::Overlay,
    message::{Action, BrowserMessage, Control, Prompt},
};

pub(super) fn say(message: &BrowserMessage) -> Text {
    use BrowserMessage::*;
    match message {
        Button(action) => button(*action),
        Check => "Check".into(),
        Accept => "OK".into(),
        Confirm(true) => "Yes".into(),
        Confirm(false) => "No".into(),
        Side(side) | Paint(Some(side)) => text!("{side}", side),
        Paint(None) => "Erase".into(),
        PlayMoves => "Play".into(),
        Overlay(which) => overlay(*which),
        Moment { number, side, square } => text!("{number}. {side} {square}", number, side, square),
        YourNumber => "Your number".into(),
        YourAnswer => "Your answer".into(),
        ThisPuzzle => "This puzzle".into(),
        ThisGame => "This game".into(),
        ThisAnalysis => "This analysis".into(),
        ThisLesson => "This step of the lesson".into(),
        ThisPosition => "This position".into(),
        BrokenLink => "That link leads to nothing here. It may have been cut short.".into(),
        OneFileAtATime => {
            "Choose one file, with any .JOU and .TRN for WTHOR's names. To use many files as your archive, open them from the opening explorer.".into()
        }
        NoOwnPuzzles => "You have not saved a puzzle of your own yet.".into(),
        ProgressFile => "outflank-progress.json".into(),
        PuzzlesFile => "outflank-puzzles.toml".into(),
        #[cfg(feature = "program")]
        Label(which) => label(*which).into(),
    }
}

/// The screen's label, unless that is only short for want of room.
pub(super) fn button(action: Action) -> Text {
    use Action::*;
    let label = match action {
        Back => "step back",
        Compare => "compare",
        WhyNot => "why not...?",
        Glossary => "glossary",
        NextMove => "next move",
        PreviousMove => "previous move",
        FirstMove => "first move",
        LastMove => "last move",
        SwitchSide => "change side",
        NextVariation => "next variation",
        PreviousVariation => "previous variation",
        RemoveVariation => "remove move",
        BestMove => "best move",
        Promote => "make main line",
        ChooseGames => "choose games",
        MakePuzzle => "make a puzzle",
        OpenSaved => "open saved",
        Openings => "openings",
        SwapColours => "swap colours",
        Modify => "edit",
        NextExample => "examples",
        _ => controls::label_and_help(Control::Action(action)).0,
    };
    Text::from(label).capitalised()
}

fn overlay(overlay: Overlay) -> Text {
    match overlay {
        Overlay::Moves(side) => text!("{side}'s moves", side),
        Overlay::Frontier => "Frontier".into(),
        Overlay::Stable => "Stable discs".into(),
        Overlay::Regions => "Regions".into(),
        Overlay::Nothing | Overlay::Dots | Overlay::Flips => Text::EMPTY,
    }
}

pub(super) fn prompt(prompt: Prompt) -> Text {
    use Prompt::*;
    match prompt {
        Proving => "Proving it...".into(),
        FindingTheReason => "Finding the reason...".into(),
        Thinking => "Thinking...".into(),
        ChooseSquare => "Tap a square.".into(),
        ChooseSquares => "Tap each square, and then Check.".into(),
        NextTurn { number, of: of @ 2.. } => text!("Next is turn {number} of {of}.", number, of),
        MoveForBothSides => "You move for both sides.".into(),
        Edit => "Choose a colour, and tap or drag to paint discs.".into(),
        SearchGames => "A player's name".into(),
        _ => Text::EMPTY,
    }
}

#[cfg(feature = "program")]
fn label(label: crate::message::WebLabel) -> String {
    use crate::message::{Rule, WebLabel::*};
    let words = match label {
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
        Close => "Close",
        OtherActions => "Other actions",
        Text => "What the tutor says",
        Graph => "The move on the board",
        Done => "done",
        Missed => "missed",
        Begun => "begun",
        Next => "next",
        PlacedPast => "placed past",
        Skipped => "skipped",
        EarlierRows => "Show earlier ones",
        LaterRows => "Show more",

        Description => "An Othello tutor that proves what it says",
        Loading => "Loading the tutor...",
        AppNeedsScript => "The tutor needs JavaScript, and a browser from 2023 or later.",
        Menu => "Menu",
        Home => "Home",
        Paste => "Paste a game or a board",
        AboutPasting => "Moves such as f5d6c3, a diagram, a puzzle or a link",
        Open => "Open",
        OpenFile => "Open a file, or import progress",
        FileIsTooLarge => {
            "That file is larger than 32 MB, which is the most that can be opened in a browser."
        }
        Share => "Share a link",
        AboutLinks => "A link holds all of it, and none of your progress.",
        AboutLocalLinks => {
            "It opens on this computer only. A friend can paste it into their own outflank."
        }
        ExportProgress => "Export your progress",
        ExportPuzzles => "Export your puzzles",
        HowToPlay => "How to play",
        Rules => return Rule::ALL.map(super::faces::rule).join("\n"),
        ProgressNotKept => "This browser is not keeping your progress. Export it before you leave.",
        ProgramHasStopped => {
            "The program has stopped. Run outflank web again, and use the page that it opens."
        }
        KeyIsWrong => "Open the whole address that outflank web has printed, with its key.",
        TutorHasStopped => "The tutor could not go on. If you are offline, connect and try again.",
        BrowserIsTooOld => "This browser is too old. The tutor needs one from 2023 or later.",
        NewVersion => "A new version is ready.",
        Update => "Update",

        BlackPasses => "Black passes",
        WhitePasses => "White passes",
        TapASquare => "Tap a square.",
        TapTheSquares => "Tap each square, and then Check.",
        YourNumber => "Your number",
        Check => "Check",
        Hint => "Hint",
        More => "More",
        Less => "Less",
        TryAgain => "Try again",
        StartAgain => "Start again",
        Back => "Back",
        GoOn => "Go on",
        Skip => "Skip",
        Solved => "Solved",
        SolvedBefore => "You have solved this one.",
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
    };
    words.into()
}
