//! The changed rules again, by minimax on the array board, to test against.

use crate::{
    board::{Position, Side, Squares, testing::Naive},
    solver::{Rule, Twist},
};

pub(crate) fn naive_score_if(twist: Twist, position: Position) -> i32 {
    score(Naive::of(position), position.to_move(), twist, false)
}

fn score(board: Naive, side: Side, twist: Twist, has_passed: bool) -> i32 {
    let own_rule = (side == twist.side).then_some(twist.rule);
    let moves = board.moves(side).filter(|square| own_rule != Some(Rule::Bar(square)));
    let next = |board, has_passed| -score(board, side.other(), twist, has_passed);
    let mut scores = Vec::from_iter(moves.iter().map(|at| next(board.play(side, at), false)));
    match own_rule {
        Some(Rule::FreePass) if !moves.is_empty() => scores.push(-board.score(side.other())),
        Some(Rule::Admit(square)) if board.is_beside(square, side.other()) => {
            scores.push(-board.play(side, square).score(side.other()));
        }
        _ => {}
    }
    if moves.is_empty() && has_passed {
        let uncounted =
            if let Rule::Uncounted(squares) = twist.rule { squares } else { Squares::NONE };
        let count = |side| (board.discs(side) & uncounted).len() as i32;
        scores.push(board.final_score(side) - count(side) + count(side.other()));
    } else if moves.is_empty() {
        scores.push(next(board, true));
    }
    scores.into_iter().max().unwrap()
}
