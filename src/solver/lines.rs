//! Choosing among proved moves: the clearest key, the toughest defence, the plainest refutation.

use std::cmp::Reverse;

use super::{Aim, Solver, Standing, Stopped, proof::most_forcing_first};
use crate::board::{Move, Ply, Position, Score, Square, Squares, Symmetry};

/// Up to here the exact score is cheap enough to find even when the aim does not ask for it.
const CHEAP_SCORE_EMPTIES: usize = 16;

impl Solver {
    /// The exact score, if the aim is about the score and that is either asked for or cheap.
    pub(super) fn score_for(
        &mut self,
        position: Position,
        aim: Aim,
    ) -> Result<Option<Score>, Stopped> {
        let wanted = matches!(aim, Aim::Best(_))
            || aim.least_score().is_some() && position.empty().len() <= CHEAP_SCORE_EMPTIES;
        wanted.then(|| self.score(position)).transpose()
    }

    /// The aim with the fewest moves that can still be forced; `None` if it cannot be at all.
    pub(super) fn aim_quickest(
        &mut self,
        position: Position,
        aim: Aim,
    ) -> Result<Option<Aim>, Stopped> {
        for moves in 1..=aim.moves_left().unwrap_or(1) {
            if self.aim_holds(position.pair(), aim.within(moves))? {
                return Ok(Some(aim.within(moves)));
            }
        }
        Ok(None)
    }

    /// The move to show for an aim: the quickest or highest scoring, then the most forcing.
    pub(super) fn aim_clearest_key(
        &mut self,
        position: Position,
        aim: Aim,
    ) -> Result<Option<Square>, Stopped> {
        let aim = match aim {
            Aim::AtLeast(least) => match self.score_for(position, aim)? {
                Some(score) if score >= least => Aim::Best(score),
                _ => aim,
            },
            _ if aim.moves_left().is_some() => self.aim_quickest(position, aim)?.unwrap_or(aim),
            _ => aim,
        };
        match aim.least_score() {
            Some(least) => self.any_move_reaching(position, least),
            None => self.aim_first_key(position, aim),
        }
    }

    /// One key, with no work done for a second.
    pub(super) fn aim_first_key(
        &mut self,
        position: Position,
        aim: Aim,
    ) -> Result<Option<Square>, Stopped> {
        if let Some(least) = aim.least_score() {
            return self.first_move_reaching(position, least);
        }
        // Ties are broken on the standard orientation, so that a turned board gives the turned key.
        let turn = Symmetry::standardising(position);
        let standard = turn.position(position);
        for square in most_forcing_first(standard.pair(), standard.legal_moves()) {
            let square = turn.inverse().square(square);
            if self.aim_works(position.pair(), aim, square)? {
                return Ok(Some(square));
            }
        }
        Ok(None)
    }

    /// The opponent's most stubborn answer to an aim that holds; `None` once the game is over.
    pub(super) fn aim_toughest_defence(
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
            let quickest = self.aim_quickest(after, aim)?.unwrap_or(aim);
            let ways = self.aim_keys(after.pair(), quickest)?.len();
            let gives_at_once = position.corners_opened_by(reply).len();
            ranked.push((Reverse(quickest.moves_left()), ways, gives_at_once, reply));
        }
        Ok(ranked.into_iter().min().map(|(.., reply)| Move::Place(reply)))
    }

    /// The opponent's replies after which the aim can no longer be forced.
    pub(super) fn aim_escapes(&mut self, position: Position, aim: Aim) -> Result<Squares, Stopped> {
        let mut escapes = Squares::NONE;
        for reply in position.legal_moves() {
            if !self.aim_holds(position.after(reply).pair(), aim)? {
                escapes = escapes | reply;
            }
        }
        Ok(escapes)
    }

    /// The play that follows the player's key, to the end of the aim, against the toughest defence.
    pub(super) fn aim_line_after(
        &mut self,
        mut ply: Ply,
        mut aim: Aim,
    ) -> Result<Vec<Move>, Stopped> {
        let mut line = Vec::new();
        loop {
            match self.aim_rest_of(aim, ply)? {
                Standing::Open(rest) => aim = rest,
                _ => return Ok(line),
            }
            let Some(defence) = self.aim_toughest_defence(ply.after, aim)? else { return Ok(line) };
            line.push(defence);
            let position = Ply::new(ply.after, defence).after;
            let answer = match self.aim_clearest_key(position, aim)? {
                Some(square) => Move::Place(square),
                None if position.must_pass() => Move::Pass,
                None => return Ok(line),
            };
            line.push(answer);
            ply = Ply::new(position, answer);
        }
    }

    /// Where the aim stands after the player's turn, which may be a pass.
    pub(super) fn aim_rest_of(&mut self, aim: Aim, ply: Ply) -> Result<Standing<Aim>, Stopped> {
        match (ply.played, aim) {
            (Move::Place(square), _) => self.standing(aim, square, ply.after.pair()),
            (Move::Pass, Aim::Defend { .. }) => Ok(if self.aim_holds(ply.before.pair(), aim)? {
                Standing::Met
            } else {
                Standing::Missed
            }),
            (Move::Pass, _) => Ok(Standing::Open(aim)),
        }
    }

    /// The whole solution from here, or nothing if the aim cannot be forced.
    pub(super) fn aim_main_line(
        &mut self,
        position: Position,
        aim: Aim,
    ) -> Result<Vec<Move>, Stopped> {
        let first = match self.aim_clearest_key(position, aim)? {
            Some(square) => Move::Place(square),
            None if position.must_pass() && self.aim_holds(position.pair(), aim)? => Move::Pass,
            None => return Ok(Vec::new()),
        };
        Ok([vec![first], self.aim_line_after(Ply::new(position, first), aim)?].concat())
    }

    /// What the opponent plays against a wrong move. Empty if the move fails as it stands.
    pub(super) fn aim_punishment(
        &mut self,
        position: Position,
        aim: Aim,
        wrong: Square,
    ) -> Result<Vec<Move>, Stopped> {
        let after = position.after(wrong);
        let rest = match (self.standing(aim, wrong, after.pair())?, aim) {
            (Standing::Open(rest), _) => rest,
            (_, Aim::Defend { moves }) => return self.aim_main_line(after, Aim::corner(moves)),
            _ => return Ok(Vec::new()),
        };
        let reply = if let Some(least) = rest.least_score() {
            let spoiling = Score::new(2 - least.discs());
            let score = self.score_for(after, rest)?.unwrap_or(spoiling);
            self.any_move_reaching(after, score)?
        } else {
            let safe = after.safe_moves(after.to_move());
            self.aim_escapes(after, rest)?.iter().min_by_key(|&reply| {
                (!reply.is_corner(), !safe.contains(reply), after.after(reply).legal_moves().len())
            })
        };
        Ok(reply.map(Move::Place).or(after.options().next()).into_iter().collect())
    }
}
