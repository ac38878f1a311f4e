//! The eight ways to turn and mirror the board.

use super::{Discs, Position, Square, Squares};

/// A rotation or reflection of the board. The rules are the same under all eight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Changes nothing.
    Identity,
    /// A quarter turn clockwise.
    TurnRight,
    /// A half turn.
    TurnHalf,
    /// A quarter turn anticlockwise.
    TurnLeft,
    /// Swaps column a with column h.
    MirrorColumns,
    /// Swaps row 1 with row 8.
    MirrorRows,
    /// Reflects in the diagonal from a1 to h8.
    Transpose,
    /// Reflects in the diagonal from a8 to h1.
    AntiTranspose,
}

impl Symmetry {
    /// All eight.
    pub const ALL: [Symmetry; 8] = [
        Symmetry::Identity,
        Symmetry::TurnRight,
        Symmetry::TurnHalf,
        Symmetry::TurnLeft,
        Symmetry::MirrorColumns,
        Symmetry::MirrorRows,
        Symmetry::Transpose,
        Symmetry::AntiTranspose,
    ];

    /// The symmetry that takes a position to its [standard image](Symmetry::standard_image).
    pub(crate) fn standardising(position: Position) -> Symmetry {
        Symmetry::ALL
            .into_iter()
            .min_by_key(|symmetry| symmetry.position(position))
            .unwrap_or(Symmetry::Identity)
    }

    /// The least of a position's eight images. It is the same however the position is turned.
    pub(crate) fn standard_image(position: Position) -> Position {
        Symmetry::standardising(position).position(position)
    }

    /// Those that leave a position as it is.
    pub(crate) fn keeping(position: Position) -> impl Iterator<Item = Symmetry> {
        Symmetry::ALL.into_iter().filter(move |turn| turn.position(position) == position)
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Symmetry {
        match self {
            Symmetry::TurnRight => Symmetry::TurnLeft,
            Symmetry::TurnLeft => Symmetry::TurnRight,
            other => other,
        }
    }

    /// Where a square goes.
    pub fn square(self, square: Square) -> Square {
        Square::from_index(self.bits(square.bit()).trailing_zeros())
    }

    /// Where a set of squares goes.
    pub fn squares(self, squares: Squares) -> Squares {
        Squares(self.bits(squares.0))
    }

    /// The position with every disc moved.
    pub fn position(self, position: Position) -> Position {
        Position::from_pair(self.discs(position.pair()), position.to_move())
    }

    pub(crate) fn discs(self, discs: Discs) -> Discs {
        Discs { mover: self.bits(discs.mover), opponent: self.bits(discs.opponent) }
    }

    #[inline]
    fn bits(self, bits: u64) -> u64 {
        match self {
            Symmetry::Identity => bits,
            Symmetry::TurnRight => transpose(bits.swap_bytes()),
            Symmetry::TurnHalf => bits.reverse_bits(),
            Symmetry::TurnLeft => transpose(bits).swap_bytes(),
            Symmetry::MirrorColumns => bits.reverse_bits().swap_bytes(),
            Symmetry::MirrorRows => bits.swap_bytes(),
            Symmetry::Transpose => transpose(bits),
            Symmetry::AntiTranspose => transpose(bits).reverse_bits(),
        }
    }
}

/// Swaps the off-diagonal blocks of side 4, then of side 2, then single squares.
#[inline]
fn transpose(mut bits: u64) -> u64 {
    for (distance, blocks) in
        [(28, 0x0000_0000_f0f0_f0f0), (14, 0x0000_cccc_0000_cccc), (7, 0x00aa_00aa_00aa_00aa)]
    {
        let differing = (bits ^ bits >> distance) & blocks;
        bits ^= differing | differing << distance;
    }
    bits
}
