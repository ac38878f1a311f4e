use std::collections::{HashMap, HashSet};

use rayon::prelude::*;

use super::*;
use crate::{
    board::{Side, Squares, Symmetry, testing::*},
    coach::THEMES,
    puzzle::{CATALOGUE, Draft},
};

#[test]
fn the_whole_library_is_proved_and_its_labels_are_true() {
    CATALOGUE.par_iter().for_each_init(Solver::default, |solver, listing| {
        let puzzle = listing.puzzle().unwrap();
        let (position, goal) = (puzzle.position(), puzzle.goal.unwrap());
        let key = sound_keys(position, goal, 1, solver)
            .unwrap()
            .and_then(Squares::only)
            .expect(listing.id);
        let (key, aim) = (Played::of(position, key), solver.aim(position, goal).unwrap());
        let themes = coach::themes_of(key, aim, &coach::why_right(solver, key, aim).unwrap());
        assert!(
            puzzle.proof_game().is_some() && puzzle.solution == [Move::Place(key.square)],
            "{}",
            listing.id
        );
        assert_eq!(
            (stable_id(&puzzle, goal).as_str(), puzzle.rating),
            (listing.id, Some(listing.rating))
        );
        assert_eq!(
            (goal.to_string().as_str(), listing.rating),
            (listing.goal, coach::rating(key, aim, 1))
        );
        assert!(
            listing.themes().eq(themes.iter().map(|theme| theme.name)),
            "{}: {themes:?}",
            listing.id
        );
    });
}

#[test]
fn the_library_is_large_and_varied() {
    let ids: HashSet<&str> = CATALOGUE.iter().map(|listing| listing.id).collect();
    assert!(ids.len() == CATALOGUE.len() && ids.len() >= 5000);
    assert!(CATALOGUE.iter().filter(|listing| listing.goal == "corner in 2").count() >= 1500);
    let mut counts: HashMap<&str, usize> = HashMap::new();
    CATALOGUE
        .iter()
        .flat_map(|listing| listing.themes())
        .for_each(|theme| *counts.entry(theme).or_default() += 1);
    assert!(
        THEMES.len() >= 15 && THEMES.iter().all(|theme| counts.get(theme.name) >= Some(&30)),
        "{counts:?}"
    );
    let white = CATALOGUE
        .iter()
        .take(400)
        .filter(|listing| listing.puzzle().unwrap().position().to_move() == Side::White);
    assert!((140..260).contains(&white.count()));
}

#[test]
fn a_turned_or_recoloured_puzzle_has_the_same_id() {
    let puzzle = CATALOGUE[0].puzzle().unwrap();
    for symmetry in Symmetry::ALL {
        let mut draft = Draft::new(puzzle.clone());
        draft.transform(symmetry);
        draft.swap_colours();
        assert_eq!(stable_id(draft.puzzle(), puzzle.goal.unwrap()), CATALOGUE[0].id);
    }
}

#[test]
fn a_corner_that_costs_the_game_is_not_kept() {
    // From the lesson on corners: taking h1 loses by 6, and h2 wins by 4.
    let position =
        "XXXXXXX-OXXXOOO-OXXOXO--OXOOXOOOOXOOXOOOOXOOOOXOOOXXOXXXOOOOOOOO X".parse().unwrap();
    let keeps = |name| {
        worth::keeps_the_result(Played::of(position, square(name)), &mut Solver::default()).unwrap()
    };
    assert_eq!((keeps("h1"), keeps("h2")), (false, true));
}
