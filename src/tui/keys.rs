//! The key for each action, and what a key is bound to.

use crossterm::event::KeyCode;

use crate::message::{Action, Control};

/// A key and what it is for. The keys, the footer and the help all read one list of these.
#[derive(Clone, Copy, Debug)]
pub(super) struct Binding {
    pub key: KeyCode,
    pub control: Control,
    /// Whether it is a second key for the control before it.
    pub is_second: bool,
    /// The help lists it either way.
    pub is_in_footer: bool,
}

impl Binding {
    pub const fn new(key: KeyCode, control: Control) -> Binding {
        Binding { key, control, is_second: false, is_in_footer: true }
    }

    pub const fn minor(key: KeyCode, control: Control) -> Binding {
        Binding { is_in_footer: false, ..Binding::new(key, control) }
    }

    pub const fn second(key: KeyCode, control: Control) -> Binding {
        Binding { is_second: true, ..Binding::minor(key, control) }
    }

    pub fn key_name(self) -> String {
        match self.key {
            KeyCode::Enter => "Enter".into(),
            key => key.to_string(),
        }
    }
}

/// The key of a shortcut. Used in a constant, it refuses to compile one that would steal a move.
pub(super) const fn letter(key: char) -> KeyCode {
    assert!(!matches!(key, 'a'..='h' | '1'..='8'), "these keys type moves");
    KeyCode::Char(key)
}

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
        Details | WriteNote => key!(','),
        WriteOut => key!('>'),
        Promote => key!('+'),
        Return | TryAgain | Apply | GoOn | Proceed | NextMoment | Choose | Open | StartGame => {
            &[KeyCode::Enter]
        }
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
        Lesson | SetGoal | FilterLevel | ListGames => key!('l'),
        More | Mirror | Modify | Scout => key!('m'),
        NextPuzzle | NextStep | NextPoint | NextMistake | SetTitle | NewGame | BestMove
        | NextHabit => key!('n'),
        Defence | SwitchCoach | OpenSaved | NamedOpenings | FilterGoal => key!('o'),
        PreviousPuzzle | PreviousStep | PreviousPoint | PreviousMistake | MakePuzzle
        | ChooseGames => key!('p'),
        Restart | Review | Retry | Rotate | AnotherRound | RemoveVariation | ShowRepertoire
        | Remove => key!('r'),
        Save | SwitchSide | SaveAnalysis | AddToRepertoire | Stop | Resume | FilterState
        | TestChapter => key!('s'),
        PlayOut | Spar | TurningPoint | SwitchTurn | FilterTheme | DrillLesson | Train => key!('t'),
        TakeBack | Undo => key!('u'),
        Compare | Try => key!('v'),
        Glossary | CloseGlossary | SwapColours | Openings | TheirLines | Partings => key!('w'),
        Explore => key!('x'),
        Redo | Claim => key!('y'),
        Reset | Deeper | SearchOn | SetDepth => key!('z'),
    }
}
