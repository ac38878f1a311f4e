//! A game as PGN, with its variations and comments.

use super::{GIVEN, opens_another_format, opens_game};
use crate::{
    board::{Position, Side},
    notation::{
        annotating::{Annotated, MARKS, NestedTurn},
        date::Date,
        tags::XOT_MOVES,
    },
};

const LONGEST_LINE: usize = 80;

pub(crate) fn write(annotated: &Annotated) -> String {
    let Annotated { game, tags, .. } = annotated;
    let result = tags.result_at(game.position()).map_or("*".into(), |points| points.to_string());
    let known = |value: &Option<String>| value.clone().unwrap_or_else(|| "?".into());
    let mut pairs = vec![
        ("Event", known(&tags.event)),
        ("Date", tags.date.as_deref().map(Date::read).unwrap_or_default().to_string()),
        ("Round", known(&tags.round)),
        ("Black", known(&tags.black)),
        ("White", known(&tags.white)),
        ("Result", result.clone()),
    ];
    match tags.given {
        0 => {}
        XOT_MOVES => pairs.push(("Variant", "xot".into())),
        count => pairs.push((GIVEN, count.to_string())),
    }
    if game.start() != Position::START {
        pairs.push(("FEN", fen_of(game.start())));
    }
    let line = |(name, value): (&str, String)| {
        format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""))
    };
    let mut words = Vec::from_iter(annotated.first_note().map(comment_of));
    let skipped = usize::from(game.start().to_move() == Side::White);
    words.extend(words_of(&annotated.turns(), skipped));
    words.push(result);
    format!("{}\n{}\n", String::from_iter(pairs.into_iter().map(line)), wrapped(&words))
}

/// A pass is written `--`, so that Black's moves keep their numbers.
fn words_of(turns: &[NestedTurn], skipped: usize) -> Vec<String> {
    let mut words = Vec::new();
    let mut follows_a_move = false;
    for NestedTurn { ply, number, note, variations } in turns {
        let turn = number + skipped;
        let label = match (turn % 2, follows_a_move) {
            (0, _) => format!("{}. ", turn / 2 + 1),
            (_, false) => format!("{}... ", turn / 2 + 1),
            _ => String::new(),
        };
        let name = ply.played.square().map_or("--".into(), |square| square.to_string());
        let note = note.unwrap_or_default();
        let (first, rest) = note.split_once(' ').unwrap_or((note, ""));
        let is_marked = MARKS.iter().any(|own| own.0 == first) && !rest.starts_with([' ', '\n']);
        let (mark, comment) = if is_marked { (first, rest) } else { ("", note) };
        words.push(format!("{label}{name}{mark}"));
        words.extend((!comment.is_empty()).then(|| comment_of(comment)));
        for variation in variations {
            let mut inner = words_of(variation, skipped);
            inner[0].insert(0, '(');
            let last = inner.len() - 1;
            inner[last].push(')');
            words.extend(inner);
        }
        follows_a_move = comment.is_empty() && variations.is_empty();
    }
    words
}

/// PGN has no escapes. So what would end a comment in braces, or make it look like another format,
/// goes in comments that run to the end of their lines.
fn comment_of(note: &str) -> String {
    let in_braces = format!("{{{note}}}");
    if note.contains(['{', '}']) || opens_another_format(&in_braces) || note.lines().any(opens_game)
    {
        note.lines().map(|line| format!("; {line}\n")).collect()
    } else {
        in_braces
    }
}

/// A comment is never broken, so that it reads back as it was.
fn wrapped(words: &[String]) -> String {
    let mut text = String::new();
    for word in words {
        match text.rsplit('\n').next().map_or(0, str::len) {
            0 => {}
            width if width + word.len() < LONGEST_LINE => text.push(' '),
            _ => text.push('\n'),
        }
        text += word;
    }
    text
}

fn fen_of(position: Position) -> String {
    let row_of = |row: &[u8]| {
        let run_of = |run: &[u8]| match run[0] {
            b'X' => "p".repeat(run.len()),
            b'O' => "P".repeat(run.len()),
            _ => run.len().to_string(),
        };
        String::from_iter(row.chunk_by(|one, next| one == next).map(run_of))
    };
    let rows = Vec::from_iter(position.board_text().as_bytes().chunks(8).rev().map(row_of));
    let side = if position.to_move() == Side::Black { 'b' } else { 'w' };
    format!("{} {side} - - 0 1", rows.join("/"))
}
