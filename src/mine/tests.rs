use std::collections::{HashMap, HashSet};

use rayon::prelude::*;

use super::*;
use crate::{
    board::{Side, Squares, testing::*},
    coach::{Explanation, THEMES},
    message::CoachMessage,
    puzzle::{CATALOGUE, Listing, ThemeName},
    words::Words,
};

/// A library puzzle's one key, proved afresh and explained.
fn proved_key(puzzle: &Puzzle, solver: &mut Solver) -> Explanation {
    let position = puzzle.position();
    let goal = puzzle.goal.unwrap();
    let key = sound_keys(position, goal, 1, solver).unwrap().and_then(Squares::only);
    coach::explain(
        solver,
        Played::of(position, key.unwrap_or_else(|| panic!("{}", puzzle.name()))),
        Some(goal),
    )
    .unwrap()
}

fn assert_labels_are_true(listing: &Listing, puzzle: &Puzzle, key: &Explanation) {
    let id = listing.id;
    assert!(puzzle.proof_game().is_some(), "{id}");
    assert_eq!(puzzle.solution, [Move::Place(key.played.square)], "{id}");
    assert_eq!(puzzle.stable_id(), id);
    assert_eq!((puzzle.goal, puzzle.rating), (listing.goal, Some(listing.rating)));
    assert_eq!(
        listing.rating,
        coach::rating(&coach::Impression::of(key.played), key.goal.unwrap(), 1)
    );
    let themes = Vec::from_iter(coach::themes_of(key).into_iter().map(ThemeName::from));
    assert_eq!(puzzle.themes, themes, "{id}: `cargo xtask retag` mends this");
    assert!(THEMES.iter().all(|&theme| listing.has_theme(theme) == puzzle.has_theme(theme)));
    let hint = Words::on_screen().say(CoachMessage::Idea(key.clone().into()));
    assert!(!hint.squares().contains(key.played.square), "{id}: {hint}");
}

#[test]
fn the_whole_library_is_proved_and_its_labels_are_true() {
    let check = |solver: &mut Solver, listing: &Listing| {
        let puzzle = listing.puzzle().unwrap();
        let key = proved_key(&puzzle, solver);
        assert_labels_are_true(listing, &puzzle, &key);
        key
    };
    let keys: Vec<Explanation> = CATALOGUE.par_iter().map_init(Solver::default, check).collect();
    let endings = || keys.iter().filter(|key| key.values.is_some());
    let explained = endings().filter(|key| !key.findings.is_empty()).count();
    assert!(100 * explained >= 85 * endings().count(), "only {explained} endings have an idea");
}

#[test]
fn the_library_is_large_and_varied() {
    let ids: HashSet<&str> = CATALOGUE.iter().map(|listing| listing.id).collect();
    assert!(ids.len() == CATALOGUE.len() && ids.len() >= 5000);
    assert!(
        CATALOGUE.iter().filter(|listing| listing.goal == Some(Goal::Corner(2))).count() >= 1500
    );
    let count = |theme| CATALOGUE.iter().filter(|listing| listing.has_theme(theme)).count();
    let counts: HashMap<&str, usize> =
        THEMES.iter().map(|&theme| (theme.name, count(theme))).collect();
    assert!(counts.values().all(|&count| count > 0), "{counts:?}");
    // Programs and saved progress rely on these names.
    let released = "control wipe-out corner-defence open-corner wedge unbalanced-edge sacrifice \
        edge-attack access poisoned-disc forced-pass no-safe-move x-square parity stable-discs \
        quiet-move mobility long-plan counting";
    assert!(released.split(' ').all(|name| counts.get(name) >= Some(&30)), "{counts:?}");
    let white = CATALOGUE
        .iter()
        .take(400)
        .filter(|listing| listing.puzzle().unwrap().position().to_move() == Side::White);
    assert!((140..260).contains(&white.count()));
}

#[test]
fn a_corner_that_costs_the_game_is_not_kept() {
    // From the lesson on corners: taking h1 loses by 6, and h2 wins by 4.
    let position =
        "XXXXXXX-OXXXOOO-OXXOXO--OXOOXOOOOXOOXOOOOXOOOOXOOOXXOXXXOOOOOOOO X".parse().unwrap();
    let keeps = |name| {
        worth::keeps_the_result(
            &coach::Impression::of(Played::of(position, square(name))),
            &mut Solver::default(),
        )
        .unwrap()
    };
    assert_eq!((keeps("h1"), keeps("h2")), (false, true));
}
