use std::collections::HashSet;

use proptest::prelude::*;

use super::{
    book::{Book, STARTS, position_of},
    growing::{BookPlan, Grower},
    *,
};
use crate::{
    board::{Game, Position, Side, Square, Symmetry, testing::*},
    notation::{Origin, Points, Tags, transcript},
    opening::names,
    solver::{Goal, Outlook, Solver, fitting::testing::WipeOuts},
};

/// Each game is Black, White, and its moves, after which may come a year and a result.
pub(crate) fn archive_of(games: &[(&str, &str, &str)]) -> Archive {
    let mut archivist = Archivist::default();
    for (black, white, text) in games {
        let words = Vec::from_iter(text.split(' '));
        let names = [Some(*black), Some(*white), None, words.get(1).copied(), None];
        let result = words.get(2).and_then(|text| Points::read(text));
        archivist.add_distinct(
            &game(words[0]),
            &Tags { result, ..Tags::new(names.map(|name| name.map(String::from))) },
        );
    }
    archivist.finish()
}

fn values(position: Position) -> Vec<(Square, f64)> {
    let mut values = Vec::from_iter(BOOK.moves(position).iter().map(|own| (own.square, own.discs)));
    values.sort_by_key(|&(square, _)| square);
    values
}

#[test]
fn the_book_is_large_enough_and_small_enough() {
    assert!(BOOK.pages.len() >= 150_000 && include_bytes!("book.bin").len() < 3_000_000);
}

/// Othello is a draw (Takizawa, 2023).
#[test]
fn the_start_and_the_most_played_lines_are_close_to_a_draw() {
    assert!(BOOK.moves(Position::START)[0].discs.abs() <= 0.5);
    for line in ["f5d6", "f5f6", "f5d6c3d3c4", "f5d6c3d3c4f4f6", "f5f6e6f4e3"] {
        let best = BOOK.moves(game(line).position())[0];
        assert!(best.discs.abs() <= 1.5, "{line}: {best:?}");
    }
}

#[test]
fn every_named_line_is_followed_to_move_thirty_six() {
    for mut line in names::lines().cloned() {
        assert!(line.placed().all(|played| BOOK.has(played.before)));
        while line.squares().count() < 36 {
            assert!(BOOK.has(line.position()), "{}", transcript::write(&line));
            let best = BOOK.moves(line.position())[0].square;
            line = line.then(best);
        }
    }
}

#[test]
fn a_move_is_worth_what_the_best_answer_leaves() {
    for position in BOOK.pages.keys().map(|&key| position_of(key)) {
        for each in BOOK.moves(position).iter().filter(|own| BOOK.has(position.after(own.square))) {
            assert_eq!(each.discs, -BOOK.moves(position.after(each.square))[0].discs);
        }
    }
}

#[test]
fn every_value_agrees_with_the_short_wipe_outs() {
    let goal = |position: Position| {
        let victim = position.discs(position.to_move().other());
        Goal::Wipeout(if victim.len() <= 3 { 3 } else { 2 })
    };
    let solver = &mut Solver::default();
    for position in BOOK.pages.keys().map(|&key| position_of(key)) {
        let proved = WipeOuts::as_far_as(goal, position, solver);
        for each in BOOK.moves(position) {
            let agrees = proved.discs_of(each.square).is_none_or(|discs| discs == each.discs);
            assert!(agrees, "{each:?} in {proved:?}");
        }
        assert!(BOOK.playable(position).iter().all(|square| proved.is_sound(square)), "{proved:?}");
    }
}

/// An outlook proves further than is quick for the prover.
#[test]
fn every_value_agrees_with_what_an_outlook_proves() {
    for position in BOOK.pages.keys().map(|&key| position_of(key)) {
        let outlook = Outlook::of(position, 1, 0);
        for each in BOOK.moves(position) {
            let proved = outlook.discs_of(each.square).filter(|discs| discs.abs() == 64.0);
            assert!(proved.is_none_or(|discs| discs == each.discs), "{each:?} in {position:?}");
        }
    }
}

#[test]
fn the_book_is_the_same_in_every_orientation_and_for_either_colour() {
    for line in names::lines() {
        let position = line.position();
        for turn in Symmetry::ALL {
            let turned = values(position).into_iter().map(|(at, discs)| (turn.square(at), discs));
            let mut expected = Vec::from_iter(turned);
            expected.sort_by_key(|&(square, _)| square);
            assert_eq!(values(turn.position(position)), expected);
        }
        let swapped = Position::from_pair(position.pair(), position.to_move().other());
        assert_eq!(values(swapped), values(position));
    }
}

#[test]
fn a_book_that_is_resumed_from_its_file_is_the_one_that_was_never_stopped() {
    let plan = BookPlan { positions: 1000, nodes: 300 };
    let mut unbroken = Grower::new(Book::default(), plan);
    unbroken.grow().unwrap();
    let mut resumed = Grower::new(Book::from_bytes(&unbroken.book.to_bytes()).unwrap(), plan);
    let size = resumed.book.len();
    for grower in [&mut unbroken, &mut resumed] {
        grower.grow().unwrap();
    }
    assert!(resumed.book.len() > size && resumed.book == unbroken.book);
}

#[test]
fn a_file_is_a_book_only_if_it_is_whole() {
    let file = BOOK.to_bytes();
    assert!(file == include_bytes!("book.bin"));
    assert!(Book::from_bytes(&file[..file.len() - 1]).is_none());
    assert!(Book::from_bytes(&[&file[..], &[0]].concat()).is_none());
}

