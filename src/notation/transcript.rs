//! Games as lists of moves: joined or spaced, numbered or not, alone or inside prose.

use std::ops::Range;

use super::{Fault, Record, drawing, text::span_of};
use crate::board::{Game, IllegalMove, Move, Position, Side, Square, Symmetry};

const MIRRORED: &str = "the first move shows that rows are numbered from the bottom, \
    so the game is mirrored to the usual start";

/// A move as it was written, before anyone knows whether it is legal.
#[derive(Clone, Debug)]
pub(super) struct Written {
    pub played: Move,
    /// Who is said to have played it, in the formats that say.
    pub side: Option<Side>,
    pub span: Range<usize>,
}

/// The squares played, joined, in lower case and without passes.
pub(crate) fn write(game: &Game) -> String {
    game.squares().flat_map(Square::name).collect()
}

/// Moves and passes with spaces between them.
pub(crate) fn write_line(line: &[Move]) -> String {
    line.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// The moves of a text that holds nothing else, legal or not.
pub(crate) fn read_moves(text: &str) -> Result<Vec<Move>, Fault> {
    Ok(written_in(text, text)?.into_iter().map(|written| written.played).collect())
}

/// The game of a text that holds nothing but its moves.
pub(crate) fn read_game(text: &str) -> Result<Game, Fault> {
    let mut game = Game::default();
    play_text(&mut game, text)?;
    Ok(game)
}

/// Plays the moves of a text that holds nothing else.
pub(crate) fn play_text(game: &mut Game, text: &str) -> Result<(), Fault> {
    play(game, &written_in(text, text)?)
}

pub(crate) fn starts_with_move(text: &str) -> bool {
    words(text)
        .find(|word| !is_filler(word))
        .is_some_and(|word| square_at(without_number(word)).is_some())
}

/// Every game in a text. A line that cannot go on with the game before it starts another.
pub(super) fn read(text: &str) -> Vec<Result<Record, Fault>> {
    let mut games: Vec<Result<Vec<Written>, Fault>> = Vec::new();
    for line in text.lines().filter(|line| !line.trim_start().starts_with('#')) {
        let Some(part) = moves_part(line) else { continue };
        let is_later = first_number(part).is_some_and(|number| number > 1);
        match (games.last_mut(), written_in(part, text)) {
            (_, Ok(next)) if next.is_empty() => {}
            (Some(Ok(so_far)), Ok(next)) if is_later || continues(so_far, &next) => {
                so_far.extend(next)
            }
            (Some(Err(_)), Ok(next)) if is_later || legal_count(&next) < next.len() => {}
            (Some(last), Err(fault)) if is_later => *last = last.clone().and(Err(fault)),
            (_, next) => games.push(next),
        }
    }
    games.into_iter().map(|written| record(Position::START, written?)).collect()
}

/// Replays a game, mirroring one whose first move shows that its rows count from the bottom.
pub(super) fn record(start: Position, mut written: Vec<Written>) -> Result<Record, Fault> {
    let is_mirrored = start == Position::START && is_mirrored(&written);
    if is_mirrored {
        for Written { played, .. } in &mut written {
            *played = mirrored(*played);
        }
    }
    let mut game = Game::new(start);
    play(&mut game, &written).map_err(|fault| {
        if is_mirrored {
            Fault { cause: format!("{} ({MIRRORED})", fault.cause), ..fault }
        } else {
            fault
        }
    })?;
    let offset = written.first().map_or(0, |first| first.span.start);
    Ok(Record { game, offset, tags: Default::default(), assumed: is_mirrored.then_some(MIRRORED) })
}

fn mirrored(played: Move) -> Move {
    played.square().map_or(played, |square| Move::Place(Symmetry::MirrorRows.square(square)))
}

fn is_mirrored(written: &[Written]) -> bool {
    let first = written.first().and_then(|first| mirrored(first.played).square());
    first.is_some_and(|square| Position::START.legal_moves().contains(square))
}

fn play(game: &mut Game, moves: &[Written]) -> Result<(), Fault> {
    for Written { played, side, span } in moves {
        let position = game.position();
        let may_skip_pass = *played != Move::Pass && side.is_some() && position.must_pass();
        let turn = if may_skip_pass { position.to_move().other() } else { position.to_move() };
        let result = match side {
            Some(side) if *side != turn && !position.is_over() => {
                Err(format!("it is {turn}'s turn, not {side}'s"))
            }
            _ => play_one(game, *played).map_err(|illegal| illegal.to_string()),
        };
        if let Err(reason) = result {
            let position = if position.must_pass() { position.pass() } else { position };
            let cause =
                format!("move {} ({played}) is illegal: {reason}", game.squares().count() + 1);
            let mut help = drawing::write(position);
            if !position.is_over() {
                help = format!(
                    "{} can play {} here:\n{help}",
                    position.to_move(),
                    position.legal_moves()
                );
            } else {
                help = format!("remove the moves after this final position:\n{help}");
            }
            return Err(Fault::new(span.clone(), cause, help));
        }
    }
    Ok(())
}

fn play_one(game: &mut Game, played: Move) -> Result<(), IllegalMove> {
    match played {
        Move::Place(square) => game.play(square),
        // Some programs write the passes that end a game.
        Move::Pass if game.position().is_over() => Ok(()),
        Move::Pass => game.pass(),
    }
}

/// How many of the moves are legal from the start before one is not.
fn legal_count(written: &[Written]) -> usize {
    let mut game = Game::default();
    let mirror = is_mirrored(written);
    let moves = written
        .iter()
        .map(|written| if mirror { mirrored(written.played) } else { written.played });
    moves.take_while(|&played| play_one(&mut game, played).is_ok()).count()
}

fn continues(so_far: &[Written], next: &[Written]) -> bool {
    let alone = legal_count(next);
    let joined = legal_count(&[&so_far[..so_far.len().min(128)], next].concat())
        .saturating_sub(so_far.len());
    alone == 0 || alone < 4 && joined >= alone
}

/// The part of a line that is moves: all of it, or a stretch in prose.
fn moves_part(line: &str) -> Option<&str> {
    // A line of moves is taken whole, so that a mistyped one is an error.
    let (moves, others): (Vec<&str>, Vec<&str>) =
        words(line).filter(|word| !is_filler(word)).partition(|word| resembles_moves(word));
    let is_labelled = others.iter().any(|word| word.ends_with(':'));
    let has_move = moves.iter().any(|word| moves_of(word, word).is_ok());
    let is_numbered = first_number(line).is_some() && has_move && others.len() == 1;
    if starts_with_move(line) || !is_labelled && (others.is_empty() || is_numbered) {
        return Some(line);
    }
    if let Some((_, rest)) = line.split_once(": ").filter(|(_, rest)| starts_with_move(rest)) {
        return Some(rest);
    }
    let words: Vec<&str> = words(line).collect();
    let is_moves = |word: &&str| is_filler(word) || resembles_moves(word);
    let stretches = words.split(|word| !is_moves(word)).filter_map(|stretch| {
        Some(&line[span_of(stretch.first()?, line).start..span_of(stretch.last()?, line).end])
    });
    let squares_in =
        |part: &str| part.char_indices().filter_map(|(at, _)| square_at(&part[at..])).count();
    stretches.max_by_key(|part| squares_in(part)).filter(|part| squares_in(part) >= 3)
}

/// Whether a word starts like a square, so that a mistyped one is an error and not prose.
fn resembles_moves(word: &str) -> bool {
    matches!(without_number(word).as_bytes(), [letter, digit, ..] if letter.is_ascii_alphabetic() && digit.is_ascii_digit())
        || moves_of(word, word).is_ok()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|glyph: char| glyph.is_whitespace() || ",;\"".contains(glyph))
        .filter(|word| !word.is_empty())
}

