//! The trainer and the ratings, with simulated players.

use std::collections::HashSet;

use rayon::prelude::*;

use super::*;
use crate::{
    coach::{THEMES, Theme},
    practice::{Entry, History, Mode, Now, Place, Skills, Trainer},
    puzzle::{CATALOGUE, Puzzle, Selection},
    solver::Goal,
};

const DAY: i64 = 86_400;
const NOW: Now = Now { seconds: 100 * DAY, day: 100 };

/// A player who solves as the ratings say, and 400 points worse at one theme. Returns each
/// puzzle with whether it was solved.
fn simulate(
    store: &mut Memory,
    strength: f64,
    weak: Option<Theme>,
    count: usize,
    seed: u64,
) -> Vec<(Puzzle, bool)> {
    let mode = Mode::Training { selection: Selection::default(), count: Some(count) };
    let mut trainer = Trainer::new(mode, seed);
    let mut random = fastrand::Rng::with_seed(seed + 1000);
    let mut attempts = Vec::new();
    for _ in 0..count {
        let puzzle = trainer.next(store, NOW).unwrap();
        let handicap =
            if weak.is_some_and(|weak| puzzle.has_theme(weak.name)) { 400.0 } else { 0.0 };
        let gap = f64::from(puzzle.rating.unwrap()) - (strength - handicap);
        let is_solved = random.f64() < 1.0 / (1.0 + 10_f64.powf(gap / 400.0));
        store.save_attempt(&Entry { misses: u32::from(!is_solved), ..Entry::clean(&puzzle, NOW) });
        attempts.push((puzzle, is_solved));
    }
    attempts
}

#[test]
fn the_rating_finds_a_players_strength_within_thirty_puzzles() {
    for strength in [700.0, 1100.0, 1500.0, 1900.0] {
        let error = |seed| {
            let mut store = Memory::default();
            simulate(&mut store, strength, None, 30, seed);
            (store.skills().overall.rating - strength).abs()
        };
        let mean = (0..300).into_par_iter().map(error).sum::<f64>() / 300.0;
        println!("strength {strength}: {mean:.0} points out");
        assert!(mean < 85.0);
    }
}

#[test]
fn about_three_in_four_are_solved_and_a_weak_theme_comes_up_more() {
    let theme = Theme::named("corner-defence").unwrap();
    let [even, uneven] = [None, Some(theme)]
        .map(|weak| simulate(&mut Memory::default(), 1500.0, weak, 500, 1).split_off(100));
    assert!((270..=330).contains(&even.iter().filter(|(_, is_solved)| *is_solved).count()));
    let [usually, if_weak] = [even, uneven]
        .map(|run| run.iter().filter(|(puzzle, _)| puzzle.has_theme(theme.name)).count());
    assert!(if_weak > usually, "{if_weak} and {usually}");
}

#[test]
fn hints_and_repeats_do_not_raise_the_rating() {
    let mut store = Memory::default();
    let clean = Entry::clean(&CATALOGUE[2000].puzzle().unwrap(), NOW);
    store.save_attempt(&Entry { hints: 1, ..clean.clone() });
    let after_hint = store.skills();
    store.save_attempt(&clean);
    assert!(after_hint.overall.rating < Skills::default().overall.rating);
    assert_eq!(store.skills(), after_hint);
}

#[test]
fn a_missed_puzzle_comes_back_turned() {
    let mut store = Memory::default();
    let puzzle = CATALOGUE[2000].puzzle().unwrap();
    let finished_at = NOW.seconds - 5 * DAY;
    store.save_attempt(&Entry { misses: 1, finished_at, ..Entry::clean(&puzzle, NOW) });
    let again = Trainer::new(Mode::any_training(), 0).next(&store, NOW).unwrap();
    assert!(again.identity() == puzzle.identity() && again.position() != puzzle.position());
    store.save_attempt(&Entry::clean(&again, NOW));
    assert_eq!(store.first_due(NOW, &|_| true), None);
}

