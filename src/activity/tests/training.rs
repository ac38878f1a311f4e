//! The trainer and the ratings, with simulated players.

use std::collections::HashSet;

use rayon::prelude::*;

use crate::{
    coach::{THEMES, Theme},
    practice::{
        Change, DAY, Ledger, Mode, NoJournal, Now, Place, SavedAttempt, Skill, Stamp, Trainer,
        tests::{NOW, attempt_at},
    },
    puzzle::{CATALOGUE, Library, Puzzle, Selection},
    solver::Goal,
};

fn new_player() -> Ledger {
    Ledger::open(NoJournal)
}

fn next(trainer: &mut Trainer, player: &Ledger) -> Option<Puzzle> {
    trainer.next(player.progress(), &Library::shipped, NOW)
}

fn try_at(puzzle: &Puzzle, misses: u32, now: Now, player: &mut Ledger) {
    let attempt = attempt_at(puzzle, misses, now, player);
    player.record([Change::Attempt(attempt)]);
}

fn skill_of(player: &Ledger) -> Skill {
    player.progress().attempts().skills().overall
}

/// A player who solves as the ratings say, and 400 points worse at one theme. Returns each
/// puzzle with whether it was solved.
fn simulate(
    player: &mut Ledger,
    strength: f64,
    weak: Option<Theme>,
    count: usize,
    seed: u64,
) -> Vec<(Puzzle, bool)> {
    let mode = Mode::Training { selection: Box::default(), count: Some(count), clock: None };
    let mut trainer = Trainer::new(mode, seed);
    let mut random = fastrand::Rng::with_seed(seed + 1000);
    let mut attempts = Vec::new();
    for _ in 0..count {
        let puzzle = next(&mut trainer, player).unwrap();
        let handicap =
            if weak.is_some_and(|weak| puzzle.has_theme(weak.name)) { 400.0 } else { 0.0 };
        let gap = f64::from(puzzle.rating.unwrap()) - (strength - handicap);
        let is_solved = random.f64() < 1.0 / (1.0 + 10_f64.powf(gap / 400.0));
        try_at(&puzzle, u32::from(!is_solved), NOW, player);
        attempts.push((puzzle, is_solved));
    }
    attempts
}

#[test]
fn the_rating_finds_a_players_strength_within_thirty_puzzles() {
    for strength in [700.0, 1100.0, 1500.0, 1900.0] {
        let error = |seed| {
            let mut player = new_player();
            simulate(&mut player, strength, None, 30, seed);
            (skill_of(&player).rating - strength).abs()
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
        .map(|weak| simulate(&mut new_player(), 1500.0, weak, 500, 1).split_off(100));
    assert!((270..=330).contains(&even.iter().filter(|(_, is_solved)| *is_solved).count()));
    let [usually, if_weak] = [even, uneven]
        .map(|run| run.iter().filter(|(puzzle, _)| puzzle.has_theme(theme.name)).count());
    assert!(if_weak > usually, "{if_weak} and {usually}");
}

#[test]
fn hints_and_repeats_do_not_raise_the_rating() {
    let mut player = new_player();
    let puzzle = CATALOGUE[2000].puzzle().unwrap();
    let hinted = SavedAttempt { hints: 1, ..attempt_at(&puzzle, 0, NOW, &mut player) };
    player.record([Change::Attempt(hinted)]);
    let after_hint = skill_of(&player);
    try_at(&puzzle, 0, NOW, &mut player);
    assert!(after_hint.rating < Skill::default().rating);
    assert_eq!(skill_of(&player), after_hint);
}

#[test]
fn a_missed_puzzle_comes_back_turned() {
    let mut player = new_player();
    let puzzle = CATALOGUE[2000].puzzle().unwrap();
    try_at(&puzzle, 1, Now { seconds: NOW.seconds - 5 * DAY, ..NOW }, &mut player);
    let again = next(&mut Trainer::new(Mode::any_training(), 0), &player).unwrap();
    assert!(again.identity() == puzzle.identity() && again.position() != puzzle.position());
    try_at(&again, 0, NOW, &mut player);
    assert_eq!(player.progress().attempts().due(NOW), 0);
}

#[test]
fn a_streak_gets_harder_until_the_first_miss() {
    let player = new_player();
    let mut streak = Trainer::new(Mode::Streak, 0);
    let mut ratings = Vec::new();
    for is_clean in [true, true, true, true, true, false] {
        let puzzle = next(&mut streak, &player).unwrap();
        ratings.push(puzzle.rating);
        streak.finish(&SavedAttempt {
            solved: is_clean,
            ..attempt_at(&puzzle, 0, NOW, &mut new_player())
        });
    }
    assert!(ratings[0] < ratings[5]);
    assert_eq!((next(&mut streak, &player), streak.streak()), (None, 5));
}

#[test]
fn a_theme_is_kept_to() {
    for &theme in THEMES.iter() {
        let puzzle =
            next(&mut Trainer::new(Mode::training(Selection::of_theme(theme)), 0), &new_player());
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
            (0..200).map(|seed| simulate(&mut new_player(), strength as f64, None, 5, seed)),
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
        let runs = Vec::from_iter(
            (0..100).map(|seed| simulate(&mut new_player(), strength, None, 30, seed).split_off(5)),
        );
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
    let has_defences = |player: &mut Ledger| {
        let run = simulate(player, 900.0, None, 40, 3).split_off(10);
        run.iter().any(|(puzzle, _)| {
            puzzle.idea().unwrap().name == "corner-defence" && puzzle.goal != Some(Goal::Win)
        })
    };
    let mut taught = new_player();
    let lesson = crate::lesson::Course::shipped().find("defending-a-corner").unwrap().clone();
    taught.record(Change::place(&lesson, Place { is_done: true, ..Place::default() }, Stamp(1)));
    assert_eq!([&mut new_player(), &mut taught].map(has_defences), [false, true]);
}
