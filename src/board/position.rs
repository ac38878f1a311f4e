//! A board with a side to move.

use std::{fmt, str::FromStr};

use super::{Discs, Ray, Score, Side, Square, Squares, kernel};

/// The discs on the board and the side to move.
///
/// It is written on one line: 64 of `X`, `O` and `-` from a1 along the rows, a space and the side.
///
/// ```
/// use outflank::{Position, Side};
///
/// let position = Position::START.play("c4".parse()?)?;
/// assert_eq!(position.moves(Side::White).to_string(), "c3 c5 e3");
/// assert_eq!(position.to_string().parse::<Position>()?, position);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    discs: Discs,
    to_move: Side,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The square holds a disc.
    #[error("{0} is occupied")]
    Occupied(Square),
    /// A disc there would trap no run.
    #[error("{0} outflanks nothing")]
    OutflanksNothing(Square),
    /// Neither side can move.
    #[error("the game is over")]
    GameOver,
    /// A side with a legal move tried to pass.
    #[error("{0} has a move and may not pass")]
    MayNotPass(Side),
}

/// The text was not a one-line board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a one-line board is 64 of X, O and -, a space, and X or O for the side to move")]
#[non_exhaustive]
pub struct ParsePositionError;

/// Enemy discs in a line, trapped between a square and one of the mover's discs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    /// Where the new disc goes.
    pub from: Square,
    /// The trapped discs, nearest first.
    pub discs: Vec<Square>,
    /// The mover's disc at the far end.
    pub anchor: Square,
}

impl Run {
    pub fn trapped(&self) -> Squares {
        self.discs.iter().copied().collect()
    }

    /// The trapped discs and both ends.
    pub fn squares(&self) -> Squares {
        self.trapped() | self.from | self.anchor
    }

    pub fn ray(&self) -> Ray {
        Ray::towards(self.from, self.anchor)
    }

    pub fn is_diagonal(&self) -> bool {
        self.from.row() != self.anchor.row() && self.from.column() != self.anchor.column()
    }
}

impl Position {
    /// The start of a game.
    pub const START: Position = Position {
        discs: Discs { mover: 0x0000_0008_1000_0000, opponent: 0x0000_0010_0800_0000 },
        to_move: Side::Black,
    };

    pub(crate) const EMPTY: Position =
        Position { discs: Discs { mover: 0, opponent: 0 }, to_move: Side::Black };

    /// The position with these discs, or `None` if a square is given to both sides.
    ///
    /// No game need be able to produce it.
    ///
    /// ```
    /// use outflank::{Position, Side, Squares};
    ///
    /// let black = Squares::from(0x0000_0008_1000_0000_u64);
    /// let white = Squares::from(0x0000_0010_0800_0000_u64);
    /// assert_eq!(Position::from_discs(black, white, Side::Black), Some(Position::START));
    /// assert_eq!(Position::from_discs(black, black, Side::Black), None);
    /// ```
    pub fn from_discs(black: Squares, white: Squares, to_move: Side) -> Option<Position> {
        if black.meets(white) {
            return None;
        }
        let discs = Discs { mover: black.0, opponent: white.0 };
        Some(Position::from_pair(discs, Side::Black).with_turn(to_move))
    }

    pub(crate) fn from_pair(discs: Discs, to_move: Side) -> Position {
        Position { discs, to_move }
    }

    /// The discs as the search sees them.
    pub(crate) fn pair(self) -> Discs {
        self.discs
    }

    /// The side whose turn it is, even if it must pass.
    pub fn to_move(self) -> Side {
        self.to_move
    }

    /// The same board with `side` to move.
    #[must_use]
    pub fn with_turn(self, side: Side) -> Position {
        if side == self.to_move { self } else { self.pass() }
    }

    /// The same position with a square set to a disc, or emptied.
    #[must_use]
    pub fn with_disc(self, square: Square, disc: Option<Side>) -> Position {
        let set = |bits: u64, side| {
            bits & !square.bit() | u64::from(disc == Some(side)) << square.index()
        };
        let mover = set(self.discs.mover, self.to_move);
        let opponent = set(self.discs.opponent, self.to_move.other());
        Position { discs: Discs { mover, opponent }, ..self }
    }

