//! The same questions under one changed rule, to find out what a result depends on.

#[cfg(test)]
pub(crate) mod naive;
#[cfg(test)]
mod tests;

use super::{
    Stopped, Twist,
    proof::{Aim, Prover, Standing},
};
use crate::board::{Position, Side};

/// Searches under a changed rule, and hands over to the usual searches once it is spent.
pub(super) struct WhatIfSearch<'a> {
    pub twist: Twist,
    pub prover: Prover<'a>,
}

impl WhatIfSearch<'_> {
    /// Whether the side to move scores at least `target` under the changed rule.
    pub fn reaches(&mut self, position: Position, target: i32) -> Result<bool, Stopped> {
        Ok(self.bound(position, target)? >= target)
    }

    /// The exact score under the changed rule. The nearer the guess, the quicker it is.
    pub fn score(&mut self, position: Position, mut guess: i32) -> Result<i32, Stopped> {
        let mut lower = i32::from(i8::MIN);
        let mut upper = i32::from(i8::MAX);
        while lower < upper {
            let target = guess.clamp(lower + 1, upper);
            guess = self.bound(position, target)?;
            if guess >= target {
                lower = guess;
            } else {
                upper = guess;
            }
        }
        Ok(lower)
    }

    /// Whether `player` can force an aim that counts moves, under the changed rule.
    pub fn holds(&mut self, position: Position, player: Side, aim: Aim) -> Result<bool, Stopped> {
        self.prover.meter.visit()?;
        let twist = self.twist;
        let moves_of = |side: Side| match position.moves(side) {
            moves if side == twist.side => twist.rule.allowed(moves),
            moves => moves,
        };
        let mover = position.to_move();
        let is_players = mover == player;
        let extra = twist.rule.extra_turn(position.pair(), position.legal_moves());
        // Only the defender gains by an extra turn: it is no move towards the aim.
        if let Some(discs) = extra.filter(|_| mover == twist.side && !is_players)
            && !self.prover.holds(discs, aim)?
        {
            return Ok(false);
        }
        if moves_of(mover).is_empty() {
            let goes_on = !moves_of(mover.other()).is_empty();
            return Ok(goes_on && self.holds(position.pass(), player, aim)?);
        }
        for square in moves_of(mover) {
            let after = position.after(square);
            let standing = if is_players {
                self.prover.standing(aim, square, after.pair())?
            } else {
                Standing::Open(aim)
            };
            let holds = match standing {
                Standing::Open(rest) => self.holds(after, player, rest)?,
                settled => settled == Standing::Met,
            };
            if holds == is_players {
                return Ok(holds);
            }
        }
        Ok(!is_players)
    }

    fn bound(&mut self, position: Position, target: i32) -> Result<i32, Stopped> {
        self.prover.exact.twisted_bound(position, self.twist, target, self.prover.meter)
    }
}
