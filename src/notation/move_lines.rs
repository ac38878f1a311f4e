//! Games in free text: on a line or over many, alone or inside prose.

use super::{
    Fault, Record, Variations,
    cursor::{Block, Content, Cursor},
    field::{Field, split_label},
    side_named,
    text::span_of,
    transcript::{self, Written, count_squares, is_filler, legal_count, resembles_moves},
};
use crate::board::{Position, Side};

/// So many lines of prose may stand between two lines of one game.
const LONGEST_ASIDE: usize = 20;
/// So many squares in a row are meant as a game, whatever stands round them.
const SURE_SQUARES: usize = 8;
const SURE_JOINED_SQUARES: usize = 4;
/// No game has more, passes included.
const MOST_TURNS: usize = 128;

const LONE_NUMBER: &str = "the number after the last move is taken for a score, and not for a move";

/// How surely some moves are meant as a game, which decides what happens if they are not one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Intent {
    /// A square under a label, as in "Room: C4". It is prose unless more moves follow.
    Possible,
    /// Squares in a sentence. They are passed over with a warning.
    Likely,
    /// Moves that make no game are an error.
    Sure,
}

pub(super) fn read(cursor: &Cursor) -> Option<Block> {
    let (intent, part) = moves_in(cursor.line())?;
    let game = gather(part, cursor);
    let is_about_the_board = game.first_fits(cursor.board_before);
    let is_one_line = game.lines == 1;
    let record = game.written.and_then(|written| transcript::record(Position::START, written));
    let record = record.map(|record| {
        let may_be_cut = ends_in_a_lone_number(game.last_line) && !record.game.position().is_over();
        let remark = is_one_line.then(|| remark_after(part, game.last_line)).flatten();
        let noted = |remark| {
            let mut tree = Variations::new(record.game.clone());
            tree.set_note(&record.game, remark);
            tree.into()
        };
        let assumed = record.assumed.or(may_be_cut.then_some(LONE_NUMBER));
        Record { variations: remark.map(noted), assumed, ..record }
    });
    let doubt = |cause| Content::Doubt(Fault::new(span_of(part, cursor.text), cause, ""));
    let content = match (intent, record) {
        (Intent::Possible, record) if is_one_line || record.is_err() => return None,
        (_, Err(_)) if is_about_the_board => {
            doubt("this line is no game, and has no `Solution:` before it")
        }
        (Intent::Likely, Err(_)) if is_one_line => doubt("this line names squares but is no game"),
        (_, record) => Content::Records(vec![record]),
    };
    cursor.block(game.last_line, content)
}

/// The moves of the cursor's line, which are `first`, and of the lines that go on with that game.
fn gather<'a>(first: &str, cursor: &Cursor<'a>) -> Gathered<'a> {
    let written = transcript::written_in(first, cursor.text);
    let mut game = Gathered { written, lines: 1, last_line: cursor.line() };
    let mut aside = 0;
    for line in cursor.rest().lines().skip(1) {
        if surely_starts_a_game(line) {
            break;
        }
        let found = moves_in(line);
        let next =
            found.and_then(|(intent, part)| game.continuation(part, intent, line, cursor.text));
        let is_prose = matches!(found, None | Some((Intent::Possible, _)));
        // Moves after a line such as "Instead:" are not more of this game.
        let is_aside = is_prose && aside < LONGEST_ASIDE && !line.trim_end().ends_with(':');
        if next.is_none() && !is_aside || opens_another_format(line, cursor) {
            break;
        }
        aside = if next.is_some() { 0 } else { aside + 1 };
        if let Some(next) = next {
            game.add(next, line);
        }
    }
    game
}

/// The words after the moves that a line starts with.
fn remark_after<'a>(moves: &str, line: &'a str) -> Option<&'a str> {
    let span = span_of(moves, line);
    let has_words = |text: &str| text.contains(char::is_alphabetic);
    let remark = line[span.end..]
        .trim_matches(|glyph: char| glyph.is_whitespace() || "#%/{}:;,-\"".contains(glyph));
    (has_words(remark) && !has_words(&line[..span.start])).then_some(remark)
}

/// Only the first moves are looked at, which saves reading most lines of an archive twice.
fn surely_starts_a_game(line: &str) -> bool {
    let head = line.get(..2 * SURE_JOINED_SQUARES).unwrap_or_default();
    transcript::written_in(head, head).is_ok_and(|first| legal_count(&first) == SURE_JOINED_SQUARES)
}

