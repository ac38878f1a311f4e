//! The key for each action.

use crossterm::event::KeyCode;

use super::screen::letter;
use crate::message::Action;

/// The first is the one that the footer shows. Some actions are for the dialogue alone.
pub(super) fn keys(action: Action) -> &'static [KeyCode] {
    use Action::*;
    macro_rules! key {
        ($letter:literal) => {
            const { &[letter($letter)] }
        };
    }
    match action {
        Leave | Summary | Report | ReportAndRetry | Wait => &[],
        Return | TryAgain | Apply | GoOn | Proceed | NextMoment => &[KeyCode::Enter],
        Forward => &[KeyCode::Enter, KeyCode::Right],
        NextMove => &[KeyCode::Right],
        Back | PreviousMove => &[KeyCode::Left],
        FirstMove => &[KeyCode::Home],
        LastMove => &[KeyCode::End],
        Hint | Repair | Drill => key!('i'),
        Lesson | SetGoal => key!('l'),
        More | Mirror => key!('m'),
        NextPuzzle | NextStep | NextPoint | NextMistake | SetTitle | NewGame => key!('n'),
        Defence | SwitchCoach => key!('o'),
        PreviousPuzzle | PreviousStep | PreviousPoint | PreviousMistake => key!('p'),
        Restart | Review | Retry | Rotate | AnotherRound => key!('r'),
        Save | SwitchSide => key!('s'),
        PlayOut | TurningPoint | SwitchTurn => key!('t'),
        TakeBack | Undo => key!('u'),
        Compare | Try => key!('v'),
        Glossary | CloseGlossary | SwapColours => key!('w'),
        Explore => key!('x'),
        Redo => key!('y'),
        Reset | Deeper => key!('z'),
    }
}