    /// The disc on a square.
    pub fn at(self, square: Square) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.discs(side).contains(square))
    }

    /// The squares that hold a side's discs.
    pub fn discs(self, side: Side) -> Squares {
        Squares(self.with_turn(side).discs.mover)
    }

    /// The squares that hold no disc.
    pub fn empty(self) -> Squares {
        self.discs.empty()
    }

    /// A side's legal moves, as if it were on move.
    pub fn moves(self, side: Side) -> Squares {
        self.with_turn(side).legal_moves()
    }

    /// The legal moves of the side to move.
    pub fn legal_moves(self) -> Squares {
        kernel::moves(self.discs)
    }

    /// The discs that the side to move would flip from a square; none if the move is illegal.
    pub fn flips(self, square: Square) -> Squares {
        if self.empty().contains(square) {
            kernel::flips(self.discs, square)
        } else {
            Squares::NONE
        }
    }

    /// The position after a move, with the other side to move even if it must pass.
    pub fn play(self, square: Square) -> Result<Position, IllegalMove> {
        let flips = self.flips(square);
        if !flips.is_empty() {
            Ok(Position::from_pair(self.discs.with_flips(square, flips), self.to_move.other()))
        } else if self.is_over() {
            Err(IllegalMove::GameOver)
        } else if self.at(square).is_some() {
            Err(IllegalMove::Occupied(square))
        } else {
            Err(IllegalMove::OutflanksNothing(square))
        }
    }

    /// The position after a move that is known to be legal.
    pub(crate) fn after(self, square: Square) -> Position {
        #[cfg(test)]
        assert!(self.legal_moves().contains(square), "{square} in {self}");
        let flips = kernel::flips(self.discs, square);
        Position::from_pair(self.discs.with_flips(square, flips), self.to_move.other())
    }

    pub(crate) fn pass(self) -> Position {
        Position::from_pair(self.discs.pass(), self.to_move.other())
    }

    /// Whether the side to move has no move although the game goes on.
    pub fn must_pass(self) -> bool {
        self.legal_moves().is_empty() && !self.is_over()
    }

    /// The position in which the next move is made.
    pub(crate) fn past_a_pass(self) -> Position {
        if self.must_pass() { self.pass() } else { self }
    }

    /// Whether neither side can move.
    pub fn is_over(self) -> bool {
        self.discs.is_over()
    }

    /// A side's score if the game ended here.
    pub fn score(self, side: Side) -> Score {
        self.with_turn(side).discs.final_score()
    }

    /// Each run that the side to move would trap from an empty square.
    pub(crate) fn runs(self, from: Square) -> Vec<Run> {
        let enemy = self.discs(self.to_move.other());
        let run_along = |ray: Ray| {
            let discs = ray.run_of(enemy);
            let anchor = ray.beyond().nth(discs.len()).filter(|&at| self.at(at).is_some())?;
            (!discs.is_empty()).then_some(Run { from, discs, anchor })
        };
        Ray::all_from(from).filter_map(run_along).collect()
    }

    /// The same position with these discs turned over.
    pub(crate) fn with_flipped(self, discs: Squares) -> Position {
        let turned = (discs - self.empty()).0;
        let Discs { mover, opponent } = self.discs;
        Position { discs: Discs { mover: mover ^ turned, opponent: opponent ^ turned }, ..self }
    }

    /// The 64 characters of the one-line form.
    pub(crate) fn board_text(self) -> String {
        Squares::ALL.iter().map(|square| self.at(square).map_or('-', Side::letter)).collect()
    }
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Position, ParsePositionError> {
        let side = |letter| Side::BOTH.into_iter().find(|side| side.letter() == char::from(letter));
        let Some((board, &[b' ', mover])) = text.as_bytes().split_at_checked(64) else {
            return Err(ParsePositionError);
        };
        let mut position = Position::EMPTY.with_turn(side(mover).ok_or(ParsePositionError)?);
        for (square, &letter) in Squares::ALL.iter().zip(board) {
            if letter != b'-' {
                position =
                    position.with_disc(square, Some(side(letter).ok_or(ParsePositionError)?));
            }
        }
        Ok(position)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.board_text(), self.to_move.letter())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