#[test]
fn a_game_leaves_the_book_with_a_bad_move_or_where_the_book_ends() {
    let blunder = Departure::of(&game("f5d6c3d3c4g6")).unwrap();
    assert!(blunder.ply == 6 && blunder.book_moves.contains(square("f4")));

    let mut best_play = Game::default();
    while let Some(best) = BOOK.moves(best_play.position()).first() {
        best_play = best_play.then(best.square);
    }
    let any = best_play.position().legal_moves().first().unwrap();
    let end = Departure::of(&best_play.then(any)).unwrap();
    assert!(end.ply > 16 && end.book_moves.is_empty());
}

#[test]
fn the_balanced_starts_are_legal_and_all_different() {
    let starts = Vec::from_iter(STARTS.lines().map(game));
    let ends = starts.iter().map(|start| Symmetry::standard_image(start.position()));
    assert_eq!(ends.collect::<HashSet<_>>().len(), 1000);
    assert!(starts.iter().all(|start| start.moves().len() == BALANCED_MOVES));
}

#[test]
fn an_archive_counts_a_transposition_and_a_turned_game() {
    let games = ["f5d6c3d3c4f4", "f5d6c4d3c3f4", "c4e3f6e6f5c5", "f5d6c3d3c4b3", "f5f6"];
    let archive = archive_of(&games.map(|moves| ("", "", moves)));
    let sheet = Sheet::at_the_end_of(&game("f5d6c3d3c4"), Some(&archive));
    let games_with = |name| {
        let candidate = sheet.moves.iter().find(|each| each.square == square(name)).unwrap();
        candidate.results.unwrap().games
    };
    assert_eq!((sheet.name, games_with("f4"), games_with("b3")), (Some("Tiger"), 3, 1));
    assert_eq!(sheet.results.unwrap().percentage(), None);
}

#[test]
fn a_named_opening_is_in_the_book_unless_it_is_a_blunder() {
    let is_left = |(_, line): &&(&str, Game)| Departure::of(line).is_some();
    assert_eq!(Vec::from_iter(names::all().iter().filter(is_left).map(|own| own.0)), ["X-square"]);
}

#[test]
fn an_archive_is_narrowed_to_players_a_colour_and_years() {
    let archive = archive_of(&[
        ("Ann Lee", "Bob", "f5d6c3 2019 40-24"),
        ("LEE, Ann", "Cy", "c4e3f4 2021.03.04 20-44"),
        ("Bob", "Ann Lee", "f5d6c3 2022 40-24"),
        ("Ann Leeds", "Cy", "f5d6c3"),
    ]);
    let chosen = |names: &[&str], side, years: &str| {
        let players = names.iter().map(|&name| name.into()).collect();
        archive.filtered(GameFilter { players, side, years: GameFilter::years_in(years) })
    };
    let results = |archive: Archive| {
        let Results { games, wins, losses, .. } =
            archive.practice(game("f5d6").position()).of_the_player;
        [games, wins, losses]
    };
    assert_eq!(chosen(&["ann lee"], None, "").map(results).unwrap(), [3, 1, 2]);
    assert_eq!(chosen(&["ann lee"], Some(Side::Black), "").map(results).unwrap(), [2, 1, 1]);
    assert_eq!(chosen(&["ann lee"], Some(Side::Black), "2020-").map(results).unwrap(), [1, 0, 1]);
    assert_eq!(chosen(&["Bob", "Cy"], None, "-2021").map(results).unwrap(), [2, 1, 1]);
    assert_eq!(chosen(&[], None, "2022").unwrap().len(), 1);
    for (names, years, cause) in
        [(&["Ann"][..], "", "fits 2 players"), (&["Bob"], "1999", "no such game")]
    {
        assert!(chosen(names, None, years).err().unwrap().to_string().contains(cause));
    }
    let visit = archive.visits(game("f5d6").position()).nth(1).unwrap();
    assert_eq!(archive.game_of(visit).0, game("f5d6c5"));
}

/// Every game is played through in every orientation.
fn naive_results(games: &[Game], position: Position, square: Square) -> Results {
    let mut results = Results::default();
    for game in games {
        let has_it = |turn| {
            game.turned(turn).placed().any(|own| own.before == position && own.square == square)
        };
        if Symmetry::ALL.into_iter().any(has_it) {
            let end = game.position();
            let own = end.discs(position.to_move()).len();
            let other = end.discs(position.to_move().other()).len();
            results.games += 1;
            results.wins += usize::from(end.is_over() && own > other);
            results.draws += usize::from(end.is_over() && own == other);
            results.losses += usize::from(end.is_over() && own < other);
        }
    }
    results
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn an_archive_counts_as_a_naive_search_does(all in prop::collection::vec(games(50..=70), 40)) {
        let mut archivist = Archivist::default();
        all.iter().for_each(|game| archivist.add(game, &Tags::default(), &Origin::pasted()));
        let archive = archivist.finish();
        for position in all[0].plies().map(|ply| ply.before) {
            let practice = archive.practice(position);
            for visit in archive.visits(position) {
                let (game, _) = archive.game_of(visit);
                prop_assert!(Symmetry::ALL.iter().any(|&turn| all.contains(&game.turned(turn))));
            }
            for square in position.legal_moves() {
                prop_assert_eq!(practice.of_move(square), naive_results(&all, position, square));
            }
        }
        prop_assert_eq!(archive.practice(Position::START).in_all.games, 40);
    }
}
