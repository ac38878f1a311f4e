//! The opening explorer, the repertoire and its drill.

use super::{controls::command, prelude::*};
use crate::{
    board::Game,
    message::{Action, DrillTally, OpeningMessage},
    notation::transcript::write,
    opening::{Candidate, Results, Sheet, names},
    solver::LEAST_ESTIMATED_GAP,
};

/// In the narrowest panel, a longer name goes under its row.
const ROOM_BESIDE_GAMES: usize = 13;

pub(super) fn say(message: &OpeningMessage, face: Face) -> Text {
    use OpeningMessage::*;
    let command = |key, word, action| command(key, word, action, face);
    match message {
        Title(None) => "Openings".into(),
        Title(Some(name)) => text!("Openings: {name}", name),
        Moves(sheet) if face == Face::Screen => table(sheet),
        Moves(sheet) if face == Face::Browser => cells(sheet),
        Moves(sheet) => list(sheet),
        AboutValues(sheet) if !sheet.is_in_book => {
            let how = command("=", "analyse", Action::Analyse);
            text!("This position is not in the book. {how} to analyse it.", how)
        }
        AboutValues(_) if face == Face::Screen => Text::EMPTY,
        AboutValues(_) => {
            "The values are the book's estimates of the final score, for the side to move.".into()
        }
        OtherNames(name) => match names::other_names(name) {
            others if others.is_empty() => Text::EMPTY,
            others => text!("Also called {}.", and(others)),
        },
        OwnMoves(moves) => text!("Your repertoire has {}.", any_of(*moves)),
        RepertoireState { lines: 0, .. } => {
            let how = command("s", "add", Action::AddToRepertoire);
            text!("Your repertoire is empty. {how} on an opening to learn it.", how)
        }
        RepertoireState { lines, due, unlearnt } => {
            let lines = counted(*lines, "line");
            text!("Your repertoire: {lines}, {due} due and {unlearnt} new.", lines, due, unlearnt)
        }
        NoBookMove => "The book has no move here.".into(),
        NamedOpenings => "The named openings".into(),
        NamedRow(name, _) if face == Face::Screen => (*name).into(),
        NamedRow(name, line) => {
            let others =
                names::other_names(name).into_iter().map(|other| text!(", or {other}", other));
            text!("{name}: {}{}", write(line), Text::joined(others, ""), name)
        }
        ChooseAnOpening => {
            "Choose an opening to learn. The explorer can add any other line.".into()
        }
        WhichSide(opening) => text!("{}: which side will you play?", name_of(opening)),
        AboutLines => {
            "You learn the line, and the book's answer to each likely way of leaving it.".into()
        }
        SideRow { side, lines } => text!("As {side}: {}", counted(*lines, "new line"), side),
        Added { lines: 0, side } => text!("That adds no line to your repertoire as {side}.", side),
        Added { side, lines } => text!(
            "Added {} as {side}. {} to learn them.",
            counted(*lines, "line"),
            command("i", "drill", Action::DrillRepertoire),
            side
        ),
        NotFromTheStart => {
            "A repertoire's lines begin at the usual start, and this game does not.".into()
        }
        DrillTitle { side, stem, left: 0 } => {
            text!("{} as {side}, the last line", name_of(stem), side)
        }
        DrillTitle { side, stem, left } => {
            text!("{} as {side}, {} to come", name_of(stem), counted(*left, "line"), side)
        }
        Recall(side) => text!("Play your line as {side}.", side),
        NewMove(square) => text!("A new move to learn: play {square}.", square),
        TheMoveIs(square) => text!("Your line has {square}.", square),
        OtherLine(square) => {
            text!("{square} is in your repertoire too, but this line has another move.", square)
        }
        GoodButNotYours(assessment) if assessment.loss() > LEAST_ESTIMATED_GAP => text!(
            "{} is part of a named opening, but not of your repertoire. The book has it at about {}, and your {} at about {}.",
            assessment.played.square,
            signed(assessment.value.discs()),
            assessment.best,
            signed(assessment.best_value.discs())
        ),
        GoodButNotYours(assessment) => text!(
            "{} is a good move, at about {}, but it is not in your repertoire. Your line has {}, at about {}.",
            assessment.played.square,
            signed(assessment.value.discs()),
            assessment.best,
            signed(assessment.best_value.discs())
        ),
        Mistake(assessment) => text!(
            "{} seems a mistake: it costs about {} against your line's {}.",
            assessment.played.square,
            counted(assessment.loss().unsigned_abs() as usize, "disc"),
            assessment.best
        ),
        LineIsDone { days: Some(days) } => {
            text!("That is the whole line. It comes back {}.", in_days(*days))
        }
        LineIsDone { days: None } => {
            "That is the whole line. It comes back in this round, to play from memory.".into()
        }
        DrillIsOver => "Your repertoire".into(),
        Tally(DrillTally { recalled, other_moves, mistakes, shown }) => {
            let slips = counts_above_zero(&[
                (*mistakes, "mistake"),
                (*other_moves, "other good move"),
                (*shown, "hint"),
            ]);
            let way = if slips.is_empty() {
                "without a slip".into()
            } else {
                text!("after {}", and(slips))
            };
            text!("You played {} from memory, {way}.", counted(*recalled, "line"), way)
        }
        NextDue { days } => text!("The next one is due {}.", in_days(*days)),
        AnotherRound { has_work: true } => {
            text!("{} for another round.", command("r", "again", Action::AnotherRound))
        }
        AnotherRound { has_work: false } => {
            text!("{} to practise some all the same.", command("r", "again", Action::AnotherRound))
        }
    }
}

