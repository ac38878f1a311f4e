//! The trainer and the ratings, with simulated players.

use rayon::prelude::*;

use super::*;
use crate::{
    coach::{THEMES, Theme},
    practice::{Entry, History, Mode, Now, Skills, Trainer},
    puzzle::{CATALOGUE, Puzzle},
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
    let mut trainer = Trainer::new(Mode::Adaptive(None), seed);
    let mut random = fastrand::Rng::with_seed(seed + 1000);
    let mut attempts = Vec::new();
    for _ in 0..count {
        let puzzle = trainer.next(store, NOW).unwrap();
        let handicap = if weak.is_some_and(|weak| puzzle.has_theme(weak)) { 400.0 } else { 0.0 };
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
        // The library has too few hard puzzles to measure the strongest players closely.
        assert!(mean < if strength < 1900.0 { 80.0 } else { 140.0 });
    }
}

#[test]
fn about_three_in_four_are_solved_and_a_weak_theme_comes_up_more() {
    let theme = Theme::named("corner-defence").unwrap();
    let [even, uneven] = [None, Some(theme)]
        .map(|weak| simulate(&mut Memory::default(), 1400.0, weak, 500, 1).split_off(100));
    assert!((270..=330).contains(&even.iter().filter(|(_, is_solved)| *is_solved).count()));
    let [usually, if_weak] =
        [even, uneven].map(|run| run.iter().filter(|(puzzle, _)| puzzle.has_theme(theme)).count());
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
    let again = Trainer::new(Mode::Adaptive(None), 0).next(&store, NOW).unwrap();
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
        ratings.push(streak.next(&store, NOW).unwrap().rating);
        streak.finish(is_clean);
    }
    assert!(ratings[0] < ratings[5]);
    assert_eq!((streak.next(&store, NOW), streak.streak()), (None, 5));
}

#[test]
fn a_theme_is_kept_to() {
    for &theme in THEMES.iter() {
        let puzzle = Trainer::new(Mode::Adaptive(Some(theme)), 0).next(&Memory::default(), NOW);
        assert!(puzzle.unwrap().has_theme(theme));
    }
}
