//! Choosing among proved moves: the clearest key, the toughest defence, the plainest refutation.

use std::cmp::Reverse;

use super::{Aim, Prover, Standing, search::most_forcing_first};
use crate::{
    board::{Move, Played, Ply, Position, Score, Square, Symmetry},
    solver::Stopped,
};

/// How many keys to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keys {
    /// Every one.
    All,
    /// One, with no work done for a second.
    First,
}

/// A proved answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Whether the goal can be forced, or is already met in a finished game.
    pub holds: bool,
    /// The first moves that meet the goal, in the order of their names.
    pub keys: Vec<Move>,
    /// A key and the play that follows against the toughest defence.
    pub line: Vec<Move>,
    /// The best score, for [`Goal::Best`](crate::solver::Goal::Best).
    pub score: Option<Score>,
}

/// Up to here the exact score is cheap enough to find even when the aim does not ask for it.
const CHEAP_SCORE_EMPTIES: usize = 16;

/// Chooses the moves to show, where several are proved to serve.
pub(in crate::solver) struct Lines<'a> {
    pub prover: Prover<'a>,
}

impl Lines<'_> {
    /// The keys that are wanted, and a line that starts with one of them.
    pub fn solution(
        &mut self,
        position: Position,
        aim: Aim,
        wanted: Keys,
    ) -> Result<Solution, Stopped> {
        let mut keys = Vec::new();
        let mut line = Vec::new();
        if wanted == Keys::First && !position.legal_moves().is_empty() {
            if let Some(key) = self.first_key(position, aim)?.map(Move::Place) {
                keys.push(key);
                line.push(key);
                line.extend(self.line_after(Ply::new(position, key), aim)?);
            }
        } else {
            let squares = self.prover.keys(position.pair(), aim)?;
            keys.extend(squares.by_name().into_iter().map(Move::Place));
            if !squares.is_empty() || position.must_pass() {
                line = self.main_line(position, aim)?;
            }
            if line.first() == Some(&Move::Pass) {
                keys.push(Move::Pass);
            }
        }
        let holds = !line.is_empty() || position.is_over() && aim.met_at_end(position.pair());
        let score = if let Aim::Best(score) = aim { Some(score) } else { None };
        Ok(Solution { holds, keys, line, score })
    }

    /// The move to show for an aim: the quickest or highest scoring, then the most forcing.
    pub fn clearest_key(
        &mut self,
        position: Position,
        aim: Aim,
    ) -> Result<Option<Square>, Stopped> {
        let aim = match aim {
            Aim::AtLeast(least) => match self.score_for(position, aim)? {
                Some(score) if score >= least => Aim::Best(score),
                _ => aim,
            },
            _ if aim.moves_left().is_some() => self.prover.quickest(position, aim)?.unwrap_or(aim),
            _ => aim,
        };
        match aim.least_score() {
            Some(least) => self.any_move_reaching(position, least),
            None => self.first_key(position, aim),
        }
    }

    /// One key, with no work done for a second.
    pub fn first_key(&mut self, position: Position, aim: Aim) -> Result<Option<Square>, Stopped> {
        if let Some(least) = aim.least_score() {
            return self.prover.exact.first_move_reaching(position, least, self.prover.meter);
        }
        // Ties are broken on the standard orientation, so that a turned board gives the turned key.
        let turn = Symmetry::standardising(position);
        let standard = turn.position(position);
        for square in most_forcing_first(standard.pair(), standard.legal_moves()) {
            let square = turn.inverse().square(square);
            if self.prover.works(position.pair(), aim, square)? {
                return Ok(Some(square));
            }
        }
        Ok(None)
    }

    /// The opponent's most stubborn answer to an aim that holds; `None` once the game is over.
    pub fn toughest_defence(
        &mut self,
        position: Position,
        aim: Aim,
    ) -> Result<Option<Move>, Stopped> {
        if position.legal_moves().len() < 2 {
            return Ok(position.options().next());
        }
        if aim.least_score().is_some() {
            let reply = match self.score_for(position, aim)? {
                Some(score) => self.any_move_reaching(position, score)?,
                None => {
                    most_forcing_first(position.pair(), position.legal_moves()).first().copied()
                }
            };
            return Ok(reply.map(Move::Place));
        }
        // It puts off the end for longest, then leaves the fewest ways to go on.
        let mut ranked = Vec::new();
        for reply in position.legal_moves() {
            let after = position.after(reply);
            let quickest = self.prover.quickest(after, aim)?.unwrap_or(aim);
            let ways = self.prover.keys(after.pair(), quickest)?.len();
            let gives_at_once = position.corners_opened_by(reply).len();
            ranked.push((Reverse(quickest.moves_left()), ways, gives_at_once, reply));
        }
        Ok(ranked.into_iter().min().map(|(.., reply)| Move::Place(reply)))
    }

    /// The play that follows the player's key, to the end of the aim, against the toughest defence.
    pub fn line_after(&mut self, mut ply: Ply, mut aim: Aim) -> Result<Vec<Move>, Stopped> {
        let mut line = Vec::new();
        loop {
            let Standing::Open(rest) = self.prover.rest_of(aim, ply)? else { return Ok(line) };
            aim = rest;
            let Some(defence) = self.toughest_defence(ply.after, aim)? else { return Ok(line) };
            line.push(defence);
            let position = Ply::new(ply.after, defence).after;
            let answer = match self.clearest_key(position, aim)? {
                Some(square) => Move::Place(square),
                None if position.must_pass() => Move::Pass,
                None => return Ok(line),
            };
            line.push(answer);
            ply = Ply::new(position, answer);
        }
    }

    /// The whole solution from here, or nothing if the aim cannot be forced.
    pub fn main_line(&mut self, position: Position, aim: Aim) -> Result<Vec<Move>, Stopped> {
        let first = match self.clearest_key(position, aim)? {
            Some(square) => Move::Place(square),
            None if position.must_pass() && self.prover.holds(position.pair(), aim)? => Move::Pass,
            None => return Ok(Vec::new()),
        };
        Ok([vec![first], self.line_after(Ply::new(position, first), aim)?].concat())
    }

    /// What the opponent plays against a wrong move. Empty if the move fails as it stands.
    pub fn punishment(&mut self, wrong: Played, aim: Aim) -> Result<Vec<Move>, Stopped> {
        let after = wrong.after;
        let rest = match (self.prover.standing(aim, wrong.square, after.pair())?, aim) {
            (Standing::Open(rest), _) => rest,
            (_, Aim::Defend { moves }) => return self.main_line(after, Aim::corner(moves)),
            (_, Aim::ReachAndWin { targets, .. }) if targets.contains(wrong.square) => {
                Aim::AtLeast(Score::WIN)
            }
            _ => return Ok(Vec::new()),
        };
        let reply = if let Some(least) = rest.least_score() {
            let spoiling = Score::new(2 - least.discs());
            let score = self.score_for(after, rest)?.unwrap_or(spoiling);
            self.any_move_reaching(after, score)?
        } else {
            let safe = after.safe_moves(after.to_move());
            self.prover.escapes(after, rest)?.iter().min_by_key(|&reply| {
                (!reply.is_corner(), !safe.contains(reply), after.after(reply).legal_moves().len())
            })
        };
        Ok(reply.map(Move::Place).or(after.options().next()).into_iter().collect())
    }

    fn any_move_reaching(
        &mut self,
        position: Position,
        least: Score,
    ) -> Result<Option<Square>, Stopped> {
        self.prover.exact.any_move_reaching(position, least, self.prover.meter)
    }

    /// The exact score, if the aim is about the score and that is either asked for or cheap.
    fn score_for(&mut self, position: Position, aim: Aim) -> Result<Option<Score>, Stopped> {
        let wanted = matches!(aim, Aim::Best(_))
            || aim.least_score().is_some() && position.empty().len() <= CHEAP_SCORE_EMPTIES;
        wanted.then(|| self.prover.exact.score(position, self.prover.meter)).transpose()
    }
}
