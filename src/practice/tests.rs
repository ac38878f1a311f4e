use rayon::prelude::*;

use super::{store::Store, *};
use crate::{coach::THEMES, puzzle::CATALOGUE};

const DAY: i64 = 86_400;

fn in_memory() -> Progress {
    let mut progress = Progress::new(&Home(std::env::temp_dir()));
    progress.store = Some(Store::open(std::path::Path::new(":memory:")).unwrap());
    progress
}

fn save(progress: &mut Progress, puzzle: &Puzzle, (misses, hints): (u32, u32), finished_at: i64) {
    let entry = Entry { misses, hints, finished_at, ..entry_for(puzzle, true) };
    progress.write(|store| store.save_attempt(&entry));
}

/// A player who solves as the ratings say, and 400 points worse at one theme. Returns each
/// puzzle with whether it was solved.
fn simulate(
    progress: &mut Progress,
    strength: f64,
    weak: &str,
    count: usize,
    seed: u64,
) -> Vec<(Puzzle, bool)> {
    let (mut trainer, mut random) =
        (Trainer::new(Mode::Adaptive(None), seed), fastrand::Rng::with_seed(seed + 1000));
    let attempt = |_| {
        let puzzle = trainer.next(progress).unwrap();
        let strength =
            strength - if puzzle.themes.iter().any(|theme| theme == weak) { 400.0 } else { 0.0 };
        let is_solved = random.f64()
            < 1.0 / (1.0 + 10_f64.powf((f64::from(puzzle.rating.unwrap()) - strength) / 400.0));
        save(progress, &puzzle, (u32::from(!is_solved), 0), now());
        (puzzle, is_solved)
    };
    (0..count).map(attempt).collect()
}

#[test]
fn the_rating_finds_a_players_strength_within_thirty_puzzles() {
    for strength in [700.0, 1100.0, 1500.0, 1900.0] {
        let error = |seed| {
            let mut progress = in_memory();
            simulate(&mut progress, strength, "", 30, seed);
            (progress.skills().overall.rating - strength).abs()
        };
        let mean = (0..300).into_par_iter().map(error).sum::<f64>() / 300.0;
        println!("strength {strength}: {mean:.0} points out");
        // The library has too few hard puzzles to measure the strongest players closely.
        assert!(mean < if strength < 1900.0 { 80.0 } else { 140.0 });
    }
}

#[test]
fn about_three_in_four_are_solved_and_a_weak_theme_comes_up_more() {
    let run = |weak| simulate(&mut in_memory(), 1400.0, weak, 500, 1).split_off(100);
    let (even, uneven) = (run(""), run("corner-defence"));
    assert!((270..=330).contains(&even.iter().filter(|attempt| attempt.1).count()));
    let of_theme = |attempts: &[(Puzzle, bool)]| {
        attempts
            .iter()
            .filter(|attempt| attempt.0.themes.contains(&"corner-defence".into()))
            .count()
    };
    assert!(of_theme(&uneven) > of_theme(&even), "{} and {}", of_theme(&uneven), of_theme(&even));
}

#[test]
fn hints_and_repeats_do_not_raise_the_rating() {
    let (mut progress, puzzle) = (in_memory(), CATALOGUE[2000].puzzle().unwrap());
    save(&mut progress, &puzzle, (0, 1), now());
    let after_hint = progress.skills();
    save(&mut progress, &puzzle, (0, 0), now());
    assert!(after_hint.overall.rating < Skills::default().overall.rating);
    assert_eq!(progress.skills(), after_hint);
}

#[test]
fn a_missed_puzzle_comes_back_turned_and_then_at_longer_intervals() {
    let (mut progress, puzzle) = (in_memory(), CATALOGUE[2000].puzzle().unwrap());
    save(&mut progress, &puzzle, (1, 0), now() - 5 * DAY);
    let again = Trainer::new(Mode::Adaptive(None), 0).next(&mut progress).unwrap();
    assert!(again.identity() == puzzle.identity() && again.position() != puzzle.position());
    save(&mut progress, &again, (0, 0), now());
    assert!(progress.due().is_empty());
    let first = skill::next_review(&[(0, false)]).unwrap();
    assert!(
        skill::next_review(&[(0, false), (first, true)]).unwrap() > 2 * first
            && skill::next_review(&[(0, true)]).is_none()
    );
}

#[test]
fn a_streak_gets_harder_until_the_first_miss_and_a_theme_is_kept_to() {
    let (mut progress, mut streak) = (in_memory(), Trainer::new(Mode::Streak, 0));
    let ratings = [true, true, true, true, true, false].map(|is_clean| {
        let rating = streak.next(&mut progress).unwrap().rating;
        streak.finish(is_clean, &mut progress);
        rating
    });
    assert!(
        ratings[0] < ratings[5]
            && streak.next(&mut progress).is_none()
            && progress.summary().best_streak == 5
    );
    for &theme in THEMES.iter() {
        assert!(
            Trainer::new(Mode::Adaptive(Some(theme)), 0)
                .next(&mut progress)
                .unwrap()
                .themes
                .contains(&theme.name.into())
        );
    }
}

#[test]
fn an_export_imports_whole_and_only_once() {
    let (mut first, mut second) = (in_memory(), in_memory());
    simulate(&mut first, 1200.0, "", 20, 0);
    first.save_game(
        &mut None,
        &Match::playing_out(crate::board::testing::game("f5"), crate::board::Side::White),
    );
    let text = serde_json::to_string(&first.export().unwrap()).unwrap();
    let added = [(); 2].map(|()| second.import(Export::parse(&text).unwrap()).unwrap());
    assert_eq!(
        (added, second.summary(), second.export().unwrap()),
        ([20, 0], first.summary(), first.export().unwrap())
    );
    assert!(second.import(Export::parse(&text.replace("\"f5\"", "\"a1\"")).unwrap()).is_err());
    assert_eq!(second.export().unwrap(), first.export().unwrap());
}

#[test]
#[ignore = "prints a time for the docs"]
fn time_to_choose_among_many_attempts() {
    let folder = tempfile::tempdir().unwrap();
    let mut progress = Progress::new(&Home(folder.path().into()));
    let entries: Vec<Entry> =
        CATALOGUE.iter().map(|listing| entry_for(&listing.puzzle().unwrap(), true)).collect();
    let attempts = (0..100_000).map(|at: usize| Entry {
        misses: at.is_multiple_of(7).into(),
        finished_at: now() - 100_000 + at as i64,
        ..entries[at % entries.len()].clone()
    });
    let export = serde_json::json!({ "format": 1, "attempts": Vec::from_iter(attempts), "lessons": [], "games": [], "best_streak": 0 });
    assert_eq!(progress.import(Export::parse(&export.to_string()).unwrap()).unwrap(), 100_000);
    let (mut trainer, started) = (Trainer::new(Mode::Adaptive(None), 0), std::time::Instant::now());
    assert_eq!((0..100).filter_map(|_| trainer.next(&mut progress)).count(), 100);
    println!("{:?} a choice", started.elapsed() / 100);
}
