//! The label and the help of each control, and the prompts.

use super::{browser, prelude::*};
use crate::message::{Action, Control, Detail, Prompt};

#[cfg(not(feature = "program"))]
pub(super) fn label_and_help(Control::Action(action): Control) -> (&'static str, &'static str) {
    of_action(action)
}

#[cfg(feature = "program")]
pub(super) fn label_and_help(control: Control) -> (&'static str, &'static str) {
    use Control::*;

    use crate::board::Side;

    match control {
        Action(action) => of_action(action),
        Same => ("", "the same"),
        Help => ("help", "show this help"),
        CloseHelp => ("close", "close the help"),
        Quit => ("quit", "leave outflank (Esc and Ctrl-C do too)"),
        GoBack => ("back", "go back (Esc does too); Ctrl-C leaves outflank"),
        Cancel => ("cancel", "go back without answering"),
        Overlay => {
            ("overlay", "show in turn: each side's moves, flips, frontier, stable discs, regions")
        }
        Submit => ("submit", "hand in the squares that you have chosen"),
        Paint(Some(Side::Black)) => ("black", "paint black discs; a second click removes one"),
        Paint(Some(Side::White)) => ("white", "paint white discs"),
        Paint(None) => ("remove", "remove discs"),
        PlayMoves => ("play", "play legal moves"),
        NextOption => ("change", "change the chosen row; Up and Down choose"),
        PreviousOption => ("change", "change it the other way"),
        OtherBoard => ("other board", "show the board after the other move"),
    }
}

