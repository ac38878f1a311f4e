//! The analysis board.

use super::{games::level_name, prelude::*};
use crate::{
    board::{Game, Move},
    game::Scoresheet,
    message::AnalysisMessage,
    notation::Branch,
    solver::{Effort, Value},
};

/// A row of the tree has so many turns, and a long one starts so many before the place on the board.
const TURNS_IN_A_ROW: usize = 7;
const TURNS_BEHIND: usize = 3;
const DEEPEST_INDENT: usize = 4;

pub(super) fn say(message: &AnalysisMessage, face: Face) -> Text {
    use AnalysisMessage::*;
    match (message, face) {
        (Title { name, opening, is_changed }, _) => match name.as_deref().or(*opening) {
            Some(name) => text!("Analysis: {name}{}", if *is_changed { " (not saved)" } else { "" }, name),
            None => say(&Untitled, face),
        },
        (Untitled, _) => "Analysis".into(),
        (Welcome, Face::Screen | Face::Browser) => "Play any move, or paste a game or a board. Each move that you try is kept as a variation.".into(),
        (Welcome, _) | (Scores(_), Face::Screen | Face::Browser) => Text::EMPTY,
        (Standing { sheet, is_searching }, _) => standing(sheet, *is_searching, face),
        (Scores(sheet), _) => scores(sheet),
        (BestLine(line), _) => text!("Best line: {}", transcript(line.moves())),
        (RestOfLine(line), _) => text!("That line goes on: {}", transcript(line.moves())),
        (BookMoves(moves), _) => text!("Book moves: {}.", all_of(*moves)),
        (Tree { .. }, Face::Browser) => Text::EMPTY,
        (Tree { branches, shown }, _) if matches!(&branches[..], [only] if only.line == *shown) => Text::EMPTY,
        (Tree { branches, shown }, _) => tree(branches, shown),
        (NoOtherVariation, _) => "No other move has been tried on the way here.".into(),
        (EndOfGame, _) => "The game is over.".into(),
        (Removed(square), _) => text!("{square} is removed, with all that followed it. Undo brings it back.", square),
        (Promoted, _) => "This is now the main line.".into(),
        (IsTheMainLine, _) => "This is the main line already.".into(),
        (Note(note), _) => text!("Note: {}", Text::authored(note)),
        (AskNote(Some(square)), _) => text!("Your note on {square}:", square),
        (AskNote(None), _) => "Your note on the start:".into(),
        (AboutNotes, Face::Browser) => "An empty note removes it.".into(),
        (AboutNotes, Face::Dialogue) => "A lone - removes it.".into(),
        (AboutNotes, _) => "Typing replaces it; press Right first to add to it. A lone - removes it.".into(),
        (AskName, _) => "It is kept with your progress.".into(),
        (NameIsNeeded, _) => "It needs a name.".into(),
        (NameIsTaken(name), _) => text!("You have another analysis called \"{name}\". Choose a different name.", name),
        (Saved(name), Face::Dialogue) => text!("Saved. To open it again: outflank analyse \"{name}\"", name),
        (Saved(name), _) => text!("Saved as \"{name}\".", name),
        (WasNotSaved, _) => "The changes were not saved.".into(),
        (SavedAnalyses, _) => "Your saved analyses".into(),
        (NoneSaved, _) => "You have not saved an analysis yet.".into(),
        (SavedRow(saved), _) => text!("{} ({})", saved.name, counted(saved.variations.lines().len(), "line")),
        (AskToRemove, Face::Browser) => "Remove it for good?".into(),
        (AskToRemove, _) => "Remove it for good? y removes it, and n goes back.".into(),
        (PlayOut, _) => "Play it out".into(),
        (PlayOutRow(side, level), _) => text!("{side} v {}", level_name(*level), side),
    }
}

fn standing(sheet: &Scoresheet, is_searching: bool, face: Face) -> Text {
    let side = sheet.position.to_move();
    let discs = sheet.moves.first().map_or(0, |best| best.value().discs());
    let leader = if discs > 0 { side } else { side.other() };
    let lead = match (sheet.is_exact(), discs.abs()) {
        (true, 0) => "A draw".into(),
        (true, discs) => text!("{leader} wins by {discs}", leader, discs),
        (false, 0) => "About even".into(),
        (false, discs) => text!("{leader} by about {discs}", leader, discs),
    };
    let depth = match sheet.effort {
        _ if sheet.is_exact() => "exact".into(),
        Effort::Plies(plies) => text!("depth {plies}", plies),
        Effort::ToTheEnd(_) => "a likely line to the end".into(),
    };
    match face {
        Face::Screen => text!(
            "{lead} ({depth}{})",
            if is_searching && !sheet.is_exact() { "..." } else { "" },
            lead,
            depth
        ),
        _ if sheet.is_exact() => text!("{lead} ({depth}).", lead, depth),
        _ => text!("{lead} (an estimate, {depth}).", lead, depth),
    }
}

fn scores(sheet: &Scoresheet) -> Text {
    let each = sheet.moves.iter().map(|each| match each.value() {
        Value::Proved(score) => text!("{} {}", each.square, signed(score.discs())),
        estimate => text!("{} about {}", each.square, signed(estimate.discs())),
    });
    text!("Scores for {}: {}.", sheet.position.to_move(), Text::joined(each, ", "))
}

/// A row for each line, with the move on the board in brackets.
fn tree(branches: &[Branch], shown: &Game) -> Text {
    let own_row = branches.iter().position(|branch| branch.line.begins_with(shown));
    let last_move = shown.moves().iter().rposition(|&played| played != Move::Pass);
    let row = |(at, Branch { line, shared, depth }): (usize, &Branch)| {
        let here = line.turns_shared_with(shown);
        let from = if here < shared + TURNS_IN_A_ROW { *shared } else { here - TURNS_BEHIND };
        let turns = line.moves().iter().enumerate().skip(from).take(TURNS_IN_A_ROW);
        let turns = turns.map(|(turn, played)| {
            if own_row == Some(at) && last_move == Some(turn) {
                text!("[{played}]", played)
            } else {
                text!("{played}", played)
            }
        });
        let number = line.prefix(from).squares().count() + 1;
        let indent = " ".repeat(*depth.min(&DEEPEST_INDENT));
        let more = if from + TURNS_IN_A_ROW < line.moves().len() { ".." } else { "" };
        text!("{indent}{number}. {}{more}", Text::joined(turns, " "), indent, number, more)
    };
    text!("Variations:\n{}", Text::joined(branches.iter().enumerate().map(row), "\n"))
}
