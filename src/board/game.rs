//! Moves in sequence.

use std::fmt;

use super::{IllegalMove, Played, Position, Side, Square, Squares, Symmetry};

/// What a side does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Places a disc.
    Place(Square),
    /// Has no legal move.
    Pass,
}

impl Move {
    /// The square of the new disc, unless this is a pass.
    pub fn square(self) -> Option<Square> {
        match self {
            Move::Place(square) => Some(square),
            Move::Pass => None,
        }
    }

    pub(crate) fn turned(self, symmetry: Symmetry) -> Move {
        self.square().map_or(Move::Pass, |square| Move::Place(symmetry.square(square)))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(square) => square.fmt(f),
            Move::Pass => f.write_str("pass"),
        }
    }
}

/// One turn: a move or a pass, with the positions round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ply {
    /// The position in which it was played.
    pub before: Position,
    /// The move or the pass.
    pub played: Move,
    /// The position that it left.
    pub after: Position,
}

impl Ply {
    /// The turn that a legal move or a forced pass makes.
    pub(crate) fn new(before: Position, played: Move) -> Ply {
        let after = played.square().map_or(before.pass(), |square| before.after(square));
        Ply { before, played, after }
    }

    /// Who played it.
    pub fn side(&self) -> Side {
        self.before.to_move()
    }

    /// The discs that it flipped.
    pub fn flips(&self) -> Squares {
        self.before.discs(self.side().other()) & self.after.discs(self.side())
    }
}

impl Position {
    /// What the side to move can do: its moves, or a pass, or nothing once the game is over.
    pub(crate) fn options(self) -> impl Iterator<Item = Move> {
        self.legal_moves().iter().map(Move::Place).chain(self.must_pass().then_some(Move::Pass))
    }
}

/// A starting position and the legal moves played from it.
///
/// ```
/// use outflank::{Game, Side};
///
/// let mut game = Game::default();
/// for square in ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"] {
///     game.play(square.parse()?)?;
/// }
/// assert!(game.position().is_over());
/// assert_eq!(game.position().score(Side::Black).discs(), 64);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    moves: Vec<Move>,
    position: Position,
}

impl Default for Game {
    fn default() -> Game {
        Game::new(Position::START)
    }
}

impl Game {
    /// A game that starts from any position.
    pub fn new(start: Position) -> Game {
        Game { start, moves: Vec::new(), position: start }
    }

