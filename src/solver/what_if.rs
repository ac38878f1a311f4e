//! The same questions under one changed rule, to find out what a result depends on.

use super::{Aim, Solver, Standing, Stopped};
use crate::board::{Discs, Position, Side, Square, Squares};

/// A change to the rules, for the rest of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rule {
    /// The side may play on the square with no flip, as soon as an enemy disc touches it.
    Admit(Square),
    /// The side may never play on the square.
    Bar(Square),
    /// The side may pass once, although it has a move.
    FreePass,
    /// Discs on these squares count for neither side.
    Uncounted(Squares),
}

/// A changed rule, and the side that it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Twist {
    pub side: Side,
    pub rule: Rule,
}

impl Rule {
    pub fn applied_to(self, side: Side) -> Twist {
        Twist { side, rule: self }
    }

    /// Whether the game goes on by the usual rules from here.
    #[inline(always)]
    pub(super) fn is_spent(self, discs: Discs) -> bool {
        matches!(self, Rule::Admit(square) | Rule::Bar(square) if !discs.empty().contains(square))
    }

    /// Those of its side's legal moves that it allows.
    #[inline(always)]
    pub(super) fn allowed(self, moves: Squares) -> Squares {
        if let Rule::Bar(square) = self { moves - square } else { moves }
    }

    /// The discs after the turn that it adds to its side's legal moves. That turn spends it.
    #[inline(always)]
    pub(super) fn extra_turn(self, discs: Discs, moves: Squares) -> Option<Discs> {
        match self {
            Rule::Admit(square) => {
                let closed = Squares(discs.opponent).neighbours() & discs.empty() & !moves;
                closed.contains(square).then(|| discs.with_flips(square, Squares::NONE))
            }
            Rule::FreePass => (!moves.is_empty()).then(|| discs.pass()),
            Rule::Bar(_) | Rule::Uncounted(_) => None,
        }
    }

    /// The mover's score if the game ended here.
    #[inline(always)]
    pub(super) fn final_score(self, discs: Discs) -> i32 {
        let uncounted = if let Rule::Uncounted(squares) = self { squares } else { Squares::NONE };
        let count = |side: u64| (Squares(side) & uncounted).len() as i32;
        discs.final_score().discs() - count(discs.mover) + count(discs.opponent)
    }
}

impl Solver {
    /// Whether the side to move scores at least `target` under the changed rule.
    pub(crate) fn reaches_if(
        &mut self,
        twist: Twist,
        position: Position,
        target: i32,
    ) -> Result<bool, Stopped> {
        Ok(self.twisted_bound(position, twist, target)? >= target)
    }

    /// The exact score under the changed rule. The nearer the guess, the quicker it is.
    pub(crate) fn score_if(
        &mut self,
        twist: Twist,
        position: Position,
        mut guess: i32,
    ) -> Result<i32, Stopped> {
        let mut lower = i32::from(i8::MIN);
        let mut upper = i32::from(i8::MAX);
        while lower < upper {
            let target = guess.clamp(lower + 1, upper);
            guess = self.twisted_bound(position, twist, target)?;
            if guess >= target {
                lower = guess;
            } else {
                upper = guess;
            }
        }
        Ok(lower)
    }

    /// Whether `player` can force an aim that counts moves, under the changed rule.
    pub(super) fn aim_holds_if(
        &mut self,
        twist: Twist,
        position: Position,
        player: Side,
        aim: Aim,
    ) -> Result<bool, Stopped> {
        self.meter.visit()?;
        let moves_of = |side: Side| match position.moves(side) {
            moves if side == twist.side => twist.rule.allowed(moves),
            moves => moves,
        };
        let mover = position.to_move();
        let is_players = mover == player;
        let extra = twist.rule.extra_turn(position.pair(), position.legal_moves());
        // Only the defender gains by an extra turn: it is no move towards the aim.
        if let Some(discs) = extra.filter(|_| mover == twist.side && !is_players)
            && !self.aim_holds(discs, aim)?
        {
            return Ok(false);
        }
        if moves_of(mover).is_empty() {
            let goes_on = !moves_of(mover.other()).is_empty();
            return Ok(goes_on && self.aim_holds_if(twist, position.pass(), player, aim)?);
        }
        for square in moves_of(mover) {
            let after = position.after(square);
            let standing = match is_players {
                true => self.standing(aim, square, after.pair())?,
                false => Standing::Open(aim),
            };
            let holds = match standing {
                Standing::Open(rest) => self.aim_holds_if(twist, after, player, rest)?,
                settled => settled == Standing::Met,
            };
            if holds == is_players {
                return Ok(holds);
            }
        }
        Ok(!is_players)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{board::testing::*, solver::naive::naive_score_if};

    /// Each kind of rule, for each side.
    fn twists(position: Position) -> Vec<Twist> {
        let squares = position.empty().iter().step_by(2);
        let rules = squares
            .flat_map(|square| [Rule::Admit(square), Rule::Bar(square)])
            .chain([Rule::FreePass, Rule::Uncounted(Squares(0xff))]);
        rules.flat_map(|rule| Side::BOTH.map(|side| rule.applied_to(side))).collect()
    }

    proptest! {
        #![proptest_config(seeded(24))]

        #[test]
        fn every_changed_rule_gives_the_score_of_plain_minimax(game in games(54..=56)) {
            let (position, mut solver) = (game.position(), Solver::default());
            prop_assume!(position.empty().len() <= 6);
            for twist in twists(position) {
                let expected = naive_score_if(twist, position);
                prop_assert_eq!(solver.score_if(twist, position, 0), Ok(expected), "{:?}", twist);
            }
        }

        /// Here the search sorts, remembers, and hands over to the upper layers.
        #[test]
        fn far_from_the_end_a_rule_that_helps_never_costs_and_an_idle_one_changes_nothing(game in games(47..=48)) {
            let (position, mut solver) = (game.position(), Solver::default());
            prop_assume!(position.empty().len() <= 13);
            let (mover, score) = (position.to_move(), solver.score(position).unwrap().discs());
            let mut score_if = |rule: Rule, side| solver.score_if(rule.applied_to(side), position, 0).unwrap();
            prop_assert_eq!(score_if(Rule::Uncounted(Squares::NONE), mover), score);
            for rule in position.empty().iter().take(2).map(Rule::Admit).chain([Rule::FreePass]) {
                prop_assert!(score_if(rule, mover) >= score && score_if(rule, mover.other()) <= score);
            }
        }
    }

    #[test]
    fn a_free_pass_stops_a_squeeze_and_not_a_threat() {
        let holds = |moves: &str, rule: Rule, side| {
            let after = game(moves).position();
            Solver::default().aim_holds_if(
                rule.applied_to(side),
                after,
                Side::Black,
                Aim::corner(1),
            )
        };
        let squeeze = "f5f4f3d6c6b6c3d3c4g6e3f2c5c2b3a3c1e6a4a5f6d1e1f7d2e2b4b5d7d8e7f8e8";
        let threat = "e6f4c3c6c4d6f6b4b3g6a5a2a3";
        assert_eq!(holds(squeeze, Rule::FreePass, Side::White), Ok(false));
        assert_eq!(holds(squeeze, Rule::Bar(square("h8")), Side::Black), Ok(true));
        assert_eq!(holds(threat, Rule::FreePass, Side::White), Ok(true));
        assert_eq!(holds(threat, Rule::Bar(square("a1")), Side::Black), Ok(false));
        assert_eq!(holds(threat, Rule::Admit(square("a1")), Side::White), Ok(true));
    }
}