pub(super) fn in_days(days: usize) -> Text {
    match days {
        0 => "later today".into(),
        1 => "tomorrow".into(),
        _ => text!("in {days} days", days),
    }
}

/// A line that goes on from its named opening is told from it by its last move.
pub(super) fn name_of(line: &Game) -> Text {
    match (names::name_of(line.position()), names::last_named(line), line.squares().last()) {
        (Some(name), ..) => name.into(),
        (_, Some(name), Some(last)) => {
            text!("{name}, {}. {last}", line.squares().count(), name, last)
        }
        _ => "The start".into(),
    }
}

fn label(candidate: &Candidate) -> Option<String> {
    let on_the_way = candidate.leads_to.map(|name| format!("to {name}"));
    candidate.name.map(String::from).or(on_the_way)
}

fn table(sheet: &Sheet) -> Text {
    let has_games = sheet.results.is_some();
    let row = |each: &Candidate| {
        let value = each.discs().map_or("".into(), signed);
        let games = each.results.map_or(String::new(), |results| {
            let score = results.percentage().map_or(String::new(), |share| format!("{share}%"));
            format!("{:7}{score:>5}", results.games)
        });
        let label = label(each).unwrap_or_default();
        let gap = if has_games && label.len() > ROOM_BESIDE_GAMES { "\n    " } else { " " };
        text!("{}{}", each.square, format!("{value:>4}{games}{gap}{label}").trim_end())
    };
    let rows = Vec::from_iter(sheet.moves.iter().filter(|each| each.is_known()).map(row));
    if rows.is_empty() {
        return Text::EMPTY;
    }
    text!("  Est.{}\n{}", if has_games { "  Games  Pts" } else { "" }, Text::joined(rows, "\n"))
}

fn cells(sheet: &Sheet) -> Text {
    let row = |each: &Candidate| {
        let value = each.discs().map_or("".into(), signed);
        let games =
            each.results.map_or(Text::EMPTY, |results| text!("\t{}", games_for(sheet, results)));
        text!("{}\t{value}{games}\t{}", each.square, label(each).unwrap_or_default(), value, games)
    };
    Text::joined(sheet.moves.iter().filter(|each| each.is_known()).map(row), "\n")
}

/// "12 games, scoring 45%"
pub(super) fn games_of(results: Results) -> Text {
    match results.percentage() {
        Some(share) => text!("{}, scoring {share}%", counted(results.games, "game"), share),
        None => counted(results.games, "game"),
    }
}

/// "12 games, 45% for White"
fn games_for(sheet: &Sheet, results: Results) -> Text {
    let score = |share| text!(", {share}% for {}", sheet.position.to_move(), share);
    text!("{}{}", counted(results.games, "game"), results.percentage().map_or(Text::EMPTY, score))
}

fn list(sheet: &Sheet) -> Text {
    let row = |each: &Candidate| {
        let games = each.results.map(|results| games_for(sheet, results));
        let value = each.discs().map(|discs| text!("about {}", signed(discs)));
        let parts = [value, label(each).map(Text::from), games].into_iter().flatten();
        text!("{}: {}.", each.square, Text::joined(parts, "; "))
    };
    Text::joined(sheet.moves.iter().filter(|each| each.is_known()).map(row), "\n")
}
