//! The puzzles in a text of any format. A bare board or game counts as one.

use super::{AuthorsLines, Puzzle, file, read_goal};
use crate::notation::{self, Found, Opened, Origin, ReadError, Source, Stream};

pub(crate) fn read_opened(opened: Opened) -> Stream<Puzzle> {
    match opened {
        Opened::Toml(source) => {
            let mut guess = source.guessed_charset;
            Box::new(file::read(source).map(move |read| {
                let mut puzzle = read?;
                puzzle.guessed_charset = guess.take();
                Ok(puzzle)
            }))
        }
        Opened::Records(records) => Box::new(records.map(|found| puzzle_of(found?))),
    }
}

pub(crate) fn read_source(source: Source) -> Stream<Puzzle> {
    read_opened(if notation::is_toml(&source) {
        Opened::Toml(source)
    } else {
        Opened::Records(notation::records(source))
    })
}

/// The records of a text that a player has pasted, without those of other games.
pub(crate) fn read_pasted(text: &str) -> impl Iterator<Item = Result<Puzzle, ReadError>> + use<> {
    let records = read_source(Source::new(Origin::pasted(), text));
    records.filter(|record| !record.as_ref().is_err_and(ReadError::is_skip))
}

fn puzzle_of(Found { record, origin, guessed_charset }: Found) -> Result<Puzzle, ReadError> {
    let problem = record.problem;
    let goal = problem.goal.as_deref().map(read_goal).transpose();
    let goal = goal.map_err(|fault| ReadError::new(origin.clone(), fault.cause, fault.help))?;
    let game = Puzzle::bare(record.game, origin).tagged(record.tags);
    Ok(Puzzle {
        id: problem.id,
        title: problem.title.or(game.title),
        goal,
        variations: record.variations,
        solution: AuthorsLines::of([problem.solution].into_iter().chain(problem.variations)),
        solutions: problem.solutions.unwrap_or(game.solutions),
        themes: problem.themes.into_iter().map(Into::into).collect(),
        rating: problem.rating,
        hint: problem.hint,
        notes: problem.notes,
        author: problem.author,
        source: problem.source.or(game.source),
        assumed: record.assumed,
        guessed_charset,
        ..game
    })
}
