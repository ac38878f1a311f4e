//! Reads a text that is held whole, in any format.

use std::str::FromStr;

use super::{
    Found, Origin, ReadError, Source, captioning::captioned, detect::Scanner, one_line_of, pgn,
    properties, source::Decoder,
};
use crate::board::Game;

/// A TOML file shows what it is within so many lines that are not comments.
const LINES_SAMPLED: usize = 60;

pub(crate) type Stream<T> = Box<dyn Iterator<Item = Result<T, ReadError>> + Send>;

pub(crate) enum Opened {
    /// One of outflank's own files.
    Toml(Source),
    /// They are read as they are asked for. There is always a record or an error.
    Records(Stream<Found>),
}

/// Every board or game in a text, in order. There is always a record or an error.
pub(crate) fn records(source: Source) -> Stream<Found> {
    let origin = source.origin().clone();
    Box::new(captioned(Scanner::new(source, Decoder::default(), None), origin))
}

/// Whether this is one of outflank's own files, however broken.
pub(crate) fn is_toml(source: &Source) -> bool {
    let lines = source.text().lines().map(str::trim);
    let mut sample =
        lines.filter(|line| !line.is_empty() && !line.starts_with('#')).take(LINES_SAMPLED);
    let is_table = |line: &str| line.starts_with("[[");
    let is_text = |line: &str| {
        value_set_by(line).is_some_and(|value| value.starts_with(['"', '\'', '[', '“', '‘']))
    };
    let has_its_syntax = sample.next().is_some_and(|first| {
        // Excel names its separator in a first line of this form.
        let is_setting = value_set_by(first).is_some() && !first.to_lowercase().starts_with("sep=");
        let is_game = properties::opens_game(first) || pgn::opens_game(first);
        is_setting
            || is_table(first)
            || !is_game && sample.any(|line| is_table(line) || is_text(line))
    });
    has_its_syntax
        || source.name().to_lowercase().ends_with(".toml")
            && records(source.clone()).all(|record| record.is_err())
}

fn value_set_by(line: &str) -> Option<&str> {
    let (key, value) = line.split_once('=')?;
    let is_key = key.trim().chars().all(|glyph| glyph.is_alphanumeric() || "_-\"".contains(glyph));
    // "X = Black" is a legend.
    (is_key && key.trim().chars().count() > 1).then_some(value.trim_start())
}

/// The text was not one game or position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ParseGameError {
    line: usize,
    cause: String,
}

/// Reads a transcript, a board with or without moves, or a game in PGN, GGF or SGF.
///
/// The format is told from the text, which must hold exactly one game.
///
/// ```
/// use outflank::Game;
///
/// let game: Game = "f5 d6 c3".parse()?;
/// assert_eq!(game.moves().len(), 3);
/// assert_eq!("(;GM[2];B[fe];W[df];B[cc])".parse::<Game>()?.position(), game.position());
/// assert!("f5 a1".parse::<Game>().is_err());
/// assert!("f5 d6 c3\nf5 f6 e6".parse::<Game>().is_err());
/// # Ok::<(), outflank::ParseGameError>(())
/// ```
impl FromStr for Game {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Game, ParseGameError> {
        let error = |origin: &Origin, cause: &str| ParseGameError {
            line: origin.line.unwrap_or(1),
            cause: one_line_of(cause),
        };
        let mut game = None;
        for read in records(Source::new(Origin::named("text"), text)) {
            let found = read.map_err(|refusal| error(refusal.origin(), refusal.cause()))?;
            if game.is_some() {
                return Err(error(&found.origin, "a second game starts here"));
            }
            game = Some(found.record.game);
        }
        game.ok_or_else(|| error(&Origin::named("text"), "no board or game is here"))
    }
}
