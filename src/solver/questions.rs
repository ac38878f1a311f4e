//! Questions about goals. `Goal::Best` means the best from the position or before the move given.

use super::{Aim, Goal, Solver, Standing, Stopped, Twist};
use crate::board::{Move, Played, Ply, Position, Score, Side, Square, Squares};

impl Solver {
    /// Whether the side to move scores at least so many discs, which is quicker to tell than the score.
    pub(crate) fn scores_at_least(
        &mut self,
        position: Position,
        discs: i32,
    ) -> Result<bool, Stopped> {
        self.reaches(position.pair(), discs)
    }

    /// Whether the side to move can force the goal.
    pub(crate) fn holds(&mut self, position: Position, goal: Goal) -> Result<bool, Stopped> {
        let aim = self.aim(position, goal)?;
        self.aim_holds(position.pair(), aim)
    }

    /// Whether a move meets the goal, or keeps it within the player's power.
    pub(crate) fn works(&mut self, played: Played, goal: Goal) -> Result<bool, Stopped> {
        let aim = self.aim(played.before, goal)?;
        self.stands(aim, played.square, played.after.pair())
    }

    /// One key, with no work done for a second.
    pub(crate) fn first_key(
        &mut self,
        position: Position,
        goal: Goal,
    ) -> Result<Option<Square>, Stopped> {
        let aim = self.aim(position, goal)?;
        self.aim_first_key(position, aim)
    }

    /// The key to show: the quickest or highest scoring, then the most forcing.
    pub(crate) fn clearest_key(
        &mut self,
        position: Position,
        goal: Goal,
    ) -> Result<Option<Square>, Stopped> {
        let aim = self.aim(position, goal)?;
        self.aim_clearest_key(position, aim)
    }

    /// The goal with the fewest moves that can still be forced; `None` if it cannot be at all.
    pub(crate) fn quickest(
        &mut self,
        position: Position,
        goal: Goal,
    ) -> Result<Option<Goal>, Stopped> {
        let aim = self.aim(position, goal)?;
        Ok(self.aim_quickest(position, aim)?.map(|quickest| goal_of(quickest, goal)))
    }

    /// Where the goal stands after the player's turn, which may be a pass.
    pub(crate) fn rest_of(&mut self, goal: Goal, ply: Ply) -> Result<Standing, Stopped> {
        let aim = self.aim(ply.before, goal)?;
        Ok(match self.aim_rest_of(aim, ply)? {
            Standing::Met => Standing::Met,
            Standing::Missed => Standing::Missed,
            Standing::Open(rest) => Standing::Open(goal_of(rest, goal)),
        })
    }

    /// The most stubborn answer of the opponent, who is to move; `None` once the game is over.
    pub(crate) fn toughest_defence(
        &mut self,
        position: Position,
        goal: Goal,
    ) -> Result<Option<Move>, Stopped> {
        let aim = self.aim(position, goal)?;
        self.aim_toughest_defence(position, aim)
    }

    /// The moves of the opponent, who is to move, after which the goal cannot be forced.
    ///
    /// Some best score always can be: ask [`Solver::refutations`] what spoils an earlier one.
    pub(crate) fn escapes(&mut self, position: Position, goal: Goal) -> Result<Squares, Stopped> {
        if goal == Goal::Best {
            return Ok(Squares::NONE);
        }
        let aim = self.aim(position, goal)?;
        self.aim_escapes(position, aim)
    }

    /// The replies that make a move fail. There are none if it fails as it stands.
    pub(crate) fn refutations(&mut self, played: Played, goal: Goal) -> Result<Squares, Stopped> {
        let aim = self.aim(played.before, goal)?;
        match (self.standing(aim, played.square, played.after.pair())?, aim) {
            (Standing::Open(rest), _) => self.aim_escapes(played.after, rest),
            (_, Aim::Defend { moves }) => self.aim_keys(played.after.pair(), Aim::corner(moves)),
            _ => Ok(Squares::NONE),
        }
    }

    /// The least final score that meets the goal, if the score alone decides it.
    pub(crate) fn least_score(
        &mut self,
        position: Position,
        goal: Goal,
    ) -> Result<Option<Score>, Stopped> {
        let aim = self.aim(position, goal)?;
        Ok(aim.least_score())
    }

    /// The whole solution from here, or nothing if the goal cannot be forced.
    pub(crate) fn main_line(
        &mut self,
        position: Position,
        goal: Goal,
    ) -> Result<Vec<Move>, Stopped> {
        let aim = self.aim(position, goal)?;
        self.aim_main_line(position, aim)
    }

    /// The play that follows a key, to the end of the goal, against the toughest defence.
    pub(crate) fn line_after(&mut self, played: Played, goal: Goal) -> Result<Vec<Move>, Stopped> {
        let aim = self.aim(played.before, goal)?;
        self.aim_line_after(played.ply(), aim)
    }

    /// What the opponent plays against a wrong move. Empty if the move fails as it stands.
    pub(crate) fn punishment(&mut self, played: Played, goal: Goal) -> Result<Vec<Move>, Stopped> {
        let aim = self.aim(played.before, goal)?;
        self.aim_punishment(played.before, aim, played.square)
    }

    /// Whether a move wins one of the targets within so many moves, itself included.
    pub(crate) fn forces_one_of(
        &mut self,
        targets: Squares,
        moves: u8,
        played: Played,
    ) -> Result<bool, Stopped> {
        self.stands(Aim::Reach { targets, moves }, played.square, played.after.pair())
    }

    /// Whether a move that is no target wins one within so many moves, under a changed rule.
    pub(crate) fn forces_one_of_if(
        &mut self,
        twist: Twist,
        targets: Squares,
        moves: u8,
        played: Played,
    ) -> Result<bool, Stopped> {
        let rest = Aim::Reach { targets, moves: moves - 1 };
        self.aim_holds_if(twist, played.after, played.side(), rest)
    }

    /// Whether `player` can force a goal that counts moves, under a changed rule.
    pub(crate) fn holds_if(
        &mut self,
        twist: Twist,
        position: Position,
        player: Side,
        goal: Goal,
    ) -> Result<bool, Stopped> {
        let aim = self.aim(position, goal)?;
        self.aim_holds_if(twist, position, player, aim)
    }

    /// The play that follows a move which wins one of the targets, against the toughest defence.
    pub(crate) fn line_to_one_of(
        &mut self,
        targets: Squares,
        moves: u8,
        played: Played,
    ) -> Result<Vec<Move>, Stopped> {
        self.aim_line_after(played.ply(), Aim::Reach { targets, moves })
    }
}

/// What is left of a goal, where the search has only counted its moves down.
fn goal_of(rest: Aim, goal: Goal) -> Goal {
    rest.moves_left().map_or(goal, |moves| goal.within(moves))
}