fn opens_another_format(line: &str, cursor: &Cursor) -> bool {
    !line.trim().is_empty() && cursor.moved_to(line).block_of_a_format().is_some()
}

/// The moves as they were written, or the fault of the first that is mistyped.
type Moves = Result<Vec<Written>, Fault>;

/// The lines of one game so far.
struct Gathered<'a> {
    written: Moves,
    lines: usize,
    last_line: &'a str,
}

impl<'a> Gathered<'a> {
    fn first_fits(&self, board: Option<Position>) -> bool {
        let first = self.written.iter().flatten().next().and_then(|first| first.played.square());
        let fits = |side| Some(board?.with_turn(side).legal_moves().contains(first?));
        Side::BOTH.into_iter().any(|side| fits(side) == Some(true))
    }

    /// The moves of a line, if it is more of this game and not another.
    fn continuation(&self, part: &str, intent: Intent, line: &str, text: &str) -> Option<Moves> {
        let next = transcript::written_in(part, text);
        self.is_continued_by(next.as_deref().ok(), intent, line).then_some(next)
    }

    fn add(&mut self, next: Moves, line: &'a str) {
        match (&mut self.written, next) {
            (Ok(written), Ok(next)) => written.extend(next),
            (Ok(_), Err(fault)) => self.written = Err(fault),
            (Err(_), _) => {}
        }
        self.lines += 1;
        self.last_line = line;
    }

    /// `next` is nothing if the line is mistyped.
    fn is_continued_by(&self, next: Option<&[Written]>, intent: Intent, line: &str) -> bool {
        let count = count_squares(line);
        let is_numbered_on = first_number(line).is_some_and(|number| number > 1);
        let next = next.unwrap_or_default();
        let alone = legal_count(next);
        let is_whole_alone = alone > 0 && alone == next.len();
        // Outflank writes each game as one word on one line.
        let is_as_we_write = self.lines == 1 && is_one_word(self.last_line) && is_one_word(line);
        if alone >= SURE_JOINED_SQUARES
            || is_whole_alone && is_as_we_write && !transcript::is_mirrored(next)
        {
            return false;
        }
        let so_far = self.written.as_deref().unwrap_or_default();
        let so_far = &so_far[..so_far.len().min(MOST_TURNS)];
        let joined = legal_count(&[so_far, next].concat()).saturating_sub(so_far.len());
        if joined > 0 && joined >= alone && self.written.is_ok() {
            return true;
        }
        // It does not follow legally. The fault is this game's if the layout says so.
        let is_wrapped = self.lines > 1 || count <= 2 && !is_as_we_write;
        let item = without_number(line);
        let is_list_item =
            self.lines == 1 && (is_one_word(item) && item.len() > 4 || count >= SURE_SQUARES);
        let turns = so_far.len() as u32;
        match intent {
            Intent::Sure if is_numbered_on => !is_list_item,
            Intent::Sure => is_wrapped && !is_whole_alone,
            _ => {
                is_numbered_on
                    && [Some(turns + 1), Some(turns / 2 + 1)].contains(&first_number(line))
            }
        }
    }
}

fn ends_in_a_lone_number(line: &str) -> bool {
    let mut words = line.split_whitespace().rev();
    words.next().is_some_and(|last| last.len() == 2 && last.parse::<u8>().is_ok())
        && words.all(is_only_moves)
}

fn is_one_word(line: &str) -> bool {
    line.trim().chars().all(|glyph| glyph.is_ascii_alphanumeric())
}

fn first_number(line: &str) -> Option<u32> {
    line.trim_start().split(['.', ')', ' ', ':', '\t', ',', ';']).next()?.parse().ok()
}

fn without_number(line: &str) -> &str {
    line.trim_start_matches(|glyph: char| glyph.is_ascii_digit() || " \t.):".contains(glyph))
}

/// Whether a line holds what is surely meant as a game.
pub(super) fn has_game(line: &str) -> bool {
    matches!(moves_in(line), Some((Intent::Sure, part)) if count_squares(part) > 2)
}

/// Whether a text is moves, perhaps mistyped, and nothing else.
pub(super) fn is_only_moves(text: &str) -> bool {
    count_squares(text) > 0 && words(text).all(resembles_moves)
}

/// Cut at any punctuation, and without move numbers, results and the like.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_break = |glyph: char| {
        !glyph.is_ascii_alphanumeric()
            && (glyph.is_whitespace()
                || ",;\"'`=/<>[]{}()&:|_#「」【】（）：、。，".contains(glyph))
    };
    text.split(is_break).filter(|word| !word.is_empty() && !is_filler(word))
}

