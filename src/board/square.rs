//! One square of the board.

use std::{fmt, str::FromStr};

/// A square, from `a1` at the top left to `h8` at the bottom right.
///
/// ```
/// let square: outflank::Square = "H5".parse()?;
/// assert_eq!((square.column(), square.row()), (7, 4));
/// assert_eq!(square.to_string(), "h5");
/// # Ok::<(), outflank::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

/// The text was not the name of a square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is a letter from a to h and a digit from 1 to 8, such as h5")]
#[non_exhaustive]
pub struct ParseSquareError;

/// Makes a constant of each name, from a1 along the rows.
macro_rules! constants {
    ($($name:ident)*) => {
        enum Index { $($name,)* }

        /// Every square by its name.
        ///
        /// ```
        /// use outflank::{Position, Square};
        ///
        /// assert_eq!("h5".parse(), Ok(Square::H5));
        /// assert!(Position::START.legal_moves().contains(Square::C4));
        /// ```
        impl Square {
            $(
                #[doc = concat!("The square ", stringify!($name), ".")]
                pub const $name: Square = Square(Index::$name as u8);
            )*
        }
    };
}

constants! {
    A1 B1 C1 D1 E1 F1 G1 H1
    A2 B2 C2 D2 E2 F2 G2 H2
    A3 B3 C3 D3 E3 F3 G3 H3
    A4 B4 C4 D4 E4 F4 G4 H4
    A5 B5 C5 D5 E5 F5 G5 H5
    A6 B6 C6 D6 E6 F6 G6 H6
    A7 B7 C7 D7 E7 F7 G7 H7
    A8 B8 C8 D8 E8 F8 G8 H8
}

impl Square {
    /// The square in a column and a row, both counted from 0, if it is on the board.
    pub const fn new(column: u8, row: u8) -> Option<Square> {
        if column < 8 && row < 8 { Some(Square(row * 8 + column)) } else { None }
    }

    /// The column: 0 for `a` to 7 for `h`.
    pub const fn column(self) -> u8 {
        self.0 % 8
    }

    /// The row: 0 for row 1 to 7 for row 8.
    pub const fn row(self) -> u8 {
        self.0 / 8
    }

    /// The square of a bit number, of which only the low six bits count.
    pub(crate) const fn from_index(index: u32) -> Square {
        Square((index & 63) as u8)
    }

    pub(crate) const fn index(self) -> usize {
        // The mask lets tables of 64 be indexed without a bounds check.
        (self.0 & 63) as usize
    }

    pub(crate) const fn bit(self) -> u64 {
        1 << self.index()
    }

    pub(crate) fn name(self) -> [char; 2] {
        [char::from(b'a' + self.column()), char::from(b'1' + self.row())]
    }

    pub(crate) fn from_chars(letter: char, digit: char) -> Option<Square> {
        let column = u8::try_from(letter.to_ascii_lowercase()).ok()?.checked_sub(b'a')?;
        let row = u8::try_from(digit).ok()?.checked_sub(b'1')?;
        Square::new(column, row)
    }

    /// The square this many columns to the right and rows down, if it is on the board.
    pub(crate) const fn offset(self, columns: i8, rows: i8) -> Option<Square> {
        Square::new(
            self.column().wrapping_add_signed(columns),
            self.row().wrapping_add_signed(rows),
        )
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Square, ParseSquareError> {
        let [letter, digit] = *text.as_bytes() else { return Err(ParseSquareError) };
        Square::from_chars(letter.into(), digit.into()).ok_or(ParseSquareError)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().into_iter().try_for_each(|glyph| fmt::Write::write_char(f, glyph))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
