//! The words that stand for commands.

use super::{telling::ROWS_AT_A_TIME, words};
use crate::{
    activity::{List, View, Wanted},
    board::{Side, Squares},
    message::{Action, Command, Control, Detail, DialogueMessage, Message, Prompt},
    notation::transcript,
    words::Text,
};

/// A part of a choice's text picks it only if it is at least this long, or is a square.
const SHORTEST_SEARCH: usize = 3;

/// The help names the first. Where two offers share a word, the earlier has it.
fn names(action: Action) -> &'static [&'static str] {
    use Action::*;
    match action {
        // The dialogue goes back to the board unasked, and has `Summary` for `More`.
        Return | TryAgain | Proceed | CloseGlossary | More | Stop | PreviousVariation => &[],
        Leave => &["back", "stop"],
        Forward | NextMove => &["next", "n", ""],
        Back | PreviousStep => &["back", "p"],
        Explore => &["explore", "x"],
        PlayOut => &["play"],
        Hint | ShowMove => &["hint", "i"],
        Compare => &["compare", "v"],
        Summary => &["more", "m", "why"],
        WhyNot => &["versus"],
        Lesson => &["lesson"],

        Defence => &["defence", "defense", "o"],
        NextPuzzle => &["next", "n"],
        PreviousPuzzle | PreviousPoint | PreviousMove => &["previous", "p"],
        Restart => &["restart", "r"],
        NextStep | NextPoint => &["skip", "next", "n"],
        Wait => &["wait"],
        Glossary => &["glossary", "w"],

        TakeBack | Undo => &["undo", "u"],
        SwitchCoach => &["coach"],
        Review => &["review", "step"],
        Report => &["report"],
        GoOn => &["continue", ""],
        AnotherRound => &["again", "next", "n"],
        NewGame => &["new"],
        NextMoment => &["moment", ""],
        SwitchSide => &["side"],
        Drill | DrillRepertoire => &["drill"],
        ReportAndRetry | Retry => &["retry"],
        FirstMove => &["first"],
        LastMove => &["last"],
        NextMistake => &["mistake"],
        PreviousMistake => &["earlier"],
        TurningPoint => &["turning"],
        Deeper | SearchOn => &["deeper"],

        Redo => &["redo", "y"],
        SetGoal => &["goal"],
        SetTitle => &["title"],
        Details => &["details"],
        SetDetail(Detail::Solution) => &["solution"],
        SetDetail(Detail::Keys) => &["solutions"],
        SetDetail(Detail::Hint) => &["hint"],
        SetDetail(Detail::Notes) => &["notes"],
        SetDetail(Detail::Themes) => &["themes"],
        SetDetail(Detail::Author) => &["author"],
        SwitchTurn => &["turn"],
        Rotate => &["rotate"],
        Mirror => &["mirror"],
        SwapColours => &["swap"],
        Reset => &["reset"],
        Repair => &["repair"],
        Apply => &["apply"],
        Try => &["try"],
        Save | SaveAnalysis => &["save"],
        Analyse => &["analyse", "analyze"],
        BestMove => &["best"],
        NextVariation => &["variation"],
        RemoveVariation | Remove => &["remove"],
        OpenSaved => &["open"],
        MakePuzzle => &["puzzle"],
        Promote => &["promote", "main"],
        WriteNote => &["note"],
        WriteOut => &["write", "export"],
        ListGames => &["games"],
        ChooseGames => &["player"],
        Scout => &["report"],
        TheirLines => &["lines", "openings"],
        Spar => &["spar", "play"],
        Claim => &["mine"],
        SetDepth => &["depth"],
        Openings => &["book", "openings"],
        NamedOpenings => &["names"],
        AddToRepertoire => &["add", "learn"],
        ShowRepertoire | Partings => &["repertoire"],
        Choose => &["choose", ""],
        NextExample => &["example", "next", "n", ""],
        NextHabit => &["habit"],
        Resume => &["resume"],
        Open => &["open", ""],
        FilterGoal => &["goal"],
        FilterTheme => &["theme"],
        FilterLevel => &["level"],
        FilterState => &["state"],
        Modify => &["modify", "edit"],
        DrillLesson => &["puzzles"],
        TestChapter => &["test"],
        StartGame => &["start", ""],
        Train => &["train"],
    }
}

pub(super) fn is_quit(line: &str) -> bool {
    matches!(line.to_lowercase().as_str(), "q" | "quit" | "exit")
}

fn offered(word: &str, view: &View<Text>) -> Option<Action> {
    view.offers.iter().map(|offer| offer.action).find(|&action| names(action).contains(&word))
}