/// Move numbers, results, and a lone dash, which is a separator or a pass that the rules imply.
fn is_filler(word: &str) -> bool {
    word != "--" && word.chars().all(|glyph| glyph.is_ascii_digit() || ".-:()*/½".contains(glyph))
}

fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|glyph: char| glyph.is_ascii_digit());
    if rest.starts_with(['.', ')']) { rest.trim_start_matches(['.', ')']) } else { word }
}

fn first_number(line: &str) -> Option<u32> {
    line.trim_start().split(['.', ')', ' ']).next()?.parse().ok()
}

fn square_at(text: &str) -> Option<Square> {
    text.get(..2)?.parse().ok()
}

/// The moves in `part`, with their places in `text`.
pub(super) fn written_in(part: &str, text: &str) -> Result<Vec<Written>, Fault> {
    let mut written = Vec::new();
    for word in words(part).filter(|word| !is_filler(word)) {
        written.extend(moves_of(word, text)?);
    }
    Ok(written)
}

fn moves_of(word: &str, text: &str) -> Result<Vec<Written>, Fault> {
    let mut written = Vec::new();
    let mut rest = without_number(word);
    while !rest.is_empty() {
        let starts =
            |mark: &&str| rest.get(..mark.len()).is_some_and(|s| s.eq_ignore_ascii_case(mark));
        let (played, length) =
            match (square_at(rest), ["pass", "pa", "ps", "--"].into_iter().find(starts)) {
                (Some(square), _) => (Some(Move::Place(square)), 2),
                (None, Some(mark)) => (Some(Move::Pass), mark.len()),
                _ if rest.starts_with(['-', '!', '?', '.']) => (None, 1),
                _ => {
                    let bad = &rest[..rest.char_indices().nth(2).map_or(rest.len(), |(at, _)| at)];
                    let help = "a move is a letter from a to h and a digit from 1 to 8, such as f5";
                    return Err(Fault::new(
                        span_of(bad, text),
                        format!("\"{bad}\" is not a square"),
                        help,
                    ));
                }
            };
        written.extend(played.map(|played| Written {
            played,
            side: None,
            span: span_of(&rest[..length], text),
        }));
        rest = &rest[length..];
    }
    Ok(written)
}
