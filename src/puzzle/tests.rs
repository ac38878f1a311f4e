use super::*;
use crate::{board::testing::*, notation::Source, solver::Solver};

fn read(text: &str) -> Vec<Result<Puzzle, String>> {
    let puzzles = read_source(Source::new(Origin::named("idea.toml"), text));
    puzzles.map(|read| read.map_err(|error| error.report())).collect()
}

#[test]
fn every_shipped_puzzle_has_as_many_keys_as_it_says_and_a_true_solution() {
    let library = Library::shipped();
    assert!(library.errors.is_empty(), "{:?}", library.errors);
    for puzzle in &library.puzzles {
        let mut solver = Solver::default();
        let position = puzzle.position();
        let keys = solver.key_squares(position, puzzle.goal.unwrap()).unwrap();
        assert_eq!(keys.len(), puzzle.solutions, "{}", puzzle.name());
        assert!(keys.contains(puzzle.solution.main()[0].square().unwrap()));
        assert!(puzzle.proof_game().is_some());
        assert!(position.open_corners().is_empty());
    }
}

#[test]
fn the_stored_identity_of_every_kind_of_goal_is_frozen() {
    let position = game("f5").position();
    let board = "---------------------------XO------OOO--------------------------";
    let identity = |goal| {
        let puzzle = Puzzle::bare(Game::new(position), Origin::named("test"));
        Puzzle { goal, ..puzzle }.identity()
    };
    assert_eq!(identity(None), format!("{board} "));
    for (goal, key) in [
        (Goal::Corner(2), "corner in 2"),
        (Goal::Square(square("h8"), 3), "h8 in 3"),
        (Goal::Pass(1), "pass in 1"),
        (Goal::Wipeout(4), "wipeout in 4"),
        (Goal::Leave(0), "leave 0"),
        (Goal::Defend(2), "defend 2"),
        (Goal::Win, "win"),
        (Goal::Draw, "draw"),
        (Goal::Best, "best"),
        (Goal::Control, "control"),
        (Goal::Strong, "strong move"),
    ] {
        assert_eq!(identity(Some(goal)), format!("{board} {key}"));
    }
}

#[test]
fn a_turned_or_recoloured_puzzle_has_the_same_id() {
    let puzzle = CATALOGUE[0].puzzle().unwrap();
    for symmetry in Symmetry::ALL {
        assert_eq!(puzzle.clone().transformed(symmetry).recoloured().stable_id(), CATALOGUE[0].id);
    }
}

#[test]
fn a_broken_file_says_where_and_how_to_mend_it() {
    let start = crate::notation::diagram::write(Position::START);
    for (text, expected) in [
        (
            "moves = \"f5\"\ngaol = \"win\"",
            ["idea.toml:2: unknown key `gaol`", "did you mean `goal`?"],
        ),
        (
            "moves = \"f5\"\ngoal = \"coner in 2\"",
            ["idea.toml:2:", "did you mean \"corner in 2\"?"],
        ),
        ("format = 2\nshape = 1", ["idea.toml:1: this file is format 2", "upgrade"]),
        ("moves = 'f5'\nrating = 1.5", ["idea.toml:2:", "`rating` takes a whole number"]),
        ("moves = 'f5'\nsolutions = 0", ["idea.toml:2:", "a whole number from 1"]),
        ("moves = 'f5'\ntitle = true", ["idea.toml:2:", "`title` takes text in quotes"]),
        ("moves = 'f5'\nDifficulty = 1", ["idea.toml:2:", "did you mean `rating`?"]),
        ("goal = \"win\"", ["has no position", "add `board`"]),
        (
            "moves = \"\"\"\nf5 d6\nd6\"\"\"",
            ["idea.toml:3: move 3 (d6) is illegal", "Black can play"],
        ),
        ("moves = \"f5\"\nto_move = \"black\"", ["idea.toml:2:", "White's turn"]),
        ("title = “Mine”", ["idea.toml:1:", "straight quotes"]),
        ("[[puzzles]]\nmoves = \"f5\"", ["idea.toml:1:", "did you mean `puzzle`?"]),
        (
            &format!("moves = \"f5\"\nboard = '''\n{start}'''"),
            ["idea.toml:1:", "disagree on e5 f5"],
        ),
        (&format!("board = '''\n{}'''", start.replace("5 .", "5")), ["idea.toml:7:", "7 squares"]),
    ] {
        let report = read(text).remove(0).unwrap_err();
        assert!(expected.iter().all(|part| report.contains(part)), "{text}\n{report}");
    }
}

#[test]
fn a_pack_keeps_its_good_puzzles_and_cleans_their_text() {
    let pack = read(
        "[[puzzle]]\nmoves = \"f6\"\n[[puzzle]]\nMoves = [\"f5\", \"d6\"]\ntitle = \"a\\u001b[2Jb\"",
    );
    let second = pack[1].as_ref().unwrap();
    assert!(pack[0].is_err());
    assert_eq!((second.id.as_deref(), second.name().as_str()), (Some("idea-2"), "a?[2Jb"));
    assert_eq!((&second.game, second.origin.line), (&game("f5d6"), Some(3)));
}

#[test]
fn a_slip_of_syntax_in_a_pack_hides_no_other_puzzle() {
    let notes = "notes = '''\n[[puzzle]]\n'''";
    let pack = read(&format!("[[puzzle]]\nmoves = f5\n[[puzzle]]\nmoves = 'c4'\n{notes}"));
    assert!(pack[0].as_ref().unwrap_err().contains("idea.toml:2: not valid TOML"));
    assert_eq!((pack.len(), pack[1].as_ref().unwrap().notes.as_deref()), (2, Some("[[puzzle]]")));
}