fn squares_in(text: &str) -> Option<Squares> {
    let moves = transcript::read_moves(&text.to_lowercase().replace(" and ", " ")).ok()?;
    let squares: Squares = moves.into_iter().filter_map(|played| played.square()).collect();
    (!squares.is_empty()).then_some(squares)
}

/// The commands that a line stands for, if it stands for any in this view.
pub(super) fn read(line: &str, view: &View<Text>) -> Option<Vec<Command>> {
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    let word = word.to_lowercase();
    if let Wanted::Answer { suggestion } = &view.wanted {
        return match line.to_lowercase().as_str() {
            "help" | "?" => None,
            "back" => Some(vec![Action::Leave.into()]),
            "" | "y" | "yes" => Some(vec![answer(suggestion)]),
            _ => Some(vec![answer(line)]),
        };
    }
    let command = match offered(&word, view) {
        Some(action) if rest.is_empty() => action.into(),
        Some(action @ (Action::Save | Action::SaveAnalysis)) if rest == "as" => action.into(),
        Some(action @ (Action::Save | Action::SaveAnalysis)) => {
            return Some(vec![action.into(), answer(rest.strip_prefix("as ").unwrap_or(rest))]);
        }
        offer @ Some(Action::WriteNote | Action::SetDepth)
            if view.choices().is_some() && rest.parse::<usize>().is_ok() =>
        {
            return in_a_list(line, offer, view);
        }
        Some(action) if takes_text(action) => return Some(vec![action.into(), answer(rest)]),
        offer if view.choices().is_some() => return in_a_list(line, offer, view),
        Some(Action::Defence) => Command::Meet(rest.parse().ok()?),
        None if word == "line" && offered("more", view).is_some() => {
            Command::StepThrough(if rest.is_empty() { 1 } else { rest.parse().unwrap_or(0) })
        }
        _ => wanted(line, &word, rest, view)?,
    };
    Some(vec![command])
}

/// Whether the rest of the line answers the question that the action asks.
fn takes_text(action: Action) -> bool {
    use Action::*;
    matches!(action, SetGoal | SetTitle | SetDetail(_) | WriteNote | WriteOut | ChooseGames)
}

fn answer(text: &str) -> Command {
    Command::Answer(if text == "-" { String::new() } else { text.into() })
}

/// One of so many things, counted from 1.
fn numbered(text: &str, count: usize) -> Option<usize> {
    Some(text.parse::<usize>().ok().filter(|number| (1..=count).contains(number))? - 1)
}

/// A row by its number or its name, an offer for a row, an option, or a search.
fn in_a_list(line: &str, offer: Option<Action>, view: &View<Text>) -> Option<Vec<Command>> {
    let list = view.choices()?;
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    let row_in = |text| numbered(text, list.count).map(Command::GoTo);
    if let Some((action, row)) = offer.zip(row_in(rest)) {
        return Some(vec![row, action.into()]);
    }
    match word.to_lowercase().as_str() {
        "more" if list.count > ROWS_AT_A_TIME => {
            return Some(vec![Command::GoTo(list.chosen + ROWS_AT_A_TIME)]);
        }
        "from" => return Some(vec![row_in(rest)?]),
        "load" => return Some(vec![Command::Load(rest.into())]),
        _ => {}
    }
    if list.rows.iter().any(|row| row.choice.is_some()) {
        let (row, option) = option_named(line, list)?;
        return Some(vec![Command::GoTo(row), Command::Select(option)]);
    }
    let row = match row_in(line) {
        None if list.search.is_some() => return Some(vec![Command::Search(line.into())]),
        row => row.or_else(|| {
            let rows = list.placed_rows().map(|(at, row)| (at, &row.text));
            called(line, rows).map(Command::GoTo)
        })?,
    };
    let deed = [Action::Open, Action::Choose].into_iter().find(|&own| view.has_offer(own));
    Some([row].into_iter().chain(deed.map(Command::Do)).collect())
}

/// A row alone stands for its next option, and an option alone has to be one row's only.
fn option_named(line: &str, list: &List<Text>) -> Option<(usize, usize)> {
    let names = || list.placed_rows().map(|(at, row)| (at, &row.text));
    let row_named = |text| numbered(text, list.count).or_else(|| called(text, names()));
    let options_of = |row| list.row(row).and_then(|row| row.choice.as_ref());
    let places = |row| {
        let all = options_of(row).into_iter().flat_map(|options| &options.all);
        all.enumerate().map(move |(option, text)| ((row, option), text))
    };
    if let Some(row) = row_named(line) {
        return Some((row, options_of(row)?.stepped(1)));
    }
    let in_one_row = line.rsplit_once(' ').and_then(|(row, option)| {
        let options = Vec::from_iter(places(row_named(row)?));
        let option = option.to_lowercase();
        let has_the_word =
            |text: &Text| text.to_string().to_lowercase().split(' ').any(|own| own == option);
        Some(options.into_iter().find(|(_, text)| has_the_word(text))?.0)
    });
    in_one_row.or_else(|| called(line, (0..list.count).flat_map(places)))
}

