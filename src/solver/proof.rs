//! The one search behind every aim: some move of the player's must stand against every reply.

use super::{Aim, Solver, Standing, Stopped, reach};
use crate::board::{Discs, Square, Squares};

/// With fewer moves left than this, sorting and remembering cost more than they save.
const DEEP: u8 = 4;

impl Solver {
    /// Whether the side to move can force the aim.
    pub(super) fn aim_holds(&mut self, discs: Discs, aim: Aim) -> Result<bool, Stopped> {
        self.meter.visit()?;
        if let Some(least) = aim.least_score() {
            return self.reaches(discs, least.discs());
        }
        let moves = discs.moves();
        if moves.is_empty() {
            return self.holds_after_passing(discs.pass(), aim);
        }
        if let Aim::Reach { targets, moves: left @ 1.. } = aim
            && (left == 1 || moves.meets(targets) || !discs.empty().meets(targets))
        {
            return Ok(moves.meets(targets));
        }
        if !is_deep(aim) {
            return self.any_works(discs, aim, moves);
        }
        if let Some(known) = self.memo.get(discs, aim) {
            return Ok(known);
        }
        let holds = self.any_works(discs, aim, most_forcing_first(discs, moves))?;
        self.memo.insert(discs, aim, holds);
        Ok(holds)
    }

    /// Whether a legal move meets the aim, or keeps it within the player's power.
    #[inline]
    pub(super) fn aim_works(
        &mut self,
        discs: Discs,
        aim: Aim,
        square: Square,
    ) -> Result<bool, Stopped> {
        self.stands(aim, square, discs.play(square))
    }

    /// The same for a move on `square` that has led to `after`.
    #[inline]
    pub(super) fn stands(
        &mut self,
        aim: Aim,
        square: Square,
        after: Discs,
    ) -> Result<bool, Stopped> {
        match self.standing(aim, square, after)? {
            Standing::Met => Ok(true),
            Standing::Missed => Ok(false),
            Standing::Open(rest) => self.holds_against_all(after, rest),
        }
    }

    /// Every move that works.
    pub(super) fn aim_keys(&mut self, discs: Discs, aim: Aim) -> Result<Squares, Stopped> {
        if let Aim::Reach { targets, moves: 2 } = aim {
            let (keys, nodes) = reach::keys_in_two(discs, targets);
            self.meter.nodes += nodes;
            return Ok(keys);
        }
        let mut keys = Squares::NONE;
        for square in discs.moves() {
            if self.aim_works(discs, aim, square)? {
                keys = keys | square;
            }
        }
        Ok(keys)
    }

    /// Whether the aim stands whatever the opponent, who is to move in `discs`, does.
    fn holds_against_all(&mut self, discs: Discs, aim: Aim) -> Result<bool, Stopped> {
        self.meter.visit()?;
        if let Some(least) = aim.least_score() {
            return Ok(!self.reaches(discs, 1 - least.discs())?);
        }
        let replies = discs.moves();
        if replies.is_empty() {
            self.aim_holds(discs.pass(), aim)
        } else if is_deep(aim) {
            self.all_lose(discs, aim, most_forcing_first(discs, replies))
        } else {
            self.all_lose(discs, aim, replies)
        }
    }

    /// The player had no move, and the opponent is to move in `discs`.
    fn holds_after_passing(&mut self, discs: Discs, aim: Aim) -> Result<bool, Stopped> {
        match (aim, discs.moves().len()) {
            (_, 0) => Ok(aim.met_at_end(discs.pass())),
            (Aim::Control, 2..) => Ok(false),
            // The danger is now, so the pass has to serve as the defence.
            (Aim::Defend { moves }, _) => Ok(!self.aim_holds(discs, Aim::corner(moves))?),
            _ => self.holds_against_all(discs, aim),
        }
    }

    fn any_works(
        &mut self,
        discs: Discs,
        aim: Aim,
        moves: impl IntoIterator<Item = Square>,
    ) -> Result<bool, Stopped> {
        for square in moves {
            if self.aim_works(discs, aim, square)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn all_lose(
        &mut self,
        discs: Discs,
        aim: Aim,
        replies: impl IntoIterator<Item = Square>,
    ) -> Result<bool, Stopped> {
        for reply in replies {
            if !self.aim_holds(discs.play(reply), aim)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn is_deep(aim: Aim) -> bool {
    aim == Aim::Control || aim.moves_left().is_some_and(|moves| moves >= DEEP)
}

/// Moves that leave few answers are the likeliest to work, and the quickest to prove.
pub(super) fn most_forcing_first(discs: Discs, moves: Squares) -> Vec<Square> {
    let mut moves: Vec<Square> = moves.iter().collect();
    moves.sort_by_cached_key(|&square| discs.play(square).moves().len());
    moves
}