    /// Where it began.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Where it stands. The side to move may have to pass.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The moves and passes so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Places a disc, after the pass that is due if there is one. An illegal move changes nothing.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        match self.position.play(square) {
            Ok(after) => self.position = after,
            Err(_) if self.position.must_pass() => {
                self.position = self.position.pass().play(square)?;
                self.moves.push(Move::Pass);
            }
            Err(illegal) => return Err(illegal),
        }
        self.moves.push(Move::Place(square));
        Ok(())
    }

    /// Passes, which only a side without a move may do.
    pub fn pass(&mut self) -> Result<(), IllegalMove> {
        if self.position.is_over() {
            Err(IllegalMove::GameOver)
        } else if self.position.must_pass() {
            self.push(Move::Pass);
            Ok(())
        } else {
            Err(IllegalMove::MayNotPass(self.position.to_move()))
        }
    }

    /// Each turn, with the positions before and after it.
    pub fn plies(&self) -> impl Iterator<Item = Ply> {
        self.moves.iter().scan(self.start, |position, &played| {
            let ply = Ply::new(*position, played);
            *position = ply.after;
            Some(ply)
        })
    }

    /// Adds one of the position's [options](Position::options).
    pub(crate) fn push(&mut self, played: Move) -> Ply {
        let ply = Ply::new(self.position, played);
        self.moves.push(played);
        self.position = ply.after;
        ply
    }

    /// The squares played, without the passes.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> {
        self.moves.iter().filter_map(|played| played.square())
    }

    /// The moves played, without the passes.
    pub(crate) fn placed(&self) -> impl Iterator<Item = Played> {
        self.plies().filter_map(|ply| Some(Played::of(ply.before, ply.played.square()?)))
    }

    /// The moves played on some of the squares.
    pub(crate) fn placed_in(&self, region: Squares) -> impl Iterator<Item = Played> {
        self.placed().filter(move |played| region.contains(played.square))
    }

    /// The move that fills a region, if the game gets that far.
    pub(crate) fn last_in(&self, region: Squares) -> Option<Played> {
        self.placed_in(region).last().filter(|_| !self.position().empty().meets(region))
    }

    /// The move of a turn, counted from 0, unless that is a pass.
    pub(crate) fn turn(&self, turn: usize) -> Option<Played> {
        let ply = self.plies().nth(turn)?;
        Some(Played::of(ply.before, ply.played.square()?))
    }

    /// The move on a square, if it is this side that plays there.
    pub(crate) fn taken_by(&self, side: Side, square: Square) -> Option<Played> {
        self.placed().find(|played| played.square == square && played.side() == side)
    }

    /// The game up to and with the move on a square, or all of it if there is none.
    pub(crate) fn through(&self, square: Square) -> Game {
        let turn = self.moves.iter().position(|&played| played == Move::Place(square));
        self.prefix(turn.map_or(self.moves.len(), |turn| turn + 1))
    }

    /// The game with more of the position's options played.
    pub(crate) fn followed_by(mut self, moves: impl IntoIterator<Item = Move>) -> Game {
        for played in moves {
            self.push(played);
        }
        self
    }

    /// Whether it has the same start as another, and then all of that one's turns.
    pub(crate) fn begins_with(&self, other: &Game) -> bool {
        self.start == other.start && self.moves.starts_with(&other.moves)
    }

    /// For how many turns it is the same as another game from its start.
    pub(crate) fn turns_shared_with(&self, other: &Game) -> usize {
        self.moves.iter().zip(&other.moves).take_while(|(own, its)| own == its).count()
    }

    /// The same game on a board that is turned or mirrored.
    pub(crate) fn turned(&self, symmetry: Symmetry) -> Game {
        let moves = self.moves.iter().map(|played| played.turned(symmetry));
        Game::new(symmetry.position(self.start)).followed_by(moves)
    }

    /// The game with the pass that is due, if one is.
    pub(crate) fn past_a_pass(self) -> Game {
        let pass = self.position.must_pass().then_some(Move::Pass);
        self.followed_by(pass)
    }

    /// The game as it stood before its last move, and before any pass that followed that.
    pub(crate) fn before_last_move(&self) -> Option<Game> {
        Some(self.prefix(self.moves.iter().rposition(|&played| played != Move::Pass)?))
    }

    /// The game with one more legal move.
    pub(crate) fn then(self, square: Square) -> Game {
        self.followed_by([Move::Place(square)])
    }

    /// The game as it stood after its first `turns` turns, passes included.
    pub(crate) fn prefix(&self, turns: usize) -> Game {
        let position = self.plies().take(turns).last().map_or(self.start, |ply| ply.after);
        Game {
            start: self.start,
            moves: self.moves.iter().copied().take(turns).collect(),
            position,
        }
    }

    /// The game as it stood after `count` discs were placed, if that many were.
    pub(crate) fn after_moves(&self, count: usize) -> Option<Game> {
        if count == 0 {
            return Some(self.prefix(0));
        }
        let mut placed = self.moves.iter().enumerate().filter(|(_, played)| **played != Move::Pass);
        let (last_turn, _) = placed.nth(count - 1)?;
        Some(self.prefix(last_turn + 1))
    }
}

impl Played {
    pub fn ply(self) -> Ply {
        Ply::new(self.before, Move::Place(self.square))
    }

    /// The line that is this move alone.
    pub fn line(self) -> Game {
        Game::new(self.before).then(self.square)
    }
}