fn of_action(action: Action) -> (&'static str, &'static str) {
    use Action::*;
    match action {
        Leave => ("back", "leave this, and go back to where you were"),
        Return => ("return", "go back to the board"),
        Forward => ("go on", "go on: the next turn of a line, or what comes after it"),
        Back => ("undo", "go back a turn, or to what came before"),
        GoOn => ("go on", "go on to the next step"),
        AnotherRound => ("another round", "begin another round of the same kind"),
        Proceed => ("go on", "let the computer answer"),
        NewGame => ("new game", "play another game; after a win, against the next level"),
        NextMoment => {
            ("key moments", "the next of the moments that mattered most, and then the summary")
        }
        SwitchSide => ("side", "keep to Black's moves, then to White's, then to neither's"),
        Drill => ("drill", "solve a round of puzzles on the idea that cost the most"),
        Explore => ("explore", "play freely for both sides, with undo and redo"),
        PlayOut => ("play out", "play the game out from here against the computer"),
        Hint => ("hint", "give a hint: the idea, then the area, then the answer"),
        Compare => ("vs best", "show the move played beside the best, on two boards"),
        More => ("more", "show the rest of the explanation, and step through its lines"),
        Summary => ("more", "the rest of the last explanation, with its lines"),
        WhyNot => ("why not", "choose any other move, and see it explained beside the best"),
        Lesson => ("lesson", "open the lesson for the idea that was missed"),

        TryAgain => ("try again", "put the board back for another try"),
        Defence => ("other defence", "once it is solved, go back and meet another defence"),
        NextPuzzle => ("next", "go to the next puzzle"),
        PreviousPuzzle => ("previous", "go to the previous puzzle"),
        Restart => ("restart", "begin this puzzle again"),

        NextStep => ("skip", "go to the next step"),
        PreviousStep => ("previous", "go to the previous step"),
        Wait => ("wait", "go on proving this step"),
        Glossary => ("words", "open the glossary"),
        CloseGlossary => ("close", "close the glossary"),
        NextPoint => ("next point", "go to the next point"),
        PreviousPoint => ("previous", "go to the previous point"),

        TakeBack => ("take back", "take back your last move"),
        SwitchCoach => ("coach on/off", "switch the coach on or off"),
        Review => ("review", "go through the game move by move, and find its mistakes"),
        Report => ("report", "list the game's moves so far, and explain its mistakes"),
        ReportAndRetry | Retry => {
            ("retry", "replay the proved mistakes as puzzles, and save them among your own")
        }
        NextMove => ("next", "the next move"),
        PreviousMove => ("previous", "the move before"),
        FirstMove => ("first", "the first move"),
        LastMove => ("last", "the last move"),
        NextMistake => ("next mistake", "the next mistake"),
        PreviousMistake => ("previous mistake", "the mistake before"),
        TurningPoint => ("turning point", "the next turning point"),
        Deeper => ("deeper", "look deeper at this move; again for twice as long"),

        Undo => ("undo", "undo the last move or change"),
        Redo => ("redo", "redo what was undone"),
        SetGoal => ("goal", "set the goal"),
        SetTitle => ("title", "give the puzzle a title"),
        Details => ("details", "write the solution, the hint, the notes, the themes or the author"),
        SetDetail(Detail::Solution) => ("solution", "write your line, with any variations"),
        SetDetail(Detail::Keys) => ("solutions", "say how many keys you intend"),
        SetDetail(Detail::Hint) => ("hint", "write the first hint"),
        SetDetail(Detail::Notes) => ("notes", "write what is shown once it is solved"),
        SetDetail(Detail::Themes) => ("themes", "name its themes"),
        SetDetail(Detail::Author) => ("author", "name its author"),
        SwitchTurn => ("turn", "give the move to the other side"),
        Rotate => ("rotate", "rotate the board"),
        Mirror => ("mirror", "mirror it"),
        SwapColours => ("swap", "swap the colours"),
        Reset => ("reset", "go back to the start of a game; or paste any board or game"),
        Repair => ("repair", "find the smallest changes that make it sound"),
        Apply => ("apply", "make the chosen repair"),
        Try => ("try", "solve it as a player would"),
        Save => ("save", "save it among your own puzzles, or in its file"),
        Analyse => ("analyse", "open the analysis board here, with a score on every move"),
        BestMove => ("best", "play the best move, and so step through the best line"),
        NextVariation => ("variation", "go to the next variation at the last fork"),
        PreviousVariation => ("variation", "go to the variation before"),
        RemoveVariation => ("remove", "remove the last move, and all that follows it"),
        SearchOn => ("deeper", "search this position on, for twice as long"),
        SaveAnalysis => ("save", "save the variations under a name"),
        OpenSaved => ("open", "open or remove a saved analysis"),
        MakePuzzle => ("puzzle", "make a puzzle of this position, in the editor"),
        Promote => ("main line", "make the line on the board the main one"),
        WriteNote => ("note", "write a note on this move, or change it"),
        WriteOut => ("write out", "write this to a file"),
        ListGames => ("games", "list the archive's games that have this position"),
        ChooseGames => ("player", "count only the games of a player, a colour or some years"),
        TheirLines => ("their lines", "open one of these lines in the explorer"),
        Spar => ("spar", "play against their openings"),
        Scout => ("report", "see how to meet this player"),
        Claim => ("my games", "say that these games are your own, or that they are not"),
        Partings => ("repertoire", "see where each game left your repertoire, and drill that"),
        SetDepth => ("depth", "set how deep the chosen row's lines go"),
        Openings => ("book", "look this position up in the opening explorer"),
        NamedOpenings => ("names", "go to a named opening"),
        AddToRepertoire => ("add", "add this line to your repertoire, with its likely replies"),
        ShowRepertoire => ("repertoire", "see your repertoire as a tree, with its gaps"),
        DrillRepertoire => ("drill", "play your repertoire's due and new lines from memory"),
        ShowMove => ("hint", "show the move, which counts as forgetting it"),
        Choose => ("choose", "take the chosen row"),
        Remove => ("remove", "remove the chosen row, after a question"),
        Stop => ("stop", "stop analysing, and report on the games that are done"),
        Resume => ("analyse on", "go on analysing the games that are not done"),
        NextExample => ("example", "show the next of the worst examples"),
        NextHabit => ("next habit", "go to the examples of the next habit"),

        Open => ("open", "open the chosen row"),
        FilterGoal => ("goal", "show only one goal, each in turn"),
        FilterTheme => ("theme", "show only one theme, each in turn"),
        FilterLevel => ("level", "show only one level of difficulty"),
        FilterState => ("state", "show only the new, solved or missed ones"),
        Modify => ("modify", "open the chosen puzzle in the editor"),
        DrillLesson => ("puzzles", "solve five puzzles on the chosen lesson's ideas"),
        TestChapter => ("test", "take the test on the chosen lesson's chapter"),
        StartGame => ("start", "start the game"),
        Train => ("train", "solve puzzles, with those that are due among them"),
    }
}

/// "Press s", "Type add" or "Choose Learn"
pub(super) fn command(key: &str, word: &str, action: Action, face: Face) -> Text {
    match face {
        Face::Dialogue => text!("Type {word}", word),
        Face::Browser => text!("Choose {}", browser::button(action)),
        Face::Screen | Face::Embedded => text!("Press {key}", key),
    }
}

