//! What players look at: safe moves, frontier, stable discs and regions, and what a move does to them.

use super::{Position, Ray, Run, Side, Square, Squares, Symmetry};

impl Position {
    /// The side's moves that open no corner that the opponent could not already play.
    pub fn safe_moves(self, side: Side) -> Squares {
        let position = self.with_turn(side);
        let closed = (position.empty() & Squares::CORNERS) - position.pass().open_corners();
        position.legal_moves().filter(|square| !position.after(square).legal_moves().meets(closed))
    }

    /// The corners that a legal move newly offers to the opponent.
    pub(crate) fn corners_opened_by(self, square: Square) -> Squares {
        self.after(square).open_corners() - self.pass().open_corners()
    }

    /// The corners that the side to move can play.
    pub(crate) fn open_corners(self) -> Squares {
        self.legal_moves() & Squares::CORNERS
    }

    /// The runs by which the side to move can take any of the targets.
    pub(crate) fn runs_to(self, targets: Squares) -> impl Iterator<Item = Run> {
        (self.legal_moves() & targets).iter().flat_map(move |target| self.runs(target))
    }

    /// The squares diagonally next to an empty corner.
    pub(crate) fn x_squares(self) -> Squares {
        (self.empty() & Squares::CORNERS).neighbours() - Squares::RIM
    }

    /// The edge squares next to an empty corner.
    pub(crate) fn c_squares(self) -> Squares {
        (self.empty() & Squares::CORNERS).neighbours() & Squares::RIM
    }

    /// The side's discs that touch an empty square.
    pub fn frontier(self, side: Side) -> Squares {
        self.discs(side) & self.empty().neighbours()
    }

    /// Discs of the side that can never flip. Others may be stable too, for deeper reasons.
    pub fn stable(self, side: Side) -> Squares {
        Squares(stable_discs(self.discs(side).0, !self.empty().0))
    }

    /// The groups of empty squares that touch, diagonals included.
    pub fn regions(self) -> Vec<Squares> {
        let mut regions = Vec::new();
        let mut left = self.empty();
        while let Some(square) = left.first() {
            let region = self.region_of(square);
            regions.push(region);
            left = left - region;
        }
        regions
    }

    pub(crate) fn region_of(self, square: Square) -> Squares {
        self.empty().connected_to(square.into())
    }
}

/// Squares that can be listed or counted for either side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Moves,
    Safe,
    Unsafe,
    /// The moves that give the opponent no new move, X-squares aside.
    Spare,
    Discs,
    Frontier,
    Interior,
    Stable,
    Corners,
    OpenCorners,
}

impl Measure {
    pub fn of(self, position: Position, side: Side) -> Squares {
        match self {
            Measure::Moves => position.moves(side),
            Measure::Safe => position.safe_moves(side),
            Measure::Unsafe => position.moves(side) - position.safe_moves(side),
            Measure::Spare => (position.moves(side) - position.x_squares()).filter(|square| {
                Played::of(position.with_turn(side), square).new_replies().is_empty()
            }),
            Measure::Discs => position.discs(side),
            Measure::Frontier => position.frontier(side),
            Measure::Interior => position.discs(side) - position.frontier(side),
            Measure::Stable => position.stable(side),
            Measure::Corners => position.discs(side) & Squares::CORNERS,
            Measure::OpenCorners => position.with_turn(side).open_corners(),
        }
    }
}

const SIDE_COLUMNS: u64 = 0x8181_8181_8181_8181;
const END_ROWS: u64 = 0xff00_0000_0000_00ff;

/// The discs of `own` that have, on each axis, a full line, the rim or a stable neighbour.
///
/// Inlined into a vector kernel, its loop is made into vectors, which are slower.
#[inline(never)]
pub(crate) fn stable_discs(own: u64, occupied: u64) -> u64 {
    let rim = Squares::RIM.0;
    let mut rows = occupied;
    let mut columns = occupied;
    for step in [4, 2, 1] {
        rows &= rows >> step;
        columns &= columns.rotate_left(8 * step);
    }
    let rows = (rows & 0x0101_0101_0101_0101) * 0xff;
    let falling = full_lines::<9>(occupied, 0xff80_8080_8080_8080);
    let rising = full_lines::<7>(occupied, 0xff01_0101_0101_0101);
    let mut stable = 0;
    loop {
        // A shift that wraps round the board lands on the rim, which is safe on that axis anyway.
        let grown = own
            & (rows | SIDE_COLUMNS | stable << 1 | stable >> 1)
            & (columns | END_ROWS | stable << 8 | stable >> 8)
            & (falling | rim | stable << 9 | stable >> 9)
            & (rising | rim | stable << 7 | stable >> 7);
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

/// The squares whose whole line along one axis is occupied. `last` holds each line's highest bit.
#[inline(always)]
fn full_lines<const STEP: u32>(occupied: u64, last: u64) -> u64 {
    // Spread the empty squares along their lines, by one step, then two, then four.
    let mut up = !occupied;
    let mut down = !occupied;
    let mut has_room = !last;
    for step in [STEP, 2 * STEP, 4 * STEP] {
        up |= (up & has_room) << step;
        down |= down >> step & has_room;
        has_room &= has_room >> step;
    }
    !(up | down)
}

/// A legal move, and the counts that a player would take of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    pub before: Position,
    pub square: Square,
    pub after: Position,
}

impl Played {
    pub fn of(before: Position, square: Square) -> Played {
        Played { before, square, after: before.after(square) }
    }

    pub fn turned(self, symmetry: Symmetry) -> Played {
        Played::of(symmetry.position(self.before), symmetry.square(self.square))
    }

    pub fn side(self) -> Side {
        self.before.to_move()
    }

    pub fn opponent(self) -> Side {
        self.side().other()
    }

    pub fn flips(self) -> Squares {
        self.before.flips(self.square)
    }

    /// The new disc and the ones that it flipped.
    pub fn changed(self) -> Squares {
        self.flips() | self.square
    }

    /// The opponent's moves before this one, had it been their turn.
    pub fn old_replies(self) -> Squares {
        self.before.moves(self.opponent())
    }

    pub fn replies(self) -> Squares {
        self.after.legal_moves()
    }

    pub fn new_replies(self) -> Squares {
        self.replies() - self.old_replies()
    }

    pub fn safe_replies(self) -> Squares {
        self.after.safe_moves(self.opponent())
    }

    /// The squares that the mover could play next, if the opponent did nothing.
    pub fn threats(self) -> Squares {
        self.after.moves(self.side())
    }

    pub fn frontier(self) -> Squares {
        self.after.frontier(self.side())
    }

    pub fn new_stable(self) -> Squares {
        self.after.stable(self.side()) - self.before.stable(self.side())
    }

    /// The two enemy discs next to a move on an edge, if it stands between them once it is played.
    pub fn jaws(self) -> Option<Squares> {
        let beside: Squares = Ray::edges_from(self.square).filter_map(|edge| edge.at(1)).collect();
        let jaws = beside & self.after.discs(self.opponent());
        (jaws.len() == 2 && !self.square.is_corner()).then_some(jaws)
    }

    /// Whether it takes the last enemy discs off a line.
    pub fn clears(self, ray: Ray) -> bool {
        let theirs = |position: Position| position.discs(self.opponent()).meets(ray.squares());
        theirs(self.before) && !theirs(self.after)
    }

    /// The mover's other legal moves.
    pub fn rivals(self) -> impl Iterator<Item = Played> {
        (self.before.legal_moves() - self.square)
            .iter()
            .map(move |square| Played::of(self.before, square))
    }
}
