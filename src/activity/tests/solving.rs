use super::*;
use crate::{
    message::{Message::Puzzle as Said, ProgressMessage, PuzzleMessage::*},
    notation::Origin,
    practice::Mode,
    puzzle::{CATALOGUE, Puzzle},
    solver::{Goal, Limits, Solver},
};

fn is_solved(driver: &Driver) -> bool {
    says!(driver, Said(Solved { .. }))
}

/// Whether each stored attempt was solved, with its misses and its hints.
fn attempts(driver: &Driver) -> Vec<(bool, u32, u32)> {
    let entries = driver.world.progress().attempts().all().into_iter();
    entries.map(|entry| (entry.solved, entry.misses, entry.hints)).collect()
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
        let mut driver = Driver::solving(shipped(id));
        assert!(says!(driver.play(key), Said(Right(_))), "{id}");
        let mut met = Squares::NONE;
        while !says!(driver, Said(MetEveryDefence | NoOtherDefence)) {
            met = met | driver.board().line.placed().last().unwrap().square;
            let corner = driver.position().open_corners().first().unwrap();
            assert!(is_solved(driver.send(Command::Play(corner))), "{id}");
            driver.send(Action::Defence);
        }
        assert_eq!(met, squares(replies), "{id}");
        assert_eq!(attempts(&driver), [(true, 0, 0)]);
    }
}

#[test]
fn the_booklets_forced_line_keeps_control_to_the_end() {
    let puzzle = shipped("rulebook-control");
    let keys = Solver::default().key_squares(puzzle.position(), Goal::Control);
    assert_eq!(keys, Ok(squares("a4 d1 h5")));
    let mut driver = Driver::solving(puzzle);
    driver.play("h5 h8 g7 a4 h1 g5 c7 g2 f2 f1 d1 b6 a8 a6 b1 b2 a1");
    assert_eq!(attempts(&driver), [(true, 0, 0)]);
    assert_eq!(driver.position().discs(Side::Black), Squares::ALL);
}

#[test]
fn either_corner_is_accepted() {
    for line in ["h5 h1", "h5 h8"] {
        assert!(is_solved(Driver::solving(shipped("rulebook-1")).play(line)));
    }
}

#[test]
fn a_wrong_move_is_punished_and_an_illegal_one_is_no_miss() {
    let puzzle = shipped("rulebook-diagram-4");
    let mut driver = Driver::solving(puzzle.clone());
    for illegal in ["d4", "h1"] {
        assert!(says!(driver.play(illegal), Message::Board(BoardMessage::WhyIllegal(..))));
    }
    assert!(!driver.view().has_offer(Action::Compare));

    assert!(says!(driver.play("c8"), Said(Wrong(Square::C8))));
    assert!(squares("b8 c7 e8").contains(driver.board().line.turn(1).unwrap().square));
    assert_eq!(driver.send(Action::TryAgain).position(), puzzle.position());

    let Comparison(moves) = driver.play("e8 a1").view().comparison.unwrap();
    assert_eq!(moves.map(|each| each.line.turn(0).unwrap().square), [Square::C8, Square::E8]);
    assert_eq!(attempts(&driver), [(true, 1, 0)]);
}

#[test]
fn why_not_says_why_it_waits_while_the_key_is_a_secret() {
    let mut driver = Driver::solving(shipped("rulebook-diagram-4"));
    assert!(driver.play("c8").view().has_offer(Action::WhyNot));
    assert!(says!(driver.send(Action::WhyNot), Message::Coach(CoachMessage::WouldGiveItAway)));
    driver.send(Action::Return).play("e8 a1").send(Action::WhyNot);
    assert!(driver.view().choices().is_some());
}

#[test]
fn a_pass_by_the_player_is_shown_and_costs_no_move() {
    let position = game("d3c3b3b2f5a3a1c1").position();
    assert!(position.must_pass());
    let bare = Puzzle::bare(Game::new(position), Origin::named("test"));
    let line = Driver::solving(Puzzle { goal: Some(Goal::Leave(20)), ..bare }).board().line;
    assert_eq!((line.start(), line.moves()[0]), (position, Move::Pass));
}