/// The part of a line that is moves: all of it, or a stretch in prose.
fn moves_in(line: &str) -> Option<(Intent, &str)> {
    let line = line.trim();
    let comment = [" #", " %", " //"].iter().filter_map(|mark| line.find(mark)).min();
    // Before any move, such a mark is part of the prose, as in "Game #3".
    let line =
        comment.map(|at| &line[..at]).filter(|before| count_squares(before) > 0).unwrap_or(line);
    let is_comment = line.starts_with(['#', '%']) && first_number(&line[1..]).is_none();
    if is_comment || count_squares(line) == 0 {
        return None;
    }
    let Some((label, value)) =
        split_label(line).filter(|(label, _)| label.contains(char::is_alphabetic))
    else {
        return stretch_in(line);
    };
    let count = count_squares(value);
    let is_side = label.split([' ', '\'']).next().and_then(side_named).is_some();
    match (Field::named(label), is_only_moves(value)) {
        (Some(Field::Note | Field::Solution | Field::Goal | Field::Title), _) => None,
        (Some(Field::Moves), true) => Some((Intent::Sure, stretch_in(value)?.1)),
        (_, true) if count == 1 => Some((Intent::Possible, value)),
        (Some(_), _) if count < SURE_SQUARES && (!is_side || count < 3) => None,
        (_, true) if is_side && count < SURE_SQUARES => Some((Intent::Likely, value)),
        _ => stretch_in(value),
    }
}

/// Words of a line that are moves, by their places among its words.
#[derive(Clone, Copy)]
struct MoveWords {
    first: usize,
    last: usize,
    /// How many squares they name.
    squares: usize,
}

/// The run that names most squares, and the earliest of equal ones. Moves that go on after a stray
/// word are taken too, so that a game is never cut short.
fn longest_stretch(runs: &[MoveWords]) -> Option<MoveWords> {
    let longest = runs.iter().rev().max_by_key(|run| run.squares)?;
    let mut stretch = *longest;
    for run in runs.iter().filter(|run| run.first > longest.first) {
        if run.squares > 1 || run.squares == 1 && run.first == stretch.last + 2 {
            stretch.last = run.last;
            stretch.squares += run.squares;
        }
    }
    Some(stretch)
}

fn stretch_in(line: &str) -> Option<(Intent, &str)> {
    let words = Vec::from_iter(words(line));
    let between = |first: usize, last: usize| {
        &line[span_of(words[first], line).start..span_of(words[last], line).end]
    };
    let are_moves = Vec::from_iter(words.iter().map(|word| resembles_moves(word)));
    let prose = Vec::from_iter((0..words.len()).filter(|&at| !are_moves[at]));
    // A lone stray word in a line of moves is a mistyped one.
    let is_mistyped =
        |at: usize| words[at].len() <= 2 || first_number(line).is_some() && words.len() <= 3;
    if prose.is_empty() || matches!(prose[..], [at] if is_mistyped(at) && words.len() > 1) {
        let all = between(0, words.len().checked_sub(1)?);
        return (count_squares(all) > 0).then_some((Intent::Sure, all));
    }

    let mut runs = Vec::new();
    let mut first = 0;
    for end in prose.into_iter().chain([words.len()]) {
        if first < end {
            let last = end - 1;
            runs.push(MoveWords { first, last, squares: count_squares(between(first, last)) });
        }
        first = end + 1;
    }
    // A numbered move with a remark after it.
    if let [MoveWords { first: 0, last, squares: 1..=2 }, ref later @ ..] = runs[..]
        && first_number(line).is_some()
        && later.first().is_none_or(|next| next.first > last + 2)
    {
        return Some((Intent::Possible, between(0, last)));
    }
    let MoveWords { first, last, squares: total } = longest_stretch(&runs)?;
    let part = between(first, last);
    let longest_word = words[first..=last].iter().map(|word| count_squares(word)).max()?;
    let is_in_address = line.contains("://") && !transcript::opens_a_game(part);
    let starts_the_line = first == 0 && total > 1 && transcript::opens_a_game(part);
    if total >= SURE_SQUARES
        || longest_word >= SURE_JOINED_SQUARES && !is_in_address
        || starts_the_line
    {
        Some((Intent::Sure, part))
    } else {
        (total >= 3).then_some((Intent::Likely, part))
    }
}
