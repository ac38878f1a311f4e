use std::{
    collections::{HashMap, HashSet},
    fs,
};

use rayon::prelude::*;

use super::*;
use crate::{
    board::{Side, Squares, Symmetry, testing::*},
    coach::{Explanation, THEMES},
    notation::squares_named,
    puzzle::{CATALOGUE, Draft, Listing},
    words::Hints,
};

/// A library puzzle's one key, proved afresh and explained.
fn proved_key(puzzle: &Puzzle, solver: &mut Solver) -> Explanation {
    let (position, goal) = (puzzle.position(), puzzle.goal.unwrap());
    let key = sound_keys(position, goal, 1, solver).unwrap().and_then(Squares::only);
    coach::explain(
        solver,
        Played::of(position, key.unwrap_or_else(|| panic!("{}", puzzle.name()))),
        Some(goal),
    )
    .unwrap()
}

#[test]
fn the_whole_library_is_proved_and_its_labels_are_true() {
    let check = |solver: &mut Solver, listing: &'static Listing| {
        let (id, puzzle) = (listing.id, listing.puzzle().unwrap());
        let (goal, key) = (puzzle.goal.unwrap(), proved_key(&puzzle, solver));
        assert!(
            puzzle.proof_game().is_some() && puzzle.solution == [Move::Place(key.played.square)],
            "{id}"
        );
        assert_eq!((stable_id(&puzzle, goal).as_str(), puzzle.rating), (id, Some(listing.rating)));
        assert_eq!(goal.to_string(), listing.goal);
        assert_eq!(listing.rating, coach::rating(key.played, key.goal.unwrap(), 1));
        let hint = Hints::new(&key).idea;
        assert!(
            squares_named(&hint).all(|(_, square)| square != key.played.square),
            "{id}: {hint}"
        );
        (id, key)
    };
    let keys: HashMap<&str, Explanation> =
        CATALOGUE.par_iter().map_init(Solver::default, check).collect();
    let themes =
        |id: &str| Vec::from_iter(coach::themes_of(&keys[id]).iter().map(|theme| theme.name));
    if std::env::var_os("UPDATE_THEMES").is_some() {
        return write_themes(themes);
    }
    for listing in CATALOGUE.iter() {
        assert_eq!(Vec::from_iter(listing.themes()), themes(listing.id), "{}", listing.id);
    }
    let endings = || keys.values().filter(|key| key.values.is_some());
    let explained = endings().filter(|key| !key.findings.is_empty()).count();
    assert!(100 * explained >= 85 * endings().count(), "only {explained} endings have an idea");
}

/// Rewrites the packs' `themes` lines, and nothing else.
fn write_themes(themes: impl Fn(&str) -> Vec<&'static str>) {
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles/library")).unwrap() {
        let path = entry.unwrap().path();
        let (old, mut new, mut id) = (fs::read_to_string(&path).unwrap(), String::new(), "");
        for line in old.lines().filter(|line| !line.starts_with("themes = ")) {
            id = line.strip_prefix("id = ").map_or(id, |id| id.trim_matches('"'));
            if line.starts_with("rating = ") && !themes(id).is_empty() {
                new += &format!("themes = {:?}\n", themes(id));
            }
            new += &format!("{line}\n");
        }
        fs::write(path, new).unwrap();
    }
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
    assert!(THEMES.iter().all(|theme| counts.contains_key(theme.name)), "{counts:?}");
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
