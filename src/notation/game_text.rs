//! One game from a text in any format, for a program that embeds the library.

use std::str::FromStr;

use super::{Origin, Source, one_line_of, records};
use crate::board::Game;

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
