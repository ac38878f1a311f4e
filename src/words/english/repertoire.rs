//! The repertoire's tree, its gaps, and where games have left it.

use super::{
    archive::names_of,
    controls::command,
    openings::{in_days, name_of},
    prelude::*,
};
use crate::{
    board::{Game, Side},
    message::{Action, RepertoireMessage},
    notation::{MOST_LINES, Tags, one_line_of},
    opening::names,
    practice::{DEPTHS, Gap, Node, Parting},
};

/// On the screen, a longer run of moves is cut in the middle.
const TURNS_IN_A_ROW: usize = 5;
const DEEPEST_INDENT: usize = 8;

pub(super) fn say(message: &RepertoireMessage, face: Face) -> Text {
    use RepertoireMessage::*;
    match (message, face) {
        (Title, _) => "Your repertoire".into(),
        (FileName, _) => "repertoire".into(),
        (Lines(side), _) => text!("Your lines as {side}", side),
        (Row(node), _) => row(node, face),
        (About(_) | AboutNote(_) | AboutGap(_) | AboutParting(_), Face::Dialogue) => Text::EMPTY,
        (AboutNote(note), _) => Text::authored(note),
        (About(node), _) => text!("{}: {}.", name_of(&node.line), state(node)),
        (Gaps(side, players), _) if players.is_empty() => text!("Gaps as {side}, the likeliest first", side),
        (Gaps(side, players), _) => text!("Gaps as {side} against {}", names_of(players), side),
        (GapRow(gap), Face::Dialogue) => text!("{}: {}", transcript(gap.line.moves()), how_likely(gap)),
        (GapRow(gap), Face::Browser) => text!("{}\t{}", reply(&gap.line), percent(gap.chance)),
        (GapRow(gap), _) => text!("{} {}", percent(gap.chance), reply(&gap.line)),
        (AboutGap(gap), _) => text!(
            "You have no answer. It comes {} {} to add one.",
            how_likely(gap),
            command("s", "add", Action::AddToRepertoire, face)
        ),
        (YourGames, _) => "Where your games left it".into(),
        (PartingRow(game), Face::Screen) => text!("{}, {}", parting(&game.1), whose(&game.0, game.1.side)),
        (PartingRow(game), _) => parting_of_a_game(&game.0, &game.1),
        (AboutParting(game), _) => {
            let advice = match game.1.left_by {
                None => Text::EMPTY,
                Some(side) if side == game.1.side => text!(" {} to drill it.", command("i", "drill", Action::DrillRepertoire, face)),
                Some(_) => text!(" {} to add an answer.", command("s", "add", Action::AddToRepertoire, face)),
            };
            text!("{}{advice}", parting_of_a_game(&game.0, &game.1), advice)
        }
        (AddRow, _) => "Add an opening".into(),
        (AboutAdding, Face::Browser) => "Choose one by its name. You can also paste lines here, or open a file of them, from the menu.".into(),
        (AboutAdding, Face::Dialogue) => Text::EMPTY,
        (AboutAdding, _) => "Choose one by its name, or paste lines here. For a file: outflank openings FILE --repertoire".into(),
        (AskDepth(lines), _) => text!("Up to which move should {} go?", counted(*lines, "line")),
        (AboutDepth, _) => "A longer line follows the likeliest reply, with the answer that seems best. None is cut short of a note.".into(),
        (BadDepth, _) => text!("Give the number of a move, from {} to {}.", DEPTHS.start(), DEPTHS.end()),
        (AskToCut { lines, depth }, _) => text!(
            "Remove the moves after move {depth} from {}, for good?{}",
            counted(*lines, "line"),
            if face == Face::Browser { "" } else { " y does, and n goes back." },
            depth
        ),
        (Reshaped(0), _) => "That changes no line.".into(),
        (Reshaped(lines), _) => text!("Added {}.", counted(*lines, "new line")),
        (AskToRemove(lines), Face::Browser) => text!("Remove {}?", counted(*lines, "line")),
        (AskToRemove(lines), _) => text!("Remove {}? y does, and n goes back.", counted(*lines, "line")),
        (TooManyLines, _) => text!("A repertoire takes at most {MOST_LINES} lines at a time.", MOST_LINES),
        (WhichSide(lines), _) => text!("{}: which side will you play?", counted(*lines, "line").capitalised()),
        (As(side), _) => text!("As {side}", side),
    }
}

