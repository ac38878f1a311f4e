//! Lists of moves: joined or spaced, numbered or not, and with whatever marks people put between.

use std::ops::Range;

use super::{
    Fault, IllegalGame, Record, glyphs,
    text::{narrow, span_of},
};
use crate::board::{Game, IllegalMove, Move, Position, Side, Square, Symmetry};

pub(super) const MIRRORED: &str = "the first move shows that rows are numbered from the bottom, \
    so the game is mirrored to the usual start";

const BY_ITS_MOVES: &str = "no side to move is given, so it is White, for whom the moves are legal";

const PASSES: [&str; 5] = ["pass", "pa", "ps", "--", "パス"];
/// What stands between moves, or says who played one or how good it was.
const MARKS: &str = "-+!?./@>*→⇒・•黒白●○";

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

/// The moves that a text starts with, up to the first word that is something else.
pub(super) fn leading_moves(text: &str) -> Vec<Move> {
    let words = words(text).filter(|word| !is_filler(word));
    words.map_while(|word| moves_of(word, word).ok()).flatten().map(|own| own.played).collect()
}

pub(crate) fn starts_with_move(text: &str) -> bool {
    first_square(text).is_some()
}

fn first_square(text: &str) -> Option<Square> {
    let word = words(text).find(|word| !is_filler(word))?;
    square_at(after_marks(word)).map(|(square, _)| square)
}

/// Whether the first move is one that a game can start with, mirrored or not.
pub(crate) fn opens_a_game(text: &str) -> bool {
    let openings = Position::START.legal_moves();
    first_square(text).is_some_and(|square| {
        openings.contains(square) || openings.contains(Symmetry::MirrorRows.square(square))
    })
}

/// The game, if it ends on this side's turn, with the pass that is due if it takes one.
pub(super) fn on_turn_of(game: &Game, side: Side) -> Option<Game> {
    let mut game = game.clone();
    if game.position().to_move() != side && !game.position().is_over() {
        game.pass().ok()?;
    }
    Some(game)
}

/// A game from a set-up board. If that names no side, it is the one that the moves are legal for.
pub(super) fn from_board(
    board: Position,
    side: Option<Side>,
    written: Vec<Written>,
) -> Result<Record, Fault> {
    let mut record = Record::of_board(board, side);
    let Err(fault) = play(&mut record.game, &written) else { return Ok(record) };
    let mut game = Game::new(board.with_turn(Side::White));
    let as_white = play(&mut game, &written);
    if side.is_some() || as_white.is_err() {
        return Err(fault);
    }
    Ok(Record { game, assumed: Some(BY_ITS_MOVES), ..record })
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
    if let Err(mut fault) = play(&mut game, &written) {
        if is_mirrored {
            fault.cause += &format!(" ({MIRRORED})");
        }
        let squares = written.iter().filter_map(|own| own.played.square()).collect();
        return Err(Fault { game: Some(IllegalGame { start, squares }.into()), ..fault });
    }
    let offset = written.first().map_or(0, |first| first.span.start);
    Ok(Record { game, offset, assumed: is_mirrored.then_some(MIRRORED), ..Record::default() })
}

fn mirrored(played: Move) -> Move {
    played.turned(Symmetry::MirrorRows)
}

pub(super) fn is_mirrored(written: &[Written]) -> bool {
    let first = written.first().and_then(|first| mirrored(first.played).square());
    first.is_some_and(|square| Position::START.legal_moves().contains(square))
}

pub(super) fn play(game: &mut Game, moves: &[Written]) -> Result<(), Fault> {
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
            let number = game.squares().count() + 1;
            let cause = format!("move {number} ({played}) is illegal: {reason}");
            return Err(Fault::new(span.clone(), cause, help_at(position)));
        }
    }
    Ok(())
}

