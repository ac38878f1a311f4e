//! How much a position looks like one from a game: a sum of weights, one for each line and each
//! block of nine squares. It only orders the search, so no answer's truth depends on it.

use crate::bulk::Bulk;
use std::sync::LazyLock;

use super::unmove::{Unmove, after_last_move, for_each_unmove};
use crate::board::{Position, Side, Square, Squares, Symmetry};

/// The 38 lines of three squares or more, and the 36 blocks.
const PATTERNS: usize = 74;

/// Signed bytes, written by `cargo xtask fit-likeness`.
static WEIGHTS: LazyLock<&[u8]> = LazyLock::new(|| Bulk::Likeness.bytes());

/// The weight of a factor of e in likelihood.
pub(in crate::solver) const WEIGHT_UNIT: f32 = 32.0;

/// Passes are rare, so a position that needs an earlier one is far less likely than it looks.
const PASS_PENALTY: i32 = 8 * WEIGHT_UNIT as i32;

/// Each pattern's squares as a number in base three: 0 empty, 1 the mover's, 2 the opponent's.
#[derive(Clone, Copy)]
pub(in crate::solver) struct PatternCodes([u16; PATTERNS]);

/// Where the patterns lie, and where their weights are.
pub(in crate::solver) struct LikenessLayout {
    /// For each square, the value of its digit in each pattern.
    digits: [[u16; PATTERNS]; 64],
    /// Where each pattern's weights begin. Mirror images share theirs.
    offsets: [usize; PATTERNS],
    pub weight_count: usize,
}

pub(in crate::solver) static LAYOUT: LazyLock<LikenessLayout> = LazyLock::new(LikenessLayout::new);

/// Every pattern, some of them several times over as mirror images.
fn shapes() -> impl Iterator<Item = Vec<Square>> {
    let rows = (0..4).map(|row| (0..8).filter_map(|at| Square::new(at, row)).collect());
    let diagonals = (0..6).map(|row| (0..8).filter_map(|at| Square::new(at, row + at)).collect());
    let blocks = (0..9).map(|corner| {
        (0..9).filter_map(|at| Square::new(corner % 3 + at % 3, corner / 3 + at / 3)).collect()
    });
    rows.chain(diagonals).chain(blocks)
}

impl LikenessLayout {
    fn new() -> LikenessLayout {
        let mut layout =
            LikenessLayout { digits: [[0; PATTERNS]; 64], offsets: [0; PATTERNS], weight_count: 0 };
        let mut covered: Vec<Squares> = Vec::new();
        for shape in shapes() {
            let known = covered.len();
            for symmetry in Symmetry::ALL {
                let image = shape.iter().map(|&square| symmetry.square(square));
                if !covered.contains(&image.clone().collect()) {
                    for (place, square) in (0..).zip(image.clone()) {
                        layout.digits[square.index()][covered.len()] = 3_u16.pow(place);
                    }
                    layout.offsets[covered.len()] = layout.weight_count;
                    covered.push(image.collect());
                }
            }
            if covered.len() > known {
                layout.weight_count += 3_usize.pow(shape.len() as u32);
            }
        }
        layout
    }

    /// Adds `change` to the digit of each of the squares.
    #[inline(always)]
    fn add(&self, codes: &mut PatternCodes, squares: Squares, change: i16) {
        for square in squares {
            let digits = &self.digits[square.index()];
            for (pattern, code) in codes.0.iter_mut().enumerate() {
                *code = code.wrapping_add(digits[pattern].wrapping_mul(change as u16));
            }
        }
    }

    /// The index of a pattern's weight.
    #[inline(always)]
    fn slot(&self, codes: &PatternCodes, pattern: usize) -> usize {
        self.offsets[pattern] + usize::from(codes.0[pattern])
    }

    #[cfg(feature = "tools")]
    pub fn slots(&self, codes: &PatternCodes) -> impl Iterator<Item = usize> {
        (0..PATTERNS).map(|pattern| self.slot(codes, pattern))
    }

    /// Visits each last move of the position, with the codes of the position before it.
    #[inline(always)]
    pub fn for_each_predecessor(
        &self,
        position: Position,
        mut visit: impl FnMut(Unmove, &PatternCodes),
    ) {
        for after in after_last_move(position) {
            // Predecessors differ in a few squares, so the rest of the board is coded once.
            let mut shared = PatternCodes([0; PATTERNS]);
            self.add(&mut shared, Squares(after.pair().opponent), 1);
            self.add(&mut shared, Squares(after.pair().mover), 2);
            for_each_unmove(after, |unmove| {
                let mut codes = shared;
                self.add(&mut codes, unmove.square.into(), -1);
                self.add(&mut codes, unmove.flips, 1);
                visit(unmove, &codes);
            });
        }
    }

    /// Higher for likelier positions. Only those with equally many discs can be compared.
    #[inline(always)]
    pub fn likeness(&self, position: Position, codes: &PatternCodes) -> i32 {
        let mut sum = 0;
        for pattern in 0..PATTERNS {
            sum += i32::from(WEIGHTS[self.slot(codes, pattern)] as i8);
        }
        sum - pass_penalty(position)
    }
}

/// Without passes, Black moves when an even number of squares is empty.
#[inline(always)]
pub(in crate::solver) fn pass_penalty(position: Position) -> i32 {
    let in_turn = position.empty().len().is_multiple_of(2) == (position.to_move() == Side::Black);
    if in_turn { 0 } else { PASS_PENALTY }
}
