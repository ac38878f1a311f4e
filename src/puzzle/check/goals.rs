//! Which goals a position is a good puzzle for, and whether there is anything to solve in it.

use crate::{
    board::{Played, Position, Side, Squares},
    ideas::EXACT_EMPTIES,
    puzzle::Puzzle,
    solver::{Goal, Solver, Stopped},
};

/// Beyond these, the searches are too slow to start unasked.
const SCORE_EMPTIES: usize = 18;
const CONTROL_EMPTIES: usize = 26;
const MOST_MOVES: u8 = 3;

/// The goal to judge by, and all that have one key among several moves, the most telling first.
pub(super) fn find(position: Position, solver: &mut Solver) -> Result<(Goal, Vec<Goal>), Stopped> {
    let mut good = Vec::new();
    if position.legal_moves().len() > 1 {
        for goal in candidates(position) {
            if sound_keys(position, goal, 1, solver)?.is_some() {
                good.push(goal);
            }
        }
    }
    let forced_corner = solver.quickest(position, Goal::Corner(MOST_MOVES))?;
    let fallback = Goal::Corner(forced_corner.and_then(Goal::moves_left).unwrap_or(2));
    Ok((good.first().copied().unwrap_or(fallback), good))
}

/// The most telling first.
fn candidates(position: Position) -> Vec<Goal> {
    let empties = position.empty().len();
    let mut goals = Vec::new();
    goals.extend((2..=MOST_MOVES).map(Goal::Corner));
    goals.extend((1..=MOST_MOVES).map(Goal::Wipeout));
    goals.extend((2..=MOST_MOVES).map(Goal::Pass));
    if empties <= SCORE_EMPTIES {
        goals.extend([Goal::Win, Goal::Draw, Goal::Best]);
    }
    if empties <= CONTROL_EMPTIES {
        goals.push(Goal::Control);
    }
    goals.extend([Goal::Defend(2), Goal::Pass(1), Goal::Corner(1), Goal::Defend(1)]);
    let replies_to = |square| Played::of(position, square).replies().len();
    if let Some(fewest @ 1..) = position.legal_moves().iter().map(replies_to).min() {
        goals.push(Goal::Leave(fewest as u8));
    }
    goals
}

/// Whether the goal can be forced in fewer moves.
pub(super) fn is_short(
    position: Position,
    goal: Goal,
    solver: &mut Solver,
) -> Result<bool, Stopped> {
    match goal.moves_left() {
        Some(moves @ 2..) => solver.holds(position, goal.within(moves - 1)),
        _ => Ok(false),
    }
}

/// The keys, if the goal has at most `intended` of them and no shorter route. It gathers no evidence.
pub(crate) fn sound_keys(
    position: Position,
    goal: Goal,
    intended: usize,
    solver: &mut Solver,
) -> Result<Option<Squares>, Stopped> {
    if is_short(position, goal, solver)? {
        return Ok(None);
    }
    let keys = solver.key_squares(position, goal)?;
    Ok((1..=intended).contains(&keys.len()).then_some(keys))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unplayable {
    NoGoal,
    Unsolvable(Goal),
    /// The goal does not hold, and this side has no move.
    MustPass(Side),
    Over,
    Stopped(Stopped),
}

impl From<Stopped> for Unplayable {
    fn from(stopped: Stopped) -> Unplayable {
        Unplayable::Stopped(stopped)
    }
}

impl Puzzle {
    /// The goal to play for, which is proved to hold.
    pub fn playable_goal(&self, solver: &mut Solver) -> Result<Goal, Unplayable> {
        let position = self.position();
        if position.is_over() {
            return Err(Unplayable::Over);
        }
        let goal = match self.goal {
            Some(goal) => goal,
            None => natural_goal(position, solver)?,
        };
        if solver.holds(position, goal)? {
            Ok(goal)
        } else if position.must_pass() {
            Err(Unplayable::MustPass(position.to_move()))
        } else {
            Err(Unplayable::Unsolvable(goal))
        }
    }
}

/// The goal for a position that came without one.
fn natural_goal(position: Position, solver: &mut Solver) -> Result<Goal, Unplayable> {
    match solver.quickest(position, Goal::Corner(3))? {
        // An open corner is no puzzle, if the position holds a better one.
        Some(Goal::Corner(1)) => {
            let (_, good) = find(position, solver)?;
            let is_better = |goal: &Goal| !matches!(goal, Goal::Defend(1) | Goal::Leave(_));
            Ok(good.into_iter().find(is_better).unwrap_or(Goal::Corner(1)))
        }
        Some(corner) => Ok(corner),
        None if position.empty().len() <= EXACT_EMPTIES => Ok(Goal::Best),
        None => Err(Unplayable::NoGoal),
    }
}