pub(super) fn prompt(prompt: Prompt, face: Face) -> Text {
    match face {
        Face::Screen | Face::Embedded => under_the_board(prompt),
        Face::Browser => browser::prompt(prompt),
        Face::Dialogue => advice(prompt).into(),
    }
}

fn under_the_board(prompt: Prompt) -> Text {
    use Prompt::*;
    match prompt {
        Proving => "Proving it... (Esc stops)".into(),
        FindingTheReason => "Finding the reason...".into(),
        Thinking => "Thinking...".into(),
        FindTheMove | ChooseSquare => "Click, use the arrows, or type as in h5".into(),
        TryAgain => "Press Enter to try again".into(),
        ChooseSquares => "Click or type each square, then press s".into(),
        TypeNumber => "Type the number, then Enter:".into(),
        NextTurn { of: 1, .. } => "Press Enter to play it".into(),
        NextTurn { number, of } => text!("Press Enter for turn {number} of {of}", number, of),
        NextPoint => "Press Enter for the next point".into(),
        LastPoint => "Press Enter to go back".into(),
        GoOn | TakeItIn => "Press Enter to go on".into(),
        YourMove | Recall => "Click, use the arrows, or type as in f5".into(),
        GameOver => "Press r to review the game".into(),
        MoveForBothSides => "You move for both sides".into(),
        StepThroughGame => "Left and Right step through the game".into(),
        Summary => "Enter: key moments. Right: every move".into(),
        Analyse | ExploreOpenings => "Click or type a move. Left goes back".into(),
        SearchGames => "Type a player's name".into(),
        NextExample => "Press Enter for the next example".into(),
        Solved { has_next: true } => "Press n to go on".into(),
        Solved { .. }
        | WhatNext
        | Edit
        | ChooseRepair
        | Choose
        | Menu
        | SetUpGame
        | SetUpRound
        | ChangeSettings
        | Progress
        | ShapeRepertoire
        | Survey
        | Scouting
        | Answer
        | Read
        | LeftOut
        | End => Text::EMPTY,
    }
}

fn advice(prompt: Prompt) -> &'static str {
    use Prompt::*;
    match prompt {
        FindTheMove => "Type a square such as h5, or hint, or help.",
        Solved { has_next: true } => "Type next, or explore.",
        Solved { has_next: false } => "Type explore, or quit.",
        YourMove => "Type a square, or help.",
        GameOver => "Type review, or new for another game, or quit.",
        Summary => "Press Enter for the key moments, or type retry, or a move's number, or help.",
        MoveForBothSides => "You move for both sides. Commands: undo, redo, play, back.",
        StepThroughGame => "Type moment or mistake for the next one, or a move's number, or help.",
        Edit => "Type black c3, white c3, remove c3, goal, details, repair, try or save, or help.",
        ChooseRepair => "Type a repair's number to see it, then apply; or back.",
        Choose => "Type a number, or back.",
        Menu => "Type a number, or back, or help.",
        SearchGames => "Type a number, or a player's name, or back.",
        SetUpGame => "Press Enter to start, or type a change, such as white or level 3.",
        SetUpRound => "Press Enter to start, or type a number to change that one.",
        ChangeSettings => "Type a number to change that one, or back.",
        Progress => "Press Enter for the next step, or type train or back.",
        Analyse => "Type moves, or best, undo, deeper, note, save, write, play, puzzle or help.",
        ExploreOpenings => {
            "Type moves, or undo, names, games, player, add, drill, repertoire or help."
        }
        ShapeRepertoire => {
            "Type a number to explore it, or drill, note, add or remove with a number, or depth, write or help."
        }
        Scouting => {
            "Type openings to explore these lines, play to spar, or help. If these are your games, type mine."
        }
        Recall => "Type a square, or hint.",
        Survey => "Press Enter for the examples, or type drill, lesson, retry or quit.",
        _ => "",
    }
}

/// What stands before the dialogue's `>`.
#[cfg(feature = "program")]
pub(super) fn cue(prompt: Prompt) -> &'static str {
    use Prompt::*;
    match prompt {
        ChooseSquares => "Squares, all on one line",
        NextTurn { .. } => "Enter for the next move",
        GoOn | NextPoint => "Enter to go on",
        LastPoint => "Enter to go back",
        MoveForBothSides => "explore",
        StepThroughGame | Summary => "review",
        Edit | ChooseRepair => "edit",
        Analyse => "analyse",
        ExploreOpenings => "openings",
        ShapeRepertoire => "repertoire",
        Survey | Scouting | NextExample => "report",
        _ => "",
    }
}
