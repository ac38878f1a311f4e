use rayon::prelude::*;

use super::*;
use crate::{
    board::{Squares, testing::*},
    puzzle::Library,
};

/// The games that a level wins against the one below, half of them with each colour.
fn wins_against_the_level_below(upper: u8, games: u64) -> usize {
    let wins = |solver: &mut Solver, seed: u64| {
        let (mut game, side) = (Game::default(), Side::BOTH[seed as usize % 2]);
        while !game.position().is_over() {
            let level = Level::new(upper - u8::from(game.position().to_move() != side)).unwrap();
            game.push(
                level
                    .choose(game.position(), seed, solver)
                    .unwrap()
                    .map_or(Move::Pass, Move::Place),
            );
        }
        usize::from(game.position().score(side).discs() > 0)
    };
    (0..games).into_par_iter().map_init(Solver::default, wins).sum()
}

#[test]
fn each_quick_level_beats_the_one_below() {
    for upper in 2..Level::STRONGEST.number() {
        assert!(wins_against_the_level_below(upper, 40) > 24, "level {upper}");
    }
}

#[test]
#[ignore = "prints a table for the docs"]
fn results_of_the_levels() {
    for upper in 2..=Level::STRONGEST.number() {
        let games = if upper == Level::STRONGEST.number() { 20 } else { 200 };
        let wins = wins_against_the_level_below(upper, games);
        println!("level {upper} won {wins} of {games}");
        assert!(2 * wins as u64 > games);
    }
}

fn order(game: &mut Match, order: Order) -> Response {
    game.respond(order, &mut Solver::default()).unwrap()
}

#[test]
fn the_coach_warns_once_about_a_corner_and_can_be_switched_off() {
    let start =
        Match::new(game("c4c5f6f5e6f7g8f8e8d7e7d6d8c7b4c6"), Side::Black, Level::DEFAULT, 0);
    let (mut coached, mut alone, b8) = (start.clone(), start.clone(), Order::Play(square("b8")));
    assert!(
        order(&mut coached, b8).text[0].contains("leaves a gap for a wedge")
            && coached.game == start.game
    );
    order(&mut alone, Order::SwitchCoach);
    assert_eq!(
        (order(&mut coached, b8).plies.len(), order(&mut alone, b8).plies.len(), alone.mobility()),
        (1, 1, None)
    );
    order(&mut coached, Order::Reply);
    order(&mut coached, Order::TakeBack);
    assert_eq!(coached.game, start.game);
}

#[test]
fn the_coach_warns_when_a_proved_win_is_thrown_away() {
    let position =
        "--O-XXXX--O--XOXXXOOOXXXXXOOXOXXXXOXOXOXXOOXXOXXX-XXXO-X--XXXXX- X".parse().unwrap();
    let mut game = Match::playing_out(Game::new(position), Side::Black);
    assert_eq!(
        order(&mut game, Order::Play(square("b1"))).text[0],
        "You have a proved win, and this move throws it away."
    );
    assert_eq!(order(&mut game, Order::Play(square("g7"))).plies.len(), 1);
}

#[test]
fn following_the_hints_wins_a_rulebook_puzzle_against_the_strongest_level() {
    let mut game = Match::playing_out(
        Game::new(Library::shipped().find("rulebook-1").unwrap().position()),
        Side::Black,
    );
    while !game.is_over() {
        let hints = [(); 3].map(|()| order(&mut game, Order::Hint));
        let hinted = square(&hints[2].text[0]["Try ".len()..][..2]);
        assert!(hints[2].lit.contains(hinted) && !hints[0].text[0].contains("Try"));
        game.is_coached = false;
        order(&mut game, Order::Play(hinted));
        order(&mut game, Order::Reply);
    }
    assert!(game.game.position().score(Side::Black).discs() > 0);
}

#[test]
fn a_handicap_gives_black_corners_and_the_first_move() {
    assert_eq!(start_with_handicap(2).discs(Side::Black) & Squares::CORNERS, squares("a1 h8"));
    assert_eq!(
        (start_with_handicap(4).discs(Side::Black).len(), start_with_handicap(4).to_move()),
        (6, Side::Black)
    );
}
