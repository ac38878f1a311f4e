use super::*;
use crate::{
    board::{Move, Squares, testing::*},
    notation::Source,
    solver::Solver,
};

fn shipped(id: &str) -> Puzzle {
    Library::shipped().find(id).unwrap().clone()
}

fn begin(puzzle: &Puzzle) -> Attempt {
    Attempt::begin(puzzle, &mut Solver::default()).unwrap().0
}

fn ask(attempt: &mut Attempt, request: Request) -> Response {
    attempt.respond(request, &mut Solver::default()).unwrap()
}

fn play(attempt: &mut Attempt, name: &str) -> Response {
    ask(attempt, Request::Play(square(name)))
}

fn read(text: &str) -> Vec<Result<Puzzle, String>> {
    let puzzles = read_source(&Source::new(Origin::named("idea.toml"), text));
    puzzles.into_iter().map(|read| read.map_err(|error| error.report())).collect()
}

#[test]
fn every_shipped_puzzle_has_as_many_keys_as_it_says_and_a_true_solution() {
    let library = Library::shipped();
    assert!(library.errors.is_empty(), "{:?}", library.errors);
    for puzzle in &library.puzzles {
        let (mut solver, position) = (Solver::default(), puzzle.position());
        let keys = solver.key_squares(position, puzzle.goal.unwrap()).unwrap();
        assert_eq!(keys.len(), puzzle.solutions, "{}", puzzle.name());
        assert!(
            keys.contains(puzzle.solution[0].square().unwrap()) && puzzle.proof_game().is_some()
        );
        assert!(position.open_corners().is_empty());
    }
}

#[test]
fn the_booklets_keys_and_defences_are_found() {
    for (id, key, replies) in [
        ("rulebook-1", "h5", "h7"),
        ("rulebook-2", "b1", "b2 g2"),
        ("rulebook-3", "f8", "b7 b8"),
        ("rulebook-4", "g1", "b7 f1 g2 g7"),
        ("rulebook-5", "g7", "g8 h7"),
        ("rulebook-diagram-3", "a3", "a4 b2 c2 f5"),
        ("rulebook-diagram-4", "e8", "b2"),
    ] {
        let mut attempt = begin(&shipped(id));
        let mut response = play(&mut attempt, key);
        assert_eq!(response.verdict, Verdict::Right);
        let mut met = Squares::NONE;
        while let Some(reply) = response.plies.last().and_then(|ply| ply.played.square()) {
            met = met | reply;
            let corner = attempt.position().open_corners().first().unwrap();
            assert_eq!(ask(&mut attempt, Request::Play(corner)).verdict, Verdict::Solved);
            response = ask(&mut attempt, Request::Defence(None));
        }
        assert_eq!(met, squares(replies), "{id}");
    }
}

#[test]
fn the_booklets_forced_line_keeps_control_to_the_end() {
    let puzzle = shipped("rulebook-control");
    assert_eq!(
        Solver::default().key_squares(puzzle.position(), Goal::Control),
        Ok(squares("a4 d1 h5"))
    );
    let mut attempt = begin(&puzzle);
    for name in "h5 h8 g7 a4 h1 g5 c7 g2 f2 f1 d1 b6 a8 a6 b1 b2 a1".split(' ') {
        assert!(
            matches!(play(&mut attempt, name).verdict, Verdict::Right | Verdict::Solved),
            "{name}"
        );
    }
    assert!(attempt.was_solved());
    assert_eq!(attempt.position().discs(crate::board::Side::Black), Squares::ALL);
}

#[test]
fn either_corner_is_accepted() {
    for corner in ["h1", "h8"] {
        let mut attempt = begin(&shipped("rulebook-1"));
        play(&mut attempt, "h5");
        assert_eq!(play(&mut attempt, corner).verdict, Verdict::Solved);
    }
}

#[test]
fn a_wrong_move_is_punished_and_an_illegal_one_is_no_miss() {
    let puzzle = shipped("rulebook-diagram-4");
    let mut attempt = begin(&puzzle);
    assert!(play(&mut attempt, "d4").text[0].contains("occupied"));
    assert!(play(&mut attempt, "h1").text[0].contains("outflanks nothing"));
    assert!(!attempt.can_compare());
    let wrong = play(&mut attempt, "c8");
    assert_eq!((wrong.verdict, attempt.position()), (Verdict::Wrong, puzzle.position()));
    assert!(squares("b8 c7 e8").contains(wrong.plies[1].played.square().unwrap()));
    play(&mut attempt, "e8");
    let [(_, played), (_, best)] = play(&mut attempt, "a1").contrast.unwrap().moves;
    assert_eq!((played.square, best.square), (square("c8"), square("e8")));
}

#[test]
fn hints_give_the_move_away_only_at_the_third_step() {
    let mut attempt = begin(&shipped("rulebook-2"));
    let hints = [(); 3].map(|()| ask(&mut attempt, Request::Hint));
    assert_eq!(hints.each_ref().map(|hint| hint.lit.len()), [0, 16, 1]);
    assert_eq!(hints.map(|hint| hint.text.concat().contains("b1")), [false, false, true]);
}

#[test]
fn a_pass_by_the_player_is_shown_and_costs_no_move() {
    let position = game("d3c3b3b2f5a3a1c1").position();
    assert!(position.must_pass());
    let puzzle = Puzzle {
        goal: Some(Goal::Leave(20)),
        ..Puzzle::bare(Game::new(position), Origin::named("test"))
    };
    let (_, response) = Attempt::begin(&puzzle, &mut Solver::default()).unwrap();
    assert_eq!((response.plies[0].played, response.plies[0].before), (Move::Pass, position));
}

#[test]
fn exploring_undoes_and_redoes_across_a_pass() {
    let mut explorer = Explorer::new(game("d3c3b3b2f5a3a1"));
    assert_eq!(explorer.play(square("c1")).unwrap()[1].played, Move::Pass);
    let after = explorer.position();
    assert!(explorer.undo());
    assert_eq!(explorer.position(), game("d3c3b3b2f5a3a1").position());
    assert_eq!((explorer.redo().len(), explorer.position()), (2, after));
    assert!(explorer.redo().is_empty());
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
