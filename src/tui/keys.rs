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
        Leave | Summary | Report | ReportAndRetry | Wait | SetDetail(_) => &[],
        Details => key!(','),
        Return | TryAgain | Apply | GoOn | Proceed | NextMoment | Choose => &[KeyCode::Enter],
        NextVariation => &[KeyCode::Down],
        PreviousVariation => &[KeyCode::Up],
        WhyNot => key!('/'),
        Analyse => key!('='),
        Forward | NextExample => &[KeyCode::Enter, KeyCode::Right],
        NextMove => &[KeyCode::Right],
        Back | PreviousMove => &[KeyCode::Left],
        FirstMove => &[KeyCode::Home],
        LastMove => &[KeyCode::End],
        Hint | Repair | Drill | DrillRepertoire | ShowMove => key!('i'),
        Lesson | SetGoal => key!('l'),
        More | Mirror => key!('m'),
        NextPuzzle | NextStep | NextPoint | NextMistake | SetTitle | NewGame | BestMove
        | NextHabit => key!('n'),
        Defence | SwitchCoach | OpenSaved | NamedOpenings => key!('o'),
        PreviousPuzzle | PreviousStep | PreviousPoint | PreviousMistake | MakePuzzle => key!('p'),
        Restart | Review | Retry | Rotate | AnotherRound | RemoveVariation | ShowRepertoire
        | Remove => key!('r'),
        Save | SwitchSide | SaveAnalysis | AddToRepertoire | Stop | Resume => key!('s'),
        PlayOut | TurningPoint | SwitchTurn => key!('t'),
        TakeBack | Undo => key!('u'),
        Compare | Try => key!('v'),
        Glossary | CloseGlossary | SwapColours | Openings => key!('w'),
        Explore => key!('x'),
        Redo => key!('y'),
        Reset | Deeper | SearchOn => key!('z'),
    }
}
