//! Snapshots of the screens, driven as a player would drive them.

use crossterm::event::KeyCode;
use ratatui::{
    layout::{Position as Point, Rect},
    style::Color,
};

use super::{
    testing::{PLAIN, Player},
    *,
};
use crate::{
    activity::{
        Editing, GameList, HomeMenu, Learning, PuzzleList, Settings, Solving, testing::shipped,
    },
    board::Side,
    game::GameRecord,
    lesson,
    notation::{Origin, Source},
    practice::{Change, Place},
    puzzle::read_source,
    store::world_in,
};

const FULL: Look = Look::FULL;

fn at_puzzle(id: &str, look: Look) -> Player {
    Player::new(look, |world| Solving::one(shipped(id), world))
}

fn at_home(look: Look) -> Player {
    Player::new(look, |world| HomeMenu::new(world))
}

fn in_the_library() -> Player {
    Player::new(PLAIN, |world| PuzzleList::library(world))
}

#[test]
fn home_list_and_help() {
    let mut player = at_home(PLAIN);
    insta::assert_snapshot!("home", player.screen());
    let mut player = in_the_library();
    insta::assert_snapshot!("list", player.types("↓").screen());
    insta::assert_snapshot!("help", player.types("\n?").screen());
}

#[test]
fn a_miss_a_comparison_and_a_solution() {
    let mut player = at_puzzle("rulebook-diagram-4", PLAIN);
    insta::assert_snapshot!("puzzle", player.types("c8").screen());
    insta::assert_snapshot!("wrong", player.types("\n").screen());
    insta::assert_snapshot!("contrast", player.types("v").screen());
    insta::assert_snapshot!("solved", player.types("\ne8\na1\n").screen());
    insta::assert_snapshot!("explore", player.types("xu\t").screen());
}

#[test]
fn a_large_screen_has_a_larger_board_and_the_counts_beside_it() {
    let mut player = at_puzzle("rulebook-2", FULL);
    player.area = Rect::new(0, 0, 140, 45);
    insta::assert_snapshot!("large", player.types("b1\na1\n").screen());
}

#[test]
fn a_move_can_be_clicked_or_reached_with_the_arrows() {
    let h5 = Point::new(40, 11);
    at_puzzle("rulebook-1", FULL).send(Input::Click(h5)).sees("h5 is right");
    at_puzzle("rulebook-1", FULL).types("↓↓→→→→→\n").sees("h5 is right");
}

#[test]
fn a_pass_is_shown() {
    at_puzzle("rulebook-control", PLAIN)
        .types("h5\nh8\n")
        .sees("Black again (pass)")
        .sees("passes");
}

