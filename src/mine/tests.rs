use std::collections::{HashMap, HashSet};

use rayon::prelude::*;

use super::*;
use crate::{
    board::{Side, testing::*},
    coach::{Explanation, RuleOfThumb, THEMES},
    message::CoachMessage,
    puzzle::{CATALOGUE, GoalKind, Listing, ThemeName},
    solver::Goal,
    words::Words,
};

/// With more empties than this a score is costly to find, and `cargo test` checks one in this many.
const CHEAP_EMPTIES: usize = 14;
const SAMPLE: u32 = 25;

/// A library puzzle's first key, explained. All its keys are proved afresh.
fn proved_key(puzzle: &Puzzle, solver: &mut Solver) -> Explanation {
    let goal = puzzle.goal.unwrap();
    let keys = sound_keys(puzzle.position(), goal, puzzle.solutions, solver).unwrap();
    assert_eq!(keys, Some(puzzle.solution.keys()), "{}", puzzle.name());
    // Only an estimate can come to accept more than the one key that was mined.
    assert!(puzzle.solutions == 1 || goal == Goal::Strong, "{}", puzzle.name());
    coach::explain(solver, puzzle.stated_key().unwrap(), Some(goal)).unwrap()
}

fn assert_labels_are_true(
    listing: &Listing,
    puzzle: &Puzzle,
    key: &Explanation,
    solver: &mut Solver,
) {
    let id = listing.id;
    assert!(puzzle.proof_game().is_some(), "{id}");
    assert_eq!(puzzle.solution.main(), [Move::Place(key.played.square)], "{id}");
    assert_eq!((puzzle.stable_id(), puzzle.name()), (id.into(), listing.title.into()));
    assert_eq!(listing.empties(), puzzle.position().empty().len());
    assert_eq!((puzzle.goal, puzzle.rating), (listing.goal, Some(listing.rating)));
    assert_eq!(
        listing.rating,
        coach::rating(solver, key.played, key.goal.unwrap(), puzzle.solution.keys()).unwrap()
    );
    let themes = Vec::from_iter(coach::themes_of(key).into_iter().map(ThemeName::from));
    assert_eq!(puzzle.themes, themes, "{id}: `cargo xtask retag` mends this");
    assert!(
        THEMES.iter().all(|&theme| listing.has_theme(theme.name) == puzzle.has_theme(theme.name))
    );
    let hint = Words::on_screen().say(CoachMessage::Idea(key.clone().into()));
    assert!(!hint.squares().contains(key.played.square), "{id}: {hint}");
}

fn is_costly(puzzle: &Puzzle) -> bool {
    puzzle.goal.unwrap().is_in_discs() && puzzle.position().empty().len() > CHEAP_EMPTIES
}

fn prove_all(is_wanted: impl Fn(&Puzzle) -> bool + Sync) {
    let check = |solver: &mut Solver, listing: &Listing| {
        let puzzle = Some(listing.puzzle().unwrap()).filter(&is_wanted)?;
        let key = proved_key(&puzzle, solver);
        assert_labels_are_true(listing, &puzzle, &key, solver);
        key.values.map(|_| !key.findings.is_empty())
    };
    let listings = CATALOGUE.par_iter().with_max_len(50);
    let endings: Vec<bool> = listings.map_init(Solver::default, check).flatten().collect();
    let explained = endings.iter().filter(|&&has_an_idea| has_an_idea).count();
    assert!(100 * explained > 85 * endings.len(), "only {explained} endings have an idea");
}

#[test]
fn the_library_is_proved_and_its_labels_are_true() {
    let lot = |puzzle: &Puzzle| Rng::with_seed(puzzle.position().pair().hash()).u32(..SAMPLE);
    prove_all(|puzzle| !is_costly(puzzle) || lot(puzzle) == 0);
}

#[test]
#[ignore = "takes minutes"]
fn the_whole_library_is_proved() {
    prove_all(|_| true);
}

fn fit_for_training() -> Vec<Puzzle> {
    let puzzles = CATALOGUE.iter().map(|listing| listing.puzzle().unwrap());
    puzzles.filter(Puzzle::is_fit_for_training).collect()
}

#[test]
fn training_has_every_idea_at_several_levels_and_enough_for_strong_players() {
    let puzzles = fit_for_training();
    println!("{} of {} are fit for training", puzzles.len(), CATALOGUE.len());
    for &idea in THEMES.iter().filter(|theme| theme.is_an_idea()) {
        let own = puzzles.iter().filter(|puzzle| puzzle.idea() == Some(idea));
        let ratings = Vec::from_iter(own.filter_map(|puzzle| puzzle.rating));
        let [easiest, hardest] = [ratings[0], ratings[ratings.len() - 1]];
        println!("{idea:18} {:4} from {easiest} to {hardest}", ratings.len());
        // The centre is seldom the first reason.
        if idea.name == "centre" {
            assert!(ratings.len() >= 50);
            continue;
        }
        // An easy tempo is called a waiting move.
        let easy = if idea.name == "tempo" { 1300 } else { 1200 };
        assert!(ratings.len() >= 100 && easiest < easy && hardest >= easiest + 500, "{idea}");
    }
    let count =
        |fits: &dyn Fn(&Puzzle) -> bool| puzzles.iter().filter(|puzzle| fits(puzzle)).count();
    let attacks = count(&|puzzle| {
        puzzle.idea().unwrap().name == "unbalanced-edge"
            && RuleOfThumb::XSquare
                .picks(puzzle.position())
                .contains(puzzle.stated_key().unwrap().square)
    });
    let hard = count(&|puzzle| puzzle.rating > Some(1900));
    let hard_keys = count(&|puzzle| {
        coach::key_rating(puzzle.stated_key().unwrap(), puzzle.goal.unwrap()) > 1900
    });
    println!("{attacks} attacks from an X-square; {hard} above 1900, {hard_keys} by the key alone");
    assert!(attacks >= 100 && hard_keys >= 500);
    assert!(count(&|puzzle| is_costly(puzzle) && puzzle.position().empty().len() == 22) > 10);
}