#[test]
fn a_puzzle_that_is_left_counts_once_and_only_after_a_miss_or_a_hint() {
    for way_out in [Action::Leave, Action::NextPuzzle, Action::Restart] {
        let mut untouched = Driver::solving(shipped("rulebook-1"));
        assert_eq!(attempts(untouched.send(way_out)), []);
        let mut hinted = Driver::solving(shipped("rulebook-1"));
        hinted.send(Action::Hint).send(way_out).send(Action::Leave);
        assert_eq!(attempts(&hinted), [(false, 0, 1)]);
    }
}

#[test]
fn an_attempt_is_stored_at_each_miss_and_hint_as_one_attempt() {
    let mut driver = Driver::solving(shipped("rulebook-diagram-4"));
    assert_eq!(attempts(driver.play("c8")), [(false, 1, 0)]);
    assert_eq!(attempts(driver.send(Action::Hint)), [(false, 1, 1)]);
    assert_eq!(attempts(driver.play("e8 a1")), [(true, 1, 1)]);
}

#[test]
fn a_streak_that_is_given_up_ends_and_says_so() {
    let mut driver = Driver::new(|world| Solving::training(Mode::Streak, world).unwrap());
    driver.send(Action::Hint).send(Action::NextPuzzle);
    assert!(driver.stack.top_view().is_none());
    let farewell = driver.world.farewells.last();
    assert!(matches!(farewell, Some(Message::Progress(ProgressMessage::StreakEnds(0)))));
}

#[test]
fn a_move_that_comes_before_the_proof_waits_for_it() {
    let mut world = Driver::solving(shipped("rulebook-1")).world;
    let mut solving = Solving::one(shipped("rulebook-1"), &mut world);
    assert!(matches!(solving.obey(Command::Play(Square::H5), &mut world), Flow::Stay));
    assert_eq!(solving.view().prompt, Prompt::Proving);
    assert!(says!(Driver::in_world(world, |_| solving), Said(Right(Square::H5))));
}

#[test]
fn exploring_undoes_and_redoes_across_a_pass() {
    let before = game("d3c3b3b2f5a3a1");
    let mut driver = Driver::new(|_| Exploring::new(before.clone()));
    let after = driver.play("c1").board().line;
    assert_eq!(after.moves().last(), Some(&Move::Pass));
    assert_eq!(driver.send(Action::Undo).board().line, before);
    let redone = driver.send(Action::Redo).board();
    assert_eq!((redone.line, redone.fresh), (after, 2));
    assert_eq!(driver.send(Action::Redo).board().fresh, 0);
}

#[test]
fn a_long_ending_is_judged_from_what_was_solved_while_the_player_thought() {
    let is_long =
        |puzzle: &Puzzle| puzzle.goal == Some(Goal::Win) && puzzle.position().empty().len() == 15;
    let puzzle = CATALOGUE.iter().map(|listing| listing.puzzle().unwrap()).find(is_long).unwrap();
    let wrong = puzzle.stated_key().unwrap().rivals().next().unwrap().square;
    let mut world = World::in_memory(|_| String::new());
    let mut solving = Solving::one(puzzle.clone(), &mut world);
    settle(&mut solving, &mut world, |task| task.run(&mut Solver::default(), Limits::default()));
    let _stays = solving.obey(Command::Play(wrong), &mut world);
    let mut solver = Solver::default();
    world.tasks.remove(0).run(&mut solver, Limits::default());
    let driver = Driver::in_world(world, |_| solving);
    assert_eq!(solver.nodes(), 0);
    let words = |driver: &Driver| format!("{:?}", driver.said());
    assert_eq!(words(&driver), words(Driver::solving(puzzle).send(Command::Play(wrong))));
}
