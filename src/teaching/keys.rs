//! A puzzle's keys as the answer sheet gives them. A class's table names the same ideas.

use crate::{
    board::{Move, Played},
    coach::{self, Account, Secrecy, Voice},
    message::PageMessage,
    puzzle::{Puzzle, Unplayable},
    solver::{Solver, Stopped},
};

/// Each key with its line and its reason, the author's first.
pub(crate) fn keys_of(puzzle: &Puzzle, solver: &mut Solver) -> Result<Vec<PageMessage>, Stopped> {
    let goal = match puzzle.playable_goal(solver) {
        Ok(goal) => goal,
        Err(Unplayable::Stopped(why)) => return Err(why),
        Err(_) => return Ok(Vec::new()),
    };
    let position = puzzle.position();
    if position.must_pass() {
        return Ok(vec![PageMessage::OnlyAPass]);
    }
    let mut squares = solver.key_squares(position, goal)?.by_name();
    squares.sort_by_key(|&square| !puzzle.solution.keys().contains(square));
    let mut keys = Vec::new();
    for square in squares {
        let key = Played::of(position, square);
        let explanation = coach::explain(solver, key, Some(goal))?;
        let account = Account::of(explanation, Voice::Named, Secrecy::Nothing);
        // Where a target can be taken in several ways, the line is the one that the words tell.
        let told = &account.brief().line;
        let ends_on_a_target =
            told.squares().last().is_some_and(|last| goal.targets().contains(last));
        let line = if goal.is_only_to_take() && told.turn(0) == Some(key) && ends_on_a_target {
            told.moves().to_vec()
        } else {
            [vec![Move::Place(square)], solver.line_after(key, goal)?].concat()
        };
        keys.push(PageMessage::Key { line, account });
    }
    Ok(keys)
}