/// The one that is called so, or the only one that has this in it.
fn called<'a, Place: Copy>(
    text: &str,
    named: impl Iterator<Item = (Place, &'a Text)>,
) -> Option<Place> {
    let text = text.to_lowercase();
    let named = Vec::from_iter(named.map(|(place, name)| (place, name.to_string().to_lowercase())));
    if let Some((place, _)) = named.iter().find(|(_, name)| name.split(':').next() == Some(&text)) {
        return Some(*place);
    }
    match Vec::from_iter(named.iter().filter(|(_, name)| name.contains(&text)))[..] {
        [(place, _)] if text.len() >= SHORTEST_SEARCH || squares_in(&text).is_some() => {
            Some(*place)
        }
        _ => None,
    }
}

fn wanted(line: &str, word: &str, rest: &str, view: &View<Text>) -> Option<Command> {
    let square = || Some(Command::Play(squares_in(line)?.only()?));
    match (&view.wanted, word) {
        (Wanted::Discs, "black") => Some(Command::Paint(squares_in(rest)?, Some(Side::Black))),
        (Wanted::Discs, "white") => Some(Command::Paint(squares_in(rest)?, Some(Side::White))),
        (Wanted::Discs, "remove") => Some(Command::Paint(squares_in(rest)?, None)),
        (Wanted::Discs | Wanted::Moves, "load") => Some(Command::Load(rest.into())),
        (Wanted::Square | Wanted::Discs, _) => square(),
        (Wanted::Moves, _) if squares_in(line).is_some() => {
            square().or_else(|| Some(Command::Load(line.into())))
        }
        (Wanted::Squares, _) => squares_in(line).map(Command::Pick),
        (Wanted::Number, _) => line.parse().ok().map(Command::Count),
        (Wanted::YesOrNo, "y" | "yes") => Some(Command::Confirm(true)),
        (Wanted::YesOrNo, "n" | "no") => Some(Command::Confirm(false)),
        // A move is still passed on, so that the player is told that it is solved already.
        _ if matches!(view.prompt, Prompt::Solved { .. }) => square(),
        _ => numbered(line, view.timeline.as_ref()?.moves.len()).map(Command::GoTo),
    }
}

/// A line for each thing that can be typed now.
pub(super) fn help(view: &View<Text>) -> Vec<String> {
    let on_answers = match view.wanted {
        Wanted::Square => Some(DialogueMessage::HelpOnSquare),
        Wanted::Moves => Some(DialogueMessage::HelpOnMoves),
        Wanted::Squares => Some(DialogueMessage::HelpOnSquares),
        Wanted::Number => Some(DialogueMessage::HelpOnNumber),
        Wanted::Discs => Some(DialogueMessage::HelpOnDiscs),
        Wanted::Choice(List { search: Some(_), .. }) => Some(DialogueMessage::HelpOnSearch),
        Wanted::Choice(ref list) if list.rows.iter().any(|row| row.choice.is_some()) => {
            Some(DialogueMessage::HelpOnOptions)
        }
        Wanted::Choice(_) => Some(DialogueMessage::HelpOnChoice),
        Wanted::Answer { .. } => return vec![words(DialogueMessage::HelpOnAnswer).to_string()],
        Wanted::YesOrNo => Some(DialogueMessage::HelpOnYesOrNo),
        Wanted::Nothing => view.timeline.as_ref().map(|_| DialogueMessage::HelpOnChoice),
    };
    let mut lines = Vec::from_iter(on_answers.map(|help| words(help).to_string()));
    for action in view.offers.iter().map(|offer| offer.action) {
        let is_its_own = |name: &&&str| !name.is_empty() && offered(name, view) == Some(action);
        if let Some(name) = names(action).iter().find(is_its_own) {
            lines.push(format!("{name}: {}", words(Message::Help(Control::Action(action)))));
        }
        if action == Action::Summary {
            lines.push(words(DialogueMessage::HelpOnLines).to_string());
        }
    }
    lines.push(words(DialogueMessage::HelpOnLooking).to_string());
    lines
}