fn row(node: &Node, face: Face) -> Text {
    let Node { line, shared, depth, note, .. } = node;
    let turns = &line.moves()[*shared..];
    let number = line.prefix(*shared).squares().count() + 1;
    let moves = match turns {
        [] => "The start".into(),
        [.., last] if face == Face::Screen && turns.len() > TURNS_IN_A_ROW => {
            text!("{number}. {}..{last}", transcript(&turns[..TURNS_IN_A_ROW - 1]), number, last)
        }
        // Its rows have numbers of their own.
        _ if face == Face::Dialogue => text!("move {number}: {}", transcript(turns), number),
        _ => text!("{number}. {}", transcript(turns), number),
    };
    let name = names::last_named(line)
        .filter(|&name| Some(name) != names::last_named(&line.prefix(*shared)));
    // A browser would drop plain spaces.
    let indent =
        if face == Face::Browser { "\u{2002}" } else { " " }.repeat(*depth.min(&DEEPEST_INDENT));
    let star = if note.is_some() { " *" } else { "" };
    let name = name.map_or(Text::EMPTY, |name| text!(" {name}", name));
    let state = if node.is_a_leaf { state(node) } else { Text::EMPTY };
    if face == Face::Browser {
        return text!("{indent}{moves}{star}{name}\t{state}", indent, moves, star, name, state);
    }
    let state = if state.is_empty() { state } else { text!(" ({state})", state) };
    match note.as_deref().filter(|_| face == Face::Dialogue).map(one_line_of) {
        Some(note) => {
            text!("{indent}{moves}{name}{state}. Note: {note}", indent, moves, name, state, note)
        }
        None => text!("{indent}{moves}{star}{state}{name}", indent, moves, star, state, name),
    }
}

fn state(Node { lines, due, unlearnt, days, is_a_leaf, .. }: &Node) -> Text {
    match days {
        _ if !is_a_leaf => {
            text!("{}, {due} due and {unlearnt} new", counted(*lines, "line"), due, unlearnt)
        }
        None => "new".into(),
        Some(_) if *due > 0 => "due".into(),
        Some(days) => text!("due {}", in_days(*days)),
    }
}

fn how_likely(Gap { side, chance, games, of, .. }: &Gap) -> Text {
    let basis = match of {
        0 => "by estimate".into(),
        _ => text!("played in {games} of {} here", counted(*of, "game"), games),
    };
    text!("in about {} of your games as {side} ({basis}).", percent(*chance), side, basis)
}

/// "7. c5"
pub(super) fn last_move(line: &Game) -> Text {
    line.squares()
        .last()
        .map_or(Text::EMPTY, |last| text!("{}. {last}", line.squares().count(), last))
}

/// "6. b3 Aubrey"
fn reply(line: &Game) -> Text {
    text!("{} {}", last_move(line), names::last_named(line).unwrap_or_default())
}

fn parting(Parting { side, line, left_by, expected }: &Parting) -> Text {
    match left_by {
        None => text!("kept to it up to {}", last_move(line)),
        Some(mover) if mover == side => {
            text!("you played {}, not {}", last_move(line), any_of(*expected))
        }
        Some(_) => text!("no answer to {}", last_move(line)),
    }
}

fn whose(tags: &Tags, side: Side) -> Text {
    let opponent = text!("v {}", tags.player(side.other()).unwrap_or("?"));
    Text::joined([opponent].into_iter().chain(tags.date.clone().map(Text::from)), ", ")
}

pub(super) fn parting_of_a_game(tags: &Tags, own: &Parting) -> Text {
    let name = names::last_named(&own.line).map_or(Text::EMPTY, |name| text!(" ({name})", name));
    text!("{} {}: {}{name}.", own.side, whose(tags, own.side), parting(own), name)
}