#[test]
fn the_midgame_has_each_of_its_ideas_in_easy_puzzles_and_in_hard_ones() {
    let all = Vec::from_iter(CATALOGUE.iter().filter(|listing| listing.goal == Some(Goal::Strong)));
    assert!(
        all.len() >= 2000
            && all.iter().all(|own| midgame::MIDGAME_EMPTIES.contains(&own.empties()))
    );
    for idea in "quiet-move wall tempo poisoned-disc access centre contested-square".split(' ') {
        let ratings =
            Vec::from_iter(all.iter().filter(|own| own.has_theme(idea)).map(|own| own.rating));
        let easy = ratings.iter().filter(|&&rating| rating < 1300).count();
        let hard = ratings.iter().filter(|&&rating| rating >= 1700).count();
        println!("{idea:18} {:4}: {easy} under 1300, {hard} from 1700", ratings.len());
        assert!(ratings.len() >= 100 && easy >= 10 && hard >= 3, "{idea}");
    }
}

/// Beside the rules that training knows of, there are two that it does not. A tie is settled by
/// lot.
#[test]
fn no_rule_of_thumb_finds_a_third_of_the_hard_keys_of_any_kind() {
    let mut kinds: Vec<(GoalKind, Vec<Played>)> = Vec::new();
    for puzzle in fit_for_training().iter().filter(|puzzle| puzzle.rating > Some(1400)) {
        let kind = GoalKind::of(puzzle.goal.unwrap());
        match kinds.iter_mut().find(|(own, _)| *own == kind) {
            Some((_, keys)) => keys.extend(puzzle.stated_key()),
            None => kinds.push((kind, Vec::from_iter(puzzle.stated_key()))),
        }
    }
    let by_flips = |key: Played, sign: isize| {
        let flips = |square| sign * key.before.flips(square).len() as isize;
        let most = key.before.legal_moves().iter().map(flips).max();
        let picks = key.before.legal_moves().filter(|square| Some(flips(square)) == most);
        f64::from(picks.contains(key.square)) / picks.len() as f64
    };
    for (kind, keys) in kinds.into_iter().filter(|(_, keys)| keys.len() >= 30) {
        let share = |chance: &dyn Fn(Played) -> f64| {
            keys.iter().map(|&key| chance(key)).sum::<f64>() / keys.len() as f64
        };
        let known = RuleOfThumb::ALL
            .map(|rule| share(&|key| rule.picks(key.before).contains(key.square).into()));
        let shares = [&known[..], &[-1, 1].map(|sign| share(&|key| by_flips(key, sign)))].concat();
        println!("{kind:?}, {} keys: {shares:.2?}", keys.len());
        assert!(shares.iter().all(|&share| share <= 1.0 / 3.0), "{kind:?}: {shares:.2?}");
    }
}

/// An id is a hash of its position and goal, so this holds those too.
#[test]
fn the_released_ids_are_all_there() {
    let released = [("Corner", 2688), ("Defence", 616), ("Ending", 1456), ("Squeeze", 840)];
    let is_released = |listing: &&Listing| {
        let (series, number) = listing.title.split_once(' ').unwrap();
        released.iter().any(|&(own, last)| own == series && number.parse::<u32>().unwrap() <= last)
    };
    let hash =
        |listing: &Listing| u64::from_str_radix(listing.id.split_once('-').unwrap().1, 16).unwrap();
    // The sum over the library of 5a43855.
    assert_eq!(CATALOGUE.iter().filter(is_released).map(hash).sum::<u64>(), 3_106_809_789_123_836);
}

#[test]
fn the_library_is_large_and_varied() {
    let ids: HashSet<&str> = CATALOGUE.iter().map(|listing| listing.id).collect();
    let titles: HashSet<&str> = CATALOGUE.iter().map(|listing| listing.title).collect();
    assert!(ids.len() == CATALOGUE.len() && titles.len() == ids.len() && ids.len() >= 10_000);
    assert!(
        CATALOGUE.iter().filter(|listing| listing.goal == Some(Goal::Corner(2))).count() >= 1500
    );
    let count = |theme| CATALOGUE.iter().filter(|listing| listing.has_theme(theme)).count();
    let counts: HashMap<&str, usize> =
        THEMES.iter().map(|&theme| (theme.name, count(theme.name))).collect();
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
        worth::keeps_the_result(Played::of(position, square(name)), &mut Solver::default()).unwrap()
    };
    assert_eq!((keeps("h1"), keeps("h2")), (false, true));
}
