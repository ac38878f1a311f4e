//! Composing a puzzle.

use super::{check, controls, prelude::*};
use crate::message::{Action, Control, Detail, EditorMessage};

pub(super) fn say(message: &EditorMessage, face: Face) -> Text {
    use EditorMessage::*;
    match message {
        Title { name, is_saved: true } => text!("Editing: {}", heading(name.as_deref())),
        Title { name, is_saved: false } => {
            text!("Editing: {} (not saved)", heading(name.as_deref()))
        }
        NewPuzzle => "New puzzle".into(),
        FileName => "my puzzle".into(),
        Goal { goal, is_guess: false } => text!("Goal: {}", goal_name(*goal)),
        Goal { goal, is_guess: true } => text!("Goal: {} (a guess)", goal_name(*goal)),
        Checking => "Checking...".into(),
        Verdict(verdict) => check::verdict(verdict).capitalised(),
        Assumed(assumed) => text!("Note: {assumed}.", assumed),

        NothingToLoad => "There is no Othello board or game in that.".into(),
        OnlyTheFirst => "That holds more than one board or game, and this is the first.".into(),
        OldWordsAreKept => text!(
            "The hint, notes and themes are those of the old board. {} to change them.",
            match face {
                Face::Screen => "Press ,",
                Face::Browser => "Choose Details",
                Face::Dialogue | Face::Embedded => "Type details",
            }
        ),
        KeyMayNotBeBest(best) => text!(
            "By estimate the best move is {}. A key only meets its goal, and may be a poor move.",
            any_of(*best)
        ),
        LabelsAreDropped { id, rating } => {
            let labels = [id.then_some("id"), rating.then_some("rating")];
            let labels = and(labels.into_iter().flatten());
            text!("It is another puzzle now, without the old {labels}.", labels)
        }
        LineIsDropped(line) => {
            text!("The solution {} no longer works, and is left out.", transcript(line))
        }
        DirectionIsKept(word) => {
            text!("The squares in its text have turned too, but it still says \"{word}\".", word)
        }
        DetailRow(detail, value) => {
            let name = controls::label_and_help(Control::Action(Action::SetDetail(*detail))).0;
            text!("{name}: {value}", name, value).capitalised()
        }
        AskDetail(detail) => match detail {
            Detail::Solution => "What is the solution?",
            Detail::Keys => "How many keys are intended?",
            Detail::Hint => "What is the first hint?",
            Detail::Notes => "What is shown once it is solved?",
            Detail::Themes => "What are the themes?",
            Detail::Author => "Who is the author?",
        }
        .into(),
        DetailExample(Detail::Solution) => {
            "For example: e8 b2 (c2 h1) a1, or for two keys: d1 or a5.".into()
        }
        DetailExample(Detail::Themes) => "For example: wedge, quiet move.".into(),
        DetailExample(_) => Text::EMPTY,
        BadCount => "Give a number from 1 to 60.".into(),
        NothingToRepair => "It is sound: there is nothing to repair.".into(),
        WaitForTheVerdict => "Wait for the verdict first.".into(),
        LookingForRepairs => "Looking for repairs...".into(),
        RepairNumber { number, of } => text!("Repair {number} of {of}", number, of),

        AskGoal => "What is the goal?".into(),
        GoalExamples => text!(
            "For example: corner in 2, h8 in 3, a1 or h1 in 2, corner in 2 and win, pass in 2, wipeout in 2, leave 1, defend 2, win, win by 10, draw, best, control, strong move. {}, and outflank looks for one.",
            if matches!(face, Face::Screen | Face::Browser) {
                "Leave it empty"
            } else {
                "Give a dash"
            }
        ),
        AskTitle => "What is the title?".into(),
        HowToAnswer => match face {
            Face::Screen | Face::Embedded => "Enter accepts, and Esc cancels.".into(),
            Face::Browser => Text::EMPTY,
            Face::Dialogue => "A dash leaves it without one.".into(),
        },
        AskName => "Save as:".into(),
        WhereNamesGo if face == Face::Browser => "It goes among your own puzzles.".into(),
        BadName if face == Face::Browser => "Give a plain name, with no slash in it.".into(),
        HowToOverwrite | HowToDiscard if face == Face::Browser => Text::EMPTY,
        Saved(_) if face == Face::Browser => "Saved among your own puzzles.".into(),
        WhereNamesGo => {
            "A plain name goes among your own puzzles. A name that ends in .toml is a path.".into()
        }
        BadName => "Give a plain name, or a path that ends in .toml.".into(),
        AskToOverwrite(name) => text!("Overwrite \"{name}\"?", name),
        IsIn(path) => text!("It is in {}.", shown(path)),
        HasChangedSince => {
            "What you changed has also been changed there since you opened it.".into()
        }
        HowToOverwrite => "y overwrites it, and n goes back.".into(),
        AskToDiscard => "Leave without saving?".into(),
        ChangesWillBeLost => "Your changes will be lost.".into(),
        HowToDiscard => "y leaves, and n goes back.".into(),
        ChangesWereLost => "The changes were not saved.".into(),
        AddedAtTheEnd => {
            "The puzzle that you opened is no longer there, so this one went at the end.".into()
        }
        Saved(path) => text!("Saved in {}.", shown(path)),
    }
}
