use super::*;
use crate::{
    board::{Game, Side, Square, testing::*},
    notation::transcript::read_moves,
    puzzle::{AuthorsLines, Library},
    solver::Reachability,
};

fn idea(id: &str, goal: &str, solution: &str) -> Puzzle {
    let shipped = Library::shipped().find(id).unwrap().clone();
    let solution = AuthorsLines::read(solution).unwrap();
    Puzzle { goal: goal.parse().ok(), solution, solutions: 1, ..shipped }
}

fn judged(puzzle: &Puzzle) -> Verdict {
    judge(puzzle, &mut Solver::default()).unwrap()
}

/// Moves after which every reply lets the mover onto a corner, and those that one reply refutes.
fn naive_keys_and_tries(position: Position) -> (Squares, Squares) {
    let board = Naive::of(position);
    let side = position.to_move();
    let escapes = |square| {
        let after = board.play(side, square);
        let opens = |board: Naive| board.moves(side).meets(Squares::CORNERS);
        let replies = after.moves(side.other());
        if replies.is_empty() {
            2 * usize::from(!opens(after))
        } else {
            replies.filter(|reply| !opens(after.play(side.other(), reply))).len()
        }
    };
    (
        board.moves(side).filter(|square| escapes(square) == 0),
        board.moves(side).filter(|square| escapes(square) == 1),
    )
}

#[test]
fn tries_agree_with_the_array_rules() {
    let shipped = Library::shipped().puzzles;
    for puzzle in shipped.iter().filter(|puzzle| puzzle.goal == Some(Goal::Corner(2))).take(7) {
        let tries: Squares = judged(puzzle).tries().map(|wrong| wrong.square).collect();
        assert_eq!(tries, naive_keys_and_tries(puzzle.position()).1, "{}", puzzle.name());
    }
}

#[test]
fn duals_and_threats_are_told_but_spoil_nothing() {
    let first = judged(&idea("rulebook-1", "corner in 2", ""));
    assert_eq!(
        first.duals,
        [Dual { after: read_moves("h5 h7").unwrap(), moves: squares("h1 h8") }]
    );
    assert_eq!((first.soundness, first.keys[0].threats), (Soundness::Sound, Some(squares("h1"))));
    assert_eq!(
        judged(&idea("rulebook-diagram-4", "corner in 2", "")).keys[0].threats,
        Some(Squares::NONE)
    );
}

#[test]
fn with_no_goal_the_good_ones_are_found() {
    let judgement = judged(&idea("rulebook-diagram-4", "", ""));
    assert_eq!(judgement.goal, Goal::Corner(2));
    assert!(judgement.goals_found.unwrap().contains(&Goal::Leave(1)));
}

#[test]
fn every_repair_is_sound_and_the_lost_disc_is_among_them() {
    let sound = idea("rulebook-diagram-4", "corner in 2", "e8");
    let broken =
        Puzzle { game: Game::new(sound.position().with_disc(square("c3"), None)), ..sound.clone() };
    let found = repairs(&broken, &judged(&broken), &mut Solver::default());
    assert!(!found.is_partial && found.discs[0].keeps_key);
    assert!(!matches!(found.discs[0].reachable, Reachability::No(_)));
    assert!(found.discs.iter().any(|repair| repair.position == sound.position()
        && repair.changes == [DiscChange::Add(Square::C3, Side::Black)]));
    for repair in &found.discs {
        assert!(repair.position.open_corners().is_empty());
        assert_eq!(repair.keys.len(), 1, "{:?}", repair.changes);
        assert_eq!(naive_keys_and_tries(repair.position).0, repair.keys, "{:?}", repair.changes);
    }
}

#[test]
fn other_repairs_change_the_side_the_number_or_the_line() {
    let sound = idea("rulebook-2", "corner in 2", "");
    let keys = squares("b1");
    for (broken, suggestion) in [
        (idea("rulebook-2", "corner in 1", ""), Suggestion::Goal { goal: Goal::Corner(2), keys }),
        (
            idea("rulebook-2", "corner in 2", "a2"),
            Suggestion::Solution(read_moves("b1 b2 a1").unwrap()),
        ),
        (
            idea("rulebook-diagram-4", "leave 30", ""),
            Suggestion::Solutions(
                idea("rulebook-diagram-4", "", "").position().legal_moves().len(),
            ),
        ),
        (
            Puzzle { game: Game::new(sound.position().pass()), ..sound },
            Suggestion::Side { side: Side::Black, keys },
        ),
    ] {
        let found = repairs(&broken, &judged(&broken), &mut Solver::default());
        let others = Vec::from_iter(found.others.into_iter().chain(found.admission));
        let (_, mended) = others
            .iter()
            .find(|(found, _)| *found == suggestion)
            .unwrap_or_else(|| panic!("{others:?}"));
        assert_eq!(judged(mended).soundness, Soundness::Sound);
    }
}