#[test]
fn without_colour_or_unicode_none_is_drawn() {
    let buffer = at_puzzle("rulebook-1", PLAIN).types("iih5\t").buffer();
    assert!(buffer.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
    let ascii = Look { unicode: false, ..Look::FULL };
    assert!(at_puzzle("rulebook-1", ascii).types("h5\nh8\n").screen().is_ascii());
}

#[test]
fn a_small_window_gets_a_polite_message() {
    let mut player = at_home(FULL);
    player.area = Rect::new(0, 0, 60, 20);
    player.sees("Please make this window larger");
    player.area = Rect::new(0, 0, 1, 1);
    player.sees("P");
}

fn at_lesson(text: &str) -> Player {
    let lesson =
        lesson::read(&Source::new(Origin::named("test"), text), &lesson::RULEBOOK).unwrap();
    Player::new(PLAIN, |world| Learning::new(lesson.into(), world))
}

#[test]
fn every_kind_of_step_is_shown_and_answered() {
    let mut player = at_lesson(include_str!("../../tests/fixtures/lesson-1.toml"));
    insta::assert_snapshot!("lesson-show", player.types("\n").screen());
    insta::assert_snapshot!("lesson-compare", player.types("\n\n\n").screen());
    insta::assert_snapshot!("lesson-pick", player.types("\ne7\nd7\ns").screen());
    player
        .types("d7\ns")
        .sees("Right: e7")
        .types("\n3\n")
        .sees("Not 3")
        .types("4\n")
        .sees("Right: 4");
    player
        .types("\ne8\na1\n")
        .sees("White had to play b2")
        .types("x")
        .sees("Exploring")
        .types("q\n");
    player.types("a1\n").sees("outflanks nothing").types("c4\n").sees("c4 is legal");
    player.types("\n").sees("Remember:").types("wjj").sees("forced move");
}

#[test]
fn a_false_step_is_not_shown() {
    let mut player = at_lesson(
        "title = 'T'\n[[step]]\nkind = 'show'\ntext = 'Five moves.'\nclaims = ['count moves = 5']",
    );
    assert!(!player.sees("not proved").screen().contains("Five moves"));
}

#[test]
fn the_course_remembers_the_place_and_what_is_done() {
    let mut player = at_home(PLAIN);
    player
        .sees("> Lesson: Your first move")
        .types("\nnnq")
        .sees("0 of 36 done")
        .types("\n")
        .sees("step 3 of");
    player.types(&"n".repeat(7)).sees("You skipped 5 exercises").types("\n").sees("step 3 of");
    player.types("qlea\n↓\n").sees("skipped 5 exercises");
}

#[test]
fn home_and_the_progress_page_agree_on_the_next_step() {
    let mut player = at_home(PLAIN);
    let mut other_copy = world_in(&player.home());
    for lesson in &other_copy.course().lessons.clone()[..3] {
        let stamp = other_copy.stamp();
        other_copy.record(Change::place(
            lesson,
            Place { is_done: true, ..Place::default() },
            stamp,
        ));
    }
    player.types("l\nq").sees("> Puzzles: Passing, and how a game ends").types("y\n");
    player.sees("Next: five puzzles on \"Passing").sees("3 of 36").types("\n").sees("1 of 5");
}

#[test]
fn a_missed_puzzle_points_to_its_lesson_and_is_remembered() {
    let mut player = in_the_library();
    player.types("↓\nb7\nl").sees("step 1 of").types("qq").sees("x corner in 2");
    player.types("\n").sees("tried this one before").types("b1\na1\nq").sees("* corner in 2");
}

#[test]
fn a_pasted_idea_is_repaired_tried_and_saved() {
    let mut player = Player::new(PLAIN, |world| Editing::blank(None, world));
    let board = shipped("rulebook-diagram-4").position();
    player
        .send(Input::Paste(board.to_string()))
        .sees("Sound: the only key is e8")
        .types("lcorner in 2\n");
    player.types("xc3\n").sees("not saved");
    insta::assert_snapshot!("editor", player.screen());
    player
        .types("i")
        .sees("Repair 1 of")
        .types("\n")
        .sees("Sound")
        .types("uu")
        .sees("the only key is e8");
    player
        .types("r")
        .sees("the only key is a5")
        .types("wm")
        .sees("White to move")
        .sees("the only key is h5");
    player.types("vh5\n").sees("h5 is right").types("qq").sees("Leave without saving?").types("n");
    player
        .types("nQuiet?\ns\n")
        .sees("Saved in")
        .types("ts\n")
        .sees("Overwrite \"Quiet?\"?")
        .types("n");
    let saved = player.home().library().find("quiet").unwrap().clone();
    assert_eq!((saved.title.as_deref(), saved.position().to_move()), (Some("Quiet?"), Side::White));
    assert!(
        player.send(Input::Interrupt).app.is_running()
            && !player.send(Input::Interrupt).app.is_running()
    );
}

#[test]
fn a_game_is_resumed_after_quitting() {
    let mut player = at_home(PLAIN);
    player.types("pl\n→").sees("level 3").types("\nf5\n").sees("White plays").sees("You have");
    player
        .types("q")
        .sees("Go on with your game")
        .types("pl\n")
        .sees("Go on against level 3, after move 2")
        .types("\n")
        .sees("level 3")
        .types("u")
        .sees("f5 is taken back");
}

#[test]
fn a_pasted_game_is_reviewed_and_its_mistakes_are_replayed() {
    let mut player = at_home(PLAIN);
    player.send(Input::Paste("f5c5".into())).sees("illegal");
    player
        .send(Input::Paste("[Black \"Ann\"]\n1. e6 f4 c3 c6 c4 d6 f6 b4 b3 g6 a5 a2 e3".into()))
        .sees("Review: Ann v ?");
    insta::assert_snapshot!("review", player.screen());
    player
        .types("ss")
        .sees("for White")
        .types("ss\np")
        .sees("13>e3?")
        .types("v")
        .sees("Played e3")
        .types("vl")
        .sees("C-squares")
        .types("qr")
        .sees("Move 13 of Ann v ? (corner in 2)");
    assert!(player.home().0.join("puzzles/mistakes.toml").exists());
}

#[test]
fn a_list_of_games_is_searched_by_player() {
    let text = "[Black \"Ann\"]\nf5 d6\n[White \"Quentin\"]\nc4 c3";
    let games = read_source(Source::new(Origin::named("games"), text));
    let games = games.into_iter().flatten().map(GameRecord::from).collect();
    let mut player = Player::new(PLAIN, |world| GameList::to_review(games, world));
    player.sees("2 of 2").types("qu").sees("1 of 2").types("\n").sees("Quentin (Diagonal)");
}

#[test]
fn the_list_is_filtered_and_training_comes_in_rounds() {
    let mut player = in_the_library();
    player.types("oolt").sees("Puzzles, corner in 2, wipe-out, easy: 0").sees("No puzzle fits");
    let mut player = at_home(PLAIN);
    player.types("pr\n\n").sees("Training, 1 of 10").types(&"in".repeat(10));
    player.sees("solved 0 of 10").sees("10 puzzles at this time tomorrow").types("r").types("in");
    player.types("qqy\n").sees("11 tried, 0 solved").sees("1 in a row");
}

#[test]
fn a_setting_takes_effect_at_once_and_is_saved() {
    let mut player = at_home(FULL);
    player
        .send(Input::Key(KeyCode::End))
        .send(Input::Key(KeyCode::Up))
        .types("\n↓\n↓↓\nqpr\n\n")
        .sees("Training");
    assert!(player.screen().is_ascii() && !player.screen().contains("can play"));
    let saved = Settings::load(&player.home()).unwrap();
    assert_eq!(saved, Settings { ascii: true, show_legal_moves: false, ..Settings::default() });
}

#[test]
fn the_analysis_board_shows_its_scores_and_offers_the_strongest_level_first() {
    let line = crate::board::testing::game("f5d6c3d3c4");
    let mut player = Player::new(PLAIN, |_| crate::activity::Analysing::new(line));
    insta::assert_snapshot!("analysis", player.types("g6\n").screen());
    player.types("t").sees("> Black v level 6").types("qwosn").sees("> Snake");
}
