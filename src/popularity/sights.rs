//! What a player sees of a move, as the rows that it picks from the network's first layer.

use crate::{
    board::{Played, Position, Ray, Square, Squares, Symmetry},
    solver::Outlook,
};

/// The short searches: their plies, and the discs behind the best at which a move is given up.
const SEARCHES: [(u32, i32); 3] = [(1, WIDEST_GAP), (3, 10), (6, 4)];
const WIDEST_GAP: i32 = 128;

/// Any move can be turned onto one of the ten squares of the triangle from a1 to d4.
const PLACES: usize = 10;
const SETS: usize = 10;
const COUNTS: usize = 15 + 2 * SEARCHES.len();
/// A larger count is taken for the largest.
const VALUES_OF_A_COUNT: usize = 32;
const FIRST_COUNT_ROW: usize = PLACES * SETS * 64;
pub(super) const ROWS: usize = FIRST_COUNT_ROW + COUNTS * VALUES_OF_A_COUNT;

/// A position, and what short searches make of its moves.
pub(super) struct Looks {
    pub position: Position,
    /// For each legal move in order, its value to each search, and then how far it is from being
    /// the opponent's best move too. All are in eighths of a disc.
    values: Box<[[i16; SEARCHES.len() + 1]]>,
}

impl Looks {
    pub fn at(position: Position) -> Looks {
        let [near, middle, far] =
            SEARCHES.map(|(plies, margin)| Outlook::blind(position, plies, margin));
        let theirs = Outlook::blind(position.pass(), 1, WIDEST_GAP);
        let values = |square| {
            let their_best = theirs.moves.first().map(|(_, best)| best.discs());
            let behind = theirs.discs_of(square).zip(their_best).map(|(own, best)| own - best);
            let all =
                [near.discs_of(square), middle.discs_of(square), far.discs_of(square), behind];
            all.map(|discs| (discs.unwrap_or(-f64::from(WIDEST_GAP)) * 8.0) as i16)
        };
        Looks { position, values: position.legal_moves().iter().map(values).collect() }
    }

    pub fn sights_of(&self, square: Square) -> Vec<u16> {
        let mut rows = Vec::with_capacity(128);
        let (place, played) = turned_to_its_place(Played::of(self.position, square));
        for (set, squares) in sets_of(played).into_iter().enumerate() {
            let first = (place * SETS + set) * 64;
            rows.extend(squares.iter().map(|square| (first + square.index()) as u16));
        }
        let counts = counts_of(played, place).into_iter().chain(self.standing_of(square));
        for (at, count) in counts.enumerate() {
            let row = FIRST_COUNT_ROW + at * VALUES_OF_A_COUNT + count.min(VALUES_OF_A_COUNT - 1);
            rows.push(row as u16);
        }
        rows
    }

    /// For each search, the move's rank and its lead over the best other move. Then its value,
    /// and what the square is to the opponent.
    fn standing_of(&self, square: Square) -> Vec<usize> {
        let at = self.position.legal_moves().filter(|other| other < square).len();
        let [searched @ .., to_them] = self.values[at];
        let mut counts = Vec::with_capacity(COUNTS);
        for (search, own) in searched.into_iter().enumerate() {
            let others = self.values.iter().enumerate().filter(|&(other, _)| other != at);
            let others = others.map(|(_, values)| values[search]);
            counts.push(others.clone().filter(|&other| other > own).count());
            counts.push(graded(own - others.max().unwrap_or(own), 1.4));
        }
        counts.extend([graded(searched[SEARCHES.len() - 1], 0.8), graded(to_them, 1.0)]);
        counts
    }
}

/// Eighths of a disc as a count, in steps that widen away from zero.
fn graded(eighths: i16, fineness: f32) -> usize {
    let steps = f32::from(eighths.abs()).sqrt() * fineness;
    (16.0 + steps.copysign(eighths.into())).max(0.0) as usize
}

/// The move as it looks from its own corner, and the number of its square there.
fn turned_to_its_place(played: Played) -> (usize, Played) {
    let is_in_the_triangle =
        |square: Square| square.row() <= square.column() && square.column() < 4;
    let turns =
        Symmetry::ALL.into_iter().filter(|turn| is_in_the_triangle(turn.square(played.square)));
    let turn = turns.min_by_key(|turn| turn.discs(played.after.pair()).mover);
    let played = turn.map_or(played, |turn| played.turned(turn));
    let column = usize::from(played.square.column());
    (column * (column + 1) / 2 + usize::from(played.square.row()), played)
}

fn sets_of(played: Played) -> [Squares; SETS] {
    let outside = played.after.empty().neighbours();
    let own = played.before.discs(played.side());
    let theirs = played.after.discs(played.opponent());
    let flips = played.flips();
    let replies = played.replies();
    let old_replies = played.old_replies();
    [
        own & outside,
        own - outside,
        theirs & outside,
        theirs - outside,
        flips & outside,
        flips - outside,
        replies & old_replies,
        replies - old_replies,
        old_replies - replies,
        played.threats(),
    ]
}

fn counts_of(played: Played, place: usize) -> [usize; 13] {
    let Played { before, square, after } = played;
    let flips = played.flips();
    let risky = after.x_squares() | after.c_squares();
    let directions =
        Ray::all_from(square).filter(|ray| ray.at(1).is_some_and(|next| flips.contains(next)));
    [
        place,
        before.empty().len() / 2,
        before.legal_moves().len(),
        flips.len(),
        (flips & after.empty().neighbours()).len(),
        directions.count(),
        played.replies().len(),
        (played.replies() - risky).len(),
        played.new_replies().len(),
        (played.threats() - risky).len(),
        played.new_stable().len(),
        before.region_of(square).len(),
        (Squares::from(square).neighbours() & after.empty()).len(),
    ]
}