/// The board on which a move was illegal, and what could have been played there.
fn help_at(position: Position) -> String {
    let position = position.past_a_pass();
    let board = glyphs::write(position);
    if position.is_over() {
        format!("remove the moves after this final position:\n{board}")
    } else {
        format!("{} can play {} here:\n{board}", position.to_move(), position.legal_moves())
    }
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
pub(super) fn legal_count(written: &[Written]) -> usize {
    let mut game = Game::default();
    let mirror = is_mirrored(written);
    let moves = written
        .iter()
        .map(|written| if mirror { mirrored(written.played) } else { written.played });
    moves.take_while(|&played| play_one(&mut game, played).is_ok()).count()
}

/// How many names of squares a text has, in words of any kind.
pub(crate) fn count_squares(text: &str) -> usize {
    let mut count = 0;
    let mut follows_a_column = false;
    for glyph in text.chars().map(narrow) {
        count += usize::from(follows_a_column && matches!(glyph, '1'..='8'));
        follows_a_column = matches!(glyph, 'a'..='h' | 'A'..='H');
    }
    count
}

/// Whether a word is meant as moves, so that a mistyped one is an error and not prose.
pub(super) fn resembles_moves(word: &str) -> bool {
    let glyphs = Vec::from_iter(after_marks(word).chars().map(narrow));
    let length = glyphs.iter().filter(|glyph| glyph.is_alphanumeric()).count();
    let squares = count_squares(word);
    let is_like_a_square = match glyphs[..] {
        [one, other] if one.is_ascii_digit() => other.is_ascii_alphabetic(),
        [letter, digit, ..] if digit.is_ascii_digit() => {
            letter.is_ascii_alphabetic() && length <= 4
        }
        [_, _, _] => squares == 1,
        _ => false,
    };
    is_like_a_square || squares > 1 && 4 * squares >= length || moves_of(word, word).is_ok()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_break = |glyph: char| {
        glyph.is_whitespace() || matches!(glyph, ',' | ';' | '"' | '`' | '|' | '、' | '，')
    };
    text.split(is_break).filter(|word| !word.is_empty())
}

/// Move numbers, results, the sides' names, and a lone dash, which is a separator or a pass that
/// the rules imply.
pub(super) fn is_filler(word: &str) -> bool {
    let is_mark = |glyph: char| glyph.is_ascii_digit() || ".-:()*/½".contains(glyph);
    let is_side = ["black", "white", "b", "w"].iter().any(|side| word.eq_ignore_ascii_case(side));
    is_side || word != "--" && word.chars().map(narrow).all(is_mark)
}

/// The square that a text starts with, and the length of its name.
fn square_at(text: &str) -> Option<(Square, usize)> {
    let mut glyphs = text.chars();
    let letter = narrow(glyphs.next()?);
    let digit = narrow(glyphs.next()?);
    let square = Square::from_chars(letter, digit)?;
    Some((square, text.len() - glyphs.as_str().len()))
}

/// The text after the mark that it starts with: one of `MARKS`, a move's number, a glyph such as
/// `$1`, or an engine's `P@`.
fn after_mark(text: &str) -> Option<&str> {
    let is_digit = |glyph: char| narrow(glyph).is_ascii_digit();
    let after_digits = text.trim_start_matches(is_digit);
    if after_digits.len() < text.len() {
        return after_digits.strip_prefix(|glyph| matches!(narrow(glyph), '.' | ')' | ':'));
    }
    let after_glyph = text.strip_prefix('$').map(|number| number.trim_start_matches(is_digit));
    let after_piece = text.strip_prefix("P@").or(text.strip_prefix("p@"));
    after_glyph.or(after_piece).or(text.strip_prefix(|glyph| MARKS.contains(narrow(glyph))))
}

fn after_marks(text: &str) -> &str {
    std::iter::successors(Some(text), |text| after_mark(text)).last().unwrap_or(text)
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
    let at = |played, name: &str| Written { played, side: None, span: span_of(name, text) };
    // Engines write a pass as a move from a square to itself.
    if word.len() == 4 && square_at(word).is_some() && word.get(..2) == word.get(2..) {
        return Ok(vec![at(Move::Pass, word)]);
    }
    let mut written = Vec::new();
    let mut rest = word;
    while !rest.is_empty() {
        if let Some((played, length)) = move_at(rest) {
            written.push(at(played, &rest[..length]));
            rest = &rest[length..];
        } else if let Some(after) = after_mark(rest) {
            rest = after;
        } else if word.chars().count() > 2 && !word.contains(char::is_numeric) {
            let help = "give each game a line of its own, with no words among its moves; PGN can hold comments";
            return Err(Fault::new(span_of(word, text), format!("\"{word}\" is not a move"), help));
        } else {
            let bad = &rest[..rest.char_indices().nth(2).map_or(rest.len(), |(at, _)| at)];
            let help = "a move is a letter from a to h and a digit from 1 to 8, such as f5";
            return Err(Fault::new(span_of(bad, text), format!("\"{bad}\" is not a square"), help));
        }
    }
    Ok(written)
}

/// The move that a text starts with, and its length.
fn move_at(text: &str) -> Option<(Move, usize)> {
    if let Some((square, length)) = square_at(text) {
        return Some((Move::Place(square), length));
    }
    let starts =
        |mark: &&str| text.get(..mark.len()).is_some_and(|own| own.eq_ignore_ascii_case(mark));
    let pass = PASSES.into_iter().find(starts).filter(|_| !text.starts_with("-->"))?;
    Some((Move::Pass, pass.len()))
}
