//! Sets of squares, as bitboards.

use std::{fmt, ops};

use super::Square;

/// A set of squares. It iterates from `a1` along the rows to `h8`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Squares(pub(crate) u64);

const NOT_COLUMN_A: u64 = 0xfefe_fefe_fefe_fefe;
const NOT_COLUMN_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;

impl Squares {
    /// Clockwise from the top left.
    pub(crate) const QUADRANTS: [Squares; 4] = [
        Squares(0x0f0f_0f0f),
        Squares(0xf0f0_f0f0),
        Squares(0xf0f0_f0f0 << 32),
        Squares(0x0f0f_0f0f << 32),
    ];

    /// No square.
    pub const NONE: Squares = Squares(0);
    /// All 64 squares.
    pub const ALL: Squares = Squares(u64::MAX);
    /// The four corners.
    pub const CORNERS: Squares = Squares::picture(
        "x . . . . . . x
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         x . . . . . . x",
    );
    pub(crate) const RIM: Squares = Squares::picture(
        "x x x x x x x x
         x . . . . . . x
         x . . . . . . x
         x . . . . . . x
         x . . . . . . x
         x . . . . . . x
         x . . . . . . x
         x x x x x x x x",
    );

    /// The squares drawn as `x` among `.`, from a1 along the rows.
    pub(crate) const fn picture(picture: &str) -> Squares {
        let bytes = picture.as_bytes();
        let mut at = 0;
        let mut square = 0;
        let mut bits = 0;
        while at < bytes.len() {
            if bytes[at] == b'x' {
                bits |= 1 << square;
            }
            if !bytes[at].is_ascii_whitespace() {
                square += 1;
            }
            at += 1;
        }
        assert!(square == 64, "a picture has 64 squares");
        Squares(bits)
    }

    /// Whether the square is in the set.
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// How many squares there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no square.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The squares, one at a time.
    pub fn iter(self) -> SquaresIter {
        SquaresIter(self.0)
    }

    /// The squares in the order of their names, which is how people read a list of them.
    pub(crate) fn by_name(self) -> Vec<Square> {
        let mut squares: Vec<Square> = self.iter().collect();
        squares.sort_by_key(|square| (square.column(), square.row()));
        squares
    }

    pub(crate) fn first(self) -> Option<Square> {
        self.iter().next()
    }

    /// The square, if there is exactly one.
    pub(crate) fn only(self) -> Option<Square> {
        self.first().filter(|_| self.len() == 1)
    }

    pub(crate) const fn meets(self, other: Squares) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn filter(self, mut keep: impl FnMut(Square) -> bool) -> Squares {
        self.iter().filter(|&square| keep(square)).collect()
    }

    /// Every square that touches one of these, diagonals included.
    pub(crate) const fn neighbours(self) -> Squares {
        let beside = (self.0 << 1) & NOT_COLUMN_A | (self.0 >> 1) & NOT_COLUMN_H;
        let rows = beside | self.0;
        Squares(beside | rows << 8 | rows >> 8)
    }

    /// The squares of this set that are joined to `seed` through the set.
    pub(crate) fn connected_to(self, seed: Squares) -> Squares {
        let mut found = seed & self;
        loop {
            let grown = found | found.neighbours() & self;
            if grown == found {
                return found;
            }
            found = grown;
        }
    }
}

impl Square {
    /// Whether this is one of the four corners.
    pub const fn is_corner(self) -> bool {
        Squares::CORNERS.contains(self)
    }

    /// The corner that this square touches, if any.
    pub(crate) fn adjacent_corner(self) -> Option<Square> {
        (Squares::from(self).neighbours() & Squares::CORNERS).first()
    }
}

/// The squares of a [`Squares`], from `a1` along the rows.
#[derive(Clone, Debug)]
pub struct SquaresIter(u64);

impl Iterator for SquaresIter {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        if self.0 == 0 {
            return None;
        }
        let square = Square::from_index(self.0.trailing_zeros());
        self.0 &= self.0 - 1;
        Some(square)
    }
}

impl IntoIterator for Squares {
    type Item = Square;
    type IntoIter = SquaresIter;

    fn into_iter(self) -> SquaresIter {
        self.iter()
    }
}

impl From<Square> for Squares {
    fn from(square: Square) -> Squares {
        Squares(square.bit())
    }
}

/// Bit 0 is a1, bit 7 is h1 and bit 63 is h8.
///
/// ```
/// use outflank::Squares;
///
/// assert_eq!(Squares::from(0b110).to_string(), "b1 c1");
/// ```
impl From<u64> for Squares {
    fn from(bits: u64) -> Squares {
        Squares(bits)
    }
}

/// Bit 0 is a1, bit 7 is h1 and bit 63 is h8.
///
/// ```
/// use outflank::Squares;
///
/// assert_eq!(u64::from(Squares::CORNERS), 0x8100_0000_0000_0081);
/// ```
impl From<Squares> for u64 {
    fn from(squares: Squares) -> u64 {
        squares.0
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Squares {
        squares.into_iter().fold(Squares::NONE, |set, square| set | square)
    }
}

macro_rules! set_operator {
    ($trait:ident, $method:ident, $bits:expr) => {
        impl<T: Into<Squares>> ops::$trait<T> for Squares {
            type Output = Squares;

            #[inline]
            fn $method(self, other: T) -> Squares {
                Squares($bits(self.0, other.into().0))
            }
        }
    };
}

set_operator!(BitAnd, bitand, |a: u64, b: u64| a & b);
set_operator!(BitOr, bitor, |a: u64, b: u64| a | b);
set_operator!(BitXor, bitxor, |a: u64, b: u64| a ^ b);
set_operator!(Sub, sub, |a: u64, b: u64| a & !b);

impl ops::Not for Squares {
    type Output = Squares;

    fn not(self) -> Squares {
        Squares(!self.0)
    }
}

/// The names of the squares, with spaces between them.
impl fmt::Display for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.by_name().iter().map(Square::to_string).collect();
        f.write_str(&names.join(" "))
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}