#[test]
fn a_streak_gets_harder_until_the_first_miss() {
    let store = Memory::default();
    let mut streak = Trainer::new(Mode::Streak, 0);
    let mut ratings = Vec::new();
    for is_clean in [true, true, true, true, true, false] {
        let puzzle = streak.next(&store, NOW).unwrap();
        ratings.push(puzzle.rating);
        streak.finish(&Entry { solved: is_clean, ..Entry::clean(&puzzle, NOW) });
    }
    assert!(ratings[0] < ratings[5]);
    assert_eq!((streak.next(&store, NOW), streak.streak()), (None, 5));
}

#[test]
fn a_theme_is_kept_to() {
    for &theme in THEMES.iter() {
        let puzzle = Trainer::new(Mode::training(Selection::of_theme(theme)), 0)
            .next(&Memory::default(), NOW);
        assert!(puzzle.unwrap().has_theme(theme.name));
    }
}

fn median(mut values: Vec<usize>) -> usize {
    values.sort_unstable();
    values[values.len() / 2]
}

#[test]
fn a_strong_player_reaches_their_level_within_five_puzzles() {
    for strength in [1600, 1900, 2100] {
        let runs = Vec::from_iter(
            (0..200).map(|seed| simulate(&mut Memory::default(), strength as f64, None, 5, seed)),
        );
        let ratings = |run: &Vec<(Puzzle, bool)>| {
            Vec::from_iter(run.iter().map(|(puzzle, _)| puzzle.rating.unwrap() as usize))
        };
        let fifth = median(runs.iter().map(|run| ratings(run)[4]).collect());
        let reached = runs
            .iter()
            .filter(|run| ratings(run).iter().any(|rating| rating + 200 >= strength))
            .count();
        println!(
            "strength {strength}: the fifth is rated {fifth}; {reached} of 200 come within 200"
        );
        assert!(fifth.abs_diff(strength) <= 200 && reached >= 160);
    }
}

#[test]
fn a_weak_player_gets_varied_puzzles_on_the_ideas_that_they_have_met() {
    for strength in [450.0, 700.0] {
        let runs =
            Vec::from_iter((0..100).map(|seed| {
                simulate(&mut Memory::default(), strength, None, 30, seed).split_off(5)
            }));
        let goals = |run: &Vec<(Puzzle, bool)>| {
            Vec::from_iter(run.iter().filter_map(|(puzzle, _)| puzzle.goal))
        };
        let kinds =
            median(runs.iter().map(|run| HashSet::<Goal>::from_iter(goals(run)).len()).collect());
        let has_two_moves = |puzzle: &Puzzle| match puzzle.goal.unwrap().moves_left() {
            Some(moves) => moves > 1,
            None => puzzle.goal.unwrap().is_about_score() && puzzle.position().empty().len() > 2,
        };
        let longer = median(
            runs.iter()
                .map(|run| run.iter().filter(|(puzzle, _)| has_two_moves(puzzle)).count())
                .collect(),
        );
        let solved = median(
            runs.iter().map(|run| run.iter().filter(|(_, is_solved)| *is_solved).count()).collect(),
        );
        let in_a_row =
            runs.iter().flat_map(|run| goals(run).chunk_by(Goal::eq).map(<[_]>::len).max()).max();
        println!(
            "strength {strength}, of 25: {kinds} goals, {longer} of several moves, {solved} solved; at most {in_a_row:?} alike in a row"
        );
        assert!(kinds >= 4 && longer >= 4 && solved >= 8 && in_a_row <= Some(3));
        let basics = ["open-corner", "forced-pass", "wipe-out", "no-safe-move"];
        let is_basic = |puzzle: &Puzzle| {
            basics.contains(&puzzle.idea().unwrap().name) || puzzle.goal == Some(Goal::Win)
        };
        assert!(runs.iter().flatten().all(|(puzzle, _)| is_basic(puzzle)));
    }
}

#[test]
fn a_lesson_brings_its_idea_into_training() {
    let has_defences = |store: &mut Memory| {
        let run = simulate(store, 900.0, None, 40, 3).split_off(10);
        run.iter().any(|(puzzle, _)| {
            puzzle.idea().unwrap().name == "corner-defence" && puzzle.goal != Some(Goal::Win)
        })
    };
    let mut taught = Memory::default();
    let lesson = taught.course().find("defending-a-corner").unwrap().clone();
    taught.save_place(&lesson, Place { is_done: true, ..Place::default() });
    assert_eq!([&mut Memory::default(), &mut taught].map(has_defences), [false, true]);
}
